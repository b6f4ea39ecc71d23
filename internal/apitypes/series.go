package apitypes

import (
	"time"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A Series is the JSON form of a series of two-sample tests.
type Series struct {
	ID        *int64       `json:"id"` // null if it was not stored
	Status    model.Status `json:"status"`
	Reference Sample       `json:"reference"`
	By        string       `json:"by,omitzero"`
	TwoSampleSettings
	Step       string    `json:"step,omitzero"`
	Fraction   float64   `json:"fraction,omitzero"`
	Error      string    `json:"error,omitzero"`
	CreatedAt  time.Time `json:"created_at,omitzero"`
	BatchCount int       `json:"batch_count"`
	Differ     bool      `json:"differ"` // any of Batches does
	Batches    []Batch   `json:"batches"`
}

// A Sample is the JSON form of a model.Sample.
type Sample struct {
	DatasetID int64  `json:"dataset_id,omitzero"`
	Dataset   string `json:"dataset"`
	Level     string `json:"level,omitzero"`
	RowCount  int    `json:"rows"`
}

// A Batch is one batch of a Series. It has a result once it is tested.
type Batch struct {
	Number int    `json:"batch"`
	Name   string `json:"name"`
	Sample
	Error string `json:"error,omitzero"`
	*BatchResult
}

// A BatchResult is the JSON form of a model.BatchResult, with its p-values corrected for the number of batches.
type BatchResult struct {
	DriftVerdict
	UncorrectedPValue float64  `json:"uncorrected_p_value"`
	Gamma             float64  `json:"gamma"`
	MMD2              float64  `json:"mmd2"`
	Notes             []string `json:"notes,omitempty"`
	DriftDetails
}

// NewSeries converts s with batches, which are all or some of its verdicts. An ID of 0 means that s is not stored.
func NewSeries(s repo.Series, batches []model.BatchVerdict) Series {
	out := Series{
		Status: s.Status, Reference: Sample(s.Reference), By: s.Split.String(), TwoSampleSettings: newTwoSampleSettings(s.Settings),
		Step: s.Progress.Step, Fraction: s.Progress.Fraction, Error: s.Error, CreatedAt: s.CreatedAt,
		BatchCount: len(s.Batches), Differ: model.NewSeriesVerdict(batches).Differ,
	}
	if s.ID != 0 {
		out.ID = &s.ID
	}
	out.Batches = slice.Map(batches, func(b model.BatchVerdict) Batch {
		batch := Batch{Number: b.Number, Name: b.Name, Sample: Sample(b.Sample), Error: b.Error}
		if r := b.Corrected; r != nil {
			batch.BatchResult = &BatchResult{
				newDriftVerdict(s.Settings, r.DriftSummary), b.Result.PValue, r.Gamma, r.MMD2, r.Notes, newDriftDetails(s.Settings, r.Schema, r.Columns),
			}
		}
		return batch
	})
	return out
}

// NewSeriesListItem converts s with all its batches, as repo.Store.ListSeries returns them.
func NewSeriesListItem(s repo.Series) Series { return NewSeries(s, s.ComputeVerdicts()) }
