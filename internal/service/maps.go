package service

import (
	"context"

	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo"
)

// RequestMap returns the map with key. It first queues a job if the map is new, was cancelled, or is missing rows that a run selected.
func (s *Service) RequestMap(ctx context.Context, key model.MapKey) (repo.Map, error) {
	return s.store.RequestMap(ctx, key, s.queue.Enqueue)
}

// RetryMap queues a failed or cancelled map again. It returns repo.ErrConflict if m has another status.
func (s *Service) RetryMap(ctx context.Context, m repo.Map) error {
	return s.store.RetryMap(ctx, m, s.queue.Enqueue)
}

// LoadMapFeatures returns the features of all rows of the map with key, including those outside its sample.
// For the map of a subset, it returns only the features of subsetRows, which is otherwise nil.
func (s *Service) LoadMapFeatures(ctx context.Context, key model.MapKey) (_ matrix.Features, subsetRows []int, err error) {
	input, err := s.store.LoadMapInput(ctx, key)
	if err != nil {
		return matrix.Features{}, nil, err
	}
	input.Dataset = input.Dataset.TakeSubset(input.Rows)
	features, err := input.Features()
	return features, input.Rows, err
}
