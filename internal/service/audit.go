package service

import (
	"context"
	"fmt"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// SubmitAudit queues an audit of d, and returns its id. test may be nil, and predictions, the name of a column or stored file, may be "".
// It returns model.FieldErrors if request or predictions is invalid, or if the first rows of test do not match those of d.
func (s *Service) SubmitAudit(ctx context.Context, d repo.Dataset, test *repo.Dataset, predictions string, request model.AuditRequest) (auditID int64, err error) {
	submission := repo.AuditSubmission{Dataset: d, Test: test}
	if submission.Settings, submission.Predictions, err = request.ValidateWithPredictions(d.Summary, predictions); err != nil {
		return 0, err
	}
	if test != nil {
		if err := s.checkAuditTestData(ctx, submission); err != nil {
			return 0, err
		}
	}
	return s.store.CreateAudit(ctx, submission, s.queue.Enqueue)
}

func (s *Service) checkAuditTestData(ctx context.Context, a repo.AuditSubmission) error {
	if a.Test.ID == a.Dataset.ID {
		return model.FieldErrors{{Field: "test", Message: "the test data is the dataset itself, so every row would be a leak: choose another"}}
	}
	rows, err := s.store.LoadRowPage(ctx, a.Dataset, 0, model.PrecheckRowCount)
	if err != nil {
		return err
	}
	testRows, err := s.store.LoadRowPage(ctx, *a.Test, 0, model.PrecheckRowCount)
	if err != nil {
		return err
	}
	if _, err := rows.ExcludeColumn(a.Predictions).Match(testRows); err != nil {
		return model.FieldErrors{{Field: "test", Message: fmt.Sprintf("the test data does not fit: %v", err)}}
	}
	return nil
}

// RetryAudit queues a failed or cancelled audit again. It returns repo.ErrConflict if a has another status.
func (s *Service) RetryAudit(ctx context.Context, a repo.Audit) error {
	return s.store.RetryAudit(ctx, a, s.queue.Enqueue)
}

// An AuditDetail is an audit with its lists. All but Audit is zero unless the audit is done.
type AuditDetail struct {
	repo.Audit
	model.AuditLists
	Summary            dataset.Summary
	Values, TestValues RowValues // of the rows in AuditLists.ListRows; TestValues is zero if the test data was deleted
}

// RowValues holds the values of some rows of a dataset.
type RowValues struct {
	Subset *dataset.Dataset
	rows   []int // ascending; the dataset row of each row of Subset
}

// Index returns the index in Subset of a row of the dataset.
func (v RowValues) Index(row int) int {
	index, _ := slices.BinarySearch(v.rows, row)
	return index
}

// TakeRowValues returns the values of rows, which may repeat, from a dataset in memory.
func TakeRowValues(d *dataset.Dataset, rows []int) RowValues {
	rows = sortDistinct(rows)
	return RowValues{d.Take(rows), rows}
}

func (s *Service) loadRowValues(ctx context.Context, d repo.Dataset, rows []int) (RowValues, error) {
	rows = sortDistinct(rows)
	subset, err := s.store.LoadAscendingRows(ctx, d, rows)
	return RowValues{subset, rows}, err
}

func sortDistinct(rows []int) []int { return slices.Compact(slices.Sorted(slices.Values(rows))) }

// LoadAuditDetail returns a with its lists and the values of their rows.
func (s *Service) LoadAuditDetail(ctx context.Context, a repo.Audit) (detail AuditDetail, err error) {
	if detail.Audit = a; a.Status != model.Done {
		return detail, nil
	}
	if detail.AuditLists, err = s.store.LoadAuditLists(ctx, a.ID); err != nil {
		return detail, err
	}
	d, test, err := s.store.LoadAuditDatasets(ctx, a)
	if err != nil {
		return detail, err
	}
	rows, testRows := detail.ListRows()
	detail.Summary = d.Summary
	if detail.Values, err = s.loadRowValues(ctx, d, rows); err == nil && test != nil {
		detail.TestValues, err = s.loadRowValues(ctx, *test, testRows)
	}
	return detail, err
}
