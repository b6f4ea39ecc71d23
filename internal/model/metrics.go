package model

import (
	"fmt"
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// ModelMetrics score the nearest prototype as a predictor of the label and of a model's predictions, on the training and test rows.
// Each is nil where it does not apply.
type ModelMetrics struct { //nolint:revive // "model" means the predictive model here, not the package
	Accuracy     *float64 `json:"accuracy"`                // the share of labelled rows whose prototype has their class
	R2           *float64 `json:"r2,omitzero"`             // replaces Accuracy for a continuous label
	Fidelity     *float64 `json:"fidelity,omitzero"`       // the share of rows whose prototype has their prediction
	FidelityIsR2 bool     `json:"fidelity_is_r2,omitzero"` // the predictions are continuous, so every fidelity is an R²
	TestAccuracy *float64 `json:"test_accuracy,omitzero"`
	TestR2       *float64 `json:"test_r2,omitzero"`
	TestFidelity *float64 `json:"test_fidelity,omitzero"`
	Baselines
}

// Baselines are the scores of equally many random prototypes, and of always predicting the most frequent training class.
type Baselines struct {
	RandomAccuracy       *float64 `json:"random_accuracy,omitzero"`
	MajorityAccuracy     *float64 `json:"majority_accuracy,omitzero"`
	RandomR2             *float64 `json:"random_r2,omitzero"`
	RandomFidelity       *float64 `json:"random_fidelity,omitzero"`
	MajorityFidelity     *float64 `json:"majority_fidelity,omitzero"`
	RandomTestAccuracy   *float64 `json:"random_test_accuracy,omitzero"`
	MajorityTestAccuracy *float64 `json:"majority_test_accuracy,omitzero"`
	RandomTestR2         *float64 `json:"random_test_r2,omitzero"`
	RandomTestFidelity   *float64 `json:"random_test_fidelity,omitzero"`
	MajorityTestFidelity *float64 `json:"majority_test_fidelity,omitzero"`
}

// A Metric is one of the ModelMetrics with its baselines, for display.
type Metric struct {
	Name                    string
	Value, Random, Majority *float64
	IsR2                    bool // otherwise it is a share of rows
	IsFidelity              bool // its target is the predictions rather than the label
	IsTest                  bool
}

// AllMetrics lists every metric in a fixed order, including those with a nil Value.
func (metrics ModelMetrics) AllMetrics() []Metric {
	return []Metric{
		{Name: "Accuracy", Value: metrics.Accuracy, Random: metrics.RandomAccuracy, Majority: metrics.MajorityAccuracy},
		{Name: "R²", Value: metrics.R2, Random: metrics.RandomR2, IsR2: true},
		{Name: "Fidelity", Value: metrics.Fidelity, Random: metrics.RandomFidelity, Majority: metrics.MajorityFidelity, IsR2: metrics.FidelityIsR2, IsFidelity: true},
		{Name: "Test accuracy", Value: metrics.TestAccuracy, Random: metrics.RandomTestAccuracy, Majority: metrics.MajorityTestAccuracy, IsTest: true},
		{Name: "Test R²", Value: metrics.TestR2, Random: metrics.RandomTestR2, IsR2: true, IsTest: true},
		{
			Name: "Test fidelity", Value: metrics.TestFidelity, Random: metrics.RandomTestFidelity, Majority: metrics.MajorityTestFidelity,
			IsR2: metrics.FidelityIsR2, IsFidelity: true, IsTest: true,
		},
	}
}

// AvailableMetrics lists the metrics that have a value.
func (metrics ModelMetrics) AvailableMetrics() []Metric {
	return slice.Filter(metrics.AllMetrics(), func(m Metric) bool { return m.Value != nil })
}

// LabelMetric returns the accuracy or R² on the training rows, or nil if they have no labels.
func (metrics ModelMetrics) LabelMetric() *Metric {
	for _, m := range metrics.AvailableMetrics() {
		if !m.IsFidelity && !m.IsTest {
			return &m
		}
	}
	return nil
}

// CurveMetric returns the metric of TestEvaluation.Curve: the first test metric that has a value, or else test fidelity.
func (metrics ModelMetrics) CurveMetric() Metric {
	all := metrics.AllMetrics()
	if index := slices.IndexFunc(all, func(m Metric) bool { return m.IsTest && m.Value != nil }); index >= 0 {
		return all[index]
	}
	return all[len(all)-1]
}

// Format formats a score in the metric's unit, and nil as "".
func (m Metric) Format(score *float64) string {
	switch {
	case score == nil:
		return ""
	case !m.IsR2:
		return format.Percent(*score)
	case *score <= -100:
		return fmt.Sprintf("%.3g", *score)
	case math.Abs(*score) < 0.0005: // avoids "-0.000"
		return "0.000"
	default:
		return fmt.Sprintf("%.3f", *score)
	}
}

// FormatValue formats Value, prefixed with "R²" if it is one and Name does not say so.
func (m Metric) FormatValue() string {
	if m.Value != nil && m.IsR2 && m.IsFidelity {
		return "R² " + m.Format(m.Value)
	}
	return m.Format(m.Value)
}

// FormatBaselines returns a phrase such as "random prototypes 61.2%, majority class 33.3%", or "" if none was stored.
func (m Metric) FormatBaselines() string {
	if m.Random == nil {
		return ""
	}
	text := "random prototypes " + m.Format(m.Random)
	if m.Majority != nil {
		text += ", majority class " + m.Format(m.Majority)
	}
	return text
}
