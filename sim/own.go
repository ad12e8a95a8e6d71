package sim

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/dicebench/dicebench/internal/engine"
	"github.com/dicebench/dicebench/internal/engine/owngame"
	"github.com/dicebench/dicebench/internal/own"
	"github.com/dicebench/dicebench/internal/run/runner"
	"github.com/dicebench/dicebench/internal/text/fault"
	"github.com/dicebench/dicebench/internal/text/number"
	"github.com/dicebench/dicebench/sim/game"
)

// OwnMatch is the experiment of strategies playing a game of your own, whose
// states are S and whose moves are M. [NewOwnMatch] infers those types.
//
// Seats rotate on the same dice, as in a [Match], unless only one of them has
// choices. Before any game counts, a few are played to check the rules and the strategies for slips.
type OwnMatch[S, M comparable] struct {
	Rules game.Rules[S, M]

	// Strategies take the seats in order, and the last takes all that are left.
	// With none, every seat plays at random.
	Strategies []game.Strategy[S, M]

	// MaxTurns is the number of moves, by all seats together, at which a game
	// is cut off as unfinished, at most 1e9. If it is zero, the limit starts at
	// 10,000 and rises if games need more.
	MaxTurns   int
	FixedSeats bool

	// EachGame, if set, is called with every game's result, in order, on the
	// goroutine that called Run. An error from it ends the run.
	EachGame func(OwnGame) error
}

// NewOwnMatch returns the match of these strategies under these rules.
func NewOwnMatch[S, M comparable](rules game.Rules[S, M], strategies ...game.Strategy[S, M]) OwnMatch[S, M] {
	return OwnMatch[S, M]{Rules: rules, Strategies: strategies}
}

// An OwnGame is the result of one game.
type OwnGame struct {
	Index    int64   `json:"game"`
	Winner   int     `json:"winner"`   // a seat from 0, or −1 if the game was drawn or is unfinished
	Finished bool    `json:"finished"` // it ended within the limit on turns
	Seating  []int   `json:"seating"`  // by seat: a place in the result's Strategies
	Scores   []int64 `json:"scores"`   // by seat
	Turns    int     `json:"turns"`
}

// An OwnTurn is one move of a replay. It hides nothing, even if the rules have a View.
type OwnTurn[S, M comparable] struct {
	Seat     int
	Move     M
	From, To S
	Throws   []OwnThrow // by Play, in order

	// StartThrows are those by which Start made From. Only the first move has any.
	StartThrows []OwnThrow
}

// An OwnThrow is one call of IntN, or one thing that [game.Draw], [game.DrawOne] or [game.Weighted] took.
type OwnThrow struct {
	Face  int  `json:"face"`            // from 1
	Faces int  `json:"faces"`           // that the die has
	Drawn bool `json:"drawn,omitempty"` // Face is then the thing's kind, and Faces the number of kinds
}

// Run plays the games and sums them up.
func (x OwnMatch[S, M]) Run(ctx context.Context, o Options) (*OwnMatchResult, error) {
	return runAlone[*OwnMatchResult](ctx, x, o, "")
}

// Games yields each game's result in order, as the workers finish them.
// An error is yielded last.
func (x OwnMatch[S, M]) Games(ctx context.Context, o Options) iter.Seq2[OwnGame, error] {
	return stream(func(each func(OwnGame) error) error {
		x := x
		x.EachGame = each
		_, err := x.Run(ctx, o)
		return err
	})
}

// Replay plays game index of a run again, and calls eachTurn, if it is not nil,
// with every move. An error from eachTurn ends the replay.
func (x OwnMatch[S, M]) Replay(
	ctx context.Context, o Options, index int64, eachTurn func(OwnTurn[S, M]) error,
) (OwnGame, error) {
	return replay(ctx, x, o, index, func(t *owngame.Table, halt *runner.Halt) (OwnGame, error) {
		each := func(from S, seat int, move M, to S, start, throws []owngame.Throw) error {
			if eachTurn == nil {
				return nil
			}
			return eachTurn(OwnTurn[S, M]{
				Seat:        seat,
				Move:        move,
				From:        from,
				To:          to,
				Throws:      ownThrows(throws),
				StartThrows: ownThrows(start),
			})
		}
		g, err := t.Players.(owngame.Players[S, M]).Replay(t, halt, index, each)
		if err != nil {
			return OwnGame{}, err
		}
		return newOwnGame(g, t), nil
	})
}

