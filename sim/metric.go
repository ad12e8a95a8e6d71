package sim

import "github.com/dicebench/dicebench/internal/engine"

// A Metric is the figure that an experiment goes by.
type Metric string

// The metrics of Twenty-Six. More is better, but for ruin.
const (
	ByFinalBank Metric = "final-bank" // its mean
	ByProfit    Metric = "profit"     // its chance
	ByRuin      Metric = "ruin"       // its chance
	ByRounds    Metric = "rounds"     // their mean
)

// The metrics of the board game, and of an [OwnMatch].
const (
	ByWins      Metric = "wins"       // the first strategy's share of games
	ByFirstSeat Metric = "first-seat" // its share of games
	ByTurns     Metric = "turns"      // their mean
	ByScore     Metric = "score"      // the first strategy's mean, in an OwnMatch

	// ByPlayerTurns is the mean turns of an OwnMatch whose rules have BetweenTurns. ByTurns is then its mean moves.
	ByPlayerTurns Metric = "player-turns"
)

// ByMedian is the median of a game's main amount: the final bank at Twenty-Six, the
// first strategy's score in an [OwnMatch], the turns of the board game, or the
// first figure of a [Custom]. Any other quantile of it is written like "p5" or
// "p99.9". Only a [Comparison] and a [Sweep] go by quantiles.
const ByMedian Metric = "median"

// IsRate reports whether the metric is a share of games, and not a mean.
func (m Metric) IsRate() bool { return engine.Metric(m).IsRate() }

// Label returns the metric in words, such as "mean final bank".
func (m Metric) Label() string { return engine.Metric(m).Label() }
