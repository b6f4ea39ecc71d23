package service_test

import (
	"context"
	"errors"
	"reflect"
	"slices"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/mmdcritic/mmdcritic/internal/analysis/compare"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/postgres/pgtest"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/repo/repotest"
	"github.com/mmdcritic/mmdcritic/internal/service"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

var must = repotest.Must

// A recordingQueue is a JobQueue that records workloads and runs no job.
type recordingQueue struct{ workloads []model.Workload }

func (q *recordingQueue) Enqueue(_ context.Context, _ pgx.Tx, _ repo.TaskKind, workload model.Workload) (int64, error) {
	q.workloads = append(q.workloads, workload)
	return int64(len(q.workloads)), nil
}

// A serviceFixture is a service on a database that holds one table.
type serviceFixture struct {
	*service.Service
	store  *repo.Store
	queue  *recordingQueue
	rows   *dataset.Dataset
	stored repo.Dataset
}

func newServiceFixture(t *testing.T) serviceFixture {
	t.Helper()
	t.Parallel()
	f := serviceFixture{store: repotest.OpenStore(t), queue: new(recordingQueue), rows: repotest.NewTable(60, 2)}
	f.Service, f.stored = service.New(f.store, f.queue), repotest.ImportDataset(t, f.store, "table", f.rows)
	return f
}

// importMismatchedTable stores a table that has no column in common with f.rows.
func (f serviceFixture) importMismatchedTable(t *testing.T) repo.Dataset {
	t.Helper()
	column := dataset.Column{Name: "other", Role: dataset.Feature, Numbers: []float64{1, 2, 3}}
	return repotest.ImportDataset(t, f.store, "mismatched", &dataset.Dataset{RowCount: 3, Columns: []dataset.Column{column}})
}

// seedRuns stores a finished run for each of the comma-separated kernels.
func (f serviceFixture) seedRuns(t *testing.T, stored repo.Dataset, kernels string) []model.Run {
	t.Helper()
	sweep := repotest.SeedSweep(t, f.store, repotest.NewSubmission(t, stored, kernels, "1"), f.rows)
	runs, err := f.store.RunsByID(t.Context(), sweep.RunIDs...)
	must(t, err)
	return runs
}

func TestSubmitSweep_ChecksTestDataBeforeEnqueueing(t *testing.T) {
	f := newServiceFixture(t)
	submission := repotest.NewSubmission(t, f.stored, "rbf", "auto")
	submission.Test = f.importMismatchedTable(t).AsTestDataset()
	if _, err := f.SubmitSweep(t.Context(), submission); err == nil || len(f.queue.workloads) > 0 {
		t.Fatalf("mismatched test data gave error %v and %d jobs", err, len(f.queue.workloads))
	}

	submission.Test = f.stored.AsTestDataset()
	_, err := f.SubmitSweep(t.Context(), submission)
	must(t, err)
	expected := []model.Workload{model.SweepWorkload{Dataset: f.stored.Summary, TestDataset: &f.stored.Summary, Settings: submission.Settings}}
	if !reflect.DeepEqual(f.queue.workloads, expected) {
		t.Errorf("enqueued %+v, expected %+v", f.queue.workloads, expected)
	}
}

func TestSubmitTwoSample_ChecksColumnsBeforeEnqueueing(t *testing.T) {
	f := newServiceFixture(t)
	_, err := f.SubmitTwoSample(t.Context(), f.stored, f.importMismatchedTable(t), model.DefaultTwoSampleRequest())
	if fieldErrs, ok := errors.AsType[model.FieldErrors](err); !ok || fieldErrs[0].Field != "b" {
		t.Errorf("got %v, expected an error on field b", err)
	}
	_, err = f.SubmitTwoSample(t.Context(), f.stored, f.stored, model.DefaultTwoSampleRequest())
	must(t, err)
	if len(f.queue.workloads) != 1 {
		t.Errorf("enqueued %d jobs, expected 1", len(f.queue.workloads))
	}
}

func TestLoadRunDetail_HasResultsOnlyIfDone(t *testing.T) {
	f := newServiceFixture(t)
	run := f.seedRuns(t, f.stored, "rbf")[0]
	detail, d, err := f.LoadRunDetail(t.Context(), run)
	must(t, err)
	if d.ID != f.stored.ID || detail.DatasetSummary.RowCount != f.rows.RowCount || len(detail.Selection.Prototypes) != run.Settings.PrototypeCount ||
		!slices.Equal(detail.Scaler.Means, run.Settings.Scale.Fit(f.rows).Means) {
		t.Errorf("a finished run has the detail %+v", detail)
	}

	run.Status = model.Queued
	detail, _, err = f.LoadRunDetail(t.Context(), run)
	if expected := (model.RunDetail{Run: run, DatasetSummary: f.stored.Summary}); err != nil || !reflect.DeepEqual(detail, expected) {
		t.Errorf("a queued run has the detail %+v and error %v", detail, err)
	}
}

func TestCompareRuns(t *testing.T) {
	f := newServiceFixture(t)
	runs := f.seedRuns(t, f.stored, "rbf,imq")
	t.Run("KeepsOrder", func(t *testing.T) {
		compared, err := f.CompareRuns(t.Context(), []model.Run{runs[1], runs[0]})
		must(t, err)
		if compared.Runs[0].ID != runs[1].ID || compared.RunDetails[0].ID != runs[1].ID {
			t.Errorf("the first run is %d with the detail of %d, expected %d", compared.Runs[0].ID, compared.RunDetails[0].ID, runs[1].ID)
		}
	})
	t.Run("RejectsUnfinishedRun", func(t *testing.T) {
		if _, err := f.CompareRuns(t.Context(), []model.Run{runs[0], {Status: model.Running}}); !errors.Is(err, repo.ErrConflict) {
			t.Errorf("got %v, expected ErrConflict", err)
		}
	})
	t.Run("RejectsDifferentDatasets", func(t *testing.T) {
		other := f.seedRuns(t, repotest.ImportDataset(t, f.store, "copy", f.rows), "rbf")[0]
		if _, err := f.CompareRuns(t.Context(), []model.Run{runs[0], other}); !errors.As(err, new(compare.IncomparableError)) {
			t.Errorf("got %v, expected a comparison error", err)
		}
	})
}
