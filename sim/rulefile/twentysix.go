package rulefile

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/dicebench/dicebench/internal/input/notation"
	"github.com/dicebench/dicebench/internal/input/rulekey"
	"github.com/dicebench/dicebench/twentysix"
)

// SetTwentySix returns the rules with each KEY=VALUE setting applied, and added
// to their name. A key is as in a rule file: max_bank=1000, pays.26-29=5, or
// outcomes.1.weight=18 for the first outcome.
//
// A new row of the pay table cuts back those that it overlaps. When the dice or
// throws change, a row that ran to the top score runs to the new one. Only the
// final rules have to be valid. The rules passed in are not changed.
func SetTwentySix(rules twentysix.Rules, settings ...string) (twentysix.Rules, error) {
	return rulekey.SetTwentySix(rules, settings...)
}

func parseTwentySix(text, name string) (none twentysix.Rules, err error) {
	settings, err := readTOML(text, rulekey.TwentySixGame(), rulekey.BoardGame())
	if err != nil {
		return none, err
	}
	has := func(key string) bool {
		return slices.ContainsFunc(settings, func(s rulekey.Setting) bool { return s.Key == key })
	}
	d := rulekey.DraftOf(twentysix.Standard())
	if slices.ContainsFunc(settings, rulekey.IsOutcome) {
		d = rulekey.DraftOf(twentysix.Rules{MinBank: d.MinBank, MaxBank: d.MaxBank})
		if !has("min_bank") && !has("max_bank") {
			d.MinBank, d.MaxBank = 1, rulekey.MaxValue
		}
	}
	d.Name = name
	rows, err := d.SetAllButRows(settings)
	if err := cmp.Or(err, checkOutcomes(settings)); err != nil {
		return none, err
	}
	if len(rows) > 0 || has("pays") {
		d.Rows = nil
	}
	// The dice must be valid before rows can be checked against them.
	if r, err := d.Finish(); err != nil || len(rows) == 0 {
		return r, rulekey.Locate(err, settings)
	}
	entries := make([]notation.Entry, len(rows))
	for i, s := range rows {
		if entries[i], err = rulekey.ParseRow(s); err != nil {
			return none, s.Wrap(err)
		}
	}
	if d.Rows, err = notation.Rows(entries, d.MaxScore()); err != nil {
		return none, err
	}
	return d.Finish()
}

// checkOutcomes refuses an outcome that leaves out its chance or its payout, or gives one twice.
func checkOutcomes(settings []rulekey.Setting) error {
	given := make(map[string]bool, len(settings))
	for _, s := range settings {
		given[s.Key] = true
	}
	for _, s := range settings {
		if !s.IsTable || !rulekey.IsOutcome(s) {
			continue
		}
		for _, keys := range [][2]string{{"weight", "chance"}, {"pays", "net"}} {
			switch a, b := given[s.Key+"."+keys[0]], given[s.Key+"."+keys[1]]; {
			case a && b:
				return s.Wrap(fmt.Errorf("%s has both %s and %s: keep one", s.Key, keys[0], keys[1]))
			case !a && !b:
				return s.Wrap(fmt.Errorf("%s is incomplete: give it %s or %s", s.Key, keys[0], keys[1]))
			}
		}
	}
	return nil
}
