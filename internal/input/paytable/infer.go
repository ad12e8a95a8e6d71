package paytable

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dicebench/dicebench/internal/input/notation"
	"github.com/dicebench/dicebench/internal/strategy/formula"
	"github.com/dicebench/dicebench/internal/text/number"
	"github.com/dicebench/dicebench/internal/text/suggest"
)

// An inference is a Reading that is being worked out.
type inference struct {
	*figures
	set     Settings
	where   []*formula.Cell[Row]
	stopped func() error // says whether the caller has given up

	header Row   // empty if there is none
	body   []int // the places of the rows below it that the setting rows takes
	titles []Row
	notes  []Row // and totals, of a pay table

	given map[Role]int // the columns that a setting has named
}

// Infer works out how to read a grid, and finds its header, if it has one. What the file leaves
// open is an *Ambiguity. With any error, the reading is as far as it got.
func Infer(ctx context.Context, g Grid, s Settings) (_ *Reading, header Row, _ error) {
	r := &Reading{Price: s.Price, Roll: s.Roll, Draw: s.Draw, Mark: g.Mark}
	in := &inference{figures: newFigures(r, g), set: s, stopped: ctx.Err, given: map[Role]int{}}
	err := in.infer()
	return in.settled(), in.header, err
}

func (in *inference) infer() error {
	if len(in.grid.Rows) > maxRows {
		return fmt.Errorf("it has over %s rows: save a part of it", number.Commas(maxRows))
	}
	if err := in.inTurn(in.findTable, in.applySettings); err != nil {
		return err
	}
	in.inferMark()
	isRecord, err := in.isRecord()
	switch {
	case err != nil:
	case isRecord:
		err = in.inferRecord()
	default:
		err = in.inferTable()
	}
	if err != nil {
		return err
	}
	return in.inTurn(in.checkCurrencySigns, in.checkHidden)
}

// settled returns the reading, without the roles that came to nothing.
func (in *inference) settled() *Reading {
	for i, c := range in.Columns {
		if slices.Contains(provisional, c.Role) {
			in.Columns[i].Role = Unused
		}
	}
	return in.Reading
}

// inTurn takes steps until one fails.
func (in *inference) inTurn(steps ...func() error) error {
	for _, step := range steps {
		if err := in.stopped(); err != nil {
			return err
		} else if err := step(); err != nil {
			return err
		}
	}
	return nil
}

var errNoTable = errors.New("there is no pay table in it: write a score and its payout on each line, like 26,4")

// applySettings gives the columns the roles that the settings say, and takes away those
// that need numbers from columns that have none.
func (in *inference) applySettings() error {
	if in.set.Result != "" && in.set.Prize != "" {
		return errors.New("both result and prize are set: give a row's net result, or else what it pays")
	}
	for _, column := range in.columns(numeric...) {
		if !in.mostly(column, isFigureOrError) {
			in.Columns[column].Role = Unused
		}
	}
	for _, column := range in.columns(Picks) {
		if !in.mostly(column, hasDigit) {
			in.Columns[column].Role = instrument
		}
	}
	for _, name := range in.set.Ignore {
		names := in.language().Names
		column := slices.Index(names, namesOf([]string{name})[0])
		if column < 0 {
			return fmt.Errorf("there is no column %s to ignore: %s", notation.Quote(name), suggest.Hint(name, names))
		}
		in.Columns[column].Role = Ignored
	}
	for _, text := range in.set.Where {
		condition, err := in.language().ParseCondition(text)
		if err != nil {
			return fmt.Errorf("setting where: %w", err)
		}
		in.where = append(in.where, condition)
	}
	return cmp.Or(
		in.take(Result, in.set.Result, &in.Value), in.take(Prize, in.set.Prize, &in.Value),
		in.take(Stake, in.set.Stake, &in.Stake), in.take(Weight, in.set.Weight, &in.Weight),
		in.compile())
}

// take notes the column that a setting names, or else keeps its expression.
func (in *inference) take(role Role, setting string, expression *string) error {
	cell, err := in.parse(setting)
	if err != nil {
		return fmt.Errorf("setting %s: %w", role, err)
	} else if cell == nil {
		return nil
	}
	if column, ok := cell.Column(); ok {
		in.given[role] = column
	} else {
		*expression = setting
	}
	return nil
}

// choose makes a column the only one that has any of these roles, and gives it the first.
// For a column of −1, none has.
func (in *inference) choose(column int, roles ...Role) {
	for _, other := range in.columns(roles...) {
		in.Columns[other].Role = derived
	}
	if column >= 0 {
		in.Columns[column].Role = roles[0]
	}
}

func (in *inference) heading(column int) string { return heading(in.Columns[column].Heading) }

func isFigureOrError(cell string) bool {
	_, err := notation.Style{}.Amount(cell)
	return err != notation.ErrNotANumber || isFigure(cell) || strings.HasPrefix(cell, "#")
}

