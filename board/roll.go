package board

import (
	"fmt"
	"iter"
	"slices"
	"strings"
)

// A Roll is the dice of one turn, each showing 0 to 3.
type Roll struct {
	Row, Column [2]uint8 // their sums name a cell
	Extra       uint8    // may replace any one of the others
	HasExtra    bool     // the player had an extra die to spend
}

// A packedRoll has five dice as digits in base 4, the first the highest, and
// above them the bit hasExtra.
type packedRoll uint16

const hasExtra packedRoll = 1 << 10

// throw draws five dice whether or not the fifth is used, so that the dice of
// later turns never depend on what the players do.
func throw(dice Dice) (roll packedRoll) {
	for range 5 {
		roll = roll<<2 | packedRoll(dice.IntN(4)&3)
	}
	return roll
}

func (p packedRoll) unpack() Roll {
	die := func(i int) uint8 { return uint8(p >> (8 - 2*i) & 3) }
	r := Roll{Row: [2]uint8{die(0), die(1)}, Column: [2]uint8{die(2), die(3)}}
	if p&hasExtra != 0 {
		r.Extra, r.HasExtra = die(4), true
	}
	return r
}

// Cell returns the cell that the roll names without its extra die.
func (r Roll) Cell() Cell { return Cell((r.Row[0]+r.Row[1])*Size + r.Column[0] + r.Column[1]) }

// Offer returns the cells that the player may choose from.
func (r Roll) Offer() Offer {
	o := Offer{cells: [5]Cell{r.Cell()}, n: 1}
	if r.HasExtra {
		for i := range 2 {
			row, column := r, r
			row.Row[i], column.Column[i] = r.Extra, r.Extra
			o.add(row.Cell())
			o.add(column.Cell())
		}
	}
	return o
}

// An Offer is one to five different cells, in order.
type Offer struct {
	cells [5]Cell
	n     uint8
}

// add sorts c in by insertion, unless it is there already.
func (o *Offer) add(c Cell) {
	if slices.Contains(o.cells[:o.n], c) {
		return
	}
	i := o.n
	for ; i > 0 && o.cells[i-1] > c; i-- {
		o.cells[i] = o.cells[i-1]
	}
	o.cells[i] = c
	o.n++
}

// Len returns the number of cells.
func (o Offer) Len() int { return int(o.n) }

// At returns cell i, from 0 to Len()−1.
func (o Offer) At(i int) Cell { return o.cells[:o.n][i] }

// All yields the cells in order.
func (o Offer) All() iter.Seq[Cell] { return slices.Values(o.cells[:o.n]) }

// Contains reports whether c is on offer.
func (o Offer) Contains(c Cell) bool {
	return slices.Contains(o.cells[:o.n], c)
}

// String returns the cells as in "C1 D1 F0 F1".
func (o Offer) String() string {
	return strings.Trim(fmt.Sprint(o.cells[:o.n]), "[]")
}
