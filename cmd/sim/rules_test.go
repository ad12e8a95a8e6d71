package main

import (
	"os"
	"strings"
	"testing"
)

func TestRulesFindsTheGame(t *testing.T) {
	for line, want := range map[string]string{
		"rules standard -set pays.27=4":              `"27" = 4`,
		"rules standard -game board":                 "points_to_win = 5",
		"rules standard -set seat2.money=3":          "money = 3",
		"rules bombs":                                "[bomb_tiles]\nweight = 1",
		"rules ../../examples/rules/long-board.toml": "points_to_win = 8",
		"rules ../../examples/rules/pay-table.csv":   `"29" = 7`,
	} {
		if out := succeed(t, line); !strings.Contains(out, want) {
			t.Errorf("sim %s printed no %q in\n%s", line, want, out)
		}
	}
}

func TestRulesRefuses(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("board.toml", []byte("[seat2]\nmony = 1\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	for line, want := range map[string]string{
		"rules":                           "needs a NAME",
		"rules tavren":                    "did you mean tavern?",
		"rules bombs -game twentysix":     "is for the board game",
		"rules tavern -set seat2.money=3": "tavern is for Twenty-Six",
		"rules board.toml":                "did you mean seat2.money?",
	} {
		if o := try(t, line, ""); o.status != 2 || !strings.Contains(o.stderr, want) {
			t.Errorf("sim %s: status %d and %q, want 2 and %q", line, o.status, o.stderr, want)
		}
	}
}
