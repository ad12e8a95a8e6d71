package paytable

import (
	"math"
	"math/big"
	"os"
	"strings"
	"testing"

	"github.com/dicebench/dicebench/internal/input/notation"
	"github.com/dicebench/dicebench/internal/text/number"
)

func readFile(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// drawReturn returns the mean prize, by hits, of so many picks when some balls are drawn.
func drawReturn(picks, drawn, balls int64, prizes map[int64]float64) (mean float64) {
	choose := func(n, k int64) float64 { return number.Float(new(big.Rat).SetInt(new(big.Int).Binomial(n, k))) }
	for hits, prize := range prizes {
		mean += prize * choose(drawn, hits) * choose(balls-drawn, picks-hits) / choose(balls, picks)
	}
	return mean
}

func TestPublishedTables(t *testing.T) {
	type prizes = map[int64]float64
	const pairPlus = (41*48 + 31*52 + 7*720 + 5*1096 + 2*3744) / 22100.0
	for _, c := range []struct {
		file         string
		settings     string
		want, within float64 // the tolerance allows for the table's rounded chances
		firstName    string
	}{
		{"21-plus-3.txt", "", 1 - 0.032386, 1e-6, "Straight flush"},
		{"deuces.txt", "", 1.007620, 1e-4, "Natural royal flush"},
		{"field.csv", "", 35.0 / 36, 1e-12, "2"},
		{"fire.txt", "", 1 - 0.207628, 5e-4, "0"},
		{"low-bet.txt", "", 34.0 / 36, 1e-12, "Hard 6,8"},
		{"pairplus.txt", "", pairPlus, 1e-12, "Straight flush"},
		{"pairplus-net.txt", "", pairPlus, 1e-12, "Straight flush"},
		{"pairplus-return.txt", "", pairPlus, 1e-5, "Straight flush"},
		{"scratch.txt", "price=5", (5*120e3 + 10*120e3 + 20*24e3 + 100*10e3 + 5*100e3) / (5 * 1.2e6), 1e-12, "$5"},
		{"trades.csv", "", 1 + 180.0/500, 1e-12, "net -100"},
		{"keno.txt", "picks=4", drawReturn(4, 20, 80, prizes{4: 100, 3: 4, 2: 1}), 1e-12, "0 of 4"},
		{"keno10.txt", "", drawReturn(10, 20, 80, prizes{10: 1e5, 9: 1e4, 8: 500, 7: 80, 6: 20, 5: 2, 0: 2}), 3e-3, "10"},
		{"euromillions-plus.txt", "", drawReturn(5, 5, 50, prizes{5: 5e5, 4: 2000, 3: 20}), 1e-4, "Match 5"},
		{"thunderball.txt", "", (drawReturn(5, 5, 39, prizes{5: 5e5, 4: 250, 3: 20, 2: 10, 1: 5, 0: 3}) +
			13*drawReturn(5, 5, 39, prizes{5: 5000, 4: 100, 3: 10})) / 14, 3e-3, "5 + Thunderball"},
		{"powerball.txt", "price=2", (drawReturn(5, 5, 69, prizes{5: 2e7, 4: 5e4, 3: 100, 2: 7, 1: 4, 0: 4}) +
			25*drawReturn(5, 5, 69, prizes{5: 1e6, 4: 100, 3: 7})) / 26 / 2, 1e-5, "5 + Powerball"},
	} {
		r, err := read(readFile(t, c.file), strings.Fields(c.settings)...)
		if err != nil || math.Abs(returnOf(r)-c.want) > c.within || len(r.Warnings) > 0 ||
			r.Outcomes[0].Name != c.firstName {
			t.Errorf("%s: got %s, which returns %v, %v, %q; want %v, with %q first",
				c.file, show(r), returnOf(r), err, r.Warnings, c.want, c.firstName)
		}
	}
}

func TestTheStatedReturnChecksTheReading(t *testing.T) {
	const dozen = "Outcome,Pays,Ways\nwin,2,12\nlose,0,25\n" // 24/37 for 1, and 36/37 to 1
	for _, c := range []struct {
		text    string
		want    float64
		refusal string
	}{
		{dozen, 0, "97.3%: the setting payouts=to-1"},
		{dozen + "House edge,2.7%", 36.0 / 37, ""},
		{dozen + "House advantage: 0.027", 36.0 / 37, ""},
		{dozen + "Payback 64.9%", 24.0 / 37, ""},
		{"A bet with a 2.70% house edge\n" + dozen, 36.0 / 37, ""},
		{dozen + "RTP,80%", 0, `disagrees with line 4, "RTP 80%"`},
		{dozen + "RTP,97.4%", 0, "disagrees"},
		{strings.Replace(dozen, "Pays", "Pays (for 1)", 1), 24.0 / 37, ""},
		{strings.Replace(dozen, "Pays", "Pays (for 1)", 1) + "House edge,2.7%", 0, "disagrees"},
		{"Outcome;Pays;Ways;EV\nwin;2;12;0,6486\nlose;Loss;25;-0,6757", 36.0 / 37, ""},
		{"Outcome,Pays,Ways,Return\nwin,3,12,3\nlose,0,25,0", 36.0 / 37, ""},
		{"Prize,Chance,Return\n2,25%,0.5\nTotal,,0.9", 0, "the total of 0.9"},
		{"Event,Pays,Chance\nBanker,0.95,0.458597\nPlayer,Loss,0.446247\nTie,0,0.095156\nHouse edge 1.06%", 1.95*0.458597 + 0.095156, ""},
	} {
		r, err := read(c.text)
		if c.refusal != "" {
			if err == nil || !strings.Contains(err.Error(), c.refusal) {
				t.Errorf("%q: got %v, want a refusal with %q", c.text, err, c.refusal)
			}
		} else if err != nil || math.Abs(returnOf(r)-c.want) > 1e-9 || len(r.Warnings) > 0 {
			t.Errorf("%q: got %s, %v, %q; want a return of %v", c.text, show(r), err, r.Warnings, c.want)
		}
	}
}

func TestThePriceFoundIsSuggested(t *testing.T) {
	const rows = "\nPrize\tOdds\n$10\t1 in 50"
	for text, want := range map[string]string{
		readFile(t, "scratch.txt"):          "5",
		readFile(t, "powerball.txt"):        "2",
		"50p a go" + rows:                   "0.5",
		"2,50 € per ticket" + rows:          "2.5",
		"$10,000 Bonanza, $3 a play" + rows: "3",
		"$2 Prize\tOdds\n$10\t1 in 50":      "2",
	} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), "price="+want+"\n") {
			t.Errorf("%q: got %v, want price=%s", text, err, want)
		}
	}
}

func TestLargeAmountsInWords(t *testing.T) {
	for text, want := range map[string]string{"$20 Million": "20000000", "£1.5m": "1500000", "$50K": "50000", "1 billion": "1000000000"} {
		if got, err := notation.ParsePayout(text); err != nil || got.RatString() != want {
			t.Errorf("%s: got %v, %v; want %s", text, got, err, want)
		}
	}
	if got, err := notation.ParsePayout("4K"); err == nil { // four of a kind
		t.Errorf("4K: got %v, want an error", got)
	}
}
