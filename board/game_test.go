package board_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/dicebench/dicebench/board"
	"github.com/dicebench/dicebench/internal/dice/xoroshiro"
	"github.com/dicebench/dicebench/sim/rng"
	"github.com/dicebench/dicebench/strategy"
)

func TestOpening(t *testing.T) {
	g, err := board.NewGame(board.Setup{}, 2, rng.New(1, 0))
	must(t, err)
	const worths = "1111111" + "1222221" + "1233321" + "1234321" + "1233321" + "1222221" + "1111111"
	for c := range board.Cell(board.Cells) {
		if want := "$" + worths[c:c+1]; g.Tile(c).String() != want || g.Owner(c) != board.Nobody {
			t.Errorf("%v has %v of seat %d, want an unowned %s", c, g.Tile(c), g.Owner(c), want)
		}
	}
	if first, second := g.Holdings(0), g.Holdings(1); first.Dice != 0 || second.Dice != 1 || !g.Roll().HasExtra {
		t.Errorf("only the first seat should have spent its die: %+v, %+v", first, second)
	}
}

func TestTilesGiveToTheirOwner(t *testing.T) {
	for kind, want := range map[board.Kind]board.Holdings{
		board.DiceTile:   {Money: 4, Dice: 1},
		board.PointsTile: {Money: 4, Points: 1},
	} {
		g := built(t, selling(kind), "B2")
		must(t, g.Pick(cell("B2")))
		if owner, roller := g.Holdings(0), g.Holdings(1); owner != want || roller != (board.Holdings{Money: 2}) {
			t.Errorf("%v: the owner has %+v and the roller %+v", g.Tile(cell("B2")), owner, roller)
		}
	}
}

func TestBombsLeaveCratersToTheRoller(t *testing.T) {
	for bomb, want := range map[string]string{
		"C2": "B2 C1 C2 C3 D2",
		"A0": "A0 A1 B0",
		"G6": "F6 G5 G6",
		"D0": "C0 D0 D1 E0",
		"D6": "C6 D5 D6 E6",
	} {
		g := built(t, selling(board.BombTile), bomb)
		must(t, g.Pick(cell(bomb)))
		var craters []string
		for c := range board.Cell(board.Cells) {
			if g.Tile(c).String() == "$0" && g.Owner(c) == 1 {
				craters = append(craters, c.String())
			}
		}
		if strings.Join(craters, " ") != want || g.Unowned() != board.Cells-len(craters) {
			t.Errorf("a bomb on %s leaves %v and %d unowned cells, want %s", bomb, craters, g.Unowned(), want)
		}
	}
}

func TestWinningOnAnothersRoll(t *testing.T) {
	rules := selling(board.PointsTile)
	rules.PointsToWin = 1
	g := built(t, rules, "B2")
	must(t, g.Pick(cell("B2")))
	if g.Phase() != board.Over || g.Winner() != 0 || g.Seat() != 1 {
		t.Errorf("phase %d, winner %d, in the turn of seat %d", g.Phase(), g.Winner(), g.Seat())
	}
}

// stubborn makes the same decisions whether or not they are legal.
type stubborn struct {
	cell     board.Cell
	purchase board.Purchase
}

func (s stubborn) Pick(*board.Position, board.Dice) board.Cell            { return s.cell }
func (s stubborn) Buy(*board.Position, board.Dice) (board.Purchase, bool) { return s.purchase, true }

