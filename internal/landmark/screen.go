package landmark

import (
	"context"
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

// A Screen holds an interval around the kernel mean of every row, under one kernel. It implements kernelmean.Refiner.
//
// A row at level j has been compared with the first j+1 increments of the sample. At the last level it has been compared with all rows.
type Screen struct {
	// SumAllPairs runs the all-pairs pass under the screen's kernel. It must be set before the screen is refined.
	SumAllPairs func(ctx context.Context) (backend.Sums, error)
	// MaxSeconds is the estimated time of refinement at which Refine gives up and calls SumAllPairs.
	MaxSeconds float64
	// Checkpoint, if it is set, is called regularly during long refinements.
	Checkpoint func(ctx context.Context) error

	state   screenState
	basis   basis
	sampler rowSampler
	costs   CostModel

	sampleSizes  []int       // cumulative, for each level but the last
	errorFactors []float64   // for each level: the bound on the sampling error of a row z, divided by P(z)
	increments   []increment // for each level; drawn on first use

	spentSeconds, savedSeconds float64 // estimated: all refinement so far, and that before the screen was last encoded
	isComplete                 bool
}

// A screenState is what a Screen cannot cheaply recompute.
type screenState struct {
	screenParameters
	rowArrays
}

type screenParameters struct {
	Seed               uint64
	FailureProbability float64 // that any interval is ever wrong
	FirstSampleSize    int

	Landmarks     []int32
	LandmarkMeans []float64 // exact
	// Range is the largest P(x) / (n q(x)), so a drawn row's term in the estimate for z is at most Range × P(z) in magnitude.
	Range float64
	// Variance bounds the mean square of that term, divided by (Range × P(z))².
	Variance float64

	ExactMeans map[int32]float64
}

// rowArrays have an element for every row.
type rowArrays struct {
	ResidualNorms  []float32 // upper bounds on P
	Density        []float32 // proportional to q; nil if that is ResidualNorms
	Means          []float32
	RoundingBounds []float32 // of Means
	Levels         []uint8
}

// Kernel returns the kernel whose means the screen holds.
func (s *Screen) Kernel() kernel.Kernel { return s.basis.kernel }

// LandmarkCount returns the number of landmarks.
func (s *Screen) LandmarkCount() int { return len(s.state.Landmarks) }

func (s *Screen) rowCount() int { return len(s.state.ResidualNorms) }

func (s *Screen) lastLevel() int { return len(s.sampleSizes) }

// listSampleSizes returns the cumulative sample size at each level but the last. Every increment also pays for the landmarks, so it
// has at least twice as many rows. A sample of more than half of the rows would save too little.
func listSampleSizes(firstSize, landmarkCount, rowCount int) []int {
	sizes := []int{firstSize}
	for size := firstSize; ; sizes = append(sizes, size) {
		if size += max(size/2, 2*landmarkCount); size > rowCount/2 {
			return sizes
		}
	}
}

// computeLogOdds returns -log of the probability with which each side of each interval may fail. The certificate takes the other
// half of failureProbability.
func computeLogOdds(failureProbability float64, rowCount, levelCount int) float64 {
	return math.Log(4 * float64(rowCount) * float64(levelCount) / failureProbability)
}

// initLevels derives the levels from the state.
func (s *Screen) initLevels() {
	s.sampleSizes = listSampleSizes(s.state.FirstSampleSize, s.LandmarkCount(), s.rowCount())
	logOdds := computeLogOdds(s.state.FailureProbability, s.rowCount(), len(s.sampleSizes))
	for _, size := range s.sampleSizes {
		s.errorFactors = append(s.errorFactors, s.state.Range*boundSampleError(size, s.state.Variance, logOdds))
	}
	s.errorFactors, s.increments = append(s.errorFactors, 0), make([]increment, len(s.sampleSizes))
}

// interval returns the estimate of a row's mean, and the bound on its error.
func (s *Screen) interval(row int) (mean, bound float64) {
	return float64(s.state.Means[row]), s.samplingBound(row) + float64(s.state.RoundingBounds[row])
}

func (s *Screen) samplingBound(row int) float64 {
	return s.errorFactors[s.state.Levels[row]] * float64(s.state.ResidualNorms[row])
}

// setEstimate stores a row's estimate at a level, and adds the error of storing it to roundingBound.
func (s *Screen) setEstimate(row, level int, mean, roundingBound float64) {
	s.state.Means[row], s.state.Levels[row] = float32(mean), uint8(level)
	s.state.RoundingBounds[row] = roundUpToFloat32(roundingBound + math.Abs(mean-float64(float32(mean))))
}

func roundUpToFloat32(value float64) float32 {
	return math.Nextafter32(float32(value), float32(math.Inf(1)))
}

// Sums returns the current intervals in the form of the all-pairs pass: each row's sum over all other rows.
func (s *Screen) Sums() backend.Sums {
	n := float64(s.rowCount())
	sums := backend.Sums{Value: make([]float64, s.rowCount()), Bound: make([]float64, s.rowCount())}
	for row := range sums.Value {
		mean, bound := s.interval(row)
		sums.Value[row], sums.Bound[row] = n*mean-1, n*bound
	}
	for row, mean := range s.state.ExactMeans {
		sums.Value[row], sums.Bound[row] = n*mean-1, 0
	}
	return sums
}

// KeepExact implements kernelmean.Refiner.
func (s *Screen) KeepExact(row int, mean float64) {
	if _, found := s.state.ExactMeans[int32(row)]; !found {
		s.state.ExactMeans[int32(row)] = mean
		s.spentSeconds += s.costs.exactMeanSeconds()
	}
}

// IsComplete implements kernelmean.Refiner.
func (s *Screen) IsComplete() bool { return s.isComplete }

// An increment is the part of the sample that one level adds, followed by the landmarks. Under its weights, a row's weighted sum
// is an unbiased estimate of its mean, in which only the residual kernel is sampled.
type increment struct {
	sources []int32
	weights []float64
}

// drawIncrements sets the increment at a level of screens, which share their landmarks and sampler.
func drawIncrements(ctx context.Context, b backend.Backend, screens []*Screen, level int) error {
	first := screens[0]
	sample := first.sampler.draw(first.incrementSize(level), newRandom(first.state.Seed, firstLevelStream+level))
	weights, sources := first.sampler.computeWeights(sample), slices.Concat(sample, first.state.Landmarks)
	query := backend.WeightedSumQuery{Rows: backend.RowSet{Indices: first.state.Landmarks}, Sources: backend.RowSet{Indices: sample}, Exact: true}
	for _, s := range screens {
		query.Kernels = append(query.Kernels, backend.WeightedKernel{Kernel: s.Kernel(), Weights: weights})
	}
	sums, err := b.WeightedSums(ctx, query, nil)
	if err != nil {
		return err
	}
	for i, s := range screens {
		correction := s.toCoordinateDeficit(sums[i].Value)
		s.basis.toWeights(correction)
		s.increments[level] = increment{sources, slices.Concat(weights, correction)}
	}
	return nil
}

// toCoordinateDeficit replaces a sample's estimates of the landmarks' means by the mean coordinates of all rows minus those of the sample.
func (s *Screen) toCoordinateDeficit(estimates []float64) []float64 {
	for i, mean := range s.state.LandmarkMeans {
		estimates[i] = mean - estimates[i]
	}
	s.basis.toCoordinates(estimates)
	return estimates
}

// incrementSize returns the number of rows that a level adds to the sample, or the row count at the last level.
func (s *Screen) incrementSize(level int) int {
	switch level {
	case 0:
		return s.sampleSizes[0]
	case s.lastLevel():
		return s.rowCount()
	}
	return s.sampleSizes[level] - s.sampleSizes[level-1]
}
