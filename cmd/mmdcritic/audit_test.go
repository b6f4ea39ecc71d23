package main

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
)

// auditFiles holds the paths of a table with planted problems, its test data, and a model's probabilities for it.
type auditFiles struct{ train, test, probabilities string }

// writeAuditFiles writes 600 rows in three separated classes. Row 3 has a wrong label, row 7 has a stray value, row 599 repeats row 11 with
// another label, and test row 0 repeats row 20. The test data has no labels, and its columns are in another order.
func writeAuditFiles(t *testing.T) auditFiles {
	const rowCount = 600
	random := rand.New(rand.NewPCG(3, 4))
	newCells := func(class int) []string {
		cells := make([]string, 4)
		for i := range cells {
			cells[i] = fmt.Sprintf("%.5f", random.NormFloat64()+float64(8*((class+i)%3)))
		}
		return cells
	}
	train, test, probabilities := "name,w,x,y,z,kind\n", "z,y,x,w\n", "a,b,c\n"
	rows := make([][]string, rowCount)
	for row := range rows {
		class, label := row%3, 'a'+row%3
		switch rows[row] = newCells(class); row {
		case 3:
			label = 'b'
		case 7:
			rows[row][1] = "9999999"
		case rowCount - 1:
			rows[row], label = rows[11], 'a'
		}
		train += fmt.Sprintf("n%d,%s,%c\n", row, strings.Join(rows[row], ","), label)
		probabilities += []string{"0.9,0.07,0.03\n", "0.03,0.9,0.07\n", "0.07,0.03,0.9\n"}[class]
	}
	for _, cells := range [][]string{rows[20], newCells(0), newCells(1), newCells(2)} {
		slices.Reverse(cells)
		test += strings.Join(cells, ",") + "\n"
	}
	return auditFiles{writeTempFile(t, "train.csv", train), writeTempFile(t, "test.csv", test), writeTempFile(t, "model.csv", probabilities)}
}

func (f auditFiles) buildArgs(flags ...string) []string {
	return append([]string{"audit", f.train, "--label=kind", "--id=name", "--test", f.test}, flags...)
}

func (f cliFixture) decodeAudit(args ...string) (a apitypes.Audit) {
	f.t.Helper()
	requireNoError(f.t, json.Unmarshal([]byte(f.mustRun(append(args, "--json")...)), &a))
	return a
}

func TestAudit_StoredMatchesUnstored(t *testing.T) {
	u, files := newCLIWithDatabase(t), writeAuditFiles(t)
	unstored := u.decodeAudit(files.buildArgs("--predictions", files.probabilities, "--no-store")...)
	assertEqual(t, u.queryCSV("SELECT count(*) FROM datasets"), "0")
	stored := u.decodeAudit(files.buildArgs("--predictions", files.probabilities)...)
	byName := u.decodeAudit("audit", "train", "--test=test", "--predictions", stored.Predictions)
	for _, a := range []apitypes.Audit{stored, byName} {
		if unstored.ID != nil || !reflect.DeepEqual(a.AuditLists, unstored.AuditLists) || !reflect.DeepEqual(a.Checks, unstored.Checks) {
			t.Errorf("audit %d has %+v and %+v, expected %+v and %+v", *a.ID, a.Checks, a.AuditLists, unstored.Checks, unstored.AuditLists)
		}
	}
	assertEqual(t, fmt.Sprint(stored.Duplicates[0].IDs, stored.Duplicates[0].HasLabelConflict, stored.Leaks[0].ID, stored.Leaks[0].TestRow), "[n11 n599] truen200")
	assertContains(t, u.mustRun("audits"), "audit  dataset  test data  status", "    2  train    test       done")
}
