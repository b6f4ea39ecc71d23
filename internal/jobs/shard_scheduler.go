package jobs

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// raceInterval is how often a job checks whether another worker has finished the shard that both are computing.
const raceInterval = 50 * time.Millisecond

// RunSharded enqueues a pass as shards for any worker, and computes shards itself until all are done. It splits a pass with more than
// repo.MaxShardKernels kernels into several.
func (c *sweepCoordinator) RunSharded(ctx context.Context, pass engine.ShardedPass, progress func(float64)) (backend.PartialSums, error) {
	c.hasShards = true
	total, kernelCount := backend.PartialSums{}, float64(len(pass.Kernels))
	for kernels := range slices.Chunk(pass.Kernels, repo.MaxShardKernels(pass.RowCount)) {
		batch := pass
		batch.Kernels, batch.EstimatedTime = kernels, time.Duration(float64(pass.EstimatedTime)*float64(len(kernels))/kernelCount)
		sums, err := c.computePass(ctx, batch, func(done float64) { progress((float64(len(total.Sums)) + done*float64(len(kernels))) / kernelCount) })
		if err != nil {
			return backend.PartialSums{}, err
		}
		total.Add(sums)
	}
	return total, nil
}

// computePass never blocks on another worker. It claims unstarted shards from the queue, one at a time. When none is left, it computes the
// running shards speculatively, so that a slow or dead worker delays nothing and needs no rescue.
func (c *sweepCoordinator) computePass(ctx context.Context, pass engine.ShardedPass, progress func(float64)) (backend.PartialSums, error) {
	tileCount := pass.TileCount
	id, err := c.Store.FindOrCreatePass(ctx, c.ID, repo.PassKey{Digest: pass.Digest, Task: pass.Task, Kernels: pass.Kernels}, splitIntoShards(tileCount, pass.EstimatedTime, c.longJobThreshold), c.enqueueShards)
	if err != nil {
		return backend.PartialSums{}, err
	}
	var maxFraction float64
	for {
		pending, err := c.Store.ListPendingShards(ctx, id)
		if err != nil {
			return backend.PartialSums{}, err
		}
		if len(pending) == 0 {
			return c.Store.SumShards(ctx, id, pass.RowCount, len(pass.Kernels))
		}
		shard, err := c.claimShard(ctx, pending)
		if err != nil {
			return backend.PartialSums{}, err
		}
		done := tileCount
		for _, s := range pending {
			done -= s.Tiles.To - s.Tiles.From
		}
		err = c.computeClaimedShard(ctx, pass, shard, func(fraction float64) {
			maxFraction = max(maxFraction, (float64(done)+fraction*float64(shard.Tiles.To-shard.Tiles.From))/float64(tileCount))
			progress(maxFraction)
		})
		if err != nil && (ctx.Err() != nil || !errors.Is(err, model.ErrCancelled)) {
			return backend.PartialSums{}, err
		}
	}
}

// A shardClaim is a shard that the sweep's own job is about to compute.
type shardClaim struct {
	repo.Shard
	isContested bool // another worker is computing it too
}

// claimShard deletes the River job of the first shard that no worker is running. If all are running, it returns the oldest, as contested.
func (c *sweepCoordinator) claimShard(ctx context.Context, pending []repo.Shard) (shardClaim, error) {
	for _, shard := range pending {
		deleted, err := c.client.JobDelete(ctx, shard.JobID)
		switch {
		case errors.Is(err, rivertype.ErrJobRunning):
		case err == nil || errors.Is(err, river.ErrNotFound):
			return shardClaim{shard, deleted == nil || deleted.FinalizedAt != nil}, nil
		default:
			return shardClaim{}, err
		}
	}
	return shardClaim{pending[0], true}, nil
}

func (c *sweepCoordinator) computeClaimedShard(ctx context.Context, pass engine.ShardedPass, shard shardClaim, progress func(float64)) error {
	work := func(ctx context.Context) error {
		sums, err := pass.SumTiles(ctx, pass.Kernels, shard.Tiles, progress)
		if err != nil {
			return err
		}
		return c.Store.SaveShard(ctx, shard.JobID, c.name, sums)
	}
	if !shard.isContested {
		return work(ctx)
	}
	return runWhileActive(ctx, raceInterval, func(ctx context.Context) (bool, error) {
		_, err := c.Store.LoadShardSpec(ctx, shard.JobID)
		return !errors.Is(err, model.ErrCancelled), nil
	}, work)
}
