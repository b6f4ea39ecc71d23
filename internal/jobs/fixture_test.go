package jobs

import (
	"context"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/postgres/pgtest"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/repo/repotest"
)

func TestMain(m *testing.M) { pgtest.Main(m) }

var must = repotest.Must

// A jobsFixture is a database with one dataset, and a submission of two runs on it.
type jobsFixture struct {
	*testing.T
	store      *repo.Store
	data       *dataset.Dataset
	submission repo.SweepSubmission
}

func newJobsFixture(t *testing.T) jobsFixture {
	t.Helper()
	return newFixtureWithRows(t, 80)
}

func newFixtureWithRows(t *testing.T, rowCount int) jobsFixture {
	t.Helper()
	t.Parallel()
	f := jobsFixture{T: t, store: repotest.OpenStore(t), data: repotest.NewTable(rowCount, 3)}
	f.submission = repotest.NewSubmission(t, repotest.ImportDataset(t, f.store, "table", f.data), "rbf,imq", "auto")
	return f
}

func (f jobsFixture) preparePlan() *engine.SweepPlan {
	plan, err := engine.Prepare(f.Context(), f.data, f.submission.Settings)
	must(f, err)
	return plan
}

// newQueue returns a queue that has not started. If gate is not nil, its sweeps wait on it before each result.
func (f jobsFixture) newQueue(gate resultGate) *Queue {
	q, err := NewQueue(f.store, slog.New(slog.DiscardHandler), 1)
	must(f, err)
	if gate != nil {
		q.workFuncs = map[repo.TaskKind]WorkFunc{repo.RunKind: func(ctx context.Context, job *Job) error {
			work, err := job.Store.ListPendingRuns(ctx, job.ID)
			if err != nil {
				return err
			}
			plan, err := prepareSweep(ctx, job, work)
			if err != nil {
				return err
			}
			return executeSweep(ctx, job, gate.wrapPlan(plan), work.DatasetID, work.RunIDs)
		}}
	}
	return q
}

func (f jobsFixture) startWorker(gate resultGate) *Queue { return f.startQueue(f.newQueue(gate)) }

func (f jobsFixture) startQueue(q *Queue) *Queue {
	must(f, q.Start(f.Context()))
	f.Cleanup(func() {
		ctx := context.WithoutCancel(f.Context())
		must(f, q.client.StopAndCancel(ctx)) // a resultGate would block past drainTimeout
		must(f, q.Stop(ctx))
	})
	return q
}

func (f jobsFixture) submitSweep(q *Queue) []int64 {
	sweep, err := f.store.CreateSweep(f.Context(), f.submission, q.Enqueue)
	must(f, err)
	return sweep.RunIDs
}

func (f jobsFixture) execSQL(sql string) {
	_, err := f.store.Pool().Exec(f.Context(), sql)
	must(f, err)
}

// waitForQuery waits until the values that sql returns, joined by spaces, equal expected.
func (f jobsFixture) waitForQuery(sql, expected string) {
	f.Helper()
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(10 * time.Millisecond) {
		rows, _ := f.store.Pool().Query(f.Context(), sql)
		actual, err := pgx.CollectRows(rows, pgx.RowTo[string])
		must(f, err)
		if strings.Join(actual, " ") == expected {
			return
		} else if time.Now().After(deadline) {
			f.Fatalf("%s gives %q, expected %q", sql, actual, expected)
		}
	}
}

func (f jobsFixture) waitForRunStatuses(statuses string) {
	f.Helper()
	f.waitForQuery("SELECT status FROM runs ORDER BY id", statuses)
}

func (f jobsFixture) waitForJobStates(states string) {
	f.Helper()
	f.waitForQuery("SELECT state::text FROM store.river_job ORDER BY id", states)
}

// assertPrototypes checks that the runs have the prototypes that the submission gives without a database.
func (f jobsFixture) assertPrototypes(ids []int64) {
	f.Helper()
	must(f, f.preparePlan().Execute(f.Context(), func(model.Progress) {}, func(i int, expected *model.RunResult) error {
		actual, err := f.store.LoadSelection(f.Context(), ids[i])
		if !slices.EqualFunc(actual.Prototypes, expected.Prototypes, func(a, b model.Prototype) bool { return a.Row == b.Row }) {
			f.Errorf("run %d has the prototypes %v, expected %v", ids[i], actual.Prototypes, expected.Prototypes)
		}
		return err
	}))
}

// A resultGate blocks a real sweep: each result waits for a value from the channel, and a non-nil error fails the sweep.
type resultGate chan error

type planFunc func(context.Context, engine.Coordinator, func(model.Progress), func(int, *model.RunResult) error) error

func (f planFunc) ExecuteWith(ctx context.Context, coordinator engine.Coordinator, progress func(model.Progress), finished func(int, *model.RunResult) error) error {
	return f(ctx, coordinator, progress, finished)
}

func (gate resultGate) wrapPlan(plan SweepPlan) SweepPlan {
	return planFunc(func(ctx context.Context, coordinator engine.Coordinator, progress func(model.Progress), finished func(int, *model.RunResult) error) error {
		return plan.ExecuteWith(ctx, coordinator, progress, func(i int, r *model.RunResult) error {
			progress(model.Progress{Step: "waiting", Fraction: 0.5})
			select {
			case err := <-gate:
				if err != nil {
					return err
				}
				return finished(i, r)
			case <-ctx.Done():
				return ctx.Err()
			}
		})
	})
}
