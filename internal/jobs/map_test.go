package jobs

import (
	"context"
	"errors"
	"slices"
	"sync"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/repo/repotest"
)

func (f jobsFixture) mapKey() model.MapKey {
	return model.MapKey{DatasetID: f.submission.Dataset.ID, Scale: dataset.Standard}
}

func (f jobsFixture) computeMap(key model.MapKey) (repo.Map, model.MapLayout) {
	m, err := ComputeMap(f.Context(), f.store, key, nil)
	must(f, err)
	layout, err := f.store.LoadLayout(f.Context(), m.ID)
	must(f, err)
	return m, layout
}

func TestRequestMap_ConcurrentRequestsShareOneJob(t *testing.T) {
	f := newJobsFixture(t)
	q := f.newQueue(nil)
	var requests sync.WaitGroup
	for range 6 {
		requests.Go(func() {
			if m, err := f.store.RequestMap(t.Context(), f.mapKey(), q.Enqueue); err != nil || m.ID != 1 {
				t.Errorf("got map %d: %v", m.ID, err)
			}
		})
	}
	requests.Wait()
	must(t, q.Start(t.Context()))
	defer func() { must(t, q.Stop(t.Context())) }()
	f.waitForQuery("SELECT status || point_count FROM maps", "done80")
	f.computeMap(f.mapKey())
	f.waitForJobStates("completed")

	must(t, f.store.DeleteDataset(t.Context(), f.submission.Dataset.ID))
	f.waitForQuery("SELECT count(*)::text FROM map_points", "0")
}

func TestComputeMap_RequiresLearnedWeights(t *testing.T) {
	f := newJobsFixture(t)
	key := f.mapKey()
	key.Scale, key.FeatureKey = dataset.Learned, model.Settings{Scale: dataset.Learned}.FeatureKey()
	if _, err := ComputeMap(t.Context(), f.store, key, nil); !errors.Is(err, repo.ErrNotFound) {
		t.Errorf("got %v, expected ErrNotFound for the scaler", err)
	}
	f.waitForQuery("SELECT count(*)::text FROM maps", "0")
}

func TestComputeMap_ClaimsQueuedFailedOrStaleMap(t *testing.T) {
	f := newJobsFixture(t)
	_, err := f.store.RequestMap(t.Context(), f.mapKey(), f.newQueue(nil).Enqueue)
	must(t, err)
	_, expected := f.computeMap(f.mapKey())
	for _, state := range []string{
		"status = 'failed', error = 'disk full'",
		"status = 'running', job_id = -1, finished_at = NULL, started_at = now() - interval '1 hour'",
	} {
		f.execSQL("UPDATE store.maps SET projection = 'pca', xs = ys, " + state)
		if m, actual := f.computeMap(f.mapKey()); m.ID != 1 || !slices.Equal(actual.X, expected.X) {
			t.Errorf("after %s, map %d has x = %v, expected %v", state, m.ID, actual.X, expected.X)
		}
	}
}

func TestComputeMap_InterruptKeepsPCAAndNextRequestRequeues(t *testing.T) {
	f := newJobsFixture(t)
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	if _, err := ComputeMap(ctx, f.store, f.mapKey(), func(p model.Progress) {
		if p.Fraction > 0.5 {
			interrupt()
		}
	}); err == nil {
		t.Fatal("the map was finished")
	}
	f.waitForQuery("SELECT status || (SELECT count(*) FROM map_points) FROM maps", "cancelled0")
	m, err := f.store.RequestMap(t.Context(), f.mapKey(), f.newQueue(nil).Enqueue)
	if err != nil || m.Status != model.Queued || m.Projection != model.PCA || m.PointCount != 80 {
		t.Errorf("got %+v, %v", m, err)
	}
}

const distinctRowCount = 50

// importRepeatedRows stores a dataset with only distinctRowCount distinct rows, which is fast to map.
func (f jobsFixture) importRepeatedRows(name string, rows int) repo.Dataset {
	x := make([]float64, rows)
	for row := range x {
		x[row] = float64(row % distinctRowCount)
	}
	return repotest.ImportDataset(f.T, f.store, name, &dataset.Dataset{RowCount: rows, Columns: []dataset.Column{{Name: "x", Role: dataset.Feature, Numbers: x}}})
}

func TestComputeMap_AddsRowsSelectedByLaterRuns(t *testing.T) {
	f := newJobsFixture(t)
	const rows = model.MaxMapRows + 20_000
	large := f.importRepeatedRows("large", rows)
	key := model.MapKey{DatasetID: large.ID, Scale: dataset.None}
	m, before := f.computeMap(key)
	if !m.IsSampled() || len(before.Rows) != model.MaxMapRows || before.Rows[model.MaxMapRows-1] < rows-100 {
		t.Fatalf("%+v is not a sample of the whole dataset", m)
	}

	sweep, _ := repotest.CreateSweep(t, f.store, repotest.NewSubmission(t, large, "rbf", "1"))
	_, err := f.store.Pool().Exec(t.Context(), `
		INSERT INTO store.prototypes (run_id, rank, row_index, label, witness, mmd2, weight, member_count, member_rows)
		SELECT $1, i + 1, i, '', 0, 0, 1, 0, '{}' FROM generate_series(0, 99) i`, sweep.RunIDs[0])
	must(t, err)
	_, after := f.computeMap(key)
	if after.Rows[99] != 99 || len(after.Rows) <= model.MaxMapRows || len(after.Rows) > model.MaxMapRows+100 {
		t.Fatalf("the map has %d rows, which begin %v", len(after.Rows), after.Rows[:100])
	}
	xByValue := map[int]float32{}
	for i, row := range before.Rows {
		xByValue[row%distinctRowCount] = before.X[i]
	}
	for i, row := range after.Rows {
		if after.X[i] != xByValue[row%distinctRowCount] {
			t.Fatalf("row %d is at %g, expected the position of its duplicates, %g", row, after.X[i], xByValue[row%distinctRowCount])
		}
	}
}

func TestComputeMap_PoolsTwoSampleSidesWithTypicalRows(t *testing.T) {
	f := newJobsFixture(t)
	a, b := f.importRepeatedRows("a", model.MaxMapRows), f.importRepeatedRows("b", 3*model.MaxMapRows)
	settings := model.TwoSampleSettings{Kernel: kernel.RBF, Gamma: model.Gamma{Value: 1}, Scale: dataset.None, Permutations: 1, Backend: model.CPUBackend, Alpha: model.SignificanceLevel}
	id, err := f.store.CreateTwoSample(t.Context(), a, b, settings, f.newQueue(nil).Enqueue)
	must(t, err)
	f.execSQL(`INSERT INTO store.two_sample_sides VALUES (1, 'A', '{1,2,3}', '{0,0,0}', '{}'), (1, 'B', '{7,8,9}', '{0,0,0}', '{}')`)
	test, err := f.store.TwoSampleByID(t.Context(), id)
	must(t, err)
	m, layout := f.computeMap(test.MapKey())
	for _, row := range []int{1, 2, 3, model.MaxMapRows + 7, model.MaxMapRows + 8, model.MaxMapRows + 9} {
		if !slices.Contains(layout.Rows, row) || m.RowCount != 4*model.MaxMapRows {
			t.Errorf("the map of %d rows is missing row %d", m.RowCount, row)
		}
	}
	must(t, f.store.DeleteDataset(t.Context(), b.ID))
	f.waitForQuery("SELECT count(*)::text FROM maps", "0")
}
