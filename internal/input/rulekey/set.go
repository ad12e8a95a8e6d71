package rulekey

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/dicebench/dicebench/internal/input/notation"
	"github.com/dicebench/dicebench/twentysix"
)

// SetTwentySix is rulefile.SetTwentySix.
func SetTwentySix(rules twentysix.Rules, settings ...string) (twentysix.Rules, error) {
	parsed, err := ParseSettings(settings, TwentySixGame(), BoardGame())
	if err != nil {
		return twentysix.Rules{}, err
	}
	rules.Name = Renamed(rules.Name, settings)
	return ApplyTwentySix(rules, parsed)
}

func ApplyTwentySix(rules twentysix.Rules, parsed []Setting) (twentysix.Rules, error) {
	d := DraftOf(rules)
	if rules.Record != nil && slices.ContainsFunc(parsed, IsOutcome) {
		return twentysix.Rules{}, errors.New(
			"the outcomes of a record are what happened: choose its rows with where, or change them with result",
		)
	}

	// Rows come last, as what "30+" means depends on the dice.
	rows, err := d.SetAllButRows(parsed)
	if err != nil {
		return twentysix.Rules{}, err
	}
	for i, row := range d.Rows {
		if row.High == rules.MaxScore() {
			d.Rows[i].High = max(row.Low, d.MaxScore())
		}
	}
	for _, s := range rows {
		if err := d.setRow(s); err != nil {
			return twentysix.Rules{}, s.Wrap(err)
		}
	}
	return d.Finish()
}

// SetAllButRows applies the settings, except rows of the pay table, which it returns.
func (d *Draft) SetAllButRows(settings []Setting) (rows []Setting, err error) {
	weighted := len(d.outcomes) > 0 || d.Faces == 0 && slices.ContainsFunc(settings, IsOutcome)
	for _, s := range settings {
		root, _, _ := strings.Cut(s.Key, ".")
		switch {
		case weighted && slices.Contains([]string{"dice", "throws", "faces", "pays"}, root):
			err = fmt.Errorf("these rules have outcomes, which take the place of %s: "+
				"change outcomes.1.weight, outcomes.1.pays and so on",
				root)
		case !weighted && IsOutcome(s):
			err = errors.New("these rules have dice, not outcomes: start from roulette, or from a file of [[outcomes]]")
		case s.IsTable && s.Key == "pays":
		case strings.HasPrefix(s.Key, "pays."):
			rows = append(rows, s)
		case IsOutcome(s):
			err = d.setOutcome(s)
		case weighted && isRecordKey(s):
			err = d.setRecord(s)
		case s.Key == "name" && !s.IsTable:
			d.Name = s.Value
		default:
			err = setNumber(&d.Rules, s)
		}
		if err != nil {
			return nil, s.Wrap(err)
		}
	}
	return rows, nil
}

func IsOutcome(s Setting) bool { return strings.HasPrefix(s.Key, "outcomes.") }

func setNumber(r *twentysix.Rules, s Setting) error {
	counts := map[string]*int{"dice": &r.Dice, "throws": &r.Throws, "faces": &r.Faces}
	banks := map[string]*int64{"min_bank": &r.MinBank, "max_bank": &r.MaxBank}
	switch {
	case counts[s.Key] != nil:
		return SetWhole(counts[s.Key], s)
	case banks[s.Key] != nil:
		return SetWhole(banks[s.Key], s)
	case IsTableKey(s):
		return fmt.Errorf("%s says how to read a table: give it when a .csv, .tsv, .txt, .md or .xlsx file is loaded",
			s.Key)
	case s.Key == "pays":
		return errors.New(`pays needs a score: write pays.26=4, or in a file [pays] and below it "26" = 4`)
	case s.Key == "outcomes":
		return errors.New(
			"outcomes is a list: write outcomes.1.weight=18, or in a file [[outcomes]] above each weight and pays",
		)
	}
	keys := slices.Concat(TwentySixGame().Roots, tableKeys)
	if root, rest, ok := strings.Cut(s.Key, "."); ok && !slices.Contains(keys, root) {
		keys = append(keys, "pays."+rest, "outcomes."+rest)
	}
	return s.Unknown(keys)
}

func (d *Draft) setOutcome(s Setting) error {
	index, field, _ := strings.Cut(strings.TrimPrefix(s.Key, "outcomes."), ".")
	o, err := Item(&d.outcomes, index, "outcome")
	switch {
	case err != nil || s.IsTable && field == "":
	case field == "name":
		o.name = s.Value
	case field == "weight":
		o.chance = notation.Chance{}
		if o.weight, err = s.whole(maxWeight); err != nil {
			err = fmt.Errorf("%s: %w", s.Key, err)
		}
	case field == "chance":
		o.chance, err = notation.ParseChance(s.Value)
	case field == "pays":
		o.pays, err = notation.ParsePayout(s.Value)
	case field == "net":
		o.pays, err = notation.ParseNet(s.Value)
	default:
		var keys []string
		for _, field := range []string{"name", "weight", "chance", "pays", "net"} {
			keys = append(keys, "outcomes."+index+"."+field)
		}
		err = s.Unknown(append(keys, "min_bank", "max_bank"))
	}
	return err
}

func ParseRow(s Setting) (e notation.Entry, err error) {
	e.Line, e.Text = s.Line, strings.TrimPrefix(s.Key, "pays.")
	if slices.Contains(TwentySixGame().Roots, e.Text) && s.Line > 0 {
		return e, misplaced(e.Text)
	}
	if e.Scores, err = notation.ParseScores(e.Text); err == nil {
		e.Pays, err = notation.ParsePayout(s.Value)
	}
	return e, err
}

func (d *Draft) setRow(s Setting) error {
	e, err := ParseRow(s)
	if err != nil {
		return err
	}
	if e.Scores.Other {
		d.Rows = notation.Fill(d.Rows, d.MaxScore(), e.Pays)
		return nil
	}
	row := notation.Pay{Low: e.Scores.Low, High: e.Scores.High, Pays: e.Pays}
	d.Rows = notation.Cut(d.Rows, row.Low, row.High)
	if row.High == notation.Open {
		if row.Low > d.MaxScore() && row.Pays.Sign() == 0 {
			return nil // so that pays.14+=0 only removes rows that fewer dice cannot reach
		}
		row.High = max(row.Low, d.MaxScore())
	}
	d.Rows = notation.Sorted(append(d.Rows, row))
	return nil
}
