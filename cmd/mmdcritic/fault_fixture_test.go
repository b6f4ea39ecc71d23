//go:build linux

package main

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"

	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// The sweep into which every fault is injected. forceShardingEnv splits its pass into shards although it is short; all other settings are defaults.
const (
	faultRowCount    = 12_000
	faultRequestJSON = `{"dataset": "points", "kernel": "rbf,matern52", "prototypes": 200}`
	forceShardingEnv = "MMDCRITIC_LONG_JOB=1ms"
)

var faultRunFlags = []string{"--kernel=rbf,matern52", "--prototypes=200"}

// A referenceSweep holds the input file and each run's selection without any fault.
type referenceSweep struct {
	file       string
	selections []string
}

func newReferenceSweep(t *testing.T) referenceSweep {
	file := writePointsCSV(t, faultRowCount)
	return referenceSweep{file, slice.Map(newCLI(t).decodeRuns(append([]string{"run", file, "--no-store"}, faultRunFlags...)...), formatSelectedRows)}
}

// A faultFixture is a database with the imported dataset, in which a test can block the program at any write.
type faultFixture struct {
	cliFixture
	referenceSweep
	db *pgxpool.Pool
}

func (reference referenceSweep) newFaultFixture(u cliFixture, url string) faultFixture {
	u.mustRun("import", reference.file)
	db, err := pgxpool.New(u.t.Context(), url+"&application_name=test")
	requireNoError(u.t, err)
	u.t.Cleanup(db.Close)
	r := faultFixture{u, reference, db}
	r.executeSQL(`
		CREATE SCHEMA test;
		CREATE TABLE test.held ();
		CREATE FUNCTION test.hold() RETURNS trigger LANGUAGE plpgsql AS $$
		BEGIN
			WHILE EXISTS (SELECT FROM test.held) LOOP PERFORM pg_sleep(0.1); END LOOP;
			RETURN NEW;
		END $$;
		CREATE TABLE test.saved AS SELECT pass_id, first_tile, worker FROM store.shards;
		CREATE FUNCTION test.note() RETURNS trigger LANGUAGE plpgsql AS $$
		BEGIN
			INSERT INTO test.saved VALUES (NEW.pass_id, NEW.first_tile, NEW.worker);
			RETURN NEW;
		END $$;
		CREATE TRIGGER note AFTER UPDATE ON store.shards FOR EACH ROW EXECUTE FUNCTION test.note()`)
	return r
}

func (f faultFixture) executeSQL(sql string) {
	f.t.Helper()
	_, err := f.db.Exec(f.t.Context(), sql)
	requireNoError(f.t, err)
}

// waitForSQL waits until the query's values, joined by spaces, equal expected. The timeout allows for the rescue of a dead worker's job.
func (f faultFixture) waitForSQL(sql, expected string) {
	f.t.Helper()
	for deadline := time.Now().Add(2 * time.Minute); ; time.Sleep(100 * time.Millisecond) {
		rows, _ := f.db.Query(f.t.Context(), "SELECT v::text FROM ("+sql+") q (v)")
		actual, err := pgx.CollectRows(rows, pgx.RowTo[string])
		if err == nil && strings.Join(actual, " ") == expected {
			return
		} else if time.Now().After(deadline) {
			f.t.Fatalf("%s gives %q and %v, expected %q", sql, actual, err, expected)
		}
	}
}

func (f faultFixture) waitForStatuses(statuses string) {
	f.t.Helper()
	f.waitForSQL("SELECT status FROM runs ORDER BY id", statuses)
}

// The trigger events at which a run can be blocked.
const (
	shardWrite           = "UPDATE ON store.shards FOR EACH ROW WHEN (NEW.first_tile < 70)"
	kernelSumsWrite      = "INSERT ON store.kernel_sums FOR EACH ROW"
	firstRunScoresWrite  = "INSERT ON store.score_chunks FOR EACH ROW WHEN (NEW.first_row = 5000)"
	secondRunScoresWrite = "INSERT ON store.score_chunks FOR EACH ROW WHEN (NEW.first_row = 5000 AND NEW.run_id = 2)"
)

