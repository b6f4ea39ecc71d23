package mapview

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report/figure"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A Region is a polygon of at least three vertices, in a figure.Scatter's normalized coordinates.
type Region [][2]float64

// BuildPredicate returns the SQL condition, on the dataset's view, that selects the rows of subject in the region of view.
// It returns repo.ErrConflict if the map's layout is not final.
func (r Region) BuildPredicate(subject Subject, view View) (string, error) {
	if view.Map == nil {
		return r.buildFeaturePredicate(subject, view.Scatter), nil
	}
	if view.Map.Projection != model.TSNE {
		return "", repo.NewConflictError("the map is still being computed: select the region once it is finished")
	}
	spans := view.Scatter.ProjectionSpans
	return fmt.Sprintf("row_index IN (SELECT row_index FROM map_points WHERE map_id = %d AND %s)",
		view.Map.ID, r.formatCondition([]string{formatNormalized("x", spans[0]), formatNormalized("y", spans[1])})), nil
}

// buildFeaturePredicate is BuildPredicate for features that are plotted directly.
func (r Region) buildFeaturePredicate(subject Subject, scatter *figure.Scatter) string {
	axes := scatter.Axes
	if axes[1].Span == (figure.Span{}) || scatter.Background != nil && len(scatter.Background.Lines) > 0 {
		axes = axes[:1] // with one feature, the vertical axis is blank or shows the witness
	}
	d, run := subject.Datasets[0], subject.Runs[0]
	isArray, viewColumns := d.Summary.Shape != nil, d.ListViewColumns()
	var coordinates []string
	for i, axis := range axes {
		value := fmt.Sprintf("numbers[%d]", i+1)
		if !isArray {
			value = viewColumns[slices.IndexFunc(d.Summary.Columns, func(c dataset.ColumnSummary) bool { return c.Name == axis.Name })] + "::float8"
		}
		coordinates = append(coordinates, formatNormalized(value, axis.Span))
	}
	predicate := r.formatCondition(coordinates)
	if isArray {
		predicate = fmt.Sprintf("row_index IN (SELECT row_index FROM dataset_rows WHERE dataset_id = %d AND %s)", d.ID, predicate)
	}
	if run.Settings.FilteredRowCount > 0 {
		predicate = fmt.Sprintf("row_index IN (SELECT row_index FROM run_rows WHERE run_id = %d AND nearest_prototype IS NOT NULL) AND %s", run.ID, predicate)
	}
	return predicate
}

// formatCondition returns the SQL condition that the point with the given SQL coordinates is in r. With one coordinate, only the
// horizontal extent of r counts.
func (r Region) formatCondition(coordinates []string) string {
	if len(coordinates) == 1 {
		xs := slice.Map(r, func(vertex [2]float64) float64 { return vertex[0] })
		return fmt.Sprintf("%s BETWEEN %g AND %g", coordinates[0], slices.Min(xs), slices.Max(xs))
	}
	vertices := slice.Map(r, func(vertex [2]float64) string { return fmt.Sprintf("(%g,%g)", vertex[0], vertex[1]) })
	return fmt.Sprintf("point(%s) <@ polygon '%s'", strings.Join(coordinates, ", "), strings.Join(vertices, ","))
}

// formatNormalized maps an SQL value from span to [0, 1]. PostgreSQL's geometry has an absolute tolerance, which small units would defeat.
func formatNormalized(value string, span figure.Span) string {
	return fmt.Sprintf("(%s - (%g)) / %g", value, span.Low, span.High-span.Low)
}
