//go:build !amd64 || purego

package phrase

type laneTable struct{}

func (*laneTable) fill(*[maxPhrases]Span) {}

func (d *Dealer) skip(room Reach) (int16, Reach, int) { return d.skipPortable(room) }
