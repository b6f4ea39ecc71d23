package engine

import (
	"context"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/analysis/audit"
	"github.com/mmdcritic/mmdcritic/internal/analysis/neighbours"
	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/backend/fallback"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/version"
)

// A NeighbourCache stores neighbour graphs for later audits of the same features.
type NeighbourCache interface {
	// Get returns the graph that was stored under digest, and whether there is one.
	Get(ctx context.Context, digest backend.Digest) (graph model.NeighbourGraph, found bool, err error)
	// Put stores graph under digest, or does nothing if there is one already.
	Put(ctx context.Context, digest backend.Digest, graph model.NeighbourGraph) error
}

// A neighbourSearcher is an audit.Searcher. It searches exactly on a GPU or for few points, and otherwise approximately.
type neighbourSearcher struct {
	choice        model.BackendChoice
	cache         NeighbourCache // or nil
	isAlwaysExact bool

	backendName, device, fallbackReason string // of the latest search
}

func newNeighbourSearcher(choice model.BackendChoice, cache NeighbourCache) *neighbourSearcher {
	host := cpu.New(matrix.Features{Matrix: matrix.NewMatrix(matrix.Float64, 1, 1), Factor: 1})
	return &neighbourSearcher{choice: choice, cache: cache, backendName: host.Name(), device: host.Device()}
}

// FindNeighbours implements audit.Searcher. It reads the cache unless the user requires the GPU.
func (s *neighbourSearcher) FindNeighbours(ctx context.Context, points matrix.Features, count int, progress func(float64)) (model.NeighbourGraph, error) {
	if s.cache != nil && s.choice != model.CUDABackend {
		if graph, found, err := s.cache.Get(ctx, computeDigest(version.Get(), points)); err != nil || found && graph.Count == count {
			return graph, err
		}
	}
	found, err := s.search(ctx, points, count, progress)
	if err != nil {
		return model.NeighbourGraph{}, err
	}
	return found.ToGraph(count), nil
}

// FindNearest implements audit.Searcher.
func (*neighbourSearcher) FindNearest(ctx context.Context, points, queries matrix.Features, progress func(float64)) (model.NeighbourGraph, error) {
	found, err := neighbours.FindNearest(ctx, points, queries, progress)
	if err != nil {
		return model.NeighbourGraph{}, err
	}
	return found.ToGraph(1), nil
}

// search finds the neighbours of points, and stores those that an audit needs in the cache.
func (s *neighbourSearcher) search(ctx context.Context, points matrix.Features, count int, progress func(float64)) (found neighbours.Result, err error) {
	b, err := fallback.Open(ctx, points, s.choice, estimateNeighbourTime(points.Len(), points.Width, points.Uint8 != nil))
	if err != nil {
		return found, err
	}
	defer b.Close()
	var reported float64
	report := func(fraction float64) {
		reported = max(reported, fraction)
		progress(reported)
	}
	err = b.RunWithFallback(ctx, func() (err error) {
		if model.BackendChoice(b.Name()) == model.CPUBackend && points.Len() > neighbours.MaxExactRowCount && !s.isAlwaysExact {
			found, err = neighbours.Approximate(ctx, points, count, report)
			return err
		}
		exact, err := b.Backend.Neighbours(ctx, count, report)
		found = neighbours.NewExactResult(exact, count)
		return err
	})
	if s.backendName, s.device, s.fallbackReason = b.Name(), b.Device(), b.FallbackReason(); err != nil || s.cache == nil {
		return found, err
	}
	return found, s.cache.Put(ctx, computeDigest(version.Get(), points), found.ToGraph(audit.NeighbourCount))
}

// A mapNeighbourSource is the projection.NeighbourSource of some points. A map has so few rows and columns that an approximate
// search would not make it measurably faster.
type mapNeighbourSource struct {
	points matrix.Features
	cache  NeighbourCache // or nil
}

func (m mapNeighbourSource) Neighbours(ctx context.Context, count int, progress func(float64)) (backend.Neighbours, error) {
	searcher := neighbourSearcher{choice: model.AutoBackend, cache: m.cache, isAlwaysExact: true}
	found, err := searcher.search(ctx, m.points, count, progress)
	return found.Neighbours, err
}

// estimateNeighbourTime returns the approximate time of a search on the CPU. For an approximate search that is its upper limit.
func estimateNeighbourTime(rowCount, width int, isUint8 bool) time.Duration {
	exactTime := cpu.Workload{RowCount: rowCount, Width: width, IsUint8: isUint8}.EstimateNeighbours()
	if rowCount <= neighbours.MaxExactRowCount {
		return exactTime
	}
	return time.Duration(float64(exactTime) * neighbours.MaxCandidateCount / float64(rowCount))
}
