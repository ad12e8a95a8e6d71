package strategy_test

import (
	"math"
	"testing"

	"github.com/dicebench/dicebench/sim/rng"
	"github.com/dicebench/dicebench/strategy"
	"github.com/dicebench/dicebench/twentysix"
)

func kellyStake(t *testing.T, rules twentysix.Rules, bank int64) int64 {
	t.Helper()
	setup := twentysix.Setup{Rules: rules, Bank: bank}
	game, err := twentysix.NewGame(setup, rng.NewScript())
	if err != nil {
		t.Fatal(err)
	}
	return prepare(t, strategy.Kelly(), setup).Strategy.Stake(game.State())
}

// A bet that wins b to 1 with chance p and loses with chance q has the share
// (p − q/b) / (p + q).
func TestKellyClosedForms(t *testing.T) {
	tests := []struct {
		name       string
		rules      twentysix.Rules
		bank, want int64
	}{
		{"60% at evens", table(6, 2, 4, 0), 1e6, 200_000},
		{"a coin at 2 to 1", table(1, 3, 1, 0), 1e6, 250_000},
		{"10% at 20 to 1", table(1, 21, 9, 0), 1e6, 55_000},
		{"with pushes", table(3, 2, 6, 1, 1, 0), 1e6, 500_000},
		{"a third", table(2, 2, 1, 0), 30, 10},
		{"rounded down", table(2, 2, 1, 0), 32, 10},
		{"at least 1", table(51, 2, 49, 0), 10, 1},
		{"cannot lose", table(1, 2, 1, 1), 77, 77},
		{"fair", table(1, 2, 1, 0), 100, 0},
		{"house edge", twentysix.Standard(), 100, 0},
	}
	for _, test := range tests {
		if got := kellyStake(t, test.rules, test.bank); got != test.want {
			t.Errorf("%s: staked %d of %d, want %d", test.name, got, test.bank, test.want)
		}
	}
}

func TestKellyGrowsFastest(t *testing.T) {
	const bank = 100_000
	rules, err := twentysix.Preset("thirty-plus")
	if err != nil {
		t.Fatal(err)
	}
	rules.MaxBank = bank
	odds := rules.Odds()
	var best int64
	var fastest float64
	for stake := range int64(bank / 10) {
		var growth float64
		for _, o := range odds {
			chance, _ := o.Chance.Float64()
			growth += chance * math.Log1p(float64(stake*(o.Pays-1))/bank)
		}
		if growth > fastest {
			best, fastest = stake, growth
		}
	}
	if got := kellyStake(t, rules, bank); got != best && got != best-1 {
		t.Errorf("staked %d, want %d or, by rounding down, 1 less", got, best)
	}
}
