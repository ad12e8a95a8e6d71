//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "draw_amd64.h"

#define DEALER DI
#define TABLE  SI // gives its place to TREE in addPhrasesLanes
#define LEAP   R12
#define STEPS  R13
#define AHEAD  DX // the table's furthest
#define NOW    X0 // where the run stands
#define REACH  X5
#define ROOM   X6 // in both halves

// to = the furthest that node id/4 goes from NOW, and NOW = where it ends.
#define STEP(id, to) \
	MOVO   NOW, to                            \
	PADDW  (AHEAD)(id*4), to                  \
	PMAXSW laneStep_atLeast(STEPS)(id*8), NOW \
	PADDW  laneStep_add(STEPS)(id*8), NOW

// dealt[id/4]
#define DEALT(id) Dealer_dealt(DEALER)(id*2)

#define ID0 BX // the phrases of the draw, times 4
#define ID1 R11
#define ID2 R14
#define ID3 R15

// The frame has arrays with an element for each cell of the draw.
#define IDS      0   // its phrase, times 4
#define REACHES  32  // both halves of REACH before it
#define NETS     96  // the high half of its furthest, whose second lane is the net before it
#define GENS0    128 // the generator before its second draw, if it is an escape
#define GENS1    160
#define END      192 // of the leaps
#define FURTHEST 200 // AHEAD, which an escape writes over

#define SECOND_DRAW(cell, id, scan, found) \
	MOVQ S0, (GENS0+8*cell)(SP) \
	MOVQ S1, (GENS1+8*cell)(SP) \
	ESCAPE(id, scan, found)

// func addPhrasesLanes(d *Dealer, room *Reach, leaps []Leap)
//
// It adds up the four phrases of a draw, and checks once that they fit.
TEXT ·addPhrasesLanes(SB), NOSPLIT, $208-40
	MOVQ   d+0(FP), DEALER
	MOVQ   Dealer_table(DEALER), TABLE
	MOVQ   (Table_lanes+laneTable_steps)(TABLE), STEPS
	MOVQ   (Table_lanes+laneTable_furthest)(TABLE), CX
	MOVQ   CX, FURTHEST(SP)
	MOVQ   Table_tree(TABLE), TREE
	MOVQ   room+8(FP), CX
	MOVQ   (CX), ROOM
	PSHUFD $0x44, ROOM, ROOM
	MOVQ   leaps_base+16(FP), LEAP
	MOVQ   leaps_len+24(FP), CX
	IMULQ  $Leap__size, CX
	ADDQ   LEAP, CX
	MOVQ   CX, END(SP)
	JMP    game

	PCALIGN $32
take:
	PMAXSW X7, REACH
	ADDQ   $1, DEALT(ID0)
	ADDQ   $1, DEALT(ID1)
	ADDQ   $1, DEALT(ID2)
	ADDQ   $1, DEALT(ID3)

draw:
	DRAW(BITS)
	PICK(ID0, escape0, found0)
	RORQ $const_cellBits, BITS

cell1:
	PICK(ID1, escape1, found1)
	RORQ $const_cellBits, BITS

cell2:
	PICK(ID2, escape2, found2)
	RORQ $const_cellBits, BITS

