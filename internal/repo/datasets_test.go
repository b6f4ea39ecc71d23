package repo_test

import (
	"crypto/sha256"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"golang.org/x/sync/errgroup"
	"pgregory.net/rapid"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/repo/repotest"
)

var (
	anyText = rapid.OneOf(
		rapid.SampledFrom([]string{"", "NULL", "\x00", "caf\xe9", "\uFFFD", "\uFFFD00", `{"a",\}`}),
		rapid.String(),
		rapid.Map(rapid.SliceOf(rapid.Byte()), func(b []byte) string { return string(b) }))
	specialFloats = rapid.SampledFrom([]float64{math.NaN(), math.Copysign(0, -1), math.SmallestNonzeroFloat64, math.SmallestNonzeroFloat32})
	anyDouble     = rapid.OneOf(specialFloats, rapid.Float64(), rapid.Map(rapid.Int(), func(n int) float64 { return float64(n) / 7 }))
	anySingle     = rapid.OneOf(rapid.Map(specialFloats, func(v float64) float32 { return float32(v) }), rapid.Float32())
)

// drawCyclic returns n values that repeat a few drawn ones, so that datasets of many chunks are cheap to generate.
func drawCyclic[T any](t *rapid.T, values *rapid.Generator[T], n int) []T {
	drawn := rapid.SliceOfN(values, 1, 13).Draw(t, "values")
	return slices.Repeat(drawn, n/len(drawn)+1)[:n]
}

var anyDataset = rapid.Custom(func(t *rapid.T) *dataset.Dataset {
	d := &dataset.Dataset{RowCount: rapid.SampledFrom([]int{1, 2, 256, 257, 600}).Draw(t, "rows")}
	shape := rapid.SampledFrom([][]int{{1}, {3}, {8, 9}}).Draw(t, "shape")
	m := matrix.Matrix{Width: 1}
	for _, side := range shape {
		m.Width *= side
	}
	switch rapid.IntRange(0, 3).Draw(t, "array") {
	case 0:
		d.Columns = []dataset.Column{{Name: "first", Role: dataset.Category, Text: drawCyclic(t, anyText, d.RowCount)}}
	case 1:
		m.Uint8 = drawCyclic(t, rapid.Byte(), d.RowCount*m.Width)
	case 2:
		m.Float32 = drawCyclic(t, anySingle, d.RowCount*m.Width)
	case 3:
		m.Float64 = drawCyclic(t, anyDouble, d.RowCount*m.Width)
	}
	if d.Columns == nil {
		d.Array = &dataset.Array{Shape: shape, Matrix: m}
	}
	for i, role := range rapid.SliceOfN(rapid.SampledFrom(dataset.Roles), 0, 6).Draw(t, "roles") {
		c := dataset.Column{Name: fmt.Sprint(i, anyText.Draw(t, "name")), Role: role}
		if role == dataset.Feature {
			c.Numbers = drawCyclic(t, anyDouble, d.RowCount)
		} else {
			c.Text = drawCyclic(t, anyText, d.RowCount)
		}
		d.Columns = append(d.Columns, c)
	}
	return d
})

// formatExact serializes d for comparison, so that -0 differs from 0 and NaN equals itself.
func formatExact(d *dataset.Dataset) string {
	text := fmt.Sprintf("%d %#v", d.RowCount, d.Columns)
	if a := d.Array; a != nil {
		text += fmt.Sprintf("%v %v %x", a.Shape, a.Precision(), a.RawBytes(0, d.RowCount))
	}
	return text
}

