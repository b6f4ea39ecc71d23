package repo

import (
	"context"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A Worker is a process that takes jobs from the queues.
type Worker struct {
	Name      string
	Processor string
	Memory    int64 // its budget, in bytes
	Version   string
	StartedAt time.Time
	Steps     []string // the current step of each of its running jobs
}

// UpsertHeartbeat records that a worker is alive. The record expires after HeartbeatTimeout.
func (s *Store) UpsertHeartbeat(ctx context.Context, w Worker) (err error) {
	defer wrapError(&err, "store heartbeat of worker %s", w.Name)
	return s.async.queries.UpsertHeartbeat(ctx, query.UpsertHeartbeatParams{Name: w.Name, Processor: w.Processor, MemoryBytes: w.Memory, Version: w.Version})
}

// DeleteWorker deletes a worker's heartbeat record.
func (s *Store) DeleteWorker(ctx context.Context, name string) (err error) {
	defer wrapError(&err, "delete worker %s", name)
	return s.queries.DeleteWorker(ctx, name)
}

// ListWorkers returns the live workers, oldest first.
func (s *Store) ListWorkers(ctx context.Context) (_ []Worker, err error) {
	defer wrapError(&err, "list workers")
	rows, err := s.queries.ListWorkers(ctx, HeartbeatTimeout)
	return slice.Map(rows, func(w query.ListWorkersRow) Worker {
		return Worker{w.Name, w.Processor, w.MemoryBytes, w.Version, w.StartedAt, w.Steps}
	}), err
}

// MaxWorkerMemory returns the largest memory budget of any live worker in bytes, or 0 if there is none.
func MaxWorkerMemory(ctx context.Context, db query.DBTX) (_ int64, err error) {
	defer wrapError(&err, "read workers' memory budgets")
	return query.New(db).GetMaxWorkerMemory(ctx, HeartbeatTimeout)
}

// An ActiveJob is a River job with its unfinished tasks.
type ActiveJob struct {
	ID             int64
	Kind           TaskKind
	TaskIDs        []int64
	DatasetID      int64
	DatasetName    string
	Queue          string
	Status         model.Status // Queued or Running
	Progress       model.Progress
	Worker         string // "" until a worker fetches the job
	ShardCount     int    // 0 unless a pass is split into shards
	DoneShardCount int
	CreatedAt      time.Time
}

// ListActiveJobs returns up to limit unfinished jobs, running before queued, and the total count.
func (s *Store) ListActiveJobs(ctx context.Context, limit int) (jobs []ActiveJob, total int, err error) {
	defer wrapError(&err, "list active jobs")
	rows, err := s.queries.ListActiveJobs(ctx, limit)
	for _, r := range rows {
		status := model.Queued
		if r.Running {
			status = model.Running
		}
		progress := decodeProgress(status, r.Step, r.Fraction, r.HeartbeatAgeSeconds)
		if status == model.Queued && r.Worker != "" {
			progress.Step = orZero(r.Step)
		}
		jobs, total = append(jobs, ActiveJob{
			r.ID, TaskKind(r.Kind), r.TaskIds, r.DatasetID, r.DatasetName, r.Queue, status,
			progress, r.Worker, r.Shards, r.ShardsDone, r.CreatedAt,
		}), r.Total
	}
	return jobs, total, err
}
