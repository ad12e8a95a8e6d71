package twentysix

import (
	"maps"
	"math/big"
	"slices"
)

// Odds are the exact chance that a round pays Pays times its stake.
type Odds struct {
	Pays   int64
	Chance *big.Rat
}

// Odds returns every payout that can come up, the smallest first.
// It returns nil for rules that are not valid.
func (r Rules) Odds() []Odds {
	if r.Validate() != nil {
		return nil
	}
	ways, total := map[int64]*big.Int{}, new(big.Int)
	add := func(pays int64, n *big.Int) {
		if n.Sign() == 0 {
			return
		}
		if ways[pays] == nil {
			ways[pays] = new(big.Int)
		}
		ways[pays].Add(ways[pays], n)
		total.Add(total, n)
	}
	for _, o := range r.Outcomes {
		add(o.Pays, big.NewInt(o.Weight))
	}
	if len(r.Outcomes) == 0 {
		// Of the rolls of n dice, C(n,k) × (faces−1)^(n−k) score k.
		n, others := int64(r.MaxScore()), int64(r.Faces-1)
		rolls := new(big.Int).Exp(big.NewInt(others), big.NewInt(n), nil)
		for k := range n + 1 {
			add(r.Payout(int(k)), rolls)
			rolls.Mul(rolls, big.NewInt(n-k))
			rolls.Quo(rolls, big.NewInt((k+1)*others))
		}
	}
	var odds []Odds
	for _, pays := range slices.Sorted(maps.Keys(ways)) {
		odds = append(odds, Odds{pays, new(big.Rat).SetFrac(ways[pays], total)})
	}
	return odds
}

// HouseEdge returns the share of each stake that the house keeps on average,
// which is negative where the player has the edge.
func (r Rules) HouseEdge() *big.Rat {
	edge := big.NewRat(1, 1)
	for _, o := range r.Odds() {
		edge.Sub(edge, new(big.Rat).Mul(o.Chance, big.NewRat(o.Pays, 1)))
	}
	return edge
}
