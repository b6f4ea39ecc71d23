package engine

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// drawSignDataset returns Gaussian rows whose label is the sign of the sum of the first five columns.
func drawSignDataset(rows, width int, seed uint64) *dataset.Dataset {
	random := rand.New(rand.NewPCG(seed, 0))
	d, labels, sums := &dataset.Dataset{RowCount: rows}, make([]string, rows), make([]float64, rows)
	for i := range width {
		values := slice.Map(sums, func(float64) float64 { return random.NormFloat64() })
		if d.Columns = append(d.Columns, dataset.Column{Name: fmt.Sprint("x", i), Role: dataset.Feature, Numbers: values}); i < 5 {
			floats.Add(sums, values)
		}
	}
	for row, sum := range sums {
		labels[row] = fmt.Sprint(sum > 0)
	}
	d.Columns = append(d.Columns, dataset.Column{Name: "y", Role: dataset.Label, Text: labels})
	return d
}

func executeForPredictor(t *testing.T, data SweepData, modify func(*model.Request)) (*Predictor, *model.RunResult) {
	t.Helper()
	request := model.DefaultRequest()
	modify(&request)
	sweep, err := request.ExpandSweep(data.Dataset.Summarize())
	if err != nil {
		t.Fatal(err)
	}
	plan, err := data.Prepare(t.Context(), sweep)
	if err != nil {
		t.Fatal(err)
	}
	var result *model.RunResult
	if err := plan.Execute(t.Context(), func(model.Progress) {}, func(_ int, r *model.RunResult) error { result = r; return nil }); err != nil {
		t.Fatal(err)
	}
	return &Predictor{SweepData: data, Settings: sweep[0], Scaler: result.Scaler, Gamma: result.Gamma, Prototypes: result.Prototypes}, result
}

func TestPredictor_ReproducesRunOnTrainingRows(t *testing.T) {
	t.Parallel()
	d := drawSignDataset(backend.BlockRows+130, 5, 1) // two chunks, the first of which starts inside a block
	modifiers := map[string]func(*model.Request){
		"protodash": func(r *model.Request) { r.Method = "protodash" },
		"local":     func(r *model.Request) { r.Local = true },
		"per label": func(r *model.Request) { r.PerLabel, r.Method = true, "protogreedy" },
	}
	for _, family := range kernel.Families {
		modifiers[string(family)] = func(r *model.Request) { r.Kernel = string(family) }
	}
	for name, modify := range modifiers {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p, r := executeForPredictor(t, SweepData{Dataset: d, TestDataset: d}, modify)
			assigned, err := p.AssignRows(t.Context(), d)
			if err != nil {
				t.Fatal(err)
			}
			maxDiagonal := slices.Max(assigned.model.Kernel.Diagonal(assigned.features))
			for _, to := range []int{d.RowCount, 10} { // 10 rows are too few to screen, so they are summed exactly
				predictions, err := assigned.PredictRange(t.Context(), 3, to, func(model.Progress) {})
				if err != nil {
					t.Fatal(err)
				}
				for _, a := range predictions {
					if a.Prototype.Row != int(r.RowScores.Nearest[a.Row]) || math.Abs(a.Distance-r.RowScores.Distance[a.Row]) > 1e-12 ||
						math.Abs(a.Witness-r.RowScores.Witness[a.Row]) > 1e-5*maxDiagonal {
						t.Fatalf("got %+v, but the run has prototype %d and witness %g", a, r.RowScores.Nearest[a.Row], r.RowScores.Witness[a.Row])
					}
				}
			}
			if curve := r.TestEvaluation.Curve; *r.TestAccuracy != *r.Accuracy || *assigned.Accuracy != *r.Accuracy || curve[len(r.Prototypes)-1] != *r.Accuracy {
				t.Errorf("the accuracy is %g, but %g as a test, %g predicted, and the curve is %v", *r.Accuracy, *r.TestAccuracy, *assigned.Accuracy, curve)
			}
		})
	}
}

