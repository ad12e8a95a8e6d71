package sim

import (
	"cmp"
	"context"
	"errors"

	"github.com/dicebench/dicebench/internal/engine"
	"github.com/dicebench/dicebench/internal/experiment"
)

// MaxSweep is the most values in a Sweep, or cells in its grid.
const MaxSweep = experiment.MaxSweep

// Sweep is the experiment of trying one parameter at several values, all on the
// same luck. Options.Games is the number for each value, 100,000 if zero.
type Sweep struct {
	Parameter string // its name, for labels
	Values    []float64

	// Set one of these, to return the experiment for a value. It is called once
	// for each, in order. At takes any game, and the other two are shorter for theirs.
	// The experiment's By and EachGame are not used.
	At        func(value float64) (Playable, error)
	TwentySix func(value float64) (TwentySix, error)
	Match     func(value float64) (Match, error)

	// For a grid, give a second parameter, and set AtCell in place of those. It is
	// called for each pair of values, with the second changing faster.
	Parameter2 string
	Values2    []float64
	AtCell     func(value, value2 float64) (Playable, error)

	// By is the figure to follow. If empty, it is ByFinalBank at Twenty-Six, and
	// at the board game ByWins, or ByFirstSeat if the strategies are all the same.
	// An OwnMatch is like the board game, or with one seat goes ByScore.
	// For a Custom game it is the name of one of its figures: the first if empty.
	By Metric

	// EachGame, if set, is called with every game's result, on the goroutine that
	// called Run: the first deal of each point in turn, then the second, and so on.
	// An error from it ends the run.
	EachGame func(PartGame) error
}

// Run plays the games at every value.
func (x Sweep) Run(ctx context.Context, o Options) (*SweepResult, error) {
	return run[*SweepResult](ctx, o, 100_000, func(ctx context.Context) (*experiment.Job, error) {
		at, err := x.at()
		if err = cmp.Or(o.sameLuck(), err); err != nil {
			return nil, err
		}
		first := experiment.Axis{Name: cmp.Or(x.Parameter, "value"), Values: x.Values}
		second := experiment.Axis{}
		if x.AtCell != nil {
			second = experiment.Axis{Name: cmp.Or(x.Parameter2, "value2"), Values: x.Values2}
		}
		return experiment.Grid(first, second, engine.Metric(x.By), func(i int) (engine.Game, error) {
			point, err := at(valuesAt(i, x.Values, x.Values2))
			if err != nil || point == nil {
				return nil, cmp.Or(err, errors.New("the sweep's At returned nil: return the game to play"))
			}
			return asPart(point, i, x.EachGame).game(ctx, o, swept)
		})
	})
}

// valuesAt returns the values of a sweep's point. The second is nil unless it is a grid.
func valuesAt(point int, values, values2 []float64) (float64, *float64) {
	if n := len(values2); n > 0 {
		return values[point/n], new(values2[point%n])
	}
	return values[point], nil
}

// at returns whichever function is set.
func (x Sweep) at() (func(float64, *float64) (Playable, error), error) {
	switch {
	case x.AtCell != nil && x.At == nil && x.TwentySix == nil && x.Match == nil:
		return func(value float64, value2 *float64) (Playable, error) { return x.AtCell(value, *value2) }, nil
	case x.AtCell != nil || x.Parameter2 != "" || len(x.Values2) > 0:
		return nil, errors.New(
			"a sweep of two parameters takes its games from AtCell: set that, and none of At, TwentySix and Match",
		)
	case x.At != nil && x.TwentySix == nil && x.Match == nil:
		return func(value float64, _ *float64) (Playable, error) { return x.At(value) }, nil
	case x.At == nil && x.TwentySix != nil && x.Match == nil:
		return func(value float64, _ *float64) (Playable, error) { return x.TwentySix(value) }, nil
	case x.At == nil && x.TwentySix == nil && x.Match != nil:
		return func(value float64, _ *float64) (Playable, error) { return x.Match(value) }, nil
	}
	return nil, errors.New("a sweep is of one game: set just one of At, TwentySix and Match")
}

// A SweepResult follows a figure over the values of a parameter.
type SweepResult struct {
	RunInfo
	Parameter  string       `json:"parameter"`
	Parameter2 string       `json:"parameter2,omitempty"` // of a grid
	By         Metric       `json:"by"`
	Of         Metric       `json:"of,omitempty"`     // what By is a quantile of, if it is one
	Chance     bool         `json:"chance,omitempty"` // By is a figure that you named, and is a chance
	Verdict    string       `json:"verdict"`
	Points     []SweepPoint `json:"points"` // in the order given
}

// Label returns the figure that r goes by in words, such as "median final bank".
func (r *SweepResult) Label() string {
	return engine.Metric(r.By).Phrase(engine.Metric(r.Of), r.Chance, len(r.Points) > 0 && r.Points[0].Own != nil)
}

// A SweepPoint is the result at one value. Only the field for its game is set.
type SweepPoint struct {
	Value     float64          `json:"value"`
	Value2    *float64         `json:"value2,omitempty"` // in a grid
	Figure    Estimate         `json:"figure"`
	TwentySix *TwentySixResult `json:"twentysix,omitempty"`
	Match     *MatchResult     `json:"match,omitempty"`
	Custom    *CustomResult    `json:"custom,omitempty"`
	Own       *OwnMatchResult  `json:"own,omitempty"`

	// Result is whichever of those four is set. It is not part of the JSON.
	Result Result `json:"-"`
}

func (r reporter) sweep() *SweepResult {
	s := &SweepResult{
		RunInfo:    r.info(r.Warnings),
		Parameter:  r.Parameter,
		Parameter2: r.Second.Name,
		By:         Metric(r.By),
		Of:         Metric(r.Of),
		Chance:     r.Chance,
		Verdict:    r.Verdict,
	}
	for i, p := range r.Parts {
		result := r.part(p)
		point := SweepPoint{Figure: Estimate(*p.Figure.Estimate), Result: result}
		point.Value, point.Value2 = valuesAt(i, r.Values, r.Second.Values)
		point.TwentySix, _ = result.(*TwentySixResult)
		point.Match, _ = result.(*MatchResult)
		point.Own, _ = result.(*OwnMatchResult)
		point.Custom, _ = result.(*CustomResult)
		s.Points = append(s.Points, point)
	}
	return s
}
