package exact

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/dicebench/dicebench/internal/solve/chain"
	"github.com/dicebench/dicebench/internal/solve/sparse"
	"github.com/dicebench/dicebench/internal/strategy/traits"
	"github.com/dicebench/dicebench/internal/text/fault"
	"github.com/dicebench/dicebench/twentysix"
)

// Errors to test for with errors.Is.
var (
	// ErrInvalid is for a setup or a question that makes no sense. It is sim.ErrInvalid.
	ErrInvalid = fault.ErrInvalid

	// ErrTooLarge is for a problem past the limits on states or steps.
	ErrTooLarge = sparse.ErrTooLarge

	// ErrUndeclared is for a strategy that does not say what it depends on.
	ErrUndeclared = chain.ErrUndeclared
)

// format is the version of the results' JSON.
const format = 1

// Budgets of work; see sparse.Budget.
const quickWork, fullWork = 12e6, 4e9

// Options say what Evaluate works out. The zero value is the default.
type Options struct {
	// RoundsDistribution asks for the distribution of rounds and not only its
	// mean, and allows twenty times the work for it.
	RoundsDistribution bool

	// Quick allows only what takes about 20 milliseconds, and leaves out the ranges of a Record.
	Quick bool
}

// A Result has a strategy's exact results, in the shape of the estimated ones.
type Result struct {
	Format   int             `json:"format"`
	Warnings []string        `json:"warnings"`
	Strategy string          `json:"strategy"`
	Setup    twentysix.Setup `json:"setup"`
	States   int             `json:"states"`           // in the chain
	Record   *Record         `json:"record,omitempty"` // that the rules were made from, if any

	Ruin       Figure `json:"ruin"`
	Profit     Figure `json:"profit"` // the chance of ending above the start
	Unfinished Figure `json:"unfinished"`

	// Debt is the chance of ending below 0, which is part of Ruin. It is nil if no
	// game can, or in a lifetime whose final banks are not known.
	Debt *Figure `json:"debt,omitempty"`

	FinalBank Distribution `json:"final_bank"`
	Rounds    Summary      `json:"rounds"` // has a Spread only on request
	Staked    Summary      `json:"staked"` // in all; has no Spread

	Ends []End `json:"ends"`
}

// An End is the chance that a game ends for one reason.
type End struct {
	// Reason is as in a simulation's ends. In a lifetime it may be "never ends".
	Reason string `json:"reason"`
	Share  Figure `json:"share"`

	// Effect says, of a limit that changes the figures, by how much.
	Effect string `json:"effect,omitempty"`
}

// Evaluate works out what a strategy does. It honours the setup's limits, and
// with [twentysix.NoRoundLimit] gives the results of a lifetime. So it does with no
// MaxRounds, if games last over a million rounds. If that is too large, the chances'
// ErrorBounds allow for those games, and the means are not known.
func Evaluate(ctx context.Context, strategy twentysix.Strategy, setup twentysix.Setup, o Options) (*Result, error) {
	r, err := evaluateInFull(ctx, strategy, setup, o)
	if err != nil || o.Quick {
		return r, err
	}
	warnings, err := r.Record.addRanges(ctx, strategy, r.Setup, setup.MaxRounds != 0)
	if err != nil {
		return nil, err
	}
	r.Warnings = append(r.Warnings, warnings...)
	return r, nil
}

// evaluateInFull lifts a limit on rounds that was not given, if games reach it.
func evaluateInFull(
	ctx context.Context, strategy twentysix.Strategy, setup twentysix.Setup, o Options,
) (*Result, error) {
	work := int64(fullWork)
	switch {
	case o.Quick:
		work = quickWork
	case o.RoundsDistribution:
		work *= 20
	}
	p := chain.Problem{Setup: setup, Rounds: o.RoundsDistribution}
	r, err := evaluate(ctx, strategy, p, sparse.NewBudget(ctx, work))
	if setup.MaxRounds != 0 || err == nil && !r.isCutOff() || err != nil && (o.Quick || !errors.Is(err, ErrTooLarge)) {
		return r, err
	}
	p.Setup.MaxRounds = twentysix.NoRoundLimit
	if lifetime, err := evaluate(ctx, strategy, p, sparse.NewBudget(ctx, work)); err == nil || ctx.Err() != nil {
		return lifetime, err
	}
	if err == nil {
		r.leaveOpen(r.Ends[chain.RoundLimit].Share.Exact, math.Inf(1), math.Inf(1))
	}
	return r, err
}

