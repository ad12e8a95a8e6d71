package board

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// The market is compared with a plain slice, and CanBuy and Dearest with a search of it.
func TestTheMarketAgreesWithAPlainSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		rules := Presets()[random.IntN(len(Presets()))]
		rules.MarketSize = 1 + random.IntN(maxMarket)
		for _, costs := range [][]int{rules.DiceTiles.Costs, rules.PointsTiles.Costs} {
			for i := range costs {
				costs[i] = []int{1, 2, 3, 300}[random.IntN(4)]
			}
		}
		g, err := NewGame(Setup{Rules: rules}, 2, random)
		if err != nil {
			t.Fatal(err)
		}
		tiles := func() (all []Tile) {
			for slot := range g.MarketSize() {
				all = append(all, g.Market(slot))
			}
			return all
		}
		for range 40 {
			money := []int{0, 1, 2, 3, 255, 256, 299, 300}[random.IntN(8)]
			g.holdings[g.seat].Money = money
			before, kinds := tiles(), []Kind{DiceTile, PointsTile, BombTile}[random.IntN(3):]
			want, canBuy := -1, false
			for slot, tile := range before {
				canBuy = canBuy || g.Cost(tile) <= money
				if g.Cost(tile) <= money && slices.Contains(kinds, tile.Kind) &&
					(want < 0 || g.Cost(tile) > g.Cost(before[want])) {
					want = slot
				}
			}
			if got := g.Dearest(kinds...); got != want || g.CanBuy() != canBuy {
				t.Fatalf("in %v with $%d, the dearest of %v is slot %d and CanBuy is %v, want %d and %v",
					before, money, kinds, got, g.CanBuy(), want, canBuy)
			}
			slot := random.IntN(len(before))
			g.endTurn(slot)
			after, kept := tiles(), slices.Delete(slices.Clone(before), slot, slot+1)
			if !slices.Equal(after[:len(after)-1], kept) {
				t.Fatalf("taking slot %d of %v left %v", slot, before, after)
			}
		}
	}
}
