package command

import (
	"context"
	"os"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/dicebench/dicebench/sim"
	"github.com/dicebench/dicebench/sim/rulefile"
)

// plainSim reads no workbooks.
func plainSim() *Program { return Sim(rulefile.Loader{}) }

// run returns all that a program prints, and its exit status.
func run(t *testing.T, p *Program, args ...string) (string, int) {
	var out strings.Builder
	status := p.Run(t.Context(), args, strings.NewReader(""), &out, &out)
	return out.String(), status
}

func wantRefused(t *testing.T, want string, args ...string) {
	t.Helper()
	if out, status := run(t, plainSim(), args...); status != exitUsage || !strings.Contains(out, want) {
		t.Errorf("%q: exit status %d, want 2 and %q in\n%s", args, status, want, out)
	}
}

func TestSettingForAnEmptySeatIsRefused(t *testing.T) {
	for _, line := range []string{
		"board -n 2", "board -replay 0", "play board", "sweep -n 2 -over market_size=3,4",
		"tournament -n 2", "tournament -n 2 -strategy greedy -strategy spender -strategy random",
	} {
		for _, setting := range []string{"seat3.money=50", "seat4.dice=0", " seat3.money = 1", `"seat3".money=1`, "'seat3.money'=1"} {
			wantRefused(t, "is for an empty seat", append(strings.Fields(line), "-set", setting)...)
		}
	}
	wantRefused(t, "is for an empty seat", "sweep", "-over", "seat3.money=0,1")
	wantRefused(t, "is for an empty seat", "sweep", "-strategy", "greedy", "-over", `"seat2".dice=0,1`)
	wantRefused(t, "a tournament's games have 2 players", "tournament", "-set", "seat3.money=50")
}

func TestSeatsInPlayAndRuleFilesAreAccepted(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("four.toml", []byte("[seat4]\nmoney = 9\n"), 0o666); err != nil {
		t.Fatal(err)
	}
	for _, line := range []string{
		"tournament -n 2 -set seat2.money=3", "tournament -n 2 -rules four.toml", "board -n 2 -rules four.toml",
		"board -n 3 -strategy greedy -strategy greedy -strategy greedy -set seat3.money=1", "rules standard -set seat4.money=1",
	} {
		if out, status := run(t, plainSim(), strings.Fields(line)...); status != 0 {
			t.Errorf("%s: exit status %d\n%s", line, status, out)
		}
	}
}

func TestWithSetsOneParameterInACopy(t *testing.T) {
	base := func() spec {
		return spec{
			settings:   []string{"dice=9"},
			strategies: []string{"flat:{N}"},
			limits:     map[string]int64{"bank": 10},
		}
	}
	for key, change := range map[string]func(*spec){
		"bank":    func(s *spec) { s.limits["bank"] = 7 },
		"N":       func(s *spec) { s.strategies[0] = "flat:7" },
		"pays.27": func(s *spec) { s.settings, s.swept = []string{"dice=9", "pays.27=7"}, 1 },
	} {
		s, want := base(), base()
		change(&want)
		if got, err := s.with(key, "7", []limit{bank}); err != nil || !reflect.DeepEqual(got, want) ||
			!reflect.DeepEqual(s, base()) {
			t.Errorf("%s=7: got %+v and %v, want %+v; the original is now %+v", key, got, err, want, s)
		}
	}
}

func TestAnotherProgramUsesItsOwnName(t *testing.T) {
	g := boardGame{}
	p := &Program{name: "tiles", game: g, commands: []command{
		{define: defineSimulate(g)},
		{name: "tournament", define: defineTournament(g, g.tournament)},
		{name: "sweep", define: defineSweep("market_size=1..5", "-strategy search:{N} -over N=1,2", g)},
		{name: "play", define: definePlay(g)},
		{name: "rules", operand: "NAME", examples: []string{"standard"}, define: defineRules(g)},
		showCommand(), workerCommand(sim.Repertoire{}), helpCommand,
	}}
	for line, want := range map[string]string{
		"help":                             "tiles help COMMAND",
		"help tournament":                  "from tiles list",
		"help play":                        "from tiles list",
		"help worker":                      "tiles worker -cluster nats",
		"worker":                           "as in: tiles worker -cluster",
		"show":                             "as in: tiles show long.run",
		"-n 2 sweep":                       "as in: tiles sweep -h",
		"sweep -game board":                "tiles: tiles sweep has no flag -game",
		"sweep -n 2 -over market_size=3,4": "market_size varies",
		"rules standard":                   "points_to_win",
		"-strategy martingale":             "tiles list",
	} {
		if out, _ := run(
			t,
			p,
			strings.Fields(line)...); !strings.Contains(out, want) ||
			regexp.MustCompile(`\bsim\b|\{program\}`).MatchString(out) {
			t.Errorf("tiles %s: want %q and no other program's name in\n%s", line, want, out)
		}
	}
}

func TestPlayStopsPreparingWhenInterrupted(t *testing.T) {
	ctx, interrupt := context.WithCancel(t.Context())
	interrupt()
	var out strings.Builder
	// A game that had been prepared would print its seed.
	if status := plainSim().Run(ctx, strings.Fields("play twentysix -strategy optimal:10000"), nil, &out, &out); status != exitInterrupted ||
		out.Len() > 0 {
		t.Errorf("exit status %d\n%s", status, &out)
	}
}
