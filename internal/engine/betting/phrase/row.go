package phrase

import (
	"slices"

	"github.com/dicebench/dicebench/internal/dice/xoroshiro"
)

// MaxAhead is the most rounds that a Row can be asked to hold.
const MaxAhead = 256

// A Row is the next rounds of one game, dealt ahead of play as what each nets.
type Row struct {
	Nets [MaxAhead + (perDraw+1)*MaxLen]int32 // with room for a draw to run over, and for a copy of fixed length

	gen   xoroshiro.Gen
	dealt int64 // of the Nets; −1 if the row has no game

	// The phrases of the draw that the Nets begin in, and of those after it, times cellScale.
	drawn   int64
	phrases [MaxAhead + 2*perDraw]uint16
}

// Start puts the row at the beginning of the game that gen deals.
func (r *Row) Start(gen xoroshiro.Gen) { r.gen, r.dealt, r.drawn = gen, 0, perDraw }

// Stop leaves the row with no game.
func (r *Row) Stop() { r.dealt = -1 }

// A RowDealer deals rows for one goroutine, and has a Dealer count their phrases. The assembly knows its layout.
type RowDealer struct {
	dealer *Dealer

	// Each phrase has a record of its length and its nets, which is mostly in one line of the cache.
	records []int32
	stride  int // of the records
	longest int // phrase
}

// The places in a record.
const length, firstNet = 0, 1

// Use makes r deal from a dealer's table, whose outcomes net these amounts.
func (r *RowDealer) Use(d *Dealer, nets []int32) {
	t := d.table
	r.dealer, r.longest = d, int(slices.Max(t.lengths))
	r.stride = (firstNet + r.longest + 3) &^ 3
	r.records = append(r.records[:0], make([]int32, t.Phrases()*r.stride+MaxLen)...)
	for id := range t.Phrases() {
		record := r.records[id*r.stride:]
		record[length] = int32(t.lengths[id])
		for i, outcome := range t.Outcomes(id) {
			record[firstNet+i] = nets[outcome]
		}
	}
}

func (r *RowDealer) fillPortable(rows []Row, rounds int) {
	t := r.dealer.table
	for i := range rows {
		row := &rows[i]
		if row.dealt > 0 {
			row.dealt = int64(copy(row.Nets[:], row.Nets[rounds:row.dealt]))
			row.drawn = int64(copy(row.phrases[:], row.phrases[row.drawn-perDraw:row.drawn]))
		}
		for 0 <= row.dealt && row.dealt < int64(rounds) {
			word := row.gen.Uint64()
			for range perDraw {
				id := t.cell(word)
				word >>= cellBits
				if id == escape {
					id = t.remainder(row.gen.Uint64())
				}
				record := r.records[id*r.stride:]
				r.dealer.dealt[id]++
				row.phrases[row.drawn] = uint16(id * cellScale)
				row.drawn++
				// Copying the unused tail too is quicker than a copy of varying length.
				for i := 0; i < r.longest; i += 4 {
					*(*[4]int32)(row.Nets[int(row.dealt)+i:]) = [4]int32(record[firstNet+i:])
				}
				row.dealt += int64(record[length])
			}
		}
	}
}

// TakeBack takes off the counts all but so many of a row's rounds.
func (r *RowDealer) TakeBack(row *Row, played int) {
	t, dealt, next := r.dealer.table, &r.dealer.dealt, row.drawn
	for extra := int(row.dealt) - played; extra > 0; {
		next--
		id := row.phrases[next] / cellScale
		dealt[id]--
		extra -= int(t.lengths[id])
		if extra < 0 { // its first rounds were played
			dealt[t.prefixesOf(id).longer[-extra-1]]++
		}
	}
}

// Pass moves a cursor at the start of a game past so many rounds, and counts none. It returns the
// outcomes that follow, and come before those at the cursor. The caller must not alter them.
func (d *Dealer) Pass(c *Cursor, rounds int64) (rest []uint16) {
	for rounds > 0 {
		rest = d.table.Outcomes(d.next(c))
		rounds -= int64(len(rest))
	}
	return rest[len(rest)+int(rounds):]
}
