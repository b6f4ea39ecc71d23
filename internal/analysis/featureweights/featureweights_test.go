package featureweights

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/diff/fd"
	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

// drawTable returns Gaussian columns in different units, and each row's target, which rule computes from the unscaled values.
func drawTable(rows, width int, rule func(x []float64) any) (*dataset.Dataset, []string) {
	random := rand.New(rand.NewPCG(1, 2))
	d, cells, x := &dataset.Dataset{RowCount: rows, Columns: make([]dataset.Column, width)}, make([]string, rows), make([]float64, width)
	for i := range d.Columns {
		d.Columns[i] = dataset.Column{Name: fmt.Sprint("x", i), Role: dataset.Feature, Numbers: make([]float64, rows)}
	}
	for row := range rows {
		for i := range x {
			x[i] = random.NormFloat64()
			d.Columns[i].Numbers[row] = x[i] * float64(1+i*i)
		}
		cells[row] = fmt.Sprint(rule(x))
	}
	return d, cells
}

func mustLearn(tb testing.TB, d *dataset.Dataset, cells []string, seed uint64) []float64 {
	tb.Helper()
	w, err := Learn(tb.Context(), d, dataset.Learned.Fit(d), cells, dataset.ParseIfContinuous(cells) != nil, seed)
	if err != nil {
		tb.Fatal(err)
	}
	return w
}

func TestLearn_FindsInformativeColumns(t *testing.T) {
	t.Parallel()
	for name, rule := range map[string]func(x []float64) any{
		"a plane":    func(x []float64) any { return floats.Sum(x[:5]) > 0 },
		"a sphere":   func(x []float64) any { return floats.Dot(x[:5], x[:5]) > 4.35 },
		"products":   func(x []float64) any { return fmt.Sprint(x[0]*x[1] > 0, x[2]*x[3]+0.7*x[4] > 0) },
		"parities":   func(x []float64) any { return fmt.Sprint(x[0]*x[1] > 0, x[2]*x[3]*x[4] > 0) },
		"continuous": func(x []float64) any { return math.Exp(x[0]*x[1] + math.Abs(2*x[2]) + x[3] - x[4]) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			d, cells := drawTable(2000, 50, rule)
			if w := mustLearn(t, d, cells, 0); slices.Min(w[:5]) < 2*slices.Max(w[5:]) || slices.Max(w) != 1 {
				t.Errorf("the informative columns have %.2f, and the others up to %.2f", w[:5], slices.Max(w[5:]))
			}
		})
	}
}

func TestLearn_ReturnsSimplestWeights(t *testing.T) {
	t.Parallel()
	d, cells := drawTable(2000, 20, func(x []float64) any { return floats.Sum(x[:3]) > 0 })
	if w := mustLearn(t, d, cells, 0); floats.Sum(w[:3]) != 3 || slices.Max(w[3:]) != 0 {
		t.Errorf("three columns count alike, and the rest not at all, but the weights are %.2f", w)
	}
	d, cells = drawTable(2000, 20, func(x []float64) any { return floats.Dot(x[:3], []float64{4, 2, 1}) > 0 })
	if w := mustLearn(t, d, cells, 0); w[0] <= w[1] || w[1] <= w[2] || w[2] == 0 || slices.Max(w[3:]) != 0 {
		t.Errorf("each of three columns counts half as much as the last, but the weights are %.2f", w)
	}
}

func addCategory(d *dataset.Dataset, cells []string) *dataset.Dataset {
	d.Columns = append(d.Columns, dataset.Column{Name: "kind", Role: dataset.Category, Text: cells})
	return d
}

func TestObjective_GradientMatchesFiniteDifferences(t *testing.T) {
	t.Parallel()
	d, cells := drawTable(30, 4, func(x []float64) any { return int(x[0] + x[1]) })
	_, kinds := drawTable(30, 4, func(x []float64) any { return int(x[2]) })
	scaler := dataset.Learned.Fit(addCategory(d, kinds))
	features, err := scaler.Features(d)
	if err != nil {
		t.Fatal(err)
	}
	for _, isContinuous := range []bool{false, true} {
		c, err := newNCAObjective(newTrainingSample(features, scaler.FeatureSources(), newLabelKernel(cells, isContinuous), 4), rand.New(rand.NewPCG(3, 4)))
		if err != nil {
			t.Fatal(err)
		}
		defer c.close()
		batch, logWeights := c.drawBatch(), []float64{0.3, -1, 0.5, 0, -0.2}
		evaluate := func(logWeights []float64) (float64, []float64) {
			value, gradient, err := c.evaluate(logWeights, batch)
			if err != nil {
				t.Fatal(err)
			}
			return value, gradient
		}
		expected := fd.Gradient(nil, func(logWeights []float64) float64 { value, _ := evaluate(logWeights); return value }, logWeights, &fd.Settings{Formula: fd.Central})
		if _, got := evaluate(logWeights); !floats.EqualApprox(got, expected, 1e-8) || floats.Norm(expected, 2) < 0.01 {
			t.Errorf("got %v, expected %v", got, expected)
		}
	}
}

func TestLearn_DependsOnlyOnSeed(t *testing.T) {
	t.Parallel()
	d, cells := drawTable(40, 3, func(x []float64) any { return x[0] > x[1] })
	if first := mustLearn(t, d, cells, 1); !slices.Equal(first, mustLearn(t, d, cells, 1)) || slices.Equal(first, mustLearn(t, d, cells, 2)) {
		t.Error("the weights must follow from the seed, and from nothing else")
	}
}

func TestLearn_DegenerateTables(t *testing.T) {
	t.Parallel()
	sign := func(x []float64) any { return x[0] > 0 }
	d, cells := drawTable(60, 3, func(x []float64) any { return math.Sin(1e6*x[0]) > 0 })
	d.Columns[1].Numbers, d.Columns[2].Numbers[7], d.Columns[2].Numbers[8] = make([]float64, 60), 1e90, math.NaN()
	if w := mustLearn(t, addCategory(d, slices.Clone(cells)), append(cells[:50:50], make([]string, 10)...), 0); w[1] != 0 || w[3] != 1 || floats.HasNaN(w) {
		t.Errorf("with a constant, an outlier, missing cells and an informative category: %v", w)
	}
	if d, _ = drawTable(4, 1, sign); !slices.Equal(mustLearn(t, d, []string{"a", "b", "a", "b"}, 0), []float64{1}) {
		t.Error("expected weight 1 for a single column")
	}
	for _, cells := range [][]string{nil, {"a", "A", "a", "a"}, {"0.5", "0.5", "0.5", "0.5"}, {"a", "b", "", ""}} {
		if _, err := Learn(t.Context(), d, dataset.Learned.Fit(d), cells, dataset.ParseIfContinuous(cells) != nil, 0); !errors.Is(err, model.ErrNoTarget) {
			t.Errorf("%q: got %v", cells, err)
		}
	}
}

func BenchmarkLearn(b *testing.B) {
	for _, width := range []int{50, 784} {
		b.Run(fmt.Sprint(width), func(b *testing.B) {
			d, cells := drawTable(5000, width, func(x []float64) any { return cmp.Compare(x[0], x[1]) })
			for b.Loop() {
				mustLearn(b, d, cells, 0)
			}
		})
	}
}
