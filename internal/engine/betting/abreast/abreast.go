// Package abreast plays many games of a bet at once, a round at a time, by a strategy's program.
//
// Each game has a lane, and each register has a number for every lane. So the steps of a round are
// loops with no branches, which vector instructions do four or eight lanes at a time.
package abreast

import (
	"github.com/dicebench/dicebench/internal/dice/xoroshiro"
	"github.com/dicebench/dicebench/internal/engine/betting/phrase"
	"github.com/dicebench/dicebench/internal/rules/ledger"
	"github.com/dicebench/dicebench/internal/run/runner"
	"github.com/dicebench/dicebench/internal/strategy/program"
)

// MaxAhead is the most rounds whose stakes are added up in a register.
const MaxAhead = phrase.MaxAhead

// FewestLanes is how many games Play may leave early, since so few are quicker one by one.
const FewestLanes = 4

// A Game is where a program has left a game. It may be over, or be for another path to go on with.
type Game struct {
	Bank, Peak, Drawdown, Staked, Rounds int64
	LastStake, LastNet, Wins, Losses     int64 // if the program reads them
}

// A Player plays games for one goroutine.
type Player struct {
	machine
	rows   [Lanes]phrase.Row
	Dealer phrase.RowDealer // must be set up before Play

	start, rounds int64 // the first bank, and the most rounds
	ahead         int   // the rounds that are dealt and played together
}

// Use readies the player for a program, from a bank. Games are expected to have so many rounds on average.
func (p *Player) Use(code *program.Program, limits ledger.Limits, bank, meanRounds int64) {
	p.load(code, limits)
	p.start, p.rounds, p.ahead = bank, code.Rounds, roundsAhead(code.Rounds, meanRounds)
}

// roundsAhead returns the whole number of blocks that wastes least on games with that limit and mean of rounds.
func roundsAhead(limit, mean int64) int {
	const costOfDeal = 24 // in rounds
	cost := func(ahead int64) int64 {
		rounds := (limit + ahead - 1) / ahead * ahead
		if mean < limit*2/3 { // most games end early, and on average halfway through a deal
			rounds = min(rounds, mean+ahead/2)
		}
		return rounds + rounds*costOfDeal/ahead
	}
	best := int64(block)
	for ahead := best; ahead <= MaxAhead; ahead += block {
		if cost(ahead) < cost(best) {
			best = ahead
		}
	}
	return int(best)
}

// Play plays that key's games from the first on, each as far as the program goes, and returns how
// many stakes were cut down. It leaves a game early if it is halted, or once few others are left.
func (p *Player) Play(games []Game, key xoroshiro.Key, first int64, halt *runner.Halt) (cuts int64) {
	const mostStaked = 1 << 60
	var gameIn [Lanes]*Game
	next, playing := 0, 0
	begin := func(lane int) {
		gameIn[lane] = nil
		if next == len(games) {
			p.open(lane, 0) // with no bank, it plays no rounds
			p.rows[lane].Stop()
			return
		}
		p.open(lane, p.start)
		p.rows[lane].Start(key.Stream(first + int64(next)))
		games[next] = Game{}
		gameIn[lane], next, playing = &games[next], next+1, playing+1
	}
	for lane := range Lanes {
		begin(lane)
	}
	for playing > 0 {
		p.Dealer.Fill(p.rows[:], p.ahead)
		for round := 0; round < p.ahead; round += block {
			p.playBlock(&p.rows, round)
		}
		cuts += p.takeCuts()
		leave := playing <= FewestLanes || halt.Load()
		for lane, g := range gameIn {
			if g == nil {
				continue
			}
			played := p.get(program.Round, lane) - g.Rounds
			g.Rounds += played
			g.Staked += p.get(staked, lane)
			p.set(staked, lane, 0)
			if played < int64(p.ahead) || g.Rounds == p.rounds || g.Staked > mostStaked || leave {
				p.Dealer.TakeBack(&p.rows[lane], int(played))
				p.close(lane, g)
				playing--
				begin(lane)
			}
		}
	}
	return cuts
}

// open sets a lane to the start of a game.
func (p *Player) open(lane int, bank int64) {
	p.set(program.Bank, lane, float64(bank))
	p.set(program.Peak, lane, float64(bank))
	p.set(program.Round, lane, 0)
	p.set(drawdown, lane, 0)
	p.set(staked, lane, 0)
	if p.readsLast {
		p.set(program.LastStake, lane, 0)
		p.set(program.LastNet, lane, 1)
		p.set(program.Wins, lane, 0)
		p.set(program.Losses, lane, 0)
	}
}

// close copies the rest of a lane's state to its game.
func (p *Player) close(lane int, g *Game) {
	g.Bank, g.Peak, g.Drawdown = p.get(program.Bank, lane), p.get(program.Peak, lane), p.get(drawdown, lane)
	if p.readsLast {
		g.LastStake, g.LastNet = p.get(program.LastStake, lane), p.get(program.LastNet, lane)
		g.Wins, g.Losses = p.get(program.Wins, lane), p.get(program.Losses, lane)
	}
}
