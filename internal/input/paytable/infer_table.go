package paytable

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/dicebench/dicebench/internal/input/notation"
	"github.com/dicebench/dicebench/internal/text/number"
)

// maxTableRows is far more than a pay table holds, and few enough to read quickly.
const maxTableRows = 10_000

func (in *inference) inferTable() error {
	if len(in.body) > maxTableRows {
		return fmt.Errorf("it is over the limit of %s rows for a pay table: "+
			`save the table alone, or head a record of results "Profit"`,
			number.Commas(maxTableRows))
	}
	if in.Draw.Picks == 0 && in.Draw != (Draw{}) {
		picks := example("give it", "picks=6")
		return in.ask(Row{}, "a draw needs the count of numbers that the player marks", picks)
	}
	return in.inTurn(in.chooseCardColumn, in.choosePrize, in.chooseScore, in.chooseTableStake, in.sortOutcomes,
		in.inferKind, in.inferPayouts)
}

var digitsIn = notation.Pattern(`\d+(\.\d+)?`)

// chooseCardColumn finds the payouts on a card that has a column for each number of picks, or for each price.
func (in *inference) chooseCardColumn() error {
	columns := in.columns(forPrice)
	wanted := in.Price
	key := "price="
	if len(columns) < len(in.columns(forPicks)) {
		columns = in.columns(forPicks)
		wanted = big.NewRat(int64(in.Draw.Picks), 1)
		key = "picks="
	}
	if len(columns) == 0 || in.set.Prize+in.set.Result != "" {
		return nil
	}
	var choices []Choice
	for _, column := range columns {
		digits := digitsIn().FindString(in.heading(column))
		n, _ := new(big.Rat).SetString(digits)
		if len(columns) == 1 || wanted != nil && n.Cmp(wanted) == 0 {
			in.choose(column, Prize)
			in.IsCard = len(columns) > 1
			return nil
		}
		choices = append(choices, choice("for "+in.quoted(column), key+digits))
	}
	return in.ask(in.header, "there are several columns of payouts", choices...)
}

// choosePrize finds the column of payouts: the one that comes nearest to that role.
func (in *inference) choosePrize() error {
	if column := in.column(win); column >= 0 && saysResult().MatchString(in.heading(column)) &&
		!in.some(column, isNegative) {
		paysOdds := in.has(odds) && !in.mostly(in.column(odds), isPlainChance)
		if in.has(Prize, Result) || len(in.columns(win)) > 1 || paysOdds {
			in.Columns[column].Role = tally // it is what was thrown
		}
	}
	var candidates []int
	for _, role := range []Role{Prize, multiple, Result, win, toWin, odds, percent} {
		if candidates = in.columns(role); len(candidates) > 0 &&
			(role != Prize || !in.has(win) || in.mostly(candidates[0], isFigureOrError)) {
			break
		}
	}
	candidates = in.preferring(candidates, func(heading string) bool { return !saysReturned().MatchString(heading) })
	column, isNet := in.given[Result]
	prize, isPrize := in.given[Prize]
	switch {
	case isNet:
	case isPrize:
		column = prize
	case in.Value != "":
		column = -1
	case len(candidates) == 0:
		return in.ask(in.header, "no column is headed as the payouts", example("name it", "prize=COLUMN"))
	case len(candidates) > 1:
		return in.askWhich("payouts", "prize", candidates)
	default:
		column = candidates[0]
		isNet = slices.Contains([]Role{Result, multiple, percent}, in.Columns[column].Role)
	}
	in.choose(-1, Result, Prize)
	if isNet {
		in.useResult(column)
	} else {
		in.choose(column, Prize)
	}
	for _, other := range in.columns(win, percent) {
		if saysReturned().MatchString(in.heading(other)) {
			in.Columns[other].Role = Check
		}
	}
	return nil
}

