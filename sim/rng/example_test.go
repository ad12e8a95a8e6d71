package rng_test

import (
	"fmt"

	"github.com/dicebench/dicebench/sim/rng"
)

// Each game under a seed has a stream of its own, the same every time.
func Example() {
	for _, game := range []int64{0, 1, 0} {
		dice := rng.New(1, game)
		fmt.Println("game", game, "throws", 1+dice.IntN(6), 1+dice.IntN(6), 1+dice.IntN(6))
	}
	// Output:
	// game 0 throws 5 2 4
	// game 1 throws 4 4 4
	// game 0 throws 5 2 4
}

// These are the first numbers of a C program that never calls srand.
func ExampleNewLibc() {
	g := rng.NewLibc(1)
	fmt.Println(g.Rand(), g.Rand(), g.Rand())
	// Output: 1804289383 846930886 1681692777
}
