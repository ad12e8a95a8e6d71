package board_test

import (
	"flag"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/dicebench/dicebench/board"
	"github.com/dicebench/dicebench/sim/rng"
	"github.com/dicebench/dicebench/strategy"
)

// TestMain seeds the property test, unless -rapid.seed gives another seed.
func TestMain(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}

func supplies(amounts int) *rapid.Generator[board.Supply] {
	return rapid.Custom(func(t *rapid.T) board.Supply {
		return board.Supply{
			Weight: rapid.IntRange(0, 3).Draw(t, "weight"),
			Costs:  rapid.SliceOfN(rapid.IntRange(0, 12), 1, amounts).Draw(t, "costs"),
		}
	})
}

var anyRules = rapid.Custom(func(t *rapid.T) board.Rules {
	r := board.Rules{
		PointsToWin: rapid.SampledFrom([]int{5, 1, 30, 1e6}).Draw(t, "points to win"),
		MarketSize:  rapid.IntRange(1, 16).Draw(t, "market size"),
		DiceTiles:   supplies(9).Draw(t, "dice tiles"),
		PointsTiles: supplies(9).Draw(t, "points tiles"),
		BombTiles:   supplies(1).Draw(t, "bomb tiles"),
	}
	for i := range r.Seats {
		r.Seats[i] = board.Seat{
			Money: rapid.IntRange(0, 50).Draw(t, "money"),
			Dice:  rapid.IntRange(0, 5).Draw(t, "dice"),
		}
	}
	return r
}).Filter(func(r board.Rules) bool { return len(r.Tiles()) > 0 })

func TestRandomGamesKeepTheBooks(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		setup := board.Setup{
			Rules:    anyRules.Draw(t, "rules"),
			MaxTurns: rapid.SampledFrom([]int{200, 40, 1}).Draw(t, "turns"),
		}
		seed := rapid.Uint64().Draw(t, "seed")
		g, err := board.NewGame(setup, rapid.IntRange(1, board.MaxPlayers).Draw(t, "players"), rng.New(seed, 0))
		if err != nil {
			t.Fatal(err)
		}
		for own := rng.New(seed, 1); g.Phase() != board.Over; {
			before := g.Position
			move, err := g.PlayTurn(strategy.Random(), own)
			if err != nil {
				t.Fatal(err)
			}
			a := audit{t, setup, &before, &g.Position, move}
			a.holdings()
			a.cells()
			a.market()
			a.turn()
		}
	})
}

// An audit checks that a move accounts for all that changed in a turn.
type audit struct {
	*rapid.T
	setup         board.Setup
	before, after *board.Position
	move          board.Move
}

func (a audit) holdings() {
	tile, receiver := a.before.Tile(a.move.Cell), a.before.Owner(a.move.Cell)
	if receiver == board.Nobody {
		receiver = a.before.Seat()
	}
	for seat := range a.before.Players() {
		want := a.before.Holdings(seat)
		if seat == receiver && tile.Kind != board.BombTile {
			held := []*int{board.MoneyTile: &want.Money, board.DiceTile: &want.Dice, board.PointsTile: &want.Points}
			*held[tile.Kind] += int(tile.Amount)
		}
		if seat == a.before.Seat() && a.move.Bought {
			want.Money -= a.setup.Rules.Cost(a.move.Tile)
		}
		if seat == a.after.Seat() && a.after.Phase() == board.Picking {
			if a.after.Roll().HasExtra != (want.Dice > 0) {
				a.Fatalf("seat %d had %d extra dice, and rolled %+v", seat, want.Dice, a.after.Roll())
			}
			want.Dice = max(want.Dice-1, 0)
		}
		got := a.after.Holdings(seat)
		if got != want || got.Money < 0 || got.Dice < 0 {
			a.Fatalf("seat %d has %+v after %+v, want %+v", seat, got, a.move, want)
		}
		if (got.Points >= a.setup.Rules.PointsToWin) != (a.after.Winner() == seat) {
			a.Fatalf("seat %d has %d points, and the winner is %d", seat, got.Points, a.after.Winner())
		}
	}
}

func (a audit) cells() {
	picked := a.move.Cell
	var unowned []board.Cell
	for c := range board.Cell(board.Cells) {
		tile, owner := a.before.Tile(c), a.before.Owner(c)
		down, across := c.Row()-picked.Row(), c.Column()-picked.Column()
		if a.before.Tile(picked).Kind == board.BombTile && down*down+across*across <= 1 {
			tile, owner = board.Tile{Kind: board.MoneyTile}, a.before.Seat()
		}
		if a.move.Bought && c == a.move.Purchase.Cell {
			if owner != board.Nobody {
				a.Fatalf("%v was built on, though seat %d owned it", c, owner)
			}
			tile, owner = a.before.Market(a.move.Purchase.Slot), a.before.Seat()
		}
		if a.after.Tile(c) != tile || a.after.Owner(c) != owner {
			a.Fatalf("%v has %v of seat %d, want %v of seat %d", c, a.after.Tile(c), a.after.Owner(c), tile, owner)
		}
		if owner == board.Nobody {
			unowned = append(unowned, c)
		}
	}
	slices.SortStableFunc(unowned, func(x, y board.Cell) int { return y.Ways() - x.Ways() })
	if said := slices.Collect(a.after.UnownedCells()); !slices.Equal(said, unowned) || a.after.Unowned() != len(said) {
		a.Fatalf("%d cells are said to be unowned, %v, and %v are", a.after.Unowned(), said, unowned)
	}
}

func (a audit) market() {
	got, want := market(a.after), market(a.before)
	newest := got[len(got)-1]
	slot := a.move.Purchase.Slot
	if a.after.Winner() == board.Nobody { // a pass has slot 0
		want = append(slices.Delete(want, slot, slot+1), newest)
	}
	if len(got) != a.setup.Rules.MarketSize || !slices.Equal(got, want) ||
		!slices.Contains(a.setup.Rules.Tiles(), newest) {
		a.Fatalf("the market went from %v to %v after %+v", market(a.before), got, a.move)
	}
}

func (a audit) turn() {
	turns := a.before.Turns()
	over := a.after.Winner() != board.Nobody || turns == a.setup.MaxTurns
	if !over {
		turns++
	}
	if over != (a.after.Phase() == board.Over) || a.after.Turns() != turns ||
		a.after.Seat() != (turns-1)%a.after.Players() {
		a.Fatalf("turn %d led to turn %d, seat %d, phase %d",
			a.before.Turns(), a.after.Turns(), a.after.Seat(), a.after.Phase())
	}
	if a.after.Offer() != a.after.Roll().Offer() {
		a.Fatalf("%+v offers %v", a.after.Roll(), a.after.Offer())
	}
}
