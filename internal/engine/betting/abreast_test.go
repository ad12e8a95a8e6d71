package betting_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/dicebench/dicebench/internal/engine"
	"github.com/dicebench/dicebench/internal/engine/betting"
	"github.com/dicebench/dicebench/internal/run/runner"
	"github.com/dicebench/dicebench/twentysix"
)

var arithmeticStakes = strings.Fields(`
	fraction:1% fraction:0.0725 fraction:0.6 all-in kelly martingale:2 dalembert:3 paroli:2
	stake(max(1,bank/50)) stake(min(7,bank*0.013+1)) stake(max(0,(bank-0.9*peak)/3)) stake(ceil(bank/37))
	stake(round((start-bank)/4)%5+1) stake(losses>1&&round<40?2:wins+1) stake(abs(last_payout-last_stake*1.5)+1)
	stake(bank>start||not(wins==0)?bank/20:bank*losses/90+1) stake(1+bank%3)`)

func TestGamesAbreastAreTheSameGames(t *testing.T) {
	stops := strings.Fields(`never rounds:64 rounds:97+stop-at-double trailing-stop:90 losing-streak:9+stop-loss:120
		stop-when(wins>3||bank*2<peak+round)`)
	random, abreast := rand.New(rand.NewPCG(7, 8)), 0
	for i := range 6 * len(arithmeticStakes) {
		rules := []twentysix.Rules{preset("standard"), preset("baccarat"), randomBet(random), randomBet(random)}[i%4]
		text := arithmeticStakes[i%len(arithmeticStakes)] + "+" + stops[random.IntN(len(stops))]
		x := playOn(rules, text, []int64{150, 400, 1e9}[random.IntN(3)])
		x.Setup.Rules.MaxBank = 1e9
		x.Setup.MinStake, x.Setup.MaxStake = random.Int64N(4), []int64{0, 9}[random.IntN(2)]
		x.Setup.MaxRounds, x.Setup.NoCredit = []int64{40, 128, 300}[random.IntN(3)], random.IntN(2) == 0
		if x.table(t, 0).HasProgram() {
			abreast++
		}
		sameWithNoPaths(t, x)
	}
	if abreast < 5*len(arithmeticStakes) {
		t.Errorf("only %d of the bets could be played abreast", abreast)
	}
}

// sameWithNoPaths plays games that keep no path, and so are all played abreast if they can be.
// The second shard is played in whatever way the first has shown to be best.
func sameWithNoPaths(t *testing.T, x bet) {
	t.Helper()
	const games = 200
	var tallies [2]string
	for i, name := range engines[:2] {
		x.Engine = name
		play := x.table(t, 0).NewWorker(new(runner.Halt), engine.Watch{})
		for _, from := range []int64{betting.PathGames, betting.PathGames + games} {
			shard, err := play(from, from+games)
			if err != nil {
				tallies[i] += err.Error()
				break
			}
			tallies[i] += asJSON(shard.Tally)
		}
	}
	if tallies[0] != tallies[1] {
		t.Errorf("%v on %+v gives\n%.300s\nabreast, and otherwise\n%.300s", x.Strategy, x.Setup, tallies[0], tallies[1])
	}
}

func TestProgressionsAbreastAreTheSameGames(t *testing.T) {
	stakes := strings.Fields(`martingale martingale:5 dalembert:2 stake(last_payout>0?3:last_stake+2)
		stake(last_stake>40?0:last_payout>last_stake?1:3*last_stake+1) stake(last_stake>30?-1:2*last_stake+1-last_payout)`)
	stops := strings.Fields("never rounds:1 rounds:200 rounds:77+stop-at-double stop-loss:300")
	random := rand.New(rand.NewPCG(9, 10))
	for i := range 15 * len(stakes) {
		rules := []twentysix.Rules{coin, preset("standard"), preset("baccarat"), preset("craps"), randomBet(random)}[i%5]
		rules.MaxBank = 1e9
		text := stakes[i%len(stakes)] + "+" + stops[random.IntN(len(stops))]
		x := playOn(rules, text, []int64{400, 5000, 1e9}[random.IntN(3)])
		x.Setup.MinStake, x.Setup.MaxStake = random.Int64N(4), []int64{0, 50}[random.IntN(2)]
		x.Setup.MaxRounds, x.Setup.NoCredit = []int64{128, 300}[random.IntN(2)], random.IntN(2) == 0
		sameWithNoPaths(t, x)
	}
}

// These banks start near the most that a float32 program allows, and many pass it.
func TestGamesThatOutgrowAProgramAreTheSameGames(t *testing.T) {
	for _, stake := range []string{"fraction:3%", "fraction:0.5", "martingale:100", "stake(peak/20+1)"} {
		for _, bank := range []int64{20_000, 60_000, 65_535, 2_000_000} {
			rules := coin
			rules.MaxBank = 1e9
			sameWithNoPaths(t, playOn(rules, stake+"+rounds:300", bank))
		}
	}
}

func TestAMistakeIsFoundInTheSameGameAbreast(t *testing.T) {
	sameWithNoPaths(t, play("stake(bank-90)", 100))
}
