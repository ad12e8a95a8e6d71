package rulefile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dicebench/dicebench/board"
	"github.com/dicebench/dicebench/twentysix"
)

// A game is what it takes to tell which game some rules are for.
type game struct {
	title   string
	presets []string
	roots   []string // what its keys begin with
}

func twentySixGame() game {
	g := game{title: "Twenty-Six", roots: []string{"dice", "throws", "faces", "min_bank", "max_bank", "pays", "outcomes"}}
	for _, r := range twentysix.Presets() {
		g.presets = append(g.presets, r.Name)
	}
	return g
}

func boardGame() game {
	g := game{title: "the board game", roots: []string{"points_to_win", "market_size", "seat1", "seat2", "seat3", "seat4", "dice_tiles", "points_tiles", "bomb_tiles"}}
	for _, r := range board.Presets() {
		g.presets = append(g.presets, r.Name)
	}
	return g
}

func (g game) owns(s setting) bool {
	root, _, _ := strings.Cut(s.key, ".")
	return slices.Contains(g.roots, root)
}

// checkGame refuses settings of which none is for the wanted game, and some are
// for the other.
func checkGame(settings []setting, wanted, other game) error {
	if i := slices.IndexFunc(settings, other.owns); i >= 0 && !slices.ContainsFunc(settings, wanted.owns) {
		return settings[i].blame(otherGameError{"the key " + settings[i].key, other, wanted})
	}
	return nil
}

type otherGameError struct {
	subject    string
	is, wanted game
}

func (e otherGameError) Error() string {
	return fmt.Sprintf("%s is for %s, not %s", e.subject, e.is.title, e.wanted.title)
}

// OtherGame lets a command that serves both games know to try the other.
func (otherGameError) OtherGame() {}
