// Package kernelmean holds kernel means as intervals, and recomputes them in float64 only where a result depends on it.
//
// A screen is a fast approximation with a proven error bound. The first screen is the back end's all-pairs pass in float32 or
// integer arithmetic, or a Refiner such as the landmark screen. This package adds three that narrow its intervals: for flat kernels,
// near-duplicate rows and low-rank Gram matrices. Prototype selection, prediction and the two-sample test all refine their values through Intervals.
package kernelmean

import (
	"context"
	"errors"
	"fmt"
	"math"

	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// ErrBoundViolated is wrapped by the error for an exact value outside its interval, which means that a back end returned wrong sums.
var ErrBoundViolated = errors.New("the screen violated its error bound: use --screen all-pairs or another --backend, and report this bug")

// Intervals holds one interval per row. The exact value of a row is within Bound[row] of Value[row], and a bound of 0 marks an
// exact value. The slices are exported for inner loops to read; only this package changes their elements.
type Intervals struct {
	Value, Bound []float64

	// Quantity names the values in error messages, such as "kernel mean".
	Quantity string
	// ComputeExact returns the float64 value of each of rows.
	ComputeExact func(ctx context.Context, rows []int) ([]float64, error)
	// RoundingError returns the error of float64 itself in a row's value, which the interval check allows. Nil allows none.
	RoundingError func(row int) float64

	maxObservedError float64
}

// MaxObservedError returns the largest difference that recomputing has found between an interval's midpoint and the exact value.
func (intervals *Intervals) MaxObservedError() float64 { return intervals.maxObservedError }

// Recompute replaces the interval of each of rows by its exact value. It returns ErrBoundViolated if one is outside its interval.
func (intervals *Intervals) Recompute(ctx context.Context, rows []int) error {
	exactValues, err := intervals.ComputeExact(ctx, rows)
	if err != nil {
		return err
	}
	for i, row := range rows {
		intervals.maxObservedError = max(intervals.maxObservedError, math.Abs(exactValues[i]-intervals.Value[row]))
		if err := intervals.setInterval(row, exactValues[i], 0); err != nil {
			return err
		}
	}
	return nil
}

// EnsureExact recomputes those of rows whose values are not exact yet.
func (intervals *Intervals) EnsureExact(ctx context.Context, rows []int) error {
	return intervals.Recompute(ctx, slice.Filter(rows, func(row int) bool { return intervals.Bound[row] > 0 }))
}

// EnforceTolerance recomputes every row whose bound exceeds the absolute tolerance.
func (intervals *Intervals) EnforceTolerance(ctx context.Context, tolerance float64) error {
	var rows []int
	for row, bound := range intervals.Bound {
		if bound > tolerance {
			rows = append(rows, row)
		}
	}
	return intervals.Recompute(ctx, rows)
}

// narrowInterval is setInterval, except that it keeps the row's interval if that is the narrower one.
func (intervals *Intervals) narrowInterval(row int, value, bound float64) error {
	oldValue, oldBound := intervals.Value[row], intervals.Bound[row]
	err := intervals.setInterval(row, value, bound)
	if oldBound <= bound {
		intervals.Value[row], intervals.Bound[row] = oldValue, oldBound
	}
	return err
}

// setInterval replaces a row's interval by value ± bound. It returns ErrBoundViolated if the two intervals are disjoint,
// because no result that depends on an interval can then be trusted.
func (intervals *Intervals) setInterval(row int, value, bound float64) error {
	oldValue, oldBound := intervals.Value[row], intervals.Bound[row]
	intervals.Value[row], intervals.Bound[row] = value, bound
	maxDifference := oldBound + bound
	if intervals.RoundingError != nil {
		maxDifference += intervals.RoundingError(row)
	}
	if math.Abs(value-oldValue) <= maxDifference {
		return nil
	}
	return fmt.Errorf("the %s of row %d is %.10g, outside the interval %.10g ± %.1g from the screen: %w",
		intervals.Quantity, row, value, oldValue, oldBound, ErrBoundViolated)
}
