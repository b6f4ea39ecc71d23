package compare_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/analysis/compare"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/demodata"
	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

// newClusteredTable returns a labelled table of three clusters, with a categorical column and missing cells.
func newClusteredTable() *dataset.Dataset {
	const rows = 150
	random := rand.New(rand.NewPCG(1, 2))
	x, y, colour, label := make([]float64, rows), make([]float64, rows), make([]string, rows), make([]string, rows)
	for i := range rows {
		x[i], y[i] = float64(i%3)*3+random.NormFloat64(), 100+5*random.NormFloat64()
		colour[i], label[i] = []string{"red", "green", ""}[random.IntN(3)], fmt.Sprint("blob ", i%3)
	}
	x[7] = math.NaN()
	return &dataset.Dataset{RowCount: rows, Columns: []dataset.Column{
		{Name: "x", Role: dataset.Feature, Numbers: x}, {Name: "colour", Role: dataset.Category, Text: colour},
		{Name: "y", Role: dataset.Feature, Numbers: y}, {Name: "blob", Role: dataset.Label, Text: label},
	}}
}

// newRandomBytes returns a dataset of unlabelled random 8-bit rows.
func newRandomBytes(rows, width int) *dataset.Dataset {
	m := matrix.NewMatrix(matrix.Uint8, rows, width)
	_, _ = rand.NewChaCha8([32]byte{}).Read(m.Uint8)
	return &dataset.Dataset{RowCount: rows, Array: &dataset.Array{Shape: []int{width}, Matrix: m}}
}

type sweep struct {
	kernels, gammas, scale string
	prototypes             int
}

func (s sweep) buildRequest(d *dataset.Dataset) model.Request {
	r := model.DefaultRequest()
	r.Kernel, r.Gamma, r.Scale, r.PrototypeCount, r.CriticismCount = s.kernels, s.gammas, s.scale, s.prototypes, min(r.CriticismCount, d.RowCount-s.prototypes)
	return r
}

// A methodSweep is a sweep that also sets the methods and the scope.
type methodSweep struct {
	sweep
	methods string
	scope   model.Scope
}

func (s methodSweep) buildRequest(d *dataset.Dataset) model.Request {
	r := s.sweep.buildRequest(d)
	r.Method, r.Local, r.PerLabel = s.methods, s.scope == model.Local, s.scope == model.PerLabel
	return r
}

type requestBuilder interface {
	buildRequest(*dataset.Dataset) model.Request
}

// executeSweeps runs the sweeps, and returns the runs and the selected rows for compare.New.
func executeSweeps(t testing.TB, d *dataset.Dataset, sweeps ...requestBuilder) ([]compare.Run, *dataset.Dataset) {
	t.Helper()
	var runs []compare.Run
	for _, s := range sweeps {
		settings, err := s.buildRequest(d).ExpandSweep(d.Summarize())
		requireNoError(t, err)
		plan, err := engine.Prepare(t.Context(), d, settings)
		requireNoError(t, err)
		requireNoError(t, plan.Execute(t.Context(), func(model.Progress) {}, func(i int, r *model.RunResult) error {
			runs = append(runs, compare.Run{
				ID: int64(len(runs) + 1), DatasetName: "data", Settings: settings[i], Metrics: r.RunMetrics,
				Prototypes: r.Prototypes, Criticisms: r.Criticisms, Scaler: r.Scaler, Witness: slices.Clone(r.RowScores.Witness),
			})
			return nil
		}))
	}
	rows, err := compare.SelectedRows(runs)
	requireNoError(t, err)
	for i, r := range runs {
		runs[i].Witness = nil
		for _, row := range rows {
			runs[i].Witness = append(runs[i].Witness, r.Witness[row])
		}
	}
	return runs, d.Take(rows)
}

func compareSweeps(t *testing.T, d *dataset.Dataset, sweeps ...requestBuilder) *compare.Comparison {
	t.Helper()
	runs, selected := executeSweeps(t, d, sweeps...)
	c, err := compare.New(t.Context(), runs, d.Summarize(), selected)
	requireNoError(t, err)
	return c
}

