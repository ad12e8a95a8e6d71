package xlsx

import (
	"encoding/xml"
	"strconv"
	"strings"

	"github.com/dicebench/dicebench/internal/input/notation"
)

// A richText joins the runs of a string, without their phonetic guides.
type richText struct {
	runs []byte
	kept int // the length of runs before the present guide
}

func (r *richText) start(name string) {
	if name == "rPh" {
		r.kept = len(r.runs)
	}
}

func (r *richText) end(name string, text []byte) {
	switch name {
	case "t":
		r.runs = append(r.runs, text...)
	case "rPh":
		r.runs = r.runs[:r.kept]
	}
}

// take returns the string, and begins the next.
func (r *richText) take() string {
	text := string(r.runs)
	*r = richText{runs: r.runs[:0]}
	return text
}

type sharedTexts struct {
	item  richText
	cells []string
}

func readSharedTexts(a *archive, part string) ([]string, error) {
	var s sharedTexts
	err := a.stream(part, &s)
	return s.cells, err
}

func (s *sharedTexts) start(element xml.StartElement) error {
	s.item.start(element.Name.Local)
	return nil
}

func (s *sharedTexts) end(name string, text []byte) error {
	s.item.end(name, text)
	if name == "si" {
		s.cells = append(s.cells, textCell(s.item.take()))
	}
	if len(s.cells) > maxCells {
		return errTooManyCells
	}
	return nil
}

var (
	escapedCharacter = notation.Pattern(`_x[[:xdigit:]]{4}_`)
	// A number may follow a unit, such as USD, or "one in".
	markedNumber = notation.Pattern(`^\PL*(?:\pL+|(?i:one.in))?[^\pL\d]*(?:[.,]\d|\d(?:.*[.,]\d|\d*[.,]\s*$))`)
	dateOrTime   = notation.Pattern(`^\s*\d+\.\d\d?\.\d|\d:\d\d:\d\d`)
)

// textCell returns the cell for a stored string. Only its author knows whether
// the text 1.000 is one or a thousand, so it must not pass for a stored number.
func textCell(text string) string {
	if strings.Contains(text, "_x") {
		text = escapedCharacter().ReplaceAllStringFunc(text, func(escape string) string {
			code, _ := strconv.ParseUint(escape[2:6], 16, 16) // the pattern has checked it
			return string(rune(code))
		})
	}
	if strings.ContainsAny(text, ".,") && !dateOrTime().MatchString(text) && markedNumber().MatchString(text) {
		return notation.TextMark + text
	}
	return text
}
