package kernel

import (
	"fmt"
	"math"
)

// A Family is a kernel's formula, as a function of u = gamma × the family's Metric of two rows.
// Its methods panic if it is not one of Families.
type Family string

// The radial families, of u = gamma r² for the Euclidean distance r. Each is 1 at u = 0 and decreases towards 0.
// In all of them, gamma corresponds to the length scale 1/sqrt(2 gamma).
const (
	RBF      Family = "rbf"
	Matern12 Family = "matern12"
	Matern32 Family = "matern32"
	Matern52 Family = "matern52"
	Cauchy   Family = "cauchy"
	IMQ      Family = "imq"
)

// The other families, as in scikit-learn. The last two are unbounded, can be negative, and are not translation invariant.
const (
	Laplacian  Family = "laplacian"  // exp(-gamma |x - y|₁)
	Polynomial Family = "polynomial" // (gamma x·y + 1)³
	Linear     Family = "linear"     // x·y; gamma is ignored
)

// A familyDescriptor defines one Family. Its functions take u.
type familyDescriptor struct {
	family Family
	id     int // equals its enumerator in gpu/cuda/kernels/common.cuh; never renumber
	metric Metric
	value  func(u float64) float64

	derivative   func(u float64) float64 // nil unless the family is radial, with a finite derivative at 0
	maxCurvature float64                 // the second derivative at 0; infinite if that is unbounded or the family is not radial
	decay        func(u float64) float64 // an upper bound on -log value; nil for a kernel of the dot product

	euclideanOrder bool // k(x, x) + k(y, y) - 2k(x, y) increases with the Euclidean distance
	ignoresGamma   bool
}

// descriptors is the table of kernel families, in display order. A new family also needs its vector formula in cpu/gen/spec,
// an entry for each instruction set in package cpu, and its CUDA code. Tests iterate over this table and fail until it has them.
var descriptors = []familyDescriptor{
	{
		family: RBF, id: 0, metric: SquaredEuclidean, euclideanOrder: true, maxCurvature: 1,
		value:      exponentialDecay,
		derivative: func(u float64) float64 { return -math.Exp(-u) },
		decay:      identity,
	},
	{
		family: Matern12, id: 1, metric: SquaredEuclidean, euclideanOrder: true, maxCurvature: math.Inf(1),
		value: func(u float64) float64 { return math.Exp(-math.Sqrt(2 * u)) },
		decay: func(u float64) float64 { return math.Sqrt(2 * u) },
	},
	{
		family: Matern32, id: 2, metric: SquaredEuclidean, euclideanOrder: true, maxCurvature: math.Inf(1),
		value: func(u float64) float64 {
			s := math.Sqrt(6 * min(u, maxMaternArgument))
			return (1 + s) * math.Exp(-s)
		},
		derivative: func(u float64) float64 { return -3 * math.Exp(-math.Sqrt(6*u)) },
		decay:      func(u float64) float64 { return 3 * u },
	},
	{
		family: Matern52, id: 3, metric: SquaredEuclidean, euclideanOrder: true, maxCurvature: 25.0 / 3,
		value: func(u float64) float64 {
			s := math.Sqrt(10 * min(u, maxMaternArgument))
			return (1 + s + s*s/3) * math.Exp(-s)
		},
		derivative: func(u float64) float64 {
			s := math.Sqrt(10 * min(u, maxMaternArgument))
			return -5 * (1 + s) * math.Exp(-s) / 3
		},
		decay: func(u float64) float64 { return 5 * u / 3 },
	},
	{
		family: Cauchy, id: 4, metric: SquaredEuclidean, euclideanOrder: true, maxCurvature: 2,
		value: cauchy,
		derivative: func(u float64) float64 {
			k := cauchy(u)
			return -k * k
		},
		decay: identity,
	},
	{
		family: IMQ, id: 5, metric: SquaredEuclidean, euclideanOrder: true, maxCurvature: 3,
		value: inverseMultiquadric,
		derivative: func(u float64) float64 {
			k := inverseMultiquadric(u)
			return -k * k * k
		},
		decay: identity,
	},
	{
		family: Laplacian, id: 6, metric: Manhattan, maxCurvature: math.Inf(1),
		value: exponentialDecay,
		decay: identity,
	},
	{
		family: Polynomial, id: 7, metric: DotProduct, maxCurvature: math.Inf(1),
		value: func(u float64) float64 { return (u + 1) * (u + 1) * (u + 1) },
	},
	{
		family: Linear, id: 8, metric: DotProduct, euclideanOrder: true, ignoresGamma: true, maxCurvature: math.Inf(1),
		value: identity,
	},
}

// maxMaternArgument caps u where the exponential has underflowed to 0, so that its polynomial factor stays finite.
const maxMaternArgument = 1e6

func identity(u float64) float64            { return u }
func exponentialDecay(u float64) float64    { return math.Exp(-u) }
func cauchy(u float64) float64              { return 1 / (1 + u) }
func inverseMultiquadric(u float64) float64 { return 1 / math.Sqrt(1+2*u) }

// Families lists every family.
var Families = listFamilies(func(Metric) bool { return true })

// RadialFamilies lists the families of the squared Euclidean distance.
var RadialFamilies = listFamilies(func(m Metric) bool { return m == SquaredEuclidean })

func listFamilies(includesMetric func(Metric) bool) (families []Family) {
	for _, d := range descriptors {
		if includesMetric(d.metric) {
			families = append(families, d.family)
		}
	}
	return families
}

func (f Family) descriptor() *familyDescriptor {
	for i := range descriptors {
		if descriptors[i].family == f {
			return &descriptors[i]
		}
	}
	panic(fmt.Sprintf("kernel: unknown family %q", f))
}

// ID returns the number that identifies the family in the CUDA code.
func (f Family) ID() int { return f.descriptor().id }

// Metric returns the metric that the family is a function of.
func (f Family) Metric() Metric { return f.descriptor().metric }

// At returns the kernel's value at u, which may be infinite.
func (f Family) At(u float64) float64 { return f.descriptor().value(u) }

// IsSmooth reports whether the family is radial, and has a finite derivative at u = 0.
func (f Family) IsSmooth() bool { return f.descriptor().derivative != nil }

// Derivative returns dk/du. It panics unless the family IsSmooth.
func (f Family) Derivative(u float64) float64 { return f.descriptor().derivative(u) }

// MaxCurvature returns the maximum of d²k/du² for a radial family, which is at u = 0. For other families it returns infinity.
func (f Family) MaxCurvature() float64 { return f.descriptor().maxCurvature }

// DecayBound returns an upper bound on -log k(u) that is tight near 0. It panics for a kernel of the dot product.
func (f Family) DecayBound(u float64) float64 { return f.descriptor().decay(u) }

// HasEuclideanOrder reports whether the kernel-induced distance orders pairs of rows as the Euclidean distance does.
func (f Family) HasEuclideanOrder() bool { return f.descriptor().euclideanOrder }
