package web_test

import (
	"io"
	"net/http"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/repo/repotest"
	"github.com/mmdcritic/mmdcritic/internal/report"
)

// BenchmarkAudit times the page, queries and exports of an audit of a million rows of 16 numbers.
func BenchmarkAudit(b *testing.B) {
	s := newTestServer(b)
	repotest.SeedAudit(b, s.Store, s.importDataset("data", repotest.NewTable(1_000_000, 16)))
	buildQueryPath := func(sql string) string { return report.BuildURLWithParam("/sql.csv", "q", sql) }
	for name, path := range map[string]string{
		"Page":        "/audits/1",
		"CountKept":   buildQueryPath("SELECT count(*) FROM audit_rows WHERE audit_id = 1 AND keep"),
		"TopOutliers": buildQueryPath("SELECT * FROM audit_rows WHERE audit_id = 1 ORDER BY outlier_score DESC NULLS LAST LIMIT 100"),
		"JoinLabels":  buildQueryPath("SELECT row_index, id, label FROM audit_rows JOIN dataset_rows USING (dataset_id, row_index) WHERE audit_id = 1 AND label_score > 0.999"),
		"Scores":      "/api/audits/1/export/scores.parquet",
		"KeptRows":    "/api/audits/1/export/kept.parquet",
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				response, err := http.DefaultClient.Do(s.newRequest(http.MethodGet, path, nil))
				panicOnError(err)
				must(io.Copy(io.Discard, response.Body))
				if response.Body.Close(); response.StatusCode != http.StatusOK {
					b.Fatalf("GET %s: %s", path, response.Status)
				}
			}
		})
	}
}
