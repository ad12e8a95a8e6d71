// Package traits prepares the strategy of any game, and reports its panics. It also finds out
// what a Twenty-Six strategy can do, so that the engine and the solvers need not each ask.
package traits

import (
	"context"
	"errors"
	"fmt"

	"github.com/dicebench/dicebench/internal/rules/ledger"
	"github.com/dicebench/dicebench/internal/strategy/limit"
	"github.com/dicebench/dicebench/internal/strategy/program"
	"github.com/dicebench/dicebench/internal/text/label"
	"github.com/dicebench/dicebench/internal/text/number"
	"github.com/dicebench/dicebench/twentysix"
)

// Traits describe a strategy that has been prepared for one setup.
type Traits struct {
	Name     string
	Strategy twentysix.Strategy

	// Renews says that Strategy is a Renewer that needs its NewGame called.
	// Reusable says that what NewGame returns throws no dice, and forgets the
	// last game by itself when it is asked for round 0.
	Renews, Reusable bool

	// Declared says that Reads has been given, and Trusted that every part is
	// built in, so that Reads need not be checked.
	Declared, Trusted bool
	Reads             twentysix.Fields

	// Horizon, if not 0, is the round at which the strategy stops, and Settles
	// then has its other uses for the round.
	// HorizonStop is the place in Stops of the stop that fires then.
	Horizon     int64
	HorizonStop int

	// Settles has, for some of Round, Wins and Losses, a value past which the
	// strategy acts as it does at that value, but for its Horizon.
	Settles map[twentysix.Fields]int64

	// Session, if not 0, is a stake that the strategy plays until its Horizon,
	// whatever the bank and the start.
	Session int64

	// Bounded says that a stop on the rounds or on a high bank ends every game.
	Bounded bool

	// PlaysToRuin says that the strategy stops at nothing, or only at a high bank.
	PlaysToRuin bool

	// Holds says that Strategy is a Holder that can be played many rounds at a time.
	Holds bool

	// Stops names the reasons for which the strategy stops.
	Stops []string

	// Warnings describe a strategy that is valid but probably a mistake.
	Warnings []string
}

// Builtin is a prepared strategy from package strategy. Such a strategy has
// every optional method, and which of them apply depends on its parts.
type Builtin interface {
	Traits() Traits

	// Fired returns the place in Stops of the reason that Stake returned 0.
	Fired(*twentysix.State) int

	// Staking returns the staking rule, which has all of the strategy's memory.
	Staking() twentysix.Strategy

	// Write adds the strategy to a program, and returns its stake.
	Write(*program.Builder) program.Value
}

// A ContextPreparer is a built-in Preparer that may take long, and can be stopped.
type ContextPreparer interface {
	PrepareContext(context.Context, twentysix.Setup) (twentysix.Strategy, error)
}

// Of prepares a strategy for a setup that has been resolved for it, and returns its traits.
func Of(ctx context.Context, s twentysix.Strategy, setup twentysix.Setup) (t Traits, err error) {
	if s == nil {
		return t, errors.New("there is no strategy: give one, such as strategy.StopAtDouble()")
	}
	if p, ok := s.(prepared); ok {
		return p.traits, nil
	}
	if err := label.Mistyped[twentysix.Preparer, twentysix.Renewer](s); err != nil {
		return t, err
	}
	name := label.Of(s)
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("strategy %s panicked before its first game: %v", name, p)
		}
	}()
	switch p := s.(type) {
	case ContextPreparer:
		s, err = p.PrepareContext(ctx, setup)
	case twentysix.Preparer:
		s, err = p.Prepare(setup)
	}
	if err != nil {
		return t, fmt.Errorf("strategy %s: %w", name, err)
	}
	if s == nil {
		return t, fmt.Errorf("strategy %s: Prepare returned nil: return the strategy that is to play", name)
	}
	if b, ok := s.(Builtin); ok {
		t = b.Traits()
	} else {
		t.Stops = []string{"stopped"}
		_, t.Renews = s.(twentysix.Renewer)
		_, t.Holds = s.(twentysix.Holder)
		if d, ok := s.(twentysix.Declarer); ok {
			t.Declared, t.Reads = true, d.Reads()
		}
	}
	if err := CheckDay(t.Reads, setup); err != nil {
		return t, fmt.Errorf("strategy %s: %w", name, err)
	}
	t.Name, t.Strategy = name, s
	if text := RuinedAtStart(setup); text != "" {
		t.Warnings = []string{text} // any others are about rounds that are never played
	}
	// Skipping rounds loses count of streaks, and would leave a memory behind.
	t.Holds = t.Holds && !t.Renews && t.Reads&(twentysix.Wins|twentysix.Losses|ledger.ReadsTotals) == 0
	return t, nil
}

