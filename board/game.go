package board

import (
	"errors"
	"fmt"

	"github.com/dicebench/dicebench/internal/dice/xoroshiro"
	"github.com/dicebench/dicebench/internal/text/number"
)

// Dice are a source of randomness, such as a *rand.Rand or one from package rng.
// IntN returns a number from 0 to n−1, each as likely as another.
type Dice = interface{ IntN(n int) int }

// A Game is a Position and the dice that move it on. An illegal move is an
// error, and changes nothing. A Game is not safe for concurrent use.
type Game struct {
	Position
	dice Dice
}

// NewGame fills the market and rolls the first turn's dice.
func NewGame(setup Setup, players int, dice Dice) (*Game, error) {
	setup, err := setup.Resolve()
	if err != nil {
		return nil, err
	}
	if err := number.InRange("the number of players", int64(players), 1, MaxPlayers); err != nil {
		return nil, err
	}
	if dice == nil {
		return nil, errors.New("a game needs dice: pass a *rand.Rand or one from package rng")
	}
	g := &Game{Position: Position{table: newTable(setup), players: int8(players)}}
	g.Restart(dice)
	return g, nil
}

// Restart begins a new game with the same setup and players.
func (g *Game) Restart(dice Dice) {
	g.dice, g.layout, g.turns, g.seat, g.winner = dice, g.table.opening, 0, 0, Nobody
	for i, seat := range g.table.Rules.Seats[:g.players] {
		g.holdings[i] = Holdings{Money: seat.Money, Dice: seat.Dice}
	}
	g.market, g.maxTurns = market{}, g.table.MaxTurns
	for slot := range g.MarketSize() {
		g.market.put(slot, g.table.drawTile(dice))
	}
	g.beginTurn()
}

func (g *Game) beginTurn() {
	g.turns++
	g.phase = Picking
	if gen, ok := g.dice.(*xoroshiro.Gen); ok { // the dice of throw, without interface calls
		g.roll = packedRoll(gen.FiveFours())
	} else {
		g.roll = throw(g.dice)
	}
	if h := &g.holdings[g.seat&3]; h.Dice > 0 {
		h.Dice--
		g.roll |= hasExtra
	}
}

// Pick activates the tile on one of the cells on offer.
func (g *Game) Pick(c Cell) error {
	if g.phase != Picking {
		return g.outOfTurn("pick a cell")
	}
	if !g.Offer().Contains(c) {
		return fmt.Errorf("%v is not on offer: pick from %v", c, g.Offer())
	}
	g.activate(c)
	return nil
}

func (g *Game) activate(c Cell) {
	g.phase = Buying
	tile, owner := g.tiles[c], g.owners[c]
	to := owner ^ (owner^g.seat)&(owner>>7) // the roller if the owner is Nobody, with no branch to mispredict
	if tile.Kind == BombTile {
		g.explode(c)
		return
	}
	gains := uint32(tile.Amount) << (8 * tile.Kind & 31) // a byte for each kind, since a switch would be mispredicted
	h := &g.holdings[to&3]
	h.Money += int(uint8(gains >> (8 * MoneyTile)))
	h.Dice += int(uint8(gains >> (8 * DiceTile)))
	h.Points += int(uint8(gains >> (8 * PointsTile)))
	if h.Points >= g.PointsToWin() {
		g.winner, g.phase = to, Over
	}
}

func (g *Game) explode(c Cell) {
	for _, step := range [...][2]int{{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
		if row, column := c.Row()+step[0], c.Column()+step[1]; uint(row) < Size && uint(column) < Size {
			g.place(Tile{MoneyTile, 0}, CellAt(row, column))
		}
	}
}

// place puts a tile on a cell, owned by the player whose turn it is.
func (g *Game) place(t Tile, c Cell) {
	g.unowned &^= onlyCell[c]
	g.tiles[c], g.owners[c] = t, g.seat
}

// A Purchase is the tile in a slot of the market, and the unowned cell to put it on.
type Purchase struct {
	Slot int  `json:"slot"`
	Cell Cell `json:"cell"`
}

// Buy makes a purchase, and ends the turn.
func (g *Game) Buy(p Purchase) error {
	switch {
	case g.phase != Buying:
		return g.outOfTurn("buy")
	case p.Slot < 0 || p.Slot >= g.MarketSize():
		return fmt.Errorf("the market has no slot %d: choose from 0 to %d", p.Slot, g.MarketSize()-1)
	case p.Cell >= Cells:
		return fmt.Errorf("%v is off the board: choose from A0 to G6", p.Cell)
	}
	tile, h := g.Market(p.Slot), &g.holdings[g.seat]
	switch {
	case g.Cost(tile) > h.Money:
		return fmt.Errorf("%v in slot %d costs $%d, and the player has $%d: buy a cheaper tile, or pass",
			tile, p.Slot, g.Cost(tile), h.Money)
	case g.owners[p.Cell] != Nobody:
		return fmt.Errorf("%v has an owner: choose a cell that has none", p.Cell)
	}
	h.Money -= g.Cost(tile)
	g.place(tile, p.Cell)
	g.endTurn(p.Slot)
	return nil
}

// Pass buys nothing, which discards the tile in slot 0, and ends the turn.
func (g *Game) Pass() error {
	if g.phase != Buying {
		return g.outOfTurn("pass")
	}
	g.endTurn(0)
	return nil
}

func (g *Game) endTurn(emptied int) {
	g.market.take(emptied)
	g.market.put(g.MarketSize()-1, g.table.drawTile(g.dice))
	if g.turns == g.maxTurns {
		g.phase = Over
		return
	}
	g.nextTurn()
}

func (g *Game) nextTurn() {
	g.seat++
	if g.seat == g.players {
		g.seat = 0
	}
	g.beginTurn()
}

// PlayOn lets a game that has been cut off go on, up to a higher limit on turns, until
// the next Restart. It does nothing to any other game, or if the limit is no higher.
func (g *Game) PlayOn(maxTurns int) {
	if g.phase == Over && g.winner == Nobody && maxTurns > g.maxTurns {
		g.maxTurns = maxTurns
		g.nextTurn()
	}
}

func (g *Game) outOfTurn(move string) error {
	switch g.phase {
	case Picking:
		return fmt.Errorf("cannot %s yet: pick a cell first", move)
	case Buying:
		return fmt.Errorf("cannot %s again: buy or pass", move)
	}
	return fmt.Errorf("cannot %s: the game is over", move)
}
