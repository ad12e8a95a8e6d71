package sim_test

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/dicebench/dicebench/sim"
	"github.com/dicebench/dicebench/sim/exact"
	"github.com/dicebench/dicebench/strategy"
	"github.com/dicebench/dicebench/twentysix"
)

// byHand works out what figures can see from the rounds of a replay.
func byHand(plays []twentysix.Play, start float64, day int) map[string]float64 {
	v := map[string]float64{"bank": start, "peak": start, "round": float64(len(plays))}
	var below float64
	for i, p := range plays {
		net := p.BankAmount().Float64() - v["bank"]
		if i%day == 0 {
			v["today"] = 0
		}
		v["today"] += net
		v["staked"] += float64(p.Stake)
		if net > 1e-9 {
			v["won"]++
		} else if net < -1e-9 {
			v["lost"]++
		}
		v["bank"] = p.BankAmount().Float64()
		v["peak"] = max(v["peak"], v["bank"])
		v["last_stake"] = float64(p.Stake)
		below++
		if v["bank"] == v["peak"] {
			below = 0
		}
		v["underwater"] = max(v["underwater"], below)
		v["drawdown"] = max(v["drawdown"], v["peak"]-v["bank"])
		v["drawdown_share"] = max(v["drawdown_share"], 1-v["bank"]/v["peak"])
	}
	return v
}

func TestFiguresAgreeWithTheRoundsOnEveryPath(t *testing.T) {
	quick := strings.Fields("bank peak round staked drawdown") // which need no round to be seen
	all := slices.Concat(quick, strings.Fields("today won lost last_stake underwater drawdown_share"))
	for _, rules := range []string{"standard", "baccarat"} {
		for _, text := range []string{"flat:2+stop-at:40+rounds:300", "martingale+rounds:40", "stop-when(today < -2 or won > 20)"} {
			for _, variables := range [][]string{quick, all} {
				x := playOn(preset(rules), text, 30)
				x.Setup.Day = 7
				for _, v := range variables {
					x.Figures = append(x.Figures, "my_"+v+"="+v)
				}
				o := sim.Options{Games: 1500, Seed: 2}
				auto := asJSON(run(t, x, o))
				x.Engine = sim.EngineStep
				if step := asJSON(run(t, x, o)); step != auto {
					t.Errorf("%s at %s: auto gives\n%s\nand step\n%s", text, rules, auto, step)
				}
				for index := range int64(20) {
					var plays []twentysix.Play
					game := must(x.Replay(t.Context(), o, index, func(p twentysix.Play) error {
						plays = append(plays, p)
						return nil
					}))
					want := byHand(plays, 30, 7)
					for _, v := range variables {
						if got := (*game.Figures)["my_"+v].Float64(); math.Abs(got-want[v]) > 1e-6 {
							t.Errorf("%s at %s, game %d: %s is %v, want %v", text, rules, index, v, got, want[v])
						}
					}
				}
			}
		}
	}
}

// A session that is short enough is every sequence of wins and losses.
func TestTotalsAndSharesAreExact(t *testing.T) {
	const start, rounds, day = 10, 9, 3
	for text, stops := range map[string]func(v map[string]float64) bool{
		"stop-when(today <= -2)":            func(v map[string]float64) bool { return v["today"] <= -2 },
		"stop-when(won >= 4 or lost > 2)":   func(v map[string]float64) bool { return v["won"] >= 4 || v["lost"] > 2 },
		"stop-when(staked >= 5 and bank<9)": func(v map[string]float64) bool { return v["staked"] >= 5 && v["bank"] < 9 },
		"stop-loss:25%":                     func(v map[string]float64) bool { return v["bank"] <= 7.5 },
		"trailing-stop:25%":                 func(v map[string]float64) bool { return v["bank"] <= 0.75*v["peak"] },
	} {
		var length func(plays []twentysix.Play, bank int64) float64
		length = func(plays []twentysix.Play, bank int64) (mean float64) {
			if len(plays) == rounds || stops(byHand(plays, start, day)) {
				return float64(len(plays))
			}
			for _, after := range []int64{bank - 1, bank + 1} {
				mean += length(append(slices.Clip(plays), twentysix.Play{Stake: 1, Bank: after}), after) / 2
			}
			return mean
		}
		x := playOn(preset("coin"), fmt.Sprint(text, "+rounds:", rounds), start)
		x.Setup.Day = day
		want := length(nil, start)
		computed := must(exact.Evaluate(t.Context(), x.Strategy, x.Setup, exact.Options{}))
		if got := computed.Rounds.Mean.Exact; math.Abs(got-want) > 1e-9 {
			t.Errorf("%s: exact gives %v rounds, want %v", text, got, want)
		}
		near(t, text, run(t, x, sim.Options{Games: 5000}).Rounds.Mean, want)
	}
}

func TestExperimentsGoByAFigure(t *testing.T) {
	figures := []string{"doubled=bank >= 2*start", "worst=drawdown_share"}
	comparison := sim.Comparison{
		Strategies: []twentysix.Strategy{parse("stop-at-double"), parse("all-in+stop-at-double")},
		Setup:      twentysix.Setup{Rules: preset("roulette")},
		Figures:    figures,
		By:         "doubled",
	}
	r := must(comparison.Run(t.Context(), sim.Options{Precision: 0.01}))
	if first := r.Ranking[0]; first.Index != 1 || math.Abs(*first.Figure.Exact-18.0/37) > 1e-12 || r.Games > 20_000 ||
		r.Label() != "chance of doubled" || !strings.Contains(r.Verdict, "is above") {
		t.Errorf("got %+v after %d games, by %s: %s", first, r.Games, r.Label(), r.Verdict)
	}
	other := comparison
	other.By = "worst"
	checkEveryPath(t, other.Run, comparison.Run)

	alone, another := play("rounds:20", 10), play("rounds:20", 10)
	alone.Figures, another.Figures = figures, []string{figures[0], "worst=drawdown"}
	checkEveryPath(t, alone.Run, another.Run)
}

func TestFiguresThatAreRefused(t *testing.T) {
	for text, want := range map[string]string{
		"bank > 5": "NAME=EXPR", "bank == 5": "NAME=EXPR", "profit=bank-start": "another name", "x=bnak": "bank",
		"x=today": "Setup.Day", "x=1/(round-round)": "figure x: ",
	} {
		x := play("rounds:3", 10)
		x.Figures = []string{text}
		if _, err := x.Run(t.Context(), sim.Options{Games: 10}); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", text, err, want)
		}
	}
	_, err := play("stop-when(today < 0)", 10).Run(t.Context(), sim.Options{Games: 10})
	if !errors.Is(err, sim.ErrInvalid) {
		t.Errorf("with no day: got %v", err)
	}
}

func TestTotalsAreNeverReadStale(t *testing.T) {
	stop := strategy.StopWhen("lost >= 3")
	x := sim.TwentySix{Strategy: twentysix.StrategyFunc(stop.Stake)}
	if _, err := x.Run(t.Context(), sim.Options{Games: 10}); err == nil || !strings.Contains(err.Error(), "Combine") {
		t.Errorf("got %v", err)
	}
}
