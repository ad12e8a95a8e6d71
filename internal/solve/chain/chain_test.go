package chain_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/dicebench/dicebench/internal/solve/chain"
	"github.com/dicebench/dicebench/internal/solve/sparse"
	"github.com/dicebench/dicebench/internal/strategy/traits"
	"github.com/dicebench/dicebench/strategy"
	"github.com/dicebench/dicebench/twentysix"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

// problem has, in effect, no limit on rounds.
func problem(s twentysix.Strategy, rules string, bank int64) chain.Problem {
	setup := must(twentysix.Setup{Rules: must(twentysix.Preset(rules)), Bank: bank, MaxRounds: 1e12}.Resolve())
	return chain.Problem{Setup: setup, Traits: must(traits.Of(context.Background(), s, setup))}
}

func solve(t *testing.T, p chain.Problem) (*chain.Solution, error) {
	return chain.Solve(p, sparse.NewBudget(t.Context(), 4e9))
}

// agree fails unless got is within 1e-9 of want, as a share of it.
func agree(t *testing.T, name string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) <= 1e-9*want) {
		t.Errorf("%s = %.15g, want %.15g", name, got, want)
	}
}

func TestGamblersRuin(t *testing.T) {
	for _, c := range []struct{ bank, goal float64 }{{1, 2}, {1, 1000}, {30, 100}, {999, 1000}, {1000, 2000}} {
		for _, rules := range []string{"coin", "roulette"} {
			win, rounds := c.bank/c.goal, c.bank*(c.goal-c.bank)
			if rules == "roulette" {
				win = (math.Pow(19.0/18, c.bank) - 1) / (math.Pow(19.0/18, c.goal) - 1)
				rounds = 37 * (c.bank - c.goal*win)
			}
			byGoal := problem(strategy.Never(), rules, int64(c.bank))
			byGoal.Goal = int64(c.goal)
			for _, p := range []chain.Problem{byGoal, problem(strategy.StopAt(byGoal.Goal), rules, int64(c.bank))} {
				s, name := must(solve(t, p)), fmt.Sprint(p.Traits.Name, " at ", rules, c)
				agree(t, name+" win", s.Ends[chain.End{Bank: byGoal.Goal, Reason: chain.Stopped}], win)
				agree(t, name+" ruin", s.Ends[chain.End{}], 1-win)
				agree(t, name+" rounds", s.Rounds, rounds)
			}
		}
	}
}

func TestAStopFinishesAGameAndTheLimitOnRoundsDoesNot(t *testing.T) {
	limited := problem(strategy.Never(), "coin", 10)
	limited.Setup.MaxRounds = 4
	for reason, p := range map[chain.Reason]chain.Problem{chain.RoundLimit: limited, chain.Stopped: problem(strategy.Rounds(4), "coin", 10)} {
		p.Rounds = true
		s := must(solve(t, p))
		for wins, ways := range []float64{1, 4, 6, 4, 1} {
			end := chain.End{Bank: int64(6 + 2*wins), Reason: reason}
			agree(t, fmt.Sprint(end), s.Ends[end], ways/16)
		}
		agree(t, "the chance of 4 rounds", s.ByRounds[4], 1)
	}
}

func TestMemoryIsPartOfTheState(t *testing.T) {
	// Fibonacci stakes 1, 1, and then 2 after two losses and otherwise 1.
	s := must(solve(t, problem(strategy.Combine(strategy.Fibonacci(1), strategy.Rounds(3)), "coin", 10)))
	agree(t, "staked", s.Staked, 3.25)
	agree(t, "the chance of three losses", s.Ends[chain.End{Bank: 6, Reason: chain.Stopped}], 0.125)
}

func TestUnboundedStatesAreTruncatedWithinTheStatedError(t *testing.T) {
	// With no stop, ruin is certain, and by Wald's identity takes bank/edge rounds.
	for _, rules := range []string{"tavern", "roulette", "standard"} {
		p := problem(strategy.Never(), rules, 10)
		s := must(solve(t, p))
		edge, _ := p.Setup.Rules.HouseEdge().Float64()
		if ruin := s.Ends[chain.End{}]; s.Error.Rounds > 1e-6 || math.Abs(s.Rounds-10/edge) > s.Error.Rounds+1e-8 ||
			ruin < 1-1e-12 {
			t.Errorf("%s: ruin %v and rounds %v ± %v, want 1 and %v", rules, ruin, s.Rounds, s.Error.Rounds, 10/edge)
		}
	}
	// On a fair coin, a drawdown of d takes d(d+1) rounds, however high the peak.
	p := problem(strategy.TrailingStop(5), "coin", 100)
	p.Setup.MaxRounds = 1e6
	agree(t, "rounds", must(solve(t, p)).Rounds, 30)
}

func TestASmallBudgetIsRefused(t *testing.T) {
	_, err := chain.Solve(problem(strategy.StopAtDouble(), "standard", 200), sparse.NewBudget(t.Context(), 1000))
	if !errors.Is(err, sparse.ErrTooLarge) {
		t.Errorf("got %v, want ErrTooLarge", err)
	}
}

type declared struct {
	twentysix.StrategyFunc
	reads twentysix.Fields
}

func (d declared) Reads() twentysix.Fields { return d.reads }

type renewed struct{ declared }

func (r renewed) NewGame(twentysix.Dice) twentysix.Strategy { return r.declared }

func TestUsersStrategy(t *testing.T) {
	fifty := func(s *twentysix.State) int64 { return min(50-s.Round(), 1) }
	ends := must(solve(t, problem(declared{fifty, twentysix.Round}, "standard", 20))).Ends
	agree(t, "ruin", ends[chain.End{}], 0.19991810006998323)

	calls := int64(0)
	until := func(stop func(*twentysix.State) bool) twentysix.Strategy {
		return strategy.Combine(strategy.StopAtDouble(), strategy.StopIf("mine", 0, stop))
	}
	for want, s := range map[string]twentysix.Strategy{
		"give it a Reads method": twentysix.StrategyFunc(fifty),
		"Memory and Recall":      renewed{declared{fifty, twentysix.Round}},
		"twentysix.Round":        until(func(s *twentysix.State) bool { return s.Round() >= 5000 }),
		"twentysix.Peak":         until(func(s *twentysix.State) bool { return s.Peak()-s.Bank() >= 15 }),
		"twentysix.Losses":       until(func(s *twentysix.State) bool { return s.Losses() == 3 }),
		"hidden memory":          declared{StrategyFunc: func(*twentysix.State) int64 { calls++; return calls }},
		"it panicked":            until(func(*twentysix.State) bool { panic("oops") }),
		"it staked -1":           declared{StrategyFunc: func(*twentysix.State) int64 { return -1 }},
	} {
		if _, err := solve(t, problem(s, "standard", 20)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
