// Package runner plays numbered games on several threads, and hands back their
// tallies in order. It knows no game.
//
// Games are played in shards of consecutive indexes. Shards are sized by the
// clock, which is harmless because tallies merge exactly: a result depends on
// which games were played, never on how they were split up.
package runner

import (
	"context"
	"errors"
	"runtime"
	"sync"
	"sync/atomic"
	"time"
)

// A Halt tells workers to give up, even in the middle of a game.
type Halt struct{ atomic.Bool }

// ErrHalted is what a Play returns when it has obeyed a Halt.
var ErrHalted = errors.New("the run was halted")

// A Play plays the games from one index up to another, and tallies them.
type Play[T any] func(from, to int64) (T, error)

// A Plan is the work of one call of Run.
type Plan[T any] struct {
	From, To int64
	Workers  int // at least one is used

	// MaxShard is the most games in a shard; 0 for the default.
	MaxShard int64

	// Large says that a tally takes much memory, so that fewer may wait to be merged.
	Large bool

	// Pause, if set, returns the first index after this one at which a shard
	// must end, for Merge to have a look.
	Pause func(after int64) int64

	// NewWorker returns a Play for the use of one goroutine.
	NewWorker func(*Halt) Play[T]

	// Merge is given each shard's tally and the index after its last game,
	// in order and on Run's goroutine. An error ends the run.
	Merge func(tally T, to int64) error

	// Tick, if set, is called on Run's goroutine ten times a second.
	// An error ends the run.
	Tick func() error
}

const (
	shardTime       = 20 * time.Millisecond // long enough that merging is cheap, and short enough that tallies are small
	defaultMaxShard = 1 << 22
	tickTime        = 100 * time.Millisecond
	haltTime        = 300 * time.Millisecond

	// Workers wait when this many shards each are ahead of the oldest one
	// still being played, which keeps memory bounded.
	shardsAhead      = 4
	largeShardsAhead = 2
)

type shard[T any] struct {
	from, to int64
	done     chan struct{}
	tally    T
	err      error
}

type run[T any] struct {
	Plan[T]
	halt  Halt
	quit  chan struct{}
	queue chan *shard[T] // shards in index order, played or not

	// next holds the first game not yet claimed. A worker keeps it while it
	// queues a shard, so that shards are queued in order.
	next chan int64
}

// Run plays the plan. It returns the context's error, Merge's or Tick's, or that
// of the earliest game that failed. Its workers have ended when it returns,
// but for any that a user's code still holds a moment after the context has ended.
func Run[T any](ctx context.Context, plan Plan[T]) error {
	if plan.MaxShard == 0 {
		plan.MaxShard = defaultMaxShard
	}
	plan.Workers = int(min(int64(max(plan.Workers, 1)), plan.To-plan.From))
	if plan.Workers <= 0 {
		return nil
	}
	ahead := shardsAhead
	if plan.Large {
		ahead = largeShardsAhead
	}
	r := &run[T]{
		Plan:  plan,
		next:  make(chan int64, 1),
		quit:  make(chan struct{}),
		queue: make(chan *shard[T], ahead*plan.Workers),
	}
	r.next <- plan.From
	var workers sync.WaitGroup
	defer wait(ctx, &workers)
	defer close(r.quit)
	defer r.halt.Store(true)
	for range plan.Workers {
		workers.Go(r.work)
	}
	return r.collect(ctx)
}

// wait gives up on workers that do not halt, so that what is finished can be saved.
func wait(ctx context.Context, workers *sync.WaitGroup) {
	done := make(chan struct{})
	go func() {
		workers.Wait()
		close(done)
	}()
	select {
	case <-done:
	case <-ctx.Done():
		select {
		case <-done:
		case <-time.After(haltTime):
		}
	}
}

func (r *run[T]) collect(ctx context.Context) error {
	ticker := time.NewTicker(tickTime)
	defer ticker.Stop()
	var (
		oldest *shard[T]
		queue  = r.queue
		done   chan struct{}
	)
	for ctx.Err() == nil {
		select {
		case oldest = <-queue:
			queue, done = nil, oldest.done
		case <-done:
			queue, done = r.queue, nil
			if oldest.err != nil {
				return oldest.err
			}
			if err := r.Merge(oldest.tally, oldest.to); err != nil || oldest.to == r.To {
				return err
			}
		case <-ticker.C:
			if r.Tick != nil {
				if err := r.Tick(); err != nil {
					return err
				}
			}
		case <-ctx.Done():
		}
	}
	return ctx.Err()
}

func (r *run[T]) work() {
	play := r.NewWorker(&r.halt)
	for size := int64(1); ; {
		s := r.claim(size)
		if s == nil {
			return
		}
		began := time.Now()
		s.play(play)
		if s.err != nil {
			return
		}
		size = nextSize(s.to-s.from, time.Since(began), shardTime)
		runtime.Gosched() // so that tallies are merged now, and do not pile up while every thread is playing
	}
}

func (s *shard[T]) play(play Play[T]) {
	defer close(s.done)
	s.err = errors.New("a strategy ended its goroutine, as t.Fatal does") // stands only if play never returns
	s.tally, s.err = play(s.from, s.to)
}

// claim returns the next shard, or nil if there is no more to do.
func (r *run[T]) claim(size int64) *shard[T] {
	next := <-r.next
	defer func() { r.next <- next }()
	left := r.To - next
	if left == 0 || r.halt.Load() {
		return nil
	}
	// Shards shrink near the end, so that the workers finish together, but not so far that merging takes over.
	size = min(size, r.MaxShard, max(left/int64(r.Workers)+1, size/32), left)
	if r.Pause != nil {
		size = min(size, r.Pause(next)-next)
	}
	s := &shard[T]{from: next, to: next + size, done: make(chan struct{})}
	select {
	case r.queue <- s:
		next = s.to
		return s
	case <-r.quit:
		return nil
	}
}

// nextSize returns how many games should take about the time wanted, given
// that so many took that long. It grows by steps, as games differ in length.
func nextSize(games int64, took, wanted time.Duration) int64 {
	return max(1, int64(float64(games)*min(8, float64(wanted)/float64(took+1))))
}
