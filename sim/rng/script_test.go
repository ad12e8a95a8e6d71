package rng_test

import (
	"testing"

	"github.com/dicebench/dicebench/sim/rng"
)

func TestScript(t *testing.T) {
	draws := []int{5, 0, 3}
	script := rng.NewScript(draws...)
	clear(draws)
	for i, want := range []int{5, 0, 3} {
		if got := script.IntN(6); got != want || script.Left() != 2-i {
			t.Errorf("draw %d is %d with %d left, want %d with %d", i, got, script.Left(), want, 2-i)
		}
	}
}

func TestScriptPanics(t *testing.T) {
	for want, draws := range map[string][]int{
		"rng: the script ran out after 1 draws":                          {0},
		"rng: draw 1 of the script is 6, but the game asked for 0 to 5":  {0, 6},
		"rng: draw 0 of the script is -1, but the game asked for 0 to 5": {-1, 0},
	} {
		func() {
			defer func() {
				if got := recover(); got != want {
					t.Errorf("script %v panicked with %v, want %q", draws, got, want)
				}
			}()
			script := rng.NewScript(draws...)
			script.IntN(6)
			script.IntN(6)
		}()
	}
}
