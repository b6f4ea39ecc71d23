package repo

import (
	"context"
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A RowRange is the row indexes from First to End-1.
type RowRange struct{ First, End int }

// Len returns the number of rows.
func (r RowRange) Len() int { return r.End - r.First }

// ScoreColumns hold a run's scores for each row of a RowRange.
type ScoreColumns struct {
	Witness      []float32
	WitnessBound []float32 // NaN under the all-pairs screen
	Nearest      []int32   // the row of the nearest prototype
	Distance     []float64
}

// LoadScoreRange returns a run's scores for a range of rows.
func (s *Store) LoadScoreRange(ctx context.Context, runID int64, rows RowRange) (_ ScoreColumns, err error) {
	defer wrapError(&err, "load scores of run %d", runID)
	chunks, err := s.queries.ListScoreChunks(ctx, runID, rows.First, rows.End)
	scores, copiedCount := ScoreColumns{make([]float32, rows.Len()), slices.Repeat([]float32{float32(math.NaN())}, rows.Len()), make([]int32, rows.Len()), make([]float64, rows.Len())}, 0
	for _, c := range chunks {
		offset := c.FirstRow - rows.First
		copiedCount += copyChunk(scores.Witness, c.Witnesses, offset)
		copyChunk(scores.WitnessBound, c.WitnessBounds, offset)
		copyChunk(scores.Nearest, c.NearestRows, offset)
		copyChunk(scores.Distance, c.Distances, offset)
	}
	if err == nil && copiedCount != rows.Len() {
		err = newNoResultError(runID)
	}
	return scores, err
}

// LoadTextRange returns a range of the column at columnIndex, as text. It transfers no other column.
func (s *Store) LoadTextRange(ctx context.Context, d Dataset, columnIndex int, rows RowRange) (_ []string, err error) {
	defer wrapError(&err, "load column %d of dataset %d", columnIndex, d.ID)
	column := d.storedColumns[columnIndex]
	slot := slice.Count(d.storedColumns[:columnIndex+1], func(c dataset.ColumnSummary) bool { return isFeatureColumn(c) == isFeatureColumn(column) })
	if isFeatureColumn(column) {
		numbers, err := s.loadNumberRange(ctx, d, slot, rows)
		return dataset.Column{Numbers: numbers, DateOrder: column.DateOrder}.Cells(), err
	}
	chunks, err := s.queries.ListTextChunks(ctx, query.ListTextChunksParams{Slot: slot, DatasetID: d.ID, StartRow: rows.First, EndRow: rows.End, ChunkRows: d.rowsPerChunk})
	cells, copiedCount := make([]string, rows.Len()), 0
	for _, c := range chunks {
		copiedCount += copyChunk(cells, c.Cells, c.FirstRow-rows.First)
	}
	if err == nil && copiedCount != rows.Len() {
		err = newDatasetNotFoundError(d.ID)
	}
	for i, cell := range cells {
		cells[i] = unescape(cell)
	}
	return cells, err
}

func (s *Store) loadNumberRange(ctx context.Context, d Dataset, slot int, rows RowRange) ([]float64, error) {
	chunks, err := s.queries.ListNumberChunks(ctx, query.ListNumberChunksParams{
		Slot: slot, Width: slice.Count(d.storedColumns, isFeatureColumn), DatasetID: d.ID, StartRow: rows.First, EndRow: rows.End, ChunkRows: d.rowsPerChunk,
	})
	numbers, copiedCount := make([]float64, rows.Len()), 0
	for _, c := range chunks {
		copiedCount += copyChunk(numbers, c.Cells, c.FirstRow-rows.First)
	}
	if err == nil && copiedCount != rows.Len() {
		err = newDatasetNotFoundError(d.ID)
	}
	return numbers, err
}

// LoadSourceRowRange returns, for a range of a sampled dataset's rows, their indexes in the source file.
func (s *Store) LoadSourceRowRange(ctx context.Context, d Dataset, rows RowRange) (_ []int, err error) {
	defer wrapError(&err, "load source rows of dataset %d", d.ID)
	chunks, err := s.queries.ListSourceRowChunks(ctx, query.ListSourceRowChunksParams{DatasetID: d.ID, StartRow: rows.First, EndRow: rows.End, ChunkRows: d.rowsPerChunk})
	sourceRows, copiedCount := make([]int, rows.Len()), 0
	for _, c := range chunks {
		copiedCount += copyChunk(sourceRows, c.SourceRows, c.FirstRow-rows.First)
	}
	if err == nil && copiedCount != rows.Len() {
		err = newDatasetNotFoundError(d.ID)
	}
	return sourceRows, err
}

// LoadOutputRange returns the predictions that a run explains, for a range of rows. They are zero if it explains none.
func (s *Store) LoadOutputRange(ctx context.Context, r model.Run, rows RowRange) (_ []dataset.ModelOutput, err error) {
	defer wrapError(&err, "load predictions of run %d", r.ID)
	chunks, err := s.queries.ListOutputChunks(ctx, query.ListOutputChunksParams{DatasetID: r.DatasetID, Name: escape(r.Settings.Predictions), StartRow: rows.First, EndRow: rows.End})
	outputs, copiedCount := make([]dataset.ModelOutput, rows.Len()), 0
	for _, c := range chunks {
		copiedCount += copyChunk(outputs, decodeOutputs(c.Outputs, c.Probabilities, c.Disagreements), c.FirstRow-rows.First)
	}
	if err == nil && r.Settings.Predictions != "" && copiedCount != rows.Len() {
		err = newNoResultError(r.ID)
	}
	return outputs, err
}

// copyChunk copies chunk to dst at offset, which may be negative, clipping it at both ends. It returns the number of elements copied.
func copyChunk[T any](dst, chunk []T, offset int) int {
	return copy(dst[max(offset, 0):], chunk[min(max(-offset, 0), len(chunk)):])
}
