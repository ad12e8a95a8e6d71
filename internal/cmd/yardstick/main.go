// Yardstick times sim against a hand-tuned C program, whole process against
// whole process, and prints the ratios. It needs cc. From the module's root:
//
//	go run ./internal/cmd/yardstick
package main

import (
	_ "embed"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"text/tabwriter"
	"time"
)

//go:embed testdata/stop_at_double.c
var yardstickSource []byte

func main() {
	runs := flag.Int("runs", 7, "how many times to run each pair")
	threads := flag.Int("threads", runtime.GOMAXPROCS(0), "threads for both programs")
	flag.Parse()
	if *runs < 1 {
		log.Fatal("-runs must be 1 or more")
	}
	if err := compare(*runs, fmt.Sprint(*threads)); err != nil {
		log.Fatal(err)
	}
}

func compare(runs int, threads string) error {
	dir, err := os.MkdirTemp("", "yardstick")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	c, sim := filepath.Join(dir, "yardstick.exe"), filepath.Join(dir, "sim.exe")
	if err := build(c, sim); err != nil {
		return err
	}

	yardstick := func(bank, games string) []string { return []string{c, bank, games, threads} }
	ours := func(workers, args string) []string {
		return append([]string{sim, "-workers", workers}, strings.Fields(args)...)
	}
	w := tabwriter.NewWriter(os.Stdout, 0, 0, 2, ' ', 0)
	defer w.Flush()
	fmt.Fprintf(w, "%s threads, medians of %d\tother\tsim\tspeed-up\trange\n", threads, runs)
	for _, pair := range []struct {
		name        string
		other, ours []string
	}{
		{"bank 100, n = 1e6, against C", yardstick("100", "1e6"), ours(threads, "-bank 100 -n 1e6")},
		{"bank 10, n = 3e7, against C", yardstick("10", "3e7"), ours(threads, "-bank 10 -n 3e7")},
		{"bank 100, n = 1e6, -engine step, against C", yardstick("100", "1e6"), ours(threads, "-bank 100 -n 1e6 -engine step")},
		{"bank 100, n = 5e6, against one worker", ours("1", "-bank 100 -n 5e6"), ours(threads, "-bank 100 -n 5e6")},
		{"start-up (one game), against C", yardstick("10", "1"), ours(threads, "-n 1")},
	} {
		// The two take turns, so that a busy spell slows both alike.
		var others, sims, ratios []float64
		for range runs {
			a, err := timed(pair.other...)
			if err != nil {
				return err
			}
			b, err := timed(pair.ours...)
			if err != nil {
				return err
			}
			others, sims, ratios = append(others, a), append(sims, b), append(ratios, a/b)
		}
		fmt.Fprintf(w, "%s\t%.3f s\t%.3f s\t%.2f×\t%.2f to %.2f\n",
			pair.name, median(others), median(sims), median(ratios), slices.Min(ratios), slices.Max(ratios))
	}
	return nil
}

func build(c, sim string) error {
	if err := os.WriteFile(c+".c", yardstickSource, 0o666); err != nil {
		return err
	}
	if _, err := timed("cc", "-O3", "-march=native", "-pthread", c+".c", "-lm", "-o", c); err != nil {
		return err
	}
	_, err := timed("go", "build", "-o", sim, "github.com/dicebench/dicebench/cmd/sim")
	return err
}

// timed runs a command, and returns the seconds that it took.
func timed(args ...string) (float64, error) {
	began := time.Now()
	if out, err := exec.Command(args[0], args[1:]...).CombinedOutput(); err != nil {
		return 0, fmt.Errorf("%s: %w\n%s", strings.Join(args, " "), err, out)
	}
	return time.Since(began).Seconds(), nil
}

func median(xs []float64) float64 { return slices.Sorted(slices.Values(xs))[len(xs)/2] }
