package paytable

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/dicebench/dicebench/internal/input/notation"
	"github.com/dicebench/dicebench/twentysix"
)

// follow reads text, and takes the first setting of each refusal. It returns those too.
func follow(text string, settings ...string) (twentysix.Rules, []string, error) {
	for range 5 {
		rules, err := read(text, settings...)
		a, ok := errors.AsType[*Ambiguity](err)
		if !ok {
			return rules, settings, err
		}
		i := slices.IndexFunc(a.Choices, func(c Choice) bool { return len(c.Settings) > 0 })
		if i < 0 {
			return rules, settings, err
		}
		settings = append(settings, a.Choices[i].Settings...)
	}
	return twentysix.Rules{}, settings, errors.New("the advice leads nowhere")
}

// A recordCase has the results, their total and all that was staked, and the keys of the settings that it needs.
type recordCase struct {
	results       int64
	total, staked float64
	needs         string
}

func (c recordCase) check(t *testing.T, text string, given ...string) {
	t.Helper()
	rules, settings, err := follow(text, given...)
	var keys []string
	for _, s := range settings[len(given):] {
		keys = append(keys, s[:strings.Index(s, "=")])
	}
	r := rules.Record
	if err != nil || r == nil || r.Results != c.results || math.Abs(r.Total-c.total) > 1e-9 ||
		math.Abs(r.Staked-c.staked) > 1e-9 ||
		strings.Join(keys, " ") != c.needs {
		t.Errorf("%.70q: got %+v with %q, %v; want %+v", text, r, settings, err, c)
	}
}

// The exports have the layouts of those programs, and made-up trades.
func TestExports(t *testing.T) {
	for file, c := range map[string]recordCase{
		"ninjatrader.csv":     {3, 1182.8, 0, "result"},
		"tradovate.csv":       {3, 1284, 0, ""},
		"metatrader4.txt":     {3, -1036.25, 0, "rows result"},
		"metatrader5.csv":     {2, -25.75, 0, "result"},
		"tradingview.csv":     {2, 60, 0, ""},
		"betfair-markets.csv": {3, 48.6, 0, ""},
		"betfair-bets.csv":    {3, -34.8, 60, ""},
	} {
		c.check(t, readFile(t, "exports/"+file))
	}
	// Its deals have a part of the costs at each entry.
	recordCase{2, -25.75, 0, "result"}.check(t, readFile(t, "exports/metatrader5.csv"), "rows=13..18")
}

