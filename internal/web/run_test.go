package web_test

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"golang.org/x/net/html"

	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/postgres/console"
	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func TestRunForm_ValidatesAndRedirects(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	d := s.importDataset("tiny", newRandomTable(12, 2))
	s.get("/runs/new").assertStatus(http.StatusOK, "Runs 1", "12 × 2", "Memory") // its defaults fit the data
	s.get("/runs/estimate?"+buildRunForm(d, "prototypes=2&kernel=rbf&kernel=imq&gamma=1,2,3").Encode()).assertStatus(http.StatusOK, "Runs 6")

	rejected := s.post("/runs", buildRunForm(d, "gamma=0&name=mine")).assertStatus(http.StatusUnprocessableEntity)
	for field, expectedMessage := range map[string]string{"gamma": "above 0", "prototypes": "12 rows"} {
		if messages := rejected.findElements("small", "id", field+"-error"); len(messages) != 1 || !strings.Contains(extractNodeText(messages[0]), expectedMessage) {
			t.Errorf("field %s has no error message", field)
		}
	}
	if len(rejected.findElements("input", "value", "mine")) != 1 {
		t.Error("the form lost the submitted name")
	}
	s.get("/runs").assertStatus(http.StatusOK, "No runs yet")

	many := "gamma=" + report.JoinIDs(slice.Map(slice.Range(70)[1:], func(i int) int64 { return int64(i) }))
	for _, test := range [][2]string{{"", "/runs/1"}, {"kernel=rbf&kernel=imq", "/compare?runs=2,3"}, {many, "/runs?sweep=3"}} {
		if got := s.post("/runs", buildRunForm(d, "prototypes=2&"+test[0])).getRedirectURL(); got != test[1] {
			t.Errorf("%q redirected to %s, expected %s", test[0], got, test[1])
		}
	}
}

func TestRerunURL_KeepsSettings(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	ids := s.computeSweep(s.importDataset("data", newRandomTable(30, 2)), "kernel=cauchy,imq&gamma=0.5x,3&prototypes=7&scale=unit")
	s.importDataset("newer", newRandomTable(40, 2))
	for path, expected := range map[string][2]string{report.RunPath(ids[0]): {"Runs 1 Data 30", "0.5x"}, report.ComparisonPath(ids): {"Runs 4 Data 30", "0.5x,3"}} {
		form := s.get(s.get(path).findLinkURL("Run again with changes")).assertStatus(http.StatusOK, expected[0])
		if len(form.findElements("input", "value", expected[1])) != 1 || len(form.findElements("input", "value", "7")) != 1 {
			t.Errorf("the form from %s does not contain the run's settings", path)
		}
	}
}

func TestRun_CancelRetryAnnotateDelete(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	id := s.enqueueSweep(s.importDataset("data", newRandomTable(30, 2)), "")[0]
	path := report.RunPath(id)
	control := url.Values{"runs": {fmt.Sprint(id)}, "next": {path}}
	s.get(path).assertStatus(http.StatusOK, "queued", "Cancel")
	s.post("/runs/retry", control).assertStatus(http.StatusConflict)
	s.get(s.post("/runs/cancel", control).getRedirectURL()).assertStatus(http.StatusOK, "cancelled", "Retry")
	s.get(s.post("/runs/retry", control).getRedirectURL()).assertStatus(http.StatusOK, "queued")
	s.startWorkers()
	s.get("/api/events?runs="+fmt.Sprint(id)).assertStatus(http.StatusOK, `"status":"done"`, "event: end")

	s.post(path+"/annotate", url.Values{"name": {strings.Repeat("x", 201)}, "note": {"not lost"}}).assertStatus(http.StatusUnprocessableEntity, "not lost")
	s.get(s.post(path+"/annotate", url.Values{"name": {"Baseline"}, "note": {"A note."}}).getRedirectURL()).assertStatus(http.StatusOK, "Baseline on data", "A note.")
	s.get(s.post(path+"/delete", nil).getRedirectURL()).assertStatus(http.StatusOK, "No runs yet")
}

