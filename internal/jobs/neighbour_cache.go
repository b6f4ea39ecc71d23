package jobs

import (
	"context"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

// A neighbourCache is the engine.NeighbourCache of one dataset. Its audits and maps share the stored graphs.
type neighbourCache struct {
	job       *Job
	datasetID int64
}

func (c neighbourCache) Get(ctx context.Context, digest backend.Digest) (model.NeighbourGraph, bool, error) {
	return c.job.Store.LoadCachedNeighbours(ctx, c.datasetID, digest)
}

func (c neighbourCache) Put(ctx context.Context, digest backend.Digest, graph model.NeighbourGraph) error {
	return c.job.Store.CacheNeighbours(ctx, c.datasetID, digest, graph, c.job.sumCacheBytes)
}
