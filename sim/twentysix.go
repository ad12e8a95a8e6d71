package sim

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"iter"
	"slices"

	"github.com/dicebench/dicebench/internal/engine"
	"github.com/dicebench/dicebench/internal/engine/betting"
	"github.com/dicebench/dicebench/internal/run/runner"
	"github.com/dicebench/dicebench/internal/strategy/figure"
	"github.com/dicebench/dicebench/internal/strategy/traits"
	"github.com/dicebench/dicebench/internal/text/fault"
	"github.com/dicebench/dicebench/internal/text/label"
	"github.com/dicebench/dicebench/strategy"
	"github.com/dicebench/dicebench/twentysix"
)

// TwentySix is the experiment of playing one strategy at Twenty-Six.
type TwentySix struct {
	Strategy twentysix.Strategy
	Setup    twentysix.Setup
	Engine   Engine

	// Figures are worked out at the end of each game. Each is NAME=EXPR, such as
	// "passed=bank >= 2*start", in the language of [strategy.Stake]. They also see drawdown,
	// drawdown_share (the largest fall as a share of its peak) and underwater (the most
	// rounds in a row below a peak). A condition gives a chance, and a fraction is kept to
	// six decimals. Each name is also a [Metric].
	Figures []string

	// By is the figure that Options.Precision applies to: ByRuin if empty.
	By Metric

	// EachGame, if set, is called with every game's result, in order, on the
	// goroutine that called Run. An error from it ends the run.
	EachGame func(TwentySixGame) error
}

// An Engine is a way to play Twenty-Six. The zero Engine is EngineAuto.
type Engine string

const (
	// EngineAuto deals each round's payout with its exact chance, and plays
	// many rounds at a time for a strategy that is a twentysix.Holder.
	EngineAuto Engine = "auto"

	// EngineStep plays the same games, asking the strategy before every round.
	EngineStep Engine = "step"

	// EngineDice throws every die. Its games differ from the other engines',
	// and so it is an independent check on them.
	EngineDice Engine = "dice"
)

// A TwentySixGame is the result of one game. Its int64 money is rounded down.
type TwentySixGame struct {
	Index     int64  `json:"game"`
	FinalBank int64  `json:"final_bank"`
	Rounds    int64  `json:"rounds"`
	Peak      int64  `json:"peak"`
	Drawdown  int64  `json:"drawdown"` // the largest fall from a peak
	Staked    int64  `json:"staked"`   // in all
	End       string `json:"end"`      // see End.Reason

	// Amounts has its money exactly. It is zero if money is whole under these rules.
	Amounts GameAmounts `json:"amounts,omitzero"`

	// Figures are those of [TwentySix].Figures. It is nil if there are none, and is a pointer so that games
	// can be compared with ==.
	Figures *GameFigures `json:"figures,omitempty"`
}

// GameFigures are the figures of one game, by name. A condition is 1 or 0.
type GameFigures map[string]twentysix.Amount

// GameAmounts are the money of one game, with its fractions.
type GameAmounts struct {
	FinalBank twentysix.Amount `json:"final_bank"`
	Peak      twentysix.Amount `json:"peak"`
	Drawdown  twentysix.Amount `json:"drawdown"`
}

// Run plays the games and sums them up.
func (x TwentySix) Run(ctx context.Context, o Options) (*TwentySixResult, error) {
	return runAlone[*TwentySixResult](ctx, x, o, cmp.Or(x.By, ByRuin))
}

// Games yields each game's result in order, as the workers finish them.
// An error is yielded last.
func (x TwentySix) Games(ctx context.Context, o Options) iter.Seq2[TwentySixGame, error] {
	return stream(func(each func(TwentySixGame) error) error {
		x := x
		x.EachGame = each
		_, err := x.Run(ctx, o)
		return err
	})
}

// Replay plays game index of a run again, and calls eachRound, if it is not
// nil, with every round. An error from eachRound ends the replay.
func (x TwentySix) Replay(
	ctx context.Context, o Options, index int64, eachRound func(twentysix.Play) error,
) (TwentySixGame, error) {
	if eachRound == nil {
		eachRound = func(twentysix.Play) error { return nil }
	}
	return replay(ctx, x, o, index, func(t *betting.Table, halt *runner.Halt) (TwentySixGame, error) {
		g, err := t.Replay(halt, index, eachRound)
		if err != nil {
			return TwentySixGame{}, err
		}
		return newTwentySixGame(g, t.Traits.Ends(), t), nil
	})
}

