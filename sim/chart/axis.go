package chart

import (
	"math"

	"gonum.org/v1/plot"

	"github.com/dicebench/dicebench/internal/number"
)

// An axis is one side of a plot. Its max is always above its min.
type axis struct {
	label    string
	min, max float64
	scale    plot.Normalizer
	ticks    []plot.Tick
}

// wholeAxis returns a linear axis for whole numbers, such as banks or rounds.
func wholeAxis(label string, low, high float64) axis {
	high = max(high, low+1)
	return axis{label, low, high, plot.LinearScale{}, wholeTicks(low, high)}
}

// logAxis returns a logarithmic axis for whole numbers, which may include 0.
func logAxis(label string, low, high float64) axis {
	high = max(high, 10*low, 10)
	return axis{label + " (log scale)", low, high, logScale{}, logTicks(low, high)}
}

// shareAxis returns an axis of percentages from 0 to the share top.
func shareAxis(label string, top float64) axis {
	return axis{label, 0, top, plot.LinearScale{}, shareTicks(min(top, 1))}
}

// categoryAxis puts names at 0, 1, 2 …, and shows as many of them as fit.
func categoryAxis(label string, names []string) axis {
	a := axis{label: label, min: -0.6, max: float64(len(names)) - 0.4, scale: plot.LinearScale{}}
	for i, name := range names {
		a.ticks = append(a.ticks, plot.Tick{Value: float64(i), Label: name})
	}
	a.ticks = everyNth(a.ticks, int(math.Ceil(float64(len(names))/float64(roomFor(a.ticks)))))
	return a
}

// position returns how far along the axis x is, from 0 to 1.
func (a axis) position(x float64) float64 { return a.scale.Normalize(a.min, a.max, x) }

func (a axis) apply(to *plot.Axis) {
	to.Min, to.Max, to.Scale = a.min, a.max, a.scale
	to.Padding = 0
	to.LineStyle = solid(muted, 1)

	to.Label.Text = a.label
	to.Label.Padding = 6
	to.Label.TextStyle.Font = regular(labelSize, ink).Font
	to.Label.TextStyle.Color = ink

	to.Tick.Marker = plot.ConstantTicks(a.ticks)
	to.Tick.Length = 5
	to.Tick.LineStyle = to.LineStyle
	to.Tick.Label.Font = regular(bodySize, ink).Font
	to.Tick.Label.Color = ink
}

// logScale is logarithmic from 1 up and linear below. Unlike plot.LogScale it
// has a place for 0, where games start their rounds and often end their banks.
type logScale struct{}

func (logScale) Normalize(low, high, x float64) float64 {
	gap := math.Log10(high) / 14 // from 0 to 1, in decades: room for both labels
	stretch := func(x float64) float64 {
		if x < 1 {
			return (x - 1) * gap
		}
		return math.Log10(x)
	}
	return (stretch(x) - stretch(low)) / (stretch(high) - stretch(low))
}

// breakScale is linear up to the break, and squeezes all above it into the top
// of the axis.
type breakScale struct{ at float64 }

// breakPosition is how far up its axis a break is.
const breakPosition = 0.76

func (s breakScale) Normalize(_, high, x float64) float64 {
	if x <= s.at {
		return breakPosition * x / s.at
	}
	return breakPosition + (1-breakPosition)*(x-s.at)/(high-s.at)
}

// barAxis returns an axis for bars of these shares, with room for labels above
// them. Where one bar would flatten several others, the axis is broken below it.
func barAxis(label string, shares []float64) axis {
	var tallest, second float64
	shown := 0
	for _, s := range shares {
		tallest, second = max(tallest, s), max(second, min(tallest, s))
		if s > 0 {
			shown++
		}
	}
	// Two or three bars are there to be compared, and a break would hide the answer.
	if shown < 4 || tallest < 5*second {
		return shareAxis(label, 1.15*tallest)
	}
	at := 1.25 * second
	ticks := append(shareTicks(0.95*at), plot.Tick{Value: tallest, Label: number.Percent(tallest)})
	return axis{label + " (broken scale)", 0, 2*tallest - at, breakScale{at}, ticks}
}
