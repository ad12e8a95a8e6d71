package exact_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/dicebench/dicebench/sim/exact"
	"github.com/dicebench/dicebench/sim/rulefile"
	"github.com/dicebench/dicebench/strategy"
	"github.com/dicebench/dicebench/twentysix"
)

// quarterBet returns a random bet in quarters, which a float64 holds exactly.
func quarterBet(r *rand.Rand) twentysix.Rules {
	win, loss := 1+r.Int64N(5), 1+r.Int64N(4)
	return must(twentysix.NewBet("random",
		twentysix.NetOutcome{Chance: big.NewRat(win, 10), Net: big.NewRat(1+r.Int64N(10), 4)},
		twentysix.NetOutcome{Chance: big.NewRat(loss, 10), Net: big.NewRat(-1-r.Int64N(10), 4)},
		twentysix.NetOutcome{Chance: big.NewRat(10-win-loss, 10), Net: big.NewRat(-2-r.Int64N(6), 4)}))
}

// tryEveryStake returns the best mean of score with so many rounds left.
func tryEveryStake(
	s twentysix.Setup, bank, goal float64, left int, score func(float64) float64, known map[[2]float64]float64,
) float64 {
	key := [2]float64{bank, float64(left)}
	if best, ok := known[key]; ok {
		return best
	}
	best := score(bank)
	worst := 1.0
	for _, o := range s.Rules.Outcomes {
		worst = max(worst, 1-o.Amount().Float64())
	}
	for stake := float64(s.MinStake); stake*worst <= bank && bank < goal && left > 0; stake++ {
		var mean, total float64
		for _, o := range s.Rules.Outcomes {
			after := bank + stake*(o.Amount().Float64()-1)
			mean += float64(o.Weight) * tryEveryStake(s, after, goal, left-1, score, known)
			total += float64(o.Weight)
		}
		best = max(best, mean/total)
	}
	known[key] = best
	return best
}

func TestBestStakesAgreeWithTryingEveryStake(t *testing.T) {
	const goal = 12
	reached := func(bank float64) float64 { return math.Floor(max(min(bank/goal, 1), 0)) }
	capped := func(bank float64) float64 { return min(bank, goal) }
	r := rand.New(rand.NewPCG(1, 2))
	for i := range int64(30) {
		s := twentysix.Setup{Rules: quarterBet(r), Bank: 1 + r.Int64N(goal-1), MinStake: 1 + i%3}
		rounds := 1 + r.Int64N(6)
		want := func(rounds int64, score func(float64) float64) float64 {
			return tryEveryStake(s, float64(s.Bank), goal, int(rounds), score, map[[2]float64]float64{})
		}
		check := func(what string, want float64, all ...float64) {
			if slices.ContainsFunc(all, func(got float64) bool { return !(math.Abs(got-want) <= 1e-9) }) {
				t.Errorf("%+v: %s is %v when solved and played, want %v", s, what, all, want)
			}
		}
		best := must(exact.SolveWithin(t.Context(), s, goal, rounds, exact.ByChance,
			parse(fmt.Sprintf("optimal-within:%d:%d", goal, rounds))))
		check("the chance in time", want(rounds, reached), best.Chance, best.Rival.Chance)
		best = must(
			exact.SolveWithin(t.Context(), s, goal, rounds, exact.ByFinalBank, strategy.OptimalMean(goal, rounds)),
		)
		check("the final bank", want(rounds, capped), *best.FinalBank, *best.Rival.FinalBank)
		best = must(exact.Solve(t.Context(), s, goal, strategy.Optimal(goal)))
		check("the chance", want(400, reached), best.Chance, best.Rival.Chance)
	}
}

func TestDesignAgreesWithAuditingEveryCombination(t *testing.T) {
	values := []twentysix.Amount{
		twentysix.NewAmount(2, 1),
		twentysix.NewAmount(9, 2),
		twentysix.NewAmount(19, 3),
		twentysix.NewAmount(8, 1),
	}
	throws := []twentysix.Amount{twentysix.NewAmount(13, 1), twentysix.NewAmount(14, 1)}
	payout := func(a twentysix.Amount) string { return fmt.Sprint(a.Parts(6), " for 6") }
	var want []float64
	for _, n := range throws {
		for _, a := range values {
			for _, b := range values {
				rules := must(rulefile.SetTwentySix(
					twentysix.Standard(), "pays.26-29="+payout(a), "throws="+n.String(),
					"pays.27="+payout(b),
				))
				want = append(want, math.Abs(must(exact.Audit(rules)).HouseEdge-0.05))
			}
		}
	}
	slices.Sort(want)
	vary := []exact.Variation{
		{Key: "pays.26-29", Values: values},
		{Key: "throws", Values: throws},
		{Key: "pays.27", Values: values},
	}
	var got []float64
	for _, c := range must(exact.Design(t.Context(), twentysix.Standard(), 0.05, 12, vary...)).Tables {
		got = append(got, math.Abs(c.HouseEdge-0.05))
	}
	if !slices.Equal(got, want[:12]) {
		t.Errorf("the distances are %v, want %v", got, want[:12])
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := exact.Design(ctx, twentysix.Standard(), 0.05, 1, vary...); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled, the error is %v", err)
	}
}

func TestHouseWithAFraction(t *testing.T) {
	rules := must(twentysix.NewBet(
		"",
		twentysix.NetOutcome{Chance: big.NewRat(1, 2), Net: big.NewRat(3, 4)},
		twentysix.NetOutcome{Chance: big.NewRat(1, 2), Net: big.NewRat(-1, 1)},
	))
	// The house nets −1.5, 0.25, 0.25 or 2.
	h := must(exact.AuditHouse(t.Context(), rules, 2, 0.1)).House
	if math.Abs(h.LossChance-0.25) > 1e-12 || h.Reserve != 2 || h.Net.Amounts.P50 != twentysix.NewAmount(1, 4) {
		t.Errorf("the house is %+v", h)
	}
}

func TestKellyMultiplesAndLabouchereLists(t *testing.T) {
	bet := func(win, loss int64) twentysix.Rules { // in tenths, with a 60% chance of the win
		return must(twentysix.NewBet(
			"",
			twentysix.NetOutcome{Chance: big.NewRat(3, 5), Net: big.NewRat(win, 10)},
			twentysix.NetOutcome{Chance: big.NewRat(2, 5), Net: big.NewRat(-loss, 10)},
		))
	}
	for _, c := range []struct {
		text  string
		rules twentysix.Rules
		want  float64
	}{ // Kelly's share is 0.6/loss − 0.4/win.
		{"kelly:50%", bet(10, 10), 100}, {"kelly:2", bet(10, 10), 400}, {"kelly:9", bet(10, 10), 1000},
		{"kelly", bet(10, 3), 1000}, {"kelly:0.5", bet(10, 3), 800}, {"kelly", bet(20, 20), 100},
		{"labouchere:2,9,5", bet(10, 10), 7}, {"labouchere:5", bet(10, 10), 25}, {"labouchere:100,200,", bet(10, 10), 300},
	} {
		name := fmt.Sprint(parse(c.text + "+rounds:1")) // which must read back as the same
		rich := twentysix.Setup{Rules: c.rules, Bank: 1000}
		r := must(exact.Evaluate(t.Context(), parse(name), rich, exact.Options{}))
		if got := r.Staked.Mean.Exact; got != c.want {
			t.Errorf("%s stakes %v, want %v", c.text, got, c.want)
		}
	}
}
