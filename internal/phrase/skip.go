package phrase

// A Leap is one game's part in a Skip.
type Leap struct {
	Cursor // where to begin, and afterwards where the game has got to

	Span          // of the rounds that were skipped
	Rest []uint16 // the outcomes left in the last phrase: at least one; read-only

	phrase int // the one that did not fit
}

// Skip deals each game's rounds for as long as, all together, they stay within
// room, or now and then stops a little short.
//
// It takes many games at once because a short game is one long chain of
// look-ups, each waiting for the last. Taken a stage at a time, the chains of
// different games overlap.
func (d *Dealer) Skip(room *Reach, leaps []Leap) {
	d.skipPhrases(room, leaps)

	t := d.table
	for i := range leaps {
		l := &leaps[i]
		p := &t.prefixes[t.parents[l.phrase]]
		net, belowPeak := int(l.Net), int(l.Rise-l.Net)
		n := p.longest(
			min(int(room.Fall)+net, int(room.Drawdown)-belowPeak), int(room.Rise)-net,
			int(room.Drawdown), int(room.Rounds-l.Rounds))
		stem := p.stem[n]
		d.skippedStems[stem]++
		span := &t.stems[stem].Span
		l.Reach = span.after(l.Net, l.Reach)
		l.Net += span.Net
		l.Rest = t.outcomes[l.phrase][n:t.lengths[l.phrase]]
	}
}

// skipPortable is the hot loop. It adds up whole phrases until one does not
// fit. On amd64, skipPhrases does the same with four sums to an instruction.
func (d *Dealer) skipPortable(room *Reach, leaps []Leap) {
	for i := range leaps {
		l := &leaps[i]
		net, reach := int16(0), Reach{}
		for {
			l.phrase = d.next(&l.Cursor)
			span := &d.table.spans[l.phrase]
			joined := span.after(net, reach)
			if joined.Fall > room.Fall || joined.Rise > room.Rise ||
				joined.Drawdown > room.Drawdown || joined.Rounds > room.Rounds {
				break
			}
			net, reach = net+span.Net, joined
			d.skipped[l.phrase]++
		}
		l.Span = Span{net, reach}
	}
}

// CollectSkipped adds to counts how often each outcome has been skipped since
// the last call.
func (d *Dealer) CollectSkipped(counts []int64) {
	collect := func(times *int64, outcomes []uint16) {
		if *times > 0 {
			for _, outcome := range outcomes {
				counts[outcome] += *times
			}
			*times = 0
		}
	}
	for id, length := range d.table.lengths {
		collect(&d.skipped[id], d.table.outcomes[id][:length])
	}
	for id, stem := range d.table.stems {
		collect(&d.skippedStems[id], stem.outcomes)
	}
}