// mostly reports whether at least half of the first cells that a column has filled in pass a test.
func (in *inference) mostly(column int, test func(cell string) bool) bool {
	var filled, passed int
	for _, row := range in.body {
		cell := in.grid.Rows[row].cell(column)
		if isBlank(cell) {
			continue
		}
		filled++
		if test(cell) {
			passed++
		}
		if filled == headRows {
			break
		}
	}
	return passed > 0 && 2*passed >= filled
}

// some reports whether any cell of a column passes a test.
func (in *inference) some(column int, test func(cell string) bool) bool {
	return column >= 0 &&
		slices.ContainsFunc(in.body, func(row int) bool { return test(in.grid.Rows[row].cell(column)) })
}

// distinct reports whether no two rows have the same in a column.
func (in *inference) distinct(column int) bool {
	seen := map[string]bool{}
	return column >= 0 && !in.some(column, func(cell string) bool {
		repeats := seen[cell] && cell != ""
		seen[cell] = true
		return repeats
	})
}

func isNegative(cell string) bool {
	a, err := notation.Typed.Amount(cell)
	return err == nil && a.Value.Sign() < 0
}

// inferMark takes the decimal mark that the figures show, if they agree on one.
func (in *inference) inferMark() {
	if in.Mark != 0 {
		return
	}
	seen := map[byte]bool{}
	columns := slices.Concat(in.columns(Prize, Probability, odds), in.columns(numeric...), in.valueColumns())
	for _, row := range in.body {
		for _, column := range columns {
			seen[notation.MarkOf(in.grid.Rows[row].cell(column))] = true
		}
	}
	switch {
	case seen['.'] && !seen[',']:
		in.Mark = '.'
	case seen[','] && !seen['.']:
		in.Mark = ','
	}
}

func (in *inference) leaveOut(row int, why Reason) {
	in.LeftOut = append(in.LeftOut, Omission{row, why})
}

// chosen reports whether the setting where takes a row.
func (in *inference) chosen(r Row) (bool, error) {
	for _, condition := range in.where {
		if a, err := in.of(r, condition, Unused); err != nil || a.Value.Sign() == 0 {
			return false, err
		}
	}
	return true, nil
}

// checkWidth refuses a row whose figures have been pushed along, as by an unquoted 1,000.
func (in *inference) checkWidth(r Row) error {
	width := len(in.header.Cells)
	for width > 0 && in.header.Cells[width-1] == "" {
		width--
	}
	pastHeadings := width > 0 && width < len(r.Cells) && (width == 1 && r.Cells[1] != "" || isNumber(r.Cells[width]))
	pastHeader := width > 0 && len(r.Cells) > len(in.header.Cells) && r.Cells[len(r.Cells)-1] != ""
	if pastHeadings || pastHeader && in.Kind != OfScores {
		return r.errorf(
			"%s has more cells than the header: write numbers in digits alone, and give every column a heading",
			notation.Quote(r.text()),
		)
	}
	return nil
}

// usedRows returns the rows that count and pass a test, which may be nil.
func (in *inference) usedRows(test func(Row) bool) (rows []Row) {
	for _, u := range in.Used {
		if r := in.grid.Rows[u.Row]; test == nil || test(r) {
			rows = append(rows, r)
		}
	}
	return rows
}

// rowsSetting returns the setting that takes these rows, and neither the gaps nor any that it leaves out now.
func (in *inference) rowsSetting(rows []Row, gaps ...Row) string {
	for _, r := range in.grid.Rows {
		if !in.set.takes(r.Line) {
			gaps = append(gaps, r)
		}
	}
	byLine := func(a, b Row) int { return a.Line - b.Line }
	return "rows=" +
		linesOf(slices.SortedFunc(slices.Values(rows), byLine), slices.SortedFunc(slices.Values(gaps), byLine))
}

// checkCurrencySigns refuses amounts that would be added up, and have the signs of different currencies.
func (in *inference) checkCurrencySigns() error {
	if in.Unit != notation.InMoney {
		return nil
	}
	var first rune
	columns := in.valueColumns()
	for _, r := range in.usedRows(nil) {
		for _, column := range columns {
			a, _ := in.amount(r, column) // a cell that is no amount has no sign
			first = cmp.Or(first, a.Currency)
			if a.Currency != 0 && a.Currency != first {
				return r.errorf("%s is in %c, and the amounts before it are in %c: give them all in one currency",
					notation.Quote(r.cell(column)), a.Currency, first)
			}
		}
	}
	return nil
}

// checkHidden asks whether rows that a filter hides are meant to count.
func (in *inference) checkHidden() error {
	hidden := in.usedRows(func(r Row) bool { return r.Hidden })
	if len(hidden) == 0 || len(in.set.Rows) > 0 {
		return nil
	}
	choices := []Choice{choice("to count them", in.rowsSetting(in.usedRows(nil)))}
	if shown := in.usedRows(func(r Row) bool { return !r.Hidden }); len(shown) > 0 {
		choices = append(choices, choice("for only the rows that are shown", in.rowsSetting(shown, hidden...)))
	}
	question := fmt.Sprintf("the workbook hides %s, from this one on, as a filter does",
		number.Count(int64(len(hidden)), "row"))
	return in.ask(hidden[0], question, choices...)
}
