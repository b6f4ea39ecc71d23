//go:build unix

package main

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
)

func TestRun_MatchesPublishedMNISTResult(t *testing.T) {
	assertContains(t, newCLIWithoutDatabase(t).mustRun("run", requireTestData(t, "mnist-5k.npz"), "--no-store"),
		"Prototypes: 4964, 239, 964, 4850, ", "Criticisms: 3925, 3339, 4951, 237, 4405\n", "0.006004")
}

func TestRun_EdgeCasesMatchFloat64(t *testing.T) {
	u := newCLIWithoutDatabase(t)
	for args, expected := range map[string]string{
		"two-pairs.csv --scale none --gamma 1 -m 3 -c 1": "[0 2 1] []",
		"zero-median.csv --scale none -m 2 -c 2":         "[0 8] [9]",
		"duplicates.csv -m 6 -c 4":                       "[5 27 10 2 6 33] [14 0 8 9]",
		"offset.csv --scale none":                        "[222 219 101 250 152 127 55 227 278 139 291 179 27 276 231 286 260 106 150 261] [16 175 165 299 271]",
	} {
		assertEqual(t, formatSelectedRows(u.decodeRuns(strings.Fields("run --no-store testdata/edge-" + args)...)[0]), expected)
	}
}

func TestRun_StoredMatchesUnstored(t *testing.T) {
	u, file := newCLIWithDatabase(t), writePointsCSV(t, 900)
	unstored := u.decodeRuns("run", file, "--label", "kind", "--no-store")[0]
	assertEqual(t, u.queryCSV("SELECT count(*) FROM datasets"), "0")
	assertContains(t, u.mustRun("import", file, "--label", "kind"), "points: 900 rows, 2 features", "x, y")

	stored := u.decodeRuns("run", "points")[0]
	if unstored.ID != nil || *stored.ID != 1 || stored.Gamma != unstored.Gamma || *stored.Accuracy != *unstored.Accuracy {
		t.Errorf("stored %+v, unstored %+v", stored.RunMetrics, unstored.RunMetrics)
	}
	assertEqual(t, formatSelectedRows(stored), formatSelectedRows(unstored))
	assertEqual(t, formatSelectedRows(u.decodeRuns("run", "points", "--no-store")[0]), formatSelectedRows(stored))
	if shown := u.decodeRuns("show", "1")[0]; !reflect.DeepEqual(shown, stored) {
		t.Errorf("show gave %+v, expected %+v", shown, stored)
	}
	assertEqual(t, u.queryCSV(`SELECT (SELECT '[' || string_agg(row_index::text, ' ' ORDER BY rank) || ']' FROM prototypes) || ' ' ||
		(SELECT '[' || string_agg(row_index::text, ' ' ORDER BY rank) || ']' FROM criticisms)`), formatSelectedRows(stored))
	assertEqual(t, u.queryCSV("SELECT count(*), count(DISTINCT nearest_prototype) FROM run_rows WHERE run_id = 1"), "900,20")
	assertContains(t, u.mustRun("show", "1"), "Run 1 on points (900 rows)", fmt.Sprint("Prototypes: ", stored.Prototypes[0].Row), "-represented")

	u.mustRun("run", file, "--label", "kind")
	assertEqual(t, u.queryCSV("SELECT count(*) FROM datasets"), "1")
	assertContains(t, u.mustRun("datasets"), "points", "900")
}

func TestRun_SweepHasEveryCombination(t *testing.T) {
	u, file := newCLIWithDatabase(t), writePointsCSV(t, 300)
	sweep := u.decodeRuns("run", file, "--kernel", "rbf,matern32", "--gamma", "0.25x,auto", "--gamma", "3")
	if len(sweep) != 6 || sweep[0].Gamma != sweep[1].Gamma/4 || sweep[5].Gamma != 3 {
		t.Fatalf("got %+v", sweep)
	}
	for _, r := range sweep {
		assertEqual(t, formatSelectedRows(r), formatSelectedRows(u.decodeRuns("run", file, "--no-store", "--kernel", string(r.Settings.Kernel), "--gamma", r.Settings.Gamma.String())[0]))
	}
	assertEqual(t, fmt.Sprint(len(u.decodeRuns("runs")), len(u.decodeRuns("runs", "--kernel", "rbf")), len(u.decodeRuns("runs", "-n", "2"))), "6 3 2")
	assertContains(t, u.mustRun("compare", "1,2", "5"), "matern32", "0.25x", "Overlap", "100.0%", "Cross-score", "Criticisms, with similar rows")
}

