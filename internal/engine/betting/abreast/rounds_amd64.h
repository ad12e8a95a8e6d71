// This is the body of a function that plays a block of rounds on the machine at DI. The file that
// includes it says where the registers are, the WIDTH of a number, and the instructions for such numbers.

#define M     DI
#define NETS  SI  // of the round
#define STEP  R8
#define LEFT  R9  // steps
#define ASKED R10
#define AFTER R11 // is set if the steps at hand are those after the round
#define TO    R12
#define A     AX
#define B     BX
#define C     CX
#define D     DX

// to = the address of the register whose number is at from.
#define REGISTER(from, to) \
	MOVL  from, to                 \
	IMULL $(WIDTH*const_Lanes), to \
	LEAQ  REGISTERS(M)(to*1), to

// The lanes of a register, from an offset in it.
#define AT(register, i) (REGISTERS+register*WIDTH*const_Lanes+i)(M)

#define FLOOR $9

#define ZERO      Y15
#define CUTS      Y14
#define LOW       Y13
#define HIGH      Y12
#define ROUNDS    Y11
#define MIN_STAKE Y10
#define MAX_STAKE Y9
#define PER_COVER Y8
#define ONE       Y7

// op for each vector of a register, by its offset.
#define FOUR(op, i) op((i)); op((i+32)); op((i+64)); op((i+96))

#define MUL_ADD(i) \
	VMOVUPS i(A), Y0     \
	VMOVUPS i(C), Y1     \
	FMA     i(B), Y0, Y1 \
	VMOVUPS Y1, i(TO)

#define FLOOR_MUL_ADD(i) \
	VMOVUPS i(A), Y0      \
	VMOVUPS i(C), Y1      \
	FMA     i(B), Y0, Y1  \
	ROUND   FLOOR, Y1, Y1 \
	MAXIMUM i(D), Y1, Y1  \
	VMOVUPS Y1, i(TO)

#define MIN(i) \
	VMOVUPS i(A), Y0     \
	MINIMUM i(B), Y0, Y0 \
	VMOVUPS Y0, i(TO)

#define MAX(i) \
	VMOVUPS i(A), Y0     \
	MAXIMUM i(B), Y0, Y0 \
	VMOVUPS Y0, i(TO)

// The sign bit chooses between B and D, and so −0 needs no care.
#define BY_SIGN(i) \
	VMOVUPS i(A), Y0         \
	VMOVUPS i(D), Y1         \
	COMPARE $0, ZERO, Y0, Y2 \
	BLEND   Y0, i(B), Y1, Y1 \
	BLEND   Y2, i(C), Y1, Y1 \
	VMOVUPS Y1, i(TO)

// The parts of machine.settle. Y0 is the bank, Y1 the stake asked for, Y2 is set in the lanes that play, and Y3 is their stake.
// Numbers that are not negative compare as integers do, and any that is negative is below 0 either way.
#define WITHIN_LIMITS(i) \
	VMOVUPS AT(const_bank, i), Y0  \
	VMOVUPS AT(const_round, i), Y5 \
	ABOVE   LOW, Y0, Y2            \
	ABOVE   Y0, HIGH, Y3           \
	VPAND   Y3, Y2, Y2             \
	ABOVE   Y5, ROUNDS, Y3         \
	VPAND   Y3, Y2, Y2

#define FIT(i) \
	VMOVUPS i(ASKED), Y1               \
	ABOVE   ZERO, Y1, Y4               \
	VPAND   Y4, Y2, Y2                 \
	VMOVUPS AT(const_halfCover, 0), Y4 \
	FMA     PER_COVER, Y0, Y4          \
	ROUND   FLOOR, Y4, Y4              \
	MAXIMUM MIN_STAKE, Y1, Y3          \
	MINIMUM MAX_STAKE, Y3, Y3          \
	MINIMUM Y4, Y3, Y3                 \
	ABOVE   Y3, Y1, Y1                 \
	VPAND   Y2, Y1, Y1                 \
	COUNT   Y1, CUTS, CUTS             \
	VPAND   Y2, Y3, Y3

