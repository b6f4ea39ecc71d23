//go:build linux

package main

import (
	"archive/zip"
	"bytes"
	"context"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/postgres/pgtest"
)

const (
	listViewsSQL = "SELECT format('%I.%I', schemaname, viewname) FROM pg_views WHERE schemaname IN ('public', 'data')"
	// The excluded tables are repeated here, so that excluding one from backups also requires changing this test.
	listBackedUpTablesSQL = `SELECT 'ONLY store.' || tablename FROM pg_tables WHERE schemaname = 'store' AND tablename NOT IN
		('goose_db_version', 'reader', 'data_views', 'workers', 'neighbour_graphs', 'river_migration', 'river_leader', 'river_queue', 'river_notification')`
)

// dumpRelations returns the contents of each table and view as text, and the database's sequences and constraints.
func dumpRelations(t *testing.T, url string) map[string]string {
	t.Helper()
	relations := queryColumn(t, url, listViewsSQL+" UNION "+listBackedUpTablesSQL)
	relations = append(relations,
		"(SELECT sequencename, last_value FROM pg_sequences WHERE sequencename NOT LIKE 'goose%')",
		"(SELECT conrelid::regclass, conname, pg_get_constraintdef(oid) FROM pg_constraint WHERE connamespace = 'store'::regnamespace)")
	conn, tables := connectDatabase(t, url), map[string]string{}
	defer conn.Close(t.Context())
	for _, relation := range relations {
		var rows string
		requireNoError(t, conn.QueryRow(t.Context(), `SELECT coalesce(string_agg(whole::text, E'\n' ORDER BY whole::text), '') FROM `+relation+" whole").Scan(&rows))
		tables[relation] = rows
	}
	return tables
}

func assertSameRelations(t *testing.T, actual, expected map[string]string) {
	t.Helper()
	assertEqual(t, fmt.Sprint(slices.Sorted(maps.Keys(actual))), fmt.Sprint(slices.Sorted(maps.Keys(expected))))
	for relation, rows := range expected {
		if actual[relation] != rows {
			t.Errorf("%s contains\n%.500s\nexpected\n%.500s", relation, actual[relation], rows)
		}
	}
}

// populateAllTables stores a row in every table. It leaves one sweep whose worker was killed mid-pass, with an expired heartbeat, and one queued
// sweep.
func populateAllTables(t *testing.T, url string) faultFixture {
	u := newCLI(t, "DATABASE_URL="+url, forceShardingEnv)
	u.mustRun("run", releaseInputDirectory+"pictures", "-m2", "-c1")
	u.mustRun("run", releaseInputDirectory+"floats.npy", "-m3", "--method=protodash")
	table, other := writePointsCSV(t, 90), writeProductionCSV(t)
	u.mustRun("run", table, "--name=small", "--label=kind", "--scale=learned", "--test", table,
		"--predictions", writeTempFile(t, "model.csv", "guess\n"+strings.Repeat("a\nb\nb\n", 30)))
	newCLI(t, "DATABASE_URL="+url, "MMDCRITIC_LONG_JOB=1ns").mustRun("run", writeRareGroupCSV(t), "-m3", "--name=kept", "--where=row_index > 0") // caches the kernel means, as any long pass does
	u.mustRun("map", "small")
	audited := writeAuditFiles(t)
	u.mustRun(audited.buildArgs("--predictions", audited.probabilities)...)
	u.mustRun("two-sample", "small", other)
	u.mustRun("two-sample", "small", other, "--series=new")
	u.mustRun("import", writeTempFile(t, "odd.csv", "x,text\n1e-310,\"tab\t, line\n\\N\"\n-0,\\.\n,é\n"), "--id=text")

	r := newReferenceSweep(t).newFaultFixture(u, url)
	r.blockWrite(shardWrite)
	serverURL, worker := r.submitSweep(), r.startWorker()
	r.waitForBlockedCount(1)
	r.waitForSQL("SELECT count(*) > 0 FROM store.progress JOIN store.runs USING (job_id)", "true")
	worker.stop(syscall.SIGKILL)
	r.unblockWrites()
	r.executeSQL(`DROP SCHEMA test CASCADE;
		UPDATE store.progress SET reported_at = '2020-01-01'; UPDATE store.river_job SET created_at = '2020-01-01', attempted_at = '2020-01-01'`)
	r.mustSendRequest("POST", serverURL+"/api/runs", `{"dataset": "small"}`)
	return r
}

