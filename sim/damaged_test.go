package sim_test

import (
	"bytes"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/big"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/dicebench/dicebench/board"
	"github.com/dicebench/dicebench/internal/run/runfile"
	"github.com/dicebench/dicebench/internal/testutil/sample"
	"github.com/dicebench/dicebench/internal/view"
	"github.com/dicebench/dicebench/sim"
	"github.com/dicebench/dicebench/sim/chart"
	"github.com/dicebench/dicebench/sim/game"
	"github.com/dicebench/dicebench/twentysix"
)

// An anyRun runs some kind of experiment.
type anyRun func(context.Context, sim.Options) (sim.Result, error)

func runOf[R sim.Result](run func(context.Context, sim.Options) (R, error)) anyRun {
	return func(ctx context.Context, o sim.Options) (sim.Result, error) { return run(ctx, o) }
}

var (
	// extremes has the least and the greatest int64 among its figures.
	extremes = sim.Custom{
		Name:    "extremes",
		Figures: []string{"die", "wide"},
		Play: func(dice sim.Dice, figures []int64) {
			figures[0] = int64(dice.IntN(6))
			draw := func() int64 { return int64(dice.IntN(1 << 30)) }
			figures[1] = []int64{-1 << 63, 1<<63 - 1, draw(), draw() << 32, -draw() << 20, 0}[figures[0]]
		},
	}
	smallPig  = sample.Pig{Goal: 8, Players: 2, Handicap: 4}
	pigMatch  = sim.NewOwnMatch(smallPig, sample.Hold(3), sample.Hold(6))
	knowsThem = sim.Repertoire{Custom: []sim.Custom{extremes}, Own: []sim.Playable{pigMatch}}

	debts = twentysix.Rules{Name: "debts", MinBank: 1, MaxBank: 100, Outcomes: []twentysix.Outcome{
		{Weight: 5, Pays: 1, Plus: twentysix.NewAmount(3, 4)}, {Weight: 2}, {Weight: 1, Pays: -2},
	}}
)

// kindsOfRun has every kind of experiment, on every kind of game.
func kindsOfRun() map[string]anyRun {
	brief, bold := play("martingale+rounds:4", 10), playOn(debts, "flat:3+rounds:6", 5)
	players := matchWith("points_to_win=2", "greedy", "random", "spender")
	pair := sim.Match{Strategies: players.Strategies[:2], Setup: board.Setup{Rules: players.Setup.Rules, MaxTurns: 12}}
	twins := matchWith("points_to_win=1", "greedy", "greedy")
	twins.Worth = true
	sweep := func(at func(n int) sim.Playable) anyRun {
		return runOf(sim.Sweep{
			Values: []float64{2, 3},
			At:     func(n float64) (sim.Playable, error) { return at(int(n)), nil },
		}.Run)
	}
	rivals := []twentysix.Strategy{brief.Strategy, bold.Strategy}
	return map[string]anyRun{
		"bet":            runOf(brief.Run),
		"bet with debts": runOf(bold.Run),
		"custom":         runOf(extremes.Run),
		"match":          runOf(pair.Run),
		"worth":          runOf(twins.Run),
		"own match":      runOf(pigMatch.Run),
		"own game alone": runOf(sim.NewOwnMatch(sample.Pig{Goal: 8, Players: 1}, sample.Hold(3)).Run),

		"comparison":            runOf(sim.Comparison{Strategies: rivals}.Run),
		"comparison of medians": runOf(sim.Comparison{Strategies: rivals, By: "median"}.Run),
		"own comparison": runOf(sim.Comparison{
			Matches: []sim.Playable{pigMatch, sim.NewOwnMatch(smallPig, sample.Hold(5), sample.Hold(6))},
		}.Run),

		"tournament":     runOf(sim.Tournament{Strategies: players.Strategies, Setup: pair.Setup}.Run),
		"field":          runOf(sim.Tournament{Strategies: players.Strategies, Setup: pair.Setup, Field: 2}.Run),
		"own tournament": runOf(sim.Tournament{Match: pigMatch}.Run),

		"sweep": sweep(func(n int) sim.Playable { return play("rounds:3", int64(10*n)) }),
		"board sweep": sweep(func(n int) sim.Playable {
			return sim.Match{Strategies: players.Strategies[:n], Setup: pair.Setup}
		}),
		"own sweep": sweep(func(n int) sim.Playable {
			return sim.NewOwnMatch(sample.Pig{Goal: 8, Players: n}, sample.Hold(3))
		}),
		"custom sweep": sweep(func(int) sim.Playable { return extremes }),
		"grid": runOf(sim.Sweep{
			Values:  []float64{10, 20},
			Values2: []float64{1, 2},
			AtCell: func(bank, rounds float64) (sim.Playable, error) {
				return play(fmt.Sprint("rounds:", rounds), int64(bank)), nil
			},
		}.Run),
	}
}

