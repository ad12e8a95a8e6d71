package paytable

import (
	"cmp"
	"slices"
	"strings"
)

// A leg is one end of a trade.
type leg int

const (
	wholeTrade leg = iota
	entryLeg
	exitLeg
)

func legOf(cell string) leg {
	first, _, _ := strings.Cut(strings.ToLower(cell), " ")
	switch first {
	case "entry", "in":
		return entryLeg
	case "exit", "out":
		return exitLeg
	}
	return wholeTrade
}

// legColumn returns the column that tells the entries of trades from their exits, if those have the results, or −1.
func (in *inference) legColumn() int {
	for _, column := range in.columns(Status) {
		exitHasResult := slices.ContainsFunc(in.body, func(row int) bool {
			r := in.grid.Rows[row]
			return legOf(r.cell(column)) == exitLeg && in.hasProfit(r)
		})
		if exitHasResult && in.some(column, func(cell string) bool { return legOf(cell) == entryLeg }) {
			return column
		}
	}
	return -1
}

// addEntries counts the costs of each entry with the exit of its trade: the one with its ticket, or else the next
// of its instrument. An entry with neither is of a trade that is still open.
func (in *inference) addEntries(all []candidate, entries []int, legs int) {
	if len(entries) == 0 {
		return
	}
	tickets, instruments := in.column(Ticket), in.column(instrument)
	byTicket, byInstrument := map[string][]*candidate{}, map[string][]*candidate{}
	for i, c := range all {
		if r := in.grid.Rows[c.Row]; legOf(r.cell(legs)) == exitLeg {
			ticket, traded := r.cell(tickets), r.cell(instruments)
			byTicket[ticket] = append(byTicket[ticket], &all[i])
			byInstrument[traded] = append(byInstrument[traded], &all[i])
		}
	}
	delete(byTicket, "")
	latestFirst := in.hasLatestFirst(legs)
	for _, row := range entries {
		r := in.grid.Rows[row]
		trade, found := byTicket[r.cell(tickets)]
		if !found {
			trade = byInstrument[r.cell(instruments)]
		}
		at, _ := slices.BinarySearchFunc(trade, row, func(c *candidate, row int) int { return cmp.Compare(c.Row, row) })
		if latestFirst {
			at--
		}
		if len(trade) > 0 {
			exit := trade[min(max(at, 0), len(trade)-1)]
			exit.With = append(exit.With, row)
		}
	}
}

// hasLatestFirst reports whether a list of entries and exits begins with an exit, and ends with an entry.
func (in *inference) hasLatestFirst(legs int) bool {
	var first, last leg
	for _, row := range in.body {
		l := legOf(in.grid.Rows[row].cell(legs))
		first, last = cmp.Or(first, l), cmp.Or(l, last)
	}
	return first == exitLeg && last == entryLeg
}

// withoutRepeats keeps one of each pair of rows, if every trade is listed twice under its ticket.
func (in *inference) withoutRepeats(all []candidate) (kept []candidate) {
	ticket := func(c candidate) string { return in.grid.Rows[c.Row].cell(in.column(Ticket)) }
	for pair := range slices.Chunk(all, 2) {
		if len(pair) < 2 || ticket(pair[0]) == "" || ticket(pair[0]) != ticket(pair[1]) ||
			pair[0].value != pair[1].value {
			return all
		}
	}
	for pair := range slices.Chunk(all, 2) {
		in.leaveOut(pair[0].Row, listedTwice)
		kept = append(kept, pair[1])
	}
	return kept
}
