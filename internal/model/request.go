package model

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

// Limits on one request.
const (
	MaxSweepSize      = 256    // runs
	MaxSelectionCount = 10_000 // applies to prototypes and to criticisms separately
)

// ExpandSweep validates the request against data, and returns the settings of each run. Its error is a FieldErrors.
// If the request has SubsetOptions, data must be the summary of the subset that they select.
func (r Request) ExpandSweep(data dataset.Summary) ([]Settings, error) {
	var fieldErrors FieldErrors
	methods := fieldErrors.parseList("method", r.Method, newChoiceParser("method", Methods))
	kernels := fieldErrors.parseList("kernel", r.Kernel, newChoiceParser("kernel", kernel.Families))
	gammas := fieldErrors.parseList("gamma", r.Gamma, ParseGamma)
	r.Scale = cmp.Or(r.Scale, string(data.DefaultScale))
	s := Settings{SubsetKey: data.SubsetKey, FilteredRowCount: data.FilteredRowCount}
	data = data.WithoutFilteredRows()
	for _, setting := range declareSettings(&r, &s) {
		if setting.IsList || setting.IsOptional && strings.TrimSpace(setting.requestValue) == "" {
			continue
		}
		if err := setting.resolve(setting.Name); err != nil {
			fieldErrors.Add(setting.Name, err.Error())
		}
	}
	r.validateCounts(&fieldErrors, data)
	r.validateScope(&fieldErrors, data)
	s.resolvePredictions(&fieldErrors, r.Predictions, data)
	if data.HasIdenticalRows && slices.ContainsFunc(gammas, func(g Gamma) bool { return g.Relative }) &&
		slices.ContainsFunc(kernels, func(f kernel.Family) bool { return f.Metric() != kernel.DotProduct }) {
		fieldErrors.Add("gamma", ErrIdenticalRows.Error())
	}
	if runs := len(methods) * len(kernels) * len(gammas); runs > MaxSweepSize {
		fieldErrors.Add("gamma", fmt.Sprintf("a sweep of %d runs is past the limit of %d: give fewer methods, kernels or gammas", runs, MaxSweepSize))
	}
	if fieldErrors != nil {
		return nil, fieldErrors
	}
	var sweep []Settings
	for _, s.Method = range methods {
		for _, s.Kernel = range kernels {
			for _, s.Gamma = range gammas {
				if s.Kernel == kernel.Linear && !s.HasSeparateCriticismKernel() {
					s.Gamma = gammas[0] // the linear kernel ignores gamma, so these runs are deduplicated
				}
				if !slices.Contains(sweep, s) {
					sweep = append(sweep, s)
				}
			}
		}
	}
	return sweep, nil
}

func (r Request) validateCounts(fieldErrors *FieldErrors, data dataset.Summary) {
	prototypes, criticisms := Settings{PrototypeCount: r.PrototypeCount, CriticismCount: r.CriticismCount, PerLabel: r.PerLabel}.CountSelections(data)
	switch {
	case r.PrototypeCount < 1 || r.PrototypeCount > MaxSelectionCount:
		fieldErrors.Add("prototypes", fmt.Sprintf("prototypes must be from 1 to %d, not %d", MaxSelectionCount, r.PrototypeCount))
	case r.CriticismCount < 0 || r.CriticismCount > MaxSelectionCount:
		fieldErrors.Add("criticisms", fmt.Sprintf("criticisms must be from 0 to %d, not %d", MaxSelectionCount, r.CriticismCount))
	case r.UncoveredCount < 0 || r.UncoveredCount > MaxUncoveredCount:
		fieldErrors.Add("uncovered", fmt.Sprintf("uncovered must be from 0 to %d, not %d", MaxUncoveredCount, r.UncoveredCount))
	case max(prototypes, criticisms) > MaxSelectionCount:
		fieldErrors.Add("prototypes", fmt.Sprintf("the classes would have %d prototypes and %d criticisms in all, and the limit is %d of each: ask for fewer",
			prototypes, criticisms, MaxSelectionCount))
	case !r.PerLabel && r.PrototypeCount+r.CriticismCount > data.RowCount:
		fieldErrors.Add("prototypes", fmt.Sprintf("%d prototypes and %d criticisms are more than the data's %d rows: ask for fewer",
			r.PrototypeCount, r.CriticismCount, data.RowCount))
	}
}

func (r Request) validateScope(fieldErrors *FieldErrors, data dataset.Summary) {
	const remedy = "import the data with its labels, or omit this setting"
	switch {
	case r.Local && r.PerLabel:
		fieldErrors.Add("per_label", "per-label selection already compares rows only within their class, as the local kernel does: choose one of the two")
	case r.Local && data.Classes == nil:
		fieldErrors.Add("local", "the local kernel needs labels, and this data has none: "+remedy)
	case r.PerLabel && data.Classes == nil:
		fieldErrors.Add("per_label", "per-label selection needs labels, and this data has none: "+remedy)
	case (r.Local || r.PerLabel) && dataset.IsUngroupable(data.Classes):
		field, subject := "local", "the local kernel needs"
		if r.PerLabel {
			field, subject = "per_label", "per-label selection needs"
		}
		fieldErrors.Add(field, fmt.Sprintf("%s classes, and the label is continuous, with %d distinct values in %d rows: bin it into classes, or omit this setting",
			subject, len(data.Classes), data.RowCount))
	}
}

// ErrIdenticalRows reports that the median heuristic cannot set gamma, because all distances are zero.
var ErrIdenticalRows = errors.New("the rows are all identical, so there is no distance to set gamma from: check which columns are features")

// ErrNoTarget reports that the learned scale has no labels or predictions with at least two distinct values.
var ErrNoTarget = errors.New("the learned scale needs labels or predictions with at least two values, on at least 4 rows: give some, or choose another scale")
