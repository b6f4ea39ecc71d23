package repo

import (
	"context"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/repo/query"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// maxValueBytes is half of PostgreSQL's limit on the size of one message.
const maxValueBytes = 500 << 20

// LoadCachedSums returns the cached sums of each kernel on the features with digest, and zero Sums for a cache miss. Unless choice is
// auto, only sums from that back end are hits.
func (s *Store) LoadCachedSums(ctx context.Context, datasetID int64, digest backend.Digest, kernels []kernel.Kernel, choice model.BackendChoice) (_ []backend.Sums, err error) {
	defer wrapError(&err, "load cached sums of dataset %d", datasetID)
	families, gammas := splitKernels(kernels)
	sums := make([]backend.Sums, len(kernels))
	err = s.async.withTransaction(ctx, func(tx transaction) error {
		hits, err := tx.TouchCachedSums(ctx, query.TouchCachedSumsParams{DatasetID: datasetID, Digest: digest[:], Screen: string(model.AllPairsScreen), Backend: string(choice), Kernels: families, Gammas: gammas})
		for _, k := range hits {
			i := slices.Index(kernels, kernel.Kernel{Family: kernel.Family(k.Kernel), Gamma: k.Gamma})
			sums[i] = backend.Sums{Value: decodeBinary[float64](k.Sums), Bound: decodeBinary[float64](k.Bounds)}
		}
		return err
	})
	return sums, err
}

// CacheSums stores sums over all tiles, and then evicts the least recently used entries until the cache holds at most maxBytes.
func (s *Store) CacheSums(ctx context.Context, datasetID int64, digest backend.Digest, kernels []kernel.Kernel, sums backend.PartialSums, maxBytes int64) (err error) {
	defer wrapError(&err, "cache sums of dataset %d", datasetID)
	bytesPerKernel := int64(16 * len(sums.Sums[0].Value))
	if bytesPerKernel > maxValueBytes {
		return nil
	}
	return s.async.withTransaction(ctx, func(tx transaction) error {
		for i, k := range kernels[:min(int64(len(kernels)), maxBytes/bytesPerKernel)] {
			err := tx.UpsertCachedSums(ctx, query.UpsertCachedSumsParams{
				DatasetID: datasetID, Digest: digest[:], Kernel: string(k.Family), Gamma: k.Gamma, Screen: string(model.AllPairsScreen), Backend: formatBackendName(sums),
				Sums: viewAsBytes(sums.Sums[i].Value), Bounds: viewAsBytes(sums.Sums[i].Bound),
			})
			if err != nil {
				return err
			}
		}
		return tx.EvictCachedSums(ctx, maxBytes)
	})
}

// LoadCachedScreen returns the encoded landmark screen of k on the features with digest, or nil. choice is as in LoadCachedSums.
func (s *Store) LoadCachedScreen(ctx context.Context, datasetID int64, digest backend.Digest, k kernel.Kernel, choice model.BackendChoice) (_ []byte, err error) {
	defer wrapError(&err, "load cached landmark screen of dataset %d", datasetID)
	hits, err := s.async.queries.TouchCachedSums(ctx, query.TouchCachedSumsParams{
		DatasetID: datasetID, Digest: digest[:], Screen: string(model.LandmarkScreen), Backend: string(choice), Kernels: []string{string(k.Family)}, Gammas: []float64{k.Gamma},
	})
	if len(hits) == 0 {
		return nil, err
	}
	return hits[0].Sums, err
}

// CacheScreen is CacheSums for an encoded landmark screen.
func (s *Store) CacheScreen(ctx context.Context, datasetID int64, digest backend.Digest, k kernel.Kernel, encoded []byte, usedBackend model.BackendChoice, maxBytes int64) (err error) {
	defer wrapError(&err, "cache landmark screen of dataset %d", datasetID)
	if int64(len(encoded)) > min(maxValueBytes, maxBytes) {
		return nil
	}
	return s.async.withTransaction(ctx, func(tx transaction) error {
		err := tx.UpsertCachedSums(ctx, query.UpsertCachedSumsParams{
			DatasetID: datasetID, Digest: digest[:], Kernel: string(k.Family), Gamma: k.Gamma, Screen: string(model.LandmarkScreen), Backend: string(usedBackend),
			Sums: encoded, Bounds: []byte{},
		})
		if err != nil {
			return err
		}
		return tx.EvictCachedSums(ctx, maxBytes)
	})
}

// InvalidateSums deletes all cached sums and landmark screens of a dataset.
func (s *Store) InvalidateSums(ctx context.Context, datasetID int64) (err error) {
	defer wrapError(&err, "delete cached sums of dataset %d", datasetID)
	return s.withTransaction(ctx, func(tx transaction) error { return tx.DeleteCachedSums(ctx, datasetID) })
}

// formatBackendName returns the value of the backend column for sums.
func formatBackendName(sums backend.PartialSums) string {
	if sums.UsedGPU {
		return string(model.CUDABackend)
	}
	return string(model.CPUBackend)
}

func splitKernels(kernels []kernel.Kernel) (families []string, gammas []float64) {
	return slice.Map(kernels, func(k kernel.Kernel) string { return string(k.Family) }), slice.Map(kernels, func(k kernel.Kernel) float64 { return k.Gamma })
}
