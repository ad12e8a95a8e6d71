package betting_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/dicebench/dicebench/internal/engine"
	"github.com/dicebench/dicebench/internal/engine/betting"
	"github.com/dicebench/dicebench/internal/run/runner"
	"github.com/dicebench/dicebench/twentysix"
)

func sameOnBothPaths(t *testing.T, x bet, games int64) {
	t.Helper()
	table := run(t, x, options{Games: games})
	x.Engine = "step"
	if asJSON(table.Tally) != asJSON(run(t, x, options{Games: games}).Tally) {
		t.Errorf("%v on %+v plays other games by a table of states", x.Strategy, x.Setup)
	}
}

func TestATableOfStatesPlaysTheSameGames(t *testing.T) {
	stakes := strings.Fields(
		"martingale paroli:2 dalembert fibonacci labouchere fraction:0.3 all-in kelly flat:3 stake(1+round%3) stake(max(1,(peak-bank)/2)) stake(max(0,min(last_payout+1,bank-4)))",
	)
	stops := strings.Fields(
		"never stop-at-double rounds:1 rounds:40 trailing-stop:9 losing-streak:4+stop-loss:12 first-win stop-when(wins>1||bank>40)+rounds:7",
	)
	random := rand.New(rand.NewPCG(5, 6))
	for i := range 150 {
		rules := []twentysix.Rules{preset("standard"), preset("thirty-plus"), preset("roulette"), randomBet(random)}[random.IntN(4)]
		x := playOn(rules, stakes[i%len(stakes)]+"+"+stops[random.IntN(len(stops))], 21)
		x.Setup.MaxStake, x.Setup.MaxRounds = []int64{0, 5}[random.IntN(2)], []int64{1, 2, 33, 150}[random.IntN(4)]
		sameOnBothPaths(t, x, betting.PathGames+400)
	}
}

func TestPastAFullTableTheGeneralPathTakesOver(t *testing.T) {
	x := playOn(preset("thirty-plus"), "labouchere+trailing-stop:150", 200)
	x.Setup.MaxRounds = 300
	sameOnBothPaths(t, x, 8000)
}

// declared says that it reads nothing but the bank.
type declared func(*twentysix.State) int64

func (d declared) Stake(s *twentysix.State) int64 { return d(s) }
func (declared) Reads() twentysix.Fields          { return 0 }

func TestAUsersStrategyIsAskedOnlyAboutNewStates(t *testing.T) {
	var asked int64
	table := bet{Setup: twentysix.Setup{Bank: 20}, Strategy: declared(func(s *twentysix.State) int64 {
		asked++
		return unless(s.Bank() >= 40, 1+s.Bank()%2)
	})}.table(t, 0)
	play := table.NewWorker(new(runner.Halt), engine.Watch{})
	must(play(1000, 5000))
	if before := asked; must(play(5000, 9000)).Tally.Games() != 4000 || asked-before > 4000 {
		t.Errorf("it was asked %d times in 4,000 games, after the table was filled", asked-before)
	}
}

// historian has a memory that never repeats. It counts how often that is restored.
type historian struct {
	losses  string
	recalls *int
}

func (d *historian) NewGame(twentysix.Dice) twentysix.Strategy { return &historian{recalls: d.recalls} }
func (d *historian) Reads() twentysix.Fields                   { return twentysix.Losses }
func (d *historian) Memory() string                            { return d.losses }
func (d *historian) Recall(memory string)                      { d.losses, *d.recalls = memory, *d.recalls+1 }

func (d *historian) Stake(s *twentysix.State) int64 {
	d.losses += fmt.Sprint(min(s.Losses(), 1))
	return unless(len(d.losses) > 40, 1)
}

func TestATableThatMostGamesLeaveIsDropped(t *testing.T) {
	var recalls int
	x := bet{Setup: twentysix.Setup{Bank: 100}, Strategy: &historian{recalls: &recalls}}
	play := x.table(t, 0).NewWorker(new(runner.Halt), engine.Watch{})
	must(play(1000, 2000))
	before := recalls
	must(play(2000, 3000))
	if before == 0 || recalls != before {
		t.Errorf("its memory was restored %d times in the first 1,000 games, and %d in the next, want some and none",
			before, recalls-before)
	}
}

// dicey declares all that it reads, but throws its own dice now and then.
type dicey struct{ own twentysix.Dice }

func (dicey) NewGame(own twentysix.Dice) twentysix.Strategy { return dicey{own} }
func (dicey) Reads() twentysix.Fields                       { return 0 }
func (dicey) Memory() string                                { return "" }
func (dicey) Recall(string)                                 {}

func (d dicey) Stake(s *twentysix.State) int64 {
	if s.Bank() == 37 {
		return 1 + int64(d.own.IntN(3))
	}
	return unless(s.Bank() >= 40, 3)
}

func TestAStrategyThatIsNoMachineStillPlaysItsOwnGames(t *testing.T) {
	for _, s := range []twentysix.Strategy{
		dicey{},
		declared(func(s *twentysix.State) int64 { return unless(s.Losses() >= 3, 2) }),
		declared(func(s *twentysix.State) int64 {
			return unless(s.Bank() >= 40 || s.Bank() == 33 &&
				s.Round() > 5, 3)
		}),
	} {
		sameOnBothPaths(t, bet{Strategy: s, Setup: twentysix.Setup{Bank: 20}}, 3000)
	}
}

func TestAFaultInTheTableNamesTheGameThatTheGeneralPathDoes(t *testing.T) {
	x := bet{
		Setup:    twentysix.Setup{Bank: 20},
		Strategy: declared(func(s *twentysix.State) int64 { return 60/(61-s.Bank())%3 + 1 }),
	}
	_, got := x.table(t, 0).NewWorker(new(runner.Halt), engine.Watch{})(1000, 2000)
	x.Engine = "step"
	_, want := x.table(t, 0).NewWorker(new(runner.Halt), engine.Watch{})(1000, 2000)
	if got == nil || fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
