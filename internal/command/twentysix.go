package command

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"io"
	"strings"

	"github.com/dicebench/dicebench/internal/strategy/figure"
	"github.com/dicebench/dicebench/internal/strategy/traits"
	"github.com/dicebench/dicebench/internal/text/fault"
	"github.com/dicebench/dicebench/internal/text/label"
	"github.com/dicebench/dicebench/internal/view"
	"github.com/dicebench/dicebench/internal/view/console"
	"github.com/dicebench/dicebench/sim"
	"github.com/dicebench/dicebench/sim/rulefile"
	"github.com/dicebench/dicebench/strategy"
	"github.com/dicebench/dicebench/twentysix"
)

// twentySixGame is Twenty-Six, for the commands.
type twentySixGame struct{ loader rulefile.Loader }

var (
	bank     = limit{"bank", 1e9, "start with a bank of `N`, within the rules' range (default 10)"}
	minStake = limit{
		"min-stake",
		1e15,
		"stake at least `N`; a bank that cannot is ruined (default: the staking rule's base, or 1)",
	}
	maxStake  = limit{"max-stake", 1e15, "cut stakes down to a table limit of `N` (default none)"}
	day       = limit{"day", 1e12, "count `N` rounds as a day, for today in an expression"}
	maxRounds = limit{
		"max-rounds",
		1e12,
		"cut a game off as unfinished after `N` rounds (default: as games need); exact and bankroll take none, for a lifetime",
	}
)

func (twentySixGame) info() gameInfo {
	return gameInfo{
		name:           "twentysix",
		seats:          1,
		limits:         []limit{bank, minStake, maxStake, maxRounds, day},
		exampleSetting: "pays.27=4",
		players:        []string{"stop-at-double"},
		candidates: []string{
			"stop-at-double", "martingale+stop-at-double", "paroli+stop-at-double", "dalembert+stop-at-double",
			"fibonacci+stop-at-double", "labouchere+stop-at-double", "all-in+stop-at-double",
		},
	}
}

func (twentySixGame) defineOptions(flags *flag.FlagSet, s *spec) {
	listVar(flags, &s.figures, "figure",
		"work out `NAME=EXPR` at the end of each game, such as 'passed=bank >= 2*start'; may be repeated")
	choiceVar(
		flags, &s.engine, "engine",
		"the `ENGINE`: auto (default); step asks the strategy every round; dice throws every die",
		string(sim.EngineAuto), string(sim.EngineStep), string(sim.EngineDice),
	)
}

func (twentySixGame) checkStrategy(text string) error {
	_, err := strategy.ParseTwentySix(text)
	return err
}

// rules reads a file only once for each list of settings, since a record may be long and a sweep has many points.
func (g twentySixGame) rules(ctx context.Context, s spec) (twentysix.Rules, error) {
	key := strings.Join(s.settings, "\n")
	if rules, ok := s.bets[key]; ok {
		return rules, nil
	}
	rules, err := loadRules(ctx, s, g.loader)
	if err == nil && s.bets != nil {
		s.bets[key] = rules
	}
	return rules, err
}

func (g twentySixGame) writeRules(ctx context.Context, w io.Writer, s spec) error {
	rules, err := g.rules(ctx, s)
	if err != nil {
		return err
	}
	return rulefile.WriteTwentySix(w, rules)
}

func (g twentySixGame) setup(ctx context.Context, s spec) (twentysix.Setup, error) {
	rules, err := g.rules(ctx, s)
	if err != nil {
		return twentysix.Setup{}, err
	}
	rules.Name = s.rulesName(rules.Name)
	start := s.limits[bank.name]
	setup, err := twentysix.Setup{
		Rules:     rules,
		Bank:      start,
		MinStake:  s.limits[minStake.name],
		MaxStake:  s.limits[maxStake.name],
		MaxRounds: s.limits[maxRounds.name],
		Day:       s.limits[day.name],
	}.Resolve()
	setup.MaxRounds = s.limits[maxRounds.name] // one that was not given may rise
	if errors.Is(err, twentysix.ErrBank) {
		key := "max_bank"
		if start < rules.MinBank {
			key = "min_bank"
		}
		return setup, usagef("%w: choose a -bank in that range, or widen it with -set %s=%d", err, key, start)
	}
	return setup, fault.Invalid(err)
}

