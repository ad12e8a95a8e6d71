package command

import (
	"context"
	"errors"
	"flag"
	"io"
	"slices"

	"github.com/dicebench/dicebench/internal/text/fault"
)

// A gameChoice is the flags of a command that takes any of several games.
type gameChoice struct {
	games  []game
	limits []limit // of all the games
	spec   *spec
	named  func() game
}

func defineGameChoice(flags *flag.FlagSet, games []game) *gameChoice {
	x := &gameChoice{games: games, named: defineGame(flags, games, "auto")}
	for _, g := range games {
		x.limits = append(x.limits, g.info().limits...)
	}
	x.spec = defineSpec(flags, games[0], x.limits...)
	for _, g := range games {
		g.defineOptions(flags, x.spec)
	}
	return x
}

// choose returns the game that was named, or else the one that a spec and the
// swept parameters are for. It refuses the flags of any other.
func (x *gameChoice) choose(ctx context.Context, e *env, s spec, swept ...string) (game, error) {
	g := x.named()
	if g == nil {
		g = x.infer(ctx, e, s, swept)
	}
	for _, other := range x.games {
		names := flagNames(other)
		for _, name := range append([]string{e.given(names...)}, swept...) {
			if other.info().name != g.info().name && slices.Contains(names, name) {
				return nil, usagef("-%s is for the other game: leave it out, or say which game with -game", name)
			}
		}
	}
	return g, nil
}

// infer returns the game of the first strategy that is valid. Failing that,
// it returns the first game, unless a strategy, a flag or the rules are for another alone.
func (x *gameChoice) infer(ctx context.Context, e *env, s spec, swept []string) game {
	for _, text := range s.strategies {
		for _, g := range x.games {
			if g.checkStrategy(text) == nil {
				return g
			}
		}
	}
	// A parser's error is a Message only if the strategy is the other game's. Its own game's parser will say
	// what is wrong with that.
	disowns := func(g game, text string) bool {
		_, ok := errors.AsType[*fault.Message](g.checkStrategy(text))
		return ok
	}
	if len(s.strategies) > 0 && len(x.games) == 2 && disowns(x.games[0], s.strategies[0]) {
		return x.games[1]
	}
	takesRules := func(g game) bool { return g.writeRules(ctx, io.Discard, s) == nil }
	for _, g := range x.games[1:] {
		sweepsLimit := slices.ContainsFunc(g.info().limits, func(l limit) bool {
			return slices.Contains(swept, l.name)
		})
		if e.given(flagNames(g)...) != "" || sweepsLimit || !takesRules(x.games[0]) && takesRules(g) {
			return g
		}
	}
	return x.games[0]
}

// flagNames returns the names of the flags that are a game's own.
func flagNames(g game) (names []string) {
	var options flag.FlagSet
	g.defineOptions(&options, new(spec))
	options.VisitAll(func(f *flag.Flag) { names = append(names, f.Name) })
	for _, l := range g.info().limits {
		names = append(names, l.name)
	}
	return names
}
