package command

import (
	"cmp"
	"context"
	"flag"
	"fmt"
	"io"
	"strings"

	"github.com/dicebench/dicebench/board"
	"github.com/dicebench/dicebench/internal/strategy/traits"
	"github.com/dicebench/dicebench/internal/text/fault"
	"github.com/dicebench/dicebench/internal/view"
	"github.com/dicebench/dicebench/internal/view/console"
	"github.com/dicebench/dicebench/sim"
	"github.com/dicebench/dicebench/sim/rulefile"
	"github.com/dicebench/dicebench/strategy"
)

// boardGame is the board game, for the commands.
type boardGame struct {
	offersWorth bool // the command plays one match, and so has -worth
}

var maxTurns = limit{"max-turns", 1e6, "cut a game off as unfinished after `N` turns in all (default: as games need)"}

func (boardGame) info() gameInfo {
	return gameInfo{
		name:           "board",
		seats:          board.MaxPlayers,
		limits:         []limit{maxTurns},
		exampleSetting: "seat2.money=3",
		seatKeys:       true,
		players:        []string{"greedy", "greedy"},
		candidates:     []string{"expert", "greedy", "spender", "random"},
	}
}

func (g boardGame) defineOptions(flags *flag.FlagSet, s *spec) {
	s.defineFixedSeats(flags)
	if g.offersWorth {
		flags.BoolVar(&s.worth, "worth", false,
			"measure each tile: the first strategy's wins, less its wins if it passes that tile up")
	}
}

func (boardGame) checkStrategy(text string) error {
	_, err := strategy.ParseBoard(text)
	return err
}

func (boardGame) writeRules(ctx context.Context, w io.Writer, s spec) error {
	rules, err := loadRules(ctx, s, boardLoader{})
	if err != nil {
		return err
	}
	return rulefile.WriteBoard(w, rules)
}

// The errors for a setting of an empty seat, given the setting and the seat.
const (
	emptyInMatch      = "%[1]s is for an empty seat: give -strategy once for each of %[2]d players"
	emptyInComparison = "%[1]s is for an empty seat: give -against once for each of the other seats of %[2]d"
	emptyInTournament = "%[1]s is for an empty seat: a tournament's games have 2 players, so leave it out"
)

// setup refuses a setting for a seat beyond the players, which would change
// nothing. A rule file may describe every seat.
func (boardGame) setup(ctx context.Context, s spec, players int, emptySeat string) (board.Setup, error) {
	rules, err := loadRules(ctx, s, boardLoader{})
	if err != nil {
		return board.Setup{}, err
	}
	for _, setting := range s.settings {
		var seat int
		unquoted := strings.NewReplacer(`"`, "", "'", "").Replace(setting)
		if _, err := fmt.Sscanf(strings.TrimSpace(unquoted), "seat%d", &seat); err == nil && seat > players {
			return board.Setup{}, usagef(emptySeat, setting, seat)
		}
	}
	rules.Name = s.rulesName(rules.Name)
	setup, err := board.Setup{Rules: rules, MaxTurns: int(s.limits[maxTurns.name])}.Resolve()
	setup.MaxTurns = int(s.limits[maxTurns.name]) // one that was not given may rise
	return setup, fault.Invalid(err)
}

func (g boardGame) playable(ctx context.Context, s spec) (playable, error) {
	players, strategyErr := parseAll(s, strategy.ParseBoard, g.info().players...)
	setup, err := g.setup(ctx, s, len(players), emptyInMatch)
	return newBoardPlayable(s, setup, players), cmp.Or(strategyErr, err)
}

func newBoardPlayable(s spec, setup board.Setup, players []board.Strategy) boardPlayable {
	x := sim.Match{Strategies: players, Setup: setup, FixedSeats: s.fixedSeats, Worth: s.worth}
	return boardPlayable{x, traits.Played(labels(players), traits.Fallbacks(setup, players))}
}

func (g boardGame) comparison(ctx context.Context, s spec) (c comparison, _ error) {
	all, err := parseAll(s, strategy.ParseBoard, g.info().candidates...)
	if err != nil {
		return c, err
	}
	opponents, err := opponentsOf(s, all, strategy.ParseBoard, "the board", board.MaxPlayers)
	if err != nil {
		return c, err
	}
	setup, err := g.setup(ctx, s, 1+len(opponents), emptyInComparison)
	for _, candidate := range all {
		m := newBoardPlayable(s, setup, append([]board.Strategy{candidate}, opponents...))
		c.add(m.names[0], m)
	}
	return c, err
}

func (g boardGame) tournament(ctx context.Context, s spec) (experiment, error) {
	all, strategyErr := parseAll(s, strategy.ParseBoard, g.info().candidates...)
	setup, err := g.setup(ctx, s, 2, emptyInTournament)
	return experimentOf(sim.Tournament{Strategies: all, Setup: setup, Field: s.field}.Run), cmp.Or(strategyErr, err)
}

func (g boardGame) play(ctx context.Context, e *env, s spec, dice *playDice) error {
	if n := len(s.strategies); n > board.MaxPlayers {
		return usagef("-strategy is given %d times, and the board has %d seats: give it once for each player",
			n, board.MaxPlayers)
	}
	players, strategyErr := parseAll(s, orHuman(strategy.ParseBoard), console.Human, console.Human)
	setup, err := g.setup(ctx, s, len(players), emptyInMatch)
	if err := cmp.Or(strategyErr, err); err != nil {
		return err
	}
	x := console.Board{Setup: setup}
	if x.Dice, err = dice.resolve(e); err != nil {
		return err
	}
	for seat, player := range players {
		x.Seats = append(x.Seats, console.Seat{Strategy: player, Own: dice.own(seat)})
	}
	return newConsole(e).PlayBoard(ctx, x)
}

type boardPlayable struct {
	sim.Match
	names []string // of what plays
}

func (m boardPlayable) game() sim.Playable { return m.Match }

func (m boardPlayable) columns() []string {
	columns := []string{"game", "turns", "winner", "winner_strategy"}
	for seat := range m.Strategies {
		for _, what := range []string{"strategy", "money", "dice", "points"} {
			columns = append(columns, fmt.Sprintf("seat%d_%s", seat+1, what))
		}
	}
	return columns
}

func (m boardPlayable) experiment(games *gamesFile) experiment {
	if games != nil {
		m.EachGame = func(g sim.MatchGame) error { return games.Write(m.row(sim.PartGame{Match: &g})) }
	}
	return experimentOf(m.Run)
}

func (m boardPlayable) row(game sim.PartGame) []string {
	g, n := game.Match, view.IntCell[int]
	row := []string{view.IntCell(g.Index), n(g.Turns), "", ""}
	for seat, h := range g.Players {
		name := view.TextCell(m.names[g.Seating[seat]])
		row = append(row, name, n(h.Money), n(h.Dice), n(h.Points))
		if seat == g.Winner {
			row[2], row[3] = fmt.Sprintf("seat%d", seat+1), name
		}
	}
	return row
}

type boardLoader struct{}

func (boardLoader) Load(_ context.Context, name string, settings ...string) (board.Rules, error) {
	rules, err := rulefile.LoadBoard(name)
	if err != nil {
		return rules, err
	}
	return rulefile.SetBoard(rules, settings...)
}

func (boardLoader) Read(_ context.Context, r io.Reader, name string, settings ...string) (board.Rules, error) {
	rules, err := rulefile.ReadBoard(r, name)
	if err != nil {
		return rules, err
	}
	return rulefile.SetBoard(rules, settings...)
}
