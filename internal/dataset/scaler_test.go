package dataset

import (
	"math"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

func computeFeatureValues(t *testing.T, s Scaler, d *Dataset) []float64 {
	t.Helper()
	f, err := s.Features(d)
	if err != nil {
		t.Fatal(err)
	}
	values := make([]float64, d.RowCount*f.Width)
	for row := range d.RowCount {
		f.CopyRow(values[row*f.Width:], row)
	}
	floats.Scale(f.Factor, values)
	return values
}

func TestFeatures_MixedTable(t *testing.T) {
	d := &Dataset{RowCount: 3, Columns: []Column{
		{Name: "name", Role: ID, Text: []string{"p", "q", "r"}},
		{Name: "size", Role: Feature, Numbers: []float64{1, math.NaN(), 5}},
		{Name: "colour", Role: Category, Text: []string{"Red", "", " red "}},
		{Name: "constant", Role: Feature, Numbers: []float64{0.1, 0.1, 0.1}},
		{Name: "kind", Role: Label, Text: []string{"a", "b", "c"}},
	}}
	a, b, c := math.Sqrt(2.01), math.Sqrt(10.01), math.Sqrt(26.01)
	for scale, expected := range map[Scale][]float64{
		None:     {1, 0.1, 0, 1 /**/, 3, 0.1, 1, 0 /**/, 5, 0.1, 0, 1},
		Standard: {-1, 0, 0, 1 /**/, 0, 0, 1, 0 /**/, 1, 0, 0, 1},
		Pixel:    {1.0 / 255, 0.1 / 255, 0, 1 /**/, 3.0 / 255, 0.1 / 255, 1, 0 /**/, 5.0 / 255, 0.1 / 255, 0, 1},
		Unit:     {1 / a, 0.1 / a, 0, 1 / a /**/, 3 / b, 0.1 / b, 1 / b, 0 /**/, 5 / c, 0.1 / c, 0, 1 / c},
	} {
		scaler := scale.Fit(d)
		if actual := computeFeatureValues(t, scaler, d); !floats.EqualApprox(actual, expected, 1e-15) {
			t.Errorf("%s: got %v, expected %v", scale, actual, expected)
		}
		if actual := computeFeatureValues(t, scaler, d.Take([]int{1})); !floats.EqualApprox(actual, expected[4:8], 1e-15) {
			t.Errorf("%s: a row on its own got %v, expected %v", scale, actual, expected[4:8])
		}
	}
}

func TestFeatures_StandardScaleAtExtremeMagnitudes(t *testing.T) {
	for _, values := range [][]float64{{1e300, 3e300}, {1e-300, 3e-300}, {1e15, 1e15 + 2}, {-1.7e308, 1.7e308}} {
		d := &Dataset{RowCount: 2, Columns: []Column{{Role: Feature, Numbers: values}}}
		if actual := computeFeatureValues(t, Standard.Fit(d), d); !floats.EqualApprox(actual, []float64{-1, 1}, 1e-15) {
			t.Errorf("%v became %v", values, actual)
		}
	}
}

func TestFeatures_UnitScaleKeepsZeroRow(t *testing.T) {
	d := &Dataset{RowCount: 2, Array: &Array{Shape: []int{2}, Width: 2, Float32: []float32{0, 0, 3, -4}}}
	if actual := computeFeatureValues(t, Unit.Fit(d), d); !floats.EqualApprox(actual, []float64{0, 0, 0.6, -0.8}, 1e-15) {
		t.Errorf("got %v", actual)
	}
}

func TestFeatures_OnlyBytesNarrowToUint8(t *testing.T) {
	for last, expected := range map[float64]matrix.Precision{255: matrix.Uint8, 256: matrix.Float64, -1: matrix.Float64, 0.5: matrix.Float64, 1 << 32: matrix.Float64} {
		d := &Dataset{RowCount: 2, Array: &Array{Shape: []int{1}, Width: 1, Float64: []float64{7, last}}}
		f, err := None.Fit(d).Features(d)
		if err != nil || f.Precision() != expected || !slices.Equal(computeFeatureValues(t, None.Fit(d), d), []float64{7, last}) {
			t.Errorf("with %g: got %+v, %v, expected the same values as %s", last, f, err, expected)
		}
	}
}
