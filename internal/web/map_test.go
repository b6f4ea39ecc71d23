package web_test

import (
	"encoding/json"
	"fmt"
	"math"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/report"
)

// The plotted function is computed from rows in the data's units and the stored scores from all pairs of features, so the two are independent.
func TestMap_WitnessFunctionMatchesScores(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	d := newRandomTable(3000, 1)
	for row, v := range d.Columns[0].Numbers {
		d.Columns[0].Numbers[row] = 1e6 + 40*v
	}
	d.Columns[0].Numbers[5] = math.NaN()
	for _, id := range s.computeSweep(s.importDataset("data", d), "prototypes=4&method=protodash,random&kernel=rbf,polynomial") {
		var result struct {
			Scatter struct {
				X     []float64
				Field struct{ Lines [][][2]float64 }
				Axes  []struct {
					Ticks []struct {
						Value float64
						Label json.Number
					}
				}
			}
		}
		panicOnError(json.Unmarshal([]byte(s.get(fmt.Sprint("/map?runs=", id)).assertStatus(http.StatusOK).body), &result))
		curve, zero, tick := result.Scatter.Field.Lines[0], result.Scatter.Field.Lines[1][0][1], result.Scatter.Axes[1].Ticks[0]
		if tick.Value == zero {
			tick = result.Scatter.Axes[1].Ticks[1]
		}
		height := (tick.Value - zero) / must(tick.Label.Float64()) // plot height of a witness of 1
		witnesses := must(s.Store.LoadScoreRange(t.Context(), id, repo.RowRange{End: d.RowCount})).Witness
		for row, expected := range slices.Delete(witnesses, 5, 6) { // the empty row is not drawn
			step, fraction := math.Modf(result.Scatter.X[row] * float64(len(curve)-1))
			if y := (1-fraction)*curve[int(step)][1] + fraction*curve[int(step)+1][1]; math.Abs(y-zero-height*float64(expected)) > 1e-3 {
				t.Fatalf("in run %d the function is %v at row %d, whose witness is %v", id, (y-zero)/height, row, expected)
			}
		}
	}
}

func TestMap_ExtremeValues(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	for i, values := range [][]float64{{-1.7e308, 0, 1.7e308}, {0, 1e-310, 3e-310}, {1e15, 1e15 + 1, 1e15 + 2}} {
		d := &dataset.Dataset{RowCount: 3, Columns: []dataset.Column{
			{Name: "x", Role: dataset.Feature, Numbers: values}, {Name: "constant", Role: dataset.Feature, Numbers: []float64{7, 7, 7}},
		}}
		id := s.computeSweep(s.importDataset(fmt.Sprint(i), d), "prototypes=1&criticisms=1")[0]
		s.computeMap(id)
		s.get(fmt.Sprint("/map?runs=", id)).assertStatus(http.StatusOK, " 3 rows")
		s.get(fmt.Sprintf("/api/runs/%d/export/map.svg", id)).assertStatus(http.StatusOK).assertNotContains(fmt.Sprint(`"`, math.NaN()))
	}
}

func TestMap_Routes(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	s.startWorkers()
	s.computeTwoSample(newRandomTable(30, 2), addDrift(newRandomTable(20, 2)))
	s.get("/map?test=1").assertStatus(http.StatusOK, "The values of 50 rows, with the witness function.", "Most typical of B", `"map":null`)
	s.get("/map/glimpse/31?test=1").assertStatus(http.StatusOK, "row 1 of after", "x0")
	s.get("/map/relatives/31?test=1").assertStatus(http.StatusOK, "In after", "away")
	for path, status := range map[string]int{
		"/map": http.StatusBadRequest, "/map?runs=1": http.StatusNotFound, "/map?test=x": http.StatusUnprocessableEntity,
		"/map/glimpse/50?test=1": http.StatusNotFound, "/map/relatives/-1?test=1": http.StatusNotFound,
	} {
		s.get(path).assertStatus(status)
	}
}

