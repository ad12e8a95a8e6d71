package xlsx

import (
	"encoding/xml"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/dicebench/dicebench/internal/input/notation"
	"github.com/dicebench/dicebench/sim/rulefile"
)

// The size of a sheet in Excel.
const (
	lastRow    = 1 << 20
	lastColumn = 1 << 14
)

// A sheetReader fills a sheet from the elements of its part.
type sheetReader struct {
	book        *workbook
	sheet       rulefile.Sheet
	inData      bool // other parts of a sheet have elements of the same names
	row, column int  // from 1
	cell        cell
	inline      richText
	unknownTo   map[int]int // by column, the last row of an array formula that has no stored value
}

func (w *workbook) readSheet(entry sheetEntry) (rulefile.Sheet, error) {
	r := sheetReader{book: w, sheet: rulefile.Sheet{Name: entry.name}, unknownTo: map[int]int{}}
	if err := w.archive.stream(entry.part, &r); err != nil {
		return rulefile.Sheet{}, err
	}
	hidden := slices.DeleteFunc(r.sheet.Hidden, func(row int) bool { return row > len(r.sheet.Rows) })
	slices.Sort(hidden)
	r.sheet.Hidden = slices.Compact(hidden)
	return r.sheet, nil
}

func (r *sheetReader) start(element xml.StartElement) error {
	name := element.Name.Local
	switch {
	case name == "sheetData":
		r.inData = true
	case !r.inData:
	case name == "row":
		return r.startRow(element)
	case name == "c":
		r.cell = cell{kind: attribute(element, "t"), style: attribute(element, "s")}
		return r.moveTo(attribute(element, "r"))
	case name == "f":
		r.cell.formula = true
		if attribute(element, "t") == "array" {
			_, r.cell.arrayEnd, _ = strings.Cut(attribute(element, "ref"), ":")
		}
	default:
		r.inline.start(name)
	}
	return nil
}

func (r *sheetReader) end(name string, text []byte) error {
	switch {
	case !r.inData:
	case name == "sheetData":
		r.inData = false
	case name == "v":
		r.cell.value, r.cell.stored = string(text), true
	case name == "is":
		r.cell.value, r.cell.stored = r.inline.take(), true
	case name == "c":
		if err := r.endCell(); err != nil {
			return fmt.Errorf("row %d, column %d: %w", r.row, r.column, err)
		}
	default:
		r.inline.end(name, text)
	}
	return nil
}

func (r *sheetReader) startRow(element xml.StartElement) (err error) {
	r.row++
	r.column = 0
	if number := attribute(element, "r"); number != "" {
		r.row, err = strconv.Atoi(number)
	}
	if err != nil || r.row < 1 || r.row > lastRow {
		return fmt.Errorf("a row is not numbered from 1 to %d", lastRow)
	}
	if hidden, _ := strconv.ParseBool(attribute(element, "hidden")); hidden {
		r.sheet.Hidden = append(r.sheet.Hidden, r.row)
	}
	return nil
}

// moveTo goes to the cell of that name, or to the next if it has none.
func (r *sheetReader) moveTo(name string) (err error) {
	if name != "" {
		r.row, r.column, err = place(name)
		return err
	}
	r.row = max(r.row, 1)
	r.column++
	return nil
}

// place returns the row and column of a cell such as B7, from 1.
func place(name string) (row, column int, err error) {
	rest := name
	for rest != "" && 'A' <= rest[0] && rest[0] <= 'Z' && column <= lastColumn {
		column = 26*column + int(rest[0]-'A') + 1
		rest = rest[1:]
	}
	row, err = strconv.Atoi(rest)
	if err != nil || row < 1 || row > lastRow || column < 1 || column > lastColumn {
		return 0, 0, fmt.Errorf("%q is not the name of a cell", name)
	}
	return row, column, nil
}

func (r *sheetReader) endCell() error {
	if r.row <= r.unknownTo[r.column] {
		return r.put(notation.NoValue)
	}
	text, err := r.book.text(r.cell)
	if err != nil || text == "" {
		return err
	}
	if text == notation.NoValue && r.cell.arrayEnd != "" {
		if err := r.markArray(); err != nil {
			return err
		}
	}
	return r.put(text)
}

// markArray notes the cells that an array formula fills, since only the first of them holds the formula.
func (r *sheetReader) markArray() error {
	bottom, right, err := place(r.cell.arrayEnd)
	if err != nil {
		return err
	}
	for column := r.column; column <= right; column++ {
		r.unknownTo[column] = bottom
	}
	return r.book.count(max(0, right-r.column))
}

// put fills the present cell. The grid grows only here, so empty rows and cells at its end cost nothing.
func (r *sheetReader) put(text string) (err error) {
	if r.sheet.Rows, err = lengthen(r.book, r.sheet.Rows, r.row); err != nil {
		return err
	}
	cells := r.sheet.Rows[r.row-1]
	if cells == nil {
		r.book.cells-- // the row was counted as an empty one
	}
	if cells, err = lengthen(r.book, cells, r.column); err != nil {
		return err
	}
	cells[r.column-1] = text
	r.sheet.Rows[r.row-1] = cells
	return nil
}

// lengthen gives a list at least n items, and counts those that it adds as cells.
func lengthen[T string | []string](w *workbook, list []T, n int) ([]T, error) {
	more := max(0, n-len(list))
	if err := w.count(more); err != nil {
		return nil, err
	}
	return append(list, make([]T, more)...), nil
}
