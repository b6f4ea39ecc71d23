package gpu

import (
	"context"
	"errors"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// Load copies features to the GPU, replacing any earlier ones. The Helper is then a backend.Backend for them.
func (h *Helper) Load(ctx context.Context, f matrix.Features) error {
	if err := h.writeSharedFeatures(ctx, f); err != nil {
		return err
	}
	return h.loadShared(ctx, f)
}

func (h *Helper) writeSharedFeatures(ctx context.Context, f matrix.Features) error {
	return copyShared(h.features.WriteAt, asByteSlices(f.RawBytes(0, f.Len())), ctx.Err)
}

func (h *Helper) loadShared(ctx context.Context, f matrix.Features) error {
	h.rowCount = f.Len()
	return h.invoke(ctx, remoteCall{Operation: opLoad, Shape: featureShape{f.Precision(), h.rowCount, f.Width, f.Factor}})
}

// Name implements backend.Backend.
func (h *Helper) Name() string { return "cuda" }

// Device implements backend.Backend.
func (h *Helper) Device() string { return h.device }

// PairsPerSecond returns the result of Device.MeasureRate.
func (h *Helper) PairsPerSecond() float64 { return h.pairsPerSecond }

// Sums implements backend.Backend.
func (h *Helper) Sums(ctx context.Context, kernels []kernel.Kernel, tiles backend.TileRange, progress func(float64)) ([]backend.Sums, error) {
	all := make([]backend.Sums, len(kernels))
	for i := range all {
		all[i] = backend.Sums{Value: make([]float64, h.rowCount), Bound: make([]float64, h.rowCount)}
	}
	return all, h.invoke(ctx, remoteCall{Operation: opSums, Kernels: kernels, Tiles: tiles, progress: progress, results: sumsAsByteSlices(all)})
}

// WeightedSums implements backend.Backend.
func (h *Helper) WeightedSums(ctx context.Context, query backend.WeightedSumQuery, progress func(float64)) ([]backend.Sums, error) {
	if err := copyShared(h.results.WriteAt, queryAsByteSlices(query), ctx.Err); err != nil {
		return nil, err
	}
	all := query.NewSums()
	return all, h.invoke(ctx, remoteCall{Operation: opWeightedSums, Query: newQueryShape(query), progress: progress, results: sumsAsByteSlices(all)})
}

// SubsetSums implements backend.Backend.
func (h *Helper) SubsetSums(
	ctx context.Context, k kernel.Kernel, subsets backend.Subsets, tiles backend.TileRange, progress func(float64),
) (backend.SubsetSums, error) {
	s := backend.NewSubsetSums(subsets.Count, h.rowCount)
	r := request{Operation: opSubsetSums, Kernels: []kernel.Kernel{k}, Subsets: subsets, Tiles: tiles}
	return s, h.invoke(ctx, remoteCall{request: r, progress: progress, results: asByteSlices(s.Within, s.Rows, s.First)})
}

// Neighbours implements backend.Backend.
func (h *Helper) Neighbours(ctx context.Context, count int, progress func(float64)) (backend.Neighbours, error) {
	n := backend.Neighbours{Rows: make([]int32, h.rowCount*count), Squared: make([]float64, h.rowCount*count)}
	results := append(asByteSlices(n.Rows), asByteSlices(n.Squared)...)
	return n, h.invoke(ctx, remoteCall{Operation: opNeighbours, Count: count, progress: progress, results: results})
}

// Means implements backend.Backend.
func (h *Helper) Means(ctx context.Context, k kernel.Kernel, rows []int) ([]float64, error) {
	return backend.ComputeMeans(ctx, h, h.rowCount, k, rows)
}

// Gram implements backend.Backend.
func (h *Helper) Gram(ctx context.Context, k kernel.Kernel, rows []int, dst [][]float64) error {
	return h.invoke(ctx, remoteCall{Operation: opGram, Kernels: []kernel.Kernel{k}, Rows: rows, results: asByteSlices(dst...)})
}

// Distances implements backend.Backend.
func (h *Helper) Distances(ctx context.Context, rows []int, dst [][]float64) error {
	return h.invoke(ctx, remoteCall{Operation: opDistances, Rows: rows, results: asByteSlices(dst...)})
}

// Manhattan implements backend.Backend.
func (h *Helper) Manhattan(ctx context.Context, rows []int, dst [][]float64) error {
	return h.invoke(ctx, remoteCall{Operation: opManhattan, Rows: rows, results: asByteSlices(dst...)})
}

// Nearest implements backend.Backend.
func (h *Helper) Nearest(ctx context.Context, targets []int) ([]int32, []float64, error) {
	rows, squared := make([]int32, h.rowCount), make([]float64, h.rowCount)
	return rows, squared, h.invoke(ctx, remoteCall{Operation: opNearest, Rows: targets, results: append(asByteSlices(rows), asByteSlices(squared)...)})
}

// A remoteCall is a request, with the destinations of its results and progress.
type remoteCall struct {
	request
	results  [][]byte
	progress func(float64)
}

func (h *Helper) invoke(ctx context.Context, c remoteCall) error {
	var lastReply reply
	err := h.runExchange(ctx, func() error {
		err := send(h.connection, c.request)
		for err == nil && ctx.Err() == nil && !lastReply.Final {
			if lastReply, err = receive[reply](h.connection); lastReply.Progress > 0 && c.progress != nil {
				c.progress(lastReply.Progress)
			}
		}
		return err
	})
	switch {
	case err != nil:
		return err
	case lastReply.Failure != "":
		return errors.New(lastReply.Failure)
	}
	return copyShared(h.results.ReadAt, c.results, ctx.Err)
}
