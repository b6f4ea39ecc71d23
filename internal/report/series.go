package report

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"net/url"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

const (
	batchPageSize     = 60
	maxHeatMapRows    = 25
	maxLabelledCells  = 16 // with more batches than this, a heat map's cells are too narrow for numbers
	heatMapShadeCount = 6  // the classes shade-0 to shade-5 of the style sheet
	// minFullScaleEffect is the least effect that gets the darkest shade, so that noise is not drawn as if it were a large change.
	minFullScaleEffect = 0.25
)

// SeriesPath returns the URL path of the page of a series.
func SeriesPath(id int64) string { return fmt.Sprintf("/series/%d", id) }

// SeriesResults is the view model of one page of a series' batches. Page 1 has the latest.
type SeriesResults struct {
	Verdict     model.SeriesVerdict // of all batches
	Pager       Pager
	Batches     []model.BatchVerdict // oldest first
	HeatMap     []heatMapRow
	ColumnCount int // in the page's batches, of which HeatMap has the leading ones

	fullScaleEffect float64 // fills the chart's height and gets the darkest shade
}

type heatMapRow struct {
	Column string
	Cells  []heatMapCell // one for each of Batches
}

type heatMapCell struct {
	Effect      float64
	Description string // "" if the column was not compared in the batch
	IsSchema    bool
	Differs     bool
}

// LoadSeriesResults loads the page of series that query requests.
func (l *Loader) LoadSeriesResults(ctx context.Context, series repo.Series, query url.Values) (r SeriesResults, err error) {
	r.Verdict = model.NewSeriesVerdict(series.ComputeVerdicts())
	r.Pager = NewPager(SeriesPath(series.ID), query, "page", len(series.Batches), batchPageSize)
	indexes := slice.Map(r.Pager.Indexes(), func(i int) int { return len(series.Batches) - 1 - i })
	slices.Reverse(indexes)
	if r.Batches, err = l.service().LoadBatchVerdicts(ctx, series, indexes); err != nil {
		return r, err
	}
	rows := buildHeatMapRows(series.Settings, r.Batches)
	r.ColumnCount, r.HeatMap, r.fullScaleEffect = len(rows), rows[:min(len(rows), maxHeatMapRows)], minFullScaleEffect
	for _, b := range r.Batches {
		// A schema difference always has the effect 1, which would flatten the other batches.
		if b.Result != nil && b.Result.Evidence.Kind != model.SchemaEvidence {
			r.fullScaleEffect = max(r.fullScaleEffect, b.Result.Effect)
		}
	}
	return r, nil
}

// buildHeatMapRows returns a row for each column of batches, ordered by the number of batches in which it differs and then by its effect.
func buildHeatMapRows(settings model.TwoSampleSettings, batches []model.BatchVerdict) []heatMapRow {
	rows := map[string]heatMapRow{}
	setCell := func(column string, batchIndex int, cell heatMapCell) {
		key := dataset.Fold(column)
		if rows[key].Cells == nil {
			rows[key] = heatMapRow{column, make([]heatMapCell, len(batches))}
		}
		rows[key].Cells[batchIndex] = cell
	}
	for i, b := range batches {
		if b.Corrected == nil {
			continue
		}
		for _, c := range b.Corrected.Columns {
			description := fmt.Sprintf("effect %s, p-value %s: %s", format.Effect(c.Effect), format.PValue(c.PValue), c.Description)
			setCell(c.Name, i, heatMapCell{Effect: c.Effect, Description: description, Differs: settings.IsDrift(c.PValue, c.Effect)})
		}
		for _, d := range b.Corrected.Schema {
			setCell(d.Column, i, heatMapCell{Effect: 1, Description: d.Description, IsSchema: true, Differs: true})
		}
	}
	countDrift := func(row heatMapRow) int { return slice.Count(row.Cells, func(c heatMapCell) bool { return c.Differs }) }
	findMaxEffect := func(row heatMapRow) float64 {
		return slices.Max(slice.Map(row.Cells, func(c heatMapCell) float64 { return c.Effect }))
	}
	return slices.SortedFunc(maps.Values(rows), func(a, b heatMapRow) int {
		return cmp.Or(countDrift(b)-countDrift(a), cmp.Compare(findMaxEffect(b), findMaxEffect(a)), cmp.Compare(a.Column, b.Column))
	})
}

// HasLabelledCells reports whether the heat map's cells are wide enough for numbers.
func (r SeriesResults) HasLabelledCells() bool { return len(r.Batches) <= maxLabelledCells }

// FullScaleEffect returns the effect at the top of the chart, formatted.
func (r SeriesResults) FullScaleEffect() string { return fmt.Sprintf("%.2f", r.fullScaleEffect) }

// ComputeBarHeight returns the height of effect in the chart, in percent.
func (r SeriesResults) ComputeBarHeight(effect float64) int {
	return max(1, int(100*min(1, effect/r.fullScaleEffect)))
}

// ComputeShade returns the number of the heat map's shade for effect.
func (r SeriesResults) ComputeShade(effect float64) int {
	return min(int(heatMapShadeCount*effect/r.fullScaleEffect), heatMapShadeCount-1)
}

// LatestBatches returns the page's batches, latest first.
func (r SeriesResults) LatestBatches() []model.BatchVerdict {
	batches := slices.Clone(r.Batches)
	slices.Reverse(batches)
	return batches
}

// BatchPage is the data of the "series_batch" template.
type BatchPage struct {
	Series   repo.Series
	Batch    model.BatchVerdict
	Findings *DriftFindings // nil unless the batch was tested
}

// LoadBatchPage loads the batch of series with the given number, from 1.
func (l *Loader) LoadBatchPage(ctx context.Context, series repo.Series, number int) (BatchPage, error) {
	batches, err := l.service().LoadBatchVerdicts(ctx, series, []int{number - 1})
	if err != nil {
		return BatchPage{}, err
	}
	page := BatchPage{Series: series, Batch: batches[0]}
	if r := page.Batch.Corrected; r != nil {
		page.Findings = new(newDriftFindings(SeriesPath(series.ID), series.Settings, r.DriftSummary, r.Schema, r.Columns))
		page.Findings.ColumnsSQL = fmt.Sprintf("SELECT rank, name, effect, p_value, description\nFROM drift_batch_columns\nWHERE series_id = %d AND batch = %d\nORDER BY rank", series.ID, number)
	}
	return page, nil
}
