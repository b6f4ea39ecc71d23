package repo_test

import (
	"cmp"
	"context"
	"errors"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"golang.org/x/sync/errgroup"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/repo/repotest"
	"github.com/mmdcritic/mmdcritic/internal/version"
)

// A sweepFixture is a queued sweep of two runs, with computed results that are not yet saved.
type sweepFixture struct {
	store      *repo.Store
	submission repo.SweepSubmission
	ids        []int64
	job        int64
	results    []*model.RunResult
}

func newSweepFixture(t *testing.T, d *dataset.Dataset) sweepFixture {
	t.Helper()
	fixture := sweepFixture{store: repotest.OpenStore(t)}
	fixture.submission = repotest.NewSubmission(t, repotest.ImportDataset(t, fixture.store, "table", d), "rbf", "0.5x,0.3")
	var sweep repo.Sweep
	sweep, fixture.job = repotest.CreateSweep(t, fixture.store, fixture.submission)
	fixture.ids = sweep.RunIDs
	plan, err := engine.Prepare(t.Context(), d, fixture.submission.Settings)
	must(t, err)
	must(t, plan.Execute(t.Context(), func(model.Progress) {}, func(_ int, r *model.RunResult) error {
		fixture.results = append(fixture.results, r)
		return nil
	}))
	return fixture
}

func (fixture sweepFixture) saveResult(t *testing.T, i int) {
	t.Helper()
	must(t, fixture.store.SaveResult(t.Context(), fixture.job, fixture.ids[i], fixture.results[i]))
}

func (fixture sweepFixture) assertStatuses(t *testing.T, expected ...string) {
	t.Helper()
	assertEqual(t, "statuses", queryColumn[string](t, fixture.store, "SELECT status FROM runs ORDER BY id"), expected)
}

func enqueueAsJob(id int64) repo.EnqueueFunc {
	return func(context.Context, pgx.Tx, repo.TaskKind, model.Workload) (int64, error) { return id, nil }
}

func TestSaveResult_RoundTrips(t *testing.T) {
	t.Parallel()
	d := repotest.NewTable(1234, 3)
	d.Columns[3].Text[7] = "é\x00\xff"
	for row := range d.RowCount {
		d.Labels()[row] += "\x00"
	}
	fixture, ctx := newSweepFixture(t, d), t.Context()
	fixture.saveResult(t, 0)
	fixture.saveResult(t, 1)
	id, expected := fixture.ids[1], fixture.results[1]

	r, err := fixture.store.RunByID(ctx, id)
	must(t, err)
	assertEqual(t, "run", r, model.Run{
		ID: id, SweepID: 1, SweepSize: 2, DatasetID: 1, DatasetName: "table", DatasetRowCount: 1234, Settings: fixture.submission.Settings[1],
		Status: model.Done, Metrics: &expected.RunMetrics, Version: version.Get(), CreatedAt: r.CreatedAt, FinishedAt: r.FinishedAt,
	})
	scaler, err := fixture.store.LoadRunScaler(ctx, r)
	must(t, err)
	assertEqual(t, "scaler", scaler, expected.Scaler)

	found, err := fixture.store.LoadSelection(ctx, id)
	must(t, err)
	assertEqual(t, "prototypes", found.Prototypes, expected.Prototypes)
	assertEqual(t, "criticisms", found.Criticisms, expected.Criticisms)
	h, below := found.Witness, 0
	assertEqual(t, "range", []float64{h.Low, h.High}, []float64{slices.Min(expected.RowScores.Witness), slices.Max(expected.RowScores.Witness)})
	for i, n := range h.Counts {
		below += n
		edge := h.Low + (h.High-h.Low)*(float64(i+1)+1e-9)/float64(len(h.Counts))
		assertEqual(t, "rows up to an edge", below, len(slices.DeleteFunc(slices.Clone(expected.RowScores.Witness), func(w float64) bool { return w > edge })))
	}

	prototype := expected.Prototypes[0].Row
	var members []model.RowScore
	for row, nearest := range expected.RowScores.Nearest {
		if int(nearest) == prototype {
			members = append(members, model.RowScore{Row: row, Witness: float64(float32(expected.RowScores.Witness[row])), Nearest: prototype, Distance: expected.RowScores.Distance[row]})
		}
	}
	slices.SortStableFunc(members, func(a, b model.RowScore) int { return cmp.Compare(a.Distance, b.Distance) })
	for _, page := range [][2]int{{0, 5}, {5, math.MaxInt}, {math.MaxInt, 5}} {
		actual, err := fixture.store.ListMembers(ctx, id, prototype, page[0], page[1])
		must(t, err)
		rest := members[min(page[0], len(members)):]
		assertEqual(t, "members", actual, rest[:min(page[1], len(rest))])
	}
	_, err = fixture.store.ListMembers(ctx, id, math.MaxInt, 0, 5)
	assertErrorIs(t, err, repo.ErrNotFound)

	rows := []int{1233, 0, 499, 500, 0}
	witnesses, err := fixture.store.LoadWitnesses(ctx, fixture.ids, rows)
	must(t, err)
	for i, result := range fixture.results {
		for j, row := range rows {
			assertEqual(t, "witness", witnesses[i][j], float64(float32(result.RowScores.Witness[row])))
		}
	}
	for _, row := range []int{-1, 1234, math.MaxInt} {
		_, err = fixture.store.LoadWitnesses(ctx, fixture.ids, []int{row})
		assertErrorIs(t, err, repo.ErrNotFound)
	}
}

