package paytable

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/dicebench/dicebench/internal/input/notation"
	"github.com/dicebench/dicebench/internal/text/number"
)

// An outcome is what a word in a log says became of a row.
type outcome int

const (
	unknownOutcome outcome = iota
	wonBet
	lostBet
	pushedBet
	notSettled
	credited
)

var outcomeWords = map[outcome][]string{
	wonBet:  {"won", "win", "w", "winner", "profit", "settled_win", "yes", "y", "✅", "✓", "✔"},
	lostBet: {"lost", "loss", "lose", "l", "loser", "settled_loss", "no", "n", "❌", "✗", "✘"},
	pushedBet: {
		"push", "p", "settled_push", "tie", "be", "breakeven", "break even",
		"void", "voided", "v", "refund", "refunded", "nr",
	},
	notSettled: {"open", "pending", "unsettled", "active", "running", "unmatched", "lapsed", "cancelled", "canceled"},
	credited:   {"credit", "bonus"},
}

var cashWords = vocabulary{"deposit", "deposits", "withdrawal", "withdrawals", "withdraw", "balance", "transfer"}

func outcomeOf(cell string) outcome {
	for o, words := range outcomeWords {
		if slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(word, cell) }) {
			return o
		}
	}
	return unknownOutcome
}

var (
	asksIfWon = whole(`(win|won)\??`)
	yesOrNo   = vocabulary{"yes", "y", "no", "n"}
)

// outcomeColumn returns the column that says which rows were won and lost, or −1.
func (in *inference) outcomeColumn() int {
	for column, c := range in.Columns {
		if c.Role != Ignored && slices.Contains([]Role{Status, Name, Result, win}, roleOf(c.Heading)) &&
			(asksIfWon().MatchString(in.heading(column)) || !in.mostly(column, yesOrNo.in)) &&
			in.mostly(column, func(cell string) bool { return outcomeOf(cell) != unknownOutcome }) &&
			in.some(column, func(cell string) bool { return outcomeOf(cell) == wonBet || outcomeOf(cell) == lostBet }) {
			return column
		}
	}
	return -1
}

// condition returns the expression for the rows that have an outcome, in the words that the column uses.
func (in *inference) condition(column int, o outcome) string {
	var tests []string
	for _, word := range outcomeWords[o] {
		if in.some(column, func(cell string) bool { return strings.EqualFold(cell, word) }) {
			tests = append(tests, in.Columns[column].Name+" == "+literal(word))
		}
	}
	return cmp.Or(strings.Join(tests, " or "), in.Columns[column].Name+" == "+literal(outcomeWords[o][0]))
}

// literal returns a cell as text in an expression.
func literal(cell string) string {
	if strings.Contains(cell, `"`) {
		return "'" + plain(cell) + "'"
	}
	return `"` + plain(cell) + `"`
}

// stakeName returns the expression for a row's stake, or nothing if there is none.
func (in *inference) stakeName() string {
	switch {
	case in.Stake != "":
		return "(" + in.Stake + ")"
	case in.has(Stake):
		return in.Columns[in.column(Stake)].Name
	case in.Price != nil:
		return number.Exactly(in.Price)
	}
	return ""
}

// resultOfPrize takes a record's results from the setting prize.
func (in *inference) resultOfPrize() error {
	if in.stakeName() == "" {
		return in.ask(in.header, "a prize gives a result only with its stake", example("name that", "stake=COLUMN"))
	}
	in.Value = "(" + in.set.Prize + ") - " + in.stakeName()
	if in.set.Payouts == notation.ToOne {
		in.Value = fmt.Sprintf("(%s) > 0 ? (%[1]s) * %s : -%[2]s", in.set.Prize, in.stakeName())
	}
	in.choose(-1, Result, Prize)
	return nil
}

var (
	saysReturned = word(`returns?|returned`)
	saysResult   = word(`results?`)
	specialBet   = vocabulary{"lay", "free", "freebet", "each", "ew"} // whose odds and stake do not give its result
	saysSpecial  = word(`lay|free|freebet|bonus|boost\w*|each[- ]way|e ?/ ?w|ew|rule 4`)
	saysNo       = vocabulary{"no", "n", "false", "back"}
)

