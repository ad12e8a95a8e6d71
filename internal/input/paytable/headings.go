package paytable

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/dicebench/dicebench/internal/input/notation"
)

// A Role is what a column holds.
type Role string

// The roles that a Reading gives.
const (
	Unused  Role = ""
	Ignored Role = "ignored" // by a setting

	Result Role = "result" // net of the stake
	Prize  Role = "prize"
	Stake  Role = "stake"

	Probability Role = "chance"
	Weight      Role = "weight"
	Score       Role = "score"
	ScoreTo     Role = "score up to" // the high end of a range
	Picks       Role = "picks"       // says which rows of a keno card are for how many
	Name        Role = "name"
	Check       Role = "check" // what each row adds to the return

	Date   Role = "date"
	Ticket Role = "ticket"
	Status Role = "status"
	Cost   Role = "cost"
)

// The roles that a heading has until the rest of the table has been seen.
const (
	multiple   Role = "multiple" // a result in stakes
	percent    Role = "percent"  // a result in percent
	loss       Role = "loss"     // of a record that has its wins in another column
	win        Role = "win"      // the prize, if no other column is
	toWin      Role = "to win"
	odds       Role = "odds"       // chances, or else what is paid
	quantity   Role = "quantity"   // a weight in a table, and the size of a trade in a record
	price      Role = "price"      // a stake in a table, and a market's price in a record
	ofTrade    Role = "of a trade" // its price or its size
	liability  Role = "liability"
	tally      Role = "tally" // scores, if no other column is
	scoreFrom  Role = "score from"
	index      Role = "index"
	instrument Role = "instrument"
	currency   Role = "currency"
	running    Role = "running" // a total so far
	edge       Role = "edge"    // of each of a list of bets
	derived    Role = "derived" // follows from the other columns, or is a note
	forPicks   Role = "for picks"
	forPrice   Role = "for price"
)

var (
	provisional = []Role{
		multiple, percent, loss, win, toWin, odds, quantity, price, liability, tally, scoreFrom,
		ofTrade, index, instrument, currency, running, edge, derived, forPicks, forPrice,
	}

	// A table has a column with one of the paidRoles. Those that are numeric need numbers.
	paidRoles = []Role{Result, Prize, Stake, multiple, percent, win, toWin, odds, forPicks, forPrice}
	numeric   = []Role{Result, Stake, Weight, Cost, multiple, percent, loss, win, toWin, quantity, price, liability}
)

const gain = `(profits?|pn?l|p ?(/|and) ?l|gains?|net)`

// headings is the one table of what headings mean. The first that matches counts.
var headings = []struct {
	role Role
	form func() *regexp.Regexp
}{
	{forPicks, whole(`(picks?|spots?|mark) ?\d+|\d+[- ]?(spots?|picks?)( game)?`)},
	{forPrice, whole(`(bet|coins?) ?[$€£]?\d+|\d+ (coins?|credits?)( bet)?|[$€£]\d+(\.\d\d)? (bet|play|wager|ticket)`)},
	{running, word(`cum\w*|running|balance|equity|bankroll`)},
	{
		derived,
		word(
			`notes?|comments?|remarks?|variance|remaining|left|(un)?claimed|fund|pool|share|run-?up|drawdown|excursion`,
		),
	},
	{
		derived,
		word(
			`take profit|profit (target|factor)|unreali[sz]ed|floating|mtm|pips?|ticks?|^total (prize )?(value|paid|payout|money)`,
		),
	},
	{derived, word(`% of (return|payback)|rtp %? ?contrib\w*`)},
	{edge, word(`^house (edge|advantage)`)},
	{Check, word(`ev|rtp|payback|expect\w*|contrib\w*`)},
	{toWin, word(`to win|potential (profit|win\w*)`)},
	{derived, word(`potential|possible|implied|closing (line|odds)|clv|edge`)},
	{percent, notation.Pattern(`\b(` + gain + `|return|result)\b.*%|%.*\b(` + gain + `|return)\b|^roi\b`)},
	{multiple, notation.Pattern(`^r$|\br[- ]?multiples?\b|\b(in|net|result|reali[sz]ed|` + gain + `) r$`)},
	{Score, word(`net (scores?|hits)`)},
	{Result, word(gain + `|(win|won) ?/ ?los[st]`)},
	{loss, whole(`loss(es)?|(amount )?lost`)},
	{
		Cost,
		word(
			`comm|commissions?|fees?|swaps?|tax(es)?|brokerage|financing|rollover|rake|charges|stt|re-?buys?|add-?ons?`,
		),
	},
	{Stake, whole(`(total |unit |initial )?(bet|stake|wager|risk)( size| amount)?( usd| eur| gbp| [$€£])?|` +
		`((amount|money|coins|credits|units) )?(bet|staked|wagered|risked)|buy-? ?in`)},
	{liability, whole(`liability`)},
	{price, whole(`(ticket )?(price|cost)`)},
	{ofTrade, word(`price|volume|lots?|contracts|shares|size`)},
	{Prize, word(`pay\w* odds|odds paid`)},
	{
		Probability,
		notation.Pattern(
			`\b(prob\w*|chances?|likelihood|(1|one) in)\b|^(p|%|percent\w*)$|^(%|percent\w*) of|(hit|freq\w*) %|(hit|drop) rate`,
		),
	},
	{odds, word(`odds`)},
	{Score, word(`hit counts?`)},
	{Name, word(`winning combinations?`)},
	{
		Weight,
		word(`weights?|ways|combinations|combos|permutations|tickets|winners|freq\w*|occurrences|count|total prizes`),
	},
	{
		Weight,
		whole(`(number|no\.?|#) of (prizes|wins|stops|slots|segments|cards|hands|outcomes)|spaces|segments|stops`),
	},
	{quantity, word(`qty|quantity`)},
	{Date, word(`dates?|\w*time(stamp)?|day|week|month|placed|settled|opened|closed`)},
	{Ticket, notation.Pattern(`^(ticket|trade|deal|order|position|session|bet)([ -]?(#|no\.?|number|id)|$)`)},
	{index, notation.Pattern(`^(#|no\.?|rank)$|\bid$`)},
	{
		Status,
		word(
			`status|state|type|side|direction|action|signal|market pos|^entry$|^w ?/ ?l$|back ?(/|or) ?lay|open ?/ ?close`,
		),
	},
	{currency, whole(`currency|ccy`)},
	{Picks, whole(`picks?|spots?|(spots|numbers) (played|picked|marked)`)},
	{Prize, word(`pay(s|outs?|offs?|ments?)?|paid|prizes?`)},
	{scoreFrom, word(`from|low(est)?|min(imum)?|at least`)},
	{ScoreTo, word(`^to|to$|high(est)?|max(imum)?|at most|up to`)},
	{Score, word(`scores?|hits?|match(es|ed)?|catch(es)?|caught`)},
	{
		instrument,
		word(`symbol|instrument|ticker|market|item|pair|asset|contract|selection|sport|league|strategy|account`),
	},
	{
		Name,
		word(
			`outcomes?|names?|hands?|events?|symbols|combination|tier|level|category|division|description|scenario|line`,
		),
	},
	{win, word(`wins?|won|winnings|returns?|returned|multiplier|rewards?|awards?|amount|value|results?|cash-? ?out`)},
	{tally, word(`rolls?|rolled|totals?|sum|dice|counts|points?|numbers?|range|throws?`)},
}

