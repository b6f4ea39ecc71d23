package repo

import (
	"context"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
)

// LoadCachedNeighbours returns the cached graph of the features with digest, and whether there is one.
func (s *Store) LoadCachedNeighbours(ctx context.Context, datasetID int64, digest backend.Digest) (graph model.NeighbourGraph, found bool, err error) {
	defer wrapError(&err, "load cached neighbours of dataset %d", datasetID)
	g, err := s.queries.TouchNeighbourGraph(ctx, datasetID, digest[:])
	if err != nil {
		return graph, false, replaceNoRows(err, nil)
	}
	return model.NeighbourGraph{
		Count: g.NeighbourCount, Rows: decodeBinary[int32](g.RowIndexes), Distances: decodeBinary[float32](g.Distances), IsApproximate: g.Approximate, Recall: g.Recall,
	}, true, nil
}

// CacheNeighbours stores graph, unless one with at least as many neighbours a row is stored. It then evicts the least recently used graphs
// until they take at most maxBytes.
func (s *Store) CacheNeighbours(ctx context.Context, datasetID int64, digest backend.Digest, graph model.NeighbourGraph, maxBytes int64) (err error) {
	defer wrapError(&err, "cache neighbours of dataset %d", datasetID)
	rows, distances := viewAsBytes(graph.Rows), viewAsBytes(graph.Distances)
	if size := int64(len(rows) + len(distances)); size == 0 || size > min(maxBytes, maxValueBytes) {
		return nil
	}
	return s.withTransaction(ctx, func(tx transaction) error {
		err := tx.UpsertNeighbourGraph(ctx, query.UpsertNeighbourGraphParams{
			DatasetID: datasetID, Digest: digest[:], NeighbourCount: graph.Count, Approximate: graph.IsApproximate, Recall: graph.Recall, RowIndexes: rows, Distances: distances,
		})
		if err != nil {
			return err
		}
		return tx.EvictNeighbourGraphs(ctx, maxBytes)
	})
}
