package strategy

import (
	"github.com/dicebench/dicebench/board"
	"github.com/dicebench/dicebench/internal/expert"
)

// Expert rates the position that each sensible move would leave, with a small
// neural network trained by self-play, and makes the best move. It is tuned for
// two players under the presets, and less closely for other games. Alone, with
// over 10 points to win, or with a points tile that costs over $13, it plays as
// Greedy.
func Expert() board.Strategy { return tuned{} }

type tuned struct{}

func (tuned) String() string { return "expert" }

func (tuned) Pick(p *board.Position, own board.Dice) board.Cell {
	if !expert.Knows(p) {
		return greedy{}.Pick(p, own)
	}
	return expert.Tuned.Pick(p)
}

func (tuned) Buy(p *board.Position, own board.Dice) (board.Purchase, bool) {
	if !expert.Knows(p) {
		return greedy{}.Buy(p, own)
	}
	best, _ := expert.Tuned.End(p)
	return best.Purchase, best.Buys
}
