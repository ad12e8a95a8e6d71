package rulefile

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/dicebench/dicebench/board"
	"github.com/dicebench/dicebench/twentysix"
)

func save(t *testing.T, name, text string) string {
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return path
}

// brief shows everything in the rules but their name.
func brief(r twentysix.Rules) string {
	text := fmt.Sprintf("%dx%dd%d %d-%d", r.Throws, r.Dice, r.Faces, r.MinBank, r.MaxBank)
	for _, row := range r.Pays {
		text += fmt.Sprintf(" %v=%v", row, row.Amount())
	}
	for _, o := range r.Outcomes {
		text += fmt.Sprintf(" %s%d:%v", o.Name, o.Weight, o.Amount())
	}
	return text
}

func wantError(t *testing.T, input string, err error, want string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), want) {
		t.Errorf("%q: got %v, want an error with %q", input, err, want)
	}
}

var goodFiles = map[string]string{
	"max_bank = 1e3":         "13x10d6 10-1000 0-10=10 13=5 26=4 27=5 28=6 29=8 30=10",
	"faces =\u00a08\n[pays]": "13x10d8 10-200",
	"[pays]":                 "13x10d6 10-200",
	"dice = 2\n[pays]\n'20+' = '4 to 1'\n'10 or less' = 0x10":                "13x2d6 10-200 0-10=16 20-26=5",
	"pays = {26 = 4}\nthrows = 3":                                            "3x10d6 10-200 26=4",
	"[[outcomes]]\nweight = 18\npays = 2\n[[outcomes]]\npays = 0\nweight=19": "0x0d0 1-1000000000 18:2 19:0",
	"outcomes = [{weight = 1, pays = 2}, {weight = 1, pays = 0}]":            "0x0d0 1-1000000000 1:2 1:0",
}

var badFiles = map[string]string{
	"\ndcie = 3":                         `line 2: unknown key "dcie": did you mean dice?`,
	"[pyas]\n26 = 4":                     `line 1: unknown key "pyas": did you mean pays?`,
	"dice = 3\ndice = 4":                 "line 2: dice is already set on line 1",
	"\n\nfaces = 1":                      "line 3: faces is 1",
	"dice = 2.5":                         "line 1: dice: 2.5 is not a whole number",
	"[pays]\n26 = 4\n30+ = 1\n27 = 5":    "line 3",
	"[pays]\n26 = 4\nmax_bank = 300":     "line 3: max_bank has fallen into a table",
	"[pays]\n26 = 4\n'20-29' = 1":        `line 3: "20-29" overlaps "26" on line 2`,
	"[pays]\n131 = 4":                    `line 2: "131" cannot be thrown`,
	"[[outcomes]]\nweight = 1":           "line 1: outcomes.1 is incomplete",
	"[[outcomes]]\nwieght = 1":           "did you mean outcomes.1.weight?",
	"dice = 3\n[[outcomes]]\nweight = 1": "line 1: these rules have outcomes",
	"novelty = 1\nformat = 4":            "line 2: format 4 is from a newer version",
	"points_to_win = 3":                  "is for the board game",
	"PK\x03\x04\x00":                     "save it as CSV",
}

func TestLoadTwentySix(t *testing.T) {
	for text, want := range goodFiles {
		if r, err := LoadTwentySix(save(t, "my.toml", text)); err != nil || brief(r) != want || r.Name != "my.toml" {
			t.Errorf("%q: got %s %s, %v; want %s", text, r.Name, brief(r), err, want)
		}
	}
	for text, want := range badFiles {
		_, err := LoadTwentySix(save(t, "my.toml", text))
		wantError(t, text, err, want)
	}
}

func TestLoadExplainsNames(t *testing.T) {
	names := map[string]string{
		"tavren":    "did you mean tavern?",
		"bombs":     "is for the board game",
		"bomb":      "did you mean bombs, which is for the board game?",
		"gone.toml": "gone.toml",
		t.TempDir(): "folder",
		save(t, "big.toml", strings.Repeat("\n", 1<<20+1)): "1 MiB",
	}
	if runtime.GOOS != "windows" {
		names["/dev/zero"] = "1 MiB"
	}
	for name, want := range names {
		_, err := LoadTwentySix(name)
		wantError(t, name, err, want)
	}
}

func TestLoadBoard(t *testing.T) {
	want := board.Standard()
	want.Name, want.PointsToWin, want.Seats[1].Money, want.PointsTiles.Costs = "long-board.toml", 8, 2, []int{1, 4, 8}
	if r, err := LoadBoard("../../examples/rules/long-board.toml"); err != nil || !reflect.DeepEqual(r, want) {
		t.Errorf("got %+v, %v; want %+v", r, err, want)
	}
	for name, want := range map[string]string{
		"tavern":                                      "is for Twenty-Six",
		"pays.csv":                                    "is for Twenty-Six",
		save(t, "a.toml", "dice = 3"):                 "is for Twenty-Six",
		save(t, "a.toml", "[seat5]"):                  `line 1: unknown table "seat5"`,
		save(t, "a.toml", "[seat2]\nmony = 1"):        `line 2: unknown key "seat2.mony": did you mean seat2.money?`,
		save(t, "a.toml", "[seat2]\nmarket_size = 1"): "line 2: market_size has fallen",
	} {
		_, err := LoadBoard(name)
		wantError(t, name, err, want)
	}
}

