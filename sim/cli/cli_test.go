package cli_test

import (
	"cmp"
	"context"
	"encoding/csv"
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/dicebench/dicebench/internal/testutil/natstest"
	"github.com/dicebench/dicebench/sim"
	"github.com/dicebench/dicebench/sim/cli"
	"github.com/dicebench/dicebench/sim/game"
)

var pig = Pig{Goal: 12, Players: 2}

type outcome struct {
	stdout, stderr string
	status         int
}

func args(line string) []string { return strings.Fields("bin/pig.exe " + line) }

func run[S, M comparable](
	t *testing.T, line, input string, rules game.Rules[S, M], strategies ...game.Strategy[S, M],
) outcome {
	var stdout, stderr strings.Builder
	status := cli.Run(t.Context(), args(line), strings.NewReader(input), &stdout, &stderr, rules, strategies...)
	return outcome{stdout.String(), stderr.String(), status}
}

// succeed returns what a command of Pig prints.
func succeed(t *testing.T, line string) string {
	t.Helper()
	o := run(t, line, "", pig, hold.With(6))
	if o.status != 0 {
		t.Fatalf("pig %s: %+v", line, o)
	}
	return o.stdout
}

func decode[R any](t *testing.T, line string) (result R) {
	t.Helper()
	if err := json.Unmarshal([]byte(succeed(t, line+" -format json")), &result); err != nil {
		t.Fatalf("pig %s: %v", line, err)
	}
	return result
}

func records(t *testing.T, line string) [][]string {
	t.Helper()
	rows, err := csv.NewReader(strings.NewReader(succeed(t, line))).ReadAll()
	if err != nil {
		t.Fatalf("pig %s: %v", line, err)
	}
	return rows
}

