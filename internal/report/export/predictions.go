package export

import (
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// anyHasPredictions reports whether any run has predictions. If so, every run gets the prediction columns, so that all batches
// have the same schema.
func anyHasPredictions(runs []model.RunDetail) bool {
	return slices.ContainsFunc(runs, func(r model.RunDetail) bool { return r.Settings.Predictions != "" })
}

func predictionColumns(outputs []dataset.ModelOutput) []namedColumn {
	return []namedColumn{
		{"prediction", mapStrings(outputs, func(o dataset.ModelOutput) string { return o.Prediction })},
		{"probability", mapFloats(outputs, func(o dataset.ModelOutput) float64 {
			if o.Probability == 0 {
				return math.NaN()
			}
			return o.Probability
		})},
		{"disagrees", boolValues(slice.Map(outputs, func(o dataset.ModelOutput) bool { return o.Disagrees }))},
	}
}
