package xlsx

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/nfp"

	"github.com/dicebench/dicebench/internal/input/notation"
)

// A format is the sections of a number format that apply to numbers.
type format []section

// A section is what a format says of some values. The zero section is General.
type section struct {
	operator string // of a condition, such as [>=100]
	operand  float64

	clock          clock
	wordsOnly      bool
	prefix, suffix string
	decimals       int
	percent        bool // the value is shown times 100
	scientific     bool
	fraction       fraction
}

var (
	respelt = notation.Pattern(`"[^"]*"|[\\_*].|[#?0] */ *|[#?][xX\p{Sc}]`)
	// These match the codes of a section, which are the section less its text.
	shownDecimals = notation.Pattern(`\.([#?0]*0)`)
	scaledDown    = notation.Pattern(`,(?:[^#?0]|$)`)
	fractionCodes = notation.Pattern(`([#?0] +)?[#?0]+ */ *(?:([1-9]\d*)|([#?0]+))`)
)

func parseFormat(code string) format {
	parser := nfp.NumberFormatParser()
	var f format
	for _, s := range parser.Parse(respell(code)) {
		if s.Type != nfp.TokenSectionText {
			f = append(f, parseSection(s.Items))
		}
	}
	return f
}

// respell writes a format in the way that package nfp reads rightly. It takes a digit, % or ; between
// quotes for a code, sees a fraction only at ?/, joins a # to a sign after it, and trims an escaped space.
func respell(code string) string {
	code = respelt().ReplaceAllStringFunc(code, func(text string) string {
		switch {
		case text[0] == '"':
			var escaped strings.Builder
			for _, r := range strings.Trim(text, `"`) {
				escaped.WriteString(`\` + string(r))
			}
			return escaped.String()
		case strings.ContainsAny(text[:1], `\_*`):
			return text
		case strings.Contains(text, "/"):
			return "?/"
		}
		return text[:1] + `\` + text[1:]
	})
	return code + "_ "
}

func isPlaceholder(t nfp.Token) bool {
	switch t.TType {
	case nfp.TokenTypeZeroPlaceHolder, nfp.TokenTypeHashPlaceHolder, nfp.TokenTypeDigitalPlaceHolder,
		nfp.TokenTypeDenominator, nfp.TokenTypeGeneral:
		return true
	}
	return false
}

func parseSection(tokens []nfp.Token) section {
	s := section{wordsOnly: true}
	var codes, text string // text is what has come since the last placeholder
	for _, t := range tokens {
		switch {
		case t.TType == nfp.TokenTypeCondition:
			s.operator = t.Parts[0].Token.TValue
			s.operand, _ = strconv.ParseFloat(t.Parts[1].Token.TValue, 64)
		case s.wordsOnly && clockOf(t) != noClock:
			s.clock = max(s.clock, clockOf(t))
		case isPlaceholder(t) && s.scientific: // the exponent's digits are no decimals
		case isPlaceholder(t):
			if s.wordsOnly {
				s.prefix, s.wordsOnly = text, false
			} else {
				codes += text
			}
			codes += t.TValue
			text = ""
		case t.TType == nfp.TokenTypeExponential:
			s.scientific = true
		case t.TType == nfp.TokenTypePercent:
			s.percent = true
			text += "%"
		case t.TType == nfp.TokenTypeDecimalPoint, t.TType == nfp.TokenTypeThousandsSeparator:
			codes += t.TValue
		case t.TType == nfp.TokenTypeCurrencyLanguage:
			text += currency(t)
		case t.TType == nfp.TokenTypeLiteral, t.TType == nfp.TokenTypeFraction, t.TType == nfp.TokenTypeDateTimes:
			text += t.TValue
		}
	}
	s.suffix = text
	if match := shownDecimals().FindStringSubmatch(codes); match != nil {
		s.decimals = len(match[1])
	}
	if scaledDown().MatchString(codes) {
		// The value is written in full, so the K or M that stands for its thousands would be wrong.
		s.suffix, s.decimals = "", 0
	}
	if match := fractionCodes().FindStringSubmatch(codes); match != nil {
		s.fraction.mixed = match[1] != ""
		s.fraction.fixed, _ = strconv.ParseFloat(cmp.Or(match[2], "0"), 64)
		s.fraction.most = max(s.fraction.fixed, math.Pow10(len(match[3]))-1)
	}
	return s
}

func currency(t nfp.Token) string {
	for _, part := range t.Parts {
		if part.Token.TType == nfp.TokenSubTypeCurrencyString {
			return part.Token.TValue
		}
	}
	return ""
}

// sectionFor returns the first section whose condition the value meets. With
// none stated, they are for positive numbers, negative numbers and zero.
func (f format) sectionFor(value float64) section {
	if slices.ContainsFunc(f, func(s section) bool { return s.operator != "" }) {
		for i, s := range f {
			forNegatives := s.operator == "" && i == 1 && len(f) > 2
			if s.allows(value) && (!forNegatives || value < 0) {
				return s
			}
		}
		return section{}
	}
	switch {
	case value < 0 && len(f) > 1:
		return f[1]
	case value == 0 && len(f) > 2:
		return f[2]
	case len(f) > 0:
		return f[0]
	}
	return section{}
}

func (s section) allows(value float64) bool {
	switch {
	case s.operator == "":
		return true
	case value < s.operand:
		return strings.Contains(s.operator, "<")
	case value > s.operand:
		return strings.Contains(s.operator, ">")
	}
	return strings.Contains(s.operator, "=")
}
