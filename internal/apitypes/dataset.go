package apitypes

import (
	"time"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// A Dataset is the JSON form of a stored dataset.
type Dataset struct {
	ID             int64     `json:"id"`
	Name           string    `json:"name"`
	CreatedAt      time.Time `json:"created_at"`
	RowCount       int       `json:"rows"`
	FeatureCount   int       `json:"features"`
	MissingCells   int       `json:"missing_cells"`
	HasImages      bool      `json:"pictures"`
	*DatasetSchema           // not in lists
}

// A DatasetSchema describes a dataset's columns and classes, and how its file was read.
type DatasetSchema struct {
	DefaultScale dataset.Scale   `json:"default_scale"`
	Sample       bool            `json:"sample"`         // the rows are a sample of the source file
	Shape        []int           `json:"shape,omitzero"` // of one row of an array
	Columns      []DatasetColumn `json:"columns"`
	Classes      []DatasetClass  `json:"classes"`

	ReadOptions dataset.ReadOptions `json:"read_options,omitzero"`
}

// A DatasetColumn describes a named column.
type DatasetColumn struct {
	Name         string       `json:"name"`
	Role         dataset.Role `json:"role"`
	MissingCells int          `json:"missing_cells"`
}

// A DatasetClass counts the rows with one label.
type DatasetClass struct {
	Label    string `json:"label"`
	RowCount int    `json:"rows"`
}

// NewDatasetListItem converts d, without a schema.
func NewDatasetListItem(d repo.DatasetEntry) Dataset {
	return Dataset{ID: d.ID, Name: d.Name, CreatedAt: d.CreatedAt, RowCount: d.RowCount, FeatureCount: d.FeatureCount, MissingCells: d.MissingCellCount, HasImages: d.HasImages}
}

// NewDataset converts d, with its schema.
func NewDataset(d repo.Dataset) Dataset {
	s := d.Summary
	layout := &DatasetSchema{s.DefaultScale, s.IsSampled, s.Shape, make([]DatasetColumn, len(s.Columns)), make([]DatasetClass, len(s.Classes)), d.ReadOptions}
	for i, c := range s.Columns {
		layout.Columns[i] = DatasetColumn{c.Name, c.Role, c.MissingCount}
	}
	for i, c := range s.Classes {
		layout.Classes[i] = DatasetClass(c)
	}
	return Dataset{d.ID, d.Name, d.CreatedAt, s.RowCount, s.FeatureCount, s.MissingCount, s.HasImages(), layout}
}
