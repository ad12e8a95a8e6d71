// Package cli gives a game of your own a whole command line:
//
//	func main() { cli.Main(Pig{Goal: 100}) }
//
// The program simulates a match, and has the commands playtest, exact, solve, compare,
// tournament, sweep, play, serve, show, worker, list, rules and help. The exported fields
// of the rules are their keys, for -set, -over and -rules. Its strategies are
// those given here, each under its name, and random, optimal and learned.
package cli

import (
	"context"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/dicebench/dicebench/internal/command"
	"github.com/dicebench/dicebench/sim/game"
)

// Main runs the command that the process's arguments name, and exits.
// Ctrl-C stops a run, and prints what is finished.
func Main[S, M comparable](rules game.Rules[S, M], strategies ...game.Strategy[S, M]) {
	name, _ := split(os.Args)
	command.Own(name, rules, strategies).Main()
}

// Run is [Main] for a test, or a program that does more. Like [os.Args], args
// begin with the program's name. It returns the exit status: 0 for success, 1 for
// a failure, 2 for a mistake in what was asked, 130 if the context was cancelled, and
// 141 if an output's reader left. Only Main can end a wait that ignores the context,
// such as opening a named pipe.
//
// A cluster's notices come from other goroutines, so stderr must allow that, as a file does.
func Run[S, M comparable](
	ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer, rules game.Rules[S, M],
	strategies ...game.Strategy[S, M],
) int {
	name, args := split(args)
	return command.Own(name, rules, strategies).Run(ctx, args, stdin, stdout, stderr)
}

// split returns the program's name, without its folder, and the other arguments.
func split(args []string) (name string, rest []string) {
	if len(args) == 0 {
		return "game", nil
	}
	return strings.TrimSuffix(filepath.Base(args[0]), ".exe"), args[1:]
}
