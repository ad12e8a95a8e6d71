package chart

import (
	"fmt"
	"slices"

	"github.com/dicebench/dicebench/internal/text/label"
	"github.com/dicebench/dicebench/internal/text/number"
	"github.com/dicebench/dicebench/internal/view"
	"github.com/dicebench/dicebench/sim"
	"github.com/dicebench/dicebench/sim/exact"
)

func ownExactCharts(r *sim.OwnExactResult) (charts []Chart) {
	m := view.AsMatch(r)
	s := ownSubject(m)
	s.exact = true
	add := func(name, title string, draw func() figure) {
		charts = append(charts, Chart{Name: name, Title: title, subject: s, figure: draw})
	}
	if len(r.Seats) > 1 {
		add("win-rates", "Who wins", func() figure { return ownWinRates(m, true) })
	}
	if view.ExactScoresTell(r) && (len(r.Seats) > 1 || !view.IsConstant(r.Seats[0].Score)) {
		add("scores", "What a game scores", func() figure { return exactScores(r, m) })
	}
	length, unit := view.ExactLength(r)
	if view.IsConstant(length) {
		length, unit = r.Turns, "moves"
	}
	if hasSpread(length) {
		title := label.Capital(unit) + " played"
		if len(r.Seats) > 1 {
			title += ", by all players together"
		}
		add("game-lengths", "How long games last", func() figure { return exactHistogram(title, length) })
	}
	return charts
}

func hasSpread(m *sim.ExactMean) bool {
	return m != nil && m.Spread != nil && len(m.Spread.Chances) > 0
}

// The tails of an exact distribution that have less than this chance are too low to see.
const unseenTail = 1e-4

// exactHistogram shows the chance of each value of a number that games have, and its mean.
func exactHistogram(label string, m *sim.ExactMean) figure {
	chances := withoutTails(m.Spread.Chances, unseenTail, unseenTail)
	span := chances[len(chances)-1].Value - chances[0].Value
	g := newGrid(chances, span)
	filled := g.fill(chances, span, 1)
	left, right := min(filled[0].left, m.Mean.Value), max(filled[len(filled)-1].right, m.Mean.Value)
	margin := max((right-left)/40, 0.4)
	newAxis := wholeAxis
	if chances[0].Value < 0 {
		newAxis = signedAxis
	}
	f := figure{x: newAxis(label, left-margin, right+margin), y: barAxis("Chance", heights(filled))}
	f.layers = append(f.layers, bars{skyBlue, filled})
	f.add("Mean: "+exactMean(m.Mean.Value), verticalLine(m.Mean.Value, f.y, solid(blue, 2.5)))
	f.notes = []string{g.note("value", 1)}
	if len(chances) < len(m.Spread.Chances) {
		f.notes = append(f.notes, "The rarest values, under 1 game in 10,000 at either end, are not drawn.")
	}
	return f
}

// exactScores shows the distribution of each seat's score, given the result as view.AsMatch returns it in
// m.
func exactScores(r *sim.OwnExactResult, m *sim.OwnMatchResult) figure {
	if slices.ContainsFunc(r.Seats, func(p sim.OwnExactPlayer) bool { return !hasSpread(p.Score) }) {
		return exactMeanScores(r, m)
	} else if len(r.Seats) == 1 {
		return exactHistogram("Score", r.Seats[0].Score)
	}
	names := shortNames(view.OwnNames(view.OwnPlayers(m)), bodySize)[:len(r.Seats)]
	return cumulativeChances(names, mapped(r.Seats, func(p sim.OwnExactPlayer) []exact.Chance {
		return withoutTails(p.Score.Spread.Chances, unseenTail, unseenTail)
	}))
}

// exactMeanScores is exactScores for scores that have only their means.
func exactMeanScores(r *sim.OwnExactResult, m *sim.OwnMatchResult) figure {
	var l rows
	for i, name := range shortNames(view.OwnNames(view.OwnPlayers(m)), bodySize) {
		next := row{name: capitalSeat(name, len(r.Seats) > 1), figures: "not finite"}
		if score := r.Seats[i].Score; score != nil {
			next = exactRow(next.name, score.Mean.Value, exactMean(score.Mean.Value), playerColors[i])
		}
		l = append(l, next)
	}
	low, high := l.extent(0)
	f := l.figure(realAxis("Mean score", low, high, plainNumber))
	f.legend[0] = exactKey
	return f
}

func ownSolutionCharts(s *sim.OwnSolution) (charts []Chart) {
	about := subject{game: view.OwnGame(s.Setup), exact: true, seesAll: !s.Setup.Hidden}
	if m, err := view.PolicyMap(s); err == nil {
		charts = append(charts, Chart{
			Name:    "policy",
			Title:   policyTitle(m, s),
			subject: about,
			figure:  func() figure { return policyMap(m) },
		})
	}
	if s.Strategy != nil && len(s.Mistakes) > 0 {
		about.names = []string{s.Strategy.Name}
		if s.Seats == 2 {
			about.setting = "in " + view.SolvedSeat(s) + ", against optimal"
		} else if s.Seats > 2 {
			about.setting = "in " + view.SolvedSeat(s)
		}
		charts = append(charts, Chart{
			Name:    "mistakes",
			Title:   "What each mistake costs",
			subject: about,
			figure:  func() figure { return mistakes(s) },
		})
	}
	return charts
}

// mistakes shows what a strategy's mistakes cost, the costliest first.
func mistakes(s *sim.OwnSolution) figure {
	const most = 20
	shown := s.Mistakes[:min(len(s.Mistakes), most)]
	var l rows
	costs, top := blocks{color: orange}, 0.0
	for i, m := range shown {
		cost := view.Cost(s, m.Cost)
		name := shortenMiddle(regular(rowSize(len(shown)), ink), view.MistakeName(m), 0.45*pageWidth)
		l = append(l, row{name: name, figures: number.Significant(cost, 3) + " (" + view.MistakeShare(s, m) + ")"})
		half := min(0.35, 0.08*float64(len(shown))) // so that a lone bar does not fill the page
		costs.blocks = append(costs.blocks, block{
			left:   0,
			bottom: float64(i) - half,
			right:  max(cost, 0),
			top:    float64(i) + half,
		})
		top = max(top, cost)
	}
	x := metric{label: "Cost, in " + view.CostUnit(s), unit: plainNumber}.axis(0, top)
	x.min = 0
	f := l.figure(x)
	f.layers, f.legend = append(f.layers, costs), nil
	f.notes = []string{
		fmt.Sprintf("The costs add up to the gap between the best play, worth %s, and this strategy, worth %s. "+
			"In brackets is each one's share.",
			view.ValueText(s.Value, s.Seats > 1),
			view.ValueText(s.Strategy.Value, s.Seats > 1),
		),
	}
	if len(shown) < len(s.Mistakes) {
		f.notes = append(f.notes, fmt.Sprintf("Only the costliest %d of %d are shown.", most, len(s.Mistakes)))
	}
	return f
}
