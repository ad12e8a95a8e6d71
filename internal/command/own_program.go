package command

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/dicebench/dicebench/internal/own"
	"github.com/dicebench/dicebench/internal/solve/graph"
	"github.com/dicebench/dicebench/internal/text/label"
	"github.com/dicebench/dicebench/internal/view"
	"github.com/dicebench/dicebench/internal/view/console"
	"github.com/dicebench/dicebench/sim"
	simgame "github.com/dicebench/dicebench/sim/game"
)

// Own returns the program of that name for a user's own game. If the rules or
// the strategies cannot make one, running it reports why.
func Own[S, M comparable](name string, rules simgame.Rules[S, M], strategies []simgame.Strategy[S, M]) *Program {
	optimal := graph.NewOptimal[S, M]()
	g := ownGame[S, M]{
		rules:      rules,
		registered: strategies,
		known:      append(slices.Clone(strategies), simgame.Random[S, M](), optimal),
		adviser:    &console.Adviser[S, M]{Optimal: optimal},
	}
	isLearned := func(s simgame.Strategy[S, M]) bool {
		name, _, _ := strings.Cut(label.Of(s), ":")
		return strings.EqualFold(name, "learned")
	}
	if !slices.Contains(strategies, nil) && !slices.ContainsFunc(strategies, isLearned) {
		g.known = append(g.known, sim.Learned[S, M](0))
	}
	if err := g.check(); err != nil {
		return &Program{name: name, broken: err}
	}
	p := &Program{name: name, game: g, commands: g.commands()}
	for i, c := range p.commands {
		p.commands[i].help = flagHelp{"rules": "read rule keys from the TOML `FILE`, such as {program} rules prints"}
		maps.Copy(p.commands[i].help, c.help)
		mayPlayOptimal := !slices.Contains([]string{"serve", "show", "list", "rules", "help"}, c.name)
		if mayPlayOptimal {
			p.commands[i].define = withSolver(c.define)
		}
	}
	return p
}

func (g ownGame[S, M]) check() error {
	if g.rules == nil {
		return errors.New("there are no rules: give a value that implements game.Rules")
	}
	if slices.Contains(g.registered, nil) {
		return errors.New("a strategy is nil: leave it out")
	}
	names := append(labels(g.known), console.Human)
	for i, name := range names {
		if slices.ContainsFunc(names[:i], func(other string) bool { return strings.EqualFold(name, other) }) {
			return fmt.Errorf("two strategies are called %s: "+
				"give each its own name, other than random, optimal and human, which every game has",
				name)
		}
	}
	return nil
}

func (g ownGame[S, M]) commands() []command {
	const figures = "wins, first-seat, score, turns (which counts moves), player-turns, a figure of Count, or a quantile of the score such as median or p5 (default: score with one seat, or else "
	first := g.info().candidates[0]
	second := g.info().candidates[1]
	one := "-strategy " + label.ShellWord(first)
	two := "-strategy " + label.ShellWord(first) + " -strategy " + label.ShellWord(second)
	seated, rival := two, "-strategy human "+one
	if seats, _ := own.Seats(g.rules); seats == 1 { // the command reports an error
		seated, rival = one, one
	}
	set := ""
	over := cmp.Or(g.exampleOver(), "max-turns=10..100:10")
	if setting := g.exampleSetting(); setting != "" {
		set = "-set " + label.ShellWord(setting)
	}
	sweeps := []string{"-over " + over + " -plot charts"}
	overNumber := "-strategy NAME:{N} -over N=1..10, for a strategy made by game.Numbered"
	if example := g.exampleOverNumber(); example != "" {
		sweeps, overNumber = append(sweeps, example), example
	}
	seats := flagHelp{
		"strategy": "the `STRATEGY` of the next seat, from {program} list; the last takes all that are left (default random)",
	}
	field := "a `STRATEGY` from {program} list, given 2 to 32 times (default " + label.List(g.info().candidates) + ")"

	return []command{
		{
			summary:  "simulate a match at " + g.info().name,
			define:   defineSimulate(g),
			examples: []string{seated + " -n 1e5", set + " -plot charts", one + " -replay 0"},
			help: flagHelp{
				"strategy": seats["strategy"],
				"n":        "play `N` games, rounded up to whole rotations (default 1e6)",
			},
		},
		{
			name:     "playtest",
			summary:  "have a strong player say if the game is fair, how long it is and how much is skill",
			define:   g.definePlaytest,
			examples: []string{"-plot charts", set + " -report playtest.html", "-strategy learned:20000"},
			help: flagHelp{
				"strategy": "the `STRATEGY` in every seat (default optimal if the game is quick to solve, or else learned)",
			},
		},
		{
			name:     "exact",
			summary:  "compute a match's figures exactly, with the seats as given",
			define:   defineOwnComputation(g, sim.OwnMatch[S, M].Exact),
			examples: []string{seated},
			help:     seats,
		},
		{
			name: "solve", summary: "find the best play, and what a strategy's mistakes cost", define: g.defineSolve,
			examples: []string{"-plot charts", one, "-format csv"},
			help: flagHelp{
				"strategy": "a `STRATEGY` to measure against the best; with three seats or more, given for each seat in turn (default none)",
				"format":   "write results as `FORMAT`: text (default), json, or csv for the best move in every state",
			},
		},
		{
			name:     "compare",
			summary:  "rank strategies on the same dice, against the same opponents",
			define:   defineCompare(g),
			examples: []string{"", two + " -until-clear"},
			help:     flagHelp{"strategy": field, "by": "the `FIGURE` to rank by: " + figures + "wins)"},
		},
		{
			name:     "tournament",
			summary:  "play a round robin for two seats, and rate the strategies",
			define:   defineTournament(g, g.tournament),
			examples: []string{"", two + " -plot charts"},
			help:     flagHelp{"strategy": field},
		},
		{
			name:     "sweep",
			summary:  "try a rule, or a strategy's number, at several values",
			define:   defineSweep(over, overNumber, g),
			examples: sweeps,
			help: flagHelp{
				"strategy": seats["strategy"],
				"over":     "the parameter, as `NAME=VALUES`: a key of -set, max-turns, or a {NAME} in -strategy; then 1,2,5 or false,true or FROM..TO[:STEP]; twice for a grid",
				"by":       "the `FIGURE` to follow: " + figures + "wins, or first-seat if the strategies are the same)",
			},
		},
		{
			name:     "play",
			summary:  "play at the console",
			define:   definePlay(g),
			examples: []string{"", rival},
			help: flagHelp{
				"strategy": "who takes the next seat: human, or a `STRATEGY` from {program} list; the last takes all that are left (default human, then " + first + ")",
			},
		},
		serveCommand(g.site),
		showCommand(sim.NewOwnMatch(g.rules, g.known...)),
		workerCommand(sim.Repertoire{Own: []sim.Playable{sim.NewOwnMatch(g.rules, g.known...)}}),
		{
			name: "list", summary: "list the strategies and the rule keys",
			define: defineList(func() view.OwnCatalog { return view.NewOwnCatalog(g.rules, g.known) }),
		},
		{
			name:     "rules",
			operand:  "[FILE]",
			summary:  "print the rules, or those of a file, as a complete rule file to edit",
			define:   defineRules(g),
			examples: []string{set, "mine.toml"},
		},
		helpCommand,
	}
}
