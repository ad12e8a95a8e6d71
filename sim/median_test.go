package sim_test

import (
	"errors"
	"math/big"
	"strings"
	"testing"

	"github.com/dicebench/dicebench/internal/view"
	"github.com/dicebench/dicebench/sim"
	"github.com/dicebench/dicebench/twentysix"
)

// waiting stakes 1 up to a round, and 100 in each of the next 40.
func waiting(until int64) twentysix.Strategy {
	return twentysix.StrategyFunc(func(s *twentysix.State) int64 {
		switch round := s.Round(); {
		case round == 80:
			return 0
		case until <= round && round < until+40:
			return 100
		}
		return 1
	})
}

func TestEqualMediansSeldomHaveAWinner(t *testing.T) {
	manyRuns(t)
	coin, err := twentysix.Preset("coin")
	if err != nil {
		t.Fatal(err)
	}
	// The two have the same distribution, and make their large stakes on different luck.
	x := sim.Comparison{
		Strategies: []twentysix.Strategy{waiting(0), waiting(40)},
		Setup:      twentysix.Setup{Rules: coin, Bank: 5000},
		By:         "median",
	}
	const runs = 100
	alarms := 0
	for seed := range uint64(runs) {
		r, err := x.Run(t.Context(), sim.Options{Games: 200, Seed: seed + 1})
		if err != nil || r.Pairs[0].Difference.Unreliable {
			t.Fatal(err, r)
		}
		if r.Winner != nil {
			alarms++
		}
	}
	t.Log(alarms, "false alarms")
	if alarms > runs/20 {
		t.Errorf("%d of %d runs named a winner, and 5%% may", alarms, runs)
	}
}

// The place bet on six pays sixths, so a ruined player may be left with change.
func TestRuinedMediansTie(t *testing.T) {
	six := must(twentysix.NewBet(
		"six",
		twentysix.NetOutcome{Chance: big.NewRat(5, 11), Net: big.NewRat(7, 6)},
		twentysix.NetOutcome{Chance: big.NewRat(6, 11), Net: big.NewRat(-1, 1)},
	))
	x := sim.Comparison{
		Strategies: []twentysix.Strategy{
			parse("stop-at-double"),
			parse("flat:3+stop-at-double"),
			parse("all-in+stop-at:60"),
		},
		Setup: twentysix.Setup{Rules: six, Bank: 20},
		By:    sim.ByMedian,
	}
	r := must(x.Run(t.Context(), sim.Options{Games: 20_000, Seed: 1}))
	if a, b := r.Results[0].FinalBank.Amounts.P50, r.Results[2].FinalBank.Amounts.P50; a == b || a.Floor() != 0 ||
		b.Floor() != 0 {
		t.Fatalf("the medians %v and %v should be different amounts of change", a, b)
	}
	for _, s := range r.Ranking {
		if f := s.Figure; f.Value != 0 || f.High != 0 || f.Exact != nil && *f.Exact != 0 {
			t.Errorf("%s has %+v, want 0", s.Name, f)
		}
	}
	if r.Winner != nil || !strings.Contains(r.Verdict, "ties with") || !strings.Contains(r.Verdict, "of 0 (ruin)") {
		t.Errorf("the verdict is %q", r.Verdict)
	}
}

func TestASweepShowsOnlyMediansThatGamesHad(t *testing.T) {
	// At 0 the median is 0. At 1 it is 0 or 1, as luck has it, and with this seed 1.
	x := sim.Sweep{
		Parameter: "n",
		Values:    []float64{0, 1},
		By:        sim.ByMedian,
		At: func(n float64) (sim.Playable, error) {
			return sim.Custom{Name: "coin", Figures: []string{"heads"}, Play: func(dice sim.Dice, figures []int64) {
				figures[0] = int64(int(n) - dice.IntN(1+int(n)))
			}}, nil
		},
	}
	page := must(view.For(must(x.Run(t.Context(), sim.Options{Games: 1001, Seed: 1}))))
	var out strings.Builder
	if err := errors.Join(page.WriteText(&out, nil), page.WriteCSV(&out)); err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{"it is 0 at n = 0 and 1 at n = 1, which may be luck", " 1 1 0 to 1 ", " 1,coin,median,1,0,1,"} {
		if !strings.Contains(strings.Join(strings.Fields(out.String()), " "), want) {
			t.Errorf("want %q in\n%s", want, &out)
		}
	}
}
