package report

import (
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/report/figure"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// maxListedColumns limits a page's lists of columns and of schema differences.
const maxListedColumns = 20

// DriftFindings is the view model of what a test, or a batch of a series, found. It is the data of the templates in parts/drift.html.
type DriftFindings struct {
	model.DriftSummary
	Settings      model.TwoSampleSettings
	Verdict       model.TwoSampleVerdict
	SchemaCount   int
	Schema        []model.SchemaDifference // the first maxListedColumns
	ColumnSummary string                   // one sentence; "" if no column was tested individually
	DrawnColumns  []columnView             // the leading columns
	ListedColumns []columnView             // those that follow
	ColumnsSQL    string
	repeatPath    string
}

type columnView struct {
	model.ColumnDifference
	Differs bool
}

// Figure returns the chart of both sides' distributions.
func (c columnView) Figure() figure.Figure { return figure.Distributions(c.ColumnDifference) }

// newDriftFindings returns the findings of the test or series whose page is at path.
func newDriftFindings(
	path string, settings model.TwoSampleSettings, summary model.DriftSummary, schema []model.SchemaDifference, columns []model.ColumnDifference,
) DriftFindings {
	f := DriftFindings{
		DriftSummary: summary, Settings: settings, Verdict: settings.Verdict(summary), repeatPath: path + "/repeat",
		SchemaCount: len(schema), Schema: schema[:min(len(schema), maxListedColumns)],
	}
	if len(columns) == 0 {
		return f
	}
	_, f.ColumnSummary = f.Verdict.FindDifferingColumns(columns)
	views := slice.Map(columns[:min(len(columns), maxListedColumns)], func(c model.ColumnDifference) columnView {
		return columnView{c, settings.IsDrift(c.PValue, c.Effect)}
	})
	drawnCount := 0
	if !summary.IsSingleKernel() {
		drawnCount = settings.CountLeadingColumns(columns)
	}
	f.DrawnColumns, f.ListedColumns = views[:drawnCount], views[drawnCount:]
	return f
}

// BuildRepeatURL returns the URL to post to in order to repeat the test or series without a column.
func (f DriftFindings) BuildRepeatURL(column string) string {
	return BuildURLWithParam(f.repeatPath, "ignore", column)
}
