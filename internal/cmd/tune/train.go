package main

import (
	"math/rand/v2"

	"github.com/dicebench/dicebench/board"
	"github.com/dicebench/dicebench/internal/expert"
	"github.com/dicebench/dicebench/sim/rng"
	"github.com/dicebench/dicebench/strategy"
)

const (
	rollouts  = 4               // for each ending of each decision
	firstRate = expert.One / 50 // falls in a straight line to 0
	damping   = 4               // of the error that a decision's endings share
	maxTurns  = 200
)

// A trainer plays the network against itself. At each decision it plays every
// ending out with Greedy, which is quick, and fits the network to the results.
type trainer struct {
	network *expert.Network
	rate    int64

	rollout board.Game
	source  rand.PCG // of the rollout's dice
	dice    *rand.Rand
}

func train(seed uint64, games int64) (*expert.Network, error) {
	t := &trainer{network: expert.NewNetwork(rng.New(seed, 0))}
	t.dice = rand.New(&t.source)
	for i := range games {
		t.rate = firstRate * (games - i) / games
		dice := rng.New(seed, i+1)
		rules, players := drawRules(dice)
		g, err := board.NewGame(board.Setup{Rules: rules, MaxTurns: maxTurns}, players, dice)
		for err == nil && g.Phase() != board.Over {
			_, err = g.Follow(t, dice)
		}
		if err != nil {
			return nil, err
		}
	}
	return t.network, nil
}

// drawRules mostly returns a preset for two players. Now and then it varies the
// game, so that the network stays sensible when a user does.
func drawRules(dice board.Dice) (rules board.Rules, players int) {
	presets := board.Presets()
	rules = presets[dice.IntN(len(presets))]
	if dice.IntN(16) > 0 {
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

func (t *trainer) Pick(p *board.Position, _ board.Dice) board.Cell { return t.network.Pick(p) }

func (t *trainer) Buy(p *board.Position, own board.Dice) (board.Purchase, bool) {
	t.learn(p, uint64(own.IntN(1<<30)))
	best, _ := t.network.End(p)
	return best.Purchase, best.Buys
}

// learn rolls every ending out on the same dice, so that luck mostly adds the
// same error to each. That shared error is damped, and what is left teaches the
// small differences between endings, which are what decide a move.
func (t *trainer) learn(p *board.Position, seed uint64) {
	var (
		features [expert.MaxEndings]expert.Features
		errs     [expert.MaxEndings]int64
		sum      int64
	)
	endings := expert.AppendEndings(make([]expert.Ending, 0, expert.MaxEndings), p)
	for i, e := range endings {
		features[i].Describe(p, e)
		errs[i] = t.winRate(p, e, seed) - t.network.Chance(&features[i])
		sum += errs[i]
	}
	shared := sum / int64(len(endings))
	for i := range endings {
		t.network.Learn(&features[i], (errs[i]-shared+shared/damping)*t.rate/expert.One)
	}
}

// winRate returns the share of rollouts that the player wins after an ending.
func (t *trainer) winRate(p *board.Position, e expert.Ending, seed uint64) int64 {
	g, wins := &t.rollout, int64(0)
	for i := range uint64(rollouts) {
		t.source.Seed(seed, i)
		*g = p.Copy(t.dice)
		var err error
		if e.Buys {
			err = g.Buy(e.Purchase)
		} else {
			err = g.Pass()
		}
		for err == nil && g.Phase() != board.Over {
			_, err = g.Follow(strategy.Greedy(), t.dice)
		}
		if err != nil {
			panic(err) // the endings and Greedy's moves are all legal
		}
		if g.Winner() == p.Seat() {
			wins++
		}
	}
	return wins * expert.One / rollouts
}
