package sim_test

import (
	"context"
	"fmt"
	"log"

	"github.com/dicebench/dicebench/sim"
	"github.com/dicebench/dicebench/strategy"
	"github.com/dicebench/dicebench/twentysix"
)

func Example() {
	experiment := sim.TwentySix{Strategy: strategy.StopAtDouble(), Setup: twentysix.Setup{Bank: 100}}
	result, err := experiment.Run(context.Background(), sim.Options{Games: 100_000, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("ruin:", result.Ruin)
	fmt.Println("final bank:", result.FinalBank.Mean)
	// Output:
	// ruin: 0.6197 (0.6167 to 0.6227)
	// final bank: 76.72 (76.11 to 77.33)
}

func ExampleTwentySix_Games() {
	experiment := sim.TwentySix{Strategy: strategy.StopAtDouble()}
	for game, err := range experiment.Games(context.Background(), sim.Options{Games: 3, Seed: 1}) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Println(game.Index, game.End, game.FinalBank)
	}
	// Output:
	// 0 stop-at-double 20
	// 1 stop-at-double 21
	// 2 stop-at-double 20
}
