package paytable

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dicebench/dicebench/internal/input/notation"
	"github.com/dicebench/dicebench/internal/text/number"
)

// A candidate is a row of a record that has a result, and may yet be a total.
type candidate struct {
	Use
	value   float64
	slack   float64 // the most that rounding may have moved it
	chosen  bool    // by the setting where
	isEvent bool    // it has a date or a ticket
}

// sortResults decides which rows of a record count.
func (in *inference) sortResults() error {
	candidates, err := in.candidates()
	if err != nil {
		return err
	}
	candidates, doubtful := in.withoutTotals(in.withoutRepeats(candidates))
	for _, c := range candidates {
		if c.chosen {
			in.Used = append(in.Used, c.Use)
		} else {
			in.leaveOut(c.Row, notChosen)
		}
	}
	if len(in.Used) == 0 {
		return errors.New("none of its rows has a result that counts: check the file, and the settings")
	}
	if len(doubtful) == 0 {
		return nil
	}
	var after []Row // each range must end at a doubtful row, for that to count
	for _, r := range doubtful {
		after = append(after, Row{Line: r.Line + 1})
	}
	rest := in.usedRows(nil)
	them := "that row"
	if len(doubtful) > 1 {
		them = fmt.Sprintf("that row and %d more", len(doubtful)-1)
	}
	return in.ask(doubtful[0], notation.Quote(doubtful[0].text())+" may be a total or a statistic, and not a result",
		choice("to leave out "+them, in.rowsSetting(rest, doubtful...)),
		choice("to count "+them, in.rowsSetting(slices.Concat(rest, doubtful), after...)))
}

// candidates returns the rows that have a result, and leaves out the rest.
func (in *inference) candidates() (all []candidate, _ error) {
	legs := in.legColumn()
	statuses := in.columns(Status, Date, Cost)
	events := in.columns(Date, Ticket)
	labels := in.columns(Status, Name, instrument, Unused, derived)
	outcomes := in.outcomeColumn()
	byOutcome := outcomes >= 0 && strings.Contains(in.Value, in.Columns[outcomes].Name)
	var entries []int // that have costs
	for _, row := range in.body {
		r := in.grid.Rows[row]
		if why := in.whyNoResult(r, statuses, outcomes); why != "" || byOutcome && isBlank(r.cell(outcomes)) {
			in.leaveOut(row, cmp.Or(why, noResult))
			continue
		}
		a, err := in.of(r, in.value, Result)
		if err = cmp.Or(in.stopped(), in.checkWidth(r), err); err != nil {
			return nil, err
		}
		if legs >= 0 && legOf(r.cell(legs)) == entryLeg {
			in.leaveOut(row, listedTwice)
			if a.Value.Sign() != 0 && !in.hasProfit(r) {
				entries = append(entries, row)
			}
			continue
		}
		c := candidate{
			Use:     Use{Row: row},
			value:   number.Float(a.Value),
			slack:   a.HalfUnit(),
			isEvent: r.isEvent(events),
		}
		if c.chosen, err = in.chosen(r); err != nil {
			return nil, err
		}
		if i := slices.IndexFunc(labels, func(column int) bool { return in.mayBeCash(r, column) }); i >= 0 && c.chosen {
			name := in.Columns[labels[i]].Name
			return nil, in.ask(r, notation.Quote(r.text())+" may be money that was paid in or out, and not a result",
				choice("to leave it out", fmt.Sprintf("where=%s != %s", name, literal(r.cell(labels[i])))),
				choice("to count it", "ignore="+name))
		}
		all = append(all, c)
	}
	in.addEntries(all, entries, legs)
	return all, nil
}

// isEvent reports whether a row has a date or a ticket in those columns, and no label of a total.
func (r Row) isEvent(columns []int) (dated bool) {
	for _, column := range columns {
		cell := r.cell(column)
		if sumWords.in(cell) || meanWords.in(cell) {
			return false
		}
		dated = dated || hasDigit(cell)
	}
	return dated
}

// whyNoResult returns the reason that a row is no result, if it has one.
func (in *inference) whyNoResult(r Row, statuses []int, outcomes int) Reason {
	if r.isComment() {
		return note
	}
	for _, column := range statuses {
		cell := r.cell(column)
		if hasDigit(cell) {
			continue
		}
		switch said := outcomeOf(cell); {
		case said == notSettled:
			return unsettled
		case cashWords.in(cell), said == credited && (column == outcomes || in.tradesNothing(r)):
			return notATrade
		}
	}
	cell := r.cell(in.column(Result))
	switch {
	case !in.hasValue(r):
		return noResult
	case outcomeOf(cell) == notSettled:
		return unsettled
	case !slices.ContainsFunc(in.valueColumns(), func(column int) bool { return !r.isProse(column) }):
		return note
	}
	return ""
}

// tradesNothing reports whether a record names its instruments, and a row has none.
func (in *inference) tradesNothing(r Row) bool {
	return in.has(instrument) && r.cell(in.column(instrument)) == ""
}

// isProse reports whether a cell is part of a sentence, in a row that has no figures.
func (r Row) isProse(column int) bool {
	cell := r.cell(column)
	return strings.ContainsFunc(cell, func(c rune) bool { return c >= 'A' }) && r.count(isNumber) == 0 && r.isNote() &&
		roleOf(cell) != Result
}

// mayBeCash reports whether a cell suggests a payment. A credit may also be a kind of trade, and a bonus one of bet.
func (in *inference) mayBeCash(r Row, column int) bool {
	cell := r.cell(column)
	start := strings.ToLower(cell[:min(len(cell), len("withdraw"))])
	return start == "withdraw" || strings.HasPrefix(start, "deposit") ||
		in.Columns[column].Role == Status && outcomeOf(cell) == credited
}

// hasProfit reports whether a row has a profit or a loss of its own, and not only costs.
func (in *inference) hasProfit(r Row) bool {
	return slices.ContainsFunc(in.valueColumns(), func(column int) bool {
		return in.Columns[column].Role != Cost && isNotZero(r.cell(column))
	})
}
