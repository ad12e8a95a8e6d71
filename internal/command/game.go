package command

import (
	"bytes"
	"cmp"
	"context"
	"flag"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/dicebench/dicebench/internal/input/rulekey"
	"github.com/dicebench/dicebench/internal/text/fault"
	"github.com/dicebench/dicebench/internal/text/number"
	"github.com/dicebench/dicebench/sim"
	"github.com/dicebench/dicebench/twentysix"
)

// A game is all that the shared commands know of a game. It holds no state:
// what the user chose is in a spec.
type game interface {
	info() gameInfo
	defineOptions(*flag.FlagSet, *spec) // flags that say how it is simulated
	checkStrategy(text string) error
	writeRules(context.Context, io.Writer, spec) error
	playable(context.Context, spec) (playable, error)
	comparison(context.Context, spec) (comparison, error)
	play(context.Context, *env, spec, *playDice) error
}

type gameInfo struct {
	name           string // as -game takes it
	seats          int    // at most
	limits         []limit
	exampleSetting string
	seatKeys       bool // the rule keys that begin with "seat" are handicaps
	// The default strategies of a simulation, and of a comparison or a tournament.
	players, candidates []string
}

// A limit is a whole-number parameter that has its own flag, such as the bank.
// Any other parameter is a rule, for -set.
type limit struct {
	name  string
	most  int64
	usage string
}

// A playable is a game with its rules and its players, ready to simulate.
type playable interface {
	game() sim.Playable
	columns() []string // of the file that -games writes
	row(sim.PartGame) []string
	experiment(games *gamesFile) experiment
	replay(ctx context.Context, e *env, f format, o sim.Options, index int64) error
}

// A spec is a game as the flags describe it.
type spec struct {
	rules      string // empty for the default
	content    []byte // of the file that rules names, if it is not to be read from the disk
	settings   []string
	strategies []string
	against    []string         // the opponents in a comparison
	limits     map[string]int64 // by name; absent for the default
	engine     sim.Engine
	figures    []string
	fixedSeats bool
	worth      bool
	field      int // how many of the strategies, at the end, are a tournament's field
	by         sim.Metric
	swept      int // how many of the settings, at the end, a sweep added

	bets map[string]twentysix.Rules // that have been read, by their settings; nil to keep none
}

// defineRuleFlags defines -rules and -set.
func defineRuleFlags(flags *flag.FlagSet, g game) *spec {
	s := &spec{limits: map[string]int64{}, bets: map[string]twentysix.Rules{}}
	flags.Var(pathValue{path: &s.rules, content: &s.content}, "rules",
		"the `RULES`: a preset from {program} list, a .toml file, "+
			"or a pay table or a record as .csv, .tsv, .txt, .md or .xlsx (default standard)")
	s.defineSet(flags, g)
	return s
}

// defineSpec defines -rules, -set, -strategy and a flag for each of the limits.
func defineSpec(flags *flag.FlagSet, g game, limits ...limit) *spec {
	s := defineRuleFlags(flags, g)
	listVar(flags, &s.strategies, "strategy", "a `STRATEGY` from {program} list")
	for _, l := range limits {
		flags.Func(l.name, l.usage, func(text string) error { return s.setLimit(l, text) })
	}
	return s
}

// defineFullSpec is defineSpec with all of the game's limits.
func defineFullSpec(flags *flag.FlagSet, g game) *spec {
	return defineSpec(flags, g, g.info().limits...)
}

func (s *spec) defineSet(flags *flag.FlagSet, g game) {
	listVar(flags, &s.settings, "set",
		"change one rule, as `KEY=VALUE`, such as "+g.info().exampleSetting+"; may be repeated")
}

func (s *spec) defineFixedSeats(flags *flag.FlagSet) {
	flags.BoolVar(&s.fixedSeats, "fixed-seats", false, "seat the strategies in the order given, and do not rotate them")
}

func (s *spec) setLimit(l limit, text string) (err error) {
	if l == maxRounds && strings.EqualFold(text, "none") {
		s.limits[l.name] = twentysix.NoRoundLimit
		return nil
	}
	s.limits[l.name], err = number.Whole(text, 1, l.most)
	return err
}

// with returns a copy of s in which the parameter of that key has a value. The
// key is one of the limits, a {KEY} in a strategy or a figure, or else a rule.
func (s spec) with(key, value string, limits []limit) (spec, error) {
	before := s.strategies
	s.strategies, s.limits = nil, maps.Clone(s.limits)
	for _, text := range before {
		s.strategies = append(s.strategies, substitute(text, key, value))
	}
	figures := s.figures
	s.figures = nil
	for _, text := range figures {
		s.figures = append(s.figures, strings.ReplaceAll(text, "{"+key+"}", inExpression(value)))
	}
	if i := slices.IndexFunc(limits, func(l limit) bool { return l.name == key }); i >= 0 {
		return s, s.setLimit(limits[i], value)
	}
	if slices.Equal(s.strategies, before) && slices.Equal(s.figures, figures) {
		s.swept++
		s.settings = append(slices.Clone(s.settings), key+"="+rulekey.ValueOf(key, value))
	}
	return s, nil
}

// substitute puts a value for each {KEY} in a strategy.
func substitute(text, key, value string) string {
	for {
		before, after, found := strings.Cut(text, "{"+key+"}")
		switch {
		case !found:
			return text
		case strings.Count(before, "(") > strings.Count(before, ")"):
			text = before + inExpression(value) + after
		default:
			text = before + value + after
		}
	}
}

// inExpression puts a fraction in brackets, so that bank/{N} divides by all of it.
func inExpression(value string) string {
	if strings.Contains(value, "/") {
		return "(" + value + ")"
	}
	return value
}

// rulesName keeps a swept value out of the name of the rules, which titles the whole sweep.
func (s spec) rulesName(name string) string {
	swept := s.settings[len(s.settings)-s.swept:]
	var varies []string
	for _, setting := range swept {
		key, _, _ := strings.Cut(setting, "=")
		varies = append(varies, key+" varies")
	}
	return strings.Replace(name, strings.Join(swept, ", ")+")", strings.Join(varies, ", ")+")", 1)
}

// A loader reads a game's rules, with settings: by the name of a preset or a file, or from a file's content.
type loader[R any] interface {
	Load(ctx context.Context, name string, settings ...string) (R, error)
	Read(ctx context.Context, r io.Reader, name string, settings ...string) (R, error)
}

// loadRules reads the rules of -rules, with all of the settings at once.
func loadRules[R any](ctx context.Context, s spec, l loader[R]) (rules R, err error) {
	if s.content != nil {
		rules, err = l.Read(ctx, bytes.NewReader(s.content), s.rules, s.settings...)
	} else {
		rules, err = l.Load(ctx, cmp.Or(s.rules, "standard"), s.settings...)
	}
	return rules, inFlag("rules", err)
}

// parseAll reads the strategies of -strategy, or the defaults if there are none.
func parseAll[S any](s spec, parse func(string) (S, error), defaults ...string) (all []S, err error) {
	if len(s.strategies) == 0 {
		s.strategies = defaults
	}
	for _, text := range s.strategies {
		parsed, err := parse(text)
		if err != nil && isHuman(text) {
			return nil, inFlag("strategy", usagef("a human cannot be simulated: use %s", fault.Play))
		} else if err != nil {
			return nil, inFlag("strategy", err)
		}
		all = append(all, parsed)
	}
	return all, nil
}
