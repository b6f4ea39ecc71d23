package twosample

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/blas/blas32"

	"github.com/mmdcritic/mmdcritic/internal/analysis/twosample/groups"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

const (
	linearBlockWidth = 128 // statistics per matrix product, which then stays in the L2 cache
	splitsPerProduct = 126
)

// A battery is many statistics of a split of the groups. A statistic's score is -log(p / weight), where p approximates its p-value
// from its moments under permutation. The largest score is the battery's test statistic. Permutations calibrate that, so a poor
// approximation costs power and never changes the level.
type battery struct {
	design     *groups.Design
	linear     []linearStatistic
	blocks     [][]float32 // the coefficients of the linear statistics: by block, then by group, then by statistic
	quadratics []quadraticStatistic
}

// A linearStatistic is a two-sided test of a sum over the groups of B.
type linearStatistic struct {
	logWeight, skewness, excessKurtosis float64
	score                               *float64 // of the observed split
}

// A quadraticStatistic is a one-sided test of a sum over the pairs of groups of B.
type quadraticStatistic struct {
	coefficients        []float32 // a symmetric matrix, scaled to give a variance near 1
	logWeight, skewness float64
	score               *float64
}

// computeShareMoments returns the variance and the skewness of one group's indicator of B.
func (b *battery) computeShareMoments() (variance, skewness float64) {
	share := float64(b.design.CountB) / float64(b.design.Count())
	return share * (1 - share), (1 - 2*share) / math.Sqrt(share*(1-share))
}

// standardize centres and scales groupSums so that their sum over a random split has mean 0 and variance 1. It returns nil if that
// sum is constant.
func (b *battery) standardize(groupSums []float32) []float64 {
	var mean, squareSum, maxAbs float64
	for _, sum := range groupSums {
		mean, maxAbs = mean+float64(sum)/float64(len(groupSums)), max(maxAbs, math.Abs(float64(sum)))
	}
	centered := slice.Map(groupSums, func(sum float32) float64 { return float64(sum) - mean })
	for _, v := range centered {
		squareSum += v * v
	}
	if math.Sqrt(squareSum) <= 1e-9*maxAbs {
		return nil
	}
	variance, _ := b.computeShareMoments()
	scale := 1 / math.Sqrt(squareSum*variance*float64(len(centered))/float64(len(centered)-1))
	for i := range centered {
		centered[i] *= scale
	}
	return centered
}

// addLinear adds a statistic whose coefficients come from standardize. scoreObserved raises *score to its score.
func (b *battery) addLinear(coefficients []float64, weight float64, score *float64) {
	if coefficients == nil {
		return
	}
	offset := len(b.linear) % linearBlockWidth
	if offset == 0 {
		b.blocks = append(b.blocks, make([]float32, b.design.Count()*linearBlockWidth))
	}
	var cubeSum, fourthPowerSum float64
	for group, v := range coefficients {
		b.blocks[len(b.blocks)-1][group*linearBlockWidth+offset] = float32(v)
		cubeSum, fourthPowerSum = cubeSum+v*v*v, fourthPowerSum+v*v*v*v
	}
	variance, skewness := b.computeShareMoments()
	b.linear = append(b.linear, linearStatistic{math.Log(weight), skewness * math.Pow(variance, 1.5) * cubeSum, variance * (1 - 6*variance) * fourthPowerSum, score})
}

// addQuadratic adds the statistic that is proportional to the MMD² of gram. scoreObserved raises *score to its score.
func (b *battery) addQuadratic(gram groups.Gram, weight float64, score *float64) {
	if gram.IsFlat {
		return
	}
	var squareSum, cubeSum float64
	values := slices.Concat(gram.Values...)
	for _, v := range values {
		squareSum += v * v
	}
	variance, skewness := b.computeShareMoments()
	scale := 1 / (variance * math.Sqrt(2*squareSum))
	coefficients := slice.Map(values, func(v float64) float32 { return float32(scale * v) })
	for _, v := range coefficients {
		cubeSum += float64(v) * float64(v) * float64(v)
	}
	square := make([]float32, len(coefficients))
	new(cpu.MatrixMultiplier).AddProduct(square, coefficients, coefficients, b.design.Count())
	thirdMoment := variance * variance * variance * (8*computeDot(square, coefficients) + 4*skewness*skewness*cubeSum)
	b.quadratics = append(b.quadratics, quadraticStatistic{coefficients, math.Log(weight), thirdMoment, score})
}

func computeDot(x, y []float32) float64 {
	return float64(blas32.Dot(blas32.Vector{N: len(x), Inc: 1, Data: x}, blas32.Vector{N: len(y), Inc: 1, Data: y}))
}

