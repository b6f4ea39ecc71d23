package backend

import (
	"context"
	"math"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A RowSet is the rows listed in Indices (repeats allowed) or, if that is nil, the rows from Start to End-1.
type RowSet struct {
	Indices    []int32
	Start, End int
}

// ListRows returns the RowSet of the given rows.
func ListRows(rows []int) RowSet {
	return RowSet{Indices: slice.Map(rows, func(row int) int32 { return int32(row) })}
}

// Len returns the number of rows.
func (s RowSet) Len() int {
	if s.Indices != nil {
		return len(s.Indices)
	}
	return s.End - s.Start
}

// At returns the row at index i.
func (s RowSet) At(i int) int {
	if s.Indices != nil {
		return int(s.Indices[i])
	}
	return s.Start + i
}

// Slice returns the rows at the indices from to to-1.
func (s RowSet) Slice(from, to int) RowSet {
	if s.Indices != nil {
		return RowSet{Indices: s.Indices[from:to]}
	}
	return RowSet{Start: s.Start + from, End: s.Start + to}
}

// A WeightedKernel is a kernel with one weight, of either sign, for each source row. Nil Weights are all 1.
type WeightedKernel struct {
	Kernel  kernel.Kernel
	Weights []float64
}

// Weight returns the weight of the source at index j.
func (k WeightedKernel) Weight(j int) float64 {
	if k.Weights == nil {
		return 1
	}
	return k.Weights[j]
}

// WeightTotals summarize the weights of a WeightedKernel. All are non-negative.
type WeightTotals struct {
	Positive, Negative float64 // the sums of the absolute values of the weights of each sign
	MaxAbs             float64
}

// SumWeights returns the totals of the weights of sourceCount sources.
func (k WeightedKernel) SumWeights(sourceCount int) (totals WeightTotals) {
	if k.Weights == nil {
		return WeightTotals{Positive: float64(sourceCount), MaxAbs: 1}
	}
	for _, weight := range k.Weights {
		if weight > 0 {
			totals.Positive += weight
		} else {
			totals.Negative -= weight
		}
		if math.Abs(weight) > totals.MaxAbs {
			totals.MaxAbs = math.Abs(weight)
		}
	}
	return totals
}

// Float32Scale returns the power of two by which a screen multiplies the weights before it rounds them to float32. Their products
// with kernel values then cannot overflow, and underflow only by a negligible fraction of MaxAbs.
func (t WeightTotals) Float32Scale() float64 {
	_, exponent := math.Frexp(t.MaxAbs)
	return math.Ldexp(1, min(8-exponent, 1023))
}

// A WeightedSumQuery is the argument of Backend.WeightedSums.
type WeightedSumQuery struct {
	Kernels       []WeightedKernel // of one metric, so that they share distances
	Rows, Sources RowSet
	Exact         bool // compute in float64, and leave Bound nil
}

// NewSums returns zeros in the shape of the query's result.
func (q WeightedSumQuery) NewSums() []Sums {
	all := make([]Sums, len(q.Kernels))
	for i := range all {
		if all[i].Value = make([]float64, q.Rows.Len()); !q.Exact {
			all[i].Bound = make([]float64, q.Rows.Len())
		}
	}
	return all
}

// Metric returns the metric of the kernels. There must be one.
func (q WeightedSumQuery) Metric() kernel.Metric { return q.Kernels[0].Kernel.Family.Metric() }

// IsEmpty reports whether the query has no kernel value to compute.
func (q WeightedSumQuery) IsEmpty() bool {
	return len(q.Kernels) == 0 || q.Rows.Len() == 0 || q.Sources.Len() == 0
}

// ComputeMeans is Backend.Means in terms of the WeightedSums of b, which has rowCount rows.
func ComputeMeans(ctx context.Context, b Backend, rowCount int, k kernel.Kernel, rows []int) ([]float64, error) {
	query := WeightedSumQuery{Kernels: []WeightedKernel{{Kernel: k}}, Rows: ListRows(rows), Sources: RowSet{End: rowCount}, Exact: true}
	sums, err := b.WeightedSums(ctx, query, nil)
	if err != nil {
		return nil, err
	}
	return slice.Map(sums[0].Value, func(sum float64) float64 { return sum / float64(rowCount) }), nil
}
