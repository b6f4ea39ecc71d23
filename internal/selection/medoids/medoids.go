// Package medoids solves k-medoids: it finds the rows that minimize the mean Euclidean distance from a row to the nearest of them.
//
// It implements FasterPAM (Schubert and Rousseeuw 2021) in O(n) memory: a candidate's distances are computed when it is evaluated,
// and every swap is evaluated on all rows. On large data not every row can be a candidate, so the rows nearest to each cluster's
// centroid are evaluated first.
package medoids

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
)

// A searchBudget limits a search: each of startCount random starts evaluates candidatesPerStart rows, and the best start then
// evaluates finalCandidates more.
type searchBudget struct{ startCount, candidatesPerStart, finalCandidates int }

// maxCentralRows limits the rows of one cluster that are evaluated at the start of a round.
const maxCentralRows = 16

// The number of rounds that the candidates of each start, and the final candidates, are divided into.
const roundsPerStart, finalRounds = 3, 4

func computeSearchBudget(rowCount, width, count int) searchBudget {
	const maxPairCount = 1 << 28 // about a second
	candidatesPerStart := roundsPerStart * min(4*count, rowCount)
	// The starts differ little when there are many medoids. Finding the central rows costs a start about one candidate per column.
	startCount := min(5, 200/count, maxPairCount/rowCount/(2*candidatesPerStart+width))
	// Beyond 100 candidates per medoid, a row that is not central seldom lowers the loss, so only small data gets more.
	preferredCount := min(max(8*candidatesPerStart, maxPairCount/16/rowCount), finalRounds*rowCount)
	return searchBudget{max(1, startCount), candidatesPerStart, max(min(preferredCount, maxPairCount/rowCount), 2*candidatesPerStart)}
}

// EstimateScanCount returns an approximate upper bound on how often Find computes the distances from one row to all others.
func EstimateScanCount(rowCount, width, count int) int {
	budget := computeSearchBudget(rowCount, width, count)
	return budget.startCount*(count+2*budget.candidatesPerStart) + budget.finalCandidates + min(budget.finalCandidates, finalRounds*maxCentralRows*count)
}

// Find returns count medoids in order of decreasing cluster size, and passes progress the completed fraction of its work. Rows
// marked in ineligible count in the loss, but are never medoids.
func Find(
	ctx context.Context, newBackend func(matrix.Features) backend.Backend, features matrix.Features,
	ineligible []bool, count int, random *rand.Rand, progress func(fraction float64),
) ([]int, error) {
	budget, maxScanCount := computeSearchBudget(features.Len(), features.Width, count), EstimateScanCount(features.Len(), features.Width, count)
	s := newDistanceScanner(newBackend, features, func(scanCount int) { progress(min(1, float64(scanCount)/float64(maxScanCount))) })
	var best *clusterState
	for range budget.startCount {
		c, err := s.initializeMedoids(ctx, ineligible, count, random)
		if err != nil {
			return nil, err
		}
		if err := c.runLocalSearch(ctx, budget.candidatesPerStart, budget.candidatesPerStart/roundsPerStart, random); err != nil {
			return nil, err
		}
		if best == nil || c.loss < best.loss-best.lossTolerance() {
			best = c
		}
	}
	if err := best.runLocalSearch(ctx, budget.finalCandidates, budget.finalCandidates/finalRounds, random); err != nil {
		return nil, err
	}
	clusterSizes := make(map[int]int, count)
	for slot, members := range best.listMembers() {
		clusterSizes[best.medoids[slot]] = len(members)
	}
	slices.SortFunc(best.medoids, func(a, b int) int { return cmp.Or(clusterSizes[b]-clusterSizes[a], a-b) })
	return best.medoids, nil
}

// runLocalSearch evaluates candidates in random order, until it reaches maxCandidates or all rows have been evaluated since the
// last swap. Each round of roundSize candidates is preceded by up to as many central rows.
func (c *clusterState) runLocalSearch(ctx context.Context, maxCandidates, roundSize int, random *rand.Rand) error {
	order := random.Perm(c.rowCount)
	for candidateCount, sinceLastSwap := 0, 0; candidateCount < maxCandidates && sinceLastSwap < c.rowCount; {
		var candidates []int
		if candidateCount%roundSize == 0 {
			var err error
			if candidates, err = c.findCentralRows(ctx, c.listMembers(), min(roundSize/len(c.medoids), maxCentralRows)); err != nil {
				return err
			}
		}
		next, previousLoss := order[candidateCount%c.rowCount:], c.loss
		next = next[:min(len(next), len(c.distanceRows), roundSize-candidateCount%roundSize)]
		for batch := range slices.Chunk(append(candidates, next...), len(c.distanceRows)) {
			if err := c.applyBestSwaps(ctx, batch); err != nil {
				return err
			}
		}
		if candidateCount, sinceLastSwap = candidateCount+len(next), sinceLastSwap+len(next); c.loss < previousLoss {
			sinceLastSwap = 0
		}
	}
	return nil
}

// applyBestSwaps evaluates a batch of candidates in parallel, and applies the best swap for as long as one lowers the loss.
func (c *clusterState) applyBestSwaps(ctx context.Context, candidates []int) error {
	if err := c.computeDistances(ctx, candidates); err != nil {
		return err
	}
	swaps := make([]medoidSwap, len(candidates))
	for i, row := range candidates {
		swaps[i] = medoidSwap{candidate: row, squaredDistances: c.distanceRows[i]}
	}
	for {
		err := parallel.For(ctx, len(swaps), func() func(int) { return func(i int) { c.evaluateSwap(&swaps[i]) } })
		swaps = slices.DeleteFunc(swaps, func(swap medoidSwap) bool { return c.excluded[swap.candidate] || swap.change >= -c.lossTolerance() })
		if err != nil || len(swaps) == 0 {
			return err
		}
		best := swaps[0]
		for _, swap := range swaps {
			if swap.change < best.change-c.lossTolerance() {
				best = swap
			}
		}
		if err := c.applySwap(ctx, best); err != nil {
			return err
		}
	}
}
