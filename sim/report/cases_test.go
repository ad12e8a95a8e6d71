package report

import (
	"testing"

	"github.com/dicebench/dicebench/board"
	"github.com/dicebench/dicebench/sim"
	"github.com/dicebench/dicebench/sim/exact"
	"github.com/dicebench/dicebench/strategy"
	"github.com/dicebench/dicebench/twentysix"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// eachKind runs test on a report of every kind, whose rules or game have the name.
func eachKind(t *testing.T, name string, test func(*testing.T, Report)) {
	t.Parallel()
	ctx, o := t.Context(), sim.Options{Games: 500, Seed: 1}
	setup := twentysix.Setup{Rules: twentysix.Standard()}
	table := board.Setup{Rules: board.Standard()}
	setup.Rules.Name, table.Rules.Name = name, name
	double := must(strategy.ParseTwentySix("stop-at-double"))
	brief := must(strategy.ParseTwentySix("martingale+stop-at-double+stop-loss:8+rounds:5"))
	players := []board.Strategy{strategy.Greedy(), strategy.Random()}

	comparison := sim.Comparison{Strategies: []twentysix.Strategy{double, brief, must(strategy.ParseTwentySix("stop-at:5"))}, Setup: setup}
	sweep := sim.Sweep{Parameter: "bank", Values: []float64{10, 20}, TwentySix: func(bank float64) (sim.TwentySix, error) {
		return sim.TwentySix{Strategy: brief, Setup: twentysix.Setup{Rules: setup.Rules, Bank: int64(bank)}}, nil
	}}
	custom := sim.Custom{Name: name, Figures: []string{name}, Play: func(dice sim.Dice, figures []int64) { figures[0] = int64(dice.IntN(6)) }}

	for kind, r := range map[string]Report{
		"twentysix":  TwentySix(must(sim.TwentySix{Strategy: double, Setup: setup}.Run(ctx, o))),
		"comparison": Comparison(must(comparison.Run(ctx, o))),
		"sweep":      Sweep(must(sweep.Run(ctx, o))),
		"match":      Match(must(sim.Match{Strategies: players, Setup: table}.Run(ctx, o))),
		"tournament": Tournament(must(sim.Tournament{Strategies: players, Setup: table}.Run(ctx, o))),
		"custom":     Custom(must(custom.Run(ctx, o))),
		"exact":      Exact(must(exact.Evaluate(ctx, double, setup, exact.Options{}))),
		"solution":   Solution(must(exact.Solve(ctx, setup, 20, double))),
		"bankroll":   Bankroll(must(exact.Bankroll(ctx, must(strategy.ParseTwentySix("rounds:20")), setup, 0.05))),
		"table":      Table(must(exact.AuditHouse(ctx, setup.Rules, 100, 0.01))),
	} {
		t.Run(kind, func(t *testing.T) {
			t.Parallel()
			test(t, r)
		})
	}
}
