package main

import (
	"context"
	"errors"

	"github.com/dicebench/dicebench/sim"
)

// An experiment is the life of every command that simulates: check the
// outputs, run with a progress meter, and show the result, whole or partial.
type experiment[R any] struct {
	presentation[*R]
	run   func(context.Context, sim.Options) (*R, error)
	flags *runFlags
	out   *outputFlags
	games *gamesFile // nil if there is none
}

func (x experiment[R]) do(ctx context.Context, e *env) error {
	defer x.games.discard()
	if err := x.out.check(); err != nil {
		return err
	}
	x.out.aside = x.games.onStdout()
	options, meter := x.flags.resolve(e), newMeter(e.stderr)
	options.Progress = meter.update

	result, runErr := x.run(ctx, options)
	took := meter.stop()
	if result == nil {
		return runErr
	}
	// Whatever goes wrong with one output, the others are still written.
	gamesErr := x.games.commit()
	showErr := x.show(ctx, e, x.out, result)
	meter.sayTook(took)
	if err := errors.Join(gamesErr, showErr); err != nil {
		return err
	}
	return runErr
}
