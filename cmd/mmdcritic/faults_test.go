//go:build linux

package main

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/postgres/embedded"
	"github.com/mmdcritic/mmdcritic/internal/postgres/pgtest"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// TestFaults runs all cases concurrently, regardless of -parallel, because they mostly wait for a heartbeat to expire.
func TestFaults(t *testing.T) {
	t.Parallel()
	reference := newReferenceSweep(t)
	var cases sync.WaitGroup
	defer cases.Wait()
	cases.Go(func() { t.Run("PostgreSQLKilled", func(t *testing.T) { killPostgreSQL(t, reference) }) })
	for name, fault := range map[string]func(faultFixture){
		"WorkerKilledWhileLoading":           killWhileLoading,
		"WorkerKilledDuringPass":             killWorkerAt(shardWrite, 2),
		"WorkerKilledWhileCachingMeans":      killWorkerAt(kernelSumsWrite, 1),
		"WorkerKilledWhileSelecting":         killWhileSelecting,
		"WorkerKilledWhileSaving":            killWorkerAt(secondRunScoresWrite, 1),
		"ShardWorkerKilled":                  killShardWorker,
		"WorkerKilledDuringTwoSampleTest":    killInTwoSampleTest,
		"WorkerKilledDuringMap":              killInMap,
		"WorkerResumesAfterHeartbeatExpired": suspendWorker,
		"RescueLimitExceeded":                killEveryWorker,
		"WorkerTerminated":                   stopWorker,
		"ServerKilled":                       killServer,
		"CommandKilled":                      killCommand,
		"WorkerDisconnectedDuringPass":       dropWorkerConnectionsAt(shardWrite),
		"WorkerDisconnectedWhileSaving":      dropWorkerConnectionsAt(secondRunScoresWrite),
		"CommandDisconnectedWhileSaving":     dropCommandConnections,
		"RunCancelled":                       cancelRun,
		"DatasetDeleted":                     deleteDataset,
	} {
		cases.Go(func() {
			t.Run(name, func(t *testing.T) {
				url := pgtest.NewDatabase(t)
				fault(reference.newFaultFixture(newCLI(t, "DATABASE_URL="+url, forceShardingEnv), url))
			})
		})
	}
}

// killWorkerAt returns a case that kills a worker at write, after which the given number of workers must have saved shards.
func killWorkerAt(write string, workers int) func(faultFixture) {
	return func(r faultFixture) {
		r.blockWrite(write)
		r.submitSweep()
		r.replaceWorker()
		r.assertResumed(workers)
	}
}

// killWorker starts a worker and kills it once it is blocked, which aborts the blocked write.
func (f faultFixture) killWorker() {
	worker := f.startWorker()
	f.waitForBlockedCount(1)
	worker.stop(syscall.SIGKILL)
	f.waitForBlockedCount(0)
}

func (f faultFixture) replaceWorker() {
	f.killWorker()
	f.unblockWrites()
	f.startWorker()
}

func killInTwoSampleTest(r faultFixture) {
	r.mustRun("import", writePointsCSV(r.t, 120), "--name=few")
	r.mustRun("import", writeProductionCSV(r.t))
	expected := r.decodeTwoSample("two-sample", "few", "production")
	r.blockWrite("INSERT ON store.two_sample_permutations FOR EACH ROW") // after its sides and columns
	_, url := r.startServer("--workers=0")
	r.mustSendRequest("POST", url+"/api/two-samples", `{"a": "few", "b": "production"}`)
	r.replaceWorker()
	r.waitForSQL("SELECT status || rescues FROM store.two_samples WHERE id = 2", "done1")
	actual := r.decodeTwoSample("two-samples", "2")
	if actual.MMD2 != expected.MMD2 || actual.PValue != expected.PValue || !reflect.DeepEqual(actual.Columns, expected.Columns) || !reflect.DeepEqual(actual.B, expected.B) {
		r.t.Errorf("got %+v, expected %+v", actual, expected)
	}
	r.waitForSQL("SELECT count(*) FROM two_sample_rows WHERE test_id = 2", "200")
}

