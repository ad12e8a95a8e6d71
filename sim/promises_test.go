package sim_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/dicebench/dicebench/sim"
	"github.com/dicebench/dicebench/strategy"
	"github.com/dicebench/dicebench/twentysix"
)

// Promise 1: a result depends on its inputs alone.

func TestWorkersNeverChangeAResult(t *testing.T) {
	for _, engine := range engines {
		for _, x := range []sim.TwentySix{play("stop-at-double", 12), play("labouchere+stop-at-double", 100), {Strategy: whimsical{}}} {
			x.Engine = engine
			one := run(t, x, sim.Options{Games: 3000, Seed: 9, Workers: 1})
			many := run(t, x, sim.Options{Games: 3000, Seed: 9, Workers: 7})
			if asJSON(one) != asJSON(many) || asJSON(one.Trajectories()) != asJSON(many.Trajectories()) {
				t.Errorf("%s on %s differs between 1 and 7 workers", one.Strategy, engine)
			}
			if other := run(t, x, sim.Options{Games: 3000, Seed: 10}); other.Staked.Mean.Value == one.Staked.Mean.Value {
				t.Errorf("%s on %s ignores the seed", one.Strategy, engine)
			}
		}
	}
}

func TestTunedAndGeneralPathsPlayTheSameGames(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		scale := rapid.SampledFrom([]int64{1, 1, 1, 7, 1000, 1e6}).Draw(rt, "scale")
		amount := func(name string, most int64) int64 { return rapid.Int64Range(1, most*scale).Draw(rt, name) }
		x := sim.TwentySix{Setup: twentysix.Setup{Rules: drawRules(rt), Bank: amount("bank", 200), MaxRounds: rapid.Int64Range(1, 400).Draw(rt, "limit")}}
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
		o := sim.Options{Games: 1100, Seed: rapid.Uint64().Draw(rt, "seed"), Workers: 1} // past the games whose paths are kept
		tuned := run(t, x, o)
		x.Engine = sim.EngineStep
		if general := run(t, x, o); asJSON(tuned) != asJSON(general) {
			rt.Fatalf("tuned:   %s\ngeneral: %s", asJSON(tuned), asJSON(general))
		}
	})
}

func drawRules(t *rapid.T) twentysix.Rules {
	rules := rapid.SampledFrom(twentysix.Presets()).Draw(t, "preset")
	if rapid.Bool().Draw(t, "weighted") {
		rules = twentysix.Rules{}
		for range rapid.SampledFrom([]int{1, 2, 2, 3, 5, 300}).Draw(t, "outcomes") {
			pays := rapid.OneOf(rapid.Int64Range(0, 3), rapid.Int64Range(0, 3), rapid.Int64Range(0, 1e9))
			rules.Outcomes = append(rules.Outcomes, twentysix.Outcome{Weight: rapid.Int64Range(1, 1000).Draw(t, "weight"), Pays: pays.Draw(t, "pays")})
		}
	}
	rules.MinBank, rules.MaxBank = 1, 1e9
	return rules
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
		x, o := sim.TwentySix{Strategy: s, Setup: twentysix.Setup{Bank: 90}}, sim.Options{Games: 1500}
		tuned := run(t, x, o)
		if x.Engine = sim.EngineStep; asJSON(tuned) != asJSON(run(t, x, o)) {
			t.Errorf("%s differs between the tuned and the general path", tuned.Strategy)
		}
	}
}

func TestPartialResultIsTheFirstGames(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	x := play("stop-at-double", 30)
	o := sim.Options{Games: sim.MaxGames, Workers: 3, Progress: func(p sim.Progress) {
		if p.Done > 0 {
			cancel()
		}
	}}
	partial, err := x.Run(ctx, o)
	if !errors.Is(err, context.Canceled) || partial.Complete || !warned(partial.RunInfo, "partial") {
		t.Fatalf("got %+v, %v; want a result marked as partial", partial.RunInfo, err)
	}
	whole := run(t, x, sim.Options{Games: partial.Games})
	if partial.RunInfo = whole.RunInfo; asJSON(partial) != asJSON(whole) {
		t.Errorf("the partial result is not that of games 0 to %d", partial.Games-1)
	}
}

func TestCancellingStopsAGameInTheMiddle(t *testing.T) {
	for _, engine := range engines {
		x := playOn(twentysix.Rules{Outcomes: []twentysix.Outcome{{Weight: 1, Pays: 1}}, MinBank: 1, MaxBank: 10}, "never", 10)
		x.Engine, x.Setup.MaxRounds = engine, 1e12
		ctx, cancel := context.WithCancel(t.Context())
		r, err := x.Run(ctx, sim.Options{Progress: func(sim.Progress) { cancel() }})
		if cancel(); !errors.Is(err, context.Canceled) || r.Games != 0 || !strings.Contains(asJSON(r), `"complete":false`) {
			t.Errorf("%s: got %v after %d games", engine, err, r.Games)
		}
	}
}

