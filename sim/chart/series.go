package chart

import (
	"image/color"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg/draw"
)

// A series is a layer that shows how one figure depends on another: a line, with
// a dot at each point that was worked out unless they would run together.
type series struct {
	line *plotter.Line
	dots *plotter.Scatter
}

// mostDots is how many dots fit side by side across a plot.
const mostDots = 70

// newSeries returns a series through points that run from left to right along x.
func newSeries(x axis, points plotter.XYs, c color.Color) series {
	s := series{curve(x, points, solid(c, 2)), dots(points, c, 3.5)}
	if len(points) > mostDots {
		s.dots.XYs = nil
	}
	return s
}

func (l series) Plot(c draw.Canvas, p *plot.Plot) {
	l.line.Plot(c, p)
	l.dots.Plot(c, p)
}

func (l series) Thumbnail(c *draw.Canvas) {
	l.line.Thumbnail(c)
	if len(l.dots.XYs) > 0 {
		l.dots.Thumbnail(c)
	}
}

// markPoint picks out one point of a series with a large dot.
func (f *figure) markPoint(label string, x, y float64) {
	f.add(label, dots(plotter.XYs{{X: x, Y: y}}, vermilion, 6))
}

// chanceAxis returns a shareAxis for a series. It dips below 0 so that it does
// not hide a line that stays there.
func chanceAxis(label string, top float64) axis {
	a := shareAxis(label, 1.04*top)
	a.min = -top / 40
	return a
}
