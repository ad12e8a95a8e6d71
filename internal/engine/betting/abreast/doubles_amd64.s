//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define REGISTERS machine_doubles
#define WIDTH     8
#define EACH(op)  FOUR(op, 0); FOUR(op, 128); FOUR(op, 256); FOUR(op, 384)

#define PLUS    VADDPD
#define MINUS   VSUBPD
#define FMA     VFMADD231PD
#define MINIMUM VMINPD
#define MAXIMUM VMAXPD
#define ROUND   VROUNDPD
#define COMPARE VCMPPD
#define BLEND   VBLENDVPD
#define CONVERT VCVTDQ2PD
#define ABOVE   VPCMPGTQ
#define COUNT   VPSUBQ

// func playDoublesAVX2(m *machine)
TEXT ·playDoublesAVX2(SB), NOSPLIT, $0-8
	MOVQ m+0(FP), DI
#include "rounds_amd64.h"
