package main

import (
	"fmt"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/cpu/gen/spec"
)

// interleave is the number of vectors evaluated together, to hide instruction latency.
const interleave = 4

// emitSum writes the routine that adds a strip's kernel values to the sums of its rows and of its columns.
// It adds each 16 values of a row as a tree, so that none goes through more additions than with 16 lanes.
func emitSum(name string, f spec.Formula) {
	emitRoutine("sum", name, []parameter{{"rowSums", "[]float64"}, {"columnSums", "[]float64"}, {"metricValues", "[]float32"}, {"gamma", "float32"}}, func() {
		e, rowTotals, columnTotals := newFormulaEmitter(float32s, f), allocateMany(spec.StripRows, newVector), allocateMany(interleave, newVector)
		for _, total := range rowTotals {
			zero(total)
		}
		width, columnSums, metricValues, row := loadSliceLength("columnSums"), loadSliceBase("columnSums"), loadSliceBase("metricValues"), newScalar()
		emitLoop(moveToNewRegister(width), interleave*e.lanes(), func() {
			emitLine("MOVD %v, %v", metricValues, row)
			for i, total := range rowTotals {
				e.evaluate(row)
				emitLine("ADD %v<<%d, %v", width, e.sizeBits, row)
				e.add(e.x[0], e.k[0], e.k[1])
				e.add(e.x[1], e.k[2], e.k[3])
				e.add(e.x[0], e.x[0], e.x[1])
				e.add(total, total, e.x[0])
				for j, k := range e.k {
					if i == 0 {
						columnTotals[j], e.k[j] = k, columnTotals[j]
					} else {
						e.add(columnTotals[j], columnTotals[j], k)
					}
				}
			}
			for i, total := range columnTotals {
				for half, widen := range widenFloats {
					widen(e.x[0], total)
					addToFloat64s(columnSums, (2*i+half)*vectorBytes, e.x[0], e.temporary)
				}
			}
			advance(metricValues, interleave*vectorBytes)
			advance(columnSums, 2*interleave*vectorBytes)
		})

		rowSums := loadSliceBase("rowSums")
		for row := 0; row < spec.StripRows; row += 2 {
			pair := rowTotals[row]
			e.addPairwise(pair, pair, rowTotals[row+1])
			e.addPairwise(pair, pair, pair)
			widenFloats[0](pair, pair)
			addToFloat64s(rowSums, 8*row, pair, e.temporary)
		}
	})
}

// addToFloat64s adds float64 values to those in memory.
func addToFloat64s(pointer scalarRegister, offset int, values, scratch vectorRegister) {
	load(scratch, pointer, offset)
	float64s.add(scratch, scratch, values)
	store(scratch, pointer, offset)
}

// emitApply writes the routine that replaces metric values by kernel values.
func emitApply(p precision, verb, name string, f spec.Formula) {
	emitRoutine(verb, name, []parameter{{"values", "[]" + p.goType}, {"gamma", p.goType}}, func() {
		e, values := newFormulaEmitter(p, f), loadSliceBase("values")
		emitLoop(loadSliceLength("values"), interleave*p.lanes(), func() {
			e.evaluate(values)
			for i, k := range e.k {
				store(k, values, i*vectorBytes)
			}
			advance(values, interleave*vectorBytes)
		})
	})
}

// A formulaEmitter emits a formula for several interleaved vectors. It swaps register roles to avoid moves, so only factor keeps
// its value between uses.
type formulaEmitter struct {
	precision
	spec.Formula
	constantPool      constantPool
	factor, temporary vectorRegister
	x, scratch, k     []vectorRegister
}

// newFormulaEmitter emits the code that loads the routine's gamma.
func newFormulaEmitter(p precision, f spec.Formula) *formulaEmitter {
	e := &formulaEmitter{
		precision: p, Formula: f, constantPool: newConstantPool(), factor: newVector(), temporary: newVector(),
		x: allocateMany(interleave, newVector), scratch: allocateMany(interleave, newVector), k: allocateMany(interleave, newVector),
	}
	p.broadcast(e.factor, moveToNewRegister(fmt.Sprintf("$gamma+%d(FP)", parameterOffsets["gamma"])))
	e.mul(e.factor, e.factor, e.constant(f.ArgumentScale))
	return e
}

// evaluate sets k to the kernel's values at the metric values that the register points to.
func (e *formulaEmitter) evaluate(metricValues scalarRegister) {
	for i, x := range e.x {
		load(x, metricValues, i*vectorBytes)
		e.mul(x, x, e.factor)
	}
	e.Finish(e)
}

// constant fills the spare register.
func (e *formulaEmitter) constant(value float64) vectorRegister {
	e.constantPool.load(e.temporary, e.splat(value))
	return e.temporary
}

func (e *formulaEmitter) forEachVector(visit func(x, scratch, k vectorRegister)) {
	for i := range e.x {
		visit(e.x[i], e.scratch[i], e.k[i])
	}
}

func (e *formulaEmitter) withConstant(combine instruction, value float64) {
	constant := e.constant(value)
	e.forEachVector(func(x, _, _ vectorRegister) { combine(x, x, constant) })
}

func (e *formulaEmitter) Add(constant float64)      { e.withConstant(e.add, constant) }
func (e *formulaEmitter) Multiply(constant float64) { e.withConstant(e.mul, constant) }
func (e *formulaEmitter) SquareRoot()               { e.forEachVector(func(x, _, _ vectorRegister) { e.sqrt(x, x) }) }

func (e *formulaEmitter) Reciprocal() {
	one := e.constant(1)
	e.forEachVector(func(x, _, k vectorRegister) { e.div(k, one, x) })
}

func (e *formulaEmitter) Cubic(offset float64) {
	constant := e.constant(offset)
	e.forEachVector(func(x, scratch, k vectorRegister) {
		e.add(scratch, x, constant)
		e.mul(k, x, x)
		e.mul(k, k, scratch)
	})
}

// Exponential computes a polynomial of x's fractional part, and adds its integer part to the exponent.
func (e *formulaEmitter) Exponential() {
	e.withConstant(e.maximum, e.MinExponent)
	e.forEachVector(func(x, fraction, _ vectorRegister) {
		e.floor(fraction, x)
		e.sub(fraction, x, fraction)
	})
	e.polynomial(e.PowerOfTwo, e.scratch, e.k)
	e.forEachVector(func(x, integerPart, k vectorRegister) {
		e.floorToInteger(integerPart, x)
		e.toExponent(integerPart, integerPart)
		e.addIntegers(k, k, integerPart)
	})
}

func (e *formulaEmitter) TimesPolynomial(coefficients []float64) {
	e.polynomial(coefficients, e.x, e.scratch)
	e.forEachVector(func(_, scratch, k vectorRegister) { e.mul(k, k, scratch) })
}

// polynomial uses Horner's rule. A multiply-add overwrites its addend, so each has a coefficient loaded for it: a load,
// unlike a move, takes no vector pipe.
func (e *formulaEmitter) polynomial(coefficients []float64, arguments, dst []vectorRegister) {
	for degree, coefficient := range slices.Backward(coefficients) {
		for i := range dst {
			if value := e.constant(coefficient); degree < len(coefficients)-1 {
				e.accumulate(value, dst[i], arguments[i])
			}
			dst[i], e.temporary = e.temporary, dst[i]
		}
	}
}
