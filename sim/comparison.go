package sim

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/dicebench/dicebench/internal/engine"
	"github.com/dicebench/dicebench/internal/experiment"
	"github.com/dicebench/dicebench/twentysix"
)

// Comparison is the experiment of playing 2 to 32 strategies on
// the same luck. Options.Games is the number for each, 100,000 if zero.
type Comparison struct {
	Strategies []twentysix.Strategy
	Setup      twentysix.Setup
	Engine     Engine
	Figures    []string // as in a [TwentySix]

	// To compare strategies at another game, set Matches and not the fields above: a
	// [Match] or an [OwnMatch] for each strategy, with that one first and the same opponents.
	Matches []Playable

	// By is the figure that ranks them. If empty, it is ByFinalBank at Twenty-Six,
	// and in a match ByWins, or ByScore if it is an OwnMatch of one seat.
	// By a figure that you named, the highest comes first.
	By Metric

	// EachGame, if set, is called with every game's result, on the goroutine that
	// called Run: the first deal of each strategy in turn, then the second, and so on.
	// An error from it ends the run.
	EachGame func(PartGame) error
}

// Run plays the games and ranks the strategies.
func (x Comparison) Run(ctx context.Context, o Options) (*ComparisonResult, error) {
	return run[*ComparisonResult](ctx, o, 100_000, func(ctx context.Context) (_ *experiment.Job, err error) {
		all := x.Matches
		if slices.Contains(all, nil) || all != nil && x.Strategies != nil {
			return nil, errors.New(
				"a comparison's Matches take the place of its Strategies, and none is nil: set one or the other",
			)
		}
		for _, s := range x.Strategies {
			all = append(all, TwentySix{Strategy: s, Setup: x.Setup, Engine: x.Engine, Figures: x.Figures})
		}
		if err := cmp.Or(o.sameLuck(), experiment.CheckStrategies(len(all))); err != nil {
			return nil, err
		}
		games := make([]engine.Game, len(all))
		for i, g := range all {
			if games[i], err = asPart(g, i, x.EachGame).game(ctx, o, paired); err != nil {
				return nil, err
			}
		}
		return experiment.Comparison(games, engine.Metric(x.By))
	})
}

// A ComparisonResult ranks strategies that met the same luck.
type ComparisonResult struct {
	RunInfo
	By      Metric `json:"by"`
	Of      Metric `json:"of,omitempty"`     // what By is a quantile of, if it is one
	Chance  bool   `json:"chance,omitempty"` // By is a figure that you named, and is a chance
	Verdict string `json:"verdict"`

	// Winner is the place, in the order given, of the strategy that is shown to beat every other. It is nil if
	// there is none.
	Winner *int `json:"winner_index"`

	Ranking []Standing `json:"ranking"` // the best first
	Pairs   []Pair     `json:"pairs"`

	// One of these has the results, in the order given.
	Results []*TwentySixResult `json:"results,omitempty"`
	Own     []*OwnMatchResult  `json:"own,omitempty"`
	Matches []*MatchResult     `json:"matches,omitempty"`
	Custom  []*CustomResult    `json:"custom,omitempty"`
}

// Label returns the figure that r goes by in words, such as "median final bank".
func (r *ComparisonResult) Label() string {
	return engine.Metric(r.By).Phrase(engine.Metric(r.Of), r.Chance, len(r.Own) > 0)
}

// A Standing is one strategy's place in a ranking.
type Standing struct {
	Index  int      `json:"index"` // in Results
	Name   string   `json:"name"`  // numbered, if two are the same
	Figure Estimate `json:"figure"`

	// Result is the strategy's own result, whichever game was played. It is not part of the JSON.
	Result Result `json:"-"`
}

// A Pair compares two strategies game by game.
type Pair struct {
	A      string `json:"a"`
	B      string `json:"b"`
	AIndex int    `json:"a_index"` // in Results
	BIndex int    `json:"b_index"`

	// Difference is A's figure less B's. The intervals of all the pairs hold
	// together 95% of the time.
	Difference Estimate `json:"difference"`

	// Better is 1 if A is shown to be better, −1 if B is, and otherwise 0.
	Better  int    `json:"better"`
	Verdict string `json:"verdict"`
}

func (r reporter) comparison() *ComparisonResult {
	c := &ComparisonResult{
		RunInfo: r.info(r.Warnings),
		By:      Metric(r.By),
		Of:      Metric(r.Of),
		Chance:  r.Chance,
		Verdict: r.Verdict,
		Winner:  r.Ranking.Winner,
	}
	var results []Result
	for _, p := range r.Parts {
		results = append(results, r.part(p))
	}
	for _, i := range r.Ranking.Order {
		p := r.Parts[i]
		c.Ranking = append(c.Ranking, Standing{
			Index:  i,
			Name:   p.Name,
			Figure: Estimate(*p.Figure.Estimate),
			Result: results[i],
		})
	}
	c.Results = those[*TwentySixResult](results)
	c.Own = those[*OwnMatchResult](results)
	c.Matches = those[*MatchResult](results)
	c.Custom = those[*CustomResult](results)
	for _, p := range r.Ranking.Pairs {
		c.Pairs = append(c.Pairs, Pair{
			A:          r.Parts[p.A].Name,
			B:          r.Parts[p.B].Name,
			AIndex:     p.A,
			BIndex:     p.B,
			Difference: Estimate(p.Difference),
			Better:     p.Better,
			Verdict:    p.Verdict,
		})
	}
	return c
}

// those returns the results that are of one type.
func those[R Result](results []Result) (typed []R) {
	for _, result := range results {
		if r, ok := result.(R); ok {
			typed = append(typed, r)
		}
	}
	return typed
}
