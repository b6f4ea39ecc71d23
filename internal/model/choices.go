package model

// A Method is an algorithm for selecting prototypes.
type Method string

// The methods, which docs/methods.md compares.
const (
	MMDCritic   Method = "mmd-critic"  // greedy: adds the row that lowers MMD² most
	Refined     Method = "refined"     // greedy, followed by swaps that lower MMD²
	ProtoDash   Method = "protodash"   // weighted, by the largest gradient
	ProtoGreedy Method = "protogreedy" // weighted, by the largest gain
	KMedoids    Method = "k-medoids"   // minimises the mean distance to the nearest prototype
	Random      Method = "random"
)

// IsWeighted reports whether the method gives its prototypes unequal weights.
func (m Method) IsWeighted() bool { return m == ProtoDash || m == ProtoGreedy }

// UsesSeed reports whether the method's selection depends on the seed.
func (m Method) UsesSeed() bool { return m == Refined || m == KMedoids || m == Random }

// A CriticismRule is an algorithm for selecting criticisms.
type CriticismRule string

// Each rule selects the row with the largest absolute witness. They differ in how they account for earlier criticisms.
const (
	Diverse   CriticismRule = "diverse"   // discounts rows near them
	Witness   CriticismRule = "witness"   // ignores them
	LogDet    CriticismRule = "logdet"    // penalises rows that they span
	Iterative CriticismRule = "iterative" // counts them among the prototypes
)

// A BackendChoice is the back end that a request asks for.
type BackendChoice string

// AutoBackend uses the GPU for a large job, and falls back to the CPU on an error. CUDABackend returns the error instead.
const (
	AutoBackend BackendChoice = "auto"
	CPUBackend  BackendChoice = "cpu"
	CUDABackend BackendChoice = "cuda"
)

// A Screen is the way in which every row's kernel mean is first bounded. Both select the same rows.
type Screen string

// The screens. AutoScreen chooses the one that it predicts to be faster, and changes to all pairs if that prediction fails.
const (
	AutoScreen     Screen = "auto"
	LandmarkScreen Screen = "landmarks" // less than quadratic time; rows that are not selected keep a wider bound
	AllPairsScreen Screen = "all-pairs"
)

// The values that a Request may name.
var (
	Methods        = []Method{MMDCritic, Refined, ProtoDash, ProtoGreedy, KMedoids, Random}
	CriticismRules = []CriticismRule{Diverse, Witness, LogDet, Iterative}
	Screens        = []Screen{AutoScreen, LandmarkScreen, AllPairsScreen}
	BackendChoices = []BackendChoice{AutoBackend, CPUBackend, CUDABackend}
)
