package web_test

import (
	"fmt"
	"math"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// downloadRowIndexes follows a link to a subset's CSV, and returns its first column.
func (s *testServer) downloadRowIndexes(path string) string {
	lines := strings.Split(strings.TrimSpace(s.get(s.get(path).getRedirectURL()).assertStatus(http.StatusOK).body), "\n")
	return fmt.Sprint(slice.Map(lines[1:], func(line string) string { return strings.Split(line, ",")[0] }))
}

func TestSubsetLinks_SelectRegionOfFeaturePlane(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	s.startWorkers()
	x, y := []float64{0, 1e-9, 2e-9, 3e-9, 4e-9, math.NaN()}, []float64{0, 4, 1, 3, 2, 900}
	table := &dataset.Dataset{RowCount: 6, Columns: []dataset.Column{{Name: "X (m)", Role: dataset.Feature, Numbers: x}, {Name: "y", Role: dataset.Feature, Numbers: y}}}
	array := &dataset.Dataset{RowCount: 5, Array: &dataset.Array{Shape: []int{1}, Width: 1, Float64: y[:5]}}
	for i, c := range []struct {
		data              *dataset.Dataset
		settings, indexes string
	}{{table, "scale=none&where=row_index<5", "[0 2]"}, {array, "", "[0 2 4]"}} {
		s.post("/runs", buildRunForm(s.importDataset(fmt.Sprint("t", i), c.data), "prototypes=2&criticisms=1&"+c.settings)).assertStatus(http.StatusSeeOther)
		s.get(fmt.Sprint("/api/events?runs=", i+1))
		if actual := s.downloadRowIndexes(fmt.Sprintf("/subset.csv?runs=%d&region=0,0,0.6,0,0.6,0.6,0,0.6", i+1)); actual != c.indexes {
			t.Errorf("dataset %d: got rows %s, expected %s", i, actual, c.indexes)
		}
	}
	s.get("/subset?runs=1&region=0,0,1,1,NaN,0").assertStatus(http.StatusBadRequest)
	s.get("/map/relatives/0?runs=1").assertStatus(http.StatusOK).assertNotContains("900")
}

func TestBrowser_ColumnPickerToSubsetToLasso(t *testing.T) {
	t.Parallel()
	s, b := newTestServer(t), newBrowser(t)
	s.startWorkers()
	d := newRandomTable(90, 4, "a", "b")
	d.Columns[3].Name = `x3, "50%"`
	s.importDataset("customers", d)
	s.importDataset("other", newRandomTable(30, 1))

	b.runActions(chromedp.Navigate(s.url+"/runs/new"), chromedp.Click(chromedp.CSS("#subset summary")), chromedp.SendKeys(chromedp.ID("dataset"), "c"))
	b.runActions(chromedp.Click(chromedp.CSS(`[name=ignore][value^=x3]`)), chromedp.SendKeys(chromedp.ID("where"), "row_index >= 30"))
	b.waitForText("Data 60 × 3")
	b.navigateBy(clickText("Start"))
	b.waitForText("Uses 60 of the 90 rows, where row_index >= 30.")
	b.waitForText(`x3, "50%" not compared`)

	s.computeMap(1)
	b.openMap(s.url + report.RunPath(1))
	b.waitForText("t-SNE of 60 rows.")
	b.runActions(clickText("Select a region"))
	x, y := b.locatePoint(7)
	const radius = 2 // pixels
	b.runActions(chromedp.MouseEvent(input.DispatchMouseEventTypeMousePressed, x-radius, y-radius, chromedp.ButtonLeft))
	for _, corner := range [][2]float64{{radius, -radius}, {radius, radius}, {-radius, radius}} {
		b.runActions(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x+corner[0], y+corner[1], chromedp.ButtonLeft))
	}
	b.runActions(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, x-radius, y+radius, chromedp.ButtonLeft))
	b.navigateBy(clickText("Run on these rows"))
	b.waitForText("New run")
	predicate := must(chromedp.Run(b.ctx, chromedp.Evaluate[string](`document.getElementById("where").value`)))
	s.get("/sql.csv?q="+url.QueryEscape("SELECT 'rows:' || sum(row_index) || '.' FROM customers WHERE "+predicate)).assertStatus(http.StatusOK, "rows:37.")

	prototype := slices.MaxFunc(must(s.Store.LoadSelection(t.Context(), 1)).Prototypes, func(a, b model.Prototype) int { return a.MemberCount - b.MemberCount })
	b.runActions(chromedp.Navigate(s.url + report.MembersPath(1, prototype.Row)))
	b.navigateBy(clickText("Run on these rows"))
	b.waitForText(fmt.Sprintf("Data %d × 3", prototype.MemberCount))
}