// An editingWorker is a Cluster that plays shards of so many deals here, and sends what edit makes of each tally.
type editingWorker struct {
	deals int64
	edit  func(tally []byte) []byte
}

func (c editingWorker) Play(ctx context.Context, w sim.Work) error {
	play, err := knowsThem.Accept(ctx, w.Definition)
	for from := w.From; from < w.To && err == nil; from += c.deals {
		var tally []byte
		to := min(from+c.deals, w.To)
		if tally, err = play(ctx, from, to); err == nil {
			err = w.Merge(c.edit(tally), to)
		}
	}
	return err
}

func unedited(tally []byte) []byte { return tally }

// passesChecks plays a run through a worker and into a file, and opens that.
func passesChecks(t *testing.T, name string, run anyRun, o sim.Options, shard int64) {
	t.Helper()
	o.Save, o.Cluster = filepath.Join(t.TempDir(), "run"), editingWorker{shard, unedited}
	_, err := run(t.Context(), o)
	if err == nil {
		_, err = sim.Load(o.Save)
	}
	if err != nil {
		t.Errorf("%s, %d games with seed %d: %v", name, o.Games, o.Seed, err)
	}
}

func TestEveryRealTallyPassesItsCheck(t *testing.T) {
	manyRuns(t)
	r, runs := rand.New(rand.NewPCG(1, 2)), kindsOfRun()
	for _, name := range slices.Sorted(maps.Keys(runs)) {
		for _, games := range []int64{1, 650 + r.Int64N(500)} {
			passesChecks(t, name, runs[name], sim.Options{Games: games, Seed: r.Uint64()}, 20+r.Int64N(200))
		}
	}
	rules := append(twentysix.Presets(), debts)
	for range 40 {
		stake := []string{"flat:1", "flat:7", "all-in", "martingale", "kelly"}[r.IntN(5)]
		stop := []string{"", "+rounds:0", "+rounds:40", "+stop-at-double", "+stop-loss:5"}[r.IntN(5)]
		x := playOn(rules[r.IntN(len(rules))], stake+stop, 10+r.Int64N(30))
		x.Setup.MaxRounds, x.Setup.MaxStake = 1+r.Int64N(100), r.Int64N(3)*4
		x.Engine = []sim.Engine{sim.EngineAuto, sim.EngineStep, sim.EngineDice}[r.IntN(3)]
		passesChecks(
			t, stake+stop+" at "+x.Setup.Rules.Name, runOf(x.Run),
			sim.Options{Games: 101 + r.Int64N(1200), Seed: r.Uint64()},
			1+r.Int64N(400),
		)
	}
	rich := twentysix.Rules{
		Name:     "rich",
		MinBank:  1,
		MaxBank:  100,
		Outcomes: []twentysix.Outcome{{Weight: 99, Pays: 1000}, {Weight: 1}},
	}
	passesChecks(t, "at the ceiling on money", runOf(playOn(rich, "all-in", 10).Run), sim.Options{Games: 300}, 100)
	passesChecks(
		t, "past the games that keep holdings",
		runOf(matchWith("points_to_win=1", "greedy").Run),
		sim.Options{Games: 11_000}, 3400,
	)
}

