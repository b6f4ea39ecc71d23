package web_test

import (
	"archive/zip"
	"encoding/csv"
	"fmt"
	"net/http"
	"slices"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/jobs"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// computeMap computes the map of a run, as the command line does.
func (s *testServer) computeMap(runID int64) {
	must(jobs.ComputeMap(s.t.Context(), s.Store, must(s.Store.RunByID(s.t.Context(), runID)).MapKey(), func(model.Progress) {}))
}

// computeTwoSample stores a finished two-sample test and its map, and returns the test's URL. It requires a worker.
func (s *testServer) computeTwoSample(a, b *dataset.Dataset) string {
	page := s.post("/two-samples", buildTwoSampleForm(s.importDataset("before", a), s.importDataset("after", b), "")).getRedirectURL()
	s.get("/api/events?tests=1")
	must(jobs.ComputeMap(s.t.Context(), s.Store, must(s.Store.TwoSampleByID(s.t.Context(), 1)).MapKey(), func(model.Progress) {}))
	return page
}

// downloadExports downloads each part in a page's export menu in its first format, and returns the file names.
// It checks that the HTML report is self-contained and contains reportPhrases.
func (s *testServer) downloadExports(page string, reportPhrases ...string) (names []string) {
	s.t.Helper()
	for _, choices := range s.get(page).findElements("dd") {
		if choices.FirstChild == nil || !strings.Contains(getAttribute(choices.FirstChild, "href"), "/export/") {
			continue
		}
		file := s.get(getAttribute(choices.FirstChild, "href")).assertStatus(http.StatusOK)
		name := strings.Trim(strings.TrimPrefix(file.header.Get("Content-Disposition"), "attachment; filename="), `"`)
		if names = append(names, name); strings.HasSuffix(name, ".html") {
			file.assertStatus(http.StatusOK, append(reportPhrases, "The map", "A report by mmdcritic")...).assertSelfContained()
		}
	}
	return names
}

func (r response) assertSelfContained() {
	r.t.Helper()
	r.assertNotContains(sqlLinkText)
	for node := range r.parseHTML().Descendants() {
		needsServer := func(a html.Attribute) bool {
			return slices.Contains([]string{"href", "src", "action"}, a.Key) && !strings.HasPrefix(a.Val, "data:image/") || strings.HasPrefix(a.Key, "on")
		}
		if node.Type == html.ElementNode && (slices.Contains([]string{"script", "form", "button", "canvas"}, node.Data) || slices.ContainsFunc(node.Attr, needsServer)) {
			r.t.Errorf("%s has <%s %v>", r.path, node.Data, node.Attr)
		}
	}
}

func TestExport_AllParts(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		data          *dataset.Dataset
		sweep         string
		reportPhrases []string
	}{
		"Images":         {newRandomArray(matrix.Uint8, 70, []int{8, 8}, "a", "b"), "method=protodash,random", []string{"20 prototypes", "t-SNE of 70 rows"}},
		"Embeddings":     {newRandomArray(matrix.Float32, 40, []int{96}), "kernel=rbf,linear&criticisms=0", []string{stripHeader}},
		"ManyPrototypes": {newRandomTable(200, 40), "prototypes=130&criticisms=50&gamma=auto,2x", []string{"130 prototypes", "130 "}},
		"OneColumn":      {newRandomTable(40, 1, "a", "b"), "prototypes=3&criticisms=1&scope=per-label&gamma=auto,2x", []string{"The values of 40 rows."}},
		"MarkupInData":   {newMarkupTable(), "gamma=auto,2x", []string{markupText}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newTestServer(t)
			ids := s.computeSweep(s.importDataset(markupText, test.data), test.sweep)
			s.computeMap(ids[0])
			names := slices.Concat(s.downloadExports(report.RunPath(ids[0]), test.reportPhrases...), s.downloadExports(report.ComparisonPath(ids), "2 runs", "Run 2: "))
			for _, expected := range []string{"run-1-report.html", "run-1-gallery.svg", "run-1-map.svg", "run-1-scores.csv", "runs-1-2-report.html", "runs-1-2-runs.csv"} {
				if !slices.Contains(names, expected) {
					t.Errorf("%s is not among %v", expected, names)
				}
			}
		})
	}
}

