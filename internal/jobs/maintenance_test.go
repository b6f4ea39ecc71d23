package jobs

import (
	"sync"
	"testing"
	"time"
)

func TestRescue_FinishesRunsOfKilledProcess(t *testing.T) {
	for name, staleStateSQL := range map[string]string{
		"running server": `
			UPDATE store.river_job SET state = 'running', attempt = 1, attempted_at = created_at;
			UPDATE store.runs SET status = 'running';
			INSERT INTO store.progress SELECT id, 'picking', 0.5, now() - interval '1 minute' FROM store.river_job`,
		"server of the first release": `
			UPDATE store.river_job SET args = '{"task": "run"}', state = 'running', attempt = 1, attempted_at = created_at;
			UPDATE store.runs SET status = 'running'`,
		"queue of the first release":   "UPDATE store.river_job SET args = '{\"task\": \"run\"}'",
		"server that had just fetched": "UPDATE store.river_job SET state = 'running', attempt = 1, attempted_at = created_at",
		"command that had not fetched": "UPDATE store.river_job SET queue = 'command-x'",
	} {
		t.Run(name, func(t *testing.T) {
			f := newJobsFixture(t)
			ids := f.submitSweep(f.newQueue(nil))
			f.execSQL("UPDATE store.river_job SET created_at = now() - interval '1 hour';" + staleStateSQL)
			f.startWorker(nil)
			f.waitForRunStatuses("done done")
			f.assertPrototypes(ids)
		})
	}
}

func TestRescue_ConcurrentRescuersCreateOneJob(t *testing.T) {
	f := newJobsFixture(t)
	q := f.newQueue(nil)
	f.submitSweep(q)
	f.execSQL("UPDATE store.river_job SET created_at = now() - interval '1 hour', queue = 'command-x'")
	var servers sync.WaitGroup
	for range 8 {
		servers.Go(func() {
			if err := q.rescueStaleJobs(t.Context()); err != nil {
				t.Error(err)
			}
		})
	}
	servers.Wait()
	f.waitForJobStates("cancelled available")
	must(t, q.Stop(t.Context())) // though it never started
}

func TestRescue_SkipsOnlyLockedRun(t *testing.T) {
	f := newJobsFixture(t)
	q := f.newQueue(nil)
	ids := f.submitSweep(q)
	f.submitSweep(q)
	f.execSQL("UPDATE store.river_job SET created_at = now() - interval '1 hour', queue = 'command-x'")
	tx, err := f.store.Pool().Begin(t.Context())
	must(t, err)
	defer tx.Rollback(t.Context()) //nolint:errcheck // only if the test fails is it still open
	_, err = tx.Exec(t.Context(), "UPDATE store.runs SET note = '' WHERE id = 1")
	must(t, err)
	f.startQueue(q)
	f.waitForRunStatuses("queued done done done")
	must(t, tx.Rollback(t.Context()))
	f.waitForRunStatuses("done done done done")
	f.assertPrototypes(ids)
}

func TestRescue_WaitsForGracePeriodAfterHeartbeatGap(t *testing.T) {
	f := newJobsFixture(t)
	q := f.newQueue(nil)
	f.submitSweep(q)
	f.execSQL("UPDATE store.river_job SET created_at = now() - interval '1 hour', queue = 'command-x'")
	q.heartbeat.lastSuccess = time.Now().Add(-time.Hour)
	q.runMaintenance(t.Context())
	f.waitForJobStates("available")
	f.startQueue(q)
	f.waitForJobStates("cancelled completed")
}

func TestRescue_IgnoresLiveAndQueuedJobs(t *testing.T) {
	f := newJobsFixture(t)
	q := f.startWorker(make(resultGate))
	f.submitSweep(q)
	f.submitSweep(q)
	f.waitForQuery("SELECT step FROM store.progress", "waiting")
	f.execSQL("UPDATE store.river_job SET created_at = created_at - interval '1 day', attempted_at = attempted_at - interval '1 day'")
	must(t, q.rescueStaleJobs(t.Context()))
	f.waitForJobStates("running available")
}
