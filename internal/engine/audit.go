package engine

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/analysis/audit"
	"github.com/mmdcritic/mmdcritic/internal/analysis/neighbours"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// An AuditPlan is an audit that is ready to execute: its rows are scaled, and its test data is matched.
type AuditPlan struct {
	problem         audit.Problem
	backend         model.BackendChoice
	notes           []string
	preparationTime time.Duration
}

// PrepareAudit computes the features of the data and the test data. It reports input errors that validating the request cannot
// detect. Those of the test data are a model.FieldErrors for the field "test".
func PrepareAudit(ctx context.Context, input model.AuditInput, s model.AuditSettings) (_ *AuditPlan, err error) {
	start, d := time.Now(), input.Dataset
	if input.Predictions != nil {
		d = d.ExcludeColumn(input.Predictions.Name)
	}
	if err := d.Validate(); err != nil {
		return nil, err
	}
	p := &AuditPlan{backend: s.Backend, problem: audit.Problem{Dataset: d, Scaler: s.Scale.Fit(d), Predictions: input.Predictions, Top: s.Top, Seed: s.Seed}}
	if d.SourceRows != nil {
		p.notes = append(p.notes, "The data is a sample. Duplicates and leaks outside it are not found, and the rows to keep are only those in it.")
	}
	train := &p.problem.Train
	train.Completeness = d.Completeness(s.Scale)
	switch emptyCount := slice.Count(train.Completeness, func(c dataset.Completeness) bool { return c == dataset.Empty }); {
	case emptyCount == d.RowCount:
		return nil, errAllRowsEmpty
	case emptyCount > 0:
		p.notes = append(p.notes, fmt.Sprintf("Flagged as empty, and not audited: %s without values.", format.Plural(emptyCount, "row")))
	}
	if train.Features, err = p.problem.Scaler.Features(d); err != nil {
		return nil, err
	}
	if input.TestDataset != nil {
		if err := p.prepareTestData(input.TestDataset); err != nil {
			return nil, model.FieldErrors{{Field: "test", Message: fmt.Sprintf("the test data does not fit: %v", err)}}
		}
	}
	p.preparationTime = time.Since(start)
	return p, ctx.Err()
}

func (p *AuditPlan) prepareTestData(data *dataset.Dataset) error {
	matched, err := p.problem.Dataset.Match(data)
	if err != nil {
		return err
	}
	test := &p.problem.Test
	test.Completeness, p.notes = matched.Completeness(p.problem.Scaler.Scale), append(p.notes, matched.Notes...)
	if count := slice.Count(test.Completeness, func(c dataset.Completeness) bool { return c != dataset.Complete }); count > 0 {
		p.notes = append(p.notes, fmt.Sprintf("Not checked for leaks: %s with too few values.", format.Plural(count, "test row")))
	}
	test.Features, err = matched.Features(p.problem.Scaler)
	return err
}

// Execute runs the audit. cache may be nil. It calls progress often, from one goroutine at a time.
func (p *AuditPlan) Execute(ctx context.Context, cache NeighbourCache, progress func(model.Progress)) (*model.AuditResult, error) {
	start, searcher := time.Now(), newNeighbourSearcher(p.backend, cache)
	r, err := p.problem.Run(ctx, searcher, progress)
	if err != nil {
		return nil, err
	}
	r.Backend, r.Device, r.Fallback = searcher.backendName, searcher.device, searcher.fallbackReason
	r.Time, r.Notes = p.preparationTime+time.Since(start), slices.Concat(p.notes, r.Notes)
	return r, nil
}

// estimateAuditCost returns the approximate cost of an audit on this machine.
func estimateAuditCost(w model.AuditWorkload) model.Cost {
	const (
		timePerRow       = 40 * time.Microsecond // on one core, for everything but the neighbours
		bytesPerRow      = 700                   // the graph, the scores, and the exact search's float64 distances
		modelBytes       = 100 << 20             // the matrices of the label model
		bytesPerMatchRow = 50                    // a test row's nearest row
	)
	data, scale := w.Dataset, w.Settings.Scale
	isUnscaled := (scale == dataset.Pixel || scale == dataset.None) && data.MissingCount == 0
	precision := matrix.Float64
	if isUnscaled && data.Precision != "" {
		precision = data.Precision
	}
	copyCount := 1 // of the features: the distinct rows
	if data.RowCount > neighbours.MaxExactRowCount {
		copyCount++ // sorted by cell
	}
	cost := model.Cost{
		Time:   estimateNeighbourTime(data.RowCount, data.FeatureCount, precision == matrix.Uint8) + time.Duration(data.RowCount)*timePerRow/time.Duration(parallel.ThreadCount),
		Memory: estimateFeatureMemory(data, scale) + int64(data.RowCount)*bytesPerRow + min(modelBytes, int64(data.RowCount)*(modelBytes/1000)),
	}
	rowBytes := int64(data.FeatureCount * precision.Size())
	cost.Memory += int64(copyCount*data.RowCount) * rowBytes
	if test := w.TestDataset; test != nil { // the search pools both
		cost.Memory += estimateFeatureMemory(*test, scale) + int64(data.RowCount+copyCount*test.RowCount)*rowBytes + int64(test.RowCount)*bytesPerMatchRow
		cost.Time += time.Duration(float64(cost.Time) * float64(test.RowCount) / float64(data.RowCount))
	}
	return cost
}
