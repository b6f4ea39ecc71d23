//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// writeOrdersCSV writes 60 rows for each of shifts. The rows of shifts[i] are dated month firstMonth+i, and their price is shifted by it.
func writeOrdersCSV(t *testing.T, name string, firstMonth int, shifts ...float64) string {
	random, csv := rand.New(rand.NewPCG(uint64(firstMonth), 2)), "date,price,weight,plan\n"
	for i, shift := range shifts {
		for row := range 60 {
			csv += fmt.Sprintf("2026-%02d-%02d,%.3f,%.3f,%s\n", firstMonth+i, 1+row%28, random.NormFloat64()+shift, random.NormFloat64(), []string{"free", "paid"}[random.IntN(2)])
		}
	}
	return writeTempFile(t, name+".csv", csv)
}

func (f cliFixture) decodeSeries(args ...string) (series apitypes.Series) {
	f.t.Helper()
	requireNoError(f.t, json.Unmarshal([]byte(f.mustRun(append(args, "--json")...)), &series))
	return series
}

func (f cliFixture) assertExitStatus(expected int, args ...string) (output string) {
	f.t.Helper()
	stdout, stderr, status := f.tryRun(args...)
	if status != expected {
		f.t.Errorf("%q exited with %d, expected %d:\n%s%s", args, status, expected, stdout, stderr)
	}
	return stdout + stderr
}

func formatBatchVerdicts(series apitypes.Series) string {
	return strings.Join(slice.Map(series.Batches, func(b apitypes.Batch) string {
		if b.BatchResult == nil {
			return b.Name + " untested"
		}
		return fmt.Sprint(b.Name, " ", b.Differ)
	}), ", ")
}

func TestTwoSample_FailOnDrift(t *testing.T) {
	u, reference, shifted := newCLIWithoutDatabase(t), writeOrdersCSV(t, "january", 1, 0), writeOrdersCSV(t, "march", 3, 2)
	withText := "date,price,weight,plan\n" + strings.Repeat("2026-02-01,cheap,1,free\n2026-02-02,dear,-1,paid\n", 3)
	for _, test := range []struct {
		status int
		phrase string
		args   []string
	}{
		{0, "No difference was found.", []string{writeOrdersCSV(t, "february", 2, 0)}},
		{3, "A and B differ.", []string{shifted}},
		{0, "No difference was found.", []string{shifted, "--ignore=PRICE"}},
		{3, "it is trial in 0.0% of A", []string{writeTempFile(t, "trial.csv", "date,price,weight,plan\n"+strings.Repeat("2026-02-01,0,1,trial\n2026-02-02,1,-1,trial\n", 9))}},
		{0, "minimum effect", []string{shifted, "--min-effect=0.99"}},
		{3, `B lacks the column "price"`, []string{writeTempFile(t, "narrow.csv", "date,weight,plan\n2026-02-01,1,free\n2026-02-02,-1,paid\n")}},
		{0, "Ignored  extra", []string{writeTempFile(t, "wide.csv", "date,price,weight,plan,extra\n2026-02-01,0.3,-1,free,1\n2026-02-02,-0.2,1,paid,2\n"), "--ignore=extra"}},
		{3, `"price" holds text in B`, []string{writeTempFile(t, "text.csv", withText)}},
		{1, "absent.csv", []string{"absent.csv"}},
		{1, `cannot ignore "pirce"`, []string{shifted, "--ignore=pirce"}},
		{1, "alpha must be", []string{shifted, "--alpha=0.95"}},
		{1, "no column \"day\"", []string{"--by=day"}},
		{2, "expected the data to compare", nil},
	} {
		output := u.assertExitStatus(test.status, append([]string{"two-sample", reference, "--no-store", "--fail-on-drift"}, test.args...)...)
		if assertContains(t, output, test.phrase); strings.Contains(output, "training data") {
			t.Errorf("the output calls side A the training data:\n%s", output)
		}
	}
}

