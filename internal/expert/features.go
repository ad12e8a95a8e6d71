package expert

import "github.com/dicebench/dicebench/board"

// Features describe the position at the end of a player's turn, as the inputs
// of a Network that are not zero.
type Features struct {
	terms [maxTerms]term
	n     int
	next  int // the first input that is not yet described
}

type term struct{ input, value int16 }

const (
	inputs   = 163 // all that describe sets; a test keeps the two in step
	maxTerms = 48

	// An input counts in 256ths. The ceiling keeps odd rules from swamping the rest.
	inputBits = 8
	unit      = 1 << inputBits
	ceiling   = 4 * unit
)

// set gives a value to one of the next n inputs, the last if i is beyond it,
// and leaves the others at zero.
func (f *Features) set(i, n, value int) {
	if value != 0 {
		f.terms[f.n] = term{int16(f.next + min(i, n-1)), int16(min(value, ceiling))}
		f.n++
	}
	f.next += n
}

func (f *Features) number(value int) { f.set(0, 1, value) }
func (f *Features) oneOf(i, n int)   { f.set(i, n, unit) }

// describe sets f to the outlook once the tile in a slot has left the market.
// Its factors bring each input to about one unit in an ordinary game.
func (f *Features) describe(o *outlook, emptied int) {
	f.n, f.next = 0, 0
	p := o.p
	f.oneOf(p.Players()-2, board.MaxPlayers-1) // also the hidden units' bias
	f.number(o.income / 2)
	f.number((ways[o.vacant[0]] - 1) * unit / 8)
	f.number((ways[o.vacant[1]] - 1) * unit / 8)
	f.describeSide(o, &o.sides[p.Seat()], emptied)
	f.describeSide(o, o.rival(), emptied)

	// A tile's place in the queue says how many passes it will outlast.
	const places = 4
	for place := range places {
		slot, amount := place, 0
		if place >= emptied {
			slot++
		}
		if slot < p.MarketSize() && p.Market(slot).Kind == board.PointsTile {
			amount = int(p.Market(slot).Amount)
		}
		f.set(max(amount-1, 0), largeAmount, min(amount, 1)*unit)
	}
	others := 0
	for seat := range p.Players() {
		if s := &o.sides[seat]; p.Players() > 2 && seat != p.Seat() && s != o.rival() {
			others += s.speed()
		}
	}
	f.number(others / 32)
}

func (f *Features) describeSide(o *outlook, s *side, emptied int) {
	const needs = 6 // told apart; greater ones show in the speed
	f.oneOf(s.need-1, MaxPoints)
	for _, hits := range s.hits[1:] {
		f.set(s.need-1, needs, hits*8)
	}
	f.number(s.speed() / 32)
	f.number(min(s.dice, 4) * unit / 2)
	f.number(s.diceRate * 8)
	f.number(s.exposure / 2)
	f.oneOf(s.money, 14)
	f.number(min(s.money, 32) * unit / 16)

	// The best points tile in reach now, and after a good roll.
	const goodRoll = 3
	now, soon := 0, 0
	for slot := range o.p.MarketSize() {
		if t := o.p.Market(slot); t.Kind == board.PointsTile && slot != emptied {
			useful, short := min(int(t.Amount), s.need), o.p.Cost(t)-s.money
			if short <= 0 {
				now = max(now, useful)
			}
			if short <= goodRoll {
				soon = max(soon, useful)
			}
		}
	}
	const amounts = largeAmount + 1
	f.oneOf(min(now, largeAmount)*amounts+min(soon, largeAmount), amounts*amounts)
	f.set(s.need-1, needs, soon*unit/2)

	// A race's log-odds are close to linear in the logs of the runners' times.
	f.number(pace(s.hits, s.need, 1))
	f.number(pace(s.hits, s.need, 6))
	hits := s.hits
	hits[min(soon, largeAmount)] += ways[o.vacant[0]]
	f.number(pace(hits, s.need, 3))
}
