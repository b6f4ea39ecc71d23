package engine

import (
	"context"
	"iter"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/backend/fallback"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/kernelmean"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/selection"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A rowPartition is the rows among which one selection is made.
type rowPartition struct {
	source     kernelmean.Source   // without its Kernel
	ineligible []bool              // rows that may not be selected; nil for none
	planRow    func(index int) int // converts an index in the partition to one in the plan's features
	// screen returns each row's sum under a kernel, and the refiners of those sums.
	screen func(context.Context, kernel.Kernel) (backend.Sums, refinersByClass, error)
}

// refinersByClass is the type of kernelmean.Source.Refiners.
type refinersByClass = map[int32]kernelmean.Refiner

// toGlobalRefiners returns the refiners of a partition with one class. refiner may be nil.
func toGlobalRefiners(refiner kernelmean.Refiner) refinersByClass {
	if refiner == nil {
		return nil
	}
	return refinersByClass{0: refiner}
}

// newProblem returns the partition's selection problem under k.
func (p rowPartition) newProblem(ctx context.Context, k kernel.Kernel) (*selection.Problem, error) {
	sums, refiners, err := p.screen(ctx, k)
	if err != nil {
		return nil, err
	}
	p.source.Kernel, p.source.Refiners, p.source.NewBackend = k, refiners, fallback.NewCPU
	return &selection.Problem{Means: kernelmean.New(p.source, sums), Tolerances: kernelmean.DefaultTolerances(), Ineligible: p.ineligible}, nil
}

// partitions yields each class for per-label runs, and otherwise the whole dataset, which datasetBackend holds.
// Selection within a class is cheap compared with its all-pairs pass, so it runs on the CPU.
func (p *SweepPlan) partitions(datasetBackend backend.Backend, screened screenedPasses) iter.Seq[rowPartition] {
	if p.sweep[0].PerLabel {
		return func(yield func(rowPartition) bool) {
			for _, class := range p.classes {
				features := p.features.Take(class.rows)
				partition := rowPartition{
					source:     kernelmean.Source{Features: features, Backend: fallback.NewCPU(features)},
					ineligible: p.subset.ineligibleAmong(class.rows),
					planRow:    func(index int) int { return class.rows[index] },
					screen: func(ctx context.Context, k kernel.Kernel) (backend.Sums, refinersByClass, error) {
						sums, refiner, err := p.screenClass(ctx, screened, class, k)
						return sums, toGlobalRefiners(refiner), err
					},
				}
				if !yield(partition) {
					return
				}
			}
		}
	}
	partition := rowPartition{
		source:     kernelmean.Source{Features: p.features, Backend: datasetBackend},
		ineligible: p.subset.ineligible,
		planRow:    func(index int) int { return index },
		screen: func(_ context.Context, k kernel.Kernel) (backend.Sums, refinersByClass, error) {
			sums, refiner := p.lookupScreened(screened, 0, k)
			return sums, toGlobalRefiners(refiner), nil
		},
	}
	if p.sweep[0].Local {
		partition.source.Classes = make([]int32, p.features.Len())
		for index, class := range p.classes {
			for _, row := range class.rows {
				partition.source.Classes[row] = int32(index)
			}
		}
		partition.screen = func(ctx context.Context, k kernel.Kernel) (backend.Sums, refinersByClass, error) {
			return p.screenLocal(ctx, screened, k)
		}
	}
	return slices.Values([]rowPartition{partition})
}

// screenLocal returns every row's sum over its own class, and the classes' refiners.
func (p *SweepPlan) screenLocal(ctx context.Context, screened screenedPasses, k kernel.Kernel) (backend.Sums, refinersByClass, error) {
	localSums, refiners := backend.Sums{Value: make([]float64, p.features.Len()), Bound: make([]float64, p.features.Len())}, refinersByClass{}
	for index, class := range p.classes {
		classSums, refiner, err := p.screenClass(ctx, screened, class, k)
		if err != nil {
			return backend.Sums{}, nil, err
		}
		if refiner != nil {
			refiners[int32(index)] = refiner
		}
		for i, row := range class.rows {
			localSums.Value[row], localSums.Bound[row] = classSums.Value[i], classSums.Bound[i]
		}
	}
	return localSums, refiners, nil
}

// screenClass returns the sums within one class, and their refiner or nil. It reads them from the class's pass, or computes them if
// it has none.
func (p *SweepPlan) screenClass(ctx context.Context, screened screenedPasses, class labelClass, k kernel.Kernel) (backend.Sums, kernelmean.Refiner, error) {
	if class.passIndex != noPass {
		sums, refiner := p.lookupScreened(screened, class.passIndex, k)
		return sums, refiner, nil
	}
	sums, err := sumOnCPU(ctx, p.features.Take(class.rows), k)
	return sums, nil, err
}

// sumOnCPU runs the all-pairs pass on a few rows.
func sumOnCPU(ctx context.Context, features matrix.Features, k kernel.Kernel) (backend.Sums, error) {
	if features.Len() < minBackendRowCount {
		return computeExactSums(features, k), nil
	}
	sums, err := fallback.NewCPU(features).Sums(ctx, []kernel.Kernel{k}, backend.AllTiles(features.Len()), func(float64) {})
	if err != nil {
		return backend.Sums{}, err
	}
	return sums[0], nil
}

// computeExactSums evaluates every pair directly, which for a few rows is faster than creating a back end.
func computeExactSums(features matrix.Features, k kernel.Kernel) backend.Sums {
	sums, metric := backend.Sums{Value: make([]float64, features.Len()), Bound: make([]float64, features.Len())}, k.Family.Metric()
	points := slice.Make2D[float64](features.Len(), features.Width)
	for i, x := range points {
		features.CopyRow(x, i)
		for j, y := range points[:i] {
			value := k.At(metric.Evaluate(x, y) * metric.UnitScale(features.Factor))
			sums.Value[i], sums.Value[j] = sums.Value[i]+value, sums.Value[j]+value
		}
	}
	return sums
}