// blockWrite blocks every process that performs the write in triggerEvent, until unblockWrites.
func (f faultFixture) blockWrite(triggerEvent string) {
	f.executeSQL("INSERT INTO test.held DEFAULT VALUES; CREATE TRIGGER hold BEFORE " + triggerEvent + " EXECUTE FUNCTION test.hold()")
}

func (f faultFixture) unblockWrites() { f.executeSQL("DELETE FROM test.held") }

const programConnections = "pg_stat_activity WHERE datname = current_database() AND usename = current_user AND application_name <> 'test'"

func (f faultFixture) waitForBlockedCount(processCount int) {
	f.t.Helper()
	f.waitForSQL("SELECT count(*) FROM "+programConnections+" AND wait_event = 'PgSleep'", strconv.Itoa(processCount))
}

// blockDatasetReads blocks every read of the dataset's rows, until release is called.
func (f faultFixture) blockDatasetReads() (release func()) {
	tx, err := f.db.Begin(f.t.Context())
	requireNoError(f.t, err)
	release = func() { _ = tx.Rollback(context.WithoutCancel(f.t.Context())) } // it may already have been rolled back
	f.t.Cleanup(release)
	_, err = tx.Exec(f.t.Context(), "LOCK store.dataset_chunks")
	requireNoError(f.t, err)
	return release
}

func (f faultFixture) startWorker() backgroundProcess {
	p := f.startProcess("worker")
	p.readLastField()
	return p
}

func (f faultFixture) startServer(flags ...string) (server backgroundProcess, url string) {
	server = f.startProcess(append([]string{"serve", "--listen=127.0.0.1:0"}, flags...)...)
	return server, server.readLastField()
}

// submitSweep queues the sweep through a server with no workers, and returns that server's URL.
func (f faultFixture) submitSweep() (url string) {
	_, url = f.startServer("--workers=0")
	f.mustSendRequest("POST", url+"/api/runs", faultRequestJSON)
	return url
}

func (f faultFixture) startRun() backgroundProcess {
	return f.startProcess(append([]string{"run", "points"}, faultRunFlags...)...)
}

func (f faultFixture) mustSendRequest(method, url, body string) {
	f.t.Helper()
	requireNoError(f.t, sendRequest(f.t.Context(), method, url, body))
}

func sendRequest(ctx context.Context, method, url, body string) error {
	req, err := http.NewRequestWithContext(ctx, method, url, strings.NewReader(body))
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(req)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	responseBody, err := io.ReadAll(response.Body)
	if err == nil && response.StatusCode >= http.StatusBadRequest {
		return fmt.Errorf("%s %s: %s: %.300s", method, url, response.Status, responseBody)
	}
	return err
}

// assertMatchesReference waits for the only sweep to finish. Its selection must match the reference, and no row or shard may be partial or
// duplicated.
func (f faultFixture) assertMatchesReference() {
	f.t.Helper()
	f.waitForStatuses("done done")
	for i, id := range strings.Fields(f.queryCSV("SELECT id FROM runs ORDER BY id")) {
		assertEqual(f.t, formatSelectedRows(f.decodeRuns("show", id)[0]), f.selections[i])
	}
	assertEqual(f.t, f.queryCSV(`SELECT (SELECT count(*) FROM prototypes), (SELECT count(*) FROM criticisms), (SELECT count(fallback) FROM runs),
		count(*), count(DISTINCT (run_id, row_index)) FROM run_rows`), fmt.Sprintf("400,10,0,%d,%[1]d", 2*faultRowCount))
	f.waitForSQL("SELECT count(*) > 10 AND count(*) = count(DISTINCT (pass_id, first_tile)) FROM test.saved", "true")
	f.waitForSQL("SELECT count(*) FROM store.shards", "0")
}

// assertResumed calls assertMatchesReference, and also requires that the pass started once and that processCount processes saved shards.
func (f faultFixture) assertResumed(processCount int) {
	f.t.Helper()
	f.assertMatchesReference()
	f.waitForSQL("SELECT count(DISTINCT pass_id) || ' ' || count(DISTINCT worker) FROM test.saved", fmt.Sprint("1 ", processCount))
}
