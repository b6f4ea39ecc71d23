// Package surrogate implements the nearest-prototype model: its prediction for a row is the target of the row's nearest prototype.
package surrogate

import (
	"cmp"
	"context"
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A Model is a set of prototypes among the training rows, with the kernel that defines their distances.
type Model struct {
	Training   matrix.Features
	Kernel     kernel.Kernel
	Prototypes []int
}

// joinWithPrototypes returns the prototypes' features followed by rows. The prototypes are sorted by index, so that ties break as
// in a run.
func (m Model) joinWithPrototypes(rows matrix.Features) (pooled matrix.Features, prototypes []int) {
	prototypes = slices.Sorted(slices.Values(m.Prototypes))
	return m.Training.Take(prototypes).Concat(rows), prototypes
}

// Assign assigns each new row to its nearest prototype.
func (m Model) Assign(ctx context.Context, rows matrix.Features) (Assignment, error) {
	pooled, prototypes := m.joinWithPrototypes(rows)
	a, err := Assign(ctx, cpu.New(pooled), pooled, m.Kernel, slice.Range(len(prototypes)))
	if err != nil {
		return Assignment{}, err
	}
	nearest := slice.Map(a.Nearest[len(prototypes):], func(index int32) int32 { return int32(prototypes[index]) })
	return Assignment{Nearest: nearest, Distance: a.Distance[len(prototypes):]}, nil
}

// assignIncrementally adds the prototypes in order. After each, it calls onAdd with every new row's nearest prototype so far, and
// the rows for which that has just changed.
func (m Model) assignIncrementally(ctx context.Context, rows matrix.Features, onAdd func(nearest []int32, changed []int)) error {
	pooled, prototypes := m.joinWithPrototypes(rows)
	pooledIndexes := slice.Map(m.Prototypes, func(row int) int {
		index, _ := slices.BinarySearch(prototypes, row)
		return index
	})
	nearest, minDistance := slices.Repeat([]int32{math.MaxInt32}, rows.Len()), slices.Repeat([]float64{math.Inf(1)}, rows.Len())
	var changed []int
	return backend.VisitKernelDistances(ctx, m.Kernel, cpu.New(pooled), pooled, pooledIndexes, func(pooledIndex int, distances []float64) {
		prototype := int32(prototypes[pooledIndex])
		changed = changed[:0]
		for row, d := range distances[len(prototypes):] {
			if d < minDistance[row]*(1-kernel.TieTolerance) || prototype < nearest[row] && cmp.Compare(d*(1-kernel.TieTolerance), minDistance[row]) <= 0 {
				nearest[row], minDistance[row], changed = prototype, d, append(changed, row)
			}
		}
		onAdd(nearest, changed)
	})
}
