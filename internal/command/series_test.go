package command

import (
	"path/filepath"
	"strings"
	"testing"
)

func TestComparisonsAndSweepsSay(t *testing.T) {
	const kelly = "-rules coin -set outcomes.1.weight=3 -set outcomes.2.weight=2 -bank 1000 -strategy fraction:{F}+rounds:300"
	for line, want := range map[string]string{
		"sweep " + kelly + " -over F=0.1,0.2,0.3,0.5 -by median -n 2000":                           "at F = 0.2.",
		"compare -strategy stop-at-double -strategy all-in+stop-at-double -by median -until-clear": "ties with",
		"compare -strategy rounds:5 -strategy rounds:9 -n 5":                                       "These games alone do not show it",
		"compare -strategy rounds:5 -strategy rounds:9 -n 50 -by p1":                               "These games alone do not show it",
		"compare -rules thirty-plus -strategy fraction:1%+stop-at:1e9 -strategy never -n 30":       "The verdict is withheld",
		"sweep -over bank=10..20 -bank 50":                                                         "both set it",
		"sweep -over pays.27=1,2 -set pays.27=4":                                                   "both set it",
		"sweep -over bank=10..30 -over pays.27=1..10":                                              "210 cells",
		"sweep -over bank=10,100,20,100":                                                           "10100,20100",
	} {
		out, _ := run(t, plainSim(), strings.Fields(line)...)
		if !strings.Contains(strings.Join(strings.Fields(out), " "), want) {
			t.Errorf("%s: want %q in\n%s", line, want, out)
		}
	}
}

func TestGridGamesAreThoseOfRunsAloneAndResume(t *testing.T) {
	rows := func(line, prefix string) (all []string) {
		out, _ := run(t, plainSim(), strings.Fields(line+" -strategy rounds:9 -games -")...)
		for row := range strings.Lines(out) {
			if rest, ok := strings.CutPrefix(row, prefix); ok && strings.HasSuffix(row, ",rounds:9\n") {
				all = append(all, rest)
			}
		}
		return all
	}
	grid := "sweep -over bank=10,20 -over pays.27=1,9 -by median -save " + filepath.Join(t.TempDir(), "run")
	rows(grid+" -n 100 -workers 1", "")
	got, want := rows(grid+" -n 300 -workers 5", "20,1,"), rows("-bank 20 -set pays.27=1 -n 300", "")
	if len(want) != 300 || strings.Join(got, "") != strings.Join(want, "") {
		t.Errorf("the cell's %d games are not the %d of a run alone", len(got), len(want))
	}
}
