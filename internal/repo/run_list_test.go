package repo_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/repo/repotest"
)

// runFilters pair each filter of a RunQuery with the equivalent predicate in Go.
var runFilters = []struct {
	name    string
	set     func(*repo.RunQuery)
	matches func(model.Run) bool
}{
	{"none", func(*repo.RunQuery) {}, func(model.Run) bool { return true }},
	{"dataset", func(q *repo.RunQuery) { q.DatasetID = 3 }, func(r model.Run) bool { return r.DatasetID == 3 }},
	{"sweep", func(q *repo.RunQuery) { q.SweepID = 2 }, func(r model.Run) bool { return r.SweepID == 2 }},
	{"kernel", func(q *repo.RunQuery) { q.Kernel = kernel.IMQ }, func(r model.Run) bool { return r.Settings.Kernel == kernel.IMQ }},
	{"method", func(q *repo.RunQuery) { q.Method = model.MMDCritic }, func(model.Run) bool { return true }},
	{"bad method", func(q *repo.RunQuery) { q.Method = "\x00" }, func(model.Run) bool { return false }},
	{"status", func(q *repo.RunQuery) { q.Status = model.Failed }, func(r model.Run) bool { return r.Status == model.Failed }},
	{
		"gamma", func(q *repo.RunQuery) { q.MinGamma, q.MaxGamma = 0.1, 9 },
		func(r model.Run) bool { return r.Metrics != nil && r.Metrics.Gamma >= 0.1 && r.Metrics.Gamma <= 9 },
	},
	{
		"dates", func(q *repo.RunQuery) { q.Since, q.Before = since, before },
		func(r model.Run) bool { return r.CreatedAt.After(since) && r.CreatedAt.Before(before) },
	},
	{"name", func(q *repo.RunQuery) { q.Text = "tRIAL 1" }, func(r model.Run) bool { return strings.Contains(r.Name, "Trial 1") }},
	{"note", func(q *repo.RunQuery) { q.Text = "Drift" }, func(r model.Run) bool { return r.Note != "" }},
	{"dataset name", func(q *repo.RunQuery) { q.Text = "TABLE 1" }, func(r model.Run) bool { return strings.HasPrefix(r.DatasetName, "table 1") }},
	{"bad text", func(q *repo.RunQuery) { q.Text = "\xff" }, func(model.Run) bool { return false }},
}

var since, before = time.Now().AddDate(0, -11, 0), time.Now().AddDate(0, -1, 0)

// formatSortKey returns a string whose order is the expected order of runs, or "" if the run has no value for the key.
func formatSortKey(r model.Run, by repo.RunSortKey) string {
	textKeys := map[repo.RunSortKey]string{
		repo.SortByName: r.Name, repo.SortByDataset: r.DatasetName, repo.SortByStatus: string(r.Status),
		repo.SortByMethod: string(r.Settings.Method), repo.SortByKernel: string(r.Settings.Kernel),
	}
	numbers := map[repo.RunSortKey]float64{
		repo.SortByCreated: float64(r.SweepID), repo.SortByPrototypes: float64(r.Settings.PrototypeCount), repo.SortByCriticisms: float64(r.Settings.CriticismCount),
	}
	if o := r.Metrics; o != nil {
		numbers[repo.SortByGamma], numbers[repo.SortByCoverage] = o.Gamma, o.Coverage
		numbers[repo.SortByAccuracy], numbers[repo.SortBySeconds] = *o.Accuracy, o.Timings.Total().Seconds()
	}
	if number, ok := numbers[by]; ok {
		return fmt.Sprintf("%030.20f", number)
	}
	return textKeys[by]
}

func TestListRuns_MatchesInMemoryFilterAndSort(t *testing.T) {
	t.Parallel()
	store := repotest.OpenStore(t)
	repotest.SeedRuns(t, store, 300)
	all, err := store.RunsByID(t.Context(), queryColumn[int64](t, store, "SELECT id FROM runs ORDER BY id")...)
	must(t, err)

	for _, filter := range runFilters {
		for i, by := range slices.Repeat(repo.RunSortKeys, 2) {
			q := repo.RunQuery{Sort: by, Ascending: i >= len(repo.RunSortKeys), Offset: i % 3, Limit: 20}
			filter.set(&q)
			expected := slices.DeleteFunc(slices.Clone(all), func(r model.Run) bool { return !filter.matches(r) })
			keys := map[int64]string{}
			for _, r := range expected {
				keys[r.ID] = formatSortKey(r, by)
			}
			slices.SortStableFunc(expected, func(a, b model.Run) int {
				if x, y := keys[a.ID], keys[b.ID]; q.Ascending && x != "" && y != "" {
					return cmp.Compare(x, y)
				}
				return cmp.Compare(keys[b.ID], keys[a.ID])
			})
			page, err := store.ListRuns(t.Context(), q)
			must(t, err)
			assertEqual(t, filter.name+": total", page.Total, len(expected))
			expected = expected[min(q.Offset, len(expected)):min(q.Offset+q.Limit, len(expected))]
			if !slices.EqualFunc(page.Runs, expected, func(a, b model.Run) bool { return a.ID == b.ID }) {
				t.Errorf("the wrong runs for %+v", q)
			}
		}
	}
	_, err = store.ListRuns(t.Context(), repo.RunQuery{Sort: "id; --"})
	assertErrorIs(t, err, repo.ErrInvalid)
}
