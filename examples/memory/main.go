// Memory runs a Twenty-Six strategy that remembers, and draws its charts into
// the folder that it is given.
package main

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/dicebench/dicebench/sim"
	"github.com/dicebench/dicebench/sim/chart"
	"github.com/dicebench/dicebench/twentysix"
)

// threeWins stops after its third win, in a row or not.
type threeWins struct{ wins byte }

func (t *threeWins) Stake(s *twentysix.State) int64 {
	if s.LastPayout() > s.LastStake() {
		t.wins++
	}
	if t.wins == 3 {
		return 0
	}
	return 1
}

// NewGame gives each game a memory of its own.
func (*threeWins) NewGame(twentysix.Dice) twentysix.Strategy { return new(threeWins) }

// These three are optional, and bring the exact answer.

func (*threeWins) Reads() twentysix.Fields { return twentysix.LastStake | twentysix.LastPayout }
func (t *threeWins) Memory() string        { return string([]byte{t.wins}) }
func (t *threeWins) Recall(memory string)  { t.wins = memory[0] }

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: memory FOLDER")
	}
	if err := run(os.Args[1]); err != nil {
		log.Fatal(err)
	}
}

func run(folder string) error {
	experiment := sim.TwentySix{Strategy: new(threeWins), Setup: twentysix.Setup{Bank: 20}}
	result, err := experiment.Run(context.Background(), sim.Options{Games: 100_000, Seed: 1})
	if err != nil {
		return err
	}
	fmt.Println("mean rounds:", result.Rounds.Mean)
	if exact := result.Rounds.Mean.Exact; exact != nil {
		fmt.Printf("exactly: %.4f\n", *exact)
	}
	for _, c := range chart.TwentySix(result) {
		if err := c.Save(filepath.Join(folder, c.Name+".png")); err != nil {
			return err
		}
	}
	return nil
}
