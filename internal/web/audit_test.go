package web_test

import (
	"fmt"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

const auditedRowCount = 300

// repeatFirstRows returns d, with its last 15 rows replaced by copies of its first 15. The copy of row 0 has another label.
func repeatFirstRows(d *dataset.Dataset) *dataset.Dataset {
	d = d.Take(slices.Concat(slice.Range(d.RowCount-15), slice.Range(15)))
	d.Labels()[d.RowCount-15] = d.Labels()[1]
	return d
}

// newAuditedTable returns a table with duplicates, and a stray value in row 50, in a column whose name is markup.
func newAuditedTable() *dataset.Dataset {
	d := repeatFirstRows(newRandomTable(auditedRowCount, 40, markupText, "b"))
	column := &d.Columns[slices.IndexFunc(d.Columns, func(c dataset.Column) bool { return c.Name == "x35" })]
	column.Name, column.Numbers[50] = markupText, 9999999
	return d
}

func newAuditedImages() *dataset.Dataset {
	return repeatFirstRows(newRandomArray(matrix.Uint8, auditedRowCount, []int{8, 8}, markupText, "b"))
}

// submitAudit posts the default form with overrides, which is a URL query.
func (s *testServer) submitAudit(d repo.Dataset, overrides string) response {
	fields := must(url.ParseQuery(overrides + "&top=50&backend=auto")) // the first value of a field takes precedence
	return s.post(report.DatasetAuditsPath(d.ID), fields)
}

func TestAuditPage_Results(t *testing.T) {
	t.Parallel()
	for name, test := range map[string]struct {
		data        *dataset.Dataset
		pagePhrases []string
	}{
		"Table":     {newAuditedTable(), []string{markupText + " is 9999999", "10 more columns"}},
		"Images":    {newAuditedImages(), []string{"row 285"}},
		"Embedding": {repeatFirstRows(newRandomArray(matrix.Float32, auditedRowCount, []int{40}, "a", "b")), []string{"Numbers, darker for larger"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newTestServer(t)
			s.startWorkers()
			d, held := s.importDataset(markupText, test.data), s.importDataset("held out", test.data.Take([]int{100, 101}))
			path := s.submitAudit(d, fmt.Sprint("test=", held.ID)).getRedirectURL()
			s.get("/api/events?audits=1").assertStatus(http.StatusOK, `"status":"done"`)
			phrases := append([]string{"15 rows repeat another row", "labels conflict", "1–12 of 15", "2 test rows repeat a training row"}, test.pagePhrases...)
			s.get(path).assertStatus(http.StatusOK, phrases...)
			s.get(path+"?duplicates=2").assertStatus(http.StatusOK, "13–15 of 15")
			s.get("/api"+path+"/export/report.html").assertStatus(http.StatusOK, "labels conflict")
			s.get("/api" + path + "/export/all.zip").assertStatus(http.StatusOK)
			s.crawlPages(path)
		})
	}
}

func TestAuditPage_AlignsTestColumnsByName(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	s.startWorkers()
	data := newRandomTable(auditedRowCount, 4)
	reversed := data.Take([]int{100})
	slices.Reverse(reversed.Columns)
	path := s.submitAudit(s.importDataset("data", data), fmt.Sprint("test=", s.importDataset("reversed", reversed).ID)).getRedirectURL()
	s.get("/api/events?audits=1")
	values := strings.Join(slice.Map(slice.Range(4), func(column int) string { return report.NewCellView(data, 100, column).Text }), " ")
	s.get(path).assertStatus(http.StatusOK, "identical "+values, "test data "+values)
}

func TestAuditExport_KeptRowsAgreeWithScoresAndSQL(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	s.startWorkers()
	data := repeatFirstRows(newRandomTable(1300, 4, "a", "b"))
	s.submitAudit(s.importDataset("data", data), "top=1").getRedirectURL()
	s.get("/api/events?audits=1")
	s.get("/audits/1").assertStatus(http.StatusOK, "14 more are flagged")

	var expected [][]string
	for _, record := range s.get("/api/audits/1/export/scores.csv").parseCSV()[1:] {
		if record[1] == "true" {
			expected = append(expected, record[:1])
		}
	}
	kept := s.get("/api/audits/1/export/kept.csv").parseCSV()
	stored := s.get(report.BuildURLWithParam("/sql.csv", "q", "SELECT row_index FROM audit_rows WHERE audit_id = 1 AND keep ORDER BY 1")).parseCSV()[1:]
	if len(expected) > 1300-15 || len(kept)-1 != len(expected) || fmt.Sprint(stored) != fmt.Sprint(expected) {
		t.Fatalf("kept.csv has %d rows and audit_rows keeps %d, expected the %d that scores.csv keeps", len(kept)-1, len(stored), len(expected))
	}
	column := slices.Index(kept[0], data.Columns[0].Name)
	for i, record := range kept[1:] {
		if record[0] != expected[i][0] || must(strconv.ParseFloat(record[column], 64)) != data.Columns[0].Numbers[must(strconv.Atoi(record[0]))] {
			t.Fatalf("line %d of kept.csv is %v, expected the values of row %s", i+1, record, expected[i][0])
		}
	}
}

func TestAuditForm_ShowsErrors(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	d, wide := s.importDataset("a", newRandomArray(matrix.Float32, 9, []int{3})), s.importDataset("wide", newRandomArray(matrix.Float32, 9, []int{4}))
	for overrides, message := range map[string]string{
		fmt.Sprint("test=", wide.ID): "The test data does not fit", fmt.Sprint("test=", d.ID): "the dataset itself",
		"predictions=absent": "no column or file of predictions", "top=0": "Top must be from 1", "scale=learned": "learned",
	} {
		s.submitAudit(d, overrides).assertStatus(http.StatusUnprocessableEntity, message)
	}
	s.get("/api/audits").assertStatus(http.StatusOK, `"total":0`)
}

func TestAudit_FollowsDatasetRenameAndDelete(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	s.startWorkers()
	data := newAuditedTable()
	d, held := s.importDataset("data", data), s.importDataset("held out", data.Take([]int{100}))
	done := s.submitAudit(d, fmt.Sprint("test=", held.ID)).getRedirectURL()
	s.get("/api/events?audits=1")
	cancelled := s.submitAudit(d, fmt.Sprint("test=", held.ID)).getRedirectURL()
	s.get("/api/events?audits=2")
	must(s.Store.Pool().Exec(t.Context(), "UPDATE store.audits SET status = 'cancelled' WHERE id = 2"))

	s.post(report.DatasetPath(held.ID)+"/rename", url.Values{"name": {"renamed"}}).getRedirectURL()
	s.get(done).assertStatus(http.StatusOK, "test data renamed")
	s.get(report.DatasetPath(held.ID)+"/delete").assertStatus(http.StatusOK, "test data of 2 audits")
	s.post(report.DatasetPath(held.ID)+"/delete", nil).getRedirectURL()
	s.get(done).assertStatus(http.StatusOK, "deleted test data renamed", "test row 0")
	s.get("/api"+done).assertStatus(http.StatusOK, `"test_row":0`)
	s.post(cancelled+"/retry", nil).assertStatus(http.StatusConflict, "has been deleted")

	s.get(s.post(cancelled+"/delete", nil).getRedirectURL()).assertStatus(http.StatusOK, "1 audit")
	s.get(report.DatasetPath(d.ID)+"/delete").assertStatus(http.StatusOK, "1 audit")
	s.post(report.DatasetPath(d.ID)+"/delete", nil).getRedirectURL()
	s.get(done).assertStatus(http.StatusNotFound)
}

// checkAudits requires a worker, and the dataset birds.
func (a apiClient) checkAudits() {
	data := newAuditedTable()
	a.importDataset("audited", data)
	held := a.importDataset("held out", data.Take([]int{100}))
	a.call(`POST /api/audits {"dataset": "audited", "test": "birds"}`).assertStatus(http.StatusUnprocessableEntity, `"field":"test"`)
	a.call(`POST /api/audits {"dataset": "audited", "test": "nothing"}`).assertStatus(http.StatusNotFound)
	a.call(`POST /api/audits {"dataset": "audited", "test": "held out", "top": 3}`).assertStatus(http.StatusAccepted, `"id":1`)
	a.call("GET /api/events?audits=1").assertStatus(http.StatusOK, `"status":"done"`)
	const leaksField = `"leaks":[{"row":100,"test_row":0,`
	a.call("GET /api/audits/1").assertStatus(http.StatusOK, leaksField, `"outliers":[{"row":50,`, `"flagged_rows":15`)
	a.call("GET /api/audits").assertStatus(http.StatusOK, `"total":1`).assertNotContains(leaksField)
	a.call(fmt.Sprint("GET /api/audits?dataset=", held.ID)).assertStatus(http.StatusOK, `"audits":[]`)
	a.call("GET /api/audits/1/export/leaks.csv").assertStatus(http.StatusOK, "1,100,true,0,0,")
	a.call("POST /api/audits/1/cancel").assertStatus(http.StatusOK, `"status":"done"`)
	a.call("POST /api/audits/1/retry").assertStatus(http.StatusConflict)
	a.call("DELETE /api/audits/1").assertStatus(http.StatusNoContent)
	a.call("DELETE /api/audits/1").assertStatus(http.StatusNotFound)

	blank := &dataset.Dataset{RowCount: 2, Columns: []dataset.Column{
		{Name: "x", Role: dataset.Feature, Numbers: []float64{1, 2}}, {Name: "guess", Role: dataset.Ignored, Text: []string{" ", " "}},
	}}
	a.importDataset("blank predictions", blank)
	a.call(`POST /api/audits {"dataset": "blank predictions", "predictions": "guess"}`).assertStatus(http.StatusAccepted)
	a.call("GET /api/events?audits=2").assertStatus(http.StatusOK, `"status":"failed"`)
	a.call("POST /api/audits/2/retry").assertStatus(http.StatusOK)
}

func TestBrowser_AuditFromRun(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	b := newBrowser(t)
	table, images := newAuditedTable(), s.importDataset("images", newAuditedImages())
	d, held := s.importDataset(markupText, table), s.importDataset("held out", table.Take([]int{100}))
	file := filepath.Join(t.TempDir(), "model.csv")
	panicOnError(os.WriteFile(file, []byte("guess\n"+strings.Repeat("b\n", auditedRowCount)), 0o600))

	b.runActions(chromedp.Navigate(s.url + report.RunPath(s.enqueueSweep(d, "")[0])))
	b.navigateBy(clickText("Audit the data"))
	b.navigateBy(clickText("Upload a file"))
	b.runActions(chromedp.SetUploadFiles(chromedp.CSS("[name=file]"), []string{file}))
	b.navigateBy(chromedp.Click(chromedp.CSS("main form button")))
	b.navigateBy(chromedp.SetValue(chromedp.ID("test"), fmt.Sprint(held.ID)), clickText("Start the audit"))
	b.waitForText("predictions model")
	s.get("/queue").assertStatus(http.StatusOK, "Audit 1")
	b.navigateBy(clickText("Cancel"))
	b.waitForText("cancelled")
	b.navigateBy(clickText("Retry"))
	b.waitForText("queued")
	s.submitAudit(images, "").getRedirectURL()
	s.startWorkers()
	b.waitForText("1 test row repeats a training row")
	b.waitUntil(`document.querySelector("#outliers mark").innerText == "9999999"`)

	s.get("/api/events?audits=2")
	b.runActions(chromedp.EmulateViewport(360, 700))
	for _, path := range []string{"/audits/1", "/audits/2", report.DatasetAuditsPath(d.ID)} {
		b.runActions(chromedp.Navigate(s.url + path))
		b.waitUntil("document.documentElement.scrollWidth <= 360 && [...document.images].every((image) => image.naturalWidth > 0)")
	}
}