func TestCreateSweep_AcceptsEveryEnumValue(t *testing.T) {
	t.Parallel()
	store := repotest.OpenStore(t)
	d := repotest.ImportDataset(t, store, "table", repotest.NewTable(30, 1))
	for _, scale := range dataset.Scales {
		s := model.Settings{Scale: scale, Gamma: model.Gamma{Value: 1}, PrototypeCount: 1}
		submission := repo.SweepSubmission{Dataset: d}
		for _, s.Method = range model.Methods {
			for _, s.Kernel = range kernel.Families {
				for _, s.CriticismRule = range model.CriticismRules {
					for _, s.Backend = range model.BackendChoices {
						s.Screen = model.Screens[len(submission.Settings)%len(model.Screens)]
						submission.Settings = append(submission.Settings, s)
					}
				}
			}
		}
		_, job := repotest.CreateSweep(t, store, submission)
		work, err := store.ListPendingRuns(t.Context(), job)
		must(t, err)
		assertEqual(t, "settings", work.Settings, submission.Settings)
	}
}

func TestSaveResult_IsAtomicAndIdempotent(t *testing.T) {
	t.Parallel()
	fixture, ctx := newSweepFixture(t, repotest.NewTable(60, 2)), t.Context()

	invalidResult := *fixture.results[0]
	invalidResult.Scaler.Deviations = nil // fails the last statement
	if fixture.store.SaveResult(ctx, fixture.job, fixture.ids[0], &invalidResult) == nil {
		t.Error("a broken result was saved")
	}
	must(t, fixture.store.SaveResult(ctx, fixture.job+1, fixture.ids[0], fixture.results[0]))
	fixture.assertStatuses(t, "queued", "queued")
	_, err := fixture.store.LoadSelection(ctx, fixture.ids[0])
	assertErrorIs(t, err, repo.ErrNotFound)

	var concurrentSaves errgroup.Group
	for range 2 {
		concurrentSaves.Go(func() error { return fixture.store.SaveResult(ctx, fixture.job, fixture.ids[0], fixture.results[0]) })
	}
	must(t, concurrentSaves.Wait())
	fixture.assertStatuses(t, "done", "queued")
	assertEqual(t, "rows", countRows(t, fixture.store, "run_rows"), 60)

	must(t, fixture.store.DeleteDataset(ctx, fixture.submission.Dataset.ID))
	fixture.saveResult(t, 1)
	assertEqual(t, "prototypes", countRows(t, fixture.store, "store.prototypes"), 0)
}

