package paytable

import (
	"context"
	"fmt"
	"strings"
	"testing"

	"github.com/dicebench/dicebench/twentysix"
)

// read takes all three steps, with KEY=VALUE settings.
func read(text string, settings ...string) (twentysix.Rules, error) {
	var s Settings
	for _, setting := range settings {
		key, value, _ := strings.Cut(setting, "=")
		if err := s.Set(key, value); err != nil {
			return twentysix.Rules{}, err
		}
	}
	g, err := Split(text)
	if err != nil {
		return twentysix.Rules{}, err
	}
	return Read(context.Background(), g, s)
}

func show(r twentysix.Rules) string {
	var texts []string
	for _, row := range r.Pays {
		texts = append(texts, fmt.Sprintf("%v=%v", row, row.Amount()))
	}
	for _, o := range r.Outcomes {
		texts = append(texts, fmt.Sprintf("%s:%d=%v", o.Name, o.Weight, o.Amount()))
	}
	return strings.Join(texts, " ")
}

const usual = "0-10=10 26=4 30-130=8"

var accepted = map[string]struct{ text, want string }{
	"plain":            {"Score,Pays\n0-10,10\n26,4\n30+,8\n", usual},
	"no header":        {"0–10,10\n26,4\n30 or more,8", usual},
	"semicolons":       {"Hits;Payout\n≤10;10,00\n26;4,00 €\n≥30;8,00", usual},
	"sep line":         {"sep=;\nScore;Pays\n<11;10\n26;4\n>29;8", usual},
	"aligned tabs":     {"Score\t\tPays\n10 or less\t10\n26\t\t4\n30+\t\t8", usual},
	"spaces":           {"Pay table\n10 or less 10 for 1\n26 3 to 1\n30 or more $8", usual},
	"gaps":             {"Score       Pays\n-----       ----\n10 or less  10\n26          4\n30+         8", usual},
	"sentences":        {"10 or less pays 10\n26 pays 4 for 1\n30+ pays 8", usual},
	"colons":           {"0-10: 10\n26: 4\n30+: 8", usual},
	"equals":           {"0-10 = 10\n26 = 4\n30+ = 8", usual},
	"markdown":         {"| Score | Pays |\n|---|---|\n| 0-10 | 10 |\n| 26 | 4 |\n| 30+ | 8 |", usual},
	"titles":           {"Scores,and payouts\nYear,2024\n,\nScore,Pays\n\n0-10,10\n,\n26,4\n30+,8", usual},
	"reordered":        {"Chance,Prize,Note,Matches\n0.002,$10,\"a,\nb\",0-10\n0.054,4,,26\n0.037,8x,,30+", usual},
	"pays, then score": {"10,0-10\n4,26\n8,30+", usual},
	"return beside":    {"Score,Pays,Return\n0-10,10,0.02\n26,4,0.2\n30+,8,0.3", usual},
	"total and notes":  {"Score,Pays\n0-10,10\n26,4\n30+,8\nTotal,22\n* Since 2024, by the door\nGood luck", usual},
	"to 1 column":      {"Score,Pays (to 1)\n0-10,9\n26,3\n30+,8 for 1", usual},
	"odds spelt out":   {"Score,Odds\n0-10,9 to 1\n26,3 to 1\n30+,7 to 1", usual},
	"from and to":      {"From,To,Pays\n0,10,10\n26,26,4\n30,130,8", usual},
	"fractions":        {"26,0.95\n27,3 to 2", "26=0.95 27=2.5"},
	"net results":      {"Score,Pays\n25,-2\n26,3", "25=-1 26=4"},
	"comments":         {"#TODO\n26,4\n#27,5\n# Good luck!", "26=4"},
	"count of dice":    {"Count,Pays\n26,4", "26=4"},
	"named counts":     {"Count,Pays,Description\n0-10,10,low\n26,4,exact\n30+,8,high", usual},
	"hit count":        {"Hit count,Pays\n13,5\n26,4", "13=5 26=4"},
	"result and odds":  {"Result,Odds for 1\n13,5\n26,4", "13=5 26=4"},
	"net score and ID": {"Net score,Return,ID\n13,5,1\n26,4,2", "13=5 26=4"},
	"tally of wins":    {"Score,Pays,Frequency\n26,4,12\n27,5,9", "26=4 27=5"},
	"dice frequency":   {"Score,Pays,Frequency\n26,4,0.053\n27,5,0.041", "26=4 27=5"},
	"net score":        {"Net score,Win\n26,4", "26=4"},
	"odds restated":    {"Score,Pays,Odds\n26,4,3 to 1", "26=4"},
	"plain numbers":    {"26,4\n27,5", "26=4 27=5"},
	"exponents":        {"1.30E+01,5\n2.60E+01,4.00E+00", "13=5 26=4"},
	"labelled rows":    {"Name,Score,Pays\nAverage night,22,1\nTotal,,1", "22=1"},
	"typed footnote":   {"26 4\nGood luck to all", "26=4"},
	"other":            {"26,4\nother,1", "0-25=1 26=4 27-130=1"},
	"other loses":      {"Score,Pays\nOther,0\n26,4", "26=4"},
	"thousands":        {"Score,Pays\n40,\"1,000\"\n41,\"2.000,00\"\n42,1 000 000", "40=1000 41=2000 42=1000000"},
	"dollar thousands": {"40\t$1,000", "40=1000"},
}

