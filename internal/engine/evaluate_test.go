package engine

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// newLabelledDataset returns a dataset with one feature, the row index, and the given labels.
func newLabelledDataset(labels []string) *dataset.Dataset {
	positions := slice.Map(slice.Range(len(labels)), func(row int) float64 { return float64(row) })
	return &dataset.Dataset{RowCount: len(labels), Columns: []dataset.Column{
		{Name: "x", Role: dataset.Feature, Numbers: positions}, {Name: "y", Role: dataset.Label, Text: labels},
	}}
}

func repeatLabel(label string, count int) []string { return slices.Repeat([]string{label}, count) }

// newPriceDataset returns rows whose label is an integer price that depends on the first feature.
func newPriceDataset(rowCount int, seed uint64) (d *dataset.Dataset, prices []float64) {
	d = drawSignDataset(rowCount, 2, seed)
	prices = slice.Map(d.Columns[0].Numbers, func(x float64) float64 { return math.Round(3e5 + 5e4*x) })
	d.Columns[2].Text = dataset.Column{Numbers: prices}.Cells()
	return d, prices
}

func assertNear(t *testing.T, name string, actual *float64, expected, tolerance float64) {
	t.Helper()
	if actual == nil {
		t.Errorf("%s is nil, expected %g", name, expected)
	} else if !(math.Abs(*actual-expected) <= tolerance) {
		t.Errorf("%s is %g, expected %g ± %g", name, *actual, expected, tolerance)
	}
}

func assertErrorContains(t *testing.T, err error, expected string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), expected) {
		t.Errorf("error is %v, expected it to contain %q", err, expected)
	}
}

func TestContinuousLabel(t *testing.T) {
	t.Parallel()
	training, prices := newPriceDataset(300, 1)
	test, testPrices := newPriceDataset(200, 2)
	t.Run("R2ReplacesAccuracy", func(t *testing.T) {
		predictor, r := executeForPredictor(t, SweepData{Dataset: training, TestDataset: test}, func(*model.Request) {})
		assigned, err := predictor.AssignRows(t.Context(), test)
		if err != nil {
			t.Fatal(err)
		}
		computeR2 := func(nearest []int32, targets []float64) float64 {
			return stat.RSquaredFrom(slice.Map(nearest, func(row int32) float64 { return prices[row] }), targets, nil)
		}
		assertNear(t, "R2", r.R2, computeR2(r.RowScores.Nearest, prices), 1e-12)
		for name, actual := range map[string]*float64{"TestR2": r.TestR2, "predicted R2": assigned.R2, "last curve point": &r.TestEvaluation.Curve[19]} {
			assertNear(t, name, actual, computeR2(assigned.Nearest, testPrices), 1e-12)
		}
		if r.Accuracy != nil || r.TestAccuracy != nil || assigned.Accuracy != nil || r.MajorityAccuracy != nil || r.TestEvaluation.ConfusionCells != nil {
			t.Errorf("a continuous label has class scores: %+v", r.ModelMetrics)
		}
		if r.RandomR2 == nil || r.RandomTestR2 == nil {
			t.Errorf("R² has no baseline: %+v", r.Baselines)
		}
	})
	t.Run("NonNumericLabelsAreExcluded", func(t *testing.T) {
		withWord, withBlank := training.Take(slice.Range(300)), training.Take(slice.Range(300))
		withWord.Labels()[7], withBlank.Labels()[7] = "unknown", ""
		learnScale := func(r *model.Request) { r.Scale = "learned" }
		_, actual := executeForPredictor(t, SweepData{Dataset: withWord}, learnScale)
		_, expected := executeForPredictor(t, SweepData{Dataset: withBlank}, learnScale)
		assertNear(t, "R2", actual.R2, *expected.R2, 0)
	})
	t.Run("ClassScopesAreRefused", func(t *testing.T) {
		for _, local := range []bool{true, false} {
			request := model.DefaultRequest()
			request.Local, request.PerLabel = local, !local
			_, err := request.ExpandSweep(training.Summarize())
			assertErrorContains(t, err, "the label is continuous")
		}
	})
	t.Run("FewValuesCanBeGrouped", func(t *testing.T) {
		doses := newLabelledDataset(slices.Concat(repeatLabel("0.5", 30), repeatLabel("1", 30)))
		if _, r := executeForPredictor(t, SweepData{Dataset: doses}, func(r *model.Request) { r.PerLabel, r.PrototypeCount = true, 2 }); len(r.Prototypes) != 4 {
			t.Errorf("got %d prototypes, expected 4", len(r.Prototypes))
		}
	})
}

