package columns

import (
	"context"
	"fmt"

	"gonum.org/v1/gonum/blas/blas32"
	"gonum.org/v1/gonum/stat"

	"github.com/mmdcritic/mmdcritic/internal/analysis/twosample/groups"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// maxCorrelatedColumns limits the data whose pairs of columns are tested. The cost grows with its square.
const maxCorrelatedColumns = 64

// A Pair is two columns, with the statistic that tests whether their rank correlation differs between the sides.
type Pair struct {
	First, Second *Comparison
	GroupSums     []float32 // of the product of their scores
}

// CorrelatePairs returns every pair of non-constant columns, or none if there are more than 64 columns.
func CorrelatePairs(ctx context.Context, comparisons []*Comparison, design *groups.Design) ([]Pair, error) {
	scored := slice.Filter(comparisons, func(c *Comparison) bool { return c.scores != nil })
	var pairs []Pair
	for i, second := range scored {
		for _, first := range scored[:i] {
			pairs = append(pairs, Pair{first, second, make([]float32, design.Count())})
		}
	}
	return pairs, parallel.For(ctx, design.Count(), func() func(int) {
		vectors := slice.Map(scored, func(*Comparison) blas32.Vector {
			return blas32.Vector{N: design.GroupSize(), Inc: 1, Data: make([]float32, design.GroupSize())}
		})
		return func(group int) {
			remaining := pairs
			for i, c := range scored {
				for index, row := range design.Rows[group] {
					vectors[i].Data[index] = float32(c.scores[row])
				}
				for j := range i {
					remaining[j].GroupSums[group] = blas32.Dot(vectors[i], vectors[j])
				}
				remaining = remaining[i:]
			}
		}
	})
}

// Describe returns a sentence with both sides' correlations. The effect and the exact p-value are those of the share of rows in
// which both scores are above their means, or neither is.
func (p Pair) Describe() (description string, effect, logP float64) {
	var correlations [2]string
	var concordantCounts [2]int
	sizes, toFloat := p.First.sizes, func(score int8) float64 { return float64(score) }
	for side, size := range sizes {
		x, y := slice.Map(p.First.scores[side*sizes[0]:][:size], toFloat), slice.Map(p.Second.scores[side*sizes[0]:][:size], toFloat)
		correlations[side] = "undefined"
		if stat.Variance(x, nil) > 0 && stat.Variance(y, nil) > 0 {
			correlations[side] = fmt.Sprintf("%.3f", stat.Correlation(x, y, nil))
		}
		for row := range x {
			if (x[row] > 0) == (y[row] > 0) {
				concordantCounts[side]++
			}
		}
	}
	description = fmt.Sprintf("The rank correlation of %s with %s is %s in A and %s in B.", p.First.scoreName, p.Second.scoreName, correlations[0], correlations[1])
	return description, computeShareGap(concordantCounts, sizes), groups.ComputeFisherLogP(concordantCounts, sizes)
}
