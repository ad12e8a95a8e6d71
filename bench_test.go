// The benchmark harness. Run it with
//
//	go test -bench . -benchmem
//
// One op is one game, or one round for the baselines. Names are key=value, so
// that benchstat can pivot on them: benchstat -col /engine out.txt. To measure
// a strategy of your own, add a line to BenchmarkStrategy.
package dicebench_test

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"testing"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/dicebench/dicebench/board"
	"github.com/dicebench/dicebench/sim"
	"github.com/dicebench/dicebench/sim/exact"
	"github.com/dicebench/dicebench/sim/rng"
	"github.com/dicebench/dicebench/strategy"
	"github.com/dicebench/dicebench/twentysix"
)

// benchTwentySix plays b.N games, through the same call that a user makes.
func benchTwentySix(b *testing.B, x sim.TwentySix, workers int) {
	result, err := x.Run(b.Context(), sim.Options{Games: int64(b.N), Seed: 1, Workers: workers})
	if err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(float64(b.Elapsed())/(result.Rounds.Mean.Value*float64(b.N)), "ns/round")
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
}

func parse(b *testing.B, text string) twentysix.Strategy {
	s, err := strategy.ParseTwentySix(text)
	if err != nil {
		b.Fatal(err)
	}
	return s
}

// Short games, from 10, last 22 rounds on average. Long ones, from 100, last 1,878.
func BenchmarkEngine(b *testing.B) {
	for _, engine := range []sim.Engine{sim.EngineAuto, sim.EngineStep, sim.EngineDice} {
		for _, games := range []struct {
			name string
			bank int64
		}{{"short", 10}, {"long", 100}} {
			b.Run(fmt.Sprintf("engine=%s/games=%s", engine, games.name), func(b *testing.B) {
				setup := twentysix.Setup{Bank: games.bank}
				benchTwentySix(b, sim.TwentySix{Strategy: strategy.StopAtDouble(), Setup: setup, Engine: engine}, 1)
			})
		}
	}
}

// untilDouble is stop-at-double as a user would write it.
type untilDouble struct{}

func (untilDouble) Stake(s *twentysix.State) int64 {
	if s.Bank() >= 2*s.Start() {
		return 0
	}
	return 1
}

// declaredUntilDouble adds the method that has it played by a table of states.
type declaredUntilDouble struct{ untilDouble }

func (declaredUntilDouble) Reads() twentysix.Fields { return 0 }

// heldUntilDouble adds the one that puts it on the tuned path.
type heldUntilDouble struct{ declaredUntilDouble }

func (heldUntilDouble) Hold(s *twentysix.State) twentysix.Hold {
	return twentysix.Hold{High: 2 * s.Start()}
}

func BenchmarkStrategy(b *testing.B) {
	for _, c := range []struct {
		family   string
		strategy twentysix.Strategy
	}{
		{"flat", parse(b, "stop-at-double")},
		{"flat-many-stops", parse(b, "flat:2+stop-at:400+stop-loss:150+trailing-stop:160+rounds:5000")},
		{"streak", parse(b, "losing-streak:30")},
		{"progression", parse(b, "paroli+stop-at-double")},
		{"martingale", parse(b, "martingale+stop-at-double")},
		{"memory", parse(b, "labouchere+stop-at-double")},
		{"fraction", parse(b, "fraction:0.02+stop-at-double")},
		{"expression", parse(b, "stake(max(1, bank/50))+stop-when(bank/start >= 2)")},
		{"user", untilDouble{}},
		{"user-declared", declaredUntilDouble{}},
		{"user-holder", heldUntilDouble{}},
	} {
		b.Run("family="+c.family, func(b *testing.B) {
			benchTwentySix(b, sim.TwentySix{Strategy: c.strategy, Setup: twentysix.Setup{Bank: 200}}, 1)
		})
	}
}