func TestStore_RunLifecycle(t *testing.T) {
	t.Parallel()
	fixture, ctx := newSweepFixture(t, repotest.NewTable(60, 2)), t.Context()
	_, err := fixture.store.StartJob(ctx, fixture.job)
	must(t, err)
	progress := model.Progress{Step: "picking", Fraction: 0.5}
	isActive := func() bool {
		isActive, err := fixture.store.ReportProgress(ctx, fixture.job, progress)
		must(t, err)
		return isActive
	}

	must(t, fixture.store.CancelRuns(ctx, fixture.ids[0]))
	fixture.saveResult(t, 0)
	fixture.assertStatuses(t, "cancelled", "running")
	assertEqual(t, "isActive", isActive(), true)
	runs, err := fixture.store.RunsByID(ctx, fixture.ids[1], fixture.ids[0])
	must(t, err)
	assertEqual(t, "progress", []model.Progress{runs[0].Progress, runs[1].Progress}, []model.Progress{progress, {}})

	assertErrorIs(t, fixture.store.RetryRuns(ctx, fixture.ids, enqueueAsJob(7)), repo.ErrConflict)
	must(t, fixture.store.FailJob(ctx, fixture.job, errors.New("bad \xff byte")))
	assertEqual(t, "isActive", isActive(), false)
	failed, err := fixture.store.RunByID(ctx, fixture.ids[1])
	must(t, err)
	assertEqual(t, "error", failed.Error, "bad \xff byte")

	must(t, fixture.store.RetryRuns(ctx, fixture.ids, enqueueAsJob(7)))
	fixture.saveResult(t, 0) // by the old job
	fixture.assertStatuses(t, "queued", "queued")
	fixture.job = 7
	fixture.saveResult(t, 0)
	must(t, fixture.store.CancelRuns(ctx, fixture.ids...))
	fixture.assertStatuses(t, "done", "cancelled")

	assertErrorIs(t, fixture.store.DeleteRuns(ctx, fixture.ids[0], 99), repo.ErrNotFound)
	must(t, fixture.store.DeleteRuns(ctx, fixture.ids[0], fixture.ids[0]))
	fixture.assertStatuses(t, "cancelled")
	must(t, fixture.store.DeleteRuns(ctx, fixture.ids[1]))
	assertEqual(t, "sweeps", countRows(t, fixture.store, "store.sweeps"), 0)
	_, err = fixture.store.RunByID(ctx, fixture.ids[1])
	assertErrorIs(t, err, repo.ErrNotFound)
}

func TestRescueTasks_FailsRunAfterMaxRescues(t *testing.T) {
	t.Parallel()
	fixture := newSweepFixture(t, repotest.NewTable(60, 2))
	fixture.saveResult(t, 0)
	for next, job := int64(1), fixture.job; next <= 3; next, job = next+1, next {
		fixture.assertStatuses(t, "done", "queued")
		staleJobIDs, err := fixture.store.RescueTasks(t.Context(), nil, time.Hour, func(context.Context, pgx.Tx, repo.TaskKind, int64) (int64, error) { return next, nil })
		must(t, err)
		assertEqual(t, "stale jobs", staleJobIDs, []int64{job})
	}
	assertEqual(t, "reason", queryColumn[string](t, fixture.store, "SELECT left(error, 24) FROM runs WHERE status = 'failed'"), []string{"its process died 3 times"})
}

func TestCreateSweep_RollsBackIfEnqueueFails(t *testing.T) {
	t.Parallel()
	store, ctx := repotest.OpenStore(t), t.Context()
	submission := repotest.NewSubmission(t, repotest.ImportDataset(t, store, "table", repotest.NewTable(30, 1)), "rbf", "auto")
	enqueueErr := errors.New("no job")
	_, err := store.CreateSweep(ctx, submission, func(context.Context, pgx.Tx, repo.TaskKind, model.Workload) (int64, error) { return 0, enqueueErr })
	assertErrorIs(t, err, enqueueErr)
	assertEqual(t, "sweeps", countRows(t, store, "store.sweeps"), 0)
	must(t, store.DeleteDataset(ctx, submission.Dataset.ID))
	_, err = store.CreateSweep(ctx, submission, enqueueAsJob(1))
	assertErrorIs(t, err, repo.ErrNotFound)
}

func TestAnnotateRun(t *testing.T) {
	t.Parallel()
	fixture, ctx := newSweepFixture(t, repotest.NewTable(60, 2)), t.Context()
	must(t, fixture.store.AnnotateRun(ctx, fixture.ids[0], " 100% ", "two\nlines"))
	assertErrorIs(t, fixture.store.AnnotateRun(ctx, fixture.ids[0], "two\nlines", ""), repo.ErrInvalid)
	assertErrorIs(t, fixture.store.AnnotateRun(ctx, fixture.ids[0], "", "\xff"), repo.ErrInvalid)
	assertErrorIs(t, fixture.store.AnnotateRun(ctx, fixture.ids[0], "", strings.Repeat("a", repo.MaxNoteLength+1)), repo.ErrInvalid)
	assertErrorIs(t, fixture.store.AnnotateRun(ctx, 99, "", ""), repo.ErrNotFound)
	page, err := fixture.store.ListRuns(ctx, repo.RunQuery{Text: "%"})
	must(t, err)
	assertEqual(t, "found", page.Total, 1)
	assertEqual(t, "name and note", page.Runs[0].Name+"|"+page.Runs[0].Note, "100%|two\nlines")
}
