package repo

import (
	"context"

	"github.com/mmdcritic/mmdcritic/internal/repo/query"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A DatasetName is a dataset's id and name, as a menu needs them.
type DatasetName struct {
	ID   int64
	Name string
}

// ListDatasetNames returns every dataset's name, newest first. It is faster than ListDatasets, which counts runs.
func (s *Store) ListDatasetNames(ctx context.Context) (_ []DatasetName, err error) {
	defer wrapError(&err, "list dataset names")
	rows, err := s.queries.ListDatasetNames(ctx)
	return slice.Map(rows, func(d query.ListDatasetNamesRow) DatasetName { return DatasetName(d) }), err
}