// It leaves the net in Y4.
#define PAY(i) \
	VPAND   ONE, Y2, Y4                   \
	PLUS    Y4, Y5, Y5                    \
	VMOVUPS Y5, AT(const_round, i)        \
	CONVERT (i*4/WIDTH)(NETS), Y4         \
	FMA     Y4, Y3, Y0                    \
	VMOVUPS Y0, AT(const_bank, i)         \
	PLUS    AT(const_staked, i), Y3, Y5   \
	VMOVUPS Y5, AT(const_staked, i)       \
	MAXIMUM AT(const_peak, i), Y0, Y5     \
	VMOVUPS Y5, AT(const_peak, i)         \
	MINUS   Y0, Y5, Y5                    \
	MAXIMUM AT(const_drawdown, i), Y5, Y5 \
	VMOVUPS Y5, AT(const_drawdown, i)

#define SETTLE(i)          WITHIN_LIMITS(i); FIT(i); PAY(i)
#define SETTLE_AS_ASKED(i) WITHIN_LIMITS(i); VPAND i(ASKED), Y2, Y3; PAY(i)

#define SETTLE_WITH_LAST(i) \
	SETTLE(i)                              \
	VPAND   Y2, Y4, Y4                     \
	VMOVUPS Y4, AT(const_playedNet, i)     \
	VPANDN  AT(const_lastStake, i), Y2, Y5 \
	VPANDN  AT(const_lastNet, i), Y2, Y6   \
	VPOR    Y5, Y3, Y3                     \
	VPOR    Y6, Y4, Y4                     \
	VMOVUPS Y3, AT(const_lastStake, i)     \
	VMOVUPS Y4, AT(const_lastNet, i)

	VPXOR   ZERO, ZERO, ZERO
	VMOVDQU machine_cuts(M), CUTS
	VMOVUPS AT(const_low, 0), LOW
	VMOVUPS AT(const_high, 0), HIGH
	VMOVUPS AT(const_lastRound, 0), ROUNDS
	VMOVUPS AT(const_minStake, 0), MIN_STAKE
	VMOVUPS AT(const_maxStake, 0), MAX_STAKE
	VMOVUPS AT(const_perCover, 0), PER_COVER
	VMOVUPS AT(const_one, 0), ONE

	LEAQ machine_nets(M), NETS
	REGISTER(machine_stake(M), ASKED)

round:
	MOVQ machine_before(M), STEP
	MOVQ (machine_before+8)(M), LEFT
	XORL AFTER, AFTER

next:
	DECQ LEFT
	JLT  stepsDone
	REGISTER(step_To(STEP), TO)
	REGISTER(step_A(STEP), A)
	REGISTER(step_B(STEP), B)
	REGISTER(step_C(STEP), C)
	REGISTER(step_D(STEP), D)
	MOVL step_Kind(STEP), R13
	ADDQ $step__size, STEP
	CMPL R13, $const_floorMulAdd
	JEQ  floorMulAdd
	CMPL R13, $const_mulAdd
	JEQ  mulAdd
	CMPL R13, $const_most
	JEQ  most
	CMPL R13, $const_least
	JEQ  least
	EACH(BY_SIGN)
	JMP  next

mulAdd:
	EACH(MUL_ADD)
	JMP next

floorMulAdd:
	EACH(FLOOR_MUL_ADD)
	JMP next

least:
	EACH(MIN)
	JMP next

most:
	EACH(MAX)
	JMP next

stepsDone:
	TESTL AFTER, AFTER
	JNZ   roundDone
	CMPB  machine_readsLast(M), $0
	JNE   withLast
	CMPB  machine_asAsked(M), $0
	JNE   asAsked
	EACH(SETTLE)
	JMP   roundDone

asAsked:
	EACH(SETTLE_AS_ASKED)
	JMP roundDone

withLast:
	EACH(SETTLE_WITH_LAST)
	MOVQ machine_after(M), STEP
	MOVQ (machine_after+8)(M), LEFT
	INCL AFTER
	JMP  next

roundDone:
	ADDQ    $(4*const_Lanes), NETS
	LEAQ    (machine_nets+const_block*4*const_Lanes)(M), A
	CMPQ    NETS, A
	JNE     round
	VMOVDQU CUTS, machine_cuts(M)
	VZEROUPPER
	RET
