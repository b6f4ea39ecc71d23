package featureweights

import (
	"cmp"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
)

// A labelKernel returns the agreement of two rows' labels, centered so that chance agreement is 0.
type labelKernel func(a, b int) float64

// newLabelKernel returns nil if all cells are equal. No cell may be missing.
func newLabelKernel(cells []string, isContinuous bool) labelKernel {
	if isContinuous {
		values, _ := dataset.Column{Text: cells}.Values() // the cells of a continuous target are all numbers
		return newRankKernel(values)
	}
	index, classes := map[string]int{}, make([]int, len(cells))
	var frequencies []float64
	for row, cell := range cells {
		key := dataset.Fold(cell)
		if _, seen := index[key]; !seen {
			index[key], frequencies = len(frequencies), append(frequencies, 0)
		}
		classes[row] = index[key]
		frequencies[classes[row]] += 1 / float64(len(cells))
	}
	if len(frequencies) < 2 {
		return nil
	}
	chanceAgreement := 0.0
	for _, frequency := range frequencies {
		chanceAgreement += frequency * frequency
	}
	return func(a, b int) float64 {
		agreement := chanceAgreement - frequencies[classes[a]] - frequencies[classes[b]]
		if classes[a] == classes[b] {
			agreement++
		}
		return agreement
	}
}

// newRankKernel multiplies centered ranks, which are robust to outliers.
func newRankKernel(values []float64) labelKernel {
	sorted := slices.Sorted(slices.Values(values))
	if len(sorted) == 0 || sorted[0] == sorted[len(sorted)-1] {
		return nil
	}
	descending := slices.Clone(sorted)
	slices.Reverse(descending)
	ranks := make([]float64, len(values))
	for row, v := range values {
		below, _ := slices.BinarySearch(sorted, v)
		above, _ := slices.BinarySearchFunc(descending, v, func(a, b float64) int { return cmp.Compare(b, a) })
		ranks[row] = float64(below-above) / float64(len(values))
	}
	return func(a, b int) float64 { return ranks[a] * ranks[b] }
}
