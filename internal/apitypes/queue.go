package apitypes

import (
	"context"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// maxListedJobs is how many jobs a Queue lists.
const maxListedJobs = 200

// A Queue lists the unfinished jobs and the live workers.
type Queue struct {
	Jobs    []Job    `json:"jobs"`
	Total   int      `json:"total"` // the number of jobs, including those beyond the list's limit
	Workers []Worker `json:"workers"`
}

// A Job computes the runs of one sweep, one map or one two-sample test.
type Job struct {
	ID         int64         `json:"id"`
	Kind       repo.TaskKind `json:"kind"`
	Tasks      []int64       `json:"tasks"`
	DatasetID  int64         `json:"dataset_id"`
	Dataset    string        `json:"dataset"`
	Queue      string        `json:"queue"`
	Status     model.Status  `json:"status"`
	Step       string        `json:"step"`
	Fraction   float64       `json:"fraction"`
	Worker     string        `json:"worker,omitzero"`
	Shards     int           `json:"shards"`
	ShardsDone int           `json:"shards_done"`
	CreatedAt  time.Time     `json:"created_at"`
}

// A Worker is a live process that executes jobs.
type Worker struct {
	Name      string    `json:"name"`
	Processor string    `json:"processor"`
	Memory    int64     `json:"memory_bytes"`
	Version   string    `json:"version"`
	StartedAt time.Time `json:"started_at"`
	Steps     []string  `json:"steps"`
}

// LoadQueue loads the unfinished jobs and the live workers.
func LoadQueue(ctx context.Context, store *repo.Store) (Queue, error) {
	jobs, total, err := store.ListActiveJobs(ctx, maxListedJobs)
	if err != nil {
		return Queue{}, err
	}
	workers, err := store.ListWorkers(ctx)
	return Queue{
		Jobs: append([]Job{}, slice.Map(jobs, func(j repo.ActiveJob) Job {
			return Job{
				j.ID, j.Kind, j.TaskIDs, j.DatasetID, j.DatasetName, j.Queue, j.Status, j.Progress.Step, j.Progress.Fraction,
				j.Worker, j.ShardCount, j.DoneShardCount, j.CreatedAt,
			}
		})...),
		Total:   total,
		Workers: append([]Worker{}, slice.Map(workers, func(w repo.Worker) Worker { return Worker(w) })...),
	}, err
}
