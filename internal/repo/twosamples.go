package repo

import (
	"cmp"
	"context"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// TwoSampleKind is the task kind of a two-sample test.
const TwoSampleKind TaskKind = "test"

// A TwoSample is a stored two-sample test, without its differences.
type TwoSample struct {
	ID int64
	Task
	Sides    [2]SideDataset
	Settings model.TwoSampleSettings
	Metrics  *model.TwoSampleMetrics // nil unless it is done
	Version  string                  // of the program that computed it; "" unless it is done
}

// Verdict interprets the result of a test that is done.
func (t TwoSample) Verdict() model.TwoSampleVerdict {
	return t.Settings.Verdict(t.Metrics.DriftSummary)
}

// A SideDataset is the dataset on one side of a test.
type SideDataset struct {
	DatasetName
	RowCount int
}

// CreateTwoSample queues a test of a against b.
func (s *Store) CreateTwoSample(ctx context.Context, a, b Dataset, settings model.TwoSampleSettings, enqueue EnqueueFunc) (id int64, err error) {
	defer wrapError(&err, "create test of datasets %d and %d", a.ID, b.ID)
	err = s.withTransaction(ctx, func(tx transaction) error {
		jobID, err := enqueue(ctx, tx.Tx, TwoSampleKind, model.TwoSampleWorkload{A: a.Summary, B: b.Summary, Settings: settings})
		if err != nil {
			return err
		}
		id, err = tx.InsertTwoSample(ctx, query.InsertTwoSampleParams{
			JobID: jobID, AID: a.ID, BID: b.ID, Kernel: string(settings.Kernel), GammaAsked: settings.Gamma.Value, GammaRelative: settings.Gamma.Relative,
			Scale: settings.Scale, Permutations: settings.Permutations, Seed: settings.Seed, BackendAsked: string(settings.Backend),
			Alpha: settings.Alpha, MinEffect: settings.MinEffect, IgnoredColumns: slice.Map(settings.Ignore, escape),
		})
		return replaceNoRows(err, newUserError(ErrNotFound, "%q or %q was deleted: see the list of datasets", a.Name, b.Name))
	})
	return id, err
}

// RetryTwoSample queues a failed or cancelled test again.
func (s *Store) RetryTwoSample(ctx context.Context, t TwoSample, enqueue EnqueueFunc) error {
	sides, err := s.LoadTwoSampleDatasets(ctx, t)
	if err != nil {
		return err
	}
	return s.retryTask(ctx, TwoSampleKind, t.ID, model.TwoSampleWorkload{A: sides[0].Summary, B: sides[1].Summary, Settings: t.Settings}, enqueue)
}

// LoadTwoSampleDatasets returns the datasets on the two sides of a test.
func (s *Store) LoadTwoSampleDatasets(ctx context.Context, t TwoSample) (sides [2]Dataset, err error) {
	for i, side := range t.Sides {
		if sides[i], err = s.DatasetByID(ctx, side.ID); err != nil {
			break
		}
	}
	return sides, err
}

// TwoSampleByID returns the test with id, or ErrNotFound.
func (s *Store) TwoSampleByID(ctx context.Context, id int64) (_ TwoSample, err error) {
	defer wrapError(&err, "load test %d", id)
	return s.findTwoSample(ctx, query.ListTwoSamplesParams{ID: &id}, newTwoSampleNotFoundError(id))
}

// TwoSampleByJobID returns the test that a job is to compute. It returns ErrNotFound if the test was cancelled, deleted or reassigned.
func (s *Store) TwoSampleByJobID(ctx context.Context, jobID int64) (_ TwoSample, err error) {
	defer wrapError(&err, "load test of job %d", jobID)
	return s.findTwoSample(ctx, query.ListTwoSamplesParams{JobID: &jobID}, newUserError(ErrNotFound, "job %d has no test", jobID))
}

func (s *Store) findTwoSample(ctx context.Context, filter query.ListTwoSamplesParams, notFoundErr error) (TwoSample, error) {
	filter.MaxCount = 1
	rows, err := s.queries.ListTwoSamples(ctx, filter)
	if err != nil {
		return TwoSample{}, err
	}
	if len(rows) == 0 {
		return TwoSample{}, notFoundErr
	}
	return decodeTwoSample(rows[0]), nil
}

// ListTwoSamples returns a page of the tests that have datasetID on either side, newest first. A datasetID of 0 matches any.
func (s *Store) ListTwoSamples(ctx context.Context, datasetID int64, offset, limit int) (_ []TwoSample, err error) {
	defer wrapError(&err, "list tests")
	rows, err := s.queries.ListTwoSamples(ctx, query.ListTwoSamplesParams{DatasetID: datasetID, PageOffset: int64(offset), MaxCount: int64(limit)})
	return slice.Map(rows, decodeTwoSample), err
}

// CountTwoSamples counts the tests on all pages of ListTwoSamples.
func (s *Store) CountTwoSamples(ctx context.Context, datasetID int64) (_ int, err error) {
	defer wrapError(&err, "count tests")
	return s.queries.CountTwoSamples(ctx, datasetID)
}

// DeleteTwoSample deletes a test with its results. A running test stops at its next heartbeat.
func (s *Store) DeleteTwoSample(ctx context.Context, id int64) (err error) {
	defer wrapError(&err, "delete test %d", id)
	deletedCount, err := s.queries.DeleteTwoSample(ctx, id)
	if err == nil && deletedCount == 0 {
		return newTwoSampleNotFoundError(id)
	}
	return err
}

func newTwoSampleNotFoundError(id int64) error {
	return newUserError(ErrNotFound, "there is no test %d: see the list of two-sample tests", id)
}

func decodeTwoSample(row query.ListTwoSamplesRow) TwoSample {
	t, status := row.StoreTwoSample, model.Status(row.StoreTwoSample.Status)
	decoded := TwoSample{
		ID: t.ID, Version: orZero(t.Version),
		Status: status, Progress: decodeProgress(status, row.Step, row.Fraction, row.HeartbeatAgeSeconds), Error: unescape(orZero(t.Error)),
		CreatedAt: t.CreatedAt, StartedAt: orZero(t.StartedAt), FinishedAt: orZero(t.FinishedAt),
		Sides: [2]SideDataset{{DatasetName{t.DatasetID, row.AName}, row.ARows}, {DatasetName{t.BDatasetID, row.BName}, row.BRows}},
		Settings: model.TwoSampleSettings{
			Alpha: t.Alpha, MinEffect: t.MinEffect, Ignore: slice.Map(t.IgnoredColumns, unescape),
			Kernel: kernel.Family(t.Kernel), Gamma: model.Gamma{Value: t.GammaAsked, Relative: t.GammaRelative}, Scale: t.Scale,
			Permutations: t.Permutations, Seed: t.Seed, Backend: model.BackendChoice(t.BackendAsked),
		},
	}
	if status == model.Done {
		decoded.Metrics = &model.TwoSampleMetrics{
			DriftSummary: decodeDriftSummary(*t.PValue, t.Effect, t.Evidence),
			Gamma:        *t.Gamma, MMD2: *t.Mmd2, MMDPValue: *cmp.Or(t.MmdPValue, t.PValue), Notes: slice.Map(t.Notes, unescape),
			Backend: *t.Backend, Device: *t.Device, Fallback: unescape(orZero(t.Fallback)), Time: secondsToDuration(*t.Seconds),
		}
	}
	return decoded
}
