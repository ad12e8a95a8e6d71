package betting_test

import (
	"fmt"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/dicebench/dicebench/strategy"
	"github.com/dicebench/dicebench/twentysix"
)

func TestTunedAndGeneralPathsPlayTheSameGames(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		scale := rapid.SampledFrom([]int64{1, 1, 1, 7, 1000, 1e6}).Draw(rt, "scale")
		amount := func(name string, most int64) int64 { return rapid.Int64Range(1, most*scale).Draw(rt, name) }
		x := bet{
			Setup: twentysix.Setup{
				Rules:     drawRules(rt),
				Bank:      amount("bank", 200),
				MaxRounds: rapid.Int64Range(1, 400).Draw(rt, "limit"),
			},
		}
		x.Setup.MaxStake = amount("table limit", 5) - 1
		parts := []twentysix.Strategy{strategy.Flat(amount("stake", 3))}
		for _, stop := range []twentysix.Strategy{
			strategy.StopAt(x.Setup.Bank + amount("gain", 100)), strategy.StopLoss(amount("loss", 100)),
			strategy.TrailingStop(amount("drop", 60)), strategy.Rounds(rapid.Int64Range(0, 300).Draw(rt, "rounds")),
		} {
			if rapid.Bool().Draw(rt, fmt.Sprint(stop)) {
				parts = append(parts, stop)
			}
		}
		x.Strategy = strategy.Combine(parts...)
		o := options{Games: 1100, Seed: rapid.Uint64().Draw(rt, "seed")} // past the games whose paths are kept
		tuned := run(t, x, o)
		large := func(o twentysix.Outcome) bool { return o.Pays > 1000 } // these may be quicker by the general path
		if !tuned.Table.Tuned() && !slices.ContainsFunc(x.Setup.Rules.Outcomes, large) {
			t.Errorf("%v does not take the tuned path", x.Strategy)
		}
		x.Engine = "step"
		if general := run(t, x, o); asJSON(tuned.Tally) != asJSON(general.Tally) {
			rt.Fatalf("tuned:   %s\ngeneral: %s", asJSON(tuned.Tally), asJSON(general.Tally))
		}
	})
}

func drawRules(t *rapid.T) twentysix.Rules {
	rules := rapid.SampledFrom(twentysix.Presets()).Draw(t, "preset")
	if rapid.Bool().Draw(t, "weighted") {
		rules = twentysix.Rules{}
		for range rapid.SampledFrom([]int{1, 2, 2, 3, 5, 300}).Draw(t, "outcomes") {
			pays := rapid.OneOf(rapid.Int64Range(0, 3), rapid.Int64Range(0, 3), rapid.Int64Range(0, 1e9))
			weight := rapid.Int64Range(1, 1000).Draw(t, "weight")
			rules.Outcomes = append(rules.Outcomes, twentysix.Outcome{Weight: weight, Pays: pays.Draw(t, "pays")})
		}
	}
	rules.MinBank, rules.MaxBank = 1, 1e9
	return rules
}

// The prizes give endings with the same low byte, and rounds too large for a span.
func TestRareLargePrizesPlayTheSameGames(t *testing.T) {
	rules := twentysix.Rules{MinBank: 1, MaxBank: 1e9, Outcomes: []twentysix.Outcome{
		{Weight: 500, Pays: 0}, {Weight: 480, Pays: 2}, {Weight: 5, Pays: 258},
		{Weight: 2, Pays: 16000}, {Weight: 2, Pays: 1<<16 + 2}, {Weight: 1, Pays: 1e9},
	}}
	for _, goal := range []int64{24, 600, 1e5} {
		s := strategy.Combine(strategy.Flat(2), strategy.StopAt(goal))
		x, o := bet{Strategy: s, Setup: twentysix.Setup{Rules: rules, Bank: 12, MaxRounds: 500}}, options{Games: 20000}
		tuned := run(t, x, o)
		x.Engine = "step"
		if !tuned.Table.Tuned() || asJSON(tuned.Tally) != asJSON(run(t, x, o).Tally) {
			t.Errorf("%v: tuned is %t, or the paths differ", s, tuned.Table.Tuned())
		}
	}
}

// twoSpeed is a user's Holder that changes its stake, and reads the last round.
type twoSpeed struct{}

func (twoSpeed) Reads() twentysix.Fields { return twentysix.LastPayout }

func (twoSpeed) Stake(s *twentysix.State) int64 {
	switch {
	case s.Bank() >= 300:
		return 0
	case s.Bank() >= 200:
		return 1 + s.LastPayout()%3
	case s.Bank() >= 100:
		return 5
	}
	return 2
}

func (twoSpeed) Hold(s *twentysix.State) twentysix.Hold {
	switch {
	case s.Bank() >= 200:
		return twentysix.Hold{High: 1} // no promise at all
	case s.Bank() >= 100:
		return twentysix.Hold{Low: 99, High: 200}
	}
	return twentysix.Hold{High: 100}
}

func TestUsersHolderPlaysTheSameGames(t *testing.T) {
	for _, s := range []twentysix.Strategy{twoSpeed{}, strategy.Combine(twoSpeed{}, strategy.TrailingStop(70))} {
		x, o := bet{Strategy: s, Setup: twentysix.Setup{Bank: 90}}, options{Games: 1500}
		tuned := run(t, x, o)
		if !tuned.Table.Tuned() {
			t.Errorf("%v does not take the tuned path", x.Strategy)
		}
		x.Engine = "step"
		if asJSON(tuned.Tally) != asJSON(run(t, x, o).Tally) {
			t.Errorf("%s differs between the tuned and the general path", tuned.Table.Traits.Name)
		}
	}
}