var records = []struct {
	text string
	want recordCase
}{
	{"Profit\n1,5\n-1\n-1\n0,25", recordCase{4, -0.25, 0, ""}},
	{"Datum;P&L\n01.02.2031;1.250,50 €\n02.02.2031;-1.000 €", recordCase{2, 250.5, 0, ""}},
	{"P&L,Risk,Date\n$20,$10,1 May\n($10),$10,2 May\n$10,$20,Total\n$5,$10,Average", recordCase{2, 10, 20, ""}},
	{"Date,Stake,Odds,Profit\n1 May,10,2.5,15\n2 May,20,3,($20)\nTotal,30,,-5", recordCase{2, -5, 30, ""}},
	{"Date,Result\n1 May,2R\n2 May,-1R\nExported by the journal", recordCase{2, 1, 0, ""}},
	{"Date,Gross profit,Fees,Net profit\n1 May,20,2,18\n2 May,-5,2,-7", recordCase{2, 11, 0, ""}},
	{"Date,Profit\nTotal,4\n1 May,7\n2 May,-3", recordCase{2, 4, 0, ""}},
	{"Date,Symbol,P&L\n1 May,NET,5\n,MAX,-2\n2 May,SUM,7\n3 May,A,-1", recordCase{4, 9, 0, ""}},
	{"Date,Profit\n1 May,10\n2 May,-5\n3 May,5", recordCase{3, 10, 0, ""}},
	{"Date,Market,Profit\n1 May,A,1\n2 May,B,-2\n3 May,Total,-1\n4 May,Total,3", recordCase{4, 1, 0, ""}},
	{"Date,Probability,Stake,Profit\n1 May,0.6,10,9\n2 May,0.55,10,-10", recordCase{2, -1, 20, ""}},
	{"Ticket,Profit\n1,5\n1,5\n2,-3\n2,-3", recordCase{2, 2, 0, ""}},
	{"Date,Profit\n1 May,5\n2 May,-3\nDate,Profit\n3 May,1", recordCase{3, 3, 0, ""}},
	{"Odds,Stake,Result\n+150,100,Won\n-110,110,Won\n-200,50,Lost\n+100,5,Push", recordCase{4, 200, 265, ""}},
	{"Odds,Stake,Status\n2.50,10,W\n1.80,20,L\n3,10,pending", recordCase{2, -5, 30, ""}},
	{"Odds,Stake,Status\n5/2,10,won\nevens,4,won\n2/1,20,lost", recordCase{3, 9, 34, ""}},
	{"Date,Stake,Returns\n1 May,10,25\n2 May,20,0\n3 May,10,0", recordCase{3, -15, 40, ""}},
	{"Date,Stake,Returns\n1 May,10,25\n2 May,20,", recordCase{2, -5, 30, "result"}},
	{"Odds,Stake,Status\n3,10,won\n2,10,lost", recordCase{2, 10, 20, "result"}},
	{"Date,Wager,Payout,Status\n1 May,10,25,won\n2 May,20,50,lost", recordCase{2, -5, 30, "result"}},
	{"Date,Stake,Result,Profit\n1 May,10,win,9\n2 May,20,loss,\n3 May,5,loss,0", recordCase{3, -16, 35, "result"}},
	{"Date,Profit,Loss\n1 May,20,\n2 May,,15", recordCase{2, 5, 0, "result"}},
	{"Date,Profit,Fees\n1 May,20,2\n2 May,-5,2", recordCase{2, 11, 0, "result"}},
	{"Date,Profit\n1 May,2\n2 May,-1\n,1", recordCase{2, 1, 0, "rows"}},
	{"Date,Profit\n1 May,2\n2 May,-1\n,1\n3 May,4\n4 May,-2\n,2", recordCase{4, 3, 0, "rows"}},
	{"Risk,P&L\n100,250\n100,-100\n100,30\n300,180", recordCase{3, 180, 300, "rows"}},
	{"Symbol,P&L\nA,2\nB,-1\nTotal,99", recordCase{2, 1, 0, "rows"}},
	{"Date,Description,P&L\n1 May,A,2\n2 May,Withdrawal to bank,-500\n3 May,B,-1", recordCase{2, 1, 0, "where"}},
	{"Date,P&L,Currency\n1 May,2,USD\n2 May,-100,JPY\n3 May,-1,USD", recordCase{2, 1, 0, "where"}},
	{"Datum,Gewinn\n01.02.2031,5\n02.02.2031,-3\n03.02.2031,4\n04.02.2031,-1\n# Ende", recordCase{4, 5, 0, "result"}},
	{"Date,Type,Item,Profit\n1 May,Einzahlung,,900\n2 May,buy,A,5\n3 May,sell,A,-3", recordCase{2, 2, 0, "where"}},
	{"Date,Stake（£）,Profit\n1 May,１０,5\n2 May,20,-3", recordCase{2, 2, 30, ""}},
	{"Date,Stake,Profit\n1 May,,5\n2 May,20,-3", recordCase{2, 2, 0, "ignore"}},
	{"Date,Qty,Profit\n1 May,1,0\n1 May,-1,7\n2 May,1,0\n2 May,-1,-3", recordCase{2, 4, 0, "where"}},
	{
		"Date,Status,Odds,Amount,Profit\n1 May,SETTLED_WIN,2.5,10,15\n2 May,SETTLED_LOSS,2,20,-20\n3 May,PLACED,2,5,0",
		recordCase{2, -5, 30, "where"},
	},
	{
		"Date,Units Wagered,Units Net,Money Wagered,Money Net\n1 May,1,2,10,20\n2 May,1,-1,10,-10",
		recordCase{2, 10, 20, ""},
	},
	{"Date,Stake,Status,Returns\n1 May,10,won,25\n2 May,10,lost,0\n3 May,10,cashed out,7", recordCase{3, 2, 30, ""}},
	{"Date,Buy-in,Rebuys,Cash out\n1 May,100,50,400\n2 May,100,0,0", recordCase{2, 200, 200, "result"}},
	{"Date,Pick,Odds,Units,Result\n1 May,A,150,10,✅\n2 May,B,-110,22,❌", recordCase{2, -7, 32, ""}},
	{"Date,Stake,Odds,Win\n1 May,10,2.5,Y\n2 May,20,1.9,N", recordCase{2, -5, 30, ""}},
	{
		"Odds,Stake,Status\n2.5,10,won\n2.5,20,lost\n2.5,8,half won\n2.5,8,half lost",
		recordCase{2, -5, 30, "where where"},
	},
	{"Qty,Profit\n1,5\n3,-3", recordCase{2, 2, 0, "ignore"}},
	{"Date,Profit\n1 May,$5\n2 May, $ -   \n3 May,($3)\n4 May,-", recordCase{3, 2, 0, ""}},
	{"Date,Type,Symbol,Profit\n1 May,credit,,900\n2 May,buy,A,5\n3 May,sell,A,-3", recordCase{2, 2, 0, ""}},
	{"Date,Stake,Profit\n1 May,R100,R90\n2 May,R50,-R50", recordCase{2, 40, 150, ""}},
	{"Date,Profit\n1 May,$5\n2 May,-3 USD\n3 May,4", recordCase{3, 6, 0, ""}},
	{"Date,Profit\n1 May,5\n'\n2 May,-3", recordCase{2, 2, 0, ""}},
}

