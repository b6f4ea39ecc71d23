package mmdcritic

import (
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A Result holds the rows that [Select] selected, and the scores of every row. Row indexes start at 0, in the order of the matrix.
type Result struct {
	// Prototypes are in selection order. Under [ScopePerLabel] they are grouped by class.
	Prototypes []Prototype
	// Criticisms are ordered likewise. There are fewer than requested if every other row duplicates a selected one,
	// has mostly missing values, or has a witness of 0.
	Criticisms []Criticism
	// Uncovered holds the groups found far from every prototype, in descending order of their gain from having one. It is often empty.
	Uncovered []UncoveredGroup

	// MMD2 is the squared maximum mean discrepancy between the data and the prototypes, to a relative error of 0.001.
	// Lower is better, but values are comparable only under the same kernel, gamma, scale and scope.
	// Under [ScopePerLabel] it is the mean over the classes, weighted by their sizes.
	MMD2 float64
	// Gamma is the gamma that was used, whether given or automatic. CriticismGamma is 0 unless the criticisms have their own kernel or gamma.
	Gamma, CriticismGamma float64
	// Warning is a sentence of advice if gamma is so large or so small that the selection means little, and otherwise "".
	Warning string

	// Witness holds each row's mean similarity to the data minus its weighted mean similarity to the prototypes.
	// It is positive where the prototypes under-represent the data, and negative where they over-represent it.
	Witness []float64
	// WitnessBound bounds the error of each Witness under [ScreenLandmarks], and is 0 for a prototype or a criticism.
	// It is nil under [ScreenAllPairs], where the error is below 1e-5 of the kernel's largest value.
	WitnessBound []float32
	// NearestPrototype holds, for each row, its nearest prototype's index in the matrix, not in Prototypes.
	NearestPrototype []int
	// Distance holds the Euclidean distance from each scaled row to that prototype.
	Distance []float64
	// ExcludedRowCount counts the rows excluded from the selection: those with only missing values, and zero rows under [ScaleUnit].
	// Their Witness and Distance are NaN, and their NearestPrototype is -1.
	ExcludedRowCount int

	// Backend is the back end that finished the selection: [BackendCPU] or [BackendCUDA].
	Backend Backend
	// FallbackReason says why [BackendAuto] used the CPU for a job large enough for the GPU, and is otherwise "".
	FallbackReason string
}

// A Prototype is a row that represents the rows nearest to it.
type Prototype struct {
	Row         int     // index in the matrix
	Label       string  // "" without Options.Labels
	Weight      float64 // its coefficient in MMD² and the witness; uniform, except under MethodProtoDash and MethodProtoGreedy
	MMD2        float64 // of this prototype and those selected before it
	MemberCount int     // rows whose nearest prototype this is
	Profile     Profile // of those rows
}

// A Criticism is a row at which the prototypes and the data differ much in density. It need not be far from the prototypes.
type Criticism struct {
	Row              int     // index in the matrix
	Label            string  // "" without Options.Labels
	Witness          float64 // as in Result.Witness, but under the criticisms' kernel and gamma
	NearestPrototype int     // its nearest prototype's index in the matrix
	Distance         float64 // Euclidean, to that prototype, after scaling
}

func newResult(r *model.RunResult) *Result {
	return &Result{
		Prototypes: slice.Map(r.Prototypes, func(p model.Prototype) Prototype {
			return Prototype{Row: p.Row, Label: p.Label, Weight: p.Weight, MMD2: p.MMD2, MemberCount: p.MemberCount, Profile: newProfile(r.Profiles[p.Row])}
		}),
		Criticisms: slice.Map(r.Criticisms, func(c model.Criticism) Criticism {
			return Criticism{Row: c.Row, Label: c.Label, Witness: c.Witness, NearestPrototype: c.Nearest, Distance: c.Distance}
		}),
		Uncovered: newUncoveredGroups(r),
		MMD2:      r.MMD2, Gamma: r.Gamma, CriticismGamma: r.CriticismGamma, Warning: r.Degeneracy.Advice(),
		Witness: r.RowScores.Witness, WitnessBound: r.RowScores.WitnessBound, Distance: r.RowScores.Distance, ExcludedRowCount: r.ExcludedRowCount,
		NearestPrototype: slice.Map(r.RowScores.Nearest, func(row int32) int { return int(row) }),
		Backend:          Backend(r.Backend), FallbackReason: r.Fallback,
	}
}