func killInMap(r faultFixture) {
	file := writePointsCSV(r.t, 120)
	r.mustRun("import", file, "--name=few")
	r.blockWrite("UPDATE ON store.maps FOR EACH ROW WHEN (NEW.projection = 't-sne')") // after its layout by PCA
	_, url := r.startServer("--workers=0")
	r.mustSendRequest("GET", url+"/api/datasets/2/map", "")
	r.replaceWorker()
	r.waitForSQL("SELECT status || rescues FROM store.maps", "done1")
	assertEqual(r.t, r.mustRun("map", "few", "--csv"), r.mustRun("map", file, "--no-store", "--csv"))
}

func killWhileLoading(r faultFixture) {
	r.submitSweep()
	release := r.blockDatasetReads()
	first := r.startWorker()
	r.waitForSQL("SELECT step FROM store.progress", "loading the dataset")
	first.stop(syscall.SIGKILL)
	release()
	r.startWorker()
	r.assertResumed(1)
}

// killWhileSelecting kills the worker as soon as the pass has finished. Blocking the write only prevents the run from finishing first.
func killWhileSelecting(r faultFixture) {
	r.blockWrite(firstRunScoresWrite)
	r.submitSweep()
	first := r.startWorker()
	r.waitForSQL("SELECT count(*) FROM store.kernel_sums WHERE NOT EXISTS (SELECT FROM store.passes)", "2")
	first.stop(syscall.SIGKILL)
	r.unblockWrites()
	r.startWorker()
	r.assertResumed(1)
}

func killShardWorker(r faultFixture) {
	r.blockWrite(shardWrite)
	command := r.startRun()
	r.waitForBlockedCount(1)
	shardWorker := r.startWorker()
	r.waitForBlockedCount(2)
	shardWorker.stop(syscall.SIGKILL)
	r.waitForBlockedCount(1) // the killed worker's write is aborted
	r.unblockWrites()
	requireNoError(r.t, command.Wait())
	r.assertResumed(1)
}

func suspendWorker(r faultFixture) {
	r.blockWrite(shardWrite)
	r.submitSweep()
	first := r.startWorker()
	r.waitForBlockedCount(1)
	requireNoError(r.t, first.Process.Signal(syscall.SIGSTOP))
	defer first.Process.Signal(syscall.SIGCONT) //nolint:errcheck // only if the test fails is it still stopped
	second := r.startWorker()
	r.waitForSQL("SELECT DISTINCT rescues FROM store.runs", "1")
	requireNoError(r.t, first.Process.Signal(syscall.SIGCONT))
	r.unblockWrites()
	r.assertResumed(2)
	assertEqual(r.t, fmt.Sprint(first.stop(syscall.SIGTERM), second.stop(syscall.SIGTERM)), "0 0")
	r.assertResumed(2)
}

func killEveryWorker(r faultFixture) {
	r.blockWrite(firstRunScoresWrite)
	r.submitSweep()
	for range 3 {
		r.killWorker()
		// Expire the heartbeat directly: waiting for it three times would dominate the test's duration.
		r.executeSQL(`UPDATE store.progress SET reported_at = now() - interval '1 hour';
			UPDATE store.river_job SET created_at = now() - interval '1 hour', attempted_at = now() - interval '1 hour' WHERE state = 'running'`)
	}
	r.startWorker()
	r.waitForStatuses("failed failed")
	assertContains(r.t, r.mustRun("show", "1"), "its process died 3 times")
	r.unblockWrites()
	r.mustRun("retry", "1", "2")
	r.assertResumed(1)
}

func stopWorker(r faultFixture) {
	r.blockWrite(shardWrite)
	r.submitSweep()
	first := r.startWorker()
	r.waitForBlockedCount(1)
	assertEqual(r.t, strconv.Itoa(first.stop(syscall.SIGTERM)), "0")
	assertEqual(r.t, r.queryCSV("SELECT DISTINCT status FROM runs"), "queued")
	r.unblockWrites()
	r.startWorker()
	r.assertResumed(2)
	r.waitForSQL("SELECT DISTINCT rescues FROM store.runs", "0")
}

func killServer(r faultFixture) {
	r.blockWrite(shardWrite)
	first, url := r.startServer()
	r.mustSendRequest("POST", url+"/api/runs", faultRequestJSON)
	r.waitForBlockedCount(1)
	first.stop(syscall.SIGKILL)
	r.unblockWrites()
	r.startServer()
	r.assertResumed(2)
}

func killCommand(r faultFixture) {
	r.blockWrite(shardWrite)
	command := r.startRun()
	r.waitForBlockedCount(1)
	command.stop(syscall.SIGKILL)
	r.unblockWrites()
	time.Sleep(repo.HeartbeatTimeout + time.Second)
	assertContains(r.t, r.mustRun("show", "1"), "running", "a worker or mmdcritic serve will restart it")
	r.startWorker()
	r.assertResumed(2)
}

