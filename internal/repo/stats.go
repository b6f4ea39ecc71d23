package repo

import (
	"context"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/model"
)

// DatabaseStats holds the database-wide values that /metrics exports.
type DatabaseStats struct {
	DatasetCount int
	WorkerCount  int           // with a heartbeat within HeartbeatTimeout
	MaxQueueWait time.Duration // the age of the oldest queued job
	SizeBytes    int64
	TaskCounts   map[TaskGroup]int
}

// A TaskGroup identifies the tasks of one kind that have one status.
type TaskGroup struct {
	Kind   TaskKind
	Status model.Status
}

// CollectStats counts datasets, live workers and tasks, and measures the database's size.
func (s *Store) CollectStats(ctx context.Context) (_ DatabaseStats, err error) {
	defer wrapError(&err, "collect database statistics")
	totals, err := s.queries.CollectStats(ctx, HeartbeatTimeout)
	if err != nil {
		return DatabaseStats{}, err
	}
	stats := DatabaseStats{totals.Datasets, totals.Workers, secondsToDuration(totals.LongestWaitSeconds), totals.Bytes, map[TaskGroup]int{}}
	counts, err := s.queries.CountTasks(ctx)
	for _, row := range counts {
		stats.TaskCounts[TaskGroup{TaskKind(row.Kind), model.Status(row.Status)}] = row.Count
	}
	return stats, err
}

// ListTaskIDs returns the ids of a job's unfinished tasks.
func (s *Store) ListTaskIDs(ctx context.Context, jobID int64) (_ []int64, err error) {
	defer wrapError(&err, "list tasks of job %d", jobID)
	return s.queries.ListTaskIDsByJob(ctx, jobID)
}