// A worker finds strategies by name, so it has one where the sender built two.
func TestTwoStrategiesOfOneNameOnAWorker(t *testing.T) {
	hold := func() game.Strategy[sample.PigState, sample.PigMove] { return sample.Hold(6) }
	own, bots := sim.NewOwnMatch(smallPig, hold(), hold()), matchWith("points_to_win=1", "greedy", "greedy")
	bots.Strategies[1] = greedyByName{bots.Strategies[1]}
	for name, run := range map[string]anyRun{
		"match": runOf(own.Run), "comparison": runOf(sim.Comparison{Matches: []sim.Playable{pigMatch, own}}.Run),
		"tournament": runOf(sim.Tournament{Match: own}.Run), "board match": runOf(bots.Run),
	} {
		o := sim.Options{Games: 600, Seed: 1}
		want := asJSON(must(run(t.Context(), o)))
		o.Cluster, o.Save = editingWorker{70, unedited}, filepath.Join(t.TempDir(), "run")
		for _, o.Games = range []int64{300, 600} { // the second resumes
			if r, err := run(t.Context(), o); err != nil || o.Games == 600 && asJSON(r) != want {
				t.Errorf("%s: error %v, or another result than the local one", name, err)
			}
		}
	}
}

type greedyByName struct{ board.Strategy }

func (greedyByName) String() string { return "greedy" }

func TestAComparisonByAnyFigurePassesItsCheck(t *testing.T) {
	for _, by := range []sim.Metric{sim.ByFinalBank, sim.ByProfit, sim.ByRuin, sim.ByRounds} {
		x := sim.Comparison{
			Strategies: []twentysix.Strategy{parse("flat:3+rounds:6"), parse("all-in+rounds:9"), parse("rounds:0")},
			Setup:      playOn(debts, "rounds:0", 5).Setup,
			By:         by,
		}
		passesChecks(t, string(by), runOf(x.Run), sim.Options{Games: 400}, 70)
	}
	for _, by := range []sim.Metric{sim.ByWins, sim.ByFirstSeat, sim.ByScore, sim.ByTurns} {
		x, cut := sim.Comparison{By: by}, sim.NewOwnMatch(smallPig, sample.Hold(6), sample.Hold(3))
		cut.MaxTurns = 5
		x.Matches = []sim.Playable{pigMatch, cut}
		passesChecks(t, string(by), runOf(x.Run), sim.Options{Games: 400}, 70)
	}
}

// savedRuns returns what is inside the envelope of a small run of each kind.
var savedRuns = sync.OnceValue(func() map[string][]byte {
	dir, bodies := must(os.MkdirTemp("", "runs")), map[string][]byte{}
	defer os.RemoveAll(dir)
	for name, run := range kindsOfRun() {
		var body json.RawMessage
		path := filepath.Join(dir, name)
		must(run(context.Background(), sim.Options{Games: 12, Seed: 1, Save: path}))
		bodies[name] = *must(&body, runfile.Read(path, &body))
	}
	return bodies
})

// loadBody opens a saved run that has this body and the right checksum.
func loadBody(t *testing.T, body []byte) (sim.Result, error) {
	path := filepath.Join(t.TempDir(), "run")
	envelope := fmt.Appendf(nil, `{"dicebench_run": 1, "sha256": "%x", "run": %s}`, sha256.Sum256(body), body)
	if err := os.WriteFile(path, envelope, 0o600); err != nil {
		t.Fatal(err)
	}
	return sim.Load(path)
}

var notFinite = regexp.MustCompile(`\b(NaN|Inf)\b|%!`)

