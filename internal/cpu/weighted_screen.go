package cpu

import (
	"context"
	"slices"
	"sync"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// weightedScreens caches the screens of WeightedSums for one metric, and which of them suit each kernel. The float32 screens
// encode rows on demand, so only int16 quantization copies the data, at half its size.
type weightedScreens struct {
	mutex      sync.Mutex
	normalized normalizedMatrix // empty if the screen is the exact integer one
	general    screen           // accurate for every kernel
	expanded   screen           // the dot-product form of squared distances, if that is faster

	acceptsExpanded   map[kernel.Kernel]bool
	quantizationBlock map[kernel.Kernel]int // from selectQuantizationBlock
}

// int16 quantization repays the correction of a row's sum, and its encoding, from this many pairs for each such row.
const minInt16PairsPerRow = 256

// selectWeightedScreen returns the fastest screen that is accurate enough for the query. Only the first call for a kernel has a
// cost that grows with the data. Its trials are too short to need cancellation.
func (b *Backend) selectWeightedScreen(query backend.WeightedSumQuery) screen {
	m := b.metricKernels(query.Metric())
	cache := &m.weightedScreens
	cache.mutex.Lock()
	defer cache.mutex.Unlock()
	if cache.acceptsExpanded == nil {
		cache.acceptsExpanded, cache.quantizationBlock = map[kernel.Kernel]bool{}, map[kernel.Kernel]int{}
		cache.general = b.newScreen(m, func(normalized normalizedMatrix) screen {
			normalized.isStreamed = true
			cache.normalized = normalized
			cache.expanded = b.newFloat32Screen(normalized, m.metric, func(screen) bool { return true })
			return b.newFloat32Screen(normalized, m.metric, func(screen) bool { return false })
		})
	}
	rowCount, sourceCount := query.Rows.Len(), query.Sources.Len()
	if pairsPerRow := rowCount * sourceCount / minInt16PairsPerRow; cache.normalized.norms != nil && pairsPerRow >= rowCount+sourceCount &&
		(pairsPerRow >= b.rowCount || m.int16Cache.blockLength.Load() > 0) {
		lengths := memoizeByKernel(query, cache.quantizationBlock, func(k kernel.Kernel) int {
			return b.selectQuantizationBlock(context.Background(), cache.normalized, []kernel.Kernel{k})
		})
		if length := slices.Min(lengths); length > 0 {
			return b.loadInt16Screen(m, cache.normalized, length)
		}
	}
	isAccurate := func(k kernel.Kernel) bool { return b.isAccurateOnSample(cache.expanded, k) }
	if cache.expanded.Cancellation == 0 || slices.Contains(memoizeByKernel(query, cache.acceptsExpanded, isAccurate), false) {
		return cache.general
	}
	return cache.expanded
}

// memoizeByKernel returns the result of compute for each of the query's kernels, and caches it in results.
func memoizeByKernel[T bool | int](query backend.WeightedSumQuery, results map[kernel.Kernel]T, compute func(kernel.Kernel) T) []T {
	return slice.Map(query.Kernels, func(k backend.WeightedKernel) T {
		if _, isKnown := results[k.Kernel]; !isKnown {
			results[k.Kernel] = compute(k.Kernel)
		}
		return results[k.Kernel]
	})
}

// isAccurateOnSample is backend.IsScreenAccurate, with the means estimated from a sample of the rows.
func (b *Backend) isAccurateOnSample(s screen, k kernel.Kernel) bool {
	rows, sampleBackend := b.takeSample()
	roundingModel := func(k kernel.Kernel, index int) backend.RoundingModel { return s.roundingModel(k, rows[index]) }
	return backend.IsScreenAccurate(context.Background(), sampleBackend, len(rows), []kernel.Kernel{k}, roundingModel)
}
