package sim_test

import (
	"math"
	"path/filepath"
	"strings"
	"testing"

	"github.com/dicebench/dicebench/board"
	"github.com/dicebench/dicebench/sim"
	"github.com/dicebench/dicebench/sim/game"
	"github.com/dicebench/dicebench/twentysix"
)

// A wait earns a point a move until a die shows 1, so its mean score is the die's
// Faces. In one game in Endless, if that is set, no die is ever thrown.
type wait struct{ Faces, Endless, Players int }

type waitState struct{ Stuck, Over bool }

func (w wait) Seats() int          { return max(w.Players, 1) }
func (wait) Moves(waitState) []int { return []int{0} }

func (w wait) Start(dice game.Dice) waitState {
	return waitState{Stuck: w.Endless > 0 && dice.IntN(w.Endless) == 0}
}

func (wait) Turn(s waitState) int {
	if s.Over {
		return game.Over
	}
	return 0
}

func (w wait) Play(s waitState, _ int, dice game.Dice) waitState {
	s.Over = !s.Stuck && dice.IntN(w.Faces) == 0
	return s
}

func (wait) Score(waitState, int) int64 { return 0 }

func (wait) Points(_ waitState, _ int, _ waitState, seat int) int64 { return int64(1 - seat) }

func waitFor(w wait) sim.OwnMatch[waitState, int] { return sim.NewOwnMatch[waitState, int](w) }

func fairWalk(text string, bank int64) sim.TwentySix {
	coin := preset("coin")
	coin.MaxBank = 5000
	return playOn(coin, text, bank)
}

func TestUsualLimitOnMovesRises(t *testing.T) {
	manyRuns(t)
	x, o := waitFor(wait{Faces: 20_000}), sim.Options{Games: 400, Seed: 1}
	r := must(x.Run(t.Context(), o))
	near(t, "the mean score", r.Seats[0].Score.Mean, 20_000)
	if r.Unfinished.Value != 0 || r.Setup.MaxTurns <= int(r.Turns.Max) || len(r.Warnings) > 0 {
		t.Errorf("%v are unfinished at a limit of %d, with warnings %q", r.Unfinished, r.Setup.MaxTurns, r.Warnings)
	}
	if g := must(x.Replay(t.Context(), o, r.LongestGame, nil)); int64(g.Turns) != r.Turns.Max {
		t.Errorf("the longest game replays in %d turns, want %d", g.Turns, r.Turns.Max)
	}
	x.MaxTurns = 10_000
	near(t, "unfinished at a limit that was given", must(x.Run(t.Context(), o)).Unfinished, math.Exp(-0.5))
}

func TestUsualLimitOnRoundsRises(t *testing.T) {
	manyRuns(t)
	x := fairWalk("stop-at-double", 2000)
	r := run(t, x, sim.Options{Games: 100, Seed: 1})
	near(t, "ruin", r.Ruin, 0.5)
	near(t, "the mean rounds", r.Rounds.Mean, 4e6)
	if r.Unfinished.Value != 0 || r.Ruin.Exact == nil || math.Abs(*r.Ruin.Exact-0.5) > 1e-9 {
		t.Errorf("%v are unfinished, and exact ruin is %v", r.Unfinished, r.Ruin.Exact)
	}
	// The games are those of a limit that is given, on each path.
	for _, text := range []string{"stop-at-double", "stake(bank < 1000 ? 2 : 1)+stop-at-double"} {
		x, o := fairWalk(text, 1100), sim.Options{Games: 5, Seed: 2}
		raised := run(t, x, o)
		x.Engine, x.Setup.MaxRounds = sim.EngineStep, 1e12
		if given := run(t, x, o); raised.Rounds.Max <= 1e6 || raised.Rounds.Mean.Value != given.Rounds.Mean.Value {
			t.Errorf("%s lasts %v rounds, and %v at a high limit", text, raised.Rounds.Mean, given.Rounds.Mean)
		}
	}
}

func TestAStopOnRoundsIsNotCutShort(t *testing.T) {
	manyRuns(t)
	r := run(t, playOn(preset("thirty-plus"), "rounds:2e8", 200), sim.Options{Games: 1})
	if r.Rounds.Max != 2e8 || r.Unfinished.Value != 0 {
		t.Errorf("the game had %d rounds", r.Rounds.Max)
	}
}

