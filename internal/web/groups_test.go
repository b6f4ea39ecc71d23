package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/jobs"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo/repotest"
	"github.com/mmdcritic/mmdcritic/internal/report"
)

func TestGroups_PagesAndExports(t *testing.T) {
	t.Parallel()
	s, rows := newTestServer(t), repotest.NewTableWithRareGroup(600)
	rows.Columns[0].Name = markupText
	d := s.importDataset("rare", rows)
	submission := s.parseSubmission(d, "prototypes=3&predictions=guess&gamma=1x,2x")
	plan := must(engine.SweepData(must(s.Store.LoadSweepInput(t.Context(), d.ID, submission.Settings[0], submission.Test))).Prepare(t.Context(), submission.Settings))
	must(s.Store.SavePreprocessing(t.Context(), d.ID, submission.Settings[0], plan.Predictions(), plan.Scaler()))
	ids := must(jobs.RunSweep(t.Context(), s.Store, submission, plan, func(model.Progress) {})).RunIDs
	path := report.RunPath(ids[0])

	page := s.get(path).assertStatus(http.StatusOK, "1 uncovered group", "higher "+markupText[:40], "disagrees with the label on 12 of 600 rows (2.0%)")
	s.get(page.findLinkURL("12 rows")).assertStatus(http.StatusOK, "Uncovered group 1", "stands for 12 rows, or 2.0%", "class class 1 100.0%")
	group := must(s.Store.LoadSelection(t.Context(), ids[0])).Uncovered[0]
	s.get(report.DisagreementsPath(ids[0], group.Nearest)).assertStatus(http.StatusOK, "Errors near prototype", "≠ class 0")
	s.get(report.UncoveredPath(ids[0], group.Nearest)).assertStatus(http.StatusNotFound)
	s.get(report.DisagreementsPath(ids[0], group.Row)).assertStatus(http.StatusNotFound)
	s.get(report.ComparisonPath(ids)).assertStatus(http.StatusOK, "One member of each group")
	s.get(fmt.Sprintf("/map/glimpse/%d?runs=%d", group.Row, ids[0])).assertStatus(http.StatusOK, "uncovered group 1")
	s.get("/api" + path).assertStatus(http.StatusOK)

	for file, expectedLineCount := range map[string]int{"uncovered-members.csv": 13, "disagreements.csv": 13, "picks.csv": 10} {
		if body := s.get("/api" + path + "/export/" + file).body; strings.Count(body, "\n") != expectedLineCount {
			t.Errorf("%s does not have %d lines:\n%s", file, expectedLineCount, body)
		}
	}
	s.get("/api"+path+"/export/profiles.csv").assertStatus(http.StatusOK, fmt.Sprintf("%d,%d,class,", ids[0], group.Row))
}

func TestGroups_RunStoredWithoutThem(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	id := s.computeSweep(s.importDataset("rare", repotest.NewTableWithRareGroup(600)), "prototypes=3")[0]
	expected := must(s.Store.LoadProfiles(t.Context(), id))
	must(s.Store.Pool().Exec(t.Context(), "DELETE FROM store.profiles; DELETE FROM store.uncovered_groups; UPDATE store.runs SET uncovered_rows = NULL"))

	summary := expected[must(s.Store.LoadSelection(t.Context(), id)).Prototypes[1].Row].Summarize()
	s.get(report.RunPath(id)).assertStatus(http.StatusOK, "did not search for uncovered groups", summary)
	if stored := must(s.Store.LoadProfiles(t.Context(), id)); len(stored) != 3 {
		t.Errorf("got %d stored profiles, expected one for each of 3 prototypes", len(stored))
	}
}

func TestRunPage_NegativeWitnessOnWideDataIsNotOverRepresentation(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	id := s.computeSweep(s.importDataset("wide", newRandomArray(matrix.Float32, 300, []int{200})), "prototypes=5")[0]
	s.get(report.RunPath(id)).assertStatus(http.StatusOK, "of rows have a negative witness", "prototype-like than most").assertNotContains("over-represented")
}

func TestBrowser_MapNamesClickedCriticismOnScreen(t *testing.T) {
	t.Parallel()
	s, b := newTestServer(t), newBrowser(t)
	id := s.computeSweep(s.importDataset("plane", newRandomTable(60, 2)), "prototypes=3&criticisms=1")[0]
	b.openMap(s.url + report.RunPath(id))
	b.evaluate(`map.canvas.scrollIntoView({block: "end"}), []`)
	b.runActions(chromedp.MouseClickXY(b.locatePoint(must(s.Store.LoadSelection(t.Context(), id)).Criticisms[0].Row)))
	b.waitUntil(`((row) => row?.innerText.includes("criticism 1") && row.getBoundingClientRect().bottom <= innerHeight)(document.querySelector(".related-rows .selected"))`)
}
