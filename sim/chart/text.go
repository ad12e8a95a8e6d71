package chart

import (
	"slices"
	"sort"
	"strings"
	"unicode"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"
	"gonum.org/v1/plot/vg/draw"

	"github.com/dicebench/dicebench/internal/text/label"
)

const ellipsis = "…"

// clean makes any text one line of visible characters, all of them legal in XML.
func clean(s string) string {
	invisible := func(r rune) bool { return unicode.IsSpace(r) || !unicode.IsGraphic(r) }
	return strings.Join(strings.FieldsFunc(label.Printable(s), invisible), " ")
}

// shorten cleans s, and cuts it off with an ellipsis if it is wider than width.
func shorten(style text.Style, s string, width vg.Length) string {
	s = clean(s)
	if fit(style, s, width) == s {
		return s
	}
	return fit(style, s, width-measure(style, ellipsis)) + ellipsis
}

// shortenMiddle is like shorten, but cuts out the middle, since the long names in a
// comparison often differ only at one end.
func shortenMiddle(style text.Style, s string, width vg.Length) string {
	s = clean(s)
	if fit(style, s, width) == s {
		return s
	}
	head := fit(style, s, width/2) + ellipsis
	return head + backwards(fit(style, backwards(s), width-measure(style, head)))
}

func backwards(s string) string {
	runes := []rune(s)
	slices.Reverse(runes)
	return string(runes)
}

// shortNames returns names fit to label rows in type of this size. They are told
// apart last, so that cutting them short cannot make two alike.
func shortNames(names []string, size vg.Length) []string {
	short := func(name string) string { return shorten(regular(size, ink), name, pageWidth/5) }
	return label.Distinct(mapped(names, short))
}

// wrap cleans s and breaks it into at most limit lines, shortening the last.
func wrap(style text.Style, s string, width vg.Length, limit int) []string {
	var lines []string
	for s = clean(s); s != ""; {
		line := fit(style, s, width)
		if line == s || len(lines) == limit-1 {
			return append(lines, shorten(style, s, width))
		}
		// A strategy's name has no spaces, but its parts are joined by "+".
		if i := strings.LastIndexAny(line, " +"); i > 0 {
			line = line[:i+1]
		}
		lines = append(lines, strings.TrimSpace(line))
		s = strings.TrimSpace(s[len(line):])
	}
	return lines
}

// fit returns the longest start of s that is no wider than width.
func fit(style text.Style, s string, width vg.Length) string {
	const most = 400 // more than any line holds, so that a huge name costs no more
	runes := []rune(s)
	n := sort.Search(min(len(runes), most), func(i int) bool {
		return measure(style, string(runes[:i+1])) > width
	})
	return string(runes[:n])
}

// measure returns the width of s. A browser fills in the characters that the
// font lacks from some other font, so each of those is allowed an extra em.
func measure(style text.Style, s string) vg.Length {
	face := style.Handler.Cache().Lookup(style.Font, style.Font.Size)
	width := face.Width(s)
	for _, r := range s {
		if glyph, err := face.Face.GlyphIndex(nil, r); err != nil || glyph == 0 {
			width += style.Font.Size
		}
	}
	return width
}

func lineHeight(style text.Style) vg.Length { return 1.35 * style.Font.Size }

// drawText writes one line, whose box has its bottom left corner at the point.
func drawText(c draw.Canvas, style text.Style, at vg.Point, line string) {
	at.Y += style.FontExtents().Descent
	c.FillText(style, at, line)
}

// drawCentred writes one line, with the middle of its digits level with the point.
func drawCentred(c draw.Canvas, style text.Style, at vg.Point, line string) {
	at.Y -= 0.56 * style.Font.Size
	drawText(c, style, at, line)
}
