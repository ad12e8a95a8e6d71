package exact

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"math"
	"slices"
	"sort"
	"strings"

	"github.com/dicebench/dicebench/internal/input/rulekey"
	"github.com/dicebench/dicebench/internal/text/fault"
	"github.com/dicebench/dicebench/internal/text/number"
	"github.com/dicebench/dicebench/twentysix"
)

// Limits on a design.
const (
	maxCombinations = 100_000_000
	maxChanceSets   = 20_000 // combinations of the keys that are not payouts
	maxTables       = 1_000
)

// A Variation is a rule key, as rulefile.SetTwentySix takes it, and the values to try.
type Variation struct {
	Key    string
	Values []twentysix.Amount
}

// A DesignResult lists the pay tables that are nearest to a house edge.
type DesignResult struct {
	Format   int             `json:"format"`
	Warnings []string        `json:"warnings"`
	Rules    twentysix.Rules `json:"rules"` // before any key is varied

	HouseEdge    float64     `json:"house_edge"` // that was asked for
	Keys         []string    `json:"keys"`
	Combinations int64       `json:"combinations"`
	Tables       []Candidate `json:"tables"` // the nearest first
}

// A Candidate is one combination of values, with its figures as in a [Table].
type Candidate struct {
	Values    map[string]twentysix.Amount `json:"values"` // by key
	HouseEdge float64                     `json:"house_edge"`
	HitRate   float64                     `json:"hit_rate"`
	SD        float64                     `json:"sd"`
	Rules     twentysix.Rules             `json:"rules"`
}

// Design returns up to so many tables, at most 1,000, whose house edge is nearest
// to edge. It tries every combination of the values: at most 100,000,000, and at
// most 20,000 of the keys that are not payouts. Those that make no valid rules are
// left out, with a warning.
func Design(
	ctx context.Context, rules twentysix.Rules, edge float64, tables int, vary ...Variation,
) (*DesignResult, error) {
	setup, err := twentysix.Setup{Rules: rules}.Resolve()
	if err == nil && !(math.Abs(edge) <= 1) {
		err = fmt.Errorf("the house edge is %v, and must be from -1 to 1: write it like 0.05 or 5%%", edge)
	}
	d := design{rules: setup.Rules, vary: vary, target: edge, keep: tables}
	if err = cmp.Or(
		err,
		number.InRange("the number of tables", int64(tables), 1, maxTables),
		d.divideKeys(),
	); err != nil {
		return nil, fault.Invalid(err)
	}
	r := &DesignResult{
		Format:       format,
		Warnings:     append([]string{}, d.rules.Warnings...),
		Rules:        d.rules,
		HouseEdge:    edge,
		Combinations: d.count(d.payouts) * d.count(d.others),
	}
	for _, v := range vary {
		r.Keys = append(r.Keys, v.Key)
	}

	var invalid int64
	var firstErr error
	for choice := range d.choices(d.others) {
		err := d.searchPayouts(ctx, choice)
		if ctx.Err() != nil {
			return nil, ctx.Err()
		} else if err != nil {
			invalid = invalid + d.count(d.payouts)
			firstErr = cmp.Or(firstErr, err)
		}
	}
	if invalid == r.Combinations {
		return nil, fault.Invalid(firstErr)
	} else if invalid > 0 {
		r.Warnings = append(r.Warnings, fmt.Sprintf(
			"%s of the combinations make no valid rules, and were left out. The first: %v.",
			number.Commas(invalid), firstErr,
		))
	}
	if edge < d.lowest-1e-12 || edge > d.highest+1e-12 {
		reach := "an edge of " + number.Percent(d.lowest)
		if d.lowest < d.highest {
			reach = "edges from " + number.Percent(d.lowest) + " to " + number.Percent(d.highest)
		}
		r.Warnings = append(r.Warnings, fmt.Sprintf("These values give %s only: widen them to reach %s.",
			reach, number.Percent(edge)))
	}

	for _, near := range d.nearest {
		c, err := d.audit(near.choice)
		if err = cmp.Or(ctx.Err(), fault.Invalid(err)); err != nil {
			return nil, err
		}
		r.Tables = append(r.Tables, c)
	}
	slices.SortStableFunc(r.Tables, func(a, b Candidate) int {
		return cmp.Compare(math.Abs(a.HouseEdge-edge), math.Abs(b.HouseEdge-edge))
	})
	return r, nil
}

// A design is a search in progress. A choice has the place of a value for each of vary.
type design struct {
	rules           twentysix.Rules
	vary            []Variation
	payouts, others []int // places in vary
	target          float64
	keep            int

	nearest         []nearChoice // in order
	lowest, highest float64      // of the edges met
}

type nearChoice struct {
	distance float64
	choice   []int
}

