package phrase

import (
	"math/rand/v2"

	"github.com/dicebench/dicebench/internal/xoroshiro"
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

	skipped [2 * maxPhrases]int64 // how often each node has been
}

// NewDealer returns a dealer of that table's phrases.
func NewDealer(t *Table) *Dealer { return &Dealer{table: t} }

// Deal fills buf with the outcomes of the next len(buf)/MaxLen phrases,
// and returns the part that it filled.
func (d *Dealer) Deal(c *Cursor, buf []uint16) []uint16 {
	n := 0
	for range len(buf) / MaxLen {
		id := d.next(c)
		// Copying the unused tail too is quicker than a copy of varying length.
		*(*[MaxLen]uint16)(buf[n:]) = d.table.outcomes[id]
		n += int(d.table.lengths[id])
	}
	return buf[:n]
}

// next draws a phrase.
func (d *Dealer) next(c *Cursor) int {
	if c.left == 0 {
		c.word, c.left = d.draw(c), 64/cellBits
	}
	id := int(d.table.cells[uint16(c.word)])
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
