package main

import (
	"fmt"
	"math"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"github.com/mmdcritic/mmdcritic/internal/cpu/gen/spec"
)

const stripRows = spec.StripRows

// An instructionSet is a vector width, with the tile shapes that fill its registers.
type instructionSet struct {
	name         string
	bytes        int
	spec         reg.Spec
	registers    int
	panelVectors int // vectors across a screening tileSpec
	interleave   int // vectors evaluated together, to hide instruction latency
}

var (
	avx2   = instructionSet{name: "AVX2", bytes: 32, spec: reg.S256, registers: 16, panelVectors: 2, interleave: 2}
	avx512 = instructionSet{name: "AVX512", bytes: 64, spec: reg.S512, registers: 32, panelVectors: 4, interleave: 6}
)

// An instruction takes its operands in Go's order, with the destination last.
type instruction func(...operand.Op)

// A precision is a floating-point type and its instructions.
type precision struct {
	spec.Float
	goType                                       string
	size                                         int
	add, sub, mul, div, sqrt, maximum            instruction
	accumulate, horner, reduce, scale, broadcast instruction
	shiftLeft                                    instruction
	round                                        func(mode, src, dst operand.Op)
}

var float32s = precision{
	Float: spec.Float32, goType: "float32", size: 4,
	add: build.VADDPS, sub: build.VSUBPS, mul: build.VMULPS, div: build.VDIVPS, sqrt: build.VSQRTPS, maximum: build.VMAXPS,
	accumulate: build.VFMADD231PS, horner: build.VFMADD213PS, reduce: build.VREDUCEPS, scale: build.VSCALEFPS,
	broadcast: build.VBROADCASTSS, shiftLeft: build.VPSLLD, round: build.VROUNDPS,
}

var float64s = precision{
	Float: spec.Float64, goType: "float64", size: 8,
	add: build.VADDPD, sub: build.VSUBPD, mul: build.VMULPD, div: build.VDIVPD, sqrt: build.VSQRTPD, maximum: build.VMAXPD,
	accumulate: build.VFMADD231PD, horner: build.VFMADD213PD, reduce: build.VREDUCEPD, scale: build.VSCALEFPD,
	broadcast: build.VBROADCASTSD, shiftLeft: build.VPSLLQ, round: build.VROUNDPD,
}

// A vectorType is a vector register's width and element precision.
type vectorType struct {
	instructionSet
	precision
}

func (set instructionSet) withPrecision(p precision) vectorType { return vectorType{set, p} }

func (v vectorType) lanes() int { return v.bytes / v.size }

var constants = map[string]operand.Mem{}

// load fills dst with a constant.
func (v vectorType) load(value float64, dst reg.Register) {
	var bits operand.Constant = operand.U64(math.Float64bits(value))
	if v.size == 4 {
		bits = operand.U32(math.Float32bits(float32(value)))
	}
	if _, known := constants[bits.Asm()]; !known {
		constants[bits.Asm()] = build.ConstData(fmt.Sprint("constant", len(constants)), bits)
	}
	v.broadcast(constants[bits.Asm()], dst)
}

// broadcastParameter fills dst with one of the routine's floating-point parameters. build.Load would use an SSE instruction, which
// among AVX ones stalls some processors for hundreds of cycles.
func (v vectorType) broadcastParameter(name string, dst reg.Register) {
	param, err := build.Param(name).Resolve()
	if err != nil {
		panic(err)
	}
	v.broadcast(param.Addr, dst)
}

// laneConstant returns a vector in memory whose 32-bit lanes have the given bits.
func (set instructionSet) laneConstant(name string, bits func(lane int) uint32) operand.Mem {
	name += set.name
	if _, known := constants[name]; !known {
		constants[name] = build.GLOBL(name, build.RODATA|build.NOPTR)
		for lane := range set.bytes / 4 {
			build.DATA(4*lane, operand.U32(bits(lane)))
		}
	}
	return constants[name]
}

// absolute clears the signs of r.
func (v vectorType) absolute(r reg.Register) {
	magnitude := v.laneConstant(v.goType+"Magnitude", func(lane int) uint32 {
		if 4*(lane+1)%v.size == 0 {
			return math.MaxInt32
		}
		return math.MaxUint32
	})
	build.VANDPS(magnitude, r, r)
}

// widen converts the two halves of src to float64 in turn, passes each to use with its byte offset, and clobbers src.
func (v vectorType) widen(convert instruction, src, scratch reg.Register, use func(wide reg.Register, offset int)) {
	convert(v.half(src), scratch)
	use(scratch, 0)
	v.upperHalf(src, src)
	convert(v.half(src), scratch)
	use(scratch, v.bytes)
}

func (set instructionSet) half(r reg.Register) reg.Register {
	if set == avx512 {
		return resize(r, reg.S256)
	}
	return resize(r, reg.S128)
}

func (set instructionSet) upperHalf(src, dst reg.Register) {
	if set == avx512 {
		build.VEXTRACTF64X4(operand.U8(1), src, set.half(dst))
	} else {
		build.VEXTRACTF128(operand.U8(1), src, set.half(dst))
	}
}

func resize(r reg.Register, spec reg.Spec) reg.Register { return reg.LookupID(r.ID(), spec) }

func zero(r reg.Register) { build.VXORPS(r, r, r) }

// A registerAllocator assigns the vector registers of one routine. Unlike avo's allocator, it never gives AVX2 code a register
// that only AVX-512 has.
type registerAllocator struct {
	set  instructionSet
	used int
}

func (a *registerAllocator) allocate() reg.Register {
	if a.used == a.set.registers {
		panic("out of vector registers in " + a.set.name)
	}
	a.used++
	return reg.Vector.Lookup(reg.Index(a.used-1), a.set.spec)
}

func (a *registerAllocator) allocateMany(count int) []reg.Register {
	registers := make([]reg.Register, count)
	for i := range registers {
		registers[i] = a.allocate()
	}
	return registers
}
