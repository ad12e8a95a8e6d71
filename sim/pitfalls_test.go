package sim_test

import (
	"testing"

	"github.com/dicebench/dicebench/sim"
	"github.com/dicebench/dicebench/strategy"
	"github.com/dicebench/dicebench/twentysix"
)

// These are faults that users of other simulators have reported. A seed that
// stops repeating in parallel, and money that overflows, are in promises_test.go.

func onEveryEngine(t *testing.T, x sim.TwentySix, check func(*testing.T, sim.TwentySix, *sim.TwentySixResult)) {
	for _, x.Engine = range engines {
		t.Run(string(x.Engine), func(t *testing.T) { check(t, x, run(t, x, sim.Options{Games: 2000, Workers: 1})) })
	}
}

func TestNoStateIsCarriedBetweenGames(t *testing.T) {
	for _, text := range []string{"labouchere+rounds:5", "fibonacci+rounds:5", "martingale+losing-streak:3"} {
		onEveryEngine(t, play(text, 200), func(t *testing.T, x sim.TwentySix, _ *sim.TwentySixResult) {
			for g := range x.Games(t.Context(), sim.Options{Games: 12, Workers: 1}) {
				if alone := must(x.Replay(t.Context(), sim.Options{}, g.Index, nil)); g != alone {
					t.Errorf("%s: after other games %+v, alone %+v", text, g, alone)
				}
			}
		})
	}
}

func TestAStakeAboveTheBankIsCutAndPlayEnds(t *testing.T) {
	onEveryEngine(t, playOn(preset("tavern"), "flat:1000000", 10), func(t *testing.T, _ sim.TwentySix, r *sim.TwentySixResult) {
		if r.Ruin.Value != 1 || r.Staked.Min != 10 || !warned(r.RunInfo, "cut down") {
			t.Errorf("ruin %v, least staked %d, warnings %q", r.Ruin, r.Staked.Min, r.Warnings)
		}
	})
}

func TestNoRoundIsPlayedPastTheLimit(t *testing.T) {
	for text, unfinished := range map[string]float64{"never": 1, "rounds:38": 1, "rounds:37": 0} {
		x := play(text, 200)
		x.Setup.MaxRounds = 37
		onEveryEngine(t, x, func(t *testing.T, _ sim.TwentySix, r *sim.TwentySixResult) {
			if r.Rounds.Min != 37 || r.Rounds.Max != 37 || r.Unfinished.Value != unfinished || warned(r.RunInfo, "unfinished") != (unfinished > 0) {
				t.Errorf("%s: rounds %d to %d, unfinished %v, warnings %q", text, r.Rounds.Min, r.Rounds.Max, r.Unfinished, r.Warnings)
			}
		})
	}
}

func TestRuinIsNoticedAtOnce(t *testing.T) {
	// By the reflection principle, a fair walk from 1 has touched 0 within 9
	// steps with chance 1 − C(9,4)/2^9. It ends at or below 0 only half the time.
	onEveryEngine(t, playOn(coin, "rounds:9", 1), func(t *testing.T, _ sim.TwentySix, r *sim.TwentySixResult) {
		near(t, "ruin", r.Ruin, 1-126.0/512)
	})
}

// counter is a staking rule that must be told of each new game.
type counter struct{ n *int64 }

func (counter) NewGame(twentysix.Dice) twentysix.Strategy { return counter{new(int64)} }
func (c counter) Stake(*twentysix.State) int64            { *c.n++; return *c.n }

func TestCombinedStrategyInformsEveryPart(t *testing.T) {
	x := sim.TwentySix{Strategy: strategy.Combine(strategy.Rounds(4), counter{}, strategy.StopAt(1000)), Setup: twentysix.Setup{Bank: 100}}
	onEveryEngine(t, x, func(t *testing.T, _ sim.TwentySix, r *sim.TwentySixResult) {
		if r.Staked.Min != 1+2+3+4 || r.Staked.Max != 1+2+3+4 {
			t.Errorf("staked %d to %d, want 10 in every game", r.Staked.Min, r.Staked.Max)
		}
	})
}

func TestIntervalHasWidthAtNoneOfN(t *testing.T) {
	r := run(t, play("rounds:5", 200), sim.Options{Games: 100})
	// Wilson's upper bound at 0 of n is z²/(n + z²).
	if want := 3.841458820694124 / 103.841458820694124; r.Ruin.Low != 0 || r.Ruin.High < want-1e-12 || r.Ruin.High > want+1e-12 {
		t.Errorf("ruin = %+v, want 0 to %v", r.Ruin, want)
	}
}
