package expert

import (
	"cmp"
	"math"
	"slices"

	"github.com/dicebench/dicebench/board"
)

// Place returns the cell on which to put a tile: for any but a bomb, the least
// crowded of the likeliest unowned cells. One must be unowned.
func Place(p *board.Position, t board.Tile) board.Cell {
	if t.Kind == board.BombTile {
		return bombSite(p)
	}
	i := 0
	for p.Owner(likeliestFirst[i]) != board.Nobody {
		i++
	}
	best, least := likeliestFirst[i], math.MaxInt
	for _, c := range likeliestFirst[i:] {
		if ways[c] < ways[best] {
			break
		}
		if p.Owner(c) == board.Nobody {
			if n := crowding(p, t, c); n < least {
				best, least = c, n
			}
		}
	}
	return best
}

// crowding rates how much a tile on a cell would be in the way of the buyer's
// others. Only one of the cells on offer can be picked, so an extra die does most
// for tiles that are seldom offered together, and that are an escape from an opponent's.
func crowding(p *board.Position, t board.Tile, c board.Cell) (sum int) {
	for other, rolls := range &overlap[c] {
		switch other := board.Cell(other); p.Owner(other) {
		case board.Nobody:
		case p.Seat():
			sum += 4 * int(rolls) * min(worth(t), worth(p.Tile(other)))
		default:
			sum -= int(rolls) * worth(p.Tile(other))
		}
	}
	return sum
}

// worth counts a point as two dice.
func worth(t board.Tile) int {
	if t.Kind == board.PointsTile {
		return 2 * int(t.Amount)
	}
	return int(t.Amount)
}

// bombSite returns the unowned cell where a bomb is expected to cost the
// opponents most, less what it costs the buyer.
func bombSite(p *board.Position) board.Cell {
	best, most, found := board.Cell(0), 0, false
	for _, c := range likeliestFirst {
		if p.Owner(c) != board.Nobody {
			continue
		}
		harm := 0
		for _, next := range neighbours[c] {
			if p.Owner(next) == p.Seat() {
				harm -= ways[c] * pointsRate(p, next)
			} else {
				harm += ways[c] * pointsRate(p, next)
			}
		}
		if !found || harm > most {
			best, most, found = c, harm, true
		}
	}
	return best
}

// pointsRate returns the points that a cell gives in 256 plain rolls.
func pointsRate(p *board.Position, c board.Cell) int {
	if t := p.Tile(c); t.Kind == board.PointsTile {
		return ways[c] * int(t.Amount)
	}
	return 0
}

var likeliestFirst = func() (cells [board.Cells]board.Cell) {
	for i := range cells {
		cells[i] = board.Cell(i)
	}
	slices.SortStableFunc(cells[:], func(a, b board.Cell) int { return cmp.Compare(b.Ways(), a.Ways()) })
	return cells
}()

// neighbours holds the other cells that a bomb on each cell destroys.
var neighbours = func() (next [board.Cells][]board.Cell) {
	for c := range board.Cell(board.Cells) {
		for _, step := range [...][2]int{{-1, 0}, {1, 0}, {0, -1}, {0, 1}} {
			if row, column := c.Row()+step[0], c.Column()+step[1]; uint(row) < board.Size && uint(column) < board.Size {
				next[c] = append(next[c], board.CellAt(row, column))
			}
		}
	}
	return next
}()

// overlap holds how many of the 1,024 rolls with an extra die offer both of two cells.
var overlap = func() (both [board.Cells][board.Cells]int16) {
	for i := range 1024 {
		die := func(n int) uint8 { return uint8(i >> (2 * n) & 3) }
		offer := board.Roll{Row: [2]uint8{die(0), die(1)}, Column: [2]uint8{die(2), die(3)}, Extra: die(4), HasExtra: true}.Offer()
		for a := range offer.All() {
			for b := range offer.All() {
				both[a][b]++
			}
		}
	}
	return both
}()