func TestPredictor_WitnessMatchesDefinition(t *testing.T) {
	t.Parallel()
	d, other := drawSignDataset(40, 5, 1), drawSignDataset(200, 5, 2)
	other.Columns[0].Numbers[7] = 1e9 // widens the error bounds of the screened sums
	p, _ := executeForPredictor(t, SweepData{Dataset: d}, func(r *model.Request) { r.Kernel, r.Scale = "matern12", "none" })
	assigned, err := p.AssignRows(t.Context(), other)
	if err != nil {
		t.Fatal(err)
	}
	predictions, err := assigned.PredictRange(t.Context(), 0, other.RowCount, func(model.Progress) {})
	if err != nil {
		t.Fatal(err)
	}
	x, z := d.Numbers().Float64, other.Numbers().Float64
	for i, a := range predictions {
		k := func(row int) float64 {
			return math.Exp(-math.Sqrt(2*p.Gamma) * floats.Distance(x[5*row:][:5], z[5*i:][:5], 2))
		}
		expected := floats.Sum(slice.Map(slice.Range(d.RowCount), k))/40 - floats.Sum(slice.Map(p.Prototypes, func(p model.Prototype) float64 { return k(p.Row) }))/20
		if math.Abs(a.Witness-expected) > 1e-5 {
			t.Fatalf("row %d: got %g, expected %g", i, a.Witness, expected)
		}
	}
}

func TestEvaluateSurrogate_CurveMatchesSmallerRuns(t *testing.T) {
	t.Parallel()
	data := SweepData{Dataset: drawSignDataset(200, 5, 1), TestDataset: drawSignDataset(300, 5, 2)}
	for perLabel, classes := range map[bool]int{false: 1, true: 2} {
		_, large := executeForPredictor(t, data, func(r *model.Request) { r.PerLabel = perLabel })
		_, small := executeForPredictor(t, data, func(r *model.Request) { r.PerLabel, r.PrototypeCount = perLabel, 3 })
		labels, counts := small.TestEvaluation.ConfusionMatrix(2)
		if got := large.TestEvaluation.Curve[3*classes-1]; got != *small.TestAccuracy || float64(counts[0][0]+counts[1][1])/300 != got {
			t.Errorf("the curve has %g, a run of that size %g, and its matrix %v %v", got, *small.TestAccuracy, labels, counts)
		}
	}
}

func TestPrepare_ExcludesPredictionColumn(t *testing.T) {
	t.Parallel()
	d, without := drawSignDataset(100, 6, 1), drawSignDataset(100, 6, 1)
	outputs := without.Columns[5].Numbers
	without.Columns = slices.Delete(without.Columns, 5, 6)
	predictions, err := d.PredictionsInColumn("x5")
	if err != nil {
		t.Fatal(err)
	}
	_, got := executeForPredictor(t, SweepData{Dataset: d, Predictions: predictions, TestDataset: without}, func(r *model.Request) { r.Predictions = "X5" })
	_, expected := executeForPredictor(t, SweepData{Dataset: without}, func(*model.Request) {})
	if !slices.Equal(got.RowScores.Witness, expected.RowScores.Witness) {
		t.Error("the column changed the witness")
	}
	var residualSum, totalSum float64
	for row, v := range outputs {
		residual, offset := v-outputs[got.RowScores.Nearest[row]], v-floats.Sum(outputs)/100
		residualSum, totalSum = residualSum+residual*residual, totalSum+offset*offset
	}
	if !got.FidelityIsR2 || math.Abs(*got.Fidelity-(1-residualSum/totalSum)) > 1e-12 || got.TestFidelity != nil {
		t.Errorf("the fidelity is %g, expected an R² of %g", *got.Fidelity, 1-residualSum/totalSum)
	}
}

func TestPrepare_LearnedScaleMatchesInformativeColumns(t *testing.T) {
	t.Parallel()
	accuracy := func(width int, scale string) float64 {
		_, r := executeForPredictor(t, SweepData{Dataset: drawSignDataset(2000, width, 1), TestDataset: drawSignDataset(2000, width, 2)}, func(r *model.Request) { r.Scale, r.PrototypeCount = scale, 100 })
		return *r.TestAccuracy
	}
	if alone, learned, standard := accuracy(5, "standard"), accuracy(50, "learned"), accuracy(50, "standard"); learned < alone-0.03 || standard > alone-0.1 {
		t.Errorf("the accuracy is %g learned, %g from the five alone and %g from all", learned, alone, standard)
	}
}
