// Package projection projects rows to two dimensions for visualization: PCA to 50 dimensions, followed by t-SNE. The result
// depends only on the seed, and not on the number of cores.
package projection

import (
	"context"
	"math"
	"math/rand/v2"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

const (
	perplexity    = 30
	initialStdDev = 1e-4
	initialJitter = 0.01 // relative to initialStdDev; separates rows whose first two components are equal
)

// A PCAResult holds the principal components of some rows.
type PCAResult struct {
	scores          matrix.Matrix
	distinct        matrix.Features // the input of t-SNE
	firstRows       []int           // for each distinct row, its first occurrence
	distinctIndexes []int           // for each row, its index in distinct
	seed            uint64
}

// ComputePCA computes the principal components of features.
func ComputePCA(ctx context.Context, features matrix.Features, seed uint64) (*PCAResult, error) {
	scores, err := computePrincipalComponents(ctx, features.Matrix, rand.New(rand.NewPCG(seed, 0)))
	if err != nil {
		return nil, err
	}
	if features.Width > componentCount {
		features = matrix.Features{Matrix: scores, Factor: 1}
	}
	// Duplicates become one point. Otherwise they would be each other's only neighbours, and spread out as if they differed.
	distinct := features.FindDistinctRows(slice.Range(features.Len()))
	return &PCAResult{scores: scores, distinct: features.Take(distinct.FirstRows), firstRows: distinct.FirstRows, distinctIndexes: distinct.Indexes, seed: seed}, nil
}

// DistinctRows returns the rows whose neighbours ComputeTSNE needs.
func (r *PCAResult) DistinctRows() matrix.Features { return r.distinct }

// ProjectToPlane returns each row's first two components, in units of the first one's standard deviation.
func (r *PCAResult) ProjectToPlane() []Point {
	points := make([]Point, r.scores.Len())
	for row := range points {
		scores := r.scores.Float32[row*r.scores.Width:][:r.scores.Width]
		points[row].X = scores[0]
		if len(scores) > 1 {
			points[row].Y = scores[1]
		}
	}
	centerPoints(points)
	var sum float64
	for _, p := range points {
		sum += float64(p.X) * float64(p.X)
	}
	if deviation := math.Sqrt(sum / float64(len(points))); deviation > 0 {
		for row, p := range points {
			points[row] = Point{float32(float64(p.X) / deviation), float32(float64(p.Y) / deviation)}
		}
	}
	return points
}

// A NeighbourSource finds the neighbours of its rows, as a backend.Backend does.
type NeighbourSource interface {
	Neighbours(ctx context.Context, count int, progress func(done float64)) (backend.Neighbours, error)
}

// ComputeTSNE returns each row's position. source must hold DistinctRows. It passes progress the completed fraction.
func (r *PCAResult) ComputeTSNE(ctx context.Context, source NeighbourSource, progress func(fraction float64)) ([]Point, error) {
	const neighbourSearchFraction = 0.2
	plane, count := r.ProjectToPlane(), len(r.firstRows)
	if count <= 3 {
		return plane, nil // three points lie in a plane, so PCA is exact
	}
	neighbours, err := source.Neighbours(ctx, min(3*perplexity, count-1), func(fraction float64) { progress(fraction * neighbourSearchFraction) })
	if err != nil {
		return nil, err
	}
	edges, err := computeAffinities(ctx, count, neighbours, min(perplexity, float64(count-1)/3))
	if err != nil {
		return nil, err
	}
	start, random := make([]Point, count), rand.New(rand.NewPCG(r.seed, 1))
	for i, row := range r.firstRows {
		jitter := Point{float32(random.NormFloat64()), float32(random.NormFloat64())}
		start[i] = plane[row].plus(jitter.times(initialJitter)).times(initialStdDev)
	}
	points, err := optimizeLayout(ctx, edges, start, func(fraction float64) { progress(neighbourSearchFraction + fraction*(1-neighbourSearchFraction)) })
	if err != nil {
		return nil, err
	}
	for row, distinctIndex := range r.distinctIndexes {
		plane[row] = points[distinctIndex]
	}
	return plane, nil
}

// forEachRowBlock calls process for every block of rows, in parallel.
func forEachRowBlock(ctx context.Context, rowCount int, process func(from, to int)) error {
	const blockRows = 256
	return parallel.ForRange(ctx, rowCount, blockRows, process)
}
