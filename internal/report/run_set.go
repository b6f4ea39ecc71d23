package report

import (
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A RunSet is a group of runs that are monitored, cancelled and retried together.
type RunSet []model.Run

// ActiveIDs returns the ids of the runs that are queued or running.
func (runs RunSet) ActiveIDs() []int64 { return CollectRunIDs(slice.Filter(runs, isUnfinished)) }

// RetryableIDs returns the ids of the runs that failed or were cancelled.
func (runs RunSet) RetryableIDs() []int64 {
	return CollectRunIDs(slice.Filter(runs, func(r model.Run) bool { return r.Status.IsRetryable() }))
}

// Path returns the URL of the page that shows the runs' results.
func (runs RunSet) Path() string {
	if len(runs) == 1 {
		return RunPath(runs[0].ID)
	}
	return ComparisonPath(CollectRunIDs(runs))
}

func isUnfinished(r model.Run) bool { return !r.Status.IsFinished() }
