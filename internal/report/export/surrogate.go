package export

import (
	"cmp"
	"math"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/report/figure"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func (d datasetReader) addWeights(b *Bundle, weights []dataset.ColumnWeight) {
	b.addFigure("weights", "Learned weights", func() (figure.Figure, error) { return figure.Weights(weights, d.data.Summary.ImageLayout), nil })
	b.addTable("column-weights", "Every column’s weight", batchedTable{constantLoader(rowBatch{len(weights), []namedColumn{
		{"column_name", mapStrings(weights, func(w dataset.ColumnWeight) string { return w.Column })},
		{"weight", mapFloats(weights, func(w dataset.ColumnWeight) float64 { return w.Weight })},
	}})})
}

func (b *Bundle) addMetrics(metrics []model.Metric) {
	if len(metrics) == 0 {
		return
	}
	b.addTable("metrics", "Scores and their baselines", batchedTable{constantLoader(rowBatch{len(metrics), []namedColumn{
		{"metric", mapStrings(metrics, func(m model.Metric) string { return slugify(m.Name, "_") })},
		{"score", mapFloats(metrics, func(m model.Metric) float64 { return *m.Value })},
		{"random_prototypes", mapFloats(metrics, func(m model.Metric) float64 { return orNaN(m.Random) })},
		{"majority_class", mapFloats(metrics, func(m model.Metric) float64 { return orNaN(m.Majority) })},
	}})})
}

// orNaN returns NaN, which tables write as a missing value, for nil.
func orNaN(value *float64) float64 { return *cmp.Or(value, new(math.NaN())) }

func (b *Bundle) addTestEvaluation(evaluation *model.TestEvaluation, metrics model.ModelMetrics) {
	b.addFigure("test-curve", "On held-out rows", constantLoader(figure.TestCurve(evaluation, metrics)))
	b.addTable("test-scores", "Held-out score after each prototype", batchedTable{constantLoader(rowBatch{len(evaluation.Curve), []namedColumn{
		{"prototype_count", mapInts(slice.Range(len(evaluation.Curve)), func(i int) int { return i + 1 })},
		{"score", floatValues[float64](evaluation.Curve)},
	}})})
	if confusions := evaluation.ConfusionCells; confusions != nil {
		b.addFigure("confusion", "Confusion", constantLoader(figure.Confusion(evaluation)))
		b.addTable("confusion-counts", "Confusion counts", batchedTable{constantLoader(rowBatch{len(confusions), []namedColumn{
			{"truth", mapStrings(confusions, func(c model.ConfusionCell) string { return c.Actual })},
			{"answer", mapStrings(confusions, func(c model.ConfusionCell) string { return c.Predicted })},
			{"row_count", mapInts(confusions, func(c model.ConfusionCell) int { return c.RowCount })},
		}})})
	}
}
