package engine

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/dicebench/dicebench/internal/text/number"
	"github.com/dicebench/dicebench/internal/text/suggest"
)

// A Metric names a figure that an experiment can go by. It converts to sim.Metric.
type Metric string

// The metrics.
const (
	FinalBank  Metric = "final-bank"
	Profit     Metric = "profit"
	Ruin       Metric = "ruin"
	Rounds     Metric = "rounds"
	FirstWins  Metric = "wins"
	FirstSeat  Metric = "first-seat"
	Turns      Metric = "turns"
	FirstScore Metric = "score"

	// PlayerTurns is the turns of an own game that marks them, whose Turns are its moves. It is counted as a named figure.
	PlayerTurns Metric = "player-turns"

	// DealScore is not a figure. A Watch by it is given each deal's Score, by strategy.
	DealScore Metric = "deal score"
)

var metrics = map[Metric]struct {
	label  string
	isRate bool
}{
	FinalBank:  {"mean final bank", false},
	Profit:     {"chance of profit", true},
	Ruin:       {"chance of ruin", true},
	Rounds:     {"mean rounds", false},
	FirstWins:  {"first strategy's wins", true},
	FirstSeat:  {"first seat's wins", true},
	FirstScore: {"mean score", false},
	Turns:      {"mean turns", false},
}

// IsRate reports whether the metric is a share of games.
func (m Metric) IsRate() bool { return metrics[m].isRate }

// IsNamed reports whether the metric is a figure that a user has named. Nothing says whether more of that is better.
func (m Metric) IsNamed() bool {
	_, builtIn := metrics[m]
	return !builtIn && m != "" && m.Quantile() == 0
}

// chanceLabel returns a named figure that is a chance, in words.
func (m Metric) chanceLabel() string { return "chance of " + strings.TrimPrefix(string(m), "mean ") }

// meanLabel returns a rate or a mean in words.
func (m Metric) meanLabel() string {
	return cmp.Or(metrics[m].label, "mean "+strings.TrimPrefix(string(m), "mean "))
}

// Spoken returns the metric to take a label from. If a game counts moves, its Turns are called moves, and
// its PlayerTurns turns.
func (m Metric) Spoken(countsMoves bool) Metric {
	switch {
	case countsMoves && m == Turns:
		return "moves"
	case countsMoves && m == PlayerTurns:
		return Turns
	}
	return m
}

// MeanOf returns the metric of a figure that a user has named. It is the name
// itself, unless that would be read as another metric, as "profit" would.
func MeanOf(name string) Metric {
	if Metric(name).IsRate() || strings.HasPrefix(name, "mean ") {
		name = "mean " + name
	}
	return Metric(name)
}

// Sign is 1 if more is better, and −1 if less is.
func (m Metric) Sign() float64 {
	if m == Ruin {
		return -1
	}
	return 1
}

// Format writes a value of the metric for a sentence.
func (m Metric) Format(x float64) string {
	if m.IsRate() {
		return number.Percent(x)
	}
	return number.Significant(x, 4)
}

// Check returns an error unless the metric is one of those that a game has.
func (m Metric) Check(has []Metric) error {
	if slices.Contains(has, m) {
		return nil
	}
	var names []string
	for _, name := range has {
		names = append(names, string(name))
	}
	return fmt.Errorf("this game has no figure %q to go by: %s", m, suggest.Hint(string(m), names))
}

// Beats returns the words for one that is ahead of another by the metric, and for that in general.
func (m Metric) Beats() (beats, beat string) {
	if m.IsNamed() {
		return "is above", "be above"
	}
	return "beats", "beat"
}
