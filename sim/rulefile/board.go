package rulefile

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/dicebench/dicebench/board"
	"github.com/dicebench/dicebench/internal/number"
	"github.com/dicebench/dicebench/internal/suggest"
)

// LoadBoard returns the preset of that name.
func LoadBoard(name string) (board.Rules, error) { return board.Preset(name) }

// SetBoard returns the rules with each KEY=VALUE setting applied in turn.
func SetBoard(r board.Rules, settings ...string) (board.Rules, error) {
	keys := map[string]*int{"points_to_win": &r.PointsToWin, "market_size": &r.MarketSize}
	for i := range r.Seats {
		keys[fmt.Sprintf("seat%d.money", i+1)], keys[fmt.Sprintf("seat%d.dice", i+1)] = &r.Seats[i].Money, &r.Seats[i].Dice
	}
	for name, s := range map[string]*board.Supply{"dice_tiles": &r.DiceTiles, "points_tiles": &r.PointsTiles, "bomb_tiles": &r.BombTiles} {
		keys[name+".weight"], s.Costs = &s.Weight, slices.Clone(s.Costs)
		for i := range s.Costs {
			keys[fmt.Sprintf("%s.costs.%d", name, i+1)] = &s.Costs[i]
		}
	}
	for _, setting := range settings {
		key, value, _ := strings.Cut(setting, "=")
		if keys[key] == nil {
			return board.Rules{}, fmt.Errorf("setting %s: unknown key: %s", setting, suggest.Hint(key, slices.Sorted(maps.Keys(keys))))
		}
		n, err := number.Whole(value, 0, 1e6)
		if err != nil {
			return board.Rules{}, fmt.Errorf("setting %s: %w", setting, err)
		}
		*keys[key] = int(n)
	}
	if len(settings) > 0 {
		r.Name += " (" + strings.Join(settings, ", ") + ")"
	}
	return r, r.Validate()
}
