package backendtest

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// drawRowSet returns a range of at most count rows, or a list of count rows with repeats.
func drawRowSet(random *rand.Rand, rowCount, count int) backend.RowSet {
	if random.IntN(2) == 0 {
		start := random.IntN(max(rowCount-count, 0) + 1)
		return backend.RowSet{Start: start, End: min(start+count, rowCount)}
	}
	indices := make([]int32, count)
	for i := range indices {
		indices[i] = random.Int32N(int32(rowCount))
	}
	return backend.RowSet{Indices: indices}
}

// DrawWeightedQuery returns a query whose kernels have nil, positive or signed weights, some far outside the range of float32.
func DrawWeightedQuery(random *rand.Rand, rows, sources backend.RowSet, kernels ...kernel.Kernel) backend.WeightedSumQuery {
	query := backend.WeightedSumQuery{Rows: rows, Sources: sources}
	for _, k := range kernels {
		weighted, scale := backend.WeightedKernel{Kernel: k}, []float64{1, 1e-3, 1e-60}[random.IntN(3)]
		if draw := []func() float64{nil, random.Float64, random.NormFloat64, random.NormFloat64}[random.IntN(4)]; draw != nil {
			for range sources.Len() {
				weighted.Weights = append(weighted.Weights, scale*draw())
			}
		}
		query.Kernels = append(query.Kernels, weighted)
	}
	return query
}

// checkWeighted checks a small random query, on the screen and exactly. It returns the result of CheckWeightedSums.
func (tc conformanceCase) checkWeighted(t *testing.T, random *rand.Rand, kernels ...kernel.Kernel) (maxBound float64) {
	t.Helper()
	rowCount := tc.features.Len()
	query := DrawWeightedQuery(random, drawRowSet(random, rowCount, 1+random.IntN(80)), drawRowSet(random, rowCount, 1+random.IntN(60)), kernels...)
	maxBound = CheckWeightedSums(t, tc.backends, tc.features, query)
	query.Exact = true
	CheckWeightedSums(t, tc.backends, tc.features, query)
	return maxBound
}

// CheckWeightedSums compares each back end's result for the query with brute force. It returns the largest error bound, as a
// fraction of Σ|w| times the largest diagonal value.
func CheckWeightedSums(t *testing.T, backends []backend.Backend, f matrix.Features, query backend.WeightedSumQuery) (maxBound float64) {
	t.Helper()
	references := make([]backend.Sums, len(query.Kernels))
	for i, k := range query.Kernels {
		references[i] = sumWeightedByBruteForce(f, k, query.Rows, query.Sources)
	}
	for _, b := range backends {
		var progress progressLog
		all, err := b.WeightedSums(t.Context(), query, progress.add)
		if err != nil || len(all) != len(query.Kernels) {
			t.Fatalf("%s: %d weighted sums for %d kernels, error %v", b.Device(), len(all), len(query.Kernels), err)
		}
		progress.check(t, b)
		for i, actual := range all {
			k, expected := query.Kernels[i], references[i]
			if len(actual.Value) != query.Rows.Len() || query.Exact != (actual.Bound == nil) {
				t.Fatalf("%s: %d values and %d bounds for %d rows, Exact = %t", b.Device(), len(actual.Value), len(actual.Bound), query.Rows.Len(), query.Exact)
			}
			if query.Exact {
				actual.Bound = make([]float64, len(actual.Value))
			}
			totals := k.SumWeights(query.Sources.Len())
			unit := (totals.Positive + totals.Negative) * floats.Max(k.Kernel.Diagonal(f))
			for r, value := range actual.Value {
				if !(math.Abs(value-expected.Value[r]) <= actual.Bound[r]+expected.Bound[r]) {
					t.Fatalf("%s, %d × %d, %v, Exact = %t: weighted sum %d of %d is %g ± %g, expected %g",
						b.Device(), f.Len(), f.Width, k.Kernel, query.Exact, r, query.Rows.Len(), value, actual.Bound[r], expected.Value[r])
				}
				if actual.Bound[r] > maxBound*unit {
					maxBound = actual.Bound[r] / unit
				}
			}
		}
	}
	return maxBound
}

// sumWeightedByBruteForce returns the sums, with the error that is allowed to float64 arithmetic as their bounds.
func sumWeightedByBruteForce(f matrix.Features, k backend.WeightedKernel, rows, sources backend.RowSet) (sums backend.Sums) {
	metric, diagonal := k.Kernel.Family.Metric(), k.Kernel.Diagonal(f)
	x, y, terms := make([]float64, f.Width), make([]float64, f.Width), make([]float64, sources.Len())
	for r := range rows.Len() {
		f.CopyRow(x, rows.At(r))
		var scale float64
		for j := range terms {
			f.CopyRow(y, sources.At(j))
			terms[j] = k.Weight(j) * k.Kernel.At(metric.Evaluate(x, y)*metric.UnitScale(f.Factor))
			scale += math.Abs(k.Weight(j)) * math.Sqrt(diagonal[rows.At(r)]) * math.Sqrt(diagonal[sources.At(j)])
		}
		if k.Kernel.Family == kernel.Polynomial {
			scale *= 3 // cubing triples a relative error
		}
		sums.Value, sums.Bound = append(sums.Value, floats.SumCompensated(terms)), append(sums.Bound, float64Tolerance*scale)
	}
	return sums
}

// testWeightedShapes uses queries that are empty, or large enough to be split among tasks or launches.
func testWeightedShapes(t *testing.T, open OpenFunc) {
	const rowCount = 9000
	random := rand.New(rand.NewPCG(7, 0))
	for _, name := range []string{"bytes", "float32"} {
		f := GeneratorNamed(name).Generate(random, rowCount, 3)
		backends := open(t, f)
		for _, shape := range [][2]int{{0, 5}, {5, 0}, {1, rowCount}, {rowCount, 3}, {270, 530}} {
			rows, sources := drawRowSet(random, rowCount, shape[0]), drawRowSet(random, rowCount, shape[1])
			query := DrawWeightedQuery(random, rows, sources, kernel.Kernel{Family: kernel.Cauchy, Gamma: 0.2}, kernel.Kernel{Family: kernel.IMQ, Gamma: 2})
			for _, query.Exact = range []bool{false, true} {
				CheckWeightedSums(t, backends, f, query)
			}
			CheckWeightedSums(t, backends, f, DrawWeightedQuery(random, rows, sources, kernel.Kernel{Family: kernel.Linear}, kernel.Kernel{Family: kernel.Polynomial, Gamma: 0.2}))
		}
	}
}
