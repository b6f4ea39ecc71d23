package repo

import (
	"context"
	"errors"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/mmdcritic/mmdcritic/db"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/slice"
	"github.com/mmdcritic/mmdcritic/internal/thumbnail"
)

func insertThumbnails(ctx context.Context, tx transaction, datasetID int64, thumbnails [][]byte) error {
	if thumbnails == nil {
		return nil
	}
	_, err := tx.CopyFrom(ctx, pgx.Identifier{db.Schema, "thumbnails"}, []string{"dataset_id", "row_index", "picture"},
		pgx.CopyFromSlice(len(thumbnails), func(row int) ([]any, error) { return []any{datasetID, row, thumbnails[row]}, nil }))
	return err
}

func (s *Store) loadThumbnails(ctx context.Context, datasetID int64, rows []int) ([][]byte, error) {
	thumbnails, err := s.queries.ListThumbnails(ctx, slice.Map(rows, func(row int) int64 { return int64(row) }), datasetID)
	if err == nil && len(thumbnails) != len(rows) {
		return nil, newDatasetNotFoundError(datasetID) // deleted concurrently
	}
	return thumbnails, err
}

// reuseStoredThumbnails returns d with the encoded bytes of a stored dataset's thumbnails, if their pixels are equal. The content hash
// covers the encoded bytes, and another build may compress the same pixels differently.
func (s *Store) reuseStoredThumbnails(ctx context.Context, d *dataset.Dataset) (*dataset.Dataset, error) {
	if d.Thumbnails == nil {
		return d, nil
	}
	datasets, err := s.queries.ListDatasets(ctx)
	if err != nil {
		return nil, err
	}
	for _, candidate := range slices.Backward(datasets) { // oldest first
		if !candidate.HasImages || candidate.RowCount != d.RowCount {
			continue
		}
		stored, err := s.loadThumbnails(ctx, candidate.ID, slice.Range(d.RowCount))
		if err != nil && !errors.Is(err, ErrNotFound) {
			return nil, err
		}
		if slices.EqualFunc(stored, d.Thumbnails, thumbnail.EqualPixels) {
			withStored := *d
			withStored.Thumbnails = stored
			return &withStored, nil
		}
	}
	return d, nil
}
