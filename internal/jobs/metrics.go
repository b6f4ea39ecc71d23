package jobs

import (
	"context"
	"log/slog"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// statsTimeout lets a scrape return this process's metrics when the database hangs.
const statsTimeout = 3 * time.Second

// A jobOutcome is the value of the outcome label of mmdcritic_job_duration_seconds.
type jobOutcome string

const (
	outcomeEnded    jobOutcome = "ended" // its tasks are done, cancelled or deleted
	outcomeFailed   jobOutcome = "failed"
	outcomeRequeued jobOutcome = "handed back"
)

func newJobDurationHistogram() *prometheus.HistogramVec {
	return prometheus.NewHistogramVec(prometheus.HistogramOpts{
		Name: "mmdcritic_job_duration_seconds", Help: "How long this process had each job.",
		Buckets: []float64{0.1, 0.5, 2, 10, 60, 300, 1800, 7200},
	}, []string{"kind", "outcome"})
}

// recordJob logs the outcome of a job that began at start, and adds its duration to the histogram.
func (q *Queue) recordJob(ctx context.Context, log *slog.Logger, kind string, start time.Time, err error) {
	elapsed := time.Since(start)
	log = log.With("seconds", elapsed.Seconds())
	outcome, level := outcomeEnded, slog.LevelInfo
	if err != nil && ctx.Err() != nil {
		outcome = outcomeRequeued
	} else if err != nil {
		outcome, level, log = outcomeFailed, slog.LevelWarn, log.With("error", err)
	}
	log.Log(ctx, level, "job "+string(outcome))
	q.jobDurations.WithLabelValues(kind, string(outcome)).Observe(elapsed.Seconds())
}

// Metrics returns the collectors for this process's jobs and for the database, which all processes share.
func (q *Queue) Metrics() []prometheus.Collector {
	return []prometheus.Collector{q.jobDurations, statsCollector{q.store}}
}

var (
	upMetric       = prometheus.NewDesc("mmdcritic_database_up", "1 if the database answered this scrape.", nil, nil)
	sizeMetric     = prometheus.NewDesc("mmdcritic_database_size_bytes", "The database's size on disk.", nil, nil)
	datasetsMetric = prometheus.NewDesc("mmdcritic_datasets", "Stored datasets.", nil, nil)
	workersMetric  = prometheus.NewDesc("mmdcritic_workers", "Live processes that take jobs.", nil, nil)
	waitMetric     = prometheus.NewDesc("mmdcritic_longest_wait_seconds", "The age of the oldest job that is still queued.", nil, nil)
	tasksMetric    = prometheus.NewDesc("mmdcritic_tasks", "Stored runs, maps and tests.", []string{"kind", "status"}, nil)
)

// A statsCollector queries the database at each scrape.
type statsCollector struct{ store *repo.Store }

func (statsCollector) Describe(descriptions chan<- *prometheus.Desc) {
	for _, d := range []*prometheus.Desc{upMetric, sizeMetric, datasetsMetric, workersMetric, waitMetric, tasksMetric} {
		descriptions <- d
	}
}

func (c statsCollector) Collect(metrics chan<- prometheus.Metric) {
	sendGauge := func(d *prometheus.Desc, value float64, labels ...string) {
		metrics <- prometheus.MustNewConstMetric(d, prometheus.GaugeValue, value, labels...)
	}
	ctx, cancel := context.WithTimeout(context.Background(), statsTimeout)
	defer cancel()
	stats, err := c.store.CollectStats(ctx)
	if err != nil {
		sendGauge(upMetric, 0)
		return
	}
	sendGauge(upMetric, 1)
	sendGauge(sizeMetric, float64(stats.SizeBytes))
	sendGauge(datasetsMetric, float64(stats.DatasetCount))
	sendGauge(workersMetric, float64(stats.WorkerCount))
	sendGauge(waitMetric, stats.MaxQueueWait.Seconds())
	for kind := range workFuncs {
		for _, status := range model.Statuses {
			sendGauge(tasksMetric, float64(stats.TaskCounts[repo.TaskGroup{Kind: kind, Status: status}]), string(kind), string(status))
		}
	}
}
