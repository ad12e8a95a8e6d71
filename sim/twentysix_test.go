package sim_test

import (
	"encoding/json"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/dicebench/dicebench/internal/testutil/reference"
	"github.com/dicebench/dicebench/sim"
	"github.com/dicebench/dicebench/sim/rng"
	"github.com/dicebench/dicebench/twentysix"
)

func TestEveryEngineAgreesWithTheReference(t *testing.T) {
	manyRuns(t)
	rounds := map[sim.Engine]float64{sim.EngineAuto: 1e7, sim.EngineStep: 5e6, sim.EngineDice: 2e6}
	for _, want := range reference.Games(t) {
		for _, engine := range engines {
			t.Run(want.Args+" "+string(engine), func(t *testing.T) {
				x := sim.TwentySix{Strategy: parse(want.Strategy), Setup: want.Setup, Engine: engine}
				r := run(t, x, sim.Options{Games: int64(rounds[engine] / (want.Rounds + 30)), Seed: 1})
				near(t, "ruin", r.Ruin, want.Ruin)
				near(t, "profit", r.Profit, want.Profit)
				near(t, "final bank", r.FinalBank.Mean, want.FinalBank)
				near(t, "rounds", r.Rounds.Mean, want.Rounds)
				if math.Abs(r.FinalBank.SD/want.FinalBankSD-1) > 0.08 {
					t.Errorf("sd = %v, want %v within 8%%", r.FinalBank.SD, want.FinalBankSD)
				}
				for _, p := range r.Payouts {
					near(t, "share of a payout", p.Share, *p.Share.Exact)
				}
			})
		}
	}
}

func TestLibcReplaysTheReferenceGame(t *testing.T) {
	type round struct {
		Point, Score int
		Payout, Bank int64
	}
	var want struct{ Rounds []round }
	if err := json.Unmarshal(reference.Read(t, "twentysix_libc.json"), &want); err != nil {
		t.Fatal(err)
	}
	var got []round
	x := play("stop-at-double", 15)
	must(x.Replay(t.Context(), sim.Options{Seed: 1, Libc: true}, 0, func(p twentysix.Play) error {
		got = append(got, round{p.Point, p.Score, p.Payout, p.Bank})
		return nil
	}))
	if len(got) == 0 || !slices.Equal(got, want.Rounds) {
		t.Errorf("got %v\nwant %v", got, want.Rounds)
	}
}

// The plain Game shares no loop with the engine, so it checks the books too.
func TestLibcRunIsThePlainGameOnOneStream(t *testing.T) {
	for _, rules := range []twentysix.Rules{twentysix.Standard(), coin} {
		for _, text := range []string{"stop-at-double", "labouchere+rounds:30", "fibonacci:2+trailing-stop:9", "paroli+losing-streak:6"} {
			x := playOn(rules, text, 20)
			x.Setup.MaxStake = 8
			dice := rng.NewLibc(7)
			for got, err := range x.Games(t.Context(), sim.Options{Games: 30, Seed: 7, Libc: true}) {
				want := sim.TwentySixGame{Index: got.Index, End: got.End, FinalBank: 20, Peak: 20}
				for p := range must(twentysix.NewGame(x.Setup, dice)).Follow(x.Strategy, nil) {
					addRound(&want, p)
				}
				if err != nil || got != want {
					t.Fatalf("%s: got %+v, %v; want %+v", text, got, err, want)
				}
			}
		}
	}
}

func addRound(g *sim.TwentySixGame, p twentysix.Play) {
	g.Rounds++
	g.FinalBank += p.Payout - p.Stake
	g.Peak = max(g.Peak, g.FinalBank)
	g.Drawdown = max(g.Drawdown, g.Peak-g.FinalBank)
	g.Staked += p.Stake
}

func TestSummaryIsOfTheGamesThatAreStreamed(t *testing.T) {
	x, o := play("dalembert+stop-at-double+rounds:40", 60), sim.Options{Games: 9000, Seed: 3}
	var banks []float64
	ends := map[string]int64{}
	for g, err := range x.Games(t.Context(), o) {
		if err != nil || g.Index != int64(len(banks)) {
			t.Fatalf("game %d came at place %d: %v", g.Index, len(banks), err)
		}
		banks = append(banks, float64(g.FinalBank))
		ends[g.End]++
	}
	r := run(t, x, o)
	mean, sd := stat.MeanStdDev(banks, nil)
	if math.Abs(r.FinalBank.Mean.Value-mean) > 1e-9 || math.Abs(r.FinalBank.SD-sd) > 1e-9 {
		t.Errorf("mean and sd = %v, %v; want %v, %v", r.FinalBank.Mean.Value, r.FinalBank.SD, mean, sd)
	}
	slices.Sort(banks)
	if q := r.FinalBank.Quantiles; float64(q.P50) != banks[4499] || float64(q.P75) != banks[6749] ||
		float64(r.FinalBank.Max) != banks[8999] {
		t.Errorf("quantiles = %+v, want a median of %v and an upper quartile of %v", q, banks[4499], banks[6749])
	}
	for _, e := range r.Ends {
		if e.Games != ends[e.Reason] {
			t.Errorf("%d games ended by %s, want %d", e.Games, e.Reason, ends[e.Reason])
		}
	}
	if len(ends) != 3 {
		t.Errorf("games ended by %v, want ruin and both stops", ends)
	}
}

