package paytable

import (
	"cmp"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/dicebench/dicebench/internal/input/notation"
	"github.com/dicebench/dicebench/internal/text/number"
	"github.com/dicebench/dicebench/twentysix"
)

// Rules returns the rules that the reading gives of its grid.
func (r *Reading) Rules(g Grid) (twentysix.Rules, error) {
	f := newFigures(r, g)
	if err := f.compile(); err != nil {
		return twentysix.Rules{}, err
	}
	rules, note, err := f.rules()
	if err != nil {
		return twentysix.Rules{}, err
	}
	rules.Reading = r.describe(g, note)
	return rules, nil
}

// rules makes the rules. The note says what was made of chances that miss 100%.
func (f *figures) rules() (rules twentysix.Rules, note string, err error) {
	if f.Kind == OfRecord {
		rules, err = f.recordRules()
		return rules, "", err
	}
	pays, stakes, err := f.pays()
	if err != nil {
		return rules, "", err
	}
	if f.Kind == OfOutcomes {
		return f.outcomeRules(pays, stakes)
	}
	if differ(stakes) {
		return rules, "", errors.New(
			"the rows have different stakes, and one throw or draw has one: keep the rows of one stake",
		)
	}
	entries, err := f.entries(pays)
	if err != nil {
		return rules, "", err
	}
	switch f.Kind {
	case OfRoll:
		rules, err = scoreBet(entries, f.Roll.ways(), "")
	case OfDraw:
		rules, err = scoreBet(entries, f.Draw.ways(), " of "+strconv.Itoa(f.Draw.Picks))
	default:
		rules, err = diceRules(entries)
	}
	return rules, "", err
}

// pays returns what each row gets back for each 1 of its stake, and that stake.
func (f *figures) pays() (pays, stakes []*big.Rat, _ error) {
	stake := cmp.Or(f.Price, one)
	for i, u := range f.Used {
		r := f.grid.Rows[u.Row]
		if f.stake != nil ||
			f.has(Stake) && (i == 0 || r.cell(f.column(Stake)) != "") { // a gap repeats the stake above
			a, err := f.of(r, f.stake, Stake)
			if err != nil {
				return nil, nil, err
			} else if a.Value.Sign() <= 0 {
				return nil, nil, r.errorf(
					"the stake of %s is not above 0: correct it, or give its column another heading",
					notation.Quote(r.text()))
			}
			stake = a.Value
		}
		p, err := f.payout(r)
		if err != nil {
			return nil, nil, err
		}
		returned := p.Returned(f.Payouts, stake)
		if f.Payouts == notation.ToOne && p.Value != nil && p.Value.Sign() == 0 && !u.Push {
			returned = new(big.Rat)
		}
		if err := notation.CheckSize(returned, r.cell(f.column(Result, Prize))); err != nil {
			return nil, nil, r.errorf("%w", err)
		}
		pays = append(pays, returned)
		stakes = append(stakes, stake)
	}
	return pays, stakes, nil
}

func differ(all []*big.Rat) bool {
	return slices.ContainsFunc(all, func(x *big.Rat) bool { return x.Cmp(all[0]) != 0 })
}

// outcomeRules makes the rules of rows with their own chances. Where stakes differ, results
// are counted in the mean stake, so that the edge is the whole loss over all that is staked.
func (f *figures) outcomeRules(pays, stakes []*big.Rat) (_ twentysix.Rules, note string, _ error) {
	chances, err := f.outcomeChances(pays)
	if err != nil {
		return twentysix.Rules{}, "", err
	}
	mean, sum := new(big.Rat), new(big.Rat)
	for i, c := range chances {
		mean.Add(mean, new(big.Rat).Mul(c.Value, stakes[i]))
		sum.Add(sum, c.Value)
	}
	if differ(stakes) && number.Float(sum) < 0.99 {
		return twentysix.Rules{}, "", errors.New(
			"the stakes differ, and the chances leave a rest whose stake is not known: add the rows that lose",
		)
	}
	var results []twentysix.NetOutcome
	for i, u := range f.Used {
		net := new(big.Rat).Sub(pays[i], one)
		if differ(stakes) {
			net.Mul(net, stakes[i]).Mul(net, sum).Quo(net, mean)
		}
		results = append(results, twentysix.NetOutcome{Name: f.name(f.grid.Rows[u.Row]), Net: net})
	}
	return notation.NewBet(results, chances)
}

