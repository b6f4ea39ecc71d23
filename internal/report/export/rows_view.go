package export

import (
	"bytes"
	"image"
	"maps"
	"math"
	"slices"
	"strconv"

	"github.com/mmdcritic/mmdcritic/internal/analysis/compare"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/report/figure"
	"github.com/mmdcritic/mmdcritic/internal/slice"
	"github.com/mmdcritic/mmdcritic/internal/thumbnail"
)

const (
	maxArrayColumns    = 30  // the widest array whose values are shown as columns
	maxUnsortedColumns = 8   // up to this many columns are likely to fit, and keep their order
	maxImageSide       = 256 // in pixels
)

// A rowsView holds a few rows of a dataset, to be drawn as an image gallery or as a table.
type rowsView struct {
	summary            dataset.Summary
	rows               []int // ascending
	subset             *dataset.Dataset
	images             []image.Image
	scoreHeadings      []string      // headings of the score columns, which precede the data columns
	highlightedColumns map[int][]int // column indexes, by row
	topWeightedColumns []int         // the columns with the largest learned weights
	highlightNote      string        // explains the highlights
	hiddenColumn       string        // a data column that is already shown as a score
}

func (d datasetReader) loadRowsView(rows []int) (*rowsView, error) {
	v := &rowsView{summary: d.data.Summary, rows: slices.Compact(slices.Sorted(slices.Values(rows))), highlightedColumns: map[int][]int{}}
	subset, err := d.store.LoadRows(d.ctx, d.data, v.rows)
	if err != nil {
		return nil, err
	}
	v.subset, v.images = subset.ArrayAsColumns(v.summary.ImageLayout, maxArrayColumns), make([]image.Image, subset.RowCount)
	shape, imageData := v.summary.ImageLayout, v.subset
	if !v.summary.HasImages() && v.subset.HasOnlyArray() {
		shape, imageData = new(subset.Array.HeatmapLayout()), &dataset.Dataset{RowCount: subset.RowCount, Array: subset.Array}
	}
	for i := range v.images {
		if subset.Thumbnails != nil {
			if v.images[i], _, err = image.Decode(bytes.NewReader(subset.Thumbnails[i])); err != nil {
				return nil, err
			}
		} else if shape != nil {
			v.images[i] = thumbnail.Shrink(shape.Draw(imageData, i), maxImageSide)
		}
	}
	return v, nil
}

// isTabular reports whether all of the rows' features are table columns.
func (v *rowsView) isTabular() bool { return !v.summary.HasImages() && v.subset.Array == nil }

func (v *rowsView) indexOf(row int) int {
	index, _ := slices.BinarySearch(v.rows, row)
	return index
}

// highlightDifferences highlights the columns in which row differs most from other.
func (v *rowsView) highlightDifferences(scaler dataset.Scaler, row, other int) error {
	differences, err := compare.TopContributions(v.subset, scaler, v.indexOf(row), v.indexOf(other))
	v.highlightedColumns[row] = slice.Map(differences, func(d compare.ColumnContribution) int { return d.Column })
	return err
}

// newItem returns the item for row with its score cells. toFigure appends the data cells, once the column order is known.
func (v *rowsView) newItem(row int, scores ...figure.TextCell) *figure.RowItem {
	item := &figure.RowItem{Row: row, Image: v.images[v.indexOf(row)], Cells: append([]figure.TextCell{{Text: strconv.Itoa(row)}}, scores...)}
	if labels := v.subset.Labels(); labels != nil {
		item.Label = labels[v.indexOf(row)]
	}
	return item
}

// toFigure draws groups with drawImages if the rows are images, and otherwise as a table.
func (v *rowsView) toFigure(groups []figure.RowGroup, drawImages func([]figure.RowGroup) figure.Figure) figure.Figure {
	if v.summary.HasImages() {
		return drawImages(groups)
	}
	columns := slice.Map(append([]string{"Row"}, v.scoreHeadings...), func(name string) figure.TableColumn { return figure.TableColumn{Name: name, IsNumeric: true} })
	for _, i := range v.columnOrder() {
		c := v.subset.Columns[i]
		if c.Name == v.hiddenColumn && c.Role != dataset.Label {
			continue
		}
		columns = append(columns, figure.TableColumn{Name: c.Name, IsNumeric: c.Role == dataset.Feature})
		for _, group := range groups {
			for _, item := range group.Items {
				cell := figure.TextCell{Text: c.FormatCell(v.indexOf(item.Row)), IsHighlighted: slices.Contains(v.highlightedColumns[item.Row], i)}
				item.Cells = append(item.Cells, cell)
			}
		}
	}
	return figure.Table(columns, groups, v.highlightNote)
}

// columnOrder returns column indexes with the label and the id first. If there are more than maxUnsortedColumns, the rest are
// sorted by how often they are highlighted or among the top weighted.
func (v *rowsView) columnOrder() []int {
	order, priority := make([]int, len(v.subset.Columns)), make([]int, len(v.subset.Columns))
	for i, c := range v.subset.Columns {
		order[i], priority[i] = i, map[dataset.Role]int{dataset.Label: math.MaxInt32, dataset.ID: math.MaxInt32 / 2}[c.Role]
	}
	if len(order) > maxUnsortedColumns {
		for _, i := range slices.Concat(append(slices.Collect(maps.Values(v.highlightedColumns)), v.topWeightedColumns)...) {
			priority[i]++
		}
	}
	slices.SortStableFunc(order, func(a, b int) int { return priority[b] - priority[a] })
	return order
}
