package betting

import "github.com/dicebench/dicebench/internal/phrase"

// step is the general path. It plays the rounds that have been dealt, asking
// the strategy before each, and returns early if the game may have ended.
func (p *Player) step(until int64) {
	b := p.sealed.Open()
	if len(p.pending) == 0 {
		p.deal()
	}
	n := min(int64(len(p.pending)), until-b.Round)
	if p.staked > MaxStaked-maxDealt*p.ceiling {
		n = 1 // so that advance sees the very round that passes the limit
	}
	before := b.Round
	p.ask(p.pending[:n])
	p.pending = p.pending[b.Round-before:]
	b.Streak = b.Streak.Capped()
}

func (p *Player) ask(outcomes []uint16) {
	for _, i := range outcomes {
		o := &p.outcomes[i]
		stake := p.strategy.Stake(p.state())
		b := p.sealed.Open()
		if stake <= 0 || stake > b.Bank || stake > p.maxStake {
			if stake <= 0 {
				p.stop(stake)
				return
			}
			stake = min(stake, b.Bank, p.maxStake)
			p.cuts++
		}
		payout := stake * o.pays
		bank := b.Bank - stake + payout
		peak := max(b.Peak, bank)
		b.Bank, b.Peak, b.LastStake, b.LastPayout = bank, peak, stake, payout
		b.Round++
		b.Streak = b.Streak.After(o.effect)
		p.drawdown = max(p.drawdown, peak-bank)
		p.staked += stake
		o.count++
		if bank == 0 || bank >= p.ceiling {
			return
		}
	}
}

// deal refills pending. It deals further ahead as a game goes on, so that a
// short game wastes little and a long one is seldom interrupted.
func (p *Player) deal() {
	round := p.state().Round()
	if p.dealer != nil {
		p.pending = p.dealer.Deal(&p.cursor, p.buffer[:min(2*phrase.MaxLen+round, maxDealt)])
	} else {
		p.pending = p.thrower.deal(p.buffer[:min(1+round/16, phrase.MaxLen)])
	}
}
