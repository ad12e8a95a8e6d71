package sim

import (
	"cmp"
	"context"
	"errors"

	"github.com/dicebench/dicebench/internal/engine/owngame"
	"github.com/dicebench/dicebench/internal/own"
	"github.com/dicebench/dicebench/internal/run/runner"
	"github.com/dicebench/dicebench/internal/solve/graph"
	"github.com/dicebench/dicebench/internal/text/fault"
	"github.com/dicebench/dicebench/sim/game"
)

// A PlaytestResult is the match of a strong player against itself, and what else a designer asks of a game.
type PlaytestResult struct {
	OwnMatchResult
	Player string `json:"player"`

	// These are nil if the run was interrupted before them. Suspense is also nil for one
	// seat, for rules with a View, or for a Player other than optimal and learned.
	Skill    *Skill    `json:"skill,omitempty"`
	Suspense *Suspense `json:"suspense,omitempty"`
}

// Skill says what good play is worth. Random and Careless are each named for a weaker player, which takes all
// the other seats, and each is the strong player's share of wins. If only one seat has choices, the weaker
// player takes that, and each is its own share of wins, or in a game of one seat its mean score.
type Skill struct {
	Games    int64    `json:"games"` // of each
	Random   Estimate `json:"random"`
	Careless Estimate `json:"careless"` // the strong player, with one choice in ten made at random

	OnlyChooser int `json:"only_chooser,omitempty"` // the one seat of several that has choices, from 1
}

// Suspense says how soon games are decided. The favourite is the seat with the best chance, as the strong player judges it.
type Suspense struct {
	Games   int64           `json:"games"`
	Stages  []SuspenseStage `json:"stages"`
	Changes Estimate        `json:"changes"` // of favourite, in a game
}

// A SuspenseStage says how often the favourite, once a share of a game's moves have been made, goes on to win.
type SuspenseStage struct {
	Played        float64  `json:"played"`
	FavouriteWins Estimate `json:"favourite_wins"`
}

// Playtest has a strong player take every seat. That is the match's strategy, if it has one, or else
// [Optimal] if the game is quick to solve, or else [Learned]. Options.Games is 100,000 if zero.
func (x OwnMatch[S, M]) Playtest(ctx context.Context, o Options) (*PlaytestResult, error) {
	const skillGames = 20_000
	if err := o.sameLuck(); err != nil {
		return nil, fault.Invalid(err)
	}
	player, err := await(ctx, func() (game.Strategy[S, M], error) { return x.strongPlayer(ctx) })
	if player == nil || err != nil {
		return nil, cmp.Or(ctx.Err(), fault.Invalid(err))
	}
	x.Strategies = []game.Strategy[S, M]{player}
	if o.Games == 0 && o.Precision == 0 {
		o.Games = 100_000
	}
	match, err := x.Run(ctx, o)
	if match == nil {
		return nil, err
	}
	r := &PlaytestResult{OwnMatchResult: *match, Player: match.Strategies[0].Name}
	if err != nil {
		return r, err
	}
	x.EachGame, x.FixedSeats = nil, false
	side := Options{Games: min(r.Games, skillGames), Seed: o.Seed, Workers: o.Workers, Source: o.Source}
	if r.Skill, err = x.skill(ctx, side); err == nil {
		r.Suspense, err = x.suspense(ctx, side)
	}
	return r, err
}

func (x OwnMatch[S, M]) strongPlayer(ctx context.Context) (game.Strategy[S, M], error) {
	seats, err := own.Seats(x.Rules)
	switch {
	case err != nil:
		return nil, err
	case len(x.Strategies) > 1:
		return nil, errors.New("a playtest has one strategy in every seat: give one, or none for the strongest")
	case len(x.Strategies) == 1:
		return x.Strategies[0], nil
	}
	if optimal := graph.NewOptimal[S, M](); seats <= 2 && optimal.Quickly(ctx, x.Rules) != nil {
		return optimal, nil
	}
	return Learned[S, M](0), nil
}

// skill plays the match's strategy against weaker ones.
func (x OwnMatch[S, M]) skill(ctx context.Context, o Options) (*Skill, error) {
	strong := x.Strategies[0]
	seats, _ := own.Seats(x.Rules) // which the match has checked
	chooser, err := replay(ctx, x, o, 0, func(t *owngame.Table, _ *runner.Halt) (int, error) { return t.Chooser, nil })
	if err != nil {
		return nil, err
	}
	s := &Skill{OnlyChooser: chooser}
	against := func(weak game.Strategy[S, M]) (Estimate, error) {
		x.Strategies = []game.Strategy[S, M]{strong, weak}
		if seats == 1 || chooser > 0 {
			x.Strategies = x.Strategies[1:]
		}
		r, err := x.Run(ctx, o)
		if err != nil {
			return Estimate{}, err
		}
		s.Games = r.Games
		switch {
		case seats == 1:
			return r.Strategies[0].Score.Mean, nil
		case chooser > 0:
			return r.Seats[chooser-1].Wins, nil
		}
		return r.Strategies[0].Wins, nil
	}
	if s.Random, err = against(game.Random[S, M]()); err != nil {
		return nil, err
	}
	if s.Careless, err = against(careless[S, M]{strong}); err != nil {
		return nil, err
	}
	return s, nil
}

// careless makes one choice in ten at random.
type careless[S, M comparable] struct{ game.Strategy[S, M] }

func (careless[S, M]) String() string { return "careless" }

func (c careless[S, M]) Choose(s S, moves []M, dice game.Dice) M {
	if dice.IntN(10) == 0 {
		return moves[dice.IntN(len(moves))]
	}
	return c.Strategy.Choose(s, moves, dice)
}

func (c careless[S, M]) PrepareContext(ctx context.Context, rules game.Rules[S, M]) (game.Strategy[S, M], error) {
	prepared, err := own.Prepare(ctx, c.Strategy, rules)
	return careless[S, M]{prepared}, err
}

func (x OwnMatch[S, M]) suspense(ctx context.Context, o Options) (*Suspense, error) {
	found, err := replay(ctx, x, o, 0, func(t *owngame.Table, halt *runner.Halt) (*owngame.Suspense, error) {
		return t.Players.(owngame.Players[S, M]).Suspense(t, halt, o.Games)
	})
	if found == nil || err != nil {
		return nil, err
	}
	s := &Suspense{Games: found.Games, Changes: Estimate(found.Changes)}
	for stage, wins := range found.Wins {
		s.Stages = append(s.Stages, SuspenseStage{float64(stage) / owngame.Stages, Estimate(wins)})
	}
	return s, nil
}
