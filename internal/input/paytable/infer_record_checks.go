package paytable

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/dicebench/dicebench/internal/input/notation"
	"github.com/dicebench/dicebench/internal/text/number"
)

// costs returns the first column of costs that are not all 0, or −1,
// and the end of an expression that takes all such off.
func (in *inference) costs() (first int, terms string) {
	first = -1
	for _, column := range slices.Backward(in.columns(Cost)) {
		if strings.Contains(in.heading(column), "%") || !in.some(column, isNotZero) {
			continue
		}
		sign := "-"
		if in.some(column, isNegative) || strings.Contains(in.heading(column), "swap") {
			sign = "+"
		}
		first, terms = column, sign+in.Columns[column].Name+terms
	}
	return first, terms
}

func isNotZero(cell string) bool { return strings.ContainsAny(cell, "123456789") }

// offerCosts adds, to each choice of a result, the same less its costs, since nothing asks about those afterwards.
func (in *inference) offerCosts(a *Ambiguity) {
	_, terms := in.costs()
	for _, c := range a.Choices {
		if terms != "" && len(c.Settings) == 1 && strings.HasPrefix(c.Settings[0], "result=") {
			less := "result=(" + strings.TrimPrefix(c.Settings[0], "result=") + ")" + terms
			a.Choices = append(a.Choices, choice(c.Meaning+", and its costs are still to come off", less))
		}
	}
}

// checkLosses asks about losses that are written without their sign, or not at all.
func (in *inference) checkLosses() error {
	outcomes := in.outcomeColumn()
	if outcomes < 0 || in.set.Result+in.Value != "" {
		return nil
	}
	column := in.column(Result)
	var lost []Row
	for _, row := range in.body {
		if r := in.grid.Rows[row]; outcomeOf(r.cell(outcomes)) == lostBet {
			lost = append(lost, r)
		}
	}
	if len(lost) == 0 || slices.ContainsFunc(lost, func(r Row) bool { return isNegative(r.cell(column)) }) {
		return nil
	}
	name := in.Columns[column].Name
	amountLost := name
	if a, err := in.amount(lost[0], column); in.has(Stake) && (err != nil || a.Value.Sign() == 0) {
		amountLost = in.Columns[in.column(Stake)].Name
	}
	return in.ask(lost[0], fmt.Sprintf("this is a loss, but %s has no minus sign for any", in.quoted(column)),
		choice("to count them as losses", fmt.Sprintf("result=%s ? -%s : %s",
			in.condition(outcomes, lostBet), amountLost, name)),
		choice("to take it as it stands", "result="+name))
}

// checkCosts asks about costs beside a result that does not say whether it is net of them.
func (in *inference) checkCosts() error {
	column := in.column(Result)
	if in.set.Result+in.set.Prize != "" || in.Unit != notation.InMoney ||
		column >= 0 && saysNet().MatchString(in.heading(column)) {
		return nil
	}
	result := "(" + in.Value + ")"
	if column >= 0 {
		result = in.Columns[column].Name
	}
	first, terms := in.costs()
	less := result + terms
	if first < 0 {
		return nil
	}
	question := fmt.Sprintf("%s is not all 0, and %s does not say whether it is net of costs",
		in.quoted(first), in.source(in.Value, Result))
	isNet := choice("if it is net already", "result="+result)
	if column >= 0 &&
		slices.ContainsFunc(in.columns(running), func(sum int) bool { return in.isNetTotalOf(sum, column) }) {
		isNet.Meaning = "the running net total suggests that it is"
		return in.ask(in.header, question, isNet, choice("if the costs are still to come off", "result="+less))
	}
	return in.ask(in.header, question, choice("if the costs are still to come off", "result="+less), isNet)
}

// isNetTotalOf reports whether a running total that says it is net grows by each result in a column.
func (in *inference) isNetTotalOf(sum, column int) bool {
	var before float64
	for _, r := range in.usedRows(nil) {
		result, _ := in.amount(r, column)
		after, err := in.amount(r, sum)
		if err != nil || math.Abs(number.Float(after.Value)-before-number.Float(result.Value)) > 0.011 {
			return false
		}
		before = number.Float(after.Value)
	}
	return saysNet().MatchString(in.heading(sum))
}

