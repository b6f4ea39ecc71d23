package engine

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func TestTwoSample_CountsDuplicatesOnce(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(21, 22))
	drawWithCopies := func(copyCount int) *dataset.Dataset {
		return drawCustomers(100, random).Take(slices.Repeat(slice.Range(100), copyCount))
	}
	r := runDefaultTwoSampleTest(t, drawWithCopies(3), drawWithCopies(2), 199)
	if r.PValue <= model.SignificanceLevel || len(r.Notes) != 1 || !strings.Contains(r.Notes[0], "200 rows of A and 100 rows of B") {
		t.Errorf("got %+v and the notes %q", r.DriftSummary, r.Notes)
	}
}

func TestTwoSample_KeepsFrequentAndDiscreteRows(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(23, 24))
	frequent := drawCustomers(200, random).Take(append(slice.Range(200), make([]int, 40)...))
	if r := runDefaultTwoSampleTest(t, drawCustomers(200, random), frequent, 199); r.PValue > model.SignificanceLevel || len(r.Notes) > 0 {
		t.Errorf("41 copies of one row gave %+v and the notes %q", r.DriftSummary, r.Notes)
	}
	drawDigit := func() float64 { return float64(random.IntN(10)) }
	if r := runDefaultTwoSampleTest(t, drawTable(200, 3, drawDigit), drawTable(200, 3, drawDigit), 19); len(r.Notes) > 0 {
		t.Errorf("discrete data gave the notes %q", r.Notes)
	}
	separated := drawTable(200, 3, drawDigit)
	transformColumn(separated, 0, func(v float64) float64 { return v + 10 })
	if r := runDefaultTwoSampleTest(t, drawTable(200, 3, drawDigit), separated, 19); len(r.Notes) > 0 {
		t.Errorf("discrete data without common rows gave the notes %q", r.Notes)
	}
}

func TestTwoSample_ExcusesFloat32Rounding(t *testing.T) {
	t.Parallel()
	drawCount := 0
	draw64 := func() float64 {
		drawCount++
		return float64(drawCount%10) / 10
	}
	draw32 := func() float64 { return float64(float32(draw64())) }
	for name, sides := range map[string][2]*dataset.Dataset{
		"table": {drawTable(200, 2, draw32), drawTable(200, 2, draw64)},
		"array": {drawArray(200, 2, draw64), drawArray(200, 2, draw32)},
	} {
		if r := runDefaultTwoSampleTest(t, sides[0], sides[1], 199); r.PValue <= model.SignificanceLevel {
			t.Errorf("the %s gave %+v", name, r.DriftSummary)
		}
	}
}

func TestTwoSample_ComparesMissingShareOfFreeText(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(27, 28))
	a, b := drawCustomers(200, random), drawCustomers(200, random)
	clear(b.Columns[noteColumn].Text[:40])
	const expected = `For column "note", it is missing in 0.0% of A and 20.0% of B.`
	if r := runDefaultTwoSampleTest(t, a, b, 199); r.PValue > model.SignificanceLevel || r.Evidence.Description != expected {
		t.Errorf("got %+v, expected %q", r.DriftSummary, expected)
	}
}

func TestTwoSample_MinEffectExcusesSparseColumnThatIsEmpty(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(29, 30))
	a, b := drawCustomers(200, random), drawCustomers(200, random)
	clear(a.Columns[noteColumn].Text[30:])
	clear(b.Columns[noteColumn].Text)
	request := model.DefaultTwoSampleRequest()
	request.MinEffect = 0.3
	if r := runTwoSampleTest(t, a, b, request); r.PValue > request.Alpha || len(r.Schema) > 0 {
		t.Errorf("got %+v and the schema differences %+v", r.DriftSummary, r.Schema)
	}
}

func TestTwoSample_MeasuresChangeAcrossManyLevels(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(31, 32))
	drawSortedShops := func(firstShop int) *dataset.Dataset {
		d := drawTable(1000, 1, random.NormFloat64)
		shops := slice.Map(slice.Range(d.RowCount), func(int) string { return "s" + strconv.Itoa(firstShop+random.IntN(100)) })
		slices.Sort(shops)
		d.Columns = append(d.Columns, dataset.Column{Name: "shop", Role: dataset.Category, Text: shops})
		return d
	}
	if r := runDefaultTwoSampleTest(t, drawSortedShops(0), drawSortedShops(50), 99); math.Abs(r.Effect-0.5) > 0.08 || r.Evidence.Column != "shop" {
		t.Errorf("replacing half of the levels gave %+v, expected an effect of 0.5", r.DriftSummary)
	}
	r := runDefaultTwoSampleTest(t, drawSortedShops(0), drawSortedShops(0), 99)
	if shop := r.Columns[slices.IndexFunc(r.Columns, func(c model.ColumnDifference) bool { return c.Name == "shop" })]; shop.Effect > 0.1 || shop.PValue < 0.01 {
		t.Errorf("the same levels gave %+v", shop)
	}
}
