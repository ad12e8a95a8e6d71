package paytable

import (
	"encoding/csv"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/dicebench/dicebench/twentysix"
)

// played returns all that play depends on.
func played(r twentysix.Rules) string {
	r.Outcomes = slices.Clone(r.Outcomes)
	for i := range r.Outcomes {
		r.Outcomes[i].Name = ""
	}
	return fmt.Sprint(show(r), r.Record)
}

var (
	unrelatedHeadings = []string{
		"Notes", "Comment", "ID", "#", "Author", "Colour", "Version", "Updated", "Date", "Bars", "Leverage",
		"Rating", "Win %", "Duration", "Tag", "Group", "Page", "Volume", "Entry price", "Balance", "",
	}
	unrelatedCells = []func(r *rand.Rand, row int) string{
		func(_ *rand.Rand, row int) string { return fmt.Sprint(row) },
		func(r *rand.Rand, _ int) string { return fmt.Sprint(r.IntN(200) - 50) },
		func(r *rand.Rand, _ int) string { return fmt.Sprintf("%.2f", r.Float64()) },
		func(r *rand.Rand, _ int) string { return fmt.Sprintf("%d%%", r.IntN(60)) },
		func(_ *rand.Rand, row int) string { return fmt.Sprintf("2031-01-%02d", row%28+1) },
		func(r *rand.Rand, _ int) string { return []string{"", "red", "checked twice", "see above"}[r.IntN(4)] },
	}
	unrelatedNotes = []string{
		"Exported on 2031-01-06", "* Subject to change", "Note: see page 4", "# checked", "Good luck to all who play",
		"Version 2", "Season 2031", "Friday", "Page 1 of 2", "Copyright 2031, all rights reserved",
	}
)

// withUnrelated returns the rows as CSV, with one more column or one more line.
func withUnrelated(r *rand.Rand, rows []Row, header int) string {
	var lines [][]string
	width := 0
	for _, row := range rows {
		lines, width = append(lines, slices.Clone(row.Cells)), max(width, len(row.Cells))
	}
	if r.IntN(3) == 0 {
		lines = slices.Insert(lines, r.IntN(len(lines)+1), []string{unrelatedNotes[r.IntN(len(unrelatedNotes))]})
	} else {
		at, cell := r.IntN(width+1), unrelatedCells[r.IntN(len(unrelatedCells))]
		for i := header; i < len(lines); i++ {
			text := cell(r, i-header)
			if i == header {
				text = unrelatedHeadings[r.IntN(len(unrelatedHeadings))]
			}
			if len(rows[i].filled()) > 1 || width == 1 {
				lines[i] = slices.Insert(append(lines[i], make([]string, width-len(lines[i]))...), at, text)
			}
		}
	}
	var text strings.Builder
	_ = csv.NewWriter(&text).WriteAll(lines) // to memory
	return text.String()
}

func TestUnrelatedAdditionsNeverChangeTheRules(t *testing.T) {
	var texts []string
	for _, c := range records {
		texts = append(texts, c.text)
	}
	for _, pattern := range []string{"testdata/*.*", "testdata/*/*", "../../../testdata/*/*.csv", "../../../testdata/*/*.txt"} {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			text, _ := os.ReadFile(path)
			texts = append(texts, strings.ReplaceAll(string(text), "\r", ""))
		}
	}
	r, same := rand.New(rand.NewPCG(20, 1)), 0
	for _, text := range texts {
		want, err := read(text)
		if err != nil {
			continue
		}
		g, _ := Split(text)
		header := slices.IndexFunc(g.Rows, func(row Row) bool {
			return row.Cells[0] == want.Reading.Columns[0].Heading && row.isHeader()
		})
		for i := 0; i < 40 && header >= 0; i++ {
			changed := withUnrelated(r, g.Rows, header)
			got, err := read(changed)
			if err == nil && played(got) != played(want) {
				t.Errorf("%s\nreads as %s, and with that added as\n%s\n%s", text, want.Reading, changed, got.Reading)
				break
			} else if err == nil {
				same++
			}
		}
	}
	if same < 1500 {
		t.Errorf("only %d of the files opened", same)
	}
}
