package engine

import (
	"context"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// ComputeTrainingWitnesses returns the run's witness of some of its own rows, to within the tolerance of the all-pairs screen.
// The run must not have excluded them.
func (p *Predictor) ComputeTrainingWitnesses(ctx context.Context, rows []int) ([]float64, error) {
	assigned, err := p.AssignRows(ctx, p.Dataset.Take(rows))
	if err != nil {
		return nil, err
	}
	// Unlike a new row, a row without a label is in the class of such rows, and not in that of its nearest prototype.
	assignments, labels := make([]model.RowAssignment, len(rows)), p.Dataset.Labels()
	for i, row := range rows {
		if assignments[i].Row = i; labels != nil {
			assignments[i].Prototype.Label = labels[row]
		}
	}
	err = assigned.fillWitnesses(ctx, assignments, func(model.Progress) {})
	return slice.Map(assignments, func(a model.RowAssignment) float64 { return a.Witness }), err
}