// Promise 2: every game can be replayed.

func TestReplayIsTheGameThatWasRun(t *testing.T) {
	for _, engine := range engines {
		for _, libc := range []bool{false, true} {
			for _, x := range []sim.TwentySix{play("flat:3+stop-at-double", 40), play("fibonacci+stop-at-double", 40), {Strategy: whimsical{}}} {
				x.Engine = engine
				var games []sim.TwentySixGame
				x.EachGame = func(g sim.TwentySixGame) error { games = append(games, g); return nil }
				o := sim.Options{Games: 150, Seed: 4, Libc: libc}
				r := run(t, x, o)
				if games[r.BestGame].FinalBank != r.FinalBank.Max || games[r.WorstGame].FinalBank != r.FinalBank.Min || games[r.LongestGame].Rounds != r.Rounds.Max {
					t.Errorf("%s: games %d, %d and %d are not the best, worst and longest", r.Strategy, r.BestGame, r.WorstGame, r.LongestGame)
				}
				for _, i := range []int64{r.BestGame, r.WorstGame, r.LongestGame, 149} {
					summed := sim.TwentySixGame{Index: i, End: games[i].End, FinalBank: r.Setup.Bank, Peak: r.Setup.Bank}
					got := must(x.Replay(t.Context(), o, i, func(p twentysix.Play) error {
						addRound(&summed, p)
						return checkDice(p, r)
					}))
					if got != games[i] || summed != got {
						t.Errorf("%s on %s: ran %+v, replayed %+v, and its rounds add up to %+v", r.Strategy, engine, games[i], got, summed)
					}
				}
			}
		}
	}
}

func checkDice(p twentysix.Play, r *sim.TwentySixResult) error {
	if !r.RealDice {
		return nil
	}
	dice := slices.Concat(p.Dice...)
	others := slices.DeleteFunc(slices.Clone(dice), func(face int) bool { return face == p.Point })
	if len(dice) != 130 || p.Score != 130-len(others) || p.Payout != p.Stake*r.Setup.Rules.Payout(p.Score) {
		return fmt.Errorf("the dice do not bear out the round: %+v", p)
	}
	return nil
}

// Promise 3: strategies meet the same luck.

// whimsical throws dice of its own, and has a memory.
type whimsical struct {
	dice twentysix.Dice
	left *int
}

func (whimsical) NewGame(own twentysix.Dice) twentysix.Strategy { return whimsical{own, new(40)} }

func (w whimsical) Stake(*twentysix.State) int64 {
	if *w.left--; *w.left < 0 {
		return 0
	}
	return int64(1 + w.dice.IntN(2))
}

func TestStrategiesMeetTheSameLuck(t *testing.T) {
	for _, engine := range engines {
		luck := func(s twentysix.Strategy, game int64) (pays []int64) {
			x := sim.TwentySix{Strategy: s, Setup: twentysix.Setup{Bank: 200}, Engine: engine}
			must(x.Replay(t.Context(), sim.Options{Seed: 8}, game, func(p twentysix.Play) error {
				pays = append(pays, p.Payout/p.Stake)
				return nil
			}))
			return pays
		}
		for game := range int64(5) {
			want := luck(strategy.Rounds(199), game)
			for _, s := range []twentysix.Strategy{whimsical{}, parse("martingale+rounds:150"), parse("flat:4+trailing-stop:50+rounds:99")} {
				if got := luck(s, game); len(got) == 0 || !slices.Equal(got, want[:len(got)]) {
					t.Errorf("%s, game %d: %v was dealt %v, want the start of %v", engine, game, s, got, want)
				}
			}
		}
	}
}

// Promise 4 is in intervals_test.go.

// Promise 5: memory does not grow, money does not wrap, and every game ends.

func TestBuiltInsAllocateNothingPerGame(t *testing.T) {
	for _, engine := range engines {
		for _, text := range []string{"stop-at-double", "martingale+first-win", "fibonacci+rounds:9", "labouchere+rounds:9", "fraction:0.3+rounds:9"} {
			x := play(text, 10)
			x.Engine = engine
			allocs := func(games int64) float64 {
				return testing.AllocsPerRun(1, func() { run(t, x, sim.Options{Games: games, Workers: 1}) })
			}
			// Each shard has a tally, but shards are long.
			if more := allocs(31_000) - allocs(1000); more > 3000 {
				t.Errorf("%s on %s: %v more allocations for 30,000 more games", text, engine, more)
			}
		}
	}
}

