//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define DEALER DI
#define RUN    R12
#define CELLS  SI
#define STEPS  R13
#define ID     AX
#define S0     R8
#define S1     R9
#define BITS   R10
#define LEFT   R11
#define NOW    X0
#define REACH  X1
#define ROOM   X2

// func skipLanes(d *Dealer, run *laneRun, first int) int
TEXT ·skipLanes(SB), NOSPLIT, $0-32
	MOVQ  d+0(FP), DEALER
	MOVQ  run+8(FP), RUN
	MOVQ  first+16(FP), ID
	MOVQ  Dealer_table(DEALER), CX
	LEAQ  Table_cells(CX), CELLS
	LEAQ  Table_lanes(CX), STEPS
	MOVQ  (Dealer_gen+0)(DEALER), S0
	MOVQ  (Dealer_gen+8)(DEALER), S1
	MOVQ  Dealer_word(DEALER), BITS
	MOVQ  Dealer_left(DEALER), LEFT
	MOVQ  laneRun_now(RUN), NOW
	MOVQ  laneRun_reach(RUN), REACH
	MOVQ  laneRun_room(RUN), ROOM
	TESTQ ID, ID
	JGE   try
	TESTQ LEFT, LEFT
	JNZ   pick

	PCALIGN $32
draw:
	// BITS = gen.Uint64()
	LEAQ (S0)(S1*1), BITS
	ROLQ $17, BITS
	ADDQ S0, BITS
	XORQ S0, S1
	ROLQ $49, S0
	MOVQ S1, CX
	SHLQ $21, CX
	XORQ S1, S0
	XORQ CX, S0
	ROLQ $28, S1
	MOVL $4, LEFT

pick:
	// ID = cells[the next 16 bits]
	MOVWLZX BITS, CX
	MOVWLZX (CELLS)(CX*2), ID
	SHRQ    $const_cellBits, BITS
	DECQ    LEFT

try:
	// X3 = max(now + out, outAtLeast). Stop if any lane is beyond the room.
	MOVQ     ID, BX
	SHLQ     $5, BX
	MOVQ     laneStep_out(STEPS)(BX*1), X3
	MOVQ     laneStep_outAtLeast(STEPS)(BX*1), X4
	PADDW    NOW, X3
	PMAXSW   X4, X3
	MOVO     X3, X4
	PCMPGTW  ROOM, X4
	PMOVMSKB X4, CX
	TESTL    CX, CX
	JNZ      done

	// reach = max(reach, X3); now = max(now + net, netAtLeast)
	MOVQ   laneStep_net(STEPS)(BX*1), X5
	MOVQ   laneStep_netAtLeast(STEPS)(BX*1), X6
	PMAXSW X3, REACH
	PADDW  X5, NOW
	PMAXSW X6, NOW
	INCQ   Dealer_skipped(DEALER)(ID*8)
	TESTQ  LEFT, LEFT
	JNZ    pick
	JMP    draw

done:
	MOVQ S0, (Dealer_gen+0)(DEALER)
	MOVQ S1, (Dealer_gen+8)(DEALER)
	MOVQ BITS, Dealer_word(DEALER)
	MOVQ LEFT, Dealer_left(DEALER)
	MOVQ NOW, laneRun_now(RUN)
	MOVQ REACH, laneRun_reach(RUN)
	MOVQ ID, ret+24(FP)
	RET
