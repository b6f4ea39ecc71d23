package web_test

import (
	"io"
	"net/http"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/report"
)

func TestSQLConsole_QueryAndDownload(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	s.importDataset("=cmd|calc", newRandomTable(5, 2))
	s.get("/sql").assertStatus(http.StatusOK, "run_rows", "nearest_prototype", "Examples")
	s.get(report.BuildURLWithParam("/sql", "q", "DELETE FROM runs")).assertStatus(http.StatusOK).assertNotContains(csvLinkText)

	queryError := s.get(report.BuildURLWithParam("/sql", "q", "SELECT 'é',\r\n  oops FROM datasets")).assertStatus(http.StatusOK, "Line 2, column 3", "oops")
	if marked := extractNodeText(queryError.findElements("mark")[0]); marked != "oops" {
		t.Errorf("highlighted word = %q, expected oops", marked)
	}

	result := s.get(report.BuildURLWithParam("/sql", "q", "SELECT name, -1 AS n, NULL AS nothing FROM datasets")).assertStatus(http.StatusOK, "1 row", "=cmd|calc -1 null")
	download := s.get(result.findLinkURL(csvLinkText)).assertStatus(http.StatusOK, "name,n,nothing", "'=cmd|calc", ",-1,")
	if download.header.Get("Content-Disposition") != `attachment; filename="query.csv"` {
		t.Errorf("the download has the headers %v", download.header)
	}
}

func TestDownloadCSV_AbortsOnError(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	result, err := client.Do(s.newRequest(http.MethodGet, report.BuildURLWithParam("/sql.csv", "q", "SELECT n, 1 / (50000 - n) FROM generate_series(1, 50000) n"), nil))
	panicOnError(err)
	defer result.Body.Close()
	if _, err := io.ReadAll(result.Body); err == nil && result.StatusCode == http.StatusOK {
		t.Error("a query that failed mid-stream gave a complete response")
	}
}
