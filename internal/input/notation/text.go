package notation

import (
	"fmt"
	"regexp"
	"strings"
	"sync"
)

// Pattern delays compiling a regexp until a table is read, which most runs never do.
func Pattern(expr string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) })
}

var typography = strings.NewReplacer(
	"\u2010", "-", "\u2011", "-", "\u2012", "-", "\u2013", "-", "\u2014", "-", "\u2212", "-",
	"≤", "<=", "≥", ">=", "×", "x", "…", "...", "’", "'", "&", " and ", "\u200b", "", "\ufeff", "")

// Fold removes the differences of case, spacing and typography that carry no meaning.
func Fold(text string) string {
	text = strings.Join(strings.Fields(typography.Replace(strings.ToLower(text))), " ")
	return strings.TrimPrefix(text, TextMark)
}

// TextMark is what a spreadsheet puts before a number to keep it as text.
const TextMark = "'"

// Quote shows a cell in a message, cut short if it is long.
func Quote(text string) string {
	return fmt.Sprintf("%.60q", strings.TrimPrefix(strings.TrimSpace(text), TextMark))
}

// NoValue is what a workbook gives for a formula whose result it does not hold.
const NoValue = "#FORMULA!"
