package chart

import (
	"github.com/dicebench/dicebench/internal/number"
	"github.com/dicebench/dicebench/sim"
)

// TwentySix returns the charts of one strategy's result, or none if it holds no
// games. By name, they are:
//
//   - "payouts": how often a round paid each amount, against the exact chance;
//   - "final-bank": the distribution of the bank at the end of a game;
//   - "trajectories": the spread of the bank round by round, and sample games;
//   - "survival": the share of games still going after each round.
//
// Nothing is drawn until a chart is written, so r must not change before then.
func TwentySix(r *sim.TwentySixResult) []Chart {
	if r == nil || r.Games == 0 {
		return nil
	}
	s := subject{
		names:   []string{r.Strategy},
		setting: "from a bank of " + number.Commas(r.Setup.Bank),
		rules:   r.Setup.Rules.Name,
		run:     r.RunInfo,
	}
	if r.Setup.MaxStake > 0 {
		s.setting += ", stakes up to " + number.Commas(r.Setup.MaxStake)
	}
	return []Chart{
		{"payouts", "What a round pays", s, func() figure { return payouts(r) }},
		{"final-bank", "The bank at the end of a game", s, func() figure { return finalBank(r) }},
		{"trajectories", "How the bank moves during a game", s, func() figure { return trajectories(r) }},
		{"survival", "How long games last", s, func() figure { return survival(r) }},
	}
}

// dwarfs reports whether a value is so far above a typical one that a linear
// axis reaching it would squeeze the typical one against zero.
func dwarfs(value, typical int64) bool { return value/max(typical, 1) >= 40 }

// roundsAxis returns an axis that reaches the last round of games like r's.
func roundsAxis(r *sim.TwentySixResult, last int64) axis {
	const label = "Rounds played"
	if dwarfs(last, r.Rounds.Quantiles.P50) {
		return logAxis(label, 0, float64(last))
	}
	return wholeAxis(label, 0, 1.02*float64(last))
}

// caveats returns what a reader must know of how the games ended.
func caveats(r *sim.TwentySixResult) []string {
	switch {
	case r.Rounds.Max == 0:
		return []string{"Every game stopped before its first round."}
	case r.Unfinished.Value > 0:
		return []string{"A limit cut off " + number.Percent(r.Unfinished.Value) + " of games unfinished."}
	}
	return nil
}
