// Package betting is the engine that plays Twenty-Six, and any other repeated bet.
//
// A worker has four ways to play. The general path (step.go) asks the strategy
// before every round. The tuned path (hold.go, batch.go) asks how long a stake will
// stand, and skips whole phrases of rounds until then. A table of states (states.go, walk.go)
// keeps the answers. Games abreast (abreast.go) work out many games' stakes at once. All
// take the same outcomes from the same dealer, so they play the same games.
package betting

import (
	"cmp"
	"context"
	"slices"

	"github.com/dicebench/dicebench/internal/engine"
	"github.com/dicebench/dicebench/internal/engine/betting/phrase"
	"github.com/dicebench/dicebench/internal/rules/ledger"
	"github.com/dicebench/dicebench/internal/run/generator"
	"github.com/dicebench/dicebench/internal/strategy/figure"
	"github.com/dicebench/dicebench/internal/strategy/limit"
	"github.com/dicebench/dicebench/internal/strategy/program"
	"github.com/dicebench/dicebench/internal/strategy/traits"
	"github.com/dicebench/dicebench/twentysix"
)

// A Config is everything on which a run's games depend, and how to play them.
type Config struct {
	Setup     twentysix.Setup // resolved for the strategy
	Traits    traits.Traits
	Figures   figure.List
	Generator generator.Config
	Rises     bool // the limit on rounds was not given, and a game may reach it

	Step     bool // never take the tuned path
	RealDice bool // throw every die, in place of dealing outcomes; Libc implies it

	// Context is the run's. Once it ends, a summary has no ranges over records, which take half a second.
	Context context.Context

	Paths    bool             // keep the paths of the first games
	EachGame func(Game) error // if set, is handed every game
}

// A Table is what the workers of a run share. It is read-only once built.
type Table struct {
	Config
	Odds  []twentysix.Odds
	Scale int64 // parts in 1: the bank, its peak and payouts are counted in them

	rising   *engine.RisingLimit // nil unless the limit Rises
	limits   ledger.Limits       // whose MaxStake is at most the ceiling
	outcomes []outcome           // in the order of Odds
	phrases  *phrase.Table
	programs []*program.Program // nil unless games can be played abreast
	dice     *diceTable

	// tracks says that every round must be seen, for totals or falls that the quicker ways to play do not keep.
	tracks bool
}

type outcome struct {
	pays   int64 // in parts, for a stake of 1
	effect ledger.Effect
	count  int64 // in a worker's copy, what to add to the dealer's count of it
}

// NewTable builds the look-up tables for a run.
func NewTable(c Config) *Table {
	t := &Table{Config: c, Odds: c.Setup.Rules.Odds(), Scale: c.Setup.Rules.Scale()}
	if c.Rises {
		t.rising = engine.NewRisingLimit(c.Setup.MaxRounds, t.trial)
	}
	const alwaysKnown = twentysix.Peak | twentysix.Round | ledger.ReadsStaked | ledger.ReadsDrawdown
	t.tracks = c.Traits.Reads&ledger.ReadsTotals != 0 || c.Figures.Reads()&^alwaysKnown != 0
	t.Step = t.Step || t.tracks
	t.limits = limit.Stakes(c.Setup)
	t.limits.MaxStake = min(t.limits.MaxStake, c.Setup.Rules.Ceiling())
	for _, o := range t.Odds {
		pays := o.Amount().Parts(t.Scale)
		t.outcomes = append(t.outcomes, outcome{pays: pays, effect: ledger.EffectOf(pays - t.Scale)})
	}
	if c.RealDice || c.Generator.Libc {
		t.dice = t.newDiceTable()
	} else {
		t.phrases = phrasesFor(t.Odds, t.Scale, c.Traits.Holds && !t.Step)
	}
	t.programs = t.newPrograms()
	return t
}

// outcomeOf returns the place in Odds of what pays so many parts.
func (t *Table) outcomeOf(pays int64) int {
	byPays := func(o outcome, pays int64) int { return cmp.Compare(o.pays, pays) }
	i, _ := slices.BinarySearchFunc(t.outcomes, pays, byPays)
	return i
}

// Tuned reports whether the games take the tuned path.
func (t *Table) Tuned() bool {
	return t.Traits.Holds && !t.Step && t.phrases != nil && t.phrases.WorthSkipping && t.Generator.Source == nil
}

// An End is the reason that a game ended.
type End int

// The strategy's own reasons follow these: Stopped + i is Traits.Stops[i].
const (
	Ruin End = iota
	RoundLimit
	MoneyLimit
	Stopped

	playing End = -1
	failed  End = -2
)

// MaxStaked is the total of stakes at which a game is cut off, so that the
// total cannot overflow.
const MaxStaked = 4e18
