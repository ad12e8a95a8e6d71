package view

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dicebench/dicebench/internal/text/number"
	"github.com/dicebench/dicebench/sim"
)

func checkPlaytest(r *sim.PlaytestResult) error { return checkOwnMatch(&r.OwnMatchResult) }

// playtestPage is that of its match, with the rest of a designer's questions answered.
func playtestPage(r *sim.PlaytestResult) Page {
	p := ownPage(&r.OwnMatchResult, "to see one, run a match of "+r.Player)
	games := strings.TrimPrefix(p.Title, ownSubject(&r.OwnMatchResult))
	p.Title = "A playtest of " + OwnGame(r.Setup) + ", by " + r.Player + games
	if p.NoGames {
		return p
	}
	for _, s := range r.Learned { // whose figures would be taken for those of skill
		p.Finding = strings.Replace(p.Finding, " "+s.Words, "", 1)
		p.note("%s", s.Words)
	}
	length, unit := lengthOf(&r.OwnMatchResult)
	p.Finding += fmt.Sprintf(" A game lasts %s %ss on average, and %s to %s nine times in ten.",
		roughly(length.Mean.Value), unit, amount(length.Quantiles.P5), amount(length.Quantiles.P95))
	if r.Skill != nil {
		p.addSkill(r)
	}
	if r.Suspense != nil {
		p.addSuspense(r.Suspense)
	} else if r.Setup.Hidden && len(r.Seats) > 1 {
		p.note("There is no favourite to follow, since no player sees the whole state.")
	}
	p.Finding += movesFinding(r.Moves)
	return p
}

func (p *Page) addSkill(r *sim.PlaytestResult) {
	s, show := r.Skill, rateCells
	table := newRateTable(r.Player + " wins against")
	switch {
	case len(r.Seats) == 1:
		show, table = scoreCells(&r.OwnMatchResult), newRateTable("mean score of")
		p.Finding += fmt.Sprintf(" Skill: random play scores %s, and one choice in ten at random brings %s to %s.",
			show(s.Random).value, r.Player, show(s.Careless).value)
	case s.OnlyChooser > 0:
		table = newRateTable(fmt.Sprintf("seat %d wins with", s.OnlyChooser))
		p.Finding += fmt.Sprintf(
			" Skill: seat %d wins %s with random play, and %s as %s with one choice in ten at random.",
			s.OnlyChooser,
			number.Percent(s.Random.Value),
			number.Percent(s.Careless.Value),
			r.Player,
		)
	default:
		who, even := r.Player, number.Percent(1/float64(len(r.Seats)))
		if len(r.Seats) > 2 {
			who += " in one seat"
		}
		p.Finding += fmt.Sprintf(" Skill: %s wins %s against random play, and %s against itself with one choice "+
			"in ten at random, where an even share is %s.",
			who, number.Percent(s.Random.Value), number.Percent(s.Careless.Value), even)
	}
	for i, e := range []sim.Estimate{s.Random, s.Careless} {
		c := show(e)
		table.add([]string{"random", "one choice in ten at random"}[i], c.value, c.interval, c.exact)
		p.recordEstimate("skill", []string{"random", "careless"}[i], e)
	}
	p.Tables = append(p.Tables, table)
}

func (p *Page) addSuspense(s *sim.Suspense) {
	const decided = 0.9
	table := Table{Header: []string{"of the game played", "the favourite wins", "95% interval"}}
	for _, stage := range s.Stages {
		c := rateCells(stage.FavouriteWins)
		played := number.Percent(stage.Played)
		if stage.Played == 0 {
			played = "at the first choice"
		}
		table.add(played, c.value, c.interval)
		p.recordEstimate("suspense", "favourite_wins:"+floatCell(stage.Played), stage.FavouriteWins)
	}
	p.recordEstimate("suspense", "changes", s.Changes)
	p.Tables = append(p.Tables, table)
	p.Finding += fmt.Sprintf(" The favourite changes %s times a game, and", roughly(s.Changes.Value))
	isDecided := func(s sim.SuspenseStage) bool { return s.FavouriteWins.Value >= decided }
	if i := slices.IndexFunc(s.Stages, isDecided); i >= 0 {
		p.Finding += fmt.Sprintf(" wins nine times in ten once %s of it is played.", number.Percent(s.Stages[i].Played))
	} else if len(s.Stages) > 0 {
		last := s.Stages[len(s.Stages)-1]
		p.Finding += fmt.Sprintf(" with %s of it played still wins only %s.",
			number.Percent(last.Played), number.Percent(last.FavouriteWins.Value))
	}
}
