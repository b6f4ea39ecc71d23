package engine

import (
	"context"
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/analysis/surrogate"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/kernelmean"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A Predictor is a finished run with its training data, which predicts for new rows.
type Predictor struct {
	SweepData
	Settings   model.Settings
	Scaler     dataset.Scaler
	Gamma      float64
	Prototypes []model.Prototype

	HasExcludedRows bool // the run left out rows outside its subset or without values, which then count in no witness
}

// TrainingData returns the rows with the columns that the run compared, which new rows are matched to.
func (p *Predictor) TrainingData() *dataset.Dataset {
	return p.Dataset.TakeSubset(p.Rows).ExcludeColumn(p.Settings.ExcludedColumn())
}

// AssignedRows are new rows that have been assigned to their nearest prototypes.
type AssignedRows struct {
	*dataset.MatchedDataset
	surrogate.Assignment
	model.ModelMetrics // Accuracy or R2 if the rows have labels, and Fidelity if they have predictions

	predictor *Predictor
	model     surrogate.Model
	features  matrix.Features
	subset    rowSubset // of the training rows
}

// AssignRows finds each new row's nearest prototype. If rows do not match the training data, the error is a model.FieldErrors.
func (p *Predictor) AssignRows(ctx context.Context, rows *dataset.Dataset) (assigned *AssignedRows, err error) {
	assigned = &AssignedRows{predictor: p}
	k := kernel.Kernel{Family: p.Settings.Kernel, Gamma: p.Gamma}
	if assigned.MatchedDataset, err = p.TrainingData().Match(rows); err == nil {
		assigned.features, err = assigned.Features(p.Scaler)
	}
	if err == nil {
		err = checkNewRowOverflow(k, assigned.features)
	}
	if err != nil {
		return nil, model.FieldErrors{{Field: "data", Message: err.Error()}}
	}
	assigned.model = surrogate.Model{Kernel: k, Prototypes: listPrototypeRows(p.Prototypes)}
	if assigned.model.Training, err = p.Scaler.Features(p.Dataset); err != nil {
		return nil, err
	}
	if assigned.Assignment, err = assigned.model.Assign(ctx, assigned.features); err != nil {
		return nil, err
	}
	if p.HasExcludedRows {
		if assigned.subset, err = p.selectRows(p.Settings); err != nil {
			return nil, err
		}
	}
	scored, nearest := assigned.unassignEmptyRows()
	scorers, mismatches := p.matchScorers(scored)
	for _, mismatch := range mismatches {
		assigned.Notes = append(assigned.Notes, fmt.Sprintf("No score is given, because %v.", mismatch))
	}
	assigned.Accuracy, assigned.R2 = scorers.accuracy.Score(nearest), scorers.r2.Score(nearest)
	assigned.Fidelity, assigned.FidelityIsR2 = scorers.fidelity.Score(nearest), p.hasContinuousPredictions()
	return assigned, nil
}

// unassignEmptyRows assigns model.NoPrototype to each new row without values. It returns the other rows and their nearest
// prototypes.
func (r *AssignedRows) unassignEmptyRows() (*dataset.MatchedDataset, []int32) {
	nonEmpty, rows := dropEmptyRows(r.MatchedDataset, r.predictor.Settings.Scale)
	if rows == nil {
		return nonEmpty, r.Nearest
	}
	nearest := slice.Map(rows, func(row int) int32 { return r.Nearest[row] })
	for row := range r.Nearest {
		if _, hasValues := slices.BinarySearch(rows, row); !hasValues {
			r.Nearest[row], r.Distance[row] = model.NoPrototype, math.NaN()
		}
	}
	return nonEmpty, nearest
}

// MultiplicationsPerRow returns the approximate cost of one row of PredictRange.
func (r *AssignedRows) MultiplicationsPerRow() float64 {
	const kernelEvaluationCost = 16
	return float64(r.model.Training.Len()) * float64(r.features.Width+kernelEvaluationCost)
}

// PredictRange returns the predictions for the rows in [from, to). Most of its time goes to the witness, which compares each row
// with every training row.
func (r *AssignedRows) PredictRange(ctx context.Context, from, to int, progress func(model.Progress)) ([]model.RowAssignment, error) {
	prototypesByRow := map[int32]model.SelectedRow{model.NoPrototype: {Row: model.NoPrototype}}
	for _, prototype := range r.predictor.Prototypes {
		prototypesByRow[int32(prototype.Row)] = prototype.SelectedRow
	}
	predictions := slice.Map(slice.Range(to-from), func(i int) model.RowAssignment {
		return model.RowAssignment{Row: from + i, Prototype: prototypesByRow[r.Nearest[from+i]], Distance: r.Distance[from+i], Witness: math.NaN()}
	})
	return predictions, r.fillWitnesses(ctx, predictions, progress)
}

// fillWitnesses sets the Witness of each of predictions that has a prototype.
func (r *AssignedRows) fillWitnesses(ctx context.Context, predictions []model.RowAssignment, progress func(model.Progress)) error {
	finishedCount := 0.0
	for _, g := range r.groupPredictions(predictions) {
		rows := r.features.Take(slice.Map(g.predictions, func(a *model.RowAssignment) int { return a.Row }))
		witnesses, err := g.computeWitnesses(ctx, r.model, rows, func(rowCount float64) {
			progress(model.Progress{Step: "comparing new rows with the training rows", Fraction: (finishedCount + rowCount) / float64(len(predictions))})
		})
		if err != nil {
			return err
		}
		for i, a := range g.predictions {
			a.Witness = witnesses[i]
		}
		finishedCount += float64(len(g.predictions))
	}
	return nil
}

// A witnessGroup is a set of new rows, with the training rows and the prototypes that their witness depends on.
type witnessGroup struct {
	predictions []*model.RowAssignment
	training    []int   // nil for all
	meanWeight  float64 // multiplies the kernel mean over those rows
	prototypes  []model.Prototype
}

// groupPredictions returns one group, or one per class if the run compared rows only within their class. A row without a label, or
// with one absent from the training data, is in the class of its nearest prototype.
func (r *AssignedRows) groupPredictions(predictions []model.RowAssignment) []*witnessGroup {
	training, s := r.predictor.Dataset, r.predictor.Settings
	groupsByClass, classKey := map[string]*witnessGroup{"": {training: r.subset.included, meanWeight: 1}}, func(string) string { return "" }
	training = r.subset.apply(SweepData{Dataset: training}).Dataset
	if s.Scope() != model.Global {
		classKey = dataset.Fold
		for _, c := range groupRowsByLabel(training) {
			g := &witnessGroup{training: slice.Map(c.rows, r.subset.datasetRow), meanWeight: 1}
			if s.Local {
				g.meanWeight = float64(len(c.rows)) / float64(training.RowCount)
			}
			groupsByClass[classKey(training.Labels()[c.rows[0]])] = g
		}
	}
	for _, prototype := range r.predictor.Prototypes {
		g := groupsByClass[classKey(prototype.Label)]
		g.prototypes = append(g.prototypes, prototype)
	}
	var groups []*witnessGroup
	labels := r.Labels()
	for i, a := range predictions {
		if a.Prototype.Row == model.NoPrototype {
			continue
		}
		g := groupsByClass[classKey(a.Prototype.Label)]
		if labels != nil && labels[a.Row] != "" && groupsByClass[classKey(labels[a.Row])] != nil {
			g = groupsByClass[classKey(labels[a.Row])]
		}
		if g.predictions = append(g.predictions, &predictions[i]); len(g.predictions) == 1 {
			groups = append(groups, g)
		}
	}
	return groups
}

func (g *witnessGroup) computeWitnesses(ctx context.Context, surrogateModel surrogate.Model, rows matrix.Features, progress func(rowCount float64)) ([]float64, error) {
	surrogateModel.Prototypes = listPrototypeRows(g.prototypes)
	witnesses, err := surrogateModel.ComputeSimilarities(ctx, rows, slice.Map(g.prototypes, func(p model.Prototype) float64 { return -p.Weight }))
	if err != nil {
		return nil, err
	}
	if g.training != nil {
		surrogateModel.Training = surrogateModel.Training.Take(g.training)
	}
	means, err := surrogateModel.ComputeKernelMeans(ctx, rows, kernelmean.DefaultTolerances().Witness, progress)
	if err != nil {
		return nil, err
	}
	floats.AddScaled(witnesses, g.meanWeight, means)
	return witnesses, nil
}
