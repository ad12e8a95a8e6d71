package view

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"strings"

	"github.com/dicebench/dicebench/internal/text/fault"
	"github.com/dicebench/dicebench/internal/text/label"
	"github.com/dicebench/dicebench/internal/text/number"
	"github.com/dicebench/dicebench/internal/view/policymap"
	"github.com/dicebench/dicebench/sim"
)

// ownSolutionPage shows the best play in a user's own game, and what a strategy's mistakes cost.
func ownSolutionPage(s *sim.OwnSolution) Page {
	p := Page{Title: "The best play at " + OwnGame(s.Setup), Finding: solutionFinding(s), Warnings: s.Warnings}
	p.writeRecords = func(write func([]string) error) error { return writePolicy(s, write) }

	values := Table{Header: []string{"in " + SolvedSeat(s), "chance of winning"}}
	if s.Drawable {
		values.Header[1] = "wins" + countingDraws(s)
	}
	against := ""
	switch {
	case s.Seats == 1:
		values.Header = []string{"strategy", "mean score"}
	case s.Seats == 2:
		against = " against optimal"
	default:
		against = " against " + label.List(Grouped(s.Others))
	}
	values.add("optimal"+against, ValueText(s.Value, s.Seats > 1))
	if x := s.Strategy; x != nil {
		values.add(x.Name+against, ValueText(x.Value, s.Seats > 1))
		if s.BestResponse != nil {
			values.add("the best response against "+x.Name, ValueText(s.BestResponse.Value, true))
		}
	}
	p.Tables = []Table{values}
	p.addRulesOfThumb(s)
	if len(s.Mistakes) > 0 {
		p.Tables = append(p.Tables, mistakesTable(s))
		p.note("A mistake's cost is in %s. Its example is the state in which it costs most.", CostUnit(s))
	}
	if s.Seats == 2 {
		p.note("A draw, or play that never ends, counts as half a win.")
	} else if s.Seats > 2 {
		p.note("A draw is a win shared equally. Only %s is solved.", SolvedSeat(s))
	}
	if s.Seats > 2 || s.Seats == 2 && s.Strategy != nil {
		p.note("For another seat, use %s.", fault.Seat)
	}
	p.note("For the best move in every state, %s.", fault.ReadPolicy)
	return p
}

// SolvedSeat names the seat whose values a solution has, as in "the first seat".
func SolvedSeat(s *sim.OwnSolution) string {
	if s.Seat == 0 || s.Seat == 1 {
		return "the " + [...]string{"first", "second"}[s.Seat] + " seat"
	}
	return seatName(s.Seat)
}

func solutionFinding(s *sim.OwnSolution) string {
	premise := "If every seat sees the whole state, then "
	if s.Setup.Hidden {
		premise = "When each seat sees only its view, then "
	}
	var finding string
	switch wins := number.Fixed(100*s.Value, 2) + "%" + countingDraws(s); {
	case s.Seats == 1:
		finding = strings.TrimSuffix(premise, "then ") +
			"the best play has a mean score of " + ValueText(s.Value, false) + "."
	case s.Seats > 2:
		finding = fmt.Sprintf(premise+"playing its best against %s, %s wins %s, where an even share is %s.",
			label.List(Grouped(s.Others)), SolvedSeat(s), wins, number.Percent(1/float64(s.Seats)))
	case s.Low-1e-12 <= 0.5 && 0.5 <= s.High+1e-12:
		finding = premise + "with the best play on both sides neither seat is favoured: " +
			"each wins 50%" + countingDraws(s) + "."
	default:
		favoured, share := "first", max(s.Value, 1-s.Value)
		if s.Value < 0.5 == (s.Seat == 0) {
			favoured = "second"
		}
		finding = fmt.Sprintf(premise+"with the best play on both sides the %s seat is favoured: "+
			"it wins %s%%%s, which is %s points above an even share.",
			favoured, number.Fixed(100*share, 2), countingDraws(s), roughly(100*share-50))
	}
	whose := "The"
	if s.Seats > 1 {
		whose = label.Capital(SolvedSeat(s)) + "'s"
	}
	finding += fmt.Sprintf(" %s value is proven to be from %s, over %s.",
		whose, boundsText(s.Low, s.High), statesText(s.States, s.ByTurns))
	if x := s.Strategy; x != nil && len(s.Mistakes) == 0 {
		finding += " The strategy " + x.Name + " makes no mistake that costs it anything."
	} else if x != nil {
		finding += fmt.Sprintf(" The mistakes of %s cost it %s %s.",
			x.Name, roughly(Cost(s, s.Value-x.Value)), CostUnit(s))
	}
	if s.Setup.Hidden && s.BestResponse != nil {
		finding += exploitation(s)
	}
	return finding
}

