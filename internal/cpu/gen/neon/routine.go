package main

import (
	"bytes"
	"fmt"
	"slices"
	"strings"
)

var assembly, declarations bytes.Buffer

// emitLine writes one instruction in Go's syntax.
func emitLine(format string, operands ...any) { fmt.Fprintf(&assembly, "\t"+format+"\n", operands...) }

// A scalarRegister is a general-purpose register, and a vectorRegister is one of the 32 SIMD registers.
type (
	scalarRegister int
	vectorRegister int
)

func (s scalarRegister) String() string { return fmt.Sprint("R", int(s)) }

// allocated counts the registers and labels of the current routine.
var allocated struct{ scalars, vectors, labels int }

func newScalar() scalarRegister {
	if allocated.scalars++; allocated.scalars > 18 { // R18 is reserved for the platform
		panic("out of general registers")
	}
	return scalarRegister(allocated.scalars - 1)
}

func newVector() vectorRegister {
	if allocated.vectors++; allocated.vectors > 32 {
		panic("out of vector registers")
	}
	return vectorRegister(allocated.vectors - 1)
}

func allocateMany[Register scalarRegister | vectorRegister](count int, allocate func() Register) []Register {
	registers := make([]Register, count)
	for i := range registers {
		registers[i] = allocate()
	}
	return registers
}

func newLabel(word string) string {
	allocated.labels++
	return fmt.Sprint(word, allocated.labels)
}

func emitLabel(label string) { fmt.Fprintf(&assembly, "\n%s:\n", label) }

// A parameter has a name and a Go type.
type parameter struct{ name, goType string }

// parameterOffsets are the frame offsets of the current routine's parameters.
var parameterOffsets map[string]int

// emitRoutine writes the function named verb + noun + "NEON".
func emitRoutine(verb, noun string, parameters []parameter, body func()) {
	name := verb + strings.ToUpper(noun[:1]) + noun[1:] + "NEON"
	allocated.scalars, allocated.vectors, allocated.labels, parameterOffsets = 0, 0, 0, map[string]int{}
	var size int
	var declared []string
	for _, p := range parameters {
		parameterOffsets[p.name], declared = size, append(declared, p.name+" "+p.goType)
		switch {
		case strings.HasPrefix(p.goType, "[]"):
			size += 24
		case p.goType == "float32": // must be the last parameter
			size += 4
		case p.goType == "int" || p.goType == "float64":
			size += 8
		}
	}
	fmt.Fprintf(&declarations, "\n//go:noescape\nfunc %s(%s)\n", name, strings.Join(declared, ", "))
	fmt.Fprintf(&assembly, "\nTEXT ·%s(SB), NOSPLIT, $0-%d\n", name, size)
	body()
	emitLine("RET")
}

func loadSliceBase(slice string) scalarRegister {
	return moveToNewRegister(fmt.Sprintf("%s_base+%d(FP)", slice, parameterOffsets[slice]))
}
func loadSliceLength(slice string) scalarRegister {
	return moveToNewRegister(fmt.Sprintf("%s_len+%d(FP)", slice, parameterOffsets[slice]+8))
}
func loadIntParameter(name string) scalarRegister {
	return moveToNewRegister(fmt.Sprintf("%s+%d(FP)", name, parameterOffsets[name]))
}

func moveToNewRegister[Operand string | scalarRegister](source Operand) scalarRegister {
	s := newScalar()
	emitLine("MOVD %v, %v", source, s)
	return s
}

func advance(pointer scalarRegister, bytes int) { emitLine("ADD $%d, %v", bytes, pointer) }

// emitLoop runs body counter/step times, and leaves the remainder in counter.
func emitLoop(counter scalarRegister, step int, body func()) {
	top, test := newLabel("loop"), newLabel("test")
	emitLine("B %s", test)
	emitLabel(top)
	body()
	emitLabel(test)
	emitLine("SUBS $%d, %v", step, counter)
	emitLine("BGE %s", top)
	advance(counter, step)
}

// constants are the two 64-bit words of each vector constant.
var constants [][2]uint64

// A constantPool is a register that holds the address of the constants.
type constantPool scalarRegister

func newConstantPool() constantPool { return constantPool(moveToNewRegister("$constants<>(SB)")) }

func (p constantPool) load(dst vectorRegister, words [2]uint64) {
	if !slices.Contains(constants, words) {
		constants = append(constants, words)
	}
	load(dst, scalarRegister(p), vectorBytes*slices.Index(constants, words))
}

func emitConstants() {
	assembly.WriteString("\n")
	for i, word := range constants {
		fmt.Fprintf(&assembly, "DATA constants<>+%d(SB)/8, $%#x\nDATA constants<>+%d(SB)/8, $%#x\n", vectorBytes*i, word[0], vectorBytes*i+8, word[1])
	}
	fmt.Fprintf(&assembly, "GLOBL constants<>(SB), RODATA|NOPTR, $%d\n", vectorBytes*len(constants))
}
