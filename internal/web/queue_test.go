package web_test

import (
	"net/http"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/repo/repotest"
)

func TestQueuePage_ShowsJobsAndWorkers(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	const noWorkerNotice, workerName = "No worker is running", "remote-worker"
	s.get("/queue").assertStatus(http.StatusOK, "The queue is empty", noWorkerNotice)
	s.enqueueSweep(s.importDataset("<b>birds", repotest.NewTable(60, 2)), "kernel=rbf,imq,cauchy")
	panicOnError(s.Store.UpsertHeartbeat(t.Context(), repo.Worker{Name: workerName, Processor: "avx2, 8 threads", Memory: 8 << 30}))
	s.get("/queue").assertStatus(http.StatusOK, "1 job", "Run 1", "and 2 more", "<b>birds", "short", "queued", workerName, "idle", "8 threads").assertNotContains(noWorkerNotice)

	must(s.Store.Pool().Exec(t.Context(), "UPDATE store.workers SET seen_at = now() - interval '1 minute'"))
	s.get("/queue").assertNotContains(workerName)
}

func TestStartRuns_RejectsRunOverMemoryBudget(t *testing.T) {
	t.Parallel()
	s := newTestServer(t)
	d := s.importDataset("birds", repotest.NewTable(60, 2))
	panicOnError(s.Store.UpsertHeartbeat(t.Context(), repo.Worker{Name: "small", Memory: 2000}))
	s.post("/runs", buildRunForm(d, "")).assertStatus(http.StatusUnprocessableEntity, "of memory, past the budget of 1.95 KiB")
	s.get("/queue").assertStatus(http.StatusOK, "The queue is empty")
}

func TestQueuePage_Refreshes(t *testing.T) {
	t.Parallel()
	s, b := newTestServer(t), newBrowser(t)
	s.enqueueSweep(s.importDataset("birds", repotest.NewTable(60, 2)), "")
	b.runActions(chromedp.Navigate(s.url+"/queue"), chromedp.WaitVisible(".status.queued"))
	s.startWorkers()
	b.runActions(chromedp.WaitVisible("#queue .empty"))
}
