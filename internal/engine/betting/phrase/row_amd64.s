//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "draw_amd64.h"

#define RECORDS DI
#define ID      BX
#define DEALER  R11
#define ROW     R12
#define DEALT   R13
#define IDS     R14 // where the draw's phrases go
#define ROUNDS  R15

#define ROWS_END 0 // in the frame
#define LONGEST  8
#define STRIDE   16 // of the records, over cellScale

#define RECORD(at) (at)(RECORDS)(ID*4)
#define INTO(at)   (Row_Nets+at)(ROW)(DEALT*4)

// Each of these copies so many nets, and first makes ID the place of the record. With two, it is that already.
// A record of 15 is one line of the cache.
#define COPY_2 \
	MOVQ RECORD(4*const_firstNet), CX \
	MOVQ CX, INTO(0)

#define EIGHT(at) \
	VMOVDQU RECORD(4*const_firstNet+at), Y0 \
	VMOVDQU Y0, INTO(at)

#define COPY_8  IMULL STRIDE(SP), ID; EIGHT(0)
#define COPY_15 COPY_8; EIGHT(28)
#define COPY_32 COPY_8; EIGHT(32); EIGHT(64); EIGHT(96)

// Deal the phrase in the next cell.
#define PHRASE(i, copy, escaped, found) \
	PICK(ID, escaped, found)            \
	SHRQ $const_cellBits, BITS          \
	MOVW ID, (2*i)(IDS)                 \
	ADDQ $1, Dealer_dealt(DEALER)(ID*2) \
	copy                                \
	ADDL RECORD(4*const_length), DEALT

// Deal whole draws until the row has its rounds.
#define DRAWS(copy, draw, e0, e1, e2, e3, s0, s1, s2, s3, f0, f1, f2, f3) \
draw:                                \
	DRAW(BITS)                       \
	PHRASE(0, copy, e0, f0)          \
	PHRASE(1, copy, e1, f1)          \
	PHRASE(2, copy, e2, f2)          \
	PHRASE(3, copy, e3, f3)          \
	ADDQ $(2*const_perDraw), IDS     \
	CMPQ DEALT, ROUNDS               \
	JLT  draw                        \
	JMP  filled                      \
e0: ESCAPE(ID, s0, f0)               \
e1: ESCAPE(ID, s1, f1)               \
e2: ESCAPE(ID, s2, f2)               \
e3: ESCAPE(ID, s3, f3)

// func fillAVX2(r *RowDealer, rows []Row, rounds int)
TEXT ·fillAVX2(SB), NOSPLIT, $24-40
	MOVQ  r+0(FP), AX
	MOVQ  RowDealer_dealer(AX), DEALER
	MOVQ  Dealer_table(DEALER), TREE
	MOVQ  Table_tree(TREE), TREE
	MOVQ  RowDealer_records(AX), RECORDS
	MOVQ  RowDealer_stride(AX), CX
	SHRL  $2, CX
	MOVQ  CX, STRIDE(SP)
	MOVQ  RowDealer_longest(AX), AX
	MOVQ  AX, LONGEST(SP)
	MOVQ  rounds+32(FP), ROUNDS
	MOVQ  rows_base+8(FP), ROW
	MOVQ  rows_len+16(FP), AX
	IMULQ $Row__size, AX
	ADDQ  ROW, AX
	MOVQ  AX, ROWS_END(SP)
	JMP   row

filled:
	MOVQ DEALT, Row_dealt(ROW)
	MOVQ S0, (Row_gen+0)(ROW)
	MOVQ S1, (Row_gen+8)(ROW)
	LEAQ Row_phrases(ROW), AX
	SUBQ AX, IDS
	SHRQ $1, IDS
	MOVQ IDS, Row_drawn(ROW)

next:
	ADDQ $Row__size, ROW

row:
	CMPQ  ROW, ROWS_END(SP)
	JEQ   done
	MOVQ  (Row_gen+0)(ROW), S0
	MOVQ  (Row_gen+8)(ROW), S1
	LEAQ  (Row_phrases+2*const_perDraw)(ROW), IDS
	MOVQ  Row_dealt(ROW), DEALT
	TESTQ DEALT, DEALT
	JLT   next
	JEQ   deal

	// Move to the front the last draw's phrases, and all that it can have run over by.
	MOVQ Row_drawn(ROW), AX
	MOVQ (Row_phrases-2*const_perDraw)(ROW)(AX*2), AX
	MOVQ AX, Row_phrases(ROW)
	LEAQ Row_Nets(ROW)(ROUNDS*4), AX
	MOVQ LONGEST(SP), DX
	SHLQ $4, DX
	XORL CX, CX

move:
	VMOVDQU (AX)(CX*1), Y0
	VMOVDQU Y0, Row_Nets(ROW)(CX*1)
	ADDQ    $32, CX
	CMPQ    CX, DX
	JLT     move

	SUBQ ROUNDS, DEALT
	CMPQ DEALT, ROUNDS
	JGE  filled

deal:
	MOVL tree_lastCell(TREE), LAST_CELL
	CMPQ LONGEST(SP), $15
	JGT  draw32
	CMPQ LONGEST(SP), $8
	JGT  draw15
	CMPQ LONGEST(SP), $2
	JGT  draw8
	DRAWS(COPY_2, draw2, j0, j1, j2, j3, k0, k1, k2, k3, l0, l1, l2, l3)
	DRAWS(COPY_8, draw8, a0, a1, a2, a3, b0, b1, b2, b3, c0, c1, c2, c3)
	DRAWS(COPY_15, draw15, d0, d1, d2, d3, e0, e1, e2, e3, f0, f1, f2, f3)
	DRAWS(COPY_32, draw32, g0, g1, g2, g3, h0, h1, h2, h3, i0, i1, i2, i3)

done:
	VZEROUPPER
	RET
