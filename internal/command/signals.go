package command

import (
	"context"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"github.com/dicebench/dicebench/internal/run/atomicfile"
	"github.com/dicebench/dicebench/internal/run/runfile"
)

// stopTime is how long a command has, after a signal, to save and show what it can.
const stopTime = 850 * time.Millisecond

// Main runs the program on the arguments of the process, and exits.
func (p *Program) Main() {
	signals := []os.Signal{os.Interrupt, syscall.SIGTERM}
	if !signal.Ignored(syscall.SIGHUP) { // as it is under nohup
		signals = append(signals, syscall.SIGHUP)
	}
	ctx, stop := signal.NotifyContext(context.Background(), signals...)
	// A closed pipe is then an error of one write, and the files can still be written.
	signal.Notify(make(chan os.Signal, 1), syscall.SIGPIPE)

	// Some waits cannot be cancelled: opening a named pipe, or a user's method that never returns.
	context.AfterFunc(ctx, func() {
		time.Sleep(stopTime)
		stop() // not sooner, as one hangup or timeout often sends its signal twice
		go fmt.Fprintln(os.Stderr, "Interrupted in a step that would not stop.")
		runfile.Abandon()
		atomicfile.Abandon()
		time.Sleep(10 * time.Millisecond) // for the message, unless standard error is blocked too
		os.Exit(exitInterrupted)
	})
	// The collector is the whole process's, and so only Main may change it.
	if c, _, _ := p.findCommand(os.Args[1:]); c.holdsTallies && os.Getenv("GOGC") == "" {
		collectOften()
	}
	os.Exit(p.Run(ctx, os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}
