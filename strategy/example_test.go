package strategy_test

import (
	"fmt"
	"log"

	"github.com/dicebench/dicebench/sim/rng"
	"github.com/dicebench/dicebench/strategy"
	"github.com/dicebench/dicebench/twentysix"
)

func Example() {
	s := strategy.Combine(strategy.Martingale(1), strategy.StopLoss(10))
	fmt.Println(s)

	game, err := twentysix.NewGame(twentysix.Setup{Bank: 100}, rng.NewLibc(1))
	if err != nil {
		log.Fatal(err)
	}
	for play, err := range game.Follow(s, nil) {
		if err != nil {
			log.Fatal(err)
		}
		fmt.Printf("stake %d, payout %d, bank %d\n", play.Stake, play.Payout, play.Bank)
	}
	// Output:
	// martingale+stop-loss:10
	// stake 1, payout 0, bank 99
	// stake 2, payout 0, bank 97
	// stake 4, payout 0, bank 93
	// stake 8, payout 0, bank 85
}

func ExampleParseTwentySix() {
	for _, text := range []string{"Fraction:5% + stop-at:1.5x", "martingle"} {
		s, err := strategy.ParseTwentySix(text)
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(s)
	}
	// Output:
	// fraction:0.05+stop-at:1.5x
	// unknown strategy "martingle": did you mean martingale?
}
