package jobs

import (
	"context"

	"github.com/mmdcritic/mmdcritic/internal/engine"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// RunAudit stores an audit and executes plan, which was prepared for submission, in the foreground. onProgress may be nil.
func RunAudit(ctx context.Context, store *repo.Store, submission repo.AuditSubmission, plan *engine.AuditPlan, onProgress func(model.Progress)) (id int64, err error) {
	err = RunInForeground(ctx, store, func(ctx context.Context, enqueue repo.EnqueueFunc) (err error) {
		id, err = store.CreateAudit(ctx, submission, enqueue)
		return err
	}, func(ctx context.Context, job *Job) error {
		return executeAudit(ctx, job, id, submission.Dataset.ID, plan)
	}, onProgress)
	return id, err
}

func workAudit(ctx context.Context, job *Job) error {
	a, err := job.Store.AuditByJobID(ctx, job.ID)
	if err != nil {
		return err
	}
	submission, err := job.Store.LoadAuditSubmission(ctx, a)
	if err != nil {
		return err
	}
	input, err := job.Store.LoadAuditInput(ctx, submission)
	if err != nil {
		return err
	}
	plan, err := engine.PrepareAudit(ctx, input, a.Settings)
	if err != nil {
		return err
	}
	return executeAudit(ctx, job, a.ID, a.Dataset.ID, plan)
}

func executeAudit(ctx context.Context, job *Job, id, datasetID int64, plan *engine.AuditPlan) error {
	result, err := plan.Execute(ctx, neighbourCache{job, datasetID}, job.SetProgress)
	if err != nil {
		return err
	}
	return job.Store.SaveAudit(ctx, job.ID, id, result)
}
