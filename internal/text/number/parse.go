// Package number reads numbers as people type them, and writes them as people
// read them.
package number

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"
	"sync"
	"unicode"
)

// decimal matches 12, 1.5, 1e6, 1_000 and 1,000. A comma must set off three
// digits, so that the European 1,5 is refused and not read as 15.
var decimal = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^[+-]?((\d+(_\d+)*|[1-9]\d{0,2}(,\d{3})+)(\.\d*)?|\.\d+)([eE][+-]?\d{1,3})?$`)
})

// Decimal reads a number exactly. It may have an exponent, and underscores or
// commas between groups of digits.
func Decimal(text string) (*big.Rat, error) {
	text = strings.TrimSpace(text)
	if len(text) <= 100 && decimal().MatchString(text) {
		if r, ok := new(big.Rat).SetString(separators.Replace(text)); ok {
			return r, nil
		}
	}
	return nil, fmt.Errorf("%q is not a number: write it like 25, 0.5, 1e6 or 1,000,000", text)
}

var separators = strings.NewReplacer("_", "", ",", "")

// dotted matches 1.000 and 2.500.000, whose dots set off thousands in much of the world.
var dotted = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[+-]?[1-9]\d{0,2}(\.\d{3})+$`) })

// CheckDots refuses a whole number such as 1.000, which may be one or a thousand.
func CheckDots(text string) error {
	if text = strings.TrimSpace(text); !dotted().MatchString(text) {
		return nil
	}
	thousands := strings.ReplaceAll(text, ".", "")
	if units, ok := strings.CutSuffix(text, ".000"); ok && !strings.Contains(units, ".") {
		return fmt.Errorf("%s is ambiguous: write %s if the dot sets off thousands, or %s if it is a decimal point",
			text, thousands, units)
	}
	return fmt.Errorf("%s is not a whole number: write %s if a dot sets off thousands", text, thousands)
}

// Whole reads a whole number from low to high, in any form that Decimal reads
// and CheckDots allows. The sign of a currency may come first.
func Whole(text string, low, high int64) (int64, error) {
	text = strings.TrimLeftFunc(strings.TrimSpace(text), func(r rune) bool { return unicode.Is(unicode.Sc, r) })
	if err := CheckDots(text); err != nil {
		return 0, err
	}
	return WholeInFile(text, low, high)
}

// WholeInFile is Whole for a file, whose format makes a dot a decimal point.
func WholeInFile(text string, low, high int64) (int64, error) {
	text = strings.TrimSpace(text)
	r, err := Decimal(text)
	if err != nil {
		return 0, fmt.Errorf("%q is not a whole number: write it like 25, 1e6 or 1,000,000", text)
	}
	if !r.IsInt() {
		return 0, fmt.Errorf("%s is not a whole number: give one from %s to %s", text, Commas(low), Commas(high))
	}
	if n := r.Num(); n.IsInt64() && low <= n.Int64() && n.Int64() <= high {
		return n.Int64(), nil
	}
	return 0, fmt.Errorf("%s is out of range: give a whole number from %s to %s", text, Commas(low), Commas(high))
}

// Share reads a share of a whole, written as 0.05, 5% or 1/20.
func Share(text string) (*big.Rat, error) {
	top, bottom, isRatio := strings.Cut(text, "/")
	if !isRatio {
		bottom = "1"
		if rest, ok := strings.CutSuffix(strings.TrimSpace(text), "%"); ok {
			top, bottom = rest, "100"
		}
	}
	a, errA := Decimal(top)
	b, errB := Decimal(bottom)
	if errA != nil || errB != nil || b.Sign() == 0 {
		return nil, fmt.Errorf("%q is not a share: write it like 0.05, 5%% or 1/20", strings.TrimSpace(text))
	}
	return a.Quo(a, b), nil
}

// A RangeError is a number that is out of its range.
type RangeError struct {
	Key          string // of the rule that it comes from, if it does
	thing        string
	n, low, high int64
}

func (e *RangeError) Error() string {
	return fmt.Sprintf("%s is %s, and must be from %s to %s", e.thing, Commas(e.n), Commas(e.low), Commas(e.high))
}

// InRange returns an error that names the thing, unless n is from low to high.
func InRange(thing string, n, low, high int64) error { return KeyInRange(thing, thing, n, low, high) }

// KeyInRange is InRange for a thing that comes from the rule with another key.
func KeyInRange(key, thing string, n, low, high int64) error {
	if n < low || n > high {
		return &RangeError{Key: key, thing: thing, n: n, low: low, high: high}
	}
	return nil
}

// Float returns the float64 that is nearest to r.
func Float(r *big.Rat) float64 {
	x, _ := r.Float64()
	return x
}
