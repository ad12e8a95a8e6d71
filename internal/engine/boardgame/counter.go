package boardgame

import (
	"math/bits"

	"github.com/dicebench/dicebench/board"
	"github.com/dicebench/dicebench/internal/engine"
	"github.com/dicebench/dicebench/internal/run/runner"
	"github.com/dicebench/dicebench/internal/run/tally"
)

// maxTiles is more than any rules have kinds of tile.
const maxTiles = 32

// A counter builds a Tally.
type counter struct {
	engine.MatchCounter
	sum    Tally
	rising *engine.RisingLimit

	tiles           int
	places          [4][16]uint8 // in the rules' Tiles, by kind and amount
	offered, bought [maxTiles]int64
	buyers          [maxTiles]tally.Ratio
}

func (t *Table) newCounter() *counter {
	tiles := t.Setup.Rules.Tiles()
	c := &counter{tiles: len(tiles), rising: t.Rising}
	for i, tile := range tiles {
		c.places[tile.Kind][tile.Amount] = uint8(i)
	}
	return c
}

func (c *counter) place(t board.Tile) uint8 { return c.places[t.Kind&3][t.Amount&15] % maxTiles }

func (c *counter) take() *Tally {
	t := c.sum
	t.MatchTally = c.Take(c.rising)
	for i := range c.tiles {
		t.Tiles = append(t.Tiles, TileTally{c.offered[i], c.bought[i], c.buyers[i]})
	}
	c.sum = Tally{}
	c.offered = [maxTiles]int64{}
	c.bought = [maxTiles]int64{}
	c.buyers = [maxTiles]tally.Ratio{}
	return &t
}

// playDeals plays the deals from one up to another, calls each, if it is not
// nil, with every game, and tallies them.
func (w *worker) playDeals(from, to int64, each func(Game)) (_ *Tally, err error) {
	defer w.rescue(&err)
	for deal := from; deal < to; deal++ {
		if err := w.playDeal(deal, each); err != nil {
			return nil, err
		}
	}
	return w.counter.take(), nil
}

func (w *worker) playDeal(deal int64, each func(Game)) error {
	var (
		c, perDeal      = &w.counter, int64(w.table.PerDeal)
		players         = len(w.table.Names)
		buyers, winners [maxTiles]uint8
	)
	for index := deal * perDeal; index < (deal+1)*perDeal; index++ {
		if err := w.play(index); err != nil {
			return err
		}
		c.AddGame(index, w.game.Turns())
		for i := range w.table.Strategies {
			count(&buyers, w.seats[i].bought)
		}
		if winner := w.game.Winner(); winner != board.Nobody {
			c.AddWin(w.seats[winner].place, winner, players)
			count(&winners, w.seats[winner].bought)
		}
		if each != nil {
			each(w.result())
		}
	}
	c.EndDeal(w.watch, players)
	for i := range c.tiles {
		c.buyers[i].Add(1, int64(winners[i]), int64(buyers[i]))
	}
	return nil
}

func count(counts *[maxTiles]uint8, set uint32) {
	for ; set != 0; set &= set - 1 {
		counts[bits.TrailingZeros32(set)]++
	}
}

// play plays one game, and counts its turns.
func (w *worker) play(index int64) error {
	if err := w.begin(index); err != nil {
		return err
	}
	g, c := w.game, &w.counter
	last := g.MarketSize() - 1
	detailed := w.table.Details && index < DetailGames
	for slot := range last {
		c.offered[c.place(g.Market(slot))]++
	}
	for turn := 0; g.Phase() != board.Over || w.playsOn(); turn++ {
		newest := c.place(g.Market(last)) // each turn begins with one new tile
		mover := &w.seats[g.Seat()&3]
		if w.halt.Load() { // this is turn, written out, since copying its Move costs as much as a tenth of it
			return runner.ErrHalted
		}
		move, err := g.PlayTurn(mover.strategy, &mover.own)
		if err != nil {
			return w.illegal(err)
		}
		c.offered[newest]++ // only now, so that the turn does not wait for it
		c.sum.Activated[move.Cell]++
		if move.Bought {
			c.sum.Built[move.Purchase.Cell]++
			c.bought[c.place(move.Tile)]++
			mover.bought |= 1 << c.place(move.Tile)
		}
		if detailed && turn < DetailTurns {
			w.countHoldings(c.sum.turn(turn))
		}
	}
	return w.halted()
}

func (w *worker) countHoldings(t *TurnTally) {
	t.Games++
	for i := range w.table.Strategies {
		h, place := w.game.Holdings(i), w.seats[i].place
		t.Money[place] += int64(h.Money)
		t.Points[place] += int64(h.Points)
	}
}
