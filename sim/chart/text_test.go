package chart

import (
	"strings"
	"testing"
)

func TestWrap(t *testing.T) {
	const width = 150
	style := regular(bodySize, ink)
	squeeze := func(s string) string { return strings.ReplaceAll(s, " ", "") }
	for _, s := range []string{
		strings.Repeat("a few words ", 9), strings.Repeat("stop-loss:9+", 9), strings.Repeat("W", 50), strings.Repeat("骰", 30),
	} {
		whole, cut := wrap(style, s, width, 100), wrap(style, s, width, 2)
		if squeeze(strings.Join(whole, "")) != squeeze(s) {
			t.Errorf("wrapping %q lost text: %q", s, whole)
		}
		if len(cut) != 2 || !strings.HasSuffix(cut[1], ellipsis) {
			t.Errorf("%q in two lines is %q", s, cut)
		}
		for _, line := range append(whole, cut...) {
			if got := measure(style, line); got > width {
				t.Errorf("%q is %v wide", line, got)
			}
		}
	}
}
