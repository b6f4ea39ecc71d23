package web_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/report"
)

// buildOrdersCSV returns 50 rows for each of shifts. The rows of shifts[i] have the month firstMonth+i, and their price is shifted by it.
func buildOrdersCSV(firstMonth int, shifts ...float64) string {
	random, csv := rand.New(rand.NewPCG(uint64(firstMonth), 2)), "date,season,price,weight\n"
	for i, shift := range shifts {
		for range 50 {
			csv += fmt.Sprintf("2026-%02d-15,season %[1]d,%.3f,%.3f\n", firstMonth+i, random.NormFloat64()+shift, random.NormFloat64())
		}
	}
	return csv
}

func (s *testServer) waitForSeries(id int) {
	s.t.Helper()
	s.get(fmt.Sprint("/api/events?series=", id)).assertStatus(http.StatusOK, `"status":"done"`)
}

func TestSeries_FollowsItsDatasets(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	reference, stable, shifted := s.importDataset("reference", newMarkupTable()), s.importDataset(markupText, newMarkupTable()), s.importDataset("shifted", addDrift(newMarkupTable()))
	pending := s.importDataset("pending", addDrift(addDrift(newMarkupTable())))
	path := s.post("/two-samples", buildTwoSampleForm(reference, stable, fmt.Sprintf("b=%d&b=%d", shifted.ID, pending.ID))).getRedirectURL()
	s.get(s.post(path+"/cancel", nil).getRedirectURL()).assertStatus(http.StatusOK, "cancelled", "not tested")
	s.post(report.DatasetPath(pending.ID)+"/delete", nil).getRedirectURL()
	s.post(path+"/retry", nil).getRedirectURL()
	s.startWorkers()
	s.waitForSeries(1)
	s.get(path).assertStatus(http.StatusOK, "Drift was found in 1 of 2 batches.", "Its dataset was deleted before it was tested.")
	s.get(path + "/batches/4").assertStatus(http.StatusNotFound)
	s.post(path+"/batches", nil).assertStatus(http.StatusUnprocessableEntity, "no batch to add")
	s.post(path+"/batches", url.Values{"b": {fmt.Sprint(s.importDataset("other", &dataset.Dataset{RowCount: 2, Columns: []dataset.Column{{Name: "other", Role: dataset.Feature, Numbers: []float64{1, 2}}}}).ID)}}).
		assertStatus(http.StatusUnprocessableEntity, "share no")
	s.crawlPages(path, path+"/batches/2")

	panicOnError(s.Store.RenameDataset(t.Context(), shifted.ID, "renamed"))
	s.get(path+"/batches/2").assertStatus(http.StatusOK, "reference against renamed", "A and B differ.")
	s.get(report.DatasetPath(shifted.ID)+"/delete").assertStatus(http.StatusOK, "keeps its result")
	s.post(report.DatasetPath(shifted.ID)+"/delete", nil).getRedirectURL()
	s.get(path).assertStatus(http.StatusOK, "Drift was found in 1 of 2 batches.")
	s.get(report.DatasetPath(reference.ID)+"/delete").assertStatus(http.StatusOK, "1 series whose reference it is")
	s.post(report.DatasetPath(reference.ID)+"/delete", nil).getRedirectURL()
	s.get(path).assertStatus(http.StatusNotFound)
}

func TestBrowser_DriftFromFiles(t *testing.T) {
	t.Parallel()
	s, b, directory := newTestServer(t), newBrowser(t), t.TempDir()
	s.startWorkers()
	chooseFile := func(part, name, content string) chromedp.Action[chromedp.Void] {
		panicOnError(os.WriteFile(filepath.Join(directory, name), []byte(content), 0o600))
		return chromedp.SetUploadFiles(chromedp.CSS("[name="+part+"]"), []string{filepath.Join(directory, name)})
	}

	// The column that split the files decides the verdict, and leaving it out needs no second upload.
	b.runActions(chromedp.Navigate(s.url+"/two-samples/new"), chooseFile("a-file", "winter.csv", buildOrdersCSV(1, 0)), chooseFile("b-file", "spring.csv", buildOrdersCSV(4, 0)), clickText("Start"))
	b.waitForText("A and B differ.")
	b.waitUntil(`document.querySelectorAll(".distributions svg").length == 3`)
	b.runActions(chromedp.Click(chromedp.CSS(`[action$="ignore=season"] button`)))
	b.waitForText("No difference was found.")

	b.runActions(chromedp.Navigate(s.url+"/two-samples/new"), chooseFile("a-file", "orders.csv", buildOrdersCSV(1, 0, 0, 3)), chromedp.Click(chromedp.CSS("[name=list-columns]")))
	b.waitForText("Columns to leave out")
	b.runActions(chromedp.Click(chromedp.CSS("[name=ignore][value=season]")), chromedp.SetValue(chromedp.ID("by"), "date"), chromedp.SetValue(chromedp.ID("period"), "month"), clickText("Start"))
	b.waitForText("Drift was found in 1 of 2 batches.")
	b.runActions(chooseFile("b-file", "april.csv", strings.Replace(buildOrdersCSV(4, 0), "weight", "mass", 1)), clickText("Add and test"))
	b.waitForText("Drift was found in 2 of 3 batches.")
	b.waitUntil(`[...document.querySelectorAll(".drift-map tbody tr")].map((row) => row.cells[0].innerText + row.querySelectorAll(".drifted").length).sort().join() == "mass1,price1,weight1"`)

	b.runActions(chromedp.EmulateViewport(360, 700))
	for _, path := range []string{"/two-samples", "/two-samples/1", "/two-samples/new?a=1&series=yes", "/series/1", "/series/1/batches/3"} {
		b.runActions(chromedp.Navigate(s.url + path))
		b.waitUntil("document.documentElement.scrollWidth <= 360")
	}
	b.runActions(chromedp.Click(chromedp.CSS(`[action$="ignore=mass"] button`)))
	b.waitForText("without season without mass")
	b.waitForText("orders: 2026-01 against 3 batches")
}

// checkSeries requires a worker, and the datasets of checkTwoSamples.
func (a apiClient) checkSeries() {
	a.call("GET /api/series").assertStatus(http.StatusOK, `"series":[]`)
	a.call(`POST /api/series {"reference": "birds"}`).assertStatus(http.StatusUnprocessableEntity, "nothing to compare with")
	a.call(`POST /api/series {"reference": "birds", "batches": ["birds"], "alpha": 0.1}`).assertStatus(http.StatusAccepted, `"batch_count":1`)
	a.call(`POST /api/series/1/batches {"batches": ["other"]}`).assertStatus(http.StatusAccepted, `"batch_count":2`, `"batches":[{"batch":2`)
	a.waitForSeries(1)
	a.call("GET /api/series/1").assertStatus(http.StatusOK, `"differ":false`, `"differ":true`, `"change":"absent"`, `"a_rows":`)
	a.call("GET /api/series?dataset=3").assertStatus(http.StatusOK, `"total":1`).assertNotContains(`"columns"`)
	a.call("POST /api/series/1/cancel").assertStatus(http.StatusOK, `"status":"done"`)
	a.call("POST /api/series/1/retry").assertStatus(http.StatusConflict)
	a.call("DELETE /api/series/1").assertStatus(http.StatusNoContent)

	a.call(`POST /api/series {"reference": "huge", "batches": ["huge"], "kernel": "polynomial", "gamma": "1", "scale": "none"}`).assertStatus(http.StatusAccepted)
	a.get("/api/events?series=2").assertStatus(http.StatusOK, `"status":"failed"`)
	a.call("POST /api/series/2/retry").assertStatus(http.StatusOK)
}
