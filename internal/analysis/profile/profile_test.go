package profile

import (
	"math"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// computeProfiles profiles 41 rows: row 0 is the prototype of rows 0 to 9, row 10 that of rows 10 to 39, and row 40 is excluded.
// Rows 1 and 2 are also an uncovered group.
func computeProfiles(t *testing.T, d *dataset.Dataset) model.Profiles {
	t.Helper()
	nearest := append(slice.Map(slice.Range(40), func(row int) int32 { return int32(10 * min(row/10, 1)) }), model.NoPrototype)
	profiles, err := Compute(t.Context(), d, nearest, []model.Prototype{{Row: 10}, {Row: 0}}, []model.UncoveredGroup{{Row: 1, MemberRows: []int32{1, 2}}})
	if err != nil {
		t.Fatal(err)
	}
	return profiles
}

// newCells returns first for the members of row 0, and rest for the other rows.
func newCells[T any](first, rest T) []T {
	return slice.Map(slice.Range(41), func(row int) T { return []T{first, rest}[min(row/10, 1)] })
}

func TestCompute_Table(t *testing.T) {
	spend, plans := newCells(12_000.0, 4000), newCells("Pro", "basic")
	spend[9], spend[40], plans[8], plans[9] = math.NaN(), 1e9, " pro", ""
	profiles := computeProfiles(t, &dataset.Dataset{RowCount: 41, Columns: []dataset.Column{
		{Name: "key", Role: dataset.ID, Text: newCells("1", "2")},
		{Name: "constant", Role: dataset.Feature, Numbers: newCells(0.1, 0.1)},
		{Name: "plan", Role: dataset.Category, Text: plans},
		{Name: "spend", Role: dataset.Feature, Numbers: spend},
		{Name: "note", Role: dataset.Ignored, Text: newCells("a", "b")},
		{Name: "refund", Role: dataset.Ignored, Text: newCells("5", "1")},
		{Name: "overflow", Role: dataset.Feature, Numbers: newCells(1e308, 1e308)},
	}})
	p := profiles[0]
	if expected := "They have higher spend (mean 12,000 vs 5,846 overall) and plan Pro (90.0% vs 22.5% overall)."; p.Summarize() != expected {
		t.Errorf("got %q, expected %q", p.Summarize(), expected)
	}
	if len(p) != 4 || p[2].Numbers.Total != 108_000 || p[2].Numbers.MissingCount != 1 || p[3].Numbers.Total != 50 || p[1].Levels[1].FormatLevel() != "missing" {
		t.Errorf("got %+v, expected constant, plan, spend and refund", p)
	}
	if total := profiles[1][2].Numbers.Total; total != 24_000 {
		t.Errorf("the uncovered group's total is %g, expected 24000", total)
	}
}

func TestCompute_ArrayElementsWithLargeOffset(t *testing.T) {
	m := matrix.NewMatrix(matrix.Float64, 41, 20)
	for row, v := range newCells(1e9, 1e9+1) {
		m.Float64[row*20+17] = v
	}
	distinctive := computeProfiles(t, &dataset.Dataset{RowCount: 41, Array: &dataset.Array{Shape: []int{20}, Matrix: m}})[0].ListDistinctive()
	if len(distinctive) != 1 || distinctive[0].Name != "x17" || math.Abs(distinctive[0].Effect+math.Sqrt(3)) > 1e-6 {
		t.Errorf("got %+v, expected only x17, with an effect of -√3", distinctive)
	}
}
