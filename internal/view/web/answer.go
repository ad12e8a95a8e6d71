package web

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/dicebench/dicebench/internal/view"
	"github.com/dicebench/dicebench/sim/chart"
)

// An update is one line of the response to a question: progress, any number of times, and then the rest.
type update struct {
	Progress *Progress `json:"progress,omitempty"`
	Seconds  int       `json:"seconds,omitempty"` // so far, which moves even where the work cannot say how far it is

	File    string `json:"file,omitempty"`    // HTML: how the table was read
	Answer  string `json:"answer,omitempty"`  // HTML
	Summary string `json:"summary,omitempty"` // text, to read aloud or to show on a small screen

	Mistake string `json:"mistake,omitempty"` // text, in place of an answer
	Field   string `json:"field,omitempty"`   // that has the mistake
	Remedy  link   `json:"remedy,omitzero"`
}

// serveAnswer answers for as long as the browser listens. To stop the work, it hangs up.
func (s *Server) serveAnswer(w http.ResponseWriter, r *http.Request, in inquiry) {
	w.Header().Set("Content-Type", "application/x-ndjson")
	send := func(u update) {
		json.NewEncoder(w).Encode(u)
		http.NewResponseController(w).Flush()
	}
	send(withProgress(send, func(progress func(Progress)) update {
		in = in.settled()
		a, err := s.answer(r.Context(), in, progress)
		return s.show(r.Context(), in, a, err)
	}))
}

// withProgress does work, and meanwhile sends its latest progress a few times a second.
func withProgress(send func(update), work func(progress func(Progress)) update) update {
	var (
		latest atomic.Pointer[Progress]
		sender sync.WaitGroup
		done   = make(chan struct{})
	)
	defer sender.Wait()
	defer close(done)
	latest.Store(&Progress{Text: "Working"})
	sender.Go(func() {
		began, tick := time.Now(), time.Tick(300*time.Millisecond)
		for {
			select {
			case <-done:
				return
			case <-tick:
				send(update{Progress: latest.Load(), Seconds: int(time.Since(began).Seconds())})
			}
		}
	})
	return work(func(p Progress) { latest.Store(&p) })
}

// show returns the last update of a question.
func (s *Server) show(ctx context.Context, in inquiry, a Answer, err error) (u update) {
	rules, id := in.rules()
	shown := shownAnswer{inquiry: in, Command: a.Command, File: s.upload(id)}
	if err == nil {
		err = s.fill(&shown, a)
	}
	g := s.grid(ctx, in, shown.File, err)
	if g != nil {
		u.File = render("grid.html", g)
	}
	mistake, isMistake := errors.AsType[*Mistake](err)
	switch {
	case g != nil && g.Question != "" && !g.CanChoose:
		u.Field, u.Mistake = rules.Name, "The file cannot be used as it is."
	case g != nil && g.Question != "":
		u.Field, u.Mistake = rules.Name, "The file can be read in more than one way: choose which is meant."
	case isMistake:
		u.Field, u.Mistake = mistake.Field, mistake.Text
		if mistake.Setting != "" {
			u.Remedy = link{Title: "Set " + mistake.Setting, Address: in.setting(mistake.Setting).Address("")}
		}
	case err != nil:
		u.Mistake = s.site.Wording.ErrorText(err)
	case a.Scene != nil:
		u.Answer = render("game.html", game{shown, a.Scene})
		u.Summary = cmp.Or(a.Scene.Ending, a.Scene.Advice, a.Scene.Prompt)
	default:
		u.Answer, u.Summary = render("answer.html", shown), shown.Page.Finding
	}
	return u
}

// A shownAnswer is what the template of an answer shows.
type shownAnswer struct {
	inquiry
	Command string
	File    *upload // that the command needs

	Page   view.Page
	Notes  []string
	Charts []chart.Chart

	IsReplay bool
	Steps    string
}

// A picture is a chart's title and its addresses.
type picture struct{ Title, SVG, PNG string }

// Picture returns the picture of one of the charts.
func (a shownAnswer) Picture(c chart.Chart) picture {
	return picture{c.Title, a.Address("/charts/" + c.Name + ".svg"), a.Address("/charts/" + c.Name + ".png")}
}

func (s *Server) fill(shown *shownAnswer, a Answer) (err error) {
	if a.Replay != "" {
		// A replay is a title, its steps if it has any, and how it ended.
		title, rest, _ := strings.Cut(a.Replay, "\n\n")
		steps, ending, hasSteps := strings.Cut(rest, "\n\n")
		if !hasSteps {
			steps, ending = "", steps
		}
		finding, scores, _ := strings.Cut(ending, "\n\n")
		shown.Page, shown.IsReplay = view.Page{Title: title, Finding: finding}, true
		shown.Steps = strings.TrimRight(steps+"\n\n"+scores, "\n")
	} else if a.Result != nil {
		shown.Page, err = view.For(a.Result)
		shown.Notes = append(s.site.Wording.Texts(shown.Page.Notes), view.Undrawn(a.Result)...)
		shown.Charts = chart.For(a.Result)
		slices.SortStableFunc(shown.Charts, func(a, b chart.Chart) int { return rank(a) - rank(b) })
	}
	return err
}

// rank puts first the chart that says most, since it is shown large, beside the finding.
func rank(c chart.Chart) int {
	if c.Name == "final-bank" || c.Name == "worth" {
		return 0
	}
	return 1
}
