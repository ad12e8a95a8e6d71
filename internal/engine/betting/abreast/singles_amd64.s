//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define REGISTERS machine_singles
#define WIDTH     4
#define EACH(op)  FOUR(op, 0); FOUR(op, 128)

#define PLUS    VADDPS
#define MINUS   VSUBPS
#define FMA     VFMADD231PS
#define MINIMUM VMINPS
#define MAXIMUM VMAXPS
#define ROUND   VROUNDPS
#define COMPARE VCMPPS
#define BLEND   VBLENDVPS
#define CONVERT VCVTDQ2PS
#define ABOVE   VPCMPGTD
#define COUNT   VPSUBD

// func playSinglesAVX2(m *machine)
TEXT ·playSinglesAVX2(SB), NOSPLIT, $0-8
	MOVQ m+0(FP), DI
#include "rounds_amd64.h"
