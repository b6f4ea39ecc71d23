package jobs

import "github.com/mmdcritic/mmdcritic/internal/repo"

// workFuncs maps each task kind to the function that computes it in a server or worker.
var workFuncs = map[repo.TaskKind]WorkFunc{
	repo.RunKind:       workSweep,
	repo.MapKind:       workMap,
	repo.TwoSampleKind: workTwoSample,
	repo.SeriesKind:    workSeries,
	repo.AuditKind:     workAudit,
}
