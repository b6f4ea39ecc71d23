package main

import (
	"fmt"
	"math"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/cpu/gen/spec"
)

const vectorBytes = 16

// An instruction takes its registers in Arm's order, with the destination first.
type instruction func(...vectorRegister)

// encodeInstruction returns the instruction with the given opcode bits, to which its registers are added. Go's assembler does not support
// most vector arithmetic, so it is emitted as WORD directives, each with Arm's syntax in a comment. In syntax, _ stands for the
// next register.
func encodeInstruction(bits uint32, syntax string) instruction {
	return func(registers ...vectorRegister) {
		word, text := bits, syntax
		for i, r := range registers {
			word |= uint32(r) << []int{0, 5, 16}[i]
			text = strings.Replace(text, "_", fmt.Sprint("v", r), 1)
		}
		emitLine("WORD $0x%08x // %s", word, text)
	}
}

// byLane returns the four forms of an instruction whose last operand is one 32-bit lane.
func byLane(bits uint32, syntax string) (forms []instruction) {
	for lane := range uint32(4) {
		forms = append(forms, encodeInstruction(bits|lane&1<<21|lane>>1<<11, fmt.Sprintf("%s[%d]", syntax, lane)))
	}
	return forms
}

// Instructions on integers, and between types. Those in pairs take the lower and the upper half of their sources.
var (
	zero    = encodeInstruction(0x6f00e400, "movi _.2d, #0")
	setOnes = encodeInstruction(0x4f00e420, "movi _.16b, #1")
	and     = encodeInstruction(0x4e201c00, "and _.16b, _.16b, _.16b")

	subtractWords   = encodeInstruction(0x6ea08400, "sub _.4s, _.4s, _.4s")
	byteDifferences = encodeInstruction(0x6e207400, "uabd _.16b, _.16b, _.16b")
	multiplyBytes   = [2]instruction{encodeInstruction(0x2e20c000, "umull _.8h, _.8b, _.8b"), encodeInstruction(0x6e20c000, "umull2 _.8h, _.16b, _.16b")}
	dotBytes        = encodeInstruction(0x6e809400, "udot _.4s, _.16b, _.16b")
	dotBytesByLane  = byLane(0x6f80e000, "udot _.4s, _.16b, _.4b")

	addBytesPairwise = encodeInstruction(0x4e20bc00, "addp _.16b, _.16b, _.16b")
	addWordsPairwise = encodeInstruction(0x4ea0bc00, "addp _.4s, _.4s, _.4s")
	bytesToHalves    = encodeInstruction(0x6e202800, "uaddlp _.8h, _.16b")
	accumulateHalves = encodeInstruction(0x6e606800, "uadalp _.4s, _.8h")
	wordsToLongs     = encodeInstruction(0x6ea02800, "uaddlp _.2d, _.4s")
	evenBytes        = encodeInstruction(0x4e001800, "uzp1 _.16b, _.16b, _.16b")

	widenWords       = [2]instruction{encodeInstruction(0x0f20a400, "sxtl _.2d, _.2s"), encodeInstruction(0x4f20a400, "sxtl2 _.2d, _.4s")}
	widenFloats      = [2]instruction{encodeInstruction(0x0e617800, "fcvtl _.2d, _.2s"), encodeInstruction(0x4e617800, "fcvtl2 _.2d, _.4s")}
	narrowFloats     = encodeInstruction(0x0e616800, "fcvtn _.2s, _.2d")
	accumulateByLane = byLane(0x4f801000, "fmla _.4s, _.4s, _.s")
)

// A precision is a floating-point type, and the instructions on lanes of its size.
type precision struct {
	spec.Float
	goType   string
	sizeBits int // a lane has 1<<sizeBits bytes

	add, sub, mul, div, accumulate, absoluteDifference, maximum, addPairwise, greater instruction
	sqrt, floor, floorToInteger, fromInteger, addIntegers, toExponent                 instruction
}

var (
	float32s = newPrecision(spec.Float32, "float32", 2, "4s")
	float64s = newPrecision(spec.Float64, "float64", 3, "2d")
)

func newPrecision(f spec.Float, goType string, sizeBits int, lanes string) precision {
	sized := func(bits uint32, name string, registers int) instruction {
		return encodeInstruction(bits|uint32(sizeBits&1)<<22, name+" _."+lanes+strings.Repeat(", _."+lanes, registers-1))
	}
	return precision{
		Float: f, goType: goType, sizeBits: sizeBits,
		add: sized(0x4e20d400, "fadd", 3), sub: sized(0x4ea0d400, "fsub", 3), mul: sized(0x6e20dc00, "fmul", 3), div: sized(0x6e20fc00, "fdiv", 3),
		accumulate: sized(0x4e20cc00, "fmla", 3), absoluteDifference: sized(0x6ea0d400, "fabd", 3), maximum: sized(0x4e20c400, "fmaxnm", 3),
		addPairwise: sized(0x6e20d400, "faddp", 3), greater: sized(0x6ea0e400, "fcmgt", 3),
		sqrt: sized(0x6ea1f800, "fsqrt", 2), floor: sized(0x4e219800, "frintm", 2), floorToInteger: sized(0x4e21b800, "fcvtms", 2),
		fromInteger: sized(0x4e21d800, "scvtf", 2), addIntegers: sized(0x4ea08400, "add", 3),
		toExponent: encodeInstruction(0x4f005400|uint32(8<<sizeBits+f.FractionBits)<<16, fmt.Sprintf("shl _.%[1]s, _.%[1]s, #%d", lanes, f.FractionBits)),
	}
}

func (p precision) size() int  { return 1 << p.sizeBits }
func (p precision) lanes() int { return vectorBytes >> p.sizeBits }

// splat returns the vector with value in every lane.
func (p precision) splat(value float64) [2]uint64 {
	word := math.Float64bits(value)
	if p.size() == 4 {
		word = uint64(math.Float32bits(float32(value))) * (1<<32 + 1)
	}
	return [2]uint64{word, word}
}

// broadcast fills dst with the element at pointer, and advances pointer past it.
func (p precision) broadcast(dst vectorRegister, pointer scalarRegister) {
	emitLine("VLD1R.P %d(%v), [V%d.%s]", p.size(), pointer, dst, map[int]string{4: "S4", 8: "D2"}[p.size()])
}

func load(dst vectorRegister, pointer scalarRegister, offset int) {
	emitLine("FMOVQ %d(%v), F%d", offset, pointer, dst)
}
func store(src vectorRegister, pointer scalarRegister, offset int) {
	emitLine("FMOVQ F%d, %d(%v)", src, offset, pointer)
}
func storeHalf(src vectorRegister, pointer scalarRegister, offset int) {
	emitLine("FMOVD F%d, %d(%v)", src, offset, pointer)
}
