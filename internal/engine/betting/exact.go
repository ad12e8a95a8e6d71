package betting

import (
	"context"
	"errors"
	"math"

	"github.com/dicebench/dicebench/internal/engine"
	"github.com/dicebench/dicebench/internal/rules/ledger"
	"github.com/dicebench/dicebench/internal/solve/chain"
	"github.com/dicebench/dicebench/internal/solve/resample"
	"github.com/dicebench/dicebench/internal/strategy/figure"
	"github.com/dicebench/dicebench/internal/strategy/formula"
	"github.com/dicebench/dicebench/sim/exact"
	"github.com/dicebench/dicebench/twentysix"
)

// addExact sets the exact values beside the estimates, if they are too quick to need cancelling.
func (s *Summary) addExact() {
	t := s.Table
	setup := t.Setup
	if t.Rises && s.Limited {
		setup.MaxRounds = twentysix.NoRoundLimit
	} else if t.Rises {
		setup.MaxRounds = 0
	}
	x, err := exact.Evaluate(context.Background(), t.Traits.Prepared(), setup, exact.Options{Quick: true})
	if errors.Is(err, chain.ErrFalse) {
		s.Warnings.Add("There are no exact results for %v.", err)
	}
	if x == nil || x.Ruin.ErrorBound > 1e-9 {
		return
	}
	s.Ruin.Exact = ifSure(x.Ruin)
	s.Profit.Exact = ifSure(x.Profit)
	means := x.Rounds.Mean.Exact + x.FinalBank.Mean.Exact + x.Staked.Mean.Exact
	if math.IsNaN(means) || math.IsInf(means, 0) {
		return
	}
	s.Exact = x
	s.Unfinished.Exact = ifSure(x.Unfinished)
	s.FinalBank.Mean.Exact = ifSure(x.FinalBank.Mean)
	s.Rounds.Mean.Exact = ifSure(x.Rounds.Mean)
	s.Staked.Mean.Exact = ifSure(x.Staked.Mean)
	if s.Debt != nil && x.Debt != nil {
		s.Debt.Exact = ifSure(*x.Debt)
	}
	for i, f := range t.Figures {
		if f.Reads == 0 {
			s.Named[i].Mean.Exact = t.exactMean(f, x)
		}
	}
	bank := s.Figures[engine.FinalBank]
	bank.ExactQuantile = func(p float64) *float64 { return exactQuantile(x, p) }
	s.Figures[engine.FinalBank] = bank
}

func finalBanks(x *exact.Result) []exact.AmountChance {
	chances := x.FinalBank.AmountChances
	if chances == nil {
		for _, c := range x.FinalBank.Chances {
			chances = append(chances, exact.AmountChance{Amount: twentysix.NewAmount(c.Value, 1), Chance: c.Chance})
		}
	}
	return chances
}

// exactMean returns that of a figure of the final bank alone, or nil if the games that were left out could change it.
func (t *Table) exactMean(f figure.Figure, x *exact.Result) *float64 {
	if !f.IsCondition && x.Ruin.ErrorBound > 1e-15 {
		return nil
	}
	var ending formula.Ending
	*ending.Open() = ledger.Opening(t.Setup.Bank, t.Scale)
	var mean float64
	for _, c := range finalBanks(x) {
		ending.Open().Bank = c.Amount.Parts(t.Scale)
		value, err := f.At(&ending)
		if err != nil {
			return nil
		}
		mean += c.Chance * float64(value) / float64(f.Scale)
	}
	return &mean
}

// addRecordRanges says how far the figures depend on the luck of the record, if the rules are of one.
func (s *Summary) addRecordRanges() {
	t := s.Table
	if s.Record == nil || s.Tally.Games() == 0 {
		return
	}
	setup := t.Setup
	if t.Rises {
		setup.MaxRounds = twentysix.NoRoundLimit
	}
	ranges, err := resample.Ranges(t.Context, setup, t.Traits, t.Figures)
	if err != nil && t.Context.Err() != nil {
		s.Warnings.Add(
			"These figures take the record for the truth, as the run was stopped before its luck was allowed for.",
		)
		return
	} else if err != nil {
		s.Warnings.Add("These figures take the record for the truth, as records like it could not be played: %v.", err)
		return
	}
	for _, text := range ranges.Warnings {
		s.Warnings.Add("%s", text)
	}
	s.Record.Ruin, s.Record.Profit = (*exact.Range)(ranges.Ruin), (*exact.Range)(ranges.Profit)
	s.Record.Figures = map[string]exact.Range{}
	for i, r := range ranges.Figures {
		if r != nil {
			s.Record.Figures[t.Figures[i].Name] = exact.Range(*r)
		}
	}
}

// ifSure returns a figure's value, or nil if its error could show.
func ifSure(f exact.Figure) *float64 {
	if f.ErrorBound <= 1e-8*max(math.Abs(f.Exact), 1) {
		return &f.Exact
	}
	return nil
}

// exactQuantile returns the final bank that a share p of games do not exceed, or
// nil if the games that were left out could change it.
func exactQuantile(x *exact.Result, p float64) *float64 {
	var sum float64
	for _, c := range finalBanks(x) {
		sum += c.Chance
		if sum+x.Ruin.ErrorBound < p*(1-1e-11) {
			continue
		} else if sum < p*(1-1e-11) {
			break
		}
		return new(c.Amount.Float64())
	}
	return nil
}
