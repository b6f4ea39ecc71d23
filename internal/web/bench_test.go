package web_test

import (
	"fmt"
	"net/http"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/demodata"
	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo/repotest"
	"github.com/mmdcritic/mmdcritic/internal/report"
)

// Every benchmark fetches whole pages over HTTP, from a database that holds this many other runs.
const storedRuns = 100_000

const sweepOf24 = "kernel=rbf,matern12,matern32,matern52,cauchy,imq&gamma=0.25x,auto,2x,4x"

func newSeededServer(b *testing.B) *testServer {
	s := newTestServer(b)
	repotest.SeedRuns(b, s.Store, storedRuns)
	return s
}

// benchmarkPage reports the mean and 95th percentile latency of a page.
func (s *testServer) benchmarkPage(b *testing.B, name, path string) {
	b.Run(name, func(b *testing.B) {
		// Adjust GOMAXPROCS as the serve command does. The testing package sets it for each benchmark, and requires it to be restored.
		defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
		engine.ReserveNetworkThreads()
		var times []time.Duration
		for b.Loop() {
			start := time.Now()
			if page := s.get(path); page.status != http.StatusOK {
				b.Fatal(page.extractText())
			}
			times = append(times, time.Since(start))
		}
		slices.Sort(times)
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(1000*b.Elapsed().Seconds()/float64(b.N), "ms/page")
		b.ReportMetric(1000*times[len(times)*95/100].Seconds(), "p95-ms")
	})
}

func BenchmarkRunList(b *testing.B) {
	s := newSeededServer(b)
	for _, query := range []string{
		"page=1", "page=1000", "dataset=3", "kernel=imq", "method=mmd-critic", "status=failed", "min_gamma=0.5&max_gamma=2",
		"since=" + time.Now().AddDate(0, -6, 0).Format(time.DateOnly), "q=drift", "q=absent", "sort=coverage&order=asc", "sort=name&q=trial",
		"dataset=3&kernel=imq&status=done&min_gamma=0.1&q=trial",
	} {
		s.benchmarkPage(b, query, "/runs?"+query)
	}
	s.benchmarkPage(b, "datasets", "/datasets")
}

func BenchmarkMillionRows(b *testing.B) {
	s, rows := newSeededServer(b), repotest.NewTable(1_000_000, 16)
	d := s.importDataset("million", rows)
	for _, m := range []int{20, 5000} {
		id := repotest.SeedSweep(b, s.Store, s.parseSubmission(d, fmt.Sprint("prototypes=", m)), rows).RunIDs[0]
		s.benchmarkPage(b, fmt.Sprintf("run with %d prototypes", m), report.RunPath(id))
		s.benchmarkPage(b, fmt.Sprintf("members of one in %d", m), report.MembersPath(id, must(s.Store.LoadSelection(b.Context(), id)).Prototypes[0].Row))
	}
	s.benchmarkPage(b, "home", "/")
	s.benchmarkPage(b, "dataset", report.DatasetPath(d.ID)+"?rows=25000")
}

func BenchmarkComparisonOf24Runs(b *testing.B) {
	s, rows := newSeededServer(b), repotest.NewTable(100_000, 16)
	s.benchmarkPage(b, "sample", report.ComparisonPath(s.computeSweep(s.importDataset(demodata.Name, must(demodata.Load())), sweepOf24)))
	// Seeded runs select random rows and so share none, which maximizes the rows to load.
	s.benchmarkPage(b, "table", report.ComparisonPath(repotest.SeedSweep(b, s.Store, s.parseSubmission(s.importDataset("table", rows), sweepOf24), rows).RunIDs))
}

func BenchmarkPagesDuringARun(b *testing.B) {
	s := newSeededServer(b)
	done := s.computeSweep(s.importDataset(demodata.Name, must(demodata.Load())), "gamma=0.5x,auto,2x")
	busy := s.enqueueSweep(s.importDataset("large", newRandomArray(matrix.Float32, 1_000_000, []int{32})), "")[0]
	s.startWorkers()
	for progress := 0.0; progress < 0.002; time.Sleep(250 * time.Millisecond) {
		progress = must(s.Store.RunByID(b.Context(), busy)).Progress.Fraction
	}
	s.benchmarkPage(b, "list", "/runs")
	s.benchmarkPage(b, "run", report.RunPath(done[0]))
	s.benchmarkPage(b, "comparison", report.ComparisonPath(done))
	if status := must(s.Store.RunByID(b.Context(), busy)).Status; status != model.Running {
		b.Fatalf("the run is %s, so the pages were not timed beside it", status)
	}
}
