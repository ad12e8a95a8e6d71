package sim

import (
	"context"
	"fmt"
	"iter"

	"github.com/dicebench/dicebench/internal/betting"
	"github.com/dicebench/dicebench/internal/runner"
	"github.com/dicebench/dicebench/internal/traits"
	"github.com/dicebench/dicebench/twentysix"
)

// TwentySix is the experiment of playing one strategy at Twenty-Six.
type TwentySix struct {
	Strategy twentysix.Strategy
	Setup    twentysix.Setup
	Engine   Engine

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

// A TwentySixGame is the result of one game.
type TwentySixGame struct {
	Index     int64  `json:"game"`
	FinalBank int64  `json:"final_bank"`
	Rounds    int64  `json:"rounds"`
	Peak      int64  `json:"peak"`
	Drawdown  int64  `json:"drawdown"` // the largest fall from a peak
	Staked    int64  `json:"staked"`   // in all
	End       string `json:"end"`      // see End.Reason
}

// Run plays the games and sums them up.
func (x TwentySix) Run(ctx context.Context, o Options) (*TwentySixResult, error) {
	o, err := o.resolve(1e6)
	if err != nil {
		return nil, invalid(err)
	}
	table, err := x.table(o, true)
	if err != nil {
		return nil, err
	}
	j := x.job(table)
	info, err := j.run(ctx, o)
	if info == nil {
		return nil, err
	}
	return newTwentySixResult(*info, table, j.total.Tally), err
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
func (x TwentySix) Replay(ctx context.Context, o Options, index int64, eachRound func(twentysix.Play) error) (TwentySixGame, error) {
	o, err := o.resolve(1)
	if err != nil {
		return TwentySixGame{}, invalid(err)
	}
	table, err := x.table(o, false)
	if err != nil {
		return TwentySixGame{}, err
	}
	if eachRound == nil {
		eachRound = func(twentysix.Play) error { return nil }
	}
	return replay(ctx, index, func(halt *runner.Halt) (TwentySixGame, error) {
		g, err := table.NewPlayer(halt).Replay(index, eachRound)
		if err != nil {
			return TwentySixGame{}, err
		}
		return newTwentySixGame(g, table.Ends()), nil
	})
}

func newTwentySixGame(g betting.Game, ends []string) TwentySixGame {
	return TwentySixGame{g.Index, g.FinalBank, g.Rounds, g.Peak, g.Drawdown, g.Staked, ends[g.End]}
}

// table checks the experiment, and builds what its workers share.
func (x TwentySix) table(o Options, paths bool) (*betting.Table, error) {
	c := betting.Config{Seed: o.Seed, Libc: o.Libc, Source: o.Source, Paths: paths}
	switch x.Engine {
	case "", EngineAuto:
	case EngineStep:
		c.Step = true
	case EngineDice:
		c.RealDice = true
	default:
		return nil, invalid(fmt.Errorf("unknown engine %q: choose from auto, step, dice", x.Engine))
	}
	var err error
	if c.Setup, err = x.Setup.Resolve(); err != nil {
		return nil, invalid(err)
	}
	if c.Traits, err = traits.Of(x.Strategy, c.Setup); err != nil {
		return nil, invalid(err)
	}
	return betting.NewTable(c), nil
}

// A bettingShard is a tally, with its games if they are wanted one by one.
type bettingShard struct {
	*betting.Tally
	games []betting.Game
}

func (s bettingShard) Merge(next bettingShard) { s.Tally.Merge(next.Tally) }

func (x TwentySix) job(table *betting.Table) *job[bettingShard] {
	j := &job[bettingShard]{total: bettingShard{Tally: table.NewTally()}}
	j.newWorker = func(halt *runner.Halt) runner.Play[bettingShard] {
		player := table.NewPlayer(halt)
		return func(from, to int64) (s bettingShard, err error) {
			var keep func(betting.Game)
			if x.EachGame != nil {
				s.games = make([]betting.Game, 0, to-from)
				keep = func(g betting.Game) { s.games = append(s.games, g) }
			}
			s.Tally, err = player.Play(from, to, keep)
			return s, err
		}
	}
	if x.EachGame != nil {
		ends := table.Ends()
		j.emit = func(s bettingShard) error {
			for _, g := range s.games {
				if err := x.EachGame(newTwentySixGame(g, ends)); err != nil {
					return err
				}
			}
			return nil
		}
	}
	return j
}