func TestBaselines(t *testing.T) {
	t.Parallel()
	imbalanced := newLabelledDataset(slices.Concat(repeatLabel("a", 20), repeatLabel("b", 180)))
	t.Run("MajorityIsOfTrainingRows", func(t *testing.T) {
		test := newLabelledDataset(slices.Concat(repeatLabel("a", 30), repeatLabel("B", 10), repeatLabel("", 5)))
		predictions, err := imbalanced.PredictionsInColumn("y")
		if err != nil {
			t.Fatal(err)
		}
		_, r := executeForPredictor(t, SweepData{Dataset: imbalanced, TestDataset: test, Predictions: predictions}, func(r *model.Request) { r.Predictions = "y" })
		assertNear(t, "MajorityAccuracy", r.MajorityAccuracy, 0.9, 1e-12)
		assertNear(t, "MajorityFidelity", r.MajorityFidelity, 0.9, 1e-12)
		assertNear(t, "MajorityTestAccuracy", r.MajorityTestAccuracy, 0.25, 1e-12)
		assertNear(t, "MajorityTestFidelity", r.MajorityTestFidelity, 0.25, 1e-12)
	})
	t.Run("RandomMatchesRandomMethod", func(t *testing.T) {
		data := SweepData{Dataset: drawSignDataset(400, 5, 1), TestDataset: drawSignDataset(400, 5, 2)}
		for _, perLabel := range []bool{false, true} {
			var accuracies, testAccuracies []float64
			for seed := range uint64(40) {
				_, r := executeForPredictor(t, data, func(r *model.Request) { r.Method, r.Seed, r.PerLabel, r.CriticismCount = "random", seed, perLabel, 0 })
				accuracies, testAccuracies = append(accuracies, *r.Accuracy), append(testAccuracies, *r.TestAccuracy)
			}
			_, r := executeForPredictor(t, data, func(r *model.Request) { r.PerLabel = perLabel })
			assertNear(t, "RandomAccuracy", r.RandomAccuracy, stat.Mean(accuracies, nil), 0.03)
			assertNear(t, "RandomTestAccuracy", r.RandomTestAccuracy, stat.Mean(testAccuracies, nil), 0.03)
		}
	})
	t.Run("RandomDrawsFromEachClass", func(t *testing.T) {
		separated := imbalanced.Take(slice.Range(200))
		for row := range 20 {
			separated.Columns[0].Numbers[row] -= 1000
		}
		_, r := executeForPredictor(t, SweepData{Dataset: separated}, func(r *model.Request) { r.PerLabel, r.PrototypeCount, r.Scale = true, 1, "none" })
		assertNear(t, "RandomAccuracy", r.RandomAccuracy, 1, 0)
	})
	t.Run("Deterministic", func(t *testing.T) {
		data := SweepData{Dataset: drawSignDataset(400, 5, 1)}
		_, first := executeForPredictor(t, data, func(*model.Request) {})
		if _, second := executeForPredictor(t, data, func(*model.Request) {}); !reflect.DeepEqual(first.Baselines, second.Baselines) {
			t.Errorf("RandomAccuracy is %g, then %g", *first.RandomAccuracy, *second.RandomAccuracy)
		}
	})
}

func TestLabelMismatch(t *testing.T) {
	t.Parallel()
	training := newLabelledDataset(slices.Concat(repeatLabel("<=50K", 30), repeatLabel(">50K", 10)))
	prices, _ := newPriceDataset(100, 1)
	words := prices.Take(slice.Range(10))
	words.Columns[2].Text = repeatLabel("high", 10)
	trailingStops := newLabelledDataset(slices.Concat(repeatLabel("<=50K.", 6), repeatLabel(">50K.", 2)))
	for name, c := range map[string]struct {
		data     SweepData
		expected string
	}{
		"AllLabels": {SweepData{Dataset: training, TestDataset: trailingStops}, `8 of 8 rows have a label that no training row has: "<=50K." (6 rows), ">50K." (2 rows)`},
		"MinorityClassRespelt": {
			SweepData{Dataset: training, TestDataset: newLabelledDataset(slices.Concat(repeatLabel("<=50K", 6), repeatLabel(">50K.", 2)))}, `: ">50K." (2 rows);`,
		},
		"WordsForNumbers": {SweepData{Dataset: prices, TestDataset: words}, `not a number: "high" (10 rows)`},
	} {
		t.Run(name, func(t *testing.T) { assertErrorContains(t, c.data.ValidateTestData(model.Settings{}), c.expected) })
	}
	t.Run("NewClassIsNamed", func(t *testing.T) {
		test := newLabelledDataset(slices.Concat(repeatLabel("<=50K", 8), repeatLabel("retired", 2)))
		_, r := executeForPredictor(t, SweepData{Dataset: training, TestDataset: test}, func(*model.Request) {})
		assertNear(t, "TestAccuracy", r.TestAccuracy, 0.8, 1e-12)
		expected := []string{`2 of 10 rows have a label that no training row has: "retired" (2 rows). They count as errors.`}
		if !slices.Equal(r.TestEvaluation.Notes, expected) {
			t.Errorf("notes are %q, expected %q", r.TestEvaluation.Notes, expected)
		}
	})
	t.Run("PredictOmitsScore", func(t *testing.T) {
		predictor, _ := executeForPredictor(t, SweepData{Dataset: training}, func(*model.Request) {})
		assigned, err := predictor.AssignRows(t.Context(), trailingStops)
		if err != nil {
			t.Fatal(err)
		}
		if assigned.Accuracy != nil || !strings.Contains(strings.Join(assigned.Notes, " "), `">50K." (2 rows)`) {
			t.Errorf("accuracy is %v with notes %q, expected none and the labels named", assigned.Accuracy, assigned.Notes)
		}
	})
}
