package graph_test

import (
	"math"
	"strings"
	"testing"

	"github.com/dicebench/dicebench/internal/solve/graph"

	"github.com/dicebench/dicebench/internal/testutil/games"
	"github.com/dicebench/dicebench/sim"
	"github.com/dicebench/dicebench/sim/game"
)

// check fails unless a value and its bounds are within 1e-9 of the truth, and the bounds
// hold it. The truth is taken to be known to 12 digits.
func check(t *testing.T, what string, value, low, high, want float64) {
	t.Helper()
	known := 1e-12 * max(1, math.Abs(want))
	if !(low-known <= want && want <= high+known && low <= value && value <= high &&
		high-low <= 1e-9*max(1, math.Abs(want))) {
		t.Errorf("%s is %.14g (%.14g to %.14g), want %.14g", what, value, low, high, want)
	}
}

func checkEstimate(t *testing.T, what string, e sim.Estimate, want float64) {
	t.Helper()
	check(t, what, *e.Exact, e.Low, e.High, want)
}

func solve[S, M comparable](
	t *testing.T, rules game.Rules[S, M], want float64, strategies ...game.Strategy[S, M],
) *sim.OwnSolution {
	t.Helper()
	s, err := sim.NewOwnMatch(rules, strategies...).Solve(t.Context(), sim.SolveOptions{})
	if err != nil {
		t.Fatal(err)
	}
	check(t, "the value", s.Value, s.Low, s.High, want)
	if s.Strategy != nil {
		total := 0.0
		for _, m := range s.Mistakes {
			total += m.Cost
		}
		if math.Abs(total-(s.Value-s.Strategy.Value)) > 1e-9 {
			t.Errorf("the mistakes cost %v, want %v", total, s.Value-s.Strategy.Value)
		}
	}
	return s
}

func exact[S, M comparable](
	t *testing.T, rules game.Rules[S, M], strategies ...game.Strategy[S, M],
) *sim.OwnExactResult {
	t.Helper()
	r, err := sim.NewOwnMatch(rules, strategies...).Exact(t.Context(), sim.SolveOptions{})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

// simulate checks that optimal earns the value, within twice the margin of the
// 95% interval. The games must have no draws.
func simulate[S, M comparable](t *testing.T, rules game.Rules[S, M], want float64, strategies ...game.Strategy[S, M]) {
	t.Helper()
	x := sim.OwnMatch[S, M]{
		Rules:      rules,
		Strategies: append([]game.Strategy[S, M]{sim.Optimal[S, M]()}, strategies...),
		FixedSeats: true,
	}
	r, err := x.Run(t.Context(), sim.Options{Games: 5000, Seed: 1})
	if err != nil {
		t.Fatal(err)
	}
	got := r.Seats[0].Wins
	if rules.Seats() == 1 {
		got = r.Seats[0].Score.Mean
	}
	if math.Abs(got.Value-want) > got.High-got.Low || got.Exact != nil && math.Abs(*got.Exact-want) > 1e-9 {
		t.Errorf("simulation gave %v, want %v", got, want)
	}
}

func reference[S, M comparable](t *testing.T, name string, rules game.Rules[S, M], want float64) {
	t.Run(name, func(t *testing.T) {
		solve(t, rules, want, game.Random[S, M]())
		simulate(t, rules, want)
	})
}

// The figures were computed apart from this package, by plain value iteration.
func TestReferenceFigures(t *testing.T) {
	reference(t, "Pig to 10", games.Pig{Goal: 10}, 0.7094243225983)
	reference(t, "Pig to 20", games.Pig{Goal: 20}, 0.6155585498050)
	reference(t, "Pig to 50", games.Pig{Goal: 50}, 0.5461508441668)
	reference(t, "Pig alone", games.NewSoloPig(100), -12.5452323519554)
	reference(t, "Piglet to 2", games.Pig{Goal: 2, Coin: true}, 4.0/7)
	reference(t, "Piglet to 10", games.Pig{Goal: 10, Coin: true}, 0.5224794079488)
	reference(t, "Shut the Box", games.Box{}, 0.0714316223056)
	reference(t, "Shut the Box with one die", games.Box{OneDie: true}, 0.0976137161704)
	reference(t, "Shut the Box by sum", games.Box{BySum: true}, -11.1575084442026)
	reference(t, "five alike", games.FiveAlike{}, 0.0460286425257)
	reference(t, "craps", games.Craps{}, 244.0/495)
}

func TestPigTo100(t *testing.T) {
	if testing.Short() {
		t.Skip("solves a million states")
	}
	pig := games.Pig{Goal: 100}
	s := solve(t, pig, 0.5305927252737, games.HoldAt)
	check(t, "hold:20 against optimal", s.Strategy.Value, s.Strategy.Low, s.Strategy.High, 0.4916579354533)
	check(t, "the best response", s.BestResponse.Value, s.BestResponse.Low, s.BestResponse.High, 0.5873676212372)
	want := "plays hold where it should play roll: 3.5 points of 3.9"
	if !strings.HasPrefix(s.Mistakes[0].Words, want) {
		t.Errorf("the costliest mistake is %q, want %q", s.Mistakes[0].Words, want)
	}
	checkEstimate(t, "hold:20 against itself", exact(t, pig, games.HoldAt).Seats[0].Wins, 0.5346983261654)
	match := exact(t, pig, sim.Optimal[games.PigState, games.PigMove](), games.HoldAt)
	checkEstimate(t, "optimal against hold:20", match.Seats[0].Wins, 0.5714984302771)
	response, err := graph.Solve(t.Context(), pig, []game.Strategy[games.PigState, games.PigMove]{games.HoldAt, nil})
	if err != nil {
		t.Fatal(err)
	}
	check(t, "hold:20 against the best response", response.Value, response.Low, response.High, 0.4776180276088)
}
