package export

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/analysis/compare"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report/figure"
	"github.com/mmdcritic/mmdcritic/internal/report/scoreview"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// NewComparisonBundle returns the exports of c, which compares the stored runs on d.
func NewComparisonBundle(ctx context.Context, store *repo.Store, d repo.Dataset, stored []model.RunDetail, c *compare.Comparison, m ScatterLoader) Bundle {
	s, b := datasetReader{ctx, store, d}, Bundle{LoadScatter: m, Name: comparisonName(stored)}
	b.addFigure("gallery", "Gallery", func() (figure.Figure, error) { return s.buildAlignedGallery(c) })
	b.addMap()
	b.addTable("runs", "Settings and scores", batchedTable{constantLoader(newSettingsBatch(c))})
	s.addRowTables(&b, stored)
	for _, score := range c.Scores {
		name := slugify(score.Name, "-")
		b.addFigure(name, score.Name, constantLoader(scoreview.Bars(c, score)))
		for i, grid := range c.Grids {
			suffix, titleSuffix := "", ""
			if len(c.Grids) > 1 {
				suffix, titleSuffix = "-"+strconv.Itoa(i+1), ", for "+grid.Name
			}
			addGridFigure := func(kind, title string, f figure.Figure) {
				if grid.IsPartial {
					f = f.WithCaption("For " + grid.Name)
				}
				b.addFigure(name+kind+suffix, score.Name+title+titleSuffix, constantLoader(f))
			}
			addGridFigure("-grid", " as a grid", scoreview.HeatMap(grid, score))
			if len(grid.Gammas) > 1 {
				addGridFigure("-curves", " by gamma", scoreview.Curves(grid, score))
			}
		}
	}
	return b
}

func comparisonName(runs []model.RunDetail) string {
	const maxNamedRuns = 8
	ids := slice.Map(runs, func(r model.RunDetail) string { return strconv.FormatInt(r.ID, 10) })
	if len(ids) > maxNamedRuns {
		return fmt.Sprintf("runs-%s-and-%d-more", ids[0], len(ids)-1)
	}
	return "runs-" + strings.Join(ids, "-")
}

func newSettingsBatch(c *compare.Comparison) rowBatch {
	b := rowBatch{rowCount: len(c.Runs)}
	b.addColumn("run_id", intValues[int64](slice.Map(c.Runs, func(r compare.Run) int64 { return r.ID })))
	add := func(heading string, values columnValues) { // skips duplicates; the first column with a name is the most precise
		if name := slugify(heading, "_"); !slices.ContainsFunc(b.columns, func(c namedColumn) bool { return c.name == name }) {
			b.addColumn(name, values)
		}
	}
	addMetric := func(name string, get func(model.RunMetrics) *float64) {
		if slices.ContainsFunc(c.Runs, func(r compare.Run) bool { return get(r.Metrics) != nil }) {
			add(name, mapFloats(c.Runs, func(r compare.Run) float64 { return orNaN(get(r.Metrics)) }))
		}
	}
	for _, score := range c.Scores {
		add(score.Name, floatValues[float64](score.Values))
	}
	for index, metric := range (model.ModelMetrics{}).AllMetrics() {
		addMetric(metric.Name, func(o model.RunMetrics) *float64 { return o.AllMetrics()[index].Value })
	}
	addMetric("mmd2", func(o model.RunMetrics) *float64 { return &o.MMD2 })
	addMetric("gamma used", func(o model.RunMetrics) *float64 { return &o.Gamma })
	for _, setting := range c.DifferingSettings {
		add(setting.Name, stringValues(setting.Values))
	}
	for _, setting := range c.SharedSettings {
		add(setting.Name, stringValues(slices.Repeat(setting.Values[:1], b.rowCount)))
	}
	for index, metric := range (model.ModelMetrics{}).AllMetrics() {
		addMetric("random "+metric.Name, func(o model.RunMetrics) *float64 { return o.AllMetrics()[index].Random })
		addMetric("majority "+metric.Name, func(o model.RunMetrics) *float64 { return o.AllMetrics()[index].Majority })
	}
	return b
}

// slugify converts one of the application's headings to a file or column name, with separator between words.
func slugify(heading, separator string) string {
	return strings.NewReplacer(" ", separator, "-", separator, "²", "2").Replace(strings.ToLower(heading))
}
