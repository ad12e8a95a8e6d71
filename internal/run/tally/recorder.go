package tally

import "sync"

const (
	window    = 1 << 14 // values that are counted in an array
	maxSteps  = 1 << 15 // values a unit apart that are counted in another
	maxStrays = 1 << 16 // other values that are held before being sorted in
)

// A Recorder builds Histograms at the cost of one increment for most values.
// It can take 2^30 values between calls of Take.
// The zero Recorder is quickest for values from 0 up.
type Recorder struct {
	origin int64
	near   []uint32 // near[i] counts origin+i; grows up to window

	// If unit is not 0, steps[i] counts the other values that are base + (i − maxSteps/4) × unit.
	base, unit int64
	steps      []uint32

	strays []int64
	sorted Histogram // strays that have been sorted in, and what AddTimes counted
}

// Centre makes an empty Recorder quickest for values near typical, and keeps its memory. Unless unit is 0, it
// is nearly as quick for a far wider range of values that differ from typical by multiples of that.
func (r *Recorder) Centre(typical, unit int64) {
	r.origin, r.near = typical-window/2, r.near[:0]
	if 0 <= typical && typical < window/2 {
		r.origin = 0
	}
	r.base, r.unit, r.steps = typical, unit, r.steps[:0]
}

// Signed returns a Recorder that is quickest for small values of either sign.
func Signed() Recorder { return Recorder{origin: -window / 16} }

// Add counts a value.
func (r *Recorder) Add(v int64) {
	v -= r.origin // in place, which keeps Add small enough to be inlined
	if uint64(v) < uint64(len(r.near)) {
		r.near[v]++
	} else {
		r.addFar(v)
	}
}

// AddTimes counts a value so many times, once at least. It is much slower than one Add.
func (r *Recorder) AddTimes(v, times int64) {
	h := Histogram{Min: v, Max: v, Values: []int64{v}, Counts: []int64{times}}
	h.AddValue(v, times)
	r.sorted.Merge(&h)
}

func (r *Recorder) addFar(i int64) {
	if 0 <= i && i < window {
		r.near = increment(r.near, i)
		return
	}
	v := r.origin + i
	if r.unit != 0 {
		steps, rest := (v-r.base)/r.unit, (v-r.base)%r.unit
		if place := steps + maxSteps/4; rest == 0 && 0 <= place && place < maxSteps {
			r.steps = increment(r.steps, place)
			return
		}
	}
	if r.strays = append(r.strays, v); len(r.strays) == maxStrays {
		r.sortStrays()
	}
}

// increment adds 1 to a count, and makes room for it.
func increment(counts []uint32, i int64) []uint32 {
	if int(i) >= len(counts) {
		counts = append(counts, make([]uint32, int(i)+1-len(counts))...)
	}
	counts[i]++
	return counts
}

var spares = sync.Pool{New: func() any { return new([]int64) }}

func (r *Recorder) sortStrays() {
	if len(r.strays) == 0 {
		return
	}
	spare := spares.Get().(*[]int64)
	defer spares.Put(spare)
	var h Histogram
	h.Values, h.Counts = runs(radixSort(r.strays, spare))
	h.Min, h.Max = h.Values[0], h.Values[len(h.Values)-1]
	h.sumBins()
	r.sorted.take(&h)
	r.strays = r.strays[:0]
}

// Take returns what has been counted, and starts afresh.
func (r *Recorder) Take() *Histogram {
	h := takeCounts(r.near, r.origin, 1)
	h.take(takeCounts(r.steps, r.base-maxSteps/4*r.unit, r.unit))
	r.sortStrays()
	h.take(&r.sorted)
	r.sorted = Histogram{}
	return h
}

// takeCounts returns the histogram of counts of values a unit apart, and clears them.
func takeCounts(counts []uint32, first, unit int64) *Histogram {
	bins := 0
	for _, n := range counts {
		bins += int(min(n, 1))
	}
	h := new(Histogram)
	if bins == 0 {
		return h
	}
	h.Values = make([]int64, 0, bins)
	h.Counts = make([]int64, 0, bins)
	for i, count := range counts {
		if count > 0 {
			h.Values = append(h.Values, first+int64(i)*unit)
			h.Counts = append(h.Counts, int64(count))
		}
	}
	clear(counts)
	h.Min, h.Max = h.Values[0], h.Values[bins-1]
	h.sumBins()
	return h
}
