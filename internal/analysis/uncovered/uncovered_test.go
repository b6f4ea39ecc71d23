package uncovered

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// newProblem returns rows whose cells are drawn by draw. The last 20 are the prototypes.
func newProblem(t *testing.T, rowCount, width int, draw func(random *rand.Rand, row, column int) float64) Problem {
	t.Helper()
	random, features := rand.New(rand.NewPCG(3, 4)), matrix.Features{Matrix: matrix.NewMatrix(matrix.Float64, rowCount, width), Factor: 1}
	for i := range features.Float64 {
		features.Float64[i] = draw(random, i/width, i%width)
	}
	b := cpu.New(features)
	_, squared, err := b.Nearest(t.Context(), slice.Range(rowCount)[rowCount-20:])
	if err != nil {
		t.Fatal(err)
	}
	return Problem{Features: features, Backend: b, Distance: slice.Map(squared, math.Sqrt), IsEligible: func(int) bool { return true }}
}

func mustFind(t *testing.T, problem Problem, maxCount int) []Group {
	t.Helper()
	groups, err := Find(t.Context(), problem, maxCount)
	if err != nil {
		t.Fatal(err)
	}
	return groups
}

// drawTwoGroups shifts rows 0 to 29 in one direction, and rows 30 to 49 in the other, in up to 4 columns.
func drawTwoGroups(random *rand.Rand, row, column int) float64 {
	switch v := random.NormFloat64(); {
	case column >= 4 || row >= 50:
		return v
	case row < 30:
		return v + 10
	default:
		return v - 10
	}
}

func TestFind_ReturnsPlantedGroupsWithTheirMembers(t *testing.T) {
	for name, shape := range map[string][2]int{"narrow": {2000, 2}, "quantized": {2000, 48}, "sampled": {20_000, 8}} {
		t.Run(name, func(t *testing.T) {
			groups := mustFind(t, newProblem(t, shape[0], shape[1], drawTwoGroups), 5)
			if len(groups) != 2 {
				t.Fatalf("got %v, expected 2 groups", groups)
			}
			for i, expected := range [][]int{slice.Range(30), slice.Range(50)[30:]} {
				members := slice.Map(groups[i].Members, func(row int32) int { return int(row) })
				if members[0] != groups[i].Row || !slices.Equal(slices.Sorted(slices.Values(members)), expected) {
					t.Errorf("group %d is %v, expected the members %v, starting with its row", i, groups[i], expected)
				}
			}
		})
	}
}

func TestFind_RespectsMaxCountAndEligibility(t *testing.T) {
	problem := newProblem(t, 1000, 4, drawTwoGroups)
	problem.IsEligible = func(row int) bool { return row == 7 || row >= 30 }
	if groups := mustFind(t, problem, 1); len(groups) != 1 || groups[0].Row != 7 {
		t.Errorf("got %v, expected only the larger group, represented by row 7", groups)
	}
}

func TestFind_ReturnsNoGroupInSmoothData(t *testing.T) {
	for name, draw := range map[string]func(*rand.Rand, int, int) float64{
		"normal":     func(r *rand.Rand, _, _ int) float64 { return r.NormFloat64() },
		"uniform":    func(r *rand.Rand, _, _ int) float64 { return r.Float64() },
		"log-normal": func(r *rand.Rand, _, _ int) float64 { return math.Exp(r.NormFloat64()) },
		"ratings":    func(r *rand.Rand, _, _ int) float64 { return float64(r.IntN(7)) },
		"constant":   func(*rand.Rand, int, int) float64 { return 1 },
	} {
		for _, width := range []int{2, 3, 40} {
			if groups := mustFind(t, newProblem(t, 2000, width, draw), 5); groups != nil {
				t.Errorf("%s × %d: got %v, expected no group", name, width, groups)
			}
		}
	}
}
