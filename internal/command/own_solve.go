package command

import (
	"context"
	"flag"
	"fmt"
	"io"
	"strconv"
	"sync"
	"time"

	"github.com/dicebench/dicebench/internal/text/number"
	"github.com/dicebench/dicebench/internal/view/web"
	"github.com/dicebench/dicebench/sim"
	simgame "github.com/dicebench/dicebench/sim/game"
)

// defineOwnComputation is the command that calls OwnMatch.Exact or OwnMatch.Solve.
func defineOwnComputation[S, M comparable, R any](
	g ownGame[S, M], work func(sim.OwnMatch[S, M], context.Context, sim.SolveOptions) (R, error),
) definition {
	return func(flags *flag.FlagSet) action {
		s := defineSpec(flags, g)
		defineWorkers(flags, new(int)) // withSolver reads it
		return compute(flags, func(ctx context.Context) (computation[R], error) {
			x, _, err := g.lineup(ctx, *s)
			return func(ctx context.Context, e *env) (R, error) { return work(x, ctx, e.solving) }, err
		})
	}
}

// defineSolve adds -seat to the computation that solves.
func (g ownGame[S, M]) defineSolve(flags *flag.FlagSet) action {
	seat := 1
	wholeVar(flags, &seat, "seat", 1, simgame.MaxSeats, "give the values and the mistakes of seat `N` (default 1)")
	solve := func(x sim.OwnMatch[S, M], ctx context.Context, o sim.SolveOptions) (*sim.OwnSolution, error) {
		o.Seat = seat - 1
		return x.Solve(ctx, o)
	}
	return defineOwnComputation(g, solve)(flags)
}

// withSolver adds -max-states and a display of progress to a command that may
// solve a user's game. The solver has as many threads as the command's -workers.
func withSolver(define definition) definition {
	return func(flags *flag.FlagSet) action {
		var o sim.SolveOptions
		wholeVar(flags, &o.MaxStates, "max-states", 1, 2e9,
			"refuse a solve that would keep more than `N` states (default 1e7)")
		act := define(flags)
		return func(ctx context.Context, e *env) error {
			if workers := flags.Lookup("workers"); workers != nil {
				o.Workers, _ = strconv.Atoi(workers.Value.String()) // it has been parsed
			}
			m := &solveMeter{meter: newMeter(e), stdout: e.stdout, nextLine: 2 * lineAfter}
			defer m.close()
			o.Progress, e.stdout = m.update, m
			e.solving = o
			return act(sim.WithSolveOptions(ctx, o), e)
		}
	}
}

// A solveMeter shows the progress of a solve or of training: in place on a terminal, and elsewhere
// as a line each time that the wait has doubled, or half a minute has passed. It stands in for standard
// output, so as to clear the terminal's line before anything is written there.
type solveMeter struct {
	stdout io.Writer

	mu       sync.Mutex // an interrupted solve may report after its command has gone on
	meter    *meter
	nextLine time.Duration
	closed   bool
	warned   bool // that a field multiplies the states

	// The stage at hand: when it began, and its share done then and now.
	began             time.Duration
	firstShare, share float64
}

func (m *solveMeter) update(p sim.SolveProgress) {
	m.mu.Lock()
	defer m.mu.Unlock()
	elapsed := m.meter.elapsed()
	line := m.describe(p, elapsed)
	if p.Growing != "" && elapsed >= lineAfter && !m.warned && !m.closed {
		m.clear()
		fmt.Fprintf(m.meter.w, "Warning: %s multiplies the states, and seems to change nothing but perhaps the score. "+
			"If the solve is slow, press Ctrl-C, and leave it out of the state.\n", p.Growing)
		m.warned = true
	}
	switch {
	case m.closed:
	case m.meter.page != nil:
		m.meter.page(web.Progress{Text: line, Share: m.share})
	case m.meter.terminal && elapsed >= barAfter:
		m.meter.draw(line)
	case !m.meter.terminal && elapsed >= m.nextLine:
		fmt.Fprintln(m.meter.w, line+".")
		m.nextLine = elapsed + min(elapsed, 30*time.Second)
	}
}

// describe words the progress. The time left goes by the pace since the share done last fell.
func (m *solveMeter) describe(p sim.SolveProgress, elapsed time.Duration) string {
	share := p.Trained
	if p.Solved > 0 {
		share = float64(p.Solved) / float64(p.States)
	}
	if share < m.share/2 || m.share == 0 {
		m.began, m.firstShare = elapsed, share
	}
	m.share = share
	left := ""
	if taken := elapsed - m.began; taken >= time.Second && share > m.firstShare {
		left = duration(taken.Seconds() * (1 - share) / (share - m.firstShare))
	}
	states := number.Count(int64(p.States), "state")
	switch {
	case p.Games > 0 && left != "":
		return fmt.Sprintf("Learning: %s, at most about %s left", number.Count(p.Games, "game"), left)
	case p.Games > 0:
		return "Learning: " + number.Count(p.Games, "game")
	case p.Gap > 0:
		return fmt.Sprintf("Solving: the bounds are %.1g apart, and the aim is 0.0001", p.Gap)
	case p.States <= 1: // one command may begin several solves
		return "Solving: finding the states"
	case p.Solved == 0:
		return "Solving: " + states + " so far"
	case left != "":
		return fmt.Sprintf("Solving: %d%% of %s, about %s left", int(100*share), states, left)
	}
	return fmt.Sprintf("Solving: %d%% of %s", int(100*share), states)
}

func (m *solveMeter) Write(p []byte) (int, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.clear()
	return m.stdout.Write(p)
}

func (m *solveMeter) clear() {
	m.meter.stop()
	m.meter.shown = 0
}

func (m *solveMeter) close() {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.meter.stop()
	m.closed = true
}
