// Package phrase deals many rounds with each random draw.
//
// A round of Twenty-Six has about one bit of entropy, so sixteen random bits
// can settle several. A phrase is a short run of outcomes. The phrases of a
// Table are the leaves of a tree in which every sequence of outcomes begins
// with exactly one of them (a Tunstall code), and each is as likely as the
// product of its outcomes' chances. So phrases drawn independently and laid end
// to end are independent rounds.
//
// Tables are built in integers, so that every CPU deals the same games.
package phrase

import (
	"math/bits"
	"slices"

	"github.com/dicebench/dicebench/twentysix"
)

const (
	// MaxLen is the most rounds in a phrase.
	MaxLen = 32

	// maxPhrases has room for one phrase for each outcome of the largest pay
	// table, and for the escape.
	maxPhrases = 2048
	maxNodes   = 2 * maxPhrases

	// A phrase's weight is its chance out of 2^63.
	weightBits = 63

	// A phrase lighter than this is not extended. Every split is then of a
	// weight of 2^53 or more, and so is right to 2^-52.
	minSplit = 1 << 53

	// Sixteen random bits pick one of 65,536 cells, each of this weight.
	cellBits   = 16
	cellShift  = weightBits - cellBits
	cellWeight = 1 << cellShift

	// A phrase fills as many whole cells as its weight allows. The cells left
	// over, about one in a hundred, hold escape in place of a phrase, and a
	// second draw shares them out among the phrases' remainders.
	escape = 0

	// The assembly can scale a number times 4 to both a phrase's span and its count.
	cellScale = 4

	// The remainders are indexed by eighths of a cell, so that a search is short.
	firstShift = cellShift - 3
)

// A Table holds the phrases of one pay table. It is read-only once built.
//
// The nodes of the tree are numbered: the escape, the phrases, then the stems.
type Table struct {
	*tree

	spans []Span    // of each node
	lanes laneTable // the spans again, laid out for vector instructions

	// prefixes[parents[i]] indexes the beginnings of phrase i.
	prefixes []prefixes
	indexed  bool

	// WorthSkipping says that Skip can be quicker than Deal. It is right either way.
	WorthSkipping bool
}

// A tree is the part of a Table that depends on the chances alone.
type tree struct {
	cells    [1 << cellBits]uint16 // the phrase that each deals, times cellScale
	lastCell uint32                // that is no escape

	// Of each node.
	outcomes [][MaxLen]uint16
	lengths  []uint8
	lasts    [maxNodes]uint16   // of its outcomes, kept apart so that they stay in the cache
	parents  [maxPhrases]uint16 // of the phrases, among the stems

	// The remainders lie end to end: phrase i has the stretch below ends[i],
	// and first[c] is the phrase whose stretch takes in c<<firstShift.
	ends  []uint64
	spare uint64 // the last of ends
	first []uint16
}

// NewTable returns the table for a pay table's odds, with money in parts of 1/scale.
// Outcomes are numbered by their place in odds.
func NewTable(odds []twentysix.Odds, scale int64) *Table {
	var nets []int64
	for _, o := range odds {
		nets = append(nets, o.Amount().Parts(scale)-scale)
	}
	leaves, stems := grow(odds)
	nodes := slices.Concat([]*leaf{escape: {}}, leaves, stems)
	t := &Table{
		tree:  &tree{outcomes: make([][MaxLen]uint16, len(nodes)), lengths: make([]uint8, len(nodes))},
		spans: make([]Span, len(nodes)),

		WorthSkipping: worthSkipping(odds, nets),
	}
	for id, n := range nodes {
		t.outcomes[id] = n.outcomes
		t.lengths[id] = uint8(n.length)
		t.lasts[id] = n.outcomes[max(n.length-1, 0)]
		t.spans[id] = spanOf(n.outcomes[:n.length], nets)
	}
	t.fillCells(leaves)
	t.lanes.fill(t)
	t.indexPrefixes(leaves, stems)
	return t
}

func (t *Table) fillCells(leaves []*leaf) {
	cells := t.cells[:]
	t.ends = make([]uint64, 1+len(leaves))
	for i, leaf := range leaves {
		id, whole := i+1, leaf.weight>>cellShift
		for c := range whole {
			cells[c] = uint16(id * cellScale)
		}
		cells = cells[whole:]
		t.spare += leaf.weight % cellWeight
		t.ends[id] = t.spare
		for uint64(len(t.first))<<firstShift < t.spare {
			t.first = append(t.first, uint16(id))
		}
	}
	t.lastCell = uint32(1<<cellBits - 1 - t.spare/cellWeight)
}

// cell returns the phrase, or the escape, that the low bits of a draw pick.
func (t *Table) cell(draw uint64) int { return int(t.cells[uint16(draw)] / cellScale) }

// Share frees half of t's memory, by using the tree of another table. The two must
// have the same chances, in the same order.
func (t *Table) Share(other *Table) { t.tree = other.tree }

// remainder returns the phrase that 64 fresh bits pick after an escape.
func (t *Table) remainder(draw uint64) int {
	at, _ := bits.Mul64(draw, t.spare)
	id := int(t.first[at>>firstShift])
	for t.ends[id] <= at {
		id++
	}
	return id
}
