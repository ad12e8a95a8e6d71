package phrase

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/dicebench/dicebench/internal/dice/xoroshiro"
	"github.com/dicebench/dicebench/twentysix"
)

// A walk is a Span built a round at a time, in numbers that cannot overflow.
type walk struct{ net, fall, rise, drawdown, rounds int64 }

func (s sample) walk(w walk, outcomes []uint16) walk {
	for _, outcome := range outcomes {
		w.net += s.odds[outcome].Amount().Parts(s.scale) - s.scale
		w.fall, w.rise = max(w.fall, -w.net), max(w.rise, w.net)
		w.drawdown = max(w.drawdown, w.rise-w.net)
		w.rounds++
	}
	return w
}

func (w walk) fits(room Reach) bool {
	return w.fall <= int64(room.Fall) && w.rise <= int64(room.Rise) &&
		w.drawdown <= int64(room.Drawdown) && w.rounds <= int64(room.Rounds)
}

// checkLeap deals from where the leap began, and compares the two.
// It adds the outcomes that were skipped to counts.
func (s sample) checkLeap(t *testing.T, d *Dealer, from Cursor, room Reach, l *Leap, counts []int64) {
	t.Helper()
	var dealt []uint16
	rounds := l.Covered()
	if l.Partial() {
		rounds++
	}
	for int64(len(dealt)) < rounds {
		dealt = append(dealt, dealOne(d, &from)...)
	}
	skipped, rest := dealt[:rounds], dealt[rounds:]
	for _, outcome := range skipped {
		counts[outcome]++
	}
	got, want := walk{
		int64(l.Net),
		int64(l.Fall),
		int64(l.Rise),
		int64(l.Drawdown),
		l.Covered(),
	}, s.walk(walk{}, skipped[:l.Covered()])
	if got != want || !s.walk(walk{}, skipped[:rounds-1]).fits(room) {
		t.Fatalf("room %+v: skipped %+v, and walking gives %+v", room, got, want)
	}
	if d.Last(l) != skipped[rounds-1] || !slices.Equal(d.Rest(l), rest) || l.Cursor != from {
		t.Fatalf("room %+v: goes on with %d, %v, %v; want %d, %v, %v",
			room, d.Last(l), d.Rest(l), l.Cursor, skipped[rounds-1], rest, from)
	}
	if s.walk(walk{}, skipped).fits(room) {
		t.Fatalf("room %+v: stopped at %+v, although its last round fits", room, got)
	}
}

// skipPortable is Skip with no assembly.
func (d *Dealer) skipPortable(room *Reach, leaps []Leap) {
	d.addPhrasesPortable(room, leaps)
	if d.table.indexed {
		d.addPrefixPortable(room, leaps)
	} else {
		d.walkPrefix(room, leaps)
	}
}

// Many short leaps, each from where the last ended, stop and resume at every
// place in a draw, with escapes before and after it.
func TestShortLeapsEqualTheirTwins(t *testing.T) {
	table := NewTable(twentysix.Standard().Odds(), 1)
	native, portable := newDealer(table), newDealer(table)
	leaps := make([]Leap, 1000)
	StartAll(leaps, xoroshiro.NewKey(1, xoroshiro.Table), 0)
	twins := slices.Clone(leaps)
	for i := range int16(200) {
		room := Reach{i % 13, i % 11, i % 17, MaxReach}
		native.Skip(&room, leaps)
		portable.skipPortable(&room, twins)
		// Node 0 has no rounds, so its count does not matter.
		if !slices.Equal(leaps, twins) || !slices.Equal(native.dealt[1:], portable.dealt[1:]) {
			t.Fatalf("room %+v: Skip and skipPortable differ", room)
		}
	}
}

func TestFineMoneyIsNotWorthSkipping(t *testing.T) {
	odds := twentysix.Standard().Odds()
	for scale, want := range map[int64]bool{1: true, 100: true, 1000: true, 1e4: false, 1e6: false} {
		if got := NewTable(odds, scale).WorthSkipping; got != want {
			t.Errorf("in parts of 1/%d, WorthSkipping is %v", scale, got)
		}
	}
}

func TestSkipEqualsItsTwinAndWalking(t *testing.T) {
	for _, s := range samples() {
		t.Run(s.name, func(t *testing.T) {
			random := rand.New(rand.NewPCG(1, 2))
			limit := func() int16 { return int16(min(random.IntN(1<<random.IntN(20)), MaxReach)) }
			native, portable, walker := newDealer(s.table), newDealer(s.table), newDealer(s.table)
			wantCounts := make([]int64, len(s.odds))
			cursors := []Cursor{*start(0), *start(1), *start(2), *start(3)}
			for range 500 {
				room := Reach{limit(), limit(), limit(), limit()}
				leaps := make([]Leap, random.IntN(len(cursors)+1))
				for i := range leaps {
					leaps[i].Cursor = cursors[i]
				}
				twins := slices.Clone(leaps)
				native.Skip(&room, leaps)
				portable.skipPortable(&room, twins)
				if !slices.Equal(leaps, twins) {
					t.Fatalf("room %+v: Skip gives %+v, and skipPortable %+v", room, leaps, twins)
				}
				for i := range leaps {
					s.checkLeap(t, walker, cursors[i], room, &leaps[i], wantCounts)
					cursors[i] = leaps[i].Cursor
				}
			}
			for _, d := range []*Dealer{native, portable} {
				counts := make([]int64, len(s.odds))
				d.Collect(counts)
				d.Collect(counts) // adds nothing more
				if !slices.Equal(counts, wantCounts) {
					t.Errorf("skipped outcomes %v, want %v", counts, wantCounts)
				}
			}
		})
	}
}
