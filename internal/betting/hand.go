package betting

import "github.com/dicebench/dicebench/internal/phrase"

// maxOutcomes is more than any rules have. It is a power of two, so that an
// index needs no check.
const maxOutcomes = 2048

// A hand is the outcomes that have been dealt ahead of play, up to a round.
// The low byte of a round's number is its place.
//
// Outcomes are counted as they are dealt, which the dealer does a phrase at a
// time, and those that a game leaves unplayed are taken off again.
type hand struct {
	to       int64
	outcomes phrase.Hand
}

// deal refills the hand. It deals further ahead as a game goes on, so that a
// short game wastes little and a long one is seldom interrupted.
func (p *Player) deal() {
	h, round := &p.hand, p.state().Round()
	if p.dealer != nil {
		h.to = round + p.dealer.Deal(&p.cursor, &h.outcomes, uint8(round), 8+round/4)
	} else {
		p.keep(p.thrower.deal(h.outcomes[uint8(round):][:min(1+round/16, phrase.MaxLen)]))
	}
}

// keep makes a hand of outcomes that have not been counted.
func (p *Player) keep(outcomes []uint16) {
	h, round := &p.hand, p.state().Round()
	h.to = round + int64(copy(h.outcomes[uint8(round):], outcomes))
	p.count(p.unplayed(), +1)
}

// unplayed returns what is left of the hand.
func (p *Player) unplayed() []uint16 {
	h, round := &p.hand, p.state().Round()
	return h.outcomes[uint8(round):][:h.to-round]
}

func (p *Player) count(outcomes []uint16, by int64) {
	for _, o := range outcomes {
		p.outcomes[o%maxOutcomes].count += by
	}
}
