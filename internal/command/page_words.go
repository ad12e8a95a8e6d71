package command

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/dicebench/dicebench/internal/text/fault"
	"github.com/dicebench/dicebench/internal/text/label"
	"github.com/dicebench/dicebench/internal/view/web"
)

// pageRemedies are the page's words for the remedies that are not just a flag.
var pageRemedies = fault.Wording{
	fault.Compare:        "“Compare”",
	fault.Play:           "“Play”",
	fault.Settings:       "values",
	fault.NoRoundLimit:   "none for “Most rounds”",
	fault.Worth:          "“Worth of tiles”",
	fault.MaxBank:        "max_bank under “Change a rule”",
	fault.Setting:        "the rule ",
	fault.ByProfit:       "by profit",
	fault.SweepByRuin:    "a “Sweep” judged by ruin",
	fault.Parts:          "the JSON",
	fault.Evaluate:       "“Exact”",
	fault.List:           "“Build”",
	fault.ParseTwentySix: "“Bets”",
	fault.ParseBoard:     "“The board game”",
	fault.ReadPairs:      "save the JSON",
	fault.AuditRows:      "the CSV",
	fault.ReadPolicy:     "save the CSV",
	fault.Payouts:        "the JSON",
	fault.Replay:         "“Replay”, as game %d",
	fault.ReadMoves:      "save the CSV",
	fault.ReadDeadline:   "save the CSV",
	fault.OptimalWithin:  "the strategy optimal-within:%d:%d",
	fault.OptimalMean:    "the strategy optimal-mean:%d:%d",
	fault.Optimal:        "the strategy optimal:%d",
}

// pageWording returns the remedies in the page's words. One that is a flag is its field's label.
func pageWording() fault.Wording {
	w := fault.Wording{}
	for remedy, text := range remedies {
		w[remedy] = withLabels(strings.TrimPrefix(text, "{program} "), pageFields)
	}
	for remedy, text := range pageRemedies {
		w[remedy] = text
	}
	return w
}

// withLabels returns a text with a field's label wherever it names that field's flag.
func withLabels(text string, fields []web.Field) string {
	words := strings.Split(text, " ")
	for i, word := range words {
		flag := strings.TrimRight(word, ".,:;")
		at := slices.IndexFunc(fields, func(f web.Field) bool { return flag == "-"+f.Flag && f.Prefix == "" })
		if at >= 0 {
			words[i] = quotedLabel(fields[at]) + word[len(flag):]
		}
	}
	return strings.Join(words, " ")
}

func quotedLabel(f web.Field) string { return "“" + f.Label + "”" }

// A flagError is a mistake in the value of a flag, which only the page needs to know.
type flagError struct {
	flag string
	error
}

func (e flagError) Unwrap() error { return e.error }

// inFlag marks an error, unless it is nil, as a mistake in the value of a flag.
func inFlag(name string, err error) error {
	if err == nil {
		return nil
	}
	return flagError{name, fault.Invalid(err)}
}

// mistake returns an error in the page's words, with the field that it is about.
func (c pageCommand) mistake(err error, args []web.Arg) *web.Mistake {
	text := pageWording().ErrorText(err)
	m := &web.Mistake{Cause: err}
	if offered := regexp.MustCompile(` with -set (\S+=\S+)$`).FindStringSubmatch(text); offered != nil {
		text, m.Setting = strings.TrimSuffix(text, offered[0]), offered[1]
	}
	text, _, _ = strings.Cut(text, ", as in -") // an example of flags is no use here
	text = withLabels(text, c.fields)
	m.Field, m.Text = c.blame(err, text, args), label.Capital(text)
	if known, ok := errors.AsType[*web.Mistake](err); ok {
		m.Field = known.Field
	}
	return m
}

// blame returns the name of the field that an error is about, or "" if that is not known.
func (c pageCommand) blame(err error, text string, args []web.Arg) string {
	if !errors.Is(err, fault.ErrInvalid) { // such as a slip in a user's rules
		return ""
	}
	for _, arg := range args {
		key, _, isPair := strings.Cut(arg.Value, "=")
		if isPair && (strings.Contains(text, "setting "+key+"=") || strings.Contains(text, arg.Value+" ")) {
			return arg.Field.Name
		}
	}
	marked, isMarked := errors.AsType[flagError](err)
	if isMarked && !strings.Contains(text, "setting ") {
		return marked.flag
	}
	// Failing that, it is the field that the text names first, by its label or in its own word.
	name, first := marked.flag, len(text)
	for _, f := range c.fields {
		word := strings.TrimPrefix(f.Name, "set.")
		if other, ok := otherWords[word]; ok {
			word = other
		} else {
			word = regexp.QuoteMeta(word)
		}
		mention := regexp.MustCompile(regexp.QuoteMeta(quotedLabel(f)) + `|\b(` + word + `)\b`)
		if at := mention.FindStringIndex(text); at != nil && at[0] < first {
			name, first = f.Name, at[0]
		}
	}
	return name
}

// otherWords are patterns for what errors call a flag's value, where that is not the flag's name.
var otherWords = map[string]string{
	"strategy": "strategy|strategies|players",
	"set":      "setting",
	"by":       "no figure",
	"over":     "parameter|values",
	"n":        "number of games",
	"rules":    "preset",
}
