package command

import (
	"context"
	"flag"
	"slices"

	"github.com/dicebench/dicebench/internal/text/label"
	"github.com/dicebench/dicebench/internal/text/number"
	"github.com/dicebench/dicebench/internal/view"
	"github.com/dicebench/dicebench/sim"
)

// defineSimulate is the command that simulates one playable, or replays a game of it.
func defineSimulate(g game) definition {
	return func(flags *flag.FlagSet) action {
		s := defineFullSpec(flags, g)
		run := defineRun(flags, "games (default 1e6)")
		g.defineOptions(flags, s)
		if g.info().seats == 1 {
			defineBy(flags, &s.by)
		} else {
			run.defineUntilClear(flags)
		}
		gamesPath := defineGames(flags)
		var index int64
		wholeVar(flags, &index, "replay", 0, 1e15-1, "show the game of that `INDEX`, from 0, step by step")

		return func(ctx context.Context, e *env) error {
			m, err := g.playable(ctx, *s)
			if err != nil {
				return err
			}
			if e.given("replay") != "" {
				if other := e.given("games", "plot", "report", "save", "cluster", "worth"); other != "" {
					return usagef("-replay shows one game, and -%s is for a whole run: leave one out", other)
				}
				return m.replay(ctx, e, *run.out.format, run.resolve(e), index)
			}
			games, err := createGamesFile(*gamesPath, e.stdout, m.columns())
			if err != nil {
				return err
			}
			return run.do(ctx, e, m.experiment(games), games)
		}
	}
}

// defineCompare is the command that ranks strategies, each playing alone or against the same opponents.
func defineCompare(games ...game) definition {
	return func(flags *flag.FlagSet) action {
		choice := defineGameChoice(flags, games)
		s := choice.spec
		run := defineRun(flags, "games with each strategy (default 100,000)")
		listVar(flags, &s.against, "against",
			"the `STRATEGY` in the other seats, or one for each of them (default: the first -strategy)")
		defineBy(flags, &s.by)
		run.defineUntilClear(flags)
		gamesPath := defineGames(flags)
		return func(ctx context.Context, e *env) error {
			all := *s
			all.strategies = slices.Concat(s.strategies, s.against)
			g, err := choice.choose(ctx, e, all)
			if err != nil {
				return err
			}
			x, err := g.comparison(ctx, *s)
			if err != nil {
				return err
			}
			games, err := createGamesFile(*gamesPath, e.stdout, nil)
			if err != nil {
				return err
			}
			x.By = s.by
			var parts []part
			for i, name := range label.Distinct(x.names) {
				parts = append(parts, part{x.playables[i], []string{view.TextCell(name)}})
			}
			x.EachGame = games.eachPartGame(&parts, "strategy")
			return run.do(ctx, e, experimentOf(x.Run), games)
		}
	}
}

// A comparison is a sim.Comparison, and the name and the playable of each of its strategies.
type comparison struct {
	sim.Comparison
	names     []string
	playables []playable
}

func (c *comparison) add(name string, m playable) {
	c.names = append(c.names, name)
	c.playables = append(c.playables, m)
	c.Matches = append(c.Matches, m.game())
}

// opponentsOf returns the strategies of -against, or else the first of the candidates if a game has other seats.
func opponentsOf[S any](s spec, candidates []S, parse func(string) (S, error), game string, seats int) ([]S, error) {
	opponents, err := parseAll(spec{strategies: s.against}, parse)
	switch {
	case err != nil:
		return nil, inFlag("against", err)
	case len(opponents) >= seats:
		return nil, usagef("%s has %s, which leaves %d for -against: give it less often, or leave it out",
			game, number.Count(int64(seats), "seat"), seats-1)
	case opponents == nil && seats > 1:
		return candidates[:1], nil
	}
	return opponents, nil
}

// defineTournament is the command that rates strategies, playing in pairs.
func defineTournament(g game, build func(context.Context, spec) (experiment, error)) definition {
	return func(flags *flag.FlagSet) action {
		run := defineRun(flags, "games for each pair (default 10,000)")
		s := defineFullSpec(flags, g)
		var field []string
		listVar(flags, &field, "against",
			"a `STRATEGY` of the field, given once for each: every -strategy then plays these, and no other pairs meet")
		return run.action(s, func(ctx context.Context, s spec) (experiment, error) {
			if len(field) > 0 && len(s.strategies) == 0 {
				return nil, usagef("-against gives the field: add -strategy for the one to measure against it")
			}
			s.strategies = slices.Concat(s.strategies, field)
			s.field = len(field)
			return build(ctx, s)
		})
	}
}
