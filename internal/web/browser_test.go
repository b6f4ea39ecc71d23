package web_test

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/report"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A browser drives Chromium. Any console message above debug level fails the test.
type browser struct {
	t   *testing.T
	ctx context.Context
}

func newBrowser(t *testing.T) browser {
	t.Helper()
	installed := slice.Filter([]string{"chromium", "chromium-browser", "google-chrome"}, func(name string) bool {
		_, err := exec.LookPath(name)
		return err == nil
	})
	if len(installed) == 0 && os.Getenv("MMDCRITIC_REQUIRE_BROWSER") != "" {
		t.Fatal("Chromium is required, and is not on the PATH")
	} else if len(installed) == 0 {
		t.Skip("Chromium is not on the PATH")
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(installed[0]), chromedp.DisableGPU, chromedp.WindowSize(1280, 900),
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	ctx, stopTimer := context.WithTimeout(context.Background(), 3*time.Minute)
	ctx, stopBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)

	messages, consoleClosed := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(consoleClosed)
		for message, err := range messages {
			if err == nil && message.Type != chromedp.ConsoleDebug {
				t.Errorf("the console has %s", message)
			}
		}
	}()
	t.Cleanup(func() { closeTab(); stopBrowser(); stopTimer(); <-consoleClosed })
	return browser{t, ctx}
}

func (b browser) runActions(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

// navigateBy runs steps that cause a navigation, and waits for the new page to load.
func (b browser) navigateBy(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if _, err := chromedp.RunResponse(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

// waitUntil polls a JavaScript condition, across page reloads, until it is true or 30 seconds pass.
func (b browser) waitUntil(condition string) {
	b.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		if met, _ := chromedp.Run(b.ctx, chromedp.Evaluate[bool](`document.readyState == "complete" && (`+condition+`)`)); met {
			return
		}
	}
	text, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("location.href + document.body.innerText"))
	b.t.Fatalf("timed out waiting for %s (%v) at %s", condition, err, text)
}

func (b browser) waitForText(phrase string) {
	b.t.Helper()
	b.waitUntil(fmt.Sprintf(`document.body.innerText.replace(/\s+/g, " ").includes(%q)`, phrase))
}

func clickText(text string) chromedp.Action[chromedp.Void] {
	return chromedp.Click(fmt.Sprintf(`//main//*[self::a or self::button or self::b][normalize-space()=%q]`, text))
}

func TestBrowser_UploadToSQLQuery(t *testing.T) {
	t.Parallel()
	s := newTestServerWith(t, testServerOptions{token: testToken})
	b := newBrowser(t)
	file := filepath.Join(t.TempDir(), "birds.csv")
	panicOnError(os.WriteFile(file, []byte(buildBirdsCSV()), 0o600))

	b.runActions(chromedp.Navigate(s.url + "/datasets"))
	b.navigateBy(chromedp.SendKeys(chromedp.ID("token"), testToken+kb.Enter))
	b.runActions(chromedp.SetUploadFiles(chromedp.CSS("[name=file]"), []string{file}))
	b.waitForText("birds.csv")
	b.navigateBy(clickText("Upload and preview"))
	b.navigateBy(chromedp.SetValue(chromedp.CSS(`[name="role.kind"]`), "label"), clickText("Update the preview"))
	b.waitForText("Classes 2")
	b.navigateBy(clickText("Save the dataset"))

	b.navigateBy(clickText("Start a run"))
	b.runActions(clickText("imq"), clickText("Sweep of 3"))
	b.waitForText("Runs 6")
	b.navigateBy(clickText("Start"))
	b.waitForText("queued")

	// The test acts as the worker of job 1, so that the progress is deterministic.
	must(s.Store.StartJob(t.Context(), 1))
	must(s.Store.ReportProgress(t.Context(), 1, model.Progress{Step: "computing means", Fraction: 0.5}))
	b.waitForText("running 50% · computing means")
	s.startWorkers()
	b.waitForText("6 runs on birds")

	b.navigateBy(clickText("Run 2"))
	b.waitForText("20 prototypes")
	b.navigateBy(chromedp.Click(chromedp.CSS(`a[href*="/prototypes/"]`)))
	b.waitForText("Prototype 1")

	b.runActions(chromedp.Navigate(s.url+"/runs"), chromedp.Click(chromedp.CSS(".group input")), chromedp.Click(chromedp.CSS(`[name=runs][value="3"]`)))
	b.navigateBy(clickText("Compare 5 runs"))
	b.waitUntil(`location.search == "?runs=1,2,4,5,6"`)
	b.navigateBy(clickText(sqlLinkText))
	b.waitForText("5 rows")
	editor := chromedp.CSS(".editor")
	b.navigateBy(chromedp.SetValue(editor, "SELECT '🐦', oops FROM runs"), chromedp.Focus(editor), chromedp.KeyEvent(kb.Enter, chromedp.KeyModifiers(chromedp.ModifierCtrl)))
	b.waitUntil(`document.activeElement.value?.slice(document.activeElement.selectionStart) == "oops FROM runs"`)
}

func TestBrowser_CancelAndRetry(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	b := newBrowser(t)
	id := s.enqueueSweep(s.importDataset("data", newRandomTable(30, 2)), "")[0]
	b.runActions(chromedp.Navigate(s.url + report.RunPath(id)))
	b.navigateBy(clickText("Cancel"))
	b.waitForText("cancelled")
	b.navigateBy(clickText("Retry"))
	b.waitForText("queued")
	b.runActions(chromedp.SendKeys(chromedp.CSS("[name=note]"), "Typed while waiting."))
	s.startWorkers()
	b.waitForText("The job has finished")
	b.navigateBy(clickText("Save"))
	b.waitForText("Typed while waiting. As good as")

	// Markup in the data violates no Content-Security-Policy rule, and no page overflows a 360-pixel viewport.
	s.computeSweep(s.importDataset(markupText, newMarkupTable()), "gamma=auto,2x")
	s.computeSweep(s.importDataset("images", newRandomArray(matrix.Uint8, 40, []int{8, 8}, markupText)), "gamma=auto,2x")
	b.runActions(chromedp.EmulateViewport(360, 700))
	for _, path := range []string{
		"/", "/datasets", "/datasets/2", "/datasets/2/rows/2", "/runs", "/runs/new", "/runs/2", "/runs/4", "/compare?runs=2,3", "/compare?runs=4,5",
		report.BuildURLWithParam("/sql", "q", "TABLE prototypes"),
	} {
		b.runActions(chromedp.Navigate(s.url + path))
		b.waitUntil("document.documentElement.scrollWidth <= 360 && [...document.images].every((image) => image.naturalWidth > 0)")
	}
}
