package engine

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"gonum.org/v1/gonum/stat/combin"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

func newOneColumnDataset(values []float64, labels ...string) *dataset.Dataset {
	d := &dataset.Dataset{RowCount: len(values), Columns: []dataset.Column{{Role: dataset.Feature, Numbers: values}}}
	if labels != nil {
		d.Columns = append(d.Columns, dataset.Column{Role: dataset.Label, Text: labels})
	}
	return d
}

func newTestRequest(prototypes, criticisms int, modify func(*model.Request)) model.Request {
	r := model.DefaultRequest()
	r.Scale, r.Gamma, r.PrototypeCount, r.CriticismCount = "none", "0.7", prototypes, criticisms
	modify(&r)
	return r
}

func preparePlan(t *testing.T, d *dataset.Dataset, request model.Request) (*SweepPlan, error) {
	t.Helper()
	sweep, err := request.ExpandSweep(d.Summarize())
	if err != nil {
		t.Fatal(err)
	}
	return Prepare(t.Context(), d, sweep)
}

func executeWithGamma(t *testing.T, d *dataset.Dataset, gamma string, prototypes, criticisms int) []*model.RunResult {
	t.Helper()
	return executeRequest(t, d, newTestRequest(prototypes, criticisms, func(r *model.Request) { r.Gamma = gamma }))
}

func executeRequest(t *testing.T, d *dataset.Dataset, request model.Request) (results []*model.RunResult) {
	t.Helper()
	plan, err := preparePlan(t, d, request)
	if err != nil {
		t.Fatal(err)
	}
	var fractions []float64
	err = plan.Execute(t.Context(), func(p model.Progress) { fractions = append(fractions, p.Fraction) }, func(_ int, r *model.RunResult) error {
		results = append(results, r)
		return nil
	})
	if err != nil || !slices.IsSorted(fractions) || math.Abs(slices.Max(fractions)-1) > 1e-12 {
		t.Fatalf("error %v, with progress %v", err, fractions)
	}
	return results
}

func TestExecute_TwoClusters(t *testing.T) {
	r := executeWithGamma(t, newOneColumnDataset([]float64{0, 1, 2, 100, 101, 102, 104}, "a", "A", "b", "c", "c", "c", ""), "0.1", 2, 1)[0]
	first, second, criticism := r.Prototypes[0], r.Prototypes[1], r.Criticisms[0]
	got := fmt.Sprintln(first.Row, first.Label, first.MemberCount, second.Row, second.MemberCount, r.RowScores.Nearest, r.RowScores.Distance)
	if got != "5 c 4 1 3 [1 1 1 5 5 5 5] [1 0 1 2 1 0 2]\n" || r.Coverage != 1 || *r.Accuracy != 5.0/6 {
		t.Errorf("got %s with coverage %g and accuracy %g", got, r.Coverage, *r.Accuracy)
	}
	witness := (1+math.Exp(-0.1)+math.Exp(-0.4))/7 - math.Exp(-0.1)/2
	if criticism.Row != 0 || math.Abs(criticism.Witness-witness) > 1e-15 || criticism.Nearest != 1 || criticism.Distance != 1 {
		t.Errorf("the criticism is %+v, expected row 0 with witness %g", criticism, witness)
	}
}

func TestRandomMMD2_EqualsMeanOverAllSubsets(t *testing.T) {
	values := []float64{0, 0.3, 1, 1.1, 2.5, 4, 4}
	r, k := executeWithGamma(t, newOneColumnDataset(values), "0.5", 3, 0)[0], kernel.Kernel{Family: kernel.RBF, Gamma: 0.5}
	subsets := combin.Combinations(len(values), 3)
	var total float64
	for _, subset := range subsets {
		weights := slices.Repeat([]float64{1.0 / 7}, 7)
		for _, row := range subset {
			weights[row] -= 1.0 / 3
		}
		for i, x := range values {
			for j, y := range values {
				total += weights[i] * weights[j] * k.At((x-y)*(x-y))
			}
		}
	}
	expected := total / float64(len(subsets))
	if got := r.RandomMMD2(7, 3); math.Abs(got-expected) > 1e-6 {
		t.Errorf("got %g, expected %g", got, expected)
	}
	if r.MMD2 = expected; math.Abs(r.EquivalentRandomRows(7)-3) > 1e-4 {
		t.Errorf("an MMD² like that of 3 random rows counts as %g", r.EquivalentRandomRows(7))
	}
}

func TestExecute_FlagsOnlyExtremeGammas(t *testing.T) {
	random, values := rand.New(rand.NewPCG(1, 1)), make([]float64, 500)
	for i := range values {
		values[i] = random.NormFloat64()
	}
	var flags []model.Degeneracy
	for _, r := range executeWithGamma(t, newOneColumnDataset(values), "1e-4x,0.1x,auto,100x,1e9x", 5, 2) {
		flags = append(flags, r.Degeneracy)
	}
	if !slices.Equal(flags, []model.Degeneracy{model.GammaTooSmall, "", "", "", model.GammaTooLarge}) {
		t.Errorf("got %q", flags)
	}
}

func TestSweep_NormalizesLists(t *testing.T) {
	request := model.DefaultRequest()
	request.Kernel, request.Gamma = "RBF, imq,rbf", " 0.5×, Auto ,1x,1e-2,"
	sweep, err := request.ExpandSweep(dataset.Summary{RowCount: 25, DefaultScale: dataset.Pixel})
	var got []string
	for _, s := range sweep {
		got = append(got, fmt.Sprint(s.Kernel, " ", s.Gamma))
		if again, _ := s.Request().ExpandSweep(dataset.Summary{RowCount: 25}); s.Scale != dataset.Pixel || !slices.Equal(again, []model.Settings{s}) {
			t.Errorf("%+v repeats as %+v", s, again)
		}
	}
	if err != nil || strings.Join(got, ",") != "rbf 0.5x,rbf auto,rbf 0.01,imq 0.5x,imq auto,imq 0.01" {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestSweep_ReportsEveryInvalidField(t *testing.T) {
	_, err := model.Request{Kernel: "rbf,", Gamma: "-1", Scale: "log", PrototypeCount: 1, CriticismCount: -1, Backend: "cpu", Screen: "auto"}.ExpandSweep(dataset.Summary{RowCount: 9})
	fieldErrors, _ := errors.AsType[model.FieldErrors](err)
	var fields []string
	for _, fieldError := range fieldErrors {
		fields = append(fields, fieldError.Field)
	}
	if got := strings.Join(fields, " "); got != "method gamma scale criticism_rule criticisms" {
		t.Errorf("got errors in %q", got)
	}
}
