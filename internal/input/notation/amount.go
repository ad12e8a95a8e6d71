package notation

import (
	"cmp"
	"errors"
	"math"
	"math/big"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A Style is how a file writes its numbers. The zero Style knows nothing of that.
type Style struct {
	Mark        byte // the decimal mark
	CommaGroups bool // 1,000 is a thousand, unless the mark is a comma
}

// Typed is the Style of rule files and settings.
var Typed = Style{Mark: '.'}

// A Unit is what results are counted in.
type Unit string

// The units.
const (
	InStakes  Unit = "stakes"
	InMoney   Unit = "money"
	InPercent Unit = "percent" // of the stake
)

// An Amount is a number as it was written.
type Amount struct {
	Value    *big.Rat
	Decimals int // that were shown

	Unit     Unit   // if the cell gives one
	Currency rune   // its sign, if the cell gives that or its name
	Word     string // a unit that is not known, such as "gem"
}

// HalfUnit returns the most that rounding to its last digit may have moved the amount.
func (a Amount) HalfUnit() float64 { return 0.5 * math.Pow10(-a.Decimals) }

var (
	ErrNotANumber    = errors.New("is not a number")
	ErrAmbiguousMark = errors.New(
		"is ambiguous, as its mark may set off thousands or decimals: write it in digits alone",
	)
)

// units has what may stand before or after a number, and the power of ten that it multiplies by.
var units = map[string]struct {
	unit  Unit
	power int
}{
	"":         {},
	"times":    {},
	"coin":     {},
	"chip":     {},
	"credit":   {},
	"unit":     {},
	"u":        {},
	"token":    {},
	"x":        {unit: InStakes},
	"r":        {unit: InStakes},
	"%":        {unit: InPercent},
	"¢":        {InMoney, -2},
	"cent":     {InMoney, -2},
	"p":        {InMoney, -2},
	"c":        {InMoney, -2},
	"thousand": {power: 3},
	"million":  {power: 6},
	"billion":  {power: 9},
}

// currencies has the words that stand for a currency's sign.
var currencies = map[string]rune{
	"usd": '$', "us": '$', "usdt": '$', "dollar": '$',
	"eur": '€', "euro": '€',
	"gbp": '£', "pound": '£',
}

// powers are the letters that multiply money, as in $50K.
var powers = map[string]int{"k": 3, "m": 6, "b": 9, "bn": 9}

// Amount reads a number with what surrounds it: a sign or the brackets of a loss, a unit,
// and a footnote's mark. It has no regexp on its usual path, since a record may be long.
func (n Style) Amount(cell string) (a Amount, err error) {
	if strings.HasPrefix(cell, TextMark) { // in a workbook, whose own numbers say nothing of its text
		n = Style{}
	}
	text := strings.TrimRight(Fold(cell), "*†‡¹²³ ")
	from := strings.IndexAny(text, "0123456789")
	to := strings.LastIndexAny(text, "0123456789") + 1
	if from < 0 && IsAccountingZero(text) {
		return Amount{Value: new(big.Rat), Unit: InMoney}, nil
	} else if from < 0 {
		return a, ErrNotANumber
	}
	if from > 0 && text[from-1] == '.' {
		from--
	}
	around := text[:from] + text[to:]
	minuses := strings.Count(around, "-")
	if strings.Contains(text[:from], "(") && strings.Contains(text[to:], ")") {
		minuses++
	}
	before := strings.Map(unitLetter, text[:from])
	after := strings.Map(unitLetter, text[to:])
	if minuses > 1 || strings.Contains(text[to:], "+") || strings.Count(around, "(") != strings.Count(around, ")") {
		return a, ErrNotANumber
	}
	if at := strings.IndexFunc(around, isCurrency); at >= 0 {
		a.Currency, _ = utf8.DecodeRuneInString(around[at:])
	}
	power, known := a.setUnit(strings.TrimSpace(before), strings.TrimSpace(after))
	if !known {
		return Amount{}, ErrNotANumber
	}
	n.CommaGroups = n.CommaGroups || strings.ContainsAny(around, "$£")
	if a.Value, a.Decimals, err = n.digits(text[from:to]); err != nil {
		return a, err
	}
	if power != 0 {
		scale, _ := new(big.Rat).SetString("1e" + strconv.Itoa(power))
		a.Value.Mul(a.Value, scale)
		a.Decimals -= power
	}
	if minuses > 0 {
		a.Value.Neg(a.Value)
	}
	return a, nil
}

// IsAccountingZero reports whether a cell is a dash with a currency's sign, as a spreadsheet shows 0 in accounts.
func IsAccountingZero(cell string) bool {
	rest := strings.TrimFunc(cell, isCurrency)
	return rest != cell && Fold(rest) == "-"
}

func isCurrency(c rune) bool { return c != '¢' && unicode.Is(unicode.Sc, c) }

// unitLetter drops signs, brackets and currency symbols.
func unitLetter(c rune) rune {
	if strings.ContainsRune("+-()", c) || isCurrency(c) {
		return -1
	}
	return c
}

// setUnit reads the words before and after a number, and returns the power of ten that they add.
func (a *Amount) setUnit(before, after string) (power int, ok bool) {
	if len(after) > 3 {
		after = strings.TrimSuffix(after, "s")
	}
	if before == "r" { // the rand or the real, since a multiple of the risk has its R after it
		before, a.Currency = "", 'R'
	}
	if sign, isName := currencies[before]; isName {
		before, a.Currency = "", sign
	}
	if sign, isName := currencies[after]; isName {
		after, a.Currency = "", sign
	}
	first, knownBefore := units[before]
	last, knownAfter := units[after]
	a.Unit, power = cmp.Or(first.unit, last.unit), last.power
	switch {
	case a.Currency != 0 && powers[after] != 0:
		power = powers[after]
	case !knownAfter && len(after) >= 3 && strings.TrimFunc(after, unicode.IsLetter) == "":
		a.Word = after
	case !knownAfter:
		return 0, false
	}
	if a.Currency != 0 {
		a.Unit = InMoney
	}
	return power, knownBefore && first.power == 0
}

var (
	english  = Pattern(`^((\d+(_\d+)*|[1-9]\d{0,2}([, ']\d{3})+)(\.\d+(_\d+)*)?|\.\d+)(e[-+]?\d\d?)?$`)
	european = Pattern(`^(\d+|[1-9]\d{0,2}([. ']\d{3})+)(,\d+)?(e[-+]?\d\d?)?$`)

	fromEnglish  = strings.NewReplacer(",", "", " ", "", "'", "", "_", "")
	fromEuropean = strings.NewReplacer(".", "", " ", "", "'", "", ",", ".")
)

// digits reads a number with either a decimal point or a decimal comma.
func (n Style) digits(text string) (_ *big.Rat, decimals int, _ error) {
	const longest = 100
	whole, fraction, _ := strings.Cut(text, ".")
	switch {
	case len(text) > longest:
		return nil, 0, ErrNotANumber
	case n.Mark == ',' && european().MatchString(text):
		text = fromEuropean.Replace(text)
	case n.Mark != '.' && hasOneMark(text) && !(n.CommaGroups && strings.Contains(text, ",")):
		return nil, 0, ErrAmbiguousMark
	case strings.Trim(whole+fraction, "0123456789") == "":
	case english().MatchString(text):
		text = fromEnglish.Replace(text)
	case european().MatchString(text):
		text = fromEuropean.Replace(text)
	default:
		return nil, 0, ErrNotANumber
	}
	value, ok := new(big.Rat).SetString(text)
	if !ok {
		return nil, 0, ErrNotANumber
	}
	_, fraction, _ = strings.Cut(text, ".")
	if !strings.Contains(text, "e") {
		return value, len(fraction), nil
	}
	decimals, _ = value.FloatPrec()
	return value, decimals, nil
}

// hasOneMark reports whether digits are like 1.000 or 25,000.
func hasOneMark(digits string) bool {
	at := strings.IndexAny(digits, ".,")
	return 1 <= at && at <= 3 && digits[0] != '0' && len(digits) == at+4 &&
		strings.Trim(digits[:at]+digits[at+1:], "0123456789") == ""
}

// MarkOf returns the decimal mark that a number shows, or 0.
func MarkOf(cell string) byte {
	from := strings.IndexAny(cell, "0123456789")
	to := strings.LastIndexAny(cell, "0123456789") + 1
	if from < 0 {
		return 0
	}
	digits := cell[from:to]
	digits = digits[strings.LastIndexAny(digits, " :/")+1:] // of 1 in 8.76
	at := strings.LastIndexAny(digits, ".,")
	switch {
	case at < 0:
		return 0
	case hasOneMark(digits) && digits[at] == ',' && strings.ContainsAny(cell, "$£"):
		return '.'
	case hasOneMark(digits):
		return 0
	case strings.Count(digits, digits[at:at+1]) > 1: // it sets off thousands
		return '.' + ',' - digits[at]
	}
	return digits[at]
}

var one = big.NewRat(1, 1) // never changed
