package userfile

import (
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dicebench/dicebench/internal/input/paytable"
	"github.com/dicebench/dicebench/internal/input/rulekey"
	"github.com/dicebench/dicebench/internal/text/fault"
	"github.com/dicebench/dicebench/internal/text/number"
)

// IsTable reports whether a file's name is that of a pay table or a record.
func IsTable(name string) bool {
	return slices.Contains([]string{".csv", ".tsv", ".txt", ".md", ".xlsx"}, strings.ToLower(filepath.Ext(name)))
}

// A Table is the cells of a file, and the settings that came with it.
type Table struct {
	Grid  paytable.Grid
	How   paytable.Settings // to read it
	Rules []rulekey.Setting // that change the rules which it gives
}

// A Workbook returns the sheets of an .xlsx file. It is nil in a program that reads none.
type Workbook[S ~sheet] = func(data []byte) ([]S, error)

// sheet is the type that rulefile.Sheet declares.
type sheet = struct {
	Name   string
	Rows   [][]string
	Hidden []int
}

// OpenTable reads the contents of a file with that name.
func OpenTable[S ~sheet](r io.Reader, name string, settings []string, workbook Workbook[S]) (Table, error) {
	parsed, err := rulekey.ParseSettings(settings, rulekey.TwentySixGame(), rulekey.BoardGame())
	if err != nil {
		return Table{}, err
	}
	how, sheetName, err := tableSettings(parsed)
	if err != nil {
		return Table{}, err
	}
	grid, err := readGrid(r, name, sheetName, workbook)
	if err != nil {
		return Table{}, fmt.Errorf("%s: %w", name, err)
	}
	return Table{grid, how, slices.DeleteFunc(parsed, rulekey.IsTableKey)}, nil
}

const sheetKey = "sheet"

// tableSettings returns those of the settings that say how to read a table, and the sheet that they name.
func tableSettings(settings []rulekey.Setting) (how paytable.Settings, sheetName string, _ error) {
	for _, s := range settings {
		if s.Key == sheetKey {
			sheetName = s.Value
		} else if rulekey.IsTableKey(s) {
			if err := how.Set(s.Key, s.Value); err != nil {
				return how, sheetName, s.Wrap(err)
			}
		}
	}
	return how, sheetName, nil
}

// readGrid reads the cells of a table.
func readGrid[S ~sheet](r io.Reader, name, sheetName string, workbook Workbook[S]) (paytable.Grid, error) {
	if strings.EqualFold(filepath.Ext(name), ".xlsx") {
		return workbookGrid(r, sheetName, workbook)
	} else if sheetName != "" {
		return paytable.Grid{}, fault.Messagef("it has no sheets: leave out %s%s", fault.Setting, sheetKey)
	}
	text, err := Text(r, maxTableSize)
	if err != nil {
		return paytable.Grid{}, err
	}
	return paytable.Split(text)
}

// workbookGrid returns the sheet of that name, or else the only one with figures.
func workbookGrid[S ~sheet](r io.Reader, name string, workbook Workbook[S]) (none paytable.Grid, _ error) {
	if workbook == nil {
		return none, errors.New("this program does not read workbooks: save it as CSV")
	}
	data, err := readAll(r, maxTableSize)
	if err != nil {
		return none, err
	}
	sheets, err := workbook(data)
	if err != nil {
		return none, err
	}
	var found []paytable.Grid
	which := &paytable.Ambiguity{Question: "name the sheet that has the table."}
	for i := range sheets {
		s := sheet(sheets[i])
		g := paytable.Cells(s.Rows, s.Hidden)
		if len(sheets) > 1 {
			g.Sheet = s.Name
		}
		if strings.EqualFold(s.Name, name) || name == "" && (len(sheets) == 1 || g.HasFigures()) {
			found = append(found, g)
		}
		which.Choices = append(which.Choices, paytable.Choice{
			Meaning:  "for one of " + number.Count(int64(len(g.Rows)), "row"),
			Settings: []string{sheetKey + "=" + s.Name},
		})
	}
	if len(found) != 1 {
		return none, which
	}
	return found[0], nil
}
