package repo

import (
	"context"
	"errors"

	"github.com/jackc/pgx/v5"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
)

// RequestMap returns the map with key. It first queues a job if the map is new, was cancelled, or is a sample that is missing rows that a run
// selected.
func (s *Store) RequestMap(ctx context.Context, key model.MapKey, enqueue EnqueueFunc) (Map, error) {
	return s.queueMap(ctx, key, enqueue, func(m Map) bool { return m.Status == model.Cancelled })
}

// ClaimMap is RequestMap for a caller that will run the job itself. It also requeues a map that is queued, has failed, or has an expired
// heartbeat.
func (s *Store) ClaimMap(ctx context.Context, key model.MapKey, enqueue EnqueueFunc) (Map, error) {
	return s.queueMap(ctx, key, enqueue, func(m Map) bool { return m.Status != model.Running || m.isHeartbeatExpired })
}

// RetryMap queues a failed or cancelled map again. It returns ErrConflict if m has another status.
func (s *Store) RetryMap(ctx context.Context, m Map, enqueue EnqueueFunc) error {
	if err := checkRetryable(MapKind, m.ID, m.Status); err != nil {
		return err
	}
	_, err := s.queueMap(ctx, m.MapKey, enqueue, func(m Map) bool { return m.Status.IsRetryable() })
	return err
}

func (s *Store) queueMap(ctx context.Context, key model.MapKey, enqueue EnqueueFunc, shouldRequeue func(unfinished Map) bool) (_ Map, err error) {
	defer wrapError(&err, "queue map of dataset %d", key.DatasetID)
	m, needsJob, err := findMap(ctx, s.queries, key, shouldRequeue)
	if err != nil || !needsJob {
		return m, err
	}
	// A variant's features are undefined until a run has stored its scaler.
	if key.FeatureKey != "" && key.PooledWith == 0 {
		if _, err := s.loadScaler(ctx, key.DatasetID, key.Scale, key.FeatureKey); err != nil {
			return m, err
		}
	}
	err = s.withTransaction(ctx, func(tx transaction) (err error) {
		// The lock serializes concurrent requests, so that only the first queues a job.
		if err := tx.LockDatasetMaps(ctx, key.DatasetID); err != nil {
			return err
		}
		if m, needsJob, err = findMap(ctx, tx.Queries, key, shouldRequeue); err != nil || !needsJob {
			return err
		}
		summary, err := summarizeMapRows(ctx, tx.Queries, key)
		if err != nil {
			return err
		}
		jobID, err := enqueue(ctx, tx.Tx, MapKind, model.MapWorkload{Dataset: summary, Scale: key.Scale})
		if err != nil {
			return err
		}
		if m.ID == 0 {
			m.ID, err = tx.InsertMap(ctx, query.InsertMapParams{
				DatasetID: key.DatasetID, PooledWith: orNull(key.PooledWith), Scale: key.Scale, Variant: key.FeatureKey, Seed: key.Seed,
				RowCount: summary.WithoutFilteredRows().RowCount, JobID: &jobID, SubsetRows: key.SubsetKey.Rows, SubsetRoles: key.SubsetKey.Roles,
			})
		} else {
			err = tx.RequeueTasks(ctx, query.RequeueTasksParams{JobID: jobID, Kind: string(MapKind), Ids: []int64{m.ID}})
		}
		if err == nil {
			m, err = loadMap(ctx, tx.Queries, m.ID)
		}
		return err
	})
	return m, err
}

// summarizeMapRows returns the summary of a map's dataset, with the pooled row count, for the cost estimate.
func summarizeMapRows(ctx context.Context, q *query.Queries, key model.MapKey) (dataset.Summary, error) {
	a, err := loadDatasetWithSubset(ctx, q, key.DatasetID, key.SubsetKey)
	if err != nil || key.PooledWith == 0 {
		return a.Summary, err
	}
	b, err := loadDataset(ctx, q, key.PooledWith)
	a.Summary.RowCount += b.Summary.RowCount
	return a.Summary, err
}

// findMap returns the map with key, or the zero Map if there is none, and whether it needs a new job. shouldRequeue decides for a map that
// is not done.
func findMap(ctx context.Context, q *query.Queries, key model.MapKey, shouldRequeue func(unfinished Map) bool) (m Map, needsJob bool, err error) {
	id, err := q.GetMapIDByKey(ctx, query.GetMapIDByKeyParams{
		DatasetID: key.DatasetID, PooledWith: key.PooledWith, Scale: key.Scale, Variant: key.FeatureKey, Seed: key.Seed,
	})
	if err != nil {
		return Map{}, errors.Is(err, pgx.ErrNoRows), replaceNoRows(err, nil)
	}
	if m, err = loadMap(ctx, q, id); err != nil || m.Status != model.Done {
		return m, shouldRequeue(m), err
	}
	unmappedRows, err := listUnmappedRows(ctx, q, m)
	return m, len(unmappedRows) > 0, err
}
