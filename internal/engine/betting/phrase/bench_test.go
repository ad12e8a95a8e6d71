package phrase

import (
	"fmt"
	"testing"

	"github.com/dicebench/dicebench/internal/dice/xoroshiro"
	"github.com/dicebench/dicebench/twentysix"
)

// BenchmarkSkip sets the loop in use beside its portable twin, in batches of
// games that stop at double their bank.
func BenchmarkSkip(b *testing.B) {
	d, key := newDealer(NewTable(twentysix.Standard().Odds(), 1)), xoroshiro.NewKey(1, xoroshiro.Table)
	leaps := make([]Leap, 128)
	run := func(name string, bank int16, skip func(*Reach, []Leap)) {
		b.Run(fmt.Sprintf("bank=%d/loop=%s", bank, name), func(b *testing.B) {
			var games int64
			for b.Loop() {
				StartAll(leaps, key, games)
				games += int64(len(leaps))
				skip(&Reach{bank - 1, bank - 1, MaxReach, MaxReach}, leaps)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(games), "ns/game")
		})
	}
	for _, bank := range []int16{10, 100} {
		run("native", bank, d.Skip)
		run("portable", bank, d.skipPortable)
	}
}

func BenchmarkNewTable(b *testing.B) {
	for b.Loop() {
		NewTable(twentysix.Standard().Odds(), 1)
	}
}

// BenchmarkFill sets the loop in use beside its portable twin, for a record of 100 results.
func BenchmarkFill(b *testing.B) {
	rules := twentysix.Rules{Name: "record", MinBank: 1, MaxBank: 1}
	for i := range int64(100) {
		rules.Outcomes = append(rules.Outcomes, twentysix.Outcome{Weight: 1 + i%3*(i%2), Pays: i})
	}
	var r RowDealer
	r.Use(newDealer(NewTable(rules.Odds(), 1)), make([]int32, len(rules.Outcomes)))
	rows := make([]Row, 32)
	for i := range rows {
		rows[i].Start(stream(int64(i)))
	}
	for name, fill := range map[string]func([]Row, int){"native": r.Fill, "portable": r.fillPortable} {
		b.Run("loop="+name, func(b *testing.B) {
			for b.Loop() {
				fill(rows, MaxAhead)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*len(rows)*MaxAhead), "ns/round")
		})
	}
}