func TestBackup_RestoresEveryTable(t *testing.T) {
	t.Parallel()
	source, target, directory := pgtest.NewDatabase(t), pgtest.NewDatabase(t), t.TempDir()
	r := populateAllTables(t, source)
	// The text of a value must not depend on either server's settings.
	r.executeSQL(`DO $$ BEGIN EXECUTE format('ALTER DATABASE %I SET extra_float_digits = -3; ALTER DATABASE %1$I SET DateStyle = ''SQL, DMY''', current_database()); END $$`)
	assertContains(t, r.mustRun("backup", directory+"/1.zip"), "Backed up 9 datasets and 7 runs")
	r.executeSQL(`DO $$ BEGIN EXECUTE format('ALTER DATABASE %I RESET ALL', current_database()); END $$`)
	expected := dumpRelations(t, source)
	for relation, rows := range expected {
		if rows == "" && relation != "ONLY store.tasks" {
			t.Errorf("%s is empty, so its round trip is not tested: fill it in storeEverything", relation)
		}
	}

	embedded := newCLI(t, "MMDCRITIC_HOME="+pgtest.NewHomeDir(t))
	assertContains(t, embedded.mustRun("restore", directory+"/1.zip"), "Restored 9 datasets and 7 runs")
	u := newCLI(t, "DATABASE_URL="+target, forceShardingEnv)
	u.mustRun("restore", writeTempFile(t, "2.zip", embedded.mustRun("backup", "-")))
	assertSameRelations(t, dumpRelations(t, target), expected)

	u.startProcess("worker")
	u.waitForQuery("SELECT count(*) FROM runs WHERE status = 'done'", "7")
	assertEqual(t, formatSelectedRows(u.decodeRuns("show", "5")[0]), r.selections[0])
	assertEqual(t, fmt.Sprint(*u.decodeRuns("run", "small")[0].ID), "8")
}

func TestBackup_IsConsistentSnapshot(t *testing.T) {
	t.Parallel()
	source, target, file := pgtest.NewDatabase(t), pgtest.NewDatabase(t), filepath.Join(t.TempDir(), "b.zip")
	u := newCLI(t, "DATABASE_URL="+source)
	u.mustRun("run", writePointsCSV(t, 60))
	expected := dumpRelations(t, source)

	// The backup copies some tables and then blocks on this one. All data is deleted before it continues.
	conn := connectDatabase(t, source)
	defer conn.Close(context.Background())
	_, err := conn.Exec(t.Context(), "BEGIN; LOCK store.prototypes")
	requireNoError(t, err)
	backup := u.startProcess("backup", file)
	waitUntil(t, "the backup waits", func() bool {
		return len(queryColumn(t, source, "SELECT query FROM pg_stat_activity WHERE wait_event = 'relation' AND datname = current_database()")) > 0
	})
	if _, err := os.Stat(file); err == nil {
		t.Error("an incomplete backup exists under the final name")
	}
	_, err = conn.Exec(t.Context(), "DELETE FROM store.datasets; COMMIT")
	requireNoError(t, err)
	requireNoError(t, backup.Wait())

	newCLI(t, "DATABASE_URL="+target).mustRun("restore", file)
	assertSameRelations(t, dumpRelations(t, target), expected)
}

// rewriteArchiveEntry returns a valid copy of archive, with pattern replaced in the entry called name.
func rewriteArchiveEntry(t *testing.T, archive []byte, name, pattern, replacement string) string {
	source, err := zip.NewReader(bytes.NewReader(archive), int64(len(archive)))
	requireNoError(t, err)
	var changed bytes.Buffer
	target := zip.NewWriter(&changed)
	for _, file := range source.File {
		content, err := fs.ReadFile(source, file.Name)
		requireNoError(t, err)
		if file.Name == name {
			content = regexp.MustCompile(pattern).ReplaceAll(content, []byte(replacement))
		}
		entry, err := target.Create(file.Name)
		requireNoError(t, err)
		_, err = entry.Write(content)
		requireNoError(t, err)
	}
	requireNoError(t, target.Close())
	return changed.String()
}

