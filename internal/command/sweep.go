package command

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dicebench/dicebench/internal/text/number"
	"github.com/dicebench/dicebench/internal/text/suggest"
	"github.com/dicebench/dicebench/sim"
)

// defineSweep is the command that tries a parameter or two of one of the games at several
// values. Its errors quote the two examples: a value for -over, and the flags
// that vary a strategy's number.
func defineSweep(overExample, strategyExample string, games ...game) definition {
	return func(flags *flag.FlagSet) action {
		x := &sweep{
			gameChoice:      defineGameChoice(flags, games),
			strategyExample: strategyExample,
			fractions:       map[float64]string{},
		}
		flags.Func("over", "the parameter, as `NAME=VALUES`", x.setOver)
		defineBy(flags, &x.By)
		gamesPath := defineGames(flags)
		run := defineRun(flags, "games at each value (default 100,000)")

		return func(ctx context.Context, e *env) error {
			if x.Parameter == "" {
				return usagef("say what to vary with -over, as in -over %s", overExample)
			}
			firstValues := slices.Concat(x.Values[:1], x.Values2[:min(len(x.Values2), 1)])
			first, _ := x.specAt(firstValues) // the run reports a bad value
			g, err := x.choose(ctx, e, first, x.parameters()...)
			if err != nil {
				return err
			}
			if err := x.checkOverrides(); err != nil {
				return err
			}
			if g.info().seatKeys &&
				(strings.HasPrefix(x.Parameter, "seat") || strings.HasPrefix(x.Parameter2, "seat")) {
				x.By = cmp.Or(x.By, sim.ByFirstSeat)
			}
			if x.Parameter2 == "" {
				x.At = func(value float64) (sim.Playable, error) { return x.gameAt(ctx, g, value) }
			} else {
				x.AtCell = func(value, value2 float64) (sim.Playable, error) { return x.gameAt(ctx, g, value, value2) }
			}
			file, err := createGamesFile(*gamesPath, e.stdout, nil)
			if err != nil {
				return err
			}
			x.EachGame = file.eachPartGame(&x.points, x.parameters()...)
			return run.do(ctx, e, experimentOf(x.Run), file)
		}
	}
}

// A sweep is a sim.Sweep, and the flags that its points are built from.
type sweep struct {
	sim.Sweep
	*gameChoice
	strategyExample string
	points          []part             // that have been built
	isSwitch        [2]bool            // a parameter's values were given as false and true, and are kept as 0 and 1
	fractions       map[float64]string // the values that have no decimal, such as 13/6
}

func (x *sweep) setOver(text string) error {
	name, list, _ := strings.Cut(text, "=")
	items := strings.Split(strings.ToLower(strings.ReplaceAll(list, " ", "")), ",")
	isSwitch := !slices.ContainsFunc(items, func(item string) bool { return item != "false" && item != "true" })
	if isSwitch {
		list = strings.NewReplacer("false", "0", "true", "1").Replace(strings.Join(items, ","))
	}
	values, err := number.Distinct(list, sim.MaxSweep)
	exact, _ := number.ExactSeries(list, sim.MaxSweep)
	for i, value := range values {
		if _, isDecimal := exact[i].FloatPrec(); !isDecimal {
			x.fractions[value] = exact[i].RatString()
		}
	}
	switch name = strings.Trim(name, " {}"); {
	case name == "":
		return errors.New("name the parameter before its values, as NAME=VALUES")
	case x.Parameter == "":
		x.Parameter, x.Values, x.isSwitch[0] = name, values, isSwitch
	case x.Parameter2 == "":
		x.Parameter2, x.Values2, x.isSwitch[1] = name, values, isSwitch
	default:
		return fmt.Errorf("a sweep has at most two parameters, and they are %s and %s already",
			x.Parameter, x.Parameter2)
	}
	return err
}

func (x *sweep) parameters() []string {
	if x.Parameter2 == "" {
		return []string{x.Parameter}
	}
	return []string{x.Parameter, x.Parameter2}
}

// checkOverrides refuses a flag or a setting whose place a swept value would take.
func (x *sweep) checkOverrides() error {
	plain := strings.NewReplacer(`"`, "", "'", "", " ", "")
	for _, name := range x.parameters() {
		if _, given := x.spec.limits[name]; given {
			return usagef("-%s and -over %[1]s both set it: leave one out", name)
		}
		s, _ := x.spec.with(name, "1", x.limits)
		for _, setting := range x.spec.settings {
			if key, _, _ := strings.Cut(setting, "="); s.swept > 0 &&
				strings.EqualFold(plain.Replace(key), plain.Replace(name)) {
				return usagef("-set %s and -over %s both set it: leave one out", setting, name)
			}
		}
	}
	return nil
}

func (x *sweep) texts(values []float64) (texts []string) {
	for i, value := range values {
		texts = append(texts, strconv.FormatFloat(value, 'f', -1, 64))
		if x.isSwitch[i] {
			texts[i] = strconv.FormatBool(value != 0)
		}
	}
	return texts
}

// specAt returns the spec with a value for each parameter.
func (x *sweep) specAt(values []float64) (s spec, err error) {
	s = *x.spec
	for i, text := range x.texts(values) {
		var invalid error
		s, invalid = s.with(x.parameters()[i], cmp.Or(x.fractions[values[i]], text), x.limits)
		err = cmp.Or(err, invalid)
	}
	return s, err
}

func (x *sweep) gameAt(ctx context.Context, g game, values ...float64) (sim.Playable, error) {
	s, err := x.specAt(values)
	if err == nil && len(s.strategies) > 0 {
		// A misspelt strategy may be why g was inferred, so that is reported first.
		err = g.checkStrategy(s.strategies[0])
	}
	if err != nil {
		return nil, err
	}
	m, err := g.playable(ctx, s)
	if unknown, ok := errors.AsType[*suggest.UnknownKey](err); ok && slices.Contains(x.parameters(), unknown.Key) {
		err = fmt.Errorf("%w\nTo vary a strategy's number, write %s", err, x.strategyExample)
	}
	if err != nil {
		return nil, err
	}
	x.points = append(x.points, part{m, x.texts(values)})
	return m.game(), nil
}
