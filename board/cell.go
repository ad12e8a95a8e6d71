package board

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
)

// The board has Size rows and columns, and so Cells cells.
const Size, Cells = 7, Size * Size

// A Cell is a place on the board, from 0 (A0) to Cells−1 (G6).
// Cells compare by row, then by column.
type Cell uint8

// CellAt returns the cell in a row and a column, each from 0 to 6.
func CellAt(row, column int) Cell { return Cell(row*Size + column) }

// ParseCell reads a cell such as "F1". Letter case and spaces do not matter.
func ParseCell(text string) (Cell, error) {
	s := strings.ToUpper(strings.Join(strings.Fields(text), ""))
	if len(s) != 2 || s[0]-'A' >= Size || s[1]-'0' >= Size {
		return 0, fmt.Errorf("%q is not a cell: write a row from A to G and a column from 0 to 6, as in F1",
			strings.TrimSpace(text))
	}
	return CellAt(int(s[0]-'A'), int(s[1]-'0')), nil
}

// Row returns the row, from 0 for A.
func (c Cell) Row() int { return int(c / Size) }

// Column returns the column.
func (c Cell) Column() int { return int(c % Size) }

// Ways returns how many of the 256 plain rolls name the cell:
// 16 for D3, down to 1 for a corner.
func (c Cell) Ways() int { return (4 - fromMiddle(c.Row())) * (4 - fromMiddle(c.Column())) }

func (c Cell) ring() int { return max(fromMiddle(c.Row()), fromMiddle(c.Column())) }

func fromMiddle(i int) int { return max(i-Size/2, Size/2-i) }

// String returns the cell as in "F1".
func (c Cell) String() string {
	if c >= Cells {
		return fmt.Sprintf("Cell(%d)", uint8(c))
	}
	return string([]byte{'A' + byte(c.Row()), '0' + byte(c.Column())})
}

// MarshalText writes the cell as String does.
func (c Cell) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads the cell as ParseCell does.
func (c *Cell) UnmarshalText(text []byte) (err error) {
	*c, err = ParseCell(string(text))
	return err
}

// A cellSet has a bit for each cell, by its place in likeliestFirst.
type cellSet uint64

// likeliestFirst has the cells by their Ways, and then in order. onlyCell has the set of each one.
var likeliestFirst, onlyCell = func() (cells [Cells]Cell, sets [Cells]cellSet) {
	for i := range cells {
		cells[i] = Cell(i)
	}
	slices.SortStableFunc(cells[:], func(a, b Cell) int { return cmp.Compare(b.Ways(), a.Ways()) })
	for place, c := range cells {
		sets[c] = 1 << place
	}
	return cells, sets
}()
