package experiment

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/dicebench/dicebench/internal/engine"
	"github.com/dicebench/dicebench/internal/run/runner"
)

// MaxSweep is the most values in a sweep, or cells in a grid.
const MaxSweep = 200

// Sweep returns the job of following a metric over the values of a parameter.
// It calls at once for each value's game, in order. If the metric is empty, it is
// the games' usual one, or the first seat's wins if their strategies are all the same.
func Sweep(parameter string, values []float64, by engine.Metric, at func(i int) (engine.Game, error)) (*Job, error) {
	return Grid(Axis{parameter, values}, Axis{}, by, at)
}

// Grid is Sweep over every pair of two parameters' values, of which the second
// changes faster. With the zero Axis for the second, it is Sweep.
func Grid(first, second Axis, by engine.Metric, at func(i int) (engine.Game, error)) (*Job, error) {
	names, err := pointNames(first, second)
	if err != nil {
		return nil, err
	}
	x, alike := sweep{names: names}, true
	for i := range names {
		g, err := at(i)
		if err == nil && i > 0 && !sameGame(g.Info(), x.games[0].Info()) {
			err = errors.New("it is another game, or has other figures, than at the first value: sweep one game")
		}
		if err != nil {
			return nil, fmt.Errorf("at %s: %w", x.names[i], err)
		}
		if g, ok := g.(engine.Switcher); ok {
			x.names[i] = nameSwitches(x.names[i], g)
		}
		x.games = append(x.games, g)
		alike = alike && g.Info().Alike()
	}
	// A lone seat has only some of the figures that several have.
	byMetrics := func(a, b engine.Game) int { return len(a.Info().Metrics) - len(b.Info().Metrics) }
	metrics := slices.MinFunc(x.games, byMetrics).Info().Metrics
	if by == "" && alike && metrics[0] == engine.FirstWins && slices.Contains(metrics, engine.FirstSeat) {
		by = engine.FirstSeat
	} else if mean := engine.MeanOf(string(by)); !slices.Contains(metrics, by) && slices.Contains(metrics, mean) {
		by = mean
	}
	d := define(KindSweep, cmp.Or(by, metrics[0]), x.games...)
	d.Parameter, d.Values = first.Name, first.Values
	d.Second = second
	return newJob(x, d, x.games), x.games.checkMetric(d.By, metrics)
}

// sameGame reports whether two games are of one kind, and have the same figures
// unless they differ in their number of seats.
func sameGame(a, b engine.Info) bool {
	return a.Type == b.Type && (slices.Equal(a.Metrics, b.Metrics) || len(a.Names) != len(b.Names))
}

type sweep struct {
	games series
	names []string // such as "bank = 10"
}

func (x sweep) newTally() engine.Tally {
	t := &seriesTally{parts: x.games.newTallies()}
	t.saveAsSweep(x.games[0].Info().Type)
	return t
}

func (x sweep) newWorker(halt *runner.Halt) runner.Play[engine.Shard] {
	w := x.games.newWorker(halt, "")
	return func(from, to int64) (engine.Shard, error) {
		parts, err := w.play(from, to)
		return engine.Shard{Tally: &seriesTally{parts: parts}, Emit: w.emit}, err
	}
}

func (x sweep) summarize(r *Result, t engine.Tally, how detail) {
	x.games.summarize(r, t, x.names, how)
	if r.Games > 0 {
		r.Verdict = x.verdict(r) + x.games.caveats()
		r.repeatWarnings()
	}
}
