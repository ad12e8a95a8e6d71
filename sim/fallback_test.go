package sim_test

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/dicebench/dicebench/board"
	"github.com/dicebench/dicebench/sim"
	"github.com/dicebench/dicebench/sim/rulefile"
	"github.com/dicebench/dicebench/strategy"
)

func matchWith(setting string, names ...string) sim.Match {
	x := sim.Match{Setup: board.Setup{Rules: must(rulefile.SetBoard(board.Standard(), setting))}}
	for _, name := range names {
		x.Strategies = append(x.Strategies, must(strategy.ParseBoard(name)))
	}
	return x
}

const dearTile, usualTile = "points_tiles.costs.3=14", "points_tiles.costs.3=13"

func TestAStrategyThatFallsBackIsNamedForWhatPlays(t *testing.T) {
	for _, c := range []struct{ setting, players, name, why string }{
		{dearTile, "expert spender", "greedy (for expert)", "expert plays as greedy, because a points tile costs over $13"},
		{dearTile, "search:4 greedy", "search:4 (on greedy)", "search plays its rollouts and its usual move as greedy"},
		{dearTile, "expert+buy(cost) greedy", "greedy+buy(cost) (for expert)", "expert plays as greedy"},
		{dearTile, "search:4+pick(cash) greedy", "search:4+pick(cash) (on greedy)", "search plays its rollouts"},
		{"points_to_win=11", "expert greedy", "greedy (for expert)", "it takes over 10 points to win"},
		{usualTile, "expert", "greedy (for expert)", "it has no opponent"},
		{usualTile, "expert search:4", "expert", ""},
		{dearTile, "expert+buy(cost)+pick(cash) greedy", "expert+buy(cost)+pick(cash)", ""}, // expert is never asked
	} {
		check := func(name, verdict string, info sim.RunInfo) {
			t.Helper()
			if name != c.name || !strings.Contains(verdict, c.why) || warned(info, "as greedy") {
				t.Errorf("%s with %s: %q, verdict %q, warnings %q", c.players, c.setting, name, verdict, info.Warnings)
			}
		}
		x := matchWith(c.setting, strings.Fields(c.players)...)
		o := sim.Options{Games: 2, Save: filepath.Join(t.TempDir(), "run")}
		for _, r := range []*sim.MatchResult{must(x.Run(t.Context(), o)), must(sim.Load(o.Save)).(*sim.MatchResult)} {
			check(r.Strategies[0].Name, r.Verdict, r.RunInfo)
		}
		if len(x.Strategies) == 1 {
			continue
		}
		o.Save += "2"
		all := sim.Tournament{Strategies: x.Strategies, Setup: x.Setup}
		played, loaded := must(all.Run(t.Context(), o)), must(sim.Load(o.Save)).(*sim.TournamentResult)
		o.Games = 4
		for _, r := range []*sim.TournamentResult{played, loaded, must(all.Run(t.Context(), o))} {
			check(r.Strategies[0].Name, r.Verdict, r.RunInfo)
		}
	}
}

func TestASweepFindsNothingWhereAStrategyFallsBack(t *testing.T) {
	sweep := func(costs ...float64) *sim.SweepResult {
		at := func(cost float64) (sim.Playable, error) {
			return matchWith("points_tiles.costs.3="+asJSON(cost), "expert", "greedy"), nil
		}
		sweep := sim.Sweep{Parameter: "cost", Values: costs, By: sim.ByTurns, At: at}
		return must(sweep.Run(t.Context(), sim.Options{Games: 400, Seed: 1}))
	}
	r := sweep(5, 13, 14, 15)
	const why = "expert plays as greedy, because a points tile costs over $13."
	if want := sweep(5, 13).Verdict + " This leaves out cost = 14 and cost = 15, where " + why; r.Verdict != want {
		t.Errorf("verdict %q, want %q", r.Verdict, want)
	}
	if name := r.Points[2].Match.Strategies[0].Name; name != "greedy (for expert)" {
		t.Errorf("at a cost of 14, %s plays", name)
	}
	if r := sweep(14, 15); !strings.HasPrefix(r.Verdict, "At every value, "+why) {
		t.Errorf("verdict %q", r.Verdict)
	}
}
