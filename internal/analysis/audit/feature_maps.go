package audit

import (
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/blas/blas32"
	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A featureMap converts rows to float32 vectors near the origin. The last element of each vector is 1, for an intercept.
type featureMap struct {
	width int // including the last element
	// newEncoder returns a function, for one goroutine, that writes the vectors of at most batchSize rows to dst.
	newEncoder func() func(dst []float32, rows []int)
}

// batchSize is the number of rows in one matrix multiplication.
const batchSize = 384

// newLinearFeatures returns the map that centres features, and scales them so that the median norm of the sample is 1.
func newLinearFeatures(features matrix.Features, sample []int) featureMap {
	const (
		maxWidth = 1024 // further columns are added to these with random signs, which roughly preserves distances
		maxNorm  = 20   // longer vectors are shortened, so that an outlier cannot dominate a fit
	)
	sample = slice.Map(sampleEvenly(len(sample), 500), func(i int) int { return sample[i] })
	origin, width := backend.MedianOrigin(features.Take(sample).Matrix), min(features.Width, maxWidth)
	random := rand.New(rand.NewPCG(0, 0))
	signs := slice.Map(slice.Range(features.Width), func(int) float64 { return float64(2*random.IntN(2) - 1) })
	// centre leaves the row's vector at the start of values, and returns its norm.
	centre := func(values []float64, row int) float64 {
		features.CopyRow(values, row)
		floats.Sub(values, origin)
		for i := width; i < len(values); i++ {
			values[i%width] += signs[i] * values[i]
		}
		return math.Sqrt(floats.Dot(values[:width], values[:width]))
	}
	values := make([]float64, features.Width)
	norms := slice.Map(sample, func(row int) float64 { return centre(values, row) })
	medianNorm := slice.Median(slice.Filter(norms, func(norm float64) bool { return norm > 0 }))
	if medianNorm == 0 {
		medianNorm = 1
	}
	return featureMap{width + 1, func() func([]float32, []int) {
		values := make([]float64, features.Width)
		return func(dst []float32, rows []int) {
			for i, row := range rows {
				vector, scale := dst[i*(width+1):][:width+1], 1/max(medianNorm, centre(values, row)/maxNorm)
				for j, v := range values[:width] {
					vector[j] = float32(v * scale)
				}
				vector[width] = 1
			}
		}
	}}
}

// newKernelFeatures returns the map from a row to its Cauchy kernel values at the landmarks, less their means. It also returns the
// landmarks' Gram matrix. The kernel's heavy tail makes the choice of gamma uncritical.
func newKernelFeatures(features matrix.Features, landmarks []int) (_ featureMap, gram []float32) {
	const gammaMultiplier = 3 // relative to the median heuristic
	linear, count := newLinearFeatures(features, landmarks), len(landmarks)
	vectors := make([]float32, count*linear.width)
	linear.newEncoder()(vectors, landmarks)

	// The product of (x, 1) with the column (-2y, |y|²) is the squared distance, less |x|².
	columns, last := make([]float32, linear.width*count), linear.width-1
	squaredNormAt := func(vectors []float32, i int) float32 { return sumSquares(vectors[i*linear.width:][:last]) }
	for i := range count {
		for j, v := range vectors[i*linear.width:][:last] {
			columns[j*count+i] = -2 * v
		}
		columns[last*count+i] = squaredNormAt(vectors, i)
	}
	computeSquaredDistances := func(multiplier *cpu.MatrixMultiplier, dst, vectors []float32) {
		for i := range len(dst) / count {
			squaredNorm, row := squaredNormAt(vectors, i), dst[i*count:][:count]
			for j := range row {
				row[j] = squaredNorm
			}
		}
		multiplier.AddProduct(dst, vectors, columns, linear.width)
	}
	gram = make([]float32, count*count)
	computeSquaredDistances(new(cpu.MatrixMultiplier), gram, vectors)
	const minSquaredDistance = 1e-3 // far above the rounding error
	gamma := float32(gammaMultiplier / (2 * max(slice.Median(slice.Map(gram, func(v float32) float64 { return float64(v) })), minSquaredDistance)))
	evaluate := func(squared float32) float32 {
		return 1 / (1 + gamma*math.Float32frombits(math.Float32bits(squared)&^(1<<31)))
	}
	means := make([]float32, count)
	for i, squared := range gram {
		gram[i] = evaluate(squared)
		means[i%count] += gram[i] / float32(count)
	}

	return featureMap{count + 1, func() func([]float32, []int) {
		var multiplier cpu.MatrixMultiplier
		encode, vectors, distances := linear.newEncoder(), make([]float32, batchSize*linear.width), make([]float32, batchSize*count)
		return func(dst []float32, rows []int) {
			encode(vectors, rows)
			computeSquaredDistances(&multiplier, distances[:len(rows)*count], vectors[:len(rows)*linear.width])
			for i := range rows {
				vector := dst[i*(count+1):][:count+1]
				for j, squared := range distances[i*count:][:count] {
					vector[j] = evaluate(squared) - means[j]
				}
				vector[count] = 1
			}
		}
	}}, gram
}

func asVector(values []float32) blas32.Vector {
	return blas32.Vector{N: len(values), Inc: 1, Data: values}
}

func sumSquares(values []float32) float32 { return blas32.Dot(asVector(values), asVector(values)) }
