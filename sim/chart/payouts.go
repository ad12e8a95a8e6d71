package chart

import (
	"gonum.org/v1/plot"
	"gonum.org/v1/plot/plotter"

	"github.com/dicebench/dicebench/internal/number"
	"github.com/dicebench/dicebench/sim"
)

// The most payouts that leave room for figures above each bar, and for whiskers.
const mostLabelled, mostWhiskered = 8, 30

// payouts shows the share of rounds that paid each amount, and its exact chance.
func payouts(r *sim.TwentySixResult) figure {
	var (
		names     []string
		tops      []float64
		rounds    int64
		simulated = bars{color: skyBlue}
		intervals whiskers
		chances   plotter.XYs
		callouts  []plot.Plotter
	)
	played := r.Rounds.Max > 0
	whiskered := played && len(r.Payouts) <= mostWhiskered
	for i, p := range r.Payouts {
		x, chance := float64(i), *p.Share.Exact
		top, lines := chance, []string{"exact " + number.Percent(chance)}
		if played {
			simulated.bars = append(simulated.bars, bar{x - 0.35, x + 0.35, p.Share.Value})
			top, lines = max(top, p.Share.Value), []string{number.Percent(p.Share.Value), lines[0]}
		}
		if whiskered {
			intervals = append(intervals, interval{x, p.Share.Low, p.Share.High})
			top = max(top, p.Share.High)
		}
		names = append(names, number.Commas(p.Pays)+"×")
		tops = append(tops, top)
		rounds += p.Rounds
		chances = append(chances, plotter.XY{X: x, Y: chance})
		callouts = append(callouts, callout{x, top, lines})
	}

	exact := dots(chances, vermilion, 4.5)
	if len(r.Payouts) > mostWhiskered {
		exact.Radius = 1.5
	}
	f := figure{
		x:      categoryAxis("Payout, as a multiple of the stake", names),
		y:      barAxis("Share of rounds", tops),
		layers: []plot.Plotter{simulated, intervals, exact},
	}
	if len(r.Payouts) <= mostLabelled {
		f.layers = append(f.layers, callouts...)
	}
	if played {
		f.legend = append(f.legend, key{"Simulated, " + number.Count(rounds, "round"), simulated})
	} else {
		f.notes = caveats(r)
	}
	if whiskered {
		f.legend = append(f.legend, key{"95% interval", intervals})
	}
	f.legend = append(f.legend, key{"Exact chance", exact})
	return f
}
