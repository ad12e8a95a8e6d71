package main

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
)

const testdata = "internal/cmd/yardstick/testdata/"

// sessions are timed against session.c, which has its own words for a staking rule.
var sessions = []struct {
	table, staking, stakingInC string
	bank, rounds               int
}{
	{"trades.csv", "fraction:1%", "percent 1", 25_000, 250},
	{"trades.csv", "flat:250", "flat 250", 25_000, 250},
	{"red.csv", "martingale:5", "martingale 5", 1000, 200},
	{"blackjack.csv", "flat:25", "flat 25", 1000, 400},
	{"poker.csv", "flat:1", "flat 1", 200, 600},
}

// work is what is timed against a commit.
var work = []string{
	"-bank 100 -n 1e6",
	"-bank 10 -n 3e7",
	"-bank 200 -n 3e5 -strategy fraction:0.02+stop-at-double",
	"-bank 200 -n 3e5 -strategy stake(max(1,bank/50))+stop-at-double",
	"-bank 100 -n 1e7 -strategy martingale+stop-at-double",
	"-bank 200 -n 5e6 -strategy dalembert+stop-at-double",
	"-bank 100 -n 1e5 -engine step",
	"board -n 2e6",
	"-n 1",
}

// A bench is where programs are built, and how many threads they run on.
type bench struct{ dir, threads string }

func (b bench) path(program string) string { return filepath.Join(b.dir, program+".exe") }

func (b bench) command(program, args string, more ...string) []string {
	return slices.Concat([]string{b.path(program)}, strings.Fields(args), more)
}

func (b bench) sim(args string) []string { return b.command("sim", args, "-workers", b.threads) }

// againstC returns the commands that build the C programs, and what to time.
func (b bench) againstC() (builds [][]string, pairs []pair) {
	for _, program := range []string{"stop_at_double", "session"} {
		source := testdata + program + ".c"
		build := []string{"cc", "-O3", "-march=native", "-pthread", source, "-lm", "-o", b.path(program)}
		builds = append(builds, build)
	}
	pairs = []pair{
		{"bank 100, n = 1e6", b.command("stop_at_double", "100 1e6", b.threads), b.sim("-bank 100 -n 1e6")},
		{"bank 10, n = 3e7", b.command("stop_at_double", "10 3e7", b.threads), b.sim("-bank 10 -n 3e7")},
	}
	for _, s := range sessions {
		table, strategy := testdata+s.table, fmt.Sprintf("%s+rounds:%d", s.staking, s.rounds)
		theirs := fmt.Sprintf("%s %s %d %d 1e6", table, s.stakingInC, s.bank, s.rounds)
		ours := fmt.Sprintf("-rules %s -strategy %s -bank %d -n 1e6", table, strategy, s.bank)
		pairs = append(pairs, pair{s.table + ", " + strategy, b.command("session", theirs, b.threads), b.sim(ours)})
	}
	const long = "-bank 100 -n 5e6"
	return builds, append(pairs, pair{"against sim on one worker", b.command("sim", long+" -workers 1"), b.sim(long)})
}

// againstCommit returns the commands that build sim as it was, and what to time.
func (b bench) againstCommit(commit string) (builds [][]string, pairs []pair) {
	source := filepath.Join(b.dir, "source")
	builds = [][]string{
		{"git", "archive", "--prefix=source/", "-o", source + ".tar", commit},
		{"tar", "-xf", source + ".tar", "-C", b.dir},
		{"go", "build", "-C", source, "-o", b.path("other"), "./cmd/sim"},
	}
	for _, args := range work {
		pairs = append(pairs, pair{args, b.command("other", args, "-workers", b.threads), b.sim(args)})
	}
	return builds, pairs
}
