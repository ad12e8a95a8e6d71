//go:build !amd64 || purego

package phrase

type laneTable struct{}

func (*laneTable) fill(*[maxPhrases]Span) {}

func (d *Dealer) skipPhrases(room *Reach, leaps []Leap) { d.skipPortable(room, leaps) }
