package betting

import "github.com/dicebench/dicebench/internal/phrase"

// maxOutcomes is more than any rules have. It is a power of two, so that an
// index needs no check.
const maxOutcomes = 2048

// A hand is the outcomes that have been dealt for the rounds from one up to another.
//
// Outcomes are counted as they are dealt, which the dealer does a phrase at a
// time, and those that a game leaves unplayed are taken off again.
type hand struct {
	from, to int64
	outcomes phrase.Hand
}

// deal refills the hand. It deals further ahead as a game goes on, so that a
// short game wastes little and a long one is seldom interrupted.
func (p *Player) deal() {
	h, round := &p.hand, p.state().Round()
	if p.dealer != nil {
		h.from, h.to = round, round+p.dealer.Deal(&p.cursor, &h.outcomes, 8+round/4)
	} else {
		p.keep(p.thrower.deal(h.outcomes[:min(1+round/16, phrase.MaxLen)]))
	}
}

// keep makes a hand of outcomes that have not been counted.
func (p *Player) keep(outcomes []uint16) {
	h, round := &p.hand, p.state().Round()
	h.from, h.to = round, round+int64(copy(h.outcomes[:], outcomes))
	p.count(p.unplayed(), +1)
}

// unplayed returns what is left of the hand.
func (p *Player) unplayed() []uint16 {
	h := &p.hand
	return h.outcomes[p.state().Round()-h.from : h.to-h.from]
}

func (p *Player) count(outcomes []uint16, by int64) {
	for _, o := range outcomes {
		p.outcomes[o%maxOutcomes].count += by
	}
}
