package betting

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"github.com/dicebench/dicebench/internal/ledger"
	"github.com/dicebench/dicebench/internal/luck"
	"github.com/dicebench/dicebench/internal/phrase"
	"github.com/dicebench/dicebench/internal/runner"
	"github.com/dicebench/dicebench/internal/traits"
	"github.com/dicebench/dicebench/internal/xoroshiro"
	"github.com/dicebench/dicebench/twentysix"
)

// A Player plays one game after another, for one goroutine.
type Player struct {
	// The game in progress.
	sealed   ledger.Sealed
	drawdown int64
	staked   int64
	cuts     int64 // rounds whose stake was cut down
	index    int64
	end      End
	err      error // why end is failed
	pause    int64 // the round at which ask must return
	cursor   phrase.Cursor

	strategy twentysix.Strategy
	holder   twentysix.Holder // nil on the general path
	builtin  traits.Builtin   // nil for a user's strategy
	own      xoroshiro.Gen    // the strategy's dice

	table             *Table
	halt              *runner.Halt
	maxStake, ceiling int64
	tableKey, ownKey  xoroshiro.Key
	dealer            *phrase.Dealer // this or thrower is nil
	thrower           *thrower
	leaps             [batch]phrase.Leap
	hand              hand
	sum               *Tally     // of the shard in progress
	each              func(Game) // nil if single games are not wanted
	recorders         recorders
	outcomes          [maxOutcomes]outcome
	path              []int64 // scratch for trace
}

// A Game is the result of one game.
type Game struct {
	Index                                     int64
	FinalBank, Rounds, Peak, Drawdown, Staked int64
	End                                       End
}

// NewPlayer returns a player that gives up when halt says so.
func (t *Table) NewPlayer(halt *runner.Halt) *Player {
	p := &Player{
		table:     t,
		halt:      halt,
		maxStake:  cmp.Or(t.Setup.MaxStake, math.MaxInt64),
		ceiling:   t.Setup.Rules.Ceiling(),
		tableKey:  xoroshiro.NewKey(t.Seed, xoroshiro.Table),
		ownKey:    xoroshiro.NewKey(t.Seed, xoroshiro.Seat),
		recorders: newRecorders(t.Setup.Bank),
	}
	copy(p.outcomes[:], t.outcomes)
	if !t.Traits.Renews {
		p.seat(t.Traits.Strategy)
	}
	if t.Tuned() {
		p.holder = t.Traits.Strategy.(twentysix.Holder)
	}
	if t.phrases != nil {
		p.dealer = phrase.NewDealer(t.phrases)
	} else {
		p.thrower = newThrower(t)
	}
	return p
}

func (p *Player) seat(s twentysix.Strategy) {
	p.strategy = s
	p.builtin, _ = s.(traits.Builtin)
}

func (p *Player) state() *twentysix.State { return (*twentysix.State)(&p.sealed) }

// reset opens the books of game index.
func (p *Player) reset(index int64) {
	b, bank := p.sealed.Open(), p.table.Setup.Bank
	b.Start, b.Bank, b.Peak = bank, bank, bank
	b.Round, b.LastStake, b.LastPayout, b.Streak = 0, 0, 0, 0
	p.drawdown, p.staked, p.index, p.end = 0, 0, index, playing
}

// begin sets up game index: its books, its dice and its strategy.
func (p *Player) begin(index int64) {
	t := p.table
	var carried []uint16
	if t.Libc { // a round that was thrown and then declined opens the next game
		carried = p.unplayed()
	}
	p.reset(index)
	p.keep(carried)

	switch {
	case t.Source != nil:
		p.beginFromSource()
	case p.dealer != nil:
		p.cursor.Start(p.tableKey.Stream(index))
	default:
		p.thrower.gen = p.tableKey.Stream(index)
	}
	if t.Traits.Renews && (p.strategy == nil || !t.Traits.Reusable) {
		p.own = p.ownKey.Stream(index)
		if p.seat(t.Traits.Strategy.(twentysix.Renewer).NewGame(&p.own)); p.strategy == nil {
			p.fail(errors.New("NewGame returned nil: return the strategy that is to play"))
		}
	}
}

func (p *Player) beginFromSource() {
	switch source := p.table.Source(p.table.Seed, p.index); {
	case source == nil:
		p.end, p.err = failed, luck.ErrNilSource
	case p.dealer != nil:
		p.dealer.Source = source
		p.cursor.Start(xoroshiro.Gen{})
	default:
		p.thrower.source = source
	}
}

// advance plays until the game has ended or has had that many rounds.
// It must not be called again once the game has ended.
func (p *Player) advance(until int64) {
	b, limit := p.sealed.Open(), p.table.Setup.MaxRounds
	until = min(until, limit)
	for p.end == playing {
		switch {
		case b.Bank == 0:
			p.end = Ruin
		case b.Bank >= p.ceiling || p.staked >= MaxStaked:
			p.cutOff(MoneyLimit)
		case b.Round == limit:
			p.cutOff(RoundLimit)
		case b.Round >= until:
			return
		case p.halt.Load():
			p.end, p.err = failed, runner.ErrHalted
		case p.holder != nil:
			p.hold(until)
		default:
			p.step(until)
		}
	}
	p.count(p.unplayed(), -1)
}

// cutOff ends the game at a limit, unless the strategy was stopping anyway.
func (p *Player) cutOff(limit End) {
	if stake := p.strategy.Stake(p.state()); stake > 0 {
		p.end = limit
	} else {
		p.stop(stake)
	}
}

// stop ends the game on a stake of 0 or less.
func (p *Player) stop(stake int64) {
	switch {
	case stake < 0:
		p.fail(fmt.Errorf("it staked %d in round %d: stake 1 or more, or 0 to stop", stake, p.state().Round()+1))
	case p.builtin != nil && len(p.table.Traits.Stops) > 1:
		p.end = Stopped + End(p.builtin.Fired(p.state()))
	default:
		p.end = Stopped
	}
}

func (p *Player) fail(cause error) {
	p.end, p.err = failed, fmt.Errorf("strategy %s, game %d: %w", p.table.Traits.Name, p.index, cause)
}

// rescue, when deferred, turns a strategy's panic into an error.
func (p *Player) rescue(err *error) {
	if cause := recover(); cause != nil {
		p.fail(traits.Failure(cause, p.state().Round()+1))
		*err = p.err
	}
}

func (p *Player) game() Game {
	b := p.sealed.Open()
	return Game{p.index, b.Bank, b.Round, b.Peak, p.drawdown, p.staked, p.end}
}
