package paytable

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dicebench/dicebench/internal/input/notation"
	"github.com/dicebench/dicebench/internal/text/number"
)

// isRecord reports whether the rows are results that happened, and not the outcomes of a bet.
func (in *inference) isRecord() (bool, error) {
	for _, column := range in.columns(Date, Ticket) {
		if !in.mostly(column, hasDigit) {
			in.Columns[column].Role = Unused
		}
	}
	in.findStake()
	if in.set.Weight != "" || in.Roll.Dice > 0 || in.Draw.Picks > 0 {
		return false, nil
	}
	hasResults := in.set.Result != "" || in.has(Result, multiple, percent) || in.some(in.column(win), isNegative)
	hasBets := (in.set.Stake != "" || in.has(Stake)) && (in.has(Date, Ticket) || in.outcomeColumn() >= 0)
	chances := slices.DeleteFunc(in.columns(Probability, Weight, odds), func(column int) bool {
		return in.Columns[column].Role == odds && !in.mostly(column, isPlainChance) &&
			(hasBets || in.has(Stake, Date, Ticket, Status))
	})
	switch {
	case !hasResults && !hasBets:
		return false, nil
	case in.has(Date, Ticket):
		if i := slices.IndexFunc(chances, in.mayWeigh); i >= 0 {
			return false, in.askIfWeight(chances[i])
		}
		return true, nil
	case len(chances) > 0:
		return false, nil
	case hasBets || in.has(instrument, Status, price, ofTrade, multiple):
		return true, nil
	case in.has(quantity):
		return false, in.askIfWeight(in.column(quantity))
	case in.set.Result != "":
		return true, nil
	}
	// A table that names each outcome once is a pay table, whose chances may be missing.
	return !in.has(Score, Prize) && !in.distinct(in.column(Name, tally)), nil
}

// findStake takes a column such as Amount or Units for the stake, in a log of bets that has odds and no other.
func (in *inference) findStake() {
	if in.has(Stake) || !in.has(odds) || !in.has(Date, Ticket) || in.outcomeColumn() < 0 {
		return
	}
	for column, c := range in.Columns {
		if c.Role != Ignored && saysAmount().MatchString(in.heading(column)) && !in.some(column, isNegative) {
			in.Columns[column].Role = Stake
		}
	}
}

// isPlainChance reports whether odds are written as only a chance is.
func isPlainChance(cell string) bool {
	return strings.Contains(notation.Fold(cell), "in") || strings.ContainsAny(cell, ":%")
}

// mayWeigh reports whether a column could hold the chances of rows that are numbered or dated.
func (in *inference) mayWeigh(column int) bool {
	if in.Columns[column].Role == Weight {
		return in.distinct(in.column(Name)) || in.distinct(in.column(Result, multiple, percent))
	}
	var sum float64
	inPercent := strings.Contains(in.heading(column), "%")
	for _, row := range in.body[:min(len(in.body), maxOutcomes)] {
		r := in.grid.Rows[row]
		if c, err := in.notation().Chance(r.cell(column), inPercent); err == nil && !isSummary(r.text()) {
			sum += number.Float(c.Value)
		}
	}
	return 0 < sum && sum < 1.02
}

func (in *inference) askIfWeight(column int) error {
	name := in.Columns[column].Name
	return in.ask(in.header, in.quoted(column)+" may or may not say how likely each row is",
		choice("if each row is one result that happened", "ignore="+name),
		choice("if it does", "weight="+name))
}

func (in *inference) inferRecord() error {
	in.Kind, in.Payouts = OfRecord, notation.Net
	in.choose(-1, Probability, Weight, Score, ScoreTo, Picks, Check)
	if column := in.outcomeColumn(); column >= 0 {
		in.Columns[column].Role = Status
	}
	in.preferMoney()
	err := in.inTurn(in.chooseStake, in.chooseResult, in.compile, in.sortResults, in.inferUnit, in.checkLosses)
	if a, ok := err.(*Ambiguity); ok {
		in.offerCosts(a)
	}
	if err != nil {
		return err
	}
	return in.inTurn(in.checkCosts, in.checkStakes, in.checkInstruments, in.checkCurrency, in.checkZeros)
}

var saysUnits = word(`units?`)

// preferMoney passes over the stakes and results in betting units, where both are given in money too.
func (in *inference) preferMoney() {
	inUnits := func(column int) bool { return saysUnits().MatchString(in.heading(column)) }
	results, stakes := in.columns(Result), in.columns(Stake)
	if len(results) != 2 || len(stakes) != 2 || inUnits(results[0]) == inUnits(results[1]) ||
		in.set.Result+in.set.Stake != "" {
		return
	}
	for _, column := range slices.Concat(results, stakes) {
		if inUnits(column) {
			in.Columns[column].Role = derived
		}
	}
}

// chooseStake finds what each result risked. For a bet that was laid, that is its liability.
func (in *inference) chooseStake() error {
	stakes := in.columns(Stake)
	column, isGiven := in.given[Stake]
	switch {
	case isGiven:
	case in.Stake != "" || len(stakes) == 0:
		column = -1
	case len(stakes) > 1:
		return in.askWhich("stake", "stake", stakes)
	case in.has(liability):
		in.Stake = fmt.Sprintf("%s != 0 ? abs(%[1]s) : %s",
			in.Columns[in.column(liability)].Name, in.Columns[stakes[0]].Name)
		fallthrough
	default:
		column = stakes[0]
	}
	in.choose(column, Stake)
	return nil
}

