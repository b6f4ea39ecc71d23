package selection

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Prototypes are rows whose weighted distribution approximates that of the data.
type Prototypes struct {
	Rows       []int     // in selection order
	Weights    []float64 // of each row; nil if each of m rows has weight 1/m
	MMD2       []float64 // MMD2[i] is that of the first i+1 prototypes
	MeanKernel float64   // the mean of μ
	Similarity []float64 // for every row z, the weighted sum of k(z, p) over the prototypes p
}

// Weight returns the weight of the prototype at index i.
func (p Prototypes) Weight(i int) float64 {
	if p.Weights == nil {
		return 1 / float64(len(p.Rows))
	}
	return p.Weights[i]
}

// ComputeWitness returns μ(z) minus Similarity for every row z. It is positive where the prototypes under-represent the data.
func (p Prototypes) ComputeWitness(problem *Problem) []float64 {
	return floats.SubTo(make([]float64, problem.RowCount()), problem.Value, p.Similarity)
}

// WithKernelOf returns the same Rows and Weights with their Similarity under the kernel of problem. It sets no other field.
func (p Prototypes) WithKernelOf(ctx context.Context, problem *Problem) (Prototypes, error) {
	converted := Prototypes{Rows: p.Rows, Weights: p.Weights, Similarity: make([]float64, problem.RowCount())}
	err := problem.ForEachGram(ctx, p.Rows, func(i int, gram []float64) { floats.AddScaled(converted.Similarity, p.Weight(i), gram) })
	return converted, err
}

// completeMMD2 adds the data's own term, the mean of μ, to each value of prototypes.MMD2. It first refines the means until that
// term and the witness meet the tolerances. weightsAfter is passed to recomputeSmallMMD2.
func (p *Problem) completeMMD2(ctx context.Context, prototypes Prototypes, weightsAfter func(count int) []float64) (Prototypes, error) {
	if err := p.EnforceWitnessTolerance(ctx, p.Tolerances.Witness*p.MaxDiagonal); err != nil {
		return Prototypes{}, err
	}
	minPartialMMD2 := slices.Min(prototypes.MMD2)
	meanKernel, err := p.EstimateAverage(ctx, func(estimate float64) float64 {
		return max(p.Tolerances.MMD2Absolute*p.Unit, p.Tolerances.MMD2Relative*(estimate+minPartialMMD2))
	})
	prototypes.MeanKernel = meanKernel
	for i, partialMMD2 := range prototypes.MMD2 {
		prototypes.MMD2[i] = max(0, meanKernel+partialMMD2)
	}
	p.recomputeSmallMMD2(prototypes, weightsAfter)
	return prototypes, err
}
