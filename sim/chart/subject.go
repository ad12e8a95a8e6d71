package chart

import (
	"fmt"

	"gonum.org/v1/plot/text"
	"gonum.org/v1/plot/vg"

	"github.com/dicebench/dicebench/internal/number"
	"github.com/dicebench/dicebench/sim"
)

// A subject says what was run. The names that users choose are kept apart from
// the rest, so that however long they are they cannot crowd it out.
type subject struct {
	strategy string
	setting  string // such as "from a bank of 10"
	rules    string
	run      sim.RunInfo
}

// lines returns the subtitle.
func (s subject) lines(style text.Style, width vg.Length) []string {
	games := number.Count(s.run.Games, "game")
	if !s.run.Complete {
		games += " (partial run)"
	}
	seed := fmt.Sprint("seed ", s.run.Seed)
	if s.run.RNG != "default" {
		seed += ", " + s.run.RNG + " generator"
	}
	return wrap(style, fmt.Sprintf("%s %s · %s rules · %s · %s",
		shorten(style, s.strategy, width), s.setting, shorten(style, s.rules, width/3), games, seed), width, 4)
}