func TestImportDataset_RoundTripsExactly(t *testing.T) {
	t.Parallel()
	store := repotest.OpenStore(t)
	rapid.Check(t, func(rt *rapid.T) {
		d := anyDataset.Draw(rt, "dataset")
		imported, err := store.ImportDataset(t.Context(), d, repo.ImportNames{})
		if err != nil {
			rt.Fatal(err)
		}
		if !reflect.DeepEqual(imported.Summary, d.Summarize()) {
			rt.Fatalf("the summary is %+v, expected %+v", imported.Summary, d.Summarize())
		}
		if allRows, err := store.LoadAllRows(t.Context(), imported.Dataset); err != nil || formatExact(allRows) != formatExact(d) {
			rt.Fatalf("LoadAllRows returned %v, %v", allRows, err)
		}
		rows := rapid.SliceOfN(rapid.IntRange(0, d.RowCount-1), 0, 9).Draw(rt, "rows")
		if subset, err := store.LoadRows(t.Context(), imported.Dataset, rows); err != nil || formatExact(subset) != formatExact(d.Take(rows)) {
			rt.Fatalf("LoadRows returned %v, %v", subset, err)
		}
		must(t, store.DeleteDataset(t.Context(), imported.ID))
	})
}

func TestLoadRowPage_RowsWiderThanChunk(t *testing.T) {
	t.Parallel()
	store := repotest.OpenStore(t)
	d := &dataset.Dataset{RowCount: 3, Array: &dataset.Array{Shape: []int{9000}, Matrix: matrix.NewMatrix(matrix.Float64, 3, 9000)}}
	d.Array.Float64[2*9000+5] = 7
	stored := repotest.ImportDataset(t, store, "wide", d)
	page, err := store.LoadRowPage(t.Context(), stored, 1, 50)
	must(t, err)
	assertEqual(t, "the last page", page, d.Take([]int{1, 2}))
	for _, row := range []int{-1, 3} {
		_, err = store.LoadRows(t.Context(), stored, []int{row})
		assertErrorIs(t, err, repo.ErrNotFound)
	}
}

func TestImportDataset_DeduplicatesContentAndResolvesNames(t *testing.T) {
	t.Parallel()
	store := repotest.OpenStore(t)
	changed := func(change func(c *dataset.Column)) *dataset.Dataset {
		d := repotest.NewTable(5, 2)
		change(&d.Columns[2])
		return d
	}
	original := repotest.NewTable(5, 2)
	for _, step := range []struct {
		data     *dataset.Dataset
		naming   repo.ImportNames
		expected string
	}{
		{original, repo.ImportNames{Default: "iris"}, "iris false"},
		{original, repo.ImportNames{Default: "copy"}, "iris true"},
		{changed(func(c *dataset.Column) { c.Name = "hue" }), repo.ImportNames{Default: "iris"}, "iris-2 false"},
		{changed(func(c *dataset.Column) { c.Role = dataset.Ignored }), repo.ImportNames{Default: "iris"}, "iris-3 false"},
		{changed(func(c *dataset.Column) { c.Text[0], c.Text[1] = c.Text[0]+c.Text[1], "" }), repo.ImportNames{Default: "a\x00\xff\n"}, "a___ false"},
		{original, repo.ImportNames{Explicit: " flowers ", Default: "iris"}, "flowers false"},
		{original, repo.ImportNames{Explicit: "flowers"}, "flowers true"},
		{original, repo.ImportNames{Default: "copy"}, "iris true"},
	} {
		imported, err := store.ImportDataset(t.Context(), step.data, step.naming)
		must(t, err)
		assertEqual(t, fmt.Sprint(step.naming), fmt.Sprint(imported.Name, " ", imported.Existed), step.expected)
		named, err := store.DatasetByName(t.Context(), imported.Name)
		must(t, err)
		assertEqual(t, "by name", named, imported.Dataset)
	}

	infinite := repotest.NewTable(6, 2)
	infinite.Columns[0].Numbers[3] = math.Inf(1)
	for _, bad := range []struct {
		data *dataset.Dataset
		name string
		kind error
	}{
		{repotest.NewTable(6, 2), "flowers", repo.ErrConflict},
		{original, "iris-2", repo.ErrConflict},
		{repotest.NewTable(6, 2), "a\x00", repo.ErrInvalid},
		{repotest.NewTable(6, 2), strings.Repeat("é", repo.MaxNameLength+1), repo.ErrInvalid},
		{infinite, "infinite", repo.ErrInvalid},
	} {
		_, err := store.ImportDataset(t.Context(), bad.data, repo.ImportNames{Explicit: bad.name})
		assertErrorIs(t, err, bad.kind)
	}
	assertEqual(t, "datasets", countRows(t, store, "datasets"), 5)
}

