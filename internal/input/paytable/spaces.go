package paytable

import (
	"slices"
	"strings"

	"github.com/dicebench/dicebench/internal/input/notation"
)

var (
	wideGap    = notation.Pattern(`[\s\p{Zs}]{2,}|\t`)
	connective = notation.Pattern(`(?i)(\S) +(pays|->|=>|→|\.{4,}) +([$€£]?\d)`)
	spaced     = notation.Pattern(
		`(?i)^\S+ (to|for|in) [\d.,]+$|^[$€£] \S+$|^\S+ (€|x|%|times|coins?|chips?|credits?|[mb]illion)$|^even money$`,
	)
)

// splitAtSpaces cuts each line at its wide gaps. Where lines have none, it cuts them
// into figures and the words between, and fits the header to the narrowest row.
func splitAtSpaces(text string) (g Grid) {
	narrowest := 0
	for i, line := range strings.Split(text, "\n") {
		line = connective().ReplaceAllString(strings.TrimSpace(line), "$1  $3")
		r := Row{Line: i + 1, Cells: wideGap().Split(line, -1)}
		if len(r.Cells) == 1 {
			r.Cells = phrases(line)
		}
		if n := len(r.Cells); r.count(isFigure) > 1 && !isSummary(line) && (narrowest == 0 || n < narrowest) {
			narrowest = n
		}
		g.add(r)
	}
	for i, r := range g.head() {
		isLast := i+1 < len(g.Rows) && g.Rows[i+1].count(isFigure) > 1
		if len(r.Cells) == 1 && isLast && narrowest > 0 {
			if header := headingsIn(r.Cells[0], narrowest); len(header) == narrowest {
				g.Rows[i].Cells = header
			}
		}
	}
	for i, r := range g.Rows {
		// A name may have a figure in it, as "4 of a kind" has.
		if extra := len(r.Cells) - narrowest; narrowest > 0 && extra > 0 && !isFigure(r.Cells[extra]) {
			g.Rows[i].Cells = append([]string{strings.Join(r.Cells[:extra+1], " ")}, r.Cells[extra+1:]...)
		}
	}
	return g
}

// phrases cuts a line into figures, such as "10 or less" or "4 to 1", and the text between them.
// A line with one figure at most is prose, and stays whole.
func phrases(line string) (cells []string) {
	const longest = 4 // words in a figure
	inText := false
	for words := strings.Fields(strings.ReplaceAll(line, `"`, "")); len(words) > 0; {
		n := min(longest, len(words))
		for n > 1 && !isPhrase(strings.Join(words[:n], " ")) {
			n--
		}
		phrase := strings.Join(words[:n], " ")
		isText := !isFigure(phrase)
		if inText && isText {
			cells[len(cells)-1] += " " + phrase
		} else {
			cells = append(cells, phrase)
		}
		words, inText = words[n:], isText
	}
	if (Row{Cells: cells}).count(isFigure) < 2 {
		return []string{line}
	}
	return cells
}

func isPhrase(text string) bool { return spaced().MatchString(text) || notation.IsScore(text) }

// headingsIn cuts a line into headings, by joining words until there are so many. A word
// is joined to the one before it if either is no heading alone, or it adds nothing to it.
func headingsIn(line string, columns int) []string {
	words := strings.Fields(line)
	for i := 1; i < len(words) && len(words) > columns; {
		a, b := roleOf(words[i-1]), roleOf(words[i])
		if b == Unused || a == Unused || a == b || b == win || strings.HasSuffix(notation.Fold(words[i-1]), " of") {
			words = slices.Replace(words, i-1, i+1, words[i-1]+" "+words[i])
		} else {
			i++
		}
	}
	if (Row{Cells: words}).count(isHeading) < 2 {
		return nil
	}
	return words
}
