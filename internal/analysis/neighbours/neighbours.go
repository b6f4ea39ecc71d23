// Package neighbours finds nearest neighbours where comparing all pairs of rows would take too long.
//
// It uses an inverted file: k-means divides the rows into cells, and each query is compared only with the rows of the cells whose
// centroids are nearest to it. Exact searches for a sample of the queries decide how many cells to probe, and measure the recall.
// Results depend neither on a seed nor on the number of cores.
package neighbours

import (
	"context"
	"math"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

const (
	// MaxExactRowCount is the largest number of rows whose neighbours a CPU finds exactly.
	MaxExactRowCount = 50_000
	// MaxCandidateCount limits the mean number of rows that a query is compared with, even if the recall stays below targetRecall.
	MaxCandidateCount = 32_000

	targetRecall = 0.95
)

// A Result holds Count neighbours for each query.
type Result struct {
	backend.Neighbours
	Count         int
	IsApproximate bool
	Recall        float64 // the fraction of true neighbours that were found for a sample of the queries
}

// NewExactResult returns the result of an exact search for count neighbours.
func NewExactResult(found backend.Neighbours, count int) Result {
	return Result{Neighbours: found, Count: count, Recall: 1}
}

// ToGraph returns the first maxCount neighbours of each query.
func (r Result) ToGraph(maxCount int) model.NeighbourGraph {
	graph := model.NeighbourGraph{Count: min(r.Count, maxCount), IsApproximate: r.IsApproximate, Recall: r.Recall}
	size := len(r.Rows) / r.Count * graph.Count
	graph.Rows, graph.Distances = make([]int32, size), make([]float32, size)
	for i := range size {
		entry := i/graph.Count*r.Count + i%graph.Count
		graph.Rows[i], graph.Distances[i] = r.Rows[entry], float32(min(math.Sqrt(r.Squared[entry]), math.MaxFloat32))
	}
	return graph
}

// Approximate returns nearly the count nearest other rows of every row. There must be more rows than count, which must be positive.
// It calls progress with the completed fraction, never concurrently.
func Approximate(ctx context.Context, rows matrix.Features, count int, progress func(float64)) (Result, error) {
	return searchIndex(ctx, rows, rows.Len(), count, progress)
}

// FindNearest returns the nearest of rows for each of queries. The search is approximate past MaxExactRowCount² pairs.
func FindNearest(ctx context.Context, rows, queries matrix.Features, progress func(float64)) (Result, error) {
	if rows.Len() > MaxExactRowCount && rows.Len()*queries.Len() > MaxExactRowCount*MaxExactRowCount {
		return searchIndex(ctx, rows.Concat(queries), rows.Len(), 1, progress)
	}
	found, err := searchExactly(ctx, rows, queries, 1, progress)
	return NewExactResult(found, 1), err
}

// searchExactly returns the count nearest of rows for each of queries.
func searchExactly(ctx context.Context, rows, queries matrix.Features, count int, progress func(float64)) (backend.Neighbours, error) {
	pooled := rows.Concat(queries)
	query := cpu.CellQuery{Rows: slice.Range(pooled.Len())[rows.Len():], Count: count, CellStarts: []int{0, rows.Len()}}
	return cpu.New(pooled).NewCellSearcher().Search(ctx, query, progress)
}

// searchIndex indexes the first rowCount rows of pooled. The queries are the remaining rows or, if there are none, the indexed rows.
func searchIndex(ctx context.Context, pooled matrix.Features, rowCount, count int, progress func(float64)) (Result, error) {
	const batchSize, indexTimeFraction = 1 << 16, 0.15
	ix, err := buildIndex(ctx, pooled, rowCount, count)
	if err != nil {
		return Result{}, err
	}
	queries, firstQuery := slice.Range(pooled.Len()), 0
	if rowCount < pooled.Len() {
		queries, firstQuery = queries[rowCount:], rowCount
	}
	probeCount, recall, err := ix.chooseProbeCount(ctx, queries, count)
	if err != nil {
		return Result{}, err
	}
	r := Result{Count: count, Rows: make([]int32, len(queries)*count), Squared: make([]float64, len(queries)*count), IsApproximate: true, Recall: recall}
	for from := 0; from < len(queries); from += batchSize {
		batch := queries[from:min(from+batchSize, len(queries))]
		found, err := ix.search(ctx, batch, count, probeCount, func(fraction float64) {
			progress(indexTimeFraction + (1-indexTimeFraction)*(float64(from)+fraction*float64(len(batch)))/float64(len(queries)))
		})
		if err != nil {
			return Result{}, err
		}
		for i, position := range found.Rows {
			entry := (ix.order[batch[i/count]]-firstQuery)*count + i%count
			r.Rows[entry], r.Squared[entry] = int32(ix.order[position]), found.Squared[i]
		}
	}
	return r, nil
}

func ignoreProgress(float64) {}
