package repo

import (
	"context"
	"errors"

	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// AuditKind is the task kind of an audit.
const AuditKind TaskKind = "audit"

// An Audit is a stored audit, without its lists and row scores.
type Audit struct {
	ID int64
	Task
	Dataset     DatasetName
	RowCount    int
	Test        model.TestDataset // zero without test data
	Predictions string            // the name of a column or stored file, or ""
	Settings    model.AuditSettings
	Metrics     *model.AuditMetrics // nil unless it is done
	Version     string              // of the program that computed it; "" unless it is done
}

// An AuditSubmission holds the stored inputs and validated settings of a new audit.
type AuditSubmission struct {
	Dataset     Dataset
	Test        *Dataset // nil without test data
	Predictions string
	Settings    model.AuditSettings
}

func (a AuditSubmission) workload() model.AuditWorkload {
	workload := model.AuditWorkload{Dataset: a.Dataset.Summary, Settings: a.Settings}
	if a.Test != nil {
		workload.TestDataset = &a.Test.Summary
	}
	return workload
}

// CreateAudit queues an audit, and returns its id.
func (s *Store) CreateAudit(ctx context.Context, a AuditSubmission, enqueue EnqueueFunc) (id int64, err error) {
	defer wrapError(&err, "create audit of dataset %d", a.Dataset.ID)
	record := query.InsertAuditParams{
		DatasetID: a.Dataset.ID, Predictions: orNull(escape(a.Predictions)),
		Top: a.Settings.Top, Scale: a.Settings.Scale, Seed: a.Settings.Seed, BackendAsked: string(a.Settings.Backend),
	}
	if a.Test != nil {
		record.TestDatasetID, record.TestName = &a.Test.ID, &a.Test.Name
	}
	err = s.withTransaction(ctx, func(tx transaction) error {
		jobID, err := enqueue(ctx, tx.Tx, AuditKind, a.workload())
		if err != nil {
			return err
		}
		record.JobID = &jobID
		if id, err = tx.InsertAudit(ctx, record); hasSQLState(err, codeForeignKeyViolation) {
			return newUserError(ErrNotFound, "%q or its test data was deleted: see the list of datasets", a.Dataset.Name)
		}
		return err
	})
	return id, err
}

// RetryAudit queues a failed or cancelled audit again. It returns ErrConflict if a has another status, or its test data was deleted.
func (s *Store) RetryAudit(ctx context.Context, a Audit, enqueue EnqueueFunc) error {
	if err := checkRetryable(AuditKind, a.ID, a.Status); err != nil {
		return err
	}
	submission, err := s.LoadAuditSubmission(ctx, a)
	if err != nil {
		return err
	}
	return s.retryTask(ctx, AuditKind, a.ID, submission.workload(), enqueue)
}

// LoadAuditDatasets returns an audit's dataset, and its test data, which is nil if it has none or that was deleted.
func (s *Store) LoadAuditDatasets(ctx context.Context, a Audit) (d Dataset, test *Dataset, err error) {
	if d, err = s.DatasetByID(ctx, a.Dataset.ID); err != nil || a.Test.DatasetID == 0 {
		return d, nil, err
	}
	stored, err := s.DatasetByID(ctx, a.Test.DatasetID)
	if errors.Is(err, ErrNotFound) {
		return d, nil, nil
	}
	return d, &stored, err
}

// LoadAuditSubmission returns what a was created from. It returns ErrConflict if its test data was deleted.
func (s *Store) LoadAuditSubmission(ctx context.Context, a Audit) (AuditSubmission, error) {
	d, test, err := s.LoadAuditDatasets(ctx, a)
	if err == nil && test == nil && a.Test.Name != "" {
		err = newUserError(ErrConflict, "the test data %q has been deleted: import it again, and start a new audit", a.Test.Name)
	}
	return AuditSubmission{d, test, a.Predictions, a.Settings}, err
}

// LoadAuditInput loads the rows, test rows and predictions of a.
func (s *Store) LoadAuditInput(ctx context.Context, a AuditSubmission) (input model.AuditInput, err error) {
	if input.Dataset, err = s.LoadAllRows(ctx, a.Dataset); err != nil {
		return input, err
	}
	if input.Predictions, err = s.LoadPredictions(ctx, a.Dataset.ID, input.Dataset, a.Predictions); err != nil {
		return input, err
	}
	if err = s.LoadClassProbabilities(ctx, a.Dataset.ID, input.Predictions); err == nil && a.Test != nil {
		input.TestDataset, err = s.LoadAllRows(ctx, *a.Test)
	}
	return input, err
}

// AuditByID returns the audit with id, or ErrNotFound.
func (s *Store) AuditByID(ctx context.Context, id int64) (_ Audit, err error) {
	defer wrapError(&err, "load audit %d", id)
	return s.findAudit(ctx, query.ListAuditsParams{ID: &id}, newTaskNotFoundError(AuditKind, id))
}

// DoneAuditByID is AuditByID, but returns ErrConflict unless the audit is done.
func (s *Store) DoneAuditByID(ctx context.Context, id int64) (Audit, error) {
	a, err := s.AuditByID(ctx, id)
	if err == nil && a.Status != model.Done {
		err = newUserError(ErrConflict, "audit %d is %s: name one that is done", id, a.Status)
	}
	return a, err
}

// AuditByJobID returns the audit that a job is to compute. It returns model.ErrCancelled if the audit was cancelled, deleted or reassigned.
func (s *Store) AuditByJobID(ctx context.Context, jobID int64) (_ Audit, err error) {
	defer wrapError(&err, "load audit of job %d", jobID)
	return s.findAudit(ctx, query.ListAuditsParams{JobID: &jobID}, model.ErrCancelled)
}

func (s *Store) findAudit(ctx context.Context, filter query.ListAuditsParams, notFoundErr error) (Audit, error) {
	filter.MaxCount = 1
	audits, err := s.listAudits(ctx, filter)
	switch {
	case err != nil:
		return Audit{}, err
	case len(audits) == 0:
		return Audit{}, notFoundErr
	}
	return audits[0], nil
}

// ListAudits returns a page of a dataset's audits, newest first. A datasetID of 0 matches any.
func (s *Store) ListAudits(ctx context.Context, datasetID int64, offset, limit int) (_ []Audit, err error) {
	defer wrapError(&err, "list audits")
	return s.listAudits(ctx, query.ListAuditsParams{DatasetID: datasetID, PageOffset: int64(offset), MaxCount: int64(limit)})
}

func (s *Store) listAudits(ctx context.Context, filter query.ListAuditsParams) ([]Audit, error) {
	rows, err := s.queries.ListAudits(ctx, filter)
	if err != nil {
		return nil, err
	}
	audits, metricsByID := slice.Map(rows, decodeAudit), map[int64]*model.AuditMetrics{}
	var doneIDs []int64
	for _, a := range audits {
		if a.Metrics != nil {
			doneIDs, metricsByID[a.ID] = append(doneIDs, a.ID), a.Metrics
		}
	}
	checks, err := s.queries.ListAuditChecks(ctx, doneIDs)
	for _, c := range checks {
		*metricsByID[c.AuditID].SummariesByList()[model.AuditListName(c.List)] = model.AuditListSummary{
			IsChecked: c.Checked, Threshold: c.Threshold, FlaggedCount: c.FlaggedCount, Note: unescape(c.Note),
		}
	}
	return audits, err
}

// CountAudits counts the audits on all pages of ListAudits, and the audits of other datasets whose test data is datasetID.
func (s *Store) CountAudits(ctx context.Context, datasetID int64) (auditCount, testDataCount int, err error) {
	defer wrapError(&err, "count audits")
	counts, err := s.queries.CountAudits(ctx, datasetID)
	return counts.AuditCount, counts.TestDataCount, err
}

// DeleteAudit deletes an audit with its results. A running audit stops at its next heartbeat.
func (s *Store) DeleteAudit(ctx context.Context, id int64) (err error) {
	defer wrapError(&err, "delete audit %d", id)
	deletedCount, err := s.queries.DeleteAudit(ctx, id)
	if err == nil && deletedCount == 0 {
		return newTaskNotFoundError(AuditKind, id)
	}
	return err
}

// decodeAudit converts row. The summaries of its Metrics are left zero.
func decodeAudit(row query.ListAuditsRow) Audit {
	a, status := row.StoreAudit, model.Status(row.StoreAudit.Status)
	decoded := Audit{
		ID: a.ID, Version: orZero(a.Version), Dataset: DatasetName{a.DatasetID, row.DatasetName}, RowCount: row.RowCount,
		Status: status, Progress: decodeProgress(status, row.Step, row.Fraction, row.HeartbeatAgeSeconds), Error: unescape(orZero(a.Error)),
		CreatedAt: a.CreatedAt, StartedAt: orZero(a.StartedAt), FinishedAt: orZero(a.FinishedAt),
		Test: model.TestDataset{DatasetID: orZero(a.TestDatasetID), Name: orZero(a.TestName)}, Predictions: unescape(orZero(a.Predictions)),
		Settings: model.AuditSettings{Top: a.Top, Scale: a.Scale, Seed: a.Seed, Backend: model.BackendChoice(a.BackendAsked)},
	}
	if status != model.Done {
		return decoded
	}
	decoded.Metrics = &model.AuditMetrics{
		LabelSource: model.LabelSource(orZero(a.LabelSource)), HasContinuousLabel: a.ContinuousLabel,
		DuplicateGroupCount: *a.DuplicateGroups, ConflictGroupCount: *a.ConflictGroups, KeptRowCount: *a.KeptRows, NeighbourRecall: 1,
		Backend: *a.Backend, Device: *a.Device, Fallback: unescape(orZero(a.Fallback)), Time: secondsToDuration(*a.Seconds), Notes: slice.Map(a.Notes, unescape),
	}
	if a.NeighbourRecall != nil {
		decoded.Metrics.HasApproximateNeighbours, decoded.Metrics.NeighbourRecall = true, *a.NeighbourRecall
	}
	return decoded
}
