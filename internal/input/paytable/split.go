package paytable

import (
	"encoding/csv"
	"slices"
	"strings"

	"github.com/dicebench/dicebench/internal/input/notation"
)

// separators are in order of how unlikely they are to be part of a cell. The last stands for none.
const separators = "\t;|,:= \n"

var separatorLine = notation.Pattern(`^(?i)"?sep=(.)"?[,;\t]*\n`)

// Split cuts text, whose lines end in "\n", at the separator that Excel's first
// line names, or else at the one under which its first lines look most like a table.
func Split(text string) (Grid, error) {
	const headBytes = 12 << 10
	if match := separatorLine().FindStringSubmatch(text); match != nil {
		return splitAt(text[len(match[0])-1:], []rune(match[1])[0])
	}
	best, most := ' ', 0
	for _, separator := range separators {
		head := text[:min(len(text), headBytes)]
		if !strings.ContainsRune(head, separator) {
			continue
		}
		g, _ := splitAt(head, separator) // an error comes again below
		if fit := g.fit(separator); fit > most {
			best, most = separator, fit
		}
	}
	return splitAt(text, best)
}

// fit measures how much the first rows look like a table. Any prose splits at
// spaces, so a header counts for more under the other separators.
func (g Grid) fit(separator rune) (fit int) {
	weight := 1
	for _, r := range g.head() {
		several := len(r.filled()) > 1
		switch figures := r.count(isFigure); {
		case figures == 0 && weight > 1:
		case r.isHeaderAt(separator):
			weight = 5
		case several:
			fit += weight * min(figures, 2)
		case weight > 1 && isNumber(r.text()):
			fit += weight
		}
	}
	return fit + weight - 1
}

// isHeaderAt reports whether a row that was cut at a separator is a header, and so shows that to be the right one.
func (r Row) isHeaderAt(separator rune) bool {
	switch filled := len(r.filled()); separator {
	case ' ':
		return false
	case '\n':
		return !strings.ContainsAny(r.text(), ",;\t") && r.isResultHeading() && r.isHeader()
	default:
		return filled > 1 && r.count(hasDigit) < filled && r.isHeader()
	}
}

func splitAt(text string, separator rune) (g Grid, err error) {
	switch separator {
	case ' ':
		g = splitAtSpaces(text)
	case '\n':
		for i, line := range strings.Split(text, "\n") {
			g.add(Row{Line: i + 1, Cells: []string{strings.Trim(line, `"`)}})
		}
		g.CommaGroups = strings.Contains(text, `"`)
	default:
		g, err = splitCSV(text, separator)
	}
	if separator == '\t' {
		g.closeGaps()
	}
	g.unmarkTickets()
	return g.upright(), err
}

func splitCSV(text string, separator rune) (Grid, error) {
	g := Grid{CommaGroups: separator == ','}
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.LazyQuotes = separator, -1, true
	reader.TrimLeadingSpace = separator != '\t'
	// With lazy quotes and any number of fields, the only error is the end.
	for cells, err := reader.Read(); err == nil; cells, err = reader.Read() {
		r := Row{Cells: cells}
		r.Line, _ = reader.FieldPos(0)
		if slices.ContainsFunc(cells, func(cell string) bool { return containsRow(cell, separator) }) {
			return g, r.errorf("a quotation runs on over the next rows: close it, or take the quote out")
		}
		g.add(r)
	}
	return g, nil
}

// containsRow reports whether a quoted cell of several lines has a row inside it.
func containsRow(cell string, separator rune) bool {
	_, rest, several := strings.Cut(cell, "\n")
	return several && slices.ContainsFunc(strings.Split(rest, "\n"), func(line string) bool {
		r := Row{Cells: strings.Split(line, string(separator))}
		return len(r.Cells) > 1 && r.count(isFigure) > 0
	})
}

// closeGaps removes the empty cells that come of typing tabs to line columns up.
// It takes them to be such if every row of several cells has as many filled.
func (g Grid) closeGaps() {
	widths := map[int]bool{}
	for _, r := range g.Rows {
		if filled := len(r.filled()); filled > 1 {
			widths[filled] = true
		}
	}
	if len(widths) != 1 {
		return
	}
	for i, r := range g.Rows {
		if filled := r.filled(); len(filled) > 1 {
			g.Rows[i].Cells = filled
		}
	}
}
