package command

import (
	"strings"
	"testing"
)

func TestSweepBlamesTheMisspeltStrategy(t *testing.T) {
	const gredy = `unknown strategy "gredy": did you mean greedy?`
	for line, want := range map[string]string{
		"-strategy gredy -strategy greedy -over seat2.money=0..2":    gredy,
		"-strategy greedy -strategy gredy -over seat2.money=0..2":    gredy,
		"-strategy gredy -strategy gredy -over seat2.money=0..2":     gredy,
		"-strategy gredy -over max-turns=5,6":                        gredy,
		"-strategy gredy -fixed-seats -over market_size=3,4":         gredy,
		"-strategy gredy -strategy search:{N} -over N=1,2":           gredy,
		"-strategy serch:{N} -strategy gredy -over N=1,2":            `unknown strategy "serch:1"`,
		"-strategy search:0 -strategy greedy -over seat2.money=0..2": "strategy search:0",
		"-strategy martingal -over bank=10,20":                       "did you mean martingale?",
	} {
		wantRefused(t, want, strings.Fields("sweep "+line)...)
	}
}

func TestSweepAppliesItsKeyTogetherWithTheSettings(t *testing.T) {
	// Alone, min_bank=300 is above the standard max_bank.
	out, status := run(
		t,
		plainSim(),
		strings.Fields("sweep -n 2 -strategy rounds:1 -bank 300 -set min_bank=300 -over max_bank=400,500")...)
	if status != 0 ||
		!strings.Contains(strings.Join(strings.Fields(out), " "), "standard (min_bank=300, max_bank varies)") {
		t.Errorf("exit status %d\n%s", status, out)
	}
}

func TestSweepSuggestsAPlaceholderOnlyForItsOwnUnknownKey(t *testing.T) {
	for line, want := range map[string]bool{"-over flat=1,2": true, "-over pays.27=1,2 -set flat=1": false, "-over dice=0,1": false} {
		if out, status := run(
			t,
			plainSim(),
			strings.Fields("sweep "+line)...); status != exitUsage ||
			strings.Contains(out, "{N}") != want {
			t.Errorf("sweep %s: exit status %d\n%s", line, status, out)
		}
	}
}