// askForLosers returns the error for counts of which none is a loss.
func (f *figures) askForLosers() error {
	counts := "(" + f.Weight + ")"
	if column := f.column(Weight); column >= 0 {
		counts = f.Columns[column].Name
	}
	choices := []Choice{
		choice("add a row that pays 0"),
		example("or if only winners are counted, divide by the number of all the chances", "weight="+counts+"/TOTAL"),
	}
	if f.Price == nil {
		choices = append(choices, example("or if the lesser prizes are losses, give the stake", "price=2"))
	}
	return &Ambiguity{Question: "nothing counted by " + f.source(f.Weight, Weight) + " loses.", Choices: choices}
}

func (f *figures) outcomeChances(pays []*big.Rat) (chances []notation.Chance, _ error) {
	if column := f.column(Probability); column >= 0 {
		return f.chances(column)
	}
	weights, sum, err := f.weights()
	if err != nil {
		return nil, err
	}
	loses := slices.ContainsFunc(pays, func(pays *big.Rat) bool { return pays.Cmp(one) < 0 })
	if f.WeightIsChance {
		sum = one
	} else if sum.Sign() == 0 || !loses {
		return nil, f.askForLosers()
	}
	for _, weight := range weights {
		chances = append(chances, notation.Chance{Value: new(big.Rat).Quo(weight, sum)})
	}
	return chances, nil
}

// name returns that of a row's outcome. A prize in money is known by its amount.
func (f *figures) name(r Row) string {
	column := f.column(Name)
	if column < 0 && f.Unit == notation.InMoney {
		column = f.column(Result, Prize)
	}
	return strings.Join(strings.Fields(strings.TrimPrefix(r.cell(column), notation.TextMark)), " ")
}

func diceRules(entries []notation.Entry) (twentysix.Rules, error) {
	r := twentysix.Standard()
	rows, err := notation.Rows(entries, r.MaxScore())
	if err != nil {
		return twentysix.Rules{}, err
	}
	return notation.WithRows(r, rows)
}

// scoreBet returns the bet that pays on scores which come about in so many ways, from a score of 0.
func scoreBet(entries []notation.Entry, ways []*big.Int, suffix string) (twentysix.Rules, error) {
	top, all := len(ways)-1, new(big.Int)
	var possible []notation.Entry
	for _, e := range entries {
		high := e.Scores.High
		if high == notation.Open {
			high = max(top, e.Scores.Low)
		}
		if e.Scores.Other ||
			high <= top &&
				slices.ContainsFunc(ways[e.Scores.Low:high+1], func(n *big.Int) bool { return n.Sign() > 0 }) {
			possible = append(possible, e)
		} else if e.Pays.Sign() != 0 {
			return twentysix.Rules{}, fmt.Errorf(
				"line %d: %s cannot come up, with the picks or the dice that were given: correct the one or the other",
				e.Line, notation.Quote(e.Text))
		}
	}
	rows, err := notation.Rows(possible, top)
	if err != nil {
		return twentysix.Rules{}, err
	}
	for _, n := range ways {
		all.Add(all, n)
	}
	var results []twentysix.NetOutcome
	for score, n := range ways {
		result := twentysix.NetOutcome{
			Name:   number.Commas(int64(score)) + suffix,
			Chance: new(big.Rat).SetFrac(n, all),
			Net:    big.NewRat(-1, 1),
		}
		if i := slices.IndexFunc(rows, func(p notation.Pay) bool { return p.Low <= score && score <= p.High }); i >= 0 {
			result.Net.Add(result.Net, rows[i].Pays)
		}
		if n.Sign() > 0 {
			results = append(results, result)
		}
	}
	return twentysix.NewBet("", results...)
}

// ways returns how many throws give each total.
func (r Roll) ways() []*big.Int {
	ways := []*big.Int{big.NewInt(1)}
	for range r.Dice {
		next := make([]*big.Int, len(ways)+r.Faces)
		for total := range next {
			next[total] = new(big.Int)
			for _, n := range ways[max(total-r.Faces, 0):min(total, len(ways))] {
				next[total].Add(next[total], n)
			}
		}
		ways = next
	}
	return ways
}

// ways returns how many sets of picks have each number of hits.
func (d Draw) ways() (ways []*big.Int) {
	for hits := range int64(d.Picks + 1) {
		n := new(big.Int).Binomial(int64(d.Drawn), hits)
		ways = append(ways, n.Mul(n, new(big.Int).Binomial(int64(d.Balls-d.Drawn), int64(d.Picks)-hits)))
	}
	return ways
}
