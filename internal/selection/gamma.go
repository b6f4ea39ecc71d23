package selection

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

const gammaSampleSize = 1000

// A PairwiseBackend is a back end that can also list the metric of every pair of rows.
type PairwiseBackend interface {
	backend.Backend
	// PairwiseMetrics returns the metric of every pair of different rows, once.
	PairwiseMetrics(ctx context.Context, metric kernel.Metric) ([]float64, error)
}

// ComputeAutoGamma applies the median heuristic to the pairs of a fixed sample of rows: gamma is 1 / (2 median r²), or 1 / median
// for the Manhattan distance. If the median is 0, it uses the median of the nonzero distances.
// For the dot product, gamma is 1 / the number of features.
func ComputeAutoGamma[B PairwiseBackend](ctx context.Context, newBackend func(matrix.Features) B, features matrix.Features, metric kernel.Metric) (float64, error) {
	if metric == kernel.DotProduct {
		return 1 / float64(features.Width), nil
	}
	computeDistances, multiplier := backend.Backend.Distances, 2.0
	if metric == kernel.Manhattan {
		computeDistances, multiplier = backend.Backend.Manhattan, 1
	}
	sample := sampleRowsForGamma(features.Len())
	distances, err := newBackend(features.Take(sample)).PairwiseMetrics(ctx, metric)
	if err != nil {
		return 0, err
	}
	if !slices.ContainsFunc(distances, func(d float64) bool { return d > 0 }) {
		// The sampled rows are identical, but a row outside the sample may differ from them.
		distances = make([]float64, features.Len())
		if err := computeDistances(newBackend(features), ctx, sample[:1], [][]float64{distances}); err != nil {
			return 0, err
		}
	}
	median := slice.Median(distances)
	if median == 0 {
		median = slice.Median(slices.DeleteFunc(distances, func(d float64) bool { return d == 0 }))
	}
	if gamma := 1 / (multiplier * median); !math.IsInf(gamma, 1) {
		return gamma, nil
	}
	return 0, model.ErrIdenticalRows
}

// sampleRowsForGamma returns the rows with the smallest multiplicative hash of their index, which are evenly spaced in the data.
func sampleRowsForGamma(rowCount int) []int {
	hash := func(row int) uint32 { return uint32(row) * 2654435761 }
	// The hashes are nearly uniform, so this limit keeps about twice the sample size, and avoids sorting the other rows.
	maxHash := min(math.MaxUint32, 2*gammaSampleSize<<32/uint64(rowCount))
	var sample []int
	for row := range rowCount {
		if uint64(hash(row)) <= maxHash {
			sample = append(sample, row)
		}
	}
	slices.SortFunc(sample, func(a, b int) int { return cmp.Compare(hash(a), hash(b)) })
	return sample[:min(len(sample), gammaSampleSize)]
}