func ownThrows(throws []owngame.Throw) []OwnThrow {
	converted := make([]OwnThrow, len(throws))
	for i, throw := range throws {
		converted[i] = OwnThrow(throw)
	}
	return converted
}

func newOwnGame(g owngame.Game, t *owngame.Table) OwnGame {
	return OwnGame{
		Index:    g.Index,
		Winner:   max(g.Winner, -1),
		Finished: g.Winner != owngame.Unfinished,
		Seating:  t.Seating(g.Index),
		Scores:   slices.Clone(g.Scores[:len(t.Names)]),
		Turns:    g.Turns,
	}
}

// seated returns a strategy for each seat.
func (x OwnMatch[S, M]) seated() ([]game.Strategy[S, M], error) {
	seats, err := own.Seats(x.Rules)
	if err != nil {
		return nil, err
	}
	if len(x.Strategies) > seats {
		return nil, fault.Messagef("%s has %s, and %d strategies were given: give one for each seat, or use %s",
			own.Name(x.Rules), number.Count(int64(seats), "seat"), len(x.Strategies), fault.Compare)
	}
	all := slices.Clone(x.Strategies)
	if len(all) == 0 {
		all = append(all, game.Random[S, M]())
	}
	for len(all) < seats {
		all = append(all, all[len(all)-1])
	}
	return all, nil
}

func (x OwnMatch[S, M]) game(ctx context.Context, o Options, as role) (engine.Game, error) {
	return x.table(ctx, o, as.seating(x.FixedSeats || o.Libc), func(t *owngame.Table) error {
		seat, err := await(ctx, func() (int, error) { return owngame.OnlyChooser(ctx, t, x.Rules), nil })
		if seat > 0 {
			t.SeatChooser(seat, as == paired && !x.FixedSeats)
		}
		return err
	})
}

// table makes the game. Arrange may change its lineup and its limit, before the strategies are seated.
func (x OwnMatch[S, M]) table(
	ctx context.Context, o Options, seating engine.Seating, arrange func(*owngame.Table) error,
) (engine.Game, error) {
	strategies, err := x.seated()
	if err != nil {
		return nil, err
	}
	t, err := owngame.NewTable(x.Rules, strategies, x.MaxTurns, seating)
	if err != nil {
		return nil, err
	}
	t.Generator, t.Context = o.generator(), ctx
	if err := arrange(t); err != nil {
		return nil, err
	}
	if x.EachGame != nil {
		t.EachGame = func(g owngame.Game) error { return x.EachGame(newOwnGame(g, t)) }
	}
	t.Players, err = await(ctx, func() (owngame.Players[S, M], error) {
		return owngame.NewPlayers(ctx, t, x.Rules, strategies)
	})
	return t, err
}

func (x OwnMatch[S, M]) field() (int, func(a, b int) Playable, error) {
	if seats, err := own.Seats(x.Rules); err != nil || seats != 2 {
		return 0, nil, cmp.Or(err, error(fault.Messagef("a tournament is for two seats, and %s has %d: use %s",
			own.Name(x.Rules), seats, fault.Compare)))
	}
	return len(x.Strategies), func(a, b int) Playable {
		return OwnMatch[S, M]{
			Rules:      x.Rules,
			Strategies: []game.Strategy[S, M]{x.Strategies[a], x.Strategies[b]},
			MaxTurns:   x.MaxTurns,
		}
	}, nil
}

func (x OwnMatch[S, M]) handingTo(each func(PartGame) error) Playable {
	x.EachGame = handing(each, func(g OwnGame) PartGame { return PartGame{Own: &g} })
	return x
}

func ownSetupIn(t *TournamentResult, g engine.Game, maxTurns int) {
	t.Own = new(OwnSetup(g.(*owngame.Table).Setup))
	t.Own.MaxTurns = maxTurns
}
