package exact

import (
	"cmp"
	"context"

	"github.com/dicebench/dicebench/internal/solve/resample"
	"github.com/dicebench/dicebench/internal/stats"
	"github.com/dicebench/dicebench/internal/strategy/traits"
	"github.com/dicebench/dicebench/internal/text/number"
	"github.com/dicebench/dicebench/twentysix"
)

// A Record sums up the results that a bet was made from, in the unit that they were recorded in.
type Record struct {
	Results int64   `json:"results"` // how many
	Total   float64 `json:"total"`
	Staked  float64 `json:"staked,omitempty"` // in all, if that is known

	// Mean estimates the mean of all results like these, if they are independent.
	Mean Estimate `json:"mean"`

	// A record is a sample. Where a strategy is played on it, these are the ranges of its
	// chances, and of the means of its named figures, over records resampled from this one.
	// One is left out, with a warning, if games on those are too long to play.
	Ruin    *Range           `json:"ruin,omitempty"`
	Profit  *Range           `json:"profit,omitempty"`
	Figures map[string]Range `json:"figures,omitempty"`
}

// A Range is an interval that covers the true value about 95 times in 100, if the record's results are
// independent and alike.
type Range struct {
	Low  float64 `json:"low"`
	High float64 `json:"high"`
}

// An Estimate is a value with Student's 95% interval.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
}

// RecordOf sums up the record that valid rules were made from. It is nil if there is none.
func RecordOf(rules twentysix.Rules) *Record {
	r := rules.Record
	if r == nil {
		return nil
	}
	n := float64(r.Results)
	size := cmp.Or(float64(r.Stake), r.Size, 1)
	mean := r.Total / n
	var variance float64
	for _, o := range rules.Odds() {
		gap := size*(o.Amount().Float64()-1) - mean
		variance += number.Float(o.Chance) * gap * gap
	}
	e := stats.Student(mean, variance*n/max(n-1, 1), r.Results, stats.Alpha)
	return &Record{
		Results: r.Results, Total: r.Total, Staked: r.Staked,
		Mean: Estimate{Value: e.Value, Low: e.Low, High: e.High},
	}
}

// addRanges works out the ranges of a strategy's chances, and returns any warnings. The record may be nil.
func (r *Record) addRanges(
	ctx context.Context, strategy twentysix.Strategy, setup twentysix.Setup, limitGiven bool,
) (warnings []string, _ error) {
	if r == nil {
		return nil, nil
	}
	t, err := traits.Of(ctx, strategy, setup)
	if err != nil {
		return nil, err
	}
	if !limitGiven {
		setup.MaxRounds = twentysix.NoRoundLimit
	}
	ranges, err := resample.Ranges(ctx, setup, t, nil)
	r.Ruin, r.Profit = (*Range)(ranges.Ruin), (*Range)(ranges.Profit)
	return ranges.Warnings, err
}
