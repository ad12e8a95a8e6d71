package command

import (
	"bytes"
	"cmp"
	"context"
	"flag"
	"fmt"
	"io"
	"slices"

	"github.com/dicebench/dicebench/internal/own"
	"github.com/dicebench/dicebench/internal/text/fault"
	"github.com/dicebench/dicebench/internal/text/label"
	"github.com/dicebench/dicebench/internal/text/number"
	"github.com/dicebench/dicebench/internal/view"
	"github.com/dicebench/dicebench/internal/view/console"
	"github.com/dicebench/dicebench/sim"
	simgame "github.com/dicebench/dicebench/sim/game"
	"github.com/dicebench/dicebench/sim/rulefile"
)

// ownGame is a user's own game, for the commands.
type ownGame[S, M comparable] struct {
	rules      simgame.Rules[S, M]
	registered []simgame.Strategy[S, M]
	known      []simgame.Strategy[S, M] // those, and then random, optimal and learned
	adviser    *console.Adviser[S, M]
}

var maxMoves = limit{"max-turns", 1e9, "cut a game off as unfinished after `N` moves in all (default: as games need)"}

func (g ownGame[S, M]) info() gameInfo {
	return gameInfo{
		name:           own.Name(g.rules),
		seats:          simgame.MaxSeats,
		limits:         []limit{maxMoves},
		exampleSetting: cmp.Or(g.exampleSetting(), "KEY=1"),
		players:        []string{"random"},
		candidates:     labels(g.known)[:max(2, len(g.registered)+1)],
	}
}

func labels[S any](strategies []S) (names []string) {
	for _, s := range strategies {
		names = append(names, label.Of(s))
	}
	return names
}

func (ownGame[S, M]) defineOptions(flags *flag.FlagSet, s *spec) { s.defineFixedSeats(flags) }

func (g ownGame[S, M]) parse(text string) (simgame.Strategy[S, M], error) {
	return own.Parse(text, g.known)
}

func (g ownGame[S, M]) checkStrategy(text string) error {
	_, err := parseAll(spec{}, g.parse, text)
	return err
}

// setup returns the match that s describes, with no strategies, and its number of seats.
func (g ownGame[S, M]) setup(ctx context.Context, s spec) (x sim.OwnMatch[S, M], seats int, err error) {
	x = sim.OwnMatch[S, M]{Rules: g.rules, MaxTurns: int(s.limits[maxMoves.name]), FixedSeats: s.fixedSeats}
	if s.content != nil {
		x.Rules, err = rulefile.ReadOwn(x.Rules, bytes.NewReader(s.content), s.rules)
	} else if s.rules != "" {
		x.Rules, err = rulefile.LoadOwn(x.Rules, s.rules)
	}
	if err != nil {
		return x, 0, inFlag("rules", err)
	}
	x.Rules, err = rulefile.SetOwn(x.Rules, s.settings...)
	if err == nil {
		seats, err = own.Seats(x.Rules)
	}
	return x, seats, fault.Invalid(err)
}

// lineup is setup, with the strategies of -strategy or else the defaults.
func (g ownGame[S, M]) lineup(ctx context.Context, s spec, defaults ...string) (sim.OwnMatch[S, M], int, error) {
	strategies, strategyErr := parseAll(s, g.parse, defaults...)
	x, seats, err := g.setup(ctx, s)
	x.Strategies = strategies
	return x, seats, cmp.Or(strategyErr, err)
}

func (g ownGame[S, M]) writeRules(ctx context.Context, w io.Writer, s spec) error {
	x, _, err := g.setup(ctx, s)
	if err != nil {
		return err
	}
	return rulefile.WriteOwn(w, x.Rules)
}

func (g ownGame[S, M]) playable(ctx context.Context, s spec) (playable, error) {
	x, seats, err := g.lineup(ctx, s, g.info().players...)
	if err != nil {
		return nil, err
	}
	return ownPlayable[S, M]{x, labels(fillSeats(x.Strategies, seats))}, nil
}

// fillSeats returns the players, with the last in every seat that is left.
func fillSeats[P any](players []P, seats int) []P {
	return slices.Concat(players, slices.Repeat(players[len(players)-1:], max(0, seats-len(players))))
}

func (g ownGame[S, M]) comparison(ctx context.Context, s spec) (c comparison, _ error) {
	x, seats, err := g.lineup(ctx, s, g.info().candidates...)
	if err != nil {
		return c, err
	}
	opponents, err := opponentsOf(s, x.Strategies, g.parse, g.info().name, seats)
	for _, candidate := range x.Strategies {
		m := x
		m.Strategies = append([]simgame.Strategy[S, M]{candidate}, opponents...)
		c.add(label.Of(candidate), ownPlayable[S, M]{m, labels(fillSeats(m.Strategies, seats))})
	}
	return c, err
}

func (g ownGame[S, M]) definePlaytest(flags *flag.FlagSet) action {
	s := defineFullSpec(flags, g)
	return defineRun(flags, "games (default 100,000)").action(s, func(ctx context.Context, s spec) (experiment, error) {
		x, _, err := g.lineup(ctx, s)
		return experimentOf(x.Playtest), err
	})
}

func (g ownGame[S, M]) tournament(ctx context.Context, s spec) (experiment, error) {
	x, _, err := g.lineup(ctx, s, g.info().candidates...)
	return experimentOf(sim.Tournament{Match: x, Field: s.field}.Run), err
}

func (g ownGame[S, M]) play(ctx context.Context, e *env, s spec, dice *playDice) error {
	x, seats, err := g.setup(ctx, s)
	if err != nil {
		return err
	}
	players, err := parseAll(s, orHuman(g.parse), []string{console.Human, label.Of(g.known[0])}[:min(seats, 2)]...)
	if err != nil {
		return err
	}
	if len(players) > seats {
		return usagef("-strategy is given %d times, and %s has %s: give it once for each player",
			len(players), g.info().name, number.Count(int64(seats), "seat"))
	}
	x.Strategies = fillSeats(players, seats)
	if _, err := dice.resolve(e); err != nil {
		return err
	}
	options := sim.Options{Seed: dice.seed, Libc: dice.rng == "libc"}
	return console.PlayOwn(ctx, newConsole(e), x, options, g.adviser)
}

type ownPlayable[S, M comparable] struct {
	sim.OwnMatch[S, M]
	names []string // of the strategies, with one for each seat
}

func (m ownPlayable[S, M]) game() sim.Playable { return m.OwnMatch }

func (m ownPlayable[S, M]) columns() []string {
	columns := []string{"game", "turns", "finished", "winner", "winner_strategy"}
	for seat := range m.names {
		columns = append(columns, fmt.Sprintf("seat%d_strategy", seat+1), fmt.Sprintf("seat%d_score", seat+1))
	}
	return columns
}

func (m ownPlayable[S, M]) experiment(games *gamesFile) experiment {
	if games != nil {
		m.EachGame = func(g sim.OwnGame) error { return games.Write(m.row(sim.PartGame{Own: &g})) }
	}
	return experimentOf(m.Run)
}

func (m ownPlayable[S, M]) row(game sim.PartGame) []string {
	g := game.Own
	row := []string{view.IntCell(g.Index), view.IntCell(g.Turns), fmt.Sprint(g.Finished), "", ""}
	for seat, place := range g.Seating {
		name := view.TextCell(m.names[place])
		row = append(row, name, view.IntCell(g.Scores[seat]))
		if seat == g.Winner {
			row[3], row[4] = fmt.Sprintf("seat%d", seat+1), name
		}
	}
	return row
}
