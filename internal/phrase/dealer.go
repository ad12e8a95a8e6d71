package phrase

import (
	"math/rand/v2"

	"github.com/dicebench/dicebench/internal/xoroshiro"
)

// A Dealer deals the phrases of one game after another. Deal and Skip take
// from the same sequence, so a game's outcomes do not depend on which is used.
type Dealer struct {
	table  *Table
	gen    xoroshiro.Gen
	source rand.Source // if not nil, used in place of gen

	word uint64 // random bits not yet used, the next in the low 16
	left int64  // how many cells' worth of them

	skipped [maxPhrases]int64 // how often each phrase was skipped
}

// NewDealer returns a dealer, to be started with Start or StartFrom.
func NewDealer(t *Table) *Dealer { return &Dealer{table: t} }

// Start begins a game that is dealt from gen.
func (d *Dealer) Start(gen xoroshiro.Gen) { d.gen, d.left = gen, 0 }

// StartFrom begins a game that is dealt from a user's source.
// Such a dealer cannot Skip.
func (d *Dealer) StartFrom(source rand.Source) { d.source, d.left = source, 0 }

// Deal fills buf with the outcomes of the next len(buf)/MaxLen phrases,
// and returns the part that it filled.
func (d *Dealer) Deal(buf []uint16) []uint16 {
	n := 0
	for range len(buf) / MaxLen {
		id := d.next()
		// Copying the unused tail too is quicker than a copy of varying length.
		*(*[MaxLen]uint16)(buf[n:]) = d.table.outcomes[id]
		n += int(d.table.lengths[id])
	}
	return buf[:n]
}

// Skip deals phrases for as long as their rounds, all together, stay within
// room. It returns their span, and the outcomes of the first phrase that would
// not fit, which the caller must play one by one and must not alter.
func (d *Dealer) Skip(room Reach) (net int16, reach Reach, next []uint16) {
	net, reach, id := d.skip(room)
	return net, reach, d.table.outcomes[id][:d.table.lengths[id]]
}

// skipPortable is the hot loop. On amd64, skip does the same with four of its
// sums in each instruction.
func (d *Dealer) skipPortable(room Reach) (net int16, reach Reach, id int) {
	for {
		id = d.next()
		p := &d.table.spans[id]
		low, high := net-p.Fall, net+p.Rise
		joined := Reach{
			Fall:     max(reach.Fall, -low),
			Rise:     max(reach.Rise, high),
			Drawdown: max(reach.Drawdown, p.Drawdown, reach.Rise-low),
			Rounds:   reach.Rounds + p.Rounds,
		}
		if joined.Fall > room.Fall || joined.Rise > room.Rise ||
			joined.Drawdown > room.Drawdown || joined.Rounds > room.Rounds {
			return net, reach, id
		}
		net, reach = net+p.Net, joined
		d.skipped[id]++
	}
}

// CollectSkipped adds to counts how often each outcome has been skipped since
// the last call.
func (d *Dealer) CollectSkipped(counts []int64) {
	for id, length := range d.table.lengths {
		if n := d.skipped[id]; n > 0 {
			for _, outcome := range d.table.outcomes[id][:length] {
				counts[outcome] += n
			}
			d.skipped[id] = 0
		}
	}
}

// next draws a phrase.
func (d *Dealer) next() int {
	if d.left == 0 {
		d.word, d.left = d.draw(), 64/cellBits
	}
	id := int(d.table.cells[uint16(d.word)])
	d.word >>= cellBits
	d.left--
	if id == escape {
		return d.table.remainder(d.draw())
	}
	return id
}

func (d *Dealer) draw() uint64 {
	if d.source != nil {
		return d.source.Uint64()
	}
	return d.gen.Uint64()
}
