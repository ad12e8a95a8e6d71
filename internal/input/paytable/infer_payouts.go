package paytable

import (
	"cmp"
	"fmt"
	"math"
	"math/big"
	"slices"
	"strconv"

	"github.com/dicebench/dicebench/internal/input/notation"
	"github.com/dicebench/dicebench/internal/text/number"
	"github.com/dicebench/dicebench/twentysix"
)

var (
	saysFor   = notation.Pattern(`\bfor[ -](1|one)\b|\bincl\w*\.? (the )?(stake|bet)`)
	saysTo    = notation.Pattern(`\bto[ -](1|one)\b`)
	saysOdds  = notation.Pattern(`\b(odds|profit|to win|excl\w*)\b|[nx] ?: ?1\b|\(: ?1\)|plus (the )?(stake|bet)`)
	saysPrize = word(`prizes?|returns?|multiplier|awards?`)
	pushWords = vocabulary{"push", "tie", "draw", "standoff"}
)

// inferPayouts settles what the bare payouts mean: whether they include the stake, and what stake they are for.
func (in *inference) inferPayouts() error {
	column := in.column(Result, Prize)
	if in.has(Result) || in.set.Result != "" || in.set.Payouts == "" && in.some(column, isNegative) ||
		column >= 0 && saysNet().MatchString(in.heading(column)) {
		in.Payouts = notation.Net
	}
	in.Payouts = cmp.Or(in.Payouts, in.set.Payouts)
	var payouts []notation.Payout
	var amounts []notation.Amount
	for _, r := range in.usedRows(nil) {
		p, err := in.payout(r)
		if cell := r.cell(column); err != nil && notation.BareRatio().MatchString(notation.Fold(cell)) {
			return in.ask(r, "the payout "+notation.Quote(cell)+" is ambiguous",
				choice(`if it is "to 1", so that the stake comes back too`, "payouts=to-1"),
				choice("or write it like 4 for 1, which includes the stake"))
		} else if err != nil {
			return err
		}
		payouts = append(payouts, p)
		amounts = append(amounts, p.Amount)
	}
	unit, err := in.commonUnit(amounts)
	if err = cmp.Or(err, in.checkNothing(payouts)); err != nil {
		return err
	}
	needsPrice := slices.ContainsFunc(payouts, func(p notation.Payout) bool {
		return p.IsBare() && p.Unit != notation.InStakes && p.Unit != notation.InPercent
	})
	in.Unit = cmp.Or(in.Unit, unit, notation.InStakes)
	if in.Price != nil || in.hasStakes() {
		in.Unit = notation.InMoney
	}
	bases, isOpen := in.bases(payouts, unit)
	if needsPrice && bases[0] != notation.ToOne {
		if err := in.checkStatedPrice(); err != nil {
			return err
		}
	}
	if slices.Contains(bases, notation.ToOne) {
		if err := in.findPushes(payouts, bases[0] == notation.ToOne && in.set.Payouts == ""); err != nil {
			return err
		}
	}
	rules, err := in.chooseBasis(bases, isOpen)
	if err != nil || !needsPrice || in.Price != nil || in.hasStakes() {
		return err
	}
	return in.checkPrice(rules, unit == notation.InMoney)
}

// checkNothing refuses a dash among net results of which none is a loss, since the dash may be the loss.
func (in *inference) checkNothing(payouts []notation.Payout) error {
	column := in.column(Result, Prize)
	rows := in.usedRows(func(r Row) bool { return saysNothing(r.cell(column)) })
	loses := func(p notation.Payout) bool { return p.Returned(notation.Net, one).Cmp(one) < 0 }
	if in.Payouts != notation.Net || len(rows) == 0 || slices.ContainsFunc(payouts, loses) {
		return nil
	}
	return rows[0].errorf("the net result %s is ambiguous: write lose, or push if the stake is returned",
		notation.Quote(rows[0].cell(column)))
}

// bases returns what the bare payouts may mean, the usual one first. If isOpen is set, the
// file gives cause to doubt that, and otherwise it is doubted only if the other is nearer to a fair bet.
func (in *inference) bases(payouts []notation.Payout, unit notation.Unit) (bases []notation.Basis, isOpen bool) {
	head := ""
	if column := in.column(Result, Prize); column >= 0 {
		head = in.heading(column)
	}
	isFor := saysFor().MatchString(head)
	isTo := saysTo().MatchString(head)
	switch {
	case in.Payouts == notation.Net:
		return []notation.Basis{notation.Net}, false
	case in.set.Payouts != "":
		return []notation.Basis{in.set.Payouts}, false
	case isTo && !isFor:
		return []notation.Basis{notation.ToOne}, false
	case isFor && !isTo || !slices.ContainsFunc(payouts, notation.Payout.IsBare):
		return []notation.Basis{notation.ForOne}, false
	}
	hasLoss := slices.ContainsFunc(in.usedRows(nil), func(r Row) bool {
		return outcomeOf(r.cell(in.column(Prize))) == lostBet
	})
	hasToOne := slices.ContainsFunc(payouts, func(p notation.Payout) bool { return p.IsToOne })
	hasZero := slices.ContainsFunc(payouts, func(p notation.Payout) bool {
		return p.Value != nil && p.Value.Sign() == 0
	})
	noteSaysTo := slices.ContainsFunc(slices.Concat(in.titles, in.notes), func(r Row) bool {
		return saysTo().MatchString(heading(r.text())) && !isSummary(r.text())
	})
	isOpen = isTo || saysOdds().MatchString(head) || noteSaysTo || hasLoss && hasZero ||
		hasToOne && unit != notation.InMoney && in.Kind != OfScores
	if !isOpen && (in.Kind == OfScores || in.Kind == OfDraw) { // these always include the stake
		return []notation.Basis{notation.ForOne}, false
	}
	return []notation.Basis{notation.ForOne, notation.ToOne}, isOpen
}

