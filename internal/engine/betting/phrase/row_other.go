//go:build !amd64 || purego

package phrase

// Fill drops the first so many rounds of each row, unless it is at its start, and deals until it has as many again.
func (r *RowDealer) Fill(rows []Row, rounds int) { r.fillPortable(rows, rounds) }
