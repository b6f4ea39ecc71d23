package engine

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/selection"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// recordWitnessBounds sets the bounds of a partition's rows in r, and its Screen if the partition's means are from the landmark screen.
func (p *SweepPlan) recordWitnessBounds(r *model.RunResult, partition rowPartition, problem *selection.Problem) {
	for _, refiner := range problem.Refiners {
		if !refiner.IsComplete() || p.sweep[0].Screen == model.LandmarkScreen {
			r.Screen = model.LandmarkScreen
		}
	}
	for row, bound := range problem.Bound {
		const margin = 1 + 1e-6 // for rounding to float32
		r.RowScores.WitnessBound[partition.planRow(row)] = float32(bound * margin)
	}
}

// recomputeUncoveredWitnesses makes the witness under k exact for the row that represents each uncovered group of r. Those rows are
// selected by distance, so the landmark screen may have left them at its first level.
func (p *SweepPlan) recomputeUncoveredWitnesses(ctx context.Context, b backend.Backend, k kernel.Kernel, r *model.RunResult) error {
	rows := slice.Map(r.Uncovered, func(g model.UncoveredGroup) int { return g.Row })
	return backend.GramFunc(k, b).ForEachRow(ctx, rows, 1, p.features.Len(), func(i int, gram []float64) {
		meanRowCount := p.restrictGramToClass(gram, rows[i])
		witness := floats.SumCompensated(gram) / float64(meanRowCount)
		for _, prototype := range r.Prototypes {
			witness -= prototype.Weight * gram[prototype.Row]
		}
		r.Uncovered[i].Witness, r.RowScores.Witness[rows[i]], r.RowScores.WitnessBound[rows[i]] = witness, witness, 0
	})
}

// restrictGramToClass zeroes the values in the Gram row of row that the plan's scope omits. It returns the number of rows that the
// kernel mean of row averages over.
func (p *SweepPlan) restrictGramToClass(gram []float64, row int) (meanRowCount int) {
	meanRowCount = len(gram)
	for _, class := range p.classes {
		if _, isOwnClass := slices.BinarySearch(class.rows, row); !isOwnClass {
			for _, other := range class.rows {
				gram[other] = 0
			}
		} else if p.sweep[0].PerLabel {
			meanRowCount = len(class.rows)
		}
	}
	return meanRowCount
}
