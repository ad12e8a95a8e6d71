package command

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"os"

	"github.com/dicebench/dicebench/internal/view"
)

// defineRules is the command that prints rules. Without -game, it tries the
// games in turn while the rules say that they are for another.
func defineRules(games ...game) definition {
	return func(flags *flag.FlagSet) action {
		s, named := new(spec), defineGame(flags, games)
		s.defineSet(flags, games[0])
		return func(ctx context.Context, e *env) (err error) {
			s.rules = e.operand
			// Only a regular file can be read again: a pipe would seem empty.
			if info, err := os.Stat(s.rules); e.given("game") != "" || err == nil && !info.Mode().IsRegular() {
				return cmp.Or(named(), games[0]).writeRules(ctx, e.stdout, *s)
			}
			for _, g := range games {
				var other interface{ OtherGame() }
				if err = g.writeRules(ctx, e.stdout, *s); !errors.As(err, &other) {
					break
				}
			}
			return err
		}
	}
}

// defineGame defines -game, if there are several. The function that it returns
// gives the game that was named, or nil for none or one of the other words.
func defineGame(flags *flag.FlagSet, games []game, words ...string) func() game {
	byName := map[string]game{}
	for _, g := range games {
		byName[g.info().name] = g
		words = append(words, g.info().name)
	}
	var name string
	if len(games) > 1 {
		choiceVar(flags, &name, "game", "the `GAME`", words...)
	}
	return func() game { return byName[name] }
}

// defineList is the command that explains the strategies and the presets.
func defineList[C interface{ Page() view.Page }](newCatalog func() C) definition {
	return func(flags *flag.FlagSet) action {
		f := defineFormat(flags)
		return func(_ context.Context, e *env) error {
			catalog := newCatalog()
			return f.write(e.stdout, catalog, catalog.Page(), e.program.wording())
		}
	}
}