func TestIllegalMovesChangeNothing(t *testing.T) {
	rules := selling(board.PointsTile)
	rules.Seats[1] = board.Seat{Money: 2, Dice: 1}
	picking := built(t, rules, "B2")
	buying := built(t, rules, "B2")
	must(t, buying.Pick(cell("B2")))
	rules.Seats[1].Money = 1
	poor := built(t, rules, "B2")
	must(t, poor.Pick(cell("B2")))
	rules.PointsToWin = 1
	over := built(t, rules, "B2")
	must(t, over.Pick(cell("B2")))

	type move func(*board.Game) error
	pick := func(c board.Cell) move { return func(g *board.Game) error { return g.Pick(c) } }
	buy := func(slot int, c board.Cell) move {
		return func(g *board.Game) error { return g.Buy(board.Purchase{Slot: slot, Cell: c}) }
	}
	follow := func(g *board.Game) error {
		_, err := g.PlayTurn(stubborn{cell("G6"), board.Purchase{Slot: -1}}, nil)
		return err
	}
	for _, c := range []struct {
		from *board.Game
		move move
		want string
	}{
		{picking, pick(cell("G6")), "G6 is not on offer: pick from A2 B1 B2"},
		{picking, pick(200), "Cell(200) is not on offer"},
		{picking, buy(0, 0), "cannot buy yet"},
		{picking, (*board.Game).Pass, "cannot pass yet"},
		{picking, follow, "G6 is not on offer"},
		{buying, pick(cell("B2")), "cannot pick a cell again"},
		{buying, buy(-1, 0), "no slot -1"},
		{buying, buy(2, 0), "no slot 2: choose from 0 to 1"},
		{buying, buy(0, board.Cells), "off the board"},
		{buying, buy(0, cell("B2")), "B2 has an owner"},
		{buying, follow, "no slot -1"},
		{poor, buy(0, 0), "costs $2, and the player has $1"},
		{over, pick(cell("B2")), "the game is over"},
		{over, buy(0, 0), "the game is over"},
		{over, (*board.Game).Pass, "the game is over"},
		{over, follow, "the game is over"},
	} {
		g := c.from.Copy(rng.NewScript()) // which panics if anything is drawn
		wantError(t, c.move(&g), c.want)
		if g.Position != c.from.Position {
			t.Errorf("%s, yet the position changed", c.want)
		}
	}
}

func finish(t *testing.T, g *board.Game) (moves []board.Move) {
	t.Helper()
	for g.Phase() != board.Over {
		move, err := g.PlayTurn(strategy.Spender(), nil)
		must(t, err)
		moves = append(moves, move)
	}
	return moves
}

func TestCopyLeavesTheOriginalAlone(t *testing.T) {
	g, err := board.NewGame(board.Setup{}, 3, rng.New(1, 0))
	must(t, err)
	before, ahead := g.Position, g.Copy(rng.New(2, 0))
	finish(t, &ahead)
	if g.Position != before {
		t.Error("playing a copy changed the position")
	}
	moves := finish(t, g)
	g.Restart(rng.New(1, 0))
	if !slices.Equal(finish(t, g), moves) {
		t.Error("the game differs from the same one restarted and never copied")
	}
}

func TestTheShortCutsForOurOwnGeneratorChangeNoGame(t *testing.T) {
	for _, rules := range board.Presets() {
		for seed := range uint64(50) {
			gen := xoroshiro.NewKey(seed, xoroshiro.Table).Stream(0)
			own, err := board.NewGame(board.Setup{Rules: rules}, 2, &gen)
			must(t, err)
			other := own.Copy(nil)
			other.Restart(rng.New(seed, 0))
			if !slices.Equal(finish(t, own), finish(t, &other)) || own.Position != other.Position {
				t.Fatalf("the games of seed %d differ under the %s rules", seed, rules.Name)
			}
		}
	}
}

func TestAGameKeepsItsOwnRules(t *testing.T) {
	rules := board.Standard()
	g, err := board.NewGame(board.Setup{Rules: rules}, 2, rng.New(1, 0))
	must(t, err)
	rules.DiceTiles.Costs[0] = 77
	g.Setup().Rules.DiceTiles.Costs[1] = 77
	if costs := g.Setup().Rules.DiceTiles.Costs; !slices.Equal(costs, []int{5, 10}) {
		t.Errorf("the costs became %v", costs)
	}
}
