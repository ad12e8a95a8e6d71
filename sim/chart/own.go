package chart

import (
	"image/color"
	"slices"

	"gonum.org/v1/plot/plotter"

	"github.com/dicebench/dicebench/internal/text/label"
	"github.com/dicebench/dicebench/internal/text/number"
	"github.com/dicebench/dicebench/internal/view"
	"github.com/dicebench/dicebench/sim"
	"github.com/dicebench/dicebench/sim/exact"
)

func ownMatchCharts(r *sim.OwnMatchResult) (charts []Chart) {
	s := ownSubject(r)
	if len(r.Seats) > 1 {
		charts = append(charts, Chart{
			Name:    "win-rates",
			Title:   "Who wins",
			subject: s,
			figure:  func() figure { return ownWinRates(r, false) },
		})
	}
	if !view.ScoresOnlySayWhoWon(r.Seats) && !view.ScoreIsConstant(r) {
		charts = append(charts, Chart{
			Name:    "scores",
			Title:   "What a game scores",
			subject: s,
			figure:  func() figure { return ownScores(r) },
		})
	}
	lengths := func(name, title, unit string, d sim.Distribution) {
		draw := func() figure { return ownLengths(r, unit, d) }
		charts = append(charts, Chart{Name: name, Title: title, subject: s, figure: draw})
	}
	if r.PlayerTurns != nil {
		lengths("game-lengths", "How long games last", "turn", *r.PlayerTurns)
		lengths("game-moves", "How many moves games take", "move", r.Turns)
	} else {
		lengths("game-lengths", "How long games last", "move", r.Turns)
	}
	return withFigures(charts, view.NamedFigures(r.Figures), s)
}

// ownLengths shows the distribution of the games' turns or moves.
func ownLengths(r *sim.OwnMatchResult, unit string, d sim.Distribution) figure {
	title := label.Capital(unit) + "s played"
	if len(r.Seats) > 1 {
		title += ", by all players together"
	}
	f := distribution(title, d, r.Games)
	f.notes = append(f.notes, unfinishedNotes(r.Unfinished.Value, ownLimit(r.Setup))...)
	return f
}

// ownLimit writes the limit on the length of an own game.
func ownLimit(s sim.OwnSetup) string { return number.Count(int64(s.MaxTurns), "move") }

func ownSubject(r *sim.OwnMatchResult) subject {
	return subject{
		names: view.Grouped(view.OwnNames(r.Strategies)), setting: seating(len(r.Seats), r.Rotated),
		game: view.OwnGame(r.Setup), run: r.RunInfo,
	}
}

// ownWinRates shows the share of games won by each strategy, by each seat, and by no one.
// If the shares were computed, it shows no intervals.
func ownWinRates(r *sim.OwnMatchResult, computed bool) figure {
	shareRow, endless := shareRow, "Unfinished"
	if computed {
		endless = "Never ends"
		shareRow = func(name string, e sim.Estimate, c color.Color) row {
			return exactRow(name, e.Value, view.ValueText(e.Value, true), c)
		}
	}
	var strategies, seats, nobody rows
	players, n := view.OwnPlayers(r), len(r.Seats)
	for i, name := range shortNames(view.OwnNames(players), bodySize) {
		if i < n {
			strategies = append(strategies, shareRow(capitalSeat(name, !r.Rotated), players[i].Wins, playerColors[i]))
		} else {
			seats = append(seats, shareRow(capitalSeat(name, true), players[i].Wins, muted))
		}
	}
	if view.Happens(r.Draws) {
		nobody = append(nobody, shareRow("Drawn", r.Draws, muted))
	}
	if view.Happens(r.Unfinished) {
		nobody = append(nobody, shareRow(endless, r.Unfinished, vermilion))
	}
	f := winners(strategies, seats, nobody, max(1-r.Draws.Value-r.Unfinished.Value, 0)/float64(n))
	if r.Rotated {
		f.notes = append(f.notes, rotationNote)
	}
	if len(nobody) > 0 {
		f.notes = append(f.notes, "The even share is of the games that have a winner.")
	}
	if computed {
		f.legend[0] = exactKey
	} else {
		f.notes = append(f.notes, unfinishedNotes(r.Unfinished.Value, ownLimit(r.Setup))...)
	}
	return f
}

// capitalSeat begins a name with a capital if it is a seat's. A strategy's is left as typed.
func capitalSeat(name string, isSeat bool) string {
	if isSeat {
		return label.Capital(name)
	}
	return name
}

// ownScores shows the distribution of each player's score.
func ownScores(r *sim.OwnMatchResult) figure {
	players := view.OwnPlayers(r)[:len(r.Seats)]
	f := distribution("Score", players[0].Score, r.Games)
	if len(players) > 1 {
		f = cumulativeScores(shortNames(view.OwnNames(players), bodySize), players, r.Games)
	}
	f.notes = append(
		f.notes,
		unfinishedNotes(r.Unfinished.Value, ownLimit(r.Setup), "Those score only the points earned by then.")...)
	return f
}

// comparedScores shows the distribution of the score of each leader of a comparison.
func comparedScores(r *sim.ComparisonResult) figure {
	names, shown := comparedNames(r, bodySize), leaders(r)
	f := cumulativeScores(mapped(shown, func(s sim.Standing) string { return names[s.Index] }),
		mapped(shown, func(s sim.Standing) sim.OwnPlayer { return r.Own[s.Index].Strategies[0] }), r.Games)
	f.notes = append(f.notes, leadersNotes(r)...)
	return f
}

func cumulativeScores(names []string, players []sim.OwnPlayer, games int64) figure {
	if slices.ContainsFunc(players, func(p sim.OwnPlayer) bool { return !hasValues(p.Score) }) {
		return figure{err: errSummaryOnly}
	}
	chances := mapped(players, func(p sim.OwnPlayer) []exact.Chance { return shares(p.Score, games) })
	return cumulativeChances(names, chances)
}

// cumulativeChances has a line for each player's scores, since histograms would hide one another.
func cumulativeChances(names []string, scores [][]exact.Chance) figure {
	low := float64(slices.Min(mapped(scores, func(c []exact.Chance) int64 { return c[0].Value })))
	high := float64(slices.Max(mapped(scores, func(c []exact.Chance) int64 { return c[len(c)-1].Value })))
	margin := max((high-low)/25, 0.5, 1e-12*max(-low, high))
	f := figure{x: signedAxis("Score", low-margin, high+margin), y: chanceAxis("Share of games at or below", 1)}
	for i, chances := range scores {
		var corners plotter.XYs
		sum := 0.0
		for _, c := range chances {
			before := sum
			sum = min(sum+c.Chance, 1)
			corners = append(corners, xy(c.Value, before), xy(c.Value, sum))
		}
		f.addSteps(names[i], i, corners)
	}
	f.notes = []string{"A line further to the right has higher scores."}
	return f
}
