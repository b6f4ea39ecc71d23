package model

import (
	"cmp"
	"fmt"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/format"
)

// MaxAuditTop is the maximum length of an audit's lists. The scores of all rows are available regardless.
const MaxAuditTop = 10_000

// AuditScales lists the scales that do not use labels, since an audit does not trust them.
var AuditScales = dataset.Scales

// An AuditRequest holds the unvalidated settings of an audit from flags, a form or JSON.
type AuditRequest struct {
	Top     int    `json:"top"`
	Scale   string `json:"scale"` // "" is the dataset's default
	Seed    uint64 `json:"seed"`
	Backend string `json:"backend"`
}

// AuditSettings holds the validated settings of an audit.
type AuditSettings struct {
	Top     int // the maximum length of each list
	Scale   dataset.Scale
	Seed    uint64 // of the label model's landmarks
	Backend BackendChoice
}

// An AuditInput holds the data that an audit reads. Only Dataset is required.
type AuditInput struct {
	Dataset     *dataset.Dataset
	TestDataset *dataset.Dataset     // unscaled rows to look for in Dataset; they need no labels
	Predictions *dataset.Predictions // if they are a column of Dataset, that column is not a feature
}

// DefaultAuditRequest returns the request in which every setting has its default.
func DefaultAuditRequest() AuditRequest { return AuditRequest{Top: 50, Backend: string(AutoBackend)} }

// Request returns the request that repeats this audit.
func (s AuditSettings) Request() AuditRequest {
	return AuditRequest{Top: s.Top, Scale: string(s.Scale), Seed: s.Seed, Backend: string(s.Backend)}
}

// Validate checks the request against data, and returns its settings. Its error is a FieldErrors.
func (r AuditRequest) Validate(data dataset.Summary) (AuditSettings, error) {
	var fieldErrors FieldErrors
	s := AuditSettings{
		Top:     r.Top,
		Scale:   fieldErrors.parseValue("scale", cmp.Or(r.Scale, string(data.DefaultScale)), newChoiceParser("scale", AuditScales)),
		Seed:    r.Seed,
		Backend: fieldErrors.parseValue("backend", r.Backend, newChoiceParser("back end", BackendChoices)),
	}
	if r.Top < 1 || r.Top > MaxAuditTop {
		fieldErrors.Add("top", fmt.Sprintf("top must be from 1 to %s, not %d", format.Count(MaxAuditTop), r.Top))
	}
	if fieldErrors != nil {
		return AuditSettings{}, fieldErrors
	}
	return s, nil
}