func TestRestore_FailureChangesNothing(t *testing.T) {
	t.Parallel()
	url, file := pgtest.NewDatabase(t), filepath.Join(t.TempDir(), "b.zip")
	u := newCLI(t, "DATABASE_URL="+url)
	u.mustRun("run", writePointsCSV(t, 300))
	u.mustRun("backup", file)
	backedUp, reader := dumpRelations(t, url), u.mustRun("connect")
	u.mustRun("import", releaseInputDirectory+"floats.npy")
	expected := dumpRelations(t, url)

	archive, err := os.ReadFile(file)
	requireNoError(t, err)
	flipped := bytes.Clone(archive)
	flipped[bytes.Index(archive, []byte("dataset_chunks.tsv"))+500] ^= 1
	foreign, err := os.ReadFile(releaseInputDirectory + "images.npz")
	requireNoError(t, err)
	const manifest = "mmdcritic-backup.json"
	for _, testCase := range []struct{ content, expected string }{
		{"", "is truncated"},
		{string(archive[:len(archive)-1]), "is truncated"},
		{string(archive[:len(archive)/2]), "is truncated"},
		{"-- PostgreSQL database dump\n", "not a backup"},
		{string(foreign), "is not a backup"},
		{string(flipped), "corrupt (dataset_chunks.tsv"},
		{rewriteArchiveEntry(t, archive, manifest, `"mmdcritic":\d+`, `"mmdcritic":9999`), "newer mmdcritic"},
		{rewriteArchiveEntry(t, archive, manifest, `"river":\d+`, `"river":9999`), "newer mmdcritic"},
		{rewriteArchiveEntry(t, archive, manifest, `"format":1`, `"format":2`), "newer mmdcritic"},
		{rewriteArchiveEntry(t, archive, manifest, `"mmdcritic":\d+`, `"mmdcritic":-1`), "corrupt"},
		{rewriteArchiveEntry(t, archive, manifest, `\{"name":"histograms".*?\},`, ""), "is missing the table histograms"},
		{rewriteArchiveEntry(t, archive, "sweeps.tsv", `.*\n`, ""), "nothing was restored"}, // detected only after all tables are loaded
	} {
		u.assertFails(testCase.expected, "restore", "--force", writeTempFile(t, "bad.zip", testCase.content))
	}
	u.assertFails("no such file", "restore", file+".missing")
	u.assertFails("not a regular file", "restore", t.TempDir())
	u.assertFails("contains 2 datasets", "restore", file)

	executeSQL(t, url, "CREATE VIEW mine AS SELECT id FROM runs")
	u.assertFails("public.mine would be lost", "restore", "--force", file)
	executeSQL(t, url, "DROP VIEW mine")

	worker := u.startProcess("worker")
	worker.readLastField()
	u.assertFails("stop every server and worker", "restore", "--force", file)
	worker.stop(syscall.SIGTERM)
	assertSameRelations(t, dumpRelations(t, url), expected)

	u.mustRun("restore", "--force", file)
	assertSameRelations(t, dumpRelations(t, url), backedUp)
	assertEqual(t, queryColumn(t, strings.TrimSpace(reader), "SELECT name FROM datasets")[0], "points")
}

func TestBackup_FailureLeavesNoFile(t *testing.T) {
	t.Parallel()
	url, file := pgtest.NewDatabase(t), writeTempFile(t, "b.zip", "precious")
	u := newCLI(t, "DATABASE_URL="+url)
	u.assertFails("add --force", "backup", file)
	u.assertFails("no mmdcritic schema", "backup", "--force", file)
	u.mustRun("datasets")
	executeSQL(t, url, "INSERT INTO store.goose_db_version (version_id, is_applied) VALUES (9999, true)")
	for _, args := range [][]string{{"backup", "--force", file}, {"serve", "--listen=127.0.0.1:0"}, {"worker"}, {"runs"}} {
		u.assertFails("install a newer mmdcritic", args...)
	}
	content, err := os.ReadFile(file)
	requireNoError(t, err)
	entries, err := os.ReadDir(filepath.Dir(file))
	requireNoError(t, err)
	assertEqual(t, fmt.Sprint(len(entries), " ", string(content)), "1 precious")
}
