package apitypes

import (
	"time"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// An Audit is the JSON form of an audit. Fields that do not apply, or are not yet computed, are omitted.
type Audit struct {
	ID            *int64        `json:"id"` // null if it was not stored
	DatasetID     int64         `json:"dataset_id,omitzero"`
	Dataset       string        `json:"dataset"`
	Rows          int           `json:"rows"`
	TestDatasetID int64         `json:"test_dataset_id,omitzero"`
	TestDataset   string        `json:"test_dataset,omitzero"`
	Predictions   string        `json:"predictions,omitzero"`
	Status        model.Status  `json:"status"`
	Top           int           `json:"top"`
	Scale         dataset.Scale `json:"scale"`
	Seed          uint64        `json:"seed"`
	Step          string        `json:"step,omitzero"`
	Fraction      float64       `json:"fraction,omitzero"`
	Error         string        `json:"error,omitzero"`
	CreatedAt     time.Time     `json:"created_at,omitzero"`
	*AuditMetrics
	*AuditLists // not in lists of audits
}

// AuditMetrics is the JSON form of model.AuditMetrics.
type AuditMetrics struct {
	Checks          map[model.AuditListName]AuditCheck `json:"checks"`
	KeptRows        int                                `json:"kept_rows"`
	DuplicateGroups int                                `json:"duplicate_groups"`
	ConflictGroups  int                                `json:"conflict_groups"`
	LabelSource     model.LabelSource                  `json:"label_source,omitzero"`
	NeighbourRecall *float64                           `json:"neighbour_recall,omitzero"` // if the search was approximate
	Notes           []string                           `json:"notes,omitzero"`
	Backend         string                             `json:"backend"`
	Device          string                             `json:"device"`
	Fallback        string                             `json:"fallback,omitzero"`
	Seconds         float64                            `json:"seconds"`
	Version         string                             `json:"version"`
}

// An AuditCheck is the JSON form of a model.AuditListSummary.
type AuditCheck struct {
	IsChecked    bool    `json:"checked"`
	Threshold    float64 `json:"threshold"`
	FlaggedCount int     `json:"flagged_rows"`
	Note         string  `json:"note,omitzero"`
}

// NewAudit converts a, without its lists. An ID of 0 means that a is not stored.
func NewAudit(a repo.Audit) Audit {
	out := Audit{
		DatasetID: a.Dataset.ID, Dataset: a.Dataset.Name, Rows: a.RowCount, TestDatasetID: a.Test.DatasetID, TestDataset: a.Test.Name, Predictions: a.Predictions,
		Status: a.Status, Top: a.Settings.Top, Scale: a.Settings.Scale, Seed: a.Settings.Seed,
		Step: a.Progress.Step, Fraction: a.Progress.Fraction, Error: a.Error, CreatedAt: a.CreatedAt,
	}
	if a.ID != 0 {
		out.ID = &a.ID
	}
	m := a.Metrics
	if m == nil {
		return out
	}
	out.AuditMetrics = &AuditMetrics{
		Checks: map[model.AuditListName]AuditCheck{}, KeptRows: m.KeptRowCount, DuplicateGroups: m.DuplicateGroupCount, ConflictGroups: m.ConflictGroupCount,
		LabelSource: m.LabelSource, Notes: m.Notes, Backend: m.Backend, Device: m.Device, Fallback: m.Fallback, Seconds: m.Time.Seconds(), Version: a.Version,
	}
	for name, summary := range m.SummariesByList() {
		out.Checks[name] = AuditCheck(*summary)
	}
	if m.HasApproximateNeighbours {
		out.NeighbourRecall = &m.NeighbourRecall
	}
	return out
}
