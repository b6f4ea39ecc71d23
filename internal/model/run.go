package model

import (
	"time"
)

// A Status is the state of a run, a map or a two-sample test.
type Status string

// A task is queued, then running, and ends in one of the other three states. A retry or a server shutdown queues it again.
const (
	Queued    Status = "queued"
	Running   Status = "running"
	Done      Status = "done"
	Failed    Status = "failed"
	Cancelled Status = "cancelled"
)

// Statuses lists every status.
var Statuses = []Status{Queued, Running, Done, Failed, Cancelled}

// IsFinished reports whether the status is final unless the task is retried.
func (s Status) IsFinished() bool { return s != Queued && s != Running }

// IsRetryable reports whether the task ended without a result.
func (s Status) IsRetryable() bool { return s == Failed || s == Cancelled }

// A Run is a stored run, without its selected rows.
type Run struct {
	ID              int64
	SweepID         int64
	SweepSize       int // the number of runs in its sweep
	DatasetID       int64
	DatasetName     string
	DatasetRowCount int
	Name, Note      string
	Settings        Settings
	Test            TestDataset
	Status          Status
	Progress        Progress    // zero unless it is running
	Metrics         *RunMetrics // nil unless it is done
	Version         string      // of the program that computed it; "" unless it is done
	Error           string      // "" unless it failed
	CreatedAt       time.Time
	StartedAt       time.Time // zero until it starts
	FinishedAt      time.Time // zero until it finishes
}

// RowFraction returns rowCount as a fraction of the rows that the run included. The run must be done.
func (r Run) RowFraction(rowCount int) float64 {
	return float64(rowCount) / float64(r.DatasetRowCount-r.Metrics.ExcludedRowCount)
}

// A TestDataset identifies the held-out rows that a run is evaluated on. The zero value means none.
type TestDataset struct {
	DatasetID int64 // 0 after the dataset is deleted
	Name      string
}
