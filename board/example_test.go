package board_test

import (
	"fmt"
	"log"

	"github.com/dicebench/dicebench/board"
	"github.com/dicebench/dicebench/sim/rng"
	"github.com/dicebench/dicebench/strategy"
)

func Example() {
	rules, err := board.Preset("bombs")
	if err != nil {
		log.Fatal(err)
	}
	players := []board.Strategy{strategy.Greedy(), strategy.Spender()}
	game, err := board.NewGame(board.Setup{Rules: rules}, len(players), rng.NewLibc(1))
	if err != nil {
		log.Fatal(err)
	}
	own := rng.New(1, 0) // for strategies that throw dice of their own
	for game.Phase() != board.Over {
		player := players[game.Seat()]
		move, err := game.PlayTurn(player, own)
		if err != nil {
			log.Fatal(err)
		}
		if move.Bought {
			fmt.Println(player, "puts", move.Tile, "on", move.Purchase.Cell)
		}
	}
	fmt.Println(players[game.Winner()], "wins in turn", game.Turns())
	// Output:
	// spender puts *1 on D3
	// greedy puts *3 on C3
	// spender puts #1 on D2
	// spender puts #1 on D4
	// greedy puts *1 on E3
	// greedy wins in turn 19
}

func ExampleRoll_Offer() {
	roll := board.Roll{Row: [2]uint8{2, 3}, Column: [2]uint8{1, 0}, Extra: 0, HasExtra: true}
	fmt.Println(roll.Offer())
	// Output: C1 D1 F0 F1
}
