package web

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/dicebench/dicebench/internal/input/paytable"
	"github.com/dicebench/dicebench/internal/input/userfile"
)

// A grid shows how a table was read. Each way to read it otherwise is an address with other settings.
type grid struct {
	preview
	Name    string
	Columns []column
	Payouts []link // the ways to take the prizes, if there are any

	// These are set if the table is ambiguous.
	Question  string
	Choices   []reading
	CanChoose bool // or else the file must change
}

// A reading is one thing that an ambiguous table could mean.
type reading struct {
	link     // with no Address if the file itself must change
	Settings []string

	// Blanks are settings whose values the user must give. They are then added to the Address.
	Blanks []blank
}

type blank struct{ Key, Example string }

type column struct {
	paytable.Column
	Roles []link
}

// roles are those that a setting can give a column.
var roles = []struct {
	key   string
	role  paytable.Role
	title string
}{
	{"result", paytable.Result, "net result"},
	{"prize", paytable.Prize, "prize"},
	{"stake", paytable.Stake, "stake"},
	{"weight", paytable.Weight, "count or chance"},
	{"ignore", paytable.Ignored, "ignored"},
}

// grid returns that of an uploaded table, given the error of its question. It is nil for any other rules.
func (s *Server) grid(ctx context.Context, in inquiry, u *upload, failure error) *grid {
	if rules, _ := in.rules(); u == nil || !rules.Tables || !userfile.IsTable(u.Name) {
		return nil
	}
	g := &grid{Name: u.Name}
	if a, ok := errors.AsType[*paytable.Ambiguity](failure); ok {
		g.Question = a.Question
		for _, c := range a.Choices {
			g.Choices = append(g.Choices, in.reading(c))
			g.CanChoose = g.CanChoose || len(c.Settings) > 0
		}
	}
	var err error
	if g.preview, err = s.preview(ctx, u, in.values[settingsKey]); err != nil && g.Question == "" {
		return nil
	}
	for _, c := range g.columns {
		g.Columns = append(g.Columns, column{c, in.rolesOf(c)})
		if c.Role == paytable.Prize {
			g.Payouts = in.payouts()
		}
	}
	return g
}

func (in inquiry) reading(c paytable.Choice) reading {
	r := reading{link: link{Title: c.Meaning}}
	switch {
	case c.IsExample:
		for _, setting := range c.Settings {
			key, value, _ := strings.Cut(setting, "=")
			r.Blanks = append(r.Blanks, blank{key, value})
			in = in.without(func(other, _ string) bool { return other == key })
		}
		r.Address = in.Address("")
	case len(c.Settings) > 0:
		r.Settings, r.Address = c.Settings, in.setting(c.Settings...).Address("")
	}
	return r
}

// rolesOf returns a way to each role that a column can be given, after the way to the one that is inferred.
func (in inquiry) rolesOf(c paytable.Column) []link {
	inferred := in.without(func(_, value string) bool { return value == c.Name })
	links := []link{{Title: "automatic", Address: inferred.Address("")}}
	isSet := len(inferred.values[settingsKey]) < len(in.values[settingsKey])
	if !isSet {
		links[0].Title, links[0].Current = string(c.Role), true
		if c.Role == paytable.Unused {
			links[0].Title = "not used"
		}
	}
	for _, r := range roles {
		setting := r.key + "=" + c.Name
		if isSet || c.Role != r.role {
			isCurrent := slices.Contains(in.values[settingsKey], setting)
			links = append(links, link{r.title, inferred.setting(setting).Address(""), isCurrent})
		}
	}
	return links
}

func (in inquiry) payouts() []link {
	way := func(title, setting string) link {
		return link{title, in.setting(setting).Address(""), slices.Contains(in.values[settingsKey], setting)}
	}
	inferred := in.without(func(key, _ string) bool { return key == "payouts" })
	return []link{
		{Title: "as the file says", Address: inferred.Address("")},
		way("include the stake (“for 1”)", "payouts=for-1"),
		way("come on top of the stake (“to 1”)", "payouts=to-1"),
	}
}

// setting returns the inquiry with these settings, in place of any that they contradict.
func (in inquiry) setting(settings ...string) inquiry {
	isValue := func(key string) bool { return key == "result" || key == "prize" }
	for _, setting := range settings {
		added, _, _ := strings.Cut(setting, "=")
		if added != "ignore" && added != "where" { // these add up
			in = in.without(func(key, _ string) bool { return key == added || isValue(key) && isValue(added) })
		}
	}
	return in.with(settingsKey, slices.Concat(in.values[settingsKey], settings)...)
}

// without returns the inquiry without the settings that match.
func (in inquiry) without(match func(key, value string) bool) inquiry {
	kept := slices.DeleteFunc(slices.Clone(in.values[settingsKey]), func(setting string) bool {
		key, value, _ := strings.Cut(setting, "=")
		return match(key, value)
	})
	return in.with(settingsKey, kept...)
}
