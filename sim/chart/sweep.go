package chart

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/plot/plotter"

	"github.com/dicebench/dicebench/internal/text/label"
	"github.com/dicebench/dicebench/internal/text/number"
	"github.com/dicebench/dicebench/internal/view"
	"github.com/dicebench/dicebench/sim"
	"github.com/dicebench/dicebench/sim/game"
)

func sweepCharts(r *sim.SweepResult) []Chart {
	r = view.ByWhatVaries(r)
	s, varies := sweepSubject(r), " as "+r.Parameter+" varies"
	if r.Parameter2 != "" {
		return []Chart{
			{
				"heat-map",
				label.Capital(r.Label()) + " as " + view.Parameters(r) + " vary",
				s,
				func() figure { return sweptGrid(r) },
			},
		}
	}
	charts := []Chart{{"sweep", label.Capital(r.Label()) + varies, s, func() figure { return sweep(r) }}}
	if slices.ContainsFunc(view.OwnPoints(r), func(m *sim.OwnMatchResult) bool { return len(m.Seats) > 1 }) {
		charts = append(charts, Chart{
			Name:    "seat-wins",
			Title:   "Each seat's wins" + varies,
			subject: s,
			figure:  func() figure { return seatWins(r) },
		})
	}
	return charts
}

// sweepSubject describes the first point, and says so if others differ from it.
func sweepSubject(r *sim.SweepResult) subject {
	s := pointSubject(r.Points[0], r)
	s.run, s.per = r.RunInfo, "a "+view.PointNoun(r)
	if slices.ContainsFunc(r.Points, func(p sim.SweepPoint) bool {
		other := pointSubject(p, r)
		return !slices.Equal(other.names, s.names) || other.setting != s.setting || other.game != s.game
	}) {
		s.setting += " (at the first " + view.PointNoun(r) + ")"
	}
	return s
}

func pointSubject(p sim.SweepPoint, r *sim.SweepResult) subject {
	switch {
	case p.Match != nil:
		return matchSubject(p.Match)
	case p.TwentySix != nil:
		return twentySixSubject(p.TwentySix)
	case p.Own != nil:
		return ownSubject(view.WithoutKeys(p.Own, r))
	case p.Custom != nil:
		return subject{names: []string{p.Custom.Name}}
	}
	return subject{}
}

// mostWhiskers is how many intervals fit side by side, before they become a band.
const mostWhiskers = 30

func sortedPoints(r *sim.SweepResult) []sim.SweepPoint {
	return slices.SortedStableFunc(slices.Values(r.Points), func(a, b sim.SweepPoint) int {
		return cmp.Compare(a.Value, b.Value)
	})
}

func sweep(r *sim.SweepResult) figure {
	points := sortedPoints(r)
	m := metricOf(r.By, r.Chance, view.OwnPoints(r))
	m.label = label.Capital(r.Label())
	if points[0].Custom != nil && !r.Chance ||
		slices.ContainsFunc(points, func(p sim.SweepPoint) bool { return belowZero(p.Figure) }) {
		m.least = math.Inf(-1)
	}
	var (
		estimates, known, unreliable, even plotter.XYs
		intervals, ofRecord                []interval
	)
	for _, p := range points {
		e := p.Figure
		estimates = append(estimates, plotter.XY{X: p.Value, Y: e.Value})
		intervals = append(intervals, interval{p.Value, max(e.Low, m.least), e.High})
		if span := view.RecordRange(p.TwentySix, r.By); span != nil {
			ofRecord = append(ofRecord, interval{p.Value, span.Low, span.High})
		}
		if e.Exact != nil {
			known = append(known, plotter.XY{X: p.Value, Y: *e.Exact})
		}
		if e.Unreliable {
			unreliable = append(unreliable, plotter.XY{X: p.Value, Y: e.Value})
		}
		if r.By == sim.ByWins || r.By == sim.ByFirstSeat {
			even = append(even, evenShare(p)...)
		}
	}

	shown := slices.Clone(even)
	for _, i := range ofRecord {
		shown = append(shown, xy(i.x, i.low), xy(i.x, i.high))
	}
	f := figure{x: parameterAxis(r.Parameter, estimates), y: sweptAxis(m, points, shown)}
	if len(ofRecord) > 1 {
		f.add("95% range, with the record's luck", band{tint(skyBlue, 0.2), ofRecord})
	}
	crowded := len(points) > mostWhiskers
	if crowded {
		f.add("95% interval", band{tint(skyBlue, 0.4), intervals})
	}
	f.markEvenShare(even, r)
	f.add("Estimate", newSeries(f.x, estimates, blue))
	if len(unreliable) > 0 {
		f.add("Unreliable estimate", dots(unreliable, unreliableColor, 3.5))
	}
	if !crowded {
		f.add("95% interval", whiskers(intervals))
	}
	switch {
	case len(known) > mostWhiskers:
		f.add("Exact value", smallDots{vermilion, known})
	case len(known) > 0:
		f.add("Exact value", exactMarks(known, 8))
	}
	if len(points) > 1 {
		f.notes = []string{"Every value meets the same luck, so neighbouring estimates tend to err the same way."}
	}
	if 0 < len(known) && len(known) < len(points) {
		f.notes = append(f.notes, "Exact values are shown where they were cheap to work out.")
	}
	f.notes = append(f.notes, otherPlayers(r)...)
	return f
}