func requireNoError(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func assertEqual[T any](t *testing.T, description string, actual, expected T) {
	t.Helper()
	if !reflect.DeepEqual(actual, expected) {
		t.Errorf("%s: got %v, expected %v", description, actual, expected)
	}
}

func prototypeRows(r compare.Run) []int {
	var rows []int
	for _, p := range r.Prototypes {
		rows = append(rows, p.Row)
	}
	return rows
}

// A bruteForceEvaluator computes a reference run's pair scores from their definitions, over the whole dataset.
type bruteForceEvaluator struct {
	points [][]float64
	labels []string
	kernel kernel.Kernel
	scope  model.Scope
}

func newBruteForceEvaluator(t *testing.T, d *dataset.Dataset, r compare.Run) bruteForceEvaluator {
	features, err := r.Settings.Scale.Fit(d).Features(d)
	requireNoError(t, err)
	b := bruteForceEvaluator{labels: d.Labels(), scope: r.Settings.Scope(), kernel: kernel.Kernel{Family: r.Settings.Kernel, Gamma: r.Metrics.Gamma}}
	for row := range d.RowCount {
		indexedRow := make([]float64, features.Width)
		features.CopyRow(indexedRow, row)
		floats.Scale(features.Factor, indexedRow)
		b.points = append(b.points, indexedRow)
	}
	return b
}

func (b bruteForceEvaluator) classFraction(row int) float64 {
	class := slices.DeleteFunc(slices.Clone(b.labels), func(label string) bool { return label != b.labels[row] })
	return float64(len(class)) / float64(len(b.labels))
}

func (b bruteForceEvaluator) mmd2(r compare.Run) (sum float64) {
	weights := slices.Repeat([]float64{1 / float64(len(b.points))}, len(b.points))
	for _, p := range r.Prototypes {
		if r.Settings.PerLabel {
			p.Weight *= b.classFraction(p.Row)
		}
		weights[p.Row] -= p.Weight
	}
	for i, x := range b.points {
		var rowSum float64
		for j, y := range b.points {
			if b.scope == model.Global || b.labels[i] == b.labels[j] {
				rowSum += weights[i] * weights[j] * b.kernel.At(b.kernel.Family.Metric().Evaluate(x, y))
			}
		}
		if b.scope == model.PerLabel {
			rowSum /= b.classFraction(i)
		}
		sum += rowSum
	}
	return sum
}

func (b bruteForceEvaluator) pair(r, reference compare.Run) compare.PairScores {
	set, referenceRows := prototypeRows(r), prototypeRows(reference)
	p := compare.PairScores{CrossScore: b.mmd2(r) / b.mmd2(reference)}
	for _, row := range set {
		nearest := math.Inf(1)
		for _, other := range referenceRows {
			nearest = min(nearest, floats.Distance(b.points[row], b.points[other], 2))
		}
		p.Distance += nearest / float64(len(set))
		if slices.Contains(referenceRows, row) {
			p.SharedCount++
		}
	}
	p.Overlap = float64(p.SharedCount) / float64(len(set))
	return p
}

func TestNew_PairsMatchBruteForce(t *testing.T) {
	t.Parallel()
	for name, d := range map[string]*dataset.Dataset{"table": newClusteredTable(), "bytes": newRandomBytes(100, 20)} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			sweeps := []requestBuilder{
				sweep{"rbf,matern12", "0.01x,auto,1000x", "", 8}, sweep{"imq", "auto", "unit", 3}, sweep{"cauchy", "4x", "none", 30},
				methodSweep{sweep{"laplacian,polynomial,linear", "auto", "", 3}, "mmd-critic,protodash", model.Global},
			}
			if d.Labels() != nil {
				d.Labels()[4], d.Labels()[9] = "", ""
				sweeps = append(sweeps, methodSweep{sweep{"rbf", "auto", "", 7}, "random", model.Local}, methodSweep{sweep{"rbf", "auto", "", 3}, "protodash,random", model.PerLabel})
			}
			c := compareSweeps(t, d, sweeps...)
			for b, reference := range c.Runs {
				brute := newBruteForceEvaluator(t, d, reference)
				for a, r := range c.Runs {
					actual, expected := c.Pairs[a][b], brute.pair(r, reference)
					if actual.SharedCount != expected.SharedCount || actual.Overlap != expected.Overlap || math.Abs(actual.Distance-expected.Distance) > 1e-9 ||
						math.Abs(actual.CrossScore/expected.CrossScore-1) > 2e-3 {
						t.Errorf("%s under %s: got %+v, expected %+v", c.Labels[a], c.Labels[b], actual, expected)
					}
				}
				assertEqual(t, "diagonal", c.Pairs[b][b], compare.PairScores{SharedCount: len(reference.Prototypes), Overlap: 1, CrossScore: 1})
			}
		})
	}
}

func TestNew_CrossScoresAreFiniteForZeroMMD2Reference(t *testing.T) {
	t.Parallel()
	c := compareSweeps(t, newRandomBytes(6, 4), sweep{"rbf,imq", "auto", "", 6}, sweep{"rbf", "auto", "", 2})
	assertEqual(t, "cross-score of two runs that select every row", c.Pairs[1][0].CrossScore, 1)
	if worse, better := c.Pairs[2][0].CrossScore, c.Pairs[0][2].CrossScore; !(worse > 1e6 && worse < math.Inf(1) && better > 0 && better < 1e-3) {
		t.Errorf("got cross-scores of %v and %v", worse, better)
	}
}

