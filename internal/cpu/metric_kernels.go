package cpu

import (
	"sync"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// metricKernels holds the float64 and float32 distance routines, and the cached screen, for one metric.
type metricKernels struct {
	metric   kernel.Metric
	rowCount int
	unit     float64 // the metric value, in feature units, that the distance kernels represent as 1

	exact, bulk distanceKernel[float64] // bitwise equal results; bulk, if present, is faster for wide panels
	rowwise     distanceKernel[float64] // if present, faster for one column; it sums in another order
	widenedBulk distanceKernel[float64] // if present, bulk for gathered float32 rows, which it converts only once
	segmentRows int                     // rows per exact task, sized to stay in the cache from one panel to the next

	maxRowwiseColumns int // for which one pass of rowwise each is faster than one of exact; 0 without rowwise

	uint8Screen    distanceKernel[float32] // the exact integer metric rounded to float32, for uint8 features, if the instruction set has it
	partitionCount int                     // column partitions that uint8Screen rounds and adds separately

	// The latest screen is cached, since a long pass is split into many calls.
	screenMutex   sync.Mutex
	screen        screen
	screenKernels []kernel.Kernel
	forSums       bool

	weightedScreens weightedScreens
	int16Cache      int16Cache
}

func (set *instructionSet) newMetricKernels(f matrix.Features, metric kernel.Metric) *metricKernels {
	m := &metricKernels{metric: metric, rowCount: f.Len(), unit: metric.UnitScale(f.Factor)}
	switch bulk, rowwise := set.bulk[metric], set.rowwise[metric]; {
	case f.Precision() == matrix.Float32:
		initFloatKernels(m, encodeFloats[float64](f.Float32, f.Width), set.floats[metric].exactFloat32, bulk.groupWidth, bulk.exactFloat32, rowwise.exactFloat32)
		if bulk.exactFloat64 != nil {
			m.widenedBulk = newDistanceKernel(encodeAsFloat64(f.Matrix), tileRoutine[float64, float64, float64]{bulk.groupWidth, bulk.exactFloat64})
		}
	case f.Precision() == matrix.Float64:
		initFloatKernels(m, encodeFloats[float64](f.Float64, f.Width), set.floats[metric].exactFloat64, bulk.groupWidth, bulk.exactFloat64, rowwise.exactFloat64)
	case metric == kernel.Manhattan:
		encoded := encodeUint8L1(f.Matrix)
		m.exact = newPartitionedKernel(encoded, set.exactUint8L1)
		m.uint8Screen = newPartitionedKernel(encoded, set.screenUint8L1)
		m.partitionCount = len(encoded)
	case metric == kernel.DotProduct:
		m.initUint8Kernels(set, encodeUint8DotProduct(f.Matrix, set.packing))
		m.unit /= -2
	case metric == kernel.SquaredEuclidean:
		m.initUint8Kernels(set, encodeUint8SquaredL2(f.Matrix, set.packing))
		const minRowwiseWidth = 16 // one vector
		if set.rowwiseUint8 != nil && minRowwiseWidth <= f.Width && f.Width <= maxUint8Columns {
			unpacked := rowEncoding[uint8, uint8]{rows: f.Uint8, depth: f.Width, encodeColumn: func(dst []uint8, row int) { copy(dst, f.RawBytes(row, row+1)) }}
			m.rowwise, m.maxRowwiseColumns = newDistanceKernel(unpacked, tileRoutine[uint8, uint8, float64]{1, set.rowwiseUint8}), 3
		}
	}
	m.segmentRows = min(roundUp(l2CacheBudget/2/m.exact.rowBytes+1, applyStep), backend.BlockRows)
	return m
}

func initFloatKernels[Row floatingPoint](
	m *metricKernels, rows rowEncoding[Row, float64], exact tileRoutine[Row, float64, float64], group int, bulk, rowwise tileFunc[Row, float64, float64],
) {
	m.exact = newDistanceKernel(rows, exact)
	const minRowwiseDepth = 8 // below this, adding a vector's lanes costs more than it saves
	if rowwise != nil && rows.depth >= minRowwiseDepth {
		m.rowwise, m.maxRowwiseColumns = newDistanceKernel(rows, tileRoutine[Row, float64, float64]{1, rowwise}), 1
	}
	if bulk != nil {
		m.bulk = newDistanceKernel(rows, tileRoutine[Row, float64, float64]{group, bulk})
	}
}

// exactKernelFor returns the fastest exact distance kernel for a panel with the given column count.
func (m *metricKernels) exactKernelFor(columns int) distanceKernel[float64] {
	if 0 < columns && columns <= m.maxRowwiseColumns {
		return m.rowwise
	}
	if m.bulk.groupWidth > 0 && columns > m.bulk.groupWidth/2 {
		return m.bulk
	}
	return m.exact
}

func (m *metricKernels) initUint8Kernels(set *instructionSet, parts uint8Encoding) {
	m.exact = newPartitionedKernel(parts, set.exactUint8)
	if set.screenUint8.run != nil {
		m.uint8Screen, m.partitionCount = newPartitionedKernel(parts, set.screenUint8), len(parts)
	}
}
