package jobs

import (
	"errors"
	"testing"
)

func TestQueue_RunsJobsEnqueuedBeforeAndAfterStart(t *testing.T) {
	f := newJobsFixture(t)
	before := f.submitSweep(f.newQueue(nil))
	f.waitForRunStatuses("queued queued")
	after := f.submitSweep(f.startWorker(nil))
	f.waitForRunStatuses("done done done done")
	f.waitForJobStates("completed completed")
	f.assertPrototypes(before)
	f.assertPrototypes(after)
}

func TestQueue_CancelsAndRetriesOneRunOfSweep(t *testing.T) {
	f, gate := newJobsFixture(t), make(resultGate)
	q := f.startWorker(gate)
	ids := f.submitSweep(q)
	f.waitForQuery("SELECT DISTINCT coalesce(progress, 0)::text FROM runs", "0.5")
	must(t, f.store.CancelRuns(t.Context(), ids[0]))
	gate <- nil
	gate <- nil
	f.waitForRunStatuses("cancelled done")

	must(t, f.store.RetryRuns(t.Context(), ids[:1], q.Enqueue))
	gate <- nil
	f.waitForRunStatuses("done done")
	f.assertPrototypes(ids)
}

func TestQueue_StopsJobWithoutActiveRuns(t *testing.T) {
	for name, deactivate := range map[string]func(jobsFixture, []int64) error{
		"cancelled": func(f jobsFixture, ids []int64) error { return f.store.CancelRuns(f.Context(), ids...) },
		"deleted":   func(f jobsFixture, ids []int64) error { return f.store.DeleteRuns(f.Context(), ids...) },
		"dataset deleted": func(f jobsFixture, _ []int64) error {
			return f.store.DeleteDataset(f.Context(), f.submission.Dataset.ID)
		},
	} {
		t.Run(name, func(t *testing.T) {
			f := newJobsFixture(t)
			ids := f.submitSweep(f.startWorker(make(resultGate)))
			f.waitForQuery("SELECT step FROM store.progress", "waiting")
			must(t, deactivate(f, ids))
			f.waitForJobStates("completed")
		})
	}
}

func TestStop_DrainsShortJob(t *testing.T) {
	f, gate := newJobsFixture(t), make(resultGate)
	q := f.startWorker(gate)
	f.submitSweep(q)
	f.submitSweep(q)
	f.waitForRunStatuses("running running queued queued")
	stopped := make(chan error)
	go func() { stopped <- q.Stop(t.Context()) }()
	<-q.stopContext.Done()
	gate <- nil
	gate <- nil
	must(t, <-stopped)
	f.waitForRunStatuses("done done queued queued")
	f.waitForQuery("SELECT count(*)::text FROM store.workers", "0")
}

func TestStop_RequeuesUnfinishedRunsOfLongJob(t *testing.T) {
	f, gate := newJobsFixture(t), make(resultGate)
	q := f.newQueue(gate)
	q.longJobThreshold = 0
	f.startQueue(q)
	ids := f.submitSweep(q)
	gate <- nil
	f.waitForRunStatuses("done running")
	must(t, q.Stop(t.Context()))
	f.waitForRunStatuses("done queued")
	f.waitForJobStates("available")

	f.startWorker(nil)
	f.waitForRunStatuses("done done")
	f.assertPrototypes(ids)
}

func TestQueue_FailureKeepsEarlierResultsAndStoresError(t *testing.T) {
	f, gate := newJobsFixture(t), make(resultGate)
	f.submitSweep(f.startWorker(gate))
	gate <- nil
	gate <- errors.New("injected failure")
	f.waitForQuery("SELECT coalesce(error, status) FROM runs ORDER BY id", "done injected failure")
	f.waitForJobStates("discarded")
}

func TestQueue_LongJobDoesNotBlockShortJob(t *testing.T) {
	f := newJobsFixture(t)
	q := f.startWorker(make(resultGate))
	long := f.submission
	long.Dataset.Summary.RowCount = 2_000_000 // only the estimate reads it
	_, err := f.store.CreateSweep(t.Context(), long, q.Enqueue)
	must(t, err)
	f.submitSweep(q)
	f.submitSweep(q)
	f.waitForRunStatuses("running running running running queued queued")
}
