package betting

import "github.com/dicebench/dicebench/internal/phrase"

// step is the general path. It plays the rounds that have been dealt, asking
// the strategy before each, and returns early if the game may have ended.
func (p *Player) step(until int64) {
	b := p.sealed.Open()
	if b.Round >= p.hand.to {
		p.deal()
	}
	lapEnd := b.Round&^(phrase.Lap-1) + phrase.Lap
	p.pause = min(p.hand.to, lapEnd, until)
	if p.staked > MaxStaked-phrase.Lap*p.ceiling {
		p.pause = b.Round + 1 // so that advance sees the very round that passes the limit
	}
	p.ask()
	if b.Round == lapEnd { // what ran over opens the next lap
		copy(p.hand.outcomes[:], p.hand.outcomes[phrase.Lap:])
	}
	b.Streak = b.Streak.Capped()
}

// ask plays at least one round, and on until the game has had p.pause. It keeps
// nothing in a variable across the call to the strategy, which would only be spilled.
func (p *Player) ask() {
	for b := p.sealed.Open(); ; {
		stake := p.strategy.Stake(p.state())
		if uint64(stake-1) >= uint64(b.Bank) || stake > p.maxStake {
			if stake = p.cut(stake); stake == 0 {
				return
			}
		}
		o := &p.outcomes[p.hand.outcomes[uint8(b.Round)]%maxOutcomes]
		round, payout := b.Round+1, stake*o.pays
		b.Round, b.LastStake, b.LastPayout = round, stake, payout
		b.Streak = b.Streak.After(o.effect)
		b.Bank += payout - stake
		p.staked += stake

		// Most rounds set no new peak or drawdown, and so cannot end the game either.
		if uint64(b.Peak-b.Bank) > uint64(p.drawdown) {
			b.Peak = max(b.Peak, b.Bank)
			p.drawdown = max(p.drawdown, b.Peak-b.Bank)
			if b.Bank == 0 || b.Bank >= p.ceiling {
				return
			}
		}
		if round == p.pause {
			return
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
