package repo_test

import (
	"slices"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/repo/repotest"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func TestLoadTextRange_SpansChunks(t *testing.T) {
	t.Parallel()
	store, d := repotest.OpenStore(t), repotest.NewTable(1200, 3)
	d.SourceRows = slice.Map(slice.Range(d.RowCount), func(row int) int { return 3 * row })
	ids := len(d.Columns) - 1
	d.Columns[ids].Text[700] = "\x00\xff"
	stored := repotest.ImportDataset(t, store, "data", d)
	for _, rows := range []repo.RowRange{{End: 1200}, {First: 255, End: 257}, {First: 301, End: 999}, {First: 1199, End: 1200}} {
		cells, err := store.LoadTextRange(t.Context(), stored, ids, rows)
		repotest.Must(t, err)
		source, err := store.LoadSourceRowRange(t.Context(), stored, rows)
		repotest.Must(t, err)
		if !slices.Equal(cells, d.IDs()[rows.First:rows.End]) || !slices.Equal(source, d.SourceRows[rows.First:rows.End]) {
			t.Errorf("rows %v are %q, from %v", rows, cells, source)
		}
	}
	repotest.Must(t, store.DeleteDataset(t.Context(), stored.ID))
	if _, err := store.LoadTextRange(t.Context(), stored, ids, repo.RowRange{End: 5}); err == nil {
		t.Error("a deleted dataset gave blank cells")
	}
}
