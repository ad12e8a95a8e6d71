package command

import (
	"runtime"
	"runtime/debug"
)

// ballast is never touched, and so takes no memory. It counts as heap, so that a small heap is not collected too often.
//
//lint:ignore U1000 Only the collector reads it.
var ballast []byte

// collectOften keeps the process's garbage under a fifth of its heap, and 4 MiB more.
func collectOften() {
	const (
		ballastSize  = 20 << 20
		firstPercent = 700 // the first collection is then at 28 MiB, which a short run never reaches
		laterPercent = 20
	)
	debug.SetGCPercent(firstPercent)
	ballast = make([]byte, ballastSize)
	runtime.AddCleanup(new([64]byte), func(percent int) { debug.SetGCPercent(percent) }, laterPercent)
}
