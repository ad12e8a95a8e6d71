#define S0        R8 // the generator
#define S1        R9
#define BITS      R10 // the draw: four cells
#define TREE      SI
#define LAST_CELL AX // that is no escape

// out = gen.Uint64(). It writes over CX.
#define DRAW(out) \
	LEAQ   (S0)(S1*1), out  \
	ROLQ   $17, out         \
	ADDQ   S0, out          \
	XORQ   S0, S1           \
	ROLQ   $49, S0          \
	IMUL3Q $(1<<21), S1, CX \
	XORQ   S1, S0           \
	XORQ   CX, S0           \
	ROLQ   $28, S1

// id = the phrase in the low cell of BITS, times cellScale. An escape is told by the cell itself, before
// any look-up, so that a wrong guess at it costs the CPU little. For that, it jumps to an ESCAPE.
#define PICK(id, escaped, found) \
	MOVWLZX BITS, id                   \
	CMPL    id, LAST_CELL              \
	JHI     escaped                    \
	MOVWLZX tree_cells(TREE)(id*2), id \
found:

// id = table.remainder(gen.Uint64()), times cellScale. It writes over CX and DX.
// One step of the scan, taken with no branch, is nearly always enough.
#define ESCAPE(id, scan, found) \
	DRAW(AX)                               \
	MULQ    tree_spare(TREE)               \
	MOVQ    DX, CX                         \
	SHRQ    $const_firstShift, CX          \
	MOVQ    tree_first(TREE), AX           \
	MOVWLZX (AX)(CX*2), id                 \
	MOVQ    tree_ends(TREE), AX            \
scan:                                      \
	CMPQ    DX, (AX)(id*8)                 \
	SBBQ    $-1, id                        \
	CMPQ    DX, (AX)(id*8)                 \
	JCC     scan                           \
	SHLL    $2, id                         \
	MOVL    tree_lastCell(TREE), LAST_CELL \
	JMP     found
