//go:build !purego

package phrase

// lanes are four numbers that one SSE2 instruction adds or compares at once.
// Every amd64 CPU has SSE2. They are in the order of a Reach: how far the bank
// is below the start, above the start and below its peak, and the rounds played.
type lanes [4]int16

// A laneStep takes where a run stands to where a phrase leaves it:
//
//	max(now, atLeast) + add
//
// The maximum is for the drawdown, which starts afresh at a new peak. Each phrase waits for
// the last one's two instructions, so nothing else is done on the way. The high half has the net alone.
type laneStep struct{ atLeast, add [2]lanes }

// A laneTable is a Table laid out for the assembly. The allocator aligns its slices, as SSE2 needs.
type laneTable struct {
	steps []laneStep // of each node

	// Added to where a run stands, each node's gives the furthest that it takes the run. That is the
	// greater of the two halves: the high half has the drawdown inside the node.
	furthest [][2]lanes
}

func (l *laneTable) fill(t *Table) {
	const none = -1 << 15
	l.steps = make([]laneStep, len(t.spans))
	l.furthest = make([][2]lanes, len(t.spans))
	for id, p := range t.spans {
		l.steps[id] = laneStep{
			atLeast: [2]lanes{{none, none, p.Rise, none}, {none, none, none, none}},
			add:     [2]lanes{{-p.Net, p.Net, -p.Net, p.Rounds}, {0, p.Net, 0, 0}},
		}
		l.furthest[id] = [2]lanes{{p.Fall, p.Rise, p.Fall, p.Rounds}, {0, 0, p.Drawdown, 0}}
	}
}

func (d *Dealer) addPhrases(room *Reach, leaps []Leap) { addPhrasesLanes(d, room, leaps) }
func (d *Dealer) addPrefix(room *Reach, leaps []Leap)  { addPrefixLanes(d, room, leaps) }

// addPhrasesLanes is addPhrasesPortable, with the same results.
//
//go:noescape
func addPhrasesLanes(d *Dealer, room *Reach, leaps []Leap)

// addPrefixLanes is addPrefixPortable, with the same results.
//
//go:noescape
func addPrefixLanes(d *Dealer, room *Reach, leaps []Leap)
