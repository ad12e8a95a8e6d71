package chart

import (
	"math"

	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"
	"gonum.org/v1/plot/vg/draw"

	"github.com/dicebench/dicebench/internal/text/number"
	"github.com/dicebench/dicebench/internal/view"
	"github.com/dicebench/dicebench/sim/exact"
	"github.com/dicebench/dicebench/twentysix"
)

func solutionCharts(s *exact.Solution) []Chart {
	setup := s.Setup
	if s.Deadline != nil {
		setup.MaxRounds = 1e6 // the default, which is not shown: the goal has the deadline
	}
	about := subject{
		setting: "Best play for a goal of " + view.GoalOf(s) + " " + fromBank(setup),
		rules:   s.Setup.Rules.Name,
		exact:   true,
	}
	charts := []Chart{
		{"policy", "What to stake at each bank", about, func() figure { return policy(s) }},
		{"chance", "The chance of reaching the goal", about, func() figure { return goalChance(s) }},
	}
	if s.Deadline != nil {
		charts = append(charts, Chart{
			Name:    "deadline",
			Title:   "What to stake as the rounds run out",
			subject: about,
			figure:  func() figure { return deadline(s) },
		})
	}
	return charts
}

// policy shows the best stake at each bank.
func policy(s *exact.Solution) figure {
	point := func(step exact.Step) plotter.XY { return xy(view.BankOf(step).Float64(), step.Stake) }
	stakes := plotter.XYs(mapped(s.Policy, point))
	_, _, _, top := plotter.XYRange(stakes)
	f := figure{x: goalAxis(s), y: wholeAxis("Stake", 0, 1.1*max(top, 1))}
	if len(stakes) <= mostDots {
		f.add("Best stake", newSeries(f.x, stakes, blue))
	} else {
		// The stake varies widely from bank to bank, so a line would be a solid block.
		f.add("Best stake", smallDots{blue, stakes})
	}
	start := view.StartOf(s)
	f.markPoint(
		"Start: stake "+number.Commas(start.Stake)+" of "+number.Commas(start.Bank),
		float64(start.Bank), float64(start.Stake),
	)
	f.notes = []string{"These stakes give the best chance of the goal, however many rounds it takes."}
	if s.Deadline != nil {
		f.notes = []string{"These are the stakes for the first round. A stake of 0 is to stop."}
	}
	return f
}

// goalChance shows the chance of the goal from each bank.
func goalChance(s *exact.Solution) figure {
	chances := mapped(s.Policy, func(step exact.Step) plotter.XY {
		return xy(view.BankOf(step).Float64(), step.Chance)
	})
	start := float64(s.Setup.Bank)
	f := figure{x: goalAxis(s), y: chanceAxis("Chance of reaching "+number.Commas(s.Goal), 1)}
	f.add("Fair game: bank ÷ goal", curve(f.x, plotter.XYs{{}, {X: float64(s.Goal), Y: 1}}, dashed(muted, 1.5)))
	f.add("Best play", newSeries(f.x, chances, blue))
	f.markPoint("From "+number.Commas(s.Setup.Bank)+": "+chance(s.Chance), start, s.Chance)
	if s.Rival != nil {
		// A smaller mark of another shape still shows when the rival is as good as the best.
		mark := dots(plotter.XYs{{X: start, Y: s.Rival.Chance}}, ink, 5)
		mark.Shape = draw.PyramidGlyph{}
		f.add(shorten(regular(bodySize, ink), s.Rival.Strategy, pageWidth/2)+": "+chance(s.Rival.Chance), mark)
	}
	f.notes = []string{"No way of staking can beat the dashed line unless the table favours the player."}
	return f
}

func goalAxis(s *exact.Solution) axis {
	top := float64(max(s.Goal, s.Setup.Bank))
	return wholeAxis("Bank", -top/60, 1.02*top)
}

// deadline shows the best stake at some of the banks, with some of the rounds left.
func deadline(s *exact.Solution) figure {
	const columns, rows = 20, 12
	var places []int // in the Policy
	var banks, rounds []string
	every := (s.Goal + columns - 1) / columns
	for i, step := range s.Policy {
		if step.Bank%every == 0 && step.Amount.Fraction() == (twentysix.Amount{}) {
			places = append(places, i)
			banks = append(banks, number.Commas(step.Bank))
		}
	}
	l := heatMap{ramp: sequential, top: 1}
	// The stakes change fastest near the end, so the rounds shown are closer there.
	for left := len(s.Deadline.Stakes); left > 0; {
		for column, i := range places {
			stake := int64(s.Deadline.Stakes[left-1][i])
			l.cells = append(l.cells, heatCell{
				row:    len(rounds),
				column: column,
				share:  float64(stake) / float64(s.Policy[i].Bank),
				text:   number.Commas(stake),
			})
		}
		rounds = append(rounds, number.Commas(int64(left)))
		toShow := float64(max(rows-len(rounds), 1))
		if next := int(math.Round(math.Pow(float64(left), 1-1/toShow))); left <= int(toShow)+1 || next >= left {
			left--
		} else {
			left = max(next, int(toShow))
		}
	}
	return figure{
		x: columnAxis("Bank", banks), y: rowAxis("Rounds left", rounds), layers: []plot.Plotter{l}, legend: l.legend(),
		notes: []string{"Each cell has the best stake, coloured by its share of the bank. A stake of 0 is to stop."},
	}
}
