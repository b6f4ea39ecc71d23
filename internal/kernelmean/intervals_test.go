package kernelmean

import (
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// newTestIntervals returns 1 ± 0, 2 ± 0.125 and 3 ± 0.5, and appends every row that they recompute to recomputed.
func newTestIntervals(exactValues []float64, recomputed *[]int) *Intervals {
	return &Intervals{
		Value: []float64{1, 2, 3}, Bound: []float64{0, 0.125, 0.5}, Quantity: "witness",
		ComputeExact: func(_ context.Context, rows []int) ([]float64, error) {
			*recomputed = append(*recomputed, rows...)
			return slice.Map(rows, func(row int) float64 { return exactValues[row] }), nil
		},
	}
}

func TestIntervals_RecomputesEachRowOnlyWhenNeeded(t *testing.T) {
	var recomputed []int
	exactValues := []float64{1, 2.125, 3.25}
	intervals := newTestIntervals(exactValues, &recomputed)
	if err := errors.Join(intervals.EnforceTolerance(t.Context(), 0.125), intervals.EnsureExact(t.Context(), []int{0, 1, 2})); err != nil {
		t.Fatal(err)
	}
	if !slices.Equal(recomputed, []int{2, 1}) || !slices.Equal(intervals.Value, exactValues) || intervals.MaxObservedError() != 0.25 {
		t.Errorf("recomputed rows %v, expected [2 1]; the intervals are %+v", recomputed, intervals)
	}
}

func TestRecompute_RejectsValueOutsideInterval(t *testing.T) {
	for _, exactValue := range []float64{3.75, math.NaN()} {
		err := newTestIntervals([]float64{1, 2, exactValue}, new([]int)).Recompute(t.Context(), []int{0, 1, 2})
		if !errors.Is(err, ErrBoundViolated) || !strings.Contains(err.Error(), "witness of row 2") {
			t.Errorf("exact value %g: got %v, expected ErrBoundViolated for row 2", exactValue, err)
		}
	}
}
