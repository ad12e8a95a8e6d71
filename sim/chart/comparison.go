package chart

import (
	"cmp"
	"fmt"
	"image/color"
	"math"
	"slices"

	"gonum.org/v1/plot/vg"

	"github.com/dicebench/dicebench/internal/engine"
	"github.com/dicebench/dicebench/internal/text/label"
	"github.com/dicebench/dicebench/internal/text/number"
	"github.com/dicebench/dicebench/internal/view"
	"github.com/dicebench/dicebench/sim"
)

func comparisonCharts(r *sim.ComparisonResult) []Chart {
	if len(r.Own) > 0 {
		return ownComparisonCharts(r)
	}
	if len(r.Results) == 0 {
		return []Chart{
			rankingChart(r, subject{
				setting: "On the same luck",
				game:    view.ComparedSubject(r),
				per:     "each",
				run:     r.RunInfo,
			}),
		}
	}
	setup := r.Results[0].Setup
	s := subject{
		setting: fmt.Sprintf("%d strategies on the same luck, %s", len(r.Results), fromBank(setup)),
		rules:   setup.Rules.Name,
		per:     "each",
		run:     r.RunInfo,
	}
	return []Chart{
		rankingChart(r, s),
		{
			"loss-per-staked",
			"No way of staking changes the " + view.EdgeName(setup.Rules),
			s,
			func() figure { return lossPerStaked(r) },
		},
		{"final-bank", "The bank at the end of a game", s, func() figure { return finalBanks(r) }},
		{"survival", "How long games last", s, func() figure { return survivals(r) }},
	}
}

func ownComparisonCharts(r *sim.ComparisonResult) []Chart {
	s := subject{
		setting: shorten(regular(bodySize, ink), fmt.Sprintf("%d strategies%s",
			len(r.Own), view.Opponents(r.Own[0])), pageWidth/2) + " on the same luck",
		game: view.OwnGame(r.Own[0].Setup), per: "each", run: r.RunInfo,
	}
	if view.OnlyLengthsDiffer(r.By, r.Own) {
		return []Chart{{"game-lengths", "How long games last", s, func() figure { return comparedLengths(r) }}}
	}
	charts := []Chart{rankingChart(r, s)}
	if !view.ScoreIsChance(r.Own...) &&
		slices.ContainsFunc(r.Own, func(x *sim.OwnMatchResult) bool { return !view.ScoresOnlySayWhoWon(x.Seats) }) {
		charts = append(charts, Chart{
			Name:    "scores",
			Title:   "What a game scores",
			subject: s,
			figure:  func() figure { return comparedScores(r) },
		})
	}
	return charts
}

// comparedLengths shows the mean length of each strategy's games.
func comparedLengths(r *sim.ComparisonResult) figure {
	var l rows
	low, high := extentOf(r.Own[0].Turns.Mean)
	for i, name := range comparedNames(r, rowSize(len(r.Own))) {
		e := r.Own[i].Turns.Mean
		l = append(l, row{name: name, estimate: e, figures: inWords(e, plainNumber), color: estimateColor(e)})
		from, to := extentOf(e)
		low, high = min(low, from), max(high, to)
	}
	f := l.figure(metricOf(sim.ByTurns, false, r.Own).axis(low, high))
	f.markExact(l)
	f.notes = []string{"Every game scored " + number.Commas(r.Own[0].Strategies[0].Score.Min) + "."}
	return f
}

func rankingChart(r *sim.ComparisonResult, s subject) Chart {
	return Chart{
		Name:    "ranking",
		Title:   "The strategies ranked by " + view.RankedBy(r),
		subject: s,
		figure:  func() figure { return ranking(r) },
	}
}

// comparedNames returns short, distinct names in the order given.
func comparedNames(r *sim.ComparisonResult, size vg.Length) []string {
	names := slices.Concat(
		mapped(r.Results, func(x *sim.TwentySixResult) string { return x.Strategy }),
		mapped(r.Own, func(x *sim.OwnMatchResult) string { return x.Strategies[0].Name }),
		mapped(r.Matches, func(x *sim.MatchResult) string { return view.PlayerNames(x)[0] }),
		mapped(r.Custom, func(x *sim.CustomResult) string { return x.Name }))
	short := func(name string) string { return shortenMiddle(regular(size, ink), name, 0.3*pageWidth) }
	return label.Distinct(mapped(names, short))
}

