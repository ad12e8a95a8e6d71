package sim

import (
	"context"
	"errors"
	"fmt"
	"iter"

	"github.com/dicebench/dicebench/internal/fault"
	"github.com/dicebench/dicebench/internal/number"
	"github.com/dicebench/dicebench/internal/runner"
)

// format is the version of the results' JSON.
const format = 1

// RunInfo is what every result says of the run behind it.
type RunInfo struct {
	Format int    `json:"format"` // the version of this JSON
	Games  int64  `json:"games"`  // the result is of games 0 to Games−1
	Seed   uint64 `json:"seed"`
	RNG    string `json:"rng"` // "default", "libc" or "custom"

	// Complete is false if the run was interrupted.
	Complete bool `json:"complete"`

	// Warnings each say what may mislead, and what to do about it.
	Warnings []string `json:"warnings"`
}

func (r *RunInfo) warn(format string, a ...any) {
	r.Warnings = append(r.Warnings, fmt.Sprintf(format, a...))
}

// A mergeable is the tally of a range of games.
type mergeable[T any] interface {
	Games() int64
	Merge(next T)
}

// A job is an experiment as the runner sees it.
type job[T mergeable[T]] struct {
	total T // empty at first

	// The runner counts in deals of perDeal games, which stand or fall together.
	perDeal   int64
	newWorker func(*runner.Halt) runner.Play[T]

	// emit, if set, is given each shard's tally in order, to hand out its games.
	emit func(T) error
}

// A shard is a tally, with its games if they are wanted one by one.
type shard[T mergeable[T], G any] struct {
	Tally T `json:"tally"`
	games []G
}

func (s shard[T, G]) Games() int64           { return s.Tally.Games() }
func (s shard[T, G]) Merge(next shard[T, G]) { s.Tally.Merge(next.Tally) }

// A player tallies a range of deals, and calls keep, unless it is nil, with each game.
type player[T, G any] func(from, to int64, keep func(G)) (T, error)

// newJob returns the job of an experiment that hands its games to each,
// unless that is nil.
func newJob[T mergeable[T], G any](empty T, perDeal int, newPlayer func(*runner.Halt) player[T, G], each func(G) error) *job[shard[T, G]] {
	j := &job[shard[T, G]]{total: shard[T, G]{Tally: empty}, perDeal: int64(perDeal)}
	j.newWorker = func(halt *runner.Halt) runner.Play[shard[T, G]] {
		play := newPlayer(halt)
		return func(from, to int64) (s shard[T, G], err error) {
			var keep func(G)
			if each != nil {
				s.games = make([]G, 0, (to-from)*j.perDeal)
				keep = func(g G) { s.games = append(s.games, g) }
			}
			s.Tally, err = play(from, to, keep)
			return s, err
		}
	}
	if each != nil {
		j.emit = func(s shard[T, G]) error {
			for _, g := range s.games {
				if err := each(g); err != nil {
					return err
				}
			}
			return nil
		}
	}
	return j
}

// maxEmitted is the most games in a shard that keeps each game's result.
const maxEmitted = 4096

// run plays the job into j.total. The RunInfo is nil unless there is a result
// to report, whole or partial.
func (j *job[T]) run(ctx context.Context, o Options) (*RunInfo, error) {
	deals := (o.Games + j.perDeal - 1) / j.perDeal
	o.Games = deals * j.perDeal
	plan := runner.Plan[T]{To: deals, Workers: o.Workers, NewWorker: j.newWorker}
	plan.Merge = func(next T, _ int64) error {
		if j.emit != nil {
			if err := j.emit(next); err != nil {
				return err
			}
		}
		j.total.Merge(next)
		return nil
	}
	if j.emit != nil {
		plan.MaxShard = maxEmitted
	}
	if o.Progress != nil {
		plan.Tick = func() error {
			o.Progress(j.total.Games(), o.Games)
			return nil
		}
	}

	err := runner.Run(ctx, plan)
	if err != nil && err != ctx.Err() {
		return nil, err
	}
	info := &RunInfo{Format: format, Games: j.total.Games(), Seed: o.Seed, RNG: o.rngName(), Complete: err == nil, Warnings: []string{}}
	if !info.Complete {
		info.warn("This result is partial: the run was interrupted after %s of %s. Run it again to the end for the rest.",
			number.Commas(info.Games), number.Count(o.Games, "game"))
	}
	return info, err
}

// stream makes an iterator of a run that hands out its games one by one.
func stream[G any](run func(each func(G) error) error) iter.Seq2[G, error] {
	return func(yield func(G, error) bool) {
		enough := errors.New("the loop has ended")
		err := run(func(g G) error {
			if !yield(g, nil) {
				return enough
			}
			return nil
		})
		if err != nil && err != enough {
			var none G
			yield(none, err)
		}
	}
}

// replay runs one game, halting it when the context ends.
func replay[G any](ctx context.Context, index int64, play func(*runner.Halt) (G, error)) (game G, err error) {
	if err := number.InRange("the game's index", index, 0, MaxGames-1); err != nil {
		return game, fault.Invalid(err)
	}
	if err := ctx.Err(); err != nil {
		return game, err
	}
	var halt runner.Halt
	defer context.AfterFunc(ctx, func() { halt.Store(true) })()
	if game, err = play(&halt); err == runner.ErrHalted {
		err = ctx.Err()
	}
	return game, err
}