func TestLeavingTheLoopEndsTheRun(t *testing.T) {
	seen := 0
	for range play("stop-at-double", 10).Games(t.Context(), sim.Options{Games: sim.MaxGames}) {
		seen++
		if seen == 5 {
			break
		}
	}
	if seen != 5 {
		t.Errorf("saw %d games, want 5", seen)
	}
}

func TestUsersGenerator(t *testing.T) {
	for _, engine := range engines {
		x, o := play("stop-at-double", 10), sim.Options{Games: 5000, Seed: 5}
		x.Engine = engine
		usual := run(t, x, o)

		o.Source = func(seed uint64, game int64) rand.Source { return rng.New(seed, game) }
		if r := run(t, x, o); asJSON(r.Rounds) != asJSON(usual.Rounds) || r.RNG != "custom" {
			t.Errorf("%s: rng.New as a Source gave other games than the default", engine)
		}
		o.Source = func(seed uint64, game int64) rand.Source { return rand.NewPCG(seed, uint64(game)) }
		r := run(t, x, o)
		near(t, "ruin with PCG", r.Ruin, 0.5528263773450783)
		if r.Rounds.Mean == usual.Rounds.Mean {
			t.Errorf("%s: the Source was not used", engine)
		}
	}
}

func TestTrajectoriesAreOfTheFirstGames(t *testing.T) {
	x, o := play("stop-at-double", 50), sim.Options{Games: 200, Seed: 2}
	paths := make([][]int64, o.Games)
	for i := range paths {
		paths[i] = []int64{50}
		must(x.Replay(t.Context(), o, int64(i), func(p twentysix.Play) error {
			paths[i] = append(paths[i], p.Bank)
			return nil
		}))
	}
	r := run(t, x, o)
	got := r.Trajectories()
	for _, band := range got.Bands {
		var banks []int64
		for _, path := range paths {
			banks = append(banks, path[min(band.Round, int64(len(path)-1))])
		}
		slices.Sort(banks)
		if band.Bank.P50 != banks[99] || band.Bank.P25 != banks[49] {
			t.Fatalf("band %+v, want a median of %d and a lower quartile of %d", band, banks[99], banks[49])
		}
	}
	if last := got.Bands[len(got.Bands)-1].Round; last != r.Rounds.Max || len(got.Samples) != 6 {
		t.Errorf("bands end at %d with %d samples, want %d and 6", last, len(got.Samples), r.Rounds.Max)
	}
	for i, sample := range got.Samples {
		for _, p := range sample {
			if p.Bank != paths[i][p.Round] {
				t.Fatalf("sample %d has %+v, want a bank of %d", i, p, paths[i][p.Round])
			}
		}
		if end := sample[len(sample)-1].Round; end != int64(len(paths[i])-1) {
			t.Errorf("sample %d ends at round %d, want %d", i, end, len(paths[i])-1)
		}
	}
}

// Rounds are dealt ahead of play, and those that a game never reaches must not count.
func TestPayoutsAreOfTheRoundsThatWerePlayed(t *testing.T) {
	manyRuns(t)
	for _, engine := range engines {
		for _, libc := range []bool{false, true} {
			x, o := play("stop-at:90+rounds:700", 60), sim.Options{Games: 20, Seed: 3, Libc: libc}
			x.Engine = engine
			want := map[int64]int64{}
			for game := range o.Games {
				must(x.Replay(t.Context(), o, game, func(p twentysix.Play) error {
					want[p.Payout]++
					return nil
				}))
			}
			for _, p := range run(t, x, o).Payouts {
				if p.Rounds != want[p.Pays] {
					t.Errorf("%s, libc %v: %d rounds paid %d, and in replays %d did",
						engine, libc, p.Rounds, p.Pays, want[p.Pays])
				}
			}
		}
	}
}
