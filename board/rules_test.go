package board_test

import (
	"fmt"
	"testing"

	"github.com/dicebench/dicebench/board"
	"github.com/dicebench/dicebench/sim/rng"
)

func TestPresets(t *testing.T) {
	for name, want := range map[string]string{
		"standard": " #1=5 #2=10 *1=1 *2=4 *3=9",
		"bombs":    " #1=5 #2=10 *1=1 *2=4 *3=9 bomb=8",
	} {
		rules, err := board.Preset(name)
		must(t, err)
		must(t, rules.Validate())
		var got string
		for _, tile := range rules.Tiles() {
			got += fmt.Sprintf(" %v=%d", tile, rules.Cost(tile))
		}
		if got != want {
			t.Errorf("%s sells%s, want%s", name, got, want)
		}
	}
	_, err := board.Preset("bomb")
	wantError(t, err, "choose from standard, bombs")
}

func TestValidate(t *testing.T) {
	for want, spoil := range map[string]func(*board.Rules){
		"points_to_win is 0, and must be from 1 to 1,000,000": func(r *board.Rules) { r.PointsToWin = 0 },
		"market_size is 17, and must be from 1 to 16":         func(r *board.Rules) { r.MarketSize = 17 },
		"seat2.money is -1":                      func(r *board.Rules) { r.Seats[1].Money = -1 },
		"seat4.dice is 1,000,001":                func(r *board.Rules) { r.Seats[3].Dice = 1e6 + 1 },
		"dice_tiles.weight is -1":                func(r *board.Rules) { r.DiceTiles.Weight = -1 },
		"the number of dice_tiles.costs is 0":    func(r *board.Rules) { r.DiceTiles.Costs = nil },
		"the number of points_tiles.costs is 10": func(r *board.Rules) { r.PointsTiles.Costs = make([]int, 10) },
		"the number of bomb_tiles.costs is 2":    func(r *board.Rules) { r.BombTiles.Costs = []int{8, 8} },
		"a cost in points_tiles.costs is -4":     func(r *board.Rules) { r.PointsTiles.Costs[1] = -4 },
		"the market cannot be filled":            func(r *board.Rules) { r.DiceTiles.Weight, r.PointsTiles.Weight = 0, 0 },
	} {
		rules := board.Standard()
		spoil(&rules)
		wantError(t, rules.Validate(), want)
	}
}

func TestNewGameRefuses(t *testing.T) {
	dice := rng.New(1, 0)
	for want, c := range map[string]struct {
		setup   board.Setup
		players int
		dice    board.Dice
	}{
		"the number of players is 0": {board.Setup{}, 0, dice},
		"the number of players is 5": {board.Setup{}, 5, dice},
		"the limit on turns is -1":   {board.Setup{MaxTurns: -1}, 2, dice},
		"market_size is 0":           {board.Setup{Rules: board.Rules{PointsToWin: 5}}, 2, dice},
		"a game needs dice":          {board.Setup{}, 2, nil},
	} {
		_, err := board.NewGame(c.setup, c.players, c.dice)
		wantError(t, err, want)
	}
}
