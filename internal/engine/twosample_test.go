package engine

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func drawTable(rows, width int, draw func() float64) *dataset.Dataset {
	d := &dataset.Dataset{RowCount: rows}
	for column := range width {
		values := slice.Map(slice.Range(rows), func(int) float64 { return draw() })
		d.Columns = append(d.Columns, dataset.Column{Name: strconv.Itoa(column), Role: dataset.Feature, Numbers: values})
	}
	return d
}

func runDefaultTwoSampleTest(t *testing.T, a, b *dataset.Dataset, permutations int) *model.TwoSampleResult {
	t.Helper()
	request := model.DefaultTwoSampleRequest()
	request.Permutations = permutations
	return runTwoSampleTest(t, a, b, request)
}

func runTwoSampleTest(t *testing.T, a, b *dataset.Dataset, request model.TwoSampleRequest) *model.TwoSampleResult {
	t.Helper()
	settings, err := request.Validate(a.Summarize(), b.Summarize())
	if err != nil {
		t.Fatal(err)
	}
	plan, err := PrepareTwoSample(t.Context(), a, b, settings)
	if err != nil {
		t.Fatal(err)
	}
	r, err := plan.Execute(t.Context(), func(model.Progress) {})
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestTwoSample_FalsePositiveRateMatchesLevel(t *testing.T) {
	t.Parallel()
	const trialCount = 500
	rejectedCount, flaggedCount := 0, 0
	for trial := range uint64(trialCount) {
		random := rand.New(rand.NewPCG(trial, 1))
		r := runDefaultTwoSampleTest(t, drawTable(20, 3, random.ExpFloat64), drawTable(35, 3, random.ExpFloat64), 99)
		if r.PValue <= model.SignificanceLevel {
			rejectedCount++
		}
		if slices.ContainsFunc(r.Columns, func(c model.ColumnDifference) bool { return c.PValue <= model.SignificanceLevel }) {
			flaggedCount++
		}
	}
	t.Logf("of %d trials, %d were rejected and %d flagged a column", trialCount, rejectedCount, flaggedCount)
	if rejectedCount < trialCount*3/100 || rejectedCount > trialCount*7/100 || flaggedCount > trialCount*5/100 {
		t.Error("expected 3% to 7% rejected, and at most 5% flagged")
	}
}

func TestTwoSample_DistinguishesGaussianFromLaplace(t *testing.T) {
	t.Parallel()
	for _, width := range []int{1, 3} {
		random := rand.New(rand.NewPCG(1, 1))
		laplace := func() float64 { return (random.ExpFloat64() - random.ExpFloat64()) / math.Sqrt2 }
		if r := runDefaultTwoSampleTest(t, drawTable(1000, width, random.NormFloat64), drawTable(1000, width, laplace), 59); r.PValue > model.SignificanceLevel {
			t.Errorf("with %d columns, p is %g", width, r.PValue)
		}
	}
}

func TestTwoSample_IsSymmetric(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(2, 2))
	a, b := drawTable(60, 2, random.NormFloat64), drawTable(90, 2, func() float64 { return 5 + 3*random.NormFloat64() })
	clear(a.Columns[0].Numbers) // by A's statistics alone, this column would count for nothing
	forward, reversed := runDefaultTwoSampleTest(t, a, b, 19), runDefaultTwoSampleTest(t, b, a, 19)
	if math.Abs(forward.MMD2-reversed.MMD2) > 1e-3*forward.MMD2 || !slices.Equal(model.TypicalRowIndexes(forward.Typical[0]), model.TypicalRowIndexes(reversed.Typical[1])) {
		t.Errorf("MMD² is %g and %g; the typical rows are %v and %v", forward.MMD2, reversed.MMD2, forward.Typical, reversed.Typical)
	}
}

func TestTwoSampleRequest_ReportsEveryInvalidField(t *testing.T) {
	t.Parallel()
	_, err := model.TwoSampleRequest{Kernel: "rbf,imq", Gamma: "0", Scale: "learned", Backend: "tpu", Alpha: 0.95, MinEffect: -1, Ignore: []string{"absent"}}.Validate(dataset.Summary{RowCount: 2}, dataset.Summary{RowCount: 1})
	fieldErrors, _ := errors.AsType[model.FieldErrors](err)
	if got := slice.Map(fieldErrors, func(f model.FieldError) string { return f.Field }); !slices.Equal(got, []string{"kernel", "gamma", "scale", "backend", "ignore", "alpha", "min_effect", "permutations", "b"}) {
		t.Errorf("got %v", err)
	}
}

func TestTwoSample_LinearKernelDetectsShiftAtLargeOffset(t *testing.T) {
	t.Parallel()
	newDatasetAround := func(center float64) *dataset.Dataset {
		return newOneColumnDataset(slices.Repeat([]float64{center - 1, center + 1}, 50))
	}
	request := model.DefaultTwoSampleRequest()
	request.Kernel, request.Scale = "linear", "none"
	r := runTwoSampleTest(t, newDatasetAround(1e6), newDatasetAround(1e6+1), request)
	if r.PValue > 0.001 || math.Abs(r.MMD2-(1-2.0/99)) > 1e-3 || r.Typical[model.SideA][0].Witness <= 0 || r.Typical[model.SideB][0].Witness >= 0 {
		t.Errorf("got %+v and %v", r.TwoSampleMetrics, r.Typical)
	}
}
