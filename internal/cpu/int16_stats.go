package cpu

import (
	"context"
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
)

// The indices of a row's moments: 1, its squared norm, the square of that after scaling, and its squared quantization error.
const (
	countMoment = iota
	normMoment
	squaredNormMoment
	residualMoment
	momentCount
)

func (m *int16Matrix) momentsOf(row int) [momentCount]float64 {
	scaledNorm := m.norms[row] * m.scale * m.scale
	return [momentCount]float64{countMoment: 1, normMoment: m.norms[row], squaredNormMoment: scaledNorm * scaledNorm, residualMoment: m.residuals[row]}
}

// pairedTotals are sums over the rows y that a row is paired with, which have weights w, and are quantized to ŷ.
type pairedTotals struct {
	moments                           []float64 // weighted by |w|
	original, quantized, absQuantized []float64 // Σ w y, Σ w ŷ and Σ |w| ŷ, before scaling
}

// A decodedRow is one goroutine's copy of a centred row of an int16Matrix, before and after quantization.
type decodedRow struct {
	matrix              *int16Matrix
	row                 int
	original, quantized []float64
}

// newDecodedRow returns nil for a nil matrix.
func (m *int16Matrix) newDecodedRow() *decodedRow {
	if m == nil {
		return nil
	}
	return &decodedRow{matrix: m, original: make([]float64, m.Width), quantized: make([]float64, m.Width)}
}

func (d *decodedRow) load(row int) {
	d.row = row
	d.matrix.centreRow(d.original, row)
	d.matrix.forEachQuantizationBlock(row, func(from int, integers []int16, scale *float32) {
		step, dst := float64(*scale)/d.matrix.scale, d.quantized[from:][:len(integers)]
		for i, integer := range integers {
			dst[i] = step * float64(integer)
		}
	})
}

// computeStats returns the statistics of the row's squared distances to some rows, whose weights have the absolute sum pairCount.
// unit converts the matrix's squared distances to feature units.
//
// If quantization moves x by e to x̂, and y by f to ŷ, it subtracts 2(e·ŷ + x·f) from their squared distance. float32 adds some
// roundings of |x|² + |y|²: those of the products, five for the norms, and two for the scales in the totals here.
func (d *decodedRow) computeStats(paired pairedTotals, pairCount, unit float64) backend.QuantizationStats {
	m, moments := d.matrix, paired.moments
	norm, relativeError := m.norms[d.row], (m.metricRoundings()+7)*backend.Epsilon
	norms := moments[countMoment]*norm + moments[normMoment]
	quantizationNorm := math.Sqrt(m.residuals[d.row])*math.Sqrt(moments[normMoment]) + math.Sqrt(norm)*math.Sqrt(moments[residualMoment])
	return backend.QuantizationStats{
		PairCount:     pairCount,
		DistanceSum:   unit * (norms - 2*floats.Dot(d.quantized, paired.absQuantized)),
		ErrorSum:      unit * 2 * (floats.Dot(d.original, paired.original) - floats.Dot(d.quantized, paired.quantized)),
		SumErrorBound: unit * relativeError * norms,
		ErrorNorm:     unit * (2*quantizationNorm/m.scale + relativeError*(math.Sqrt(pairCount)*norm+math.Sqrt(moments[squaredNormMoment])/(m.scale*m.scale))),
	}
}

// quantizationStats returns the statistics of each row's squared distances in the tiles.
func (m *int16Matrix) quantizationStats(tiles backend.TileRange, unit float64) []backend.QuantizationStats {
	momentTotals := backend.NewBlockTotals(m.Len(), momentCount)
	for row := range m.norms {
		moments := m.momentsOf(row)
		floats.Add(momentTotals[row/backend.BlockRows], moments[:])
	}
	stats := make([]backend.QuantizationStats, m.Len())
	forEachBlock(m.Len(), func(from, to int) {
		block, decoded := from/backend.BlockRows, m.newDecodedRow()
		total := m.totals.SumPaired(tiles, block)
		paired := pairedTotals{momentTotals.SumPaired(tiles, block), total[:m.Width], total[m.Width:], total[m.Width:]}
		pairCount := paired.moments[countMoment]
		if tiles.Contains(block, block) {
			pairCount-- // a row's distance to itself is 0, so no other total needs correcting
		}
		for row := from; row < to && pairCount > 0; row++ {
			decoded.load(row)
			stats[row] = decoded.computeStats(paired, pairCount, unit)
		}
	})
	return stats
}

// sumSources returns the totals of the query's sources for each kernel, with its weights multiplied by their Float32Scale.
func (m *int16Matrix) sumSources(query backend.WeightedSumQuery, weightTotals []backend.WeightTotals) []pairedTotals {
	length := momentCount + 3*m.Width
	totalsIn := func(memory []float64, kernelIndex int) pairedTotals {
		moments, vectors := memory[kernelIndex*length:][:momentCount], memory[kernelIndex*length+momentCount:]
		return pairedTotals{moments, vectors[:m.Width], vectors[m.Width:][:m.Width], vectors[2*m.Width:][:m.Width]}
	}
	// One pass over the sources is too short to need cancellation, which is the only error.
	memory, _ := sumInParallel(context.Background(), query.Sources.Len(), len(query.Kernels)*length, func(memory []float64, from, to int) {
		decoded := m.newDecodedRow()
		for j := from; j < to; j++ {
			decoded.load(query.Sources.At(j))
			moments := m.momentsOf(decoded.row)
			for i, k := range query.Kernels {
				totals, weight := totalsIn(memory, i), k.Weight(j)*weightTotals[i].Float32Scale()
				floats.AddScaled(totals.moments, math.Abs(weight), moments[:])
				floats.AddScaled(totals.original, weight, decoded.original)
				floats.AddScaled(totals.quantized, weight, decoded.quantized)
				floats.AddScaled(totals.absQuantized, math.Abs(weight), decoded.quantized)
			}
		}
	})
	all := make([]pairedTotals, len(query.Kernels))
	for i := range all {
		all[i] = totalsIn(memory, i)
	}
	return all
}
