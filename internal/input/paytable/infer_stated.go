package paytable

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"

	"github.com/dicebench/dicebench/internal/input/notation"
	"github.com/dicebench/dicebench/internal/text/number"
)

const (
	figure = `\d+(?:[.,]\d+)?`
	money  = `(?:[$€£¥] ?` + figure + `|` + figure + ` ?(?:[€¢]|(?:p|c|cents?|dollars?|euros?|pounds?|usd|eur|gbp|coins?|credits?)\b))`
	play   = `(?:ticket|play|game|bet|wager|stake|spin|line|card|tab|entry|go|hand|draw|scratch\w*|raffle)s?\b`
)

var (
	// statedPrice matches "$5 a ticket", "5 coins bet", "Price: 2" and a title that opens with money.
	statedPrice = notation.Pattern(
		money + `[- ]?(?:(?:(?:a|an|per|for a|for one|to|/) ?)?` + play + `|each\b)|^` + money +
			`|\b(?:price|costs?)\b[^\d$€£¥]{0,20}(?:` + money + `|` + figure + `)|\b(?:bet|stake|wager)(?::| of| is)? ` + figure +
			`|\b(?:` + play + `|per|for)(?::| of| is| are| at)? \(?` + money + `|\(` + money + `\)`,
	)
	priceIn  = notation.Pattern(`(\d[\d.,]*\d|\d)( ?(¢|(p|c|cents?)\b))?`)
	anyMoney = notation.Pattern(money)
)

// checkStatedPrice asks about a price other than 1 in a title, a note or a heading. It
// suggests the least, since larger amounts are often prizes.
func (in *inference) checkStatedPrice() error {
	if in.Price != nil || in.hasStakes() {
		return nil
	}
	var least *big.Rat
	var where Row
	for _, r := range slices.Concat(in.titles, []Row{in.header}, in.notes) {
		text := notation.Fold(r.text())
		found := statedPrice().FindAllString(text, -1)
		if r.Line == in.header.Line {
			found = append(found, anyMoney().FindAllString(notation.Fold(r.cell(in.column(Result, Prize))), -1)...)
		}
		for _, words := range found {
			price, err := notation.Style{CommaGroups: true}.Amount(priceIn().FindString(words))
			if err == nil && !strings.HasPrefix(text, "total") && price.Value.Sign() > 0 && price.Value.Cmp(one) != 0 &&
				(least == nil || price.Value.Cmp(least) < 0) {
				least, where = price.Value, r
			}
		}
	}
	if least == nil {
		return nil
	}
	return in.ask(where,
		notation.Quote(where.text())+" gives a price",
		choice("if the prizes are for that stake", "price="+number.Exactly(least)),
		choice("if they are for a stake of 1", "price=1"))
}

// A claim is what a table says of its own return.
type claim struct {
	source  string    // for messages
	row     Row       // that makes it, unless a column does
	inWords bool      // and not as the total of a column
	returns []float64 // what it may mean, for a stake of 1 with the stake included
	slack   float64   // the most that rounding may have moved it
}

type claims []claim

const (
	percentage = `-?\d+(?:[.,]\d+)? ?%`
	returnWord = `\b(house (?:edge|advantage)|rtp|return|payback)\b`
)

var statedReturn = notation.Pattern(
	returnWord + `(?:[^%]{0,45}?[^\d.,-](` + percentage + `)|\D{0,20}?(-?[01][.,]\d+))|(` + percentage + `) ` + returnWord,
)

// claims returns what the titles, notes and totals give as the return or the house
// edge, or failing those the sum of a column of returns.
func (in *inference) claims() (all claims) {
	column := in.column(Check)
	for _, r := range slices.Concat(in.titles, in.notes) {
		text := notation.Fold(r.text())
		if !in.set.takes(r.Line) {
			continue
		}
		for _, m := range statedReturn().FindAllStringSubmatch(text, -1) {
			c := claim{source: fmt.Sprintf("line %d, %s", r.Line, notation.Quote(r.text())), row: r, inWords: true}
			if share, err := (notation.Style{}).Share(m[2]+m[3]+m[4], false); err == nil {
				x := number.Float(share.Value)
				c.returns, c.slack = []float64{x, 1 + x}, share.Slack
				if strings.HasPrefix(m[1]+m[5], "house") {
					c.returns = []float64{1 - x}
				}
				all = append(all, c)
			}
		}
		if column >= 0 && isSummary(text) && sumWords.in(text) {
			all = append(all, in.sumClaim(claim{source: fmt.Sprintf("the total of %s on line %d",
				r.cell(column), r.Line), row: r}, r)...)
		}
	}
	if len(all) == 0 && column >= 0 {
		return in.sumClaim(claim{source: "the column " + in.quoted(column)}, in.usedRows(nil)...)
	}
	return all
}

// sumClaim completes a claim with the sum of the rows' returns. There is none if they are not returns.
func (in *inference) sumClaim(c claim, rows ...Row) claims {
	column := in.column(Check)
	var sum float64
	for _, r := range rows {
		if isBlank(r.cell(column)) && len(rows) > 1 {
			continue
		}
		share, err := notation.Style{}.Share(r.cell(column), strings.Contains(in.heading(column), "%"))
		if err != nil {
			return nil
		}
		sum += number.Float(share.Value)
		if share.Value.Sign() != 0 {
			c.slack += 2 * share.Slack // they may have been cut short
		}
	}
	_, stakes, err := in.pays()
	if err != nil || differ(stakes) || math.Abs(sum) > 1.5*max(1, number.Float(stakes[0])) { // they are payouts
		return nil
	}
	price := number.Float(stakes[0])
	c.returns = []float64{sum, 1 + sum, sum / price, 1 + sum/price}
	return claims{c}
}

// agreeing returns the source of a claim that a return agrees with, or nothing. Where both words
// and a column make claims, one of each must agree. Others may be of other versions of the game.
func (all claims) agreeing(got, slack float64) (source string) {
	for _, inWords := range []bool{false, true} {
		these := slices.DeleteFunc(slices.Clone(all), func(c claim) bool { return c.inWords != inWords })
		i := slices.IndexFunc(these, func(c claim) bool {
			return slices.ContainsFunc(c.returns, func(want float64) bool {
				return math.Abs(got-want) <= c.slack+slack+1e-9
			})
		})
		if i >= 0 {
			source = these[i].source
		} else if len(these) > 0 {
			return ""
		}
	}
	return source
}

func (in *inference) askAboutReturn(all claims, got float64) error {
	c := all[max(slices.IndexFunc(all, func(c claim) bool { return c.inWords }), 0)]
	var choices []Choice
	cents := math.Round(100 * got / c.returns[0])
	if in.Price == nil && !in.hasStakes() && cents >= 1 && math.Mod(cents, 5) == 0 &&
		math.Abs(100*got/cents-c.returns[0]) <= c.slack+1e-9 {
		price := number.Exactly(big.NewRat(int64(cents), 100))
		choices = append(choices, choice("it would agree if the prizes are for a stake of "+price, "price="+price))
	}
	choices = append(choices, choice("check the payouts, the price, and that no row is missing"))
	if c.row.Line > 0 {
		choices = append(choices, choice("to go by the rows alone", in.rowsSetting(in.usedRows(nil), c.row)))
	} else {
		choices = append(choices, choice("to go by the rows alone", "ignore="+in.Columns[in.column(Check)].Name))
	}
	return in.ask(Row{}, fmt.Sprintf("the rows return %s, which disagrees with %s",
		asPercent(got), c.source), choices...)
}
