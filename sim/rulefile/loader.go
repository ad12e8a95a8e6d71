package rulefile

import (
	"context"
	"fmt"
	"io"
	"path/filepath"

	"github.com/dicebench/dicebench/internal/input/paytable"
	"github.com/dicebench/dicebench/internal/input/rulekey"
	"github.com/dicebench/dicebench/internal/input/userfile"
	"github.com/dicebench/dicebench/twentysix"
)

// A Loader reads the rules of Twenty-Six or another bet, together with KEY=VALUE
// settings. They are those of [SetTwentySix], and those that say how to read a table.
// In an expression, a column is its heading in snake case.
//
//	result=EXPR        a row's net result, such as profit+commission
//	prize=EXPR         what a row pays
//	payouts=for-1      that includes the stake; with to-1 it does not
//	stake=EXPR         a row's stake
//	weight=EXPR        a row's count or chance
//	where=EXPR         only the rows for which this is true
//	rows=2..40         only these lines of the file
//	ignore=COLUMN      a column that does not matter
//	price=2            the figures are for a stake of 2
//	roll=2d6           scores are the totals of these dice
//	picks=7            scores are the hits among 7 numbers, in a draw
//	drawn=20 balls=80  of this many balls from that many
//	sheet=NAME         the table is on this sheet of a workbook
//
// The zero Loader reads all but workbooks.
type Loader struct {
	// Workbook returns the sheets of an .xlsx file. Set it to the Sheets
	// function of package sim/rulefile/xlsx.
	Workbook func(data []byte) ([]Sheet, error)
}

// A Sheet is the text of the cells on one sheet of a workbook. Numbers have a decimal
// point. Text that looks like a number has a ' before it, since its point may be no decimal point.
type Sheet struct {
	Name   string
	Rows   [][]string
	Hidden []int // the rows that a filter or the user has hidden, from 1 and in order
}

// Load returns the preset of that name, or else the rules in that file, with the settings applied.
func (l Loader) Load(ctx context.Context, nameOrPath string, settings ...string) (twentysix.Rules, error) {
	if r, err := twentysix.Preset(nameOrPath); err == nil {
		return SetTwentySix(r, settings...)
	}
	read := func(r io.Reader, name string) (twentysix.Rules, error) { return l.Read(ctx, r, name, settings...) }
	return load(nameOrPath, read, rulekey.TwentySixGame(), rulekey.BoardGame())
}

// Read is Load for the contents of a file with that name. The name picks the format:
// a table if it ends in .csv, .tsv, .txt, .md or .xlsx, and otherwise TOML. The rules
// are named after the file, unless it gives a name.
func (l Loader) Read(
	ctx context.Context, r io.Reader, name string, settings ...string,
) (rules twentysix.Rules, err error) {
	if !userfile.IsTable(name) {
		if rules, err = read(r, name, orStandard, parseTwentySix); err != nil || len(settings) == 0 {
			return rules, err
		}
		return SetTwentySix(rules, settings...)
	}
	table, err := userfile.OpenTable(r, name, settings, l.Workbook)
	if err != nil {
		return rules, err
	}
	if rules, err = paytable.Read(ctx, table.Grid, table.How); err != nil {
		return rules, fmt.Errorf("%s: %w", name, err)
	}
	rules.Name = rulekey.Renamed(filepath.Base(name), settings)
	return rulekey.ApplyTwentySix(rules, table.Rules)
}