var (
	saysNet    = word(`net`)
	saysGross  = word(`gross`)
	saysAmount = whole(`amount|units`)
)

// chooseResult finds each row's result: in stakes if it is given so, or else in money, or else in percent.
func (in *inference) chooseResult() error {
	column, isGiven := in.given[Result]
	candidates := slices.DeleteFunc(in.columns(multiple), func(column int) bool {
		return in.has(Result) && !in.some(column, isNegative) // it is what was hoped for
	})
	if len(candidates) == 0 {
		candidates = in.preferring(in.preferring(in.columns(Result), saysNet().MatchString), func(heading string) bool {
			return !saysGross().MatchString(heading)
		})
	}
	if len(candidates) == 0 && !in.has(toWin, Prize) && in.outcomeColumn() < 0 {
		candidates = in.columns(percent)
	}
	switch {
	case isGiven:
	case in.set.Prize != "":
		return in.resultOfPrize()
	case in.Value != "":
		column = -1
	case len(candidates) == 0:
		return in.inferBetResult()
	case len(candidates) > 1:
		return in.askWhich("result", "result", candidates)
	case in.has(loss):
		both := in.Columns[candidates[0]].Name + "-abs(" + in.Columns[in.column(loss)].Name + ")"
		return in.ask(in.header, "losses may be in a column of their own",
			choice("if they are", "result="+both), choice("if not", "result="+in.Columns[candidates[0]].Name))
	default:
		column = candidates[0]
	}
	in.useResult(column)
	return nil
}

// useResult makes a column the result, in the unit that its heading gives. For −1, it is an expression.
func (in *inference) useResult(column int) {
	columns := []int{column}
	if column < 0 {
		columns = in.valueColumns()
	}
	for _, column := range columns {
		switch roleOf(in.Columns[column].Heading) {
		case multiple:
			in.Unit = notation.InStakes
		case percent:
			in.Unit = notation.InPercent
		}
	}
	in.choose(column, Result, Prize)
}

// preferring returns the columns whose headings pass a test, or all of them if none does.
func (in *inference) preferring(columns []int, test func(heading string) bool) []int {
	passed := slices.DeleteFunc(slices.Clone(columns), func(column int) bool { return !test(in.heading(column)) })
	if len(passed) == 0 {
		return columns
	}
	return passed
}

// inferUnit settles what the results are counted in, and whether their stakes are known.
func (in *inference) inferUnit() error {
	var amounts []notation.Amount
	for _, u := range in.Used {
		a, _ := in.of(in.grid.Rows[u.Row], in.value, Result) // which sortResults has read
		amounts = append(amounts, a)
	}
	unit, err := in.commonUnit(amounts)
	switch {
	case err != nil:
		return err
	case in.value != nil && in.has(Stake) && in.value.DividesBy(in.column(Stake)):
		in.Unit = notation.InStakes
	case unit != "" && (unit != notation.InMoney || in.Unit == ""):
		in.Unit = unit
	case in.Unit == "":
		in.Unit = notation.InMoney
	}
	if in.Unit != notation.InMoney && in.Price != nil && in.Price.Cmp(one) != 0 {
		return in.ask(Row{}, "the results are in "+string(in.Unit)+" already", choice("leave out the price"))
	}
	if in.Unit != notation.InMoney || in.Price != nil {
		in.Stake, in.stake = "", nil
		in.choose(-1, Stake)
	}
	loses := slices.ContainsFunc(amounts, func(a notation.Amount) bool { return a.Value.Sign() < 0 })
	if loses || in.Unit != notation.InMoney || in.Price != nil || in.hasStakes() || in.outcomeColumn() >= 0 {
		return nil
	}
	return in.ask(Row{}, "no result is a loss, so nothing shows what was at risk",
		choice("write losses with a minus sign"), example("or give what each one risked", "price=100"))
}

// commonUnit returns the unit that the cells of the used rows give, if any, or an error if they give two.
func (in *inference) commonUnit(amounts []notation.Amount) (notation.Unit, error) {
	first := -1
	for i, a := range amounts {
		isBare := a.Unit == "" && a.Word == ""
		switch {
		case a.Value == nil || a.Value.Sign() == 0 || a.Unit == notation.InStakes && in.Kind != OfRecord:
		case first < 0 || !isBare && amounts[first].Unit == "" && amounts[first].Word == "" && a.Word == "":
			first = i
		case a.Word != amounts[first].Word || !isBare && a.Unit != amounts[first].Unit:
			column := in.column(Result, Prize)
			r := in.grid.Rows[in.Used[i].Row]
			earlier := in.grid.Rows[in.Used[first].Row]
			return "", r.errorf("%s is not in the unit of %s on line %d: give them all in one",
				notation.Quote(r.cell(column)), notation.Quote(earlier.cell(column)), earlier.Line)
		}
	}
	switch {
	case first < 0:
		return "", nil
	case amounts[first].Word != "":
		return notation.InMoney, nil
	}
	return amounts[first].Unit, nil
}
