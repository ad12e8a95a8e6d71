package paytable

import (
	"cmp"
	"errors"
	"math/big"
	"slices"
	"strings"

	"github.com/dicebench/dicebench/internal/input/notation"
	"github.com/dicebench/dicebench/internal/strategy/formula"
	"github.com/dicebench/dicebench/internal/text/number"
)

// figures takes numbers from the rows of a grid, as a reading says.
type figures struct {
	*Reading
	grid Grid

	value, stake, weight *formula.Cell[Row]         // nil where a column is used
	amounts              map[string]notation.Amount // by cell, since those of a long record repeat
}

func newFigures(r *Reading, g Grid) *figures {
	return &figures{Reading: r, grid: g, amounts: map[string]notation.Amount{}}
}

func (f *figures) notation() notation.Style {
	return notation.Style{Mark: f.Mark, CommaGroups: f.grid.CommaGroups}
}

// compile compiles the reading's expressions.
func (f *figures) compile() error {
	var errValue, errStake, errWeight error
	f.value, errValue = f.parse(f.Value)
	f.stake, errStake = f.parse(f.Stake)
	f.weight, errWeight = f.parse(f.Weight)
	return cmp.Or(errValue, errStake, errWeight)
}

// parse returns nil for an empty expression.
func (f *figures) parse(expression string) (*formula.Cell[Row], error) {
	if expression == "" {
		return nil, nil
	}
	return f.language().ParseNumber(expression)
}

func (f *figures) language() formula.Columns[Row] {
	l := formula.Columns[Row]{Number: f.number, Text: func(r Row, column int) string { return plain(r.cell(column)) }}
	for _, c := range f.Columns {
		l.Names = append(l.Names, c.Name)
	}
	return l
}

// plain returns a cell as an expression compares it.
func plain(cell string) string {
	return strings.Join(strings.Fields(strings.ToLower(strings.TrimPrefix(cell, notation.TextMark))), " ")
}

// amount reads a cell. Its value is shared, and must not be changed.
func (f *figures) amount(r Row, column int) (notation.Amount, error) {
	cell := r.cell(column)
	a, known := f.amounts[cell]
	if known {
		return a, nil
	}
	a, err := f.notation().Amount(cell)
	if err != nil {
		return a, f.cellError(r, column, err)
	}
	f.amounts[cell] = a
	return a, nil
}

// cellError completes the error of a cell that does not read as a number.
func (f *figures) cellError(r Row, column int, err error) error {
	cell := r.cell(column)
	switch {
	case cell == notation.NoValue:
		return r.errorf("the formula under %s has no stored value: "+
			"open the workbook in a spreadsheet, recalculate it (Ctrl+Shift+F9), and save it",
			f.quoted(column))
	case spreadsheetError().MatchString(cell):
		return r.errorf("%s is a spreadsheet's error: mend the formula, and save it again", notation.Quote(cell))
	case err == notation.ErrNotANumber:
		return r.errorf("%s under %s is not a number: write it in digits, or start the line with # to leave it out",
			notation.Quote(cell), f.quoted(column))
	case err == notation.ErrAmbiguousMark:
		return r.errorf("%s under %s %w", notation.Quote(cell), f.quoted(column), err)
	}
	return r.errorf("%w", err)
}

// number is a cell in an expression. A blank one is 0, and odds such as 5/2 are that fraction.
// So is a percentage, except in a record, whose unit it is.
func (f *figures) number(r Row, column int) (*big.Rat, error) {
	cell := r.cell(column)
	switch {
	case isBlank(cell):
		return new(big.Rat), nil
	case strings.EqualFold(cell, "evens"), strings.EqualFold(cell, "evs"):
		return one, nil
	case strings.Contains(cell, "/"):
		if share, err := number.Share(cell); err == nil {
			return share, nil
		}
	}
	a, err := f.amount(r, column)
	if err == nil && f.Kind != OfRecord && a.Unit == notation.InPercent {
		return new(big.Rat).Quo(a.Value, big.NewRat(100, 1)), nil
	}
	return a.Value, err
}

