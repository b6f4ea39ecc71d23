package engine

import (
	"context"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/analysis/featureweights"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

// SweepData is the input of a sweep.
type SweepData model.SweepInput

// fitScaler fits the scaler of the settings. For the learned scale it also learns the weights, unless data has them.
func (data SweepData) fitScaler(ctx context.Context, s model.Settings) (scaler dataset.Scaler, err error) {
	base := s.Scale
	if s.UsesStandardScores {
		base = dataset.Standard
	}
	scaler = base.FitExcluding(data.Dataset, s.ExcludedColumn())
	scaler.Scale = s.Scale
	if scaler.Weights = data.Weights; s.Scale != dataset.Learned || data.Weights != nil {
		return scaler, nil
	}
	cells := data.Dataset.Labels()
	isContinuous := dataset.ParseIfContinuous(cells) != nil
	if data.Predictions != nil {
		cells, isContinuous = data.Predictions.Cells(), data.hasContinuousPredictions()
	}
	weights, err := featureweights.Learn(ctx, data.Dataset, scaler, cells, isContinuous, s.Seed)
	return scaler.WithWeights(data.Dataset, weights), err
}

// Predictions returns the model outputs that the plan explains, or nil.
func (p *SweepPlan) Predictions() *dataset.Predictions { return p.source.Predictions }

// Scaler returns the scaler that computed the plan's features.
func (p *SweepPlan) Scaler() dataset.Scaler { return p.scaler }

// WithWeights returns the plan prepared with the given weights of the learned scale, or p if it already uses them.
func (p *SweepPlan) WithWeights(ctx context.Context, weights []dataset.ColumnWeight) (*SweepPlan, error) {
	if slices.Equal(weights, p.scaler.Weights) {
		return p, nil
	}
	data := p.source
	data.Weights = weights
	return data.Prepare(ctx, p.sweep)
}
