package model

import (
	"fmt"
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
)

// Scales lists the scales that a run may request.
var Scales = append(slices.Clone(dataset.Scales), dataset.Learned)

// UsesSeed reports whether the run's selection depends on Seed.
func (s Settings) UsesSeed() bool { return s.Method.UsesSeed() || s.Scale == dataset.Learned }

// ExcludedColumn returns the column that is excluded from the features because it holds the predictions, or "".
func (s Settings) ExcludedColumn() string {
	if s.ExcludesPredictionsColumn {
		return s.Predictions
	}
	return ""
}

// FeatureKey identifies everything besides the scale that determines the run's features. It is "" for most runs.
// The text is part of the keys of stored scalers, kernel sums and maps: never reword it.
func (s Settings) FeatureKey() string {
	if s.SubsetKey == (dataset.SubsetKey{}) {
		return s.describeScaleInputs()
	}
	return strings.TrimSpace(s.describeScaleInputs() + " subset " + s.SubsetKey.Rows + "/" + s.SubsetKey.Roles)
}

// DescribeScale is DescribeFeatures without the subset, for display.
func (s Settings) DescribeScale() string {
	return strings.TrimSpace(string(s.Scale) + " " + s.describeScaleInputs())
}

func (s Settings) describeScaleInputs() string {
	base := "robust, "
	if s.UsesStandardScores {
		base = ""
	}
	switch {
	case s.Scale == dataset.Learned && s.Predictions != "":
		return base + fmt.Sprintf("from %q, seed %d", s.Predictions, s.Seed)
	case s.Scale == dataset.Learned:
		return base + fmt.Sprintf("from the labels, seed %d", s.Seed)
	case s.ExcludesPredictionsColumn:
		return fmt.Sprintf("without %q", s.Predictions)
	}
	return ""
}

// DescribeFeatures returns the scale and the FeatureKey. Distances are comparable only between runs for which it is equal.
func (s Settings) DescribeFeatures() string {
	return strings.TrimSpace(string(s.Scale) + " " + s.FeatureKey())
}

// resolvePredictions sets s.Predictions to the stored file or column called name, or adds a field error.
func (s *Settings) resolvePredictions(fieldErrors *FieldErrors, name string, data dataset.Summary) {
	columnIndex := slices.IndexFunc(data.Columns, func(c dataset.ColumnSummary) bool { return dataset.Fold(c.Name) == dataset.Fold(name) })
	switch {
	case strings.TrimSpace(name) == "":
		if s.Scale == dataset.Learned && len(data.Classes) < 2 {
			fieldErrors.Add("scale", ErrNoTarget.Error())
		}
	case slices.Contains(data.PredictionFiles, name):
		s.Predictions = name
	case columnIndex < 0:
		fieldErrors.Add("predictions", fmt.Sprintf("the data has no column or file of predictions called %.60q: check the name, or give the file", name))
	case data.Columns[columnIndex].MissingCount == data.RowCount:
		fieldErrors.Add("predictions", fmt.Sprintf("column %q is empty: choose one that holds a model's outputs", data.Columns[columnIndex].Name))
	default:
		c := data.Columns[columnIndex]
		s.Predictions, s.ExcludesPredictionsColumn = c.Name, c.Role.AffectsDistance()
		if s.ExcludesPredictionsColumn && data.FeatureCount == max(1, c.LevelCount) {
			fieldErrors.Add("predictions", fmt.Sprintf("column %q is the only feature, so it cannot be the predictions: choose another", c.Name))
		}
	}
}
