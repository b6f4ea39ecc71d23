package repo

import (
	"context"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// SaveBatch stores the result or error of the pending batch at index. It returns model.ErrCancelled if the job no longer has a series.
func (s *Store) SaveBatch(ctx context.Context, jobID int64, index int, b model.Batch) (err error) {
	defer wrapError(&err, "save batch %d of job %d", index+1, jobID)
	record := query.UpdateSeriesBatchParams{Batch: index + 1, Error: orNull(escape(b.Error))}
	var columns []model.ColumnDifference
	if r := b.Result; r != nil {
		record.PValue, record.Effect, record.Evidence, record.SchemaChanges = &r.PValue, &r.Effect, encodeEvidence(r.Evidence), encodeSchemaChanges(r.Schema)
		record.Gamma, record.Mmd2, record.Notes, record.Seconds = &r.Gamma, &r.MMD2, slice.Map(r.Notes, escape), new(r.Time.Seconds())
		columns = r.Columns
	}
	return s.withTransaction(ctx, func(tx transaction) (err error) {
		if record.SeriesID, err = tx.LockSeriesOfJob(ctx, jobID); err != nil {
			return replaceNoRows(err, model.ErrCancelled)
		}
		if updatedCount, err := tx.UpdateSeriesBatch(ctx, record); err != nil || updatedCount == 0 {
			return err
		}
		_, err = tx.InsertSeriesColumns(ctx, slice.Map(encodeColumnDifferences(0, columns), func(c query.InsertTwoSampleColumnsParams) query.InsertSeriesColumnsParams {
			return query.InsertSeriesColumnsParams{
				SeriesID: record.SeriesID, Batch: record.Batch, Rank: c.Rank, Name: c.Name, Condition: c.Condition, AShare: c.AShare, BShare: c.BShare,
				PValue: c.PValue, IsLabel: c.IsLabel, Test: c.Test, Effect: c.Effect, Description: c.Description, Bins: c.Bins,
			}
		}))
		return err
	})
}

// FinishSeries marks a job's series as done. It does nothing if the series no longer belongs to the job.
func (s *Store) FinishSeries(ctx context.Context, jobID int64) (err error) {
	defer wrapError(&err, "finish series of job %d", jobID)
	return s.finishTask(ctx, jobID, func(transaction) error { return nil })
}

// LoadBatchColumns sets the Columns of the results of series.Batches at indexes. It returns ErrNotFound for an index out of range.
func (s *Store) LoadBatchColumns(ctx context.Context, series Series, indexes []int) (err error) {
	defer wrapError(&err, "load columns of series %d", series.ID)
	for _, index := range indexes {
		if index < 0 || index >= len(series.Batches) {
			return newUserError(ErrNotFound, "series %d has no batch %d: give one from 1 to %d", series.ID, index+1, len(series.Batches))
		}
	}
	tested := slice.Filter(indexes, func(index int) bool { return series.Batches[index].Result != nil })
	rows, err := s.queries.ListSeriesColumns(ctx, series.ID, slice.Map(tested, func(index int) int { return index + 1 }))
	for _, columns := range groupByKey(rows, func(row query.ListSeriesColumnsRow) int64 { return row.TestID }) {
		series.Batches[columns[0].TestID-1].Result.Columns = slice.Map(columns, func(row query.ListSeriesColumnsRow) model.ColumnDifference {
			return decodeColumnDifference(query.StoreTwoSampleColumn(row))
		})
	}
	return err
}

func decodeBatch(row query.ListSeriesBatchesRow) model.Batch {
	b := row.StoreSeriesBatch
	batch := model.Batch{DatasetID: orZero(b.DatasetID), Dataset: row.CurrentName, Level: unescape(b.Level), RowCount: b.RowCount, Error: unescape(orZero(b.Error))}
	if b.PValue != nil {
		batch.Result = &model.BatchResult{
			DriftSummary: decodeDriftSummary(*b.PValue, b.Effect, b.Evidence), Gamma: *b.Gamma, MMD2: *b.Mmd2,
			Schema: decodeSchemaChanges(b.SchemaChanges), Notes: slice.Map(b.Notes, unescape), Time: secondsToDuration(*b.Seconds),
		}
	}
	return batch
}
