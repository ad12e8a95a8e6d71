package phrase

// The phrase that ends a skip is not walked round by round, because the CPU
// would mispredict where the walk ends, and in a short game that is much of
// the cost. How many of its rounds fit is looked up instead, if the table is
// indexed: if no stem strays as far as MaxLen parts, unless it fits no room at all.

// prefixes index the beginnings of a stem (an inner node of the tree), itself
// included. They are the proper prefixes of each phrase that grew from it.
type prefixes struct {
	// The length of the longest that falls, rises or draws down by at most i.
	byFall, byRise, byDrawdown [MaxLen]uint8

	// The node that is one round longer than the beginning of length i,
	// or 0 if that is the phrase itself.
	longer [MaxLen]uint16
}

func (t *Table) prefixesOf(phrase uint16) *prefixes { return &t.prefixes[t.parents[phrase]] }

// longest returns the length of the longest beginning that stays within the room.
func (p *prefixes) longest(fall, rise, drawdown, rounds int) int {
	const last = MaxLen - 1
	byMoney := min(p.byFall[min(fall, last)], p.byRise[min(rise, last)], p.byDrawdown[min(drawdown, last)])
	return min(rounds, int(byMoney))
}

func (t *Table) indexPrefixes(leaves, stems []*leaf) {
	t.prefixes, t.indexed = make([]prefixes, len(stems)), true
	for i, s := range stems {
		id := 1 + len(leaves) + i
		p, span := t.prefixes[s.parent], t.spans[id]
		if s.length > 0 {
			p.longer[s.length-1] = uint16(id)
		}
		if !span.Partial() {
			t.indexed = t.indexed && max(span.Rise, span.Drawdown) < MaxLen
			extend(&p.byFall, span.Fall, s.length)
			extend(&p.byRise, span.Rise, s.length)
			extend(&p.byDrawdown, span.Drawdown, s.length)
		}
		t.prefixes[i] = p
	}
	for i, leaf := range leaves {
		t.parents[i+1] = uint16(leaf.parent)
	}
}

func extend(lengths *[MaxLen]uint8, needs int16, length int) {
	for room := int(needs); room < MaxLen; room++ {
		lengths[room] = uint8(length)
	}
}
