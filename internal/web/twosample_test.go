package web_test

import (
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/web/ui"
)

func buildTwoSampleForm(a, b repo.Dataset, overrides string) url.Values {
	fields := ui.EncodeTwoSampleForm(model.DefaultTwoSampleRequest())
	maps.Copy(fields, must(url.ParseQuery(fmt.Sprintf("a=%d&b=%d&%s", a.ID, b.ID, overrides))))
	return fields
}

// addDrift shifts the first column of a table, or darkens an array of images.
func addDrift(d *dataset.Dataset) *dataset.Dataset {
	if d.Array == nil {
		floats.AddConst(4, d.Columns[0].Numbers)
		return d
	}
	for i := range d.Array.Uint8 {
		d.Array.Uint8[i] /= 2
	}
	return d
}

// newHugeValueTable returns rows on which a test with the polynomial kernel and no scaling is queued, and then fails.
func newHugeValueTable() *dataset.Dataset {
	return &dataset.Dataset{RowCount: 2, Columns: []dataset.Column{{Name: "x", Role: dataset.Feature, Numbers: []float64{1e100, -1e100}}}}
}

func TestTwoSamplePage_Results(t *testing.T) {
	t.Parallel()
	images := func() *dataset.Dataset { return newRandomArray(matrix.Uint8, 30, []int{8, 8}, "a", "b") }
	for name, test := range map[string]struct {
		a, b        *dataset.Dataset
		pagePhrases []string
	}{
		"Images":       {images(), addDrift(images()), []string{"A and B differ.", "Decided by", "Most typical of B", "row "}},
		"MarkupInData": {newMarkupTable(), addDrift(newMarkupTable()), []string{"A and B differ.", "in 1 of 4 columns", "Test again without this column"}},
		"Identical":    {newRandomTable(30, 2), newRandomTable(30, 2), []string{"No difference was found.", "column alone differs", "No row is more typical"}},
		"ExtraColumn":  {newRandomTable(50, 40), newRandomTable(40, 41), []string{`lacks the column "x40"`, "10 more columns"}},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			s := newTestServer(t)
			s.startWorkers()
			path := s.post("/two-samples", buildTwoSampleForm(s.importDataset(markupText, test.a), s.importDataset("b", test.b), "")).getRedirectURL()
			s.get("/api/events?tests=1").assertStatus(http.StatusOK, `"status":"done"`)
			s.get(path).assertStatus(http.StatusOK, test.pagePhrases...)
			s.get("/two-samples").assertStatus(http.StatusOK, "1 test")
			s.crawlPages(path)
		})
	}
}

func TestTwoSampleForm_ShowsErrors(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	s.get("/two-samples/new").assertStatus(http.StatusOK, "A, the reference")
	a, wide := s.importDataset("a", newRandomArray(matrix.Float32, 9, []int{3})), s.importDataset("wide", newRandomArray(matrix.Float32, 9, []int{4}))
	s.post("/two-samples", buildTwoSampleForm(a, wide, "")).assertStatus(http.StatusUnprocessableEntity, "4 numbers a row")
	s.post("/two-samples", buildTwoSampleForm(a, s.importDataset("lone", newRandomTable(1, 3)), "")).assertStatus(http.StatusUnprocessableEntity, "only one row")
	if r := s.post("/two-samples", buildTwoSampleForm(a, a, "gamma=none")).assertStatus(http.StatusUnprocessableEntity, "not a finite number"); r.findElements("input", "value", "none") == nil {
		t.Error("the form lost the submitted gamma")
	}
	s.get("/two-samples").assertStatus(http.StatusOK, "No tests yet")
}

