package board

import (
	"iter"
	"math/bits"
)

// Nobody stands in for a seat: the owner of an unowned tile, or the winner of a
// game that no one has won.
const Nobody = -1

// A Phase says which decision a game is waiting for.
type Phase uint8

// The phases of a game.
const (
	Picking Phase = iota // the dice are rolled, and a cell is to be picked
	Buying               // its tile has been activated, and one may be bought
	Over                 // someone has won, or the limit on turns is reached
)

// Holdings are what a player has.
type Holdings struct {
	Money  int `json:"money"`
	Dice   int `json:"dice"` // extra dice
	Points int `json:"points"`
}

// A Position is all that the players can see of a game. It has no method that
// changes it, and holds nothing of the dice to come. Seats count from 0.
type Position struct {
	table *table
	layout
	market   market
	holdings [MaxPlayers]Holdings
	turns    int
	maxTurns int
	roll     packedRoll
	phase    Phase

	players, seat, winner int8
}

// A layout is what lies on the board.
type layout struct {
	tiles   [Cells]Tile
	owners  [Cells]int8
	unowned cellSet
}

// Setup returns a copy of the rules and the limit on turns. It allocates, unlike
// PointsToWin, MarketSize and Cost.
func (p *Position) Setup() Setup { return Setup{p.table.Rules.clone(), p.maxTurns} }

// PointsToWin returns the points that win the game.
func (p *Position) PointsToWin() int { return p.table.Rules.PointsToWin }

// Players returns the number of players.
func (p *Position) Players() int { return int(p.players) }

// Phase returns the decision that is due.
func (p *Position) Phase() Phase { return p.phase }

// Seat returns whose turn it is, or was when the game ended.
func (p *Position) Seat() int { return int(p.seat) }

// Turns returns the number of turns begun, this one included.
func (p *Position) Turns() int { return p.turns }

// Winner returns the seat that has won, or Nobody.
func (p *Position) Winner() int { return int(p.winner) }

// Holdings returns what the player in a seat has.
func (p *Position) Holdings(seat int) Holdings { return p.holdings[:p.players][seat] }

// Tile returns the tile on a cell.
func (p *Position) Tile(c Cell) Tile { return p.tiles[c] }

// Owner returns the seat that owns the tile on a cell, or Nobody.
func (p *Position) Owner(c Cell) int { return int(p.owners[c]) }

// Unowned returns the number of cells on which a tile may still be placed.
func (p *Position) Unowned() int { return bits.OnesCount64(uint64(p.unowned)) }

// UnownedCells yields those cells, from the one that is rolled most often. Cells that tie are in order.
func (p *Position) UnownedCells() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for rest := p.unowned; rest != 0; rest &= rest - 1 {
			if !yield(likeliestFirst[bits.TrailingZeros64(uint64(rest))]) {
				return
			}
		}
	}
}

// MarketSize returns the number of slots in the market.
func (p *Position) MarketSize() int { return p.table.Rules.MarketSize }

// Market returns the tile in a slot, from 0 to MarketSize()−1.
func (p *Position) Market(slot int) Tile {
	return p.table.byCost[p.market.slots[:p.MarketSize()][slot]%maxTiles]
}

// Cost returns the price of a tile from the market.
func (p *Position) Cost(t Tile) int { return int(p.table.costs[t.key()]) }

// Roll returns this turn's dice.
func (p *Position) Roll() Roll { return p.roll.unpack() }

// Offer returns the cells that this turn's dice offer.
func (p *Position) Offer() Offer { return *p.offer() }

func (p *Position) offer() *Offer { return &offers[p.roll%(2*hasExtra)] }

// CanBuy reports whether the player whose turn it is can afford a tile in the
// market, and has somewhere to put it.
func (p *Position) CanBuy() bool { return p.affordable() != 0 && p.unowned != 0 }

// affordable returns the tiles in the market that the player can afford.
func (p *Position) affordable() tileSet {
	money := p.holdings[p.seat&3].Money
	if uint(money) < uint(len(p.table.affordable)) {
		return p.market.stock & p.table.affordable[money]
	}
	return p.market.stock & p.table.within(money)
}

// Dearest returns the slot of the dearest tile of these kinds that the player whose
// turn it is can afford: the lowest, if several tie. It returns −1 if there is none.
func (p *Position) Dearest(kinds ...Kind) (slot int) {
	var wanted tileSet
	for _, kind := range kinds {
		wanted |= p.table.ofKind[kind&3]
	}
	wanted &= p.affordable()
	if wanted == 0 {
		return -1
	}
	slot = maxMarket
	dearest := (bits.Len32(uint32(wanted)) - 1) % maxTiles
	for tied := uint32(wanted & p.table.sameCost[dearest]); tied != 0; tied &= tied - 1 {
		slot = min(slot, p.market.first(bits.TrailingZeros32(tied)))
	}
	return slot
}

// Copy returns a game that goes on from this position with other dice, for
// looking ahead. Playing it changes nothing here. It does not allocate.
func (p *Position) Copy(dice Dice) Game { return Game{*p, dice} }