func TestTwoSample_IgnoresColumnsOfStoredDatasets(t *testing.T) {
	u := newCLIWithDatabase(t)
	u.assertExitStatus(3, "two-sample", writeOrdersCSV(t, "january", 1, 0), writeOrdersCSV(t, "march", 3, 2), "--fail-on-drift")
	u.assertExitStatus(0, "two-sample", "january", "march", "--ignore=price", "--fail-on-drift")
	u.mustRun("export", "2", "--two-sample", "--only=map", "--format=svg", "-o", "-")
	assertEqual(t, u.queryCSV("SELECT status, variant FROM maps"), "done,without the columns that test 2 ignores")
}

func TestSeries_StoredMatchesUnstored(t *testing.T) {
	u, orders := newCLIWithDatabase(t), writeOrdersCSV(t, "orders", 1, 0, 0, 2, 3)
	unstored, stored := u.decodeSeries("two-sample", orders, "--by=date:month", "--no-store"), u.decodeSeries("two-sample", orders, "--by=date:month")
	assertEqual(t, stored.Reference.Level+": "+formatBatchVerdicts(stored), "2026-01: 2026-02 false, 2026-03 true, 2026-04 true")
	for i, batch := range stored.Batches {
		if !reflect.DeepEqual(batch.BatchResult, unstored.Batches[i].BatchResult) {
			t.Errorf("stored %+v, unstored %+v", batch.BatchResult, unstored.Batches[i].BatchResult)
		}
		// The views compute the correction in SQL.
		assertEqual(t, u.queryCSV(fmt.Sprintf(`SELECT differ::text, (abs(b.p_value / %g - 1) + abs(c.p_value / %g - 1) < 1e-9)::text
			FROM drift_batches b JOIN drift_batch_columns c USING (series_id, batch) WHERE batch = %d AND rank = 1`, batch.PValue, batch.Columns[0].PValue, batch.Number)),
			fmt.Sprint(batch.Differ, ",true"))
	}
	if last := stored.Batches[2]; last.PValue <= last.UncorrectedPValue {
		t.Errorf("corrected p-value %g, uncorrected %g", last.PValue, last.UncorrectedPValue)
	}
	assertContains(t, u.mustRun("series"), "orders: 2026-01", "date:month", "Drift was found in 2 of 3 batches.")
	assertContains(t, u.mustRun("series", "1", "2"), "Batch 2: B is 2026-03 (60 rows)", "A and B differ.", "price")
	assertContains(t, u.assertExitStatus(1, "series", "1", "4"), "no batch 4")

	// A later file is split in the same way. Its rows without a date form a batch, and a single row is not tested.
	later := writeTempFile(t, "later.csv", "date,price,weight,plan\n2026-05-01,0,0,free\n,0.5,-0.4,free\n,-0.5,0.4,paid\n")
	assertEqual(t, formatBatchVerdicts(u.decodeSeries("two-sample", "--series=1", later)), "2026-05 untested, (missing) false")
}

func TestSeries_LaterBatchJoins(t *testing.T) {
	u, stable := newCLIWithDatabase(t), writeOrdersCSV(t, "march", 3, 0)
	u.assertExitStatus(3, "two-sample", writeOrdersCSV(t, "january", 1, 0), writeOrdersCSV(t, "february", 2, 3), "--series=new", "--fail-on-drift")
	// The gate considers only the batches that the command names, and repeating it adds nothing.
	for range 2 {
		assertContains(t, u.assertExitStatus(0, "two-sample", "--series=1", stable, "--fail-on-drift"), "Batch 2: B is march")
	}
	assertContains(t, u.assertExitStatus(2, "two-sample", "--series=1", stable, "--alpha=0.05"), "omit --alpha")
	assertContains(t, u.assertExitStatus(1, "two-sample", "--series=2", stable), "there is no series 2")
	u.assertExitStatus(1, "two-sample", "--series=1", writeTempFile(t, "other.csv", "p,q\n1,2\n3,4\n"))
	assertEqual(t, u.queryCSV("SELECT count(*) FROM datasets"), "3")
	assertEqual(t, formatBatchVerdicts(u.decodeSeries("series", "1")), "february true, march false")
}
