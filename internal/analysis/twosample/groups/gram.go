package groups

import (
	"cmp"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A Gram holds the mean kernel value between the rows of every two groups, U-centred: its diagonal and its row sums are 0.
// Centring does not change the unbiased MMD² of any split, and makes it proportional to a quadratic form.
type Gram struct {
	design *Design
	Values [][]float64
	// IsFlat reports that the centred values are within the rounding error of float32 kernel values.
	IsFlat bool
}

// NewGram centres the mean kernel values between groups. It ignores their diagonal.
func (d *Design) NewGram(means mat.Symmetric) Gram {
	const flatTolerance = 1e-6
	count := d.Count()
	g, rowSums := Gram{design: d, Values: slice.Make2D[float64](count, count)}, make([]float64, count)
	var rawSquareSum, squareSum float64
	for i, row := range g.Values {
		for j := range row {
			if j != i {
				row[j] = means.At(i, j)
			}
		}
		rowSums[i], rawSquareSum = floats.Sum(row), rawSquareSum+floats.Dot(row, row)
	}
	grandTerm := floats.Sum(rowSums) / float64((count-1)*(count-2))
	for i, row := range g.Values {
		for j := range row {
			row[j] += grandTerm - (rowSums[i]+rowSums[j])/float64(count-2)
		}
		row[i] = 0
		squareSum += floats.Dot(row, row)
	}
	// The rounding errors of a group's rows are independent, so that of their mean shrinks as the signal does.
	g.IsFlat = math.Sqrt(squareSum) <= flatTolerance*math.Sqrt(rawSquareSum)/float64(d.GroupSize())
	return g
}

// ComputeMMD2 returns the unbiased MMD² of a split, over the pairs of rows in different groups.
func (g Gram) ComputeMMD2(split []float32) float64 {
	var members []int
	var withinSum float64
	for i, isMember := range split {
		if isMember != 0 {
			for _, j := range members {
				withinSum += 2 * g.Values[i][j]
			}
			members = append(members, i)
		}
	}
	a, b := float64(len(split)-len(members)), float64(len(members))
	return withinSum * (1/(a*(a-1)) + 1/(b*(b-1)) + 2/(a*b))
}

// ComputeCrossLogP returns the logarithm of an exact p-value that needs no permutations, and so can be far smaller than theirs. The
// first half of the groups estimates the witness function, and Fisher's test asks whether that separates the second half.
func (g Gram) ComputeCrossLogP() float64 {
	observed, half := g.design.Observed, g.design.Count()/2
	firstCountB := slice.Count(observed[:half], func(isInB float32) bool { return isInB != 0 })
	signs := slice.Map(observed[:half], func(isInB float32) float64 { return float64(isInB) - float64(firstCountB)/float64(half) })
	witnesses := slice.Map(g.Values, func(row []float64) float64 { return floats.Dot(row[:half], signs) })
	ranked := slice.Range(len(observed))[half:]
	slices.SortStableFunc(ranked, func(i, j int) int { return cmp.Compare(witnesses[j], witnesses[i]) })
	countB := g.design.CountB - firstCountB
	hitCount := slice.Count(ranked[:countB], func(group int) bool { return observed[group] != 0 })
	if hitCount*len(ranked) <= countB*countB { // rows that both sides share make the witness worse than chance, which is no difference
		return 0
	}
	return ComputeFisherLogP([2]int{hitCount, countB - hitCount}, [2]int{countB, len(ranked) - countB})
}
