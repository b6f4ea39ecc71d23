// Package backend defines the Backend interface, the tiles of the all-pairs pass, and the bounds on rounding error.
package backend

import (
	"context"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

// A Backend evaluates kernels and distances in bulk on one set of features. Sums, WeightedSums, SubsetSums and Neighbours are
// approximate, with stated error bounds. The other methods are exact, meaning float64 arithmetic on the features' differences or
// products.
//
// Its methods return promptly when their context is cancelled. Package backendtest tests every implementation against this
// contract.
type Backend interface {
	// Name is the kind of back end, such as "cpu". Device is what it runs on.
	Name() string
	Device() string

	// Sums returns, for each kernel, every row's sum over its pairs in the given tiles. A row is not paired with itself. It calls
	// progress with the completed fraction, never concurrently.
	Sums(ctx context.Context, kernels []kernel.Kernel, tiles TileRange, progress func(done float64)) ([]Sums, error)

	// WeightedSums returns, for each kernel, sums in which Value[i] is within Bound[i] of Σ_j Weights[j] k(Rows.At(i), Sources.At(j)).
	// A row in both sets is paired with itself. After the first call, the cost depends on the two sets, and not on the row count.
	// progress may be nil.
	WeightedSums(ctx context.Context, query WeightedSumQuery, progress func(done float64)) ([]Sums, error)

	// SubsetSums sums k over the pairs in the given tiles, by subset and by row.
	SubsetSums(ctx context.Context, k kernel.Kernel, subsets Subsets, tiles TileRange, progress func(done float64)) (SubsetSums, error)

	// Neighbours finds the count nearest other rows of every row. There must be more rows than count, which may be 0.
	Neighbours(ctx context.Context, count int, progress func(done float64)) (Neighbours, error)

	// Means returns, for each given row z, the mean of k(z, x) over all rows x.
	Means(ctx context.Context, k kernel.Kernel, rows []int) ([]float64, error)

	// Gram sets dst[i][x] to k(rows[i], x) for every row x.
	Gram(ctx context.Context, k kernel.Kernel, rows []int, dst [][]float64) error

	// Distances sets dst[i][x] to the squared distance between rows[i] and x for every row x.
	Distances(ctx context.Context, rows []int, dst [][]float64) error

	// Manhattan sets dst[i][x] to the L1 distance between rows[i] and x for every row x.
	Manhattan(ctx context.Context, rows []int, dst [][]float64) error

	// Nearest returns, for every row, the nearest of the targets and the squared distance to it. Ties, within a relative
	// kernel.TieTolerance, go to the lowest row index.
	Nearest(ctx context.Context, targets []int) (nearest []int32, squared []float64, err error)
}

// Sums are kernel sums by row: the true sum of row x is within Bound[x] of Value[x].
// The values and the bounds of separate ranges of tiles add up to those of their union.
type Sums struct {
	Value, Bound []float64
}

// Neighbours are the nearest other rows of every row, ordered by computed distance and then by row index. Row x has the count
// entries that start at x × count.
//
// The distances have float32 accuracy: a relative error of 1e-5, after rounding has moved each row by 1e-7 of its distance from
// the MedianOrigin, plus an absolute error of 1e-20 of the largest such distance. Identical rows are at distance exactly 0, and
// have exactly equal distances to any other row.
type Neighbours struct {
	Rows    []int32
	Squared []float64
}
