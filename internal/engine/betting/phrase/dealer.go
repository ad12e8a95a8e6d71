package phrase

import (
	"math/rand/v2"

	"github.com/dicebench/dicebench/internal/dice/xoroshiro"
)

// A Cursor is a place in one game's sequence of phrases. Deal and Skip both
// move it along, so a game's outcomes do not depend on which is used.
type Cursor struct {
	gen  xoroshiro.Gen
	word uint64 // random bits not yet used, the next in the low 16
	left int64  // how many cells' worth of them
}

// Start puts the cursor at the beginning of the game that gen deals.
func (c *Cursor) Start(gen xoroshiro.Gen) { c.gen, c.left = gen, 0 }

// A Dealer deals phrases for one goroutine.
type Dealer struct {
	table *Table

	// Source, if not nil, is drawn from in place of a cursor's generator.
	// Such a dealer cannot Skip.
	Source rand.Source

	dealt [maxNodes]int64 // how often each node has been dealt or skipped
}

// Use makes d a new dealer of that table's phrases. Its counts must have been collected.
func (d *Dealer) Use(t *Table) { d.table, d.Source = t, nil }

// Lap is the length of a Hand as a ring buffer, which a uint8 indexes.
const Lap = 256

// A Hand is a buffer of Lap outcomes, with room for one draw's phrases to run over.
type Hand [Lap + perDraw*MaxLen]uint16

// perDraw is how many phrases one draw picks.
const perDraw = 64 / cellBits

// Deal lays whole phrases in a hand from a place on, until it has dealt the
// rounds wanted or finished the lap. It returns the number of rounds.
func (d *Dealer) Deal(c *Cursor, hand *Hand, from uint8, wanted int64) (rounds int64) {
	t, at := d.table, int64(from)
	for end := min(at+wanted, Lap); at < end; {
		// This is next, written out, since the compiler will not inline it.
		if c.left == 0 {
			c.word, c.left = d.draw(c), perDraw
		}
		id := t.cell(c.word)
		c.word >>= cellBits
		c.left--
		if id == escape {
			id = t.remainder(d.draw(c))
		}

		d.dealt[id]++
		// Copying the unused tail too is quicker than a copy of varying length.
		*(*[MaxLen]uint16)(hand[uint8(at):]) = t.outcomes[id]
		at += int64(t.lengths[id])
	}
	return at - int64(from)
}

// First deals a game's first phrase, which it does not count.
func (t *Table) First(c *Cursor, gen xoroshiro.Gen) (phrase int) {
	word := gen.Uint64()
	c.gen, c.word, c.left = gen, word>>cellBits, perDraw-1
	if phrase = t.cell(word); phrase == escape {
		return t.remainder(c.gen.Uint64())
	}
	return phrase
}

// Draw deals the rest of a draw that has been begun, and otherwise a new one. It returns the outcomes, which it does not count.
func (t *Table) Draw(c *Cursor, hand *Hand) (outcomes []uint16) {
	word, left, n := c.word, c.left, uint8(0)
	if left == 0 {
		word, left = c.gen.Uint64(), perDraw
	}
	for range left {
		id := t.cell(word)
		word >>= cellBits
		if id == escape {
			id = t.remainder(c.gen.Uint64())
		}
		*(*[MaxLen]uint16)(hand[n:]) = t.outcomes[id]
		n += t.lengths[id]
	}
	c.left = 0
	return hand[:n]
}

// Phrases returns a number that is more than that of any phrase.
func (t *Table) Phrases() int { return len(t.ends) }

// Outcomes returns those of a phrase, which must not be changed.
func (t *Table) Outcomes(phrase int) []uint16 { return t.outcomes[phrase][:t.lengths[phrase]] }

// next draws a phrase.
func (d *Dealer) next(c *Cursor) int {
	if c.left == 0 {
		c.word, c.left = d.draw(c), perDraw
	}
	id := d.table.cell(c.word)
	c.word >>= cellBits
	c.left--
	if id == escape {
		return d.table.remainder(d.draw(c))
	}
	return id
}

func (d *Dealer) draw(c *Cursor) uint64 {
	if d.Source != nil {
		return d.Source.Uint64()
	}
	return c.gen.Uint64()
}

// Collect adds to counts how often each outcome has been dealt or skipped since
// the last call.
func (d *Dealer) Collect(counts []int64) {
	for id, length := range d.table.lengths {
		if times := d.dealt[id]; times > 0 {
			for _, outcome := range d.table.outcomes[id][:length] {
				counts[outcome] += times
			}
			d.dealt[id] = 0
		}
	}
}
