#include "textflag.h"

// The loops of forces.go, eight points at a time. Y0 and Y1 hold p, Y2 holds 1, and Y3 to Y5 the totals.
// SI points into the list, of which CX elements remain. A point and an edge both take 8 bytes.

#define BEGIN \
	VBROADCASTSS p_X+0(FP), Y0; \
	VBROADCASTSS p_Y+4(FP), Y1; \
	MOVL         $0x3f800000, AX; \
	VMOVD        AX, X2; \
	VBROADCASTSS X2, Y2; \
	VXORPS       Y3, Y3, Y3; \
	VXORPS       Y4, Y4, Y4; \
	VXORPS       Y5, Y5, Y5

// GATHER loads the points of four edges from the array at DI. It is faster than VGATHERDPD.
#define GATHER(offset, dst) \
	MOVL         (offset+0)(SI), R8; \
	MOVL         (offset+8)(SI), R9; \
	MOVL         (offset+16)(SI), R10; \
	MOVL         (offset+24)(SI), R11; \
	VBROADCASTSD (DI)(R8*8), dst; \
	VBROADCASTSD (DI)(R9*8), Y11; \
	VBROADCASTSD (DI)(R10*8), Y12; \
	VBROADCASTSD (DI)(R11*8), Y13; \
	VBLENDPD     $2, Y11, dst, dst; \
	VBLENDPD     $8, Y13, Y12, Y12; \
	VBLENDPD     $12, Y12, dst, dst

// DISTANCE takes eight points in Y6 and Y7, and leaves d in Y8 and Y9, and 1 + |d|² in Y10.
#define DISTANCE \
	VSHUFPS     $0x88, Y7, Y6, Y8; \
	VSHUFPS     $0xdd, Y7, Y6, Y9; \
	VSUBPS      Y8, Y0, Y8; \
	VSUBPS      Y9, Y1, Y9; \
	VMOVAPS     Y2, Y10; \
	VFMADD231PS Y8, Y8, Y10; \
	VFMADD231PS Y9, Y9, Y10

// ADVANCE adds Y10 times d to the force, and advances SI.
#define ADVANCE \
	VFMADD231PS Y10, Y8, Y3; \
	VFMADD231PS Y10, Y9, Y4; \
	ADDQ        $64, SI

// TOTAL adds up the lanes of Y3, Y4 and Y5 into the first three of X3.
#define TOTAL \
	VHADDPS      Y4, Y3, Y3; \
	VHADDPS      Y5, Y5, Y5; \
	VHADDPS      Y5, Y3, Y3; \
	VEXTRACTF128 $1, Y3, X4; \
	VADDPS       X4, X3, X3; \
	VZEROUPPER

// func sumAttractionAVX2(p Point, edges []affinityEdge, points []Point) (attraction Point)
TEXT ·sumAttractionAVX2(SB), NOSPLIT, $0-64
	BEGIN
	MOVQ edges_base+8(FP), SI
	MOVQ edges_len+16(FP), CX
	MOVQ points_base+32(FP), DI
	JMP  test

step:
	PREFETCHT0 2048(SI)
	GATHER(0, Y6)
	GATHER(32, Y7)
	DISTANCE
	VMOVUPS (SI), Y6
	VSHUFPS $0xdd, 32(SI), Y6, Y6 // the weights
	VDIVPS  Y10, Y6, Y10
	ADVANCE

test:
	SUBQ $8, CX
	JGE  step
	TOTAL
	VEXTRACTPS $0, X3, attraction_X+56(FP)
	VEXTRACTPS $1, X3, attraction_Y+60(FP)
	RET

// func sumRepulsionAVX2(p Point, others []Point) (repulsion Point, sum float32)
TEXT ·sumRepulsionAVX2(SB), NOSPLIT, $0-44
	BEGIN
	MOVQ others_base+8(FP), SI
	MOVQ others_len+16(FP), CX
	JMP  test

step:
	VMOVUPS (SI), Y6
	VMOVUPS 32(SI), Y7
	DISTANCE
	VDIVPS  Y10, Y2, Y10
	VADDPS  Y10, Y5, Y5
	VMULPS  Y10, Y10, Y10
	ADVANCE

test:
	SUBQ $8, CX
	JGE  step
	TOTAL
	VEXTRACTPS $0, X3, repulsion_X+32(FP)
	VEXTRACTPS $1, X3, repulsion_Y+36(FP)
	VEXTRACTPS $2, X3, sum+40(FP)
	RET
