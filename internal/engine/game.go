// Package engine is the interface through which experiments know a game.
// Each folder below it is one way to play, and implements Game.
package engine

import (
	"encoding/json"

	"github.com/dicebench/dicebench/internal/run/runner"
	"github.com/dicebench/dicebench/internal/stats"
	"github.com/dicebench/dicebench/internal/strategy/traits"
	"github.com/dicebench/dicebench/internal/text/fault"
)

// A Game is rules, limits and strategies that have been checked. It is
// read-only, and shared by the workers of a run.
//
// Games are played in deals. A deal is one sequence of dice, played once in
// each rotation of the seats, or just once if the seats are fixed.
type Game interface {
	Info() Info

	// Differs says how the game that a saved Info.Spec describes differs from
	// this one, in anything but its labels. It returns nil if it does not.
	Differs(spec json.RawMessage) error

	// NewTally returns the tally of no games.
	NewTally() Tally

	// CheckTally returns an error unless a tally, whose JSON came from a file or a
	// worker, could be that of the deals from one up to another.
	CheckTally(t Tally, from, to int64) error

	// NewWorker returns a function that plays a range of deals, for one
	// goroutine. It must not be called again after it has returned an error.
	NewWorker(*runner.Halt, Watch) runner.Play[Shard]

	// Summarize works out a tally's figures. If exact is set, it adds the
	// exact values where they are cheap.
	Summarize(t Tally, exact bool) Result
}

// A Varier is a Game that can tell what things are worth to its first strategy.
type Varier interface {
	// Variants returns the game once for each such thing, with the same seating
	// and dice, but with the first strategy doing without it.
	Variants() []Game
}

// A Switcher is a Game with rule keys that are false or true, which are swept as 0 and 1.
type Switcher interface{ IsSwitch(key string) bool }

// A Counter is a Game that learns the names of some figures only as it plays.
type Counter interface {
	// Counted returns such figures. It may stop looking once it has found the one that is sought.
	Counted(sought Metric) []Metric
}

// Info describes a Game.
type Info struct {
	Lineup

	// Type names the engine, and Spec is what that needs to build the game
	// again. Both are saved.
	Type string
	Spec json.RawMessage

	Metrics  []Metric // the figures it has, the usual one first
	MaxTurns int      // the limit on the length of a game with seats
	Rises    bool     // that limit was not given: see RisingLimit
	Emits    bool     // its shards have an Emit

	CountsMoves bool // as its Turns, and so calls them moves

	Fallbacks []traits.Fallback // of the strategies that cannot play it as themselves
	Caveats   []Caveat
}

// A Caveat is a sentence that follows any verdict on a game.
type Caveat struct{ Subject, Text string }

// A Tally is what is kept of a range of deals. Its JSON is what is saved.
type Tally interface {
	Games() int64

	// Merge adds the tally, of the same type, of the deals that come next.
	Merge(next Tally)

	// Digest returns a few totals that any change in the games would show in.
	// It is saved, and so must never change.
	Digest() string
}

// A Watch asks a worker for one number from every deal. The zero Watch asks for none.
type Watch struct {
	By    Metric
	Value func(int64) // is given the sum of the metric over the deal's games
}

// A Shard is a range of deals that has been played.
type Shard struct {
	Tally Tally

	// Emit hands the games of one of the deals to the user. It is nil if they
	// were not asked for.
	Emit func(deal int64) error
}

// A Result is an engine's own type of summary, which embeds a Summary.
type Result interface{ Common() *Summary }

// A Summary is what experiments read of any game's results.
type Summary struct {
	Figures  map[Metric]stats.Figure
	Named    []NamedFigure // those of the Figures that a user has named
	Warnings fault.Warnings

	// Limited says that a game reached the limit in the setup. Open is, at most, the share
	// of games that might have ended in any way: see LeaveOpen.
	Limited bool
	Open    float64

	Wins *Wins // nil unless the game has seats that can win
}

// Common returns s, and so makes each engine's summary a Result.
func (s *Summary) Common() *Summary { return s }

// A Theory is a Result whose game has figures that are bound together, whatever
// the strategy, as a bet's are by its edge. The other Results that it is given are of its own type.
type Theory interface {
	// Tie returns the verdict on a comparison in which every true figure must be the same, or else nothing.
	Tie(by Metric) string

	// Contradicts reports whether the difference of this figure less another's, with that
	// standard error, is too far from what must be true for its interval to be trusted.
	Contradicts(by Metric, other Result, difference, standardError float64) bool

	// Explain returns sentences, led by a space, on why this one comes out ahead of the last.
	Explain(by Metric, name string, last Contender) string

	// WarnOfWin warns if this one beats all the others only for a poor reason.
	WarnOfWin(w *fault.Warnings, by Metric, name string, all []Contender)
}

// A Contender is one strategy of a comparison, or one value of a sweep.
type Contender struct {
	Result
	Name string
}

// Play tallies the deals from one up to another with play, which calls keep,
// unless that is nil, with every game. The shard emits them to each, if it is set.
func Play[T Tally, G any](
	from, to int64, each func(G) error, play func(from, to int64, keep func(G)) (T, error),
) (Shard, error) {
	if each == nil {
		t, err := play(from, to, nil)
		return Shard{Tally: t}, err
	}
	games := make([]G, 0, to-from)
	t, err := play(from, to, func(g G) { games = append(games, g) })
	perDeal := int64(len(games)) / (to - from)
	return Shard{t, func(deal int64) error {
		for _, g := range games[(deal-from)*perDeal:][:perDeal] {
			if err := each(g); err != nil {
				return err
			}
		}
		return nil
	}}, err
}
