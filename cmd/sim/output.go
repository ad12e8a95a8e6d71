package main

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/dicebench/dicebench/internal/atomicfile"
	"github.com/dicebench/dicebench/internal/view"
	"github.com/dicebench/dicebench/sim/chart"
)

// A format is a way to write results.
type format string

const (
	formatText format = "text"
	formatJSON format = "json"
	formatCSV  format = "csv"
)

func defineFormat(flags *flag.FlagSet) *format {
	f := new(format)
	choiceVar(flags, f, "format", "write results as `FORMAT`: text (default), json or csv", string(formatText), string(formatJSON), string(formatCSV))
	return f
}

func writeResult[R any](w io.Writer, f format, result R, page view.Page) error {
	switch f {
	case formatJSON:
		out := json.NewEncoder(w)
		out.SetIndent("", "  ")
		out.SetEscapeHTML(false)
		return out.Encode(result)
	case formatCSV:
		return page.WriteCSV(w)
	}
	return page.WriteText(w)
}

// outputFlags say where a command's result goes.
type outputFlags struct {
	format     *format
	plot       string
	plotFormat string

	// aside sends the result to standard error, when -games has standard output.
	aside bool
}

func defineOutput(flags *flag.FlagSet) *outputFlags {
	o := &outputFlags{format: defineFormat(flags)}
	pathVar(flags, &o.plot, "plot", "draw charts into the folder `DIR`")
	choiceVar(flags, &o.plotFormat, "plot-format", "draw charts as `FORMAT`: png (default) or svg", "png", "svg")
	return o
}

// check finds out before a run whether its output could be written after it.
func (o *outputFlags) check() error {
	if o.plot == "" {
		return nil
	}
	err := os.MkdirAll(o.plot, 0o777)
	if err == nil {
		err = atomicfile.Check(filepath.Join(o.plot, "chart."+o.plotFormat))
	}
	if err != nil {
		return usagef("cannot draw charts into %s: %w; give -plot a folder that you can write to", o.plot, err)
	}
	return nil
}

// A presentation is the ways to show a result of type R.
type presentation[R any] struct {
	page   func(R) view.Page
	charts func(R) []chart.Chart
}

// show writes a result, its warnings and its charts.
func (p presentation[R]) show(ctx context.Context, e *env, o *outputFlags, result R) error {
	page, w := p.page(result), e.stdout
	if o.aside {
		w = e.stderr
	}
	if err := writeResult(w, *o.format, result, page); err != nil {
		return err
	}
	for _, warning := range page.Warnings {
		fmt.Fprint(e.stderr, view.Wrap("Warning: "+warning, "  "))
	}
	if o.plot == "" {
		return nil
	}
	for _, c := range p.charts(result) {
		if ctx.Err() != nil {
			fmt.Fprintln(e.stderr, "Interrupted: the charts were not all drawn.")
			return ctx.Err()
		}
		path := filepath.Join(o.plot, c.Name+"."+o.plotFormat)
		if err := c.Save(path); err != nil {
			return err
		}
		fmt.Fprintln(e.stderr, "Drew", path)
	}
	return nil
}