// otherPlayers returns a note if at some values of a sweep of the board game the
// players are one other set than at the first, as where expert falls back.
func otherPlayers(r *sim.SweepResult) []string {
	if r.Points[0].Match == nil {
		return nil
	}
	players := func(p sim.SweepPoint) string { return strings.Join(view.PlayerNames(p.Match), " v ") }
	var others, values []string
	for _, p := range r.Points {
		if players(p) != players(r.Points[0]) {
			others = append(others, players(p))
			values = append(values, number.Significant(p.Value, 10))
		}
	}
	if len(slices.Compact(others)) != 1 {
		return nil
	}
	return []string{"At " + label.List(values) + ", the players are " + others[0] + "."}
}

// seatWins has a line for each seat of a user's own game.
func seatWins(r *sim.SweepResult) figure {
	var (
		lines  [game.MaxSeats]plotter.XYs
		even   plotter.XYs
		widest float64
	)
	low, high := 1.0, 0.0
	for _, p := range sortedPoints(r) {
		for i, seat := range p.Own.Seats {
			lines[i] = append(lines[i], xy(p.Value, seat.Wins.Value))
			low, high = min(low, seat.Wins.Low), max(high, seat.Wins.High)
			widest = max(widest, seat.Wins.High-seat.Wins.Value, seat.Wins.Value-seat.Wins.Low)
		}
		even = append(even, evenShare(p)...)
	}
	f := figure{
		x: parameterAxis(r.Parameter, lines[0]),
		y: metric{label: "Share of games won", unit: percentage}.axis(low, high),
	}
	f.markEvenShare(even, r)
	for i, line := range lines {
		if len(line) > 0 {
			f.add(fmt.Sprint("Seat ", i+1), newSeries(f.x, line, playerColors[i]))
		}
	}
	f.notes = []string{"Each share is good to " + number.Significant(100*widest, 2) + " points or better (95%)."}
	return f
}

// evenShare returns what each seat would win in a fair match at a point, or
// nothing if its game has no seats.
func evenShare(p sim.SweepPoint) plotter.XYs {
	if m := p.Match; m != nil && len(m.Seats) > 0 {
		return plotter.XYs{xy(p.Value, (1-m.Unfinished.Value)/float64(len(m.Seats)))}
	} else if m := p.Own; m != nil {
		return plotter.XYs{xy(p.Value, (1-m.Unfinished.Value-m.Draws.Value)/float64(len(m.Seats)))}
	}
	return nil
}

// markEvenShare draws what each player would win in a fair match, at each value.
func (f *figure) markEvenShare(even plotter.XYs, r *sim.SweepResult) {
	if len(even) == 0 {
		return
	}
	style := dashed(ink, 1.5)
	if _, _, low, high := plotter.XYRange(even); high-low < 5e-4 {
		f.add("Even share: "+number.Percent(high), horizontalLine(f.x, high, style))
	} else if r.Points[0].Own != nil {
		f.add("Even share of the games that have a winner", curve(f.x, even, style))
	} else {
		f.add("Even share of the games that finish", curve(f.x, even, style))
	}
}

// parameterAxis holds points that run from left to right. It is logarithmic if
// a linear one would squeeze half of them against its start.
func parameterAxis(name string, points plotter.XYs) axis {
	name = shorten(regular(labelSize, ink), name, pageWidth/2)
	low, middle, high := points[0].X, points[(len(points)-1)/2].X, points[len(points)-1].X
	whole := !slices.ContainsFunc(points, func(p plotter.XY) bool { return p.X != math.Round(p.X) })
	squeezed := len(points) > 2 && high >= 10*middle && middle > 0
	switch {
	case squeezed && low == 0 && whole:
		return logAxis(name, -0.25, 1.4*high)
	case squeezed && low > 0:
		return decadeAxis(name, low, high)
	}
	a := realAxis(name, low, high, plainNumber)
	if whole && high-low < 10 && max(-low, high) < 1e15 {
		a = signedAxis(name, low-0.5, high+0.5)
	}
	return a
}

// sweptAxis holds every point's interval and exact value, and the even shares.
func sweptAxis(m metric, points []sim.SweepPoint, even plotter.XYs) axis {
	low, high := math.Inf(1), m.least
	var values []float64
	for _, p := range points {
		from, to := extentOf(p.Figure)
		low = min(low, max(from, m.least), p.Figure.Value)
		high = max(high, to)
		values = append(values, p.Figure.Value)
	}
	for _, p := range even {
		low, high = min(low, p.Y), max(high, p.Y)
	}
	slices.Sort(values)
	if typical := values[(len(values)-1)/2]; low >= 0 && high >= 40*max(typical, 1) {
		return logAxis(m.label, max(low/1.5, 0)-0.25, 1.5*high)
	}
	return m.axis(low, high)
}