func TestRunPage_ShowsError(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	id := s.enqueueSweep(s.importDataset("data", newRandomTable(30, 2)), "")[0]
	panicOnError(s.Store.FailJob(t.Context(), 1, errors.New("the disk is full")))
	s.get(report.RunPath(id)).assertStatus(http.StatusOK, "failed", "The disk is full.", "Retry")
}

// TestRunList_MatchesLinkedSQL checks each filter and sort order on the page, and in the SQL query that the page links to.
func TestRunList_MatchesLinkedSQL(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	s.computeSweep(s.importDataset("first", newRandomTable(30, 2)), "kernel=rbf,imq&gamma=1,3&note=O'Neil's+100%25")
	s.enqueueSweep(s.importDataset("second", newRandomTable(40, 2)), "prototypes=3")
	today := time.Now()
	for query, expected := range map[string]string{
		"": "5 1 2 3 4", "dataset=2": "5", "sweep=1&kernel=imq": "3 4", "status=queued": "5", "method=mmd-critic&min_gamma=2": "2 4",
		"max_gamma=1": "1 3", "q=o'neil's+100%25": "1 2 3 4", "q=SECOND": "5", "sort=gamma&order=desc": "2 4 1 3 5",
		"sort=prototypes&order=asc": "5 1 2 3 4", "sort=created&order=asc": "1 2 3 4 5",
		"since=" + today.AddDate(0, 0, -1).Format(time.DateOnly) + "&until=" + today.Format(time.DateOnly): "5 1 2 3 4",
	} {
		page := s.get("/runs?" + query).assertStatus(http.StatusOK)
		listed := slice.Map(page.findElements("input", "name", "runs"), func(box *html.Node) string { return getAttribute(box, "value") })
		result := must(s.Console.Query(t.Context(), must(url.Parse(page.findLinkURL(sqlLinkText))).Query().Get("q"), console.PageLimits))
		queried := slice.Map(result.Rows, func(row []console.Cell) string { return row[0].Text })
		if strings.Join(listed, " ") != expected || !slices.Equal(listed, queried) {
			t.Errorf("%q lists %v and its SQL %v, expected %s", query, listed, queried, expected)
		}
	}
	s.get("/runs?since="+today.AddDate(0, 0, 2).Format(time.DateOnly)).assertStatus(http.StatusOK, "No runs match")
	list := s.get("/runs").assertStatus(http.StatusOK, "Sweep 1 · 4 runs")
	if once := s.get(list.findLinkURL("Coverage")); !strings.Contains(once.path, "order=asc") || !strings.Contains(once.findLinkURL("Coverage"), "order=desc") {
		t.Error("the Coverage header does not sort ascending and then descending")
	}
}

// TestRunPage_ShowsSelection uses two tight clusters, and a few rows that differ from one cluster in a single column.
func TestRunPage_ShowsSelection(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	const otherLabel = "low"
	d := newRandomTable(100, 40, otherLabel, "high")
	for row := range d.RowCount {
		isOutlier := row%20 >= 18
		for _, column := range d.Columns[:40] {
			if column.Numbers[row] = 0; isOutlier || row%2 == 1 {
				column.Numbers[row] = 1
			}
		}
		if isOutlier {
			d.Columns[37].Numbers[row], d.Labels()[row] = 777, "high"
		}
	}
	id := s.computeSweep(s.importDataset("data", d), "prototypes=2&criticisms=1&scale=none&gamma=0.1")[0]
	page := s.get(report.RunPath(id)).assertStatus(http.StatusOK, accuracyLabel+" 100.0%", classesHeading, "45.0% "+otherLabel, "55.0% high", "18 ▲ under-represented +0.1 x37", "1 its nearest prototype")
	if marked := slice.Map(page.findElements("mark"), extractNodeText); !slices.Equal(marked, []string{"777", "Marked"}) {
		t.Errorf("the marked values are %v", marked)
	}
	s.get(report.MembersPath(id, 1)).assertStatus(http.StatusOK, "stands for 55 rows", "99 776").assertNotContains(otherLabel)
	s.computeMap(id)
	s.get(fmt.Sprint("/map?runs=", id)).assertStatus(http.StatusOK, classColouring)

	flat := s.computeSweep(s.importDataset("other", newRandomArray(matrix.Float32, 30, []int{2})), "gamma=1e-6x")[0]
	s.get(report.RunPath(flat)).assertStatus(http.StatusOK, "Gamma out of range", "so small").assertNotContains(accuracyLabel)
}

