//go:build !purego

//lint:file-ignore U1000 The assembly uses names that no Go code does.

package abreast

import (
	"unsafe"

	"golang.org/x/sys/cpu"

	"github.com/dicebench/dicebench/internal/engine/betting/phrase"
	"github.com/dicebench/dicebench/internal/strategy/program"
)

// Vectors says that the CPU plays several lanes in one instruction.
var Vectors = cpu.X86.HasAVX2 && cpu.X86.HasFMA

func (m *machine) playBlock(rows *[Lanes]phrase.Row, from int) {
	if !Vectors {
		m.playBlockPortable(rows, from)
		return
	}
	transposeAVX2(&m.nets, &rows[0].Nets[from])
	if m.single {
		playSinglesAVX2(m)
	} else {
		playDoublesAVX2(m)
	}
}

// The assembly sees only the constants and types of its own package.
const (
	rowSize = unsafe.Sizeof(phrase.Row{})

	bank, peak, round                = program.Bank, program.Peak, program.Round
	lastStake, lastNet, playedNet    = program.LastStake, program.LastNet, program.PlayedNet
	mulAdd, floorMulAdd, least, most = program.MulAdd, program.FloorMulAdd, program.Min, program.Max
)

type step program.Step

// transposeAVX2 sets nets[round][lane] from the rows, given the block's first net in the first of them.
//
//go:noescape
func transposeAVX2(nets *[block][Lanes]int32, first *int32)

// playDoublesAVX2 is playBlockPortable on the machine's nets, with the same results.
//
//go:noescape
func playDoublesAVX2(m *machine)

// playSinglesAVX2 is the same on the singles.
//
//go:noescape
func playSinglesAVX2(m *machine)