func TestRecords(t *testing.T) {
	for _, c := range records {
		c.want.check(t, c.text)
	}
}

func TestAHashMarksATicketIfEveryTicketHasOne(t *testing.T) {
	recordCase{3, 6, 0, ""}.check(t, "Ticket,Profit\n#1001,5\n#1002,-3\n# #1003,50\n#1004,4")
	recordCase{3, 6, 0, ""}.check(t, "Ticket,Profit\n1001,5\n1002,-3\n#1003,50\n1004,4")
}

func TestACreditMayBeATrade(t *testing.T) {
	for _, text := range []string{
		"Date,Type,Symbol,Profit\n1 May,Credit,SPY,40\n2 May,Debit,SPY,-15",
		"Date,Type,Profit\n1 May,Credit,40\n2 May,Debit,-15",
	} {
		if _, err := read(text); err == nil || !strings.Contains(err.Error(), "line 2") {
			t.Errorf("%q: got %v, want a question about line 2", text, err)
		}
		recordCase{2, 25, 0, ""}.check(t, text, "ignore=type")
	}
}

func TestAnEntrysCostsGoToItsOwnTrade(t *testing.T) {
	deals := []string{"1 May,A,in,-1,0", "2 May,B,in,-2,0", "3 May,A,out,0,10", "4 May,B,out,0,-20",
		"5 May,A,in,-4,0", "6 May,A,out,0,-30"}
	for range 2 {
		text := "Date,Symbol,Direction,Commission,Profit\n" + strings.Join(deals, "\n")
		for where, total := range map[string]float64{`symbol == "A"`: -25, `symbol == "B"`: -22, "profit < 0": -56} {
			r, err := read(text, "result=profit+commission", "where="+where)
			if err != nil || r.Record.Total != total {
				t.Errorf("%q where %s: got %+v, %v; want a total of %v", text, where, r.Record, err, total)
			}
		}
		slices.Reverse(deals)
	}
}

func TestOnlyTrueItselfCountsTheZeros(t *testing.T) {
	const fills = "Date,Qty,Profit,Note\n1 May,1,0,a\n1 May,-1,7,a\n2 May,1,0,a\n2 May,-1,-3,a"
	recordCase{2, 4, 0, "where"}.check(t, fills, `where=note != "true"`)
	recordCase{4, 4, 0, ""}.check(t, fills, `where=note != "true"`, "where=true")
}