func TestMatchIsTheLibrarys(t *testing.T) {
	x := sim.NewOwnMatch(Pig{Goal: 9, Players: 3}, hold.With(4), game.Random[State, string]())
	want, err := x.Run(t.Context(), sim.Options{Games: 300, Seed: 7})
	if err != nil {
		t.Fatal(err)
	}
	t.Chdir(t.TempDir())
	if err := os.WriteFile("three.toml", []byte(succeed(t, "rules -set players=3")), 0o666); err != nil {
		t.Fatal(err)
	}
	got := decode[sim.OwnMatchResult](t,
		"-rules three.toml -set goal=9 -strategy hold:4 -strategy random -n 300 -seed 7")
	if len(got.Strategies) != 3 || got.Strategies[0].Wins.Value != want.Strategies[0].Wins.Value ||
		got.Turns.Mean.Value != want.Turns.Mean.Value {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestCompareAndSweepPlayTheMatchesThatTheyName(t *testing.T) {
	wins := func(flags string) float64 {
		return decode[sim.OwnMatchResult](t, "-n 300 "+flags).Strategies[0].Wins.Value
	}
	compared := func(flags string) float64 {
		return decode[sim.ComparisonResult](t, "compare -n 300 "+flags).Own[1].Strategies[0].Wins.Value
	}
	swept := func(flags string) float64 {
		return decode[sim.SweepResult](t, "sweep -n 300 -by wins "+flags).Points[1].Figure.Value
	}
	const two = "-strategy hold -strategy random "
	for name, pair := range map[string][2]float64{
		"compare":    {compared(""), wins("-strategy random -strategy hold")},
		"-against":   {compared("-against hold:3"), wins("-strategy random -strategy hold:3")},
		"tournament": {decode[sim.TournamentResult](t, "tournament -n 300").Wins[0][1].Value, wins(two)},
		"field":      {decode[sim.TournamentResult](t, "tournament -n 300 -strategy hold -against hold:3 -against random").Wins[0][2].Value, wins(two)},
		"rule":       {swept(two + "-over goal=10..20:10"), wins(two + "-set goal=20")},
		"seats":      {swept(two + "-over players=2,3"), wins(two + "-set players=3")},
		"max-turns":  {swept(two + "-over max-turns=3,5"), wins(two + "-max-turns 5")},
		"number":     {swept("-strategy hold:{N} -strategy random -over N=2,9"), wins("-strategy hold:9 -strategy random")},
	} {
		if pair[0] != pair[1] {
			t.Errorf("%s: got wins of %v, and %v in the match alone", name, pair[0], pair[1])
		}
	}
}

func TestSweepFromOneSeatGoesByScore(t *testing.T) {
	r := decode[sim.SweepResult](t, "sweep -n 60 -over players=2,1,3")
	if r.By != sim.ByScore || r.Points[1].Figure.Value != 1 || len(r.Points[2].Own.Seats) != 3 {
		t.Errorf("a lone player always scores 1, and got %+v", r)
	}
}

func TestReplaysAgreeWithTheGamesFile(t *testing.T) {
	const flags = "-strategy hold -strategy random "
	rows := records(t, flags+"-n 4 -games -")
	const header = "game,turns,finished,winner,winner_strategy,seat1_strategy,seat1_score,seat2_strategy,seat2_score"
	if len(rows) != 5 || strings.Join(rows[0], ",") != header {
		t.Fatalf("the games are %q", rows)
	}
	for _, row := range rows[1:] {
		line := flags + "-replay " + row[0]
		replay := decode[struct {
			Turns []struct {
				Seat              int
				State, Move, Next string
			}
		}](t, line)
		moves := records(t, line+" -format csv")[1:]
		if strconv.Itoa(len(replay.Turns)) != row[1] || len(moves) != len(replay.Turns) {
			t.Fatalf("game %q has %d moves in JSON and %d in CSV", row, len(replay.Turns), len(moves))
		}
		state, text := State{}.String(), succeed(t, line)
		for i, m := range replay.Turns {
			if m.State != state || moves[i][1] != strconv.Itoa(m.Seat+1) || moves[i][3] != m.Move ||
				!strings.Contains(text, m.Next) {
				t.Errorf("after %s comes %+v, and in CSV %q", state, m, moves[i])
			}
			state = m.Next
		}
		if want := row[4] + " wins from seat " + row[3][4:]; !strings.Contains(text, want) {
			t.Errorf("want %q in\n%s", want, text)
		}
	}
}

func TestSameBytesHoweverTheGamesArePlayed(t *testing.T) {
	url, dir := natstest.Start(t).URL(), t.TempDir()
	ctx, stop := context.WithCancel(t.Context())
	done := make(chan int)
	go func() { done <- cli.Run(ctx, args("worker -cluster "+url), nil, io.Discard, io.Discard, pig, hold) }()
	defer func() { stop(); <-done }()

	for i, line := range []string{"", "compare", "tournament", "tournament -against hold:3", "sweep -over players=2,3",
		"compare -by median", "sweep -by median -over players=2,3 -over max-turns=9,90"} {
		line += " -set goal=15 -strategy hold:7 -strategy random -format json -n "
		want, save := succeed(t, line+"1200 -workers 1"), dir+"/"+strconv.Itoa(i)
		succeed(t, line+"300 -save "+save)
		var spread strings.Builder
		cli.Run(ctx, args(line+"1200 -cluster "+url), nil, &spread, io.Discard, pig, hold)
		for way, got := range map[string]string{
			"with 3 workers": succeed(t, line+"1200 -workers 3"), "resumed": succeed(t, line+"1200 -save "+save),
			"on a cluster": spread.String(),
		} {
			if got != want {
				t.Errorf("pig %s1200 differs %s:\n%.600s", line, way, got)
			}
		}
		if got := succeed(t, "show -format json "+save); got != want {
			t.Errorf("pig %s1200 differs when it is shown:\n%.600s", line, got)
		}
	}
}

func TestChartsAndReport(t *testing.T) {
	t.Chdir(t.TempDir())
	succeed(t, "-n 100 -plot charts -plot-format svg -report pig.html")
	charts, _ := os.ReadDir("charts")
	if page, _ := os.ReadFile("pig.html"); len(charts) == 0 || !strings.Contains(string(page), "pig -n 100") {
		t.Errorf("there are %d charts, and a page of %d bytes that should give the command", len(charts), len(page))
	}
}

func TestHelpIsOfThisGame(t *testing.T) {
	foreign := regexp.MustCompile(`(?i)twenty|board|preset|\bsim\b|\bbank\b|standard\)|\{program\}`)
	for _, command := range strings.Split(",exact,solve,compare,tournament,sweep,play,show,worker,list,rules,help", ",") {
		if help := succeed(t, "help "+command); !strings.HasPrefix(help, strings.TrimSpace("pig "+command)) ||
			foreign.MatchString(help) {
			t.Errorf("pig help %s:\n%s", command, help)
		}
	}
	for line, want := range map[string]string{"help": "goal=12", "help sweep": "hold:{N}", "list": "hold:N", "list -format csv": "rule,goal,12"} {
		if got := succeed(t, line); !strings.Contains(got, want) {
			t.Errorf("pig %s: want %q in\n%s", line, want, got)
		}
	}
}

func (o outcome) wantError(t *testing.T, want string) {
	t.Helper()
	if o.status == 0 || !strings.HasPrefix(o.stderr, "pig: ") || !strings.Contains(o.stderr, want) ||
		strings.Count(o.stderr, "\n") != 1 {
		t.Errorf("got %+v, want one line with %q", o, want)
	}
}

func TestBadInput(t *testing.T) {
	for line, want := range map[string]string{
		"-strategy hlod":                         "did you mean hold?",
		"hold:5":                                 "did you mean -strategy hold:5?",
		"-strategy human":                        "use pig play",
		"-set gaol=1":                            "did you mean goal?",
		"-set players=9":                         "1 to 8 seats",
		"rules missing.toml":                     "missing.toml",
		"sweep -strategy human -over goal=5,6":   "use pig play",
		"solve -set players=3 -strategy optimal": "only one seat",
		"sweep":                                  "-over goal=",
		"tournament -set players=3":              "pig compare",
		"compare -against hlod":                  "did you mean hold?",
		"compare -set players=1 -against hold":   "leave it out",
		"solve -max-states 0":                    "out of range",
		"play -set players=1 -strategy human -strategy hold": "has 1 seat",
	} {
		o := run(t, line, "", pig, hold)
		o.wantError(t, want)
		if o.status != 2 {
			t.Errorf("pig %s: exit status %d, want 2", line, o.status)
		}
	}
	run(t, "help", "", pig, hold, hold).wantError(t, "two strategies are called hold:20")
	run(t, "help", "", pig, game.Named("Random", hold.Choose)).wantError(t, "two strategies are called random")
	run(t, "help", "", pig, nil).wantError(t, "is nil")
	run[State, string](t, "help", "", nil).wantError(t, "no rules")
}

type brokenPig struct{ Pig }

func (brokenPig) Play(_ State, _ string, dice game.Dice) State { return State{Total: dice.IntN(0)} }

func TestSlipsAreOneLine(t *testing.T) {
	cheat := game.Named("cheat", func(State, []string, game.Dice) string { return "win" })
	for _, line := range []string{"", "-replay 0", "compare -strategy random", "tournament -strategy random", "sweep -over goal=8,9", "play -strategy human"} {
		run(t, line+" -strategy hold", "", brokenPig{pig}, hold).wantError(t, "Play called dice.IntN(0)")
		run(t, line+" -strategy cheat", "", pig, cheat).wantError(t, "strategy cheat chose the illegal move win")
	}
}

type panickingPig struct{ Pig }

func (panickingPig) Play(s State, _ string, dice game.Dice) State {
	return State{Total: game.Sum(dice, -1, 6)}
}

type unprepared struct{ game.Strategy[State, string] }

func (unprepared) String() string { return "unprepared" }

func (unprepared) Prepare(game.Rules[State, string]) (game.Strategy[State, string], error) {
	return slices.MaxFunc([]game.Strategy[State, string]{}, nil), nil
}

func TestAPanicGivesItsLineAndFails(t *testing.T) {
	for _, line := range []string{"", "-replay 0", "exact", "solve", "compare -strategy random", "sweep -over goal=8,9", "play"} {
		for _, o := range []outcome{run(t, line+" -strategy hold", "", panickingPig{pig}, hold), run(t, line+" -strategy unprepared", "", pig, unprepared{hold})} {
			o.wantError(t, "(at cli_test.go:")
			if o.status != 1 {
				t.Errorf("pig %s: exit status %d, want 1", line, o.status)
			}
		}
	}
}

func TestAGridHandsOutTheGamesOfEachCell(t *testing.T) {
	var got []string
	for _, row := range records(t, "sweep -over goal=8,15 -over max-turns=4,90 -strategy hold -n 20 -games -") {
		if row[0] == "15" && row[1] == "4" {
			got = append(got, strings.Join(row[2:], ","))
		}
	}
	want := strings.Fields(succeed(t, "-set goal=15 -max-turns 4 -strategy hold -n 20 -games -"))[1:]
	if !slices.Equal(got, want) {
		t.Errorf("the cell's games are\n%q, and alone they are\n%q", got, want)
	}
}

// The sample stands for the files that users keep: never edit it.
func TestGoldenSavedRunOpensAndResumes(t *testing.T) {
	const line = "-set goal=15 -strategy hold:7 -strategy random -format json -n "
	sample, err := os.ReadFile("testdata/format2/match.run")
	path := filepath.Join(t.TempDir(), "copy")
	if err = cmp.Or(err, os.WriteFile(path, sample, 0o666)); err != nil {
		t.Fatal(err)
	}
	// Format 2 did not count moves.
	withoutMoves := func(line string) string {
		return regexp.MustCompile(`(?s)"moves": \[.*?"move_games": \d+,\s*`).ReplaceAllString(succeed(t, line), "")
	}
	if succeed(t, "show -format json "+path) != withoutMoves(line+"20") ||
		succeed(t, line+"50 -save "+path) != withoutMoves(line+"50") {
		t.Error("the sample does not show, or resume, as a fresh run")
	}
	if saved, _ := os.ReadFile(path); !strings.HasPrefix(string(saved), `{"dicebench_run": 3,`) {
		t.Errorf("it was saved again as %.20s", saved)
	}
}
