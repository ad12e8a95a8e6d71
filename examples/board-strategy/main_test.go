package main

import (
	"testing"

	"github.com/dicebench/dicebench/board"
	"github.com/dicebench/dicebench/sim"
	"github.com/dicebench/dicebench/strategy/strategytest"
)

func TestSaver(t *testing.T) {
	if err := strategytest.Board(saver{}); err != nil {
		t.Error(err)
	}
}

// Run this with: go test -bench . -benchmem ./examples/board-strategy
func BenchmarkSaver(b *testing.B) {
	match := sim.Match{Strategies: []board.Strategy{saver{}, saver{}}}
	result, err := match.Run(b.Context(), sim.Options{Games: int64(b.N), Workers: 1})
	if err != nil {
		b.Fatal(err)
	}
	b.ReportMetric(float64(b.Elapsed())/(result.Turns.Mean.Value*float64(result.Games)), "ns/turn")
}

func Example() {
	main()
	// Output:
	// greedy beats saver, winning 67.8% of games to 32.2%. The first seat wins 56.1%, and is favoured.
}
