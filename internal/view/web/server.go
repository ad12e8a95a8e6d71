package web

import (
	"context"
	"crypto/rand"
	"embed"
	"errors"
	"fmt"
	"net"
	"net/http"
	"time"
)

// The limits of a server. The manual states them.
const (
	maxUpload   = 16 << 20 // bytes in one file
	keptUploads = 64 << 20 // bytes in all
	maxRuns     = 2        // at once; others wait
	keptAnswers = 8
	keptFor     = 10 * time.Minute // an answer that nobody looks at
	maxAddress  = 64 << 10         // bytes, with the other headers
)

//go:embed static
var static embed.FS

// A Server serves a site to the one user who has its address.
type Server struct {
	site       Site
	listener   net.Listener
	guard      *guard
	dealSecret string        // turns the deal in a game's address into its seed
	runs       chan struct{} // has a value for each run that is under way
	uploads    store[[]byte]
	answers    store[Answer]
	previews   store[preview]
}

// Listen returns a server on that port of 127.0.0.1, or on a free one for 0.
func Listen(site Site, port int) (*Server, error) {
	listener, err := net.Listen("tcp4", fmt.Sprint("127.0.0.1:", port))
	if err != nil {
		return nil, err
	}
	return &Server{
		site:       site,
		listener:   listener,
		guard:      newGuard(listener.Addr().String()),
		dealSecret: rand.Text(),
		runs:       make(chan struct{}, maxRuns),
		uploads:    store[[]byte]{limit: keptUploads},
		answers:    store[Answer]{limit: keptAnswers, idle: keptFor},
		previews:   store[preview]{limit: keptAnswers, idle: keptFor},
	}, nil
}

// Address returns the address to open, which holds the secret.
func (s *Server) Address() string { return s.guard.address(s.guard.secret) }

// AddressForOneVisit is an Address that works only once.
func (s *Server) AddressForOneVisit() string { return s.guard.address(s.guard.onceSecret) }

// Serve serves until the context ends, which also stops every run.
func (s *Server) Serve(ctx context.Context) error {
	server := &http.Server{
		Handler:           s.guard.protect(s.routes()),
		BaseContext:       func(net.Listener) context.Context { return ctx },
		MaxHeaderBytes:    maxAddress,
		ReadHeaderTimeout: time.Minute,
	}
	defer context.AfterFunc(ctx, func() { server.Close() })()
	if err := server.Serve(s.listener); !errors.Is(err, http.ErrServerClosed) {
		return err
	}
	return nil
}

func (s *Server) routes() http.Handler {
	mux := http.NewServeMux()
	first := s.site.Topics[0]
	mux.Handle("GET /{$}", http.RedirectHandler(first.path(first.Questions[0].Slug), http.StatusSeeOther))
	mux.Handle("GET /static/{name}", http.FileServerFS(static))
	mux.HandleFunc("POST /files", s.receiveFile)
	mux.HandleFunc("GET /files/{hash}/{name}", s.sendFile)
	for _, t := range s.site.Topics {
		for _, q := range t.Questions {
			handle := func(suffix string, serve func(http.ResponseWriter, *http.Request, inquiry)) {
				mux.HandleFunc("GET "+t.path(q.Slug)+suffix, func(w http.ResponseWriter, r *http.Request) {
					serve(w, r, newInquiry(t, q, r.URL.Query()))
				})
			}
			handle("", s.serveForm)
			handle("/answer", s.serveAnswer)
			handle("/charts/{name}", s.serveChart)
			handle("/report.html", s.serveReport)
			handle("/figures/{name}", s.serveFigures)
		}
	}
	return mux
}