// Resolve resolves a setup for a strategy, and prepares that for it. A limit on rounds
// that was not given makes room for a stop on the rounds.
func Resolve(ctx context.Context, s twentysix.Strategy, given twentysix.Setup) (twentysix.Setup, Traits, error) {
	setup, err := given.ResolveFor(s)
	if err != nil {
		return setup, Traits{}, err
	}
	t, err := Of(ctx, s, setup)
	if err != nil || given.MaxRounds != 0 {
		return setup, t, err
	}
	const mostRounds = 1e12
	if t.Horizon > setup.MaxRounds {
		setup.MaxRounds = min(t.Horizon, mostRounds)
		t, err = Of(ctx, s, setup)
	} else if t.Trusted && t.Horizon == 0 && len(t.Warnings) > 0 { // of a stop that is out of reach within the limit
		lifted := setup
		lifted.MaxRounds = mostRounds
		t, err = Of(ctx, s, lifted)
	}
	return setup, t, err
}

// RuinedAtStart returns a warning if the starting bank cannot cover the least stake, or else nothing.
func RuinedAtStart(setup twentysix.Setup) string {
	limits := limit.Stakes(setup)
	if !limits.Ruined(setup.Bank * setup.Rules.Scale()) {
		return ""
	}
	advice := "start with " + number.Commas(limit.LeastWholeBank(setup)) + " or more"
	if limits.MinStake > 1 {
		advice += ", or lower the minimum stake"
	}
	return fmt.Sprintf("A bank of %s cannot cover the minimum stake of %s, so it is ruined before the first round: %s.",
		number.Commas(setup.Bank), number.Commas(limits.MinStake), advice)
}

// Ends names the reasons for which a game ends: the table's, and then the strategy's.
func (t *Traits) Ends() []string {
	return append([]string{"ruin", "round limit", "money limit"}, t.Stops...)
}

// NewPlayer returns the strategy that is to play one game.
func (t *Traits) NewPlayer(own twentysix.Dice) twentysix.Strategy {
	if !t.Renews {
		return t.Strategy
	}
	return t.Strategy.(twentysix.Renewer).NewGame(own)
}

// Rememberer returns the part of a player that can write its memory down, or nil.
func Rememberer(player twentysix.Strategy) twentysix.Rememberer {
	if b, ok := player.(Builtin); ok {
		player = b.Staking()
	}
	r, _ := player.(twentysix.Rememberer)
	return r
}

// A Refusal is what a built-in strategy panics with when it has no stake or
// move to give, since its methods cannot return an error.
type Refusal struct{ Err error }

func (r Refusal) Error() string { return r.Err.Error() }

// Failure returns the error for a strategy that panicked with cause.
func Failure(cause any, round int64) error {
	if r, ok := cause.(Refusal); ok {
		return fmt.Errorf("in round %d: %w", round, r.Err)
	}
	return fmt.Errorf("it panicked in round %d: %v", round, cause)
}

// BoardFailure is [Failure] for a strategy of the board game.
func BoardFailure(cause any, turn int) error {
	if r, ok := cause.(Refusal); ok {
		return fmt.Errorf("in turn %d: %w", turn, r.Err)
	}
	return fmt.Errorf("it panicked: %v", cause)
}

// Prepared returns a strategy for which Of gives t again, without preparing anything.
func (t Traits) Prepared() twentysix.Strategy { return prepared{t.Strategy, t} }

type prepared struct {
	twentysix.Strategy
	traits Traits
}

// WarnOfEdge returns a warning if a pay table favours the player, which may be a slip. A record may well do so.
func (t *Traits) WarnOfEdge(rules twentysix.Rules) []string {
	edge, _ := rules.HouseEdge().Float64()
	if edge >= 0 || rules.Record != nil {
		return nil
	}
	text := "These rules favour the player, by " + number.Percent(-edge) + " of each stake"
	if !t.Bounded {
		text += ", so a game may never end"
	}
	return []string{text + ". Check them if that is not meant."}
}
