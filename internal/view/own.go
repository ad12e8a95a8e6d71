package view

import (
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/dicebench/dicebench/internal/own"
	"github.com/dicebench/dicebench/internal/text/fault"
	"github.com/dicebench/dicebench/internal/text/label"
	"github.com/dicebench/dicebench/internal/text/number"
	"github.com/dicebench/dicebench/sim"
)

// ownMatchPage shows the result of a match at a user's own game.
func ownMatchPage(r *sim.OwnMatchResult) Page { return ownPage(r, "see one") }

// ownPage is ownMatchPage, with the words that lead to a replay.
func ownPage(r *sim.OwnMatchResult, seeOne string) Page {
	p := newPage(ownSubject(r), r.RunInfo)
	if p.NoGames {
		return p
	}
	p.Finding = r.Verdict
	if len(r.Seats) == 1 {
		p.Finding = soloFinding(r)
		if !r.Setup.Hidden {
			p.Finding += own.Sight(OwnNames(r.Strategies))
		}
		for _, s := range r.Learned {
			p.Finding += " " + s.Words
		}
	}

	shares := newRateTable("games won by")
	amounts := newDistributionTable()
	if len(r.Seats) == 1 {
		shares = newRateTable("chance of")
	}
	for _, player := range OwnPlayers(r) {
		switch {
		case ScoreIsConstant(r) && player.Score.Mean.Exact != nil: // the finding says it all
		case ScoreIsChance(r):
			shares.addRate("scoring 1", player.Score.Mean)
		case len(r.Seats) == 1:
			amounts.addDistribution("score", player.Score)
		default:
			shares.addRate(player.Name, player.Wins)
			if !ScoresOnlySayWhoWon(r.Seats) {
				amounts.addDistribution("score of "+player.Name, player.Score)
			}
		}
	}
	if Happens(r.Draws) {
		shares.addRate("no one: drawn", r.Draws)
	}
	name := "no one: unfinished"
	if Happens(r.Unfinished) {
		if len(r.Seats) == 1 {
			name = "not finishing"
		}
		shares.addRate(name, r.Unfinished)
	}
	if r.PlayerTurns != nil {
		amounts.addDistribution("turns", *r.PlayerTurns)
	}
	amounts.addDistribution("moves", r.Turns)
	addNamed(nil, &amounts, r.Figures)
	if len(shares.Rows) > 0 {
		p.Tables = append(p.Tables, shares)
	}
	p.Tables = append(p.Tables, amounts)
	p.addMoves(r)
	p.note("The shortest was game %d and the longest game %d: %s with %v.",
		r.ShortestGame, r.LongestGame, seeOne, fault.Replay.With(r.ShortestGame))
	p.recordOwnMatch(r)
	p.recordMoves(r)
	return p
}

// soloFinding gives the mean score of a game of one seat, or its length if only that varies.
func soloFinding(r *sim.OwnMatchResult) string {
	score := r.Strategies[0].Score
	exactly := func(c cells) string {
		if c.exact == "" {
			return ""
		}
		return " Computed exactly, it is " + c.exact + "."
	}
	cutOff := fmt.Sprintf("%s of games were cut off after %s",
		number.Percent(r.Unfinished.Value), number.Count(int64(r.Setup.MaxTurns), "move"))
	c := scoreCells(r)(score.Mean)
	if score.Unreliable {
		return "This run cannot give the mean score: " + cutOff + "." + exactly(c)
	} else if r.Unfinished.Value > 0 {
		return fmt.Sprintf("Within the limit on moves, the mean score is %s (%s): %s.", c.value, c.interval, cutOff)
	}
	if ScoreIsConstant(r) {
		length, unit := lengthOf(r)
		c := meanCells(length.Mean)
		return fmt.Sprintf("The mean length is %s %ss (%s).%s Every game scored %s.",
			c.value, unit, c.interval, exactly(c), amount(score.Min))
	}
	c = scoreCells(r)(score.Mean)
	return fmt.Sprintf("The mean score is %s (%s).%s", c.value, c.interval, exactly(c))
}

