package kernelmean

import (
	"context"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// minNearDuplicateCount is about as many means as a back end recomputes in the time of one call of boundNearDuplicates.
const minNearDuplicateCount = 64

// boundNearDuplicates narrows the intervals of the near-duplicates of the row anchor, which the all-pairs pass cannot rank,
// by a first-order Taylor expansion of μ at anchor. A positive definite kernel has its highest curvature at distance 0,
// so the remainder at distance r is at most -k′(0) gamma r².
func (m *Means) boundNearDuplicates(ctx context.Context, anchor int) error {
	k, rowCount := m.Kernel, m.RowCount()
	if !k.Family.IsSmooth() {
		return nil
	}
	squaredDistances := make([]float64, rowCount)
	if err := m.Backend.Distances(ctx, []int{anchor}, [][]float64{squaredDistances}); err != nil {
		return err
	}
	errorBound := func(row int) float64 {
		return radialRoundingError - k.Family.Derivative(0)*(k.Gamma*squaredDistances[row])
	}
	classRows := slice.Filter(slice.Range(rowCount), func(row int) bool { return m.Class(row) == m.Class(anchor) })
	nearRows := slice.Filter(classRows, func(row int) bool { return errorBound(row) < m.Bound[row]/2 })
	if len(nearRows) < minNearDuplicateCount {
		return nil
	}

	offsetOf, gradient, gram := m.newOffsetFunc(anchor), make([]float64, m.Features.Width), make([]float64, rowCount)
	for _, row := range classRows {
		gram[row] = k.At(squaredDistances[row])
		floats.AddScaled(gradient, k.Family.Derivative(k.Gamma*squaredDistances[row]), offsetOf(row))
	}
	anchorMean, gradientScale := pairwiseMean(gram), -2*m.Features.Factor*m.Features.Factor/float64(rowCount)
	for _, row := range nearRows {
		if err := m.setInterval(row, anchorMean+k.Gamma*(gradientScale*floats.Dot(gradient, offsetOf(row))), errorBound(row)); err != nil {
			return err
		}
	}
	return nil
}

// newOffsetFunc returns a function that subtracts the row anchor from a row, without applying Features.Factor.
// Its result is valid until its next call.
func (m *Means) newOffsetFunc(anchor int) func(row int) []float64 {
	origin, offset := make([]float64, m.Features.Width), make([]float64, m.Features.Width)
	m.Features.CopyRow(origin, anchor)
	return func(row int) []float64 {
		m.Features.CopyRow(offset, row)
		floats.Sub(offset, origin)
		return offset
	}
}
