package compare

import (
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func (r Run) predictionsName() string { return r.Settings.Predictions }

func (r Run) testDatasetName() string { return r.TestDatasetName }

// computeModelScores returns a Score for each nearest-prototype model metric that all the runs have.
func computeModelScores(runs []Run) (scores []Score) {
	for index, metric := range (model.ModelMetrics{}).AllMetrics() {
		metrics := slice.Map(runs, func(r Run) model.Metric { return r.Metrics.AllMetrics()[index] })
		if slices.ContainsFunc(metrics, func(m model.Metric) bool { return m.Value == nil }) {
			continue
		}
		s := Score{
			Name: metric.Name, Meaning: describeMetric(metric) + "; higher is better.", HigherIsBetter: true,
			IsFraction: !slices.ContainsFunc(metrics, func(m model.Metric) bool { return m.IsR2 }),
			Values:     slice.Map(metrics, func(m model.Metric) float64 { return *m.Value }),
		}
		// Runs are ranked only against those with the same predictions and test data, where the metric depends on them.
		scores = append(scores, s.withBestMarked(groupRunsBy(runs, func(r Run) (key [2]string) {
			if metric.IsFidelity {
				key[0] = r.predictionsName()
			}
			if metric.IsTest {
				key[1] = r.TestDatasetName
			}
			return key
		})))
	}
	return scores
}

func describeMetric(m model.Metric) string {
	switch {
	case m.IsTest:
		return "The " + strings.TrimPrefix(m.Name, "Test ") + " on held-out rows"
	case m.IsFidelity:
		return "How well the nearest prototype's prediction approximates the model's own"
	case m.IsR2:
		return "The share of the label's variance that the nearest prototype's label explains"
	default:
		return "The share of rows whose nearest prototype has their label"
	}
}
