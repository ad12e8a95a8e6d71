package main

import (
	"slices"

	"github.com/dicebench/dicebench/board"
	"github.com/dicebench/dicebench/internal/expert"
	"github.com/dicebench/dicebench/sim/rng"
)

// The method is TD(λ) on the positions that turns leave: see Sutton and Barto,
// Reinforcement Learning, 2nd edition, sections 12.1 and 16.1.
const (
	lambda    = expert.One / 2
	firstRate = expert.One / 100 // falls in a straight line to 0
	explore   = 12               // one turn in so many ends at random
	maxTurns  = 200
)

// A step is the end of one of a player's turns.
type step struct {
	features expert.Features
	explored bool
}

type trainer struct {
	network *expert.Network
	steps   [board.MaxPlayers][]step // of the game in progress, by seat
}

func train(seed uint64, games int64) (*expert.Network, error) {
	t := trainer{network: expert.NewNetwork(rng.New(seed, 0))}
	for i := range games {
		dice := rng.New(seed, i+1)
		rules, players := drawRules(dice)
		g, err := board.NewGame(board.Setup{Rules: rules, MaxTurns: maxTurns}, players, dice)
		if err != nil {
			return nil, err
		}
		for g.Phase() != board.Over {
			if err := t.turn(g, dice); err != nil {
				return nil, err
			}
		}
		t.learn(g.Winner(), firstRate*(games-i)/games)
	}
	return t.network, nil
}

// drawRules mostly returns a preset for two players. Now and then it varies the
// game, so that the network stays sensible when a user does.
func drawRules(dice board.Dice) (rules board.Rules, players int) {
	presets := board.Presets()
	rules = presets[dice.IntN(len(presets))]
	if dice.IntN(6) > 0 {
		return rules, 2
	}
	rules.PointsToWin = 1 + dice.IntN(expert.MaxPoints)
	rules.MarketSize = 2 + dice.IntN(7)
	for _, costs := range [][]int{rules.DiceTiles.Costs, rules.PointsTiles.Costs, rules.BombTiles.Costs} {
		for i, cost := range costs {
			costs[i] = cost/2 + dice.IntN(cost+1)
		}
	}
	return rules, 2 + dice.IntN(board.MaxPlayers-1)
}

// turn plays one turn, and records the position that it leaves.
func (t *trainer) turn(g *board.Game, dice board.Dice) error {
	p := &g.Position
	cell := p.Offer().At(0)
	if p.Offer().Len() > 1 {
		cell = t.network.Pick(p)
	}
	if err := g.Pick(cell); err != nil || g.Phase() == board.Over {
		return err
	}
	var ending expert.Ending
	var s step
	if p.CanBuy() {
		ending, _ = t.network.End(p)
		if dice.IntN(explore) == 0 {
			endings := expert.AppendEndings(nil, p)
			other := endings[dice.IntN(len(endings))]
			ending, s.explored = other, other != ending
		}
	}
	s.features.Describe(p, ending)
	t.steps[p.Seat()] = append(t.steps[p.Seat()], s)
	if ending.Buys {
		return g.Buy(ending.Purchase)
	}
	return g.Pass()
}

// learn works back from the end of the game, moving each estimate towards a
// blend of the later ones and the result.
func (t *trainer) learn(winner int, rate int64) {
	for seat, steps := range t.steps {
		target, skip := int64(0), false
		if seat == winner {
			target = expert.One
		}
		for _, s := range slices.Backward(steps) {
			// What follows a random ending says nothing of the turn before it.
			if skip {
				target = t.network.Chance(&s.features)
			} else {
				chance := t.network.Learn(&s.features, target, rate)
				target = chance + (target-chance)*lambda/expert.One
			}
			skip = s.explored
		}
		t.steps[seat] = steps[:0]
	}
}
