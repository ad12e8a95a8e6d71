package learn

import (
	"slices"

	"github.com/dicebench/dicebench/internal/dice/xoroshiro"
	"github.com/dicebench/dicebench/internal/own"
	"github.com/dicebench/dicebench/internal/solve/learn/net"
	"github.com/dicebench/dicebench/sim/game"
)

// Values are by seat: its chance of winning, or for a lone seat the score to come.
type Values = net.Output

// A worker calls the rules and weighs moves, for one goroutine.
type worker[S, M comparable] struct {
	rules  game.Rules[S, M]
	scorer game.Scorer[S, M] // nil if no points are earned along the way
	viewer game.Viewer[S]    // nil if nothing is hidden
	seats  int
	call   own.Call[S]
	dice   fixedDice
	work   int64 // done so far: see costOfPlay

	// These are for weighing moves, and are nil until use is called.
	*shape
	net                    *net.Net
	now, low, high, moveAt []int64 // columns
	base                   *net.Sum
	pass                   *net.Pass
	features               []net.Feature
	options                []option[S, M]
	places                 []spot[S]
	weights                []int // of the options
}

func newWorker[S, M comparable](rules game.Rules[S, M]) *worker[S, M] {
	w := &worker[S, M]{rules: rules, seats: rules.Seats(), base: new(net.Sum), pass: new(net.Pass)}
	w.scorer, _ = rules.(game.Scorer[S, M])
	w.viewer, _ = rules.(game.Viewer[S])
	return w
}

// use readies the worker to weigh moves with a net.
func (w *worker[S, M]) use(s *shape, n *net.Net) {
	if w.shape != s {
		w.now, w.low, w.high = make([]int64, s.width()), make([]int64, s.width()), make([]int64, s.width())
		w.moveAt = make([]int64, len(s.MoveColumns))
	}
	w.shape, w.net = s, n
}

// rescue, when deferred, turns a panic in the rules into an error.
func (w *worker[S, M]) rescue(err *error) {
	if cause := recover(); cause != nil {
		*err = w.call.Panicked(cause)
	}
}

// fixedDice are fair, unless they are told to fall one way. They then turn fair after
// a while, since a rule may throw again for as long as they fall so.
type fixedDice struct {
	gen    xoroshiro.Gen
	fall   fall
	throws int
}

type fall int

const (
	fair fall = iota
	lowest
	highest
)

func (d *fixedDice) IntN(n int) int {
	const mostFixed = 100
	d.throws++
	switch {
	case n <= 0:
		panic(own.NoFaces(n))
	case d.throws > own.MaxThrows:
		panic(own.Endless)
	case d.fall == fair || d.throws > mostFixed:
		return d.gen.IntN(n)
	case d.fall == lowest:
		return 0
	}
	return n - 1
}

var afterFixed = surveyKey.Stream(-1)

func (w *worker[S, M]) turn(s S) int {
	w.call.Method = "Turn"
	seat := w.rules.Turn(s)
	if seat < game.Over || seat >= w.seats {
		w.call.State = s
		panic(own.Slip(own.BadSeat(seat, w.seats).Error()))
	}
	return seat
}

func (w *worker[S, M]) moves(s S) []M {
	w.call.Method, w.call.State = "Moves", s
	moves := w.rules.Moves(s)
	if len(moves) == 0 {
		panic(own.Slip(own.ErrNoMoves.Error()))
	}
	return moves
}

// play stores in *to the position that a move leads to. From and to may be the same pointer.
func (w *worker[S, M]) play(to, from *position[S], move M, dice *fixedDice) {
	w.call.Method, dice.throws = "Play", 0
	w.work += costOfPlay
	state := w.rules.Play(from.state, move, dice)
	to.points = from.points
	w.call.Method = "Points"
	for seat := 0; seat < w.seats && w.scorer != nil; seat++ {
		to.points[seat] += w.scorer.Points(from.state, move, state, seat)
	}
	to.state = state
}

// playWith is play with dice that fall one way. It reports whether any were thrown.
func (w *worker[S, M]) playWith(to, from *position[S], move M, f fall) bool {
	w.dice = fixedDice{gen: afterFixed, fall: f}
	w.play(to, from, move, &w.dice)
	return w.dice.throws > 0
}

// outcome returns a lone seat's whole score, or else each seat's share of the win, in a game that is over.
func (w *worker[S, M]) outcome(p *position[S]) (shares [game.MaxSeats]float64) {
	w.call.Method, w.call.State = "Score", p.state
	scores := p.points
	for seat := range w.seats {
		scores[seat] += w.rules.Score(p.state, seat)
	}
	if w.seats == 1 {
		shares[0] = float64(scores[0])
		return shares
	}
	best, winners := slices.Max(scores[:w.seats]), 0.0
	for _, score := range scores[:w.seats] {
		if score == best {
			winners++
		}
	}
	for seat, score := range scores[:w.seats] {
		if score == best {
			shares[seat] = 1 / winners
		}
	}
	return shares
}

// finalValues returns those of a game that is over.
func (w *worker[S, M]) finalValues(p *position[S]) (v Values) {
	shares := w.outcome(p)
	for seat := range w.seats {
		v[seat] = float32(shares[seat])
	}
	if w.seats == 1 {
		v[0] = float32(shares[0]-float64(p.points[0])) / w.Unit
	}
	return v
}
