//go:build linux

package main

import (
	"crypto/rand"
	"encoding/csv"
	"encoding/json"
	"fmt"
	"math"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"

	"github.com/mmdcritic/mmdcritic/internal/postgres/pgtest"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

const releaseInputDirectory = "testdata/releases/inputs/"

// A releaseDirectory is the directory that holds the database of one released version and the output of its commands.
type releaseDirectory string

// forEachRelease runs test on every release whose directory contains fileName.
func forEachRelease(t *testing.T, fileName string, test func(*testing.T, releaseDirectory)) {
	t.Parallel()
	paths, err := filepath.Glob("testdata/releases/*/" + fileName)
	if len(paths) == 0 {
		t.Fatalf("no release has %s: %v", fileName, err)
	}
	for _, path := range paths {
		t.Run(filepath.Base(filepath.Dir(path)), func(t *testing.T) {
			t.Parallel()
			test(t, releaseDirectory(filepath.Dir(path)))
		})
	}
}

func TestOpenReleaseDatabase(t *testing.T) {
	forEachRelease(t, "database.sql", func(t *testing.T, r releaseDirectory) {
		owner, reader := createUnprivilegedDatabase(t)
		r.loadDump(t, owner)
		login, _ := url.Parse(reader)
		executeSQL(t, owner, "GRANT SELECT ON ALL TABLES IN SCHEMA public TO "+login.User.Username()) // as the release did
		u := newCLI(t, "DATABASE_URL="+owner, "MMDCRITIC_READER_URL="+reader)
		r.assertCompatible(u)
		for _, view := range queryColumn(t, owner, listViewsSQL) {
			u.queryCSV("TABLE " + view)
		}
	})
}

func TestBackUpReleaseDatabase(t *testing.T) {
	forEachRelease(t, "database.sql", func(t *testing.T, r releaseDirectory) {
		old, backupPath := pgtest.NewDatabase(t), filepath.Join(t.TempDir(), "old.zip")
		r.loadDump(t, old)
		before := dumpRelations(t, old)
		newCLI(t, "DATABASE_URL="+old).mustRun("backup", backupPath)
		assertSameRelations(t, dumpRelations(t, old), before) // backup must not migrate the schema
		r.assertCompatible(restoreBackup(t, backupPath))
	})
}

func TestRestoreReleaseBackup(t *testing.T) {
	forEachRelease(t, "backup.zip", func(t *testing.T, r releaseDirectory) {
		r.assertCompatible(restoreBackup(t, filepath.Join(string(r), "backup.zip")))
	})
}

// restoreBackup restores backupPath into a new database, and returns a fixture for that database.
func restoreBackup(t *testing.T, backupPath string) cliFixture {
	owner, reader := createUnprivilegedDatabase(t)
	u := newCLI(t, "DATABASE_URL="+owner, "MMDCRITIC_READER_URL="+reader)
	u.mustRun("restore", backupPath)
	return u
}

// createUnprivilegedDatabase returns the URLs of a new database's owner, who may create neither roles nor databases, and of a reader for it.
func createUnprivilegedDatabase(t *testing.T) (owner, reader string) {
	admin, name := pgtest.NewDatabase(t), "plain_"+strings.ToLower(rand.Text())
	executeSQL(t, admin, fmt.Sprintf("CREATE ROLE %s LOGIN PASSWORD 'p'; CREATE ROLE %[1]s_reader LOGIN PASSWORD 'p'; GRANT %[1]s TO current_user", name))
	executeSQL(t, admin, fmt.Sprintf("CREATE DATABASE %s OWNER %[1]s TEMPLATE template0", name)) // as on any server
	as := func(role string) string {
		u, err := url.Parse(admin)
		requireNoError(t, err)
		u.User, u.Path = url.UserPassword(role, "p"), "/"+name
		return u.String()
	}
	return as(name), as(name + "_reader")
}

func (r releaseDirectory) readFile(t *testing.T, name string) string {
	content, err := os.ReadFile(filepath.Join(string(r), name))
	requireNoError(t, err)
	return string(content)
}

func (r releaseDirectory) loadDump(t *testing.T, url string) {
	executeSQL(t, url, r.readFile(t, "database.sql"))
	executeSQL(t, url, "INSERT INTO store.reader (name, password) VALUES ('reader_' || current_database(), 'p')")
}

// assertCompatible checks the current program against the release's recorded output, on the release's database.
func (r releaseDirectory) assertCompatible(u cliFixture) {
	t := u.t
	u.env = append(u.env, "TZ=UTC", "PGTZ=UTC")
	r.assertViews(u)
	assertJSON(t, "datasets", u.mustRun("datasets", "--json"), r.readFile(t, "datasets.jsonl"), isIdentical)
	var runs strings.Builder
	for id := range strings.FieldsSeq(u.queryCSV("SELECT id FROM runs ORDER BY id")) {
		runs.WriteString(u.mustRun("show", id, "--json"))
	}
	assertJSON(t, "runs", runs.String(), r.readFile(t, "runs.jsonl"), isSameRunField)
	if filepath.Base(string(r)) != "ee0d34c" { // which predates predict, two-sample and map
		r.assertCommands(u)
		assertContains(t, u.mustRun("two-samples", "1"), "of a single-kernel test")
		assertEqual(t, u.queryCSV("SELECT (mmd_p_value = p_value AND effect IS NULL AND evidence IS NULL)::text FROM two_samples WHERE id = 1"), "true")
	}

	datasets := u.queryCSV("SELECT id, name FROM datasets ORDER BY id")
	u.mustRun("import", releaseInputDirectory+"table.csv", "--label=kind", "--id=key")
	for _, name := range []string{"images.npz", "floats.npy", "pictures"} {
		u.mustRun("import", releaseInputDirectory+name)
	}
	assertEqual(t, u.queryCSV("SELECT id, name FROM datasets ORDER BY id"), datasets)

	assertPagesLoad(u, finishPendingTasks(u))
}

// finishPendingTasks starts a server, waits for its queues to drain, and returns its URL. Each pending run and two-sample test
// must give the result that the release stored for the same settings.
func finishPendingTasks(u cliFixture) (serverURL string) {
	t := u.t
	runDuplicates := findFinishedDuplicates(u, "runs",
		"dataset_id, method, kernel, gamma_multiple, scale, prototype_count, criticism_count, criticism_rule, seed, predictions")
	testDuplicates := findFinishedDuplicates(u, "two_samples", "a_dataset_id, b_dataset_id, kernel, gamma_multiple, scale, permutations, seed")
	if len(runDuplicates) == 0 {
		t.Fatal("the database has no pending run")
	}

	serverURL = u.startProcess("serve", "--listen=127.0.0.1:0").readLastField()
	u.waitForQuery(`SELECT count(*) FROM (SELECT status FROM runs UNION ALL SELECT status FROM two_samples UNION ALL SELECT status FROM maps) tasks
		WHERE status IN ('queued', 'running')`, "0")
	for pendingID, finishedID := range runDuplicates {
		if actual, expected := formatSelectedRows(u.decodeRuns("show", pendingID)[0]), formatSelectedRows(u.decodeRuns("show", finishedID)[0]); actual != expected {
			t.Errorf("run %s selected %s, expected run %s's %s", pendingID, actual, finishedID, expected)
		}
	}
	for pendingID, finishedID := range testDuplicates {
		const selectResult = "SELECT status, mmd_p_value, round(mmd2::numeric, 5) FROM two_samples WHERE id = "
		assertEqual(t, u.queryCSV(selectResult+pendingID), u.queryCSV(selectResult+finishedID))
	}
	assertEqual(t, u.queryCSV("SELECT id, status, error FROM maps WHERE status <> 'done' OR point_count = 0"), "")
	return serverURL
}

// findFinishedDuplicates maps the id of each pending task in view to that of the first finished task with equal settingColumns.
func findFinishedDuplicates(u cliFixture, view, settingColumns string) map[string]string {
	duplicates := map[string]string{}
	for line := range strings.FieldsSeq(u.queryCSV(fmt.Sprintf(`
		SELECT id, twin_id FROM (SELECT id, status, min(id) FILTER (WHERE status = 'done') OVER (PARTITION BY %s) AS twin_id FROM %s) tasks
		WHERE status IN ('queued', 'running')`, settingColumns, view))) {
		pendingID, finishedID, _ := strings.Cut(line, ",")
		if finishedID == "" {
			u.t.Fatalf("%s: pending task %s repeats no finished task", view, pendingID)
		}
		duplicates[pendingID] = finishedID
	}
	return duplicates
}

func assertPagesLoad(u cliFixture, serverURL string) {
	paths := u.queryCSV(`SELECT unnest(ARRAY['/', '/datasets', '/runs', '/queue', '/two-samples'])
		UNION SELECT '/compare?runs=1%2C2%2C' || max(id) FROM runs WHERE dataset = 'table' AND status = 'done'
		UNION SELECT '/datasets/' || id || unnest(ARRAY['', '/rows/0']) FROM datasets
		UNION SELECT unnest(ARRAY['', '/api']) || '/runs/' || id FROM runs
		UNION SELECT '/runs/' || run_id || '/prototypes/' || row_index FROM prototypes WHERE rank = 1
		UNION SELECT '/map?runs=' || min(id) FROM runs WHERE status = 'done' GROUP BY dataset_id, scale
		UNION SELECT '/api/maps/' || id || '/points' FROM maps
		UNION SELECT unnest(ARRAY['', '/api']) || '/two-samples/' || id FROM two_samples`)
	for path := range strings.FieldsSeq(paths) {
		requireNoError(u.t, sendRequest(u.t.Context(), "GET", serverURL+path, ""))
	}
}

// assertCommands repeats each command in commands.txt, where a line "$ ARGUMENTS" precedes the command's output.
func (r releaseDirectory) assertCommands(u cliFixture) {
	for entry := range strings.SplitSeq(strings.TrimPrefix(r.readFile(u.t, "commands.txt"), "$ "), "\n$ ") {
		commandLine, expected, _ := strings.Cut(entry, "\n")
		arguments := strings.Fields(strings.ReplaceAll(commandLine, "inputs/", releaseInputDirectory))
		isEqual := isIdentical
		if arguments[0] == "predict" {
			isEqual = isSamePrediction
		}
		assertJSON(u.t, commandLine, u.mustRun(arguments...), expected, isEqual)
	}
}

// assertViews compares every row of each recorded view. The recorded columns must still be the view's first.
func (r releaseDirectory) assertViews(u cliFixture) {
	files, err := os.ReadDir(filepath.Join(string(r), "views"))
	requireNoError(u.t, err)
	for _, file := range files {
		view, recorded := strings.TrimSuffix(file.Name(), ".csv"), r.readFile(u.t, "views/"+file.Name())
		headerLine, _, _ := strings.Cut(recorded, "\n")
		header := strings.Split(headerLine, ",")
		// The only permitted difference: default_scale may be robust where a release without that scale recorded standard.
		defaultScaleIndex := slices.Index(header, "default_scale")
		allowsRobust := defaultScaleIndex >= 0 && !strings.Contains(recorded, ",robust,")
		parseRows := func(text string) []string {
			records, err := csv.NewReader(strings.NewReader(text)).ReadAll()
			requireNoError(u.t, err)
			return slices.Sorted(slices.Values(slice.Map(records, func(cells []string) string {
				if allowsRobust && cells[defaultScaleIndex] == "robust" {
					cells[defaultScaleIndex] = "standard"
				}
				return fmt.Sprintf("%q", cells[:len(header)])
			})))
		}
		actual, expected := parseRows(u.mustRun("sql", "--csv", "TABLE "+view)), parseRows(recorded)
		if len(actual) != len(expected) {
			u.t.Errorf("view %s has %d rows, expected %d", view, len(actual)-1, len(expected)-1)
			continue
		}
		for i := range expected {
			if actual[i] != expected[i] {
				u.t.Errorf("view %s has row %s, expected %s", view, actual[i], expected[i])
				break
			}
		}
	}
}

// A scalarComparer reports whether two JSON scalars at path are equal.
type scalarComparer func(path string, actual, expected any) bool

func isIdentical(_ string, actual, expected any) bool { return actual == expected }

// isSameRunField ignores the step of an interrupted run, which depends on the time since its last heartbeat.
func isSameRunField(path string, actual, expected any) bool {
	return actual == expected || strings.HasSuffix(path, ".step")
}

// isSamePrediction tolerates rounding in the values that predict recomputes, which depends on the instruction set.
// The witness is summed in float32 or integers, and the distance in float64.
func isSamePrediction(path string, actual, expected any) bool {
	actualNumber, isActualNumber := actual.(float64)
	expectedNumber, isExpectedNumber := expected.(float64)
	if !isActualNumber || !isExpectedNumber {
		return actual == expected
	}
	tolerance := 1e-9
	if strings.HasSuffix(path, ".witness") {
		tolerance = 1e-5
	}
	return math.Abs(actualNumber-expectedNumber) <= tolerance*max(1, math.Abs(expectedNumber))
}

// assertJSON requires each field of expectedLines in actualLines, both JSON Lines. actualLines may have additional fields.
func assertJSON(t *testing.T, name, actualLines, expectedLines string, isEqual scalarComparer) {
	t.Helper()
	parseLines := func(lines string) (values any) {
		requireNoError(t, json.Unmarshal([]byte("["+strings.ReplaceAll(strings.TrimSpace(lines), "\n", ",")+"]"), &values))
		return values
	}
	var compareValues func(path string, actual, expected any)
	compareValues = func(path string, actual, expected any) {
		switch expected := expected.(type) {
		case map[string]any:
			fields, _ := actual.(map[string]any)
			for name, value := range expected {
				compareValues(path+"."+name, fields[name], value)
			}
		case []any:
			items, _ := actual.([]any)
			if len(items) != len(expected) {
				t.Errorf("%s has %d items, expected %d", path, len(items), len(expected))
				return
			}
			for i, value := range expected {
				compareValues(fmt.Sprintf("%s[%d]", path, i), items[i], value)
			}
		default:
			if !isEqual(path, actual, expected) {
				t.Errorf("%s is %v, expected %v", path, actual, expected)
			}
		}
	}
	compareValues(name+": ", parseLines(actualLines), parseLines(expectedLines))
}

func connectDatabase(t *testing.T, url string) *pgx.Conn {
	t.Helper()
	conn, err := pgx.Connect(t.Context(), url)
	requireNoError(t, err)
	return conn
}

func executeSQL(t *testing.T, url, sql string) {
	t.Helper()
	conn := connectDatabase(t, url)
	defer conn.Close(t.Context())
	_, err := conn.Exec(t.Context(), sql)
	requireNoError(t, err)
}

func queryColumn(t *testing.T, url, sql string) []string {
	t.Helper()
	conn := connectDatabase(t, url)
	defer conn.Close(t.Context())
	rows, _ := conn.Query(t.Context(), sql)
	values, err := pgx.CollectRows(rows, pgx.RowTo[string])
	requireNoError(t, err)
	return values
}