// openMap navigates to a page's map, and exposes its MapController as window.map.
func (b browser) openMap(targetURL string) {
	b.t.Helper()
	b.runActions(chromedp.Navigate(targetURL))
	b.evaluate(`import(document.querySelector("#map script").src).then(({controller}) => {
		window.map = controller;
		controller.canvas.scrollIntoView({block: "center"});
		return [];
	})`)
}

func (b browser) evaluate(expression string) []float64 {
	b.t.Helper()
	return must(chromedp.Run(b.ctx, chromedp.Evaluate[[]float64](expression, chromedp.EvalAwaitPromise)))
}

// locatePoint returns the window coordinates of a point.
func (b browser) locatePoint(point int) (x, y float64) {
	b.t.Helper()
	b.waitUntil("map.plot && !map.plot.isRepaintPending")
	position := b.evaluate(fmt.Sprintf(`{const [x, y] = map.plot.getPixel(%d), box = map.canvas.getBoundingClientRect(); [box.x + x, box.y + y]}`, point))
	return position[0], position[1]
}

// waitForColour waits until a point's pixel satisfies condition, a JavaScript expression in r, g and b.
func (b browser) waitForColour(point int, condition string) {
	b.t.Helper()
	b.waitUntil(fmt.Sprintf(`(([r, g, b]) => %s)(map.plot.context.getImageData(...map.plot.getPixel(%d), 1, 1).data)`, condition, point))
}

func TestBrowser_MapInteraction(t *testing.T) {
	t.Parallel()
	s, b := newTestServer(t), newBrowser(t)
	d := newRandomArray(matrix.Uint8, 40, []int{8, 8}, "even", markupText)
	id := s.computeSweep(s.importDataset("images", d), "prototypes=3&criticisms=1")[0]
	found := must(s.Store.LoadSelection(t.Context(), id))
	prototypeRow := found.Prototypes[0].Row

	// The test acts as the map's worker, and lays the points out on a known grid.
	b.openMap(s.url + report.RunPath(id))
	b.waitForText("Computing the map: waiting for a worker")
	var job int64
	panicOnError(s.Store.Pool().QueryRow(t.Context(), "SELECT job_id FROM store.maps").Scan(&job))
	layout := model.MapLayout{Projection: model.PCA}
	for row := range d.RowCount {
		layout.Rows, layout.X, layout.Y = append(layout.Rows, row), append(layout.X, float32(row%8)), append(layout.Y, float32(row/8))
	}
	must(s.Store.StartJob(t.Context(), job))
	panicOnError(s.Store.SaveLayout(t.Context(), job, layout))
	b.waitForText("PCA is shown until t-SNE is ready")
	b.waitForText("principal components of 40 rows")
	layout.Projection = model.TSNE
	panicOnError(s.Store.SaveLayout(t.Context(), job, layout))
	panicOnError(s.Store.FinishMap(t.Context(), job))
	b.waitForText("t-SNE of 40 rows")
	b.waitUntil(`document.querySelector(".map-status").hidden`)

	unselectedRow := int(b.evaluate(`[map.plot.scatter.rows.find((row) => row > 8 && row % 2 == 0 && !map.plot.getVisibleGroups().some((g) => g.marks.some((m) => m.point == row)))]`)[0])
	b.waitForColour(prototypeRow, "r + g + b < 150")
	b.waitForColour(unselectedRow, "r > b + 100") // the second class is orange
	b.runActions(chromedp.Click(chromedp.CSS(`.keys .dot`)))
	b.waitForColour(unselectedRow, "b > 200")
	b.runActions(chromedp.SetValue(chromedp.CSS(".legend select"), "Nearest prototype"))
	b.waitForText(fmt.Sprintf("Row %d, ", prototypeRow))

	x, y := b.locatePoint(unselectedRow)
	b.runActions(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x+3, y))
	b.waitUntil(fmt.Sprintf(`document.querySelector(".tooltip:not([hidden]):has(img)")?.innerText.endsWith("row %d")`, unselectedRow))
	b.runActions(chromedp.MouseClickXY(x, y))
	nearest := must(s.Store.LoadScores(t.Context(), id, []int{unselectedRow}))[0].Nearest
	b.waitUntil(fmt.Sprintf(`map.plot.relatedPoints.length == 10 && document.querySelector(".related-rows .prototype").dataset.row == %d`, nearest))
	x, y = b.locatePoint(unselectedRow) // the page has scrolled to the result

	wheel := func(modifiers int64) {
		b.runActions(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseWheel, x, y, func(p *input.DispatchMouseEventParams) {
			p.DeltaX, p.DeltaY, p.Modifiers = 1, -100, modifiers
		}))
	}
	assertPosition := func(expectedX, expectedY float64) {
		t.Helper()
		if x, y := b.locatePoint(unselectedRow); math.Hypot(x-expectedX, y-expectedY) > 2 {
			t.Errorf("the point is at %v, %v, expected %v, %v", x, y, expectedX, expectedY)
		}
	}
	wheel(int64(chromedp.ModifierCtrl))
	b.waitUntil("map.plot.camera.zoom > 1.2")
	assertPosition(x, y)
	b.runActions(chromedp.MouseEvent(input.DispatchMouseEventTypeMousePressed, x, y, chromedp.ButtonLeft),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, x+30, y-20, chromedp.ButtonLeft),
		chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, x+30, y-20, chromedp.ButtonLeft), chromedp.KeyEvent(kb.ArrowRight))
	assertPosition(x+30-60, y-20)
	b.runActions(chromedp.KeyEvent("0"))
	assertPosition(x, y)
	b.runActions(chromedp.KeyEvent("n"))
	b.waitUntil(fmt.Sprintf(`document.querySelector(".related-rows .selected").dataset.row == %d`, prototypeRow))

	before := b.evaluate("[scrollY]")[0]
	wheel(0)
	b.waitUntil(fmt.Sprintf("scrollY < %v && map.plot.camera.zoom == 1", before))
}

