package repo

import (
	"context"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// LoadAscendingRows returns the values of rowIndexes, which must be in ascending order, and perhaps no thumbnails. If they are dense, it
// reads whole chunks, which is much faster than LoadRows.
func (s *Store) LoadAscendingRows(ctx context.Context, d Dataset, rowIndexes []int) (_ *dataset.Dataset, err error) {
	const maxSpanPerRow = 16 // limits the memory for the rows in between
	if len(rowIndexes) == 0 {
		return s.LoadRows(ctx, d, rowIndexes)
	}
	start := rowIndexes[0] / d.rowsPerChunk * d.rowsPerChunk
	end := min((rowIndexes[len(rowIndexes)-1]/d.rowsPerChunk+1)*d.rowsPerChunk, d.Summary.RowCount)
	if end-start > maxSpanPerRow*len(rowIndexes) {
		return s.LoadRows(ctx, d, rowIndexes)
	}
	defer wrapError(&err, "load rows %d to %d of dataset %d", start, end-1, d.ID)
	span, err := s.readChunks(ctx, d, end-start, query.ListChunks, start, d.ID, end)
	if err != nil {
		return nil, err
	}
	return span.Take(slice.Map(rowIndexes, func(row int) int { return row - start })), nil
}
