package landmark

import (
	"bytes"
	"context"
	"encoding/gob"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A Task is one of the two passes over all rows that build screens. Any range of its rows can be computed alone, in any process.
//
// Without Weights it projects the rows onto Sources, which are the landmarks: its sums are the residual norms, and its totals are
// the landmarks' sums. With Weights it computes the rows' weighted sums over Sources.
type Task struct {
	Kernels []kernel.Kernel
	Sources []int32
	Weights [][]float64 // by kernel

	bases []basis // for Kernels; computed on first use
}

// Encode returns the task in the form that DecodeTask reads.
func (t *Task) Encode() ([]byte, error) {
	var encoded bytes.Buffer
	err := gob.NewEncoder(&encoded).Encode(t)
	return encoded.Bytes(), err
}

// DecodeTask reads the result of Task.Encode.
func DecodeTask(encoded []byte) (*Task, error) {
	var t Task
	return &t, gob.NewDecoder(bytes.NewReader(encoded)).Decode(&t)
}

// Backends are the back ends for one set of features.
type Backends struct {
	Features matrix.Features
	Active   backend.Backend // the CPU or the GPU
	Host     *cpu.Backend    // projects rows, in either case
}

// Compute returns the task's results for the rows from start to end-1, under some of its kernels.
func (t *Task) Compute(ctx context.Context, b Backends, kernels []kernel.Kernel, start, end int, progress func(fraction float64)) (backend.PartialSums, error) {
	result := backend.PartialSums{FirstRow: start, Sums: make([]backend.Sums, len(kernels)), Totals: make([][]float64, len(kernels))}
	indexes := slice.Map(kernels, func(k kernel.Kernel) int { return slices.Index(t.Kernels, k) })
	if t.Weights == nil {
		return result, t.project(ctx, b, indexes, backend.RowSet{Start: start, End: end}, result, progress)
	}
	query := backend.WeightedSumQuery{Rows: backend.RowSet{Start: start, End: end}, Sources: backend.RowSet{Indices: t.Sources}}
	for _, i := range indexes {
		query.Kernels = append(query.Kernels, backend.WeightedKernel{Kernel: t.Kernels[i], Weights: t.Weights[i]})
	}
	var err error
	result.Sums, err = b.Active.WeightedSums(ctx, query, progress)
	return result, err
}

// project fills result for the kernels at indexes.
func (t *Task) project(ctx context.Context, b Backends, indexes []int, rows backend.RowSet, result backend.PartialSums, progress func(float64)) (err error) {
	const batchRows = 1 << 15
	if t.bases == nil {
		if t.bases, err = newBases(ctx, b.Features, t.Sources, t.Kernels); err != nil {
			return err
		}
	}
	bases := slice.Map(indexes, func(i int) basis { return t.bases[i] })
	for i := range bases {
		result.Sums[i] = backend.Sums{Value: make([]float64, rows.Len()), Bound: make([]float64, rows.Len())}
		result.Totals[i] = make([]float64, len(t.Sources))
	}
	for from := 0; from < rows.Len(); from += batchRows {
		to := min(from+batchRows, rows.Len())
		projections, err := b.Host.Project(ctx, newProjectionQuery(bases, t.Sources, rows.Slice(from, to)))
		if err != nil {
			return err
		}
		for i, projection := range projections {
			floats.Add(result.Totals[i], projection.LandmarkSums)
			for j, squaredNorm := range projection.SquaredNorms {
				result.Sums[i].Value[from+j] = bases[i].boundResidualNorm(squaredNorm)
			}
		}
		progress(float64(to) / float64(rows.Len()))
	}
	return nil
}

// A TaskRunner computes a task for all rows, and passes the results of disjoint ranges to consume. seconds is its estimated time.
type TaskRunner func(ctx context.Context, task *Task, seconds float64, consume func(backend.PartialSums), progress func(fraction float64)) error

// RunTask is the TaskRunner that computes every row in this process.
func (b Backends) RunTask(ctx context.Context, task *Task, _ float64, consume func(backend.PartialSums), progress func(fraction float64)) error {
	rowCount := b.Features.Len()
	for start := 0; start < rowCount; start += maxCallRows {
		end := min(start+maxCallRows, rowCount)
		result, err := task.Compute(ctx, b, task.Kernels, start, end, func(fraction float64) {
			progress((float64(start) + fraction*float64(end-start)) / float64(rowCount))
		})
		if err != nil {
			return err
		}
		consume(result)
	}
	return nil
}
