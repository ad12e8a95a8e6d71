package web

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
	"weak"

	"github.com/dicebench/dicebench/internal/testutil/pagetest"
	"github.com/dicebench/dicebench/internal/view/console"
)

// serve starts a server with a question at /t/q and a game at /t/play, both of which call run.
func serve(t *testing.T, run func(context.Context, Request) (Answer, error)) (*Server, pagetest.Client) {
	fields := []Field{
		{Name: "n", Flag: "n", Label: "Number", Control: Line},
		{Name: "rules", Flag: "rules", Label: "Rules", Control: Rules, Choices: []Choice{{Value: "coin"}}},
	}
	s, err := Listen(Site{Topics: []Topic{{Slug: "t", Questions: []Question{
		{Slug: "q", Fields: fields, Run: run},
		{Slug: "play", Fields: fields, Run: run, Plays: true},
	}}}}, 0)
	if err != nil {
		t.Fatal(err)
	}
	go s.Serve(t.Context())
	return s, pagetest.Visit(t, s.Address())
}

func replay(context.Context, Request) (Answer, error) { return Answer{Replay: "title\n\nfinding"}, nil }

func TestOnlyTheOneWithTheAddressGetsIn(t *testing.T) {
	s, c := serve(t, replay)
	if !strings.HasPrefix(s.Address(), "http://127.0.0.1:") {
		t.Errorf("it listens at %s", s.Address())
	}
	cookie := s.guard.cookie.Name + "=" + s.guard.cookie.Value
	secret := strings.TrimPrefix(s.Address(), c.Root)
	once := strings.TrimPrefix(s.AddressForOneVisit(), c.Root)
	for _, test := range []struct {
		name, path, cookie, header, value string
		want                              int
	}{
		{"the cookie", "/t/q", cookie, "", "", http.StatusOK},
		{"its own origin", "/t/q", cookie, "Origin", c.Root, http.StatusOK},
		{"the secret", secret, "", "", "", http.StatusSeeOther},
		{"nothing", "/t/q", "", "", "", http.StatusForbidden},
		{"nothing, for a script", "/static/page.js", "", "", "", http.StatusForbidden},
		{"the secret for one visit", once, "", "", "", http.StatusSeeOther},
		{"that secret again", once, "", "", "", http.StatusForbidden},
		{"a wrong secret", secret + "X", "", "", "", http.StatusForbidden},
		{"a wrong cookie", "/t/q", cookie + "X", "", "", http.StatusForbidden},
		{"another origin", "/t/q", cookie, "Origin", "http://example.test", http.StatusForbidden},
		{"no origin to tell", "/t/q", cookie, "Origin", "null", http.StatusForbidden},
		{"another site's picture", "/t/q", cookie, "Sec-Fetch-Site", "cross-site", http.StatusForbidden},
		{"another port's picture", "/t/q", cookie, "Sec-Fetch-Site", "same-site", http.StatusForbidden},
		{"another host name", "/t/q", cookie, "Host", "example.test", http.StatusForbidden},
		{"another host name, with the secret", secret, "", "Host", "example.test", http.StatusForbidden},
		{"a long address", "/t/q?n=" + strings.Repeat("1", 2*maxAddress), cookie, "", "", 431},
	} {
		r, _ := http.NewRequest("GET", c.Root+test.path, nil)
		r.Header.Set("Cookie", test.cookie)
		if test.header == "Host" {
			r.Host = test.value
		} else if test.header != "" {
			r.Header.Set(test.header, test.value)
		}
		response, err := c.Transport.RoundTrip(r)
		if err != nil {
			t.Fatal(err)
		}
		response.Body.Close()
		if response.StatusCode != test.want {
			t.Errorf("with %s: %s, want %d", test.name, response.Status, test.want)
		}
		given := response.Header.Get("Set-Cookie")
		if strings.HasSuffix(given, "HttpOnly; SameSite=Strict") != (test.want == http.StatusSeeOther) {
			t.Errorf("with %s, the cookie given is %q", test.name, given)
		}
		csp := response.Header.Get("Content-Security-Policy")
		if test.want == http.StatusOK &&
			(!strings.HasPrefix(csp, "default-src 'none'") || strings.Contains(csp, "unsafe")) {
			t.Errorf("the policy is %q", csp)
		}
	}
}

func TestUploadsHaveLimits(t *testing.T) {
	_, c := serve(t, replay)
	large := strings.Repeat("x", maxUpload)
	response, err := c.Post(c.Root+"/files", "", strings.NewReader(large+"x"))
	if err != nil || response.StatusCode != http.StatusRequestEntityTooLarge {
		t.Fatalf("a file over the limit: %v, %v", response, err)
	}
	response.Body.Close()

	first := c.Upload("first.csv", "1,2")
	if u := c.Ask("/t/q?rules=" + first); u.Mistake != "" || c.Text("/files/"+first) != "1,2" {
		t.Errorf("the file is not kept: %s", u.Mistake)
	}
	for i := range keptUploads / maxUpload {
		c.Upload(fmt.Sprint(i, ".csv"), large)
	}
	if u := c.Ask("/t/q?rules=" + first); u.Field != "rules" || u.Mistake != fileGone {
		t.Errorf("beyond the limit, the oldest file gives %+v", u)
	}
}