// of returns the value of an expression in a row, or if there is none, the amount in the column with that role.
func (f *figures) of(r Row, expression *formula.Cell[Row], role Role) (notation.Amount, error) {
	if expression == nil {
		return f.amount(r, f.column(role))
	}
	value, err := expression.Value(r)
	if _, hasLine := errors.AsType[lineError](err); err != nil && !hasLine {
		err = r.errorf("%w", err)
	}
	return notation.Amount{Value: value, Decimals: 2}, err
}

// valueColumns returns the columns that a row's result or prize comes from.
func (f *figures) valueColumns() []int {
	if f.value != nil {
		return f.value.Numbers()
	}
	return f.columns(Result, Prize)
}

// hasValue reports whether any of those is filled in.
func (f *figures) hasValue(r Row) bool {
	columns := f.valueColumns()
	return len(columns) == 0 || slices.ContainsFunc(columns, func(column int) bool { return !isBlank(r.cell(column)) })
}

func (f *figures) hasStakes() bool { return f.stake != nil || f.has(Stake) }

// payout reads the prize or the result of a row of a pay table.
func (f *figures) payout(r Row) (notation.Payout, error) {
	if f.value != nil {
		a, err := f.of(r, f.value, Prize)
		return notation.Payout{Amount: a}, err
	}
	column := f.column(Result, Prize)
	if r.cell(column) == "" && f.IsCard {
		return notation.Payout{Pays: new(big.Rat)}, nil
	} else if r.cell(column) == "" {
		return notation.Payout{}, r.errorf(
			"%s lacks a payout: give one, with 0 for none, or start the line with # if it is a remark",
			notation.Quote(r.text()))
	}
	if f.Payouts == notation.Net && saysNothing(r.cell(column)) {
		return notation.Payout{Pays: one}, nil
	}
	p, err := f.notation().Payout(r.cell(column), f.Payouts)
	if err != nil {
		return p, f.cellError(r, column, err)
	}
	if heading := roleOf(f.Columns[column].Heading); p.Unit == "" && (heading == multiple || heading == percent) {
		p.Unit = f.Unit
	}
	return p, nil
}

var saysOneIn = notation.Pattern(`\b(1|one) ?(in\b|:)`)

// chances reads a column of chances, whose heading may give a part of each: "%" or "1 in".
func (f *figures) chances(column int) (all []notation.Chance, _ error) {
	head := heading(f.Columns[column].Heading)
	for _, u := range f.Used {
		r := f.grid.Rows[u.Row]
		cell := r.cell(column)
		if saysOneIn().MatchString(head) && isNumber(cell) {
			cell = "1 in " + strings.TrimPrefix(cell, notation.TextMark)
		}
		c, err := f.notation().Chance(cell, strings.Contains(head, "%") || strings.Contains(head, "percent"))
		if err != nil {
			return nil, f.cellError(r, column, err)
		}
		all = append(all, c)
	}
	return all, nil
}

// weights reads each row's weight, and returns their sum too.
func (f *figures) weights() (all []*big.Rat, sum *big.Rat, _ error) {
	sum = new(big.Rat)
	for _, u := range f.Used {
		r := f.grid.Rows[u.Row]
		a, err := f.of(r, f.weight, Weight)
		if err != nil {
			return nil, nil, err
		} else if a.Value.Sign() < 0 {
			return nil, nil, r.errorf("the weight of %s is negative: give one of 0 or more", notation.Quote(r.text()))
		}
		all = append(all, a.Value)
		sum.Add(sum, a.Value)
	}
	return all, sum, nil
}

// entries reads the scores of each row, of which a list such as "3, 4 or 9" gives several.
// Their payouts are those of the rows, if they are given.
func (f *figures) entries(pays []*big.Rat) (all []notation.Entry, _ error) {
	column, upTo := f.column(Score), f.column(ScoreTo)
	for i, u := range f.Used {
		r := f.grid.Rows[u.Row]
		text := r.cell(column)
		if upTo >= 0 {
			text += "-" + r.cell(upTo)
		}
		list, err := notation.ScoresIn(text, f.Draw.Picks, f.Kind == OfRoll)
		if err != nil {
			return nil, f.cellError(r, column, err)
		}
		for _, scores := range list {
			e := notation.Entry{Line: r.Line, Text: text, Scores: scores}
			if pays != nil {
				e.Pays = pays[i]
			}
			all = append(all, e)
		}
	}
	return all, nil
}

var one = big.NewRat(1, 1) // never changed