func killPostgreSQL(t *testing.T, reference referenceSweep) {
	home := pgtest.NewHomeDir(t)
	embedded, err := embedded.Start(t.Context(), embedded.Options{Home: home})
	requireNoError(t, err)
	t.Cleanup(func() { requireNoError(t, embedded.Close()) })
	r := reference.newFaultFixture(newCLI(t, "MMDCRITIC_HOME="+home, forceShardingEnv), embedded.URL())
	r.blockWrite(shardWrite)
	_, url := r.startServer()
	r.mustSendRequest("POST", url+"/api/runs", faultRequestJSON)
	r.waitForBlockedCount(1)

	pidFile, err := os.ReadFile(filepath.Join(home, "postgres", "data", "postmaster.pid"))
	requireNoError(t, err)
	pid, err := strconv.Atoi(strings.Fields(string(pidFile))[0])
	requireNoError(t, err)
	killed := time.Now()
	requireNoError(t, syscall.Kill(pid, syscall.SIGKILL))
	r.waitForSQL(fmt.Sprintf("SELECT pg_postmaster_start_time() > '%s'", killed.Format(time.RFC3339Nano)), "true")
	r.db.Reset()
	r.unblockWrites()
	r.assertResumed(1)
	r.mustSendRequest("GET", url+"/runs/1", "")
}

// dropConnections terminates the program's connections three times, each after it has reconnected and blocked again.
func (f faultFixture) dropConnections() {
	for range 3 {
		f.waitForBlockedCount(1)
		f.executeSQL("SELECT pg_terminate_backend(pid, 10000) FROM " + programConnections)
	}
	f.unblockWrites()
}

func dropWorkerConnectionsAt(write string) func(faultFixture) {
	return func(r faultFixture) {
		r.blockWrite(write)
		r.submitSweep()
		r.startWorker()
		r.dropConnections()
		r.assertResumed(1)
	}
}

func dropCommandConnections(r faultFixture) {
	r.blockWrite(secondRunScoresWrite)
	command := r.startRun()
	r.dropConnections()
	requireNoError(r.t, command.Wait())
	r.assertResumed(1)
}

// startTwoBlockedWorkers returns once one worker runs the sweep and another computes one of its shards, and both are blocked.
func (f faultFixture) startTwoBlockedWorkers() (url string) {
	f.blockWrite(shardWrite)
	url = f.submitSweep()
	f.startWorker()
	f.waitForBlockedCount(1)
	f.startWorker()
	f.waitForBlockedCount(2)
	return url
}

// waitForCleanup waits until a sweep has no unfinished jobs, shards or results.
func (f faultFixture) waitForCleanup() {
	f.t.Helper()
	f.waitForSQL("SELECT count(*) FROM store.river_job WHERE finalized_at IS NULL", "0")
	f.unblockWrites()
	f.waitForSQL("SELECT (SELECT count(*) FROM store.shards) + (SELECT count(*) FROM store.prototypes) + count(*) FROM store.score_chunks", "0")
}

func cancelRun(r faultFixture) {
	url := r.startTwoBlockedWorkers()
	r.mustSendRequest("POST", url+"/api/runs/1/cancel", "")
	r.mustSendRequest("POST", url+"/api/runs/2/cancel", "")
	r.waitForCleanup()
	r.waitForStatuses("cancelled cancelled")
	r.mustSendRequest("POST", url+"/api/runs/1/retry", "")
	r.mustRun("retry", "2")
	r.assertMatchesReference()
}

func deleteDataset(r faultFixture) {
	url := r.startTwoBlockedWorkers()
	deleted := make(chan error)
	go func() { deleted <- sendRequest(r.t.Context(), "DELETE", url+"/api/datasets/1", "") }()
	r.waitForSQL("SELECT count(*) > 0 FROM "+programConnections+" AND wait_event_type = 'Lock'", "true") // waiting for the blocked writes
	r.unblockWrites()
	requireNoError(r.t, <-deleted)
	r.waitForCleanup()
	r.waitForStatuses("")
	r.mustRun("import", r.file)
	r.mustSendRequest("POST", url+"/api/runs", faultRequestJSON)
	r.assertMatchesReference()
}
