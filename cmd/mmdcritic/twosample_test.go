//go:build unix

package main

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/apitypes"
	"github.com/mmdcritic/mmdcritic/internal/gpu/gputest"
)

func (f cliFixture) decodeTwoSample(args ...string) (test apitypes.TwoSample) {
	f.t.Helper()
	if err := json.Unmarshal([]byte(f.mustRun(append(args, "--json")...)), &test); err != nil {
		f.t.Fatal(err)
	}
	return test
}

// writeProductionCSV writes a table like writePointsCSV's, but without the class, with the columns reordered, and with much larger x.
func writeProductionCSV(t *testing.T) string {
	csv := "Y,X\n"
	for row := range 80 {
		csv += fmt.Sprintf("%.3f,%.3f\n", 1.4*math.Sin(float64(row)), 5+math.Cos(float64(3*row)))
	}
	return writeTempFile(t, "production.csv", csv)
}

func TestTwoSample_StoredMatchesUnstored(t *testing.T) {
	u, a, b := newCLIWithDatabase(t), writePointsCSV(t, 120), writeProductionCSV(t)
	unstored := u.decodeTwoSample("two-sample", a, b, "--label", "kind", "--no-store")
	assertEqual(t, u.queryCSV("SELECT count(*) FROM datasets"), "0")
	stored := u.decodeTwoSample("two-sample", a, b, "--label", "kind")
	if unstored.ID != nil || !stored.Differ || stored.MMD2 != unstored.MMD2 ||
		!reflect.DeepEqual(stored.Columns, unstored.Columns) || !reflect.DeepEqual(stored.A.Typical, unstored.A.Typical) {
		t.Errorf("stored %+v, unstored %+v", stored, unstored)
	}
	if shown := u.decodeTwoSample("two-samples", "1"); !reflect.DeepEqual(shown, stored) {
		t.Errorf("shown %+v, expected %+v", shown, stored)
	}
	assertEqual(t, u.queryCSV("SELECT a_dataset, b_dataset, mmd_p_value, name FROM two_samples t JOIN two_sample_columns ON test_id = id AND rank = 1"), "points,production,0.001,x")
	assertEqual(t, u.queryCSV("SELECT row_index FROM two_sample_rows WHERE side = 'B' ORDER BY witness LIMIT 1"), fmt.Sprint(stored.B.Typical[0].Row))

	assertContains(t, u.mustRun("two-sample", "points", b, "--sample", "50"), "Test 2", "(50 rows)", "A and B differ.", "the median is", "typical of B", "source row")
	assertContains(t, u.mustRun("two-sample", a, "points", "--label", "kind"), "No difference was found.", "p-value  1 ")
	assertContains(t, u.mustRun("two-samples"), "production", "< 1e-9", "No difference was found.")
}

func TestTwoSample_InvalidInputStoresNothing(t *testing.T) {
	u, a := newCLIWithDatabase(t), writePointsCSV(t, 20)
	for cause, args := range map[string][]string{
		"share no number":    {writeTempFile(t, "other.csv", "p,q\n1,2\n3,4\n")},
		"only one row":       {writeTempFile(t, "one.csv", "x,y\n1,2\n")},
		"no file or stored":  {"nothing"},
		"permutations must":  {a, "--permutations", "0"},
		"belong to one file": {a, "--name", "both"},
	} {
		if _, stderr, status := u.tryRun(append([]string{"two-sample", a}, args...)...); status == 0 || !strings.Contains(stderr, cause) || strings.Count(stderr, "\n") != 1 {
			t.Errorf("exit %d, expected %q: %s", status, cause, stderr)
		}
	}
	_, stderr, _ := newCLI(t, "MMDCRITIC_MEMORY=20MiB").tryRun("two-sample", a, writePointsCSV(t, 3000), "--no-store", "--permutations", "100000")
	assertContains(t, stderr, "20 MiB")
	assertEqual(t, u.queryCSV("SELECT count(*) FROM datasets"), "0")
}

func TestTwoSample_GPUMatchesCPU(t *testing.T) {
	gputest.Require(t)
	u, args := newCLIWithoutDatabase(t), []string{"two-sample", writePointsCSV(t, 150), writePointsCSV(t, 40), "--no-store", "--permutations", "99", "--backend"}
	if gpu, cpu := u.decodeTwoSample(append(args, "cuda")...), u.decodeTwoSample(append(args, "cpu")...); gpu.Backend != "cuda" ||
		gpu.PValue != cpu.PValue || math.Abs(gpu.MMD2/cpu.MMD2-1) > 2e-3 || gpu.B.Typical[0].Row != cpu.B.Typical[0].Row {
		t.Errorf("the GPU gave %+v, and the CPU %+v", gpu.TwoSampleMetrics, cpu.TwoSampleMetrics)
	}
}

func TestTwoSample_FlagsApplyToBothNPZFiles(t *testing.T) {
	var archive strings.Builder
	writer := zip.NewWriter(&archive)
	for name, values := range map[string]string{"x.npy": "\x01\x02\x03\x04", "digit.npy": "\x00\x00\x01\x01"} {
		member, err := writer.Create(name)
		if err != nil {
			t.Fatal(err)
		}
		fmt.Fprintf(member, "\x93NUMPY\x01\x00\x76\x00%-117s\n%s", "{'descr': '|u1', 'fortran_order': False, 'shape': (4,)}", values)
	}
	if err := writer.Close(); err != nil {
		t.Fatal(err)
	}
	file := writeTempFile(t, "digits.npz", archive.String())
	assertContains(t, newCLIWithoutDatabase(t).mustRun("two-sample", file, file, "--label", "digit", "--per-class", "1", "--no-store"), "B is digits (2 rows)")
}
