package engine

import (
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/kernelmean"
	"github.com/mmdcritic/mmdcritic/internal/landmark"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// An allPairsPass is the quadratic work on one set of rows: each row's sum over its pairs within the set, under each kernel.
type allPairsPass struct {
	rows    []int // ascending; nil for the whole dataset
	kernels []kernel.Kernel
}

// takeFeatures returns the pass's rows of the dataset's features.
func (p allPairsPass) takeFeatures(features matrix.Features) matrix.Features {
	if p.rows == nil {
		return features
	}
	return features.Take(p.rows)
}

// A screenedKernel holds the intervals of one pass's rows under one kernel.
type screenedKernel struct {
	sums      backend.Sums     // over all tiles; selection does not modify them
	landmarks *landmark.Screen // replaces sums unless it is nil, and keeps each selection's refinements for the next
}

// screenedPasses is indexed by pass and then by kernel.
type screenedPasses [][]screenedKernel

// listPasses returns the quadratic work that the plan's runs share. No pass lists a kernel twice.
// Runs that compare rows only within their class have one pass per class of at least minPassRowCount rows, so possibly none.
func (p *SweepPlan) listPasses() (passes []allPairsPass) {
	kernels := p.listDistinctKernels()
	if p.classes == nil {
		return []allPairsPass{{kernels: kernels}}
	}
	for _, class := range p.classes {
		if class.passIndex != noPass {
			passes = append(passes, allPairsPass{class.rows, kernels})
		}
	}
	return passes
}

func (p *SweepPlan) listDistinctKernels() (distinct []kernel.Kernel) {
	for _, k := range slices.Concat(p.kernels, p.criticismKernels) {
		if !slices.Contains(distinct, k) {
			distinct = append(distinct, k)
		}
	}
	return distinct
}

// lookupScreened returns the sums of the pass at passIndex under k, and their Refiner if they are from the landmark screen.
func (p *SweepPlan) lookupScreened(screened screenedPasses, passIndex int, k kernel.Kernel) (backend.Sums, kernelmean.Refiner) {
	entry := screened[passIndex][slices.Index(p.listDistinctKernels(), k)]
	if entry.landmarks == nil {
		return entry.sums, nil
	}
	return entry.landmarks.Sums(), entry.landmarks
}
