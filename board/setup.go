package board

import (
	"cmp"
	"math/bits"
	"reflect"
	"slices"

	"github.com/dicebench/dicebench/internal/dice/xoroshiro"
	"github.com/dicebench/dicebench/internal/text/number"
)

// A Setup is all that a game needs but players and dice.
// The zero Setup has the standard rules.
type Setup struct {
	// Rules are the standard ones if left out.
	Rules Rules `json:"rules"`

	// MaxTurns cuts a game off as unfinished, counting all players' turns.
	// It is at most 1e6. Zero means 1,000, which a simulation raises if games need more.
	MaxTurns int `json:"max_turns"`
}

// Resolve returns a copy of the setup with its defaults filled in,
// or the reason that it cannot be played.
func (s Setup) Resolve() (Setup, error) {
	if reflect.ValueOf(s.Rules).IsZero() {
		s.Rules = Standard()
	}
	s.Rules = s.Rules.clone()
	s.Rules.Name = presets().Label(s.Rules)
	s.MaxTurns = cmp.Or(s.MaxTurns, 1000)
	if err := cmp.Or(s.Rules.Validate(), number.InRange("the limit on turns", int64(s.MaxTurns), 1, 1e6)); err != nil {
		return Setup{}, err
	}
	return s, nil
}

// A table is a Setup laid out for speed. It never changes once built, so the
// copies of a game can share it.
type table struct {
	Setup
	costs   [256]int32 // by Tile.key
	upTo    [4]int     // a new tile is of the first kind whose upTo is above the draw
	amounts [4]int
	opening layout

	// The tiles that are sold, the cheapest first, and each one's place there by Tile.key.
	byCost [maxTiles]Tile
	places [256]uint8

	ofKind     [4]tileSet
	sameCost   [maxTiles]tileSet // as each of byCost
	affordable [256]tileSet      // with so much money
}

func newTable(s Setup) *table {
	t := &table{Setup: s}
	weight := 0
	for kind, supply := range t.Rules.supplies() {
		weight += supply.Weight
		t.upTo[kind], t.amounts[kind] = weight, len(supply.Costs)
		for i, cost := range supply.Costs {
			t.costs[newTile(Kind(kind), i).key()] = int32(cost)
		}
	}
	sold := s.Rules.Tiles()
	slices.SortStableFunc(sold, func(a, b Tile) int { return cmp.Compare(t.costs[a.key()], t.costs[b.key()]) })
	for i, tile := range sold {
		t.byCost[i], t.places[tile.key()] = tile, uint8(i)
		t.ofKind[tile.Kind] |= 1 << i
	}
	for i, tile := range sold {
		cost := int(t.costs[tile.key()])
		t.sameCost[i] = t.within(cost) &^ t.within(cost-1)
	}
	for money := range t.affordable {
		t.affordable[money] = t.within(money)
	}
	for c := range Cell(Cells) {
		t.opening.tiles[c] = Tile{MoneyTile, uint8(4 - c.ring())}
		t.opening.owners[c] = Nobody
	}
	t.opening.unowned = 1<<Cells - 1
	return t
}

// offers has the Offer of each packedRoll, which no rule changes.
var offers = func() (all [1 << 11]Offer) {
	for roll := range all {
		all[roll] = packedRoll(roll).unpack().Offer()
	}
	return all
}()

// within returns the tiles that cost at most that much.
func (t *table) within(money int) (tiles tileSet) {
	for i, tile := range t.byCost {
		if int(t.costs[tile.key()]) <= money {
			tiles |= 1 << i
		}
	}
	return tiles
}

// drawTile draws a kind by weight, and then an amount if that kind has one.
// It returns the tile's place in byCost.
func (t *table) drawTile(dice Dice) uint8 {
	// The library's own generator is drawn from in registers, to the same effect.
	if gen, ok := dice.(*xoroshiro.Gen); ok {
		ahead := *gen
		if draw, fair := xoroshiro.Scale(ahead.Uint64(), t.upTo[BombTile]); fair && draw < t.upTo[PointsTile] {
			kind := t.kindOf(draw)
			if amount, fair := xoroshiro.Scale(ahead.Uint64(), t.amounts[kind&3]); fair {
				*gen = ahead
				return t.places[Tile{kind, uint8(1 + amount)}.key()]
			}
		}
	}
	draw := dice.IntN(t.upTo[BombTile])
	if draw >= t.upTo[PointsTile] {
		return t.places[Tile{Kind: BombTile}.key()]
	}
	kind := t.kindOf(draw)
	return t.places[Tile{kind, uint8(1 + dice.IntN(t.amounts[kind]))}.key()]
}

// kindOf returns the kind of a draw that is not a bomb, with no branch to mispredict.
func (t *table) kindOf(draw int) Kind {
	return DiceTile + Kind(uint(t.upTo[DiceTile]-1-draw)>>(bits.UintSize-1))
}
