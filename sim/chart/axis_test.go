package chart

import (
	"strings"
	"testing"
)

func TestTickLabels(t *testing.T) {
	for _, c := range []struct {
		axis axis
		want string
	}{
		{wholeAxis("", 0, 0), "0 1"},
		{wholeAxis("", -2, 3), "0 1 2 3"},
		{wholeAxis("", 0, 5000), "0 1,000 2,000 3,000 4,000 5,000"},
		{wholeAxis("", 0, 2e6), "0 500,000 1M 1.5M 2M"},
		{wholeAxis("", 999_950, 1_000_050), "999,960 999,980 1,000,000 1,000,020 1,000,040"},
		{logAxis("", 0, 100), "0 1 2 5 10 20 50 100"},
		{logAxis("", 50, 1e6), "100 1,000 10,000 100,000 1M"},
		{logAxis("", 0, 1e15), "0 1 1,000 1M 1B 1T 1,000T"},
		{shareAxis("", 1.15), "0% 20% 40% 60% 80% 100%"},
		{logShareAxis("", 0.002), "100% 10% 1% 0.1%"},
		{barAxis("", []float64{0.99, 0.01}), "0% 20% 40% 60% 80% 100%"},
		{barAxis("", []float64{0.9, 0.04, 0.03, 0.03}), "0% 1% 2% 3% 4% 90%"},
	} {
		var labels []string
		for _, tick := range c.axis.ticks {
			labels = append(labels, tick.Label)
			if at := c.axis.position(tick.Value); !(0 <= at && at <= 1) {
				t.Errorf("%s: %s is off the axis", c.want, tick.Label)
			}
		}
		if got := strings.Join(labels, " "); got != c.want {
			t.Errorf("ticks = %s, want %s", got, c.want)
		}
	}
}
