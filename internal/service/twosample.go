package service

import (
	"context"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// SubmitTwoSample queues a test of a against b, and returns its id. It returns model.FieldErrors if request is invalid,
// or if the first rows of a and b cannot be pooled.
func (s *Service) SubmitTwoSample(ctx context.Context, a, b repo.Dataset, request model.TwoSampleRequest) (testID int64, err error) {
	settings, err := request.Validate(a.Summary, b.Summary)
	if err != nil {
		return 0, err
	}
	var firstRows [2]*dataset.Dataset
	for side, d := range []repo.Dataset{a, b} {
		if firstRows[side], err = s.store.LoadRowPage(ctx, d, 0, model.PrecheckRowCount); err != nil {
			return 0, err
		}
	}
	if err := model.CheckComparable(firstRows[model.SideA], firstRows[model.SideB], settings.Ignore); err != nil {
		return 0, model.FieldErrors{{Field: "b", Message: err.Error()}}
	}
	return s.store.CreateTwoSample(ctx, a, b, settings, s.queue.Enqueue)
}

// RetryTwoSample queues a failed or cancelled test again. It returns repo.ErrConflict if test has another status.
func (s *Service) RetryTwoSample(ctx context.Context, test repo.TwoSample) error {
	return s.store.RetryTwoSample(ctx, test, s.queue.Enqueue)
}
