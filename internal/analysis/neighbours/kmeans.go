package neighbours

import (
	"context"
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// fitCentroids returns about √n centroids in the precision of rows, by Lloyd's algorithm on a sample. Their mean cell has more than
// count rows.
func fitCentroids(ctx context.Context, rows matrix.Features, count int) (matrix.Features, error) {
	const sampleRowsPerCell, iterationCount = 64, 6
	cellCount := min(int(math.Sqrt(float64(rows.Len()))), rows.Len()/(count+1))
	sample := rows.Take(rand.New(rand.NewPCG(0, 0)).Perm(rows.Len())[:min(rows.Len(), sampleRowsPerCell*cellCount)])
	centroids, values := sample.Take(slice.Range(cellCount)), make([]float64, rows.Width)
	for range iterationCount {
		cells, err := assignCells(ctx, centroids, sample)
		if err != nil {
			return matrix.Features{}, err
		}
		sums := slice.Make2D[float64](cellCount, rows.Width)
		for row, cell := range cells {
			sample.CopyRow(values, row)
			floats.Add(sums[cell], values)
		}
		for cell, size := range countCellRows(cells, cellCount) {
			if size > 0 {
				setRow(centroids.Matrix, cell, floats.ScaleTo(values, 1/float64(size), sums[cell]))
			}
		}
	}
	return centroids, nil
}

// setRow rounds values to the precision of m.
func setRow(m matrix.Matrix, row int, values []float64) {
	for i, v := range values {
		switch index := row*m.Width + i; m.Precision() {
		case matrix.Uint8:
			m.Uint8[index] = uint8(math.Round(v))
		case matrix.Float32:
			m.Float32[index] = float32(v)
		case matrix.Float64:
			m.Float64[index] = v
		}
	}
}

// assignCells returns each row's nearest centroid.
func assignCells(ctx context.Context, centroids, rows matrix.Features) ([]int32, error) {
	const batchSize = 1 << 15 // each batch is copied
	cells := make([]int32, 0, rows.Len())
	for from := 0; from < rows.Len(); from += batchSize {
		found, err := searchExactly(ctx, centroids, rows.RowRange(from, min(from+batchSize, rows.Len())), 1, ignoreProgress)
		if err != nil {
			return nil, err
		}
		cells = append(cells, found.Rows...)
	}
	return cells, nil
}

func countCellRows(cells []int32, cellCount int) []int {
	sizes := make([]int, cellCount)
	for _, cell := range cells {
		sizes[cell]++
	}
	return sizes
}
