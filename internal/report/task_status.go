package report

import (
	"fmt"
	"strconv"

	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// A taskStatus is the data of the "task-status" template: the progress of a task that is not done, and its controls.
type taskStatus struct {
	repo.Task
	ID              int64
	Path, EventsURL string
}

// newTaskStatus returns the status of the task whose page is pathPrefix/id. eventsParam is the parameter of /api/events for its kind.
func newTaskStatus(id int64, task repo.Task, pathPrefix, eventsParam string) taskStatus {
	return taskStatus{task, id, fmt.Sprintf("%s/%d", pathPrefix, id), BuildURLWithParam("/api/events", eventsParam, strconv.FormatInt(id, 10))}
}
