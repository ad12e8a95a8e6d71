package exact

import (
	"math"
	"math/big"
	"strconv"

	"github.com/dicebench/dicebench/internal/solve/walk"
	"github.com/dicebench/dicebench/internal/strategy/kelly"
	"github.com/dicebench/dicebench/internal/text/fault"
	"github.com/dicebench/dicebench/internal/text/number"
	"github.com/dicebench/dicebench/twentysix"
)

// A Table is the audit of a pay table. Its figures are for a stake of 1, and
// are worked out in rationals.
type Table struct {
	Format   int             `json:"format"`
	Warnings []string        `json:"warnings"`
	Rules    twentysix.Rules `json:"rules"`

	// Reading says how the rules' file was understood, if it was a table.
	Reading string `json:"reading,omitempty"`

	// Record is set if the rules were made from a record of results. If its stakes are known, the
	// return and the edge are of all that it staked.
	Record *Record `json:"record,omitempty"`

	ReturnToPlayer float64 `json:"return_to_player"`
	HouseEdge      float64 `json:"house_edge"`
	HitRate        float64 `json:"hit_rate"` // the chance of a payout of at least the stake
	WinRate        float64 `json:"win_rate"` // the chance of more than the stake
	SD             float64 `json:"sd"`       // of one round

	// HouseEdgeFraction is the house edge in lowest terms, such as "17/216".
	HouseEdgeFraction string `json:"house_edge_fraction"`

	// Kelly is the share of the bank whose staking makes it grow fastest. It is nil if
	// the player has no edge, or cannot lose. It may be above 1, if losses are partial.
	Kelly *float64 `json:"kelly,omitempty"`

	Rows []Row `json:"rows"`

	// Returns are after 100 rounds, 1,000 and so on to ten million.
	Returns []ReturnRange `json:"returns,omitempty"`

	// House is the house's side of many rounds, if they were asked for.
	House *House `json:"house,omitempty"`
}

// A ReturnRange is where the return to the player falls, 9 times in 10, after so many rounds at one stake.
type ReturnRange struct {
	Rounds int64   `json:"rounds"`
	Low    float64 `json:"low"`
	High   float64 `json:"high"`
}

// A Row is one line of a pay table.
type Row struct {
	// Label is the scores, such as "0-10" or "other", or the number of a
	// weighted outcome, from 1. Name is the outcome's, if it has one.
	Label string `json:"label"`
	Name  string `json:"name,omitempty"`

	// Amount is the payout, and Pays is that rounded down.
	Pays   int64            `json:"pays"`
	Amount twentysix.Amount `json:"amount"`

	Probability float64 `json:"probability"`
	Return      float64 `json:"return"` // the payout × Probability
	Share       float64 `json:"share"`  // of all that is paid to the player; 0 for a debt
}

// Audit works out a pay table's chances and its edge.
func Audit(rules twentysix.Rules) (*Table, error) {
	t, err := auditRound(rules)
	if err != nil {
		return nil, err
	}
	odds, scale := t.Rules.Odds(), t.Rules.Scale()
	if t.Rules.HouseEdge().Sign() < 0 && odds[0].Pays < 1 {
		t.Kelly = new(float64(kelly.Share(odds, scale, kelly.Scale*min(scale, 1e9))) / kelly.Scale)
	}
	var round walk.Walk
	for _, o := range odds {
		round = append(round, walk.Step{Size: o.Amount().Parts(scale), Chance: number.Float(o.Chance)})
	}
	for rounds := int64(100); rounds <= 1e7; rounds *= 10 {
		staked := float64(rounds) * float64(scale)
		low, high := round.Quantile(rounds, 0.05)/staked, round.Quantile(rounds, 0.95)/staked
		t.Returns = append(t.Returns, ReturnRange{Rounds: rounds, Low: low, High: high})
	}
	return t, nil
}

// auditRound is Audit without Kelly's share and the returns.
func auditRound(rules twentysix.Rules) (*Table, error) {
	setup, err := twentysix.Setup{Rules: rules}.Resolve()
	if err != nil {
		return nil, fault.Invalid(err)
	}
	rules = setup.Rules
	edge := rules.HouseEdge()
	if r := rules.Record; r != nil && r.Staked > 0 {
		edge.Quo(decimal(-r.Total), decimal(r.Staked))
	}
	t := &Table{
		Format: format, Warnings: warnOfEdge(rules), Reading: rules.Reading.String(), Rules: rules,
		HouseEdge: number.Float(edge), HouseEdgeFraction: edge.RatString(), Record: RecordOf(rules),
	}

	// The sums are of whole numbers of ways and of parts, and are divided only once.
	ways, total := rules.Ways()
	scale := rules.Scale()
	staked := product(total, big.NewInt(scale))
	var hits, wins, paid, net, squares big.Int
	var returns []*big.Int
	add := func(label, name string, pays twentysix.Amount) {
		ways := ways[len(t.Rows)]
		parts := big.NewInt(pays.Parts(scale))
		returned := product(ways, parts)
		if pays.Floor() >= 1 {
			hits.Add(&hits, ways)
		}
		if pays.Parts(scale) > scale {
			wins.Add(&wins, ways)
		}
		if parts.Sign() > 0 {
			paid.Add(&paid, returned)
		}
		net.Add(&net, returned)
		squares.Add(&squares, product(returned, parts))
		returns = append(returns, returned)
		t.Rows = append(t.Rows, Row{
			Label: label, Name: name, Pays: pays.Floor(), Amount: pays,
			Probability: quotient(ways, total), Return: quotient(returned, staked),
		})
	}
	for _, row := range rules.Pays {
		add(row.String(), "", row.Amount())
	}
	for i, o := range rules.Outcomes {
		add(strconv.Itoa(i+1), o.Name, o.Amount())
	}
	if ways[len(t.Rows)].Sign() > 0 {
		add("other", "", twentysix.Amount{})
	}
	for i, returned := range returns {
		if returned.Sign() > 0 {
			t.Rows[i].Share = quotient(returned, &paid)
		}
	}
	t.ReturnToPlayer = number.Float(new(big.Rat).Sub(big.NewRat(1, 1), edge))
	t.HitRate = quotient(&hits, total)
	t.WinRate = quotient(&wins, total)
	t.SD = math.Sqrt(quotient(squares.Sub(product(&squares, total), product(&net, &net)), product(staked, staked)))
	return t, nil
}

// decimal returns the shortest decimal that a finite x stands for.
func decimal(x float64) *big.Rat {
	r, _ := new(big.Rat).SetString(strconv.FormatFloat(x, 'g', -1, 64))
	return r
}

func product(a, b *big.Int) *big.Int { return new(big.Int).Mul(a, b) }

// quotient returns the float64 nearest to a/b, without the cost of reducing it.
func quotient(a, b *big.Int) float64 {
	x, _ := new(big.Float).SetPrec(53).Quo(new(big.Float).SetInt(a), new(big.Float).SetInt(b)).Float64()
	return x
}
