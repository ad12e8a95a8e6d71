package command

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"reflect"
	"slices"

	"github.com/dicebench/dicebench/internal/run/runfile"
	"github.com/dicebench/dicebench/sim"
)

// An experiment is the Run method of any experiment of package sim.
type experiment func(context.Context, sim.Options) (sim.Result, error)

// experimentOf returns run as an experiment, whose Result is nil if run's is.
func experimentOf[R sim.Result](run func(context.Context, sim.Options) (R, error)) experiment {
	return func(ctx context.Context, o sim.Options) (sim.Result, error) {
		result, err := run(ctx, o)
		if reflect.ValueOf(result).IsNil() {
			return nil, err
		}
		return result, err
	}
}

// runFlags are shared by every command that simulates.
type runFlags struct {
	seedFlags
	options sim.Options
	cluster *clusterFlags
	out     *outputFlags
}

func defineRun(flags *flag.FlagSet, games string) *runFlags {
	r := &runFlags{cluster: defineCluster(flags), out: defineOutput(flags)}
	r.seedFlags.define(flags, "1")
	wholeVar(flags, &r.options.Games, "n", 1, sim.MaxGames, "play `N` "+games)
	defineWorkers(flags, &r.options.Workers)
	outputVar(flags, &r.options.Save, "save",
		"keep the run in `FILE`: the same command resumes it, and a larger -n extends it")
	shareVar(flags, &r.options.Precision, "precision",
		"play until the interval is within ± `SHARE`, such as 0.1%, with -n as the ceiling (default 1e9)")
	return r
}

func defineWorkers(flags *flag.FlagSet, p *int) {
	wholeVar(flags, p, "workers", 1, sim.MaxWorkers,
		"use `N` threads, which never changes a result (default: every CPU)")
}

func (r *runFlags) defineUntilClear(flags *flag.FlagSet) {
	flags.BoolVar(&r.options.UntilClear, "until-clear", false, "play until the winner is clear, with -n as the ceiling")
}

// resolve returns the options that the flags stand for.
func (r *runFlags) resolve(e *env) sim.Options {
	o := r.options
	o.Seed, o.Libc = r.seed, r.rng == "libc"
	if r.random {
		if saved, err := sim.Load(o.Save); err == nil { // the run reports a bad file
			o.Seed = saved.Info().Seed
		}
		fmt.Fprintf(e.stderr, "Seed %d: repeat this run with -seed %[1]d.\n", o.Seed)
	}
	return o
}

// action returns the action that builds an experiment from s, and runs it.
func (r *runFlags) action(s *spec, build func(context.Context, spec) (experiment, error)) action {
	return func(ctx context.Context, e *env) error {
		x, err := build(ctx, *s)
		if err != nil {
			return err
		}
		return r.do(ctx, e, x, nil)
	}
}

// do checks the outputs, runs x with a progress meter, and shows the result,
// whole or partial. games may be nil.
func (r *runFlags) do(ctx context.Context, e *env, x experiment, games *gamesFile) error {
	defer games.discard()
	if err := r.out.check(); err != nil {
		return err
	}
	r.out.toStderr = games.onStdout()
	games.begin(ctx, e.given("plot", "report", "save") != "")
	if r.cluster.url != "" {
		conn, err := r.cluster.connect(ctx, log.New(e.stderr, "", 0))
		if err != nil {
			return err
		}
		defer conn.Close()
		r.options.Cluster = conn
	} else if e.given(clusterLoginFlags...) != "" {
		return usagef("-creds and the -tls flags are for a cluster: add -cluster URL, or leave them out")
	}
	options, meter := r.resolve(e), newMeter(e)
	options.Progress, meter.mayStop = meter.update, options.Precision > 0 || options.UntilClear
	if r.random {
		r.out.randomSeed = fmt.Sprint(options.Seed)
	}

	result, runErr := x(ctx, options)
	took := meter.stop()
	if result == nil {
		return runErr
	}
	// Whatever goes wrong with one output, the others are still written.
	gamesErr := games.commit()
	showErr := r.out.show(ctx, e, result)
	fmt.Fprintf(e.stderr, "Took %s.\n", duration(took.Seconds()))
	if errors.Is(runErr, context.Canceled) && runfile.IsRun(options.Save) {
		fmt.Fprintf(e.stderr, "Saved to %s: the same command resumes it.\n", options.Save)
	}
	return failuresFirst(runErr, gamesErr, showErr)
}

// failuresFirst returns the failures among errs, or else any interruption or closed pipe.
func failuresFirst(errs ...error) error {
	failures := slices.DeleteFunc(slices.Clone(errs), func(err error) bool {
		return errors.Is(err, context.Canceled) || isClosedPipe(err)
	})
	return cmp.Or(errors.Join(failures...), errors.Join(errs...))
}
