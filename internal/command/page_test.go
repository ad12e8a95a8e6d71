package command

import (
	"bufio"
	"encoding/json"
	"flag"
	"fmt"
	"html"
	"io"
	"maps"
	"net/url"
	"os"
	"os/exec"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/dicebench/dicebench/internal/testutil/games"
	"github.com/dicebench/dicebench/internal/testutil/pagetest"
	"github.com/dicebench/dicebench/internal/view/web"
	simgame "github.com/dicebench/dicebench/sim/game"
)

// visit runs a program's command serve until the test ends.
func visit(t testing.TB, p *Program) pagetest.Client {
	stdout, w := io.Pipe()
	go func() {
		p.Run(t.Context(), []string{"serve", "-port", "0"}, nil, w, io.Discard)
		w.Close()
	}()
	address, err := bufio.NewReader(stdout).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return pagetest.Visit(t, strings.TrimSpace(address))
}

func smallPig() (*Program, web.Site) {
	p := Own[games.PigState, games.PigMove]("pig", games.Pig{Goal: 12}, nil)
	return p, p.game.(ownGame[games.PigState, games.PigMove]).site(p)
}

// found returns the text of the first group of each match in some HTML.
func found(pattern, markup string) (texts []string) {
	for _, m := range regexp.MustCompile(pattern).FindAllStringSubmatch(markup, -1) {
		texts = append(texts, html.UnescapeString(m[1]))
	}
	return texts
}

// typed returns what a program prints when a shell is given the command that an answer shows, and more.
func typed(t *testing.T, p *Program, answer, more, stdin string) string {
	t.Helper()
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("there is no shell")
	}
	line := found(`class="command"><code>(.*?)</code>`, answer)[0]
	words, err := exec.Command("sh", "-c", `printf '%s\n' `+line+" "+more).Output()
	if err != nil {
		t.Fatal(line, err)
	}
	var stdout, stderr strings.Builder
	args := strings.Split(strings.TrimSuffix(string(words), "\n"), "\n")
	if p.Run(t.Context(), args[1:], strings.NewReader(stdin), &stdout, &stderr) != 0 || args[0] != p.name {
		t.Fatalf("%s: %s", line, &stderr)
	}
	return stdout.String()
}

// figuresOf decodes JSON, without the warnings, which name flags or fields.
func figuresOf(t *testing.T, text string) (figures map[string]any) {
	text = regexp.MustCompile(`(?s)"warnings": \[\n.*?\n *\]`).ReplaceAllString(text, `"warnings": []`)
	if err := json.Unmarshal([]byte(text), &figures); err != nil {
		t.Fatal(err)
	}
	return figures
}

func TestThePagesFiguresAreTheCommands(t *testing.T) {
	t.Chdir(t.TempDir())
	pig, pigSite := smallPig()
	for p, site := range map[*Program]web.Site{plainSim(): simSite(plainSim()), pig: pigSite} {
		c := visit(t, p)
		for _, topic := range site.Topics {
			root := "/" + topic.Slug + "/"
			addresses := found(`<a href="([^"]*\?[^"]*)" data-go>`, c.Text(root+topic.Questions[0].Slug))
			if len(addresses) != len(topic.Examples) {
				t.Errorf("%s has the examples %q", root, addresses)
			}
			// A record takes seconds to resample, so a pay table stands in for that example.
			addresses = slices.DeleteFunc(addresses, func(a string) bool { return strings.Contains(a, "trades") })
			if topic.Slug == "bets" {
				addresses = append(addresses, root+"sweep?n=1&over=bank%3D5,9&"+url.Values{
					"rules":    {c.Upload("it's mine.csv", "Outcome,Chance,Net\nWin,0.4,1\nLose,0.6,-1")},
					"strategy": {"stop-when(bank >= 2*start || losses > 3)"},
					"set":      {`where=outcome != 'None'`},
				}.Encode())
			}
			for _, q := range topic.Questions {
				if !q.Plays {
					addresses = append(addresses, root+q.Slug+"?"+q.Start.Encode())
				}
			}
			for _, address := range addresses {
				checkFigures(t, p, c, regexp.MustCompile(`\bn=[^&]*`).ReplaceAllString(address, "n=200"))
			}
		}
	}
}