cell3:
	PICK(ID3, escape3, found3)

	MOVQ FURTHEST(SP), AHEAD
	STEP(ID0, X1)
	STEP(ID1, X2)
	STEP(ID2, X3)
	STEP(ID3, X4)

	MOVO     X1, X7
	PMAXSW   X2, X7
	PMAXSW   X3, X7
	PMAXSW   X4, X7
	MOVO     X7, X8
	PCMPGTW  ROOM, X8
	PMOVMSKB X8, CX
	TESTL    CX, CX
	JZ       take

	// Keep the state before each phrase, to choose among with no branch.
	MOVQ   ID0, (IDS+0)(SP)
	MOVQ   ID1, (IDS+8)(SP)
	MOVQ   ID2, (IDS+16)(SP)
	MOVQ   ID3, (IDS+24)(SP)
	MOVOU  REACH, (REACHES+0)(SP)
	PMAXSW X1, REACH
	MOVOU  REACH, (REACHES+16)(SP)
	PMAXSW X2, REACH
	MOVOU  REACH, (REACHES+32)(SP)
	PMAXSW X3, REACH
	MOVOU  REACH, (REACHES+48)(SP)

	// CX = the first that does not fit. Later sums may have overflowed.
	MOVO       X1, X7
	MOVO       X3, X8
	PUNPCKLQDQ X2, X1
	PUNPCKHQDQ X2, X7
	PUNPCKLQDQ X4, X3
	PUNPCKHQDQ X4, X8
	MOVOU      X7, (NETS+0)(SP)
	MOVOU      X8, (NETS+16)(SP)
	PMAXSW     X7, X1
	PMAXSW     X8, X3
	PCMPGTW    ROOM, X1
	PCMPGTW    ROOM, X3
	PACKSSWB   X3, X1
	PMOVMSKB   X1, CX
	REP; BSFL  CX, CX // TZCNT on a CPU that has it
	SHRL       $2, CX

	// Count those before it: SBB −1 adds 1 unless the comparison borrowed.
	CMPL CX, $1
	SBBQ $-1, DEALT(ID0)
	CMPL CX, $2
	SBBQ $-1, DEALT(ID1)
	CMPL CX, $3
	SBBQ $-1, DEALT(ID2)

	MOVQ IDS(SP)(CX*8), AX
	SHRL $2, AX
	MOVW AX, Leap_phrase(LEAP)

	LEAL    (CX)(CX*1), AX
	MOVQ    (REACHES+0)(SP)(AX*8), X1
	MOVQ    (REACHES+8)(SP)(AX*8), X2
	PMAXSW  X2, X1
	MOVQ    X1, (Leap_Span+Span_Reach)(LEAP)
	MOVWLZX (NETS+2)(SP)(CX*8), AX
	MOVW    AX, (Leap_Span+Span_Net)(LEAP)

	// Leave the cursor just after it.
	MOVL $3, AX
	SUBL CX, AX
	MOVQ AX, (Leap_Cursor+Cursor_left)(LEAP)
	LEAL 1(CX), DX
	SHLL $4, CX
	RORQ $const_cellBits, BITS
	SHRQ $const_cellBits, BITS
	SHRQ CX, BITS
	MOVQ BITS, (Leap_Cursor+Cursor_word)(LEAP)

	// Take back the second draws of any escapes in the cells that are left. Fewer than half of
	// all cells are escapes, so the first has its top bit set, and so has lastCell minus it.
	MOVL  tree_lastCell(TREE), AX
	MOVQ  $0x0001000100010001, CX
	IMULQ CX, AX
	SUBQ  BITS, AX
	ANDQ  BITS, AX
	SHLQ  $(const_cellBits-1), CX
	ANDQ  CX, AX
	JNZ   unwind

leave:
	MOVQ S0, (Leap_Cursor+Cursor_gen+0)(LEAP)
	MOVQ S1, (Leap_Cursor+Cursor_gen+8)(LEAP)
	ADDQ $Leap__size, LEAP

game:
	CMPQ  LEAP, END(SP)
	JEQ   done
	MOVQ  (Leap_Cursor+Cursor_gen+0)(LEAP), S0
	MOVQ  (Leap_Cursor+Cursor_gen+8)(LEAP), S1
	MOVL  tree_lastCell(TREE), LAST_CELL
	PXOR  NOW, NOW
	PXOR  REACH, REACH
	MOVQ  (Leap_Cursor+Cursor_left)(LEAP), CX
	TESTQ CX, CX
	JEQ   draw

	// The cursor is inside a draw. The cells that are used up deal node 0, which has no rounds.
	MOVQ (Leap_Cursor+Cursor_word)(LEAP), BITS
	XORL ID0, ID0
	XORL ID1, ID1
	XORL ID2, ID2
	CMPQ CX, $2
	JGT  cell1
	JEQ  cell2
	JMP  cell3

unwind:
	BSFQ AX, AX
	SHRL $4, AX
	ADDL DX, AX
	MOVQ GENS0(SP)(AX*8), S0
	MOVQ GENS1(SP)(AX*8), S1
	JMP  leave

