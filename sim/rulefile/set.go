// Package rulefile reads and changes the rules of a game by name and key.
package rulefile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dicebench/dicebench/internal/number"
	"github.com/dicebench/dicebench/internal/suggest"
	"github.com/dicebench/dicebench/twentysix"
)

// LoadTwentySix returns the preset of that name.
func LoadTwentySix(name string) (twentysix.Rules, error) { return twentysix.Preset(name) }

// SetTwentySix returns the rules with each KEY=VALUE setting applied in turn.
func SetTwentySix(r twentysix.Rules, settings ...string) (twentysix.Rules, error) {
	for _, setting := range settings {
		if err := set(&r, setting); err != nil {
			return twentysix.Rules{}, fmt.Errorf("setting %s: %w", setting, err)
		}
	}
	if len(settings) > 0 {
		r.Name += " (" + strings.Join(settings, ", ") + ")"
	}
	return r, r.Validate()
}

func set(r *twentysix.Rules, setting string) error {
	key, value, ok := strings.Cut(setting, "=")
	if !ok {
		return fmt.Errorf("write it as KEY=VALUE, such as max_bank=1000")
	}
	n, err := number.Whole(value, 0, 1e9)
	if err != nil {
		return err
	}
	switch key = strings.TrimSpace(key); key {
	case "dice":
		r.Dice = int(n)
	case "throws":
		r.Throws = int(n)
	case "faces":
		r.Faces = int(n)
	case "min_bank":
		r.MinBank = n
	case "max_bank":
		r.MaxBank = n
	default:
		text, ok := strings.CutPrefix(key, "pays.")
		if !ok {
			return fmt.Errorf("unknown key: %s", suggest.Hint(key, []string{"dice", "throws", "faces", "min_bank", "max_bank", "pays.SCORE"}))
		}
		score, err := number.Whole(text, 0, int64(r.MaxScore()))
		if err != nil {
			return err
		}
		r.Pays = withRow(r.Pays, twentysix.Row{Low: int(score), High: int(score), Pays: n})
	}
	return nil
}

// withRow returns the table with a new row, cutting back the rows that it overlaps.
func withRow(rows []twentysix.Row, row twentysix.Row) []twentysix.Row {
	out := []twentysix.Row{row}
	for _, old := range rows {
		if old.Low < row.Low {
			out = append(out, twentysix.Row{Low: old.Low, High: min(old.High, row.Low-1), Pays: old.Pays})
		}
		if old.High > row.High {
			out = append(out, twentysix.Row{Low: max(old.Low, row.High+1), High: old.High, Pays: old.Pays})
		}
	}
	slices.SortFunc(out, func(a, b twentysix.Row) int { return a.Low - b.Low })
	return out
}
