// Package luck hands a worker the dice for each game, from whichever generator
// the run uses.
package luck

import (
	"errors"
	"math/rand/v2"

	"github.com/dicebench/dicebench/internal/runner"
	"github.com/dicebench/dicebench/internal/xoroshiro"
	"github.com/dicebench/dicebench/sim/rng"
)

// Dice are what every game takes.
type Dice = interface{ IntN(n int) int }

// Luck is where a run's randomness comes from.
type Luck struct {
	Seed   uint64
	Libc   bool // all games from one C generator
	Source func(seed uint64, game int64) rand.Source
}

// ErrNilSource is the error for a Source that gives no generator.
var ErrNilSource = errors.New("the run's Source returned nil: return a generator for every game")

// A Cup holds one worker's dice.
type Cup struct {
	Luck
	key    xoroshiro.Key
	gen    xoroshiro.Gen
	libc   *rng.Libc
	source sourceDice
}

// NewCup returns a cup for the use of one goroutine.
func (l Luck) NewCup() *Cup {
	c := &Cup{Luck: l, key: xoroshiro.NewKey(l.Seed, xoroshiro.Table)}
	if l.Libc {
		c.libc = rng.NewLibc(uint32(l.Seed))
	}
	return c
}

// For returns the dice of a game, which last until the next call.
func (c *Cup) For(game int64) (Dice, error) {
	switch {
	case c.Libc:
		return c.libc, nil
	case c.Source != nil:
		if c.source.Source = c.Source(c.Seed, game); c.source.Source == nil {
			return nil, ErrNilSource
		}
		return &c.source, nil
	}
	c.gen = c.key.Stream(game)
	return &c.gen, nil
}

type sourceDice struct{ rand.Source }

func (s *sourceDice) IntN(n int) int { return xoroshiro.IntN(s.Source, n) }

// Watched dice are for users' code that may run long. They panic, with an error
// that the caller recovers, once the run is halted or they run out of throws.
type Watched struct {
	Dice   Dice
	Halt   *runner.Halt
	Throws int64 // left
}

// ErrEndless is what Watched dice panic with when they run out of throws.
var ErrEndless = errors.New("out of throws")

// IntN returns a number from 0 to n−1.
func (w *Watched) IntN(n int) int {
	if w.Halt.Load() {
		panic(runner.ErrHalted)
	}
	if w.Throws--; w.Throws < 0 {
		panic(ErrEndless)
	}
	return w.Dice.IntN(n)
}
