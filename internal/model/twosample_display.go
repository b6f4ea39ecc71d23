package model

import "cmp"

// MaxDrawnColumns is the most columns whose distributions a report draws.
const MaxDrawnColumns = 12

// minLeadingColumns is how many columns a report lists even if they do not differ.
const minLeadingColumns = 3

// CountLeadingColumns returns how many of columns, which are ordered by significance, a report draws: through the last that differs,
// but at least minLeadingColumns and at most MaxDrawnColumns.
func (s TwoSampleSettings) CountLeadingColumns(columns []ColumnDifference) int {
	count := min(len(columns), minLeadingColumns)
	for i, c := range columns[:min(len(columns), MaxDrawnColumns)] {
		if s.IsDrift(c.PValue, c.Effect) {
			count = max(count, i+1)
		}
	}
	return count
}

// ComputeBinShares returns, for each of c.Bins, the fraction of side's rows that are in it.
func (c ColumnDifference) ComputeBinShares(side Side) []float64 {
	shares, rowCount := make([]float64, len(c.Bins)), 0
	for _, bin := range c.Bins {
		rowCount += bin.RowCounts[side]
	}
	for i, bin := range c.Bins {
		shares[i] = float64(bin.RowCounts[side]) / float64(max(rowCount, 1))
	}
	return shares
}

// IsSingleKernel reports whether the summary was stored by a release whose verdict was one MMD test. It then has no Effect or Evidence.
func (s DriftSummary) IsSingleKernel() bool { return s.Evidence.Kind == "" }

// Name returns a few words that identify the evidence in a list.
func (e Evidence) Name() string {
	switch e.Kind {
	case "":
		return "single kernel"
	case KernelEvidence:
		return "whole rows"
	case ColumnEvidence:
		return cmp.Or(e.Column, "all numeric columns")
	}
	return string(e.Kind) + ": " + e.Column
}
