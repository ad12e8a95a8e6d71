package betting

import (
	"math"

	"github.com/dicebench/dicebench/internal/engine/betting/abreast"
	"github.com/dicebench/dicebench/internal/rules/ledger"
	"github.com/dicebench/dicebench/internal/strategy/program"
	"github.com/dicebench/dicebench/internal/strategy/traits"
)

// newPrograms returns the strategy as programs, the quickest first, or none if its games cannot be played abreast.
func (t *Table) newPrograms() (programs []*program.Program) {
	builtin, ok := t.Traits.Strategy.(traits.Builtin)
	if !ok || !t.Traits.Trusted || t.Traits.Renews || t.Tuned() || t.Step || t.phrases == nil ||
		t.Generator.Source != nil {
		return nil
	}
	for _, single := range []bool{true, false} {
		if code := t.newProgram(builtin, single); code != nil {
			programs = append(programs, code)
		}
	}
	return programs
}

// newProgram returns one for banks as large as its arithmetic allows, or nil. The general path goes on past those.
func (t *Table) newProgram(strategy traits.Builtin, single bool) *program.Program {
	const mostBank, leastGrowth = 1 << 40, 4
	b := program.Bounds{Start: t.Setup.Bank, Scale: t.Scale, Single: single}
	b.Rounds = min(t.Setup.MaxRounds, ledger.MaxStreak, b.Largest())
	b.Net = max(t.outcomes[len(t.outcomes)-1].pays-t.Scale, t.Scale-t.outcomes[0].pays, 1)
	if b.Net > math.MaxInt32 {
		return nil
	}
	// What a round pays must be exact, and so must the sum of the stakes of a deal.
	mostStake := min(2*b.Largest()/b.Net, 8*b.Largest()/abreast.MaxAhead)
	b.Bank = min(t.Setup.Rules.Ceiling()*t.Scale, mostBank, b.Largest(), ledger.Parts(mostStake, t.limits.Cover))
	for ; b.Bank > t.Setup.Bank*t.Scale; b.Bank /= leastGrowth {
		b.Stake = b.Bank / t.limits.Cover
		if code := program.Build(b, strategy.Write); code != nil {
			return code
		}
	}
	return nil
}

// gamesAbreast are played before any of them is tallied, since they end in no order.
const gamesAbreast = 2048

// abreastBuffers are the part of a worker that only games abreast need.
type abreastBuffers struct {
	abreast.Player
	games [gamesAbreast]abreast.Game
}

// playAbreast plays games by the table's programs. It returns the index of the first game that it has not played.
func (w *worker) playAbreast(from, to int64) int64 {
	t := w.table
	if to-from < abreast.Lanes {
		return from
	}
	if w.abreast == nil {
		w.abreast = new(abreastBuffers)
	}
	nets := make([]int32, len(t.outcomes))
	for i, o := range t.outcomes {
		nets[i] = int32(o.pays - t.Scale)
	}
	w.abreast.Dealer.Use(w.dealer, nets)
	for from < to && w.err == nil {
		games, left := w.abreast.games[:min(to-from, gamesAbreast)], w.pace.left
		w.abreast.Use(t.programs[w.pace.program], w.limits, t.Setup.Bank*t.Scale, w.pace.meanRounds())
		w.cuts += w.abreast.Play(games, w.tableKey, from, w.halt)
		for i := 0; i < len(games) && w.err == nil; i++ {
			w.finish(from, &games[i])
			w.record()
			from++
		}
		if w.pace.program < len(t.programs)-1 {
			w.pace.weighProgram(w.pace.left-left, len(games))
		}
	}
	return from
}

// finish takes up a game where a program has left it, and plays it to its end.
func (w *worker) finish(index int64, g *abreast.Game) {
	b := w.sealed.Open()
	b.Bank, b.Peak, b.Round, b.LastStake = g.Bank, g.Peak, g.Rounds, g.LastStake
	b.LastPayout = b.LastStake * (g.LastNet + b.Scale)
	b.Streak = ledger.NewStreak(g.Wins, g.Losses)
	w.drawdown, w.staked, w.index, w.end = g.Drawdown, g.Staked, index, playing
	if w.over() {
		return
	}
	var rest []uint16
	if b.Round < w.table.Setup.MaxRounds || w.table.Rises {
		w.cursor.Start(w.tableKey.Stream(index))
		rest = w.dealer.Pass(&w.cursor, b.Round)
		w.pace.left++
	}
	w.keep(rest)
	w.advance(math.MaxInt64)
}
