package engine

import (
	"context"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

// A Coordinator connects a stored sweep to the state outside its process: cached sums, other workers and cancellations.
type Coordinator interface {
	SumCache
	ShardScheduler

	// RunCancellable calls execute for the sweep's run at index.
	// It returns model.ErrCancelled if that run is cancelled before or during the call.
	RunCancellable(ctx context.Context, index int, execute func(context.Context) error) error
}

// A SumCache stores the results of all-pairs passes, and landmark screens, for later sweeps on the same features.
type SumCache interface {
	// Get returns the cached sums over all tiles for each kernel, and zero Sums where there are none.
	// Unless choice is model.AutoBackend, they must have been computed by that back end.
	Get(ctx context.Context, digest backend.Digest, kernels []kernel.Kernel, choice model.BackendChoice) ([]backend.Sums, error)
	// Put stores sums over all tiles.
	Put(ctx context.Context, digest backend.Digest, kernels []kernel.Kernel, sums backend.PartialSums) error
	// GetScreen returns the cached landmark screen of a kernel as it was encoded, or nil. choice is as in Get.
	GetScreen(ctx context.Context, digest backend.Digest, k kernel.Kernel, choice model.BackendChoice) ([]byte, error)
	// PutScreen stores an encoded landmark screen, in place of any earlier one.
	PutScreen(ctx context.Context, digest backend.Digest, k kernel.Kernel, encoded []byte, usedBackend model.BackendChoice) error
	// Invalidate deletes all cached sums and screens of the sweep's dataset.
	Invalidate(ctx context.Context) error
}

// A ShardScheduler distributes a pass among workers.
type ShardScheduler interface {
	// ShouldShard reports whether a pass that takes this process the given time is long enough to distribute.
	ShouldShard(time.Duration) bool
	// RunSharded returns the sums over all tiles. This process computes every shard that no other worker claims.
	RunSharded(ctx context.Context, pass ShardedPass, progress func(fraction float64)) (backend.PartialSums, error)
}

// A TileSumFunc computes the sums of one pass over any range of its tiles.
type TileSumFunc func(ctx context.Context, kernels []kernel.Kernel, tiles backend.TileRange, progress func(fraction float64)) (backend.PartialSums, error)

// A ShardedPass is a pass that is divided into shards.
type ShardedPass struct {
	Digest        backend.Digest
	Task          []byte // an encoded landmark.Task, whose tiles are blocks of rows; empty for the all-pairs pass
	RowCount      int
	TileCount     int
	Kernels       []kernel.Kernel
	EstimatedTime time.Duration // estimated, for this process alone
	SumTiles      TileSumFunc
}
