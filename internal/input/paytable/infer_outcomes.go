package paytable

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/dicebench/dicebench/internal/input/notation"
	"github.com/dicebench/dicebench/internal/strategy/formula"
	"github.com/dicebench/dicebench/internal/text/number"
)

// chooseChances finds the column of counts, or else the least rounded one of chances. Counts
// are passed over if the chances show that only winners are counted. All must agree.
func (in *inference) chooseChances() error {
	if len(in.Used) > maxOutcomes {
		return fmt.Errorf("it has %s rows, and the limit is %s: merge rows that pay the same",
			number.Commas(int64(len(in.Used))), number.Commas(maxOutcomes))
	}
	if in.weight != nil {
		_, sum, err := in.weights()
		in.WeightIsChance = err == nil && number.Float(sum) < 1+1e-9
		return err
	}
	if !in.has(Weight, Probability, odds) {
		in.Columns[in.column(quantity)].Role = Weight
	}
	for _, column := range in.columns(Weight) {
		if in.holdsChances(column) {
			in.Columns[column].Role = Probability
		}
	}
	counts := in.columns(Weight)
	best, chances, err := in.leastRounded(in.columns(Probability, odds))
	var sum float64
	for _, c := range chances {
		sum += number.Float(c.Value)
	}
	if _, disagree := err.(*Ambiguity); len(counts) == 0 || disagree || err == nil && best >= 0 && sum < 0.98 {
		in.choose(best, Probability, Weight, odds)
		return err
	} else if len(counts) > 1 {
		return in.askWhich("counts", "weight", counts)
	}
	in.choose(counts[0], Weight, Probability, odds)
	weights, all, err := in.weights()
	if err != nil || all.Sign() == 0 {
		return err
	}
	for i, c := range chances {
		if !c.Agrees(number.Float(weights[i]) / number.Float(all)) {
			return in.askWhich("chances, and they disagree", "weight", []int{counts[0], best})
		}
	}
	for _, r := range in.notes {
		stated, err := in.amount(r, counts[0])
		if err == nil && strings.Contains(notation.Fold(r.text()), "total") &&
			math.Abs(number.Float(stated.Value)-number.Float(all)) > 1e-5*number.Float(all) {
			return r.errorf(
				"the total is %s, but the rows add up to %s: add any row that is missing, such as one that pays 0",
				r.cell(counts[0]), number.Exactly(all))
		}
	}
	return nil
}

// holdsChances reports whether a column such as Frequency holds no counts.
func (in *inference) holdsChances(column int) bool {
	if heading := roleOf(in.Columns[column].Heading); heading == Probability || heading == odds {
		return true
	}
	return slices.ContainsFunc(in.usedRows(nil), func(r Row) bool {
		a, err := in.amount(r, column)
		if err != nil {
			return notation.TwoNumbers().MatchString(notation.Fold(r.cell(column)))
		}
		return a.Unit == notation.InPercent || !a.Value.IsInt() && !strings.Contains(in.heading(column), "weight")
	})
}

// leastRounded returns the most exact of some columns of chances, or −1, and what it holds.
func (in *inference) leastRounded(columns []int) (best int, chances []notation.Chance, err error) {
	best, least := -1, math.Inf(1)
	for _, column := range columns {
		all, cellErr := in.chances(column)
		if cellErr != nil {
			err = cmp.Or(err, cellErr)
			continue
		}
		var rounding float64
		for i, c := range all {
			rounding += c.Slack / (number.Float(c.Value) + 1e-18)
			if best >= 0 && !c.Agrees(number.Float(chances[i].Value)) && !chances[i].Agrees(number.Float(c.Value)) {
				return -1, nil, in.askWhich("chances", "weight", []int{best, column})
			}
		}
		if rounding < least {
			best, chances, least = column, all, rounding
		}
	}
	if best >= 0 {
		err = nil
	}
	return best, chances, err
}

// chooseName finds the column that names the outcomes: one headed so, or else the scores, or else text.
func (in *inference) chooseName() error {
	column := in.column(Name)
	if column < 0 {
		column = in.column(Score, tally, instrument, Status)
	}
	for _, other := range in.columns(Unused) {
		if column < 0 && in.mostly(other, func(cell string) bool { return !isNumber(cell) }) {
			column = other
		}
	}
	in.choose(column, Name, Score, ScoreTo)
	return nil
}

// checkExplained refuses a column of numbers that nothing explains, since it may change what a row is worth.
func (in *inference) checkExplained() error {
	if column := in.column(edge); column >= 0 && len(in.Used) > 1 &&
		hasDigit(in.grid.Rows[in.Used[1].Row].cell(column)) {
		return in.header.errorf("%s is given for each row, so the rows seem to be separate bets: "+
			"keep the outcomes of one bet, and delete that column",
			in.quoted(column))
	}
	var needed []int
	for _, expression := range append([]*formula.Cell[Row]{in.value, in.stake, in.weight}, in.where...) {
		if expression != nil {
			needed = append(needed, expression.Numbers()...)
		}
	}
	for _, column := range in.columns(Unused, win, toWin, loss, Cost, liability, tally, ofTrade) {
		numbers := 0
		for i, r := range in.usedRows(nil) {
			if cell := r.cell(column); isNumber(cell) && isNotZero(cell) && cell != fmt.Sprint(i+1) {
				numbers++
			}
		}
		name := in.Columns[column].Name
		if numbers > 0 && in.mostly(column, isNumber) && !slices.Contains(needed, column) {
			return in.ask(in.header, "nothing explains the numbers under "+in.quoted(column)+" ("+name+")",
				choice("if they do not matter", "ignore="+name),
				example("if they add to what a row pays, say how", "prize=EXPRESSION"))
		}
	}
	return nil
}
