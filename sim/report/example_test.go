package report_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/dicebench/dicebench/sim"
	"github.com/dicebench/dicebench/sim/report"
	"github.com/dicebench/dicebench/strategy"
)

func Example() {
	s, err := strategy.ParseTwentySix("stop-at-double")
	if err != nil {
		log.Fatal(err)
	}
	result, err := sim.TwentySix{Strategy: s}.Run(context.Background(), sim.Options{Games: 10_000})
	if err != nil {
		log.Fatal(err)
	}

	dir, err := os.MkdirTemp("", "report")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)

	page := report.TwentySix(result)
	page.Command = "go run ./doubling"
	path := filepath.Join(dir, "doubling.html")
	if err := page.Save(path); err != nil {
		log.Fatal(err)
	}
	fmt.Println("Wrote", filepath.Base(path))
	// Output: Wrote doubling.html
}