func evaluate(
	ctx context.Context, strategy twentysix.Strategy, p chain.Problem, budget *sparse.Budget,
) (*Result, error) {
	r, _, err := evaluateChain(ctx, strategy, p, budget)
	return r, err
}

// evaluateChain also returns the solution that the result was made from.
func evaluateChain(
	ctx context.Context, strategy twentysix.Strategy, p chain.Problem, budget *sparse.Budget,
) (_ *Result, _ *chain.Solution, err error) {
	if p.Setup, p.Traits, err = traits.Resolve(ctx, strategy, p.Setup); err != nil {
		return nil, nil, cmp.Or(ctx.Err(), fault.Invalid(err)) // being cancelled is not a mistake in the question
	}
	s, err := chain.Solve(p, budget)
	if err != nil {
		return nil, nil, fmt.Errorf("strategy %s: %w", p.Traits.Name, err)
	}
	r := newResult(p, s)
	r.Warnings = append(r.Warnings, fault.WordingOf(ctx).Texts(r.warnOfLimits(s))...)
	if ceiling := r.Ends[chain.MoneyLimit]; ceiling.Effect != "" {
		share := ceiling.Share.Exact
		r.leaveOpen(share, s.PastCeiling, share*float64(cmp.Or(p.Traits.Horizon, p.Setup.MaxRounds)))
	}
	return r, s, nil
}

func newResult(p chain.Problem, s *chain.Solution) *Result {
	chance := Figure{ErrorBound: s.Error.Chance}
	rules := p.Setup.Rules
	r := &Result{
		Format: format, Strategy: p.Traits.Name, Setup: p.Setup, States: s.States,
		Warnings: warnOfBet(rules, p.Traits), Record: RecordOf(rules),
		Ruin: chance, Profit: chance, Unfinished: chance,
		Rounds: Summary{Mean: Figure{s.Rounds, s.Error.Rounds}},
		Staked: Summary{Mean: Figure{s.Staked, s.Error.Staked}},
	}
	for _, reason := range p.Traits.Ends() {
		r.Ends = append(r.Ends, End{Reason: reason, Share: chance})
	}
	if rules.Odds()[0].Pays < 0 && !p.Setup.NoCredit && s.Ends != nil {
		r.Debt = new(chance)
	}
	var banks []Chance // in parts
	scale, mean := rules.Scale(), s.Unfollowed
	for _, end := range slices.SortedFunc(maps.Keys(s.Ends), chain.End.Compare) {
		c := s.Ends[end]
		mean += c * (float64(end.Bank) / float64(scale))
		if end.Bank > p.Setup.Bank*scale {
			r.Profit.add(c)
		}
		if end.Bank < 0 {
			r.Debt.add(c)
		}
		if int(end.Reason) < len(r.Ends) { // reaching a goal is not among the stops
			r.Ends[end.Reason].Share.add(c)
		}
		banks = appendChance(banks, Chance{end.Bank, c})
	}
	r.Ruin = r.Ends[chain.Ruin].Share
	r.Unfinished.add(r.Ends[chain.RoundLimit].Share.Exact + r.Ends[chain.MoneyLimit].Share.Exact)
	switch {
	case s.Endless > 0: // such games are ahead from some round on
		r.Profit.add(s.Endless)
		r.Unfinished.add(s.Endless)
		r.Ends = append(r.Ends, End{Reason: "never ends", Share: Figure{Exact: min(s.Endless, 1)}})
		r.FinalBank.Mean.Exact = math.Inf(1)
	case s.Ends == nil:
		r.Ruin.Exact = 1
		r.Ends[chain.Ruin].Share.Exact = 1
		r.FinalBank.Mean.Exact = math.NaN()
	case math.IsNaN(mean):
		r.FinalBank.Mean.Exact = mean
	default:
		r.FinalBank = Distribution{Figure{mean, s.Error.FinalBank}, *newMoneySpread(banks, scale)}
	}
	if p.Rounds {
		r.Rounds.Spread = NewSpread(chancesFrom(0, s.ByRounds))
	}
	return r
}

// warnOfBet returns the warnings that the rules and the strategy have from any bank.
func warnOfBet(rules twentysix.Rules, t traits.Traits) []string {
	warnings := append([]string{}, rules.Warnings...)
	warnings = append(warnings, t.WarnOfEdge(rules)...)
	return append(warnings, t.Warnings...)
}

// warnOfEdge is warnOfBet with no strategy.
func warnOfEdge(rules twentysix.Rules) []string { return warnOfBet(rules, traits.Traits{}) }
