package repo

import (
	"context"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// WithSubset returns d with the summary of one of its subsets. Rows that are loaded from the result have the subset's roles.
func (d Dataset) WithSubset(summary dataset.Summary) Dataset {
	d.Summary = summary
	return d
}

// WithStoredRoles returns d such that loaded rows have the dataset's own roles, whatever its subset.
func (d Dataset) WithStoredRoles() Dataset {
	d.Summary.Columns = d.storedColumns
	return d
}

// DatasetOfRun returns the dataset of r as r sees it: see Dataset.WithSubset.
func (s *Store) DatasetOfRun(ctx context.Context, r model.Run) (Dataset, error) {
	return s.DatasetWithSubset(ctx, r.DatasetID, r.Settings.SubsetKey)
}

// DatasetWithSubset returns the dataset with id and the stored subset with key, or ErrNotFound.
func (s *Store) DatasetWithSubset(ctx context.Context, id int64, key dataset.SubsetKey) (_ Dataset, err error) {
	defer wrapError(&err, "load dataset %d", id)
	return loadDatasetWithSubset(ctx, s.queries, id, key)
}

func loadDatasetWithSubset(ctx context.Context, q *query.Queries, id int64, key dataset.SubsetKey) (Dataset, error) {
	d, err := loadDataset(ctx, q, id)
	if err != nil || key == (dataset.SubsetKey{}) {
		return d, err
	}
	row, err := q.GetSubsetSummary(ctx, id, key.Rows, key.Roles)
	if err != nil {
		return Dataset{}, replaceNoRows(err, newDatasetNotFoundError(id))
	}
	s := d.Summary
	s.SubsetKey, s.FilteredRowCount, s.FeatureCount, s.MissingCount = key, row.FilteredRows, row.FeatureCount, int(row.MissingCells)
	s.HasIdenticalRows, s.DefaultScale, s.Classes = row.IdenticalRows, row.DefaultScale, decodeClasses(row.ClassLabels, row.ClassSizes)
	if s.ImageLayout = nil; row.ImageShape != nil {
		s.ImageLayout = &dataset.ImageLayout{
			Height: row.ImageShape[0], Width: row.ImageShape[1], ChannelCount: row.ImageShape[2], Black: row.ImageRange[0], White: row.ImageRange[1],
		}
	}
	s.Columns = slices.Clone(s.Columns)
	for i := range s.Columns {
		c := &s.Columns[i]
		c.Role, c.DateOrder = dataset.Role(row.ColumnRoles[i]), dataset.DateOrder(row.ColumnDateOrders[i])
		c.MissingCount, c.LevelCount = row.ColumnMissingCells[i], row.ColumnLevelCounts[i]
	}
	return d.WithSubset(s), nil
}

// loadSubsetRows returns the row indexes of the stored subset with key, or nil if it has all rows.
func (s *Store) loadSubsetRows(ctx context.Context, datasetID int64, key dataset.SubsetKey) (rows []int, err error) {
	defer wrapError(&err, "load subset of dataset %d", datasetID)
	if key.Rows == "" {
		return rows, nil
	}
	mask, err := s.queries.GetSubsetRowMask(ctx, datasetID, key.Rows)
	return dataset.DecodeRowMask(mask), replaceNoRows(err, newDatasetNotFoundError(datasetID))
}

// SaveSubset stores a subset of a dataset, unless it is stored or is the whole dataset. It must precede any run or map on the subset.
func (s *Store) SaveSubset(ctx context.Context, datasetID int64, subset dataset.Subset) (err error) {
	defer wrapError(&err, "save subset of dataset %d", datasetID)
	summary := subset.Summary
	if summary.SubsetKey == (dataset.SubsetKey{}) {
		return nil
	}
	record := query.InsertSubsetParams{
		DatasetID: datasetID, SubsetRows: summary.SubsetKey.Rows, SubsetRoles: summary.SubsetKey.Roles, RowMask: dataset.EncodeRowMask(subset.Rows),
		FilteredRows: summary.FilteredRowCount, FeatureCount: summary.FeatureCount, MissingCells: int64(summary.MissingCount),
		IdenticalRows: summary.HasIdenticalRows, DefaultScale: summary.DefaultScale,
		ColumnRoles:        slice.Map(summary.Columns, func(c dataset.ColumnSummary) string { return string(c.Role) }),
		ColumnDateOrders:   slice.Map(summary.Columns, func(c dataset.ColumnSummary) string { return string(c.DateOrder) }),
		ColumnMissingCells: slice.Map(summary.Columns, func(c dataset.ColumnSummary) int { return c.MissingCount }),
		ColumnLevelCounts:  slice.Map(summary.Columns, func(c dataset.ColumnSummary) int { return c.LevelCount }),
	}
	record.ClassLabels, record.ClassSizes = encodeClasses(summary.Classes)
	if image := summary.ImageLayout; image != nil {
		record.ImageShape, record.ImageRange = []int{image.Height, image.Width, image.ChannelCount}, []float64{image.Black, image.White}
	}
	if err = s.queries.InsertSubset(ctx, record); hasSQLState(err, codeForeignKeyViolation) {
		return newDatasetNotFoundError(datasetID)
	}
	return err
}
