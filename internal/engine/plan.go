// Package engine plans and executes runs, maps and two-sample tests. It uses no database and no HTTP.
package engine

import (
	"context"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

// A SweepPlan is a sweep that is ready to execute: its features are computed and its gammas are resolved to numbers.
type SweepPlan struct {
	sweep            []model.Settings
	kernels          []kernel.Kernel // of each run
	criticismKernels []kernel.Kernel // of each run
	source           SweepData       // all rows
	subset           rowSubset
	data             SweepData // the rows of subset, which every index in the plan refers to
	labels           []string
	test             *testSet     // nil without test data
	classes          []labelClass // nil unless rows are compared only within their class
	scaler           dataset.Scaler
	features         matrix.Features
	preparationTime  time.Duration
}

// Prepare is SweepData.Prepare for a sweep without predictions, test data or stored weights.
func Prepare(ctx context.Context, d *dataset.Dataset, sweep []model.Settings) (*SweepPlan, error) {
	return SweepData{Dataset: d}.Prepare(ctx, sweep)
}

// Prepare computes the features and resolves the gammas of a sweep, whose runs share a scale, a scope and a back end. It reports
// input errors that validating the request cannot detect. If they affect only some runs, the error is a SettingsErrors.
func (data SweepData) Prepare(ctx context.Context, sweep []model.Settings) (*SweepPlan, error) {
	start := time.Now()
	subset, err := data.selectRows(sweep[0])
	if err != nil {
		return nil, err
	}
	p := &SweepPlan{sweep: sweep, source: data, subset: subset, data: subset.apply(data)}
	d := p.data.Dataset
	p.labels = d.Labels()
	if p.scaler, err = p.data.fitScaler(ctx, sweep[0]); err != nil {
		return nil, err
	}
	if p.features, err = p.scaler.Features(d); err != nil {
		return nil, err
	}
	if sweep[0].Scope() != model.Global {
		p.classes = groupRowsByLabel(d)
	}
	if err := p.prepareTestSet(); err != nil {
		return nil, err
	}
	if err := p.resolveKernels(ctx); err != nil {
		return nil, err
	}
	p.preparationTime = time.Since(start)
	return p, nil
}
