package kernelmean

import (
	"context"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
)

// ComputeGram sets dst[x] to k(row, x) for every row x, and makes the mean of row exact.
func (m *Means) ComputeGram(ctx context.Context, dst []float64, row int) error {
	return m.computeGramRows(ctx, []int{row}, [][]float64{dst})
}

// ForEachGram calls visit with the Gram row of each of rows in order, and makes their means exact.
// gram is valid until the next call of visit.
func (m *Means) ForEachGram(ctx context.Context, rows []int, visit func(i int, gram []float64)) error {
	const maxBatchRows, maxBatchValues = 32, 1 << 23
	batchSize := min(maxBatchRows, maxBatchValues/m.RowCount()+1)
	return backend.PairwiseFunc(m.computeGramRows).ForEachRow(ctx, rows, batchSize, m.RowCount(), visit)
}

// computeGramRows is ComputeGram for several rows. It writes the first len(rows) elements of dst.
func (m *Means) computeGramRows(ctx context.Context, rows []int, dst [][]float64) error {
	if err := m.Backend.Gram(ctx, m.Kernel, rows, dst[:len(rows)]); err != nil {
		return err
	}
	for i, row := range rows {
		if err := m.setInterval(row, pairwiseMean(dst[i]), 0); err != nil {
			return err
		}
	}
	return nil
}

// ForEachRowRange calls process in parallel on ranges of rows that are short enough for their Gram values to stay in the CPU cache.
func ForEachRowRange(ctx context.Context, rowCount int, process func(from, to int)) error {
	const rangeLength = 1024
	return parallel.ForRange(ctx, rowCount, rangeLength, process)
}
