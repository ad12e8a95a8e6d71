package command

import (
	"slices"
	"strings"

	"github.com/dicebench/dicebench/internal/own"
	"github.com/dicebench/dicebench/internal/text/label"
	"github.com/dicebench/dicebench/internal/view"
	"github.com/dicebench/dicebench/internal/view/web"
)

// site returns the page of a user's own game.
func (g ownGame[S, M]) site(p *Program) web.Site {
	catalog := view.NewOwnCatalog(g.rules, g.known)
	t := topic{
		slug: "game", title: catalog.Game,
		choices: map[string][]web.Choice{
			"rules": {{Summary: "the rules as the program has them"}},
			"by":    choicesOf("wins", "first-seat", "score", "turns", "median"),
		},
		questions: g.questions(),
		examples:  g.examples(),
	}
	for _, s := range catalog.Strategies {
		part := web.Part{Group: playersGroup, Alone: true, Name: s.Name, Summary: s.Summary}
		if name, usual, ok := strings.Cut(s.Name, ":"); ok {
			part.Name, part.Open, part.Example = name, ":", usual
			part.Summary = "with any whole number, such as " + usual
		}
		t.parts = append(t.parts, part)
	}
	for _, rule := range catalog.Rules {
		t.keys = append(t.keys, keyField(rule))
		t.choices["over"] = append(t.choices["over"], web.Choice{Value: rule.Key})
	}
	return p.site("dicebench", t)
}

// keyField returns the field of a rule key.
func keyField(rule view.OwnRule) web.Field {
	words := strings.NewReplacer("_", " ", ".", ": ").Replace(rule.Key)
	f := web.Field{
		Name:    "set." + rule.Key,
		Flag:    "set",
		Prefix:  rule.Key + "=",
		Label:   label.Capital(words),
		Default: string(rule.Value),
		Control: web.Line,
	}
	if f.Default == "true" || f.Default == "false" {
		f.Control, f.Choices = web.Menu, choicesOf("true", "false")
	}
	return f
}

func (g ownGame[S, M]) questions() []question {
	const games = "n=10,000"
	seats, _ := own.Seats(g.rules) // each command reports an error
	var field []string
	for _, name := range g.info().candidates {
		field = append(field, "strategy="+name)
	}
	// A match starts with the author's strategies and random, since the others may take long to prepare.
	lineup := field[:max(1, min(seats, len(g.registered)+1))]
	players, rivals := byFlag{"strategy": "Who plays"}, byFlag{"strategy": "Strategies"}
	over := "max-turns=10..100:10"
	if example := g.exampleOver(); example != "" {
		over = example
	}
	questions := []question{
		{
			slug: "match", title: "A match", summary: "How does a game go?",
			several: true, labels: players, start: append(slices.Clone(lineup), games),
		},
		{
			slug: "playtest", title: "Playtest", summary: "Is it fair, how long is it, and how much is skill?",
			command: "playtest", labels: byFlag{"strategy": "Who plays every seat"}, start: []string{games},
		},
		{
			slug: "sweep", title: "Sweep", summary: "What changes as one rule does?",
			command: "sweep", several: true, labels: players, start: []string{field[0], "over=" + over, games},
		},
		{
			slug: "solve", title: "Solve", summary: "What is the best play, and what do mistakes cost?",
			command: "solve", several: true, labels: byFlag{"strategy": "A strategy to measure against it"},
		},
		{
			slug: "compare", title: "Compare", summary: "Which strategy does best, on the same dice?",
			command: "compare", several: true, labels: rivals, start: append(slices.Clone(field), games),
		},
		{
			slug: "tournament", title: "Tournament", summary: "How do the strategies rank?",
			command: "tournament", several: true, labels: rivals, start: append(slices.Clone(field), games),
		},
		{
			slug: "exact", title: "Exact", summary: "How does a game go, worked out exactly?",
			command: "exact", several: true, labels: players, start: lineup,
		},
		{
			slug: "replay", title: "Replay", summary: "What happened in one game?",
			several: true, labels: players, without: notInReplay, start: append(slices.Clone(lineup), "replay=0"),
		},
		{
			slug: "play", title: "Play", summary: "Have a go",
			command: "play", several: true, labels: byFlag{"strategy": "Seats"},
			start: []string{"strategy=human", field[0]}[:min(max(seats, 1), 2)],
		},
	}
	return slices.DeleteFunc(questions, func(q question) bool { return q.command == "tournament" && seats != 2 })
}

func (g ownGame[S, M]) examples() []web.Example {
	first := g.info().candidates[0]
	return []web.Example{
		example("Is it a good game?", "playtest", "n=10,000"),
		example("What do the mistakes of "+first+" cost?", "solve", "strategy="+first),
	}
}
