package paytable

import (
	"maps"
	"math"
	"math/big"
	"slices"
	"strconv"

	"github.com/dicebench/dicebench/internal/input/notation"
	"github.com/dicebench/dicebench/internal/text/number"
	"github.com/dicebench/dicebench/twentysix"
)

// maxOutcomes is the most that rules may have.
const maxOutcomes = 2_001

// A frequency is a result as it was recorded, and how many rows have it.
type frequency struct {
	value *big.Rat
	rows  float64 // whole, unless results have been rounded
}

// frequencies are by their value.
type frequencies map[float64]frequency

// recordRules makes the rules of a record: each result over one size, as likely as another.
func (f *figures) recordRules() (twentysix.Rules, error) {
	results := frequencies{}
	total := new(big.Rat)
	staked := new(big.Rat)
	for _, u := range f.Used {
		value, err := f.result(u)
		if err != nil {
			return twentysix.Rules{}, err
		}
		x := number.Float(value)
		results[x] = frequency{value, results[x].rows + 1}
		if f.hasStakes() {
			stake, err := f.of(f.grid.Rows[u.Row], f.stake, Stake)
			if err != nil {
				return twentysix.Rules{}, err
			}
			staked.Add(staked, new(big.Rat).Abs(stake.Value))
		}
	}
	for _, r := range results {
		total.Add(total, new(big.Rat).Mul(r.value, big.NewRat(int64(r.rows), 1)))
	}
	record := &twentysix.Record{Results: int64(len(f.Used)), Total: number.Float(total), Staked: number.Float(staked)}
	size := f.size(record, results)
	var outcomes []twentysix.NetOutcome
	results = results.fewer()
	for _, x := range slices.Sorted(maps.Keys(results)) {
		chance := new(big.Rat).SetFloat64(results[x].rows)
		outcomes = append(outcomes, twentysix.NetOutcome{
			Name:   "net " + number.Significant(x, 6),
			Net:    new(big.Rat).Quo(results[x].value, size),
			Chance: chance.Quo(chance, big.NewRat(record.Results, 1)),
		})
	}
	rules, err := twentysix.NewBet("", outcomes...)
	rules.Record = record
	return rules, err
}

// result returns that of a row, with those that count with it.
func (f *figures) result(u Use) (*big.Rat, error) {
	a, err := f.of(f.grid.Rows[u.Row], f.value, Result)
	value := a.Value
	for _, row := range u.With {
		if err != nil {
			break
		}
		if a, err = f.of(f.grid.Rows[row], f.value, Result); err == nil {
			value = new(big.Rat).Add(value, a.Value)
		}
	}
	return value, err
}

// size returns the recorded amount that a stake of 1 stands for, and notes it in the record.
// Money is played as it is, at the mean stake or else the mean loss, to a whole number.
func (f *figures) size(record *twentysix.Record, results frequencies) *big.Rat {
	size := f.Price
	switch {
	case f.Unit == notation.InPercent:
		size = big.NewRat(100, 1)
	case f.Unit == notation.InStakes:
		size = one
	}
	if size != nil {
		record.Size = number.Float(size)
		return size
	}
	sum, rows := record.Staked, float64(record.Results)
	if sum == 0 {
		rows = 0
		for _, x := range slices.Sorted(maps.Keys(results)) {
			if x < 0 {
				sum, rows = sum-x*results[x].rows, rows+results[x].rows
			}
		}
	}
	const most = 1e9 // as for a bank
	record.Stake = int64(min(max(math.Round(sum/max(rows, 1)), 1), most))
	return big.NewRat(record.Stake, 1)
}

// fewer returns the results, rounded to as many digits as leave few enough for rules to hold.
// Each is shared between the round numbers on either side of it, so that the mean stays as it is.
func (all frequencies) fewer() frequencies {
	rounded, values := all, slices.Sorted(maps.Keys(all))
	for digits := 4; len(rounded) > maxOutcomes; digits-- {
		type place struct{ units, exponent int }
		shares := map[place]float64{}
		for _, x := range values {
			exponent := int(math.Floor(math.Log10(max(math.Abs(x), 1e-3)))) + 1 - digits
			below, share := math.Modf(x / math.Pow10(exponent))
			if math.Abs(share) > 1-1e-9 { // it is a round number, but for the division
				below, share = below+math.Round(share), 0
			}
			shares[place{int(below), exponent}] += all[x].rows * (1 - math.Abs(share))
			if math.Abs(share) > 1e-9 {
				shares[place{int(below + math.Copysign(1, share)), exponent}] += all[x].rows * math.Abs(share)
			}
		}
		rounded = frequencies{}
		for p, rows := range shares {
			value, _ := new(big.Rat).SetString(strconv.Itoa(p.units) + "e" + strconv.Itoa(p.exponent))
			rounded[number.Float(value)] = frequency{value, rounded[number.Float(value)].rows + rows}
		}
	}
	return rounded
}
