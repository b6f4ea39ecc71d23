package model

import (
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
)

// matchPrecisions rounds one side's numbers to float32 wherever the other side's were stored as float32. Otherwise a frequent value,
// such as 0.1, would be two values that each occur on only one side.
func (p *PooledSides) matchPrecisions() {
	if array := p.Rows.Array; array != nil && array.Float64 != nil {
		matchPrecision(array.Float64, p.SizeA*array.Width)
	}
	for _, c := range p.Rows.Columns {
		if c.Numbers != nil {
			matchPrecision(c.Numbers, p.SizeA)
		}
	}
}

// matchPrecision rounds values to float32 if those before boundary, or those from it on, were converted from float32 and the others
// were not.
func matchPrecision(values []float64, boundary int) {
	a, b := values[:boundary], values[boundary:]
	if slices.ContainsFunc(a, needsFloat64) {
		a, b = b, a
	}
	if !slices.ContainsFunc(b, needsFloat64) || slices.ContainsFunc(a, needsFloat64) || !slices.ContainsFunc(a, hasFloat32Error) {
		return
	}
	for i, v := range b {
		if math.Abs(v) <= math.MaxFloat32 {
			b[i] = float64(float32(v))
		}
	}
}

func needsFloat64(v float64) bool { return !math.IsNaN(v) && float64(float32(v)) != v }

// hasFloat32Error reports whether v, which fits a float32, is a rounded fraction such as 0.100000001490116, as opposed to 0.5.
func hasFloat32Error(v float64) bool {
	return dataset.IsFraction(v) && dataset.FormatNumber(v, 32) != dataset.FormatNumber(v, 64)
}
