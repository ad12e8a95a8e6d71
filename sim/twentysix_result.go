package sim

import (
	"github.com/dicebench/dicebench/internal/engine/betting"
	"github.com/dicebench/dicebench/internal/experiment"
	"github.com/dicebench/dicebench/internal/stats"
	"github.com/dicebench/dicebench/sim/exact"
	"github.com/dicebench/dicebench/twentysix"
)

// A TwentySixResult sums up the games of one strategy. An unfinished game, one
// cut off by a limit on rounds or money, counts in every figure at its last bank.
// Unless you gave that limit, the intervals of chances cover any way that it might
// have ended, and the distributions are marked as unreliable.
type TwentySixResult struct {
	RunInfo
	Strategy string          `json:"strategy"`
	Setup    twentysix.Setup `json:"setup"`
	RealDice bool            `json:"real_dice"` // every die was thrown

	// Record sums up the results that the rules were made from, if they were.
	Record *exact.Record `json:"record,omitempty"`

	Ruin       Estimate `json:"ruin"`
	Profit     Estimate `json:"profit"` // the chance of ending above the start
	Unfinished Estimate `json:"unfinished"`

	// Debt is the chance of ending below 0, which is part of Ruin. It is nil if no game can.
	Debt *Estimate `json:"debt,omitempty"`

	FinalBank Distribution `json:"final_bank"`
	Rounds    Distribution `json:"rounds"`
	Peak      Distribution `json:"peak"`
	Drawdown  Distribution `json:"drawdown"` // the largest fall from a peak
	Staked    Distribution `json:"staked"`   // in all

	// Figures are those of [TwentySix].Figures, by name.
	Figures map[string]CustomFigure `json:"figures,omitempty"`

	// HouseEdge is exact. Whatever the strategy, the true mean final bank is
	// the start less HouseEdge times the true mean staked.
	HouseEdge float64 `json:"house_edge"`

	// LossPerStaked is the mean loss over the mean staked, which estimates the
	// house edge. It is nil if nothing was staked.
	LossPerStaked *Estimate `json:"loss_per_staked"`

	Ends    []End    `json:"ends"`
	Payouts []Payout `json:"payouts"`

	// The indexes of the games with the highest and lowest final bank and the
	// most rounds: the earliest, where several tie. All are 0 if Games is.
	BestGame    int64 `json:"best_game"`
	WorstGame   int64 `json:"worst_game"`
	LongestGame int64 `json:"longest_game"`

	// Exact has the exact results, if they were cheap to work out.
	// The estimates above then carry them too.
	Exact *exact.Result `json:"-"`

	paths  []betting.Path
	played solvable
}

// An End says how many games ended for one reason.
type End struct {
	// Reason is "ruin", "round limit", "money limit", the name of a built-in
	// stop, or "stopped" for a strategy of your own.
	Reason string   `json:"reason"`
	Games  int64    `json:"games"`
	Share  Estimate `json:"share"`
}

// A Payout says how many rounds paid Amount times their stake.
type Payout struct {
	Pays   int64    `json:"pays"` // Amount, rounded down
	Rounds int64    `json:"rounds"`
	Share  Estimate `json:"share"` // of all rounds; Exact is always set

	Amount twentysix.Amount `json:"amount"`
	Name   string           `json:"name,omitempty"` // of the outcomes that pay that much
}

func newTwentySixResult(info RunInfo, p experiment.Part) Result {
	s := p.Result.(*betting.Summary)
	table, t := s.Table, s.Tally
	r := &TwentySixResult{
		RunInfo:  info,
		Strategy: table.Traits.Name,
		Setup:    table.Setup,
		RealDice: table.RealDice || table.Generator.Libc,

		Ruin:       Estimate(s.Ruin),
		Profit:     Estimate(s.Profit),
		Unfinished: Estimate(s.Unfinished),
		Debt:       (*Estimate)(s.Debt),

		FinalBank: newDistribution(s.FinalBank),
		Rounds:    newDistribution(s.Rounds),
		Peak:      newDistribution(s.Peak),
		Drawdown:  newDistribution(s.Drawdown),
		Staked:    newDistribution(s.Staked),

		HouseEdge:     s.HouseEdge,
		LossPerStaked: (*Estimate)(s.LossPerStaked()),
		BestGame:      t.Best.Game,
		WorstGame:     t.Worst.Game,
		LongestGame:   t.Longest.Game,
		Exact:         s.Exact,
		paths:         t.Paths,
		played:        solvableOf(table.Traits),
	}
	r.Record = s.Record
	r.Figures = figuresByName(s.Named)
	r.Setup.MaxRounds = table.MaxRounds(t)
	for i, reason := range table.Traits.Ends() {
		r.Ends = append(r.Ends, End{reason, t.Ends[i], Estimate(stats.Rate(t.Ends[i], r.Games))})
		if s.Exact != nil {
			r.Ends[i].Share.Exact = new(s.Exact.Ends[i].Share.Exact)
		}
	}
	for i, o := range table.Odds {
		r.Payouts = append(r.Payouts, Payout{
			Pays:   o.Pays,
			Rounds: t.Payouts[i],
			Share:  Estimate(s.Payouts[i]),
			Amount: o.Amount(),
			Name:   o.Name,
		})
	}
	return r
}
