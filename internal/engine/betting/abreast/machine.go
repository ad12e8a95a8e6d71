package abreast

import (
	"github.com/dicebench/dicebench/internal/rules/ledger"
	"github.com/dicebench/dicebench/internal/strategy/program"
)

// Lanes is how many games are played at once.
const Lanes = 64

// A block is the rounds that are played in one call.
const block = 8

// The registers that follow a program's.
const (
	drawdown program.Register = program.MaxRegisters + iota
	staked                    // since it was last cleared

	// These are the same in every lane.
	low
	high
	lastRound
	minStake
	maxStake
	perCover // the bank times this, plus the next, rounds down to the stake that it covers
	halfCover
	one

	registers
)

// A machine is what the rounds are played on. The assembly knows its layout.
type machine struct {
	doubles [registers][Lanes]float64
	singles [registers][Lanes]float32 // in place of those if single is set, so that an instruction does twice the lanes
	nets    [block][Lanes]int32

	cuts [8]int32 // add up to the rounds whose stake was cut down

	before, after []program.Step
	stake         program.Register
	single        bool
	readsLast     bool
	asAsked       bool // every stake is sure to be within the limits
}

// load readies the machine for a program.
func (m *machine) load(code *program.Program, limits ledger.Limits) {
	m.before, m.after, m.stake = code.Before, code.After, code.Stake
	m.single, m.readsLast = code.Single && Vectors, code.ReadsLast
	m.asAsked = code.StakeRange.Within(limits, code.High)
	for r, x := range code.Constants {
		m.setAll(r, x)
	}
	m.setAll(low, float64(max(code.Low, limits.MinBank-1)))
	m.setAll(high, float64(code.High))
	m.setAll(lastRound, float64(code.Rounds))
	m.setAll(minStake, float64(limits.MinStake))
	m.setAll(maxStake, float64(limits.MaxStake))
	m.setAll(perCover, 1/float64(limits.Cover))
	m.setAll(halfCover, 0.5/float64(limits.Cover))
	m.setAll(one, 1)
}

func (m *machine) setAll(r program.Register, x float64) {
	for lane := range Lanes {
		m.set(r, lane, x)
	}
}

func (m *machine) set(r program.Register, lane int, x float64) {
	if m.single {
		m.singles[r][lane] = float32(x)
	} else {
		m.doubles[r][lane] = x
	}
}

// get returns a lane's number in a register of the state.
func (m *machine) get(r program.Register, lane int) int64 {
	if m.single {
		return int64(m.singles[r][lane])
	}
	return int64(m.doubles[r][lane])
}

// takeCuts returns how many stakes have been cut down since the last call.
func (m *machine) takeCuts() (sum int64) {
	for _, n := range m.cuts {
		sum += int64(n)
	}
	clear(m.cuts[:])
	return sum
}
