package paytable

import (
	"math"
	"strings"
	"testing"
)

func TestBets(t *testing.T) {
	const pickTwo = 12 * 19.0 / 316 // both of two numbers come up 20×19 times in 80×79
	for _, c := range []struct {
		text     string
		settings string
		want     float64
	}{
		{"Match\tPrize\tOdds\n5 of 5\t$1,000,000\t1:11,688,053.52\nPB Only\t$4\t1:38.32\nOverall odds of winning are 1 in 24.87", "price=2", (1e6/11688053.52 + 4/38.32) / 2},
		{"Outcome;Pays;Chance\nwin;1,95 €;45,5 %\nlose;0;54,5 %", "", 1.95 * 0.455},
		{"Prize,Odds (1 in),Winners\n$2,10,100\n$20,100,10", "price=2", 0.2},
		{"Outcome,Pays,Chance %\na,0,33.3\nb,1,33.3\nc,1.5,33.3", "", 2.5 / 3},
		{"Roll,Odds,Ways\nTotal 4,60 to 1,3\nOther,lose,213", "", 61.0 / 72},
		{"Hand;Pays;Probability;Return\nPair;2;0,25;0,5\nNone;0;0,75;0,0\nTotal;;1,0;0,5", "", 0.5},
		{"Weight,Pays (for 1),Hand\n1,2,Pair\n3,0,None\n4,,Total", "", 0.5},
		{"Hand Pays Ways\nRoyal flush 50 1\n4 of a kind 5 9\nNo pair 0 90", "", 0.95},
		{"Roll,Pays (to 1)\n2,2\n\"3, 4, 9, 10 or 11\",1\n12,3", "roll=2d6", 35.0 / 36},
		{"Outcome,Pays,Chance\nWin,1,45%\nTie,0,10%\nLose,0,45%", "payouts=to-1", 1},
		{"Prize,Odds\n50p,1 in 4\n£5,1 in 20", "", 0.375},
		{"Pays,Bonus,Ways\n2,1,1\n0,0,3", "prize=pays+bonus payouts=for-1", 0.75},
		{"Pays,Reel 1,Reel 2\n9,1,1\n0,3,3", "weight=reel_1*reel_2 payouts=for-1", 0.9},
		{"Outcome,Chance,Net\nWin,45%,1\nPush,10%,-\nLose,45%,-1", "", 1},
		{"Outcome;Chance;Pays\nWin;50%;150,5%\nLose;50%;0%", "prize=pays*1 payouts=for-1", 0.7525},
		{"Prize,Count\n100,2\n0,398", "", 0.5},
		{"Prize,10,0\nChance,5%,95%", "", 0.5},
		{"Hand     Prize    Weight\nTwo pair     3    1\nNo win     0    3", "", 0.75},
		{"Hand,1 coin,5 coins,Weight\nRoyal,250,4000,1\nNothing,0,0,999", "price=5", 0.8},
		{"Catch,Pick 2,Pick 3\n1,,\n2,12,1\n3,,42", "picks=2", pickTwo},
		{"Spots,Catch,Pays\n2,2,12\n3,2,1\n,3,42", "picks=2", pickTwo},
		{"Match,Prize\n2 of 2,$24", "picks=2 price=2", pickTwo},
		{"Match,Prize\n1,3", "picks=1 drawn=1 balls=4", 0.75},
		{"Year,Pays,Chance\nPoor,0,25%\nAverage,1,50%\nGood,2,25%\nAverage,1,", "", 1},
		{"```\n| Hand | Pays | Ways |\n|---|---|---|\n| Pair | **2 to 1** | 1 |\n| None | lose | 3 |\n| **Total** | | **4** |\n```", "", 0.75},
	} {
		r, err := read(c.text, strings.Fields(c.settings)...)
		if err != nil || math.Abs(returnOf(r)-c.want) > 1e-6 || len(r.Warnings) > 0 {
			t.Errorf("%q: got %s, %v, %q; want a return of %v", c.text, show(r), err, r.Warnings, c.want)
		}
	}
}

func TestBetsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"Prize,Odds\nFree ticket,1 in 10\n$5,1 in 20":                                     "Free ticket",
		"Prize,Tickets\n5,1\n#N/A,#N/A\n0,9":                                              "#N/A",
		"Prize,Tickets\n5,1\nJackpot\n0,9":                                                "Jackpot",
		"Prize,Tickets\n5,1\n2,9":                                                         "pays 0",
		"Prize,Tickets\n5,1\n0,9\nTotal,20":                                               "add up to 10",
		"Prize,Tickets\n5,1\n0,1,152":                                                     "more cells",
		"Prize,Tickets\n5,1\n0,9\n* Each ticket costs $2":                                 "price",
		"Hand,Pays\nFlush,6\nStraight,4":                                                  `"Chance"`,
		"Hand,Net win\nFlush,6\nNothing,-1":                                               `"Chance"`,
		"Catch,Pick 2,Pick 3\n2,12,1\n3,,42":                                              "picks=3",
		"Date,Profit\n1 May,2\n2 May,-1\n,1":                                              "total",
		"Name,Pays,Chance,House edge\nSplit,17 to 1,5.26%,5.26%\nRed,1 to 1,47.37%,5.26%": "separate bets",
		"Prize,Chance\n5 gems,10%\n100 gold,1%":                                           "not in the unit",
		"Prize,Chance\n$20,10%\n$5,20%":                                                   "price=2",
		"Pays,Ways,Chance\n3,1,50%\n0,3,50%":                                              "weight=chance",
		"Date,Net,Probability\n1 May,1,40%\n2 May,-1,60%":                                 "weight=probability",
		"Date,Profit\n1 May,1,200\n2 May,-5":                                              "more cells",
		"Odds,Stake,Type,Status\n2.5,10,Lay,won\n2.5,10,Back,lost":                        "may change what this bet",
		"Outcome,Chance,Net\nWin,10%,6\nRest,90%,-":                                       "write lose, or push",
		"Date,Profit\n1 May,$5\n2 May,-¥300":                                              "one currency",
		"Date,Profit,Fees\n1 May,5 EUR,0\n2 May,-£3,0":                                    "one currency",
		"Prize,Chance\n$2,10%\n€1,20%":                                                    "one currency",
		"Profit\n2\n-1\n#NV":                                                              "#NV",
	} {
		if r, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %s, %v; want an error with %q", text, show(r), err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("Hand,Pays,Weight,Odds\na,2,1,1 in 3\nb,0,2,2/3")
	f.Add("Lucky Dice\nRTP 95% on 1 coin\nScore,Pays\n26,4\n27,5")
	f.Add("Score,Pays\n26,4\n'\n27,5")
	for _, c := range records {
		f.Add(c.text)
	}
	for _, c := range accepted {
		f.Add(c.text)
	}
	for text := range refused {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		if r, err := read(text); err == nil && r.Validate() != nil {
			t.Errorf("read %s, but %v", show(r), r.Validate())
		}
	})
}
