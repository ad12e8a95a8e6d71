// Package program turns a strategy for a bet into a few steps of arithmetic with no branches,
// which can be done for many games at once.
//
// Every register holds a whole number, small enough for a float to be exact. A fraction is such a number
// times a constant. So a program gives the very stakes that the strategy does, however it is run.
package program

import "github.com/dicebench/dicebench/internal/rules/ledger"

// A Register is the place of a number.
type Register int32

// The registers that hold a game's state. Money is in parts, as in a ledger.Book.
const (
	Bank Register = iota
	Peak
	Round
	LastStake
	LastNet // of a stake of 1. The first round follows a win, at a stake of 0
	Wins
	Losses

	// PlayedNet is LastNet for a game that played the round just gone, and 0 for one that is over.
	PlayedNet

	firstFree
)

// MaxRegisters bounds the size of a program. It is no round number, so that what follows the registers
// in memory is not at the same place in a page as those of the state, which would slow the CPU.
const MaxRegisters = 61

// A Kind is an operation on the registers A, B, C and D.
type Kind int32

// The kinds.
const (
	MulAdd      Kind = iota // A×B + C
	FloorMulAdd             // the same, rounded down, and at least D
	Min                     // of A and B
	Max
	BySign // B, C or D, as A is below, at or above 0
)

// A Step sets one register.
type Step struct {
	Kind           Kind
	To, A, B, C, D Register
}

// A Program works out the stake of a round.
type Program struct {
	Constants map[Register]float64
	Before    []Step // the round
	Stake     Register
	After     []Step

	StakeRange Range

	Single    bool // it is right in float32s too
	ReadsLast bool // LastStake, or any register of the state after it

	// A game must stop once its bank is Low or less, or High or more, or it has had so many Rounds.
	// That is either the strategy's stop, or the end of what the program can do.
	Low, High, Rounds int64
}

// A Range is what is known of a stake: it is Least, or else from that up to a
// Share of the bank in parts. Share is infinite if nothing is known.
type Range struct{ Least, Share float64 }

// Within reports whether such a stake is played as it is, from any bank up to the most that is not ruined.
func (r Range) Within(limits ledger.Limits, mostBank int64) bool {
	share := r.Share * (1 + 1e-9) // which allows for its rounding
	return r.Least == float64(limits.MinStake) && share*float64(limits.Cover) <= 1 &&
		share*float64(mostBank) <= float64(limits.MaxStake)
}
