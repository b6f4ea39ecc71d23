package selection

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/selection/exchange"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// One round of exchanges works on a pool of at most maxPoolSize rows, of which at most maxSwapOutCount are prototypes.
const maxPoolSize, maxSwapOutCount = 2048, 512

// countExchangeRounds returns 1 if all rows fit in one pool, and otherwise enough rounds to offer each prototype a few times.
func countExchangeRounds(rowCount, count int) int {
	switch {
	case count == rowCount || count == 1:
		return 0
	case rowCount <= maxPoolSize && count <= maxSwapOutCount:
		return 1
	}
	return 2 + (count+maxSwapOutCount-1)/maxSwapOutCount
}

// selectRefined improves the greedy prototypes by exchanging them for other rows, and never increases MMD².
// It returns them in the order in which the greedy method would select among them.
func selectRefined(ctx context.Context, original *Problem, params MethodParams) (Prototypes, error) {
	count, random, progress := params.Count, params.newRandom(), params.newProgressFunc()
	defer progress(1)
	roundCount := countExchangeRounds(len(original.removeIneligible(slice.Range(original.RowCount()))), count)
	// For progress, the greedy selections before and after the rounds count as one round each.
	var fraction float64
	addProgress := func(rounds float64) {
		fraction += rounds / float64(roundCount+2)
		progress(min(1, fraction))
	}
	onSelect := func() { addProgress(1 / float64(count)) }
	problem := original.centerIfOffset()
	best, err := accumulateGreedy(ctx, problem, count, problem.newExclusionMask(), onSelect)
	if err != nil {
		return Prototypes{}, err
	}
	for range roundCount {
		rows, err := best.runExchangeRound(ctx, random)
		if err != nil {
			return Prototypes{}, err
		}
		// The search uses quantized values, so its result is accepted only if it is better in float64.
		next, err := accumulateRows(ctx, problem, rows)
		if err != nil {
			return Prototypes{}, err
		}
		if next.partialMMD2[count-1] < problem.TieTolerance().Threshold(best.partialMMD2[count-1]) {
			best = next
		}
		addProgress(1)
	}
	excluded := slices.Repeat([]bool{true}, problem.RowCount())
	for _, row := range best.rows {
		excluded[row] = false
	}
	if best, err = accumulateGreedy(ctx, problem, count, excluded, onSelect); err != nil {
		return Prototypes{}, err
	}
	return best.finishFor(ctx, original)
}

// runExchangeRound returns the prototypes after one round of exchanges.
func (a *mmdAccumulator) runExchangeRound(ctx context.Context, random *rand.Rand) ([]int, error) {
	prototypes := slices.Clone(a.rows)
	random.Shuffle(len(prototypes), func(i, j int) { prototypes[i], prototypes[j] = prototypes[j], prototypes[i] })
	swapOut := prototypes[:min(len(prototypes), maxSwapOutCount)]
	swapIn, err := a.chooseSwapInRows(ctx, swapOut, random)
	if err != nil {
		return nil, err
	}
	poolRows := slices.Concat(swapOut, swapIn)
	pool, err := a.buildPool(ctx, poolRows)
	if err != nil {
		return nil, err
	}
	poolIndexes, err := exchange.Search(ctx, pool, len(swapOut), random)
	for slot, index := range poolIndexes {
		swapOut[slot] = poolRows[index]
	}
	return prototypes, err
}

