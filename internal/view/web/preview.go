package web

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/dicebench/dicebench/internal/input/notation"
	"github.com/dicebench/dicebench/internal/input/paytable"
	"github.com/dicebench/dicebench/internal/input/userfile"
	"github.com/dicebench/dicebench/internal/text/number"
)

// A preview is some of the rows of a table, as far as the reader understands it.
type preview struct {
	columns []paytable.Column // none if no table was found
	Rows    []previewRow
	Count   string // of all the rows, and of those that are left out
}

type previewRow struct {
	Line    int
	Cells   []string
	LeftOut paytable.Reason // empty if it counts
	Skipped int             // how many rows before this one are not shown
}

// preview returns the kept preview of a table under some settings, or else reads it.
func (s *Server) preview(ctx context.Context, u *upload, settings []string) (preview, error) {
	key := fmt.Sprintf("%s %q", u.ID, settings)
	if p, ok := s.previews.get(key); ok || ctx.Err() != nil {
		return p, ctx.Err()
	}
	table, err := userfile.OpenTable(bytes.NewReader(u.content), u.Name, settings, s.site.Loader.Workbook)
	if err != nil {
		return preview{}, err
	}
	reading, header, _ := paytable.Infer(ctx, table.Grid, table.How) // the answer says what is wrong
	if err := ctx.Err(); err != nil {
		return preview{}, err
	}
	p := newPreview(table.Grid, reading, header)
	s.previews.put(key, p, 1)
	return p, nil
}

// newPreview takes the first and the last rows but for the header, and the first of those that are left out.
func newPreview(g paytable.Grid, reading *paytable.Reading, header paytable.Row) preview {
	const first, last, mostLeftOut = 60, 3, 100
	reasons := map[int]paytable.Reason{}
	for _, o := range reading.LeftOut {
		reasons[o.Row] = o.Why
	}
	p := preview{columns: reading.Columns}
	var rows, leftOut int64
	var skipped int
	for i, r := range g.Rows {
		if r.Line == header.Line && slices.Equal(r.Cells, header.Cells) {
			continue
		}
		rows++
		if reasons[i] != "" {
			leftOut++
		}
		if rows > first && i < len(g.Rows)-last && (reasons[i] == "" || leftOut > mostLeftOut) {
			skipped++
			continue
		}
		cells := make([]string, max(len(p.columns), len(r.Cells)))
		for column, cell := range r.Cells {
			cells[column] = strings.TrimPrefix(cell, notation.TextMark)
		}
		p.Rows = append(p.Rows, previewRow{r.Line, cells, reasons[i], skipped})
		skipped = 0
	}
	p.Count = number.Count(rows, "row")
	if leftOut > 0 {
		p.Count += ", " + number.Commas(leftOut) + " of them left out"
	}
	return p
}
