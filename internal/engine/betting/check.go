package betting

import (
	"cmp"
	"math"
	"slices"

	"github.com/dicebench/dicebench/internal/engine"
	"github.com/dicebench/dicebench/internal/run/tally"
)

// CheckTally returns an error unless the tally could be that of these games.
func (t *Table) CheckTally(tallied engine.Tally, from, to int64) error {
	sum, games, start := tallied.(*Tally), to-from, t.Setup.Bank*t.Scale
	var lowest int64
	if t.allowsDebt() {
		lowest = -math.MaxInt64
	}
	if err := cmp.Or(
		sum.FinalBank.Check("final_bank", games, lowest, math.MaxInt64),
		sum.Rounds.Check("rounds", games, 0, min(t.MaxRounds(sum), MaxStaked)),
		sum.Peak.Check("peak", games, start, math.MaxInt64),
		sum.Drawdown.Check("drawdown", games, 0, math.MaxInt64),
		sum.Staked.Check("staked", games, 0, math.MaxInt64),
	); err != nil {
		return err
	}
	rounds := sum.Rounds.Sum.Int64()
	if err := cmp.Or(
		tally.Need(tally.AddUpTo(sum.Ends, len(t.Traits.Ends()), games), "ends"),
		tally.Need(sum.Rounds.Sum.IsInt64() && tally.AddUpTo(sum.Payouts, len(t.Odds), rounds), "payouts"),
	); err != nil {
		return err
	}
	return cmp.Or(
		sum.Figures.Check(len(t.Figures), from, to),
		t.rising.Check(sum.Limit, sum.Rounds.Max),
		tally.Need(0 <= sum.Cuts && sum.Cuts <= rounds, "cuts"),
		tally.Need(sum.Staked.Sum.Cmp(&sum.Rounds.Sum) >= 0 && (sum.Staked.Max == 0) == (rounds == 0), "staked"),
		tally.Need(sum.FinalBank.Max <= sum.Peak.Max, "peak"),
		tally.Need(t.agreesWithBanks(sum), "profits or ruins"),
		tally.Need(sum.Best.Is(sum.FinalBank.Max, from, to), "best game"),
		tally.Need(sum.Worst.Is(-sum.FinalBank.Min, from, to), "worst game"),
		tally.Need(sum.Longest.Is(sum.Rounds.Max, from, to), "longest game"),
		tally.Need(t.hasPaths(sum, from, to), "paths"))
}

// agreesWithBanks reports whether the final banks bear out the profits and ruins.
func (t *Table) agreesWithBanks(sum *Tally) bool {
	var profits, ruins int64
	for i, bank := range sum.FinalBank.Values {
		if bank > t.Setup.Bank*t.Scale {
			profits += sum.FinalBank.Counts[i]
		} else if t.limits.Ruined(bank) {
			ruins += sum.FinalBank.Counts[i]
		}
	}
	if sum.FinalBank.Bits != 0 { // rounding may have taken a bank down past either line
		return profits <= sum.Profits && sum.Profits <= sum.Games()-sum.Ends[Ruin] &&
			sum.Ends[Ruin] <= sum.Games()-profits
	}
	return profits == sum.Profits && ruins == sum.Ends[Ruin]
}

// hasPaths reports whether there is a whole path for just the games that keep one.
func (t *Table) hasPaths(sum *Tally, from, to int64) bool {
	if !t.Paths || from >= PathGames {
		return len(sum.Paths) == 0
	}
	for i, path := range sum.Paths {
		if path.Rounds < sum.Rounds.Min || path.Rounds > sum.Rounds.Max {
			return false
		}
		last := 0
		for round := int64(0); round <= path.Rounds; round = NextCheckpoint(from+int64(i), round) {
			last++
		}
		if len(path.Banks) != last+1 || path.Banks[0] != t.Setup.Bank*t.Scale ||
			slices.Min(path.Banks[:last]) < min(sum.FinalBank.Min, 0) ||
			slices.Max(path.Banks) > sum.Peak.Max ||
			path.Banks[last] < sum.FinalBank.Min ||
			path.Banks[last] > sum.FinalBank.Max {
			return false
		}
	}
	return int64(len(sum.Paths)) == min(to, PathGames)-from
}
