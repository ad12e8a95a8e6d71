package chart

import (
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"

	"github.com/dicebench/dicebench/internal/number"
	"github.com/dicebench/dicebench/sim"
)

// survival shows the share of games that go on beyond each round.
func survival(r *sim.TwentySixResult) figure {
	x, y := roundsAxis(r, r.Rounds.Max), shareAxis("Share of games still going", 1.03)
	going := curve(x, stillGoing(r.Rounds, r.Games), solid(blue, 3))
	area := band{color: tint(skyBlue, 0.25)}
	for _, p := range going.XYs {
		area.intervals = append(area.intervals, interval{p.X, 0, p.Y})
	}
	median := verticalLine(float64(r.Rounds.Quantiles.P50), y, dashed(ink, 1.5))
	mean := verticalLine(r.Rounds.Mean.Value, y, solid(orange, 2))
	notes := caveats(r)
	if r.Rounds.Max > 0 {
		notes = append(notes, "The longest game lasted "+number.Count(r.Rounds.Max, "round")+".")
	}
	return figure{
		x: x, y: y,
		layers: []plot.Plotter{area, mean, median, going},
		legend: legend{
			{"Still going", going},
			{"Median: " + number.Count(r.Rounds.Quantiles.P50, "round"), median},
			{meanLabel(r.Rounds), mean},
		},
		notes: notes,
	}
}

// stillGoing returns the corners of a staircase that falls from 1 to 0, with a
// step down at every round in which games ended.
func stillGoing(rounds sim.Distribution, games int64) plotter.XYs {
	corners := plotter.XYs{{X: 0, Y: 1}}
	left := games
	for round, ended := range rounds.All() {
		before := float64(left) / float64(games)
		left -= ended
		corners = append(corners,
			plotter.XY{X: float64(round), Y: before},
			plotter.XY{X: float64(round), Y: float64(left) / float64(games)})
	}
	return corners
}
