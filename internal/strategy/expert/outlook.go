package expert

import "github.com/dicebench/dicebench/board"

// An outlook is what matters of a position to the player whose turn it is.
// Unlike a board.Game, it can try a purchase without drawing the tile to come.
type outlook struct {
	p      *board.Position
	sides  [board.MaxPlayers]side
	pays   [bestPay + 1]int // of 256 plain rolls, those that name an unowned cell, by its money
	vacant [3]board.Cell    // the likeliest unowned cells, or corners if there are too few
}

// A side is one player's prospects. Rates are per 256 plain rolls.
type side struct {
	need, money, dice int

	hits     [largeAmount + 1]int // rolls that give points, by their amount
	diceRate int
	exposure int // the sum of points rate × bomb rate, over tiles next to bombs
}

// Amounts of points from largeAmount up count alike in a side's hits.
const largeAmount = 3

// bestPay is the most money that a cell gives.
const bestPay = 4

// ways holds Cell.Ways, which is too slow to work out for every cell of every turn.
var ways = func() (w [board.Cells]int) {
	for c := range w {
		w[c] = board.Cell(c).Ways()
	}
	return w
}()

func newOutlook(p *board.Position) outlook {
	o := outlook{p: p}
	for seat := range p.Players() {
		h := p.Holdings(seat)
		o.sides[seat] = side{need: p.PointsToWin() - h.Points, money: h.Money, dice: h.Dice}
	}
	for c := range board.Cell(board.Cells) {
		if owner := p.Owner(c); owner == board.Nobody {
			o.pays[p.Tile(c).Amount] += ways[c]
		} else {
			o.add(p.Tile(c), c, owner)
		}
	}
	found := 0
	for c := range p.UnownedCells() {
		if found == len(o.vacant) {
			break
		}
		o.vacant[found] = c
		found++
	}
	return o
}

// add counts a tile towards its owner's rates, or a bomb against its neighbours'.
func (o *outlook) add(t board.Tile, c board.Cell, owner int) {
	switch s := &o.sides[owner]; t.Kind {
	case board.DiceTile:
		s.diceRate += ways[c] * int(t.Amount)
	case board.PointsTile:
		s.hits[min(t.Amount, largeAmount)] += ways[c]
	case board.BombTile:
		for _, next := range neighbours[c] {
			if rate := pointsRate(o.p, next); rate > 0 {
				o.sides[o.p.Owner(next)].exposure += ways[c] * rate
			}
		}
	}
}

// buy makes a purchase for the player whose turn it is.
func (o *outlook) buy(purchase board.Purchase) {
	p, c := o.p, purchase.Cell
	tile, me := p.Market(purchase.Slot), &o.sides[p.Seat()]
	me.money -= p.Cost(tile)
	o.pays[p.Tile(c).Amount] -= ways[c]
	o.add(tile, c, p.Seat())
	if c == o.vacant[0] {
		copy(o.vacant[:], o.vacant[1:])
	}
	if tile.Kind != board.PointsTile {
		return
	}
	for _, next := range neighbours[c] {
		if p.Tile(next).Kind == board.BombTile {
			me.exposure += ways[next] * ways[c] * int(tile.Amount)
		}
	}
}

// speed returns the share of the points still needed that 256 rolls bring, in
// 256ths. Points beyond those needed are wasted.
func (s *side) speed() int {
	rate := 0
	for amount, hits := range s.hits {
		rate += hits * min(amount, s.need)
	}
	return rate * 256 / s.need
}

// rival returns the opponent who is closest to winning; in a tie, the next to move.
func (o *outlook) rival() *side {
	players, seat := o.p.Players(), o.p.Seat()
	best := &o.sides[(seat+1)%players]
	for i := 2; i < players; i++ {
		if s := &o.sides[(seat+i)%players]; s.speed() > best.speed() {
			best = s
		}
	}
	return best
}

// paying returns how many of 256 plain rolls give the roller at least that much money.
func (o *outlook) paying(money int) (rolls int) {
	if money <= 0 {
		return 256
	}
	for ; money <= bestPay; money++ {
		rolls += o.pays[money]
	}
	return rolls
}
