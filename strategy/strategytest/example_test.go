package strategytest_test

import (
	"fmt"

	"github.com/dicebench/dicebench/strategy/strategytest"
	"github.com/dicebench/dicebench/twentysix"
)

func Example() {
	// This means to keep 20 back, and forgets that the bank may be less.
	keepTwenty := func(s *twentysix.State) int64 { return s.Bank() - 20 }
	fmt.Println(strategytest.TwentySix(twentysix.StrategyFunc(keepTwenty)))
	// Output:
	// strategy custom, from a bank of 10 under the standard rules: at move 1 of game 0, it staked -10 at a bank of 10: stake 1 or more, or 0 to stop
}