// Baccarat pays in twentieths, and craps in whole money.
func BenchmarkBet(b *testing.B) {
	for _, name := range []string{"baccarat", "craps"} {
		rules, err := twentysix.Preset(name)
		if err != nil {
			b.Fatal(err)
		}
		for _, staking := range []string{"flat:1", "martingale"} {
			b.Run(fmt.Sprintf("rules=%s/staking=%s", name, staking), func(b *testing.B) {
				setup := twentysix.Setup{Rules: rules, Bank: 100}
				benchTwentySix(b, sim.TwentySix{Strategy: parse(b, staking+"+stop-at-double"), Setup: setup}, 1)
			})
		}
	}
}

func BenchmarkWorkers(b *testing.B) {
	for workers := 1; workers <= runtime.GOMAXPROCS(0); workers++ {
		b.Run(fmt.Sprintf("workers=%d", workers), func(b *testing.B) {
			benchTwentySix(
				b, sim.TwentySix{Strategy: strategy.StopAtDouble(), Setup: twentysix.Setup{Bank: 100}}, workers)
		})
	}
}

// Each strategy plays itself, so that ns/turn is its own cost.
func BenchmarkBoard(b *testing.B) {
	for _, s := range []board.Strategy{
		strategy.Greedy(), strategy.Spender(), strategy.Random(), strategy.Expert(), strategy.Search(100),
	} {
		b.Run(fmt.Sprintf("strategy=%v", s), func(b *testing.B) {
			result, err := sim.Match{
				Strategies: []board.Strategy{s, s},
			}.Run(b.Context(), sim.Options{Games: int64(b.N), Seed: 1, Workers: 1})
			if err != nil {
				b.Fatal(err)
			}
			b.ReportMetric(float64(b.Elapsed())/(result.Turns.Mean.Value*float64(b.N)), "ns/turn")
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "games/s")
		})
	}
}

// One op is one whole calculation.
func BenchmarkExact(b *testing.B) {
	wide := twentysix.Standard()
	wide.MaxBank = 1e6
	for _, c := range []struct {
		name, strategy string
		setup          twentysix.Setup
	}{
		{"double-from-200", "stop-at-double", twentysix.Setup{Bank: 200}},
		{"martingale-from-200", "martingale+stop-at-double", twentysix.Setup{Bank: 200}},
		{"100000-states", "stop-at:100001", twentysix.Setup{Rules: wide, Bank: 50_000, MaxRounds: 1e12}},
	} {
		b.Run("problem="+c.name, func(b *testing.B) {
			for b.Loop() {
				result, err := exact.Evaluate(b.Context(), parse(b, c.strategy), c.setup, exact.Options{})
				if err != nil {
					b.Fatal(err)
				}
				b.ReportMetric(float64(result.States), "states")
			}
		})
	}
	b.Run("problem=solve-200-to-400", func(b *testing.B) {
		for b.Loop() {
			if _, err := exact.Solve(b.Context(), twentysix.Setup{Bank: 200}, 400, nil); err != nil {
				b.Fatal(err)
			}
		}
	})
}

// sink keeps the compiler from dropping a baseline's work.
var sink uint64

// The baselines are other ways to get one round's score, with no game around them.
func BenchmarkBaseline(b *testing.B) {
	perRound := func(name string, rounds func(n int) uint64) {
		b.Run("method="+name, func(b *testing.B) {
			sink = rounds(b.N)
			b.ReportMetric(float64(b.Elapsed())/float64(b.N), "ns/round")
		})
	}
	perRound("131-IntN", func(n int) (hits uint64) {
		dice := rand.New(rand.NewPCG(1, 2))
		for range n {
			point := dice.IntN(6)
			for range 130 {
				hit := uint64(0)
				if dice.IntN(6) == point {
					hit = 1
				}
				hits += hit
			}
		}
		return hits
	})
	perRound("gonum-Binomial", func(n int) (hits uint64) {
		score := distuv.Binomial{N: 130, P: 1.0 / 6, Src: rand.NewPCG(1, 2)}
		for range n {
			hits += uint64(score.Rand())
		}
		return hits
	})
	perRound("bare-draw", func(n int) (sum uint64) {
		stream := rng.New(1, 0)
		for range n {
			sum += stream.Uint64()
		}
		return sum
	})
}
