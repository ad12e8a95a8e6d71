package strategytest

import (
	"context"
	"fmt"

	"github.com/dicebench/dicebench/internal/rules/ledger"
	"github.com/dicebench/dicebench/internal/solve/chain"
	"github.com/dicebench/dicebench/internal/strategy/limit"
	"github.com/dicebench/dicebench/internal/strategy/traits"
	"github.com/dicebench/dicebench/sim/rng"
	"github.com/dicebench/dicebench/twentysix"
)

// TwentySix checks a strategy of Twenty-Six under each setup, and returns the
// first fault that it finds. The strategy must never panic or stake less than
// 0, repeat itself on the same dice, carry nothing from game to game, and be
// safe in parallel. Whatever it declares by Reads, Hold, or Memory and Recall
// must be true.
//
// With no setups it tries a small bank, a large one with a table limit, and a
// table that has pushes and favours the player.
func TwentySix(s twentysix.Strategy, setups ...twentysix.Setup) error {
	if len(setups) == 0 {
		pushes := twentysix.Rules{Name: "win-push-lose", MinBank: 1, MaxBank: 1000, Outcomes: []twentysix.Outcome{
			{Weight: 4, Pays: 0}, {Weight: 2, Pays: 1}, {Weight: 5, Pays: 2},
		}}
		setups = []twentysix.Setup{{}, {Bank: 100, MaxStake: 20}, {Rules: pushes, Bank: 30}}
	}
	for _, setup := range setups {
		setup, err := setup.ResolveFor(s)
		if err != nil {
			return err
		}
		prepared, err := traits.Of(context.Background(), s, setup)
		if err != nil {
			return err
		}
		t := &table{Traits: prepared, setup: setup, limits: limit.Stakes(setup), ceiling: setup.Rules.Ceiling()}
		t.pays, t.chances = chain.Chances(setup.Rules)
		r, err := checkReplays(t.starter(t.NewPlayer))
		if err == nil {
			err = t.checkClaims(r)
		}
		if err != nil {
			return fmt.Errorf("strategy %s, from a bank of %d under the %s rules: %w",
				t.Name, setup.Bank, setup.Rules.Name, err)
		}
	}
	return nil
}

// A stake is a move of Twenty-Six, after any cut.
type stake int64

func (s stake) String() string {
	if s == 0 {
		return "stopping"
	}
	return fmt.Sprintf("staking %d", int64(s))
}

// A table is a strategy prepared for a setup.
type table struct {
	traits.Traits
	setup   twentysix.Setup
	limits  ledger.Limits
	ceiling int64
	pays    []int64   // in parts
	chances []float64 // of each payout
}

func (t *table) starter(newPlayer func(own twentysix.Dice) twentysix.Strategy) starter[stake] {
	return func(i int) game[stake] {
		g := &betting{table: t, player: newPlayer(rng.New(ownSeed, int64(i))), dice: rng.New(gameSeed, int64(i))}
		*g.sealed.Open() = ledger.Opening(t.setup.Bank, t.setup.Rules.Scale())
		g.sealed.Open().KeepTotals(t.setup.Day)
		return g
	}
}

// draw returns what a round pays, far sooner than throwing its dice would.
func (t *table) draw(dice twentysix.Dice) int64 {
	const steps = 1 << 30
	left := float64(dice.IntN(steps)) / steps
	for i, chance := range t.chances {
		left -= chance
		if left < 0 {
			return t.pays[i]
		}
	}
	return t.pays[0] // the chances, being rounded, fell short of 1
}

// betting is one game at a table.
type betting struct {
	table  *table
	player twentysix.Strategy
	dice   twentysix.Dice
	sealed ledger.Sealed
}

func (g *betting) next() (stake, bool, error) {
	if g.player == nil {
		return 0, false, errNilPlayer
	}
	t, book := g.table, g.sealed.Open()
	if t.limits.Ruined(book.Bank) {
		return 0, false, nil
	}
	asked := g.player.Stake((*twentysix.State)(&g.sealed))
	if asked < 0 {
		return 0, false, fmt.Errorf("it staked %d at a bank of %d: stake 1 or more, or 0 to stop",
			asked, book.Whole(book.Bank))
	}
	if asked == 0 {
		return 0, false, nil
	}
	played := t.limits.Played(asked, book.Bank)
	book.Settle(played, t.draw(g.dice))
	goesOn := !t.limits.Ruined(book.Bank) && book.Whole(book.Bank) < t.ceiling && book.Round < t.setup.MaxRounds
	return stake(played), goesOn, nil
}
