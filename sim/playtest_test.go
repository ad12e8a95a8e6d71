package sim_test

import (
	"math"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dicebench/dicebench/sim"
	"github.com/dicebench/dicebench/sim/game"
)

// In a Dash each seat, twice, takes 3 points, or 1, or a throw of a die.
type Dash struct{ Players int }

type dashMove string

func (d Dash) Seats() int               { return d.Players }
func (Dash) Start(game.Dice) dashState  { return dashState{} }
func (Dash) Moves(dashState) []dashMove { return []dashMove{"one", "three", "throw"} }
func (Dash) Score(dashState, int) int64 { return 0 }

type dashState struct{ Moves, Last int }

func (d Dash) Turn(s dashState) int {
	if s.Moves == 2*d.Players {
		return game.Over
	}
	return s.Moves % d.Players
}

func (Dash) Play(s dashState, m dashMove, dice game.Dice) dashState {
	next := dashState{Moves: s.Moves + 1, Last: map[dashMove]int{"one": 1, "three": 3}[m]}
	if m == "throw" {
		next.Last = 1 + dice.IntN(6)
	}
	return next
}

func (d Dash) Points(from dashState, _ dashMove, to dashState, seat int) int64 {
	if seat != d.Turn(from) {
		return 0
	}
	return int64(to.Last)
}

func (Dash) Count(from dashState, m dashMove, to dashState, add func(string, int64)) {
	if m == "throw" {
		add("pips", int64(to.Last))
	}
	if from.Moves == 3 && from.Last == 6 && to.Last == 6 {
		add("Two sixes", 1)
	}
}

func always(move dashMove) game.Strategy[dashState, dashMove] {
	return game.Named(string(move), func(dashState, []dashMove, game.Dice) dashMove { return move })
}

func TestTheRulesOwnFiguresAndTheirMoves(t *testing.T) {
	x := sim.NewOwnMatch(Dash{2}, always("throw"))
	r := must(x.Run(t.Context(), sim.Options{Games: 12_000}))
	near(t, "pips", r.Figures["pips"].Mean, 14)
	near(t, "two sixes", r.Figures["Two sixes"].Mean, 1.0/36)
	if want := (sim.OwnMove{Move: "throw", Offered: 40_000, Chosen: 40_000}); r.MoveGames != 10_000 ||
		r.Moves[2] != want ||
		r.Moves[0].Chosen != 0 ||
		!r.Figures["Two sixes"].Chance {
		t.Errorf("got %+v in %d games", r.Moves, r.MoveGames)
	}
	rotated := sim.NewOwnMatch(Dash{2}, always("throw"), game.Random[dashState, dashMove]())
	want := asJSON(must(rotated.Run(t.Context(), sim.Options{Games: 600, Workers: 1})))
	path := filepath.Join(t.TempDir(), "run")
	for _, games := range []int64{2, 10, 600} {
		got := asJSON(must(rotated.Run(t.Context(), sim.Options{Games: games, Workers: 3, Save: path})))
		if games == 600 && got != want {
			t.Errorf("resumed, got\n%s\nwant\n%s", got, want)
		}
	}
}

func TestExperimentsGoByTheRulesOwnFigure(t *testing.T) {
	x := sim.Comparison{By: "pips", Matches: []sim.Playable{
		sim.NewOwnMatch(Dash{2}, always("one"), always("three")),
		sim.NewOwnMatch(Dash{2}, always("throw"), always("three")),
	}}
	path := filepath.Join(t.TempDir(), "run")
	r := must(x.Run(t.Context(), sim.Options{Games: 2000, Save: path}))
	near(t, "the difference", r.Pairs[0].Difference, -7)
	if loaded := must(sim.Load(path)).(*sim.ComparisonResult); loaded.Verdict != r.Verdict {
		t.Errorf("loaded, the verdict is %q, and was %q", loaded.Verdict, r.Verdict)
	}
	x.By = "pipz"
	if _, err := x.Run(t.Context(), sim.Options{Games: 10}); err == nil || !strings.Contains(err.Error(), "pips") {
		t.Errorf("got %v, want a hint", err)
	}
}

