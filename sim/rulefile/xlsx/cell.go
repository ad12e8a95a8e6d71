package xlsx

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/dicebench/dicebench/internal/input/notation"
)

// A cell is as a sheet stores it.
type cell struct {
	kind     string // its attribute t
	style    string
	value    string
	stored   bool // it has a value, which may be empty
	formula  bool
	arrayEnd string // the last cell that its formula fills, if it fills several
}

func (c cell) isText() bool   { return c.kind == "str" || c.kind == "inlineStr" }
func (c cell) isNumber() bool { return c.kind == "" || c.kind == "n" }

// lacksResult reports whether the cell is a formula that was never worked out. For its result, excelize
// writes no value, and openpyxl an empty number. XlsxWriter writes 0, and asks for the workbook to be
// recalculated, which Excel and LibreOffice do not ask when they save true results.
func (w *workbook) lacksResult(c cell) bool {
	switch {
	case !c.formula:
		return false
	case c.isText():
		return !c.stored
	case c.isNumber() && w.recalculates && c.value == "0":
		return true
	}
	return strings.TrimSpace(c.value) == ""
}

func (w *workbook) text(c cell) (string, error) {
	value := strings.TrimSpace(c.value)
	switch {
	case w.lacksResult(c):
		return notation.NoValue, nil
	case c.isText():
		return textCell(c.value), nil
	case value == "":
		return "", nil
	case c.isNumber():
		return w.number(value, c.style), nil
	case c.kind == "s":
		i, err := strconv.Atoi(value)
		if err != nil || i < 0 || i >= len(w.texts) {
			return "", fmt.Errorf("there is no shared string %q", value)
		}
		return w.texts[i], nil
	case c.kind == "b" && (value == "1" || value == "true"):
		return "TRUE", nil
	case c.kind == "b":
		return "FALSE", nil
	case c.kind == "d":
		return strings.TrimSuffix(strings.Replace(value, "T", " ", 1), " 00:00:00"), nil
	}
	return textCell(value), nil // an error, such as #N/A
}

func (w *workbook) number(stored, style string) string {
	value, err := strconv.ParseFloat(stored, 64)
	if err != nil {
		return textCell(stored)
	}
	if math.IsNaN(value) || math.IsInf(value, 0) {
		return "#NUM!"
	}
	var s section
	i, _ := strconv.Atoi(style) // a cell with no style has the first
	if 0 <= i && i < len(w.formats) {
		s = w.formats[i].sectionFor(value)
	}
	if s.clock != noClock {
		return s.clock.text(value, w.from1904)
	}
	return s.text(value)
}
