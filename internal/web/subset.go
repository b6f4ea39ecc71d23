package web

import (
	"context"
	"sync"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/postgres/console"
	"github.com/mmdcritic/mmdcritic/internal/repo"
	"github.com/mmdcritic/mmdcritic/internal/service"
)

// A subsetCache holds the subset that was previewed last, because the form requests an estimate after each keystroke.
type subsetCache struct {
	sync.Mutex // held while a subset is resolved, so that previews load at most one dataset at a time
	key        subsetCacheKey
	subset     dataset.Subset
}

type subsetCacheKey struct {
	datasetID   int64
	options     model.SubsetOptions
	predictions string
}

// NewSweepSubmission evaluates the subset of request on d, and validates request against it. The result has d even if there is an error.
func (s *Server) NewSweepSubmission(ctx context.Context, d repo.Dataset, request model.Request) (repo.SweepSubmission, error) {
	subset, err := s.resolveSubset(ctx, d, request)
	if err != nil {
		return repo.SweepSubmission{Dataset: d}, err
	}
	return expandSubmission(d, subset, request)
}

// PreviewSweepSubmission is NewSweepSubmission for an estimate: it may reuse the subset of the previous call.
func (s *Server) PreviewSweepSubmission(ctx context.Context, d repo.Dataset, request model.Request) (repo.SweepSubmission, error) {
	if request.SubsetOptions == (model.SubsetOptions{}) {
		return s.NewSweepSubmission(ctx, d, request)
	}
	cache, key := &s.subsetCache, subsetCacheKey{d.ID, request.SubsetOptions, request.Predictions}
	cache.Lock()
	defer cache.Unlock()
	if cache.key != key {
		subset, err := s.resolveSubset(ctx, d, request)
		if err != nil {
			return repo.SweepSubmission{Dataset: d}, err
		}
		cache.key, cache.subset = key, dataset.Subset{Summary: subset.Summary}
	}
	return expandSubmission(d, cache.subset, request)
}

func (s *Server) resolveSubset(ctx context.Context, d repo.Dataset, request model.Request) (dataset.Subset, error) {
	filter := service.RowFilter{Console: s.Console, Timeout: console.PageLimits.Timeout}
	return service.New(s.Store, nil).ResolveSubset(ctx, d, nil, request, filter)
}

func expandSubmission(d repo.Dataset, subset dataset.Subset, request model.Request) (repo.SweepSubmission, error) {
	settings, err := request.ExpandSweep(subset.Summary)
	return repo.SweepSubmission{Dataset: d.WithSubset(subset.Summary), SubsetRows: subset.Rows, Settings: settings}, err
}
