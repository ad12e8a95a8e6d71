package sim_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/dicebench/dicebench/board"
	"github.com/dicebench/dicebench/sim"
)

func TestSweepOfTwentySix(t *testing.T) {
	point := func(bank float64) (sim.TwentySix, error) { return playOn(coin, "stop-at:20", int64(bank)), nil }
	x, o := sim.Sweep{Parameter: "bank", Values: []float64{5, 15, 10}, TwentySix: point, By: sim.ByRuin}, sim.Options{Games: 3000}
	r := must(x.Run(t.Context(), o))
	for _, p := range r.Points {
		near(t, "ruin", p.Figure, 1-p.Value/20)
		if asJSON(p.TwentySix) != asJSON(run(t, must(point(p.Value)), o)) {
			t.Errorf("the result at %v is not that of a run alone", p.Value)
		}
	}
	if want := "Lowest chance of ruin: 25% (exact) at bank = 15. Highest: 75% (exact) at bank = 5."; r.Verdict != want {
		t.Errorf("verdict %q, want %q", r.Verdict, want)
	}
	x.Values = []float64{5, -1}
	if _, err := x.Run(t.Context(), o); !errors.Is(err, sim.ErrInvalid) || !strings.Contains(err.Error(), "at bank = -1") {
		t.Errorf("got %v, want an error that names the value", err)
	}
}

func TestSweepOfMatchesThatRotateOrNot(t *testing.T) {
	point := func(value float64) (sim.Match, error) {
		x := match("greedy", []string{"greedy", "spender"}[int(value)])
		x.Setup.Rules = board.Standard()
		x.Setup.Rules.Seats[1].Money = 3
		return x, nil
	}
	r := must(sim.Sweep{Values: []float64{0, 1}, Match: point}.Run(t.Context(), sim.Options{Games: 499}))
	for _, p := range r.Points {
		if alone := must(must(point(p.Value)).Run(t.Context(), sim.Options{Games: 500})); asJSON(p.Match) != asJSON(alone) || p.Figure != alone.Strategies[0].Wins {
			t.Errorf("the result at %v is not that of a match alone", p.Value)
		}
	}
}

func TestSweepJudgesEvennessByEverySeat(t *testing.T) {
	// With $5 for the third seat the first wins a third of games, and the second a fifth.
	point := func(money float64) (sim.Match, error) {
		x := match("greedy", "greedy", "greedy")
		x.Setup.Rules = board.Standard()
		x.Setup.Rules.Seats[2].Money = int(money)
		return x, nil
	}
	r := must(sim.Sweep{Parameter: "money", Values: []float64{1, 5}, Match: point}.Run(t.Context(), sim.Options{Games: 10_000}))
	if !strings.HasPrefix(r.Verdict, "No value makes the seats even: the nearest is money = 1") || r.Points[0].Match.Setup.Rules.Name != "standard (changed)" {
		t.Errorf("verdict %q, under %s rules", r.Verdict, r.Points[0].Match.Setup.Rules.Name)
	}
}
