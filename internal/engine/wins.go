package engine

import (
	"github.com/dicebench/dicebench/internal/run/tally"
	"github.com/dicebench/dicebench/internal/stats"
)

// A Score is how many games of a deal each player won, as the digits of a number.
// A player is a strategy or a seat. One more digit counts the games that were drawn.
type Score int64

// scoreBase is more than a deal has games.
func scoreBase(players int) Score { return Score(max(players+1, 5)) }

// scoreOfWin returns what a win by one of so many players adds to a Score. A
// draw is a win by the player after the last.
func scoreOfWin(player, players int) Score {
	score := Score(1)
	for range player {
		score *= scoreBase(players)
	}
	return score
}

// Wins returns how many games one of so many players won.
func (s Score) Wins(player, players int) int64 {
	return int64(s / scoreOfWin(player, players) % scoreBase(players))
}

// Scores are how often each Score of a deal came up.
type Scores struct {
	*tally.Histogram
	Players, PerDeal int

	// Open says that the unfinished games might have ended in any way.
	Open bool
}

// Wins are who won a match's games.
type Wins struct {
	ByStrategy, BySeat Scores
	Strategies, Seats  []stats.Estimate // their shares of games: the same slices as the MatchSummary's
}

// Shares returns the wins of each strategy for FirstWins, and otherwise of each seat.
func (w *Wins) Shares(by Metric) []stats.Estimate {
	if by == FirstWins {
		return w.Strategies
	}
	return w.Seats
}

// Share estimates the share of games that one player won.
func (s Scores) Share(player int) stats.Estimate {
	e := s.share(func(score Score) int64 { return score.Wins(player, s.Players) })
	if s.Open {
		most := s.share(func(score Score) int64 { return score.Wins(player, s.Players) + s.unfinished(score) })
		e.High = max(e.High, most.High)
	}
	return e
}

// Draws estimates the share of games that were drawn.
func (s Scores) Draws() stats.Estimate { return s.Share(s.Players) }

// Unfinished estimates the share of games that were neither won nor drawn.
func (s Scores) Unfinished() stats.Estimate { return s.share(s.unfinished) }

func (s Scores) unfinished(score Score) int64 { return int64(s.PerDeal) - s.decided(score) }

// share estimates a share of games, given how many of a deal's games count.
func (s Scores) share(count func(Score) int64) stats.Estimate {
	var r tally.Ratio
	for i, score := range s.Values {
		r.Add(s.Counts[i], count(Score(score)), int64(s.PerDeal))
	}
	return stats.ClusteredRate(r)
}

// Margin returns the widest margin of a player's share, of the part that more games would narrow.
func (s Scores) Margin() (widest float64) {
	s.Open = false
	for player := range s.Players {
		widest = max(widest, s.Share(player).Margin())
	}
	return widest
}

// Leads sums, over the deals, how many more games a won than b.
func (s Scores) Leads(a, b int) *tally.Sums {
	sums := new(tally.Sums)
	for i, score := range s.Values {
		sums.AddValue(Score(score).Wins(a, s.Players)-Score(score).Wins(b, s.Players), s.Counts[i])
	}
	return sums
}

// Ahead reports whether a is shown to win more than b, as stats.Ahead does, even
// if b would have won all the open games.
func (s Scores) Ahead(a, b int, alpha float64, watched bool) bool {
	leads := new(tally.Sums)
	for i, value := range s.Values {
		score := Score(value)
		lead := score.Wins(a, s.Players) - score.Wins(b, s.Players)
		if s.Open {
			lead -= s.unfinished(score)
		}
		leads.AddValue(lead, s.Counts[i])
	}
	return stats.Ahead(leads, alpha, watched)
}
