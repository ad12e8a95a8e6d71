package betting

import "github.com/dicebench/dicebench/internal/phrase"

// maxDealt is the most rounds that are dealt ahead of play. It is a power of
// two, as is maxOutcomes, which is more than any rules have, so that indexes
// need no checks.
const maxDealt, maxOutcomes = 16 * phrase.MaxLen, 2048

// A hand is the outcomes that have been dealt for the rounds from one up to another.
type hand struct {
	from, to int64
	outcomes [maxDealt]uint16
}

// step is the general path. It plays the rounds that have been dealt, asking
// the strategy before each, and returns early if the game may have ended.
func (p *Player) step(until int64) {
	b := p.sealed.Open()
	if b.Round >= p.hand.to {
		p.deal()
	}
	p.pause = min(p.hand.to, until)
	if p.staked > MaxStaked-maxDealt*p.ceiling {
		p.pause = b.Round + 1 // so that advance sees the very round that passes the limit
	}
	p.ask()
	b.Streak = b.Streak.Capped()
}

// ask plays until the game has had p.pause rounds. It keeps nothing in a
// variable across the call to the strategy, which would only be spilled.
func (p *Player) ask() {
	for b := p.sealed.Open(); b.Round < p.pause; {
		stake := p.strategy.Stake(p.state())
		if uint64(stake-1) >= uint64(b.Bank) || stake > p.maxStake {
			if stake = p.cut(stake); stake == 0 {
				return
			}
		}
		o := &p.outcomes[p.hand.outcomes[uint64(b.Round-p.hand.from)%maxDealt]%maxOutcomes]
		o.count++
		b.Round++
		b.Streak = b.Streak.After(o.effect)
		p.staked += stake
		payout := stake * o.pays
		b.LastStake, b.LastPayout = stake, payout
		b.Bank += payout - stake

		// Most rounds set no new peak or drawdown, and so cannot end the game either.
		if uint64(b.Peak-b.Bank) > uint64(p.drawdown) {
			b.Peak = max(b.Peak, b.Bank)
			p.drawdown = max(p.drawdown, b.Peak-b.Bank)
			if b.Bank == 0 || b.Bank >= p.ceiling {
				return
			}
		}
	}
}

// cut returns what is played of a stake that is out of range, or 0 if it ends
// the game.
func (p *Player) cut(stake int64) int64 {
	if stake <= 0 {
		p.stop(stake)
		return 0
	}
	p.cuts++
	return min(stake, p.state().Bank(), p.maxStake)
}

// deal refills the hand. It deals further ahead as a game goes on, so that a
// short game wastes little and a long one is seldom interrupted.
func (p *Player) deal() {
	round, buf := p.state().Round(), p.hand.outcomes[:]
	if p.dealer != nil {
		buf = p.dealer.Deal(&p.cursor, buf[:min(2*phrase.MaxLen+round, maxDealt)])
	} else {
		buf = p.thrower.deal(buf[:min(1+round/16, phrase.MaxLen)])
	}
	p.hand.from, p.hand.to = round, round+int64(len(buf))
}
