// Quickstart asks how often a player who stops at double is ruined first.
package main

import (
	"context"
	"fmt"
	"log"

	"github.com/dicebench/dicebench/sim"
	"github.com/dicebench/dicebench/strategy"
	"github.com/dicebench/dicebench/twentysix"
)

func main() {
	experiment := sim.TwentySix{Strategy: strategy.StopAtDouble(), Setup: twentysix.Setup{Bank: 100}}
	result, err := experiment.Run(context.Background(), sim.Options{Games: 1e6, Seed: 1})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("chance of ruin:", result.Ruin)
	fmt.Println("mean final bank:", result.FinalBank.Mean)
}
