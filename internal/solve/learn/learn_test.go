package learn

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/dicebench/dicebench/sim/game"
)

// pig is Pig for any number of seats. Its state has a field of each kind that can be read.
type pig struct{ Players, Goal int }

type pigState struct {
	scores [4]uint8
	total  float32
	seat   string
}

func (p pig) Seats() int             { return p.Players }
func (pig) Start(game.Dice) pigState { return pigState{seat: "a"} }
func (pig) Moves(s pigState) []bool  { return []bool{true, false}[:1+min(int(s.total), 1)] }
func (s pigState) mover() int        { return int(s.seat[0] - 'a') }

func (p pig) Turn(s pigState) int {
	if int(s.scores[s.mover()])+int(s.total) >= p.Goal {
		return game.Over
	}
	return s.mover()
}

func (p pig) Play(s pigState, roll bool, dice game.Dice) pigState {
	if !roll {
		s.scores[s.mover()] += uint8(s.total)
	} else if face := 1 + dice.IntN(6); face > 1 {
		s.total += float32(face)
		return s
	}
	return pigState{scores: s.scores, seat: string(rune('a' + (s.mover()+1)%p.Players))}
}

func (pig) Score(s pigState, seat int) int64 {
	if seat == s.mover() {
		return 1
	}
	return 0
}

// In picking, a lone player marks dice one by one, throws those again, twice, and scores their sum. Marks can be undone for ever.
type picking struct{}

type pickingState struct {
	Dice   [3]int8
	Marked [3]bool
	Throws int8
}

const throwMarked = 3

func (picking) Seats() int               { return 1 }
func (picking) Moves(pickingState) []int { return []int{0, 1, 2, throwMarked} }
func (picking) Turn(s pickingState) int  { return min(int(s.Throws)-1, 0) }

func (p picking) Start(dice game.Dice) pickingState {
	return p.Play(pickingState{Marked: [3]bool{true, true, true}, Throws: 3}, throwMarked, dice)
}

func (picking) Score(s pickingState, _ int) int64 { return int64(s.Dice[0] + s.Dice[1] + s.Dice[2]) }

func (picking) Play(s pickingState, move int, dice game.Dice) pickingState {
	if move != throwMarked {
		s.Marked[move] = !s.Marked[move]
		return s
	}
	for i, marked := range s.Marked {
		if marked {
			s.Dice[i] = int8(1 + dice.IntN(6))
		}
	}
	return pickingState{Dice: s.Dice, Throws: s.Throws - 1}
}

// betting is five bets on a face of a die. The lowest and the highest throws cannot tell the middle faces apart.
type betting struct{}

type bettingState struct{ Bets, Won int }

func (betting) Seats() int                        { return 1 }
func (betting) Start(game.Dice) bettingState      { return bettingState{} }
func (betting) Turn(s bettingState) int           { return min(4-s.Bets, 0) }
func (betting) Moves(bettingState) []int          { return []int{0, 1, 2, 3, 4, 5} }
func (betting) Score(s bettingState, _ int) int64 { return int64(s.Won) }

func (betting) Play(s bettingState, face int, dice game.Dice) bettingState {
	if dice.IntN(6) == face {
		s.Won += []int{3, 2, 6, 1, 4, 3}[face]
	}
	s.Bets++
	return s
}

// train returns a player that no cache has seen.
func train[S, M comparable](t testing.TB, rules game.Rules[S, M], games, workers int) *Player[S, M] {
	t.Helper()
	if testing.Short() && (games == 0 || games > 1000) {
		t.Skip("it trains on many games")
	}
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	return trainOrLoad(t, rules, games, workers)
}

func trainOrLoad[S, M comparable](t testing.TB, rules game.Rules[S, M], games, workers int) *Player[S, M] {
	t.Helper()
	recent.keys, recent.models = nil, nil
	p, err := New[S, M](games).prepare(WithOptions(context.Background(), Options{Workers: workers}), rules)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func TestItNearlyMatchesOptimalAndStopsEarly(t *testing.T) {
	s := train(t, pig{2, 15}, 0, 2).Strength
	if s.Optimal.High < 0.495 || s.Random.Low < 0.6 || s.Games > 500_000 {
		t.Errorf("%v: want half, from few games", s)
	}
}

func TestALoneSeatNearlyMatchesOptimal(t *testing.T) {
	for name, s := range map[string]Strength{
		"with cycles":        train(t, picking{}, 20_000, 2).Strength,
		"with like outcomes": train(t, betting{}, 40_000, 2).Strength,
	} {
		if s.Score.High < 0.98*s.Optimal.Value {
			t.Errorf("%s: %v", name, s)
		}
	}
}

// The checksum was made on amd64 with AVX2, and so this also checks the portable code and other CPUs.
func TestGoldenWeightsForAnyWorkers(t *testing.T) {
	const want = "547bb2f54808b50d"
	for _, workers := range []int{1, 3} {
		p := train(t, pig{3, 10}, 256, workers)
		if got := fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(nil, p.net.Rows, *p.net.Top))); got != want {
			t.Errorf("on %d workers the weights have the checksum %s, want %s", workers, got, want)
		}
	}
}

func TestTheCacheChangesNothing(t *testing.T) {
	want := train(t, pig{3, 10}, 300, 1)
	check := func(state string) {
		t.Helper()
		got := trainOrLoad(t, pig{3, 10}, 300, 1)
		if !reflect.DeepEqual(got.net, want.net) || !reflect.DeepEqual(got.shape, want.shape) ||
			got.Strength.String() != want.Strength.String() {
			t.Errorf("the player differs with the cache %s", state)
		}
	}
	check("full")
	folder, _ := os.UserCacheDir()
	files, _ := filepath.Glob(filepath.Join(folder, "dicebench", "*"))
	if len(files) != 1 {
		t.Skipf("the cache has %q, and so is not the test's own", files)
	}
	if err := os.Truncate(files[0], 1000); err != nil {
		t.Fatal(err)
	}
	check("damaged")
	t.Setenv("XDG_CACHE_HOME", files[0])
	check("out of reach")
}

func TestTrainingStopsWithItsContext(t *testing.T) {
	t.Setenv("XDG_CACHE_HOME", t.TempDir())
	ctx, stop := context.WithCancel(t.Context())
	ctx = WithOptions(ctx, Options{Progress: func(int64, float64) { stop() }})
	_, err := New[pigState, bool](0).prepare(ctx, pig{4, 100})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestAStateThatCannotBeRead(t *testing.T) {
	type state struct{ Board struct{ Next *int } }
	if _, err := fieldsOf[state]("state"); err == nil ||
		!strings.Contains(err.Error(), "state's Board.Next") {
		t.Errorf("got %v", err)
	}
}
