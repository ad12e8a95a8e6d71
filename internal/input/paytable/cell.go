package paytable

import (
	"slices"
	"strings"
	"unicode"

	"github.com/dicebench/dicebench/internal/input/notation"
)

func hasDigit(cell string) bool { return strings.ContainsAny(cell, "0123456789") }

func opensWithDigit(cell string) bool { return strings.IndexAny(cell, "0123456789") == 0 }

// isBlank reports whether a cell is empty, or has only what stands for nothing.
func isBlank(cell string) bool {
	return strings.Trim(cell, "-–—$€£ ") == "" && !notation.IsAccountingZero(cell) || strings.EqualFold(cell, "n/a")
}

// saysNothing reports whether a payout is a dash or the like, which is a loss among prizes and a push among net results.
func saysNothing(cell string) bool {
	return slices.Contains([]string{"-", "none", "nothing"}, notation.Fold(cell))
}

// isNumber reports whether a cell is one number, perhaps with a sign or a known unit.
func isNumber(cell string) bool {
	a, err := notation.Style{}.Amount(cell)
	return err != notation.ErrNotANumber && a.Word == ""
}

// isFigure reports whether a cell is meant as a number, a score, a payout or a chance.
func isFigure(cell string) bool {
	text := notation.Fold(cell)
	if !hasDigit(text) {
		_, isWord := notation.PayoutWords[text]
		return isWord || notation.IsScore(text) || notation.IsAccountingZero(text)
	}
	return isNumber(text) || notation.IsScore(text) || notation.TwoNumbers().MatchString(text)
}

// A vocabulary is a set of words.
type vocabulary []string

// in reports whether any of them is in the text.
func (v vocabulary) in(text string) bool {
	for word := range strings.FieldsFuncSeq(text, func(c rune) bool { return !unicode.IsLetter(c) }) {
		if slices.ContainsFunc(v, func(known string) bool { return strings.EqualFold(known, word) }) {
			return true
		}
	}
	return false
}

var (
	sumWords  = vocabulary{"total", "totals", "subtotal", "sum", "summe", "net", "overall"}
	meanWords = vocabulary{"average", "avg", "mean"}
	statWords = vocabulary{"median", "max", "maximum", "min", "minimum", "stdev", "count", "rate", "best", "worst"}

	summary = notation.Pattern(
		`^((grand |sub)?totals?|sum|summe|average|mean|median|house (edge|advantage)|rtp|payback|` +
			`expected (return|value)|return|hit (rate|frequency)|overall|any prize)\b`,
	)
	footnote = notation.Pattern(`^([*†‡¹(\[]|(notes?|nb|source|generated|exported|printed|(last )?updated|page|end)\b)`)

	// In every language, a spreadsheet's error is # and capitals.
	spreadsheetError = notation.Pattern(
		`^#[¡¿]?[\p{Lu}\p{Lo}][\p{Lu}\p{Lo}\d/_. ]*[!?]?$|^#[^\s#]+[!?]$|^(?i:#n/a|err:\d+)$|^##+$`,
	)
)

// isSummary reports whether text opens as a line that sums a table up does.
func isSummary(text string) bool {
	return summary().MatchString(strings.TrimLeft(notation.Fold(text), "* "))
}

// isComment reports whether the row opens with # or //, and that is no spreadsheet's error.
func (r Row) isComment() bool {
	i := slices.IndexFunc(r.Cells, func(cell string) bool { return cell != "" })
	first := r.Cells[i]
	if !strings.HasPrefix(first, "#") {
		return strings.HasPrefix(first, "//")
	}
	isError := spreadsheetError().MatchString(first)
	return !isError || !strings.ContainsAny(first, "!?/:") && len(r.filled()) == 1 && len(first) > len("#NV")
}

// isNote reports whether a row reads as a sentence, a footnote or a summary.
func (r Row) isNote() bool {
	text := notation.Fold(r.text())
	words := strings.Fields(text)
	plain := len(slices.DeleteFunc(slices.Clone(words), hasDigit))
	return plain > 3 || plain > 2 && plain == len(words) || isSummary(text) || footnote().MatchString(text) ||
		len(words) > 2 && statedPrice().MatchString(text)
}
