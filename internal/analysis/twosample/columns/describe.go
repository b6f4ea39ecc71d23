package columns

import (
	"fmt"
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// maxDrawnBins limits a column's bins, not counting those of the missing values and of a category's other levels.
const maxDrawnBins = 13

const missingLabel = "missing"

// Describe returns the column's difference, without a p-value. It reads a numeric column again.
func (c *Comparison) Describe() model.ColumnDifference {
	d := model.ColumnDifference{
		Name: c.Name, IsLabel: c.IsLabel, Test: c.test, Effect: c.Effect, Bins: c.levelBins,
		Condition: c.condition.format(), Shares: computeShares(c.condition.rowCounts, c.sizes),
	}
	d.Description = fmt.Sprintf("it %s in %s of A and %s of B", d.Condition, format.Percent(d.Shares[model.SideA]), format.Percent(d.Shares[model.SideB]))
	if c.IsCategory {
		return d
	}
	values := c.readNumbers(new([]float64))
	present := [2][]float64{slices.Clone(values[:c.sizes[model.SideA]]), slices.Clone(values[c.sizes[model.SideA]:])}
	for side := range present {
		present[side] = slices.DeleteFunc(present[side], math.IsNaN)
	}
	missingCounts := [2]int{c.sizes[model.SideA] - len(present[model.SideA]), c.sizes[model.SideB] - len(present[model.SideB])}
	d.Bins = appendNonEmpty(buildNumberBins(present), model.ColumnBin{Label: missingLabel, RowCounts: missingCounts})
	if summary, found := summariesByTest[c.test]; found && !c.IsEmpty[model.SideA] && !c.IsEmpty[model.SideB] {
		// Ties can make the summaries of different distributions equal. The condition then describes them better.
		if a, b := format.Value(summary.compute(present[model.SideA])), format.Value(summary.compute(present[model.SideB])); a != b {
			d.Description = fmt.Sprintf("%s %s in A and %s in B", summary.phrase, a, b)
		}
	}
	return d
}

// summariesByTest holds the summary, in the column's own unit, that shows each kind of difference. compute reorders values.
var summariesByTest = map[model.ColumnTest]struct {
	phrase  string
	compute func(values []float64) float64
}{
	model.LocationTest: {"the median is", slice.Median},
	model.SpreadTest: {"the middle 80% of the values span", func(values []float64) float64 {
		return selectQuantile(values, 0.9) - selectQuantile(values, 0.1)
	}},
}

func selectQuantile(values []float64, fraction float64) float64 {
	return slice.Select(values, int(fraction*float64(len(values)-1)+0.5))
}

func appendNonEmpty(bins []model.ColumnBin, candidates ...model.ColumnBin) []model.ColumnBin {
	return append(bins, slice.Filter(candidates, func(bin model.ColumnBin) bool { return sumSides(bin.RowCounts) > 0 })...)
}

// buildNumberBins returns a bin for each value if there are few, and otherwise ranges with round limits. It reorders values.
func buildNumberBins(values [2][]float64) []model.ColumnBin {
	starts := listFewValues(values)
	labels := slice.Map(starts, format.Value)
	if len(starts) > maxDrawnBins {
		limits := chooseRoundLimits(values)
		starts, labels = append([]float64{math.Inf(-1)}, limits...), []string{"below " + format.Value(limits[0])}
		for i, limit := range limits[1:] {
			labels = append(labels, format.Value(limits[i])+" to "+format.Value(limit))
		}
		labels = append(labels, format.Value(limits[len(limits)-1])+" or more")
	}
	bins := slice.Map(labels, func(label string) model.ColumnBin { return model.ColumnBin{Label: label} })
	ranges := binning{edges: slice.Map(starts, func(start float64) float64 { return math.Nextafter(start, math.Inf(-1)) })}
	for side := range values {
		for _, value := range values[side] {
			bins[ranges.findBin(value)-1].RowCounts[side]++
		}
	}
	return bins
}

// listFewValues returns the distinct values in ascending order. It stops once they exceed maxDrawnBins.
func listFewValues(values [2][]float64) (distinct []float64) {
	for side := range values {
		for _, value := range values[side] {
			if index, found := slices.BinarySearch(distinct, value); !found {
				if distinct = slices.Insert(distinct, index, value); len(distinct) > maxDrawnBins {
					return distinct
				}
			}
		}
	}
	return distinct
}

// chooseRoundLimits returns at least one and fewer than maxDrawnBins multiples of a round step, which span the bulk of both sides.
func chooseRoundLimits(values [2][]float64) (limits []float64) {
	const tailShare = 0.02
	low, high := math.Inf(1), math.Inf(-1)
	for _, side := range values {
		if len(side) > 0 {
			low, high = min(low, selectQuantile(side, tailShare)), max(high, selectQuantile(side, 1-tailShare))
		}
	}
	minStep := high/(maxDrawnBins-2) - low/(maxDrawnBins-2)
	if minStep < 1e-300 {
		return []float64{low}
	}
	exponent := int(math.Floor(math.Log10(minStep)))
	multiples := []float64{1, 2, 5, 10, 20}
	multiple := multiples[slices.IndexFunc(multiples, func(m float64) bool { return m*math.Pow10(exponent) >= minStep })]
	first := math.Ceil(low / math.Pow10(exponent) / multiple)
	for i := range maxDrawnBins - 1 {
		// Dividing by a power of ten gives the float64 nearest to a decimal limit, and multiplying by its inverse does not.
		limit := (first + float64(i)) * multiple * math.Pow10(max(exponent, 0)) / math.Pow10(max(-exponent, 0))
		if limit <= high || i == 0 {
			limits = append(limits, limit)
		}
	}
	return slices.Compact(limits)
}
