package sim_test

import (
	"math"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/dicebench/dicebench/sim"
	"github.com/dicebench/dicebench/sim/exact"
	"github.com/dicebench/dicebench/twentysix"
)

// With 400 seeds, a true 95% comes out within 3.3 points in all but 1 case in 400.
const seeds, slack = 400, 0.033

func TestIntervalsCoverTheTruth(t *testing.T) {
	manyRuns(t)
	var ruin, bank, rounds, warnings float64
	count := func(n *float64, yes bool) {
		if yes {
			*n += 1.0 / seeds
		}
	}
	for seed := range uint64(seeds) {
		r := run(t, play("stop-at-double", 10), sim.Options{Games: 1000, Seed: seed, Workers: 1})
		count(&ruin, r.Ruin.Contains(0.5528263773450783))
		count(&bank, r.FinalBank.Mean.Contains(9.719121644122826))
		count(&rounds, r.Rounds.Mean.Contains(22.34950781496226))
		count(&warnings, len(r.Warnings) > 0)
	}
	for _, covered := range []float64{ruin, bank, rounds} {
		if math.Abs(covered-0.95) > slack {
			t.Errorf("covered ruin %.3f, final bank %.3f, rounds %.3f; want 0.95", ruin, bank, rounds)
		}
	}
	if warnings > 0.01 {
		t.Errorf("%.1f%% of ordinary runs had a warning", 100*warnings)
	}
}

// On a fair coin every bounded strategy has a true mean of its starting bank.
func TestIntervalsThatLieAreMarked(t *testing.T) {
	manyRuns(t)
	for _, c := range []struct {
		text        string
		bank, games int64
	}{
		{"all-in+rounds:20", 10, 10000},
		{"all-in+rounds:8", 10, 1000},
		{"martingale+stop-at:256", 255, 100},
		{"martingale+stop-at:256", 255, 1000},
		{"martingale+rounds:30", 4000, 100},
		{"martingale+rounds:10", 1000, 300},
		{"fraction:0.5+rounds:40", 1000, 300},
		{"labouchere+rounds:50", 1e5, 200},
	} {
		var honest float64
		x := playOn(coin, c.text, c.bank)
		x.Strategy = disguise(x.Strategy, x.Setup)
		for seed := range uint64(seeds) {
			r := run(t, x, sim.Options{Games: c.games, Seed: seed, Workers: 1})
			if mean := r.FinalBank.Mean; mean.Contains(float64(c.bank)) || mean.Unreliable && warned(r.RunInfo, "final bank") {
				honest += 1.0 / seeds
			}
		}
		if honest < 0.95-slack {
			t.Errorf("%s, %d games: covered the truth or warned in only %.1f%% of runs", c.text, c.games, 100*honest)
		}
	}
}

func TestWarnings(t *testing.T) {
	quitter := sim.TwentySix{Strategy: twentysix.StrategyFunc(func(*twentysix.State) int64 { return 0 })}
	for _, c := range []struct {
		x     sim.TwentySix
		games int64
		want  string
	}{
		{play("stop-at:5", 10), 100, "stop-at:5 fires before the first round"},
		{play("stop-loss:50+rounds:9", 10), 100, "stop-loss:50 can never fire"},
		{play("kelly", 10), 100, "no edge"},
		{quitter, 100, "before the first round of every game"},
		{play("stop-at-double", 10), 1, "only 1 game,"},
		{play("rounds:50", 42), 4000, "ended in ruin, too few"},
	} {
		if r := run(t, c.x, sim.Options{Games: c.games}); !warned(r.RunInfo, c.want) {
			t.Errorf("%s: warnings = %q, want %q", r.Strategy, r.Warnings, c.want)
		}
	}
}

func TestNeighbouringGamesAndSeedsAreUncorrelated(t *testing.T) {
	const n = 40_000
	banks := func(seed uint64) (xs []float64) {
		for g := range play("rounds:8", 100).Games(t.Context(), sim.Options{Games: n + 2, Seed: seed}) {
			xs = append(xs, float64(g.FinalBank))
		}
		return xs
	}
	a, b := banks(1), banks(2)
	for name, other := range map[string][]float64{"the next game": a[1:], "the game after": a[2:], "the next seed": b, "the next seed's next game": b[1:]} {
		if r := stat.Correlation(a[:n], other[:n], nil); math.Abs(r) > 4/math.Sqrt(n) {
			t.Errorf("correlation with %s = %.4f, more than 4 standard errors", name, r)
		}
	}
}

func weighted(outcomes ...twentysix.Outcome) twentysix.Rules {
	return twentysix.Rules{Outcomes: outcomes, MinBank: 1, MaxBank: 1e6}
}

// jackpot has an edge of 1% for the player, nearly all its variance being in one round of 10,000.
var jackpot = weighted(twentysix.Outcome{Weight: 4700, Pays: 2}, twentysix.Outcome{Weight: 5299}, twentysix.Outcome{Weight: 1, Pays: 700})

func TestIntervalsThatLieAreMarkedAtUnfairTables(t *testing.T) {
	manyRuns(t)
	for _, c := range []struct {
		x     sim.TwentySix
		games int64
	}{
		{playOn(preset("thirty-plus"), "all-in+rounds:20", 10), 1000},
		{playOn(jackpot, "rounds:1", 100), 2000},
		{playOn(jackpot, "martingale+rounds:10", 1000), 500},
		{playOn(preset("chuck-a-luck"), "stop-at:60", 10), 200},
		{playOn(preset("roulette"), "martingale+rounds:30", 4000), 100},
	} {
		truth := must(exact.Evaluate(t.Context(), c.x.Strategy, c.x.Setup, exact.Options{})).FinalBank.Mean.Exact
		c.x.Strategy = disguise(c.x.Strategy, c.x.Setup)
		var honest float64
		for seed := range uint64(seeds) {
			if mean := run(t, c.x, sim.Options{Games: c.games, Seed: seed, Workers: 1}).FinalBank.Mean; mean.Contains(truth) || mean.Unreliable {
				honest += 1.0 / seeds
			}
		}
		if honest < 0.95-slack {
			t.Errorf("a true mean of %v: covered or marked in only %.1f%% of runs", truth, 100*honest)
		}
	}
}
