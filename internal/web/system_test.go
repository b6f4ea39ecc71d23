package web_test

import (
	"net/http"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/report"
)

func TestPages_ShowBackendAndFallback(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	s.get("/system").assertStatus(http.StatusOK, "the fastest instructions this processor has", "cuda")

	path := report.RunPath(s.computeSweep(s.importDataset("table", newRandomTable(40, 2)), "")[0])
	s.get(path).assertStatus(http.StatusOK).assertNotContains(fallbackLabel)
	must(s.Store.Pool().Exec(t.Context(), "UPDATE store.runs SET fallback = $1", markupText))
	s.get(path).assertStatus(http.StatusOK, fallbackLabel, markupText)
	s.get("/api"+path).assertStatus(http.StatusOK, `"fallback":`)
}
