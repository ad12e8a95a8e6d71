package sim_test

import (
	"testing"

	"github.com/dicebench/dicebench/sim"
	"github.com/dicebench/dicebench/twentysix"
)

// recordOf returns the rules of so many trades, of which two in five win 2 and the rest lose 1.
func recordOf(trades int64) twentysix.Rules {
	return twentysix.Rules{
		Outcomes: []twentysix.Outcome{{Pays: 0, Weight: 3}, {Pays: 3, Weight: 2}}, MinBank: 1, MaxBank: 1e6,
		Record: &twentysix.Record{Results: trades, Total: float64(trades) / 5, Size: 1},
	}
}

func TestFiveTradesShowNextToNothing(t *testing.T) {
	r := run(t, playOn(recordOf(5), "rounds:400", 500), sim.Options{Games: 2000})
	if span := r.Record.Profit; r.Profit.Low < 0.98 || span.Low > 0.05 || span.High < 0.99 || len(r.Warnings) > 0 {
		t.Errorf("got a chance of profit of %v, over records %v, and %q", r.Profit, span, r.Warnings)
	}
}

func TestGamesThatAreCutOffGiveNoRangeOverRecords(t *testing.T) {
	manyRuns(t)
	for text, hasRuin := range map[string]bool{"stop-at-double": true, "stop-at-double+stop-loss:50000": false} {
		x := playOn(recordOf(20), text, 100_000)
		x.Figures = []string{"passed=bank >= 2*start"}
		r := run(t, x, sim.Options{Games: 10})
		_, hasPassed := r.Record.Figures["passed"]
		if hasPassed || (r.Record.Ruin != nil) != hasRuin ||
			!warned(r.RunInfo, "passed: on records") {
			t.Errorf("%s: got %+v and %q", text, r.Record, r.Warnings)
		}
	}
}

func TestAGivenLimitOnRoundsHoldsOverRecords(t *testing.T) {
	manyRuns(t)
	x := playOn(recordOf(5), "never", 100_000)
	x.Setup.MaxRounds = 21_000 // too few to lose the bank in
	if ruin := run(t, x, sim.Options{Games: 10}).Record.Ruin; ruin.High > 0.02 {
		t.Errorf("ruin over records is %v, want about 0", ruin)
	}
}
