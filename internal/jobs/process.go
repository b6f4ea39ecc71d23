package jobs

import (
	"context"
	"crypto/rand"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivertype"

	"github.com/mmdcritic/mmdcritic/db"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A jobProcess is the River client and the limits that servers, workers and foreground commands have in common.
type jobProcess struct {
	processLimits
	name   string
	store  *repo.Store
	client *river.Client[pgx.Tx]
}

// newJobProcess sets the fields of config that all processes share, and creates the River client.
func newJobProcess(store *repo.Store, config *river.Config) (p *jobProcess, err error) {
	host, _ := os.Hostname() // the name is unique without it
	p = &jobProcess{store: store, name: fmt.Sprintf("%.60s-%d-%.4s", host, os.Getpid(), strings.ToLower(rand.Text()))}
	if p.processLimits, err = readLimits(); err != nil {
		return nil, err
	}
	config.ID, config.Schema, config.JobTimeout, config.MaxAttempts, config.SkipUnknownJobCheck = p.name, db.Schema, -1, 1, true
	p.client, err = river.NewClient(riverpgxv5.New(store.RiverPool()), config)
	return p, err
}

// taskArgs hold no task ids, since each task stores the id of its job.
type taskArgs struct {
	Task repo.TaskKind `json:"task"`
	Cost model.Cost    `json:"cost"`
}

func (taskArgs) Kind() string { return "task" }

// shardArgs are empty, since store.shards is keyed by job id.
type shardArgs struct{}

func (shardArgs) Kind() string { return "shard" }

func (p *jobProcess) enqueueTasks(ctx context.Context, tx pgx.Tx, queue string, args taskArgs) (int64, error) {
	inserted, err := p.client.InsertTx(ctx, tx, args, &river.InsertOpts{Queue: queue})
	if err != nil {
		return 0, err
	}
	return inserted.Job.ID, nil
}

// enqueueShards inserts shard jobs at a lower priority than long tasks, since a whole task uses a worker more efficiently than a shard
// does.
func (p *jobProcess) enqueueShards(ctx context.Context, tx pgx.Tx, count int) ([]int64, error) {
	shard := river.InsertManyParams{Args: shardArgs{}, InsertOpts: &river.InsertOpts{Queue: longQueue, Priority: river.PriorityDefault + 1}}
	inserted, err := p.client.InsertManyTx(ctx, tx, slices.Repeat([]river.InsertManyParams{shard}, count))
	return slices.Sorted(slices.Values(slice.Map(inserted, func(i *rivertype.JobInsertResult) int64 { return i.Job.ID }))), err
}