func TestEncodings(t *testing.T) {
	for _, e := range []encoding.Encoding{
		unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252,
		unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM),
		unicode.UTF16(unicode.BigEndian, unicode.UseBOM), unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM),
	} {
		for name, text := range map[string]string{
			"a.CSV":  "0–10;10,00 €\r\n26;4\r\n",
			"a.txt":  "Score\tPays\r0–10\t£10\r26\t4",
			"a.toml": "[pays] # café\r\n\"0–10\" = 10\r\n26 = 4\r\n",
		} {
			data, err := e.NewEncoder().String(text)
			if err != nil {
				t.Fatal(err)
			}
			if r, err := LoadTwentySix(save(t, name, data)); err != nil || brief(r) != "13x10d6 10-200 0-10=10 26=4" {
				t.Errorf("%s in %v: got %s, %v", name, e, brief(r), err)
			}
		}
	}
}

func TestOddlySavedFiles(t *testing.T) {
	for name, text := range map[string]string{
		"two marks":                    "\ufeff\ufeff0-10,10\n26,4",
		"Windows-1252 after a mark":    "\ufeffScore,Pays\n0\x9610,\xa310\n26,4",
		"UTF-8 only after a kilobyte":  strings.Repeat("# remark\n", 200) + "0–10,10\n26,4",
		"doubled returns and a Ctrl-Z": "0-10,10\r\r\n26,4\r\r\n\x1a",
	} {
		if r, err := ReadTwentySix(strings.NewReader(text), "a.csv"); err != nil ||
			brief(r) != "13x10d6 10-200 0-10=10 26=4" {
			t.Errorf("%s: got %s, %v", name, brief(r), err)
		}
	}
}

func TestReadNamesTheRulesAfterTheFile(t *testing.T) {
	r, err := ReadTwentySix(iotest.OneByteReader(strings.NewReader("26,4")), "uploads/friday.csv")
	if err != nil || r.Name != "friday.csv" || brief(r) != "13x10d6 10-200 26=4" {
		t.Errorf("got %s %s, %v", r.Name, brief(r), err)
	}
	b, err := ReadBoard(strings.NewReader("points_to_win = 8"), "long")
	if err != nil || b.Name != "long" || b.PointsToWin != 8 {
		t.Errorf("got %+v, %v", b, err)
	}
}

func TestReadErrors(t *testing.T) {
	for want, r := range map[string]io.Reader{
		"a.toml: unexpected EOF":                io.MultiReader(strings.NewReader("market_size = 3"), iotest.ErrReader(io.ErrUnexpectedEOF)),
		"a.toml: it is over the limit of 1 MiB": rand.NewChaCha8([32]byte{}), // endless
		"a.toml is empty":                       strings.NewReader("\ufeff\r\n"),
		"a.toml: line 2: market_size is 17":     strings.NewReader("\nmarket_size = 17"),
	} {
		_, err := ReadBoard(r, "a.toml")
		wantError(t, "a.toml", err, want)
	}
	_, err := ReadBoard(strings.NewReader("26,4"), "a.csv")
	wantError(t, "a.csv", err, "is for Twenty-Six")
}

// The files in testdata/format1 stand for those that users keep: never edit them.
func TestFormat1StillOpens(t *testing.T) {
	for name, want := range map[string]string{
		"thirty-plus.toml": "13x10d6 10-200 0-10=10 13=5 26=4 27=5 28=6 29=8 30-130=10",
		"roulette.toml":    "0x0d0 1-1000000 18:2 19:0",
	} {
		if r, err := LoadTwentySix("testdata/format1/" + name); err != nil || brief(r) != want {
			t.Errorf("%s: got %s, %v; want %s", name, brief(r), err, want)
		}
	}
	want, _ := board.Preset("bombs")
	want.Name += ".toml"
	if r, err := LoadBoard("testdata/format1/bombs.toml"); err != nil || !reflect.DeepEqual(r, want) {
		t.Errorf("got %+v, %v; want %+v", r, err, want)
	}
}

func FuzzTOML(f *testing.F) {
	for _, files := range []map[string]string{goodFiles, badFiles} {
		for text := range files {
			f.Add([]byte(text))
		}
	}
	f.Add([]byte("market_size = 3\n[seat2]\nmoney = 1\n[dice_tiles]\ncosts = [1, [2]]"))
	f.Add([]byte("\xff\xfed\x00"))
	f.Fuzz(func(t *testing.T, data []byte) {
		if r, err := ReadTwentySix(bytes.NewReader(data), "a.toml"); err == nil {
			checkTwentySixRoundTrip(t, r)
		}
		if r, err := ReadBoard(bytes.NewReader(data), "a.toml"); err == nil {
			checkBoardRoundTrip(t, r)
		}
	})
}

func TestInputWithNoNameIsTOML(t *testing.T) {
	if r, err := ReadTwentySix(strings.NewReader("max_bank = 500"), ""); err != nil || r.MaxBank != 500 {
		t.Errorf("got %+v, %v", r, err)
	}
	_, err := ReadTwentySix(strings.NewReader("Score,Pays\n26,4"), "")
	if err == nil || !strings.HasPrefix(err.Error(), "the input (read as TOML") ||
		!strings.Contains(err.Error(), ".csv") {
		t.Errorf("got %v, want the format and how to choose another", err)
	}
}
