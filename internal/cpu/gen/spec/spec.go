// Package spec holds what the amd64 and arm64 generators share: tile sizes and kernel formulas.
package spec

// Sizes, which must match those in package cpu.
const (
	// StripRows is the number of rows that every routine works on at once.
	StripRows = 6
	// SummationBlock is the number of float32 terms per partial sum, which keeps the error bound small for any width. The last
	// block may have two more, for the norms.
	SummationBlock = 64
)

// A Float is a floating-point type, and how to raise 2 to a power in it.
type Float struct {
	FractionBits, Bias int
	MinExponent        float64   // of a kernel value: negligible, but above the slow subnormal numbers
	PowerOfTwo         []float64 // the polynomial that interpolates 2^f at stretched Chebyshev nodes in [0, 1], constant term first
}

// The two floating-point types.
var (
	Float32 = Float{
		FractionBits: 23, Bias: 127, MinExponent: -100,
		// Within a relative 1.3e-7.
		PowerOfTwo: []float64{1, 0.693152785, 0.240148962, 0.0558498912, 0.00895402767, 0.00189433713},
	}
	Float64 = Float{
		FractionBits: 52, Bias: 1023, MinExponent: -900,
		// Within a relative 3.3e-16.
		PowerOfTwo: []float64{
			1, 0.6931471805598953, 0.24022650696151657, 0.05550410862444908, 0.009618129441233926, 0.0013333542335342745,
			0.0001540399274114468, 1.5244122838300565e-05, 1.3317581360371662e-06, 9.436832077051417e-08, 1.0002664287052164e-08,
		},
	}
)
