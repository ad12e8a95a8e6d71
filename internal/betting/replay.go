package betting

import (
	"slices"

	"github.com/dicebench/dicebench/twentysix"
)

// Replay plays one game on a fresh Player, and calls each with every round.
// An error from each ends the game.
func (p *Player) Replay(index int64, each func(twentysix.Play) error) (Game, error) {
	if p.table.Libc {
		// The games share a stream, so the way to this one is through the others.
		const batch = 1 << 16
		for from := int64(0); from < index; from += batch {
			if _, err := p.Play(from, min(from+batch, index), nil); err != nil {
				return Game{}, err
			}
		}
	}
	if p.thrower != nil {
		p.thrower.watched = true
	}
	for round := int64(0); round == 0 || p.end == playing; round++ {
		if err := p.replayRound(index, round); err != nil {
			return Game{}, err
		}
		if p.state().Round() > round {
			if err := each(p.lastPlay()); err != nil {
				return Game{}, err
			}
		}
	}
	return p.game(), nil
}

func (p *Player) replayRound(index, round int64) (err error) {
	defer p.rescue(&err)
	if round == 0 {
		p.begin(index)
	}
	p.advance(round + 1)
	return p.err
}

func (p *Player) lastPlay() twentysix.Play {
	b := p.sealed.Open()
	play := twentysix.Play{Stake: b.LastStake, Payout: b.LastPayout, Bank: b.Bank}
	if t := p.thrower; t != nil && len(t.shown) > 0 {
		play.Point, play.Score = 1+t.point, t.score
		play.Dice = slices.Collect(slices.Chunk(slices.Clone(t.shown), p.table.Setup.Rules.Dice))
	}
	return play
}
