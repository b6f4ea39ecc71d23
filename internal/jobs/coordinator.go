package jobs

import (
	"cmp"
	"context"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

// A sweepCoordinator gives the engine, for one sweep's job, the cache of kernel sums, shard scheduling and per-run cancellation.
type sweepCoordinator struct {
	*Job
	datasetID int64
	runIDs    []int64
	hasShards bool // whether any pass was split into shards
}

func (c *sweepCoordinator) Get(ctx context.Context, digest backend.Digest, kernels []kernel.Kernel, choice model.BackendChoice) ([]backend.Sums, error) {
	return c.Store.LoadCachedSums(ctx, c.datasetID, digest, kernels, choice)
}

func (c *sweepCoordinator) Put(ctx context.Context, digest backend.Digest, kernels []kernel.Kernel, sums backend.PartialSums) error {
	return c.deleteShardsAfter(ctx, digest, c.Store.CacheSums(ctx, c.datasetID, digest, kernels, sums, c.sumCacheBytes))
}

func (c *sweepCoordinator) GetScreen(ctx context.Context, digest backend.Digest, k kernel.Kernel, choice model.BackendChoice) ([]byte, error) {
	return c.Store.LoadCachedScreen(ctx, c.datasetID, digest, k, choice)
}

func (c *sweepCoordinator) PutScreen(ctx context.Context, digest backend.Digest, k kernel.Kernel, encoded []byte, usedBackend model.BackendChoice) error {
	return c.deleteShardsAfter(ctx, digest, c.Store.CacheScreen(ctx, c.datasetID, digest, k, encoded, usedBackend, c.sumCacheBytes))
}

// deleteShardsAfter deletes the shards of the features with digest, unless caching their result failed with cacheErr. In that order,
// a crash between the two steps loses no work.
func (c *sweepCoordinator) deleteShardsAfter(ctx context.Context, digest backend.Digest, cacheErr error) error {
	if cacheErr != nil || !c.hasShards {
		return cacheErr
	}
	return c.Store.DeletePasses(ctx, c.ID, digest)
}

func (c *sweepCoordinator) Invalidate(ctx context.Context) error {
	return c.Store.InvalidateSums(ctx, c.datasetID)
}

func (c *sweepCoordinator) ShouldShard(pass time.Duration) bool { return pass > c.longJobThreshold }

func (c *sweepCoordinator) RunCancellable(ctx context.Context, index int, selectRows func(context.Context) error) error {
	isActive := func(ctx context.Context) (bool, error) { return c.Store.IsRunActive(ctx, c.ID, c.runIDs[index]) }
	if active, err := isActive(ctx); err != nil || !active {
		return cmp.Or(err, model.ErrCancelled)
	}
	return runWhileActive(ctx, heartbeatInterval, isActive, selectRows)
}
