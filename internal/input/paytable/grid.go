package paytable

import (
	"fmt"
	"slices"
	"strings"

	"golang.org/x/text/width"

	"github.com/dicebench/dicebench/internal/input/notation"
)

// A Grid is a file cut into cells. It has no blank rows, and no ruled lines.
type Grid struct {
	Rows  []Row
	Sheet string // its name, if a workbook has several

	// Mark is the decimal mark, if the format of the file settles it. CommaGroups says
	// that a comma inside a cell sets off thousands, unless other figures show otherwise.
	Mark        byte
	CommaGroups bool
}

// A Row is a line of a file.
type Row struct {
	Line   int // from 1
	Cells  []string
	Hidden bool // in a workbook, as by a filter
}

// Limits on a grid.
const (
	maxRows    = 1_000_000
	maxColumns = 200

	headRows = 200 // are enough to choose a separator, and to find a header
)

// Cells returns the grid of a sheet of a workbook, whose numbers have decimal points.
// Hidden has the lines that it hides, in order.
func Cells(rows [][]string, hidden []int) Grid {
	g := Grid{Mark: '.'}
	for i, cells := range rows {
		_, isHidden := slices.BinarySearch(hidden, i+1)
		g.add(Row{Line: i + 1, Cells: slices.Clone(cells), Hidden: isHidden})
	}
	g.unmarkTickets()
	return g.upright()
}

// add adds a line, unless it is blank, or only a ruled line or a Markdown fence.
func (g *Grid) add(r Row) {
	blank := true
	for i, cell := range r.Cells {
		cell = strings.TrimSpace(width.Fold.String(cell))
		if strings.HasPrefix(cell, "**") && strings.HasSuffix(cell, "**") { // Markdown's bold
			cell = strings.Trim(cell, "* ")
		}
		r.Cells[i] = cell
		blank = blank && strings.Trim(cell, "-=_+|:─—–`' ") == ""
	}
	if !blank {
		g.Rows = append(g.Rows, r)
	}
}

// HasFigures reports whether the grid has numbers enough to be a table.
func (g Grid) HasFigures() bool {
	figures := 0
	for _, r := range g.head() {
		figures += r.count(isFigure)
	}
	return figures > 1
}

// head returns the first rows, not counting the comments above them.
func (g Grid) head() []Row {
	comments := max(slices.IndexFunc(g.Rows, func(r Row) bool { return !r.isComment() }), 0)
	return g.Rows[:min(len(g.Rows), comments+headRows)]
}

// upright returns a table whose headings run down its first column with them
// along the top, and any other table as it is.
func (g Grid) upright() Grid {
	const mostHeadings = 5
	var titles, lines []Row
	var header Row
	widest := 0
	for _, r := range g.head() {
		if len(r.filled()) < 2 {
			titles = append(titles, r)
			continue
		}
		if len(lines) == mostHeadings || r.isHeader() {
			return g
		}
		lines = append(lines, r)
		header.Cells = append(header.Cells, r.Cells[0])
		widest = max(widest, len(r.Cells))
	}
	if len(g.Rows) > headRows || header.count(isHeading) < 2 || !header.isHeader() {
		return g
	}
	g.Rows = titles
	for i := range widest {
		turned := Row{Line: lines[0].Line}
		for _, r := range lines {
			turned.Cells = append(turned.Cells, r.cell(i))
		}
		g.add(turned)
	}
	return g
}

// unmarkTickets takes the # off tickets such as #1001, which would make comments of their rows.
// Where other tickets have none, it does mark comments, and stays.
func (g Grid) unmarkTickets() {
	isMarked := func(r Row) bool { return strings.HasPrefix(r.Cells[0], "#") && opensWithDigit(r.Cells[0][1:]) }
	if !slices.ContainsFunc(g.Rows, isMarked) {
		return
	}
	header := slices.IndexFunc(g.head(), func(r Row) bool {
		return len(r.Cells) > 1 && slices.Contains([]Role{Ticket, index}, roleOf(r.Cells[0])) && r.isHeader()
	})
	body := g.Rows[header+1:]
	if header < 0 || slices.ContainsFunc(body, func(r Row) bool { return opensWithDigit(r.Cells[0]) }) {
		return
	}
	for _, r := range body {
		if isMarked(r) {
			r.Cells[0] = r.Cells[0][1:]
		}
	}
}

// cell returns the text in a column, which may be none or lie past the end.
func (r Row) cell(column int) string {
	if 0 <= column && column < len(r.Cells) {
		return r.Cells[column]
	}
	return ""
}

func (r Row) filled() []string {
	return slices.DeleteFunc(slices.Clone(r.Cells), func(cell string) bool { return cell == "" })
}

// count returns how many cells are filled and pass the test.
func (r Row) count(test func(cell string) bool) (n int) {
	for _, cell := range r.Cells {
		if cell != "" && test(cell) {
			n++
		}
	}
	return n
}

func (r Row) text() string {
	cells := r.filled()
	for i, cell := range cells {
		cells[i] = strings.TrimPrefix(cell, notation.TextMark)
	}
	return strings.Join(cells, " ")
}

// A lineError begins with a row's line.
type lineError struct{ error }

func (e lineError) Unwrap() error { return e.error }

func (r Row) errorf(format string, args ...any) error {
	return lineError{fmt.Errorf("line %d: %w", r.Line, fmt.Errorf(format, args...))}
}