// findPushes marks the rows whose payout of 0 would return the stake, if it were "to 1".
// If strict is set, it refuses a 0 of which nothing says that or the opposite.
func (in *inference) findPushes(payouts []notation.Payout, strict bool) error {
	hasLoss := slices.ContainsFunc(payouts, func(p notation.Payout) bool { return p.Pays != nil && p.Pays.Sign() == 0 })
	for i, p := range payouts {
		r := in.grid.Rows[in.Used[i].Row]
		if p.Value == nil || p.Value.Sign() != 0 {
			continue
		}
		name := r.cell(in.column(Name))
		in.Used[i].Push = pushWords.in(name) || hasLoss && outcomeOf(name) != lostBet
		if strict && name == "" && !hasLoss {
			return r.errorf(
				`the payout 0 is ambiguous in a "to 1" column: write lose, or push if the stake is returned`,
			)
		}
	}
	return nil
}

// chooseBasis takes the basis that gives the return which the file states, or else the usual one.
func (in *inference) chooseBasis(bases []notation.Basis, isOpen bool) (twentysix.Rules, error) {
	claims := in.claims()
	var all []twentysix.Rules
	for _, in.Payouts = range bases {
		rules, _, err := in.rules()
		if err != nil && len(all) == 0 {
			return rules, err
		} else if err != nil {
			break
		}
		if in.Agrees = claims.agreeing(returnOf(rules), in.slack(rules)); in.Agrees != "" {
			return rules, nil
		}
		all = append(all, rules)
	}
	in.Payouts = bases[0]
	if len(claims) > 0 {
		return all[0], in.askAboutReturn(claims, returnOf(all[0]))
	}
	if len(all) < 2 {
		return all[0], nil
	}
	forOne, toOne := returnOf(all[0]), returnOf(all[1])
	column := in.column(Prize)
	arePrizes := in.Unit == notation.InMoney || column >= 0 && saysPrize().MatchString(in.heading(column)) ||
		in.some(column, func(cell string) bool { a, _ := notation.Typed.Amount(cell); return a.Unit != "" })
	if !isOpen && (arePrizes || math.Abs(1-forOne) <= math.Abs(1-toOne)) {
		return all[0], nil
	}
	choices := []Choice{
		choice(`if they are "to 1", as at most table games, for a return of `+asPercent(toOne), "payouts=to-1"),
		choice(`if they are "for 1", the stake included, for a return of `+asPercent(forOne), "payouts=for-1"),
	}
	if math.Abs(1-forOne) < math.Abs(1-toOne) {
		slices.Reverse(choices)
	}
	return all[0], in.ask(in.header, "the payouts may or may not include the stake", choices...)
}

func returnOf(r twentysix.Rules) float64 { return 1 - number.Float(r.HouseEdge()) }

func asPercent(share float64) string { return number.Significant(100*share, 4) + "%" }

// slack returns the most that rounded chances are allowed to have moved the return.
func (in *inference) slack(rules twentysix.Rules) (slack float64) {
	const most = 0.01
	if column := in.column(Probability); column >= 0 {
		chances, _ := in.chances(column) // which the rules were made from
		for i, c := range chances {
			slack += c.Slack * (1 + math.Abs(rules.Outcomes[i].Amount().Float64()-1))
		}
	}
	return min(2*slack, most)
}

// checkPrice asks for the stake that prizes are for, if a stake of 1 cannot be it.
func (in *inference) checkPrice(rules twentysix.Rules, inMoney bool) error {
	if in.Agrees != "" || in.Kind == OfScores {
		return nil
	}
	if in.Payouts == notation.Net {
		return in.checkLoss(rules, inMoney)
	}
	most := math.Inf(1)
	column := in.column(Prize)
	if inMoney || in.Kind == OfDraw {
		most = 1.05
	} else if column >= 0 && saysPrize().MatchString(in.heading(column)) {
		most = 1.5
	}
	if returnOf(rules) <= most {
		return nil
	}
	choices := []Choice{example("give what a bet costs", "price=2"), choice("if it does cost 1", "price=1")}
	if in.Kind == OfDraw && in.set.Draw.Balls == 0 {
		drawn := "drawn=" + strconv.Itoa(in.Draw.Picks)
		lottery := example("if it is a lottery, give its draw", drawn, "balls=49")
		choices = slices.Insert(choices, 0, lottery)
	}
	return in.ask(Row{}, "for a stake of 1, the prizes would return "+asPercent(returnOf(rules)), choices...)
}

// checkLoss asks for the stake of net results that have no loss of about one stake.
func (in *inference) checkLoss(rules twentysix.Rules, inMoney bool) error {
	var likeliest twentysix.Outcome
	outcomes := rules.Outcomes
	for _, o := range outcomes {
		if o.Amount().Rat().Sign() == 0 {
			return nil
		} else if o.Pays < 1 && o.Weight > likeliest.Weight {
			likeliest = o
		}
	}
	lost := new(big.Rat).Sub(one, likeliest.Amount().Rat())
	if likeliest.Weight == 0 || !inMoney && number.Float(lost) < 1.5 {
		return nil
	}
	return in.ask(Row{}, "no result loses just 1, so they seem to be money for another stake",
		choice(fmt.Sprintf("if a bet risks the %s that it usually loses",
			number.Exactly(lost)), "price="+number.Exactly(lost)),
		choice("if they are for a stake of 1", "price=1"))
}
