package mmdcritic

// A Method is an algorithm that selects prototypes.
type Method string

// The values of [Options.Method].
const (
	MethodMMDCritic   Method = "mmd-critic"  // greedy: each prototype is the row that lowers MMD² most
	MethodRefined     Method = "refined"     // the greedy prototypes, improved by exchanging them for other rows
	MethodProtoDash   Method = "protodash"   // weighted: each prototype is the row with the largest gradient
	MethodProtoGreedy Method = "protogreedy" // weighted: each prototype is the row with the largest gain
	MethodKMedoids    Method = "k-medoids"   // minimizes the mean distance from a row to its nearest prototype
	MethodRandom      Method = "random"      // a uniform sample, as a baseline
)

// A Kernel is a family of similarity functions.
type Kernel string

// The kernels, for rows x and y at Euclidean distance r.
const (
	KernelRBF        Kernel = "rbf"        // exp(-gamma r²)
	KernelMatern12   Kernel = "matern12"   // Matérn with ν = 1/2 and length scale 1/√(2 gamma)
	KernelMatern32   Kernel = "matern32"   // Matérn with ν = 3/2
	KernelMatern52   Kernel = "matern52"   // Matérn with ν = 5/2
	KernelCauchy     Kernel = "cauchy"     // 1 / (1 + gamma r²)
	KernelIMQ        Kernel = "imq"        // inverse multiquadric: 1 / √(1 + 2 gamma r²)
	KernelLaplacian  Kernel = "laplacian"  // exp(-gamma |x - y|₁)
	KernelPolynomial Kernel = "polynomial" // (gamma x·y + 1)³
	KernelLinear     Kernel = "linear"     // x·y, which ignores gamma
)

// A Scale is a rule that converts values to the features that the kernel compares.
type Scale string

// The values of [Options.Scale].
const (
	ScalePixel    Scale = "pixel"    // value / 255
	ScaleRobust   Scale = "robust"   // as ScaleStandard, after compressing a column's outliers or long tail
	ScaleStandard Scale = "standard" // (value - column mean) / column standard deviation
	ScaleNone     Scale = "none"     // the values as given
	ScaleUnit     Scale = "unit"     // each row divided by its Euclidean norm
	ScaleLearned  Scale = "learned"  // as ScaleRobust, times column weights learned from Options.Labels
)

// A CriticismRule defines how the criticisms selected so far change the scores of the other rows.
type CriticismRule string

// The criticism rules. Each starts from the absolute value of the witness, which [Result.Witness] defines.
const (
	RuleDiverse   CriticismRule = "diverse"   // discounts rows that are similar to earlier criticisms
	RuleWitness   CriticismRule = "witness"   // ignores earlier criticisms
	RuleLogDet    CriticismRule = "logdet"    // adds Options.Diversity times a log-determinant regularizer
	RuleIterative CriticismRule = "iterative" // counts earlier criticisms as prototypes
)

// A Scope decides which rows are compared.
type Scope string

// The values of [Options.Scope].
const (
	ScopeGlobal   Scope = "global"    // all rows
	ScopeLocal    Scope = "local"     // one selection, under a kernel that is 0 between classes
	ScopePerLabel Scope = "per-label" // one selection per class, each of up to the requested counts
)

// A Screen is a way to bound every row's kernel mean, before the few rows that could be selected are computed exactly.
type Screen string

// The values of [Options.Screen].
const (
	ScreenAuto      Screen = "auto"      // the one that is predicted to be faster
	ScreenLandmarks Screen = "landmarks" // less than quadratic time; it does not apply to [KernelLinear] or [KernelPolynomial]
	ScreenAllPairs  Screen = "all-pairs" // quadratic time, and a precise witness for every row
)

// A Backend is the hardware that computes the kernel sums. The GPU needs the separate program mmdcritic-gpu: see docs/gpu.md.
type Backend string

// The values of [Options.Backend].
const (
	BackendAuto Backend = "auto" // the GPU for a large job, and the CPU otherwise or if the GPU fails
	BackendCPU  Backend = "cpu"  // always the CPU
	BackendCUDA Backend = "cuda" // always the GPU; if it fails, Select returns an error
)
