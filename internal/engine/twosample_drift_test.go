package engine

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// The indexes of the columns of drawCustomers.
const (
	ageColumn = iota
	incomeColumn
	visitsColumn
	planColumn
	churnedColumn
	keyColumn
	noteColumn
)

func drawCustomers(rowCount int, random *rand.Rand) *dataset.Dataset {
	drawNumbers := func(name string, draw func() float64) dataset.Column {
		return dataset.Column{Name: name, Role: dataset.Feature, Numbers: slice.Map(slice.Range(rowCount), func(int) float64 { return draw() })}
	}
	drawText := func(name string, role dataset.Role, draw func() string) dataset.Column {
		return dataset.Column{Name: name, Role: role, Text: slice.Map(slice.Range(rowCount), func(int) string { return draw() })}
	}
	drawUnique := func() string { return "k" + strconv.Itoa(random.Int()) }
	return &dataset.Dataset{RowCount: rowCount, Columns: []dataset.Column{
		drawNumbers("age", func() float64 { return math.Round(40 + 10*random.NormFloat64()) }),
		drawNumbers("income", func() float64 { return 50 + 12*random.NormFloat64() }),
		drawNumbers("visits", func() float64 { return math.Floor(3 * random.ExpFloat64()) }),
		drawText("plan", dataset.Category, func() string { return []string{"basic", "plus", "pro"}[random.IntN(3)] }),
		drawText("churned", dataset.Label, func() string { return strconv.FormatBool(random.IntN(10) == 0) }),
		drawText("key", dataset.ID, drawUnique),
		drawText("note", dataset.Ignored, drawUnique),
	}}
}

func drawArray(rowCount, width int, draw func() float64) *dataset.Dataset {
	values := matrix.Matrix{Width: width, Float64: slice.Map(slice.Range(rowCount*width), func(int) float64 { return draw() })}
	return &dataset.Dataset{RowCount: rowCount, Array: &dataset.Array{Shape: []int{width}, Matrix: values}}
}

func transformColumn(d *dataset.Dataset, index int, transform func(float64) float64) {
	d.Columns[index].Numbers = slice.Map(d.Columns[index].Numbers, transform)
}

func TestTwoSample_NamesEachKindOfDrift(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		change func(a, b *dataset.Dataset)
		kind   model.EvidenceKind
		phrase string
	}{
		"ShiftBesideBadCell": {func(_, b *dataset.Dataset) {
			transformColumn(b, incomeColumn, func(v float64) float64 { return v + 12 })
			b.Columns[incomeColumn].Numbers[0] = 1e300
		}, model.ColumnEvidence, `For column "income", the median is`},
		"Spread": {func(_, b *dataset.Dataset) {
			transformColumn(b, incomeColumn, func(v float64) float64 { return 2*v - 50 })
		}, model.ColumnEvidence, "the middle 80% of the values span"},
		"Missing": {func(_, b *dataset.Dataset) {
			copy(b.Columns[incomeColumn].Numbers, slices.Repeat([]float64{math.NaN()}, 60))
		}, model.ColumnEvidence, "it is missing in 0.0% of A and 20.0% of B"},
		"DefaultValue": {func(_, b *dataset.Dataset) {
			copy(b.Columns[incomeColumn].Numbers, slices.Repeat([]float64{50}, 30))
		}, model.ColumnEvidence, "it is 50 in 0.0% of A and 10.0% of B"},
		"NewLevel": {func(_, b *dataset.Dataset) {
			copy(b.Columns[planColumn].Text, slices.Repeat([]string{" Trial"}, 30))
		}, model.ColumnEvidence, "it is Trial in 0.0% of A and 10.0% of B"},
		"Label": {func(_, b *dataset.Dataset) {
			copy(b.Columns[churnedColumn].Text, slices.Repeat([]string{"TRUE"}, 70))
		}, model.LabelEvidence, `For the label "churned"`},
		"Correlation": {func(_, b *dataset.Dataset) {
			for row, age := range b.Columns[ageColumn].Numbers {
				b.Columns[incomeColumn].Numbers[row] = 50 + 0.8*(b.Columns[incomeColumn].Numbers[row]-50) + 0.72*(age-40)
			}
		}, model.CorrelationEvidence, `of "age" with "income"`},
		"DroppedColumn": {func(_, b *dataset.Dataset) { b.Columns = b.Columns[1:] }, model.SchemaEvidence, `B lacks the column "age".`},
		"AddedColumn":   {func(a, _ *dataset.Dataset) { a.Columns = a.Columns[1:] }, model.SchemaEvidence, `A lacks the column "age".`},
		"EmptyInB": {func(_, b *dataset.Dataset) {
			transformColumn(b, ageColumn, func(float64) float64 { return math.NaN() })
		}, model.SchemaEvidence, `Column "age" is empty in B.`},
		"EmptyInA": {func(a, _ *dataset.Dataset) { clear(a.Columns[noteColumn].Text) }, model.SchemaEvidence, `Column "note" is empty in A.`},
		"Type": {func(_, b *dataset.Dataset) {
			b.Columns[ageColumn] = dataset.Column{Name: "age", Role: dataset.Category, Text: b.Columns[planColumn].Text}
		}, model.SchemaEvidence, `Column "age" holds text in B and numbers in A.`},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(1, 2))
			a, b := drawCustomers(300, random), drawCustomers(300, random)
			c.change(a, b)
			r := runDefaultTwoSampleTest(t, a, b, 199)
			if r.PValue > 0.005 || r.Evidence.Kind != c.kind || !strings.Contains(r.Evidence.Description, c.phrase) {
				t.Errorf("got %+v, expected %s evidence with %q", r.DriftSummary, c.kind, c.phrase)
			}
			for _, column := range r.Columns {
				var total [2]int
				for _, bin := range column.Bins {
					total = [2]int{total[0] + bin.RowCounts[0], total[1] + bin.RowCounts[1]}
				}
				if total != [2]int{300, 300} || len(column.Bins) > 15 || column.PValue < r.PValue {
					t.Errorf("the verdict has p %g, and a column is %+v", r.PValue, column)
				}
			}
		})
	}
}

