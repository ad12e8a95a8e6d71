package sim

import "github.com/dicebench/dicebench/internal/engine"

// A CustomFigure is the distribution of a number that you have named, and that each game has.
type CustomFigure struct {
	Name string `json:"name"`
	Distribution

	// Chance says that the mean is a chance, and has the interval for one. So it is for a
	// condition, and for a figure of a [Custom] game that was only ever 0 or 1.
	Chance bool `json:"chance,omitempty"`

	// The indexes of the earliest games with its lowest and its highest value.
	LowestGame  int64 `json:"lowest_game"`
	HighestGame int64 `json:"highest_game"`
}

func newFigure(f engine.NamedFigure) CustomFigure {
	return CustomFigure{
		Name:         f.Name,
		Distribution: newDistribution(*f.Distribution),
		Chance:       f.IsChance,
		LowestGame:   f.LowestGame,
		HighestGame:  f.HighestGame,
	}
}

func figuresByName(named []engine.NamedFigure) map[string]CustomFigure {
	if len(named) == 0 {
		return nil
	}
	figures := map[string]CustomFigure{}
	for _, f := range named {
		figures[f.Name] = newFigure(f)
	}
	return figures
}
