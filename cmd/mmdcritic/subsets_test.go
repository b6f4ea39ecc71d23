//go:build linux

package main

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// writeCustomersCSV writes the rows of a seeded table whose age is at least minAge, and returns their indexes in the whole table.
func writeCustomersCSV(t *testing.T, minAge int) (path string, rows []int) {
	random, text := rand.New(rand.NewPCG(1, 0)), "age,income,visits,tier,plan,joined\n"
	for row := range 300 {
		age, joined := 20+random.IntN(40), time.Date(2020, 1, 1+random.IntN(900), 0, 0, 0, 0, time.UTC)
		line := fmt.Sprintf("%d,%.1f,%d,%d,%c,%s\n", age, 50+12*random.NormFloat64(), random.IntN(9), random.IntN(3), 'a'+random.IntN(3), joined.Format("02/01/2006"))
		if age >= minAge {
			text, rows = text+line, append(rows, row)
		}
	}
	return writeTempFile(t, fmt.Sprintf("from%d.csv", minAge), text), rows
}

func TestRun_SubsetEqualsFileWithThoseRowsAndRoles(t *testing.T) {
	u := newCLIWithDatabase(t).withEnv("MMDCRITIC_LONG_JOB=1ns") // caches the kernel means
	whole, _ := writeCustomersCSV(t, 0)
	part, partRows := writeCustomersCSV(t, 36)
	u.mustRun("run", whole, "--name=customers", "--label=plan", "-m8")

	flags := []string{"-m8", "--ignore=visits,plan", "--label=tier", "--feature=joined", "--category=age", "--test", whole}
	actual, expected := u.decodeRuns(append([]string{"run", "customers", "--where=age > 35"}, flags...)...)[0], u.decodeRuns(append([]string{"run", part}, flags...)...)[0]
	assertEqual(t, fmt.Sprint(actual.SelectedRowIndexes()), fmt.Sprint(slice.Map(expected.SelectedRowIndexes(), func(row int) int { return partRows[row] })))
	const scores = "SELECT gamma, mmd2, coverage, accuracy, test_accuracy FROM runs WHERE id = "
	assertEqual(t, u.queryCSV(fmt.Sprint(scores, *actual.ID)), u.queryCSV(fmt.Sprint(scores, *expected.ID)))
	assertEqual(t, u.queryCSV("SELECT count(*), bool_and(age > 35) FROM run_rows JOIN customers USING (row_index) WHERE run_id = 2 AND witness IS NOT NULL"),
		fmt.Sprint(len(partRows), ",t"))
	assertEqual(t, u.queryCSV("SELECT DISTINCT pg_typeof(joined) FROM from36"), "timestamp without time zone")

	readDistances := func(runID int64) string {
		return fmt.Sprint(slice.Map(strings.Split(u.mustRun("predict", fmt.Sprint(runID), whole, "--json"), "\n"), func(line string) string {
			_, scores, _ := strings.Cut(line, `"distance"`)
			return scores
		}))
	}
	assertEqual(t, readDistances(*actual.ID), readDistances(*expected.ID))
	assertContains(t, u.mustRun("show", "2"), fmt.Sprintf("Uses %d of the 300 rows, where age > 35.", len(partRows)))

	directory := t.TempDir()
	u.mustRun("export", "2", "--format=csv,html", "-o", directory)
	assertEqual(t, u.queryCSV("SELECT count(*), bool_and(age > 35) FROM map_points JOIN customers USING (row_index)"), fmt.Sprint(len(partRows), ",t"))

	u.mustRun("run", "customers", "-m8", "--ignore=visits")
	assertContains(t, u.mustRun("compare", "1", "4"), "compare different columns", "visits")
	for arguments, expectedError := range map[string]string{
		"compare|1|2":                                     "different subsets of the rows",
		"run|customers|--where=agee > 1":                  `line 1, column 1: column "agee" does not exist`,
		"run|customers|--where=age >":                     "the condition is incomplete",
		"run|customers|--where=age > 99":                  "no row of data.customers satisfies",
		"run|customers|--where=row_index < 9":             "more than the data's 9 rows",
		"run|customers|--where=false) UNION (SELECT 300":  "more than a condition",
		"run|customers|--where=EXISTS (TABLE store.runs)": "permission denied",
		"run|customers|--feature=plan":                    "which is not a number",
		"run|customers|--ignore=height":                   `no column "height"`,
		"run|customers|--label=tier|--predictions=visits": "keep that label",
		"run|" + whole + "|--where=age > 1|--no-store":    "needs a stored dataset",
	} {
		_, stderr, _ := u.tryRun(strings.Split(arguments, "|")...)
		assertContains(t, stderr, expectedError)
	}
}
