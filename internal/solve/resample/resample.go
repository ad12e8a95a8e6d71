// Package resample finds how far a strategy's figures depend on the luck of the
// record that its rules were made from.
//
// It gives the record's results random weights, as Rubin's Bayesian bootstrap does
// (Annals of Statistics 9, 1981). A few games on each of those records rank them, and
// many games on those at the 2.5% and 97.5% ranks give the ends of a range.
package resample

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/dicebench/dicebench/internal/solve/chain"
	"github.com/dicebench/dicebench/internal/stats"
	"github.com/dicebench/dicebench/internal/strategy/figure"
	"github.com/dicebench/dicebench/internal/strategy/traits"
	"github.com/dicebench/dicebench/internal/text/label"
	"github.com/dicebench/dicebench/internal/text/number"
	"github.com/dicebench/dicebench/twentysix"
)

// A Range converts to exact.Range.
type Range struct{ Low, High float64 }

// A Result has the 95% range of each figure. One is nil if it depends on games that are too long to play.
type Result struct {
	Ruin, Profit *Range
	Figures      []*Range

	Warnings []string // of any that are nil
}

// The places of a record's means. Its figures follow these.
const (
	ruin = iota
	profit
	firstFigure
)

// records is how many are drawn. The fifth from each end is at 2.5%, but luck in the few
// games that rank them pulls it inward, so the fourth is taken.
const records, tail = 199, 3

// An effort is how many games to play on a record: from the least to the most, until they have had so many rounds.
type effort struct{ least, most, rounds int64 }

var (
	toRank    = effort{least: 8, most: 1000, rounds: 25_000}
	toMeasure = effort{least: 70, most: 5000, rounds: 350_000}
)

// A record is the chances of the outcomes, and what games on it gave.
type record struct {
	chances []float64
	gain    float64   // of a round, on average
	means   []float64 // by place
}

// Ranges works out the ranges for a prepared strategy, under rules that are of a record. The setup has
// NoRoundLimit unless the user gave one. They depend on nothing else: the luck is always the same.
func Ranges(ctx context.Context, setup twentysix.Setup, t traits.Traits, figures figure.List) (Result, error) {
	p := newPlayer(setup, t, figures)
	all := draw(setup.Rules)
	for i := range all {
		ranking, err := p.play(all[i], 0, toRank)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return Result{}, err
		}
		all[i].means = ranking.means
	}
	names := []string{ruin: "ruin", profit: "profit"}
	for _, f := range figures {
		names = append(names, f.Name)
	}
	var ranges []*Range
	var missing []string
	for place, name := range names {
		r, err := p.measure(all, place)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return Result{}, err
		} else if r == nil {
			missing = append(missing, name)
		}
		ranges = append(ranges, r)
	}
	result := Result{Ruin: ranges[ruin], Profit: ranges[profit], Figures: ranges[firstFigure:]}
	if len(missing) > 0 {
		result.Warnings = []string{"The record is a sample, and its luck is not allowed for in " + label.List(missing) +
			": on records like it, games last over " + number.Commas(mostRounds) + " rounds. Stake more, or stop sooner."}
	}
	return result, nil
}

// draw returns records like the one that the rules are of.
func draw(rules twentysix.Rules) []record {
	pays, chances := chain.Chances(rules)
	source := rand.NewPCG(1, 2)
	size := effectiveSize(rules.Record.Results)
	all := make([]record, records)
	for i := range all {
		r := &all[i]
		var sum float64
		for _, chance := range chances {
			weight := distuv.Gamma{Alpha: size * chance, Beta: 1, Src: source}.Rand()
			r.chances = append(r.chances, weight)
			sum += weight
		}
		for j := range r.chances {
			r.chances[j] /= sum
			r.gain += r.chances[j] * float64(pays[j]-rules.Scale())
		}
	}
	return all
}

// effectiveSize is what the weights of so many results add up to. It is a little less than
// their number, so that the range of the mean is as wide as Student's interval.
func effectiveSize(results int64) float64 {
	const least = 0.2
	if results < 2 {
		return least
	}
	n := float64(results)
	narrower := stats.NormalQuantile(stats.Alpha) / stats.Student(0, n, results, stats.Alpha).High
	return max((n-1)*narrower*narrower-1, least)
}

// measure returns the range of the mean in one place, or nil if games that were cut off could move it by over a point.
func (p *player) measure(all []record, place int) (*Range, error) {
	// A rare event leaves many records tied. Those are ranked by their gain, in the way that the mean goes with it.
	slices.SortStableFunc(all, func(a, b record) int { return cmp.Compare(a.gain, b.gain) })
	var trend float64
	for i, record := range all {
		trend += float64(2*i+1-records) * record.means[place]
	}
	if trend < 0 {
		slices.Reverse(all)
	}
	slices.SortStableFunc(all, func(a, b record) int { return cmp.Compare(a.means[place], b.means[place]) })
	lowest, lowErr := p.playAgain(all[tail-1:][:3])
	highest, highErr := p.playAgain(all[records-tail-2:][:3])
	if err := cmp.Or(lowErr, highErr); err != nil {
		return nil, err
	}
	isChance := place < firstFigure
	if max(lowest.cutOff/lowest.games, highest.cutOff/highest.games) > 0.01 && !(isChance && p.endless) {
		return nil, nil
	}
	low, high := min(lowest.means[place], highest.means[place]), max(lowest.means[place], highest.means[place])
	if isChance || p.figures[place-firstFigure].IsCondition { // n games that agree show only that under 3 in n differ
		low, high = min(low, 1-3/lowest.games), max(high, 3/highest.games)
	}
	return &Range{low, high}, nil
}

// playAgain plays new games on some records, each of which counts equally in the means.
func (p *player) playAgain(some []record) (trial, error) {
	all := trial{means: make([]float64, firstFigure+len(p.figures))}
	for i, r := range some {
		t, err := p.play(r, toRank.most+int64(i)*toMeasure.most, toMeasure)
		if err != nil {
			return trial{}, err
		}
		floats.Add(all.means, t.means)
		all.games += t.games
		all.cutOff += t.cutOff
	}
	for place := range all.means {
		all.means[place] /= float64(len(some))
	}
	return all, nil
}
