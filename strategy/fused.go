package strategy

import (
	"cmp"
	"maps"
	"slices"

	"github.com/dicebench/dicebench/internal/rules/ledger"
	"github.com/dicebench/dicebench/internal/strategy/limit"
	"github.com/dicebench/dicebench/internal/strategy/traits"
	"github.com/dicebench/dicebench/twentysix"
)

// fused is a prepared recipe. Its stops are merged into one set of limits, so a
// round costs the same however many there are. Only the conditions that limits
// cannot express are checked one by one.
type fused struct {
	all        limit.Set
	conditions []func(*twentysix.State) bool
	each       []trigger // to tell which stop fired
	staking    twentysix.Strategy
	terms      ledger.Terms
	traits     traits.Traits
}

// fusedFlat has a flat stake and no stop on streaks, and so makes no call.
type fusedFlat struct {
	fused
	stake int64
}

// fusedBand is a fusedFlat that stops on the bank alone: the commonest case.
type fusedBand struct{ fusedFlat }

func fuse(r *recipe, staking traits.Traits, setup twentysix.Setup) twentysix.Strategy {
	f := fused{all: limit.None, staking: staking.Strategy, terms: r.Terms(), traits: staking}
	t := &f.traits
	t.Stops = nil
	scale := setup.Rules.Scale()
	t.Settles = map[twentysix.Fields]int64{
		twentysix.Round: 0, twentysix.Wins: 0, twentysix.Losses: 0,
		ledger.ReadsStaked: 0, ledger.ReadsWon: 0, ledger.ReadsLost: 0,
	}
	if c, ok := f.staking.(computed); ok {
		c.amount.For(scale).Settle(t.Settles, setup.Bank, scale)
	} else {
		unsettle(t.Settles, staking.Reads)
	}
	for _, stop := range r.stops {
		trigger := stop.trigger(setup.Bank, scale)
		if stop.when != nil { // an expression is faster as limits, if it can be put so
			if l, ok := trigger.when.Limits(setup.Bank, scale); ok {
				trigger.Set, trigger.holds, trigger.when = l, nil, nil
			}
		}
		f.all = f.all.Or(trigger.Set)
		f.each = append(f.each, trigger)
		if trigger.holds != nil {
			f.conditions = append(f.conditions, trigger.holds)
			if trigger.when != nil {
				trigger.when.Settle(t.Settles, setup.Bank, scale)
			} else {
				unsettle(t.Settles, stop.reads)
			}
		}
		t.Stops = append(t.Stops, stop.name)
		t.Reads |= stop.reads
	}
	if mayStop(f.staking, setup) {
		t.Stops = append(t.Stops, r.stakingName)
	}
	for field, stop := range map[twentysix.Fields]int64{twentysix.Wins: f.all.Wins, twentysix.Losses: f.all.Losses} {
		if last, ok := t.Settles[field]; ok && stop != limit.Never {
			t.Settles[field] = max(last, stop)
		}
	}
	if _, ok := t.Settles[twentysix.Round]; ok && f.all.Rounds != limit.Never {
		t.Horizon = f.all.Rounds
		t.HorizonStop = slices.IndexFunc(f.each, func(s trigger) bool { return s.Rounds == t.Horizon })
	}
	onRounds := !slices.ContainsFunc(r.stops, func(s stop) bool { return s.set == nil || s.reads != twentysix.Round })
	if stake, isFlat := f.staking.(flat); isFlat && (r.staking == nil || r.staking == f.staking) && onRounds &&
		t.Horizon > 0 {
		t.Session = int64(stake)
	}
	t.Bounded = f.all.Rounds != limit.Never || f.all.High != limit.Never
	onlyHigh := limit.None
	onlyHigh.High = f.all.High
	t.PlaysToRuin = f.all == onlyHigh && f.conditions == nil && !r.hasUserPart && !mayStop(f.staking, setup)
	t.Holds = t.Holds && f.conditions == nil
	t.Trusted = !r.hasUserPart
	_, t.Reusable = f.staking.(sequence)
	t.Warnings = slices.Concat(t.Warnings, r.warnings, f.warnings(setup))

	switch stake, ok := f.staking.(flat); {
	case !ok || f.conditions != nil || t.Reads&(twentysix.Wins|twentysix.Losses) != 0:
		return &f
	case t.Reads != 0:
		return &fusedFlat{f, int64(stake)}
	default:
		return &fusedBand{fusedFlat{f, int64(stake)}}
	}
}

// unsettle removes the fields that are read in ways that are not known.
func unsettle(settles map[twentysix.Fields]int64, reads twentysix.Fields) {
	maps.DeleteFunc(settles, func(field twentysix.Fields, _ int64) bool { return reads&field != 0 })
}

func (f *fusedBand) Stake(s *twentysix.State) int64 {
	if bank := book(s).Bank; f.all.Low < bank && bank < f.all.High {
		return f.stake
	}
	return 0
}

func (f *fusedFlat) Stake(s *twentysix.State) int64 {
	if f.all.ReachedIgnoringStreaks(s) {
		return 0
	}
	return f.stake
}

func (f *fused) Stake(s *twentysix.State) int64 {
	if f.all.ReachedIgnoringStreaks(s) || s.Wins() >= f.all.Wins || s.Losses() >= f.all.Losses {
		if f.conditions != nil {
			f.Fired(s) // a condition written before the limit is checked first, and may fail
		}
		return 0
	}
	for _, holds := range f.conditions {
		if holds(s) {
			return 0
		}
	}
	return f.staking.Stake(s)
}

func (f *fused) NewGame(own twentysix.Dice) twentysix.Strategy {
	renewer, ok := f.staking.(twentysix.Renewer)
	if !ok {
		return f
	}
	fresh := *f
	if fresh.staking = renewer.NewGame(own); fresh.staking == nil {
		return nil
	}
	return &fresh
}

func (f *fused) Reads() twentysix.Fields { return f.traits.Reads }

// Hold is the staking rule's Hold, ended early by the limits, or by a fraction earlier.
func (f *fused) Hold(s *twentysix.State) twentysix.Hold {
	if !f.traits.Holds || f.all.Wins != limit.Never || f.all.Losses != limit.Never {
		return twentysix.Hold{Round: s.Round() + 1}
	}
	h, b := f.staking.(twentysix.Holder).Hold(s), book(s)
	return twentysix.Hold{
		Low:      max(h.Low, b.Whole(f.all.Low)),
		High:     min(cmp.Or(h.High, limit.Never), b.Whole(f.all.High)),
		Drawdown: min(cmp.Or(h.Drawdown, limit.Never), max(b.Whole(f.all.Drawdown), 1)),
		Round:    min(cmp.Or(h.Round, limit.Never), f.all.Rounds),
	}
}

func (f *fused) Traits() traits.Traits { return f.traits }

func (f *fused) Terms() ledger.Terms { return f.terms }

func (f *fused) Staking() twentysix.Strategy { return f.staking }

func (f *fused) Fired(s *twentysix.State) int {
	for i := range f.each {
		if f.each[i].fires(s) {
			return i
		}
	}
	return len(f.each) // the staking rule
}
