package backend

import "gonum.org/v1/gonum/floats"

// RowsPerWord is the number of rows in one word of the Subsets bit matrix.
const RowsPerWord = 32

// Subsets are many sets of rows, such as one sample's rows under each permutation of a two-sample test.
type Subsets struct {
	Count int
	Words []uint32 // row x is in subset s if bit x%32 is set in Words[x/32 × Count + s]
}

// NewSubsets returns count empty subsets of rowCount rows.
func NewSubsets(count, rowCount int) Subsets {
	return Subsets{count, make([]uint32, (rowCount+RowsPerWord-1)/RowsPerWord*count)}
}

// Add puts a row in a subset. Goroutines may fill different subsets at once.
func (s Subsets) Add(subset, row int) {
	s.Words[row/RowsPerWord*s.Count+subset] |= 1 << (row % RowsPerWord)
}

// Has reports whether a row is in a subset.
func (s Subsets) Has(subset, row int) bool {
	return s.Words[row/RowsPerWord*s.Count+subset]>>(row%RowsPerWord)&1 != 0
}

// SubsetSums are sums of kernel values, with no row paired with itself. Those of disjoint tile ranges are additive.
//
// Each pair's value is rounded once, typically by 1e-7 of the larger values near it and at worst by about 2e-5 of the largest
// diagonal value, and is the same in every sum. Summation has float64 accuracy. So a permutation test on these sums is exactly
// valid, and the errors of its statistics decrease with the sample sizes as their spread does: see SubsetTieTolerance.
type SubsetSums struct {
	Within []float64 // for each subset, over the pairs of its rows, each pair once
	Rows   []float64 // for each row, over its pairs
	First  []float64 // for each row, over its pairs with the rows of the first subset
}

// MaxSubsetValueError is the largest error bound of one kernel value that SubsetSums accepts from a screen.
const MaxSubsetValueError = 2e-5

// NewSubsetSums returns zeros.
func NewSubsetSums(subsetCount, rowCount int) SubsetSums {
	return SubsetSums{make([]float64, subsetCount), make([]float64, rowCount), make([]float64, rowCount)}
}

// Add adds the sums of other tiles to s.
func (s SubsetSums) Add(other SubsetSums) {
	floats.Add(s.Within, other.Within)
	floats.Add(s.Rows, other.Rows)
	floats.Add(s.First, other.First)
}

// SubsetTieTolerance is the tolerance for MMD² from SubsetSums. For samples of m and n rows, two values are equal if they differ
// by at most SubsetTieTolerance × (1/m + 1/n) × the median of the kernel's Diagonal.
const SubsetTieTolerance = 1e-5
