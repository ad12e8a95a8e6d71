package tally

import (
	"encoding/json"
	"maps"
	"math"
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

func record(r *Recorder, values []int64) *Histogram {
	for _, v := range values {
		r.Add(v)
	}
	return r.Take()
}

// inPieces shuffles the values, counts them in pieces with recorders of every
// kind, and merges the pieces in a random tree.
func inPieces(random *rand.Rand, values []int64) *Histogram {
	values = slices.Clone(values)
	random.Shuffle(len(values), func(i, j int) { values[i], values[j] = values[j], values[i] })
	recorders := []Recorder{{}, Signed(), {}, {}}
	recorders[2].Centre(1e6, 0)
	recorders[3].Centre(-1e6, 0)
	var count func(values []int64, depth int) *Histogram
	count = func(values []int64, depth int) *Histogram {
		if depth == 0 {
			return record(&recorders[random.IntN(len(recorders))], values)
		}
		cut := random.IntN(len(values) + 1)
		h := count(values[:cut], random.IntN(depth))
		h.Merge(count(values[cut:], random.IntN(depth)))
		return h
	}
	return count(values, 4)
}

// naive counts values after rounding each to so many leading bits, if not 0.
func naive(values []int64, bits int) *Histogram {
	h := &Histogram{Bits: bits}
	counts := map[int64]int64{}
	var v big.Int
	for _, value := range values {
		h.Count++
		h.Sum.Add(&h.Sum, v.SetInt64(value))
		h.Squares.Add(&h.Squares, v.Mul(&v, &v))
		if drop := v.SetInt64(value).BitLen() - bits; bits > 0 && drop > 0 {
			value = value / (1 << drop) * (1 << drop)
		}
		counts[value]++
	}
	if len(values) > 0 {
		h.Min, h.Max = slices.Min(values), slices.Max(values)
	}
	h.Values = slices.Sorted(maps.Keys(counts))
	for _, value := range h.Values {
		h.Counts = append(h.Counts, counts[value])
	}
	return h
}

func equal(a, b *Histogram) bool {
	return a.Count == b.Count && a.Sum.Cmp(&b.Sum) == 0 && a.Squares.Cmp(&b.Squares) == 0 &&
		a.Min == b.Min && a.Max == b.Max && a.Bits == b.Bits &&
		slices.Equal(a.Values, b.Values) && slices.Equal(a.Counts, b.Counts)
}

func TestAnySplitMergesExactly(t *testing.T) {
	value := rapid.OneOf(
		rapid.Int64(), rapid.Int64Range(-3, 3), rapid.Int64Range(window-2, window+2),
		rapid.Int64Range(1e6-window, 1e6+window), rapid.Int64Range(-1e6-window, -1e6+window),
	)
	rapid.Check(t, func(t *rapid.T) {
		values := rapid.SliceOf(value).Draw(t, "values")
		got := inPieces(rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "split"), 0)), values)
		if want := naive(values, 0); !equal(got, want) || got.Rounding() != 0 {
			t.Fatalf("got %+v, want %+v", got, want)
		}
	})
}

func TestRoundingPastMaxBins(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	tests := []struct {
		name    string
		n       int
		value   func(i int) int64
		rounded bool
	}{
		{"just fits", MaxBins, func(i int) int64 { return int64(i) }, false},
		{"one too many", MaxBins + 1, func(i int) int64 { return int64(i) - 1000 }, true},
		{
			"every size and sign",
			2 * MaxBins,
			func(int) int64 { return int64(random.Uint64()) >> random.IntN(50) },
			true,
		},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			values := make([]int64, test.n)
			for i := range values {
				values[i] = test.value(i)
			}
			h := record(new(Recorder), values)
			if (h.Bits > 0) != test.rounded || len(h.Values) > MaxBins || !equal(h, naive(values, h.Bits)) {
				t.Fatalf("%d bins of %d bits differ from a naive count", len(h.Values), h.Bits)
			}
			if test.rounded && len(naive(values, h.Bits+1).Values) <= MaxBins {
				t.Errorf("%d bits are kept, and one more would fit", h.Bits)
			}
			for range 2 {
				if split := inPieces(random, values); !equal(split, h) {
					t.Errorf("pieces merge to %d bins of %d bits, unlike the whole's %d of %d",
						len(split.Values), split.Bits, len(h.Values), h.Bits)
				}
			}
			slices.Sort(values)
			for bin, rounded := range h.Values {
				for _, v := range values[:h.Counts[bin]] {
					if math.Abs(float64(v-rounded)) > h.Rounding()*math.Abs(float64(v)) {
						t.Fatalf("%d is counted as %d, beyond the stated error of %g", v, rounded, h.Rounding())
					}
				}
				values = values[h.Counts[bin]:]
			}
		})
	}
}

func TestHistogramSurvivesJSON(t *testing.T) {
	want, got := record(new(Recorder), []int64{math.MinInt64, 7, 7, math.MaxInt64}), new(Histogram)
	data, err := json.Marshal(want)
	if err != nil {
		t.Fatal(err)
	}
	if err := json.Unmarshal(data, got); err != nil || !equal(got, want) {
		t.Errorf("%s reads back as %+v, %v", data, got, err)
	}
}

func TestMeanAndVariance(t *testing.T) {
	tests := []struct {
		values         []int64
		mean, variance float64
	}{
		{nil, 0, 0},
		{[]int64{7}, 7, 0},
		{[]int64{-2, 0, 5}, 1, 13},
		{[]int64{1e15 - 1, 1e15, 1e15 + 1}, 1e15, 1}, // lost to cancellation in floating point
	}
	for _, test := range tests {
		if h := record(new(Recorder), test.values); h.Mean() != test.mean || h.Variance() != test.variance {
			t.Errorf("%v has mean %v and variance %v, want %v and %v",
				test.values, h.Mean(), h.Variance(), test.mean, test.variance)
		}
	}
}

func TestAddTimesIsRepeatedAdd(t *testing.T) {
	var r Recorder
	values := []int64{3, -1e12}
	for i, v := range []int64{3, 0, -1e12, 3, math.MaxInt64} {
		r.AddTimes(v, int64(i+1))
		values = append(values, slices.Repeat([]int64{v}, i+1)...)
	}
	if got, want := record(&r, values[:2]), naive(values, 0); !equal(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}