// A changed hash would store a second copy of every dataset that users import again.
func TestHashContent_IsStable(t *testing.T) {
	t.Parallel()
	store := repotest.OpenStore(t)
	repotest.ImportDataset(t, store, "d", &dataset.Dataset{
		RowCount: 1, Array: &dataset.Array{Shape: []int{2}, Width: 2, Uint8: []uint8{1, 2}},
		Columns: []dataset.Column{{Name: "x", Role: dataset.Feature, Numbers: []float64{1}}, {Name: "y", Role: dataset.Label, Text: []string{"cat"}}},
	})
	expected := sha256.Sum256([]byte("1 rows\nuint8 [2]\n\x01\x02feature 78\n\x00\x00\x00\x00\x00\x00\xf0\x3flabel 79\n\x03cat"))
	assertEqual(t, "hash", queryColumn[[]byte](t, store, "SELECT content_hash FROM store.datasets")[0], expected[:])
}

func TestImportDataset_ConcurrentImportsStoreContentOnce(t *testing.T) {
	t.Parallel()
	store := repotest.OpenStore(t)
	var imports errgroup.Group
	for i := range 8 {
		imports.Go(func() error {
			_, err := store.ImportDataset(t.Context(), repotest.NewTable(2000+i%2, 8), repo.ImportNames{Default: "d"})
			return err
		})
	}
	must(t, imports.Wait())
	assertEqual(t, "names", queryColumn[string](t, store, "SELECT name FROM datasets ORDER BY name"), []string{"d", "d-2"})
}

func TestStore_ListRenameAndDeleteDatasets(t *testing.T) {
	t.Parallel()
	store, ctx := repotest.OpenStore(t), t.Context()
	d := repotest.NewTable(40, 2)
	first, second := repotest.ImportDataset(t, store, "first", d), repotest.ImportDataset(t, store, "second", repotest.NewTable(30, 2))
	repotest.SeedSweep(t, store, repotest.NewSubmission(t, first, "rbf,imq", "auto"), d)

	assertErrorIs(t, store.RenameDataset(ctx, first.ID, "second"), repo.ErrConflict)
	assertErrorIs(t, store.RenameDataset(ctx, first.ID, " "), repo.ErrInvalid)
	assertErrorIs(t, store.RenameDataset(ctx, 99, "third"), repo.ErrNotFound)
	must(t, store.RenameDataset(ctx, first.ID, "third"))
	list, err := store.ListDatasets(ctx)
	must(t, err)
	assertEqual(t, "list", list, []repo.DatasetEntry{
		{ID: second.ID, Name: "second", CreatedAt: second.CreatedAt, Bytes: second.Bytes, RowCount: 30, FeatureCount: 4, ClassCount: 3},
		{ID: first.ID, Name: "third", CreatedAt: first.CreatedAt, Bytes: first.Bytes, RowCount: 40, FeatureCount: 4, ClassCount: 3, RunCount: 2},
	})

	must(t, store.DeleteDataset(ctx, first.ID))
	must(t, store.DeleteDataset(ctx, second.ID))
	for table := range strings.FieldsSeq("dataset_columns dataset_chunks scalers sweeps runs prototypes criticisms score_chunks histograms") {
		assertEqual(t, table, countRows(t, store, "store."+table), 0)
	}
	assertErrorIs(t, store.DeleteDataset(ctx, first.ID), repo.ErrNotFound)
	_, err = store.LoadAllRows(ctx, first)
	assertErrorIs(t, err, repo.ErrNotFound)
	_, err = store.DatasetByName(ctx, "\x00\xff")
	assertErrorIs(t, err, repo.ErrNotFound)
}
