package betting

import "math"

// A walk is a game on its way through a stateTable.
type walk struct {
	state          edge // whose round is due
	peak, drawdown uint32
	staked, cuts   int64 // with the round that is due; staked is a sum of stateMoney.stake
	rounds         int64 // before it
}

// playByTable plays games by the table as far as that goes, and the rest of each
// on the general path. It returns the index of the first game that it has not played.
func (w *worker) playByTable(from, to int64) int64 {
	s := w.states
	if s.start == unknown {
		w.begin(from)
		if w.end == playing {
			s.start = w.learn()
		}
		if s.start >= ended { // the general path will meet any error again
			w.states, w.err = nil, nil
			return from
		}
	}
	for ; from < to && w.err == nil; from++ {
		if s.overflows > 64+s.games/16 { // to leave the table costs more than it has saved
			w.dropTable(0)
			break
		}
		s.games++
		rounds := w.walk(from)
		if w.err == errNotAMachine {
			w.dropTable(rounds)
			break
		}
		w.record()
	}
	return from
}

// walk plays one game. If that fails, it returns how many outcomes it has counted.
func (w *worker) walk(index int64) int64 {
	s, t := w.states, w.table
	if t.Traits.Renews && !t.Traits.Reusable {
		w.begin(index)
		if w.end == playing && w.own != w.ownKey.Stream(index) { // NewGame threw dice
			w.err = errNotAMachine
		}
		if w.err != nil {
			return 0
		}
	}
	w.index, w.end = index, playing
	first := t.phrases.First(&w.cursor, w.tableKey.Stream(index))
	o, hand := &s.openings[first], t.phrases.Outcomes(first)
	g := o.walk
	if g.staked > 0 {
		o.count++
	} else {
		g = s.open(o, hand)
	}
	hand = hand[g.rounds:]
	for {
		if len(hand) == 0 {
			hand = w.table.phrases.Draw(&w.cursor, &s.hand)
		}
		allowed := int(min(s.rounds-g.rounds, int64(len(hand))))
		if w.halt.Load() {
			allowed = 0
		}
		played := s.follow(&g, hand[:allowed])
		if hand = hand[played:]; len(hand) == 0 {
			continue
		}

		// This round ends the game, is not known yet, or is not the table's to play.
		column, next := &s.columns[hand[0]], unknown
		w.settle(&g, hand[0])
		if played < allowed {
			if column.next[g.state] == unknown {
				w.recall(g.state)
				learned := w.learn()
				if w.err != nil {
					return g.rounds
				}
				column.next[g.state] = learned
			}
			if next = column.next[g.state]; next < ended {
				continue
			}
		}
		column.count++
		w.cuts += g.cuts
		if next != unknown {
			w.end = End(next - ended)
			return 0
		}
		w.keep(hand[1:])
		w.recall(g.state)
		w.advance(math.MaxInt64)
		return 0
	}
}

// An opening is how far one phrase takes a new game: through all its rounds, or up
// to the one that ends the game. Short games are mostly that.
type opening struct {
	walk        // zero until it is known
	count int64 // of games since collect, whose rounds the columns have not counted
}

// open plays a game's first phrase as far as the table goes, and keeps the walk in
// o unless more of the table would take it further.
func (s *stateTable) open(o *opening, outcomes []uint16) walk {
	first := s.money[s.start]
	g := walk{state: s.start, peak: first.bank, staked: int64(first.stake), cuts: int64(first.stake & 1)}
	outcomes = outcomes[:min(int64(len(outcomes)), s.rounds)]
	if n := s.follow(&g, outcomes); n == len(outcomes) || s.columns[outcomes[n]].next[g.state] != unknown {
		o.walk = g
	}
	return g
}

// collect adds to the tally the outcomes that the table has counted.
func (w *worker) collect() {
	s, payouts := w.states, w.sum.Payouts
	for i := range s.columns {
		payouts[i] += s.columns[i].count
		s.columns[i].count = 0
	}
	for i := range s.openings {
		o := &s.openings[i]
		for _, outcome := range w.table.phrases.Outcomes(i)[:o.rounds] {
			payouts[outcome] += o.count
		}
		o.count = 0
	}
}

// follow is the hot loop. It plays outcomes until one leads to no state, and
// returns how many it played.
func (s *stateTable) follow(g *walk, outcomes []uint16) (n int) {
	columns, money := s.columns, s.money
	state, peak, drawdown, staked, cuts := uint(g.state), g.peak, g.drawdown, g.staked, g.cuts
	for ; n < len(outcomes); n++ {
		c := &columns[outcomes[n]]
		next := uint(c.next[state])
		if next >= uint(len(money)) {
			break
		}
		c.count++
		state = next
		staked += int64(money[next].stake)
		cuts += int64(money[next].stake & 1)
		peak = max(peak, money[next].bank)
		drawdown = max(drawdown, peak-money[next].bank)
	}
	*g = walk{
		state:    edge(state),
		peak:     peak,
		drawdown: drawdown,
		staked:   staked,
		cuts:     cuts,
		rounds:   g.rounds + int64(n),
	}
	return n
}

// settle sets the worker's game to a walk's, after the round that is due.
// It leaves the streak to recall.
func (w *worker) settle(g *walk, outcome uint16) {
	b, money := w.sealed.Open(), w.states.money[g.state]
	b.Round, b.LastStake = g.rounds+1, int64(money.stake>>1)
	b.LastPayout = b.LastStake * w.outcomes[outcome%maxOutcomes].pays
	b.Bank = int64(money.bank) + b.LastNet()
	b.Peak = max(int64(g.peak), b.Bank)
	w.staked, w.drawdown = (g.staked-g.cuts)/2, max(int64(g.drawdown), b.Peak-b.Bank)
}

// dropTable leaves the game in progress and all later ones to the general path,
// and takes back the outcomes that were counted of its rounds. Earlier games stand, since
// each of their states was checked.
func (w *worker) dropTable(rounds int64) {
	for w.cursor.Start(w.tableKey.Stream(w.index)); rounds > 0; {
		hand := w.table.phrases.Draw(&w.cursor, &w.states.hand)
		hand = hand[:min(int64(len(hand)), rounds)]
		w.count(hand, -1)
		rounds -= int64(len(hand))
	}
	w.collect()
	w.states, w.err = nil, nil
}