// word returns a pattern for any of the words, and whole one for the whole text.
func word(forms string) func() *regexp.Regexp {
	return notation.Pattern(`(^|\b|\s)(` + forms + `)(\b|$)`)
}
func whole(forms string) func() *regexp.Regexp { return notation.Pattern(`^(` + forms + `)$`) }

var (
	camelCase = notation.Pattern(`(\p{Ll})(\p{Lu}\p{Ll})`)
	aside     = notation.Pattern(` ?[(\[].*[)\]]|[*†:]+$`)
	inBraces  = strings.NewReplacer("(%)", " %", "(r)", " r", "(pips)", " pips", "(ticks)", " ticks")
)

// heading returns a cell as the table of headings has it.
func heading(cell string) string {
	return notation.Fold(strings.ReplaceAll(camelCase().ReplaceAllString(cell, "$1 $2"), "_", " "))
}

// roleOf returns the role of a heading. It is read without what it has in brackets, and failing that with it.
func roleOf(cell string) Role {
	const longest = 60
	if len(cell) > longest {
		return Unused
	}
	text := notation.Fold(inBraces.Replace(heading(cell)))
	for _, text := range []string{aside().ReplaceAllString(text, ""), text} {
		for _, h := range headings {
			if h.form().MatchString(text) {
				return h.role
			}
		}
	}
	return Unused
}

func isHeading(cell string) bool { return roleOf(cell) != Unused }

// isHeader reports whether a row may be a header: it has a known heading, and no figure but in one.
func (r Row) isHeader() bool {
	isValue := func(cell string) bool {
		return hasDigit(cell) && (isFigure(cell) || notation.Date().MatchString(notation.Fold(cell))) && !isChoice(cell)
	}
	if len(r.Cells) > maxColumns || slices.ContainsFunc(r.Cells, isValue) || strings.HasPrefix(r.cell(0), "# ") {
		return false
	}
	return slices.ContainsFunc(r.Cells, isHeading)
}

func isChoice(cell string) bool {
	if !strings.ContainsFunc(cell, unicode.IsLetter) { // as most figures have none, and roleOf is slow
		return false
	}
	role := roleOf(cell)
	return role == forPicks || role == forPrice
}

// isResultHeading reports whether the row is only the heading of a column of results.
func (r Row) isResultHeading() bool {
	return len(r.filled()) == 1 && slices.Contains([]Role{Result, multiple, percent, win}, roleOf(r.text()))
}

var notInName = notation.Pattern(`[^a-z0-9]+`)

// namesOf returns what expressions call the columns: their headings in snake case, numbered where they repeat.
func namesOf(header []string) []string {
	names := make([]string, len(header))
	seen := map[string]int{}
	for i, cell := range header {
		text := strings.ToLower(camelCase().ReplaceAllString(cell, "$1 $2"))
		name := strings.Trim(notInName().ReplaceAllString(strings.ReplaceAll(text, "%", " percent "), "_"), "_")
		if name == "" {
			name = "column_" + strconv.Itoa(i+1)
		} else if opensWithDigit(name) {
			name = "_" + name
		}
		seen[name]++
		if seen[name] > 1 {
			name += "_" + strconv.Itoa(seen[name])
		}
		names[i] = name
	}
	return names
}
