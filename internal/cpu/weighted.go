package cpu

import (
	"context"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A WeightedScreenFunc computes a query that is neither empty nor exact in float32, with the gammas from
// backend.ScreenAccuracy.ScaleWeightedGamma.
type WeightedScreenFunc func(ctx context.Context, query backend.WeightedSumQuery, progress func(float64)) (ScreenedWeightedSums, error)

// ScreenedWeightedSums are each kernel's totals from a WeightedScreenFunc, and the inputs to their error bounds.
type ScreenedWeightedSums struct {
	Totals         []WeightedTotals
	ScreenAccuracy backend.ScreenAccuracy
	Norms          []float64
	RoundingModel  func(k kernel.Kernel, row int) backend.RoundingModel

	quantized *int16Matrix // if RoundingModel excludes the errors of the squared distances
}

// WeightedSums implements backend.Backend.
func (b *Backend) WeightedSums(ctx context.Context, query backend.WeightedSumQuery, progress func(float64)) ([]backend.Sums, error) {
	return b.WeightedSumsWith(ctx, b.screenWeighted, query, progress)
}

// WeightedSumsWith is WeightedSums with the screen delegated to screenWeighted, which may run on another device.
func (b *Backend) WeightedSumsWith(
	ctx context.Context, screenWeighted WeightedScreenFunc, query backend.WeightedSumQuery, progress func(float64),
) ([]backend.Sums, error) {
	if progress == nil {
		progress = func(float64) {}
	}
	switch {
	case query.IsEmpty():
		progress(1)
		return query.NewSums(), ctx.Err()
	case query.Exact:
		return b.sumWeightedExactly(ctx, query, progress)
	case query.Metric() == kernel.DotProduct:
		return b.sumWeightedProducts(ctx, screenWeighted, query, progress)
	}
	screened, err := screenWeighted(ctx, query, progress)
	if err != nil {
		return nil, err
	}
	return b.attachWeightedBounds(ctx, screened, query)
}

func (b *Backend) sumWeightedExactly(ctx context.Context, query backend.WeightedSumQuery, progress func(float64)) ([]backend.Sums, error) {
	const minWidenedRows = 16
	m := b.metricKernels(query.Metric())
	pass := rectanglePass[float64]{distanceKernel: m.exactKernelFor(query.Rows.Len()), addWeighted: b.instructionSet.addWeightedFloat64, rows: query.Rows, sources: query.Sources}
	if pass.groupWidth == 1 {
		pass.addWeighted = addWeighted[float64] // the vector routines need whole vectors of rows
	} else if m.widenedBulk.groupWidth > 0 && query.Rows.Len() >= max(minWidenedRows, m.widenedBulk.groupWidth) {
		pass.distanceKernel = m.widenedBulk
	}
	for _, k := range query.Kernels {
		pass.terms = append(pass.terms, weightedTerm[float64]{k, 1, b.newEvaluator(k.Kernel)})
	}
	totals, err := pass.run(ctx, progress)
	return slice.Map(totals, func(t WeightedTotals) backend.Sums { return backend.Sums{Value: t.Sums} }), err
}

func (b *Backend) screenWeighted(ctx context.Context, query backend.WeightedSumQuery, progress func(float64)) (ScreenedWeightedSums, error) {
	return b.runWeightedScreen(ctx, b.selectWeightedScreen(query), query, progress)
}

func (b *Backend) runWeightedScreen(ctx context.Context, s screen, query backend.WeightedSumQuery, progress func(float64)) (ScreenedWeightedSums, error) {
	s.ValueRoundings = valueRoundings + 1 + sourcesPerStep // the 1 is for rounding a weight
	pass := rectanglePass[float32]{distanceKernel: s.distanceKernel, addWeighted: b.instructionSet.addWeightedFloat32, rows: query.Rows, sources: query.Sources}
	for _, k := range query.Kernels {
		evaluate, gamma := b.instructionSet.families[k.Kernel.Family].evaluate, s.ScaleWeightedGamma(k.Kernel)
		weightScale := k.SumWeights(query.Sources.Len()).Float32Scale()
		pass.terms = append(pass.terms, weightedTerm[float32]{k, weightScale, func(values []float32) { evaluate(values, gamma) }})
	}
	totals, err := pass.run(ctx, progress)
	return ScreenedWeightedSums{totals, s.ScreenAccuracy, s.norms, s.roundingModel, s.quantized}, err
}

// attachWeightedBounds converts the totals of kernels of a distance to sums with bounds, in place.
func (b *Backend) attachWeightedBounds(ctx context.Context, s ScreenedWeightedSums, query backend.WeightedSumQuery) ([]backend.Sums, error) {
	weightTotals := slice.Map(query.Kernels, func(k backend.WeightedKernel) backend.WeightTotals { return k.SumWeights(query.Sources.Len()) })
	var paired []pairedTotals
	if s.quantized != nil {
		paired = s.quantized.sumSources(query, weightTotals)
	}
	forEachBlock(query.Rows.Len(), func(from, to int) {
		decoded := s.quantized.newDecodedRow()
		for r := from; r < to && ctx.Err() == nil; r++ {
			if s.quantized != nil {
				decoded.load(query.Rows.At(r))
			}
			for i, t := range s.Totals {
				k, absSum := query.Kernels[i].Kernel, t.AbsSums[r]
				bound := s.RoundingModel(k, query.Rows.At(r)).WeightedBound(k.Family, t.Sums[r], absSum, weightTotals[i])
				if s.quantized != nil {
					// The statistics are for scaled weights, which keeps their products with squared norms in range.
					scale := weightTotals[i].Float32Scale()
					stats := decoded.computeStats(paired[i], paired[i].moments[countMoment], kernel.SquaredEuclidean.UnitScale(b.features.Factor))
					corrected, correctedBound := stats.CorrectSum(k, scale*absSum, scale*bound)
					t.Sums[r], bound = t.Sums[r]+(corrected/scale-absSum), correctedBound/scale
				}
				t.AbsSums[r] = bound
			}
		}
	})
	return slice.Map(s.Totals, func(t WeightedTotals) backend.Sums { return backend.Sums{Value: t.Sums, Bound: t.AbsSums} }), ctx.Err()
}

// sumWeightedProducts is WeightedSums for kernels of the dot product. Those without a cheaper expansion share one screen.
func (b *Backend) sumWeightedProducts(
	ctx context.Context, screenWeighted WeightedScreenFunc, query backend.WeightedSumQuery, progress func(float64),
) (all []backend.Sums, err error) {
	rowCount, sourceCount := query.Rows.Len(), query.Sources.Len()
	equivalentRowCount := 4 * rowCount * sourceCount / (rowCount + sourceCount) // a triangle of these has as many pairs per expanded row
	isExpanded := func(k backend.WeightedKernel) bool {
		return hasLinearTimeSums(k.Kernel, equivalentRowCount, b.features.Width)
	}
	var screened ScreenedWeightedSums
	screenedQuery := query
	if screenedQuery.Kernels = slices.DeleteFunc(slices.Clone(query.Kernels), isExpanded); len(screenedQuery.Kernels) == 0 {
		defer progress(1)
	} else if screened, err = screenWeighted(ctx, screenedQuery, progress); err != nil {
		return nil, err
	}
	all = make([]backend.Sums, len(query.Kernels))
	for i, k := range query.Kernels {
		if isExpanded(k) {
			all[i], err = b.sumWeightedByExpansion(ctx, k, query.Rows, query.Sources)
		} else {
			all[i], err = b.attachCubicBounds(ctx, screened, k, query)
			screened.Totals = screened.Totals[1:]
		}
		if err != nil {
			return nil, err
		}
	}
	return all, nil
}

// attachCubicBounds returns the first totals of s, which are those of k, with their bounds. If float32 may have overflowed, it
// recomputes them in float64, for which those bounds hold too.
func (b *Backend) attachCubicBounds(ctx context.Context, s ScreenedWeightedSums, k backend.WeightedKernel, query backend.WeightedSumQuery) (backend.Sums, error) {
	bounds, isInRange := s.ScreenAccuracy.BoundWeightedCubic(k, query.Rows, query.Sources, s.Norms)
	if isInRange {
		return backend.Sums{Value: s.Totals[0].Sums, Bound: bounds}, nil
	}
	query.Kernels = []backend.WeightedKernel{k}
	exact, err := b.sumWeightedExactly(ctx, query, func(float64) {})
	return backend.Sums{Value: exact[0].Value, Bound: bounds}, err
}
