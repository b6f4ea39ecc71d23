package jobs

import (
	"errors"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo/repotest"
)

// newQueueWithBudget returns a queue that has not started, whose memory budget is sweeps times the submission's estimate.
func (f jobsFixture) newQueueWithBudget(sweeps float64, gate resultGate) *Queue {
	q := f.newQueue(gate)
	q.memoryBudget = int64(sweeps * float64(engine.EstimateSweepCost(f.submission.Dataset.Summary, f.submission.Settings).Memory))
	q.memoryPool = newMemoryPool(q.memoryBudget)
	return q
}

func TestMemoryBudget_SerializesLargeJobs(t *testing.T) {
	f, gate := newJobsFixture(t), make(resultGate)
	q := f.startQueue(f.newQueueWithBudget(1.5, gate))
	f.submitSweep(q)
	f.waitForRunStatuses("running running")
	other := f.newQueue(nil)
	other.longJobThreshold = 0 // so that it has a slot free
	f.submitSweep(other)
	f.waitForQuery("SELECT step FROM store.progress ORDER BY job_id", "waiting waiting for memory")
	f.waitForRunStatuses("running running queued queued")
	for range 4 {
		gate <- nil
	}
	f.waitForRunStatuses("done done done done")
}

func TestMemoryBudget_WaitingJobIsRequeuedForAnotherWorker(t *testing.T) {
	f := newJobsFixture(t)
	q := f.startQueue(f.newQueueWithBudget(1.9, make(resultGate)))
	long := f.newQueue(nil)
	long.longJobThreshold = 0
	f.submitSweep(long)
	f.waitForRunStatuses("running running")
	waiting := f.submitSweep(q)
	f.waitForQuery("SELECT step FROM store.progress ORDER BY job_id", "waiting waiting for memory")
	small := f
	small.submission.Dataset.Summary.RowCount = 10 // only the estimate reads it
	small.submitSweep(q)
	f.waitForRunStatuses("running running queued queued running running")
	f.startWorker(nil)
	f.waitForRunStatuses("running running done done running running")
	f.assertPrototypes(waiting)
}

func TestMemoryBudget_RejectsJobTooLargeForAllWorkers(t *testing.T) {
	f := newJobsFixture(t)
	ids := f.submitSweep(f.newQueue(nil))
	small := f.startQueue(f.newQueueWithBudget(0.5, nil))
	_, err := f.store.CreateSweep(t.Context(), f.submission, small.Enqueue)
	if tooLarge, ok := errors.AsType[model.MemoryBudgetError](err); !ok || tooLarge.Needed != 2*tooLarge.Budget {
		t.Fatalf("got %v", err)
	}
	f.waitForQuery("SELECT DISTINCT error FROM runs WHERE status = 'failed'", err.Error())

	f.startWorker(nil)
	must(t, f.store.RetryRuns(t.Context(), ids, small.Enqueue))
	f.waitForRunStatuses("done done")
}

func TestMemoryBudget_IncludesTestData(t *testing.T) {
	f := newJobsFixture(t)
	q := f.newQueueWithBudget(2, nil)
	f.submitSweep(q)
	f.submission.Test = repotest.ImportDataset(t, f.store, "test", repotest.NewTable(1000, 3)).AsTestDataset()
	if _, err := f.store.CreateSweep(t.Context(), f.submission, q.Enqueue); !errors.As(err, new(model.MemoryBudgetError)) {
		t.Errorf("got %v", err)
	}
}
