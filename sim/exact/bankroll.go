package exact

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"

	"github.com/dicebench/dicebench/internal/solve/chain"
	"github.com/dicebench/dicebench/internal/solve/sparse"
	"github.com/dicebench/dicebench/internal/solve/walk"
	"github.com/dicebench/dicebench/internal/strategy/limit"
	"github.com/dicebench/dicebench/internal/strategy/traits"
	"github.com/dicebench/dicebench/internal/text/fault"
	"github.com/dicebench/dicebench/internal/text/number"
	"github.com/dicebench/dicebench/twentysix"
)

// A BankrollResult says what bank a strategy needs.
type BankrollResult struct {
	Format   int             `json:"format"`
	Warnings []string        `json:"warnings"`
	Strategy string          `json:"strategy"`
	Setup    twentysix.Setup `json:"setup"`
	Risk     float64         `json:"risk"`
	Record   *Record         `json:"record,omitempty"` // that the rules were made from, if any

	// If Found, Bank is the smallest that meets the risk, and Ruin its chance
	// of ruin. If not, they are 0 and nil, and the Verdict says why there is none.
	Found   bool     `json:"found"`
	Bank    int64    `json:"bank,omitempty"`
	Ruin    *float64 `json:"ruin,omitempty"`
	Verdict string   `json:"verdict"`

	// Tried has the chance of ruin from each bank that was worked out, in order.
	Tried []Chance `json:"tried"`
}

// Bankroll finds the smallest bank, from the least that the rules allow and that covers
// the minimum stake, whose chance of ruin is at most risk.
// It ignores the setup's bank, and looks past the rules' largest for as long as ruin keeps falling.
// With no MaxRounds, it is for a lifetime if games from any bank that it tries last over a million rounds.
func Bankroll(
	ctx context.Context, strategy twentysix.Strategy, setup twentysix.Setup, risk float64,
) (*BankrollResult, error) {
	r, err := searchBanks(ctx, strategy, setup, risk)
	tooLarge := errors.Is(err, ErrTooLarge)
	if setup.MaxRounds != 0 || !tooLarge && !errors.Is(err, errCutOff) {
		return r, err
	}
	setup.MaxRounds = twentysix.NoRoundLimit
	r, lifetimeErr := searchBanks(ctx, strategy, setup, risk)
	if tooLarge && errors.Is(lifetimeErr, ErrTooLarge) {
		// The first error's advice is for the question that was asked.
		return nil, fault.Messagef(
			"%w. A lifetime (%s) was tried too: it takes a flat stake whose payouts have few decimals",
			err, fault.NoRoundLimit)
	}
	return r, lifetimeErr
}

var errCutOff = errors.New("games reach a limit on rounds that was not given")

func searchBanks(
	ctx context.Context, strategy twentysix.Strategy, setup twentysix.Setup, risk float64,
) (*BankrollResult, error) {
	setup.Bank = 0
	limitGiven := setup.MaxRounds != 0
	setup, err := setup.ResolveFor(strategy)
	if err == nil && !(risk >= 0 && risk < 1) {
		err = fmt.Errorf("the risk is %v, and must be at least 0 and below 1: write it like 0.05 or 5%%", risk)
	}
	if err != nil {
		return nil, fault.Invalid(err)
	}
	s := bankSearch{
		ctx:      ctx,
		strategy: strategy,
		setup:    setup,
		risk:     risk,
		budget:   sparse.NewBudget(ctx, fullWork),
		results:  map[int64]*Result{},
	}
	s.limitGiven = limitGiven
	s.largest = min(1e9, setup.Rules.Ceiling()-1)
	s.least = max(setup.Rules.MinBank, min(limit.LeastWholeBank(setup), s.largest))
	if err := s.solveSession(); err != nil {
		return nil, err
	}
	if _, err := s.meets(s.least); err != nil {
		return nil, err
	}
	err = s.bracket()
	if s.cutShort = errors.Is(err, ErrTooLarge); err != nil && !s.cutShort {
		return nil, err
	}
	// Ruin need not fall as the bank rises, so try the banks that bracket skipped.
	checked, err := s.budget.Try(0.2, func(b *sparse.Budget) error {
		s.budget = b
		return s.scan()
	})
	if err != nil {
		return nil, err
	}
	r := s.result(checked || s.neverCut && !s.cutShort)
	r.Record = RecordOf(setup.Rules)
	if r.Found {
		warnings, err := r.Record.addRanges(ctx, strategy, r.Setup, limitGiven)
		if err != nil {
			return nil, err
		}
		r.Warnings = append(r.Warnings, warnings...)
	}
	return r, nil
}

