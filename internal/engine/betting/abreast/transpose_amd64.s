//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// The low half of y = four rounds of a lane, and the high half = those of the lane four further on.
#define LOAD(lane, at, x, y) \
	VMOVDQU     (lane*const_rowSize+at)(SI), x \
	VINSERTI128 $1, ((lane+4)*const_rowSize+at)(SI), y, y

// Four rounds of eight lanes.
#define TRANSPOSE(round) \
	LOAD(0, 4*round, X0, Y0)                            \
	LOAD(1, 4*round, X1, Y1)                            \
	LOAD(2, 4*round, X2, Y2)                            \
	LOAD(3, 4*round, X3, Y3)                            \
	VPUNPCKLDQ  Y1, Y0, Y4                              \
	VPUNPCKHDQ  Y1, Y0, Y5                              \
	VPUNPCKLDQ  Y3, Y2, Y6                              \
	VPUNPCKHDQ  Y3, Y2, Y7                              \
	VPUNPCKLQDQ Y6, Y4, Y0                              \
	VPUNPCKHQDQ Y6, Y4, Y1                              \
	VPUNPCKLQDQ Y7, Y5, Y2                              \
	VPUNPCKHQDQ Y7, Y5, Y3                              \
	VMOVDQU     Y0, ((round+0)*4*const_Lanes)(DI)       \
	VMOVDQU     Y1, ((round+1)*4*const_Lanes)(DI)       \
	VMOVDQU     Y2, ((round+2)*4*const_Lanes)(DI)       \
	VMOVDQU     Y3, ((round+3)*4*const_Lanes)(DI)

// func transposeAVX2(nets *[block][Lanes]int32, first *int32)
TEXT ·transposeAVX2(SB), NOSPLIT, $0-16
	MOVQ nets+0(FP), DI
	MOVQ first+8(FP), SI
	MOVL $(const_Lanes/8), CX

lanes:
	TRANSPOSE(0)
	TRANSPOSE(4)
	ADDQ $(8*const_rowSize), SI
	ADDQ $32, DI
	DECL CX
	JNZ  lanes
	VZEROUPPER
	RET