func TestBrowser_PinchZoomAndOfflineReport(t *testing.T) {
	t.Parallel()
	s, b := newTestServer(t), newBrowser(t)
	ids := s.computeSweep(s.importDataset("data", newRandomTable(60, 2)), "gamma=auto,9x")
	b.runActions(chromedp.EmulateViewport(360, 700, chromedp.EmulateTouch))
	b.openMap(s.url + report.ComparisonPath(ids))
	b.waitForText("Run 2: gamma 9x")
	_, y := b.locatePoint(0)
	for i, kind := range []input.DispatchTouchEventType{input.DispatchTouchEventTypeTouchStart, input.DispatchTouchEventTypeTouchMove, input.DispatchTouchEventTypeTouchMove} {
		offset := 30 * float64(i+1)
		must(chromedp.Call(b.ctx, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{{X: 180 - offset, Y: y}, {X: 180 + offset, Y: y}}}))
	}
	b.waitUntil("Math.abs(map.plot.camera.zoom - 3) < 0.01")
	b.waitUntil(`map.plot.scatter.axes.every((axis, i) => { // zoomed in, an axis has finer visible ticks, on the same scale
		const {camera} = map.plot, [first, second] = axis.ticks, slope = (second.Label - first.Label) / (second.Value - first.Value);
		const seen = map.plot.computeTicks(axis, camera.centre[i]).filter((tick) => Math.abs(tick.Value - camera.centre[i]) < 0.5 / camera.zoom);
		return seen.length >= 2 && seen.every((tick) => tick.Label.length < 7 && Math.abs(first.Label - tick.Label + slope * (tick.Value - first.Value)) < 1e-6);
	})`)

	reportPath := filepath.Join(t.TempDir(), "report.html")
	panicOnError(os.WriteFile(reportPath, []byte(s.get("/api/runs/1/export/report.html").assertStatus(http.StatusOK).body), 0o600))
	panicOnError(s.stop())
	b.runActions(chromedp.Navigate("file://" + reportPath))
	b.waitForText("with the witness function")
	b.waitUntil(`getComputedStyle(document.querySelector(".card")).display == "grid" && document.documentElement.scrollWidth <= 360`)
}
