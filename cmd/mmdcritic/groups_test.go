package main

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
)

// writeRareGroupCSV writes 600 customers. Row 0 is empty, and rows 1 to 12 are a rare group, in which the model is always wrong.
// It is also wrong in row 13.
func writeRareGroupCSV(t *testing.T) string {
	random := rand.New(rand.NewPCG(1, 2))
	var csv strings.Builder
	csv.WriteString("spend,age,visits,plan,kind,guess\n,,,,a,\n")
	for row := 1; row < 600; row++ {
		spend, age, plan, guess := 10*random.NormFloat64(), 10*random.NormFloat64(), "basic", "a"
		if row <= 12 {
			spend, age, plan = 200+spend, age-100, "pro"
		}
		if row <= 13 {
			guess = "b"
		}
		kind := "a"
		if row%2 == 0 && row > 13 {
			kind, guess = "b", "b"
		}
		fmt.Fprintf(&csv, "%.1f,%.1f,%.1f,%s,%s,%s\n", spend, age, 10*random.NormFloat64(), plan, kind, guess)
	}
	return writeTempFile(t, "customers.csv", csv.String())
}

func TestRun_ReportsUncoveredGroupsProfilesAndDisagreements(t *testing.T) {
	u := newCLIWithDatabase(t)
	flags := []string{"run", writeRareGroupCSV(t), "--label=kind", "--predictions=guess", "-m3"}
	stored, unstored := u.decodeRuns(flags...)[0], u.decodeRuns(append(flags, "--no-store")...)[0]
	encodeDetails := func(r apitypes.Run) string {
		encoded, err := json.Marshal(r.RunDetails)
		if err != nil {
			t.Fatal(err)
		}
		return string(encoded)
	}
	assertEqual(t, encodeDetails(stored), encodeDetails(unstored))
	assertContains(t, u.mustRun("show", "1"), "(12 rows)", "higher spend (mean", "plan pro (100.0% vs 2.0% overall)", "disagrees with the label on 13 of 599 rows")
	assertEqual(t, u.queryCSV("SELECT count(*), min(row_index), max(row_index) FROM uncovered_members"), "12,1,12")
	assertEqual(t, u.queryCSV("SELECT count(*), min(row_index), max(row_index) FROM disagreements"), "13,1,13")
	assertEqual(t, u.queryCSV("SELECT level FROM profile_levels JOIN profiles USING (run_id, group_row) WHERE is_uncovered AND column_name = 'plan'"), "pro")
	assertEqual(t, u.queryCSV(`SELECT round(sum(total)) = (SELECT round(sum((cells ->> 'spend')::float8)) FROM dataset_rows)
		FROM profile_columns JOIN profiles USING (run_id, group_row) WHERE NOT is_uncovered AND column_name = 'spend'`), "t")

	if skipped := u.decodeRuns(append(flags, "--uncovered=0", "--no-store")...)[0]; skipped.Uncovered != nil {
		t.Errorf("got %v with --uncovered=0, expected null", skipped.Uncovered)
	}
}
