package exact_test

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"github.com/dicebench/dicebench/internal/testutil/reference"
	"github.com/dicebench/dicebench/internal/text/fault"
	"github.com/dicebench/dicebench/sim/exact"
	"github.com/dicebench/dicebench/strategy"
	"github.com/dicebench/dicebench/twentysix"
)

func must[T any](v T, err error) T {
	if err != nil {
		panic(err)
	}
	return v
}

func parse(text string) twentysix.Strategy { return must(strategy.ParseTwentySix(text)) }

func setup(rules string, bank int64) twentysix.Setup {
	return twentysix.Setup{Rules: must(twentysix.Preset(rules)), Bank: bank}
}

// agree fails unless got is within 1e-9 of want, or that share of it.
func agree(t *testing.T, name string, got, want float64) {
	t.Helper()
	if !(math.Abs(got-want) <= 1e-9*max(1, math.Abs(want))) {
		t.Errorf("%s = %.15g, want %.15g", name, got, want)
	}
}

func TestReferenceGames(t *testing.T) {
	for _, want := range reference.Games(t) {
		t.Run(want.Args, func(t *testing.T) {
			r := must(exact.Evaluate(t.Context(), parse(want.Strategy), want.Setup, exact.Options{Quick: true}))
			agree(t, "ruin", r.Ruin.Exact, want.Ruin)
			agree(t, "profit", r.Profit.Exact, want.Profit)
			agree(t, "final bank", r.FinalBank.Mean.Exact, want.FinalBank)
			agree(t, "sd", r.FinalBank.SD, want.FinalBankSD)
			agree(t, "rounds less the reference", r.Rounds.Mean.Exact-want.Rounds, 0)
			edge, _ := want.Setup.Rules.HouseEdge().Float64()
			agree(t, "Wald's identity", float64(want.Setup.Bank)-edge*r.Staked.Mean.Exact, want.FinalBank)
		})
	}
}

func TestRoundLimitIsHonoured(t *testing.T) {
	// A fair walk from the middle of 0 to 2m is still going after n rounds with
	// chance Σ over odd k of ±cot(kπ/4m) cosⁿ(kπ/2m) / m.
	const m, n = 50, 3000
	var want float64
	for k := 1.0; k < 2*m; k += 2 {
		want += math.Sin(k*math.Pi/2) / math.Tan(k*math.Pi/(4*m)) * math.Pow(math.Cos(k*math.Pi/(2*m)), n) / m
	}
	s := setup("coin", m)
	s.MaxRounds = n
	r := must(exact.Evaluate(t.Context(), strategy.StopAtDouble(), s, exact.Options{}))
	agree(t, "unfinished", r.Unfinished.Exact, want)
	if len(r.Warnings) != 1 {
		t.Errorf("warnings = %q, want one of unfinished games", r.Warnings)
	}
}

func TestDistributionOfRounds(t *testing.T) {
	// From 2 of 4, a fair walk ends in each pair of rounds with chance 1/2.
	r := must(
		exact.Evaluate(t.Context(), strategy.StopAt(4), setup("coin", 2), exact.Options{RoundsDistribution: true}),
	)
	for i, c := range r.Rounds.Spread.Chances[:30] {
		if c.Value != int64(2*i+2) || c.Chance != math.Ldexp(1, -i-1) {
			t.Fatalf("chance %d is %+v", i, c)
		}
	}
	r = must(exact.Evaluate(t.Context(), strategy.StopAtDouble(), setup("standard", 40), exact.Options{
		RoundsDistribution: true,
	}))
	var mean float64
	for _, c := range r.Rounds.Spread.Chances {
		mean += c.Chance * float64(c.Value)
	}
	plain := must(exact.Evaluate(t.Context(), strategy.StopAtDouble(), setup("standard", 40), exact.Options{}))
	agree(t, "the distribution's mean", mean, plain.Rounds.Mean.Exact)
}

func TestWhatIsTooLargeIsRefused(t *testing.T) {
	for text, rules := range map[string]string{"never": "thirty-plus", "martingale": "standard"} {
		_, err := exact.Evaluate(t.Context(), parse(text), setup(rules, 100), exact.Options{Quick: true})
		if !errors.Is(err, exact.ErrTooLarge) || !strings.Contains(err.Error(), "stop-at:N") {
			t.Errorf("%s: got %v, want advice to add a stop", text, err)
		}
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := exact.Evaluate(ctx, parse("martingale"), setup("standard", 100), exact.Options{})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
}

func TestMessagesNameRemediesAsTheCallerDoes(t *testing.T) {
	flags := fault.Wording{fault.MaxRounds: "-max-rounds", fault.MaxBank: "-set max_bank"}
	for _, wording := range []fault.Wording{nil, flags} {
		ctx := fault.WithWording(t.Context(), wording)
		short, narrow := setup("coin", 5), setup("coin", 0)
		short.MaxRounds, narrow.Rules.MaxBank = 3, 2
		_, err := exact.Evaluate(ctx, parse("martingale"), setup("standard", 100), exact.Options{Quick: true})
		for text, remedy := range map[string]fault.Remedy{
			wording.ErrorText(err): fault.MaxRounds,
			must(exact.Evaluate(ctx, strategy.Never(), short, exact.Options{})).Warnings[0]: fault.MaxRounds,
			must(exact.Bankroll(ctx, strategy.Rounds(4), narrow, 0)).Warnings[0]:            fault.MaxBank,
		} {
			if want := cmp.Or(wording[remedy], string(remedy)); !strings.Contains(text, want) {
				t.Errorf("%q does not name %s", text, want)
			}
		}
	}
}

func TestCancellingWhileAStrategyPreparesIsNotInvalid(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	_, err := exact.Evaluate(ctx, strategy.Optimal(10_000), twentysix.Setup{}, exact.Options{})
	if !errors.Is(err, context.Canceled) || errors.Is(err, exact.ErrInvalid) {
		t.Errorf("got %v, want only the context's error", err)
	}
}

func Example() {
	result, err := exact.Evaluate(
		context.Background(), strategy.StopAtDouble(), twentysix.Setup{Bank: 100}, exact.Options{},
	)
	if err != nil {
		fmt.Println(err)
		return
	}
	fmt.Printf("ruin %.10f, mean rounds %.3f\n", result.Ruin.Exact, result.Rounds.Mean.Exact)
	// Output: ruin 0.6212595864, mean rounds 1878.155
}