type bankSearch struct {
	ctx            context.Context
	strategy       twentysix.Strategy
	setup          twentysix.Setup
	risk           float64
	budget         *sparse.Budget
	results        map[int64]*Result
	least, largest int64 // of the banks to try
	best           int64 // the smallest bank known to meet the risk, or 0
	limitGiven     bool  // on rounds
	cutShort       bool  // larger banks were too much work
	monotone       bool  // ruin is known never to rise with the bank
	ladder         walk.Ladder

	// For a flat stake and a number of rounds: the chance of ruin from each bank, in
	// parts, and a result that has all else that the search needs.
	session  []float64
	blank    *Result
	neverCut bool // its stake is the minimum, so more money can only put ruin off
}

// solveSession works out every bank at once, if the strategy is a plain session.
// That needs only the banks that could be ruined, where a chain needs all that a jackpot can reach.
func (s *bankSearch) solveSession() error {
	t, err := traits.Of(s.ctx, s.strategy, s.setupAt(s.least))
	if err != nil || t.Session == 0 || t.Horizon > s.setup.MaxRounds || s.risk == 0 {
		return nil // the chain reports an error
	}
	var steps walk.Walk
	scale := s.setup.Rules.Scale()
	pays, chances := chain.Chances(s.setup.Rules)
	for i := range pays {
		steps = append(steps, walk.Step{Size: pays[i] - scale, Chance: chances[i]})
	}
	s.blank = &Result{Strategy: t.Name, Warnings: warnOfBet(s.setup.Rules, t)}
	limits := limit.Stakes(s.setup)
	s.neverCut = limits.Allowed(t.Session) == limits.MinStake
	_, err = s.budget.Try(0.8, func(b *sparse.Budget) (err error) {
		s.session, err = steps.SessionRuin(t.Horizon, t.Session, limits, 1e-15*s.risk, b)
		return err
	})
	return err
}

// setupAt returns the setup with that bank, and rules that allow it.
func (s *bankSearch) setupAt(bank int64) twentysix.Setup {
	setup := s.setup
	setup.Bank, setup.Rules.MaxBank = bank, max(bank, setup.Rules.MaxBank)
	return setup
}

// evaluate works out the chance of ruin from one bank.
func (s *bankSearch) evaluate(bank int64) (*Result, error) {
	setup := s.setupAt(bank)
	if s.session != nil {
		r := *s.blank
		if parts := bank * setup.Rules.Scale(); parts < int64(len(s.session)) {
			r.Ruin.Exact = s.session[parts]
		}
		r.Setup = setup
		return &r, s.budget.Spend(costOfSetUp / 10)
	}
	if err := s.budget.Spend(costOfSetUp); err != nil {
		return nil, err
	}
	r, solution, err := evaluateChain(s.ctx, s.strategy, chain.Problem{Setup: setup, Ladder: &s.ladder}, s.budget)
	if err != nil {
		return nil, err
	}
	if r.isCutOff() && !s.limitGiven {
		return nil, errCutOff
	}
	r.FinalBank.Spread = Spread{}
	s.monotone = solution.Monotone
	return r, nil
}

const costOfSetUp = 2e6

// meets reports whether the chance of ruin from that bank is within the risk.
func (s *bankSearch) meets(bank int64) (bool, error) {
	if s.results[bank] == nil {
		r, err := s.evaluate(bank)
		if err != nil {
			return false, err
		}
		s.results[bank] = r
	}
	r := s.results[bank]
	met := r.Ruin.Exact <= s.risk*(1+1e-12)
	if s.risk == 0 && math.IsInf(r.FinalBank.Mean.Exact, 1) && s.setup.Rules.Odds()[0].Pays < 1 {
		met = false // a chance too small for a float64 is still not 0
	}
	if met && (s.best == 0 || bank < s.best) {
		s.best = bank
	}
	return met, nil
}

