package rng

import (
	"fmt"
	"slices"
)

// A Script is dice that show what a test tells them to.
type Script struct {
	draws []int
	next  int
}

// NewScript returns dice whose IntN returns these draws in order. A draw counts
// from 0, so a die of Twenty-Six shows one more than its draw.
func NewScript(draws ...int) *Script { return &Script{draws: slices.Clone(draws)} }

// IntN returns the next draw. It panics, to fail the test, if the script has
// run out or the draw is not from 0 to n−1.
func (s *Script) IntN(n int) int {
	if s.Left() == 0 {
		panic(fmt.Sprintf("rng: the script ran out after %d draws", len(s.draws)))
	}
	draw := s.draws[s.next]
	if draw < 0 || draw >= n {
		panic(fmt.Sprintf("rng: draw %d of the script is %d, but the game asked for 0 to %d", s.next, draw, n-1))
	}
	s.next++
	return draw
}

// Left returns the number of draws not yet used.
func (s *Script) Left() int { return len(s.draws) - s.next }
