package match

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"github.com/dicebench/dicebench/board"
	"github.com/dicebench/dicebench/internal/luck"
	"github.com/dicebench/dicebench/internal/runner"
	"github.com/dicebench/dicebench/internal/xoroshiro"
)

// A Player plays one game after another, for one goroutine.
type Player struct {
	table *Table
	halt  *runner.Halt
	cup   *luck.Cup

	// The game in progress.
	game     *board.Game
	index    int64
	seats    [board.MaxPlayers]seat
	renewing *seat // whose NewGame is being called, if anyone's

	book book
}

type seat struct {
	place    int // in the table's Strategies
	strategy board.Strategy
	key      xoroshiro.Key
	gen      xoroshiro.Gen
	own      luck.Watched // so that a long search can be halted
	bought   uint32       // a bit for each of the table's Tiles
}

// A Game is the result of one game.
type Game struct {
	Index         int64
	Winner, Turns int
	Holdings      [board.MaxPlayers]board.Holdings
}

// NewPlayer returns a player that gives up when halt says so.
func (t *Table) NewPlayer(halt *runner.Halt) *Player {
	p := &Player{table: t, halt: halt, cup: t.Luck.NewCup()}
	p.game, _ = board.NewGame(t.Setup, len(t.Strategies), &xoroshiro.Gen{S0: 1}) // NewTable has checked
	for i := range p.seats {
		s := &p.seats[i]
		s.key, s.own = xoroshiro.NewKey(t.Luck.Seed, xoroshiro.Seat+i), luck.Watched{Dice: &s.gen, Halt: halt, Throws: math.MaxInt64}
	}
	p.book.open(t)
	return p
}

func (p *Player) begin(index int64) error {
	t := p.table
	p.index = index
	dice, err := p.cup.For(index / int64(t.PerDeal))
	if err != nil {
		return err
	}
	for i := range t.Strategies {
		s := &p.seats[i]
		s.place, s.bought, s.gen = t.StrategyIn(index, i), 0, s.key.Stream(index)
		s.strategy = t.Strategies[s.place]
		if renewer, ok := s.strategy.(board.Renewer); ok {
			p.renewing = s
			if s.strategy = renewer.NewGame(&s.own); s.strategy == nil {
				return p.blame(errors.New("NewGame returned nil: return the strategy that is to play"))
			}
		}
	}
	p.renewing = nil
	p.game.Restart(dice)
	return nil
}

// turn plays the turn that is due.
func (p *Player) turn() (board.Move, error) {
	if p.halt.Load() {
		return board.Move{}, runner.ErrHalted
	}
	s := &p.seats[p.game.Seat()&3]
	move, err := p.game.PlayTurn(s.strategy, &s.own)
	if err != nil {
		return move, p.illegal(err)
	}
	return move, nil
}

func (p *Player) illegal(cause error) error {
	return p.blame(fmt.Errorf("it made an illegal move in turn %d: %w", p.game.Turns(), cause))
}

func (p *Player) blame(cause error) error {
	culprit := cmp.Or(p.renewing, &p.seats[p.game.Seat()])
	return fmt.Errorf("strategy %s, game %d: %w", p.table.Names[culprit.place], p.index, cause)
}

// rescue, when deferred, turns a strategy's panic into an error.
func (p *Player) rescue(err *error) {
	switch cause := recover(); cause {
	case nil:
	case runner.ErrHalted:
		*err = runner.ErrHalted
	default:
		*err = p.blame(fmt.Errorf("it panicked: %v", cause))
	}
}

func (p *Player) result() Game {
	g := Game{Index: p.index, Winner: p.game.Winner(), Turns: p.game.Turns()}
	for i := range p.table.Strategies {
		g.Holdings[i] = p.game.Holdings(i)
	}
	return g
}

// Replay plays one game on a fresh Player, and calls each with the position at
// the start of every turn and the move that was made.
func (p *Player) Replay(index int64, each func(*board.Position, board.Move)) (g Game, err error) {
	defer p.rescue(&err)
	// With the C generator, the way to this game is through the others.
	for earlier := int64(0); p.table.Luck.Libc && earlier < index; earlier++ {
		if err := p.play(earlier); err != nil {
			return g, err
		}
	}
	if err := p.begin(index); err != nil {
		return g, err
	}
	for p.game.Phase() != board.Over {
		before := p.game.Position
		move, err := p.turn()
		if err != nil {
			return g, err
		}
		each(&before, move)
	}
	return p.result(), nil
}
