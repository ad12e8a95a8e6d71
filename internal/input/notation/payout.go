package notation

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"strings"

	"github.com/dicebench/dicebench/internal/text/number"
)

const maxPayout = 1_000_000_000

// A Basis says whether a bare payout includes the stake.
type Basis string

// The bases.
const (
	ForOne Basis = "for-1" // it does: 4 pays 4
	ToOne  Basis = "to-1"  // it does not, and is for a stake of 1: 4 pays 5
	Net    Basis = "net"   // it does not, and a loss is negative: -1 pays 0
)

// A Payout is a cell of that column. It either spells out what a stake of 1 gets
// back, as "3 to 1" and "push" do, or is a bare amount whose Basis is needed.
type Payout struct {
	Pays *big.Rat // nil for a bare amount
	Amount

	IsToOne bool // it is spelt "to 1", or as a net result
}

var (
	ratio      = Pattern(`^(.*\d)[ -]?(to|for)[ -]?(\d+)[*†‡]*$`)
	TwoNumbers = Pattern(`^(net )?[-+$€£]?[\d.,]+[ -]?(to|for|in|out of|[-:/])[ -]?[\d.,]+( against)?[*†‡]*$`)
	BareRatio  = Pattern(`^[-+]?\d+ ?[-:/] ?\d+$`)
	ratioMark  = strings.NewReplacer(" ", "", "-", " to ", ":", " to ", "/", " to ")
)

var PayoutWords = map[string]int64{
	"nothing": 0, "none": 0, "lose": 0, "loses": 0, "loss": 0, "no prize": 0, "no win": 0,
	"push": 1, "evens": 2, "even money": 2,
}

// Payout reads a cell. A fraction is a number only in a net result.
func (n Style) Payout(cell string, basis Basis) (Payout, error) {
	p, err := n.anyPayout(cell, basis)
	if err == ErrNotANumber {
		err = fmt.Errorf("%w: write it like 4, $4, 4 for 1 or 3 to 1", err)
	}
	if err != nil {
		return p, fmt.Errorf("the payout %s %w", Quote(cell), err)
	}
	return p, nil
}

func (n Style) anyPayout(cell string, basis Basis) (p Payout, err error) {
	text := Fold(cell)
	if pays, isWord := PayoutWords[text]; isWord || text == "-" {
		return Payout{Pays: big.NewRat(pays, 1)}, nil
	}
	if gain, isNet := strings.CutPrefix(text, "net "); isNet {
		p, err = n.anyPayout(gain, Net)
		return Payout{Pays: p.Returned(Net, one), IsToOne: true}, err
	}
	if match := ratio().FindStringSubmatch(text); match != nil {
		won, err := n.Amount(match[1])
		stake, _ := new(big.Rat).SetString(match[3])
		if err != nil || stake.Sign() == 0 || won.Value.Sign() < 0 {
			return p, ErrNotANumber
		}
		p = Payout{Pays: won.Value.Quo(won.Value, stake), IsToOne: match[2] == "to"}
		if p.IsToOne {
			p.Pays.Add(p.Pays, one)
		}
		return p, nil
	}
	switch gain, notShare := number.Share(text); {
	case basis == Net && n.Mark == '.' && strings.Contains(text, "/") && notShare == nil:
		return Payout{Amount: Amount{Value: gain}}, nil
	case BareRatio().MatchString(text) && basis == ToOne:
		return n.anyPayout(ratioMark.Replace(text), basis)
	case BareRatio().MatchString(text):
		return p, errors.New("is ambiguous: write it like 4 for 1, which pays 4, or 4 to 1, which pays 5")
	case Date().MatchString(text) && !european().MatchString(text):
		return p, errors.New(
			"is a date, which is what a spreadsheet makes of 4-1: type it again like 4 for 1 or 4 to 1",
		)
	}
	p.Amount, err = n.Amount(cell)
	return p, err
}

// IsBare reports whether a payout means nothing without its Basis.
func (p Payout) IsBare() bool { return p.Value != nil && p.Value.Sign() != 0 }

// Returned is what a stake of 1 gets back, where bare amounts are for this stake.
func (p Payout) Returned(basis Basis, stake *big.Rat) *big.Rat {
	if p.Value == nil {
		return p.Pays
	}
	pays := new(big.Rat).Set(p.Value)
	switch {
	case p.Unit == InPercent:
		pays.Quo(pays, big.NewRat(100, 1))
	case p.Unit != InStakes && basis != ToOne:
		pays.Quo(pays, stake)
	}
	if basis != ForOne {
		pays.Add(pays, one)
	}
	return pays
}

// ParsePayout reads what a stake of 1 gets back: "4", "$4", "4 for 1",
// "3 to 1" and "net 3" are all 4.
func ParsePayout(text string) (*big.Rat, error) { return parseTyped(text, ForOne) }

// ParseNet reads the gain on a stake of 1, and returns what the stake gets back.
func ParseNet(text string) (*big.Rat, error) { return parseTyped(text, Net) }

func parseTyped(text string, basis Basis) (*big.Rat, error) {
	p, err := Typed.Payout(text, basis)
	switch {
	case err != nil:
		return nil, err
	case p.Word != "":
		return nil, fmt.Errorf("the payout %s is not a number: write it like 4, $4, 4 for 1 or 3 to 1", Quote(text))
	case p.Value != nil && p.Value.Sign() < 0 && basis != Net:
		return nil, fmt.Errorf("the payout %s is negative: write 0 for a lost stake, or a net result such as net -2",
			Quote(text))
	}
	pays := p.Returned(basis, one)
	return pays, CheckSize(pays, text)
}

func CheckSize(pays *big.Rat, cell string) error {
	if math.Abs(number.Float(pays)) > maxPayout {
		return fmt.Errorf("the payout %s is too large: the limit is %s", Quote(cell), number.Commas(maxPayout))
	}
	return nil
}