// divideKeys checks the variations, and sets the payouts apart from the others.
func (d *design) divideKeys() error {
	if len(d.vary) == 0 {
		return errors.New("nothing varies: give a rule key and its values")
	}
	for i, v := range d.vary {
		key := strings.ToLower(strings.TrimSpace(v.Key))
		switch {
		case len(v.Values) == 0:
			return fmt.Errorf("%s has no values: give at least one", v.Key)
		case slices.ContainsFunc(d.vary[:i], func(other Variation) bool { return strings.EqualFold(other.Key, v.Key) }):
			return fmt.Errorf("%s varies twice: give all its values at once", v.Key)
		case strings.HasPrefix(key, "pays.") || strings.HasSuffix(key, ".pays") || strings.HasSuffix(key, ".net"):
			d.payouts = append(d.payouts, i)
		default:
			d.others = append(d.others, i)
		}
	}
	if d.count(d.payouts)*d.count(d.others) > maxCombinations {
		return fmt.Errorf(
			"the values make more combinations than the limit of %s: vary fewer keys, or give fewer values",
			number.Commas(maxCombinations))
	}
	if d.count(d.others) > maxChanceSets {
		return fmt.Errorf(
			"the keys that are not payouts make %s combinations, and the limit is %s: give them fewer values",
			number.Commas(d.count(d.others)), number.Commas(maxChanceSets))
	}
	return nil
}

// count returns the number of combinations of some keys, or one more than the limit.
func (d *design) count(keys []int) int64 {
	n := int64(1)
	for _, k := range keys {
		n = min(n*int64(len(d.vary[k].Values)), maxCombinations+1)
	}
	return n
}

// choices yields every combination of some keys, with the rest at their first values.
func (d *design) choices(keys []int) iter.Seq[[]int] {
	return func(yield func([]int) bool) {
		for n := range d.count(keys) {
			choice := make([]int, len(d.vary))
			for _, k := range slices.Backward(keys) {
				values := int64(len(d.vary[k].Values))
				choice[k], n = int(n%values), n/values
			}
			if !yield(choice) {
				return
			}
		}
	}
}

// searchPayouts tries all the payouts with one choice of the other keys. The edge
// is linear in each payout, so two tables for each key give the edges of all.
func (d *design) searchPayouts(ctx context.Context, choice []int) error {
	first, err := d.edge(choice)
	if err != nil {
		return err
	}
	changes := make([][]float64, len(d.payouts)) // to the edge, by key and value
	for i, k := range d.payouts {
		values := d.vary[k].Values
		from := func(v int) float64 { return values[v].Float64() - values[0].Float64() }
		for v := range values { // the farthest gives the slope with the least rounding
			if math.Abs(from(v)) > math.Abs(from(choice[k])) {
				choice[k] = v
			}
		}
		far, err := d.edge(choice)
		if err = cmp.Or(err, ctx.Err()); err != nil {
			return err
		}
		slope := (far - first) / cmp.Or(from(choice[k]), 1)
		for v := range values {
			changes[i] = append(changes[i], slope*from(v))
		}
		choice[k] = 0
	}
	var visit func(i int, edge float64)
	visit = func(i int, edge float64) {
		if i == len(changes) {
			d.consider(choice, edge)
		} else if ctx.Err() == nil {
			for v, change := range changes[i] {
				choice[d.payouts[i]] = v
				visit(i+1, edge+change)
			}
		}
	}
	visit(0, first)
	return nil
}

// consider keeps a choice if it is among the nearest so far.
func (d *design) consider(choice []int, edge float64) {
	if len(d.nearest) == 0 || edge < d.lowest {
		d.lowest = edge
	}
	if len(d.nearest) == 0 || edge > d.highest {
		d.highest = edge
	}
	distance, at := math.Abs(edge-d.target), len(d.nearest)
	if at == d.keep && distance >= d.nearest[at-1].distance {
		return
	}
	at = sort.Search(at, func(i int) bool { return d.nearest[i].distance > distance })
	d.nearest = slices.Insert(d.nearest, at, nearChoice{distance, slices.Clone(choice)})
	d.nearest = d.nearest[:min(len(d.nearest), d.keep)]
}

func (d *design) rulesOf(choice []int) (twentysix.Rules, error) {
	var settings []string
	for k, v := range d.vary {
		settings = append(settings, v.Key+"="+rulekey.ValueOf(v.Key, v.Values[choice[k]].String()))
	}
	return rulekey.SetTwentySix(d.rules, settings...)
}

func (d *design) edge(choice []int) (float64, error) {
	rules, err := d.rulesOf(choice)
	if err != nil {
		return 0, err
	}
	return number.Float(rules.HouseEdge()), nil
}

func (d *design) audit(choice []int) (Candidate, error) {
	rules, err := d.rulesOf(choice)
	if err != nil {
		return Candidate{}, err
	}
	t, err := auditRound(rules)
	if err != nil {
		return Candidate{}, err
	}
	c := Candidate{
		Values:    map[string]twentysix.Amount{},
		HouseEdge: t.HouseEdge,
		HitRate:   t.HitRate,
		SD:        t.SD,
		Rules:     t.Rules,
	}
	for k, v := range d.vary {
		c.Values[v.Key] = v.Values[choice[k]]
	}
	return c, nil
}
