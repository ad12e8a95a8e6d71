package chart

import (
	"flag"
	"path"
	"path/filepath"
	"testing"

	"github.com/dicebench/dicebench/sim"
)

var gallery = flag.String("gallery", "", "save every trial's charts in this existing `directory`")

// No test can tell whether a chart is ugly, so this one lets a person look.
func TestGallery(t *testing.T) {
	if *gallery == "" {
		t.Skip("needs -gallery")
	}
	eachTrial(t, func(t *testing.T, r *sim.TwentySixResult) {
		for _, c := range TwentySix(r) {
			for _, ext := range []string{".png", ".svg"} {
				if err := c.Save(filepath.Join(*gallery, path.Base(t.Name())+"_"+c.Name+ext)); err != nil {
					t.Error(err)
				}
			}
		}
	})
}
