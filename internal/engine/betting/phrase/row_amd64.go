//go:build !purego

package phrase

import "golang.org/x/sys/cpu"

// Fill drops the first so many rounds of each row, unless it is at its start, and deals until it has as many again.
func (r *RowDealer) Fill(rows []Row, rounds int) {
	if cpu.X86.HasAVX2 {
		fillAVX2(r, rows, rounds)
	} else {
		r.fillPortable(rows, rounds)
	}
}

// fillAVX2 is fillPortable, with the same results.
//
//go:noescape
func fillAVX2(r *RowDealer, rows []Row, rounds int)
