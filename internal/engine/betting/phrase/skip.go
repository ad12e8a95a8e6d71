package phrase

import (
	"cmp"

	"github.com/dicebench/dicebench/internal/dice/xoroshiro"
)

// A Leap is the input and the result of a Skip for one game.
type Leap struct {
	Cursor // where to begin, and afterwards where the game has got to
	Span   // of the rounds that were skipped

	phrase uint16 // that the last of them is in
	node   uint16 // the beginning of that phrase, as far as they go
}

// StartAll puts the leaps at the beginnings of that key's games, from first on.
func StartAll(leaps []Leap, key xoroshiro.Key, first int64) {
	for i := range leaps {
		leaps[i].Start(key.Stream(first + int64(i)))
	}
}

// Skip deals each game's rounds for as long as, all together, they stay within
// room, and then the round that does not. If the leap's span is Partial, it
// leaves out just that last round.
//
// It takes many games at once because a short game is one long chain of
// look-ups, each waiting for the last. The chains of different games overlap.
func (d *Dealer) Skip(room *Reach, leaps []Leap) {
	d.addPhrases(room, leaps)
	if d.table.indexed {
		d.addPrefix(room, leaps)
	} else {
		d.walkPrefix(room, leaps)
	}
}

// Last returns the outcome of a leap's last round.
func (d *Dealer) Last(l *Leap) uint16 { return d.table.lasts[l.node] }

// Rest returns the outcomes that follow a leap's last round, and come before
// those at its Cursor. The caller must not alter them.
func (d *Dealer) Rest(l *Leap) []uint16 {
	return d.table.Outcomes(int(l.phrase))[d.table.lengths[l.node]:]
}

// addPhrasesPortable is the hot loop. It gives each leap the span of the whole
// phrases that fit, and the phrase after them, which does not.
func (d *Dealer) addPhrasesPortable(room *Reach, leaps []Leap) {
	t := d.table
	for i := range leaps {
		l := &leaps[i]
		net, reach := int16(0), Reach{}
		id := d.next(&l.Cursor)
		for ; ; id = d.next(&l.Cursor) {
			span := &t.spans[id]
			joined := span.after(net, reach)
			if joined.exceeds(room) {
				break
			}
			net, reach = net+span.Net, joined
			d.dealt[id]++
		}
		l.Span, l.phrase = Span{net, reach}, uint16(id)
	}
}

// addPrefixPortable adds to each leap as much of that phrase as fits, and one
// round more.
func (d *Dealer) addPrefixPortable(room *Reach, leaps []Leap) {
	for i := range leaps {
		l := &leaps[i]
		p, belowPeak := d.table.prefixesOf(l.phrase), l.Rise-l.Net
		d.finish(l, p, p.longest(int(min(room.Fall+l.Net, room.Drawdown-belowPeak)), int(room.Rise-l.Net),
			int(room.Drawdown), int(room.Rounds-l.Rounds)))
	}
}

// walkPrefix does the same for a table that is not indexed, a round at a time.
func (d *Dealer) walkPrefix(room *Reach, leaps []Leap) {
	for i := range leaps {
		l := &leaps[i]
		p, fit := d.table.prefixesOf(l.phrase), 0
		for p.longer[fit] != 0 && !d.table.spans[p.longer[fit]].after(l.Net, l.Reach).exceeds(room) {
			fit++
		}
		d.finish(l, p, fit)
	}
}

// finish adds the rounds of a leap's phrase that fit, and the next.
func (d *Dealer) finish(l *Leap, p *prefixes, fit int) {
	id := cmp.Or(p.longer[fit], l.phrase)
	span := &d.table.spans[id]
	d.dealt[id]++
	l.Span = Span{l.Net + span.Net, span.after(l.Net, l.Reach)}
	l.node = id
}
