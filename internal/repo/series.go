package repo

import (
	"context"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// SeriesKind is the task kind of a series. Its job tests the pending batches.
const SeriesKind TaskKind = "series"

// A Series is a stored series. Its batches' results have no Columns until LoadBatchColumns adds them.
type Series struct {
	ID int64
	Task
	model.Series
}

// CreateSeries stores a series and queues its batches.
func (s *Store) CreateSeries(ctx context.Context, series model.Series, enqueue EnqueueFunc) (id int64, err error) {
	defer wrapError(&err, "create series on dataset %d", series.Reference.DatasetID)
	err = s.withTransaction(ctx, func(tx transaction) error {
		jobID, err := enqueueSeries(ctx, tx, series, enqueue)
		if err != nil {
			return err
		}
		reference, settings := series.Reference, series.Settings
		id, err = tx.InsertSeries(ctx, query.InsertSeriesParams{
			JobID: jobID, DatasetID: reference.DatasetID, ReferenceLevel: escape(reference.Level), ReferenceRows: reference.RowCount,
			SplitColumn: escape(series.Split.Column), SplitPeriod: string(series.Split.Period),
			Kernel: string(settings.Kernel), GammaAsked: settings.Gamma.Value, GammaRelative: settings.Gamma.Relative, Scale: settings.Scale,
			Permutations: settings.Permutations, Seed: settings.Seed, Alpha: settings.Alpha, MinEffect: settings.MinEffect, IgnoredColumns: slice.Map(settings.Ignore, escape),
		})
		if err != nil {
			return replaceNoRows(err, newDatasetNotFoundError(reference.DatasetID))
		}
		return insertBatches(ctx, tx, id, series.Batches, 0)
	})
	return id, err
}

// JoinSeries adds the samples that a series does not have yet, and returns the index of each sample's batch. If any batch is then pending,
// a new job takes over the series, whatever its status was.
func (s *Store) JoinSeries(ctx context.Context, id int64, samples []model.Sample, enqueue EnqueueFunc) (indexes []int, err error) {
	defer wrapError(&err, "add batches to series %d", id)
	err = s.withTransaction(ctx, func(tx transaction) error {
		if _, err := tx.LockTask(ctx, string(SeriesKind), id); err != nil {
			return replaceNoRows(err, newSeriesNotFoundError(id))
		}
		series, err := findSeries(ctx, tx.Queries, query.ListSeriesParams{ID: &id}, newSeriesNotFoundError(id))
		if err != nil {
			return err
		}
		storedCount := len(series.Batches)
		if indexes, err = series.Join(samples); err != nil {
			return newUserError(ErrInvalid, "%v", err)
		}
		if err := insertBatches(ctx, tx, id, series.Batches, storedCount); err != nil || !slices.ContainsFunc(series.Batches, model.Batch.IsPending) {
			return err
		}
		jobID, err := enqueueSeries(ctx, tx, series.Series, enqueue)
		if err != nil {
			return err
		}
		return tx.RequeueTasks(ctx, query.RequeueTasksParams{JobID: jobID, Kind: string(SeriesKind), Ids: []int64{id}})
	})
	return indexes, err
}

func enqueueSeries(ctx context.Context, tx transaction, series model.Series, enqueue EnqueueFunc) (jobID int64, err error) {
	reference, err := loadDataset(ctx, tx.Queries, series.Reference.DatasetID)
	if err != nil {
		return 0, err
	}
	return enqueue(ctx, tx.Tx, SeriesKind, model.SeriesWorkload{Reference: reference.Summary, Series: series})
}

// insertBatches inserts batches from firstIndex on.
func insertBatches(ctx context.Context, tx transaction, seriesID int64, batches []model.Batch, firstIndex int) error {
	for index := firstIndex; index < len(batches); index++ {
		b := batches[index]
		insertedCount, err := tx.InsertSeriesBatch(ctx, query.InsertSeriesBatchParams{
			SeriesID: seriesID, Batch: index + 1, DatasetID: b.DatasetID, Level: escape(b.Level), RowCount: b.RowCount,
		})
		if err != nil {
			return err
		}
		if insertedCount == 0 {
			return newDatasetNotFoundError(b.DatasetID)
		}
	}
	return nil
}

// RetrySeries queues a failed or cancelled series again. The batches that have a result keep it.
func (s *Store) RetrySeries(ctx context.Context, series Series, enqueue EnqueueFunc) error {
	reference, err := s.DatasetByID(ctx, series.Reference.DatasetID)
	if err != nil {
		return err
	}
	return s.retryTask(ctx, SeriesKind, series.ID, model.SeriesWorkload{Reference: reference.Summary, Series: series.Series}, enqueue)
}

// SeriesByID returns the series with id, or ErrNotFound.
func (s *Store) SeriesByID(ctx context.Context, id int64) (_ Series, err error) {
	defer wrapError(&err, "load series %d", id)
	return findSeries(ctx, s.queries, query.ListSeriesParams{ID: &id}, newSeriesNotFoundError(id))
}

// SeriesByJobID returns the series that a job is to compute, or model.ErrCancelled if it was cancelled, deleted or reassigned.
func (s *Store) SeriesByJobID(ctx context.Context, jobID int64) (_ Series, err error) {
	defer wrapError(&err, "load series of job %d", jobID)
	return findSeries(ctx, s.queries, query.ListSeriesParams{JobID: &jobID}, model.ErrCancelled)
}

func findSeries(ctx context.Context, q *query.Queries, filter query.ListSeriesParams, notFoundErr error) (Series, error) {
	filter.MaxCount = 1
	found, err := listSeries(ctx, q, filter)
	if err != nil {
		return Series{}, err
	}
	if len(found) == 0 {
		return Series{}, notFoundErr
	}
	return found[0], nil
}

// ListSeries returns a page of the series that have datasetID as their reference or in a batch, newest first. A datasetID of 0 matches any.
func (s *Store) ListSeries(ctx context.Context, datasetID int64, offset, limit int) (_ []Series, err error) {
	defer wrapError(&err, "list series")
	return listSeries(ctx, s.queries, query.ListSeriesParams{DatasetID: datasetID, PageOffset: int64(offset), MaxCount: int64(limit)})
}

func listSeries(ctx context.Context, q *query.Queries, filter query.ListSeriesParams) ([]Series, error) {
	rows, err := q.ListSeries(ctx, filter)
	if err != nil {
		return nil, err
	}
	batchRows, err := q.ListSeriesBatches(ctx, slice.Map(rows, func(row query.ListSeriesRow) int64 { return row.StoreSeries.ID }))
	batches := map[int64][]model.Batch{}
	for _, row := range batchRows {
		batches[row.StoreSeriesBatch.SeriesID] = append(batches[row.StoreSeriesBatch.SeriesID], decodeBatch(row))
	}
	return slice.Map(rows, func(row query.ListSeriesRow) Series { return decodeSeries(row, batches[row.StoreSeries.ID]) }), err
}

// CountSeries counts the series on all pages of ListSeries, and those of them whose reference is datasetID.
func (s *Store) CountSeries(ctx context.Context, datasetID int64) (total, referenceCount int, err error) {
	defer wrapError(&err, "count series")
	counts, err := s.queries.CountSeries(ctx, datasetID)
	return counts.Total, counts.AsReference, err
}

// DeleteSeries deletes a series with its results. A running series stops at its next heartbeat.
func (s *Store) DeleteSeries(ctx context.Context, id int64) (err error) {
	defer wrapError(&err, "delete series %d", id)
	deletedCount, err := s.queries.DeleteSeries(ctx, id)
	if err == nil && deletedCount == 0 {
		return newSeriesNotFoundError(id)
	}
	return err
}

func newSeriesNotFoundError(id int64) error {
	return newUserError(ErrNotFound, "there is no series %d: see the list of two-sample tests", id)
}

func decodeSeries(row query.ListSeriesRow, batches []model.Batch) Series {
	s, status := row.StoreSeries, model.Status(row.StoreSeries.Status)
	return Series{
		ID: s.ID, Status: status, Progress: decodeProgress(status, row.Step, row.Fraction, row.HeartbeatAgeSeconds), Error: unescape(orZero(s.Error)),
		CreatedAt: s.CreatedAt, StartedAt: orZero(s.StartedAt), FinishedAt: orZero(s.FinishedAt),
		Settings: model.TwoSampleSettings{
			Kernel: kernel.Family(s.Kernel), Gamma: model.Gamma{Value: s.GammaAsked, Relative: s.GammaRelative}, Scale: s.Scale, Permutations: s.Permutations,
			Seed: s.Seed, Backend: model.CPUBackend, Alpha: s.Alpha, MinEffect: s.MinEffect, Ignore: slice.Map(s.IgnoredColumns, unescape),
		},
		Split:     model.BatchSplit{Column: unescape(s.SplitColumn), Period: model.Period(s.SplitPeriod)},
		Reference: model.Sample{DatasetID: s.DatasetID, Dataset: row.ReferenceName, Level: unescape(s.ReferenceLevel), RowCount: s.ReferenceRows},
		Batches:   batches,
	}
}