// showInEveryWay fails unless a result can be written as text, JSON, CSV and
// charts, with finite numbers. The input may have had such words in its names.
func showInEveryWay(t *testing.T, r sim.Result, input []byte) {
	t.Helper()
	page, err := view.For(r)
	if err != nil {
		t.Fatalf("%v, from %s", err, input)
	}
	var out bytes.Buffer
	err = errors.Join(page.WriteText(&out, nil), page.WriteCSV(&out), json.NewEncoder(&out).Encode(r))
	for _, sheet := range page.Sheets() {
		err = errors.Join(err, sheet.WriteCSV(&out), sheet.WriteJSON(io.Discard))
	}
	for _, c := range chart.For(r) {
		err = errors.Join(err, c.WriteSVG(&out))
	}
	text := out.String()
	if suspect := strings.Contains(text, "NaN") || strings.Contains(text, "Inf") ||
		strings.Contains(text, "%!"); err != nil ||
		suspect && notFinite.MatchString(text) && !notFinite.Match(input) {
		t.Fatalf("error %v and %q, from %s", err, notFinite.FindString(text), input)
	}
}

// mutate changes one value in some JSON. It goes down a step at a time, so that
// a short part is hit as often as a long one.
func mutate(r *rand.Rand, text json.RawMessage) json.RawMessage {
	var object map[string]json.RawMessage
	var list []json.RawMessage
	whole, isWhole := new(big.Int).SetString(string(text), 10)
	switch descend := r.IntN(12) > 0; {
	case descend && json.Unmarshal(text, &object) == nil && len(object) > 0:
		key := slices.Sorted(maps.Keys(object))[r.IntN(len(object))]
		object[key] = mutate(r, object[key])
		if r.IntN(20) == 0 {
			delete(object, key)
		}
		return must(json.Marshal(object))
	case descend && json.Unmarshal(text, &list) == nil && len(list) > 0:
		switch i := r.IntN(len(list)); r.IntN(8) {
		case 0:
			list = slices.Delete(list, i, i+1)
		case 1:
			list = append(list, list[i])
		default:
			list[i] = mutate(r, list[i])
		}
		return must(json.Marshal(list))
	case isWhole && r.IntN(2) == 0:
		return json.RawMessage(whole.Add(whole, big.NewInt([]int64{-2, -1, 1, 2, 1000}[r.IntN(5)])).String())
	}
	values := strings.Fields(
		`null 0 -1 1 0.5 1e308 999999999 9223372036854775807 -9223372036854775808 true false [] {} "" "sweep" "worth" "turns" "p99"`,
	)
	return json.RawMessage(values[r.IntN(len(values))])
}

func TestAnEditedRunIsRefusedOrShown(t *testing.T) {
	for name, body := range savedRuns() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := rand.New(rand.NewPCG(3, uint64(len(body))))
			showInEveryWay(t, must(loadBody(t, body)), body)
			for range 40 {
				edited := mutate(r, body)
				if result, err := loadBody(t, edited); err == nil {
					showInEveryWay(t, result, edited)
				} else if !errors.Is(err, sim.ErrInvalid) || !strings.Contains(err.Error(), "is damaged") {
					t.Errorf("error %v, from %s", err, edited)
				}
			}
		})
	}
}

