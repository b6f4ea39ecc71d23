package jobs

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"

	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/version"
)

const (
	maintenanceInterval = 2 * time.Second
	// After a gap of more than maxHeartbeatGap in its own heartbeats, a worker cannot trust the heartbeats of others: the database may have
	// been down or stalled, or this machine suspended. It then rescues nothing for rescueGracePeriod.
	maxHeartbeatGap   = repo.HeartbeatTimeout * 2 / 3
	rescueGracePeriod = 5 * time.Second
)

// runMaintenance sends this worker's heartbeat, rescues stale jobs and deletes their leftovers.
func (q *Queue) runMaintenance(ctx context.Context) {
	q.shardWorker.unloadIfIdle()
	err := q.store.UpsertHeartbeat(ctx, repo.Worker{Name: q.name, Processor: engine.DescribeCPU(), Memory: q.memoryBudget, Version: version.Get()})
	if err == nil && q.heartbeat.recordSuccess(time.Now()) {
		err = cmp.Or(q.rescueStaleJobs(ctx), q.store.DeleteOrphans(ctx), q.store.SyncDataViews(ctx))
	}
	if err != nil && ctx.Err() == nil {
		q.log.ErrorContext(ctx, "queue maintenance failed", "error", err)
	}
}

// heartbeatState holds the time of a worker's last successful heartbeat, and of the first one after a gap.
type heartbeatState struct{ lastSuccess, lastGapEnd time.Time }

// recordSuccess records a heartbeat at now, and reports whether rescueGracePeriod has passed since the last gap.
func (s *heartbeatState) recordSuccess(now time.Time) bool {
	now = now.Round(0) // the monotonic clock stops while a machine sleeps
	if !s.lastSuccess.IsZero() && now.Sub(s.lastSuccess) > maxHeartbeatGap {
		s.lastGapEnd = now
	}
	s.lastSuccess = now
	return now.Sub(s.lastGapEnd).Abs() > rescueGracePeriod
}

// rescueStaleJobs reassigns the tasks of jobs whose heartbeat has expired.
func (q *Queue) rescueStaleJobs(ctx context.Context) error {
	stale, err := q.store.RescueTasks(ctx, queueNames, repo.HeartbeatTimeout, q.replaceJob)
	if err != nil {
		return err
	}
	for _, id := range stale {
		q.log.WarnContext(ctx, "rescued a job whose heartbeat has expired", "job", id)
		// Otherwise the job would stay in River's running state for ever.
		if _, cancelErr := q.client.JobCancel(ctx, id); !errors.Is(cancelErr, river.ErrNotFound) {
			err = errors.Join(err, cancelErr)
		}
	}
	return err
}

// replaceJob enqueues a job with the cost of a stale one. If that cost is not stored, the job goes to the long queue.
func (q *Queue) replaceJob(ctx context.Context, tx pgx.Tx, kind repo.TaskKind, staleJobID int64) (int64, error) {
	args := taskArgs{Cost: model.Cost{Time: time.Hour}}
	stale, err := q.client.JobGetTx(ctx, tx, staleJobID)
	if err == nil {
		err = json.Unmarshal(stale.EncodedArgs, &args)
	}
	if err != nil && !errors.Is(err, river.ErrNotFound) {
		return 0, err
	}
	return q.enqueueTasks(ctx, tx, q.selectQueue(kind, args.Cost), taskArgs{kind, args.Cost})
}
