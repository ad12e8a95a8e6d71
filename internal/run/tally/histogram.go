// Package tally counts whole numbers in bounded memory. Counts merge exactly:
// the result is the same however the numbers were split up or ordered.
package tally

import (
	"math"
	"math/big"
	"math/bits"
	"slices"
)

// MaxBins is how many distinct values a Histogram keeps apart.
const MaxBins = 1 << 17

// A Histogram counts how often each value came up. Past MaxBins distinct
// values it rounds them toward zero, keeping as many leading bits as fit. That
// number of bits depends only on the set of values, so merging stays exact.
// The Sums, Min and Max are never rounded.
//
// The zero Histogram is empty.
type Histogram struct {
	Sums
	Min int64 `json:"min"`
	Max int64 `json:"max"`

	Bits   int     `json:"bits"`   // leading bits kept of each value; 0 for all
	Values []int64 `json:"values"` // ascending
	Counts []int64 `json:"counts"`
}

// Merge adds what other has counted to h. It may round other's values.
func (h *Histogram) Merge(other *Histogram) {
	if other.Count == 0 {
		return
	}
	if h.Count == 0 {
		h.Min, h.Max = other.Min, other.Max
	}
	h.Sums.Add(&other.Sums)
	h.Min, h.Max = min(h.Min, other.Min), max(h.Max, other.Max)

	keep := min(h.kept(), other.kept())
	h.round(keep)
	other.round(keep)
	h.interleave(other)
	for len(h.Values) > MaxBins {
		h.round(min(h.kept(), bits.Len64(max(magnitude(h.Min), magnitude(h.Max)))) - 1)
	}
}

func (h *Histogram) kept() int {
	if h.Bits == 0 {
		return 64
	}
	return h.Bits
}

// take is Merge, for another that is not needed afterwards.
func (h *Histogram) take(other *Histogram) {
	if len(other.Values) > len(h.Values) {
		*h, *other = *other, *h
	}
	h.Merge(other)
}

// sumBins sets the Sums from bins that are not rounded, and have fewer than 2^32 values in all.
func (h *Histogram) sumBins() {
	var sum, squares wide // of distances from the least value
	for i, v := range h.Values {
		distance, n := uint64(v-h.Min), uint64(h.Counts[i])
		h.Count += h.Counts[i]
		high, low := bits.Mul64(distance, n)
		sum.add(0, high, low)
		carry, low := bits.Mul64(low, distance)
		top, middle := bits.Mul64(high, distance)
		squares.add(0, carry, low)
		squares.add(top, middle, 0)
	}
	// With m for the least, Σ(m+d) = nm + Σd and Σ(m+d)² = m(Σ(m+d) + Σd) + Σd².
	least := big.NewInt(h.Min)
	h.Sum.Mul(least, big.NewInt(h.Count)).Add(&h.Sum, sum.big())
	h.Squares.Add(&h.Sum, sum.big()).Mul(&h.Squares, least).Add(&h.Squares, squares.big())
}

// interleave merges two sorted lists in place, from the back.
func (h *Histogram) interleave(other *Histogram) {
	const few = 16 // times fewer values in the other, which are then sought
	i, j := len(h.Values)-1, len(other.Values)-1
	values, counts := append(h.Values, other.Values...), append(h.Counts, other.Counts...)
	to := len(values)
	for seeks := i > few*j; i >= 0 && j >= 0; {
		theirs := other.Values[j]
		if seeks {
			above, _ := slices.BinarySearch(values[:i], theirs)
			if values[above] <= theirs {
				above++
			}
			above = max(above, 1)
			to -= i + 1 - above
			copy(values[to:], values[above:i+1])
			copy(counts[to:], counts[above:i+1])
			i = above - 1
		}
		// This has no branch, which the CPU would often mispredict.
		mine, yours := oneIf(values[i] >= theirs), oneIf(theirs >= values[i])
		to--
		values[to], counts[to] = max(values[i], theirs), counts[i]*int64(mine)+other.Counts[j]*int64(yours)
		i, j = i-mine, j-yours
	}
	h.Values = append(append(values[:i+1], other.Values[:j+1]...), values[to:]...)
	h.Counts = append(append(counts[:i+1], other.Counts[:j+1]...), counts[to:]...)
}

func (h *Histogram) round(keep int) {
	if keep >= h.kept() {
		return
	}
	h.Bits = keep
	n := -1
	var count, last int64
	values, counts := h.Values, h.Counts
	for i, v := range values {
		size := magnitude(v)
		drop := uint(max(bits.Len64(size)-keep, 0)) & 63
		rounded := int64(size>>drop<<drop) * (v>>63 | 1)
		isNew := oneIf(rounded != last) | oneIf(i == 0)
		count, last = count&int64(isNew-1)+counts[i], rounded
		n += isNew
		values[n], counts[n] = rounded, count
	}
	h.Values, h.Counts = h.Values[:n+1], h.Counts[:n+1]
}

func magnitude(v int64) uint64 {
	if v < 0 {
		return -uint64(v)
	}
	return uint64(v)
}

// Rounding returns the most by which a value was rounded, as a share of itself.
func (h *Histogram) Rounding() float64 {
	if h.Bits == 0 {
		return 0
	}
	return math.Ldexp(1, 1-h.Bits)
}

// Ranked returns the value in that place, from 1 for the smallest, and the least
// and the most that it can have been before rounding. A place beyond either end
// gives that extreme. The histogram must not be empty.
func (h *Histogram) Ranked(place int64) (value, least, most int64) {
	i := 0
	for ; i < len(h.Values)-1 && place > h.Counts[i]; i++ {
		place -= h.Counts[i]
	}
	value = h.Values[i]
	least, most = value, value
	lost := int64(1)<<max(bits.Len64(magnitude(value))-h.kept(), 0) - 1
	if value > 0 {
		most += lost
	} else if value > math.MinInt64 {
		least -= lost
	}
	return min(max(value, h.Min), h.Max), max(least, h.Min), min(most, h.Max)
}
