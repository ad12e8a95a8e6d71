package experiment

import (
	"github.com/dicebench/dicebench/internal/stats"
	"github.com/dicebench/dicebench/internal/text/fault"
	"github.com/dicebench/dicebench/internal/text/number"
)

// label returns the figure that r goes by, in words.
func (r *Result) label() string { return r.By.Phrase(r.Of, r.Chance, r.countsMoves) }

// format writes a value of the figure that r goes by, for a sentence.
func (r *Result) format(x float64) string {
	switch {
	case r.Chance:
		return number.Percent(x)
	case r.Of == "":
		return r.By.Format(x)
	case x == 0 && r.Parts[0].Figure.Zero != "":
		return "0 (" + r.Parts[0].Figure.Zero + ")"
	}
	return number.Fixed(x, number.DecimalsOf(x))
}

// setQuantile makes the quantile that r goes by the figure of p, which is one of
// so many parts. It returns the margin for Options.Precision.
func (r *Result) setQuantile(p *Part, deals int64, parts int, watched bool) float64 {
	mean, share := p.Common().Figures[r.Of], r.By.Quantile()
	// Counting small amounts as 0 keeps the order of the games, and so the intervals still hold.
	counted := func(x float64) float64 {
		if 0 < x && x < mean.Least {
			return 0
		}
		return x
	}
	values := *mean.Of
	at := func(alpha float64, watched bool) stats.Figure {
		if watched {
			alpha = stats.AnytimeAlpha(alpha, deals)
		}
		e := values.Quantile(share, deals, alpha)
		e.Value = counted(e.Value)
		e.Low = counted(e.Low)
		e.High = counted(e.High)
		return stats.Figure{Estimate: &e, SD: mean.SD, Zero: mean.Zero}
	}
	p.Figure = at(stats.Alpha, false)
	p.joint = *at(stats.Alpha/float64(parts), watched).Estimate
	if mean.ExactQuantile != nil {
		if exact := mean.ExactQuantile(share); exact != nil {
			p.Figure.Exact = new(counted(*exact))
		}
	}
	values.Open = 0 // more games would not narrow what those add
	if at(stats.Alpha/float64(parts), watched).Unreliable && deals > 0 {
		p.Common().Warnings.Add("The %s needs more than %s for an interval that can be trusted. Play more (%s).",
			r.label(), number.Count(r.Games, "game"), fault.Games)
	}
	// Among tied values an interval can shrink to a point by luck, so a run stops
	// only on one that holds at every look.
	return at(stats.Alpha, true).Precision()
}

// quantileDifference estimates a's quantile less b's. It holds whenever their
// joint intervals do, however the two depend on each other.
func quantileDifference(a, b Part) stats.Estimate {
	e := stats.Estimate{
		Value: a.Figure.Value - b.Figure.Value, Low: a.joint.Low - b.joint.High, High: a.joint.High - b.joint.Low,
		Unreliable: a.joint.Unreliable || b.joint.Unreliable,
	}
	if a.Figure.Exact != nil && b.Figure.Exact != nil {
		e.Exact = new(*a.Figure.Exact - *b.Figure.Exact)
	}
	return e
}

// tied reports whether a difference is shown to be none, as that of two medians can be.
func (r *Result) tied(d stats.Estimate) bool {
	return r.Of != "" && !d.Unreliable && d.Low == 0 && d.High == 0
}

// leadIsTied reports whether the leader is shown to tie with every other that it does not beat.
func (r *Result) leadIsTied() bool {
	leader, ties := r.Ranking.Order[0], 0
	for _, p := range r.Ranking.Pairs {
		if (p.A == leader || p.B == leader) && r.tied(p.Difference) {
			ties++
		}
	}
	return ties > 0 && ties == len(r.unbeaten())
}
