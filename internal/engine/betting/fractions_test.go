package betting_test

import (
	"fmt"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/dicebench/dicebench/internal/engine/betting"
	"github.com/dicebench/dicebench/internal/run/runner"
	"github.com/dicebench/dicebench/twentysix"
)

// randomBet has fractions, and may lose more than the stake.
func randomBet(random *rand.Rand) twentysix.Rules {
	var results []twentysix.NetOutcome
	n, den := 2+random.Int64N(4), []int64{1, 2, 6, 20, 100, 3001, 1e6}[random.IntN(7)]
	for i := range n {
		net := big.NewRat(random.Int64N(2*den)+1, den)
		if i%2 == 0 {
			net.Neg(net)
		}
		results = append(results, twentysix.NetOutcome{Name: fmt.Sprint("r", i), Chance: big.NewRat(1, n), Net: net})
	}
	return must(twentysix.NewBet("random", results...))
}

// byRats has each strategy again, in plain rational numbers. It is given the bank, its
// peak, and the last round's stake and gain, and the bank starts at 21.
var byRats = map[string]func(bank, peak *big.Rat, last int64, gain *big.Rat) int64{
	"flat:2+stop-at:1.5x+stop-loss:9": func(bank, _ *big.Rat, _ int64, _ *big.Rat) int64 {
		return unless(bank.Cmp(big.NewRat(63, 2)) >= 0 || bank.Cmp(big.NewRat(12, 1)) <= 0, 2)
	},
	"flat:3+trailing-stop:7": func(bank, peak *big.Rat, _ int64, _ *big.Rat) int64 {
		return unless(new(big.Rat).Sub(peak, bank).Cmp(big.NewRat(7, 1)) >= 0, 3)
	},
	"stop-when(bank > 25.25 or peak - bank > 10.5)": func(bank, peak *big.Rat, _ int64, _ *big.Rat) int64 {
		return unless(bank.Cmp(big.NewRat(101, 4)) > 0 || new(big.Rat).Sub(peak, bank).Cmp(big.NewRat(21, 2)) > 0, 1)
	},
	"flat:4": func(*big.Rat, *big.Rat, int64, *big.Rat) int64 { return 4 },
	"fraction:0.3": func(bank, _ *big.Rat, _ int64, _ *big.Rat) int64 {
		return max(floor(new(big.Rat).Mul(bank, big.NewRat(3, 10))), 1)
	},
	"stake(1 + 3 * (bank % 1))": func(bank, _ *big.Rat, _ int64, _ *big.Rat) int64 {
		return 1 + floor(new(big.Rat).Mul(bank, big.NewRat(3, 1))) - 3*floor(bank)
	},
	"martingale": func(_, _ *big.Rat, last int64, gain *big.Rat) int64 {
		return max(map[int]int64{-1: 2 * last, 0: last, 1: 1}[gain.Sign()], 1)
	},
}

func floor(r *big.Rat) int64 { return new(big.Int).Div(r.Num(), r.Denom()).Int64() }

func unless(stop bool, stake int64) int64 {
	if stop {
		return 0
	}
	return stake
}

func TestFractionsAndDebtsAreKeptExactly(t *testing.T) {
	const games, rounds = 30, 60
	random := rand.New(rand.NewPCG(1, 2))
	for range 25 {
		rules := randomBet(random)
		for text, stakeOf := range byRats {
			x := playOn(rules, text, 21)
			x.Setup.MinStake, x.Setup.MaxRounds = 1, rounds
			table, total := x.table(t, 5), new(big.Rat)
			for index := range int64(games) {
				bank, peak, gain, last, played := big.NewRat(21, 1), big.NewRat(21, 1), new(big.Rat), int64(0), 0
				must(table.Replay(new(runner.Halt), index, func(p twentysix.Play) error {
					last = min(stakeOf(bank, peak, last, gain), floor(bank))
					i := slices.IndexFunc(table.Odds, func(o twentysix.Odds) bool { return o.Name == p.Outcome })
					gain.Mul(gain.Sub(table.Odds[i].Amount().Rat(), big.NewRat(1, 1)), big.NewRat(last, 1))
					played++
					if bank.Add(bank, gain).Cmp(peak) > 0 {
						peak.Set(bank)
					}
					if p.Stake != last || p.BankAmount().Rat().Cmp(bank) != 0 || p.Bank != floor(bank) ||
						p.Won() != (gain.Sign() > 0) {
						t.Fatalf("%s on %v, game %d: played %+v, want a stake of %d and a bank of %v",
							text, rules.Outcomes, index, p, last, bank)
					}
					return nil
				}))
				total.Add(total, bank)
				if played < rounds && floor(bank) >= 1 && stakeOf(bank, peak, last, gain) > 0 {
					t.Fatalf("%s on %v: game %d ended at a bank of %v", text, rules.Outcomes, index, bank)
				}
			}
			mean, _ := total.Float64()
			got := run(t, x, options{games, 5}).FinalBank.Mean.Value
			if math.Abs(got-mean/games) > 1e-9*max(1, math.Abs(got)) {
				t.Errorf("%s on %v: mean final bank %v, want %v", text, rules.Outcomes, got, mean/games)
			}
		}
	}
}

// roundedHolder stops on money rounded down, as a strategy written for whole money does.
type roundedHolder struct{}

func (roundedHolder) Reads() twentysix.Fields { return twentysix.Peak }
func (roundedHolder) Hold(*twentysix.State) twentysix.Hold {
	return twentysix.Hold{Low: 10, High: 40, Drawdown: 13}
}

func (roundedHolder) Stake(s *twentysix.State) int64 {
	return unless(s.Bank() <= 10 || s.Bank() >= 40 || s.Peak()-s.Bank() >= 13, 2)
}

func TestFlatStakesOnFractionsTakeTheTunedPathToTheSameGames(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for i := range 60 {
		text := []string{"flat:2+stop-at:1.5x+stop-loss:9", "flat:3+trailing-stop:7", "flat:4+rounds:300", "stop-at-double", "stop-at-double"}[i%5]
		x := playOn(randomBet(random), text, 21)
		x.Setup.MaxRounds = 2000
		if i%5 == 4 {
			x.Strategy = roundedHolder{}
		}
		tuned, isTuned := run(t, x, options{Games: 1500}), x.table(t, 0).Tuned()
		x.Engine = "step"
		coarse := x.Setup.Rules.Scale() <= 1000 // very fine money is quicker by the general path
		if coarse && !isTuned || asJSON(tuned.Tally) != asJSON(run(t, x, options{Games: 1500}).Tally) {
			t.Errorf("%v on %v: tuned is %t, or the paths differ", x.Strategy, x.Setup.Rules.Outcomes, isTuned)
		}
	}
}

func TestEveryEngineLosesTheEdgeOfABetWithHugeWeights(t *testing.T) {
	rules := weighted(
		twentysix.Outcome{Weight: 6e17, Pays: 2, Plus: twentysix.NewAmount(1, 3)},
		twentysix.Outcome{Weight: 1e18, Pays: -1},
	)
	onEveryEngine(t, playOn(rules, "rounds:10", 100), func(t *testing.T, _ bet, s *betting.Summary) {
		near(t, "final bank", s.FinalBank.Mean, 100+10*(6*4.0/3-10*2)/16)
	})
}
