package owngame

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/dicebench/dicebench/internal/engine"
	"github.com/dicebench/dicebench/internal/own"
	"github.com/dicebench/dicebench/internal/run/runner"
	"github.com/dicebench/dicebench/internal/run/tally"
	"github.com/dicebench/dicebench/internal/stats"
	"github.com/dicebench/dicebench/sim/game"
)

const mostFigures = 64

// playerTurns is the name under which turns are counted, for rules that mark them.
const playerTurns = "player_turns"

// counts are what the rules' Count has added in one game, after its turns if
// the rules mark them. Their names are those of every game so far.
type counts struct {
	names  []string
	values []int64
	add    func(name string, n int64)
}

func newCounts(marksTurns bool) *counts {
	c := new(counts)
	if marksTurns {
		c.names, c.values = []string{playerTurns}, []int64{0}
	}
	kept := len(c.names)
	c.add = func(name string, n int64) {
		i := kept + slices.Index(c.names[kept:], name)
		if i < kept {
			if len(c.names) == kept+mostFigures || name == "" || len(name) > 100 {
				panic(own.Slip(fmt.Sprintf("added to the figure %.100q: give at most %d names, of 1 to 100 bytes",
					name, mostFigures)))
			}
			if marksTurns && metricOf(name) == engine.PlayerTurns {
				panic(own.Slip("added to the figure " + name + ", which BetweenTurns counts: give it another name"))
			}
			i = len(c.names)
			c.names, c.values = append(c.names, name), append(c.values, 0)
		}
		c.values[i] += n
		if max(n, c.values[i]) > own.MaxScore || min(n, c.values[i]) < -own.MaxScore {
			panic(own.Slip("took the figure " + name + " beyond ±1e15: use smaller numbers"))
		}
	}
	return c
}

func (c *counts) addTurn() { c.values[0]++ }

// A CountTally is that of the rules' own figures. A name is first met in some
// game, and so its tally is begun with a 0 for each game before that.
type CountTally struct {
	First   int64                         `json:"first"` // the index of the first game
	Games   int64                         `json:"games"`
	Deals   int64                         `json:"deals"`
	Figures map[string]engine.FigureTally `json:"figures"` // each is of the games, and then of the deals
}

// zeros returns the tally of a figure that the games never added to.
func (t *CountTally) zeros() engine.FigureTally {
	return slices.Concat(engine.Zeros(t.First, t.Games), engine.Zeros(t.firstDeal(), t.Deals))
}

// firstDeal returns the index of the first deal, or 0 if there is none.
func (t *CountTally) firstDeal() int64 {
	if t.Deals == 0 {
		return 0
	}
	return t.First / (t.Games / t.Deals)
}

func (t *CountTally) merge(next CountTally) {
	if t.Games == 0 {
		t.First = next.First
	}
	for name := range next.Figures {
		if t.Figures == nil {
			t.Figures = map[string]engine.FigureTally{}
		}
		if t.Figures[name] == nil {
			t.Figures[name] = t.zeros()
		}
	}
	for name, figure := range t.Figures {
		if next.Figures[name] != nil {
			figure.Add(next.Figures[name])
		} else {
			figure.Add(next.zeros())
		}
	}
	t.Games += next.Games
	t.Deals += next.Deals
}

// check returns an error unless the tally could be of some of these deals. Runs of formats 1 and 2 have none.
func (t *CountTally) check(from, to int64, perDeal int) error {
	err := tally.Need(0 <= t.Deals && t.Deals <= to-from && t.Games == t.Deals*int64(perDeal) &&
		0 <= t.First && t.First <= to*int64(perDeal) && len(t.Figures) <= 1000, "figures")
	for _, figure := range t.Figures {
		if err != nil || len(figure) != 2 {
			return tally.Need(false, "figures")
		}
		err = cmp.Or(
			figure[:1].Check(1, t.First, t.First+t.Games),
			figure[1:].Check(1, t.firstDeal(), t.firstDeal()+t.Deals),
		)
	}
	return err
}

// A countCounter builds a CountTally.
type countCounter struct {
	CountTally
	games, deals []*engine.FigureCounter // by name
	deal         []int64                 // the sums so far
	firstDeal    int64
}

