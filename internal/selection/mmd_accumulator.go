package selection

import (
	"context"

	"gonum.org/v1/gonum/floats"
)

// An mmdAccumulator updates the terms of MMD² as equally weighted prototypes are added.
type mmdAccumulator struct {
	problem *Problem
	rows    []int

	count       float64   // len(rows)
	meanSum     float64   // Σ μ(p)
	gramSum     float64   // Σ k(p, q)
	similarity  []float64 // Σ k(z, p), for every row z
	partialMMD2 []float64 // MMD² after each prototype, minus the mean of μ
}

func newMMDAccumulator(problem *Problem) *mmdAccumulator {
	return &mmdAccumulator{problem: problem, similarity: make([]float64, problem.RowCount())}
}

// accumulateRows returns an accumulator to which rows have been added.
func accumulateRows(ctx context.Context, problem *Problem, rows []int) (*mmdAccumulator, error) {
	accumulator := newMMDAccumulator(problem)
	return accumulator, problem.ForEachGram(ctx, rows, func(i int, gram []float64) { accumulator.addPrototype(rows[i], gram) })
}

// evaluatePrototypes returns the MMD² and similarity of rows as equally weighted prototypes.
func evaluatePrototypes(ctx context.Context, problem *Problem, rows []int) (Prototypes, error) {
	accumulator, err := accumulateRows(ctx, problem, rows)
	if err != nil {
		return Prototypes{}, err
	}
	return accumulator.finish(ctx)
}

// addPrototype adds row, whose mean must be exact, given its Gram row.
func (a *mmdAccumulator) addPrototype(row int, gram []float64) {
	a.count++
	a.meanSum += a.problem.Value[row]
	a.gramSum += 2*a.similarity[row] + gram[row]
	floats.Add(a.similarity, gram)
	a.rows, a.partialMMD2 = append(a.rows, row), append(a.partialMMD2, (a.gramSum/a.count-2*a.meanSum)/a.count)
}

// finish returns the prototypes. The accumulator must not be used afterwards.
func (a *mmdAccumulator) finish(ctx context.Context) (Prototypes, error) {
	floats.Scale(1/a.count, a.similarity)
	return a.problem.completeMMD2(ctx, Prototypes{Rows: a.rows, MMD2: a.partialMMD2, Similarity: a.similarity}, nil)
}

// finishFor is finish for an accumulator that was built on original.centerIfOffset(). The result refers to original.
func (a *mmdAccumulator) finishFor(ctx context.Context, original *Problem) (Prototypes, error) {
	if a.problem == original {
		return a.finish(ctx)
	}
	return evaluatePrototypes(ctx, original, a.rows)
}
