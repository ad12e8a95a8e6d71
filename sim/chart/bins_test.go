package chart

import (
	"iter"
	"math"
	"slices"
	"testing"
)

// evenly yields n values that lie stride apart, with one game each.
func evenly(first, stride, n int64) iter.Seq2[int64, int64] {
	return func(yield func(int64, int64) bool) {
		for i := int64(0); i < n && yield(first+i*stride, 1); i++ {
		}
	}
}

func TestGridKeepsFlatDataFlat(t *testing.T) {
	for _, first := range []int64{0, 1, 198, 1e15} {
		for _, stride := range []int64{1, 2, 3, 7, 1000} {
			for _, n := range []int64{1, 2, 60, 61, 97, 1234} {
				values := evenly(first, stride, n)
				bins := fill(newGrid(values, stride*(n-1)).bounds, values)
				var games int64
				for i, b := range bins {
					games += b.weight
					// Only the bins at the ends may be part full.
					if 0 < i && i < len(bins)-1 && b.weight != bins[1].weight {
						t.Fatalf("%d values from %d by %d: uneven bins %v", n, first, stride, bins)
					}
				}
				if games != n || len(bins) > 62 || int64(len(bins)) < min(n, 24) {
					t.Errorf("%d values from %d by %d: %d games in %d bins", n, first, stride, games, len(bins))
				}
			}
		}
	}
}

func TestDoubling(t *testing.T) {
	got := fill(doubling, evenly(0, 1, 10))
	if want := []bin[int64]{{0, 0, 1}, {1, 1, 1}, {2, 3, 2}, {4, 7, 4}, {8, 15, 2}}; !slices.Equal(got, want) {
		t.Errorf("bins = %v, want %v", got, want)
	}
	if low, high := doubling(math.MaxInt64); low != 1<<62 || high != math.MaxInt64 {
		t.Errorf("the last bin is %d to %d", low, high)
	}
}
