package engine

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/gpu/gputest"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/selection"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// drawMixedClasses returns shuffled rows: two classes large enough for a pass, classes of one and of five rows, and 40 rows
// without a label.
func drawMixedClasses() (d *dataset.Dataset, values []float64, labels []string) {
	random := rand.New(rand.NewPCG(3, 4))
	for i, label := range []string{"a", "b", "one", "five", ""} {
		labels = append(labels, slices.Repeat([]string{label}, []int{300, 270, 1, 5, 40}[i])...)
	}
	random.Shuffle(len(labels), func(i, j int) { labels[i], labels[j] = labels[j], labels[i] })
	values = slice.Map(labels, func(label string) float64 { return random.NormFloat64() + float64(len(label)) })
	return newOneColumnDataset(values, labels...), values, labels
}

func TestExecute_PerLabelMatchesSeparateRuns(t *testing.T) {
	t.Parallel()
	d, _, labels := drawMixedClasses()
	for i, method := range model.Methods {
		request := newTestRequest(4, 2, func(r *model.Request) {
			r.Method, r.CriticismRule = string(method), string(model.CriticismRules[i%len(model.CriticismRules)])
		})
		var expected []string
		var mmd2 float64
		for _, label := range []string{"a", "b", "five", "one", ""} {
			rows := slice.Filter(slice.Range(d.RowCount), func(row int) bool { return labels[row] == label })
			classRequest := request
			classRequest.PrototypeCount, classRequest.CriticismCount = min(4, len(rows)), min(2, max(0, len(rows)-4))
			r := executeRequest(t, d.Take(rows), classRequest)[0]
			expected, mmd2 = append(expected, formatSelection(r, func(i int) int { return rows[i] })...), mmd2+r.MMD2*float64(len(rows))/float64(d.RowCount)
		}
		request.PerLabel = true
		r := executeRequest(t, d, request)[0]
		got := formatSelection(r, func(row int) int { return row })
		slices.Sort(got)
		if slices.Sort(expected); !slices.Equal(got, expected) || math.Abs(r.MMD2-mmd2) > 1e-9 {
			t.Errorf("%s: got %q with MMD² %g, expected %q with %g", method, got, r.MMD2, expected, mmd2)
		}
		if p, c := (model.Settings{PrototypeCount: 4, CriticismCount: 2, PerLabel: true}).CountSelections(d.Summarize()); p != len(r.Prototypes) || c != len(r.Criticisms) {
			t.Errorf("%s: expected %d and %dselected rows, and got %d and %d", method, p, c, len(r.Prototypes), len(r.Criticisms))
		}
	}
}

func formatSelection(r *model.RunResult, row func(int) int) []string {
	return slices.Concat(
		slice.Map(r.Prototypes, func(p model.Prototype) string {
			return fmt.Sprintf("prototype %d: %.6f %.6f", row(p.Row), p.Weight, p.Witness)
		}),
		slice.Map(r.Criticisms, func(c model.Criticism) string { return fmt.Sprintf("criticism %d: %.6f", row(c.Row), c.Witness) }),
	)
}

// computeReferenceWitness evaluates the definition of the witness for one column. The kernel is local unless labels is nil.
func computeReferenceWitness(r *model.RunResult, k kernel.Kernel, values []float64, labels []string) []float64 {
	weights := slices.Repeat([]float64{1 / float64(len(values))}, len(values))
	for _, p := range r.Prototypes {
		weights[p.Row] -= p.Weight
	}
	return slice.Map(slice.Range(len(values)), func(z int) (witness float64) {
		for x, weight := range weights {
			if labels == nil || labels[x] == labels[z] {
				witness += weight * k.At(k.Family.Metric().Evaluate(values[x:x+1], values[z:z+1]))
			}
		}
		return witness
	})
}

func TestExecute_EveryMethodUsesLocalKernel(t *testing.T) {
	t.Parallel()
	d, values, labels := drawMixedClasses()
	for i, r := range executeRequest(t, d, newTestRequest(12, 3, func(r *model.Request) { r.Method, r.Local = model.JoinNames(model.Methods), true })) {
		expected := computeReferenceWitness(r, kernel.Kernel{Family: kernel.RBF, Gamma: 0.7}, values, labels)
		mmd2 := floats.Sum(expected) / float64(d.RowCount)
		for _, p := range r.Prototypes {
			mmd2 -= p.Weight * expected[p.Row]
		}
		if !floats.EqualApprox(r.RowScores.Witness, expected, 1e-5) || math.Abs(r.MMD2/mmd2-1) > 1e-3 || r.Degeneracy != "" {
			t.Errorf("%s: MMD² is %g, expected %g; or the witness is wrong; or the flag %q", model.Methods[i], r.MMD2, mmd2, r.Degeneracy)
		}
	}
}