func TestTwoSample_ExcusesDifferencesByNature(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(3, 4))
	a, b := drawCustomers(300, random), drawCustomers(20, random)
	copy(a.Columns[visitsColumn].Numbers, slices.Repeat([]float64{math.NaN()}, 290))
	transformColumn(b, visitsColumn, func(float64) float64 { return math.NaN() })
	b.Columns[incomeColumn] = dataset.Column{Name: "income", Role: dataset.Ignored, Text: b.Columns[incomeColumn].Cells()}
	b.Columns[planColumn].Role = dataset.Ignored
	b.Columns = slices.Delete(b.Columns, churnedColumn, noteColumn)[1:]
	request := model.DefaultTwoSampleRequest()
	request.Ignore = []string{"AGE"}
	if r := runTwoSampleTest(t, a, b, request); r.PValue <= model.SignificanceLevel || len(r.Schema) > 0 || len(r.Columns) != 3 {
		t.Errorf("got %+v, the schema differences %+v and %d columns", r.DriftSummary, r.Schema, len(r.Columns))
	}
}

// drawClusters returns 16 clusters on a grid, each stretched along a diagonal whose direction is the sign of slope.
func drawClusters(rowCount int, slope float64, random *rand.Rand) *dataset.Dataset {
	d := drawArray(rowCount, 2, random.NormFloat64)
	for point := range slices.Chunk(d.Array.Float64, 2) {
		point[0], point[1] = point[0]+50*float64(random.IntN(4)), 0.3*point[1]+slope*point[0]+50*float64(random.IntN(4))
	}
	return d
}

func TestTwoSample_FindsFineStructureAtEverySize(t *testing.T) {
	t.Parallel()
	for _, rowCount := range []int{500, 2500} {
		random := rand.New(rand.NewPCG(5, 6))
		r := runDefaultTwoSampleTest(t, drawClusters(rowCount, 1, random), drawClusters(rowCount, -1, random), 199)
		if r.PValue > 1e-7 || r.Evidence.Kind != model.KernelEvidence || r.Evidence.GammaMultiple < 100 || r.MMDPValue < 0.01 {
			t.Errorf("with %d rows a side, got %+v, and the single kernel's p is %g", rowCount, r.DriftSummary, r.MMDPValue)
		}
	}
}

func TestTwoSample_MinEffectExcusesSmallChange(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(7, 8))
	a, b := drawArray(30_000, 1, random.NormFloat64), drawArray(25_000, 1, func() float64 { return random.NormFloat64() + 0.1 })
	r := runDefaultTwoSampleTest(t, a, b, 99)
	// For unit normals, the total variation distance is 0.04, and MMD² at gamma g is 2 (1 - exp(-0.01 g / (1 + 4g))) / √(1 + 4g).
	expectedMMD2 := 2 * (1 - math.Exp(-0.01*r.Gamma/(1+4*r.Gamma))) / math.Sqrt(1+4*r.Gamma)
	if r.PValue > 1e-7 || math.Abs(r.Effect-0.04) > 0.012 || math.Abs(r.MMD2/expectedMMD2-1) > 0.4 || r.MMDPValue != 0.01 {
		t.Errorf("got %+v, expected an MMD² of %g", r.TwoSampleMetrics, expectedMMD2)
	}
	for _, side := range model.Sides {
		if value := []*dataset.Dataset{a, b}[side].Array.Float64[r.Typical[side][0].Row]; math.Abs(value-(2.4*float64(side)-1.2)) > 0.6 {
			t.Errorf("the row most typical of %s has the value %g", side, value)
		}
	}
	for minEffect, expected := range map[float64]bool{0.01: true, 0.1: false} {
		if verdict := (model.TwoSampleSettings{Alpha: 0.05, MinEffect: minEffect}).Verdict(r.DriftSummary); verdict.Differ != expected {
			t.Errorf("at a minimum effect of %g, got %+v", minEffect, verdict)
		}
	}
}

