package expert

import "github.com/dicebench/dicebench/board"

// Place returns the cell on which to put a tile. One must be unowned.
func Place(p *board.Position, t board.Tile) board.Cell {
	if t.Kind == board.BombTile {
		return bombSite(p)
	}
	return LikeliestUnowned(p)
}

// LikeliestUnowned returns the unowned cell that is rolled most often. There must be one.
func LikeliestUnowned(p *board.Position) board.Cell {
	for c := range p.UnownedCells() {
		return c
	}
	panic("every cell has an owner")
}

// bombSite returns the unowned cell where a bomb is expected to cost the
// opponents most, less what it costs the buyer.
func bombSite(p *board.Position) board.Cell {
	best, most, found := board.Cell(0), 0, false
	for c := range p.UnownedCells() {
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
