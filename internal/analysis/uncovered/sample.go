package uncovered

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A sample is the rows on which candidates are tested. Its slices are indexed by position in the sample.
type sample struct {
	rows       []int
	costs      []float64 // squared distances to the prototypes
	weights    []float64 // the number of dataset rows that each represents
	candidates []int
	backend    backend.Backend // holds the rows' features
	isEligible func(row int) bool
}

// computeSampleSizes returns the expected number of sampled rows, and the maximum number of candidates. A group of 0.5% of 5,000
// rows then is then missed in about 1 run in 50.
func computeSampleSizes(rowCount int) (sampleSize, candidateCount int) {
	return min(rowCount, 5000+rowCount/16, 32_768), min(max(rowCount/8, 128), 512+rowCount/1000, 2048)
}

// newSample draws rows with a probability that grows with their cost, so that a small, distant group is well represented.
func newSample(problem Problem) *sample {
	const uniformShare = 0.25 // bounds the weight of a row near a prototype
	rowCount, random := len(problem.Distance), rand.New(rand.NewPCG(0, 0))
	sampleSize, candidateCount := computeSampleSizes(rowCount)
	s, meanDistance := &sample{isEligible: problem.IsEligible}, 0.0
	for _, distance := range problem.Distance {
		meanDistance += distance / float64(rowCount)
	}
	if meanDistance == 0 {
		return s
	}
	// The mean distance, unlike the mean cost, is not dominated by a few outliers. maxRelativeCost limits the sample's size.
	const maxRelativeCost = 100
	computePriority := func(distance float64) float64 {
		return uniformShare + (1-uniformShare)*min((distance/meanDistance)*(distance/meanDistance), maxRelativeCost)
	}
	totalPriority := 0.0
	for _, distance := range problem.Distance {
		totalPriority += computePriority(distance)
	}
	for row, distance := range problem.Distance {
		probability := float64(sampleSize) * computePriority(distance) / totalPriority
		if sampleSize == rowCount {
			probability = 1
		}
		if random.Float64() < probability {
			s.rows, s.costs, s.weights = append(s.rows, row), append(s.costs, distance*distance), append(s.weights, max(1, 1/probability))
		}
	}

	minCost := computeMinCandidateCost(problem.Distance, random)
	s.candidates = slice.Filter(slice.Range(len(s.rows)), func(index int) bool { return s.costs[index] > minCost && s.isEligible(s.rows[index]) })
	s.keepCandidates(candidateCount, func(index int) float64 {
		return random.ExpFloat64() / (computePriority(math.Sqrt(s.costs[index])) * s.weights[index])
	})

	features := problem.Features
	if len(s.rows) < rowCount {
		features = features.Take(s.rows)
	}
	// The problem's back end has already encoded its rows.
	if quantized := quantizeIfAccurate(features, minCost); len(s.rows) == rowCount && quantized.Precision() == features.Precision() {
		s.backend = problem.Backend
	} else {
		s.backend = cpu.New(quantized)
	}
	return s
}

// keepCandidates keeps the count candidates with the smallest keys. Exponential keys give a weighted sample without replacement.
func (s *sample) keepCandidates(count int, drawKey func(index int) float64) {
	if len(s.candidates) <= count {
		return
	}
	keys := slice.Map(s.candidates, drawKey)
	limit, kept := slice.Select(slices.Clone(keys), count), s.candidates[:0]
	for i, index := range s.candidates {
		if keys[i] < limit {
			kept = append(kept, index)
		}
	}
	s.candidates = kept
}

// computeMinCandidateCost returns the cost above which a row is far: the median, or less if most rows are far from every prototype.
// The margin excludes rows that tie with the median, as most do in categorical data.
func computeMinCandidateCost(distances []float64, random *rand.Rand) float64 {
	const maxSampleSize, decileMultiple, margin = 4096, 3, 1.001
	sampled := make([]float64, min(len(distances), maxSampleSize))
	for i := range sampled {
		if sampled[i] = distances[i]; len(distances) > maxSampleSize {
			sampled[i] = distances[random.IntN(len(distances))]
		}
	}
	limit := slice.Median(sampled)
	if positive := slices.DeleteFunc(sampled, func(distance float64) bool { return distance == 0 }); len(positive) > 0 {
		limit = min(limit, decileMultiple*slice.Select(positive, len(positive)/10))
	}
	return margin * limit * limit
}

// quantizeIfAccurate rounds wide floating-point features to 8 bits, on which distances are several times faster. It returns f
// unchanged if rounding would add more than 4% of minCost to a squared distance.
func quantizeIfAccurate(f matrix.Features, minCost float64) matrix.Features {
	const minWidth = 32
	switch {
	case f.Width < minWidth || f.Uint8 != nil:
		return f
	case f.Float32 != nil:
		return quantize(f, f.Float32, minCost)
	default:
		return quantize(f, f.Float64, minCost)
	}
}

func quantize[T float32 | float64](f matrix.Features, values []T, minCost float64) matrix.Features {
	lows, highs := slices.Clone(values[:f.Width]), slices.Clone(values[:f.Width])
	for row := range slices.Chunk(values, f.Width) {
		for column, v := range row {
			if v < lows[column] {
				lows[column] = v
			} else if v > highs[column] {
				highs[column] = v
			}
		}
	}
	step := 0.0
	for column, low := range lows {
		step = max(step, (float64(highs[column])-float64(low))/math.MaxUint8)
	}
	// Each of two rows has a uniform error of variance step² / 12 in every column.
	if factor := step * f.Factor; !(factor > 0) || float64(f.Width)*factor*factor/6 > minCost/25 {
		return f
	}
	quantized, inverseStep := matrix.NewMatrix(matrix.Uint8, f.Len(), f.Width), 1/step
	for offset := 0; offset < len(values); offset += f.Width {
		dst := quantized.Uint8[offset:][:f.Width]
		for column, v := range values[offset:][:f.Width] {
			dst[column] = uint8((float64(v)-float64(lows[column]))*inverseStep + 0.5)
		}
	}
	return matrix.Features{Matrix: quantized, Factor: step * f.Factor}
}
