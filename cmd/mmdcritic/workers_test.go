//go:build linux

package main

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/mmdcritic/mmdcritic/internal/gpu"
	"github.com/mmdcritic/mmdcritic/internal/gpu/gputest"
	"github.com/mmdcritic/mmdcritic/internal/postgres/pgtest"
)

func TestServe_ConcurrentRunsAndPageRequests(t *testing.T) {
	const runs, clients = 200, 50
	url := pgtest.NewDatabase(t)
	u, file := newParallelCLI(t, "DATABASE_URL="+url), writePointsCSV(t, 300)
	r := referenceSweep{file: file}.newFaultFixture(u, url)
	// The program must work even if an administrator has changed the default isolation level.
	r.executeSQL("DO $$ BEGIN EXECUTE format('ALTER DATABASE %I SET default_transaction_isolation = serializable', current_database()); END $$")
	expected := u.decodeRuns("run", "points")[0]
	_, serverURL := r.startServer()
	r.startWorker()

	browseCtx, stop := context.WithCancel(t.Context())
	defer stop()
	var browsers, submitters errgroup.Group
	pages := []string{"/", "/runs", "/runs/1", "/queue", "/datasets/1", "/api/runs", "/healthz"}
	for client := range clients {
		browsers.Go(func() (err error) {
			for page := client; err == nil && browseCtx.Err() == nil; page++ {
				err = sendRequest(t.Context(), "GET", serverURL+pages[page%len(pages)], "")
				time.Sleep(500 * time.Millisecond)
			}
			return err
		})
	}
	for range runs {
		submitters.Go(func() error { return sendRequest(t.Context(), "POST", serverURL+"/api/runs", `{"dataset": "points"}`) })
	}
	requireNoError(t, submitters.Wait())
	r.waitForSQL("SELECT count(*) FROM runs WHERE status = 'done'", strconv.Itoa(runs+1))
	stop()
	requireNoError(t, browsers.Wait())

	assertEqual(t, formatSelectedRows(u.decodeRuns("show", strconv.Itoa(runs+1))[0]), formatSelectedRows(expected))
	for view, expectedCount := range map[string]int{"prototypes": 20, "criticisms": 5} {
		r.waitForSQL(fmt.Sprintf("SELECT count(*) FROM (SELECT FROM %s GROUP BY rank, row_index HAVING count(*) = %d) same", view, runs+1), strconv.Itoa(expectedCount))
	}
	r.waitForSQL("SELECT count(*) FROM run_rows", strconv.Itoa(300*(runs+1)))
}

func TestRun_RejectsCostAboveMemoryBudget(t *testing.T) {
	u, file := newCLIWithDatabase(t), writePointsCSV(t, 5000)
	u.mustRun("import", file)
	for _, args := range [][]string{{"run", "points"}, {"run", "points", "--no-store"}} {
		_, stderr, status := u.withEnv("MMDCRITIC_MEMORY=300KiB").tryRun(args...)
		assertContains(t, fmt.Sprint(stderr, "exit ", status), "needs about", "past the budget of 300 KiB", "exit 1")
	}
	assertEqual(t, u.queryCSV("SELECT count(*) FROM runs"), "0")
}

func TestWorker_SetsRuntimeMemoryLimit(t *testing.T) {
	worker := newCLIWithDatabase(t).withEnv("MMDCRITIC_MEMORY=1GB").startProcess("worker", "--listen=127.0.0.1:0")
	worker.readLastField()
	assertContains(t, sendWithToken(t, "GET", worker.readLastField(), "", ""), "go_gc_gomemlimit_bytes 9e+08")
}

func TestGPU_WorkerReusesHelperAcrossShards(t *testing.T) {
	gputest.Require(t)
	url, starts := pgtest.NewDatabase(t), filepath.Join(t.TempDir(), "starts")
	r := referenceSweep{file: writePointsCSV(t, 2400)}.newFaultFixture(newParallelCLI(t, "DATABASE_URL="+url, "MMDCRITIC_LONG_JOB=1ns"), url)
	wrapper := writeTempFile(t, "helper", fmt.Sprintf("#!/bin/sh\necho started >>'%s'\nexec '%s' \"$@\"\n", starts, os.Getenv(gpu.PathVariable)))
	requireNoError(t, os.Chmod(wrapper, 0o700))

	r.blockWrite("UPDATE ON store.shards FOR EACH ROW WHEN (NEW.first_tile = 9)") // the command's first shard
	command := r.startProcess("run", "points", "--backend=cuda")
	r.waitForBlockedCount(1)
	r.withEnv(gpu.PathVariable + "=" + filepath.Join(t.TempDir(), "absent")).startProcess("worker") // has no GPU helper, so it must not take a shard
	r.withEnv(gpu.PathVariable + "=" + wrapper).startProcess("worker")
	r.waitForSQL("SELECT count(*) FROM store.shards WHERE backend = 'cuda'", "9")
	r.unblockWrites()
	requireNoError(t, command.Wait())

	assertEqual(t, formatSelectedRows(r.decodeRuns("show", "1")[0]), formatSelectedRows(r.decodeRuns("run", "points", "--no-store", "--backend=cpu")[0]))
	assertEqual(t, r.queryCSV("SELECT backend, fallback IS NULL FROM runs"), "cuda,t")
	started, err := os.ReadFile(starts)
	requireNoError(t, err)
	assertEqual(t, string(started), "started\n")
}
