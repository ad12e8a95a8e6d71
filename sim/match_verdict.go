package sim

import (
	"cmp"
	"fmt"
	"math"

	"github.com/dicebench/dicebench/internal/label"
	"github.com/dicebench/dicebench/internal/match"
	"github.com/dicebench/dicebench/internal/number"
	"github.com/dicebench/dicebench/internal/tally"
)

// ahead reports whether leads show a mean above zero at that level, watched
// saying that the run was watched for just that.
//
// If neither side is better, a lead and its opposite are about equally likely,
// so the sum of the leads is near normal, with their sum of squares as variance.
func ahead(leads *tally.Sums, alpha float64, watched bool) bool {
	sum, _ := leads.Sum.Float64()
	squares, _ := leads.Squares.Float64()
	z := normalQuantile(alpha)
	if watched {
		z = anytimeQuantile(alpha, (squares+1)/100)
	}
	return sum > z*math.Sqrt(squares+1)
}

// winnerIsClear is of the strategies, or of the seats if the strategies are alike.
func winnerIsClear(table *match.Table, t *match.Tally) bool {
	scores := t.ByStrategy
	if table.Alike {
		scores = t.BySeat
	}
	order, beaten := standings(scores, table, true)
	return len(beaten) == len(order)-1
}

// standings returns the players from the most wins to the fewest, and those whom
// the first is shown to beat, allowing for the number of pairs.
func standings(scores *tally.Histogram, table *match.Table, watched bool) (order, beaten []int) {
	n := len(table.Names)
	leads := func(a, b int) *tally.Sums {
		sums := new(tally.Sums)
		for i, score := range scores.Values {
			sums.AddValue(match.Score(score).Wins(a)-match.Score(score).Wins(b), scores.Counts[i])
		}
		return sums
	}
	order = ranking(n, func(a, b int) int { return cmp.Compare(0, leads(a, b).Sum.Sign()) })
	for _, other := range order[1:] {
		if ahead(leads(order[0], other), alphaForPairs(n), watched) {
			beaten = append(beaten, other)
		}
	}
	return order, beaten
}

func (r *MatchResult) verdict(table *match.Table, t *match.Tally, watched bool) string {
	names := label.Distinct(table.Names)
	switch {
	case r.Unfinished.Value == 1:
		return "No game was won."
	case len(names) == 1:
		return fmt.Sprintf("Alone, %s wins %s of games within the limit on turns.", names[0], number.Percent(r.Seats[0].Wins.Value))
	case table.Alike:
		return r.seatVerdict(standings(t.BySeat, table, watched))
	}
	order, beaten := standings(t.ByStrategy, table, watched)
	var rates, losers []string
	for _, i := range order {
		rates = append(rates, number.Percent(r.Strategies[i].Wins.Value))
	}
	for _, i := range beaten {
		losers = append(losers, names[i])
	}
	best, next := names[order[0]], names[order[1]]
	var text string
	switch {
	case len(beaten) == len(names)-1:
		text = fmt.Sprintf("%s beats %s, winning %s of games to %s.", best, list(losers), rates[0], list(rates[1:]))
	case len(beaten) > 0:
		text = fmt.Sprintf("%s wins the most, %s of games, and beats %s; no difference found from the rest.", best, rates[0], list(losers))
	default:
		text = fmt.Sprintf("No difference found: %s wins %s of games, and %s %s.", best, rates[0], next, rates[1])
	}
	if r.Rotated {
		text += " " + r.seatVerdict(standings(t.BySeat, table, watched))
	}
	return text
}

func (r *MatchResult) seatVerdict(order, beaten []int) string {
	ordinals := [...]string{"first", "second", "third", "fourth"}
	best := fmt.Sprintf("%s seat wins %s", ordinals[order[0]], number.Percent(r.Seats[order[0]].Wins.Value))
	for _, seat := range order[1:] {
		if len(order) > 2 {
			best += fmt.Sprintf(", the %s %s", ordinals[seat], number.Percent(r.Seats[seat].Wins.Value))
		}
	}
	switch {
	case len(beaten) == 0:
		return "No seat is shown to be favoured: the " + best + "."
	case len(order) > 2:
		return "The seats are uneven: the " + best + "."
	}
	return "The " + best + ", and is favoured."
}