func TestUsualLimitOnBoardTurnsRises(t *testing.T) {
	x, o := match("greedy", "spender"), sim.Options{Games: 40, Seed: 1}
	x.Setup.Rules = board.Standard()
	x.Setup.Rules.PointsToWin = 1500
	raised := must(x.Run(t.Context(), o))
	longest, turns, err := x.Replay(t.Context(), o, raised.LongestGame)
	if err != nil || int64(len(turns)) != raised.Turns.Max || longest.Winner == board.Nobody {
		t.Errorf("the longest game replays in %d turns of %d: %v", len(turns), raised.Turns.Max, err)
	}
	x.Setup.MaxTurns = 1e6
	if raised.Turns.Max <= 1000 || asJSON(raised) != asJSON(must(x.Run(t.Context(), o))) {
		t.Errorf("games of up to %d turns differ from those at a high limit", raised.Turns.Max)
	}
}

func TestGamesThatStayCutOffDecideNothing(t *testing.T) {
	manyRuns(t)
	o := sim.Options{Games: 200, Seed: 1}
	alone := must(waitFor(wait{Faces: 3, Endless: 4}).Run(t.Context(), o))
	if score := alone.Seats[0].Score; !score.Mean.Unreliable || !score.Unreliable || alone.Setup.MaxTurns != 10_000 {
		t.Errorf("the score is %+v, at a limit of %d", score, alone.Setup.MaxTurns)
	}

	// The first seat wins every game that ends, and half never do.
	stalled := waitFor(wait{Faces: 3, Endless: 2, Players: 2})
	r := must(stalled.Run(t.Context(), o))
	if first, second := r.Seats[0].Wins, r.Seats[1].Wins; first.High != 1 || !second.Contains(r.Unfinished.Value) {
		t.Errorf("the seats win %v and %v", first, second)
	}
	if !strings.Contains(r.Verdict, "No seat is shown") || !strings.Contains(r.Verdict, "cut off") {
		t.Errorf("the verdict is %q", r.Verdict)
	}
	o.Games, o.Precision = 5000, 0.05
	if r := must(stalled.Run(t.Context(), o)); r.Games != 1000 {
		t.Errorf("a precision took %d games, which cannot narrow what is cut off", r.Games)
	}
}

func TestCutOffBetsDecideNoComparison(t *testing.T) {
	manyRuns(t)
	for _, by := range []sim.Metric{sim.ByRuin, sim.ByProfit, sim.ByFinalBank, "median"} {
		x := compare(preset("thirty-plus"), 10, "never", "stop-at-double")
		x.By = by
		r := must(x.Run(t.Context(), sim.Options{Games: 200, Seed: 1}))
		never := r.Results[0]
		if r.Winner != nil || never.Ruin.High != 1 || never.Profit.Low != 0 || !never.FinalBank.Mean.Unreliable {
			t.Errorf("by %s: %s Ruin is %v, and profit %v", by, r.Verdict, never.Ruin, never.Profit)
		}
	}
}

func TestRaisedLimitIsSaved(t *testing.T) {
	x := fairWalk("stop-at-double", 1100)
	o := sim.Options{Games: 6, Seed: 1, Workers: 1, Save: filepath.Join(t.TempDir(), "run")}
	run(t, x, o)
	o.Games, o.Workers = 20, 3
	want := run(t, x, sim.Options{Games: 20, Seed: 1})
	if asJSON(run(t, x, o)) != asJSON(want) || asJSON(must(sim.Load(o.Save))) != asJSON(want) ||
		want.Setup.MaxRounds <= 1e6 {
		t.Errorf("the saved run differs from an unbroken one, whose limit is %d", want.Setup.MaxRounds)
	}
	x.Setup.MaxRounds = 1e6
	if _, err := x.Run(t.Context(), o); err == nil || !strings.Contains(err.Error(), "leave out Setup.MaxRounds") {
		t.Errorf("resuming at a fixed limit gave %v", err)
	}
}

func TestRunAtAFixedLimitResumesUnlessItWasReached(t *testing.T) {
	for bank, refusal := range map[int64]string{20: "", 2000: "give Setup.MaxRounds 1000000"} {
		x := fairWalk("stop-at-double", bank)
		x.Setup.MaxRounds = must(twentysix.Setup{}.Resolve()).MaxRounds
		o := sim.Options{Games: 10, Save: filepath.Join(t.TempDir(), "run")}
		run(t, x, o)
		x.Setup.MaxRounds, o.Games = 0, 20
		if _, err := x.Run(t.Context(), o); (err == nil) != (refusal == "") ||
			err != nil && !strings.Contains(err.Error(), refusal) {
			t.Errorf("from %d, resuming gave %v, want %q", bank, err, refusal)
		}
	}
}
