package notation

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/big"
	"strings"

	"github.com/dicebench/dicebench/internal/text/number"
	"github.com/dicebench/dicebench/twentysix"
)

// A Chance is a probability as it was written, perhaps rounded.
type Chance struct {
	Value *big.Rat
	Slack float64 // the most that rounding may have moved it
}

var oneIn = Pattern(`^(.*\d)[ -]?(in|out of|:|/|to)[ -]?(\d.*?)( against)?$`)

// ParseChance reads a chance such as "0.25", "5/11", "45.5%" or "1 in 8.76".
func ParseChance(text string) (Chance, error) { return Typed.Chance(text, false) }

// Chance reads a probability. If percent is set, a bare number is a percentage.
func (n Style) Chance(text string, percent bool) (Chance, error) {
	c, err := n.Share(text, percent)
	switch {
	case err == ErrNotANumber || err == nil && c.Value.Sign() < 0:
		return c, fmt.Errorf("%s is not a chance: write it like 0.25, 5/11, 45.5%% or 1 in 8.76", Quote(text))
	case err != nil:
		return c, fmt.Errorf("the chance %s %w", Quote(text), err)
	case c.Value.Cmp(one) > 0:
		return c, fmt.Errorf("the chance %s is above 1: write it like 25%% or 1 in 25, or as a weight", Quote(text))
	}
	return c, nil
}

// Share reads a share of any size or sign.
func (n Style) Share(cell string, percent bool) (Chance, error) {
	text := Fold(cell)
	if match := oneIn().FindStringSubmatch(text); match != nil {
		return n.odds(match[1], match[2], match[3], match[4] != "")
	}
	if strings.Count(text, ".")+strings.Count(text, ",") == 1 { // no share is in the thousands
		text, n = strings.Replace(text, ",", ".", 1), Typed
	}
	a, err := n.Amount(text)
	if err != nil || a.Word != "" {
		return Chance{}, cmp.Or(err, ErrNotANumber)
	}
	c := Chance{a.Value, a.HalfUnit()}
	if percent || a.Unit == InPercent {
		c = Chance{new(big.Rat).Quo(a.Value, big.NewRat(100, 1)), c.Slack / 100}
	}
	c.Slack = min(c.Slack, 0.005) // a bare 0 or 1 is meant exactly
	return c, nil
}

// odds reads the two numbers of a chance such as 1 in 36, or 35 to 1 against.
func (n Style) odds(first, word, second string, against bool) (Chance, error) {
	a, errA := n.Amount(first)
	if n.Mark == 0 && hasOneMark(second) && strings.Contains(second, ",") {
		n.Mark = '.' // nothing is 1 in 8,000 that is known to be 1 in 8
	}
	b, errB := n.Amount(second)
	if errA != nil || errB != nil || b.Value.Sign() == 0 {
		return Chance{}, cmp.Or(errA, errB, ErrNotANumber)
	}
	hits, all := a.Value, b.Value
	if word == "to" {
		if hits.Cmp(all) < 0 && !against {
			return Chance{}, errors.New("may be odds for or against: write it like 1 in 36")
		}
		hits, all = all, new(big.Rat).Add(hits, all)
	}
	c := Chance{Value: new(big.Rat).Quo(hits, all)}
	if word != "/" {
		c.Slack = number.Float(c.Value) * b.HalfUnit() / number.Float(all)
	}
	return c, nil
}

// Agrees reports whether the chance may be p, rounded or cut short.
func (c Chance) Agrees(p float64) bool { return math.Abs(number.Float(c.Value)-p) <= 2*c.Slack+0.01*p }

// NewBet returns the rules of a bet whose results have these chances. If they do
// not add up to 1, they are scaled where rounding explains that, and otherwise
// the rest loses. The note says which.
func NewBet(results []twentysix.NetOutcome, chances []Chance) (_ twentysix.Rules, note string, _ error) {
	const mostRounding = 0.0101
	sum, slack, loses := new(big.Rat), 0.0, false
	for i, c := range chances {
		results[i].Chance, slack, loses = c.Value, slack+c.Slack, loses || number.Float(results[i].Net) <= -1
		sum.Add(sum, c.Value)
	}
	rest := new(big.Rat).Sub(one, sum)
	gap := math.Abs(number.Float(rest))
	total := number.Significant(100*number.Float(sum), min(13, max(4, 3-int(math.Log10(gap+1e-15))))) + "%"
	var warnings []string
	switch {
	case gap < 1e-12:
	case gap < min(0.999*slack, mostRounding):
		note = "The chances add up to " + total + ", which rounding explains, and were scaled to 100%."
		for i, c := range chances {
			results[i].Chance = new(big.Rat).Quo(c.Value, sum)
		}
	case rest.Sign() < 0:
		return twentysix.Rules{}, "", fmt.Errorf(
			"the chances add up to %s: correct them, so that they add up to 100%% at most",
			total)
	default:
		note = "The chances add up to " + total + ", and the rest loses the stake."
		results = append(results, twentysix.NetOutcome{Name: "the rest", Chance: rest, Net: big.NewRat(-1, 1)})
		if loses {
			warnings = []string{note + " The table lists a loss already, so check that no row is missing."}
		}
	}
	r, err := twentysix.NewBet("", results...)
	r.Warnings = append(warnings, r.Warnings...)
	return r, note, err
}
