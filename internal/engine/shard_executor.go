package engine

import (
	"bytes"
	"context"
	"errors"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/backend/fallback"
	"github.com/mmdcritic/mmdcritic/internal/landmark"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/version"
)

// A ShardExecutor computes shards of a sweep that another process executes. It keeps its back end open between shards.
type ShardExecutor struct {
	plan         *SweepPlan
	backend      *fallback.Backend // nil until the first shard
	loadedDigest backend.Digest
	features     matrix.Features // that have loadedDigest

	loadedTask []byte
	sumTiles   TileSumFunc // of loadedTask; nil if there is none
}

// NewShardExecutor returns an executor for the plan's passes. The caller must close it.
func (p *SweepPlan) NewShardExecutor() *ShardExecutor { return &ShardExecutor{plan: p} }

// LoadPass loads the pass with the given ShardedPass.Digest and Task. The returned function is valid until the next call.
func (e *ShardExecutor) LoadPass(ctx context.Context, digest backend.Digest, task []byte) (TileSumFunc, error) {
	if err := e.loadFeatures(ctx, digest); err != nil {
		return nil, err
	}
	if len(task) == 0 {
		return e.backend.SumTiles, nil
	}
	if e.sumTiles == nil || !bytes.Equal(task, e.loadedTask) {
		decoded, err := landmark.DecodeTask(task)
		if err != nil {
			return nil, err
		}
		e.loadedTask, e.sumTiles = task, newTaskShardFunc(decoded, newLandmarkBackends(e.features, e.backend))
	}
	return e.sumTiles, nil
}

// loadFeatures loads the features that have the given digest into the back end.
func (e *ShardExecutor) loadFeatures(ctx context.Context, digest backend.Digest) error {
	if e.backend != nil && e.loadedDigest == digest {
		return nil
	}
	for _, pass := range e.plan.listPasses() {
		features := pass.takeFeatures(e.plan.features)
		if computeDigest(version.Get(), features) != digest {
			continue
		}
		var err error
		if e.backend == nil {
			e.backend, err = fallback.Open(ctx, features, e.plan.sweep[0].Backend, estimatePassTime(features, pass.kernels))
		} else {
			err = e.backend.Load(ctx, features)
		}
		if err != nil {
			e.Close()
			return err
		}
		e.loadedDigest, e.features, e.sumTiles = digest, features, nil
		return nil
	}
	return errors.New("this process is another version, or computes different features for the dataset: run the same mmdcritic version on the same processor type on every worker")
}

// Close releases the back end.
func (e *ShardExecutor) Close() {
	if e.backend != nil {
		e.backend.Close()
		e.backend = nil
	}
}
