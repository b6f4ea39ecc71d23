package main

import (
	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A stripCursor addresses the same column in each row of a strip. An x86 address scales its index by 1 or 2 but not by 3 or 5, so
// it needs two pointers.
type stripCursor struct {
	top, middle, stride reg.Register
}

func newStripCursor(start, stride reg.Register) stripCursor {
	c := stripCursor{build.GP64(), build.GP64(), stride}
	build.MOVQ(start, c.top)
	build.LEAQ(operand.Mem{Base: start, Index: stride, Scale: 2}, c.middle)
	build.ADDQ(stride, c.middle)
	return c
}

func (c stripCursor) row(row int) operand.Mem {
	address := operand.Mem{Base: c.top}
	if row >= stripRows/2 {
		address.Base, row = c.middle, row-stripRows/2
	}
	if row > 0 {
		address = address.Idx(c.stride, uint8(row))
	}
	return address
}

func (c stripCursor) advance(bytes int) {
	advance(c.top, bytes)
	advance(c.middle, bytes)
}

// advanceStrip advances a pointer by one strip.
func advanceStrip(pointer, stride reg.Register) {
	for range stripRows / 2 {
		build.LEAQ(operand.Mem{Base: pointer, Index: stride, Scale: 2}, pointer)
	}
}

func advance(pointer reg.Register, bytes int) { build.ADDQ(operand.U32(bytes), pointer) }

// emitLoop emits a do-while loop: it runs body, subtracts step from counter, and repeats while the result is positive.
func emitLoop(label string, counter, step operand.Op, body func()) {
	build.Label(label)
	body()
	build.SUBQ(step, counter)
	build.JG(operand.LabelRef(label))
}

// emitWhileAtLeast emits a loop that runs body and subtracts step from counter, while counter is at least step.
func emitWhileAtLeast(label string, counter reg.Register, step int, body func()) {
	build.JMP(operand.LabelRef(label + "Test"))
	build.Label(label)
	body()
	build.Label(label + "Test")
	build.SUBQ(operand.U8(step), counter)
	build.JGE(operand.LabelRef(label))
	build.ADDQ(operand.U8(step), counter)
}

func loadSliceBase(slice string) reg.Register {
	return build.Load(build.Param(slice).Base(), build.GP64())
}
func loadSliceLength(slice string) reg.Register {
	return build.Load(build.Param(slice).Len(), build.GP64())
}
func loadIntParameter(param string) reg.Register { return build.Load(build.Param(param), build.GP64()) }

func emitMultiply(count reg.Register, factor int) reg.Register {
	product := build.GP64()
	build.IMUL3Q(operand.U32(factor), count, product)
	return product
}
