package phrase

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat/distuv"

	"github.com/dicebench/dicebench/internal/dice/xoroshiro"
)

func newDealer(t *Table) *Dealer { return &Dealer{table: t} }

func stream(game int64) xoroshiro.Gen { return xoroshiro.NewKey(1, xoroshiro.Table).Stream(game) }

func start(game int64) *Cursor {
	c := new(Cursor)
	c.Start(stream(game))
	return c
}

func dealOne(d *Dealer, c *Cursor) []uint16 {
	var hand Hand
	return hand[:d.Deal(c, &hand, 0, 1)]
}

func TestOutcomesDependOnTheStreamAlone(t *testing.T) {
	deal := func(d *Dealer, c *Cursor, wanted int64) (outcomes []uint16) {
		for hand := new(Hand); len(outcomes) < 10_000; {
			outcomes = append(outcomes, hand[200:][:d.Deal(c, hand, 200, wanted)]...)
		}
		return outcomes[:10_000]
	}
	table := samples()[0].table
	d := newDealer(table)
	want := deal(d, start(0), 1)

	used := start(1)
	dealOne(d, used)
	used.Start(stream(0))
	sourced, source := newDealer(table), stream(0)
	sourced.Source = &source
	for name, got := range map[string][]uint16{
		"a full hand":        deal(d, start(0), 1000),
		"a cursor restarted": deal(d, used, 1),
		"a user's source":    deal(sourced, start(1), 1),
	} {
		if !slices.Equal(got, want) {
			t.Errorf("%s changes the outcomes", name)
		}
	}
}

// pairs[a][b] counts how often outcome b followed a.
type pairs [8][8]float64

// check is a chi-square test that independent rounds fail once in a million.
// The second of a pair must have the true odds, whatever the first. The first
// need not, since phrases tend to end on rare outcomes.
func (p *pairs) check(t *testing.T, s sample, name string) {
	t.Helper()
	var chiSquare, freedom float64
	least := math.Inf(1)
	for first := range s.odds {
		n := floats.Sum(p[first][:])
		for second, o := range s.odds {
			chance, _ := o.Chance.Float64()
			miss := p[first][second] - n*chance
			chiSquare, least = chiSquare+miss*miss/(n*chance), min(least, n*chance)
		}
		freedom += float64(len(s.odds) - 1)
	}
	if chance := (distuv.ChiSquared{K: freedom}).Survival(chiSquare); least < 10 || !(chance > 1e-6) {
		t.Errorf("%s, %s: chi-square is %.1f on %v degrees, p = %g, least expected count %.1f",
			s.name, name, chiSquare, freedom, chance, least)
	}
}

func TestRoundsAreIndependent(t *testing.T) {
	for _, s := range samples() {
		if !slices.Contains([]string{"standard", "tavern", "coin", "roulette", "pushes"}, s.name) {
			continue // the others have pairs too rare to count
		}
		d, c, hand := newDealer(s.table), start(0), new(Hand)
		var all, straddling pairs
		opening := dealOne(d, c)
		previous := opening[len(opening)-1]
		for range 400_000 {
			phrase := hand[:d.Deal(c, hand, 0, 1)]
			straddling[previous][phrase[0]]++
			for _, outcome := range phrase {
				all[previous][outcome]++
				previous = outcome
			}
		}
		all.check(t, s, "all pairs")
		straddling.check(t, s, "pairs across a boundary")
	}
}
