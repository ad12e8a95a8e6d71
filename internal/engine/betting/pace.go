package betting

import "github.com/dicebench/dicebench/internal/engine/betting/abreast"

// A pace is what a worker's games have been like so far. It decides how they are played, and never what comes of them.
type pace struct {
	games, rounds int64
	left          int64 // games abreast that the general path went on with
	program       int   // of the table's. Those before it were outgrown
}

func (p *pace) meanRounds() int64 { return p.rounds / max(p.games, 1) }

// weighProgram moves on to the next program, if this one has left many of a batch of games unfinished.
func (p *pace) weighProgram(left int64, games int) {
	const many = 64 // one in
	if (left-abreast.FewestLanes)*many > int64(games) {
		p.program++
		p.left = 0
	}
}

// The first games of a worker tell what the rest will be like.
const firstGames = 8

// prefersAbreast reports whether the worker's games are likely to be quickest abreast.
func (w *worker) prefersAbreast() bool {
	const longForTable, longForSteps = 80, 10
	p := &w.pace
	if w.table.programs == nil || p.left >= abreast.Lanes+p.games/2 {
		return false
	} else if p.games < firstGames {
		return true
	} else if w.states == nil || w.states.overflows > 0 {
		return p.meanRounds() >= longForSteps
	}
	return abreast.Vectors && p.meanRounds() >= longForTable
}
