package abreast

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/dicebench/dicebench/internal/dice/xoroshiro"
	"github.com/dicebench/dicebench/internal/engine/betting/phrase"
	"github.com/dicebench/dicebench/internal/rules/ledger"
	"github.com/dicebench/dicebench/internal/run/runner"
	"github.com/dicebench/dicebench/internal/strategy/program"
	"github.com/dicebench/dicebench/twentysix"
)

// anyValue returns arbitrary arithmetic on a game's state.
func anyValue(b *program.Builder, r *rand.Rand, depth int) program.Value {
	if depth == 0 && r.IntN(3) == 0 {
		return program.Constant(r.Int64N(20)-2, 1+r.Int64N(4))
	} else if depth == 0 {
		return b.State(program.Register(r.IntN(int(program.PlayedNet))))
	}
	next := func() program.Value { return anyValue(b, r, r.IntN(depth)) }
	switch r.IntN(5) {
	case 0:
		return b.BySign(next(), next(), next(), next())
	case 1:
		return b.Floor(b.Div(next(), program.Whole(7)))
	}
	return []func(x, y program.Value) program.Value{b.Add, b.Sub, b.Min, b.Max}[r.IntN(4)](next(), next())
}

// The engine's tests check this CPU's way of playing against the general path. This checks the portable way against it.
func TestVectorsChangeNoGame(t *testing.T) {
	if !Vectors {
		t.Skip("this CPU has only the portable way")
	}
	defer func() { Vectors = true }()
	odds := twentysix.Standard().Odds()
	table, nets := phrase.NewTable(odds, 1), []int32{-3, 0, 4, 9, 14, 30}[:len(odds)]
	r, rounds := rand.New(rand.NewPCG(1, 2)), int64(0)
	for i := range 120 {
		bounds := program.Bounds{Start: 200, Scale: 1, Bank: 3000, Stake: 3000, Net: 30, Rounds: 150}
		bounds.Single = i%2 == 0
		code := program.Build(bounds, func(b *program.Builder) program.Value {
			return b.Max(anyValue(b, r, 3), program.Whole(int64(i%3)))
		})
		if code == nil {
			continue
		}
		meanRounds := r.Int64N(200)
		limits := ledger.NewLimits(1+r.Int64N(3), 5+r.Int64N(50), 1+r.Int64N(3))
		var want []Game
		var wantCuts int64
		for _, Vectors = range []bool{false, true} {
			p, games := new(Player), make([]Game, 100)
			dealer := new(phrase.Dealer)
			dealer.Use(table)
			p.Dealer.Use(dealer, nets)
			p.Use(code, limits, bounds.Start, meanRounds)
			cuts := p.Play(games, xoroshiro.NewKey(1, xoroshiro.Table), 0, new(runner.Halt))
			if !Vectors {
				want, wantCuts = games, cuts
			} else if !slices.Equal(games, want) || cuts != wantCuts {
				t.Fatalf("the games differ for program %d, %+v", i, code)
			}
		}
		rounds += want[0].Rounds
	}
	if rounds < 2000 {
		t.Errorf("the first games had only %v rounds in all", rounds)
	}
}

// A share of the bank is rounded down by a multiplication, which has least room in float32s and at the largest banks.
func TestStakesAreExactUpToTheLargestBank(t *testing.T) {
	for _, single := range []bool{true, false} {
		for _, share := range [][2]int64{{1, 3}, {1, 100}, {1, 9973}, {7, 100}, {29, 400}} {
			bounds := program.Bounds{Scale: 1, Net: 1, Rounds: 1, Single: single}
			bounds.Bank = bounds.Largest() / share[0]
			code := program.Build(bounds, func(b *program.Builder) program.Value {
				return b.Floor(b.Mul(b.State(program.Bank), program.Constant(share[0], share[1])))
			})
			const cover = 7
			p := new(Player)
			p.Use(code, ledger.NewLimits(1, 0, cover), 0, 0)
			for top := bounds.Bank - 1; top > bounds.Bank-20_000; top -= Lanes {
				for lane := range Lanes {
					p.open(lane, top-int64(lane))
				}
				p.playBlock(&p.rows, 0)
				for lane := range Lanes {
					bank := top - int64(lane)
					if got, want := p.get(staked, lane), min(bank*share[0]/share[1], bank/cover); got != want {
						t.Fatalf("%d/%d of %d is staked as %d, want %d", share[0], share[1], bank, got, want)
					}
				}
			}
		}
	}
}

// BenchmarkBlock sets the loop in use beside its portable twin, for 1% of the bank.
func BenchmarkBlock(b *testing.B) {
	bounds := program.Bounds{Scale: 100, Bank: 1 << 40, Stake: 1 << 40, Rounds: 1 << 40}
	code := program.Build(bounds, func(b *program.Builder) program.Value {
		return b.Max(b.Floor(b.Div(b.State(program.Bank), program.Whole(10_000))), program.Whole(1))
	})
	p := new(Player)
	p.Use(code, ledger.NewLimits(1, 0, 100), 0, 0)
	p.setAll(program.Bank, 1e6)
	for name, play := range map[string]func(*[Lanes]phrase.Row, int){"native": p.playBlock, "portable": p.playBlockPortable} {
		b.Run("loop="+name, func(b *testing.B) {
			for b.Loop() {
				play(&p.rows, 0)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*block*Lanes), "ns/round")
		})
	}
}
