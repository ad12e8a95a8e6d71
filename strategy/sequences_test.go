package strategy_test

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/dicebench/dicebench/strategy"
	"github.com/dicebench/dicebench/twentysix"
)

// plainLabouchere keeps the list as a player would on paper.
func plainLabouchere(base int64) twentysix.StrategyFunc {
	var list []int64
	return func(s *twentysix.State) int64 {
		switch {
		case s.LastPayout() > s.LastStake():
			list = list[1:max(len(list)-1, 1)]
		case s.LastPayout() < s.LastStake():
			list = append(list, s.LastStake())
		}
		if len(list) == 0 {
			list = []int64{base, 2 * base, 3 * base, 4 * base}
		}
		if len(list) == 1 {
			return list[0]
		}
		return list[0] + list[len(list)-1]
	}
}

func TestLabouchereEqualsAPlainList(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		base, setup := rapid.Int64Range(1, 3).Draw(t, "base"), evens(1e9)
		setup.MaxStake = rapid.SampledFrom([]int64{0, 3, 7, 40}).Draw(t, "limit")
		// Two losses to a win keep the list alive while its head moves on.
		pieces := rapid.SliceOfN(rapid.SampledFrom([]string{"LLW", "L", "W", "P"}), 60, 60)
		script := strings.Join(pieces.Draw(t, "script"), "")
		got := stakes(t, strategy.Labouchere(base), setup, script)
		want := stakes(t, plainLabouchere(base), setup, script)
		if !slices.Equal(got, want) {
			t.Fatalf("staked %v, want %v", got, want)
		}
	})
}

// At a table limit a game can outlast the Fibonacci numbers of an int64.
func TestLongLosingStreaksDoNotOverflow(t *testing.T) {
	setup := evens(1e9)
	setup.MaxStake = 10
	for _, text := range []string{"martingale", "dalembert", "fibonacci", "labouchere"} {
		got := stakes(t, parse(t, text), setup, strings.Repeat("L", 200))
		if want := slices.Repeat([]int64{10}, 190); len(got) != 200 || !slices.Equal(got[10:], want) {
			t.Errorf("%s staked %v, want 200 stakes that settle at the limit", text, got)
		}
	}
}

// The runner keeps one player for game after game where the traits allow it.
func TestReusablePlayersForgetTheLastGame(t *testing.T) {
	for _, text := range []string{"fibonacci", "labouchere+stop-at-double"} {
		s, setup := parse(t, text), evens(1000)
		prepared := prepare(t, s, setup)
		if !prepared.Renews || !prepared.Reusable {
			t.Fatalf("%s has traits %+v, want it renewed and reusable", text, prepared)
		}
		player := twentysix.StrategyFunc(prepared.Strategy.(twentysix.Renewer).NewGame(nil).Stake)
		for _, script := range []string{"LLLLL", "LWLLW", "WLLLL"} {
			if got, want := stakes(t, player, setup, script), stakes(t, s, setup, script); !slices.Equal(got, want) {
				t.Errorf("%s, reused for %s, staked %v, want %v", text, script, got, want)
			}
		}
	}
}