func TestNew_SplitsDifferingAndSharedSettings(t *testing.T) {
	t.Parallel()
	c := compareSweeps(t, newClusteredTable(), sweep{"rbf", "0.5", "", 4}, sweep{"imq", "0.5", "", 6})
	assertEqual(t, "differing", c.DifferingSettings, []compare.SettingValues{{Name: "kernel", Values: []string{"rbf", "imq"}}, {Name: "prototypes", Values: []string{"4", "6"}}})
	assertEqual(t, "shared", c.SharedSettings[1], compare.SettingValues{Name: "gamma", Values: []string{"0.5", "0.5"}})
	assertEqual(t, "labels", c.Labels, []string{"rbf, 4 prototypes", "imq, 6 prototypes"})
	if len(c.Caveats) != 1 || !strings.Contains(c.Caveats[0], "numbers of prototypes") {
		t.Errorf("caveats: %q", c.Caveats)
	}
}

func TestNew_RanksByMMD2OnlyUnderOneKernel(t *testing.T) {
	t.Parallel()
	plain := sweep{"rbf", "auto", "", 6}
	c := compareSweeps(t, newClusteredTable(), methodSweep{plain, "random,mmd-critic", model.Global})
	assertEqual(t, "labels", c.Labels, []string{"random", "mmd-critic"})
	assertEqual(t, "score", c.Scores[2].Name, "MMD²")
	assertEqual(t, "best", c.Scores[2].IsBest, []bool{false, true})
	for _, other := range []requestBuilder{
		sweep{"imq", "auto", "", 6}, sweep{"rbf", "2x", "", 6}, sweep{"rbf", "auto", "unit", 6},
		methodSweep{plain, "mmd-critic", model.Local}, methodSweep{plain, "mmd-critic", model.PerLabel},
	} {
		assertEqual(t, fmt.Sprint("score beside ", other), compareSweeps(t, newClusteredTable(), plain, other).Scores[2].Name, "Mean cross-score")
	}
}

func TestNew_RoundingDoesNotBreakTies(t *testing.T) {
	t.Parallel()
	d := newClusteredTable()
	runs, selected := executeSweeps(t, d, sweep{"linear", "auto", "", 4}, sweep{"linear", "3", "", 4})
	runs[1].Metrics.MMD2 *= 1 + 1e-10
	c, err := compare.New(t.Context(), runs, d.Summarize(), selected)
	requireNoError(t, err)
	assertEqual(t, "score", c.Scores[2].Name, "MMD²")
	assertEqual(t, "best", c.Scores[2].IsBest, []bool{false, false})
}

func TestNew_DuplicateRunsTie(t *testing.T) {
	t.Parallel()
	c := compareSweeps(t, newRandomBytes(40, 5), sweep{"rbf", "auto", "", 4}, sweep{"rbf", "auto", "", 4})
	assertEqual(t, "labels", c.Labels, []string{"same settings", "same settings"})
	assertEqual(t, "galleries", c.Prototypes.Cells[0], c.Prototypes.Cells[1])
	assertEqual(t, "differing settings, grids and caveats", len(c.DifferingSettings)+len(c.Grids)+len(c.Caveats), 0)
	assertEqual(t, "scores without labels", len(c.Scores), 2)
	for _, score := range c.Scores {
		assertEqual(t, "best by "+score.Name, score.IsBest, []bool{false, false})
	}
}

func TestNew_RanksCoverageWithinScale(t *testing.T) {
	t.Parallel()
	c := compareSweeps(t, newClusteredTable(), sweep{"rbf", "auto", "none", 1}, sweep{"rbf", "auto", "none", 20}, sweep{"rbf", "auto", "unit", 1})
	coverage, accuracy := c.Scores[0], c.Scores[1]
	assertEqual(t, "smallest coverage", floats.MinIdx(coverage.Values), 2)
	assertEqual(t, "best coverage", coverage.IsBest, []bool{false, true, false})
	assertEqual(t, "best accuracy", accuracy.IsBest, []bool{false, true, false})
	assertEqual(t, "accuracy of one prototype", accuracy.FormatValue(0), "33.3%")
}

func TestScore_FormatValue(t *testing.T) {
	t.Parallel()
	for value, expected := range map[float64]string{0.97281: "0.973", 1: "1.000", 0.012345678: "0.01235", 1234.56: "1235", 2.5e7: "2.500e+07"} {
		assertEqual(t, "text", compare.Score{Values: []float64{value}}.FormatValue(0), expected)
	}
}