func TestTwoSample_DescribesShiftOfTinySideAsShift(t *testing.T) {
	t.Parallel()
	a := drawArray(1000, 1, rand.New(rand.NewPCG(1, 1)).NormFloat64)
	if r := runDefaultTwoSampleTest(t, a, newOneColumnDataset([]float64{4, 5, 6}), 99); r.Columns[0].Test == model.SpreadTest {
		t.Errorf("got %+v", r.Columns[0])
	}
}

func TestTwoSample_DrawsMorePermutationsForSmallAlpha(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(9, 10))
	request := model.DefaultTwoSampleRequest()
	request.Alpha, request.Permutations = 0.001, 19
	r := runTwoSampleTest(t, drawArray(30, 20, random.NormFloat64), drawArray(30, 20, func() float64 { return random.NormFloat64() + 0.35 }), request)
	if r.PValue > request.Alpha {
		t.Errorf("got %+v", r.DriftSummary)
	}
}

func TestTwoSample_AcceptsDegenerateSides(t *testing.T) {
	t.Parallel()
	constant := newOneColumnDataset([]float64{7, 7, 7, 7, 7})
	if r := runDefaultTwoSampleTest(t, constant, constant, 99); r.PValue != 1 {
		t.Errorf("constant sides gave %+v", r.DriftSummary)
	}
	customers := drawCustomers(120, rand.New(rand.NewPCG(1, 1)))
	if r := runDefaultTwoSampleTest(t, customers, customers, 99); r.PValue != 1 {
		t.Errorf("a table against itself gave %+v", r.DriftSummary)
	}
	r := runDefaultTwoSampleTest(t, newOneColumnDataset([]float64{1, 2}), newOneColumnDataset([]float64{8, 9}), 99)
	if r.PValue <= model.SignificanceLevel || len(r.Notes) != 1 || !strings.Contains(r.Notes[0], "too few rows") {
		t.Errorf("two rows a side gave %+v and the notes %q", r.DriftSummary, r.Notes)
	}
}

func prepareDefaultSeries(t *testing.T, reference *dataset.Dataset) (testBatch func(*dataset.Dataset) *model.BatchResult) {
	t.Helper()
	settings, err := model.DefaultTwoSampleRequest().Validate(reference.Summarize())
	if err != nil {
		t.Fatal(err)
	}
	plan, err := PrepareSeries(t.Context(), reference, settings)
	if err != nil {
		t.Fatal(err)
	}
	return func(batch *dataset.Dataset) *model.BatchResult {
		r, err := plan.TestBatch(t.Context(), batch, func(model.Progress) {})
		if err != nil {
			t.Fatal(err)
		}
		return r
	}
}

func TestSeries_ScaleIsFixed(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(11, 12))
	testBatch, batch := prepareDefaultSeries(t, drawCustomers(200, random)), drawCustomers(100, random)
	transformColumn(batch, incomeColumn, func(v float64) float64 { return v + 20 })
	shifted := testBatch(batch)
	batch.Columns[incomeColumn].Numbers[0], batch.Columns[ageColumn].Numbers[1] = 1e9, math.NaN()
	if r := testBatch(batch); r.Gamma != shifted.Gamma || math.Abs(r.MMD2/shifted.MMD2-1) > 0.1 || math.Abs(r.Effect-shifted.Effect) > 0.02 {
		t.Errorf("two cells changed MMD² from %g to %g, and the effect from %g to %g", shifted.MMD2, r.MMD2, shifted.Effect, r.Effect)
	}
	batch.Columns = batch.Columns[1:]
	if r := testBatch(batch); r.Evidence.Kind != model.SchemaEvidence {
		t.Errorf("a batch without a column gave %+v", r.DriftSummary)
	}
}

// Under a scale fitted to few rows of many columns, new rows have larger norms than those rows, which a kernel would detect.
func TestSeries_SmallReferenceCausesNoAlarms(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(13, 14))
	testBatch := prepareDefaultSeries(t, drawTable(8, 200, random.NormFloat64))
	pValues := slice.Map(slice.Range(5), func(int) float64 { return testBatch(drawTable(12, 200, random.NormFloat64)).PValue })
	if slices.Min(model.CorrectPValues(pValues)) <= model.SignificanceLevel {
		t.Errorf("the p-values are %v", pValues)
	}
}