// checkStakes asks about results whose stake is missing.
func (in *inference) checkStakes() error {
	column := in.column(Stake)
	if column < 0 || in.stake != nil {
		return nil
	}
	gaps := in.usedRows(func(r Row) bool { return !hasDigit(r.cell(column)) })
	if len(gaps) == 0 {
		return nil
	}
	name := in.Columns[column].Name
	return in.ask(gaps[0], "this result has no stake under "+in.quoted(column),
		choice("to do without the stakes", "ignore="+name),
		choice("to leave such rows out", fmt.Sprintf("where=%s != %s", name, literal(gaps[0].cell(column)))))
}

// checkInstruments asks about a row that trades nothing, and is of a type that no trade is, as a fee or interest is.
func (in *inference) checkInstruments() error {
	column, kind := in.column(instrument), in.column(Status)
	if column < 0 || kind < 0 || kind == in.outcomeColumn() {
		return nil
	}
	ofTrades := map[string]bool{}
	for _, r := range in.usedRows(func(r Row) bool { return r.cell(column) != "" }) {
		ofTrades[r.cell(kind)] = true
	}
	others := in.usedRows(func(r Row) bool { return !ofTrades[r.cell(kind)] })
	if len(others) == 0 || len(ofTrades) == 0 {
		return nil
	}
	name := in.Columns[column].Name
	return in.ask(others[0], fmt.Sprintf("this row has nothing under %s, and may not be a trade", in.quoted(column)),
		choice("to leave such rows out", "where="+name+` != ""`), choice("to count them", "ignore="+name))
}

// checkCurrency asks which currency to take, if the results are in several.
func (in *inference) checkCurrency() error {
	column := in.column(currency)
	if column < 0 || in.Unit != notation.InMoney {
		return nil
	}
	rows := in.usedRows(func(r Row) bool { return r.cell(column) != "" })
	i := slices.IndexFunc(rows, func(r Row) bool { return !strings.EqualFold(r.cell(column), rows[0].cell(column)) })
	if i < 0 {
		return nil
	}
	name := in.Columns[column].Name
	return in.ask(rows[i], "the results may be in several currencies",
		choice("for one of them", fmt.Sprintf("where=%s == %s", name, literal(rows[0].cell(column)))),
		choice("if they have been converted", "ignore="+name))
}

// checkZeros asks about results of 0 that may be no results: the many of a list of fills, whose
// openings have them, or those of bets whose status no other bet has.
func (in *inference) checkZeros() error {
	const everyRow = "true" // the condition that says to count them
	if slices.Contains(in.set.Where, everyRow) || in.Value != "" && in.set.Result == "" {
		return nil
	}
	zeros := in.usedRows(func(r Row) bool { return !in.hasProfit(r) })
	outcomes := in.outcomeColumn()
	if outcomes >= 0 {
		i := slices.IndexFunc(zeros, func(r Row) bool { return outcomeOf(r.cell(outcomes)) == unknownOutcome })
		if i < 0 {
			return nil
		}
		name := in.Columns[outcomes].Name
		status := zeros[i].cell(outcomes)
		return in.ask(zeros[i], fmt.Sprintf("this bet has a result of 0, and %s under %s",
			notation.Quote(status), in.quoted(outcomes)),
			choice("if it is not settled", fmt.Sprintf("where=%s != %s", name, literal(status))),
			choice("to count it", "where="+everyRow))
	}
	if !in.has(quantity, price, ofTrade) || len(zeros) < 2 || 3*len(zeros) < len(in.Used) ||
		len(zeros) == len(in.Used) {
		return nil
	}
	name := in.Columns[in.valueColumns()[0]].Name
	question := fmt.Sprintf("%d of the %d rows have no profit or loss, like the fills that open a position",
		len(zeros), len(in.Used))
	return in.ask(zeros[0], question,
		choice("to leave them out, and any costs that they have", "where="+name+" != 0"),
		choice("to count them", "where="+everyRow))
}
