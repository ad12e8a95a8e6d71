package chart

import (
	"iter"

	"gonum.org/v1/plot/plotter"
)

// banks are the final banks that a histogram must have room for.
type banks struct {
	start     int64
	low, high int64                     // the least range of the axis, which holds start
	shares    iter.Seq2[int64, float64] // that the bars show
	possible  iter.Seq2[int64, float64] // every bank that the bins must suit
}

// A bankHistogram is the final banks laid out along an axis. Ruin has a bar of
// its own, since a bin would mix it up with merely doing badly.
type bankHistogram struct {
	x    axis
	ruin bar
	rest []bar
	note string // says how wide the bins are

	bounds binning
	edges  func(low, high int64) (left, right float64) // of a bin's bar
}

func newBankHistogram(b banks) bankHistogram {
	if dwarfs(b.high, b.start) {
		return logHistogram(b)
	}
	return linearHistogram(b)
}

func linearHistogram(b banks) bankHistogram {
	g := newGrid(positive(b.possible), b.high-b.low)
	span := float64(max(b.high-b.low, 10))
	reach := g.reach(span)
	h := bankHistogram{note: g.note("bank"), bounds: g.bounds, edges: func(low, high int64) (left, right float64) {
		return max(float64(low)-reach, 0.5), float64(high) + reach
	}}
	h.ruin.height, h.rest = h.sort(b.shares)

	left, right := float64(b.low), float64(b.high)
	for _, next := range h.rest {
		left, right = min(left, next.left), max(right, next.right)
	}
	if b.low == 0 {
		// Ruin is centred on 0 unless another bar is in the way.
		width := max(float64(g.width-g.stride)+2*reach, span/60)
		edge := width / 2
		if len(h.rest) > 0 {
			edge = min(edge, h.rest[0].left)
		}
		h.ruin.left, h.ruin.right = edge-width, edge
		left = h.ruin.left
	}
	margin := max(span/40, (span-(right-left))/2)
	h.x = wholeAxis("Final bank", left-margin, right+margin)
	return h
}

func logHistogram(b banks) bankHistogram {
	h := bankHistogram{note: "Each bar covers a doubling of the bank.", bounds: doubling}
	h.edges = func(low, high int64) (left, right float64) { return float64(low), float64(high) + 1 }
	h.ruin.height, h.rest = h.sort(b.shares)

	left, _ := h.edges(doubling(b.low))
	_, right := h.edges(doubling(b.high))
	if b.low == 0 {
		h.ruin.left, h.ruin.right, left = -0.25, 0.25, -1
	}
	h.x = logAxis("Final bank", left/2, 1.2*right)
	return h
}

// sort returns the share of ruin in a distribution, and bars for the rest.
func (h bankHistogram) sort(shares iter.Seq2[int64, float64]) (ruin float64, rest []bar) {
	for bank, share := range shares {
		if bank == 0 {
			ruin = share
		}
		break
	}
	for _, b := range fill(h.bounds, positive(shares)) {
		left, right := h.edges(b.low, b.high)
		rest = append(rest, bar{left, right, b.weight})
	}
	return ruin, rest
}

// tops returns where the middle of each bar's top would be for another
// distribution, as far as the axis goes.
func (h bankHistogram) tops(shares iter.Seq2[int64, float64]) plotter.XYs {
	var tops plotter.XYs
	ruin, rest := h.sort(shares)
	if ruin > 0 && h.ruin.left < h.ruin.right {
		rest = append(rest, bar{h.ruin.left, h.ruin.right, ruin})
	}
	for _, b := range rest {
		if x := h.x.middle(b.left, b.right); h.x.min < x && x < h.x.max {
			tops = append(tops, plotter.XY{X: x, Y: b.height})
		}
	}
	return tops
}

// heights returns those of all the bars.
func (h bankHistogram) heights() []float64 {
	return append(heights(h.rest), h.ruin.height)
}

// positive yields what shares does, but for 0.
func positive(shares iter.Seq2[int64, float64]) iter.Seq2[int64, float64] {
	return func(yield func(int64, float64) bool) {
		for value, share := range shares {
			if value > 0 && !yield(value, share) {
				return
			}
		}
	}
}
