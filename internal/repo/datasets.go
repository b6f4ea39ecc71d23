package repo

import (
	"context"
	"strings"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A Dataset is the metadata of a stored dataset. LoadAllRows, LoadRows and LoadRowPage fetch its values.
type Dataset struct {
	ID        int64
	Name      string
	CreatedAt time.Time
	Bytes     int64           // of its values, before compression
	Summary   dataset.Summary // of a subset, after WithSubset

	ReadOptions dataset.ReadOptions

	storedColumns []dataset.ColumnSummary // with the roles that determine how they are stored
	arrayWidth    int
	rowsPerChunk  int
}

// A DatasetEntry is one item of ListDatasets.
type DatasetEntry struct {
	ID               int64
	Name             string
	CreatedAt        time.Time
	Bytes            int64
	RowCount         int
	FeatureCount     int
	MissingCellCount int // cells
	ClassCount       int // 0 without labels
	HasImages        bool
	RunCount         int
}

// ListDatasets returns every dataset, newest first.
func (s *Store) ListDatasets(ctx context.Context) (_ []DatasetEntry, err error) {
	defer wrapError(&err, "list datasets")
	rows, err := s.queries.ListDatasets(ctx)
	return slice.Map(rows, func(d query.ListDatasetsRow) DatasetEntry {
		return DatasetEntry{
			ID: d.ID, Name: d.Name, CreatedAt: d.CreatedAt, Bytes: d.SizeBytes, RowCount: d.RowCount, FeatureCount: d.FeatureCount,
			MissingCellCount: int(d.MissingCells), ClassCount: d.ClassCount, HasImages: d.HasImages, RunCount: d.RunCount,
		}
	}), err
}

// DatasetByID returns the dataset with id, or ErrNotFound.
func (s *Store) DatasetByID(ctx context.Context, id int64) (_ Dataset, err error) {
	defer wrapError(&err, "load dataset %d", id)
	return loadDataset(ctx, s.queries, id)
}

// DatasetByName returns the dataset called name, or ErrNotFound.
func (s *Store) DatasetByName(ctx context.Context, name string) (_ Dataset, err error) {
	defer wrapError(&err, "load dataset %q", name)
	notFoundErr := newUserError(ErrNotFound, "there is no dataset named %q: see the list of datasets", name)
	if !isSearchable(name) {
		return Dataset{}, notFoundErr
	}
	id, err := s.queries.GetDatasetIDByName(ctx, strings.TrimSpace(name))
	if err != nil {
		return Dataset{}, replaceNoRows(err, notFoundErr)
	}
	return s.DatasetByID(ctx, id)
}

// RenameDataset sets a dataset's name. It returns ErrConflict if another dataset has that name.
func (s *Store) RenameDataset(ctx context.Context, id int64, name string) (err error) {
	defer wrapError(&err, "rename dataset %d", id)
	name = strings.TrimSpace(name)
	if err := validateDatasetName(name); err != nil {
		return err
	}
	return s.withTransaction(ctx, func(tx transaction) error {
		switch renamedCount, err := tx.RenameDataset(ctx, name, id); {
		case hasSQLState(err, codeUniqueViolation):
			return newDuplicateNameError(name)
		case err != nil:
			return err
		case renamedCount == 0:
			return newDatasetNotFoundError(id)
		}
		return syncDataViews(ctx, tx, nil)
	})
}

// DeleteDataset deletes a dataset with its runs and their results. Running jobs stop at their next heartbeat.
func (s *Store) DeleteDataset(ctx context.Context, id int64) (err error) {
	defer wrapError(&err, "delete dataset %d", id)
	return s.withTransaction(ctx, func(tx transaction) error {
		switch deletedCount, err := tx.DeleteDataset(ctx, id); {
		case err != nil:
			return err
		case deletedCount == 0:
			return newDatasetNotFoundError(id)
		}
		return syncDataViews(ctx, tx, nil)
	})
}

func validateDatasetName(name string) error {
	if name == "" {
		return newUserError(ErrInvalid, "the dataset's name is empty: give it one")
	}
	return validateName(name)
}

func newDuplicateNameError(name string) error {
	return newUserError(ErrConflict, "another dataset is named %q: choose another name, or rename or delete that one", name)
}

func loadDataset(ctx context.Context, q *query.Queries, id int64) (Dataset, error) {
	// The columns are read first, so that a concurrent delete gives ErrNotFound and not a dataset without columns.
	columns, err := q.ListColumns(ctx, id)
	if err != nil {
		return Dataset{}, err
	}
	d, err := q.GetDataset(ctx, id)
	if err != nil {
		return Dataset{}, replaceNoRows(err, newDatasetNotFoundError(id))
	}
	summary := dataset.Summary{
		RowCount: d.RowCount, FeatureCount: d.FeatureCount, MissingCount: int(d.MissingCells), HasIdenticalRows: d.IdenticalRows,
		Precision: matrix.Precision(orZero(d.ArrayPrecision)), Shape: d.ArrayShape, DefaultScale: d.DefaultScale,
		IsSampled: d.IsSample, HasThumbnails: d.HasThumbnails, Classes: decodeClasses(d.ClassLabels, d.ClassSizes),
		Columns: slice.Map(columns, func(c query.ListColumnsRow) dataset.ColumnSummary {
			return dataset.ColumnSummary{
				Name: unescape(c.Name), Role: dataset.Role(c.Role), MissingCount: c.MissingCells, LevelCount: c.LevelCount, DateOrder: dataset.DateOrder(c.DateOrder),
			}
		}),
	}
	if summary.PredictionFiles, err = listPredictionFiles(ctx, q, id); err != nil {
		return Dataset{}, err
	}
	if d.ImageHeight != nil {
		summary.ImageLayout = &dataset.ImageLayout{
			Height: *d.ImageHeight, Width: *d.ImageWidth, ChannelCount: *d.ImageChannels, Black: *d.ImageBlack, White: *d.ImageWhite,
		}
	}
	return Dataset{
		ID: d.ID, Name: d.Name, CreatedAt: d.CreatedAt, Bytes: d.SizeBytes, Summary: summary, ReadOptions: decodeReadOptions(d),
		storedColumns: summary.Columns, arrayWidth: d.ArrayWidth, rowsPerChunk: d.ChunkRows,
	}, nil
}

func encodeClasses(classes []dataset.Class) (labels []string, sizes []int) {
	return slice.Map(classes, func(c dataset.Class) string { return escape(c.Label) }), slice.Map(classes, func(c dataset.Class) int { return c.RowCount })
}

func decodeClasses(labels []string, sizes []int) (classes []dataset.Class) {
	for i, label := range labels {
		classes = append(classes, dataset.Class{Label: unescape(label), RowCount: sizes[i]})
	}
	return classes
}
