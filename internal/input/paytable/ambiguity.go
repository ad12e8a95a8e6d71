package paytable

import (
	"fmt"

	"github.com/dicebench/dicebench/internal/text/fault"
	"github.com/dicebench/dicebench/internal/text/label"
)

// An Ambiguity is the error for a file that could mean several things.
type Ambiguity struct {
	Question string
	Choices  []Choice
	SoFar    *Reading // how far the reading got, if it began
}

// A Choice is one thing that the file could mean, and the settings that say so.
// It has none if the file itself must change.
type Choice struct {
	Meaning  string
	Settings []string // each KEY=VALUE

	// IsExample says that the values only show the form, since the file gives no hint of them.
	IsExample bool
}

func choice(meaning string, settings ...string) Choice {
	return Choice{Meaning: meaning, Settings: settings}
}

func example(meaning string, settings ...string) Choice {
	return Choice{Meaning: meaning, Settings: settings, IsExample: true}
}

func (a *Ambiguity) Error() string { return a.Unwrap().Error() }

// Unwrap returns the message, in which a command line can word the settings as flags.
func (a *Ambiguity) Unwrap() error {
	m := fault.Messagef("%s", a.Question)
	if a.SoFar != nil {
		m = fault.Messagef("%v\n%s", m, a.SoFar.progress())
	}
	for _, c := range a.Choices {
		m = fault.Messagef("%v\n  %s", m, c.Meaning)
		switch {
		case c.IsExample:
			m = fault.Messagef("%v, as in:", m)
		case len(c.Settings) > 0:
			m = fault.Messagef("%v:", m)
		}
		for _, setting := range c.Settings {
			m = fault.Messagef("%v %s%s", m, fault.Setting, label.ShellWord(setting))
		}
	}
	return m
}

// ask returns the Ambiguity of a row.
func (in *inference) ask(r Row, question string, choices ...Choice) error {
	if r.Line > 0 {
		question = fmt.Sprintf("line %d: %s", r.Line, question)
	}
	return &Ambiguity{Question: question + ".", Choices: choices, SoFar: in.Reading}
}

// askWhich returns the Ambiguity of columns that could each be what a key sets.
func (in *inference) askWhich(what, key string, columns []int) error {
	var choices []Choice
	for _, column := range columns {
		choices = append(choices, choice("if it is "+in.quoted(column), key+"="+in.Columns[column].Name))
	}
	question := fmt.Sprintf("both %s and %s could be the %s", in.quoted(columns[0]), in.quoted(columns[1]), what)
	return in.ask(in.header, question, choices...)
}
