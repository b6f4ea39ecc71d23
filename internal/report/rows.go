package report

import (
	"context"
	"fmt"
	"html/template"
	"path"
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// MaxTableColumns is the maximum number of columns in a table of rows. A row's own page shows all columns.
const MaxTableColumns = 30

// MaxTooltipColumns is the number of columns in the tooltip of a map point.
const MaxTooltipColumns = 6

// maxSingleLineLength is the length in bytes of the longest text that a cell shows on one line.
const maxSingleLineLength = 32

// A RowsView is the view model of some rows of a dataset, shown as images or as a table.
type RowsView struct {
	HasImages          bool // each row has an ImageURL
	IsEmbedding        bool // the features are an array with too many elements for table columns
	HasStrips          bool // each row's ImageURL draws its embedding, because there is no text to show
	HasLabels          bool
	HasPredictions     bool // each row has a model's Output
	IsSample           bool
	Columns            []dataset.Column // parallel to each row's Cells; excludes the label
	OmittedColumnCount int              // columns beyond MaxTableColumns
	Rows               []RowView
}

// A RowView is one row of a RowsView.
type RowView struct {
	Index     int
	URL       string // of the row's page; "" if the dataset is not stored
	Label     string
	ID        string
	SourceRow *int // index in the source data, if the dataset is a sample
	ImageURL  template.URL
	Cells     []CellView

	HasPrediction bool
	Output        dataset.ModelOutput
}

// BaseName returns the last path element of ID, which distinguishes the images of one directory.
func (r RowView) BaseName() string { return path.Base(r.ID) }

// highlightCells highlights the row's cells in the given dataset columns.
func (r RowView) highlightCells(columns []int) {
	for i, c := range r.Cells {
		r.Cells[i].IsHighlighted = slices.Contains(columns, c.column)
	}
}

// A CellView is one formatted table cell.
type CellView struct {
	Text          string // "" if it is missing
	IsNumber      bool
	IsHighlighted bool
	IsLongText    bool // text that an embedding represents, which is wrapped instead of truncated

	column int
}

// LoadRows loads the given rows of a stored dataset.
func (l *Loader) LoadRows(ctx context.Context, d repo.Dataset, rows []int) (RowsView, error) {
	subset, err := l.Store.LoadRows(ctx, d, rows)
	if err != nil {
		return RowsView{}, err
	}
	return NewRowsView(d, subset.ArrayAsColumns(d.Summary.ImageLayout, MaxTableColumns), rows, nil)
}

// LoadRunRows is LoadRows with the predictions of run r, and with the columns that r weights most first.
func (l *Loader) LoadRunRows(ctx context.Context, d repo.Dataset, r model.Run, rows []int) (RowsView, error) {
	subset, err := l.Store.LoadRows(ctx, d, rows)
	if err != nil {
		return RowsView{}, err
	}
	weights, err := l.Store.LoadWeights(ctx, r)
	if err != nil {
		return RowsView{}, err
	}
	subset = subset.ArrayAsColumns(d.Summary.ImageLayout, MaxTableColumns)
	view, err := NewRowsView(d, subset, rows, dataset.FindTopColumns(subset.Columns, weights, MaxTooltipColumns))
	if err == nil {
		err = l.addPredictions(ctx, r, &view)
	}
	return view, err
}

// NewRowsView returns the view of subset, which holds the given rows of d.
// If there are more than MaxTableColumns columns, priorityColumns come first and none of them is omitted.
func NewRowsView(d repo.Dataset, subset *dataset.Dataset, rows, priorityColumns []int) (RowsView, error) {
	labels, imageFormat, imageSource := subset.Labels(), d.Summary.ImageLayout, subset
	view := RowsView{HasImages: d.Summary.HasImages(), IsEmbedding: !d.Summary.HasImages() && subset.Array != nil, HasLabels: labels != nil}
	view.IsSample = subset.SourceRows != nil
	view.HasStrips = view.IsEmbedding && subset.HasOnlyArray()
	if view.HasStrips {
		imageFormat, imageSource = new(subset.Array.HeatmapLayout()), &dataset.Dataset{RowCount: subset.RowCount, Array: subset.Array}
	}
	columns := view.selectColumns(subset.Columns, priorityColumns)
	for i, index := range rows {
		row := RowView{Index: index, Cells: slice.Map(columns, func(column int) CellView { return NewCellView(subset, i, column) })}
		for j, c := range row.Cells {
			row.Cells[j].IsLongText = d.Summary.Shape != nil && !view.HasImages && len(c.Text) > maxSingleLineLength && strings.Contains(c.Text, " ")
		}
		if d.ID != 0 {
			row.URL = fmt.Sprintf("%s/rows/%d", DatasetPath(d.ID), index)
		}
		if view.HasLabels {
			row.Label = format.Truncate(labels[i])
		}
		if ids := subset.IDs(); ids != nil {
			row.ID = format.Truncate(ids[i])
		}
		if view.IsSample {
			row.SourceRow = &subset.SourceRows[i]
		}
		if view.HasImages || view.HasStrips {
			var err error
			if row.ImageURL, err = EncodeImageURL(imageFormat, imageSource, i, maxThumbnailSide); err != nil {
				return RowsView{}, err
			}
		}
		view.Rows = append(view.Rows, row)
	}
	return view, nil
}

// selectColumns sets Columns and OmittedColumnCount, and returns the indexes of the selected columns.
func (view *RowsView) selectColumns(all []dataset.Column, priorityColumns []int) []int {
	var columns []int
	for i, c := range all {
		if c.Role != dataset.Label && (!view.HasImages || c.Role != dataset.Feature) {
			columns = append(columns, i)
		}
	}
	if len(columns) > MaxTableColumns {
		isPriority := func(column int) bool {
			return all[column].Role == dataset.ID || slices.Contains(priorityColumns, column)
		}
		priority := slice.Filter(columns, isPriority)
		view.OmittedColumnCount = len(columns) - max(MaxTableColumns, len(priority))
		columns = append(priority, slices.DeleteFunc(columns, isPriority)...)[:len(columns)-view.OmittedColumnCount]
	}
	view.Columns = slice.Map(columns, func(column int) dataset.Column { return all[column] })
	return columns
}

// NewCellView formats the cell of d at the given row and column.
func NewCellView(d *dataset.Dataset, row, column int) CellView {
	c := d.Columns[column]
	return CellView{Text: format.Truncate(c.FormatCell(row)), IsNumber: c.Role == dataset.Feature, column: column}
}

// addPredictions adds the predictions that run r explains to each row of view.
func (l *Loader) addPredictions(ctx context.Context, r model.Run, view *RowsView) error {
	if view.HasPredictions = r.Settings.Predictions != ""; !view.HasPredictions {
		return nil
	}
	outputs, err := l.Store.LoadOutputs(ctx, r.ID, slice.Map(view.Rows, func(row RowView) int { return row.Index }))
	for i, output := range outputs {
		view.Rows[i].Output, view.Rows[i].HasPrediction = output, true
	}
	if index := slices.IndexFunc(view.Columns, func(c dataset.Column) bool { return c.Name == r.Settings.Predictions }); index >= 0 {
		view.Columns = slices.Delete(view.Columns, index, index+1) // avoids showing the predictions twice
		for i := range view.Rows {
			view.Rows[i].Cells = slices.Delete(view.Rows[i].Cells, index, index+1)
		}
	}
	return err
}
