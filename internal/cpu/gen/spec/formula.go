package spec

import (
	"math"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

// A FormulaEmitter writes the instructions that transform vectors x into kernel values k.
type FormulaEmitter interface {
	Add(constant float64)      // x += constant
	Multiply(constant float64) // x *= constant
	SquareRoot()               // x = sqrt(x)

	Reciprocal()                            // k = 1/x
	Exponential()                           // x = max(x, MinExponent) and k = 2^x, for x ≤ 0
	Cubic(offset float64)                   // k = x² (x + offset)
	TimesPolynomial(coefficients []float64) // k *= the polynomial in x, constant first
}

// A Formula is a function of u as vector instructions.
type Formula struct {
	ArgumentScale float64              // x starts as ArgumentScale × u
	Finish        func(FormulaEmitter) // leaves the value in k
}

// FamilyFormulas are the formulas of a kernel family: Value for individual values, and Summed for the all-pairs pass.
type FamilyFormulas struct {
	Name          kernel.Family
	Value, Summed Formula
}

// Families are those with routines of their own. Laplacian uses RBF's, and Linear needs none.
var Families = []FamilyFormulas{
	radialFormulas(kernel.RBF, -math.Log2E, FormulaEmitter.Exponential),
	radialFormulas(kernel.Matern12, 2, matern()),
	radialFormulas(kernel.Matern32, 6, matern(1, -math.Ln2)),
	radialFormulas(kernel.Matern52, 10, matern(1, -math.Ln2, math.Ln2*math.Ln2/3)),
	radialFormulas(kernel.Cauchy, 1, func(s FormulaEmitter) {
		s.Add(1)
		s.Reciprocal()
	}),
	radialFormulas(kernel.IMQ, 2, func(s FormulaEmitter) {
		s.Add(1)
		s.SquareRoot()
		s.Reciprocal()
	}),
	{
		Name: kernel.Polynomial,
		Value: Formula{1, func(s FormulaEmitter) {
			s.Add(1)
			s.Cubic(0)
		}},
		Summed: Formula{1, func(s FormulaEmitter) { s.Cubic(3) }}, // omits 1 + 3u, which is summed in linear time
	},
}

func radialFormulas(name kernel.Family, argumentScale float64, finish func(FormulaEmitter)) FamilyFormulas {
	return FamilyFormulas{name, Formula{argumentScale, finish}, Formula{argumentScale, finish}}
}

// matern returns exp(-r) for r = sqrt(x), times a polynomial in -r / log 2 if it has coefficients.
func matern(coefficients ...float64) func(FormulaEmitter) {
	return func(s FormulaEmitter) {
		s.SquareRoot()
		s.Multiply(-math.Log2E)
		s.Exponential()
		if coefficients != nil {
			s.TimesPolynomial(coefficients)
		}
	}
}
