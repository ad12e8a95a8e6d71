package command

import (
	"context"
	"flag"
)

// A computation is the work of a command that simulates nothing.
type computation[R any] func(context.Context, *env) (R, error)

// compute defines the output flags, and returns the action that builds a
// computation from the other flags, does it, and shows the result.
func compute[R any](flags *flag.FlagSet, build func(context.Context) (computation[R], error)) action {
	out := defineOutput(flags)
	return func(ctx context.Context, e *env) error {
		work, err := build(ctx)
		if err == nil {
			err = out.check()
		}
		if err != nil {
			return err
		}
		result, err := work(ctx, e)
		if err != nil {
			return err
		}
		return out.show(ctx, e, result)
	}
}
