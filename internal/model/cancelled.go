package model

import "errors"

// ErrCancelled reports that a task was cancelled, deleted or reassigned to another job, so its worker must stop.
var ErrCancelled = errors.New("the task was cancelled")
