package betting_test

import (
	"context"
	"testing"

	"github.com/dicebench/dicebench/internal/engine"
	"github.com/dicebench/dicebench/internal/engine/betting"
	"github.com/dicebench/dicebench/internal/run/runner"
	"github.com/dicebench/dicebench/twentysix"
)

func TestGamblersRuin(t *testing.T) {
	// A fair walk from a, between 0 and b, is ruined with chance 1 − a/b, and takes a(b − a) steps.
	onEveryEngine(t, playOn(coin, "stop-at:20", 5), func(t *testing.T, _ bet, r *betting.Summary) {
		near(t, "ruin", r.Ruin, 0.75)
		near(t, "profit", r.Profit, 0.25)
		near(t, "final bank", r.FinalBank.Mean, 5)
		near(t, "rounds", r.Rounds.Mean, 75)
	})
}

func TestAWatchIsGivenWhatIsTallied(t *testing.T) {
	const games = 1500
	table := play("trailing-stop:12+rounds:30", 10).table(t, 1)
	for _, by := range table.Info().Metrics {
		var sum, calls float64
		watch := engine.Watch{By: by, Value: func(v int64) { sum, calls = sum+float64(v), calls+1 }}
		shard := must(table.NewWorker(new(runner.Halt), watch)(0, games))
		if want := table.Summarize(shard.Tally, false).Common().Figures[by].Value; calls != games || sum/games != want {
			t.Errorf("%s: %v values with a mean of %v, want %v", by, calls, sum/calls, want)
		}
	}
}

func TestDiffersInAllButLabels(t *testing.T) {
	x := playOn(coin, "never", 10)
	table := x.table(t, 0)
	for name, change := range map[string]func(*bet){
		"label": func(x *bet) { x.Setup.Rules.Name = "mine" },
		"path":  func(x *bet) { x.Engine = "step" },
		"dice":  func(x *bet) { x.Engine = "dice" },
		"bank":  func(x *bet) { x.Setup.Bank++ },
		"limit": func(x *bet) { x.Setup.MaxStake = 3 },
	} {
		other := x
		change(&other)
		if err := table.Differs(other.table(t, 0).Info().Spec); (err == nil) != (name == "label" || name == "path") {
			t.Errorf("another %s: got %v", name, err)
		}
	}
}

func TestAStoppedRunDoesNotWaitForRangesOverRecords(t *testing.T) {
	record := coin
	record.Record = &twentysix.Record{Results: 2, Size: 1}
	table := playOn(record, "rounds:10", 50).table(t, 1)
	shard := must(table.NewWorker(new(runner.Halt), engine.Watch{})(0, 100))
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	table.Context = ctx
	for _, stopped := range []bool{false, true} {
		s := table.Summarize(shard.Tally, true).(*betting.Summary)
		if (s.Record.Ruin == nil) != stopped || warned(s, "was stopped") != stopped {
			t.Errorf("stopped is %v: got %+v and %q", stopped, s.Record, s.Warnings)
		}
		cancel()
	}
}
