package web_test

import (
	"bytes"
	"io"
	"net/http"
	"net/url"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/report"
)

func TestUpload_PreviewAndSave(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	preview := s.send(s.newMultipartRequest("/uploads", formPart{"file", "birds.csv", buildBirdsCSV()})).getRedirectURL()
	s.get(preview).assertStatus(http.StatusOK, "Rows 60", "island", "3 levels")

	roles := url.Values{"role.kind": {"label"}, "role.island": {"ignored"}, "role.wing": {""}}
	s.post(preview, roles).assertStatus(http.StatusOK, "Features 2", "Classes 2")
	invalid := s.post(preview+"/save", url.Values{"role.kind": {"feature"}}).assertStatus(http.StatusUnprocessableEntity, "not a number")
	if len(invalid.findElements("select", "name", "role.kind")) != 1 {
		t.Error("the error page has no role field for column kind")
	}
	s.importDataset("taken", newRandomTable(5, 2))
	s.post(preview+"/save", url.Values{"name": {"taken"}}).assertStatus(http.StatusConflict, "taken", "Save the dataset")
	if stored := must(s.Store.ListDatasets(t.Context())); len(stored) != 1 {
		t.Fatalf("the preview stored something: %v", stored)
	}

	s.get(s.post(preview+"/save", roles).getRedirectURL()).assertStatus(http.StatusOK, "birds", "island ignored", "kind label", "1–20 of 60", classBalanceHeading)
	s.get(preview).assertStatus(http.StatusNotFound, "saved already")

	duplicate := s.send(s.newMultipartRequest("/uploads", formPart{"file", "copy.csv", buildBirdsCSV()})).getRedirectURL()
	s.get(s.post(duplicate+"/save", roles).getRedirectURL()).assertStatus(http.StatusOK, "already stored")
}

func TestPreview_RoleOfEscapedColumnName(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	preview := s.send(s.newMultipartRequest("/uploads", formPart{"file", "<b>.csv", "x,\"50% \"\"of\"\"+<b>\n\"\"all\"\"\"\n1,2\n3,4\n5,7\n"})).getRedirectURL()
	field := getAttribute(s.get(preview).assertStatus(http.StatusOK, "<b>.csv", "Features 2").findElements("select")[1], "name")
	s.post(preview, url.Values{field: {"id"}}).assertStatus(http.StatusOK, "Features 1")
}

func TestPreview_OffersFixesForNonNumericCell(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	preview := s.send(s.newMultipartRequest("/uploads", formPart{"file", "x.csv", "a,b\n1,2\n3,x\n4,5\n6,7\n8,9\n1,1\n"})).getRedirectURL()
	rejected := s.get(preview).assertStatus(http.StatusUnprocessableEntity, "not a number: read it as missing, choose another role")
	corrected := s.post(preview, url.Values{"missing": {getAttribute(rejected.findElements("button", "name", "missing")[0], "value"), "-1\r\n9\r\n"}}).assertStatus(http.StatusOK, "Features 2")
	if kept := extractNodeText(corrected.findElements("textarea")[0]); kept != "x -1 9" {
		t.Errorf("the form keeps %q as missing", kept)
	}
	s.post(preview, url.Values{getAttribute(rejected.findElements("select")[0], "name"): {"ignored"}}).assertStatus(http.StatusOK, "Features 1")
}

func TestUpload_MalformedStoresNothing(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	s.get(s.send(s.newMultipartRequest("/uploads", formPart{"file", "x.npy", "\x93NUMPY\x01"})).getRedirectURL()).assertStatus(http.StatusUnprocessableEntity, "x.npy", "could not be read")
	s.post("/uploads", nil).assertStatus(http.StatusBadRequest, "multipart")

	complete := s.newMultipartRequest("/api/datasets", formPart{"file", "birds.csv", buildBirdsCSV()})
	start := must(io.ReadAll(complete.Body))[:600]
	s.send(s.newRequest(http.MethodPost, "/api/datasets", bytes.NewReader(start), "Content-Type", complete.Header.Get("Content-Type"))).assertStatus(http.StatusBadRequest)
	s.get("/datasets").assertStatus(http.StatusOK, "No datasets yet")
}

func TestDataset_RenameAndDelete(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	s.importDataset("taken", newRandomTable(5, 2))
	d := s.importDataset("old", newRandomTable(30, 2))
	ids, path := s.computeSweep(d, "gamma=auto,2x"), report.DatasetPath(d.ID)

	rejected := s.post(path+"/rename", url.Values{"name": {"taken"}}).assertStatus(http.StatusConflict)
	if typed := getAttribute(rejected.findElements("input", "name", "name")[0], "value"); typed != "taken" {
		t.Errorf("name field = %q, expected the submitted value", typed)
	}
	s.post(path+"/rename", url.Values{"name": {"new"}}).getRedirectURL()
	s.get(path+"/delete").assertStatus(http.StatusOK, "Delete new?", "30 rows", "2 runs")
	s.get(s.post(path+"/delete", nil).getRedirectURL()).assertStatus(http.StatusOK, "1 dataset")
	s.get(report.RunPath(ids[0])).assertStatus(http.StatusNotFound)
}

func TestDatasetPage_FormatsValues(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	path := report.DatasetPath(s.importDataset("data", &dataset.Dataset{RowCount: 3, Columns: []dataset.Column{
		{Name: "x", Role: dataset.Feature, Numbers: []float64{1000000000.25, 0.1234567890123, 3700}},
	}}).ID)
	s.get(path).assertStatus(http.StatusOK, "0 1000000000.25 1 0.123457 2 3700")
	s.get(path+"/rows/1").assertStatus(http.StatusOK, "x 0.1234567890123")
	s.get(path+"/rows/0").assertStatus(http.StatusOK, "x 1000000000.25")
}