// ranking shows the figure that each strategy is judged by, the best first.
func ranking(r *sim.ComparisonResult) figure {
	names := comparedNames(r, rowSize(len(r.Ranking)))
	m := metricOf(r.By, r.Chance, r.Own)
	m.label = label.Capital(view.RankedBy(r))
	low, high := extentOf(r.Ranking[0].Figure)
	var l rows
	for _, s := range r.Ranking {
		words := inWords(s.Figure, m.unit)
		if r.Of != "" {
			figures := mapped(r.Ranking, func(s sim.Standing) sim.Estimate { return s.Figure })
			words = withDecimals(view.QuantileDecimals(figures...), s.Figure, m.unit)
		}
		if len(r.Results) > 0 && r.Results[s.Index].Rounds.Max == 0 {
			words = exactMean(m.unit.scale*s.Figure.Value) + m.unit.suffix + " (never plays)"
		}
		l = append(l, row{name: names[s.Index], estimate: s.Figure, figures: words, color: estimateColor(s.Figure)})
		from, to := extentOf(s.Figure)
		low, high = min(low, from), max(high, to)
	}

	var (
		start int64
		edge  float64
	)
	if len(r.Results) > 0 {
		start, edge = r.Results[0].Setup.Bank, r.Results[0].HouseEdge
	}
	if cmp.Or(r.Of, r.By) == sim.ByFinalBank {
		low, high = min(low, float64(start)), max(high, float64(start))
	}
	if low < 0 {
		m.least = math.Inf(-1)
	}
	f := l.figure(m.axis(low, high))
	f.markExact(l)
	beats, beat := engine.Metric(r.By).Beats()
	f.notes = []string{"No strategy is shown to " + beat + " all the others."}
	switch {
	case r.Winner != nil && r.Of != "":
		f.notes = []string{"The first " + beats + " all the others."}
	case r.Winner != nil:
		f.notes = []string{"Compared game by game, the first " + beats + " all the others."}
	case slices.ContainsFunc(r.Pairs, func(p sim.Pair) bool { return p.Difference.Unreliable }):
		f.notes = append(f.notes, "Verdicts whose intervals cannot be trusted are withheld.")
	}
	if cmp.Or(r.Of, r.By) == sim.ByFinalBank {
		f.markRows("Start: "+number.Commas(start), float64(start), len(l)-1)
	}
	if edge > 0 && r.Of == "" && r.Results[0].Record == nil {
		f.notes = append(f.notes,
			"None beats the house: each loses "+number.Percent(edge)+
				" of what it stakes, and keeps more only by staking less.")
	}
	return f
}

// lossPerStaked shows that every strategy loses the same share of what it stakes.
func lossPerStaked(r *sim.ComparisonResult) figure {
	names := comparedNames(r, rowSize(len(r.Results)))
	edge := r.Results[0].HouseEdge
	var l rows
	for _, s := range r.Ranking {
		next := row{name: names[s.Index], figures: "stakes nothing"}
		if loss := r.Results[s.Index].LossPerStaked; loss != nil {
			next = row{
				name:     next.name,
				estimate: *loss,
				figures:  inWords(*loss, percentage),
				color:    estimateColor(*loss),
			}
		}
		l = append(l, next)
	}
	// The axis includes 0, so that it does not magnify differences that are only luck.
	low, high := l.extent(edge)
	f := l.figure(realAxis("Loss as a share of all that was staked", min(low, 0), max(high, 0), percentage))
	f.markRows(label.Capital(view.EdgeName(r.Results[0].Setup.Rules))+": "+number.Percent(edge), edge, len(l)-1)
	f.notes = []string{
		"The true figure is the same for every strategy that plays. Any distance from the line is luck.",
	}
	return f
}

func estimateColor(e sim.Estimate) color.Color {
	if e.Unreliable {
		return unreliableColor
	}
	return skyBlue
}
