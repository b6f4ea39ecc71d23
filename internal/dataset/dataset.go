// Package dataset defines the in-memory dataset and its column roles, scales its values to features, and matches new data to a
// training dataset.
package dataset

import (
	"errors"
	"fmt"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// A Dataset is an immutable set of rows, numbered from 0 in the order of the input.
// A row's values are its part of Array followed by its cells in Columns.
type Dataset struct {
	RowCount int
	Array    *Array // nil for a table
	Columns  []Column

	SourceRows    []int    // if sampled: each row's index in the input
	InputRowCount int      // if sampled: the input's row count; set only directly after reading
	Thumbnails    [][]byte // a PNG or JPEG for each row; nil if rows are drawn from their values or are not images

	ReadOptions      ReadOptions
	OverridesMissing bool // set only directly after reading new data: its missing codes replace those of the training data
}

// Array is a matrix without column names: pixels or embeddings.
type Array struct {
	Shape []int // of one row, such as [28 28] or [384]
	matrix.Matrix
}

// Role determines how a column is used.
type Role string

// Only Feature and Category columns affect distances; the others are stored and displayed.
const (
	Feature  Role = "feature"
	Category Role = "category"
	Label    Role = "label"
	ID       Role = "id"
	Ignored  Role = "ignored"
)

// Roles lists every role.
var Roles = []Role{Feature, Category, Label, ID, Ignored}

// AffectsDistance reports whether a column with this role contributes features.
func (r Role) AffectsDistance() bool { return r == Feature || r == Category }

// A Column is one named column. A Feature column has Numbers, and every other has Text.
type Column struct {
	Name    string
	Role    Role
	Numbers []float64 // NaN is missing
	Text    []string  // "" is missing

	DateOrder DateOrder // set for a Feature column of dates, whose Numbers are Unix times in seconds
	wasLabel  bool      // WithRoles gave the label another role
}

// Labels returns each row's label, or nil if the dataset has none.
func (d *Dataset) Labels() []string { return d.findColumnByRole(Label).Text }

// IDs returns each row's identifier, or nil if the dataset has none.
func (d *Dataset) IDs() []string { return d.findColumnByRole(ID).Text }

// findColumnByRole returns the first column with a role, or the zero Column.
func (d *Dataset) findColumnByRole(role Role) Column {
	for _, c := range d.Columns {
		if c.Role == role {
			return c
		}
	}
	return Column{}
}

// SourceRow returns a row's index in the input, before sampling.
func (d *Dataset) SourceRow(row int) int {
	if d.SourceRows == nil {
		return row
	}
	return d.SourceRows[row]
}

// Take returns a copy of the given rows, in the given order.
func (d *Dataset) Take(rows []int) *Dataset {
	subset := &Dataset{RowCount: len(rows), Columns: slices.Clone(d.Columns), SourceRows: matrix.Take(d.SourceRows, 1, rows), Thumbnails: matrix.Take(d.Thumbnails, 1, rows)}
	subset.ReadOptions, subset.OverridesMissing = d.ReadOptions, d.OverridesMissing
	if d.Array != nil {
		subset.Array = &Array{Shape: d.Array.Shape, Matrix: d.Array.Take(rows)}
	}
	for i, c := range d.Columns {
		subset.Columns[i].Numbers, subset.Columns[i].Text = matrix.Take(c.Numbers, 1, rows), matrix.Take(c.Text, 1, rows)
	}
	return subset
}

// ErrNoFeatures reports a dataset that is valid except that it has no features.
var ErrNoFeatures = errors.New("the data has no number or category column to compare rows by")

// Validate returns an error if d has no rows, no features, or an infinite value.
func (d *Dataset) Validate() error {
	if d.RowCount == 0 {
		return errors.New("the data has no rows")
	}
	hasFeatures := d.Array != nil && d.Array.Width > 0
	if hasFeatures {
		if index := d.Array.IndexInfinity(); index >= 0 {
			return newInfinityError(d.SourceRow(index/d.Array.Width), fmt.Sprint(index%d.Array.Width))
		}
	}
	for _, c := range d.Columns {
		hasFeatures = hasFeatures || c.Role.AffectsDistance()
		if row := matrix.IndexInfinity(c.Numbers); row >= 0 {
			return newInfinityError(d.SourceRow(row), fmt.Sprintf("%q", c.Name))
		}
	}
	if !hasFeatures {
		return ErrNoFeatures
	}
	return nil
}

func newInfinityError(row int, column string) error {
	return fmt.Errorf("row %d, column %s is infinite: replace it with a finite number or a missing value", row, column)
}

// ExcludeColumn returns d with the role of the named feature or category column changed to Ignored. The result shares memory with
// d, and is d if there is no such column.
func (d *Dataset) ExcludeColumn(name string) *Dataset {
	index := slices.IndexFunc(d.Columns, func(c Column) bool { return c.Name == name && c.Role.AffectsDistance() })
	if name == "" || index < 0 {
		return d
	}
	rest := *d
	rest.Columns = slices.Clone(d.Columns)
	rest.Columns[index] = Column{Name: name, Role: Ignored, Text: d.Columns[index].Cells()}
	return &rest
}
