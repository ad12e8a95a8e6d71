package resample

import (
	"cmp"
	"fmt"
	"math"

	"github.com/dicebench/dicebench/internal/dice/xoroshiro"
	"github.com/dicebench/dicebench/internal/rules/ledger"
	"github.com/dicebench/dicebench/internal/solve/chain"
	"github.com/dicebench/dicebench/internal/strategy/figure"
	"github.com/dicebench/dicebench/internal/strategy/formula"
	"github.com/dicebench/dicebench/internal/strategy/limit"
	"github.com/dicebench/dicebench/internal/strategy/traits"
	"github.com/dicebench/dicebench/twentysix"
)

// A game is played to its limit on rounds, if that is at most mostSetRounds. Otherwise it is cut off at mostRounds.
const mostRounds, mostSetRounds = 20_000, 100_000

// A player plays one strategy on many records. It deals by inverting the chances, so
// that a game has much the same luck on each.
type player struct {
	traits  traits.Traits
	figures figure.List
	opening ledger.Book
	limits  ledger.Limits
	ceiling int64
	rounds  int64
	cutsOff bool // the limit on rounds is this package's
	endless bool // a game ends only in ruin or at a high bank, so one that is cut off goes as its record does
	pays    []int64

	upTo  []uint64     // by outcome: the highest draw that gives it or a lesser one
	guide [1024]uint16 // by the top bits of a draw: the least outcome that it can give

	ending formula.Ending
	values []int64
	own    xoroshiro.Gen
}

func newPlayer(setup twentysix.Setup, t traits.Traits, figures figure.List) *player {
	p := &player{
		traits:  t,
		figures: figures,
		opening: t.Opening(setup),
		limits:  limit.Stakes(setup),
		ceiling: setup.Rules.Ceiling() * setup.Rules.Scale(),
		rounds:  min(setup.MaxRounds, cmp.Or(t.Horizon, setup.MaxRounds)),
		values:  make([]int64, len(figures)),
	}
	p.limits.MaxStake = min(p.limits.MaxStake, setup.Rules.Ceiling())
	if p.rounds > mostSetRounds {
		p.endless = p.rounds == twentysix.NoRoundLimit && t.PlaysToRuin
		p.rounds, p.cutsOff = mostRounds, true
	}
	p.pays, _ = chain.Chances(setup.Rules)
	p.upTo = make([]uint64, len(p.pays))
	if figures.Reads()&ledger.ReadsTotals != 0 {
		p.opening.KeepTotals(setup.Day)
	}
	return p
}

func (p *player) dealFrom(r record) {
	var sum float64
	for i, chance := range r.chances {
		sum += chance
		p.upTo[i] = uint64(min(sum, 1-0x1p-53)*0x1p63) << 1
	}
	p.upTo[len(p.upTo)-1] = math.MaxUint64
	outcome := 0
	for top := range p.guide {
		for p.upTo[outcome] < uint64(top)<<54 {
			outcome++
		}
		p.guide[top] = uint16(outcome)
	}
}

// A trial is what some games gave.
type trial struct {
	means         []float64 // by place
	games, cutOff float64
}

// play plays games on a record, from that index on.
func (p *player) play(r record, first int64, e effort) (t trial, err error) {
	b := p.ending.Open()
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("strategy %s: %w", p.traits.Name, traits.Failure(cause, b.Round+1))
		}
	}()
	p.dealFrom(r)
	t.means = make([]float64, firstFigure+len(p.figures))
	var games, rounds int64
	for ; games < e.least || games < e.most && rounds < e.rounds; games++ {
		p.playGame(first + games)
		rounds += b.Round
		isCutOff := p.cutsOff && b.Round == p.rounds
		if isCutOff {
			t.cutOff++
		}
		if isCutOff && p.endless && r.gain < 0 || p.limits.Ruined(b.Bank) {
			t.means[ruin]++
		} else if b.Bank > p.opening.Bank {
			t.means[profit]++
		}
		if err := p.figures.Evaluate(p.values, &p.ending); err != nil {
			return trial{}, err
		}
		for i, value := range p.values {
			t.means[firstFigure+i] += float64(value) / float64(p.figures[i].Scale)
		}
	}
	t.games = float64(games)
	for i := range t.means {
		t.means[i] /= t.games
	}
	return t, nil
}

var tableKey, ownKey = xoroshiro.NewKey(0, xoroshiro.Table), xoroshiro.NewKey(0, xoroshiro.Seat)

func (p *player) playGame(index int64) {
	b, state := p.ending.Open(), (*twentysix.State)(&p.ending.Sealed)
	*b, p.ending.Falls = p.opening, ledger.Falls{}
	dice := tableKey.Stream(index)
	p.own = ownKey.Stream(index)
	strategy := p.traits.NewPlayer(&p.own)
	for b.Round < p.rounds && b.Bank < p.ceiling && !p.limits.Ruined(b.Bank) {
		stake := strategy.Stake(state)
		if stake <= 0 {
			return
		}
		if !p.limits.Takes(stake, b.Bank) {
			stake = p.limits.Played(stake, b.Bank)
		}
		draw := dice.Uint64()
		outcome := p.guide[draw>>54]
		for p.upTo[outcome] < draw {
			outcome++
		}
		b.Settle(stake, p.pays[outcome])
		if len(p.figures) > 0 {
			p.ending.Add(b)
		}
	}
}