// bracket doubles the bank until it is enough, and then bisects.
func (s *bankSearch) bracket() error {
	low := s.least
	for s.best == 0 && low < s.largest {
		next := min(2*low, s.largest)
		if _, err := s.meets(next); err != nil {
			return err
		}
		if s.best == 0 {
			// If the player may play for ever, a large enough bank meets any risk.
			falling := s.results[next].Ruin.Exact < s.results[low].Ruin.Exact-1e-6 ||
				math.IsInf(s.results[next].FinalBank.Mean.Exact, 1)
			if low = next; !falling && s.session == nil && low >= min(s.setup.Rules.MaxBank, 200) {
				return nil
			}
		}
	}
	for low+1 < s.best {
		middle := (low + s.best) / 2
		if met, err := s.meets(middle); err != nil {
			return err
		} else if !met {
			low = middle
		}
	}
	return nil
}

// scan tries every bank below the best one found, or all that the rules allow.
func (s *bankSearch) scan() error {
	if s.monotone && !s.cutShort {
		return nil
	}
	for bank := s.least; bank < s.best || s.best == 0 && bank <= s.setup.Rules.MaxBank; bank++ {
		if _, err := s.meets(bank); err != nil {
			return err
		}
	}
	return nil
}

func (s *bankSearch) result(checked bool) *BankrollResult {
	rules := s.setup.Rules
	banks := slices.Sorted(maps.Keys(s.results))
	r := &BankrollResult{Format: format, Strategy: s.results[banks[0]].Strategy, Setup: s.setup, Risk: s.risk}
	safest := Chance{Chance: 2}
	for _, bank := range banks {
		c := Chance{bank, s.results[bank].Ruin.Exact}
		r.Tried = append(r.Tried, c)
		if c.Chance < safest.Chance-1e-9 {
			safest = c
		}
	}
	if s.best == 0 {
		r.Verdict = fmt.Sprintf(
			"No bank from %s to %s keeps the chance of ruin within %s: the lowest found is %s, from %s. %s",
			number.Commas(banks[0]), number.Commas(banks[len(banks)-1]), number.Percent(s.risk),
			number.Percent(safest.Chance), number.Commas(safest.Value), s.whyNone(),
		)
		r.Warnings = s.results[safest.Value].Warnings
	} else {
		found := s.results[s.best]
		r.Found, r.Bank, r.Ruin, r.Warnings, r.Setup = true, s.best, &found.Ruin.Exact, found.Warnings, found.Setup
		r.Verdict = fmt.Sprintf("A bank of %s is the smallest that keeps the chance of ruin within %s: it is %s.",
			number.Commas(s.best), number.Percent(s.risk), number.Percent(*r.Ruin))
		if s.best > rules.MaxBank {
			r.Warnings = append(r.Warnings, s.sprintf(
				"These rules allow a bank of at most %s. Widen that (%s=%d) to play it.",
				number.Commas(rules.MaxBank), fault.MaxBank, s.best,
			))
		}
	}
	if !checked {
		r.Warnings = append(r.Warnings, s.sprintf("There were too many banks to try each one, "+
			"so this assumes that ruin moves steadily between those that were tried. Check a doubtful one with %s.",
			fault.Evaluate,
		))
	}
	return r
}

// sprintf formats a message, naming its remedies as the caller does.
func (s *bankSearch) sprintf(format string, args ...any) string {
	return fault.WordingOf(s.ctx).Text(fault.Messagef(format, args...))
}

func (s *bankSearch) whyNone() string {
	if s.cutShort {
		return s.sprintf("Larger banks are too much work to solve exactly: estimate them with %s.", fault.SweepByRuin)
	}
	if s.monotone && s.setup.Rules.HouseEdge().Sign() >= 0 {
		return "The player has no edge and never stops, so ruin in a lifetime is certain. Add a stop, such as rounds:100 or stop-at-double."
	}
	if s.monotone {
		return "In a lifetime a larger bank lowers the chance of ruin, but never to 0: allow more risk."
	}
	return "More money does not help, because this strategy then risks more or plays for longer. Add a stop that does not grow with the bank, such as rounds:100 or stop-loss:20."
}
