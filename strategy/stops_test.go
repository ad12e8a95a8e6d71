package strategy_test

import "testing"

func TestStops(t *testing.T) {
	tests := []struct {
		text   string
		bank   int64
		script string
		rounds int
	}{
		{"stop-at-double", 3, "WLWWPWWW", 6},
		{"stop-at:12", 10, "WLWWWW", 4},
		{"stop-at:12+flat:5", 10, "WW", 1},
		{"stop-at:10", 10, "W", 0},
		{"stop-at:1.5x", 5, "WWWWW", 3},
		{"stop-at:1.1x", 50, "WWWWWWW", 5}, // 1.1 × 50 is above 55 in floating point
		{"stop-loss:2", 10, "WLLPLLL", 5},
		{"stop-loss:0", 10, "W", 0},
		{"stop-loss:50", 3, "LLLL", 3},
		{"trailing-stop:2", 10, "LWWWLPLLL", 7},
		{"trailing-stop:2", 10, "LLL", 2},
		{"rounds:3", 10, "WPLWW", 3},
		{"rounds:0", 10, "W", 0},
		{"losing-streak:3", 10, "LLWLPLLLL", 7},
		{"first-win", 10, "LPLWWW", 4},
		{"never", 2, "WWWLLLLLL", 8},
		{"rounds:4+stop-at:12+stop-loss:2", 10, "WWWWW", 2},
		{"rounds:4+stop-at:12+stop-loss:2", 10, "PLLLL", 3},
		{"rounds:4+stop-at:12+stop-loss:2", 10, "WLWLW", 4},
	}
	for _, test := range tests {
		if got := len(stakes(t, parse(t, test.text), evens(test.bank), test.script)); got != test.rounds {
			t.Errorf("%s from %d plays %d rounds of %s, want %d", test.text, test.bank, got, test.script, test.rounds)
		}
	}
}
