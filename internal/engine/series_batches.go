package engine

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A batch's result keeps this many leading columns, so that a long series of a wide table stays small.
const maxBatchColumns = 200

// A SeriesExecution tests the pending batches of a series, with one dataset in memory at a time beside the reference.
type SeriesExecution struct {
	Series   model.Series
	LoadRows func(ctx context.Context, datasetID int64) (*dataset.Dataset, error)
	Save     func(index int, outcome model.Batch) error // receives Series.Batches[index] with its Result or Error
	Progress func(model.Progress)
}

// Execute calls Save for each pending batch. A batch that cannot be tested is saved with an Error, and does not stop the others.
func (e SeriesExecution) Execute(ctx context.Context) error {
	s := e.Series
	reference, err := e.LoadRows(ctx, s.Reference.DatasetID)
	if err == nil && s.Reference.Level != "" {
		reference, err = s.NewLevelSelector(reference)(s.Reference.Level)
	}
	if err != nil {
		return err
	}
	plan, err := PrepareSeries(ctx, reference, s.TestSettings())
	if err != nil {
		return err
	}
	pending := slice.Filter(slice.Range(len(s.Batches)), func(i int) bool { return s.Batches[i].IsPending() })
	var loadedID int64
	var selectLevel func(string) (*dataset.Dataset, error)
	for doneCount, index := range pending {
		b := s.Batches[index]
		if b.DatasetID != loadedID && b.DatasetID != 0 {
			rows, err := e.LoadRows(ctx, b.DatasetID)
			if err != nil {
				return err
			}
			loadedID, selectLevel = b.DatasetID, s.NewLevelSelector(rows)
		}
		step := fmt.Sprintf("testing batch %d of %d", doneCount+1, len(pending))
		b.Result, err = testSample(ctx, plan, b.Sample, selectLevel, func(p model.Progress) {
			e.Progress(model.Progress{Step: step, Fraction: (float64(doneCount) + p.Fraction) / float64(len(pending))})
		})
		if ctx.Err() != nil {
			return context.Cause(ctx)
		} else if err != nil {
			b.Error = err.Error()
		}
		if err := e.Save(index, b); err != nil {
			return err
		}
	}
	return nil
}

func testSample(
	ctx context.Context, plan *SeriesPlan, sample model.Sample, selectLevel func(string) (*dataset.Dataset, error), progress func(model.Progress),
) (*model.BatchResult, error) {
	switch {
	case sample.DatasetID == 0:
		return nil, errors.New("its dataset was deleted before it was tested")
	case sample.RowCount < 2:
		return nil, errors.New("it has only one row")
	}
	rows, err := selectLevel(sample.Level)
	if err != nil {
		return nil, err
	}
	result, err := plan.TestBatch(ctx, rows, progress)
	if err != nil {
		return nil, err
	}
	result.Columns = result.Columns[:min(len(result.Columns), maxBatchColumns)]
	for i := model.MaxDrawnColumns; i < len(result.Columns); i++ {
		result.Columns[i].Bins = nil
	}
	return result, nil
}

// estimateSeriesCost returns the time of all pending batches, and the memory of the largest together with the dataset that it is cut from.
func estimateSeriesCost(w model.SeriesWorkload) model.Cost {
	var totalTime time.Duration
	var maxMemory int64
	reference, batch, datasetRowCounts := w.Reference, w.Reference, map[int64]int{}
	reference.RowCount = w.Series.Reference.RowCount
	maxDatasetRowCount := 0
	for _, b := range slice.Filter(w.Series.Batches, model.Batch.IsPending) {
		batch.RowCount = b.RowCount
		cost := EstimateTwoSampleCost(reference, batch, w.Series.Settings)
		totalTime, maxMemory = totalTime+cost.Time, max(maxMemory, cost.Memory)
		datasetRowCounts[b.DatasetID] += b.RowCount
		maxDatasetRowCount = max(maxDatasetRowCount, datasetRowCounts[b.DatasetID])
	}
	if w.Series.Split.Column != "" {
		maxMemory += int64(maxDatasetRowCount) * int64(reference.FeatureCount*reference.Precision.Size())
	}
	return model.Cost{Time: totalTime, Memory: maxMemory}
}