func TestExport_TwoSample(t *testing.T) {
	t.Parallel()
	for name, b := range map[string]*dataset.Dataset{"Drifted": addDrift(newRandomTable(40, 3)), "Identical": newRandomTable(30, 3)} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newTestServer(t)
			s.startWorkers()
			s.downloadExports(s.computeTwoSample(newRandomTable(30, 3), b), "A: before", "B: after", "MMD² at one gamma")
			expected := s.get(report.BuildURLWithParam("/sql.csv", "q", "SELECT row_index, witness FROM two_sample_rows WHERE side = 'B' ORDER BY 1")).parseCSV()
			assertTablesEqual(t, s.get("/api/two-samples/1/export/scores-b.csv").parseCSV(), expected)
		})
	}
}

func (r response) parseCSV() [][]string {
	r.t.Helper()
	return must(csv.NewReader(strings.NewReader(r.assertStatus(http.StatusOK).body)).ReadAll())
}

// assertTablesEqual compares two tables, treating different formats of one number as equal.
func assertTablesEqual(t *testing.T, got, expected [][]string) {
	t.Helper()
	normalize := func(cell string) string {
		if v, err := strconv.ParseFloat(cell, 64); err == nil {
			return fmt.Sprint(v)
		}
		return cell
	}
	for i := range max(len(got), len(expected)) {
		if len(got) != len(expected) || !slices.Equal(slice.Map(got[i], normalize), slice.Map(expected[i], normalize)) {
			t.Fatalf("got %d lines, expected %d; line %d is %q, expected %q", len(got), len(expected), i, got[i], expected[i])
		}
	}
}

func TestExport_TablesMatchSQL(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	s.computeSweep(s.importDataset("data", newRandomTable(1100, 2, "a", "b", "")), "method=protodash&prototypes=3&criticisms=2")
	query := func(sql string) [][]string { return s.get(report.BuildURLWithParam("/sql.csv", "q", sql)).parseCSV() }
	assertTablesEqual(t, s.get("/api/runs/1/export/scores.csv").parseCSV(), query(`
		SELECT run_id, row_index, witness, nearest_prototype, distance, label FROM run_rows JOIN dataset_rows USING (dataset_id, row_index) ORDER BY row_index`))
	assertTablesEqual(t, s.get("/api/runs/1/export/picks.csv").parseCSV(), query(`
		SELECT p.*, cells->>'x0' AS x0, cells->>'x1' AS x1, label FROM (
			SELECT run_id, 'prototype' AS pick, rank, row_index, witness, weight AS prototype_weight, mmd2, members,
				NULL::int AS nearest_prototype, NULL::float8 AS distance FROM prototypes
			UNION ALL SELECT run_id, 'criticism', rank, row_index, witness, NULL, NULL, NULL, nearest_prototype, distance FROM criticisms
		) p JOIN dataset_rows USING (row_index) ORDER BY pick DESC, rank`))
}

func TestExport_ArchiveAndErrors(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	d := s.importDataset("data", newRandomTable(30, 2))
	s.computeSweep(d, "")
	s.enqueueSweep(d, "")
	s.computeSweep(s.importDataset("other", newRandomTable(31, 3)), "")
	body := s.get("/api/runs/1/export/all.zip").assertStatus(http.StatusOK).body
	archive := must(zip.NewReader(strings.NewReader(body), int64(len(body))))
	if names := slice.Map(archive.File, func(f *zip.File) string { return f.Name }); names[0] != "run-1/report.html" || !slices.Contains(names, "run-1/map.pdf") {
		t.Errorf("the archive has %v", names)
	}
	s.get("/api/runs/1/export/gallery.csv").assertStatus(http.StatusNotFound, "choose from svg, png, pdf")
	s.get("/api/runs/1/export/x").assertStatus(http.StatusNotFound, "choose from report, gallery")
	s.get("/api/runs/2/export/picks.csv").assertStatus(http.StatusConflict, "run 2 is queued")
	s.get("/api/compare/export/picks.csv?runs=1,3").assertStatus(http.StatusConflict, "different datasets")
	s.get("/api/compare/export/picks.csv").assertStatus(http.StatusBadRequest, "runs=1,2,3")
	s.get("/api/two-samples/1/export/report.html").assertStatus(http.StatusNotFound)

	s.computeMap(3)
	must(s.Store.Pool().Exec(t.Context(), "UPDATE store.maps SET status = $1, error = 'disk full'", model.Failed))
	s.get("/api/runs/3/export/map.png").assertStatus(http.StatusConflict, "disk full")
	s.get("/api/runs/3/export/all.zip").assertStatus(http.StatusConflict, "disk full")
	s.get("/api/runs/3/export/report.html").assertStatus(http.StatusOK, "20 prototypes", "disk full")
}
