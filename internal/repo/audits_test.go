package repo_test

import (
	"fmt"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/repo/repotest"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func TestSaveAudit_RoundTrips(t *testing.T) {
	t.Parallel()
	store := repotest.OpenStore(t)
	id, expected := repotest.SeedAudit(t, store, repotest.ImportDataset(t, store, "data", repotest.NewTable(1100, 2)))
	a, err := store.DoneAuditByID(t.Context(), id)
	must(t, err)
	assertEqual(t, "metrics", *a.Metrics, expected.AuditMetrics)
	lists, err := store.LoadAuditLists(t.Context(), id)
	must(t, err)
	assertEqual(t, "lists", lists, expected.AuditLists)
	scores, err := store.LoadAuditScoreRange(t.Context(), id, repo.RowRange{End: 1100})
	must(t, err)
	assertEqual(t, "scores", fmt.Sprint(scores), fmt.Sprint(expected.RowScores)) // as text, since NaN is unequal to itself

	const flagsSQL = "SELECT array_position(ARRAY[is_label_issue, is_outlier, is_duplicate, is_leak, is_empty], true) - row_index FROM audit_rows WHERE NOT keep"
	assertEqual(t, "flag of each row", queryColumn[int](t, store, flagsSQL), []int{1, 1, 1, 1, 1})
	const nullsSQL = `SELECT num_nulls(label_score, suggested_label, outlier_score, nearest_row, nearest_distance, duplicate_group, leaked_test_row)
		FROM audit_rows WHERE row_index < 5 ORDER BY row_index`
	assertEqual(t, "nulls in each row", queryColumn[int](t, store, nullsSQL), []int{1, 2, 1, 1, 7})
	assertEqual(t, "score of row 1050", queryColumn[float32](t, store, "SELECT outlier_score FROM audit_rows WHERE row_index = 1050"), expected.RowScores.OutlierScore[1050:1051])
}

func TestAddPredictions_StoresClassProbabilities(t *testing.T) {
	t.Parallel()
	store, rows := repotest.OpenStore(t), repotest.NewTable(2, 1)
	d := repotest.ImportDataset(t, store, "data", rows)
	complete := dataset.Predictions{
		Name: "model", Kind: dataset.ProbabilityOutputs, Outputs: []dataset.ModelOutput{{Prediction: "a", Probability: 0.5}, {Prediction: "c", Probability: 0.75}},
		Classes: []string{"a", "b\x00", "c"}, ClassProbabilities: []float32{0.5, 0.3, 0.2, 0.25, 0, 0.75},
	}
	// An earlier release stored only the outputs. Adding the file again completes them, once.
	for _, p := range []dataset.Predictions{{Name: complete.Name, Kind: complete.Kind, Outputs: complete.Outputs}, complete, complete} {
		name, err := store.AddPredictions(t.Context(), d, &p)
		must(t, err)
		input, err := store.LoadAuditInput(t.Context(), repo.AuditSubmission{Dataset: d, Predictions: name})
		must(t, err)
		assertEqual(t, "predictions", *input.Predictions, p)
	}
}

func TestCacheNeighbours_KeepsLargerGraphAndEvictsOldest(t *testing.T) {
	t.Parallel()
	store := repotest.OpenStore(t)
	d := repotest.ImportDataset(t, store, "data", repotest.NewTable(3, 1))
	small := model.NeighbourGraph{Count: 1, Rows: []int32{1, 0, 1}, Distances: []float32{1, 1, 2}, Recall: 1}
	large := model.NeighbourGraph{Count: 2, Rows: []int32{1, 2, 0, 2, 1, 0}, Distances: []float32{1, 3, 1, 2, 2, 3}, IsApproximate: true, Recall: 0.5}
	const maxBytes = 60 // either graph fits, but not both
	assertCached := func(digest backend.Digest, expected model.NeighbourGraph) {
		t.Helper()
		graph, found, err := store.LoadCachedNeighbours(t.Context(), d.ID, digest)
		must(t, err)
		assertEqual(t, "found", found, expected.Count > 0)
		assertEqual(t, "graph", graph, expected)
	}
	for _, graph := range []model.NeighbourGraph{small, large, small} {
		must(t, store.CacheNeighbours(t.Context(), d.ID, backend.Digest{1}, graph, maxBytes))
	}
	assertCached(backend.Digest{1}, large)
	must(t, store.CacheNeighbours(t.Context(), d.ID, backend.Digest{2}, small, maxBytes))
	assertCached(backend.Digest{1}, model.NeighbourGraph{})
	assertCached(backend.Digest{2}, small)
}

func TestLoadAscendingRows_MatchesTake(t *testing.T) {
	t.Parallel()
	store, rows := repotest.OpenStore(t), repotest.NewTable(1300, 2)
	d := repotest.ImportDataset(t, store, "data", rows)
	for _, indexes := range [][]int{{3, 1299}, slice.Range(1300)[700:], slice.Range(1100)[650:]} {
		subset, err := store.LoadAscendingRows(t.Context(), d, indexes)
		must(t, err)
		assertEqual(t, "rows", subset, rows.Take(indexes))
	}
}
