package betting

import (
	"math"

	"github.com/dicebench/dicebench/internal/phrase"
)

// A stretch is a run of rounds at one stake. It lasts while the bank is
// strictly between low and high, and less than drop below its peak, and the
// game has had fewer than until rounds.
type stretch struct {
	stake           int64
	low, high, drop int64
	until           int64
	cut             bool // the stake is less than was asked for
}

// hold is the tuned path. It asks the strategy once, and plays a stretch.
func (p *Player) hold(until int64) {
	b := p.sealed.Open()
	s := &p.opening // a Holder has no memory, so all its games open alike
	if b.Round > 0 || s.stake == 0 {
		asked := p.strategy.Stake(p.state())
		if asked <= 0 {
			p.stop(asked)
			return
		}
		if b.Round > 0 {
			s = &p.later
		}
		p.plan(s, asked)
	}
	before := b.Round
	until = min(until, s.until)
	for !p.walk(s, until) && !p.halt.Load() {
		p.skip(s, until)
	}
	p.staked += s.stake * (b.Round - before)
	if s.cut {
		p.cuts += b.Round - before
	}
}

// plan narrows the strategy's promise to what the bank and the limits allow.
func (p *Player) plan(s *stretch, asked int64) {
	b, promise := p.sealed.Open(), p.holder.Hold(p.state())
	s.stake = min(asked, p.maxStake, b.Bank)
	s.cut = s.stake < asked
	s.low = max(promise.Low, s.stake-1)
	s.high = min(orNever(promise.High), p.ceiling)
	s.drop = orNever(promise.Drawdown)
	s.until = min(orNever(promise.Round), b.Round+(MaxStaked-p.staked-1)/s.stake+1)

	// A stake that was cut to the bank stands for one round only,
	// and so does one whose promise has run out already.
	if s.stake < min(asked, p.maxStake) || s.endsAt(b.Bank, b.Peak) || s.until <= b.Round {
		s.low, s.high, s.drop, s.until = 0, p.ceiling, math.MaxInt64, b.Round+1
	}
}

func orNever(bound int64) int64 {
	if bound == 0 {
		return math.MaxInt64
	}
	return bound
}

func (s *stretch) endsAt(bank, peak int64) bool {
	return bank <= s.low || bank >= s.high || peak-bank >= s.drop
}

// skip plays whole phrases for as long as none can end the stretch, and leaves
// the one that might in pending. It always leaves at least one round to walk.
func (p *Player) skip(s *stretch, until int64) {
	b := p.sealed.Open()
	// Falling drop below the present peak is one more floor. A drop from a
	// new peak lies wholly inside the skip, and is its own drawdown.
	floor := max(s.low, b.Peak-s.drop)
	net, reach, next := p.dealer.Skip(phrase.Reach{
		Fall:     s.stakesIn(b.Bank - floor - 1),
		Rise:     s.stakesIn(s.high - b.Bank - 1),
		Drawdown: s.stakesIn(s.drop - 1),
		Rounds:   int16(min(until-b.Round-1, phrase.MaxReach)),
	})
	lowest, highest := b.Bank-s.stake*int64(reach.Fall), b.Bank+s.stake*int64(reach.Rise)
	p.drawdown = max(p.drawdown, b.Peak-lowest, s.stake*int64(reach.Drawdown))
	b.Peak = max(b.Peak, highest)
	b.Bank += s.stake * int64(net)
	b.Round += int64(reach.Rounds)
	p.pending = next
}

// stakesIn returns how many whole stakes money makes, up to MaxReach.
func (s *stretch) stakesIn(money int64) int16 {
	if s.stake > 1 {
		money /= s.stake
	}
	return int16(min(money, phrase.MaxReach))
}

// walk plays the pending rounds one by one, and reports whether that ended the
// stretch.
func (p *Player) walk(s *stretch, until int64) (ended bool) {
	if len(p.pending) == 0 {
		return false
	}
	b := p.sealed.Open()
	bank, peak, drawdown := b.Bank, b.Peak, p.drawdown
	rounds := p.pending[:min(int64(len(p.pending)), until-b.Round)]
	played := 0
	for played < len(rounds) {
		o := &p.outcomes[rounds[played]]
		o.count++
		played++
		bank += s.stake * (o.pays - 1)
		peak = max(peak, bank)
		drawdown = max(drawdown, peak-bank)
		if s.endsAt(bank, peak) {
			break
		}
	}
	b.Bank, b.Peak, p.drawdown = bank, peak, drawdown
	b.LastStake, b.LastPayout = s.stake, s.stake*p.outcomes[rounds[played-1]].pays
	b.Round += int64(played)
	p.pending = p.pending[played:]
	return s.endsAt(bank, peak) || b.Round == until
}