// inferBetResult works out the results of a log that has no column of them. It
// takes an expression only if it is the one that the headings and the cells allow.
func (in *inference) inferBetResult() error {
	stake, outcomes := in.stakeName(), in.outcomeColumn()
	paid := slices.Concat(in.columns(Prize), in.columns(win))
	if i := slices.IndexFunc(paid, func(column int) bool { return in.some(column, isNegative) }); i >= 0 {
		if saysResult().MatchString(in.heading(paid[i])) ||
			in.mostly(paid[i], func(cell string) bool { return strings.Contains(cell, "%") }) {
			in.useResult(paid[i])
			return nil
		}
		return in.ask(in.header, in.quoted(paid[i])+" has losses, but is not headed as a result",
			choice("if each row has the whole net result of a trade or a bet", "result="+in.Columns[paid[i]].Name))
	}
	var choices []Choice
	if stake != "" {
		choices = in.winnings(stake, paid, outcomes >= 0)
	}
	if len(choices) == 0 {
		return in.ask(in.header, "no column has each row's net result",
			choice(`add one headed "Profit", or one headed "Status" that says won, lost or void`),
			example("or say how to work it out", "result=EXPRESSION"))
	}
	wasPaid := outcomes >= 0 && len(paid) > 0 && !in.has(toWin) && in.isZeroWhenLost(paid[0], outcomes)
	for i, c := range choices {
		result := c.Settings[0]
		switch {
		case wasPaid:
			result = fmt.Sprintf("%s ? -%s : %s ? 0 : %s",
				in.condition(outcomes, lostBet), stake, in.condition(outcomes, pushedBet), result)
		case outcomes >= 0:
			result = fmt.Sprintf("%s ? %s : %s ? -%s : 0",
				in.condition(outcomes, wonBet), result, in.condition(outcomes, lostBet), stake)
		}
		choices[i].Settings[0] = "result=" + result
	}
	for _, row := range in.body {
		r := in.grid.Rows[row]
		if outcomes < 0 && hasDigit(r.cell(in.column(Stake))) && r.cell(paid[0]) == "" {
			choices[0].Meaning = "if it was lost"
			where := fmt.Sprintf(`where=%s != ""`, in.Columns[paid[0]].Name)
			return in.ask(r, "this bet has nothing under "+in.quoted(paid[0]), choices[0],
				choice("if it is not settled", choices[0].Settings[0], where))
		}
		if chosen, err := in.chosen(r); err != nil || !chosen {
			continue // sortResults deals with it
		}
		cell := r.cell(outcomes)
		unknown := !isBlank(cell) && outcomeOf(cell) == unknownOutcome && !cashWords.in(cell) &&
			!(wasPaid && isNotZero(r.cell(paid[0])))
		if unknown {
			return in.askAboutBet(r, outcomes)
		} else if column := in.specialColumn(r); column >= 0 {
			return in.askAboutBet(r, column, choice("if it changes nothing", "ignore="+in.Columns[column].Name))
		}
	}
	if len(choices) > 1 {
		return in.ask(in.header, "no column has each row's net result", choices...)
	}
	in.Value = strings.TrimPrefix(choices[0].Settings[0], "result=")
	in.choose(-1, Result, Prize)
	return nil
}

// askAboutBet returns the Ambiguity of a bet whose result may depend on what a column says.
func (in *inference) askAboutBet(r Row, column int, more ...Choice) error {
	where := in.Columns[column].Name + " != " + literal(r.cell(column))
	choices := []Choice{
		choice(`add a column headed "Profit", or give a result=EXPRESSION that allows for it`),
		choice("to leave such bets out", "where="+where),
	}
	question := fmt.Sprintf("%s under %s may change what this bet won or lost",
		notation.Quote(r.cell(column)), in.quoted(column))
	return in.ask(r, question, append(choices, more...)...)
}

// isZeroWhenLost reports whether a column has what was paid, and not what might have been.
func (in *inference) isZeroWhenLost(column, outcomes int) (zero bool) {
	for _, row := range in.body {
		if r := in.grid.Rows[row]; outcomeOf(r.cell(outcomes)) == lostBet {
			if isNotZero(r.cell(column)) {
				return false
			}
			zero = true
		}
	}
	return zero
}

// specialColumn returns a column which says that a bet is laid, free or the like,
// or has a rate of commission, or else −1.
func (in *inference) specialColumn(r Row) int {
	for column, c := range in.Columns {
		cell := r.cell(column)
		switch {
		case c.Role == Ignored || isBlank(cell):
		case c.Role == Status && specialBet.in(cell), strings.EqualFold(cell, "lay"),
			c.Role == Cost && isNotZero(cell) && strings.Contains(c.Heading+cell, "%"):
			return column
		case c.Role != Status && !saysNo.in(cell) && (isNotZero(cell) || !hasDigit(cell)) &&
			saysSpecial().MatchString(in.heading(column)):
			return column
		}
	}
	return -1
}

// winnings returns the expressions that may give the profit of a bet that was won.
func (in *inference) winnings(stake string, paid []int, hasOutcomes bool) []Choice {
	if column := in.column(toWin); column >= 0 && hasOutcomes {
		return []Choice{choice("", in.Columns[column].Name)}
	}
	if len(paid) > 0 {
		column := paid[0]
		name := in.Columns[column].Name
		choices := []Choice{choice("if "+in.quoted(column)+" includes the stake", name+"-"+stake)}
		if saysReturned().MatchString(in.heading(column)) || in.set.Payouts == notation.ForOne {
			return choices
		} else if hasOutcomes {
			return append(choices, choice("if it does not", name))
		}
		return append(choices, choice("if it does not", fmt.Sprintf("%s > 0 ? %[1]s : -%s", name, stake)))
	}
	column := in.column(odds)
	if column < 0 || !hasOutcomes {
		return nil
	}
	var (
		name       = in.Columns[column].Name
		american   = choice("for American odds", fmt.Sprintf("(%s > 0 ? %s*%[1]s/100 : -100*%[2]s/%[1]s)", name, stake))
		decimal    = choice("for decimal odds", fmt.Sprintf("%s*(%s-1)", stake, name))
		fractional = choice("for odds to 1", stake+"*"+name)
	)
	all := func(test func(cell string, x float64) bool) bool {
		return !slices.ContainsFunc(in.body, func(row int) bool {
			r := in.grid.Rows[row]
			x, err := in.number(r, column)
			return !isBlank(r.cell(column)) && (err != nil || !test(r.cell(column), number.Float(x)))
		})
	}
	switch {
	case all(func(_ string, x float64) bool { return x <= -100 || x >= 100 }):
		return []Choice{american}
	case all(func(cell string, _ float64) bool { return strings.Contains(cell, "/") || !hasDigit(cell) }):
		return []Choice{fractional}
	case all(func(cell string, x float64) bool { return x > 1 && !strings.ContainsAny(cell, "+/") }) &&
		in.some(column, func(cell string) bool { return strings.ContainsAny(cell, ".,") }):
		return []Choice{decimal}
	}
	return []Choice{decimal, fractional, american}
}