// exploitation says how far a strategy can be exploited. An equilibrium may do little of that.
func exploitation(s *sim.OwnSolution) string {
	const widestGap = 1e-4
	gain := s.BestResponse.Value - s.Value
	if gain <= max(s.High-s.Low, widestGap) {
		return " In the other seat, it cannot be exploited by as much as 0.01 points."
	}
	return fmt.Sprintf(" In the other seat, it can be exploited by %s points: the best response to it wins %s.",
		roughly(100*gain), number.Percent(s.BestResponse.Value))
}

// countingDraws returns the words that set a value apart from outright wins, if they may differ.
func countingDraws(s *sim.OwnSolution) string {
	switch {
	case !s.Drawable:
		return ""
	case s.Seats == 2:
		return ", counting a draw as half"
	}
	return ", counting a share of each draw"
}

// boundsText writes bounds to ten digits, or fewer if they are far apart, rounded outward so that they still hold.
func boundsText(low, high float64) string {
	decimals := min(max(9-int(math.Floor(math.Log10(max(-low, high, 0.1)))), 0), 10)
	if gap := high - low; gap > 1e-8 {
		decimals = min(decimals, max(1-int(math.Floor(math.Log10(gap))), 0))
	}
	scale := math.Pow10(decimals)
	return number.Fixed(math.Floor(low*scale)/scale, decimals) + " to " +
		number.Fixed(math.Ceil(high*scale)/scale, decimals)
}

// Cost returns a loss of value in the solution's CostUnit.
func Cost(s *sim.OwnSolution, loss float64) float64 {
	if s.Seats == 1 {
		return loss
	}
	return 100 * loss
}

// CostUnit names what a mistake costs.
func CostUnit(s *sim.OwnSolution) string {
	if s.Seats == 1 {
		return "points of mean score"
	}
	return "percentage points of wins"
}

// MistakeName says briefly what a mistake is, as in "plays hold where roll is better".
func MistakeName(m sim.OwnMistake) string {
	switch {
	case m.Better != "":
		return "plays " + m.Move + " where " + m.Better + " is better"
	case m.Move != "":
		return "plays " + m.Move + " and never finishes"
	}
	return "lesser mistakes together"
}

// MistakeShare returns a mistake's share of the cost of them all.
func MistakeShare(s *sim.OwnSolution, m sim.OwnMistake) string {
	total := 0.0
	for _, other := range s.Mistakes {
		total += other.Cost
	}
	return number.Percent(m.Cost / cmp.Or(total, 1))
}

func mistakesTable(s *sim.OwnSolution) Table {
	t := Table{Header: []string{"mistake", "cost", "share", "states", "example"}, Words: 1}
	for rank, m := range s.Mistakes {
		t.add(
			fmt.Sprintf("%d. %s", rank+1, MistakeName(m)),
			roughly(Cost(s, m.Cost)), MistakeShare(s, m), amount(int64(m.States)), cut(m.Example, 200),
		)
	}
	return t
}

var errNoPolicy = errors.New("the result has only a summary, as its JSON does: solve the game again for its policy")

// writePolicy writes a header, and then a record for each state that has a choice.
func writePolicy(s *sim.OwnSolution, write func([]string) error) error {
	policy := s.Policy
	if policy.Rows == nil {
		return errNoPolicy
	}
	record := []string{"state", "seat", "move", "value", "any"}
	if s.Setup.Hidden {
		record = append(record, "chance")
	}
	for _, field := range policy.Fields {
		record = append(record, "state."+field)
	}
	if err := write(record); err != nil {
		return err
	}
	for row := range policy.Rows {
		record = append(
			record[:0], TextCell(row.State()), IntCell(row.Seat+1), TextCell(row.Move), floatCell(row.Value),
			fmt.Sprint(row.Any),
		)
		if s.Setup.Hidden {
			record = append(record, floatCell(row.Chance))
		}
		for _, n := range row.Fields {
			record = append(record, IntCell(n))
		}
		if err := write(record); err != nil {
			return err
		}
	}
	return nil
}

// PolicyMap returns a solution's policy laid out for a chart, or the reason that it cannot be.
func PolicyMap(s *sim.OwnSolution) (*policymap.Map, error) {
	if s.Policy.Rows == nil || s.Policy.Sample == nil {
		return nil, errNoPolicy
	} else if s.Setup.Hidden && s.Seats == 2 {
		return nil, errors.New("an equilibrium mixes its moves, and the CSV has the chance of each")
	}
	return policymap.New(s.Policy)
}

// Undrawn returns a note for each chart that chart.For leaves out because the
// result does not allow it. These are not among a page's Notes, since it takes
// all the rows of a policy to find them.
func Undrawn(result any) []string {
	if s, ok := result.(*sim.OwnSolution); ok {
		if _, err := PolicyMap(s); err != nil {
			return []string{fmt.Sprintf("The chart \"policy\" is left out: %v.", err)}
		}
	}
	return nil
}
