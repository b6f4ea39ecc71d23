package model

import (
	"fmt"
	"math"

	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// SignificanceLevel is the default of TwoSampleSettings.Alpha.
const SignificanceLevel = 0.05

// The headlines of a verdict.
const (
	differHeadline       = "A and B differ."
	noDifferenceHeadline = "No difference was found."
)

const notProofCaveat = "That does not prove them alike: a small difference takes more rows to find."

// A TwoSampleVerdict interprets a DriftSummary for display.
type TwoSampleVerdict struct {
	Differ           bool
	Headline, Reason string // sentences
	settings         TwoSampleSettings
}

// IsDrift reports whether a verdict or a column with this p-value and effect counts as a difference.
func (s TwoSampleSettings) IsDrift(pValue, effect float64) bool {
	return pValue <= s.Alpha && effect >= s.MinEffect
}

// Verdict interprets the summary of a test that had these settings.
func (s TwoSampleSettings) Verdict(summary DriftSummary) TwoSampleVerdict {
	v := TwoSampleVerdict{Differ: s.IsDrift(summary.PValue, summary.Effect), settings: s}
	switch {
	case summary.Evidence.Kind == "":
		v.Headline, v.Reason = s.describeSingleKernelTest(summary.PValue)
	case v.Differ:
		v.Headline, v.Reason = differHeadline, summary.Evidence.Description
	case summary.PValue <= s.Alpha:
		v.Headline = "No difference reaches the minimum effect."
		v.Reason = fmt.Sprintf("Chance does not explain the gap, but its effect of %.3g is below %g. %s", summary.Effect, s.MinEffect, summary.Evidence.Description)
	default:
		v.Headline, v.Reason = noDifferenceHeadline, "Chance could explain every gap between A and B. "+notProofCaveat
	}
	return v
}

// describeSingleKernelTest interprets the p-value of a stored test that has no Evidence.
func (s TwoSampleSettings) describeSingleKernelTest(pValue float64) (headline, reason string) {
	exceedanceCount := int(math.Round(pValue*float64(s.Permutations+1))) - 1
	describeCount := func(count string) string {
		return fmt.Sprintf("%s of %s of the pooled rows came out as far apart as A and B are", count, format.Plural(s.Permutations, "random split"))
	}
	switch {
	case 1/float64(s.Permutations+1) > s.Alpha:
		return "Too few permutations to tell.", fmt.Sprintf("A p-value of %g takes at least %g of them.", s.Alpha, 1/s.Alpha-1)
	case pValue > s.Alpha:
		return noDifferenceHeadline, describeCount(format.Count(exceedanceCount)) + ", so chance could explain the gap. " + notProofCaveat
	case exceedanceCount == 0:
		return differHeadline, describeCount("None") + ", so chance hardly explains the gap."
	default:
		return differHeadline, describeCount("Only "+format.Count(exceedanceCount)) + fmt.Sprintf(". Samples of one distribution do that %s of the time.", format.Percent(pValue))
	}
}

// FindDifferingColumns returns the columns that count as differences, in their given order, and a sentence that summarises them.
func (v TwoSampleVerdict) FindDifferingColumns(columns []ColumnDifference) (differing []ColumnDifference, sentence string) {
	differing = slice.Filter(columns, func(c ColumnDifference) bool { return v.settings.IsDrift(c.PValue, c.Effect) })
	threshold := "beyond chance"
	if v.settings.MinEffect > 0 {
		threshold = "beyond chance and by the minimum effect"
	}
	if len(differing) == 0 {
		return differing, fmt.Sprintf("No column alone differs %s.", threshold)
	}
	return differing, fmt.Sprintf("Taken one at a time, the sides differ %s in %s of %s.", threshold, format.Count(len(differing)), format.Plural(len(columns), "column"))
}
