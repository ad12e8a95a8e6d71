package command

import (
	"cmp"
	"context"
	"flag"
	"strings"

	"github.com/dicebench/dicebench/sim"
	"github.com/dicebench/dicebench/sim/exact"
	"github.com/dicebench/dicebench/twentysix"
)

// computeBets is compute at Twenty-Six. The strategy that work is given is nil
// if there is neither a -strategy nor a default.
func computeBets[R any](
	flags *flag.FlagSet, s *spec, defaultStrategy string,
	work func(context.Context, *env, twentysix.Setup, twentysix.Strategy) (R, error),
) action {
	var g twentySixGame
	run := compute(flags, func(ctx context.Context) (computation[R], error) {
		setup, err := g.setup(ctx, *s)
		player, strategyErr := g.oneStrategy(*s, strings.Fields(defaultStrategy)...)
		bound := func(ctx context.Context, e *env) (R, error) { return work(ctx, e, setup, player) }
		return bound, cmp.Or(err, strategyErr)
	})
	return func(ctx context.Context, e *env) error {
		g = e.program.game.(twentySixGame) // the program's own, which has its loader
		return run(ctx, e)
	}
}

func defineExact(flags *flag.FlagSet) action {
	var options exact.Options
	flags.BoolVar(&options.RoundsDistribution, "rounds-distribution", false,
		"also work out the distribution of rounds, which takes longer")
	return computeBets(flags, defineFullSpec(flags, twentySixGame{}), "stop-at-double",
		func(ctx context.Context, _ *env, setup twentysix.Setup, player twentysix.Strategy) (*exact.Result, error) {
			return exact.Evaluate(ctx, player, setup, options)
		})
}

func defineSolve(flags *flag.FlagSet) action {
	var goal int64
	wholeVar(flags, &goal, "goal", 2, 10_000, "aim for a bank of `N` (default: twice the bank)")
	var rounds int64
	wholeVar(flags, &rounds, "max-rounds", 1, 1e12, "play at most `N` rounds (default: any number)")
	var by sim.Metric
	defineBy(flags, &by)
	s := defineSpec(flags, twentySixGame{}, bank, minStake, maxStake)
	solve := func(
		ctx context.Context, _ *env, setup twentysix.Setup, rival twentysix.Strategy,
	) (*exact.Solution, error) {
		goal := cmp.Or(goal, 2*setup.Bank)
		aim := cmp.Or(exact.Aim(by), exact.ByChance)
		if rounds > 0 {
			return exact.SolveWithin(ctx, setup, goal, rounds, aim, rival)
		}
		if aim != exact.ByChance {
			return nil, usagef("without a deadline, the stakes are for the chance of the goal: " +
				"leave -by out, or write -by final-bank -max-rounds 100")
		}
		return exact.Solve(ctx, setup, goal, rival)
	}
	return computeBets(flags, s, "", solve)
}

func defineBankroll(flags *flag.FlagSet) action {
	risk := 0.05
	shareVar(flags, &risk, "risk", "the `CHANCE` of ruin to allow (default 5%)")
	s := defineSpec(flags, twentySixGame{}, minStake, maxStake, maxRounds)
	search := func(
		ctx context.Context, _ *env, setup twentysix.Setup, player twentysix.Strategy,
	) (*exact.BankrollResult, error) {
		return exact.Bankroll(ctx, player, setup, risk)
	}
	return computeBets(flags, s, "rounds:100", search)
}

func defineTable(flags *flag.FlagSet) action {
	var rounds int64
	risk := 0.01
	wholeVar(flags, &rounds, "rounds", 1, 1e8, "add the house's side of `N` rounds at a stake of 1")
	shareVar(flags, &risk, "risk", "with -rounds, the `CHANCE` that the house's reserve may run out (default 1%)")
	return computeBets(flags, defineRuleFlags(flags, twentySixGame{}), "",
		func(ctx context.Context, e *env, setup twentysix.Setup, _ twentysix.Strategy) (*exact.Table, error) {
			if rounds > 0 {
				return exact.AuditHouse(ctx, setup.Rules, rounds, risk)
			}
			if e.given("risk") != "" {
				return nil, usagef("-risk is for the house's reserve: add -rounds, as in -rounds 10,000")
			}
			return exact.Audit(setup.Rules)
		})
}
