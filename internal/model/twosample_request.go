package model

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

// maxPermutations limits a two-sample test. Each permutation takes one bit of memory for every row.
const maxPermutations = 100_000

// maxAlpha limits the false alarm rate. A larger value is probably a confidence level, such as 0.95.
const maxAlpha = 0.5

// TwoSampleScales lists the scales that do not use labels, and so treat both samples equally.
var TwoSampleScales = dataset.Scales

// A TwoSampleRequest holds the unvalidated settings of a two-sample test from flags, a form or JSON.
type TwoSampleRequest struct {
	Kernel       string `json:"kernel"`
	Gamma        string `json:"gamma"`
	Scale        string `json:"scale"` // "" is the default of side A
	Permutations int    `json:"permutations"`
	Seed         uint64 `json:"seed"`
	Backend      string `json:"backend"`

	Alpha     float64  `json:"alpha"`
	MinEffect float64  `json:"min_effect"`
	Ignore    []string `json:"ignore"`
}

// TwoSampleSettings holds the validated settings of a test: everything needed to repeat it on two datasets.
type TwoSampleSettings struct {
	Kernel       kernel.Family
	Gamma        Gamma
	Scale        dataset.Scale
	Permutations int
	Seed         uint64
	Backend      BackendChoice

	Alpha     float64  // the false alarm rate of the whole verdict
	MinEffect float64  // a smaller effect is not reported as drift, however significant it is
	Ignore    []string // the names of the columns that are not compared; match them with dataset.Fold
}

// DefaultTwoSampleRequest returns the request in which every setting has its default.
func DefaultTwoSampleRequest() TwoSampleRequest {
	r := DefaultRequest()
	return TwoSampleRequest{Kernel: r.Kernel, Gamma: r.Gamma, Permutations: 999, Backend: r.Backend, Alpha: SignificanceLevel}
}

// Request returns the request that repeats this test.
func (s TwoSampleSettings) Request() TwoSampleRequest {
	return TwoSampleRequest{string(s.Kernel), s.Gamma.String(), string(s.Scale), s.Permutations, s.Seed, string(s.Backend), s.Alpha, s.MinEffect, s.Ignore}
}

// Validate checks the request against the dataset a and those that it is compared with, and returns its settings. Its error is a
// FieldErrors.
func (r TwoSampleRequest) Validate(a dataset.Summary, others ...dataset.Summary) (TwoSampleSettings, error) {
	var fieldErrors FieldErrors
	s := TwoSampleSettings{
		Kernel:       fieldErrors.parseValue("kernel", r.Kernel, newChoiceParser("kernel", kernel.Families)),
		Gamma:        fieldErrors.parseValue("gamma", r.Gamma, ParseGamma),
		Scale:        fieldErrors.parseValue("scale", cmp.Or(r.Scale, string(a.DefaultScale)), newChoiceParser("scale", TwoSampleScales)),
		Permutations: r.Permutations,
		Seed:         r.Seed,
		Backend:      fieldErrors.parseValue("backend", r.Backend, newChoiceParser("back end", BackendChoices)),
		Alpha:        r.Alpha,
		MinEffect:    r.MinEffect,
	}
	for _, name := range r.Ignore {
		if column, found := FindColumnName(name, append([]dataset.Summary{a}, others...)...); !found {
			fieldErrors.Add("ignore", fmt.Sprintf("cannot ignore %q: neither side has a column of that name", format.Truncate(name)))
		} else if !slices.Contains(s.Ignore, column) {
			s.Ignore = append(s.Ignore, column)
		}
	}
	if !(r.Alpha > 0 && r.Alpha <= maxAlpha) {
		fieldErrors.Add("alpha", fmt.Sprintf("alpha must be above 0 and at most %g, not %g", maxAlpha, r.Alpha))
	}
	if !(r.MinEffect >= 0 && r.MinEffect <= 1) {
		fieldErrors.Add("min_effect", fmt.Sprintf("the minimum effect must be from 0 to 1, not %g", r.MinEffect))
	}
	if r.Permutations < 1 || r.Permutations > maxPermutations {
		fieldErrors.Add("permutations", fmt.Sprintf("permutations must be from 1 to %d, not %d", maxPermutations, r.Permutations))
	}
	if a.RowCount < 2 {
		fieldErrors.Add("a", "side A has only one row: give at least two")
	}
	if slices.ContainsFunc(others, func(b dataset.Summary) bool { return b.RowCount < 2 }) {
		fieldErrors.Add("b", "side B has only one row: give at least two")
	}
	if fieldErrors != nil {
		return TwoSampleSettings{}, fieldErrors
	}
	return s, nil
}

// FindColumnName returns the spelling of name in the first dataset that has such a column.
func FindColumnName(name string, datasets ...dataset.Summary) (spelling string, found bool) {
	for _, d := range datasets {
		for _, c := range d.Columns {
			if dataset.Fold(c.Name) == dataset.Fold(name) {
				return c.Name, true
			}
		}
	}
	return "", false
}
