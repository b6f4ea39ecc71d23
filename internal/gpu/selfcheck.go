package gpu

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// SelfCheck solves small problems on the device, and returns an error unless the results match those of the reference back end.
// Together the problems use every CUDA kernel, with rows wide enough to refill every stage of shared memory, and enough rows for
// full tiles, on and off the diagonal, in several launches.
func SelfCheck(device Device, newReference func(matrix.Features) backend.Backend) error {
	const fewRows, manyColumns, manyRows, fewColumns = 300, 270, 2*backend.BlockRows + 30, 8
	// With matern12 among the kernels, floating-point rows do not use the tensor cores.
	smooth := slices.DeleteFunc(slices.Clone(kernel.RadialFamilies), func(f kernel.Family) bool { return !f.IsSmooth() })
	random := rand.New(rand.NewPCG(1, 1))
	for _, p := range []checkProblem{
		{matrix.Uint8, fewRows, manyColumns, kernel.Families},
		{matrix.Float32, fewRows, manyColumns, smooth},
		{matrix.Float64, fewRows, manyColumns, kernel.Families},
		{matrix.Uint8, manyRows, fewColumns, []kernel.Family{kernel.RBF}},
		{matrix.Float32, manyRows, fewColumns, []kernel.Family{kernel.RBF}},
		{matrix.Float64, manyRows, fewColumns, []kernel.Family{kernel.Matern12}},
		{matrix.Float32, maxSlowCheckRows, fewColumns, []kernel.Family{kernel.Laplacian}},
		{matrix.Float32, maxSlowCheckRows, fewColumns, []kernel.Family{kernel.RBF}},
		{matrix.Uint8, maxSlowCheckRows, fewColumns, []kernel.Family{kernel.Cauchy}},
	} {
		f, kernels := p.generate(random)
		loaded, err := device.Load(f, func() {})
		if err != nil {
			return err
		}
		actual, err := runAllMethods(loaded, p.rowCount, kernels)
		expected, referenceErr := runAllMethods(newReference(f), p.rowCount, kernels)
		if err := errors.Join(err, referenceErr); err != nil {
			return err
		}
		if !actual.matches(expected) {
			return fmt.Errorf("the %s and the CPU disagree in the self-check on %s rows: update the driver, or report this", device.Name(), p.precision)
		}
	}
	return nil
}

// maxSlowCheckRows is the most rows on which the self-check runs SubsetSums and Neighbours.
const maxSlowCheckRows = 40

type checkProblem struct {
	precision       matrix.Precision
	rowCount, width int
	families        []kernel.Family
}

func (p checkProblem) generate(random *rand.Rand) (f matrix.Features, kernels []kernel.Kernel) {
	f = matrix.Features{Matrix: matrix.NewMatrix(p.precision, p.rowCount, p.width), Factor: 1.0 / 255}
	fillRandomly(f.Uint8, random)
	fillRandomly(f.Float32, random)
	fillRandomly(f.Float64, random)
	for _, family := range p.families {
		kernels = append(kernels, kernel.Kernel{Family: family, Gamma: 3 / float64(p.width)})
	}
	return f, kernels
}

func fillRandomly[T uint8 | float32 | float64](values []T, random *rand.Rand) {
	for i := range values {
		values[i] = T(256 * random.Float64())
	}
}

// checkResults are the results of every method of a back end.
type checkResults struct {
	sums               []backend.Sums
	exact, approximate []float64
	nearest            []int32
}

func runAllMethods(b backend.Backend, rows int, kernels []kernel.Kernel) (s checkResults, err error) {
	ctx, sampleRows := context.Background(), []int{0, rows / 2, rows - 1}
	if s.sums, err = b.Sums(ctx, kernels, backend.AllTiles(rows), func(float64) {}); err != nil {
		return s, err
	}
	if s.nearest, s.exact, err = b.Nearest(ctx, sampleRows); err != nil {
		return s, err
	}
	if rows <= maxSlowCheckRows {
		pairs, err := runAllPairsMethods(ctx, b, rows, kernels[0])
		s.approximate = pairs
		if err != nil {
			return s, err
		}
	}
	for _, query := range listWeightedQueries(rows, kernels) {
		sums, err := b.WeightedSums(ctx, query, nil)
		if err != nil {
			return s, err
		}
		for _, weighted := range sums {
			if query.Exact {
				s.exact = append(s.exact, weighted.Value...)
			} else {
				s.sums = append(s.sums, weighted)
			}
		}
	}
	for _, k := range kernels {
		gramRow := make([]float64, rows)
		means, err := b.Means(ctx, k, sampleRows)
		if err := errors.Join(err, b.Gram(ctx, k, sampleRows[:1], [][]float64{gramRow})); err != nil {
			return s, err
		}
		s.exact = slices.Concat(s.exact, means, gramRow)
	}
	return s, nil
}

// listWeightedQueries returns a screened and an exact query for each metric of the kernels, with more rows and sources than a subtile.
func listWeightedQueries(rowCount int, kernels []kernel.Kernel) (queries []backend.WeightedSumQuery) {
	const maxRows, sourceCount = 270, 140
	sources, weights := backend.RowSet{Indices: make([]int32, sourceCount)}, make([]float64, sourceCount)
	for j := range sourceCount {
		sources.Indices[j], weights[j] = int32(37*j%rowCount), float64(j%7-1)
	}
	for _, metric := range kernel.Metrics {
		var weighted []backend.WeightedKernel
		for _, k := range kernels {
			if k.Family.Metric() == metric {
				weighted = append(weighted, backend.WeightedKernel{Kernel: k, Weights: weights})
			}
		}
		rows := backend.RowSet{Start: max(0, rowCount-maxRows), End: rowCount}
		queries = append(queries, backend.WeightedSumQuery{Kernels: weighted, Rows: rows, Sources: sources},
			backend.WeightedSumQuery{Kernels: weighted, Rows: rows.Slice(0, 2), Sources: sources, Exact: true})
	}
	return queries
}

// runAllPairsMethods returns the results of the methods, other than Sums, that visit every pair.
func runAllPairsMethods(ctx context.Context, b backend.Backend, rows int, k kernel.Kernel) ([]float64, error) {
	subsets := backend.NewSubsets(3, rows)
	for row := range rows {
		subsets.Add(row%subsets.Count, row)
	}
	sums, sumsErr := b.SubsetSums(ctx, k, subsets, backend.AllTiles(rows), func(float64) {})
	neighbours, err := b.Neighbours(ctx, 5, func(float64) {})
	return slices.Concat(sums.Within, sums.Rows, sums.First, neighbours.Squared), errors.Join(sumsErr, err)
}

func (r checkResults) matches(expected checkResults) bool {
	const tolerance = 1e-4 // relative, so that a loose bound cannot mask a wrong sum
	for i, actual := range r.sums {
		for row, value := range expected.sums[i].Value {
			if !(math.Abs(actual.Value[row]-value) <= min(actual.Bound[row]+expected.sums[i].Bound[row], tolerance*value)) {
				return false
			}
		}
	}
	return slices.Equal(r.nearest, expected.nearest) && floats.EqualApprox(r.exact, expected.exact, kernel.TieTolerance/10) && floats.EqualApprox(r.approximate, expected.approximate, tolerance)
}