// chooseScore finds the column that may hold scores. Whether it does is for inferKind to say.
func (in *inference) chooseScore() error {
	if column, ok := in.given[Weight]; ok || in.weight != nil {
		if !ok {
			column = -1
		}
		in.choose(column, Weight, Probability, odds, quantity)
		return nil
	}
	from, to := in.column(scoreFrom), in.column(ScoreTo)
	candidates := in.columns(Score)
	if len(candidates) > 0 || from < 0 || to < 0 {
		in.choose(-1, ScoreTo)
	} else {
		candidates = []int{from}
	}
	if len(candidates) == 0 {
		candidates = in.columns(tally)
	}
	if len(candidates) == 0 && (in.Roll.Dice > 0 || in.Draw.Picks > 0 || !in.has(Probability, Weight, odds, quantity)) {
		candidates = slices.DeleteFunc(in.columns(Name, Unused, Weight), func(column int) bool {
			return !in.mostly(column, notation.IsScore)
		})
		if bound := max(from, to); bound >= 0 {
			return in.header.errorf(
				`%s gives only one end of each range: head it "Score", and write ranges like 26-29 or 30+`,
				in.quoted(bound))
		}
	}
	if len(candidates) > 1 && !in.has(Probability, Weight, odds) {
		return in.ask(in.header, fmt.Sprintf("both %s and %s could be the scores",
			in.quoted(candidates[0]), in.quoted(candidates[1])),
			choice("if it is the first", "ignore="+in.Columns[candidates[1]].Name),
			choice("if it is the second", "ignore="+in.Columns[candidates[0]].Name))
	}
	if len(candidates) > 0 {
		for _, other := range in.columns(Score) {
			in.Columns[other].Role = tally
		}
		in.Columns[candidates[0]].Role = Score
	}
	return nil
}

func (in *inference) chooseTableStake() error {
	stakes := in.columns(Stake, price)
	column, isGiven := in.given[Stake]
	switch {
	case isGiven:
	case in.Stake != "" || len(stakes) == 0 || in.Unit != "":
		column = -1
	case len(stakes) > 1:
		return in.askWhich("stake", "stake", stakes)
	default:
		column = stakes[0]
	}
	in.choose(column, Stake, price)
	if in.hasStakes() && in.Price != nil {
		return in.ask(in.header,
			"both the price and "+in.source(in.Stake, Stake)+" give the stake",
			choice("leave out the price"))
	}
	return nil
}

// sortOutcomes decides which rows of a pay table count.
func (in *inference) sortOutcomes() error {
	keys := in.columns(Score, Probability, Weight, odds, quantity)
	if in.weight != nil {
		keys = in.weight.Numbers()
	}
	hasFigure := func(r Row, columns []int) bool {
		return slices.ContainsFunc(columns, func(column int) bool { return isFigure(r.cell(column)) })
	}
	for _, r := range in.titles {
		if in.set.takes(r.Line) && hasFigure(r, keys) && hasFigure(r, in.valueColumns()) && !r.isComment() &&
			!r.isNote() {
			return r.errorf("the row %s is above the header: move it below", notation.Quote(r.text()))
		}
	}
	picks := "" // a gap in that column repeats the number above
	for _, row := range in.body {
		r := in.grid.Rows[row]
		hasKey := hasFigure(r, keys)
		hasPayout := hasFigure(r, in.valueColumns())
		label := slices.IndexFunc(r.Cells, isSummary)
		lacksPayout := !in.hasValue(r) && !in.IsCard || slices.Contains(in.valueColumns(), label)
		lacksKey := !hasKey ||
			!hasDigit(r.cell(label)) && slices.ContainsFunc(keys, func(column int) bool { return r.cell(column) == "" })
		isError := strings.HasPrefix(r.text(), "#") // of a spreadsheet, which reading the row reports
		var why Reason
		switch {
		case r.isComment():
			why = note
		case label >= 0 && (lacksKey || lacksPayout || in.addsUp(r, keys)):
			why = total
		case hasKey || hasPayout:
		case r.isNote() || !in.has(Probability, Weight, odds) && len(r.filled()) == 1 && !hasDigit(r.text()) && !isError:
			why = note
		case r.count(isBlank) > 0 && !in.hasValue(r):
			why = noResult
		case !isError:
			return r.errorf("%s has no figures: fill its row in, or start the line with # if it is a remark",
				notation.Quote(r.text()))
		}
		if why != "" {
			in.leaveOut(row, why)
			in.notes = append(in.notes, r)
			continue
		}
		picks = cmp.Or(r.cell(in.column(Picks)), picks)
		if chosen, err := in.chosenOutcome(r, picks); err != nil {
			return err
		} else if chosen {
			in.Used = append(in.Used, Use{Row: row})
		} else {
			in.leaveOut(row, notChosen)
		}
	}
	if len(in.Used) == 0 && in.has(Picks) {
		return in.ask(in.header, "the rows are for the numbers under "+in.quoted(in.column(Picks)),
			choice("choose one", "picks="+digitsIn().FindString(picks)))
	} else if len(in.Used) == 0 {
		return errNoTable
	}
	return nil
}

