package web_test

import (
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/postgres/console"
	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func TestAdvancedSettings_RoundTrip(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	const advanced = "scope=per-label&criticism_rule=logdet&diversity=0.25&criticism_kernel=imq&criticism_gamma=3&seed=18446744073709551615"
	d := s.importDataset("data", newRandomTable(60, 2, "a", "b", "c"))
	ids := s.computeSweep(d, "method=protodash,random&prototypes=4&criticisms=2&"+advanced)
	s.computeSweep(d, "scope=local")

	s.get(report.RunPath(ids[0])).assertStatus(http.StatusOK, "12 prototypes", "6 criticisms", "Weight", "scope per-label", "diversity 0.25", "criticism kernel imq")
	page := s.get(report.RunPath(ids[1])).assertStatus(http.StatusOK, "seed 18446744073709551615")
	rerun := must(url.Parse(page.findLinkURL("Run again with changes")))
	for name, expected := range must(url.ParseQuery(advanced)) {
		if got := rerun.Query().Get(name); got != expected[0] {
			t.Errorf("running again has %s=%s, expected %s", name, got, expected[0])
		}
	}
	if !strings.Contains(s.get(rerun.String()).body, "<details open>") || strings.Contains(s.get("/runs/new").body, "<details open>") {
		t.Error("the form should expand the advanced settings only if one has a non-default value")
	}
	s.get(report.ComparisonPath(ids)).assertStatus(http.StatusOK, "weight their prototypes", "under the kernel and gamma that these runs share")

	row := must(s.Console.Query(t.Context(), `
		SELECT seed, diversity, local::text, per_label::text, criticism_kernel, criticism_gamma, (SELECT sum(weight) FROM prototypes WHERE run_id = id)
		FROM runs WHERE method = 'random'`, console.PageLimits)).Rows[0]
	if got := strings.Join(slice.Map(row, func(c console.Cell) string { return c.Text }), " "); got != "18446744073709551615 0.25 false true imq 3 3" {
		t.Errorf("the views have %s", got)
	}
	for filter, expected := range map[string]int{"scope=per-label": 2, "scope=local": 1, "scope=global": 0, "criticism_rule=diverse": 1} {
		if got := len(s.get("/runs?"+filter).assertStatus(http.StatusOK).findElements("input", "name", "runs")); got != expected {
			t.Errorf("%s lists %d runs, expected %d", filter, got, expected)
		}
	}
}

func TestRunForm_ScopeRequiresLabels(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	rejected := s.post("/runs", buildRunForm(s.importDataset("data", newRandomTable(40, 2)), "scope=local")).assertStatus(http.StatusUnprocessableEntity, "needs labels")
	if len(rejected.findElements("small", "id", "scope-error")) != 1 {
		t.Error("the scope field has no error message")
	}
}

func TestForms_LabelEveryControl(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	s.enqueueSweep(s.importDataset("data", newRandomTable(30, 2)), "")
	for _, path := range []string{"/runs/new", "/runs", "/two-samples/new"} {
		page := s.get(path).assertStatus(http.StatusOK)
		labelledCount := 0
		for _, control := range slices.Concat(page.findElements("input"), page.findElements("select")) {
			if id := getAttribute(control, "id"); id != "" {
				labelledCount++
				if len(page.findElements("label", "for", id)) != 1 {
					t.Errorf("%s: control %s does not have exactly one label", path, id)
				}
			}
		}
		if labelledCount == 0 {
			t.Errorf("%s has no control with an id", path)
		}
	}
}
