package cluster

import (
	"context"
	"maps"
	"sync"
	"time"

	"github.com/dicebench/dicebench/sim"
)

// An acceptFunc is sim.Repertoire.Accept.
type acceptFunc func(ctx context.Context, definition []byte) (sim.PlayFunc, error)

// A job is a worker's verdict on a run, which is reached once for all threads.
type job struct {
	decided chan struct{} // closed when one of the next three is set
	play    sim.PlayFunc
	refusal error
	err     error // of a verdict that could not be reached, and is not kept

	used time.Time // guarded by jobs.mu
}

// jobs are the runs that a worker has seen lately.
type jobs struct {
	mu    sync.Mutex
	byRun map[runID]*job
}

const jobMemory = 10 * time.Minute

// get returns the run's job, calling decide to fill it in if it is new.
func (js *jobs) get(ctx context.Context, run runID, decide func(*job)) (*job, error) {
	js.mu.Lock()
	j, known := js.byRun[run]
	if !known {
		maps.DeleteFunc(js.byRun, func(_ runID, j *job) bool { return time.Since(j.used) > jobMemory })
		j = &job{decided: make(chan struct{})}
		js.byRun[run] = j
	}
	j.used = time.Now()
	js.mu.Unlock()

	if !known {
		if decide(j); j.err != nil {
			js.mu.Lock()
			delete(js.byRun, run)
			js.mu.Unlock()
		}
		close(j.decided)
	}
	select {
	case <-j.decided:
		return j, j.err
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// refusal returns why the run was refused, or "" if it has not been.
func (js *jobs) refusal(run runID) string {
	js.mu.Lock()
	defer js.mu.Unlock()
	if j, ok := js.byRun[run]; ok {
		select {
		case <-j.decided:
			if j.refusal != nil {
				return j.refusal.Error()
			}
		default:
		}
	}
	return ""
}
