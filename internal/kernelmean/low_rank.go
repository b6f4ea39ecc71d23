package kernelmean

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

// MaxRank returns the highest rank that BoundByLowRank uses for rowCount rows. Its factor holds one float64 per row and rank.
func MaxRank(rowCount int) int {
	const maxRank, maxFactorBytes = 256, 1 << 30
	return min(maxRank, maxFactorBytes/8/rowCount)
}

// BoundByLowRank narrows all intervals at once, if that is faster than the recomputations so far plus pendingCount more.
// In few dimensions, the Gram matrix of a smooth kernel has low rank to the precision of float64,
// so a partial pivoted Cholesky factor L gives μ(z) as L(z) times the mean row of L.
func (m *Means) BoundByLowRank(ctx context.Context, pendingCount int) error {
	const minRank = 32
	// Rank r costs as much as r² / (4 + width/4) exact means. It may be too low to help, so it gets half of their time.
	exactCount := m.RecomputedCount + pendingCount
	rank := min(MaxRank(m.RowCount()), int(math.Sqrt(float64(exactCount*(16+m.Features.Width)/8))), exactCount/16)
	if m.Kernel.Family.Metric() == kernel.DotProduct || rank < max(minRank, m.MaxRankTried*3/2) {
		return nil
	}
	m.MaxRankTried = rank
	factor, err := m.factorizeGram(ctx, rank)
	if err != nil {
		return err
	}
	approximations := make([]float64, m.RowCount())
	for _, column := range factor.columns {
		floats.AddScaled(approximations, pairwiseMean(column), column)
	}
	residualNorms, err := factor.boundResidualNorms(ctx, m.Features.Width)
	if err != nil {
		return err
	}
	meanResidualNorm := pairwiseMean(residualNorms)
	for row, residualNorm := range residualNorms {
		if errorBound := residualNorm * meanResidualNorm; errorBound < m.Bound[row] {
			if err := m.setInterval(row, approximations[row], errorBound); err != nil {
				return err
			}
		}
	}
	return nil
}

// A pivotedCholesky is the first columns of the pivoted Cholesky factor of a Gram matrix with a unit diagonal.
type pivotedCholesky struct {
	pivots           []int
	columns          [][]float64 // one per pivot, with a value for every row
	residualDiagonal []float64   // of the Gram matrix minus L Lᵀ
}

// factorizeGram pivots on the row with the largest residual, until it reaches rank or the residual is near rounding error.
func (m *Means) factorizeGram(ctx context.Context, rank int) (*pivotedCholesky, error) {
	const minResidual = 1e-11
	factor := &pivotedCholesky{residualDiagonal: slices.Clone(m.Diagonal)}
	for len(factor.pivots) < rank && floats.Max(factor.residualDiagonal) > minResidual {
		pivot, column := floats.MaxIdx(factor.residualDiagonal), make([]float64, m.RowCount())
		if err := m.ComputeGram(ctx, column, pivot); err != nil {
			return nil, err
		}
		scale := 1 / math.Sqrt(factor.residualDiagonal[pivot])
		err := ForEachRowRange(ctx, len(column), func(from, to int) {
			segment := column[from:to]
			for _, previous := range factor.columns {
				floats.AddScaled(segment, -previous[pivot], previous[from:to])
			}
			for i := range segment {
				segment[i] *= scale
				factor.residualDiagonal[from+i] -= segment[i] * segment[i]
			}
		})
		if err != nil {
			return nil, err
		}
		factor.pivots, factor.columns = append(factor.pivots, pivot), append(factor.columns, column)
	}
	return factor, nil
}

// boundResidualNorms bounds each row's distance from the span of the pivots in the kernel's feature space. The product of two
// such distances bounds the error of L Lᵀ for that pair. Rounding error grows with the coefficients that express a row in terms
// of the pivots, so it solves for those by back substitution, and overwrites c.columns with them.
func (c *pivotedCholesky) boundResidualNorms(ctx context.Context, width int) ([]float64, error) {
	pivotBlock := make([][]float64, len(c.pivots))
	for j, column := range c.columns {
		for _, pivot := range c.pivots {
			pivotBlock[j] = append(pivotBlock[j], column[pivot])
		}
	}
	relativeError, residualNorms := 4*0x1p-53*float64(len(c.pivots)+width+32), make([]float64, len(c.residualDiagonal))
	return residualNorms, ForEachRowRange(ctx, len(residualNorms), func(from, to int) {
		coefficientNorms := slices.Repeat([]float64{1}, to-from)
		for j, column := range slices.Backward(c.columns) {
			coefficients := column[from:to]
			for later := j + 1; later < len(c.columns); later++ {
				floats.AddScaled(coefficients, -pivotBlock[j][later], c.columns[later][from:to])
			}
			floats.Scale(1/pivotBlock[j][j], coefficients)
			for i, coefficient := range coefficients {
				coefficientNorms[i] += math.Abs(coefficient)
			}
		}
		for i, norm := range coefficientNorms {
			residualNorms[from+i] = math.Sqrt(max(c.residualDiagonal[from+i], 0) + relativeError*norm*norm)
		}
	})
}
