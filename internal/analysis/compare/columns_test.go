package compare

import (
	"math"
	"slices"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
)

func TestTopContributions(t *testing.T) {
	t.Parallel()
	const colour, income, age, size = 1, 2, 3, 4
	d := &dataset.Dataset{RowCount: 4, Columns: []dataset.Column{
		{Role: dataset.Label, Text: []string{"a", "b", "c", "d"}},
		colour: {Role: dataset.Category, Text: []string{"red", "blue", "RED", ""}},
		income: {Role: dataset.Feature, Numbers: []float64{0, 100, 0, 9000}},
		age:    {Role: dataset.Feature, Numbers: []float64{20, 60, 20, 60}},
		size:   {Role: dataset.Category, Text: []string{"s", "s", "s", "l"}},
	}}
	for name, c := range map[string]struct {
		scale    dataset.Scale
		other    int
		expected []ColumnContribution
	}{
		"standard scale": {dataset.Standard, 1, []ColumnContribution{{age, 4.0 / 6}, {colour, 2.0 / 6}}},
		"no scale":       {dataset.None, 1, []ColumnContribution{{income, 10000.0 / 11602}, {age, 1600.0 / 11602}}},
		"at most three":  {dataset.Standard, 3, []ColumnContribution{{income, 0.402}, {age, 0.299}, {colour, 0.150}}},
		"equal features": {dataset.Standard, 2, nil},
	} {
		actual, err := TopContributions(d, c.scale.Fit(d), 0, c.other)
		if err != nil || !slices.EqualFunc(actual, c.expected, func(a, b ColumnContribution) bool {
			return a.Column == b.Column && math.Abs(a.Fraction-b.Fraction) < 1e-3
		}) {
			t.Errorf("%s: got %v and %v, expected %v", name, actual, err, c.expected)
		}
	}
}

func TestTopContributions_SkipsArrayValues(t *testing.T) {
	t.Parallel()
	d := &dataset.Dataset{
		RowCount: 2,
		Array:    &dataset.Array{Shape: []int{2}, Width: 2, Uint8: []uint8{0, 0, 3, 0}},
		Columns:  []dataset.Column{{Role: dataset.Feature, Numbers: []float64{0, 4}}},
	}
	if actual, err := TopContributions(d, dataset.None.Fit(d), 0, 1); err != nil || !slices.Equal(actual, []ColumnContribution{{0, 16.0 / 25}}) {
		t.Errorf("got %v and %v", actual, err)
	}
}
