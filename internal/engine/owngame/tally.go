package owngame

import (
	"sync"

	"github.com/dicebench/dicebench/internal/engine"
	"github.com/dicebench/dicebench/internal/run/tally"
	"github.com/dicebench/dicebench/sim/game"
)

// A Tally is what is kept of a range of deals.
type Tally struct {
	engine.MatchTally
	Strategies []ScoreTally `json:"strategies"`
	Seats      []ScoreTally `json:"seats"`
	Moves      MoveTally    `json:"moves,omitzero"`
	Counts     CountTally   `json:"counts,omitzero"`
}

// A ScoreTally counts a player's scores.
type ScoreTally struct {
	Games *tally.Histogram `json:"games"`
	Deals *tally.Histogram `json:"deals"` // of each deal's games together; empty if a deal is one game
}

// NewTally returns the tally of no games.
func (t *Table) NewTally() engine.Tally { return (&counter{table: t}).take() }

// Digest returns totals that any change in the games would show in.
func (t *Tally) Digest() string {
	digest := t.ByStrategy.Digest() + t.Turns.Digest()
	for _, s := range t.Strategies {
		digest += s.Games.Digest()
	}
	return digest
}

// Merge adds the tally of the deals that come next.
func (t *Tally) Merge(other engine.Tally) {
	next := other.(*Tally)
	t.Add(&next.MatchTally)
	t.Moves.merge(next.Moves)
	t.Counts.merge(next.Counts)
	for i := range t.Seats {
		t.Strategies[i].merge(next.Strategies[i])
		t.Seats[i].merge(next.Seats[i])
	}
}

func (t ScoreTally) merge(next ScoreTally) {
	t.Games.Merge(next.Games)
	t.Deals.Merge(next.Deals)
}

// A counter builds a Tally.
type counter struct {
	engine.MatchCounter
	strategies, seats [game.MaxSeats]scoreCounter

	table *Table
	watch engine.Watch
	session
	counted countCounter
}

// spareCounters are empty. A goroutine of a sweep has a worker for every value
// and plays one at a time, so a worker has a counter only while it plays.
var spareCounters = sync.Pool{New: func() any {
	c := new(counter)
	for seat := range c.seats {
		c.strategies[seat] = newScoreCounter()
		c.seats[seat] = newScoreCounter()
	}
	return c
}}

type scoreCounter struct {
	games, deals tally.Recorder
	deal         int64 // the sum so far
}

func newScoreCounter() scoreCounter {
	return scoreCounter{games: tally.Signed(), deals: tally.Signed()}
}

func (c *scoreCounter) add(score int64) {
	c.games.Add(score)
	c.deal += score
}

func (c *scoreCounter) endDeal(games int) {
	if games > 1 {
		c.deals.Add(c.deal)
	}
	c.deal = 0
}

func (c *counter) take() *Tally {
	t := &Tally{MatchTally: c.Take(c.table.Rising)}
	for i := range c.table.Names {
		t.Strategies = append(t.Strategies, ScoreTally{c.strategies[i].games.Take(), c.strategies[i].deals.Take()})
		t.Seats = append(t.Seats, ScoreTally{c.seats[i].games.Take(), c.seats[i].deals.Take()})
	}
	if c.play != nil {
		t.Moves, t.Counts = c.takeMoves(), c.counted.take(c.counts)
	}
	return t
}

// playDeals plays the deals from one up to another, calls each, if it is not
// nil, with every game, and tallies them.
func (c *counter) playDeals(from, to int64, each func(Game)) (*Tally, error) {
	seats, perDeal := len(c.table.Names), c.table.PerDeal
	for deal := from; deal < to; deal++ {
		for i := range perDeal {
			rotation := c.table.StrategyIn(int64(i), 0)
			g, err := c.play(deal*int64(perDeal) + int64(i))
			if err != nil {
				return nil, err
			}
			c.AddGame(g.Index, g.Turns)
			if g.Winner >= 0 {
				c.AddWin((g.Winner+rotation)%seats, g.Winner, seats)
			} else if g.Winner == Drawn {
				c.AddWin(seats, seats, seats)
			}
			for seat, strategy := 0, rotation; seat < seats; seat, strategy = seat+1, strategy+1 {
				if strategy == seats {
					strategy = 0
				}
				c.seats[seat].add(g.Scores[seat])
				c.strategies[strategy].add(g.Scores[seat])
			}
			if c.counts != nil {
				c.counted.addGame(g.Index, deal, c.counts)
			}
			if each != nil {
				each(*g)
			}
		}
		c.EndDeal(c.watch, seats)
		if c.counts != nil {
			c.counted.endDeal(c.counts, c.watch)
		}
		if c.watch.By == engine.FirstScore {
			c.watch.Value(c.strategies[0].deal)
		}
		for i := range seats {
			c.seats[i].endDeal(perDeal)
			c.strategies[i].endDeal(perDeal)
		}
	}
	return c.take(), nil
}
