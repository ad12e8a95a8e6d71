package cli_test

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/dicebench/dicebench/sim"
)

// With a goal of 2 any face but a 1 wins, so the first seat's chance p is 5/6 + p/36.
func TestExactAndSolveGiveTheClosedForm(t *testing.T) {
	computed := decode[sim.OwnExactResult](t, "exact -set goal=2").Seats[0].Wins.Value
	solved := decode[sim.OwnSolution](t, "solve -set goal=2").Value
	if want := 6.0 / 7; math.Abs(computed-want) > 1e-9 || math.Abs(solved-want) > 1e-9 {
		t.Errorf("exact gives %v and solve %v, want %v", computed, solved, want)
	}
}

func TestSolveMeasuresAStrategyAndWritesThePolicy(t *testing.T) {
	const line = "solve -strategy hold:4"
	s := decode[sim.OwnSolution](t, line)
	against := decode[sim.OwnExactResult](t, "exact -strategy hold:4 -strategy optimal").Seats[0].Wins.Value
	if s.Strategy == nil || math.Abs(s.Strategy.Value-against) > 1e-9 || len(s.Mistakes) == 0 {
		t.Errorf("hold:4 wins %v against optimal, and the solution is %+v", against, s)
	}
	if succeed(t, line+" -format json -workers 1") != succeed(t, line+" -format json -workers 3") {
		t.Error("the solution depends on -workers")
	}
	if policy := records(t, "solve -format csv"); len(policy) < 2 || policy[0][2] != "move" || policy[1][2] != "roll" {
		t.Errorf("the policy begins %.3q", policy[:min(2, len(policy))])
	}
}

func TestMaxStatesLimitsEverySolve(t *testing.T) {
	for _, line := range []string{"exact", "solve", "-strategy optimal", "-strategy optimal -replay 0", "compare -strategy optimal -strategy hold"} {
		run(t, line+" -max-states 10", "", pig, hold).wantError(t, "-max-states")
	}
}

func TestSolveMeasuresAnySeat(t *testing.T) {
	for _, c := range []struct{ rules, seat, best, played string }{
		{"", "2", "optimal", "optimal hold:4"},
		{"-set players=3 -set goal=6", "2", "hold:4 optimal hold:4", "hold:4"},
		{"-set players=3 -set goal=6", "3", "hold:4 hold:4 optimal", "hold:4"},
	} {
		s := decode[sim.OwnSolution](t, "solve -strategy hold:4 -seat "+c.seat+" "+c.rules)
		wins := func(strategies string) float64 {
			return decode[sim.OwnExactResult](t, "exact "+c.rules+strings.ReplaceAll(" "+strategies, " ", " -strategy ")).Seats[s.Seat].Wins.Value
		}
		gaps := []float64{s.Value - wins(c.best), s.Strategy.Value - wins(c.played), s.Value - s.Strategy.Value}
		for _, m := range s.Mistakes {
			gaps[2] -= m.Cost
		}
		if strconv.Itoa(s.Seat+1) != c.seat || len(s.Mistakes) == 0 || max(slices.Max(gaps), -slices.Min(gaps)) > 1e-9 {
			t.Errorf("%+v: the solution %+v is out by %v", c, s, gaps)
		}
	}
	// Going second against a throw, it is best to take 2 against a 1, and otherwise to throw:
	// (1 + 5/8 + 3/8 + 1/8) / 4.
	second := run(t, "solve -strategy throw -seat 2", "", duel{}, throw)
	second.wantText(t, `in the second seat .* the best response against throw 53\.125`)
	run(t, "solve -seat 3", "", duel{}).wantError(t, "has 2 seats: give one of them as -seat")
}