func TestAStrategySeesThePointsAndTheRules(t *testing.T) {
	chaser := game.NumberedFor("chase", 0, func(n int, rules Dash) func(dashState, []dashMove, game.Dice) dashMove {
		return func(s dashState, _ []dashMove, dice game.Dice) dashMove {
			if game.Earned(dice, rules.Turn(s)) == int64(n*rules.Players) {
				return "three"
			}
			return "one"
		}
	})
	for n, want := range map[int]float64{0: 4, 1: 4, 2: 2} {
		r := must(sim.NewOwnMatch(Dash{1}, chaser.With(n)).Run(t.Context(), sim.Options{Games: 10}))
		if score := r.Strategies[0].Score.Mean; score.Value != want || score.Exact != nil {
			t.Errorf("%s scores %v, want %v and no exact value", r.Strategies[0].Name, score, want)
		}
	}
}

func TestAPlaytestOfASmallGame(t *testing.T) {
	manyRuns(t)
	solo := must(sim.NewOwnMatch(Dash{1}).Playtest(t.Context(), sim.Options{Games: 4000}))
	near(t, "random", solo.Skill.Random, 5)
	near(t, "careless", solo.Skill.Careless, 0.9*7+0.1*5)
	if solo.Player != "optimal" || solo.Suspense != nil || math.Abs(*solo.Strategies[0].Score.Mean.Exact-7) > 1e-9 {
		t.Errorf("got %+v", solo)
	}

	duel := must(sim.NewOwnMatch(Dash{2}).Playtest(t.Context(), sim.Options{Games: 4000}))
	stages := duel.Suspense.Stages
	near(t, "the first favourite", stages[0].FavouriteWins, *duel.Seats[1].Wins.Exact)
	if stages[9].FavouriteWins.Low < stages[0].FavouriteWins.High || duel.Skill.Random.Low < duel.Skill.Careless.High {
		t.Errorf("got %+v and %+v", duel.Suspense, duel.Skill)
	}
}

// In a dealt Dash the first seat can only take 3.
type dealtDash struct{ Dash }

func (d dealtDash) Moves(s dashState) []dashMove {
	if d.Turn(s) == 0 {
		return []dashMove{"three"}
	}
	return []dashMove{"one", "throw"}
}

func (dealtDash) Count(_ dashState, _ dashMove, to dashState, add func(string, int64)) {
	add("rounds", int64(to.Last))
	add("median", int64(to.Last))
}

func TestSkillIsThatOfTheOnlySeatWithChoices(t *testing.T) {
	x := sim.NewOwnMatch(dealtDash{Dash{2}}, always("throw"))
	r := must(x.Playtest(t.Context(), sim.Options{Games: 4000}))
	// The second seat needs 7: two throws give that 21 times in 36, and a throw with a 1 once in 6.
	wins := func(throws float64) float64 { return throws*throws*21/36 + 2*throws*(1-throws)/6 }
	near(t, "random", r.Skill.Random, wins(0.5))
	near(t, "careless", r.Skill.Careless, wins(0.95))
	if r.Skill.OnlyChooser != 2 {
		t.Errorf("got %+v, want it to be of seat 2", r.Skill)
	}
}

func TestAFigureMayHaveTheNameOfAMetric(t *testing.T) {
	rules := dealtDash{Dash{2}}
	for _, by := range []sim.Metric{"mean rounds", "mean median"} {
		x := sim.Comparison{By: by, Matches: []sim.Playable{
			sim.NewOwnMatch(rules, always("one")), sim.NewOwnMatch(rules, always("throw")),
		}}
		near(t, string(by), must(x.Run(t.Context(), sim.Options{Games: 2000})).Pairs[0].Difference, -5)
	}
}

func TestLearnedPlaysWhereverAStrategyDoes(t *testing.T) {
	if testing.Short() {
		t.Skip("it trains")
	}
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	learned := sim.Learned[dashState, dashMove](3000)
	r := must(sim.NewOwnMatch(Dash{3}, learned).Playtest(t.Context(), sim.Options{Games: 3000}))
	if r.Skill.Random.Low < 0.5 || r.Suspense == nil || len(r.Learned) != 1 ||
		!strings.Contains(r.Verdict, "half the training") || !strings.Contains(r.Verdict, "learned plays as if") {
		t.Errorf("got %+v and %q", r.Skill, r.Verdict)
	}
	x := sim.Tournament{Match: sim.NewOwnMatch(Dash{2}, learned, always("throw"), always("one"))}
	path := filepath.Join(t.TempDir(), "run")
	want := must(x.Run(t.Context(), sim.Options{Games: 3000, Save: path}))
	loaded := must(sim.LoadContext(t.Context(), path, x.Match))
	if asJSON(loaded) != asJSON(want) || want.Strategies[0].Rank != 1 ||
		!strings.Contains(want.Verdict, "against optimal") {
		t.Errorf("got %s, and loaded %s", asJSON(want), asJSON(loaded))
	}
}