func (c *countCounter) addGame(index, deal int64, counted *counts) {
	if c.Games == 0 {
		c.First, c.firstDeal = index, deal
	}
	for len(c.games) < len(counted.names) {
		c.games = append(c.games, engine.NewFigureCounter(1).After(c.First, c.Games))
		c.deals = append(c.deals, engine.NewFigureCounter(1).After(c.firstDeal, c.Deals))
		c.deal = append(c.deal, 0)
	}
	for i, value := range counted.values {
		c.games[i].Add(index, counted.values[i:i+1])
		c.deal[i] += value
	}
	c.Games++
}

// endDeal counts the deal, and gives a watch by a named figure what it asked for.
func (c *countCounter) endDeal(counted *counts, watch engine.Watch) {
	var watched int64
	isWatched := watch.By.IsNamed() && watch.By != engine.DealScore
	for i, name := range counted.names {
		c.deals[i].Add(c.firstDeal+c.Deals, c.deal[i:i+1])
		if isWatched && metricOf(name) == watch.By {
			watched = c.deal[i]
		}
	}
	if isWatched {
		watch.Value(watched)
	}
	clear(c.deal)
	c.Deals++
}

// take returns what has been counted. It leaves out a figure that was always 0, since
// whether the worker had met its name depends on the shards that it played before.
func (c *countCounter) take(counted *counts) CountTally {
	t := c.CountTally
	for i := range c.games {
		figure := slices.Concat(c.games[i].Take(), c.deals[i].Take())
		if figure[0].Values.Min == 0 && figure[0].Values.Max == 0 {
			continue
		} else if t.Figures == nil {
			t.Figures = map[string]engine.FigureTally{}
		}
		t.Figures[counted.names[i]] = figure
	}
	*c = countCounter{}
	return t
}

// metricOf returns the metric of a figure. That of one called "rounds" or "median" is "mean rounds" or "mean median".
func metricOf(name string) engine.Metric {
	name = strings.ToLower(name)
	switch {
	case name == playerTurns:
		return engine.PlayerTurns
	case !engine.Metric(name).IsNamed():
		return engine.Metric("mean " + name)
	}
	return engine.MeanOf(name)
}

// addCounts sums up the rules' own figures. The games of a deal are not independent, so a mean's interval is of whole deals.
func (s *Summary) addCounts() {
	counted, perDeal := s.Tally.Counts, s.Table.PerDeal
	if counted.Games < s.Tally.Games() {
		if counted.Games > 0 {
			s.Warnings.Add(
				"The rules' own figures are left out, as the first games were saved without them. Save a new run to have them.",
			)
		}
		return
	}
	for _, name := range slices.Sorted(maps.Keys(counted.Figures)) {
		figure := counted.Figures[name]
		isTurns := s.Table.Setup.MarksTurns && name == playerTurns
		named := s.AddNamed(name, metricOf(name), figure, 0, 1, perDeal == 1 && !isTurns)
		if isTurns {
			s.PlayerTurns = named
		}
		if perDeal > 1 {
			named.Mean = stats.Describe(figure[1].Values).Mean.Times(1 / float64(perDeal))
		}
	}
}

// counted returns the figures that games add to, at random and with these players. It stops once it meets the one that is sought.
func (p Players[S, M]) counted(t *Table, sought engine.Metric) []engine.Metric {
	const games, moves = 20_000, 1_000_000
	tried, found := t.withLimit(t.Setup.MaxTurns), newCounts(t.Setup.MarksTurns)
	counter, ok := p.Rules.(game.Counter[S, M])
	if !ok {
		return found.metrics()
	}
	for _, players := range []Players[S, M]{allPlaying(p.Rules, game.Random[S, M](), len(t.Names)), p} {
		w := players.newWorker(tried, new(runner.Halt))
		w.counter, w.counts = counter, found
		for index, left := int64(0), moves; index < games && left > 0 && t.Context.Err() == nil && w.play(index) == nil; index++ {
			left -= w.result.Turns
			if slices.ContainsFunc(found.names, func(name string) bool { return metricOf(name) == sought }) {
				return []engine.Metric{sought}
			}
		}
	}
	return found.metrics()
}

func (c *counts) metrics() (all []engine.Metric) {
	for _, name := range c.names {
		all = append(all, metricOf(name))
	}
	return all
}
