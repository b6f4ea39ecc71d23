package main

import (
	"math"
	"slices"

	"github.com/mmcloughlin/avo/build"
	"github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"

	"github.com/mmdcritic/mmdcritic/internal/cpu/gen/spec"
)

// A formulaEmitter emits a formula for several interleaved vectors.
type formulaEmitter struct {
	vectorType
	spec.Formula
	factor, constant reg.Register
	x, scratch, k    []reg.Register
}

// newFormulaEmitter emits the code that loads the routine's gamma.
func newFormulaEmitter(v vectorType, f spec.Formula, registers *registerAllocator) formulaEmitter {
	e := formulaEmitter{
		vectorType: v, Formula: f, factor: registers.allocate(), constant: registers.allocate(),
		x: registers.allocateMany(v.interleave), scratch: registers.allocateMany(v.interleave), k: registers.allocateMany(v.interleave),
	}
	v.broadcastParameter("gamma", e.factor)
	v.load(e.ArgumentScale, e.constant)
	v.mul(e.constant, e.factor, e.factor)
	return e
}

// evaluate sets k[i] to the kernel's values at the metric values stored at metricValues(i).
func (e formulaEmitter) evaluate(metricValues func(i int) operand.Mem) {
	for i, x := range e.x {
		e.mul(metricValues(i), e.factor, x)
	}
	e.Finish(e)
}

func (e formulaEmitter) forEachVector(visit func(x, scratch, k reg.Register)) {
	for i := range e.x {
		visit(e.x[i], e.scratch[i], e.k[i])
	}
}

func (e formulaEmitter) withConstant(combine instruction, value float64) {
	e.load(value, e.constant)
	e.forEachVector(func(x, _, _ reg.Register) { combine(e.constant, x, x) })
}

func (e formulaEmitter) Add(constant float64)      { e.withConstant(e.add, constant) }
func (e formulaEmitter) Multiply(constant float64) { e.withConstant(e.mul, constant) }
func (e formulaEmitter) SquareRoot()               { e.forEachVector(func(x, _, _ reg.Register) { e.sqrt(x, x) }) }

func (e formulaEmitter) Cubic(offset float64) {
	factors := e.x
	if offset != 0 {
		factors = e.scratch
		e.load(offset, e.constant)
		e.forEachVector(func(x, scratch, _ reg.Register) { e.add(e.constant, x, scratch) })
	}
	for i, k := range e.k {
		e.mul(e.x[i], e.x[i], k)
		e.mul(factors[i], k, k)
	}
}

func (e formulaEmitter) Reciprocal() {
	e.load(1, e.constant)
	e.forEachVector(func(x, _, k reg.Register) { e.div(x, e.constant, k) })
}

// Exponential computes a polynomial of x's fractional part, times 2 to the power of its integer part.
func (e formulaEmitter) Exponential() {
	const roundDown = operand.U8(9) // round towards minus infinity, suppressing exceptions
	e.withConstant(e.maximum, e.MinExponent)
	if e.instructionSet == avx512 {
		e.forEachVector(func(x, fraction, _ reg.Register) { e.reduce(roundDown, x, fraction) })
		e.polynomial(e.PowerOfTwo, e.scratch, e.k)
		e.forEachVector(func(x, _, k reg.Register) { e.scale(x, k, k) })
		return
	}
	e.forEachVector(func(x, fraction, _ reg.Register) {
		e.round(roundDown, x, fraction)
		e.sub(fraction, x, fraction)
	})
	e.polynomial(e.PowerOfTwo, e.scratch, e.k)
	// Adding this puts the biased integer part in the low bits, from where a shift moves it to the exponent field.
	e.load(math.Ldexp(1, e.FractionBits)+float64(e.Bias), e.constant)
	e.forEachVector(func(x, scratch, k reg.Register) {
		e.sub(scratch, x, scratch)
		e.add(e.constant, scratch, scratch)
		e.shiftLeft(operand.U8(e.FractionBits), scratch, scratch)
		e.mul(scratch, k, k)
	})
}

func (e formulaEmitter) TimesPolynomial(coefficients []float64) {
	e.polynomial(coefficients, e.x, e.scratch)
	e.forEachVector(func(_, scratch, k reg.Register) { e.mul(scratch, k, k) })
}

// polynomial uses Horner's rule.
func (e formulaEmitter) polynomial(coefficients []float64, arguments, dst []reg.Register) {
	last := len(coefficients) - 1
	e.load(coefficients[last], e.constant)
	for _, value := range dst {
		build.VMOVAPS(e.constant, value)
	}
	for _, coefficient := range slices.Backward(coefficients[:last]) {
		e.load(coefficient, e.constant)
		for i, value := range dst {
			e.horner(e.constant, arguments[i], value)
		}
	}
}
