package engine

import (
	"errors"
	"sync"

	"github.com/dicebench/dicebench/internal/run/runner"
	"github.com/dicebench/dicebench/internal/run/tally"
	"github.com/dicebench/dicebench/internal/stats"
	"github.com/dicebench/dicebench/internal/text/fault"
	"github.com/dicebench/dicebench/internal/text/number"
)

// A RisingLimit is a limit on the length of games that the user did not give. It
// starts at its usual length. When a game reaches that, a trial shows how far to
// raise it, so a run whose games are all short pays nothing. The trial depends on
// the rules, the strategies and the seed, and not on the game that called for it.
//
// It is safe for concurrent use. The nil RisingLimit is that of a limit that was given.
type RisingLimit struct {
	usual int64
	trial Trial

	mutex  sync.Mutex
	raised int64 // 0 until the trial has been played
}

// A Trial prepares the games that show how far to raise a limit. They have a fixed limit and the default
// generator, and are not tallied.
type Trial func(halt *runner.Halt, limit int64) TrialGames

// TrialGames plays the game of an index.
type TrialGames func(index int64) (length int64, ended bool, err error)

// The work of a trial. Lengths are multiples of the usual limit.
const (
	trialLimit = 100  // the length at which its games are cut off
	highest    = 1000 // the length that its games may add up to, and the most that a limit rises to

	trialGames  = 10_000
	trialLong   = 32 // games that pass the usual limit
	trialCutOff = 2
)

// NewRisingLimit returns a limit that starts at usual.
func NewRisingLimit(usual int64, trial Trial) *RisingLimit {
	return &RisingLimit{usual: usual, trial: trial}
}

// After returns the limit for a game that has reached this one. It is the same
// again if the game is to be cut off. The only error is runner.ErrHalted.
func (l *RisingLimit) After(limit int64, halt *runner.Halt) (int64, error) {
	if l == nil || limit != l.usual {
		return limit, nil
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	if l.raised == 0 {
		times, err := l.try(halt)
		if err != nil {
			return limit, err
		}
		l.raised = times * l.usual
	}
	return l.raised, nil
}

// try plays the trial, and returns what to multiply the limit by.
func (l *RisingLimit) try(halt *runner.Halt) (times int64, err error) {
	play := l.trial(halt, trialLimit*l.usual)
	var work, finished, cutOff int64 // the last two are of the games that pass the usual limit
	for index := range int64(trialGames) {
		length, ended, err := play(index)
		if errors.Is(err, runner.ErrHalted) {
			return 0, runner.ErrHalted
		} else if err != nil {
			break // the run reports a slip itself, if it meets one
		}
		if !ended {
			cutOff++
		} else if length > l.usual {
			finished++
		}
		work += length
		if cutOff == trialCutOff || finished+cutOff == trialLong || work >= highest*l.usual {
			break
		}
	}
	switch {
	case cutOff > finished: // playing on would be mostly waste
		return 1, nil
	case cutOff == 0 && finished > 0:
		return highest, nil
	}
	return trialLimit, nil
}

// Raised returns what a tally keeps of the limit, given its longest game: the
// raised limit if that game needed it, and otherwise 0.
func (l *RisingLimit) Raised(longest int64) int64 {
	if l == nil || longest <= l.usual {
		return 0
	}
	l.mutex.Lock()
	defer l.mutex.Unlock()
	return l.raised
}

// Check returns an error unless Raised could have returned this for that game.
func (l *RisingLimit) Check(raised, longest int64) error {
	if l == nil || longest <= l.usual {
		return tally.Need(raised == 0, "limit")
	}
	return tally.Need(raised == trialLimit*l.usual || raised == highest*l.usual, "limit")
}

// An OtherLimit is the error of Game.Differs for games that differ only in whether
// the limit rises. They are the same up to the first game that reaches it.
type OtherLimit struct{ *fault.Message }

// A Length is the kind of limit that a game has.
type Length struct {
	Unit   string // such as "round"
	Remedy fault.Remedy
}

// The kinds of limit.
var (
	InRounds = Length{"round", fault.MaxRounds}
	InTurns  = Length{"turn", fault.MaxTurns}
)

// LengthOf returns the kind of limit of a game with seats, which is on its moves or its turns.
func LengthOf(countsMoves bool) Length {
	if countsMoves {
		return Length{"move", fault.MaxTurns}
	}
	return InTurns
}

// Differs returns an OtherLimit if a limit rises in just one of a saved run and the one that is wanted.
func (l Length) Differs(limit int64, saved, wanted bool) error {
	switch {
	case saved == wanted:
		return nil
	case saved:
		return OtherLimit{fault.Messagef("its games reached a limit on %ss that could rise, so leave out %s",
			l.Unit, l.Remedy)}
	}
	return OtherLimit{fault.Messagef("its games were cut off after %s, so give %s %d",
		number.Count(limit, l.Unit), l.Remedy, limit)}
}

// WarnOfOpenGames warns of the share of games that a RisingLimit has cut off.
func (l Length) WarnOfOpenGames(w *fault.Warnings, share float64, limit int64) {
	w.Add("%s of games were still going after %s, and would take too long to finish, if they ever do. "+
		"The intervals of chances cover any way that they might have ended, and other figures cannot be trusted. "+
		"Give the game an end, or set a limit of your own (%s).", number.Percent(share), number.Count(limit, l.Unit), l.Remedy)
}

// LeaveOpen records that a share of games was cut off by a limit that the user did
// not give. The engine then widens or marks each figure that they could change.
func (s *Summary) LeaveOpen(share stats.Estimate) {
	s.Open = share.High
	for metric, figure := range s.Figures {
		figure.Sampled = new(*figure.Estimate)
		s.Figures[metric] = figure
	}
}

// WarnOfLimit warns if a share of games was cut off. If the limit was given,
// it says what became of them.
func (l Length) WarnOfLimit(w *fault.Warnings, share float64, limit int64, rises bool, fate string) {
	switch {
	case share == 0:
	case rises:
		l.WarnOfOpenGames(w, share, limit)
	default:
		w.Add("%s of games reached the limit of %s unfinished, and %s. "+
			"Raise the limit (%s), or check that these players can win.",
			number.Percent(share), number.Count(limit, l.Unit), fate, l.Remedy)
	}
}