func TestListPasses_OnePerLargeClassWithDistinctKernels(t *testing.T) {
	t.Parallel()
	d, _, _ := drawMixedClasses()
	request := newTestRequest(3, 1, func(r *model.Request) {
		r.Method, r.Gamma, r.CriticismGamma, r.Local = "random,protodash", "1,2", "3", true
	})
	plan, err := preparePlan(t, d, request)
	if err != nil {
		t.Fatal(err)
	}
	got := slice.Map(plan.listPasses(), func(p allPairsPass) string { return fmt.Sprint(len(p.rows), p.kernels) })
	if expected := []string{"300 [{rbf 1} {rbf 2} {rbf 3}]", "270 [{rbf 1} {rbf 2} {rbf 3}]"}; !slices.Equal(got, expected) {
		t.Errorf("got %q, expected %q", got, expected)
	}
}

func TestExecute_LocalKernelOnGPUMatchesCPU(t *testing.T) {
	gputest.Require(t)
	d, _, _ := drawMixedClasses()
	executeOn := func(backend string) *model.RunResult {
		return executeRequest(t, d, newTestRequest(12, 3, func(r *model.Request) { r.Local, r.Backend = true, backend }))[0]
	}
	got, expected, identity := executeOn("cuda"), executeOn("cpu"), func(row int) int { return row }
	if got.Backend != "cuda" || !slices.Equal(formatSelection(got, identity), formatSelection(expected, identity)) || !slices.Equal(got.RowScores.Nearest, expected.RowScores.Nearest) {
		t.Errorf("%s selected %q, expected %q", got.Backend, formatSelection(got, identity), formatSelection(expected, identity))
	}
}

func TestExecute_SingletonClasses(t *testing.T) {
	t.Parallel()
	rows := slice.Range(500)
	d := newOneColumnDataset(slice.Map(rows, func(row int) float64 { return float64(row) }), slice.Map(rows, func(row int) string { return fmt.Sprint(row) })...)
	local := executeRequest(t, d, newTestRequest(10, 2, func(r *model.Request) { r.Local = true }))[0]
	if expected := 1.0/10 - 1.0/500; math.Abs(local.MMD2-expected) > 1e-12 || local.Degeneracy != "" {
		t.Errorf("the local kernel gave MMD² %g, expected %g, and the flag %q", local.MMD2, expected, local.Degeneracy)
	}
	perClass := executeRequest(t, d, newTestRequest(10, 2, func(r *model.Request) { r.PerLabel = true }))[0]
	if len(perClass.Prototypes) != 500 || perClass.Criticisms != nil || perClass.MMD2 > 1e-15 || *perClass.Accuracy != 1 {
		t.Errorf("per label, got %d prototypes, %d criticisms and %+v", len(perClass.Prototypes), len(perClass.Criticisms), perClass.RunMetrics)
	}
}

func TestExecute_SeparateCriticismKernel(t *testing.T) {
	t.Parallel()
	d, values, _ := drawMixedClasses()
	request := newTestRequest(5, 1, func(r *model.Request) { r.Method = "protodash" })
	shared := executeRequest(t, d, request)[0]
	request.CriticismKernel, request.CriticismGamma = "laplacian", "9"
	r := executeRequest(t, d, request)[0]
	if !slices.Equal(r.Prototypes, shared.Prototypes) || r.CriticismGamma != 9 || shared.CriticismGamma != 0 {
		t.Errorf("got %+v with gamma %g, expected %+v", r.Prototypes, r.CriticismGamma, shared.Prototypes)
	}
	witness := computeReferenceWitness(r, kernel.Kernel{Family: kernel.Laplacian, Gamma: 9}, values, nil)
	for _, p := range r.Prototypes {
		witness[p.Row] = 0
	}
	if c, row := r.Criticisms[0], floats.MaxIdx(slice.Map(witness, math.Abs)); c.Row != row || math.Abs(c.Witness-witness[row]) > 1e-12 {
		t.Errorf("the criticism is %+v, expected row %d with witness %g", c, row, witness[row])
	}
}

func TestExecute_NonRadialKernels(t *testing.T) {
	t.Parallel()
	results := executeRequest(t, newOneColumnDataset([]float64{0, 1, 3}), newTestRequest(1, 0, func(r *model.Request) { r.Kernel, r.Gamma = "laplacian,polynomial,linear", "auto,1e-9x" }))
	got := slice.Map(results, func(r *model.RunResult) string { return fmt.Sprintf("%.3g %s", r.Gamma, r.Degeneracy) })
	if expected := []string{"0.5 ", "5e-10 too-small", "1 ", "1e-09 too-small", "1 "}; !slices.Equal(got, expected) {
		t.Errorf("got %q, expected %q", got, expected)
	}
	if got, variance := results[4].RandomMMD2(3, 1), 14.0/9; math.Abs(got-variance) > 1e-6 {
		t.Errorf("under linear, one random row has MMD² %g, expected the variance, %g", got, variance)
	}
}

