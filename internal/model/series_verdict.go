package model

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A BatchVerdict is a batch with the correction for the number of batches applied.
type BatchVerdict struct {
	Batch
	Number    int          // from 1
	Name      string       // its level if that is unique in the series, and otherwise also its dataset's name
	Corrected *BatchResult // Result with corrected p-values; nil if Result is
	Verdict   TwoSampleVerdict
}

// ComputeVerdicts returns the verdict of each batch, corrected for the number of batches that have a result.
func (s Series) ComputeVerdicts() []BatchVerdict {
	var pValues []float64
	levelCounts := map[string]int{}
	for _, b := range s.Batches {
		if levelCounts[b.Level]++; b.Result != nil {
			pValues = append(pValues, b.Result.PValue)
		}
	}
	pValues = CorrectPValues(pValues)
	verdicts := make([]BatchVerdict, len(s.Batches))
	for i, b := range s.Batches {
		v := BatchVerdict{Batch: b, Number: i + 1, Name: b.Dataset}
		if s.Split.Column != "" {
			if v.Name = cmp.Or(b.Level, missingLevelName); levelCounts[b.Level] > 1 {
				v.Name = b.Dataset + ": " + v.Name
			}
		}
		if b.Result != nil {
			v.Corrected, pValues = b.Result.applyCorrection(pValues[0], s.Settings.Alpha), pValues[1:]
			v.Verdict = s.Settings.Verdict(v.Corrected.DriftSummary)
		}
		verdicts[i] = v
	}
	return verdicts
}

// applyCorrection returns a copy of r that has the corrected pValue. The columns' p-values are multiplied by the same factor. If
// pValue exceeds alpha, chance explains an empty column, which is then not a difference in the schema.
func (r BatchResult) applyCorrection(pValue, alpha float64) *BatchResult {
	if pValue > alpha {
		r.Schema = slices.DeleteFunc(slices.Clone(r.Schema), func(d SchemaDifference) bool { return d.Change == ColumnEmpty })
	}
	factor := pValue / r.PValue
	r.PValue, r.Columns = pValue, slices.Clone(r.Columns)
	for i := range r.Columns {
		r.Columns[i].PValue = min(1, r.Columns[i].PValue*factor)
	}
	return &r
}

// A SeriesVerdict summarises the verdicts of batches.
type SeriesVerdict struct {
	TestedCount, DriftCount int
	Differ                  bool   // at least one batch differs
	Headline                string // a sentence
}

// NewSeriesVerdict summarises batches.
func NewSeriesVerdict(batches []BatchVerdict) SeriesVerdict {
	v := SeriesVerdict{
		TestedCount: slice.Count(batches, func(b BatchVerdict) bool { return b.Result != nil }),
		DriftCount:  slice.Count(batches, func(b BatchVerdict) bool { return b.Verdict.Differ }),
	}
	switch v.Differ = v.DriftCount > 0; {
	case v.TestedCount == 0:
		v.Headline = "No batch has been tested."
	case v.Differ:
		v.Headline = fmt.Sprintf("Drift was found in %s of %s.", format.Count(v.DriftCount), format.Plural(v.TestedCount, "batch"))
	default:
		v.Headline = fmt.Sprintf("No drift was found in %s.", format.Plural(v.TestedCount, "batch"))
	}
	return v
}
