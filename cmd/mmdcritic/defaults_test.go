//go:build linux

package main

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
)

const groupsHeader = "name,amount,age,height,kind\n"

// generateGroupLines returns CSV lines of three classes that only amount separates.
func generateGroupLines(rowCount int) (lines []string) {
	random := rand.New(rand.NewPCG(1, 0))
	for row := range rowCount {
		group := random.IntN(3)
		lines = append(lines, fmt.Sprintf("row %d,%.1f,%.0f,%.1f,%c\n",
			row, 20+30*float64(group)+3*random.NormFloat64(), 40+10*random.NormFloat64(), 170+8*random.NormFloat64(), 'a'+group))
	}
	return lines
}

func listSelectedRows(r apitypes.Run, offset int) (rows []int) {
	for _, row := range r.SelectedRowIndexes() {
		rows = append(rows, row+offset)
	}
	return rows
}

func TestRun_ExtremeCell(t *testing.T) {
	u, lines := newCLIWithDatabase(t), generateGroupLines(600)
	lines[300] = "row 300,9999999,40,170,a\n"
	file := writeTempFile(t, "groups.csv", groupsHeader+strings.Join(lines, ""))
	for _, scale := range []string{"", "learned"} {
		r := u.decodeRuns("run", file, "--label=kind", "--scale="+scale)[0]
		if *r.Accuracy < 0.8 || !slices.Equal(r.TransformedColumns, []string{"amount"}) {
			t.Errorf("scale %q: accuracy %.2f and transformed columns %q", scale, *r.Accuracy, r.TransformedColumns)
		}
		_, stderr, _ := u.tryRun("predict", fmt.Sprint(*r.ID), file, "--csv")
		assertContains(t, stderr, fmt.Sprintf("Accuracy on these rows: %.1f%%", 100**r.Accuracy))
	}
	assertContains(t, u.mustRun("show", "1"), "scale robust", `Transformed for outliers or a long tail: "amount".`)
	assertEqual(t, u.queryCSV("SELECT transformed_columns[1] FROM runs WHERE id = 1"), "amount")
}

func TestRun_EmptyRows(t *testing.T) {
	u, lines := newCLIWithDatabase(t), strings.Join(generateGroupLines(300), "")
	clean := writeTempFile(t, "clean.csv", groupsHeader+lines)
	file := writeTempFile(t, "blank.csv", groupsHeader+"first,,,,a\nsecond,,,,z\nthird,,,,\n"+lines)
	for _, flag := range []string{"--method=mmd-critic", "--method=k-medoids", "--local", "--per-label", "--scale=learned"} {
		actual, expected := u.decodeRuns("run", file, "--label=kind", flag)[0], u.decodeRuns("run", clean, "--label=kind", flag, "--no-store")[0]
		if !slices.Equal(actual.SelectedRowIndexes(), listSelectedRows(expected, 3)) || actual.MMD2 != expected.MMD2 || *actual.Accuracy != *expected.Accuracy || actual.ExcludedRows != 3 {
			t.Errorf("%s: selected %v, expected %v", flag, actual.SelectedRowIndexes(), listSelectedRows(expected, 3))
		}
		// predict reproduces the stored witness only if it also excludes the empty rows.
		fields := strings.Split(strings.Split(u.mustRun("predict", fmt.Sprint(*actual.ID), file, "--csv"), "\n")[1+actual.Criticisms[0].Row], ",")
		assertEqual(t, u.queryCSV(fmt.Sprintf("SELECT abs(%s - (%g)) < 1e-5", fields[len(fields)-1], actual.Criticisms[0].Witness)), "t")
	}
	assertEqual(t, u.queryCSV("SELECT round(sum(share)::numeric, 9) = 1 FROM prototypes WHERE run_id = 1"), "t")
	assertEqual(t, u.queryCSV("SELECT string_agg(row_index::text, ' ') FROM run_rows WHERE run_id = 1 AND num_nulls(witness, nearest_prototype, distance) = 3"), "0 1 2")
	assertContains(t, u.mustRun("show", "1"), "Left out: 3 rows without values.")
	assertContains(t, u.mustRun("predict", "1", file, "--json"), `"nearest_prototype":null,"distance":null,"witness":null`)
	if comparison := u.mustRun("compare", "1", "3", "4"); strings.Contains(comparison, "NaN") {
		t.Error(comparison)
	}
	directory := t.TempDir()
	u.mustRun("export", "1", "--output", directory)
	u.mustRun("export", "1", "--output", directory, "--only=scores", "--format=parquet")
	paths, _ := filepath.Glob(filepath.Join(directory, "*scores.csv"))
	scores, err := os.ReadFile(paths[0])
	requireNoError(t, err)
	assertContains(t, string(scores), "\n1,0,,,,")
	serverURL := u.startProcess("serve", "--listen=127.0.0.1:0").readLastField()
	for _, path := range []string{"/runs/1", "/runs/1/farthest", "/runs/1/predict?dataset=1", "/compare?runs=1%2C4"} {
		requireNoError(t, sendRequest(t.Context(), "GET", serverURL+path, ""))
	}
}

func TestRun_MostlyMissingRowsAreNeverSelected(t *testing.T) {
	u := newCLIWithoutDatabase(t)
	file := writeTempFile(t, "sparse.csv", groupsHeader+"first,50,,,a\nsecond,,40,,b\n"+strings.Join(generateGroupLines(12), ""))
	for _, r := range u.decodeRuns("run", file, "--label=kind", "-m8", "-c6", "--no-store", "--method=mmd-critic,refined,protodash,protogreedy,k-medoids,random") {
		if rows := r.SelectedRowIndexes(); len(rows) != 12 || slices.Min(rows) != 2 || r.ExcludedRows != 0 || r.IneligibleRows != 2 {
			t.Errorf("%s selected %v, expected rows 2 to 13", r.Settings.Method, rows)
		}
	}
	_, message, _ := u.tryRun("run", file, "--label=kind", "-m13", "-c0", "--no-store")
	assertContains(t, message, "only 12 of 14 rows have at least half as many values")
}

func TestRun_ZeroVectorsUnderUnitScale(t *testing.T) {
	r := newCLIWithoutDatabase(t).decodeRuns("run", writeTempFile(t, "vectors.csv", "x,y\n0,0\n0,0\n1,0.1\n-1,0.1\n0.1,1\n0.1,-1\n"), "--scale=unit", "-m2", "-c2", "--no-store")[0]
	if slices.Min(r.SelectedRowIndexes()) != 2 || r.ExcludedRows != 2 {
		t.Errorf("selected %v and excluded %d rows, expected to exclude rows 0 and 1", r.SelectedRowIndexes(), r.ExcludedRows)
	}
}

func TestRun_IdenticalPrototypesAreShownOnce(t *testing.T) {
	u := newCLIWithDatabase(t)
	output := u.mustRun("run", writeTempFile(t, "plans.csv", "plan\n"+strings.Repeat("basic\nbasic\nplus\npro\n", 10)), "-m8")
	assertContains(t, output, "Prototypes: 0 ×4, 2 ×2, 3 ×2\n", "copies", "Found 0 of the 5 criticisms requested")
	if strings.Contains(output, " 0.0%") {
		t.Errorf("a copy is listed:\n%s", output)
	}
	assertEqual(t, u.queryCSV("SELECT count(duplicate_of) || ' of ' || count(*) FROM prototypes"), "5 of 8")
}