func TestEditsThatAreRefused(t *testing.T) {
	for _, c := range []struct{ kind, from, to, want string }{
		{"bet", `"final_bank":\{`, `"final_bank":null,"x":{`, "final_bank is missing"},
		{"bet", `"squares":\d+`, `"squares":0`, "totals that are not those"},
		{"bet", `"squares":\d+`, `"squares":` + strings.Repeat("9", 1e6), "too long"},
		{"bet", `"counts":\[`, `"counts":[0,`, "do not add up"},
		{"bet", `"bits":0`, `"bits":-1`, "rounded to -1 bits"},
		{"bet", `"profits":\d+`, `"profits":13`, "profits"},
		{"bet", `"ends":\[`, `"ends":[0,`, "ends"},
		{"bet", `"banks":\[[\d,]+\]`, `"banks":[]`, "paths"},
		{"bet", `"games":12`, `"games":12,"precision":-1`, "precision"},
		{"bet", `"games":12`, `"games":11`, "more games than"},
		{"match", `"by_turn":\[\{"games":\d+`, `"by_turn":[{"games":0`, "by_turn"},
		{"match", `"activated":\[`, `"activated":[99,`, "activated"},
		{"worth", `"points_to_win":1\b`, `"points_to_win":3`, "well-formed"},
		{"comparison", `"differences":\[`, `"differences":[null,`, "differences"},
		{"comparison", `"differences":.*`, `"differences":[{"count":12,"sum":12000,"squares":12000000,"cubes":12000000000}]}}`, "differences"},
		{"own comparison", `"differences":.*`, `"differences":[{"count":6,"sum":12,"squares":24,"cubes":48}]}}`, "differences"},
		{"tournament", `"products":\[`, `"products":[-`, "products"},
		{"own match", `"max_turns":\d+`, `"max_turns":0`, "limit on turns"},
		{"custom", `"held":true`, `"held":false`, "lowest or highest"},
	} {
		body := savedRuns()[c.kind]
		edited := bytes.Replace(body, regexp.MustCompile(c.from).Find(body), []byte(c.to), 1)
		if _, err := loadBody(t, edited); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s with %.40s: error %v, want %q", c.kind, c.to, err, c.want)
		}
	}
}

// workerGames are enough to leave deals for a worker, after the first 100 are played locally.
const workerGames = 612

// throughWorker runs an experiment whose worker sends what edit makes of its one tally.
func throughWorker(t *testing.T, run anyRun, edit func([]byte) []byte) {
	var sent []byte
	r, err := run(
		t.Context(),
		sim.Options{Games: workerGames, Seed: 1, Cluster: editingWorker{workerGames, func(tally []byte) []byte {
			sent = edit(tally)
			return sent
		}}},
	)
	if err == nil {
		showInEveryWay(t, r, sent)
	} else if !strings.Contains(err.Error(), "a worker sent a faulty result") {
		t.Errorf("error %v, from %s", err, sent)
	}
}

func TestAnEditedShardIsRefusedOrShown(t *testing.T) {
	for name, run := range kindsOfRun() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := rand.New(rand.NewPCG(4, uint64(len(name))))
			for range 4 {
				throughWorker(t, run, func(tally []byte) []byte { return mutate(r, tally) })
			}
		})
	}
}

// The fuzz targets take so many seeded edits besides the fuzzer's own, which seldom leave JSON whole.
func edited(text []byte, seed uint64, edits uint8) []byte {
	r := rand.New(rand.NewPCG(seed, 0))
	for range edits % 4 {
		text = mutate(r, text)
	}
	return text
}

func FuzzSavedRun(f *testing.F) {
	for _, body := range savedRuns() {
		f.Add(body, uint64(0), uint8(1))
	}
	f.Fuzz(func(t *testing.T, body []byte, seed uint64, edits uint8) {
		body = edited(body, seed, edits)
		if r, err := loadBody(t, body); err == nil {
			showInEveryWay(t, r, body)
		}
	})
}

func FuzzWorkerTally(f *testing.F) {
	runs := kindsOfRun()
	names := slices.Sorted(maps.Keys(runs))
	for i := range names {
		f.Add(uint8(i), uint(0), []byte{}, uint64(0), uint8(1))
	}
	// The patch overwrites part of the true tally, which depends on how many deals were played locally.
	f.Fuzz(func(t *testing.T, kind uint8, at uint, patch []byte, seed uint64, edits uint8) {
		throughWorker(t, runs[names[int(kind)%len(names)]], func(tally []byte) []byte {
			copy(tally[at%uint(len(tally)):], patch)
			return edited(tally, seed, edits)
		})
	})
}