func TestMemoryDoesNotGrowWithGames(t *testing.T) {
	held := func(games int64) int64 {
		var before, after runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&before)
		r := run(t, play("stop-at-double", 10), sim.Options{Games: games})
		runtime.GC()
		runtime.ReadMemStats(&after)
		runtime.KeepAlive(r)
		return int64(after.HeapAlloc) - int64(before.HeapAlloc)
	}
	if few, many := held(1e4), held(2e6); many-few > 256<<10 {
		t.Errorf("a result holds %d bytes for 1e4 games and %d for 2e6", few, many)
	}
}

func TestMoneyNeverWraps(t *testing.T) {
	x := playOn(preset("thirty-plus"), "fraction:0.04+rounds:20000", 100)
	r := run(t, x, sim.Options{Games: 200})
	if r.Unfinished.Value < 0.4 || r.FinalBank.Min < 0 || r.FinalBank.Max < 1e15 || r.FinalBank.Max > 2e15 || r.Staked.Min <= 0 {
		t.Errorf("unfinished %v, final bank %+v, staked %+v", r.Unfinished, r.FinalBank, r.Staked)
	}
	if !warned(r.RunInfo, "ceiling on money") || !warned(r.RunInfo, "favour the player") {
		t.Errorf("warnings = %q", r.Warnings)
	}

	// The largest payout on the largest stake, and the largest stakes for the longest time.
	jackpot := twentysix.Rules{Outcomes: []twentysix.Outcome{{Weight: 1, Pays: 1e9}}, MinBank: 1, MaxBank: 1e9}
	if r := run(t, playOn(jackpot, "all-in", 8), sim.Options{Games: 3}); r.FinalBank.Min != 8e18 || r.FinalBank.Quantiles.P50 != 8e18 {
		t.Errorf("final bank = %+v, want 8e18", r.FinalBank)
	}
	creep := twentysix.Rules{Outcomes: []twentysix.Outcome{{Weight: 99999, Pays: 1}, {Weight: 1, Pays: 2}}, MinBank: 1, MaxBank: 1e9}
	x = playOn(creep, "all-in", 1e9)
	x.Setup.MaxRounds = 1e12
	if r := run(t, x, sim.Options{Games: 2}); r.Staked.Min < 4e18 || r.Staked.Max > 4e18+1e15 {
		t.Errorf("staked = %+v, want just over 4e18", r.Staked)
	}
}

// Promise 6: a user's mistake is an error.

type nilRenewer struct{ twentysix.Strategy }

func (nilRenewer) NewGame(twentysix.Dice) twentysix.Strategy { return nil }

func TestAStrategysFaultNamesItAndTheGame(t *testing.T) {
	atSixty := func(then func() int64) twentysix.Strategy {
		return twentysix.StrategyFunc(func(s *twentysix.State) int64 {
			if s.Bank() >= 60 {
				return then()
			}
			return 1
		})
	}
	first := int64(math.MaxInt64)
	for g := range play("stop-at:60", 10).Games(t.Context(), sim.Options{Games: 100}) {
		if g.FinalBank > 0 {
			first = min(first, g.Index)
		}
	}
	for want, s := range map[string]twentysix.Strategy{
		fmt.Sprintf("strategy custom, game %d: it panicked", first):  atSixty(func() int64 { panic("oops") }),
		fmt.Sprintf("strategy custom, game %d: it staked -2", first): atSixty(func() int64 { return -2 }),
		"strategy nilRenewer, game 0: NewGame returned nil":          nilRenewer{},
		"strategy.Combine": twentysix.StrategyFunc(strategy.Fibonacci(1).Stake),
	} {
		r, err := sim.TwentySix{Strategy: s}.Run(t.Context(), sim.Options{Workers: 4})
		if r != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

type forgetful struct{ twentysix.Strategy }

func (f forgetful) NewGame() twentysix.Strategy { return f }

type byPointer struct{ twentysix.Strategy }

func (b *byPointer) NewGame(twentysix.Dice) twentysix.Strategy { return b }

func TestInvalidExperimentsAreRefused(t *testing.T) {
	good := play("never", 10)
	for want, c := range map[string]struct {
		x sim.TwentySix
		o sim.Options
	}{
		"twentysix.Renewer": {x: sim.TwentySix{Strategy: forgetful{}}},
		"pass a pointer":    {x: sim.TwentySix{Strategy: byPointer{}}},
		"no strategy":       {},
		"allow 10 to 200":   {x: play("never", 9)},
		"flat:0":            {x: sim.TwentySix{Strategy: strategy.Flat(0)}},
		"unknown engine":    {x: sim.TwentySix{Strategy: good.Strategy, Engine: "turbo"}},
		"number of games":   {good, sim.Options{Games: -1}},
		"number of workers": {good, sim.Options{Workers: -1}},
		"the C generator":   {good, sim.Options{Libc: true, Seed: 1 << 32}},
	} {
		if _, err := c.x.Run(t.Context(), c.o); !errors.Is(err, sim.ErrInvalid) || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want ErrInvalid with %q", err, want)
		}
	}
}
