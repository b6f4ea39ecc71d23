// Package apitypes defines the JSON types that the API and the command line share.
package apitypes

import (
	"time"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/version"
)

// A Run is the JSON form of a run: one flat object, which omits the fields of any nil embedded struct.
type Run struct {
	ID          *int64         `json:"id"` // null if it was not stored
	Dataset     string         `json:"dataset"`
	Rows        int            `json:"rows"`
	Status      model.Status   `json:"status"`
	Settings    model.Settings `json:",embed"` // named, because its Gamma and Prototypes would conflict with those below
	TestDataset string         `json:"test_dataset,omitzero"`

	*RunRecord  // of a stored run
	*RunMetrics // of a run that is done
	*RunDetails // of a run that is done, except in lists
}

// A RunRecord holds the fields that only a stored run has.
type RunRecord struct {
	DatasetID  int64     `json:"dataset_id"`
	SweepID    int64     `json:"sweep_id"`
	Name       string    `json:"name"`
	Note       string    `json:"note"`
	Step       string    `json:"step,omitzero"`
	Fraction   float64   `json:"fraction,omitzero"`
	Error      string    `json:"error,omitzero"`
	CreatedAt  time.Time `json:"created_at"`
	StartedAt  time.Time `json:"started_at,omitzero"`
	FinishedAt time.Time `json:"finished_at,omitzero"`
}

// RunMetrics holds a finished run's scores, and the back end and time that computed them.
type RunMetrics struct {
	Gamma                float64          `json:"gamma"`
	CriticismGamma       float64          `json:"criticism_gamma,omitzero"`
	MMD2                 float64          `json:"mmd2"`
	EquivalentRandomRows *float64         `json:"random_rows,omitzero"` // nil for a per-label run
	Coverage             float64          `json:"coverage"`
	Degeneracy           model.Degeneracy `json:"degeneracy,omitzero"`
	ArbitraryCriticisms  int              `json:"arbitrary_criticisms"`
	ExcludedRows         int              `json:"excluded_rows"`
	IneligibleRows       int              `json:"ineligible_rows"`
	UncoveredRows        *int             `json:"uncovered_rows,omitzero"`
	Screen               model.Screen     `json:"screen"`
	Backend              string           `json:"backend"`
	Device               string           `json:"device"`
	Fallback             string           `json:"fallback,omitzero"`
	Seconds              float64          `json:"seconds"`
	Version              string           `json:"version"`
	model.ModelMetrics
}

// NewRun converts a stored run, without the details that LoadRun adds.
func NewRun(r model.Run) Run {
	out := Run{ID: &r.ID, Dataset: r.DatasetName, Rows: r.DatasetRowCount, Status: r.Status, Settings: r.Settings, TestDataset: r.Test.Name,
		RunRecord: &RunRecord{
			DatasetID: r.DatasetID, SweepID: r.SweepID, Name: r.Name, Note: r.Note,
			Step: r.Progress.Step, Fraction: r.Progress.Fraction, Error: r.Error,
			CreatedAt: r.CreatedAt, StartedAt: r.StartedAt, FinishedAt: r.FinishedAt,
		}}
	if r.Metrics != nil {
		out.RunMetrics = newRunMetrics(r.Settings, *r.Metrics, r.DatasetRowCount, r.Version)
	}
	return out
}

// NewUnstoredRun converts a result that was computed without a database, including its details.
func NewUnstoredRun(datasetName string, s model.Settings, result *model.RunResult) Run {
	rows := len(result.RowScores.Witness)
	out := Run{Dataset: datasetName, Rows: rows, Status: model.Done, Settings: s,
		RunMetrics: newRunMetrics(s, result.RunMetrics, rows, version.Get())}
	out = out.withSelection(result.Prototypes, result.Criticisms)
	out.setGroups(result.Uncovered, result.Profiles, result.Disagreements)
	out.WitnessScale = model.NewWitnessScale(s, model.NewHistogram(result.RowScores.Witness))
	out.Test, out.Weights, out.TransformedColumns = result.TestEvaluation, result.Scaler.Weights, result.Scaler.TransformedColumns()
	return out
}

func newRunMetrics(s model.Settings, metrics model.RunMetrics, rows int, version string) *RunMetrics {
	var randomRows *float64
	if !s.PerLabel {
		randomRows = new(metrics.EquivalentRandomRows(rows))
	}
	return &RunMetrics{
		Gamma: metrics.Gamma, CriticismGamma: metrics.CriticismGamma, MMD2: metrics.MMD2, EquivalentRandomRows: randomRows, Coverage: metrics.Coverage,
		Degeneracy: metrics.Degeneracy, ArbitraryCriticisms: metrics.ArbitraryCriticismCount, ExcludedRows: metrics.ExcludedRowCount,
		IneligibleRows: metrics.IneligibleRowCount, UncoveredRows: metrics.UncoveredRowCount,
		Screen: metrics.Screen, Backend: metrics.Backend, Device: metrics.Device, Fallback: metrics.Fallback,
		Seconds: metrics.Timings.Total().Seconds(), Version: version, ModelMetrics: metrics.ModelMetrics,
	}
}