func TestFarthestPage_ShowsOutlier(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	d := newRandomTable(700, 2)
	d.Columns[0].Numbers[612] = 1e4
	path := report.RunPath(s.computeSweep(s.importDataset("data", d), "prototypes=3&scale=none")[0])
	if len(s.get(path).findElements("a", "href", path+"/farthest")) != 1 {
		t.Error("the run page has no link to the farthest rows")
	}
	if first := extractNodeText(s.get(path+"/farthest").assertStatus(http.StatusOK, "60 rows").findElements("th", "scope", "row")[0]); first != "612" {
		t.Errorf("the farthest is row %s", first)
	}
}

func TestHomePage_SkipsDegenerateGamma(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	ids := s.computeSweep(s.importDataset("data", newRandomTable(60, 2)), "gamma=1e-6x,auto,1e9x")
	home := s.get("/").assertStatus(http.StatusOK, "data in 20 of its 60 rows", "at gamma auto")
	if home.findLinkURL("Open this run") != report.RunPath(ids[1]) || home.findLinkURL("Compare all 3 runs") != report.ComparisonPath(ids) {
		t.Error("the home page does not link to the featured run and its sweep")
	}
}

func TestComparisonPage_Cases(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	d := s.importDataset("data", newRandomTable(60, 2, "a", "b"))
	s.computeSweep(d, "kernel=rbf,imq&gamma=0.5x,2x")
	s.computeSweep(d, "gamma=0.5x")
	s.computeSweep(d, "prototypes=5&criticisms=0")
	s.computeSweep(s.importDataset("other", newRandomTable(50, 2)), "")
	s.enqueueSweep(d, "")

	sweep := s.get(s.get("/compare?runs=1&runs=2&runs=3&runs=4&runs=4").getRedirectURL())
	sweep.assertStatus(http.StatusOK, "4 runs on data", "Run kernel gamma gamma used Coverage distance Accuracy Mean cross-score", overlapHeading, "Cross-score", "Selected most often")
	if charts := len(sweep.findElements("svg")) - len(sweep.findElements("svg", "class", "lasso")); charts != 6 {
		t.Errorf("%d charts, expected a heat map and curves for each of three scores", charts)
	}
	if shared := len(s.get("/compare?runs=1,5").assertStatus(http.StatusOK, "100% 100%").findElements("a", "class", "aligned-cell shared")); shared != 2*25 {
		t.Errorf("two equal runs have %d cells marked as shared, expected 50", shared)
	}
	s.get("/compare?runs=1,6").assertStatus(http.StatusOK, "different numbers of prototypes")
	s.get("/compare?runs=1,7").assertStatus(http.StatusOK, notComparableHeading, "different datasets", `run 7 is on "other"`)
	s.get("/compare?runs=1,99,2").assertStatus(http.StatusOK, "1 run that was deleted", overlapHeading)
	s.get("/compare?runs=1").assertStatus(http.StatusOK, "at least two")
	s.get("/compare?runs=1,2,8").assertStatus(http.StatusOK, "In progress").assertNotContains(overlapHeading)
	panicOnError(s.Store.CancelRuns(t.Context(), 8))
	s.get("/compare?runs=1,8").assertStatus(http.StatusOK, "Retry").assertNotContains(notComparableHeading)
	s.get("/compare?runs=1,2,8").assertStatus(http.StatusOK, "leaves out 1 run", overlapHeading, "Retry")
}