func TestFileNames(t *testing.T) {
	for _, test := range []struct{ name, content, want string }{
		{"My trades (2).CSV", "", "My-trades-2-.CSV"},
		{"../../notes/a.toml", "", "a.toml"},
		{"-rules.csv", "", "rules.csv"},
		{"standard", "26,4", "standard.txt"},
		{"", "Score\tPays\n26\t4", "pasted.txt"},
		{"", "# mine\n\nmax_bank = 5", "pasted.toml"},
		{"..", "[seat2]\nmoney = 1", "pasted.toml"},
	} {
		if got := fileName(test.name, []byte(test.content)); got != test.want {
			t.Errorf("%q with %q is %q, want %q", test.name, test.content, got, test.want)
		}
	}
}

// listen asks a question, and returns its first line and a way to hang up.
func listen(t *testing.T, c pagetest.Client, n int) (line string, _ io.Closer) {
	response, err := c.Get(fmt.Sprint(c.Root, "/t/q/answer?n=", n))
	if err != nil {
		t.Fatal(err)
	}
	line, _ = bufio.NewReader(response.Body).ReadString('\n')
	return line, response.Body
}

type memory [1 << 20]byte

// awaitFreed fails unless the collector frees p.
func awaitFreed(t *testing.T, what string, p weak.Pointer[memory]) {
	t.Helper()
	for range 500 {
		runtime.GC()
		if p.Value() == nil {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	t.Errorf("%s is still in memory", what)
}

func TestRunsWaitTheirTurnAndEndWhenAbandoned(t *testing.T) {
	begun := make(chan weak.Pointer[memory], maxRuns+1)
	_, c := serve(t, func(ctx context.Context, r Request) (Answer, error) {
		held := new(memory)
		r.Progress(Progress{"Playing", 0.5})
		begun <- weak.Make(held)
		<-ctx.Done()
		return Answer{Result: held}, ctx.Err()
	})
	var tabs []io.Closer
	for n := range maxRuns + 1 {
		line, tab := listen(t, c, n)
		defer tab.Close()
		waits := strings.Contains(line, "Waiting")
		if waits != (n == maxRuns) || !waits && !strings.Contains(line, "0.5") {
			t.Errorf("run %d says %s", n, line)
		}
		tabs = append(tabs, tab)
	}
	if len(begun) != maxRuns {
		t.Fatalf("%d runs are under way", len(begun))
	}
	for n, tab := range tabs {
		held := <-begun // the last begins only once another has ended
		tab.Close()
		awaitFreed(t, fmt.Sprint("run ", n), held)
	}
}

func TestOnlyTheLatestAnswersAreKept(t *testing.T) {
	var runs atomic.Int32
	made := make(chan weak.Pointer[memory], 2*keptAnswers)
	_, c := serve(t, func(context.Context, Request) (Answer, error) {
		held := new(memory)
		runs.Add(1)
		made <- weak.Make(held)
		write := func(_ context.Context, w io.Writer, _ string) error {
			_, err := w.Write(held[:1])
			return err
		}
		return Answer{Replay: "title\n\nfinding", Write: write}, nil
	})
	for n := range keptAnswers + 1 {
		c.Ask(fmt.Sprint("/t/q?n=", n))
	}
	awaitFreed(t, "the oldest answer", <-made)
	c.Text("/t/q/figures/all.csv?n=1")
	if runs.Load() != keptAnswers+1 {
		t.Error("an answer that should be kept was worked out again")
	}
	c.Text("/t/q/figures/all.csv?n=0")
	if runs.Load() != keptAnswers+2 {
		t.Error("an answer that is gone was not worked out again")
	}
}

func TestAnAnswerThatIsNotLookedAtIsDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := store[int]{limit: keptAnswers, idle: keptFor}
		s.put("used", 1, 1)
		s.put("abandoned", 2, 1)
		time.Sleep(keptFor - time.Second)
		s.get("used")
		time.Sleep(2 * time.Second)
		_, hasUsed := s.get("used")
		_, hasAbandoned := s.get("abandoned")
		if !hasUsed || hasAbandoned {
			t.Errorf("it has the used one: %v, and the abandoned one: %v", hasUsed, hasAbandoned)
		}
	})
}

func TestNoGameIsKeptBetweenMoves(t *testing.T) {
	made := make(chan weak.Pointer[console.Scene], 1)
	_, c := serve(t, func(_ context.Context, r Request) (Answer, error) {
		scene := &console.Scene{Prompt: strings.Join(r.Moves, " then ")}
		made <- weak.Make(scene)
		return Answer{Scene: scene}, nil
	})
	if u := c.Ask("/t/play?deal=1&moves=a,b"); u.Summary != "a then b" {
		t.Errorf("the game is at %q", u.Summary)
	}
	runtime.GC()
	if (<-made).Value() != nil {
		t.Error("the game is still in memory")
	}
}

func TestADealGivesNoSeedAway(t *testing.T) {
	one, _ := serve(t, replay)
	other, _ := serve(t, replay)
	game := inquiry{values: url.Values{dealKey: {"1"}}}
	seed := one.seedOf(game)
	if seed == other.seedOf(game) || seed == one.seedOf(game.with(dealKey, "2")) {
		t.Error("a seed does not depend on both the deal and the server's secret")
	}
	if seed == one.seedOf(game.with("strategy", "random")) || seed != one.seedOf(game.with(movesKey, "1")) {
		t.Error("a seed should change with the seats, and not with the moves")
	}
}