func newTwentySixGame(g betting.Game, ends []string, t *betting.Table) TwentySixGame {
	game := TwentySixGame{
		Index:     g.Index,
		FinalBank: g.FinalBank,
		Rounds:    g.Rounds,
		Peak:      g.Peak,
		Drawdown:  g.Drawdown,
		Staked:    g.Staked,
		End:       ends[g.End],
	}
	if g.Figures != nil {
		figures := GameFigures{}
		for i, f := range t.Figures {
			figures[f.Name] = twentysix.NewAmount((*g.Figures)[i], f.Scale)
		}
		game.Figures = &figures
	}
	if scale := t.Scale; scale > 1 {
		a := GameAmounts{
			twentysix.NewAmount(g.FinalBank, scale),
			twentysix.NewAmount(g.Peak, scale),
			twentysix.NewAmount(g.Drawdown, scale),
		}
		game.FinalBank = a.FinalBank.Floor()
		game.Peak = a.Peak.Floor()
		game.Drawdown = a.Drawdown.Floor()
		game.Amounts = a
	}
	return game
}

func (x TwentySix) game(ctx context.Context, o Options, as role) (_ engine.Game, err error) {
	c := betting.Config{
		Context:   ctx,
		Generator: o.generator(),
		Paths:     as == alone,
		Step:      x.Engine == EngineStep,
		RealDice:  x.Engine == EngineDice,
	}
	if !slices.Contains([]Engine{"", EngineAuto, EngineStep, EngineDice}, x.Engine) {
		return nil, fmt.Errorf("unknown engine %q: choose from auto, step, dice", x.Engine)
	}
	if c.Setup, err = x.Setup.ResolveFor(x.Strategy); err != nil {
		return nil, err
	}
	if c.Setup.MaxRounds == twentysix.NoRoundLimit {
		return nil, fault.Messagef("a simulation needs a limit on rounds, since a game might never end: "+
			"set one (%s 1e9), or work out a lifetime with %s",
			fault.MaxRounds,
			fault.Evaluate,
		)
	}
	if c.Figures, err = figure.Parse(x.Figures, c.Setup); err != nil {
		return nil, err
	}
	prepared, err := await(ctx, func() (_ *betting.Config, err error) {
		c := c
		c.Setup, c.Traits, err = traits.Resolve(ctx, x.Strategy, x.Setup)
		return &c, err
	})
	if err != nil {
		return nil, err
	}
	c = *cmp.Or(prepared, &c)
	c.Rises = x.Setup.MaxRounds == 0 && c.Traits.Horizon == 0
	c.Traits.Name = cmp.Or(c.Traits.Name, label.Of(x.Strategy))
	t := betting.NewTable(c)
	ends := t.Traits.Ends()
	if x.EachGame != nil {
		t.EachGame = func(g betting.Game) error { return x.EachGame(newTwentySixGame(g, ends, t)) }
	}
	return t, nil
}

// playsAt reports whether a strategy plays at a saved setup as it is. A run of
// an optimal strategy that staked on credit is not one that it would play.
func playsAt(s twentysix.Strategy, saved twentysix.Setup) bool {
	setup, err := saved.ResolveFor(s)
	return err == nil && setup.NoCredit == saved.NoCredit
}

func rebuildTwentySix(
	ctx context.Context, text json.RawMessage, o Options, r *Repertoire, as role,
) (engine.Game, error) {
	spec, err := betting.DecodeSpec(text)
	if err != nil {
		return nil, err
	}
	if r != nil {
		x := TwentySix{Setup: spec.Setup, Figures: spec.Figures}
		if spec.RealDice {
			x.Engine = EngineDice
		}
		if x.Strategy, err = find(spec.Strategy, r.TwentySix, strategy.ParseTwentySix); err != nil {
			return nil, err
		}
		if spec.Rises {
			x.Setup.MaxRounds = 0
		}
		return x.game(ctx, o, as)
	}
	c := betting.Config{
		Context:  ctx,
		RealDice: spec.RealDice,
		Rises:    spec.Rises,
		Paths:    as == alone,
		Traits:   traits.Traits{Name: spec.Strategy, Stops: spec.Stops, Warnings: spec.Warnings},
	}
	if c.Setup, err = spec.Setup.Resolve(); err != nil {
		return nil, err
	}
	if c.Figures, err = figure.Parse(spec.Figures, c.Setup); err != nil {
		return nil, err
	}
	// A built-in strategy is prepared for the sake of its exact values.
	if s, err := strategy.ParseTwentySix(spec.Strategy); err == nil && spec.BuiltIn && playsAt(s, c.Setup) {
		if prepared, err := traits.Of(ctx, s, c.Setup); err == nil {
			c.Traits, c.Traits.Warnings = prepared, spec.Warnings
		}
	}
	return betting.NewTable(c), nil
}

func (x TwentySix) handingTo(each func(PartGame) error) Playable {
	x.EachGame = handing(each, func(g TwentySixGame) PartGame { return PartGame{TwentySix: &g} })
	return x
}
