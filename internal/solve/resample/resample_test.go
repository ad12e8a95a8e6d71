package resample

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/dicebench/dicebench/internal/strategy/traits"
	"github.com/dicebench/dicebench/twentysix"
)

// session stakes 1 for so many rounds.
type session int64

func (n session) Stake(s *twentysix.State) int64 { return min(int64(n)-s.Round(), 1) }

// trades are a trader's true results, in stakes: mostly small losses, and a few large wins.
var trades = []twentysix.Outcome{
	{Pays: -1, Weight: 5}, {Pays: 0, Weight: 48}, {Pays: 1, Weight: 7}, {Pays: 2, Weight: 18},
	{Pays: 3, Weight: 14}, {Pays: 4, Weight: 5}, {Pays: 7, Weight: 3},
}

const bank, rounds = 8, 50

// truth returns the chances of ruin and of profit in a session, by following every bank.
func truth() (ruined, ahead float64) {
	banks := map[int64]float64{bank: 1}
	for range rounds {
		next := map[int64]float64{}
		for b, chance := range banks {
			for _, o := range trades {
				if after := b + o.Pays - 1; after < 1 {
					ruined += chance * float64(o.Weight) / 100
				} else {
					next[after] += chance * float64(o.Weight) / 100
				}
			}
		}
		banks = next
	}
	for b, chance := range banks {
		if b > bank {
			ahead += chance
		}
	}
	return ruined, ahead
}

// rangesOf returns the ranges of a session on a record with these outcomes.
func rangesOf(tb testing.TB, outcomes []twentysix.Outcome, results int64, rounds session) Result {
	rules := twentysix.Rules{Outcomes: outcomes, MinBank: 1, MaxBank: 1000, Record: &twentysix.Record{Results: results}}
	setup, t, err := traits.Resolve(context.Background(), rounds, twentysix.Setup{Rules: rules, Bank: bank})
	if err != nil {
		tb.Fatal(err)
	}
	r, err := Ranges(context.Background(), setup, t, nil)
	if err != nil {
		tb.Fatal(err)
	}
	return r
}

// sample returns the ranges from a random record of so many trades.
func sample(tb testing.TB, dice *rand.Rand, results int64) Result {
	counts := make([]int64, len(trades))
	for range results {
		i := 0
		for draw := dice.Int64N(100); draw >= trades[i].Weight; i++ {
			draw -= trades[i].Weight
		}
		counts[i]++
	}
	record := slices.Clone(trades)
	for i := range record {
		record[i].Weight = counts[i]
	}
	return rangesOf(
		tb, slices.DeleteFunc(record, func(o twentysix.Outcome) bool { return o.Weight == 0 }), results, rounds)
}

func covers(r *Range, x float64) float64 {
	if r.Low <= x && x <= r.High {
		return 1
	}
	return 0
}

// The chance of profit in one round is the win rate, whose interval is known.
func TestOneRoundHasTheIntervalOfAWinRate(t *testing.T) {
	for _, n := range []int64{150, 1000} {
		got := rangesOf(t, []twentysix.Outcome{{Pays: 0, Weight: 3}, {Pays: 3, Weight: 2}}, n, 1).Profit
		half := 1.96 * math.Sqrt(0.4*0.6/float64(n))
		if math.Abs(got.Low-(0.4-half)) > half/4 || math.Abs(got.High-(0.4+half)) > half/4 {
			t.Errorf("of %d results: got %v, want 0.4 ± %.4f to within a quarter of that", n, got, half)
		}
	}
}

// At 95%, fewer than 25 of 30 are covered once in 300 runs. BenchmarkCoverage measures it closely.
func TestARangeMostlyCoversTheTruth(t *testing.T) {
	ruined, ahead := truth()
	dice := rand.New(rand.NewPCG(1, 2))
	var ruinCovered, profitCovered, width float64
	for i := range 30 {
		r := sample(t, dice, []int64{30, 150, 1000}[i%3])
		ruinCovered += covers(r.Ruin, ruined)
		profitCovered += covers(r.Profit, ahead)
		if i%3 == 2 {
			width = max(width, r.Profit.High-r.Profit.Low)
		}
	}
	if min(ruinCovered, profitCovered) < 25 || width > 0.35 {
		t.Errorf("of 30 ranges, %v cover ruin and %v profit, and one of 1,000 results is %v wide",
			ruinCovered, profitCovered, width)
	}
}

// BenchmarkCoverage reports how often the ranges hold the truth. Run it with -benchtime 400x.
func BenchmarkCoverage(b *testing.B) {
	ruined, ahead := truth()
	for _, results := range []int64{30, 150, 1000} {
		b.Run(fmt.Sprint("results=", results), func(b *testing.B) {
			dice := rand.New(rand.NewPCG(3, uint64(results)))
			var ruinCovered, profitCovered float64
			for b.Loop() {
				r := sample(b, dice, results)
				ruinCovered += covers(r.Ruin, ruined)
				profitCovered += covers(r.Profit, ahead)
			}
			b.ReportMetric(100*ruinCovered/float64(b.N), "%ruin")
			b.ReportMetric(100*profitCovered/float64(b.N), "%profit")
		})
	}
}
