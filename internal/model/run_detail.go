package model

import "github.com/mmdcritic/mmdcritic/internal/dataset"

// A RunDetail is a stored run with all its results except the per-row scores.
// Selection, Scaler and TestEvaluation are zero unless the run is done.
type RunDetail struct {
	Run
	DatasetSummary dataset.Summary // of the run's subset
	Selection      RunSelection
	Scaler         dataset.Scaler
	TestEvaluation *TestEvaluation // nil without test data

	// Comparisons do not need these, so only service.LoadRunDetail loads them.
	Profiles      Profiles
	Disagreements *Disagreements
}
