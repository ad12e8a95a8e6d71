package board_test

import (
	"slices"
	"testing"

	"github.com/dicebench/dicebench/board"
)

// bruteForce tries the extra die, which is the last, in every place, its own included.
func bruteForce(dice [5]uint8) (cells []board.Cell) {
	for i := range dice {
		d := dice
		d[i] = dice[4]
		cells = append(cells, board.CellAt(int(d[0]+d[1]), int(d[2]+d[3])))
	}
	slices.Sort(cells)
	return slices.Compact(cells)
}

func TestEveryRoll(t *testing.T) {
	var named [board.Cells]int
	for n := range 1024 {
		var d [5]uint8
		for i := range d {
			d[i] = uint8(n >> (2 * i) & 3)
		}
		roll := board.Roll{Row: [2]uint8(d[:2]), Column: [2]uint8(d[2:4]), Extra: d[4], HasExtra: true}
		offer, want := roll.Offer(), bruteForce(d)
		if !slices.Equal(slices.Collect(offer.All()), want) || offer.Len() != len(want) {
			t.Fatalf("%v offers %v, want %v", d, offer, want)
		}
		for c := range board.Cell(board.Cells) {
			if offer.Contains(c) != slices.Contains(want, c) {
				t.Fatalf("%v is wrong about holding %v", offer, c)
			}
		}
		roll.HasExtra = false
		plain := board.CellAt(int(d[0]+d[1]), int(d[2]+d[3]))
		if offer := roll.Offer(); offer.Len() != 1 || offer.At(0) != plain {
			t.Fatalf("%v without the extra die offers %v, want %v", d, offer, plain)
		}
		named[plain]++
	}
	for c := range board.Cell(board.Cells) {
		if want := named[c] / 4; c.Ways() != want {
			t.Errorf("%v has %d ways, want %d", c, c.Ways(), want)
		}
	}
}
