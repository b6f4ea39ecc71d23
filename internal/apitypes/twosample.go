package apitypes

import (
	"context"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/service"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A TwoSample is the JSON form of a two-sample test. Fields that do not apply, or are not yet computed, are omitted.
type TwoSample struct {
	ID     *int64        `json:"id"` // null if it was not stored
	A      TwoSampleSide `json:"a"`
	B      TwoSampleSide `json:"b"`
	Status model.Status  `json:"status"`
	TwoSampleSettings
	Step      string    `json:"step,omitzero"`
	Fraction  float64   `json:"fraction,omitzero"`
	Error     string    `json:"error,omitzero"`
	CreatedAt time.Time `json:"created_at,omitzero"`
	*TwoSampleMetrics
	DriftDetails // not in lists
}

// A TwoSampleSide is one side of a test.
type TwoSampleSide struct {
	DatasetID int64         `json:"dataset_id,omitzero"`
	Dataset   string        `json:"dataset"`
	Rows      int           `json:"rows"`
	Typical   []SelectedRow `json:"typical,omitzero"` // not in lists
}

// TwoSampleMetrics is the JSON form of model.TwoSampleMetrics.
type TwoSampleMetrics struct {
	DriftVerdict
	Gamma     float64  `json:"gamma"`
	MMD2      float64  `json:"mmd2"`
	MMDPValue float64  `json:"mmd_p_value"`
	Notes     []string `json:"notes,omitzero"`
	Backend   string   `json:"backend"`
	Device    string   `json:"device"`
	Fallback  string   `json:"fallback,omitzero"`
	Seconds   float64  `json:"seconds"`
	Version   string   `json:"version"`
}

// NewTwoSample converts t, without its differences. An ID of 0 means that t is not stored.
func NewTwoSample(t repo.TwoSample) TwoSample {
	sides := slice.Map(t.Sides[:], func(s repo.SideDataset) TwoSampleSide {
		return TwoSampleSide{DatasetID: s.ID, Dataset: s.Name, Rows: s.RowCount}
	})
	out := TwoSample{
		A: sides[0], B: sides[1], Status: t.Status, TwoSampleSettings: newTwoSampleSettings(t.Settings),
		Step: t.Progress.Step, Fraction: t.Progress.Fraction, Error: t.Error, CreatedAt: t.CreatedAt,
	}
	if t.ID != 0 {
		out.ID = &t.ID
	}
	if o := t.Metrics; o != nil {
		out.TwoSampleMetrics = &TwoSampleMetrics{
			DriftVerdict: newDriftVerdict(t.Settings, o.DriftSummary), Gamma: o.Gamma, MMD2: o.MMD2, MMDPValue: o.MMDPValue, Notes: o.Notes,
			Backend: o.Backend, Device: o.Device, Fallback: o.Fallback, Seconds: o.Time.Seconds(), Version: t.Version,
		}
	}
	return out
}

// A TwoSampleReport converts a test with its differences to JSON types.
type TwoSampleReport struct{ service.TwoSampleDetail }

// LoadTwoSampleReport loads the differences of a stored test.
func LoadTwoSampleReport(ctx context.Context, store *repo.Store, t repo.TwoSample) (TwoSampleReport, error) {
	detail, err := service.New(store, nil).LoadTwoSampleDetail(ctx, t)
	return TwoSampleReport{detail}, err
}

// JSON returns the test with its differences.
func (r TwoSampleReport) JSON() TwoSample {
	out := NewTwoSample(r.TwoSample)
	if r.Status == model.Done {
		out.A.Typical, out.B.Typical = r.TypicalRows(model.SideA), r.TypicalRows(model.SideB)
	}
	out.DriftDetails = newDriftDetails(r.Settings, r.Schema, r.Columns)
	return out
}

// TypicalRows returns the rows most typical of side.
func (r TwoSampleReport) TypicalRows(side model.Side) []SelectedRow {
	rows, labels := make([]SelectedRow, len(r.Typical[side])), r.TypicalValues[side].Labels()
	for i, row := range r.Typical[side] {
		p := model.SelectedRow{Row: row.Row, Witness: row.Witness}
		if labels != nil {
			p.Label = labels[i]
		}
		rows[i] = newSelectedRow(p)
		rows[i].setSourceIdentifiers(r.TypicalValues[side], i)
	}
	return rows
}