func TestMeanCrossScores_ExcludesDegenerateGammas(t *testing.T) {
	t.Parallel()
	c := compareSweeps(t, newClusteredTable(), sweep{"rbf", "1e-7x,auto,4x", "", 8})
	assertEqual(t, "flag", c.Runs[0].Metrics.Degeneracy, model.GammaTooSmall)
	for a, actual := range c.Scores[2].Values {
		if expected := math.Sqrt(c.Pairs[a][1].CrossScore * c.Pairs[a][2].CrossScore); math.Abs(actual/expected-1) > 1e-12 {
			t.Errorf("mean cross-score of %s: got %v, expected %v", c.Labels[a], actual, expected)
		}
	}
}

func TestMeanCrossScores_ExcludesZeroMMD2References(t *testing.T) {
	t.Parallel()
	c := compareSweeps(t, newRandomBytes(100, 4), methodSweep{sweep{"linear,rbf", "auto", "standard", 5}, "protodash", model.Global})
	assertEqual(t, "best mean cross-score", c.Scores[len(c.Scores)-1].IsBest, []bool{false, true})
	if len(c.Caveats) != 1 || !strings.Contains(c.Caveats[0], "nearly 0") {
		t.Errorf("caveats: %q", c.Caveats)
	}
}

func TestRunLabels_OmitsInheritedCriticismKernel(t *testing.T) {
	t.Parallel()
	referenceRows, other := model.Settings{Kernel: kernel.RBF}, model.Settings{Kernel: kernel.IMQ, CriticismKernel: kernel.Cauchy}
	assertEqual(t, "labels", compare.RunLabels([]compare.Run{{Settings: referenceRows}, {Settings: other}}), []string{"rbf", "imq, criticism kernel cauchy"})
}

func TestNew_GridsContainOnlyComparableRuns(t *testing.T) {
	t.Parallel()
	c := compareSweeps(t, newClusteredTable(), sweep{"imq,rbf", "2x,auto", "", 4}, sweep{"rbf", "4x,auto", "", 4}, sweep{"rbf", "auto", "", 5}, sweep{"rbf", "100,auto", "none", 4})
	multiple := func(v float64) model.Gamma { return model.Gamma{Value: v, Relative: true} }
	assertEqual(t, "grids", c.Grids, []compare.SweepGrid{{
		Name: "scale robust, 4 prototypes", IsPartial: true, Kernels: []kernel.Family{kernel.RBF, kernel.IMQ},
		Gammas: []model.Gamma{multiple(1), multiple(2), multiple(4)}, RunIndexes: [][]int{{3, 2, 4}, {1, 0, -1}},
	}, {
		Name: "scale none, 4 prototypes", IsPartial: true, Kernels: []kernel.Family{kernel.RBF},
		Gammas: []model.Gamma{{Value: c.Runs[8].Metrics.Gamma}, {Value: 100}}, RunIndexes: [][]int{{8, 7}},
	}})
}

func TestNew_RejectsIncomparableRuns(t *testing.T) {
	t.Parallel()
	large := compare.Run{Prototypes: make([]model.Prototype, compare.MaxSelectedRows)}
	for _, c := range []struct {
		runs    []compare.Run
		reason  compare.IncomparableReason
		message string
	}{
		{nil, compare.ReasonTooFewRuns, "at least two"},
		{make([]compare.Run, 1), compare.ReasonTooFewRuns, "at least two"},
		{make([]compare.Run, compare.MaxRuns+1), compare.ReasonTooLarge, "65 runs"},
		{[]compare.Run{large, large}, compare.ReasonTooLarge, "10000 selected rows"},
		{[]compare.Run{{ID: 1, DatasetName: "a"}, {ID: 2, DatasetName: "a"}, {ID: 7, DatasetName: "b\n"}}, compare.ReasonDifferentDatasets, `run 1 is on "a", run 7 is on "b\n"`},
	} {
		_, err := compare.New(t.Context(), c.runs, dataset.Summary{}, nil)
		if incomparable, ok := errors.AsType[compare.IncomparableError](err); !ok || incomparable.Reason != c.reason || !strings.Contains(err.Error(), c.message) {
			t.Errorf("got %#v, expected %s and %q", err, c.reason, c.message)
		}
	}
}

func BenchmarkNew(b *testing.B) {
	images, err := demodata.Load()
	requireNoError(b, err)
	for _, m := range []int{20, 200} {
		b.Run(fmt.Sprintf("24 runs of %d", m), func(b *testing.B) {
			runs, selected := executeSweeps(b, images, sweep{model.JoinNames(kernel.RadialFamilies), "0.25x,auto,4x,16x", "", m})
			for b.Loop() {
				_, err := compare.New(b.Context(), runs, images.Summarize(), selected)
				requireNoError(b, err)
			}
			b.ReportMetric(float64(selected.RowCount), "rows")
		})
	}
}
