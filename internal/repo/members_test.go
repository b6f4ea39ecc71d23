package repo_test

import (
	"cmp"
	"errors"
	"slices"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/repo/repotest"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func TestListFarthestRows_MatchesFullSort(t *testing.T) {
	t.Parallel()
	store, d := repotest.OpenStore(t), repotest.NewTable(1200, 3)
	submission := repotest.NewSubmission(t, repotest.ImportDataset(t, store, "data", d), "rbf", "1")
	runID := repotest.SeedSweep(t, store, submission, d).RunIDs[0]
	expected, err := store.LoadScores(t.Context(), runID, slice.Range(d.RowCount))
	repotest.Must(t, err)
	slices.SortStableFunc(expected, func(a, b model.RowScore) int { return cmp.Compare(b.Distance, a.Distance) })
	for _, count := range []int{1, 7, 60, 2000} {
		actual, err := store.ListFarthestRows(t.Context(), runID, count)
		if err != nil || !slices.Equal(actual, expected[:min(count, len(expected))]) {
			t.Errorf("count %d: got %d rows that are not the farthest, and error %v", count, len(actual), err)
		}
	}
	unfinished, _ := repotest.CreateSweep(t, store, submission)
	if _, err := store.ListFarthestRows(t.Context(), unfinished.RunIDs[0], 60); !errors.Is(err, repo.ErrNotFound) {
		t.Errorf("an unfinished run gave the error %v", err)
	}
}
