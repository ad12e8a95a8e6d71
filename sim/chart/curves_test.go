package chart

import (
	"cmp"
	"slices"
	"testing"

	"gonum.org/v1/plot/plotter"
)

func TestThinKeepsSpikesAndOrder(t *testing.T) {
	points := make(plotter.XYs, 100_000)
	for i := range points {
		points[i] = plotter.XY{X: float64(i), Y: float64(i % 7)}
	}
	points[4321].Y, points[4322].Y = 100, -100

	kept := thin(wholeAxis("", 0, 100_000), points)
	if len(kept) > 4*columns {
		t.Errorf("kept %d points", len(kept))
	}
	if !slices.IsSortedFunc(kept, func(a, b plotter.XY) int { return cmp.Compare(a.X, b.X) }) {
		t.Error("the points are out of order")
	}
	for _, i := range []int{0, 4321, 4322, len(points) - 1} {
		if !slices.Contains(kept, points[i]) {
			t.Errorf("lost %v", points[i])
		}
	}
}