var refused = map[string]string{
	"":                                       "no pay table",
	"Name,Count,Pays\nTop,1,500\nNext,20,5":  "nothing counted",
	"Score,Pays\n":                           "no pay table",
	"Score,Pays\n26,4-1":                     `line 2: the payout "4-1" is ambiguous`,
	"26,4:1":                                 `line 1: the payout "4:1" is ambiguous`,
	"Score,Pays\n26,04-Jan":                  `line 2: the payout "04-Jan" is a date`,
	"10-Jan,10\n26,4":                        `line 1: "10-Jan" is a date`,
	"Score,Pays\n01/10/2024,10":              `line 2: "01/10/2024" is a date`,
	"Score,Pays\n45566,10":                   "made a date",
	"Score,Pays\n26-29,4\n\n27,5":            `line 4: "27" overlaps "26-29" on line 2`,
	"26,4\n26,5":                             "line 2: \"26\" overlaps",
	"26,4\nother,0\nother,1":                 "line 3",
	"26,4\n=30,8":                            "saves for ≥",
	"26,4\n?30,8":                            "saves for ≥",
	"Score;Pays\n26;4\n#BEZUG!;5":            `line 3: "#BEZUG!" is a spreadsheet's error`,
	"#SPILL!\n26,4":                          "spreadsheet's error",
	"#NV;#NV\n26;4":                          "spreadsheet's error",
	"26,4\n#N/A,#N/A":                        "spreadsheet's error",
	"26,4\n#¡VALOR!,5":                       "spreadsheet's error",
	"26,4\n#ССЫЛКА!,5":                       "spreadsheet's error",
	"26,2000000000":                          "the limit is 1,000,000,000",
	"26,4\n131,5":                            `line 2: "131" cannot be thrown`,
	"+26,4":                                  "either number",
	"26,4\nthirty,ten":                       "line 2",
	"29-26,4":                                "backwards",
	"Score;Pays\n26;1.000":                   `line 2: the payout "1.000" is ambiguous`,
	"Score;Pays\n26;1,000":                   `line 2: the payout "1,000" is ambiguous`,
	"Score,Pays\n26,1,500":                   "more cells than the header",
	"Score,Pays\n26,4\nRTP,26.6%":            "disagrees",
	"Score,Pays,Note\n26,1,000":              "line 2: the payout \"1\" seems to run on",
	"26,1,000":                               "line 1",
	"Score,Odds\n26,4":                       "may or may not",
	"Score Pays (to 1)\n26 4":                "may or may not",
	"Score,Pays\n26,4\n* All are to 1":       "may or may not",
	"Score,Pays to 1\n26,0":                  "write lose",
	"Score,Payout,Prize\n26,4,5":             `line 1: both "Payout" and "Prize"`,
	"Min score,Pays\n26,4":                   "only one end",
	"4,26\n5,27":                             "line 1: either number",
	"Score,Pays\n26,\n27,5":                  "line 2: \"26\" lacks",
	"13;5\n26,4\n27,5":                       "line 1",
	"1O,10\n26,4":                            `line 1: "1O" is not a score`,
	"13,5\nScore,Pays\n26,4":                 "line 1: the row",
	"Score,Pays\n26,4\n#REF!,5":              "line 3",
	"Score,Pays\n26,4\n*27,5":                "line 3",
	"Score,Pays,Note\n26,4,\"a\n27,5,\n28,6": "line 2: a quotation",
}

func TestRead(t *testing.T) {
	for name, c := range accepted {
		if rows, err := read(c.text); err != nil || show(rows) != c.want {
			t.Errorf("%s: got %s, %v; want %s", name, show(rows), err, c.want)
		}
	}
}

func TestReadRefuses(t *testing.T) {
	for text, want := range refused {
		if rows, err := read(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %s, %v; want an error with %q", text, show(rows), err, want)
		}
	}
}

func TestReadRefusesTooMuch(t *testing.T) {
	if _, err := read("Score,Pays\n" + strings.Repeat("1,2\n", maxTableRows+1)); err == nil ||
		!strings.Contains(err.Error(), "10,000") {
		t.Errorf("got %v, want the limit", err)
	}
}