escape0:
	SECOND_DRAW(0, ID0, scan0, found0)

escape1:
	SECOND_DRAW(1, ID1, scan1, found1)

escape2:
	SECOND_DRAW(2, ID2, scan2, found2)

escape3:
	SECOND_DRAW(3, ID3, scan3, found3)

done:
	RET

#define LAST  X7 // MaxLen − 1 in every lane
#define SIGNS X8 // −1, 1, −1, 0
#define UPPER X9 // a mask of the last two lanes

// CX = min(CX, index[place]), for the index at that offset from DX
#define SHORTEN(index, place) \
	MOVBLZX index(DX)(place*1), BX \
	CMPL    BX, CX                 \
	CMOVLLT BX, CX

// func addPrefixLanes(d *Dealer, room *Reach, leaps []Leap)
TEXT ·addPrefixLanes(SB), NOSPLIT, $0-40
	MOVQ   d+0(FP), DEALER
	MOVQ   Dealer_table(DEALER), TABLE
	MOVQ   (Table_lanes+laneTable_steps)(TABLE), STEPS
	MOVQ   room+8(FP), CX
	MOVQ   (CX), ROOM
	MOVQ   $((const_MaxLen-1)*0x0001000100010001), CX
	MOVQ   CX, LAST
	MOVQ   $0x0000ffff0001ffff, CX
	MOVQ   CX, SIGNS
	MOVQ   $0xffffffff00000000, CX
	MOVQ   CX, UPPER
	MOVO   ROOM, X1
	PMINSW LAST, X1
	PEXTRW $2, X1, R8 // the room for a drawdown inside the phrase
	MOVQ   leaps_base+16(FP), LEAP
	MOVQ   leaps_len+24(FP), R15
	JMP    next

game:
	// NOW = (−net, net, rise − net, rounds), in the low half
	MOVQ    (Leap_Span+Span_Reach)(LEAP), REACH
	MOVWLZX (Leap_Span+Span_Net)(LEAP), AX
	MOVQ    AX, NOW
	PSHUFLW $0, NOW, NOW
	PMULLW  SIGNS, NOW
	PSHUFLW $0xd0, REACH, X1
	PAND    UPPER, X1
	PADDW   X1, NOW

	// CX = prefixes[parents[AX]].longest(room − now), a byte for each lane
	MOVWLZX  Leap_phrase(LEAP), AX
	MOVQ     Table_tree(TABLE), DX
	MOVWLZX  tree_parents(DX)(AX*2), DX
	IMULQ    $prefixes__size, DX
	ADDQ     Table_prefixes(TABLE), DX
	MOVO     ROOM, X1
	PSUBW    NOW, X1
	PMINSW   LAST, X1
	PSHUFLW  $0xe6, X1, X2
	PMINSW   X2, X1 // a fall is limited by the drawdown too
	PACKUSWB X1, X1
	MOVL     X1, CX
	MOVBLZX  CX, R9
	MOVBLZX  CH, BX
	SHRL     $24, CX
	SHORTEN(prefixes_byRise, BX)
	SHORTEN(prefixes_byFall, R9)
	SHORTEN(prefixes_byDrawdown, R8)

	// Add the node that is one round longer.
	MOVWLZX prefixes_longer(DX)(CX*2), BX
	TESTL   BX, BX
	CMOVLNE BX, AX
	MOVW    AX, Leap_node(LEAP)
	SHLL    $2, AX
	INCQ    DEALT(AX)
	MOVQ    (Table_lanes+laneTable_furthest)(TABLE), AHEAD
	STEP(AX, X1)
	PMAXSW  X1, REACH
	PSHUFD  $0xee, X1, X1
	PMAXSW  X1, REACH
	MOVQ    REACH, (Leap_Span+Span_Reach)(LEAP)
	PEXTRW  $1, NOW, AX
	MOVW    AX, (Leap_Span+Span_Net)(LEAP)
	ADDQ    $Leap__size, LEAP

next:
	DECQ R15
	JGE  game
	RET
