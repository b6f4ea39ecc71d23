package repo

import (
	"context"

	"github.com/mmdcritic/mmdcritic/internal/model"
)

// DoneRunsByID is RunsByID, but returns ErrConflict unless all the runs are done and on one dataset.
func (s *Store) DoneRunsByID(ctx context.Context, ids ...int64) ([]model.Run, error) {
	runs, err := s.RunsByID(ctx, ids...)
	for _, r := range runs {
		if r.Status != model.Done {
			return nil, newUserError(ErrConflict, "run %d is %s: name only runs that are done", r.ID, r.Status)
		}
		if r.DatasetID != runs[0].DatasetID {
			return nil, newUserError(ErrConflict, "runs %d and %d are on different datasets: name runs on one", runs[0].ID, r.ID)
		}
	}
	return runs, err
}

// DoneTwoSampleByID is TwoSampleByID, but returns ErrConflict unless the test is done.
func (s *Store) DoneTwoSampleByID(ctx context.Context, id int64) (TwoSample, error) {
	t, err := s.TwoSampleByID(ctx, id)
	if err == nil && t.Status != model.Done {
		err = newUserError(ErrConflict, "test %d is %s: name one that is done", id, t.Status)
	}
	return t, err
}
