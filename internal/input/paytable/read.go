// Package paytable reads pay tables and records of results, as programs export
// them and as people type them. It takes three steps:
//
//  1. [Split] cuts text into a [Grid] of cells. [Cells] makes one of a workbook's sheet.
//  2. [Infer] works out a [Reading] from the headings and the [Settings]: the kind of
//     table, each column's role, and the rows that count.
//  3. [Reading.Rules] makes the rules that the grid and the reading give, and infers nothing.
//
// A misread file gives plausible and wrong results, so whatever could mean two
// things is refused, with an [Ambiguity] that has the settings for each.
package paytable

import (
	"context"

	"github.com/dicebench/dicebench/twentysix"
)

// Read takes the last two steps.
func Read(ctx context.Context, g Grid, s Settings) (twentysix.Rules, error) {
	r, _, err := Infer(ctx, g, s)
	if err != nil {
		return twentysix.Rules{}, err
	}
	return r.Rules(g)
}
