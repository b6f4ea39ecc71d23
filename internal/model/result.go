package model

import (
	"time"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
)

// A RunResult is the complete result of a finished run.
type RunResult struct {
	RunMetrics
	Prototypes     []Prototype      // in selection order
	Criticisms     []Criticism      // in selection order
	Uncovered      []UncoveredGroup // by rank
	Profiles       Profiles
	Disagreements  *Disagreements // nil unless the rows have labels and predictions
	RowScores      RowScores
	Scaler         dataset.Scaler  // converts dataset rows to features
	TestEvaluation *TestEvaluation // nil without test data
}

// RunMetrics holds the scalar results of a finished run.
type RunMetrics struct {
	Gamma              float64
	Backend            string // such as "cpu"
	Device             string // the hardware used, such as "avx512-vnni × 8"
	Fallback           string // why a job large enough for the GPU ran, or was finished, on the CPU; otherwise ""
	Screen             Screen // LandmarkScreen if any row's witness is from that, and otherwise AllPairsScreen
	MMD2               float64
	MeanKernel         float64    // the mean of k over all pairs of rows
	Coverage           float64    // the mean distance from a row to its nearest prototype
	Degeneracy         Degeneracy // "" unless gamma is degenerate
	RecomputedRowCount int        // rows whose kernel mean had to be recomputed in float64
	Timings            Timings

	MeanDiagonal       float64 // the mean of k(z, z)
	KernelVariance     float64 // of the rows in the kernel's feature space: MeanDiagonal - MeanKernel, without cancellation
	IneligibleRowCount int     // rows that count in the data but have too many missing values to be selected
	ExcludedRowCount   int     // rows outside the subset, rows without values, and zero vectors under the unit scale
	CriticismGamma     float64 // 0 unless the criticisms have a kernel or a gamma of their own
	UncoveredRowCount  *int    // members of uncovered groups; nil if the run did not search for them

	ArbitraryCriticismCount int // how many trailing criticisms are merely the lowest remaining row indexes; 0 except in runs stored by version 0.1.0

	ModelMetrics
}

// A Degeneracy classifies a gamma that makes the selection meaningless.
type Degeneracy string

// The kinds of Degeneracy.
const (
	GammaTooLarge Degeneracy = "too-large" // the kernel is almost 0 between distinct rows
	GammaTooSmall Degeneracy = "too-small" // the kernel is almost constant
)

// Advice describes the problem and its remedy, or returns "" if gamma is not degenerate.
func (d Degeneracy) Advice() string {
	switch d {
	case GammaTooLarge:
		return "Gamma is so large that each row is similar only to itself, so the selection is close to arbitrary. Try a smaller one, or auto."
	case GammaTooSmall:
		return "Gamma is so small that all rows look alike, so the prototypes match little more than the data's mean. Try a larger one, or auto with the rbf kernel."
	}
	return ""
}

// Timings holds the duration of each phase of a run. The runs of a sweep share Features and KernelMeans.
type Timings struct {
	Features    time.Duration // scaling, and the automatic gamma
	KernelMeans time.Duration // the screen's passes over all rows
	Selection   time.Duration // prototypes, criticisms and scores
}

// Total returns the time of all steps.
func (t Timings) Total() time.Duration { return t.Features + t.KernelMeans + t.Selection }

// A SelectedRow is a prototype or a criticism.
type SelectedRow struct {
	Row     int
	Label   string              // "" if it has none
	Witness float64             // above 0 where the prototypes under-represent the data
	Output  dataset.ModelOutput // zero unless the run explains a model
}

// A Prototype is a row that represents the rows nearest to it.
type Prototype struct {
	SelectedRow
	MMD2        float64 // of this prototype and those before it
	MemberCount int     // rows whose nearest prototype this is
	Weight      float64 // in MMD² and the witness: 1/m for each of m prototypes, unless the method is weighted

	DuplicateOf *int // the lowest row among the prototypes with the same features; nil for that one
}

// A Criticism is a row at which the prototypes and the data differ much in kernel density. It need not be far from the prototypes.
type Criticism struct {
	SelectedRow
	Nearest  int // the row of its nearest prototype
	Distance float64
}

// RowScores hold a value for every row of the dataset.
type RowScores struct {
	Witness []float64
	// WitnessBound bounds the error of Witness, and is 0 for a selected row. It is nil under AllPairsScreen, whose error is below
	// kernelmean.Tolerances.Witness.
	WitnessBound []float32
	Nearest      []int32 // the row of the nearest prototype
	Distance     []float64
}

// A Progress reports the current step of a task and its completed fraction.
type Progress struct {
	Step     string  // in words, such as "comparing all pairs of rows"
	Fraction float64 // of the estimated total time, from 0 to 1; it never decreases
}

// RandomMMD2 returns the expected MMD² of prototypeCount rows drawn at random from rowCount rows, under this run's kernel.
func (metrics RunMetrics) RandomMMD2(rowCount, prototypeCount int) float64 {
	if rowCount -= metrics.ExcludedRowCount; prototypeCount >= rowCount {
		return 0
	}
	return metrics.KernelVariance * float64(rowCount-prototypeCount) / (float64(prototypeCount) * float64(rowCount-1))
}

// EquivalentRandomRows returns how many random rows would match the data as well as the prototypes do, on average.
func (metrics RunMetrics) EquivalentRandomRows(rowCount int) float64 {
	if rowCount -= metrics.ExcludedRowCount; metrics.MMD2 == 0 {
		return float64(rowCount)
	}
	return metrics.KernelVariance * float64(rowCount) / (metrics.MMD2*float64(rowCount-1) + metrics.KernelVariance)
}

// NoPrototype is the nearest prototype of a row that is excluded from a run. Its witness and distance are NaN.
const NoPrototype = -1
