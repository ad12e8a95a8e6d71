package phrase

import (
	"slices"
	"testing"
)

// Rows must hold the outcomes that Deal gives, and count those that are played.
func TestRowsAreDealtAsHandsAre(t *testing.T) {
	const ahead, fills, lastPlayed = 40, 30, 13
	for _, s := range samples() {
		numbers := make([]int32, len(s.odds))
		for i := range numbers {
			numbers[i] = int32(i)
		}
		var want []int32
		wantCounts := make([]int64, len(s.odds))
		for d, c := newDealer(s.table), start(1); len(want) < ahead*fills; {
			for _, outcome := range dealOne(d, c) {
				want = append(want, int32(outcome))
			}
		}
		for _, outcome := range want[:ahead*(fills-1)+lastPlayed] {
			wantCounts[outcome]++
		}
		var r RowDealer
		for name, fill := range map[string]func([]Row, int){"native": r.Fill, "portable": r.fillPortable} {
			d, rows := newDealer(s.table), make([]Row, 2)
			r.Use(d, numbers)
			rows[0].Stop()
			rows[1].Start(stream(1))
			var got []int32
			for range fills {
				fill(rows, ahead)
				got = append(got, rows[1].Nets[:ahead]...)
			}
			r.TakeBack(&rows[1], lastPlayed)
			counts := make([]int64, len(s.odds))
			d.Collect(counts)
			if !slices.Equal(got, want[:len(got)]) || !slices.Equal(counts, wantCounts) {
				t.Errorf("%s, %s: the rounds or their counts differ", s.name, name)
			}
		}
	}
}
