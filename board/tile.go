package board

import "fmt"

// A Tile lies on a cell or waits in the market.
type Tile struct {
	Kind   Kind
	Amount uint8 // of money, dice or points; 0 for a bomb
}

// A Kind says what a tile does when it is activated.
type Kind uint8

// The kinds of tile.
const (
	MoneyTile  Kind = iota // gives money, and is not sold
	DiceTile               // gives extra dice
	PointsTile             // gives points
	BombTile               // turns itself and its four neighbours into $0 tiles, owned by the roller
)

func (t Tile) key() uint8 { return uint8(t.Kind)<<4 | t.Amount }

const symbols = "$#*" // of the kinds before BombTile

// String returns the tile as in "$3", "#2", "*1" or "bomb".
func (t Tile) String() string {
	if t.Kind >= BombTile {
		return "bomb"
	}
	return fmt.Sprintf("%c%d", symbols[t.Kind], t.Amount)
}

// MarshalText writes the tile as String does.
func (t Tile) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads what String writes.
func (t *Tile) UnmarshalText(text []byte) error {
	if string(text) == "bomb" {
		*t = Tile{Kind: BombTile}
		return nil
	}
	for kind := range BombTile {
		if len(text) == 2 && text[0] == symbols[kind] && text[1]-'0' <= maxAmount {
			*t = Tile{kind, text[1] - '0'}
			return nil
		}
	}
	return fmt.Errorf("%q is not a tile: write one like $3, #2, *1 or bomb", text)
}
