package figure

import (
	"fmt"
	"math"
	"strings"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

type exampleFigure struct {
	name  string
	build func() Figure
}

// exampleFigures returns each kind of figure with typical and extreme inputs.
func exampleFigures() []exampleFigure {
	clothes := newClasses("T-shirt/top", "Trouser", "Pullover", "Dress", "Coat", "Sandal", "Shirt", "Sneaker", "Bag", "Ankle boot")
	edgeCases := newClasses(`</text><script>alert(1)</script>`, `$\frac{1}{2}$ & "so"`, "bell\a\x00\nline\xff", "日本語のとても長いラベルの名前です", "👩‍👩‍👧🎉🎉🎉🎉🎉🎉🎉🎉🎉🎉🎉",
		strings.Repeat("W", 100_000), "a long label that differs only at its end: 1", "مرحبا بالعالم")
	many := make([]dataset.Class, 500)
	for i := range many {
		many[i] = dataset.Class{Label: fmt.Sprint("class ", i), RowCount: 1 + 2_000_000/(500-i)}
	}
	all := []exampleFigure{
		{"curve", func() Figure { return newMMDCurve(20, 5000) }},
		{"curve of one", func() Figure { return newMMDCurve(1, 5000) }},
		{"curve of 10,000", func() Figure { return newMMDCurve(10_000, 1_000_000) }},
		{"curve to zero", func() Figure { return newMMDCurve(8, 8) }},
		{"curve of one row", func() Figure { return newMMDCurve(1, 1) }},
		{"witness", func() Figure {
			return Witness(-0.031, 0.042, bellCurveCounts(50, 400), newCriticisms(0.042, 0.0405, 0.035, -0.031, -0.024))
		}},
		{"witness of a million", func() Figure {
			return Witness(-3e-7, 9e-7, bellCurveCounts(64, 90_000), newCriticisms(linspace(10_000, 5e-7, 9e-7)...))
		}},
		{"witness of zero", func() Figure { return Witness(0, 0, []int{8, 0, 0}, nil) }},
		{"witness on one side", func() Figure { return Witness(1e-4, 1e-4, []int{8}, newCriticisms(1e-4)) }},
		{"shares", func() Figure {
			return ClassShares(clothes, newPrototypes(clothes, 0, 0, 1, 2, 2, 2, 3, 4, 4, 6, 7, 7, 8, 9))
		}},
		{"shares of 500", func() Figure { return ClassShares(many, newPrototypes(many, 499, 499, 498, 490, 3)) }},
		{"shares of edge-case labels", func() Figure { return ClassShares(edgeCases, newPrototypes(edgeCases, 0, 3)) }},
		{"shares of one", func() Figure { return ClassShares(clothes[:1], newPrototypes(clothes, 0)) }},
		{"balance", func() Figure { return ClassBalance(clothes) }},
		{"balance of 500", func() Figure { return ClassBalance(many) }},
		{"balance of none", func() Figure { return ClassBalance(nil) }},
	}
	for _, s := range []struct {
		name        string
		kernelCount int
		relative    bool
		gammas      []float64
		score       Score
		scoreAt     func(k, g int) float64
	}{
		{"sweep", 3, true, []float64{0.25, 0.5, 1, 2, 4}, Score{Name: "Coverage distance"},
			func(k, g int) float64 { return 7.3 + 0.05*math.Pow(float64(g)-2.6+float64(k), 2) + 0.04*float64(k) }},
		{"full sweep", 6, true, []float64{0.0625, 0.125, 0.25, 0.5, 1, 2, 4, 8}, Score{Name: "Accuracy", HigherIsBetter: true, IsFraction: true},
			func(k, g int) float64 { return 0.5 + 0.15*math.Sin(float64(g+k)/2.5) - 0.01*float64(k) }},
		{"extreme gammas", 2, false, []float64{1e-300, 1.234e-5, 1.235e-5, 0.000123, 5e4, 1e300}, Score{Name: "Mean cross-score"},
			func(k, g int) float64 { return math.Pow(30, float64(g+k)) }},
		{"one gamma", 4, true, []float64{1}, Score{Name: "Accuracy", HigherIsBetter: true, IsFraction: true}, func(int, int) float64 { return 1 }},
		{"zero scores", 1, false, []float64{0.01, 0.02}, Score{Name: "Coverage distance"}, func(int, int) float64 { return 0 }},
	} {
		grid := SweepGrid{Kernels: kernel.Families[:s.kernelCount], RunIndexes: make([][]int, s.kernelCount)}
		for g, gamma := range s.gammas {
			grid.Gammas = append(grid.Gammas, model.Gamma{Value: gamma, Relative: s.relative})
			for k := range s.kernelCount {
				if k == 1 && g == 5 {
					grid.RunIndexes[k] = append(grid.RunIndexes[k], -1)
					continue
				}
				grid.RunIndexes[k], s.score.Values = append(grid.RunIndexes[k], len(s.score.Values)), append(s.score.Values, s.scoreAt(k, g))
			}
		}
		for _, value := range s.score.Values {
			text := fmt.Sprintf("%.4g", value)
			if s.score.IsFraction {
				text = format.Percent(value)
			}
			s.score.Texts = append(s.score.Texts, text)
		}
		all = append(all,
			exampleFigure{"curves of " + s.name, func() Figure { return SweepCurves(grid, s.score) }},
			exampleFigure{"heat map of " + s.name, func() Figure { return HeatMap(grid, s.score) }})
	}
	return all
}

func newMMDCurve(prototypeCount, rowCount int) Figure {
	prototypes := make([]model.Prototype, prototypeCount)
	for i := range prototypes {
		prototypes[i].MMD2 = 0.27 * math.Pow(float64(i+1), -1.27) * (1 - float64(i+1)/float64(rowCount))
	}
	return MMDCurve(model.RunMetrics{MeanKernel: 0.61, MeanDiagonal: 1}, prototypes, rowCount)
}

func bellCurveCounts(binCount int, peak float64) []int {
	counts := make([]int, binCount)
	for i, z := range linspace(binCount, -3.4, 4.6) {
		counts[i] = max(1, int(peak*math.Exp(-z*z/2)))
	}
	return counts
}

func linspace(n int, from, to float64) []float64 { return floats.Span(make([]float64, n), from, to) }

func newCriticisms(witnesses ...float64) []model.Criticism {
	criticisms := make([]model.Criticism, len(witnesses))
	for i, w := range witnesses {
		criticisms[i].Witness = w
	}
	return criticisms
}

func newClasses(labels ...string) []dataset.Class {
	classes := make([]dataset.Class, len(labels))
	for i, label := range labels {
		classes[i] = dataset.Class{Label: label, RowCount: 900 + 170*(i*7%5)}
	}
	return classes
}

func newPrototypes(classes []dataset.Class, indexes ...int) []model.Prototype {
	prototypes := make([]model.Prototype, len(indexes))
	for i, class := range indexes {
		prototypes[i].Label = classes[class].Label
	}
	return prototypes
}
