package repo

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A SweepSubmission is a request for a sweep of runs on a stored dataset.
type SweepSubmission struct {
	Dataset    Dataset           // with the runs' subset
	SubsetRows []int             // of that subset; nil for all
	Settings   []model.Settings  // as model.Request.ExpandSweep returns them
	Test       model.TestDataset // held-out rows on which every run is evaluated
	Name, Note string            // copied to every run
}

// A Sweep is the runs of one submission.
type Sweep struct {
	ID     int64
	RunIDs []int64 // in the order of the settings
}

// CreateSweep queues the runs of a submission as one job.
func (s *Store) CreateSweep(ctx context.Context, submission SweepSubmission, enqueue EnqueueFunc) (_ Sweep, err error) {
	defer wrapError(&err, "create sweep on dataset %d", submission.Dataset.ID)
	submission.Name = strings.TrimSpace(submission.Name)
	if err := validateAnnotation(submission.Name, submission.Note); err != nil {
		return Sweep{}, err
	}
	var sweep Sweep
	err = s.withTransaction(ctx, func(tx transaction) (err error) {
		if sweep.ID, err = tx.InsertSweep(ctx, string(submission.Settings[0].Scale), submission.Dataset.ID); err != nil {
			return replaceNoRows(err, newDatasetNotFoundError(submission.Dataset.ID))
		}
		jobID, err := enqueueSweep(ctx, tx, submission, enqueue)
		if err != nil {
			return err
		}
		if err := insertRuns(ctx, tx.Tx, sweep.ID, jobID, submission); err != nil {
			return err
		}
		sweep.RunIDs, err = tx.ListRunIDsBySweep(ctx, sweep.ID)
		return err
	})
	return sweep, err
}

func enqueueSweep(ctx context.Context, tx transaction, submission SweepSubmission, enqueue EnqueueFunc) (jobID int64, err error) {
	workload, err := loadSweepWorkload(ctx, tx.Queries, submission)
	if err != nil {
		return 0, err
	}
	return enqueue(ctx, tx.Tx, RunKind, workload)
}

// RetryRuns queues failed or cancelled runs again, with one job per sweep. It returns ErrConflict if any has another status.
func (s *Store) RetryRuns(ctx context.Context, ids []int64, enqueue EnqueueFunc) (err error) {
	defer wrapError(&err, "retry runs %v", ids)
	return s.withTransaction(ctx, func(tx transaction) error {
		sweeps, err := lockRetryableRuns(ctx, tx, ids)
		if err != nil {
			return err
		}
		for _, runs := range sweeps {
			if err := requeueRuns(ctx, tx, runs, enqueue); err != nil {
				return err
			}
		}
		return nil
	})
}

// GroupRetryableRuns groups the ids of failed or cancelled runs by sweep. It returns ErrConflict if any has another status.
func (s *Store) GroupRetryableRuns(ctx context.Context, ids []int64) (grouped [][]int64, err error) {
	defer wrapError(&err, "group runs %v by sweep", ids)
	err = s.withTransaction(ctx, func(tx transaction) error {
		sweeps, err := lockRetryableRuns(ctx, tx, ids)
		grouped = slice.Map(sweeps, func(runs []query.StoreRun) []int64 { return slice.Map(runs, getRunID) })
		return err
	})
	return grouped, err
}

func lockRetryableRuns(ctx context.Context, tx transaction, ids []int64) (sweeps [][]query.StoreRun, err error) {
	runs, err := lockRuns(ctx, tx, ids)
	if err != nil {
		return nil, err
	}
	for _, r := range runs {
		if err := checkRetryable(RunKind, r.ID, model.Status(r.Status)); err != nil {
			return nil, err
		}
	}
	return groupByKey(runs, func(r query.StoreRun) int64 { return r.SweepID }), nil
}

// requeueRuns assigns runs of one sweep to a new job.
func requeueRuns(ctx context.Context, tx transaction, runs []query.StoreRun, enqueue EnqueueFunc) error {
	d, err := loadDatasetWithSubset(ctx, tx.Queries, runs[0].DatasetID, decodeSettings(runs[0]).SubsetKey)
	if err != nil {
		return err
	}
	jobID, err := enqueueSweep(ctx, tx, SweepSubmission{Dataset: d, Settings: slice.Map(runs, decodeSettings), Test: decodeTestDataset(runs[0])}, enqueue)
	if err != nil {
		return err
	}
	return tx.RequeueTasks(ctx, query.RequeueTasksParams{JobID: jobID, Kind: string(RunKind), Ids: slice.Map(runs, getRunID)})
}

// groupByKey partitions values by key, and returns the groups in ascending order of key.
func groupByKey[T any](values []T, key func(T) int64) [][]T {
	groups := map[int64][]T{}
	for _, v := range values {
		groups[key(v)] = append(groups[key(v)], v)
	}
	return slice.Map(slices.Sorted(maps.Keys(groups)), func(k int64) []T { return groups[k] })
}

func getRunID(r query.StoreRun) int64 { return r.ID }