// chooseSwapInRows returns the rows that fill the pool. Half are the best single replacements for a row of swapOut, which wide
// data needs. The other half are random, and let the search leave a local minimum.
func (a *mmdAccumulator) chooseSwapInRows(ctx context.Context, swapOut []int, random *rand.Rand) ([]int, error) {
	problem, capacity := a.problem, maxPoolSize-len(swapOut)
	excluded := problem.newExclusionMask()
	for _, row := range a.rows {
		excluded[row] = true
	}
	candidates := slice.Filter(random.Perm(len(excluded)), func(row int) bool { return !excluded[row] })
	if len(candidates) <= capacity {
		return candidates, problem.EnsureExact(ctx, candidates)
	}
	randomRows, candidates := candidates[:capacity/2], candidates[capacity/2:]

	minRemovalCost := slices.Repeat([]float64{math.Inf(1)}, len(excluded)) // the minimum of D(p, z) - h(p) over p in swapOut
	diagonal := problem.Diagonal
	err := problem.ForEachGram(ctx, swapOut, func(i int, gram []float64) {
		prototypeTerm := diagonal[swapOut[i]] - a.potential(swapOut[i])
		for row, k := range gram {
			if cost := prototypeTerm + diagonal[row] - 2*k; cost < minRemovalCost[row] {
				minRemovalCost[row] = cost
			}
		}
	})
	if err != nil {
		return nil, err
	}
	swapCost := func(row int) float64 { return minRemovalCost[row] + a.potential(row) }
	errorBound := func(row int) float64 { return 2 * a.count * problem.Bound[row] }
	bestCount, step := capacity-len(randomRows), a.quantizationStep()
	findCutoff := func(cost func(row int) float64) float64 {
		costs := slice.Map(candidates, cost)
		slices.Sort(costs)
		return costs[bestCount-1] + 2*step
	}
	if len(problem.Refiners) > 0 {
		// The rows below the estimated cutoff will be recomputed, so only the others gain from a narrower interval.
		cutoff := findCutoff(swapCost)
		if err := problem.Refine(ctx, candidates, func(row int) bool { return swapCost(row) <= cutoff || swapCost(row)-errorBound(row) > cutoff }); err != nil {
			return nil, err
		}
		if err := problem.EnsureExact(ctx, slice.Filter(candidates, func(row int) bool { return swapCost(row) <= cutoff })); err != nil {
			return nil, err
		}
	}
	// Screened means differ between back ends, so every row that could be among the best is ranked by its exact mean.
	cutoff := findCutoff(func(row int) float64 { return swapCost(row) + errorBound(row) })
	candidates = slice.Filter(candidates, func(row int) bool { return swapCost(row)-errorBound(row) <= cutoff })
	if err := problem.EnsureExact(ctx, slices.Concat(randomRows, candidates)); err != nil {
		return nil, err
	}
	slices.SortStableFunc(candidates, func(x, y int) int { return cmp.Compare(math.Round(swapCost(x)/step), math.Round(swapCost(y)/step)) })
	return slices.Concat(randomRows, candidates[:bestCount]), nil
}

// potential returns h(row), as package exchange defines it.
func (a *mmdAccumulator) potential(row int) float64 {
	return 2 * (a.similarity[row] - a.count*a.problem.Value[row])
}

// quantizationStep returns the unit in which exchanges are evaluated. It is far above the float64 rounding error
// by which back ends differ.
func (a *mmdAccumulator) quantizationStep() float64 {
	_, exponent := math.Frexp(slices.Max(slice.Map(a.rows, func(row int) float64 { return a.problem.Diagonal[row] })))
	return math.Ldexp(1, exponent-34)
}

// buildPool returns the potentials and distances of rows as integer multiples of the quantization step. Their means must be exact.
func (a *mmdAccumulator) buildPool(ctx context.Context, rows []int) (exchange.Pool, error) {
	const batchSize = 64
	scale := 1 / a.quantizationStep()
	pool := exchange.Pool{Potentials: slice.Map(rows, func(row int) float64 { return math.RoundToEven(a.potential(row) * scale) })}
	diagonal := slice.Map(rows, func(row int) float64 { return a.problem.Diagonal[row] })
	gramRows := backend.GramFunc(a.problem.Kernel, a.problem.NewSubsetBackend(rows))
	err := gramRows.ForEachRow(ctx, slice.Range(len(rows)), batchSize, len(rows), func(i int, gram []float64) {
		distances := make([]float32, len(rows))
		for j, k := range gram {
			distances[j] = float32(math.RoundToEven((diagonal[i] + diagonal[j] - 2*k) * scale))
		}
		pool.Distances = append(pool.Distances, distances)
	})
	return pool, err
}