// lengthOf returns the length of a match's games: in turns if its rules mark them, and otherwise in moves.
func lengthOf(r *sim.OwnMatchResult) (_ sim.Distribution, unit string) {
	if r.PlayerTurns != nil {
		return *r.PlayerTurns, "turn"
	}
	return r.Turns, "move"
}

// ScoreIsConstant reports whether the games of a match of one seat differ in length and not in score.
func ScoreIsConstant(r *sim.OwnMatchResult) bool {
	return r.Turns.Min < r.Turns.Max && scoresAlways(r, r.Strategies[0].Score.Min)
}

// scoresAlways reports whether every game of a match of one seat had this score.
// An exact mean may show that another is only rare.
func scoresAlways(r *sim.OwnMatchResult, value int64) bool {
	score := r.Strategies[0].Score
	if len(r.Seats) > 1 || score.Min != value || score.Max != value {
		return false
	}
	return score.Mean.Exact == nil || math.Abs(*score.Mean.Exact-float64(value)) < 1e-9
}

// OwnGame names a user's game and, briefly, its rule keys, as in "Pig (goal 100)".
func OwnGame(s sim.OwnSetup) string {
	const mostKeys, longestValue = 5, 24
	var keys []string
	for _, key := range slices.Sorted(maps.Keys(s.Rules)) {
		value := strings.Join(strings.Fields(string(s.Rules[key])), "")
		if strings.HasPrefix(value, `"`) && value != `""` {
			value = strings.Trim(string(s.Rules[key]), `"`)
		}
		keys = append(keys, key+" "+cut(value, longestValue))
	}
	if len(keys) == 0 {
		return s.Game
	} else if len(keys) > mostKeys+1 {
		keys = append(keys[:mostKeys], fmt.Sprintf("%d more keys", len(keys)-mostKeys))
	}
	return s.Game + " (" + strings.Join(keys, ", ") + ")"
}

// cut returns text, or its start and an ellipsis if it has more than most characters.
func cut(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return text
}

// OwnNames returns the names of players, in order.
func OwnNames(players []sim.OwnPlayer) (names []string) {
	for _, p := range players {
		names = append(names, p.Name)
	}
	return names
}

// Grouped returns names with each run of three or more written once, as "7 × random".
func Grouped(names []string) (groups []string) {
	for len(names) > 0 {
		n := 1
		for n < len(names) && names[n] == names[0] {
			n++
		}
		if n < 3 {
			groups = append(groups, names[:n]...)
		} else {
			groups = append(groups, fmt.Sprintf("%d × %s", n, names[0]))
		}
		names = names[n:]
	}
	return groups
}

func ownSubject(r *sim.OwnMatchResult) string {
	what := strings.Join(Grouped(OwnNames(r.Strategies)), " against ") + " at " + OwnGame(r.Setup)
	if r.Rotated {
		what += ", seats rotated"
	}
	return what
}

// OwnPlayers returns the strategies and then the seats of a match, with distinct
// names. It leaves out whichever would only repeat the others: the strategies if
// they are all alike, and the seats if each keeps its strategy.
func OwnPlayers(r *sim.OwnMatchResult) []sim.OwnPlayer {
	names := OwnNames(r.Strategies)
	if len(names) == 1 {
		return r.Strategies
	} else if len(slices.Compact(slices.Clone(names))) == 1 && !r.Rotated {
		return r.Seats
	}
	players := slices.Clone(r.Strategies)
	for i, name := range label.Distinct(names) {
		players[i].Name = name
		if !r.Rotated {
			players[i].Name = seatName(i) + ", " + names[i]
		}
	}
	if r.Rotated {
		players = append(players, r.Seats...)
	}
	return players
}

// Happens reports whether a share of games is above 0, as measured or as computed.
func Happens(share sim.Estimate) bool {
	return share.Value > 0 || share.Exact != nil && *share.Exact > 1e-12
}

// ScoreIsChance reports whether these are matches of one seat that scores only
// 0 or 1, so that its mean score is a chance.
func ScoreIsChance(results ...*sim.OwnMatchResult) bool {
	return len(results) > 0 && !slices.ContainsFunc(results, func(r *sim.OwnMatchResult) bool {
		return r == nil || len(r.Seats) != 1 || r.Seats[0].Score.Min < 0 || r.Seats[0].Score.Max > 1
	})
}

