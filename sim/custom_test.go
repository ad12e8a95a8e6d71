package sim_test

import (
	"context"
	"errors"
	"math"
	"strings"
	"testing"

	"github.com/dicebench/dicebench/sim"
)

var twoDice = sim.Custom{
	Figures: []string{"difference", "double", "huge"},
	Play: func(dice sim.Dice, figures []int64) {
		a, b := dice.IntN(6), dice.IntN(6)
		if figures[0] = int64(a - b); figures[0] == 0 {
			figures[1] = 1
		}
		figures[2] = []int64{math.MinInt64, math.MaxInt64}[dice.IntN(2)]
	},
}

func TestCustomGame(t *testing.T) {
	for _, o := range []sim.Options{{Games: 20_000, Workers: 1}, {Games: 20_000, Libc: true}} {
		r := must(twoDice.Run(t.Context(), o))
		difference, double, huge := r.Figures[0], r.Figures[1], r.Figures[2]
		near(t, "difference", difference.Mean, 0)
		near(t, "double", double.Mean, 1.0/6)
		near(t, "huge", huge.Mean, 0)
		if math.Abs(difference.SD-math.Sqrt(35.0/6)) > 0.05 || huge.Quantiles.P1 != math.MinInt64 ||
			huge.Quantiles.P99 != math.MaxInt64 {
			t.Errorf("got %s", asJSON(r))
		}
		lowest := must(twoDice.Replay(t.Context(), o, difference.LowestGame))
		highest := must(twoDice.Replay(t.Context(), o, difference.HighestGame))
		if lowest.Figures[0] != -5 || highest.Figures[0] != 5 {
			t.Errorf("the lowest and highest games replay as %v and %v", lowest, highest)
		}
		o.Workers = 6
		if asJSON(must(twoDice.Run(t.Context(), o))) != asJSON(r) {
			t.Error("the result differs between 1 and 6 workers")
		}
	}
}

func TestCustomGameFaults(t *testing.T) {
	x := sim.Custom{Name: "mine", Figures: []string{"a"}, Play: func(_ sim.Dice, figures []int64) { figures[1]++ }}
	if _, err := x.Run(t.Context(), sim.Options{}); err == nil ||
		!strings.Contains(err.Error(), "mine, game 0: it panicked") {
		t.Errorf("got %v", err)
	}

	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	x.Play = func(dice sim.Dice, _ []int64) {
		for cancel(); ; dice.IntN(6) {
		}
	}
	if r, err := x.Run(ctx, sim.Options{}); !errors.Is(err, context.Canceled) || r.Games != 0 {
		t.Errorf("an endless game gave %v", err)
	}

	for _, x := range []sim.Custom{{Figures: []string{"a"}}, {Play: x.Play}, {Play: x.Play, Figures: []string{"a", "a"}}} {
		if _, err := x.Run(t.Context(), sim.Options{}); !errors.Is(err, sim.ErrInvalid) {
			t.Errorf("figures %q: got %v, want ErrInvalid", x.Figures, err)
		}
	}
}