// oneStrategy returns nil if there is neither a -strategy nor a default.
func (twentySixGame) oneStrategy(s spec, defaults ...string) (twentysix.Strategy, error) {
	if n := len(s.strategies); n > 1 {
		return nil, usagef("-strategy is given %d times, and this command plays one: join parts with +, or use %s",
			n, fault.Compare)
	}
	all, err := parseAll(s, strategy.ParseTwentySix, defaults...)
	if len(all) == 0 {
		return nil, err
	}
	return all[0], nil
}

func (g twentySixGame) playable(ctx context.Context, s spec) (playable, error) {
	player, strategyErr := g.oneStrategy(s, g.info().players...)
	setup, err := g.setup(ctx, s)
	return twentySixPlayable{
		sim.TwentySix{Strategy: player, Setup: setup, Engine: s.engine, Figures: s.figures, By: s.by},
	}, cmp.Or(strategyErr, err)
}

func (g twentySixGame) comparison(ctx context.Context, s spec) (c comparison, _ error) {
	all, strategyErr := parseAll(s, strategy.ParseTwentySix, g.info().candidates...)
	_, againstErr := opponentsOf(s, all, strategy.ParseTwentySix, "a bet", 1)
	setup, err := g.setup(ctx, s)
	for _, candidate := range all {
		x := sim.TwentySix{Strategy: candidate, Setup: setup, Engine: s.engine, Figures: s.figures}
		c.add(label.Of(candidate), twentySixPlayable{x})
	}
	return c, cmp.Or(strategyErr, againstErr, err)
}

func (g twentySixGame) play(ctx context.Context, e *env, s spec, dice *playDice) error {
	if len(s.strategies) > 1 {
		return usagef("-strategy is given %d times, and Twenty-Six has one player: join parts with +",
			len(s.strategies))
	}
	players, strategyErr := parseAll(s, orHuman(strategy.ParseTwentySix), console.Human)
	setup, err := g.setup(ctx, s)
	if err := cmp.Or(strategyErr, err); err != nil {
		return err
	}
	if setup, err = setup.ResolveFor(players[0]); err != nil {
		return fault.Invalid(err)
	}
	e.tell(view.Opening(setup.Rules))
	x := console.TwentySix{Strategy: players[0], Setup: setup, AskBank: players[0] == nil && e.given(bank.name) == ""}
	// A strategy that refuses the setup is a usage error, so it is found out here.
	if x.Strategy != nil {
		prepared, err := traits.Of(ctx, x.Strategy, setup)
		if err != nil {
			return fault.Invalid(cmp.Or(errors.Unwrap(err), err)) // there is only one strategy, so it need not be named
		}
		e.warn(prepared.Warnings...)
		x.Name, x.Strategy = prepared.Name, prepared.Strategy
	}
	if x.Dice, err = dice.resolve(e); err != nil {
		return err
	}
	x.Own = dice.own(0)
	return newConsole(e).PlayTwentySix(ctx, x)
}

type twentySixPlayable struct{ sim.TwentySix }

func (m twentySixPlayable) game() sim.Playable { return m.TwentySix }

func (m twentySixPlayable) columns() []string {
	return append([]string{"game", "final_bank", "rounds", "peak", "drawdown", "staked", "end"}, m.figureNames()...)
}

func (m twentySixPlayable) figureNames() (names []string) {
	for _, text := range m.Figures {
		names = append(names, figure.NameIn(text))
	}
	return names
}

func (m twentySixPlayable) experiment(games *gamesFile) experiment {
	if games != nil {
		m.EachGame = func(g sim.TwentySixGame) error { return games.Write(m.row(sim.PartGame{TwentySix: &g})) }
	}
	return experimentOf(m.Run)
}

func (m twentySixPlayable) row(game sim.PartGame) []string {
	g, n, money := game.TwentySix, view.IntCell[int64], view.MoneyCell
	a := view.GameMoney(*g)
	row := []string{
		n(g.Index),
		money(a.FinalBank),
		n(g.Rounds),
		money(a.Peak),
		money(a.Drawdown),
		n(g.Staked),
		view.TextCell(g.End),
	}
	for _, name := range m.figureNames() {
		row = append(row, money((*g.Figures)[name]))
	}
	return row
}