func scoreCells(r *sim.OwnMatchResult) func(sim.Estimate) cells { return cellsOf(ScoreIsChance(r)) }

// ScoresOnlySayWhoWon reports whether winners get one score and everyone else
// another, so that each seat's mean score follows from its wins.
func ScoresOnlySayWhoWon(seats []sim.OwnPlayer) bool {
	low, high := math.Inf(1), math.Inf(-1)
	for _, seat := range seats {
		low, high = min(low, float64(seat.Score.Min)), max(high, float64(seat.Score.Max))
	}
	return len(seats) > 1 && !slices.ContainsFunc(seats, func(seat sim.OwnPlayer) bool {
		return math.Abs(low+(high-low)*seat.Wins.Value-seat.Score.Mean.Value) > 1e-9*(high-low)
	})
}

// recordOwnMatch records every strategy and every seat.
func (p *Page) recordOwnMatch(r *sim.OwnMatchResult) {
	for i, name := range label.Distinct(OwnNames(r.Strategies)) {
		p.recordOwnPlayer(name, r.Strategies[i], r)
	}
	if len(r.Seats) > 1 {
		for i, seat := range r.Seats {
			p.recordOwnPlayer(seatName(i), seat, r)
		}
	}
	p.recordOwnGames("match", r)
}

func (p *Page) recordOwnPlayer(name string, player sim.OwnPlayer, r *sim.OwnMatchResult) {
	if len(r.Seats) > 1 {
		p.recordEstimate(name, "wins", player.Wins)
	}
	p.recordDistribution(name, "score", player.Score)
}

func (p *Page) recordOwnGames(subject string, r *sim.OwnMatchResult) {
	if len(r.Seats) > 1 {
		p.recordEstimate(subject, "draws", r.Draws)
	}
	p.recordEstimate(subject, "unfinished", r.Unfinished)
	p.recordDistribution(subject, "turns", r.Turns)
	if r.PlayerTurns != nil {
		p.recordDistribution(subject, "player_turns", *r.PlayerTurns)
	}
	p.recordNamed(subject, NamedFigures(r.Figures))
}

// ownSideFigures returns the main figures, in brief, of the first strategy of r,
// which is one of all. A figure that says nothing in any of them has no text.
func ownSideFigures(r *sim.OwnMatchResult, all []*sim.OwnMatchResult) []sideFigure {
	first := r.Strategies[0]
	figure := func(by sim.Metric, name, text string, tells func(*sim.OwnMatchResult) bool) sideFigure {
		if !slices.ContainsFunc(all, tells) {
			text = ""
		}
		return sideFigure{by, name, text}
	}
	constant := OnlyLengthsDiffer(sim.ByScore, all)
	scoreTells := func(x *sim.OwnMatchResult) bool { return !constant && !ScoresOnlySayWhoWon(x.Seats) }
	score := roughly(first.Score.Mean.Value)
	if ScoreIsChance(all...) {
		score = number.Percent(first.Score.Mean.Value)
	}
	turns := sideFigure{by: sim.ByPlayerTurns, name: "turns"}
	if r.PlayerTurns != nil {
		turns.text = roughly(r.PlayerTurns.Mean.Value)
	}
	return []sideFigure{
		figure(sim.ByWins, "wins", number.Percent(first.Wins.Value), func(x *sim.OwnMatchResult) bool {
			return x.Rotated
		}),
		figure("", "draws", number.Percent(r.Draws.Value), func(x *sim.OwnMatchResult) bool {
			return x.Draws.Value > 0
		}),
		figure(sim.ByScore, "score", score, scoreTells),
		turns,
		{sim.ByTurns, "moves", roughly(r.Turns.Mean.Value)},
		figure("", "unfinished", number.Percent(r.Unfinished.Value), func(x *sim.OwnMatchResult) bool {
			return x.Unfinished.Value > 0
		}),
	}
}