func TestCommands_InvalidInputPrintsOneLineAndStoresNothing(t *testing.T) {
	u, file := newCLIWithDatabase(t), writePointsCSV(t, 40)
	npy := "\x93NUMPY\x01\x00\x76\x00" + fmt.Sprintf("%-117s\n", "{'descr': '<f8', 'fortran_order': False, 'shape': (50, 2)}")
	for cause, args := range map[string][]string{
		"data's 4 rows":            {"run", "testdata/edge-two-pairs.csv", "--prototypes=6"},
		"identical":                {"run", "testdata/edge-same-rows.csv", "-m2", "-c1"},
		"are all identical":        {"run", writeTempFile(t, "ray.csv", "a,b\n1,0\n2,0\n3,0\n"), "--scale=unit", "-m1", "-c1"},
		"infinite":                 {"run", writeTempFile(t, "inf.csv", "a,b\n1,2\ninf,3\n4,5\n"), "-m1", "-c1"},
		"robust scale":             {"run", writeTempFile(t, "huge.csv", "a\n1e200\n2\n4\n"), "--scale=none", "-m1", "-c1"},
		`gamma "0"`:                {"run", file, "--gamma=0"},
		`gamma "nan"`:              {"run", file, "--gamma=1,nan"},
		"comes to 0":               {"run", file, "--gamma=5e-324x"},
		"matern32":                 {"run", file, "--kernel=gaussian"},
		"prototypes must be":       {"run", file, "--prototypes=0"},
		"kind":                     {"import", file, "--label=species"},
		"cut.npy":                  {"import", writeTempFile(t, "cut.npy", npy+"short")},
		"no file or stored":        {"run", "nothing.csv"},
		"no run 9":                 {"show", "9"},
		"not a run id":             {"compare", "1", "two"},
		"column 8":                 {"sql", "SELECT nothing FROM runs"},
		"unknown flag --exemplars": {"run", file, "--exemplars=3"},
	} {
		stdout, stderr, status := u.tryRun(args...)
		if status == 0 || stdout != "" || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, cause) {
			t.Errorf("%v: exit %d, printed %q and %q; expected one line with %q", args, status, stdout, stderr, cause)
		}
	}
	assertEqual(t, u.queryCSV("SELECT (SELECT count(*) FROM datasets), (SELECT count(*) FROM runs)"), "0,0")
}

func TestCommands_EscapeControlCharacters(t *testing.T) {
	u := newCLIWithDatabase(t)
	file := writeTempFile(t, "text.csv", "x,na\x1b[2Jme\n1,\"=1+1\x1b]0;title\a\"\n2,\"two\nlines\"\n7,\u202eback\n")
	stdout, stderr, _ := u.tryRun("run", file, "--label", "na\x1b[2Jme", "-m2", "-c1")
	all := stdout + stderr + u.mustRun("show", "1") + u.mustRun("sql", "SELECT label FROM dataset_rows")
	if strings.ContainsAny(all, "\x1b\a\u202e") {
		t.Errorf("printed control characters: %q", all)
	}
	assertContains(t, all, `two\nlines`, `\x1b]0;title`)
	assertContains(t, u.queryCSV("SELECT label FROM dataset_rows"), "'=1+1")
}

func TestHelp_NeedsNoDatabase(t *testing.T) {
	u := newCLIWithoutDatabase(t)
	assertContains(t, u.mustRun(), "demo", "DATABASE_URL")
	assertContains(t, u.mustRun("run", "--help"), "matern52", "--no-store", "--label")
	assertContains(t, u.mustRun("--version"), "mmdcritic ")
}
