package view

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/dicebench/dicebench/internal/text/label"
	"github.com/dicebench/dicebench/internal/text/number"
	"github.com/dicebench/dicebench/sim"
	"github.com/dicebench/dicebench/sim/exact"
	"github.com/dicebench/dicebench/twentysix"
)

// Opening says how the rules' file was read, and sums up the record in it. It may be empty.
func Opening(rules twentysix.Rules) string {
	text, r := rules.Reading.String(), exact.RecordOf(rules)
	if r == nil {
		return text
	}
	total := recorded(r.Total)
	if r.Staked > 0 {
		total += ", on " + recorded(r.Staked) + " staked"
	}
	mean := sim.Estimate{Value: r.Mean.Value, Low: r.Mean.Low, High: r.Mean.High}
	text += fmt.Sprintf(" The record's total is %s, and its mean is %v.", total, mean)
	if stake := rules.Record.Stake; stake > 0 {
		text += fmt.Sprintf(" Banks are in its money, and a round at a stake of %s is one result as recorded.",
			number.Commas(stake))
	}
	return strings.TrimSpace(text)
}

// recorded writes a sum of a record's amounts: to the cent, or to three digits if it is below 1, as bitcoin may be.
func recorded(sum float64) string {
	if math.Abs(sum) < 1 {
		return number.Significant(sum, 3)
	}
	return number.Fixed(sum, min(number.DecimalsOf(sum), 2))
}

// A doubt is a figure's range over records like the one that was played.
type doubt struct {
	exact.Range
	label string
	write func(float64) string
	width float64 // of the figure's own interval
}

// chanceDoubts returns those of ruin and profit, given the widths of their own intervals.
func chanceDoubts(r *exact.Record, ruinWidth, profitWidth float64) (all []doubt) {
	const finest = 0.001 // of the ranges that resampling can tell from none
	if r != nil && r.Ruin != nil {
		all = append(all, doubt{*r.Ruin, "the chance of ruin", roughPercent, max(ruinWidth, finest)})
	}
	if r != nil && r.Profit != nil {
		all = append(all, doubt{*r.Profit, "the chance of profit", roughPercent, max(profitWidth, finest)})
	}
	return all
}

// roughPercent writes the end of a range, which is good to about a point.
func roughPercent(share float64) string {
	if min(share, 1-share) < 0.01 && min(share, 1-share) > 0 {
		return number.Fixed(100*share, 2) + "%"
	}
	return number.Fixed(100*share, 0) + "%"
}

func doubtsOf(r *sim.TwentySixResult) []doubt {
	all := chanceDoubts(r.Record, r.Ruin.High-r.Ruin.Low, r.Profit.High-r.Profit.Low)
	for _, f := range NamedFigures(r.Figures) {
		if span := RecordRange(r, sim.Metric(f.Name)); span != nil {
			d := doubt{Range: *span, label: "the mean " + f.Name, write: roughly, width: f.Mean.High - f.Mean.Low}
			if f.Chance {
				d.label, d.write = "the chance of "+f.Name, roughPercent
			}
			all = append(all, d)
		}
	}
	return all
}

// sampleSentence gives the ranges that are wider than their figures' own intervals, if any is.
func sampleSentence(r *exact.Record, doubts []doubt) string {
	var clauses []string
	for _, d := range doubts {
		if d.High-d.Low > d.width {
			clauses = append(clauses, fmt.Sprintf("%s from %s to %s", d.label, d.write(d.Low), d.write(d.High)))
		}
	}
	if len(clauses) == 0 {
		return ""
	}
	return fmt.Sprintf(" But the record is a sample of %s. Allowing for its luck puts %s.",
		number.Count(r.Results, "result"), label.List(clauses))
}