func TestReadingStopsWhenTheCallerGivesUp(t *testing.T) {
	text, _ := longRecord(10)
	g, _ := Split(text)
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Read(ctx, g, Settings{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want it to be cancelled", err)
	}
}

func TestBetsThatOddsAndStakeDoNotSettle(t *testing.T) {
	for _, column := range [][3]string{{"Back/Lay", "Back", "Lay"}, {"Free Bet", "No", "Yes"}, {"Commission %", "0", "5"}} {
		text := fmt.Sprintf("Odds,Stake,Status,%s\n2.5,10,lost,%s\n3.5,10,won,%s", column[0], column[1], column[2])
		if _, err := read(text); err == nil ||
			!strings.Contains(err.Error(), "line 3: "+notation.Quote(column[2])+" under "+notation.Quote(column[0])) {
			t.Errorf("%s: got %v, want a refusal of line 3", column[0], err)
		}
	}
}

func TestTheLastRowCountsIfARangeEndsAtIt(t *testing.T) {
	recordCase{3, 2, 0, ""}.check(t, "Profit\n2\n-1\n1", "rows=2..4")
}

func TestTheSizeOfARecord(t *testing.T) {
	const log = "Date,Risk,Profit\n1 May,10,20\n2 May,31,-31\n3 May,20,-10"
	for _, c := range []struct {
		text     string
		settings []string
		stake    int64
		returns  float64
	}{
		{log, nil, 20, 1 - 7.0/20},
		{log, []string{"ignore=risk"}, 21, 1 - 7.0/21},
		{log, []string{"price=100"}, 0, 0.93},
		{log, []string{"result=profit/risk"}, 0, 1 + 0.5/3},
		{log, []string{"prize=profit+risk", "where=risk < 30"}, 15, 1 + 5.0/15},
		{"Trade,Return %\n1,3\n2,-1", nil, 0, 1.01},
	} {
		r, err := read(c.text, c.settings...)
		if err != nil || r.Record.Stake != c.stake || math.Abs(returnOf(r)-c.returns) > 1e-12 {
			t.Errorf("with %q: got %+v, which returns %v, %v; want %+v", c.settings, r.Record, returnOf(r), err, c)
		}
	}
}

// longRecord returns an export of so many trades, and their total.
func longRecord(rows int) (string, float64) {
	r, cents := rand.New(rand.NewPCG(1, 2)), 0
	text := []byte("Ticket,Open Time,Type,Size,Item,Price,Close Time,Price,Commission,Swap,Profit\n")
	for i := range rows {
		profit := int(20_000*r.NormFloat64()) + 500
		text = fmt.Appendf(text,
			"%d,2031.02.03 09:%02d:00,buy,0.10,aaabbb,1.%05d,2031.02.03 15:00:00,1.25400,0.00,0.00,%.2f\n",
			i, i%60, r.IntN(1e5), float64(profit)/100)
		cents += profit
	}
	return string(text), float64(cents) / 100
}

func TestALongRecordKeepsItsMean(t *testing.T) {
	const rows = 5000
	text, total := longRecord(rows)
	r, err := read(text)
	if err != nil {
		t.Fatal(err)
	}
	mean := (returnOf(r) - 1) * float64(r.Record.Stake)
	if r.Record.Total != total || math.Abs(mean-total/rows) > 1e-9 || len(r.Outcomes) > maxOutcomes ||
		len(r.Warnings) > 0 {
		t.Errorf("got %+v, a mean of %v in %d outcomes, and %q; want a total of %v",
			r.Record, mean, len(r.Outcomes), r.Warnings, total)
	}
}

func BenchmarkRecord(b *testing.B) {
	for _, rows := range []int{100, 10_000, 100_000} {
		text, _ := longRecord(rows)
		b.Run(fmt.Sprint(rows), func(b *testing.B) {
			for b.Loop() {
				if _, err := read(text); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
