package board_test

import (
	"testing"

	"github.com/dicebench/dicebench/board"
)

func TestTilesPrintAndParse(t *testing.T) {
	for text, tile := range map[string]board.Tile{
		"$0":   {},
		"$3":   {Kind: board.MoneyTile, Amount: 3},
		"#2":   {Kind: board.DiceTile, Amount: 2},
		"*9":   {Kind: board.PointsTile, Amount: 9},
		"bomb": {Kind: board.BombTile},
	} {
		var read board.Tile
		must(t, read.UnmarshalText([]byte(text)))
		if written, _ := tile.MarshalText(); string(written) != text || read != tile {
			t.Errorf("%s is written %s and read as %v", text, written, read)
		}
	}
	for _, text := range []string{"", "$", "3", "$10", "#x", "*/", "?1", "bombs"} {
		wantError(t, new(board.Tile).UnmarshalText([]byte(text)), "is not a tile")
	}
}
