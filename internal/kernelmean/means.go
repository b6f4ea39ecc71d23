package kernelmean

import (
	"context"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// A NewBackendFunc returns a back end for features. It is called often and on few rows, so it must be cheap.
type NewBackendFunc func(features matrix.Features) backend.Backend

// A Source defines a Gram matrix, and the back ends that evaluate it.
type Source struct {
	Features matrix.Features
	Kernel   kernel.Kernel
	// Classes holds each row's class index under the local kernel, which is Kernel within a class and 0 between classes.
	// It is nil for the global kernel.
	Classes []int32

	// Refiners holds, by class index, the screens whose intervals can be narrowed on demand. The global kernel has the index 0.
	Refiners map[int32]Refiner

	Backend    backend.Backend // for Features
	NewBackend NewBackendFunc  // for subsets and transformations of Features
}

// Means holds the kernel mean μ(z) of every row z: the mean of k(z, x) over all rows x.
// Each is an interval until a decision needs its exact value.
type Means struct {
	Source
	Intervals

	Diagonal    []float64 // k(z, z)
	MaxDiagonal float64   // also bounds every |k|
	Unit        float64   // of tolerances: the mean of Diagonal for the linear kernel, whose values have the data's unit, and otherwise 1

	RecomputedCount int // distinct rows that Recompute has evaluated; those made exact by ComputeGram do not count
	MaxRankTried    int // by BoundByLowRank
}

// New returns the means that follow from each row's sum over all tiles, or over its class under the local kernel.
// It does not modify sums.
func New(source Source, sums backend.Sums) *Means {
	m := newFromSums(source, sums)
	if source.Classes == nil {
		m.boundFlatKernel()
	}
	return m
}

// newFromSums is New without any further screen.
func newFromSums(source Source, sums backend.Sums) *Means {
	if source.Classes != nil {
		source.Backend = newLocalBackend(source)
	}
	rowCount := source.Features.Len()
	m := &Means{Source: source, Diagonal: source.Kernel.Diagonal(source.Features), Unit: 1}
	m.Intervals = Intervals{
		Value: make([]float64, rowCount), Bound: make([]float64, rowCount),
		Quantity:      "kernel mean",
		ComputeExact:  m.computeExactMeans,
		RoundingError: func(row int) float64 { return MaxRoundingError(m.Diagonal[row], m.MaxDiagonal) },
	}
	m.MaxDiagonal = floats.Max(m.Diagonal)
	if m.Kernel.Family == kernel.Linear && m.MaxDiagonal > 0 {
		m.Unit = m.MeanDiagonal()
	}
	for row, diagonal := range m.Diagonal {
		m.Value[row], m.Bound[row] = (sums.Value[row]+diagonal)/float64(rowCount), sums.Bound[row]/float64(rowCount)
	}
	return m
}

// VerifySums returns ErrBoundViolated if the exact mean of one of rows is outside the interval that sums give it.
func VerifySums(ctx context.Context, source Source, sums backend.Sums, rows []int) error {
	return newFromSums(source, sums).Recompute(ctx, rows)
}

// Centered returns the means of the centered rows, which are all exactly 0. The kernel must be linear and global.
func (m *Means) Centered() *Means {
	source, zeros := m.Source, make([]float64, m.RowCount())
	source.Features = m.Features.Centered()
	source.Backend = m.NewBackend(source.Features)
	centered := newFromSums(source, backend.Sums{Value: zeros, Bound: zeros})
	clear(centered.Value)
	return centered
}

// RowCount returns the number of rows.
func (m *Means) RowCount() int { return len(m.Value) }

// MeanDiagonal returns the mean of k(z, z).
func (m *Means) MeanDiagonal() float64 { return pairwiseMean(m.Diagonal) }

// computeExactMeans evaluates μ in float64. Identical rows tie, so they are often requested together; each is evaluated once.
func (m *Means) computeExactMeans(ctx context.Context, rows []int) ([]float64, error) {
	// Equal rows of different classes have different means, so under the local kernel each set is divided by class.
	var distinctRows []int
	distinctIndexes, indexBySetAndClass := m.Features.FindDistinctRows(rows).Indexes, map[[2]int]int{}
	for i, row := range rows {
		key := [2]int{distinctIndexes[i], int(m.Class(row))}
		if _, found := indexBySetAndClass[key]; !found {
			indexBySetAndClass[key], distinctRows = len(distinctRows), append(distinctRows, row)
		}
		distinctIndexes[i] = indexBySetAndClass[key]
	}
	distinctMeans, err := m.Backend.Means(ctx, m.Kernel, distinctRows)
	if err != nil {
		return nil, err
	}
	m.RecomputedCount += len(distinctRows)
	means := make([]float64, len(rows))
	for i, index := range distinctIndexes {
		means[i] = distinctMeans[index]
	}
	return means, nil
}
