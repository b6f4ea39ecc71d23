package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestExport(t *testing.T) {
	u, directory := newCLIWithDatabase(t), t.TempDir()
	u.mustRun("run", writePointsCSV(t, 60), "--gamma", "auto,2x") // has a category column, so the export needs a map
	pathTo := func(name string) string { return filepath.Join(directory, name) }
	assertExportFails := func(reason string, args ...string) {
		t.Helper()
		_, stderr, status := u.tryRun(append([]string{"export"}, args...)...)
		assertEqual(t, fmt.Sprint(status, strings.Count(stderr, "\n")), "1 1")
		assertContains(t, stderr, reason)
	}

	command := u.buildCommand("export", "1")
	command.Dir = directory
	listed, err := command.Output()
	if err != nil {
		t.Fatal(err)
	}
	assertContains(t, string(listed), "run-1/report.html", "run-1/gallery.pdf", "run-1/map.png", "run-1/curve.svg", "run-1/picks.csv", "run-1/scores.csv")
	assertEqual(t, u.queryCSV("SELECT status FROM maps"), "done")
	assertExportFails("add --force", "1", "-o", pathTo("run-1"))
	assertEqual(t, u.mustRun("export", "1", "-o", pathTo("run-1/curve.svg"), "--force"), pathTo("run-1/curve.svg")+"\n")

	u.mustRun("export", "1,2", "-o", pathTo("for Ann.HTML"))
	report, err := os.ReadFile(pathTo("for Ann.HTML"))
	if err != nil {
		t.Fatal(err)
	}
	assertContains(t, string(report), "Compare 2 runs", "t-SNE of 60 rows")
	assertEqual(t, fmt.Sprint(strings.Count(u.mustRun("export", "1", "2", "--only", "scores", "-o", "-"), "\n")), "121")

	assertExportFails("only one of gallery.pdf, map.pdf", "1", "-o", pathTo("figure.pdf"))
	assertExportFails("does not match --format", "1", "-o", pathTo("picks.csv"), "--format", "json")
	assertExportFails("no run 9", "9")
	assertExportFails("name one test", ",")
	assertExportFails("not a directory", "1", "-o", pathTo("for Ann.HTML/below"))
}

func TestExport_IncludesPredictionsAndTestData(t *testing.T) {
	u := newCLIWithDatabase(t)
	var rows strings.Builder
	rows.WriteString("x,noise,kind,prediction\n")
	for i := range 600 {
		fmt.Fprintf(&rows, "%d.%d,%d,%c,%c\n", 5*(i%2), i, i*i%17, 'a'+i%2, 'a'+i%2*min(i%7, 1))
	}
	data := writeTempFile(t, "data.csv", rows.String())
	u.mustRun("run", data, "--label", "kind", "--predictions", "prediction", "--test", data, "--scale", "learned", "--method", "protodash,random", "-m", "4")
	exportPart := func(name, format string, runs ...string) string {
		return u.mustRun(append([]string{"export", "--only", name, "--format", format, "-o", "-"}, runs...)...)
	}
	scores := strings.Split(exportPart("scores", "csv", "1"), "\n")
	assertEqual(t, scores[0], "run_id,row_index,witness,nearest_prototype,distance,prediction,probability,disagrees,kind")
	for row, expected := range map[int]string{509: ",b,,false,b", 511: ",a,,true,b"} {
		assertContains(t, scores[1+row], fmt.Sprintf("1,%d,", row), expected)
	}
	assertContains(t, exportPart("picks", "csv", "1"), "disagrees,x,noise,kind,prediction_original\n")
	assertContains(t, exportPart("column-weights", "csv", "1"), "\nx,1\n")
	assertContains(t, exportPart("confusion-counts", "csv", "1"), "a,a,300")
	assertContains(t, exportPart("test-scores", "json", "1"), `{"prototype_count":4,"score":1}`)
	assertContains(t, exportPart("gallery", "svg", "1"), ">Weight<", ">Model<", ">→ a<")
	assertContains(t, exportPart("runs", "json", "1", "2"), `"test_accuracy":1,`, `"fidelity":`, `"method":"random"`)
	assertContains(t, exportPart("report", "html", "1"), "Learned weights", "Test accuracy", "Confusion", "The values of 600 rows")
}