// computeScore uses the Poisson tail that has the statistic's skewness. The normal tail would let rare values dominate the battery.
func (s linearStatistic) computeScore(z float64) float64 {
	skewness := max(s.skewness*math.Copysign(1, z), math.Sqrt(max(s.excessKurtosis, 0)))
	z = math.Abs(z)
	if u := skewness * z; u > 1e-3 {
		z = math.Sqrt(2*((1+u)*math.Log1p(u)-u)) / skewness
	}
	return s.logWeight - math.Log(2*computeNormalTail(z))
}

// computeScore uses the Wilson-Hilferty approximation to the gamma tail that has the statistic's skewness.
func (s quadraticStatistic) computeScore(z float64) float64 {
	if s.skewness > 1e-3 {
		z = 6/s.skewness*(math.Cbrt(1+s.skewness*z/2)-1) + s.skewness/6
	}
	return s.logWeight - math.Log(computeNormalTail(z))
}

func computeNormalTail(z float64) float64 {
	const maxZ = 35 // keeps the tail above 0 in float64
	return math.Erfc(min(z, maxZ)/math.Sqrt2) / 2
}

// A splitScorer is one goroutine's state for scoring splits.
type splitScorer struct {
	*battery
	multiplier cpu.MatrixMultiplier
	product    []float32
}

// multiply returns the product of splits and a matrix with a row for each group. It is valid until the next call.
func (s *splitScorer) multiply(splits, matrix []float32) []float32 {
	length := len(splits) / s.design.Count() * (len(matrix) / s.design.Count())
	s.product = slices.Grow(s.product[:0], length)[:length]
	clear(s.product)
	s.multiplier.AddProduct(s.product, splits, matrix, s.design.Count())
	return s.product
}

// scoreSplits calls visit with each score of each split, but may skip those that are below floors[split].
func (s *splitScorer) scoreSplits(splits []float32, floors []float64, visit func(split int, score float64, observedScore *float64)) {
	count := s.design.Count()
	for _, q := range s.quadratics {
		product := s.multiply(splits, q.coefficients)
		for split := range floors {
			visit(split, q.computeScore(computeDot(product[split*count:][:count], splits[split*count:][:count])), q.score)
		}
	}
	for index, block := range s.blocks {
		product, statistics := s.multiply(splits, block), s.linear[index*linearBlockWidth:min(len(s.linear), (index+1)*linearBlockWidth)]
		for split := range floors {
			for i, value := range product[split*linearBlockWidth:][:len(statistics)] {
				// The left side bounds the score from above.
				if z := float64(value); z*z/2+0.8*math.Abs(z)+statistics[i].logWeight > floors[split] {
					visit(split, statistics[i].computeScore(z), statistics[i].score)
				}
			}
		}
	}
}

// scoreObserved raises each statistic's *score to its score on the observed split.
func (b *battery) scoreObserved() {
	(&splitScorer{battery: b}).scoreSplits(b.design.Observed, []float64{math.Inf(-1)}, func(_ int, score float64, observedScore *float64) {
		*observedScore = max(*observedScore, score)
	})
}

// A nullDistribution holds the largest score of each of some random splits, in ascending order.
type nullDistribution []float64

// drawNullDistribution scores count random splits. The result depends on random, and not on the thread count.
func (b *battery) drawNullDistribution(ctx context.Context, count int, random *rand.Rand) (nullDistribution, error) {
	maxScores, seed := slices.Repeat([]float64{math.Inf(-1)}, count), random.Uint64()
	err := parallel.For(ctx, (count+splitsPerProduct-1)/splitsPerProduct, func() func(int) {
		scorer, buffer := &splitScorer{battery: b}, make([]float32, splitsPerProduct*b.design.Count())
		return func(task int) {
			floors, random := maxScores[task*splitsPerProduct:min(count, (task+1)*splitsPerProduct)], rand.New(rand.NewPCG(seed, uint64(task)))
			splits := buffer[:len(floors)*b.design.Count()]
			for split := range slices.Chunk(splits, b.design.Count()) {
				b.design.DrawSplit(split, random)
			}
			scorer.scoreSplits(splits, floors, func(split int, score float64, _ *float64) { floors[split] = max(floors[split], score) })
		}
	})
	slices.Sort(maxScores)
	return maxScores, err
}

// computePValue returns the p-value of an observed score, adjusted for the whole battery.
func (n nullDistribution) computePValue(score float64) float64 {
	const tieTolerance = 1e-3 // float32 rounding must not rank splits whose statistics are equal
	index, _ := slices.BinarySearch(n, score-tieTolerance)
	return float64(1+len(n)-index) / float64(1+len(n))
}

// minPValue returns the p-value of a score that no random split reached.
func (n nullDistribution) minPValue() float64 { return 1 / float64(1+len(n)) }