func TestTwoSample_CancelRetryDelete(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	a, b := s.importDataset("a", newRandomTable(30, 2)), s.importDataset("b", addDrift(newRandomTable(20, 2)))
	huge := s.importDataset("huge", newHugeValueTable())
	first := s.post("/two-samples", buildTwoSampleForm(a, b, "seed=18446744073709551615")).getRedirectURL()
	second := s.post("/two-samples", buildTwoSampleForm(b, a, "")).getRedirectURL()
	failing := s.post("/two-samples", buildTwoSampleForm(huge, huge, "kernel=polynomial&gamma=1&scale=none")).getRedirectURL()
	s.get(first).assertStatus(http.StatusOK, "In progress", "queued")
	s.post(first+"/retry", nil).assertStatus(http.StatusConflict)
	s.get(s.post(first+"/cancel", nil).getRedirectURL()).assertStatus(http.StatusOK, "cancelled", "Retry")
	s.post(first+"/retry", nil).getRedirectURL()

	s.startWorkers()
	s.get("/api/events?tests=1,2,3").assertStatus(http.StatusOK, "event: end")
	s.get(first).assertStatus(http.StatusOK, "A and B differ.", "18446744073709551615")
	s.get(failing).assertStatus(http.StatusOK, "failed", "passes the limit")
	s.get(report.BuildURLWithParam("/sql", "q", "SELECT side || count(*) || '/' || count(typical_rank) FROM two_sample_rows WHERE test_id = 1 GROUP BY side")).
		assertStatus(http.StatusOK, "A30/10", "B20/10")

	s.get(s.post(second+"/delete", nil).getRedirectURL()).assertStatus(http.StatusOK, "2 tests")
	s.get(report.DatasetPath(b.ID)+"/delete").assertStatus(http.StatusOK, "1 two-sample test")
	s.post(report.DatasetPath(b.ID)+"/delete", nil).getRedirectURL()
	for _, deleted := range []string{first, second, "/two-samples/0", "/api/events?tests=1"} {
		s.get(deleted).assertStatus(http.StatusNotFound)
	}
	s.get(report.DatasetPath(a.ID)).assertStatus(http.StatusOK)
}

// checkTwoSamples requires a worker, and the datasets birds and x.
func (a apiClient) checkTwoSamples() {
	a.call("GET /api/two-samples").assertStatus(http.StatusOK, `"tests":[]`)
	a.call(`POST /api/two-samples {"a": "birds", "b": "x"}`).assertStatus(http.StatusUnprocessableEntity, `"field":"b"`, "share no")
	a.call(`POST /api/two-samples {"a": "birds", "b": "nothing"}`).assertStatus(http.StatusNotFound)
	a.importDataset("other", &dataset.Dataset{RowCount: 9, Columns: []dataset.Column{{Name: "wing", Role: dataset.Feature, Numbers: floats.Span(make([]float64, 9), 50, 60)}}})
	a.call(`POST /api/two-samples {"a": "birds", "b": "other", "permutations": 99}`).assertStatus(http.StatusAccepted, `"id":1`)
	a.get("/api/events?tests=1").assertStatus(http.StatusOK, "event: end")
	a.call("GET /api/two-samples/1").assertStatus(http.StatusOK, `"differ":true`, `"kind":"schema"`, `"mmd_p_value":0.01`, `"label":"`, typicalField, `"name":"wing"`, "lacks the column")
	a.call("GET /api/two-samples?dataset=1").assertStatus(http.StatusOK, `"total":1`).assertNotContains(typicalField)
	a.call("GET /api/two-samples?dataset=2").assertStatus(http.StatusOK, `"total":0`)
	a.call("GET /api/two-samples/1/map").assertStatus(http.StatusOK, `"pooled_with":3`, `"row_count":69`)
	a.call("GET /api/two-samples/1/export/scores-b.csv").assertStatus(http.StatusOK, "witness")
	a.call("POST /api/two-samples/1/cancel").assertStatus(http.StatusOK, `"status":"done"`)
	a.call("POST /api/two-samples/1/retry").assertStatus(http.StatusConflict)
	a.call("DELETE /api/two-samples/1").assertStatus(http.StatusNoContent)

	a.importDataset("huge", newHugeValueTable())
	a.call(`POST /api/two-samples {"a": "huge", "b": "huge", "kernel": "polynomial", "gamma": "1", "scale": "none"}`).assertStatus(http.StatusAccepted)
	a.get("/api/events?tests=2").assertStatus(http.StatusOK, `"status":"failed"`)
	a.call("POST /api/two-samples/2/retry").assertStatus(http.StatusOK)
}
