package chart

import (
	"iter"

	"github.com/dicebench/dicebench/internal/number"
	"github.com/dicebench/dicebench/sim"
)

// finalBank shows the distribution of the final bank. Ruin has a bar of its own,
// since a bin would mix it up with merely doing badly.
func finalBank(r *sim.TwentySixResult) figure {
	h := newBankHistogram(r)
	shares := []float64{h.ruin.height}
	for _, b := range h.rest {
		shares = append(shares, b.height)
	}
	y := barAxis("Share of games", shares)

	f := figure{x: h.x, y: y, notes: caveats(r)}
	if h.ruin.height > 0 {
		f.add("Ruined: "+number.Percent(h.ruin.height), bars{vermilion, []bar{h.ruin}})
	}
	if len(h.rest) > 0 {
		f.add("Not ruined: "+number.Percent(1-h.ruin.height), bars{skyBlue, h.rest})
		f.notes = append(f.notes, h.note)
	}
	f.add(meanLabel(r.FinalBank), verticalLine(r.FinalBank.Mean.Value, y, solid(blue, 2.5)))
	f.add("Start: "+number.Commas(r.Setup.Bank), verticalLine(float64(r.Setup.Bank), y, dashed(ink, 1.5)))
	return f
}

// A bankHistogram is the final banks laid out along an axis.
type bankHistogram struct {
	x    axis
	ruin bar
	rest []bar
	note string // says how wide the bins are
}

func newBankHistogram(r *sim.TwentySixResult) bankHistogram {
	if dwarfs(r.FinalBank.Max, r.Setup.Bank) {
		return logHistogram(r)
	}
	return linearHistogram(r)
}

func linearHistogram(r *sim.TwentySixResult) bankHistogram {
	low, high := min(r.FinalBank.Min, r.Setup.Bank), max(r.FinalBank.Max, r.Setup.Bank)
	g := newGrid(positive(r.FinalBank), high-low)
	h := bankHistogram{note: "Each bar is a single bank."}
	if g.width > g.stride {
		h.note = "Each bar covers a range of " + number.Commas(g.width) + "."
	}

	span := float64(max(high-low, 10))
	reach := g.reach(span)
	left, right := float64(low), float64(high)
	for _, b := range binning(g.bounds).fill(positive(r.FinalBank)) {
		next := bar{max(float64(b.low)-reach, 0.5), float64(b.high) + reach, float64(b.games) / float64(r.Games)}
		h.rest = append(h.rest, next)
		left, right = min(left, next.left), max(right, next.right)
	}
	if r.Ruin.Value > 0 {
		// It is centred on 0 unless another bar is in the way.
		width := max(float64(g.width-g.stride)+2*reach, span/60)
		edge := width / 2
		if len(h.rest) > 0 {
			edge = min(edge, h.rest[0].left)
		}
		h.ruin = bar{edge - width, edge, r.Ruin.Value}
		left = h.ruin.left
	}
	margin := max(span/40, (span-(right-left))/2)
	h.x = wholeAxis("Final bank", left-margin, right+margin)
	return h
}

func logHistogram(r *sim.TwentySixResult) bankHistogram {
	h := bankHistogram{note: "Each bar covers a doubling of the bank."}
	for _, b := range binning(doubling).fill(positive(r.FinalBank)) {
		h.rest = append(h.rest, bar{float64(b.low), float64(b.high) + 1, float64(b.games) / float64(r.Games)})
	}
	left := min(h.rest[0].left, float64(r.Setup.Bank)) / 2
	if r.Ruin.Value > 0 {
		h.ruin, left = bar{-0.25, 0.25, r.Ruin.Value}, -0.5
	}
	h.x = logAxis("Final bank", left, 1.2*h.rest[len(h.rest)-1].right)
	return h
}

// positive yields what d.All does, but for 0.
func positive(d sim.Distribution) iter.Seq2[int64, int64] {
	return func(yield func(value, games int64) bool) {
		for value, games := range d.All() {
			if value > 0 && !yield(value, games) {
				return
			}
		}
	}
}
