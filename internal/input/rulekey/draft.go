package rulekey

import (
	"cmp"
	"errors"
	"math/big"
	"slices"

	"github.com/dicebench/dicebench/internal/input/notation"
	"github.com/dicebench/dicebench/twentysix"
)

// A Draft is rules that settings are changing. Its rows and outcomes take the
// place of the rules' own, and Finish puts them back.
type Draft struct {
	twentysix.Rules
	Rows     []notation.Pay
	outcomes []outcome
}

type outcome struct {
	name   string
	weight int64
	chance notation.Chance // in place of the weight, if it has a Value
	pays   *big.Rat        // nil for nothing
}

// DraftOf returns a draft that starts from r.
func DraftOf(r twentysix.Rules) *Draft {
	d := &Draft{Rules: r, Rows: notation.RowsOf(r)}
	for _, o := range r.Outcomes {
		d.outcomes = append(d.outcomes, outcome{name: o.Name, weight: o.Weight, pays: o.Amount().Rat()})
	}
	return d
}

// Finish returns the rules, if they are valid.
func (d *Draft) Finish() (twentysix.Rules, error) {
	r := d.Rules
	if len(d.outcomes) == 0 {
		return notation.WithRows(r, d.Rows)
	}
	var payouts []*big.Rat
	r.Outcomes = nil
	for _, o := range d.outcomes {
		r.Outcomes = append(r.Outcomes, twentysix.Outcome{Name: o.name, Weight: o.weight})
		payouts = append(payouts, cmp.Or(o.pays, new(big.Rat)))
	}
	if !slices.ContainsFunc(d.outcomes, func(o outcome) bool { return o.chance.Value != nil }) {
		return r.WithPayouts(payouts)
	}
	chances, err := d.chances()
	if err != nil {
		return twentysix.Rules{}, err
	}
	var results []twentysix.NetOutcome
	for i, o := range d.outcomes {
		results = append(results, twentysix.NetOutcome{
			Name: o.name,
			Net:  new(big.Rat).Sub(payouts[i], big.NewRat(1, 1)),
		})
	}
	bet, note, err := notation.NewBet(results, chances)
	if err != nil {
		return twentysix.Rules{}, err
	}
	r.Outcomes = bet.Outcomes
	r.Warnings = slices.Concat(r.Warnings, bet.Warnings)
	if note != "" {
		r.Reading = &twentysix.Reading{Text: note}
	}
	return r, r.Validate()
}

// chances returns each outcome's chance. Those with weights share what the others leave.
func (d *Draft) chances() ([]notation.Chance, error) {
	left, weights := big.NewRat(1, 1), new(big.Rat)
	for _, o := range d.outcomes {
		if o.chance.Value != nil {
			left.Sub(left, o.chance.Value)
		} else {
			weights.Add(weights, big.NewRat(o.weight, 1))
		}
	}
	var chances []notation.Chance
	for _, o := range d.outcomes {
		if o.chance.Value == nil {
			o.chance.Value = new(big.Rat)
			if o.weight > 0 && left.Sign() < 0 {
				return nil, errors.New(
					"the chances add up to over 100%, which leaves nothing for the outcomes with weights: lower them",
				)
			} else if o.weight > 0 {
				o.chance.Value.Quo(left, weights).Mul(o.chance.Value, big.NewRat(o.weight, 1))
			}
		}
		chances = append(chances, o.chance)
	}
	return chances, nil
}
