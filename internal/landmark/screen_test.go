package landmark

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/kernelmean"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

var testKernel = kernel.Kernel{Family: kernel.RBF, Gamma: 0.1}

// A screenFixture is rows of which a tenth are identical and far from the rest. The landmarks miss that cluster, so its
// residuals are perfectly correlated: the worst case for the certificate and for the intervals.
type screenFixture struct {
	Backends
	exactMeans []float64
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newScreenFixture(t *testing.T, rowCount int) screenFixture {
	t.Helper()
	const width = 4
	random, features := rand.New(rand.NewPCG(3, 4)), matrix.Features{Matrix: matrix.NewMatrix(matrix.Float64, rowCount, width), Factor: 1}
	for i := range features.Float64 {
		if features.Float64[i] = random.NormFloat64(); i >= len(features.Float64)*9/10 {
			features.Float64[i] = 20
		}
	}
	host := cpu.New(features)
	means, err := host.Means(t.Context(), testKernel, slice.Range(rowCount))
	must(t, err)
	return screenFixture{Backends{features, host, host}, means}
}

func (f screenFixture) buildScreen(t *testing.T, seed uint64, failureProbability float64) *Screen {
	t.Helper()
	rowCount := f.Features.Len()
	plan := &Plan{
		landmarks: backend.ListRows(slice.Range(12)).Indices, firstSampleSize: rowCount / 8, seed: seed, failureProbability: failureProbability,
		costs: NewCostModel(cpu.Workload{RowCount: rowCount, Width: f.Features.Width}, kernel.SquaredEuclidean, 1),
	}
	var err error
	plan.bases, err = newBases(t.Context(), f.Features, plan.landmarks, []kernel.Kernel{testKernel})
	must(t, err)
	screens, err := plan.Build(t.Context(), f.Backends, f.RunTask, func(float64) {})
	must(t, err)
	return screens[0]
}

func (f screenFixture) newTarget() kernelmean.RefinementTarget {
	return kernelmean.RefinementTarget{
		Features: f.Features, Backend: f.Active, Narrow: func(int, float64, float64) error { return nil }, BeforeLongStep: func() error { return nil },
	}
}

// computeMaxErrorRatio returns the largest ratio of a row's error to its bound.
func (f screenFixture) computeMaxErrorRatio(s *Screen) (ratio float64) {
	for row, expected := range f.exactMeans {
		mean, bound := s.interval(row)
		ratio = max(ratio, math.Abs(mean-expected)/bound)
	}
	return ratio
}

// computeTrueVariance returns the eigenvalue that the certificate bounds, from the residual kernel of all rows.
func (f screenFixture) computeTrueVariance(t *testing.T, s *Screen) float64 {
	t.Helper()
	n := f.Features.Len()
	gram := slice.Make2D[float64](n, n)
	must(t, f.Host.Gram(t.Context(), testKernel, slice.Range(n), gram))
	coordinates := slice.Map(gram, func(values []float64) *mat.VecDense {
		values = slices.Clone(values[:s.LandmarkCount()])
		s.basis.toCoordinates(values)
		return mat.NewVecDense(len(values), values)
	})
	covariance := mat.NewSymDense(n, nil)
	for a := range n {
		for b := range a + 1 {
			scale := math.Sqrt(s.sampler.inverseProbability(a)*s.sampler.inverseProbability(b)) / (float64(n) * s.state.Range * s.state.Range)
			covariance.SetSym(a, b, scale*(gram[a][b]-mat.Dot(coordinates[a], coordinates[b])))
		}
	}
	var eigen mat.EigenSym
	if !eigen.Factorize(covariance, false) {
		t.Fatal("the eigenvalues did not converge")
	}
	return slices.Max(eigen.Values(nil))
}

func TestScreen_FailsNoMoreOftenThanClaimed(t *testing.T) {
	t.Parallel()
	const trialCount, failureProbability = 200, 0.5
	f := newScreenFixture(t, 240)
	trueVariance := f.computeTrueVariance(t, f.buildScreen(t, 0, failureProbability))
	var certificateFailures, intervalFailures int
	maxErrorRatio, minVarianceRatio := 0.0, math.Inf(1)
	for seed := range uint64(trialCount) {
		s := f.buildScreen(t, seed, failureProbability)
		errorRatio := f.computeMaxErrorRatio(s)
		for level := 1; level < s.lastLevel(); level++ {
			rows := slice.Range(s.rowCount())
			must(t, s.raise(t.Context(), f.newTarget(), level, rows, rows, rows))
			errorRatio = max(errorRatio, f.computeMaxErrorRatio(s))
		}
		if s.state.Variance < trueVariance {
			certificateFailures++
		}
		if errorRatio > 1 {
			intervalFailures++
		}
		maxErrorRatio, minVarianceRatio = max(maxErrorRatio, errorRatio), min(minVarianceRatio, s.state.Variance/trueVariance)
	}
	if maxFailures := int(trialCount * failureProbability / 2); certificateFailures > maxFailures || intervalFailures > maxFailures {
		t.Errorf("the certificate failed in %d trials and the intervals in %d, expected at most %d each", certificateFailures, intervalFailures, maxFailures)
	}
	// Both bounds must be nearly reached, or the test could not detect one that is too small.
	if maxErrorRatio < 0.25 || minVarianceRatio > 1.5 {
		t.Errorf("the largest error was %g of its bound, and the smallest certified variance %g times the true one", maxErrorRatio, minVarianceRatio)
	}
}

func TestScreen_RefineNarrowsOnlyUnresolvedRows(t *testing.T) {
	t.Parallel()
	f := newScreenFixture(t, 2400)
	s, rows := f.buildScreen(t, 1, 1e-9), slice.Range(1000)
	_, untouchedBound := s.interval(1500)
	isResolved := func(row int) bool { _, bound := s.interval(row); return bound < 1e-4 }
	must(t, s.Refine(t.Context(), f.newTarget(), rows, isResolved))
	if _, bound := s.interval(1500); bound != untouchedBound || slice.Count(rows, isResolved) != len(rows) || f.computeMaxErrorRatio(s) > 1 {
		t.Errorf("%d rows are resolved, another's bound went from %g to %g, and the largest error is %g of its bound",
			slice.Count(rows, isResolved), untouchedBound, bound, f.computeMaxErrorRatio(s))
	}

	encoded, err := s.Encode()
	must(t, err)
	decoded, err := DecodeScreen(t.Context(), encoded, f.Features, testKernel, s.costs)
	must(t, err)
	for _, screen := range []*Screen{s, decoded} {
		must(t, screen.Refine(t.Context(), f.newTarget(), slice.Range(2000), func(row int) bool { return screen.state.Levels[row] >= 2 }))
	}
	if actual, expected := decoded.Sums(), s.Sums(); !slices.Equal(actual.Value, expected.Value) || !slices.Equal(actual.Bound, expected.Bound) {
		t.Error("a decoded screen is refined differently from the original")
	}
}

func TestScreen_RefineChangesToAllPairsPastMaxSeconds(t *testing.T) {
	t.Parallel()
	f := newScreenFixture(t, 2400)
	s := f.buildScreen(t, 1, 1e-9)
	s.MaxSeconds = s.costs.sumSeconds(s.rowCount(), s.rowCount()/4)
	s.SumAllPairs = func(ctx context.Context) (backend.Sums, error) {
		sums, err := f.Host.Sums(ctx, []kernel.Kernel{testKernel}, backend.AllTiles(s.rowCount()), func(float64) {})
		return sums[0], err
	}
	neverResolved := func(int) bool { return false }
	must(t, s.Refine(t.Context(), f.newTarget(), slice.Range(100), neverResolved))
	if s.IsComplete() {
		t.Fatal("a few contenders caused the all-pairs pass")
	}
	must(t, s.Refine(t.Context(), f.newTarget(), slice.Range(s.rowCount()), neverResolved))
	if maxBound := slices.Max(s.Sums().Bound) / float64(s.rowCount()); !s.IsComplete() || maxBound > 1e-4 || f.computeMaxErrorRatio(s) > 1 {
		t.Errorf("complete: %t, with bounds of up to %g and errors of up to %g of them", s.IsComplete(), maxBound, f.computeMaxErrorRatio(s))
	}
}

func TestProbe_RefinesToTheAllPairsBound(t *testing.T) {
	t.Parallel()
	const rowCount = 240
	f, k := newScreenFixture(t, rowCount), kernel.Kernel{Family: kernel.RBF, Gamma: 1000}
	probe, err := NewProbe(t.Context(), f.Features, []kernel.Kernel{k}, rowCount, 1)
	must(t, err)
	_, refiner := probe.Sums(k)
	must(t, refiner.Complete(t.Context(), f.newTarget()))
	if sums, _ := probe.Sums(k); !slices.Equal(sums.Bound, probe.recorders[0].sums.Bound) {
		t.Errorf("the bound of row 0 is %g, expected %g", sums.Bound[0], probe.recorders[0].sums.Bound[0])
	}
}
