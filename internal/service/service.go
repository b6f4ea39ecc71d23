// Package service implements the use cases that the command line and the web server share. It combines storage with the engine
// and the analyses, and knows neither HTTP nor River.
package service

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// A JobQueue inserts background jobs. *jobs.Queue implements it.
type JobQueue interface {
	// Enqueue inserts, in tx, the job that will compute workload, and returns its id.
	Enqueue(ctx context.Context, tx pgx.Tx, kind repo.TaskKind, workload model.Workload) (jobID int64, err error)
}

// A Service runs use cases against one database. It has no state of its own, and is safe for concurrent use.
type Service struct {
	store *repo.Store
	queue JobQueue
}

// New returns a service on store. queue may be nil if the caller submits, requests and retries nothing.
func New(store *repo.Store, queue JobQueue) *Service { return &Service{store: store, queue: queue} }
