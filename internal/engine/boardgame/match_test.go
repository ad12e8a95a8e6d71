package boardgame_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/dicebench/dicebench/board"
	"github.com/dicebench/dicebench/internal/engine"
	"github.com/dicebench/dicebench/internal/engine/boardgame"
	"github.com/dicebench/dicebench/internal/run/generator"
	"github.com/dicebench/dicebench/internal/run/runner"
	"github.com/dicebench/dicebench/strategy"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func newTable(seed uint64, names ...string) *boardgame.Table {
	t := &boardgame.Table{Setup: must(board.Setup{}.Resolve()), Generator: generator.Config{Seed: seed}, Details: true}
	alike := func(a, b int) bool { return names[a] == names[b] }
	t.Lineup = must(engine.NewLineup(names, board.MaxPlayers, engine.Rotated, alike))
	for _, name := range names {
		t.Strategies = append(t.Strategies, must(strategy.ParseBoard(name)))
	}
	return t
}

func play(t *boardgame.Table, from, to int64) engine.Tally {
	return must(t.NewWorker(new(runner.Halt), engine.Watch{})(from, to)).Tally
}

func TestSeatsRotateOnTheSameDice(t *testing.T) {
	table := newTable(0, "passive", "random", "greedy")
	rolls := func(game int64) (all []string) {
		must(table.Replay(new(runner.Halt), game, func(p *board.Position, _ board.Move) error {
			all = append(all, fmt.Sprint(p.Roll().Row, p.Roll().Column, p.Market(4)))
			return nil
		}))
		return all[:10]
	}
	for game, same := range map[int64]bool{2: false, 4: true, 5: true, 6: false} {
		if slices.Equal(rolls(game), rolls(3)) != same {
			t.Errorf("game %d has the dice %v, and game 3 %v", game, rolls(game), rolls(3))
		}
	}
}

func TestFiguresAndWatchesAreOfTheGamesThatReplay(t *testing.T) {
	const deals, games = 40, 120
	table, want := newTable(2, "greedy", "random", "spender"), map[engine.Metric]int64{}
	for index := range int64(games) {
		g := must(table.Replay(new(runner.Halt), index, func(*board.Position, board.Move) error { return nil }))
		want[engine.Turns] += int64(g.Turns)
		if g.Winner == 0 {
			want[engine.FirstSeat]++
		}
		if g.Winner != board.Nobody && (int64(g.Winner)+index)%3 == 0 {
			want[engine.FirstWins]++
		}
	}
	for _, by := range table.Info().Metrics {
		var sum int64
		watch := engine.Watch{By: by, Value: func(v int64) { sum += v }}
		shard := must(table.NewWorker(new(runner.Halt), watch)(0, deals))
		if figure := table.Summarize(shard.Tally, false).Common().Figures[by]; sum != want[by] ||
			math.Abs(figure.Value*games-float64(sum)) > 1e-9 {
			t.Errorf("%s: watched %d and tallied %v, want %d", by, sum, figure.Value*games, want[by])
		}
	}
}

func TestShardsMergeExactly(t *testing.T) {
	table := newTable(1, "random", "spender")
	total := table.NewTally()
	total.Merge(play(table, 0, 7))
	total.Merge(play(table, 7, 60))
	if got, want := must(json.Marshal(total)), must(json.Marshal(play(table, 0, 60))); !bytes.Equal(got, want) {
		t.Errorf("merged %s\nwhole %s", got, want)
	}
}

func TestIntervalsAllowForPairing(t *testing.T) {
	// Over many seeds, the estimates must scatter as much as their intervals say.
	values, errors := map[engine.Metric][]float64{}, map[engine.Metric][]float64{}
	for seed := range uint64(300) {
		table := newTable(seed, "greedy", "spender")
		for by, figure := range table.Summarize(play(table, 0, 150), false).Common().Figures {
			values[by], errors[by] = append(values[by], figure.Value), append(errors[by], figure.Margin()/1.96)
		}
	}
	for _, by := range []engine.Metric{engine.FirstWins, engine.FirstSeat, engine.Turns} {
		ratio := stat.Mean(errors[by], nil) / stat.StdDev(values[by], nil)
		if !(math.Abs(ratio-1) <= 0.13) { // 3 standard errors of an SD of 300
			t.Errorf("the interval for %s is %.2f times as wide as it should be", by, ratio)
		}
	}
}

func TestAGameAllocatesNothing(t *testing.T) {
	const games = 20_000
	table := newTable(0, "greedy", "random")
	if allocs := testing.AllocsPerRun(1, func() { play(table, 0, games/2) }); allocs > games/20 {
		t.Errorf("%v allocations in %d games", allocs, games)
	}
}