// chosenOutcome reports whether the settings take a row, which is for so many picks if a column says that.
func (in *inference) chosenOutcome(r Row, picks string) (bool, error) {
	if in.has(Picks) && digitsIn().FindString(picks) != fmt.Sprint(in.Draw.Picks) {
		return false, nil
	}
	return in.chosen(r)
}

// addsUp reports whether a row has, in a column of chances or counts, the sum of two or more rows above it.
func (in *inference) addsUp(r Row, keys []int) bool {
	value := func(r Row, column int) float64 {
		if a, err := in.amount(r, column); err == nil && a.Unit != notation.InPercent {
			return number.Float(a.Value)
		} else if c, err := in.notation().Share(r.cell(column), false); err == nil {
			return number.Float(c.Value)
		}
		return math.NaN()
	}
	return len(in.Used) > 1 && slices.ContainsFunc(keys, func(column int) bool {
		var sum float64
		for _, above := range in.usedRows(nil) {
			sum += value(above, column)
		}
		isExactLabel := slices.ContainsFunc(r.Cells, func(cell string) bool {
			return isSummary(cell) && !hasDigit(cell)
		})
		return in.Columns[column].Role != Score && isExactLabel && math.Abs(value(r, column)-sum) <= 1e-3*sum
	})
}

// inferKind decides where the chances come from.
func (in *inference) inferKind() error {
	hasChances := in.weight != nil || in.has(Probability, Weight, odds, quantity)
	switch {
	case in.Roll.Dice > 0 && in.has(Score):
		in.Kind = OfRoll
	case in.Draw.Picks > 0 && in.has(Score) && in.set.Weight == "":
		in.Kind = OfDraw
	case in.Roll.Dice > 0:
		return in.ask(in.header, "no column has the totals of the dice", choice(`head one "Roll"`))
	case hasChances && !in.isForDice():
		in.Kind = OfOutcomes
	default:
		in.Kind = OfScores
	}
	for _, r := range in.usedRows(nil) {
		if err := cmp.Or(in.checkWidth(r), in.checkSpill(r)); err != nil {
			return err
		}
	}
	if in.Kind == OfOutcomes {
		return in.inTurn(in.chooseChances, in.chooseName, in.checkExplained)
	}
	in.choose(-1, Probability, Weight)
	in.Mark = in.grid.Mark
	in.amounts = map[string]notation.Amount{} // payouts alone are too few to show it
	switch in.Kind {
	case OfDraw:
		return in.checkDraw()
	case OfScores:
		return in.checkScores()
	}
	return nil
}

var zeroGroup = notation.Pattern(`^0\d\d?(\.00)?$`)

// checkSpill refuses a payout such as 1,000 whose last digits have run on into a column of notes.
func (in *inference) checkSpill(r Row) error {
	column := in.column(Result, Prize)
	if next := r.cell(column + 1); column >= 0 && zeroGroup().MatchString(next) && in.grid.CommaGroups &&
		(column+1 >= len(in.Columns) || !slices.Contains([]Role{Score, Name, index}, in.Columns[column+1].Role)) {
		return r.errorf("the payout %s seems to run on into %s: write it in digits alone",
			notation.Quote(r.cell(column)), notation.Quote(next))
	}
	return nil
}
