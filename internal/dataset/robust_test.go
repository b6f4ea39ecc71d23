package dataset

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

func newColumnDataset(values []float64) *Dataset {
	return &Dataset{RowCount: len(values), Columns: []Column{{Name: "amount", Role: Feature, Numbers: values}}}
}

func scaleColumn(t *testing.T, scale Scale, values []float64) (Scaler, []float64) {
	t.Helper()
	d := newColumnDataset(values)
	scaler := scale.Fit(d)
	f, err := scaler.Features(d)
	if err != nil {
		t.Fatal(err)
	}
	return scaler, f.Float64s().Float64
}

func drawColumn(count int, draw func(*rand.Rand) float64) []float64 {
	values, random := make([]float64, count), rand.New(rand.NewPCG(uint64(count), 0))
	for i := range values {
		values[i] = draw(random)
	}
	return values
}

func withProbability(p float64, draw func(*rand.Rand) float64) func(*rand.Rand) float64 {
	return func(r *rand.Rand) float64 {
		if r.Float64() < p {
			return draw(r)
		}
		return 0
	}
}

var ordinaryColumns = map[string]func(*rand.Rand) float64{
	"normal":      func(r *rand.Rand) float64 { return 40 + 10*r.NormFloat64() },
	"offset":      func(r *rand.Rand) float64 { return 1e6 + r.Float64()/1000 },
	"exponential": (*rand.Rand).ExpFloat64,
	"rating":      func(r *rand.Rand) float64 { return float64(1 + r.IntN(5)) },
	"rare flag":   withProbability(0.03, func(*rand.Rand) float64 { return 1 }),
	"rare count":  withProbability(0.03, func(r *rand.Rand) float64 { return float64(1 + r.IntN(3)) }),
}

func TestRobust_OrdinaryColumnsEqualStandard(t *testing.T) {
	for name, draw := range ordinaryColumns {
		values := append(drawColumn(1000, draw), math.NaN())
		scaler, actual := scaleColumn(t, Robust, values)
		if _, expected := scaleColumn(t, Standard, values); scaler.Transforms != nil || !slices.Equal(actual, expected) {
			t.Errorf("%s: transforms %v, expected the standard scores", name, scaler.Transforms)
		}
	}
}

func TestRobust_OneExtremeCellLeavesTheBulkItsSpread(t *testing.T) {
	for name, draw := range ordinaryColumns {
		for _, extreme := range []float64{9999999, -9999999, 1e308} {
			for _, scale := range []Scale{Robust, Learned} {
				scaler, actual := scaleColumn(t, scale, append(drawColumn(1000, draw), extreme, math.NaN()))
				deviation := stat.PopStdDev(actual[:1000], nil)
				if !slices.Equal(scaler.TransformedColumns(), []string{"amount"}) || deviation < 0.7 || deviation > 1.3 || math.Abs(actual[1000]) < 4 || actual[1001] != 0 {
					t.Errorf("%s with %g under %s: deviation %.3g, extreme %.3g, missing %g", name, extreme, scale, deviation, actual[1000], actual[1001])
				}
			}
		}
	}
}

func TestRobust_FrequentSentinelLeavesTheBulkItsSpread(t *testing.T) {
	for name, draw := range ordinaryColumns {
		for _, code := range []float64{-999, 9999999} {
			scaler, actual := scaleColumn(t, Robust, append(drawColumn(800, draw), slices.Repeat([]float64{code}, 200)...))
			if deviation := stat.PopStdDev(actual[:800], nil); len(scaler.Transforms) != 1 || deviation < 0.7 || deviation > 1.3 {
				t.Errorf("%s with %g: transforms %v, deviation %.3g", name, code, scaler.Transforms, deviation)
			}
		}
	}
}

func TestRobust_LongTailsAreMonotoneWithUnitDeviation(t *testing.T) {
	logNormal := func(r *rand.Rand) float64 { return math.Exp(2.5 * r.NormFloat64()) }
	for name, draw := range map[string]func(*rand.Rand) float64{
		"log-normal": logNormal, "negative": func(r *rand.Rand) float64 { return -logNormal(r) },
		"clusters":           func(r *rand.Rand) float64 { return math.Exp(3*float64(r.IntN(3)) + 0.3*r.NormFloat64()) },
		"clusters and zeros": withProbability(0.9, func(r *rand.Rand) float64 { return math.Exp(3*float64(r.IntN(3)) + 0.3*r.NormFloat64()) }),
		"cauchy":             func(r *rand.Rand) float64 { return r.NormFloat64() / r.NormFloat64() },
		"usually 0":          withProbability(0.06, logNormal), "seldom not 0": withProbability(0.03, logNormal),
	} {
		values := slices.Sorted(slices.Values(drawColumn(2000, draw)))
		scaler, actual := scaleColumn(t, Robust, values)
		if deviation := stat.PopStdDev(actual, nil); len(scaler.Transforms) != 1 || !slices.IsSorted(actual) || deviation < 0.7 || deviation > 1.75 {
			t.Errorf("%s: transforms %v, deviation %.3g, monotone %t", name, scaler.Transforms, deviation, slices.IsSorted(actual))
		}
	}
}

func TestRobust_AnySmallColumnGivesFiniteMonotoneFeatures(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 0))
	choices := []float64{0, 0, 0, 1, 1, 2, -3, 1e-300, 7e5, -1e300, 1e300}
	for range 3000 {
		values := make([]float64, 1+random.IntN(40))
		for i := range values {
			values[i] = choices[random.IntN(1+random.IntN(len(choices)))]
		}
		slices.Sort(values)
		_, actual := scaleColumn(t, Robust, values)
		if !slices.IsSorted(actual) || matrix.CountNaN(actual) > 0 || (actual[0] < actual[len(actual)-1]) != (values[0] < values[len(actual)-1]) {
			t.Fatalf("%v became %v", values, actual)
		}
	}
}

func TestCompleteness(t *testing.T) {
	nan := math.NaN()
	table := &Dataset{RowCount: 4, Columns: []Column{
		{Name: "a", Role: Feature, Numbers: []float64{0, 1, nan, nan}},
		{Name: "b", Role: Feature, Numbers: []float64{0, nan, nan, nan}},
		{Name: "c", Role: Category, Text: []string{"x", "x", "x", ""}},
		{Name: "name", Role: Ignored, Text: []string{"", "", "", "kept"}},
	}}
	array := &Dataset{RowCount: 4, Array: &Array{Width: 2, Float64: []float64{0, 0, 1, nan, nan, nan, 1, 2}}}
	for name, c := range map[string]struct{ actual, expected []Completeness }{
		"table":            {table.Take([]int{0, 0, 1, 2, 3}).Completeness(Unit), []Completeness{Complete, Complete, Complete, MostlyMissing, Empty}},
		"array":            {array.Completeness(None), []Completeness{Complete, Complete, Empty, Complete}},
		"zero vector":      {array.Completeness(Unit), []Completeness{Empty, Complete, Empty, Complete}},
		"optional columns": {table.Take([]int{0, 2, 2, 3}).Completeness(Robust), []Completeness{Complete, Complete, Complete, Empty}},
		"complete":         {table.Take([]int{0, 1}).Completeness(Robust), nil},
	} {
		if !slices.Equal(c.actual, c.expected) {
			t.Errorf("%s: %v, expected %v", name, c.actual, c.expected)
		}
	}
}
