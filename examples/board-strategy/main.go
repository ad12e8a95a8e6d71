// Board-strategy plays a board-game strategy of your own against a built-in one.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/dicebench/dicebench/board"
	"github.com/dicebench/dicebench/sim"
	"github.com/dicebench/dicebench/strategy"
)

// saver plays as greedy does, but will not spend on a tile worth one point.
type saver struct{}

func (saver) Pick(p *board.Position, own board.Dice) board.Cell {
	return strategy.Greedy().Pick(p, own)
}

func (saver) Buy(p *board.Position, own board.Dice) (board.Purchase, bool) {
	purchase, buys := strategy.Greedy().Buy(p, own)
	return purchase, buys && p.Market(purchase.Slot).Amount > 1
}

func main() {
	match := sim.Match{Strategies: []board.Strategy{saver{}, strategy.Greedy()}}
	result, err := match.Run(context.Background(), sim.Options{Games: 200_000, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(result.Verdict)
}
