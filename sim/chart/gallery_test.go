package chart

import (
	"flag"
	"path"
	"path/filepath"
	"testing"
)

var gallery = flag.String("gallery", "", "save every trial's charts in this existing `directory`")

// No test can tell whether a chart is ugly, so this one lets a person look.
func TestGallery(t *testing.T) {
	if *gallery == "" {
		t.Skip("needs -gallery")
	}
	eachChart(t, func(t *testing.T, c Chart) {
		for _, ext := range []string{".png", ".svg"} {
			if err := c.Save(filepath.Join(*gallery, path.Base(t.Name())+"_"+c.Name+ext)); err != nil {
				t.Error(err)
			}
		}
	})
}