func checkFigures(t *testing.T, p *Program, c pagetest.Client, address string) {
	u := c.Ask(address)
	if u.Mistake != "" {
		t.Errorf("%s: %s", address, u.Mistake)
		return
	}
	for _, id := range found(`href="/files/(.*?)"`, u.Answer) {
		if err := os.WriteFile(id[strings.Index(id, "/")+1:], []byte(c.Text("/files/"+id)), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	shown := figuresOf(t, c.Text(found(`href="([^"]*all.json.*?)"`, u.Answer)[0]))
	if !reflect.DeepEqual(shown, figuresOf(t, typed(t, p, u.Answer, "-format json", ""))) {
		t.Errorf("%s: the JSON is not the command's", address)
	}
	oneLine := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	printed := oneLine(typed(t, p, u.Answer, "", ""))
	for _, text := range append(found(`<td>(.*?)</td>`, u.Answer), found(`(?s)class="finding">(.*?)</p>`, u.Answer)[0]) {
		if !strings.Contains(printed, oneLine(text)) {
			t.Errorf("%s shows %q, and the command does not", address, text)
		}
	}
}

func TestAnAnswerOffersItsFiles(t *testing.T) {
	c := visit(t, plainSim())
	u := c.Ask("/bets/table?rules=chuck-a-luck")
	for name, want := range map[string]string{
		"report.html": "<code>sim table -rules chuck-a-luck</code>",
		".csv":        typed(t, plainSim(), u.Answer, "-format csv", ""),
		".svg":        "<svg",
		".png":        "\x89PNG",
	} {
		if !strings.Contains(c.Text(found(`href="([^"]*`+name+`.*?)"`, u.Answer)[0]), want) {
			t.Errorf("the %s lacks %q", name, want)
		}
	}
}

func TestThePageCannotNameAFile(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.WriteFile("roulette.toml", nil, 0o666); err != nil {
		t.Fatal(err)
	}
	pig, _ := smallPig()
	for p, path := range map[*Program]string{plainSim(): "/bets/session?n=10&", pig: "/game/match?n=10&"} {
		c := visit(t, p)
		for _, rules := range []string{"roulette.toml", "./roulette.toml", "bombs"} {
			if u := c.Ask(path + "rules=" + rules); u.Field != "rules" || !strings.Contains(u.Mistake, "neither") {
				t.Errorf("the rules %s give %+v", rules, u)
			}
		}
		if u := c.Ask(path + "save=a&plot=b&report=c&games=d&cluster=e"); u.Mistake != "" {
			t.Errorf("a flag with no field was heeded: %s", u.Mistake)
		}
		if u := c.Ask(path + "strategy=-save%3Df"); u.Field != "strategy" {
			t.Errorf("a value was taken for a flag: %+v", u)
		}
		// An upload of the same name is read in place of the file, which is empty.
		if u := c.Ask(path + "rules=" + c.Upload("roulette.toml", "format = 1")); u.Mistake != "" {
			t.Error(u.Mistake)
		}
	}
	if files, _ := os.ReadDir("."); len(files) != 1 {
		t.Errorf("the folder now has %v", files)
	}
}

func TestAFlagThatNamesAPathIsRefusedEvenWithAField(t *testing.T) {
	e := &env{flags: new(flag.FlagSet)}
	plainSim().commands[0].define(e.flags)
	for _, name := range []string{"save", "plot", "report", "games", "cluster", "creds", "rules"} {
		if e.set(web.Arg{Field: web.Field{Flag: name}, Value: "x"}, nil) == nil {
			t.Errorf("the page can set -%s", name)
		}
	}
}

func TestAMistakeIsAtItsFieldInThePagesWords(t *testing.T) {
	c := visit(t, plainSim())
	for address, field := range map[string]string{
		"/bets/session?bank=abc":                    "bank",
		"/bets/session?bank=5000":                   "bank",
		"/bets/session?strategy=martingal":          "strategy",
		"/bets/session?strategy=greedy":             "strategy",
		"/bets/session?strategy=stop-when(today<0)": "strategy",
		"/bets/session?figure=x%3Dbnk":              "figure",
		"/bets/session?set=foo%3D1":                 "set",
		"/bets/compare?strategy=never":              "strategy",
		"/bets/compare?by=luck":                     "by",
		"/bets/sweep?bank=20":                       "over",
		"/bets/sweep?over=foo%3D1..3":               "over",
		"/bets/solve?bank=100&goal=50":              "goal",
		"/bets/table?risk=1%25":                     "risk",
		"/bets/design?edge=5%25":                    "edge",
		"/board/compare?against=nobody":             "against",
		"/board/match?set=seat4.money%3D1":          "set",
	} {
		u := c.Ask(address)
		if u.Field != field || regexp.MustCompile(`(^| )-[a-z]|\bsim\b`).MatchString(u.Mistake) {
			t.Errorf("%s is a mistake at %q: %s", address, u.Field, u.Mistake)
		}
	}
	if u := c.Ask(c.Ask("/bets/exact?bank=300").Remedy.Address); u.Mistake != "" {
		t.Errorf("after the remedy: %s", u.Mistake)
	}
}

func TestEveryRemedyHasThePagesWords(t *testing.T) {
	for remedy, text := range pageWording() {
		if strings.HasPrefix(text, "-") && text != "-save" || strings.Contains(text, " -format") { // it never saves
			t.Errorf("%s is %q", remedy, text)
		}
	}
}

func TestATableIsShownAndCanBeReadOtherwise(t *testing.T) {
	c := visit(t, plainSim())
	const trades = "Ticket,Commission,Profit,Risk ID\n1,-1,40,a\n2,-1,-25,b\n3,-1,-5,c\nTotal,-3,10,\n"
	u := c.Ask("/bets/table?rules=" + c.Upload("trades.csv", trades))
	choices := found(`<button type="button" data-go="(.*?)"`, u.File)
	if len(choices) != 2 || u.Field != "rules" {
		t.Fatalf("costs that may be net give %+v", u)
	}
	u = c.Ask(choices[0])
	if !strings.Contains(u.Answer, "total is 7,") || !strings.Contains(u.File, "5 <em>left out: a total") {
		t.Errorf("with the costs taken off: %+v", u)
	}
	results := found(`<option value="([^"]*)">net result`, u.File)
	u = c.Ask(results[slices.IndexFunc(results, func(a string) bool { return strings.HasSuffix(a, "profit") })])
	if !strings.Contains(u.Answer, "total is 10,") {
		t.Errorf("with Profit as the result: %+v", u)
	}
}

func TestUsersTextStaysText(t *testing.T) {
	const text = `<i id="mine">'&`
	c := visit(t, plainSim())
	id := c.Upload(text+".csv", "Outcome "+text[:3]+",Chance,Net\n<i id=mine>,0.5,1\n</textarea><i id=mine>,0.5,-1\n")
	query := url.Values{"rules": {id}, "set": {"name=<i id>"}}.Encode()
	u := c.Ask("/bets/table?" + query)
	if u.Mistake != "" {
		t.Fatal(u.Mistake)
	}
	for name, markup := range map[string]string{
		"answer": u.Answer,
		"grid":   u.File,
		"form":   c.Text("/bets/session?" + query + "&strategy=" + url.QueryEscape(text)),
		"chart":  c.Text(found(`src="(.*?)"`, u.Answer)[0]),
		"report": c.Text("/bets/table/report.html?" + query),
	} {
		if strings.Contains(markup, "<i id") || !strings.Contains(markup, "&lt;i id") {
			t.Errorf("the %s does not have the text as text", name)
		}
	}
}

func TestValuesGoAlongToAnotherQuestion(t *testing.T) {
	c := visit(t, plainSim())
	response, err := c.Get(c.Root + "/bets/compare?from=session&rules=craps&strategy=never&bank=50&n=100,000")
	if err != nil {
		t.Fatal(err)
	}
	response.Body.Close()
	want := maps.Clone(simSite(plainSim()).Topics[0].Questions[1].Start)
	want["rules"], want["bank"] = []string{"craps"}, []string{"50"}
	if got := response.Request.URL.Query(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
	if !strings.Contains(c.Text("/bets/session?from=sweep&strategy=flat:{N}&over=N%3D5..9"), ">flat:5</textarea>") {
		t.Error("a swept number does not become the first of its values")
	}
}

func TestALongReplayIsCutInTheMiddle(t *testing.T) {
	u := visit(t, plainSim()).Ask("/bets/replay?replay=0&rules=coin&bank=1e6&strategy=rounds:20000")
	if len(u.Answer) > 2*excerptStart || !strings.Contains(u.Summary, "after 20,000 rounds") {
		t.Errorf("it has %d bytes, and ends with %q", len(u.Answer), u.Summary)
	}
}

func TestAGameOnThePageIsTheConsoles(t *testing.T) {
	pig, _ := smallPig()
	const move, cell = `id="move-[^"]*" data-go="(.*?)"`, `class="cell offered seat[^"]*" data-go="(.*?)"`
	for address, p := range map[string]*Program{
		"/board/play?deal=1&strategy=human&strategy=greedy": plainSim(),
		"/game/play?deal=1&strategy=human&strategy=random":  pig,
	} {
		c := visit(t, p)
		u := c.Ask(address + "&hint=1")
		for !strings.Contains(u.Answer, `class="finding"`) {
			if strings.Contains(u.Answer, "-seed") {
				t.Fatalf("%s shows its seed before the end", address)
			}
			// The last is the hint's, if that is to buy.
			next := append(found(move, u.Answer), found(cell, u.Answer)...)
			address = next[len(next)-1]
			if p == pig {
				address = next[0]
			}
			u = c.Ask(address + "&hint=1")
		}
		parsed, _ := url.Parse(address)
		answers := strings.ReplaceAll(parsed.Query().Get("moves"), ",", "\n") + "\n"
		if printed := typed(t, p, u.Answer, "", answers); !strings.Contains(printed, u.Summary) {
			t.Errorf("%s ends with %q, and the console with\n%s", address, u.Summary, printed)
		}
	}
}

// guess is a game in which each seat in turn names a coin that neither can see. It shows heads 3 times in 4.
type guess struct{}

type guessState struct {
	Coin, Said string
	Turn       int
}

func (guess) Seats() int                { return 2 }
func (guess) Moves(guessState) []string { return []string{"H", "T"} }
func (guess) Turn(s guessState) int     { return []int{0, 1, 0, simgame.Over}[s.Turn] }

func (guess) Start(dice simgame.Dice) guessState {
	return guessState{Coin: "secret " + "HHHT"[dice.IntN(4):][:1]}
}

func (guess) View(s guessState, _ int) guessState {
	s.Coin = ""
	return s
}

func (guess) Play(s guessState, move string, _ simgame.Dice) guessState {
	return guessState{s.Coin, s.Said + move, s.Turn + 1}
}

// Score has the first seat win if its last guess is right.
func (guess) Score(s guessState, seat int) int64 {
	if isRight := s.Coin == "secret "+s.Said[2:]; isRight == (seat == 0) {
		return 1
	}
	return 0
}

func TestAHiddenDieNeverReachesTheBrowser(t *testing.T) {
	c := visit(t, Own[guessState, string]("guess", guess{}, nil))
	const game = "/game/play?strategy=human&strategy=random&hint=1&deal="
	for deal := range 4 {
		for _, moves := range []string{"", "1"} {
			address := fmt.Sprint(game, deal, "&moves=", moves)
			sent := c.Text(address) + c.Text(strings.Replace(address, "?", "/answer?", 1))
			if strings.Contains(sent, "secret") || strings.Contains(sent, "throwing") ||
				strings.Contains(sent, " -seed") {
				t.Errorf("%s sends\n%s", address, sent)
			}
		}
		// Values that knew the coin would be 0% and 100%.
		values := found(`<small>(.*?)</small>`, c.Ask(fmt.Sprint(game, deal, "&moves=1")).Answer)
		if !slices.Equal(values, []string{"wins 75.0%", "wins 25.0%"}) {
			t.Errorf("the last guess has the values %q", values)
		}
	}
	if u := c.Ask(game + "1&moves=1,1"); !strings.Contains(u.Answer, "secret") {
		t.Errorf("at the end the coin is not shown: %+v", u)
	}
}

// BenchmarkUsualQuestion answers a new question with all of its charts, which should take under half a second.
func BenchmarkUsualQuestion(b *testing.B) {
	for _, topic := range simSite(plainSim()).Topics {
		for _, q := range topic.Questions {
			if q.Plays {
				continue
			}
			b.Run(topic.Slug+"/"+q.Slug, func(b *testing.B) {
				for b.Loop() {
					c := visit(b, plainSim()) // which has kept no answer
					u := c.Ask("/" + topic.Slug + "/" + q.Slug + "?" + q.Start.Encode())
					if u.Mistake != "" {
						b.Fatal(u.Mistake)
					}
					for _, chart := range found(`src="(.*?)"`, u.Answer) {
						c.Text(chart)
					}
				}
			})
		}
	}
}
