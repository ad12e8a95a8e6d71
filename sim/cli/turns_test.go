package cli_test

import (
	"path/filepath"
	"regexp"
	"testing"

	"github.com/dicebench/dicebench/sim/game"
)

// A relay has so many Legs, which are its turns, of three moves each. The last is cut short by a move.
type relay struct{ Legs int }

func (relay) Seats() int                     { return 1 }
func (relay) Start(game.Dice) int            { return 0 }
func (relay) Moves(int) []int                { return []int{0, 1} }
func (relay) Play(s, _ int, _ game.Dice) int { return s + 1 }
func (relay) Score(int, int) int64           { return 0 }
func (relay) BetweenTurns(s int) bool        { return s%3 == 0 }

func (relay) Points(_, move, _, _ int) int64 { return int64(move) }

func (r relay) Turn(s int) int {
	if s == 3*r.Legs-1 {
		return game.Over
	}
	return 0
}

func TestTurnsAreCountedBesideMoves(t *testing.T) {
	saved := filepath.Join(t.TempDir(), "run")
	const table = `\nturns +4\b.*\nmoves +11\b`
	for _, c := range []struct{ line, want string }{
		{"-n 10 -save " + saved, table},
		{"-n 50 -save " + saved, table},
		{"show " + saved, table},
		{"-n 10 -format json", `(?s)"turns": \{.*"max": 11,.*"player_turns": \{.*"max": 4,`},
		{"-n 10 -format csv", `match,player_turns`},
		{"-n 10 -max-turns 7", `(?s)cut off\s+after\s+7\s+moves.*\nturns +2\b.*limit\s+of\s+7\s+moves`},
		{"playtest -n 10", `lasts\s+4\s+turns`},
		{"sweep -n 100 -over legs=2,3 -by player-turns", `(?s)Lowest\s+mean\s+turns:\s+2\s.*mean turns .* moves\n`},
		{"sweep -n 100 -over legs=2,3 -by turns", `(?s)Lowest\s+mean\s+moves:\s+5\s.*mean moves .* turns\n`},
	} {
		o := run(t, c.line, "", relay{4})
		if !regexp.MustCompile(c.want).MatchString(o.stdout + o.stderr) {
			t.Errorf("%s: want %s in\n%s%s", c.line, c.want, o.stdout, o.stderr)
		}
	}
	if o := run(t, "-n 10 -format json", "", relay{4}); regexp.MustCompile(`"figures"`).MatchString(o.stdout) {
		t.Errorf("the turns are among the figures:\n%s", o.stdout)
	}
}
