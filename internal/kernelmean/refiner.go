package kernelmean

import (
	"context"
	"maps"
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A Refiner is a screen whose intervals start wide and are narrowed on demand, more cheaply than by recomputing them.
// It covers the rows of one class, or all rows under the global kernel, and its indexes and means refer to those rows alone.
type Refiner interface {
	// Refine narrows the intervals of rows until isResolved accepts them, or until recomputing the rest would be faster.
	Refine(ctx context.Context, target RefinementTarget, rows []int, isResolved func(row int) bool) error
	// Complete gives every row an interval from the all-pairs pass.
	Complete(ctx context.Context, target RefinementTarget) error
	// IsComplete reports whether Complete has run, which Refine may decide too.
	IsComplete() bool
	// NewAverageSampler returns a sampler for the average of the means. It is most precise if approximations are near the means.
	NewAverageSampler(b backend.Backend, approximations []float64) AverageSampler
	// KeepExact records a row's exact mean for later selections.
	KeepExact(row int, mean float64)
}

// A RefinementTarget is the rows of a Refiner, and the receiver of their new intervals.
type RefinementTarget struct {
	Features matrix.Features
	Backend  backend.Backend // for Features
	// Narrow receives a new interval for a row's mean.
	Narrow func(row int, mean, bound float64) error
	// BeforeLongStep is called before a step that costs as much as hundreds of exact means. It may resolve rows by other means.
	BeforeLongStep func() error
}

// A refinedClass is a class whose Refiner is not complete.
type refinedClass struct {
	Refiner
	id          int32
	rows        []int   // ascending; nil under the global kernel
	rowFraction float64 // converts a mean over the class to a mean over all rows
}

func (c refinedClass) rowAt(index int) int {
	if c.rows == nil {
		return index
	}
	return c.rows[index]
}

func (c refinedClass) indexOf(row int) int {
	if c.rows == nil {
		return row
	}
	index, _ := slices.BinarySearch(c.rows, row)
	return index
}

// IsRefinable reports whether a Refiner can still narrow the interval of row.
func (m *Means) IsRefinable(row int) bool {
	refiner := m.Refiners[m.Class(row)]
	return refiner != nil && !refiner.IsComplete()
}

// listRefinedClasses returns the classes whose intervals can still be narrowed, in order.
func (m *Means) listRefinedClasses() (classes []refinedClass) {
	for _, id := range slices.Sorted(maps.Keys(m.Refiners)) {
		class := refinedClass{Refiner: m.Refiners[id], id: id, rowFraction: 1}
		if local, isLocal := m.Backend.(*localBackend); isLocal {
			class.rows = local.classes[id].rows
			class.rowFraction = float64(len(class.rows)) / float64(m.RowCount())
		}
		if !class.IsComplete() {
			classes = append(classes, class)
		}
	}
	return classes
}

func (m *Means) newRefinementTarget(class refinedClass, beforeLongStep func() error) RefinementTarget {
	target := RefinementTarget{Features: m.Features, Backend: m.Backend, BeforeLongStep: beforeLongStep}
	if local, isLocal := m.Backend.(*localBackend); isLocal {
		target.Features, target.Backend = local.openClass(class.id)
	}
	target.Narrow = func(index int, mean, bound float64) error {
		return m.narrowInterval(class.rowAt(index), mean*class.rowFraction, bound*class.rowFraction)
	}
	return target
}

// Refine narrows the intervals of rows until isResolved accepts them, as far as that is faster than recomputing them.
// It does nothing under the all-pairs screen.
func (m *Means) Refine(ctx context.Context, rows []int, isResolved func(row int) bool) error {
	return m.refine(ctx, rows, isResolved, func() error { return nil })
}

func (m *Means) refine(ctx context.Context, rows []int, isResolved func(row int) bool, beforeLongStep func() error) error {
	for _, class := range m.listRefinedClasses() {
		var indexes []int
		for _, row := range rows {
			if m.Class(row) == class.id && m.Bound[row] > 0 && !isResolved(row) {
				indexes = append(indexes, class.indexOf(row))
			}
		}
		if len(indexes) == 0 {
			continue
		}
		err := class.Refine(ctx, m.newRefinementTarget(class, beforeLongStep), indexes, func(index int) bool {
			row := class.rowAt(index)
			return m.Bound[row] == 0 || isResolved(row)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// refineCandidates narrows the intervals of candidates until they are below the best estimated score.
// The row with that score is left alone, since it will be recomputed.
func (m *Means) refineCandidates(ctx context.Context, candidates []scoreInterval, score ScoreFunc, ties TieTolerance) error {
	// A screen's actual errors are far inside its bounds, so the best row's score is almost surely within this fraction of its bound.
	const likelyErrorFraction = 0.1
	bestRow, bestScore := NoRow, math.Inf(-1)
	for _, c := range candidates {
		if c.high > bestScore {
			if low, _ := score(c.row, m.Value[c.row], likelyErrorFraction*m.Bound[c.row]); low > bestScore {
				bestRow, bestScore = c.row, low
			}
		}
	}
	if bestRow == NoRow {
		return nil
	}
	threshold, hasBoundedNearDuplicates := ties.Threshold(bestScore), false
	isResolved := func(row int) bool {
		_, high := score(row, m.Value[row], m.Bound[row])
		return high < threshold || row == bestRow
	}
	return m.refine(ctx, slice.Map(candidates, func(c scoreInterval) int { return c.row }), isResolved, func() error {
		if hasBoundedNearDuplicates {
			return nil
		}
		hasBoundedNearDuplicates = true
		return m.boundNearDuplicates(ctx, bestRow)
	})
}

// completeRefiners gives every row an interval from the all-pairs pass.
func (m *Means) completeRefiners(ctx context.Context) error {
	for _, class := range m.listRefinedClasses() {
		if err := class.Complete(ctx, m.newRefinementTarget(class, nil)); err != nil {
			return err
		}
	}
	return nil
}

// KeepExactMeans passes every exact mean to its Refiner, so that a later selection need not recompute it.
func (m *Means) KeepExactMeans() {
	for _, class := range m.listRefinedClasses() {
		for row, bound := range m.Bound {
			if bound == 0 && m.Class(row) == class.id {
				class.KeepExact(class.indexOf(row), m.Value[row]/class.rowFraction)
			}
		}
	}
}

// EnforceWitnessTolerance recomputes every row whose bound exceeds the absolute tolerance, except those that a Refiner covers,
// which keep their bounds.
func (m *Means) EnforceWitnessTolerance(ctx context.Context, tolerance float64) error {
	if m.Classes == nil && m.IsRefinable(0) {
		return nil
	}
	var rows []int
	for row, bound := range m.Bound {
		if bound > tolerance && !m.IsRefinable(row) {
			rows = append(rows, row)
		}
	}
	return m.Recompute(ctx, rows)
}