// RecordRange returns the range of a metric over records like a result's, or nil. The result may be nil.
func RecordRange(r *sim.TwentySixResult, by sim.Metric) *exact.Range {
	switch {
	case r == nil || r.Record == nil:
		return nil
	case by == sim.ByRuin:
		return r.Record.Ruin
	case by == sim.ByProfit:
		return r.Record.Profit
	}
	if span, ok := r.Record.Figures[string(by)]; ok {
		return &span
	}
	return nil
}

// rangeFigure is RecordRange for a table. Its text is empty if there is none.
func rangeFigure(r *sim.TwentySixResult, by sim.Metric) sideFigure {
	f := sideFigure{name: "with the record's luck"}
	if span := RecordRange(r, by); span != nil {
		write := roughly
		if by.IsRate() || r.Figures[string(by)].Chance {
			write = roughPercent
		}
		f.text = write(span.Low) + " to " + write(span.High)
	}
	return f
}

func (p *Page) recordRanges(subject string, r *sim.TwentySixResult) {
	means := map[sim.Metric]sim.Estimate{sim.ByRuin: r.Ruin, sim.ByProfit: r.Profit}
	for name, f := range r.Figures {
		means[sim.Metric(name)] = f.Mean
	}
	for _, by := range slices.Sorted(maps.Keys(means)) {
		if span := RecordRange(r, by); span != nil {
			p.recordEstimate(subject, "record:"+string(by), sim.Estimate{
				Value: means[by].Value,
				Low:   span.Low,
				High:  span.High,
			})
		}
	}
}

// EdgeName returns the words for the mean loss on a stake of 1. A record has no house.
func EdgeName(rules twentysix.Rules) string {
	if rules.Record != nil {
		return "loss per unit staked"
	}
	return "house edge"
}

// winsAndLosses sums up a record's results, in the unit that they were recorded in.
func winsAndLosses(t *exact.Table) Table {
	table := Table{Header: []string{"results", "share", "mean", "largest"}}
	size := cmp.Or(float64(t.Rules.Record.Stake), t.Rules.Record.Size, 1)
	for sign, name := range []string{"wins", "even", "losses"} {
		var share, sum, largest float64
		for _, r := range t.Rows {
			if net := size * (r.Amount.Float64() - 1); cmp.Compare(0, net) == sign-1 {
				share += r.Probability
				sum += r.Probability * net
				largest = math.Copysign(max(math.Abs(largest), math.Abs(net)), net)
			}
		}
		if share > 0 {
			table.add(name, number.Percent(share), roughly(sum/share), roughly(largest))
		}
	}
	return table
}

// recordFinding says what a record gains or loses, and whether that may be luck.
func recordFinding(t *exact.Table) string {
	verb, mean := "gains", t.Record.Mean
	if t.HouseEdge > 0 {
		verb = "loses"
	}
	text := fmt.Sprintf("The record %s %s of what it stakes, and %s of its results are wins.",
		verb, number.Percent(math.Abs(t.HouseEdge)), number.Percent(t.WinRate))
	if mean.Low <= 0 && 0 <= mean.High {
		return text + " That may be luck: " + number.Count(t.Record.Results, "result") +
			" cannot tell it from breaking even."
	}
	return text
}

// rulesOf returns the rules of a result that is of a bet, or of its first part. They are zero for any other.
func rulesOf(result any) (none twentysix.Rules) {
	switch r := result.(type) {
	case *sim.TwentySixResult:
		return r.Setup.Rules
	case *sim.ComparisonResult:
		if len(r.Results) > 0 {
			return r.Results[0].Setup.Rules
		}
	case *sim.SweepResult:
		if len(r.Points) > 0 && r.Points[0].TwentySix != nil {
			return r.Points[0].TwentySix.Setup.Rules
		}
	case *exact.Result:
		return r.Setup.Rules
	case *exact.Solution:
		return r.Setup.Rules
	case *exact.BankrollResult:
		return r.Setup.Rules
	case *exact.Table:
		return r.Rules
	case *exact.DesignResult:
		return r.Rules
	}
	return none
}