func TestSweep_RejectsSettingsInvalidForData(t *testing.T) {
	t.Parallel()
	unlabelled, labelled := dataset.Summary{RowCount: 1e6}, dataset.Summary{RowCount: 1e6, Classes: slices.Repeat([]dataset.Class{{RowCount: 1000}}, 1000)}
	for _, c := range []struct {
		data   dataset.Summary
		modify func(*model.Request)
		field  string
	}{
		{unlabelled, func(r *model.Request) { r.Local = true }, "local"},
		{unlabelled, func(r *model.Request) { r.PerLabel = true }, "per_label"},
		{labelled, func(r *model.Request) { r.Local, r.PerLabel = true, true }, "per_label"},
		{labelled, func(r *model.Request) { r.PerLabel, r.PrototypeCount = true, 11 }, "prototypes"},
		{unlabelled, func(r *model.Request) { r.Diversity = math.NaN() }, "diversity"},
		{unlabelled, func(r *model.Request) { r.Diversity = -1 }, "diversity"},
		{unlabelled, func(r *model.Request) { r.CriticismKernel = "rbf,imq" }, "criticism_kernel"},
		{unlabelled, func(r *model.Request) { r.CriticismGamma = "0" }, "criticism_gamma"},
	} {
		_, err := newTestRequest(2, 1, c.modify).ExpandSweep(c.data)
		if fieldErrors, _ := errors.AsType[model.FieldErrors](err); len(fieldErrors) != 1 || fieldErrors[0].Field != c.field {
			t.Errorf("got %v, expected an error in %s", err, c.field)
		}
	}
	if _, err := preparePlan(t, newOneColumnDataset([]float64{0, 1, 1e6}), newTestRequest(1, 0, func(r *model.Request) { r.Kernel = "polynomial" })); err == nil || !strings.Contains(err.Error(), "robust scale") {
		t.Errorf("a polynomial past float32 gave %v", err)
	}
}

func TestWeightAdvice_FlagsRoundingError(t *testing.T) {
	t.Parallel()
	offsetData := newOneColumnDataset(slice.Map(slice.Range(50), func(row int) float64 { return 1e8 + math.Sin(float64(row)) }))
	for family, expected := range map[string]bool{"linear": true, "rbf": false} {
		r := executeRequest(t, offsetData, newTestRequest(1, 0, func(r *model.Request) { r.Method, r.Kernel, r.Gamma, r.Scale = "protodash", family, "1e9x", "standard" }))[0]
		weight := r.Prototypes[0].Weight
		if advice := model.DescribeWeightProblem([]float64{weight}, offsetData.RowCount); weight == 0 || strings.Contains(advice, "arbitrary") != expected {
			t.Errorf("under %s, the advice on a weight of %g is %q", family, weight, advice)
		}
	}
}

func TestEstimateSweepCost_CountsClassesAndLogDetFactor(t *testing.T) {
	t.Parallel()
	data := dataset.Summary{RowCount: 5_000_000, FeatureCount: 2, DefaultScale: dataset.None}
	for class := range 100 {
		data.Classes = append(data.Classes, dataset.Class{Label: fmt.Sprint(class), RowCount: 50_000})
	}
	estimate := func(rule, method string, perLabel bool) model.Cost {
		sweep, err := newTestRequest(5, 100, func(r *model.Request) { r.CriticismRule, r.Method, r.PerLabel = rule, method, perLabel }).ExpandSweep(data)
		if err != nil {
			t.Fatal(err)
		}
		return EstimateSweepCost(data, sweep)
	}
	for perLabel, expected := range map[bool]int64{false: 8 * 5_000_000 * 100, true: 8 * 50_000 * 100} {
		if got := estimate("logdet", "mmd-critic", perLabel).Memory - estimate("witness", "mmd-critic", perLabel).Memory; got != expected {
			t.Errorf("per label %v: logdet adds %d bytes, expected %d", perLabel, got, expected)
		}
	}
	refined, err := selection.LookupMethod(model.Refined)
	if err != nil {
		t.Fatal(err)
	}
	if got, perClass := estimate("witness", "refined", true).Time, refined.EstimateCost(50_000, 2, 5).Time; got < 100*perClass {
		t.Errorf("refining 100 classes is estimated at %v, and one at %v", got, perClass)
	}
}
