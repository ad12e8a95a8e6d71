package rulefile

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/dicebench/dicebench/board"
	"github.com/dicebench/dicebench/internal/input/rulekey"
	"github.com/dicebench/dicebench/internal/input/userfile"
	"github.com/dicebench/dicebench/twentysix"
)

// LoadTwentySix returns the preset of that name, or else the rules in that file,
// as [ReadTwentySix] reads them.
func LoadTwentySix(nameOrPath string) (twentysix.Rules, error) {
	return Loader{}.Load(context.Background(), nameOrPath)
}

// LoadBoard returns the preset of that name, or else the rules in that file,
// as [ReadBoard] reads them.
func LoadBoard(nameOrPath string) (board.Rules, error) {
	if r, err := board.Preset(nameOrPath); err == nil {
		return r, nil
	}
	if userfile.IsTable(nameOrPath) {
		return board.Rules{}, rulekey.PayTableError(nameOrPath)
	}
	return load(nameOrPath, ReadBoard, rulekey.BoardGame(), rulekey.TwentySixGame())
}

// ReadTwentySix reads the contents of a file with that name. The name picks the
// format: a table if it ends in .csv, .tsv, .txt or .md, and otherwise, or if it is
// empty, TOML. A [Loader] also takes settings, and reads workbooks.
func ReadTwentySix(r io.Reader, name string) (twentysix.Rules, error) {
	return Loader{}.Read(context.Background(), r, name)
}

// ReadBoard reads the contents of a TOML file with that name, and names the
// rules after it.
func ReadBoard(r io.Reader, name string) (board.Rules, error) {
	if userfile.IsTable(name) {
		return board.Rules{}, rulekey.PayTableError(name)
	}
	return read(r, name, orStandard, parseBoard)
}

// load is loadFile for a game with presets, of which the path may be one misspelt.
func load[R any](path string, read func(io.Reader, string) (R, error), wanted, other rulekey.Game) (R, error) {
	rules, err := loadFile(path, read)
	if errors.Is(err, fs.ErrNotExist) && !strings.ContainsAny(path, `./\`) {
		err = rulekey.UnknownPreset(path, wanted, other)
	}
	return rules, err
}

func loadFile[R any](path string, read func(io.Reader, string) (R, error)) (none R, err error) {
	f, err := os.Open(path)
	if err != nil {
		return none, err
	}
	defer f.Close()
	if info, err := f.Stat(); err == nil && info.IsDir() {
		return none, fmt.Errorf("%s: it is a folder: name a file in it", path)
	}
	return read(f, path)
}

// orStandard is what to do about an empty file of a built-in game.
const orStandard = "use the preset standard"

func read[R any](r io.Reader, name, ifEmpty string, parse func(text, name string) (R, error)) (none R, err error) {
	label := cmp.Or(name, "the input (read as TOML, as it has no name)")
	text, err := userfile.Text(r, userfile.MaxRuleFileSize)
	if err != nil {
		return none, fmt.Errorf("%s: %w", label, err)
	}
	if strings.TrimSpace(text) == "" { // a shell empties a file that a command both reads and writes
		return none, fmt.Errorf("%s is empty: write rules into it, or %s", label, ifEmpty)
	}
	rules, err := parse(text, filepath.Base(name))
	if err != nil {
		return none, fmt.Errorf("%s: %w", label, err)
	}
	return rules, nil
}
