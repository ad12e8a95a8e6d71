package command

import (
	"github.com/dicebench/dicebench/internal/view"
	"github.com/dicebench/dicebench/sim"
	"github.com/dicebench/dicebench/sim/rulefile"
)

// Sim returns the program sim, for the two built-in games. The loader reads its rules, and may read workbooks.
func Sim(loader rulefile.Loader) *Program {
	const parts = "the `STRATEGY`: parts from {program} list, joined by +"
	twentySix, board := twentySixGame{loader}, boardGame{}
	return &Program{name: "sim", game: twentySix, commands: []command{
		{
			summary: "simulate one strategy at Twenty-Six, or at a bet of your own", define: defineSimulate(twentySix),
			holdsTallies: true,
			examples: []string{
				"-strategy stop-at-double -n 1e6",
				"-strategy martingale+stop-at-double -bank 100 -plot charts",
				"-rules baccarat -strategy flat:5+rounds:60 -bank 200",
				"-strategy rounds:50 -bank 20 -set pays.27=4 -format json",
				"-strategy first-win -replay 3",
			},
			help: flagHelp{
				"strategy": parts + " (default stop-at-double)",
				"by":       "the `FIGURE` that -precision is of: ruin (default), profit, final-bank or rounds",
			},
		},
		{
			name:    "compare",
			summary: "rank the strategies of either game on the same luck",
			define:  defineCompare(twentySix, board),
			examples: []string{
				"-bank 100",
				"-strategy stop-at-double -strategy martingale+stop-at-double -by ruin -until-clear",
				"-game board -against greedy -n 10,000",
			},
			help: flagHelp{
				"strategy": "a `STRATEGY`, given 2 to 32 times (default: seven ways to try to double the bank, or the board game's quick ones)",
				"game":     "the `GAME`: twentysix or board (default auto: whichever the other flags are for)",
				"by":       "the `FIGURE` to rank by: final-bank (default), profit, ruin, rounds, or a quantile such as median or p5; or wins, first-seat or turns",
			},
		},
		{
			name: "sweep", summary: "try one parameter of either game at several values", holdsTallies: true,
			define: defineSweep("bank=10..200:10", "-strategy stop-at:{N} -over N=20..40", twentySix, board),
			examples: []string{
				"-over bank=10..200:10 -by ruin -plot charts",
				"-bank 100 -strategy flat:{N}+stop-at-double -over N=1,2,5,10,20 -by profit",
				"-over pays.27=0..8 -strategy rounds:100 -bank 100",
				"-over seat2.money=0..8",
			},
			help: flagHelp{
				"over":     "the parameter, as `NAME=VALUES`: bank, a limit, a key of -set, or a {NAME} in -strategy; then 1,2,5 or FROM..TO[:STEP]; twice for a grid",
				"strategy": "the `STRATEGY`, or one for each player of the board game (default stop-at-double, or greedy twice)",
				"game":     "the `GAME`: twentysix or board (default auto: whichever the other flags are for)",
				"by":       "the `FIGURE` to follow: final-bank (default), profit, ruin or rounds; or wins, first-seat or turns; or a quantile such as median or p5",
			},
		},
		{
			name:    "exact",
			summary: "compute a betting strategy's results exactly",
			define:  defineExact,
			examples: []string{
				"-strategy martingale+stop-at-double -bank 100",
				"-rules roulette -bank 50 -rounds-distribution -plot charts",
			},
			help: flagHelp{"strategy": parts + " (default stop-at-double)"},
		},
		{
			name:    "solve",
			summary: "find the stakes with the best chance of reaching a goal",
			define:  defineSolve,
			examples: []string{
				"-bank 100 -goal 200 -plot charts",
				"-bank 100 -goal 200 -strategy flat:5",
				"-rules roulette -bank 30 -goal 100 -max-rounds 10",
			},
			help: flagHelp{
				"strategy": "a `STRATEGY` to measure against the best",
				"by":       "with -max-rounds, the `FIGURE` to play for: chance (default) or final-bank",
			},
		},
		{
			name: "bankroll", summary: "find the smallest bank that keeps ruin within a risk", define: defineBankroll,
			examples: []string{"-strategy rounds:100 -risk 5%"},
			help:     flagHelp{"strategy": parts + " (default rounds:100)"},
		},
		{
			name:     "table",
			summary:  "audit a pay table: its chances, its edge, and the house's side",
			define:   defineTable,
			examples: []string{"-set pays.27=4", "-rules chuck-a-luck -rounds 10,000"},
		},
		{
			name:    "design",
			summary: "list the pay tables that are nearest to a house edge",
			define:  defineDesign,
			examples: []string{
				"-edge 5% -vary pays.26=2..6 -vary pays.27=3..7",
				"-rules roulette -edge 1% -vary outcomes.1.pays=2..2.1:0.01 -write mine.toml",
			},
		},
		{
			name:    "board",
			summary: "simulate a match at the board game",
			define:  defineSimulate(boardGame{offersWorth: true}),
			examples: []string{
				"-strategy greedy -strategy spender",
				"-rules bombs -set seat2.money=3 -plot charts",
				"-strategy expert -strategy greedy -replay 0",
				"-strategy 'greedy+buy(points/cost)' -strategy greedy",
				"-worth -n 100,000",
			},
			help: flagHelp{
				"strategy": "a player's `STRATEGY` from {program} list, given once for each of 1 to 4 players (default greedy twice)",
				"n":        "play `N` games, rounded up to whole rotations (default 1e6)",
			},
		},
		{
			name:    "tournament",
			summary: "play a round robin at the board game, and rate the strategies",
			define:  defineTournament(board, board.tournament),
			examples: []string{
				"",
				"-strategy greedy -strategy expert -strategy search:200 -n 2000 -plot charts",
				"-strategy expert -against greedy -against spender",
			},
			help: flagHelp{
				"strategy": "a `STRATEGY` from {program} list, given 2 to 32 times, -against included (default: the quick built-in ones)",
			},
		},
		{
			name: "play twentysix", summary: "play Twenty-Six at the console", define: definePlay(twentySix),
			examples: []string{"", "-rng libc -bank 30", "-strategy martingale+first-win -bank 100"},
			help: flagHelp{
				"strategy": "who plays: human (default), or a `STRATEGY` of parts from {program} list, joined by +",
				"bank":     "start with a bank of `N`, within the rules' range (default: a human is asked, a strategy has 10)",
			},
		},
		{
			name:     "play board",
			summary:  "play the board game at the console",
			define:   definePlay(board),
			examples: []string{"", "-strategy human -strategy greedy -rules bombs"},
			help: flagHelp{
				"strategy": "who takes the next seat: human, or a `STRATEGY` from {program} list; 1 to 4 times (default two humans)",
			},
		},
		serveCommand(simSite),
		showCommand(),
		workerCommand(sim.Repertoire{}),
		{
			name: "list", summary: "explain the built-in strategies and rules", define: defineList(view.NewCatalog),
		},
		{
			name:     "rules",
			operand:  "NAME",
			summary:  "print a preset or a file as a complete rule file to edit",
			define:   defineRules(twentySix, board),
			examples: []string{"standard", "tavern -set pays.30+=10", "standard -game board"},
			help: flagHelp{
				"game": "the `GAME`: twentysix or board (default: the one that the rules are for, or else twentysix)",
			},
		},
		helpCommand,
		versionCommand,
	}}
}
