package dataset

import (
	"math"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

func newShapedDataset(m matrix.Matrix, shape ...int) *Dataset {
	m.Width = 1
	for _, length := range shape {
		m.Width *= length
	}
	return &Dataset{RowCount: m.Len(), Array: &Array{Shape: shape, Matrix: m}}
}

func computeMatchedValues(t *testing.T, training, other *Dataset) []float64 {
	t.Helper()
	m, err := training.Match(other)
	if err != nil {
		t.Fatal(err)
	}
	f, err := m.Features(training.Summarize().DefaultScale.Fit(training))
	if err != nil {
		t.Fatal(err)
	}
	return f.Float64s().Float64
}

func TestMatch_UsesTrainingStatistics(t *testing.T) {
	training := &Dataset{RowCount: 2, Columns: []Column{
		{Name: "size", Role: Feature, Numbers: []float64{1, 5}},
		{Name: "colour", Role: Category, Text: []string{"Blue", "Red"}},
	}}
	other := &Dataset{RowCount: 2, Columns: []Column{
		{Name: "Colour", Role: Ignored, Text: []string{"green", "RED"}},
		{Name: "size", Role: ID, Text: []string{"7", ""}},
	}}
	if actual, expected := computeMatchedValues(t, training, other), []float64{2, 0, 0 /**/, 0, 0, 1}; !slices.Equal(actual, expected) {
		t.Errorf("got %v, expected %v", actual, expected)
	}
}

func TestMatch_TrainingFeatureIsNotLabel(t *testing.T) {
	columns := func(sex, species Role) []Column {
		return []Column{{Name: "sex", Role: sex, Text: []string{"f"}}, {Name: "species", Role: species, Text: []string{"gentoo"}}}
	}
	m, err := (&Dataset{RowCount: 1, Columns: columns(Category, Label)}).Match(&Dataset{RowCount: 1, Columns: columns(Label, Category)})
	if err != nil || m.Labels()[0] != "gentoo" {
		t.Errorf("got %v and %v", m, err)
	}
}

func TestMatch_Arrays(t *testing.T) {
	halves := func(dark, bright float32, pixels int) []float32 {
		return append(slices.Repeat([]float32{dark}, pixels), slices.Repeat([]float32{bright}, pixels)...)
	}
	eightBit := newShapedDataset(matrix.Matrix{Float32: halves(51, 255, 64), Width: 64}.CompactToUint8(), 8, 8)
	floating := newShapedDataset(matrix.Matrix{Float32: halves(0.2, 1, 64)}, 8, 8)
	intensities := matrix.Features{Matrix: floating.Array.Matrix, Factor: 1}.Float64s().Float64
	sparse := newShapedDataset(matrix.Matrix{Float64: []float64{1, 0, 0, 3, 0, 0, 5, 0, 0, 7, 0, 9}}, 3)
	table := &Dataset{RowCount: 2, Columns: []Column{{Name: "a", Role: Feature, Numbers: []float64{1, 3}}, {Name: "b", Role: Feature, Numbers: []float64{0, 4}}}}
	for name, c := range map[string]struct {
		training, other *Dataset
		expected        []float64
	}{
		"float to 8-bit":               {eightBit, floating, intensities},
		"8-bit to float":               {floating, eightBit, intensities},
		"float up to 255":              {eightBit, newShapedDataset(matrix.Matrix{Float32: halves(51, 255, 64)}, 64), intensities},
		"larger, in colour":            {eightBit, newShapedDataset(matrix.Matrix{Float32: halves(51, 255, 300), Width: 300}.CompactToUint8(), 10, 10, 3), intensities},
		"larger, in float":             {eightBit, newShapedDataset(matrix.Matrix{Float32: halves(0.2, 1, 144)}, 12, 12), intensities},
		"narrower":                     {sparse, newShapedDataset(matrix.Matrix{Float64: []float64{2, 4}}, 2), []float64{2, 4, 0}},
		"wider":                        {newShapedDataset(matrix.Matrix{Float64: []float64{2, 4}}, 2), sparse, []float64{1, 0, 3, 0, 5, 0, 7, 0}},
		"missing only in the new data": {sparse, newShapedDataset(matrix.Matrix{Float64: []float64{math.NaN(), 1, 2}}, 3), []float64{4, 1, 2}},
		"array to table":               {table, newShapedDataset(matrix.Matrix{Float64: []float64{3, 0}}, 2), []float64{1, -1}},
		"table to array":               {newShapedDataset(matrix.Matrix{Float64: []float64{3, 0}}, 2), table, []float64{1, 0, 3, 4}},
	} {
		if actual := computeMatchedValues(t, c.training, c.other); !floats.EqualApprox(actual, c.expected, 1e-6) {
			t.Errorf("%s: got %v, expected %v", name, actual, c.expected)
		}
	}
	for expected, pair := range map[string][2]*Dataset{
		"has 3 numbers a row, but the training data has 2": {newShapedDataset(matrix.Matrix{Float64: []float64{1, 2}}, 2), newShapedDataset(matrix.Matrix{Float64: []float64{1, 2, 3}}, 3)},
		"ranges from -1 to 1":                              {eightBit, newShapedDataset(matrix.Matrix{Float32: halves(-1, 1, 64)}, 8, 8)},
		`no column "b"`:                                    {table, &Dataset{RowCount: 2, Columns: table.Columns[:1]}},
	} {
		if _, err := pair[0].Match(pair[1]); err == nil || !strings.Contains(err.Error(), expected) {
			t.Errorf("got %v, expected %q", err, expected)
		}
	}
}

func TestCanonicalizeCells(t *testing.T) {
	actual, unknownCount := CanonicalizeCells([]string{"1.0", "TRUE", " yes", "01", "", "2", "9007199254740993"}, []string{"1", "Yes", "01", "9007199254740992"})
	if expected := []string{"1", "1", "Yes", "01", "", "2", "9007199254740993"}; !slices.Equal(actual, expected) || unknownCount != 2 {
		t.Errorf("got %q and %d unknown cells", actual, unknownCount)
	}
}

func TestJoin_PreservesCommonPrecision(t *testing.T) {
	bytes := matrix.Features{Width: 1, Uint8: []uint8{2, 4}, Factor: 0.5}
	if actual := bytes.Concat(bytes); !slices.Equal(actual.Uint8, []uint8{2, 4, 2, 4}) || actual.Factor != 0.5 {
		t.Errorf("got %+v", actual)
	}
	if actual := bytes.Concat(matrix.Features{Width: 1, Float32: []float32{3}, Factor: 1}); !slices.Equal(actual.Float64, []float64{1, 2, 3}) || actual.Factor != 1 {
		t.Errorf("got %+v", actual)
	}
}
