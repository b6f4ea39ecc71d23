package audit

import (
	"context"
	"fmt"
	"slices"

	"gonum.org/v1/gonum/blas/blas32"
	"gonum.org/v1/gonum/mat"

	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
)

// A ridgeFit is a ridge regression on the vectors of a featureMap. With the training vectors as the rows of Φ and the penalty P, its
// matrix is A = ΦᵀΦ + P.
type ridgeFit struct {
	features      featureMap
	inverseFactor []float32 // U⁻¹, where A = UᵀU
	coefficients  []float32 // A⁻¹ΦᵀY, with a column for each class; nil without targets
}

// A penaltyFunc returns the element of P for two features other than the intercept. meanScatter is the mean of their diagonal of ΦᵀΦ.
type penaltyFunc func(meanScatter float64, i, j int) float64

// fitRidge trains on rows. With nil targets, the fit can only compute leverages.
func fitRidge(ctx context.Context, features featureMap, rows []int, t *targets, penalty penaltyFunc) (*ridgeFit, error) {
	const relativeJitter, minJitter, attemptCount = 2e-7, 1e-4, 4 // jitter covers the float32 rounding of ΦᵀΦ
	scatter, moments, err := accumulateMoments(ctx, features, rows, t)
	if err != nil {
		return nil, err
	}
	last := features.width - 1
	trace := scatter.Trace() - scatter.At(last, last)
	for i := range last {
		for j := i; j < last; j++ {
			scatter.SetSym(i, j, scatter.At(i, j)+penalty(trace/float64(last), i, j))
		}
	}
	var cholesky mat.Cholesky
	for attempt, jitter := 0, minJitter+relativeJitter*trace; ; attempt, jitter = attempt+1, 10*jitter {
		for i := range last {
			scatter.SetSym(i, i, scatter.At(i, i)+jitter)
		}
		if cholesky.Factorize(scatter) {
			break
		} else if attempt == attemptCount {
			return nil, fmt.Errorf("the ridge matrix of %d rows and %d features is not positive definite with a jitter of %g", len(rows), last, jitter)
		}
	}
	var inverse mat.TriDense
	if err := inverse.InverseTri(cholesky.RawU()); err != nil {
		return nil, fmt.Errorf("invert the ridge matrix's factor: %w", err)
	}
	fit := &ridgeFit{features: features, inverseFactor: convertToFloat32(&inverse)}
	if t != nil {
		var whitened, coefficients mat.Dense
		whitened.Mul(moments, &inverse)
		coefficients.Mul(&inverse, whitened.T())
		fit.coefficients = convertToFloat32(&coefficients)
	}
	return fit, ctx.Err()
}

// accumulateMoments returns ΦᵀΦ and, if there are targets, YᵀΦ.
func accumulateMoments(ctx context.Context, features featureMap, rows []int, t *targets) (scatter *mat.SymDense, moments *mat.Dense, err error) {
	const stripeCount = 4 // each has its own sums, so that the order of additions does not depend on the number of cores
	width, classCount := features.width, 0
	if t != nil {
		classCount = t.classCount()
	}
	stripes := make([][]float32, stripeCount) // ΦᵀΦ above YᵀΦ
	err = parallel.For(ctx, stripeCount, func() func(int) {
		var multiplier cpu.MatrixMultiplier
		encode, vectors, transposed := features.newEncoder(), make([]float32, batchSize*width), make([]float32, batchSize*width)
		return func(stripe int) {
			sums := make([]float32, (width+classCount)*width)
			for batch := range slices.Chunk(rows[stripe*len(rows)/stripeCount:(stripe+1)*len(rows)/stripeCount], batchSize) {
				if ctx.Err() != nil {
					return
				}
				encode(vectors, batch)
				for i, row := range batch {
					vector := vectors[i*width:][:width]
					for j, v := range vector {
						transposed[j*len(batch)+i] = v
					}
					if t != nil {
						blas32.Axpy(t.values[row], asVector(vector), asVector(sums[(width+int(t.classes[row]))*width:][:width]))
					}
				}
				multiplier.AddProduct(sums, transposed[:width*len(batch)], vectors[:len(batch)*width], len(batch))
			}
			stripes[stripe] = sums
		}
	})
	totals := make([]float64, (width+classCount)*width)
	for _, sums := range stripes {
		for i, v := range sums {
			totals[i] += float64(v)
		}
	}
	if t != nil {
		moments = mat.NewDense(classCount, width, totals[width*width:])
	}
	return mat.NewSymDense(width, totals[:width*width]), moments, err
}

func convertToFloat32(m mat.Matrix) []float32 {
	rowCount, columnCount := m.Dims()
	values := make([]float32, rowCount*columnCount)
	for i := range values {
		values[i] = float32(m.At(i/columnCount, i%columnCount))
	}
	return values
}

// A ridgeWorker evaluates a fit on one goroutine.
type ridgeWorker struct {
	*ridgeFit
	encode            func(dst []float32, rows []int)
	multiplier        cpu.MatrixMultiplier
	vectors, whitened []float32
}

func (f *ridgeFit) newWorker() *ridgeWorker {
	size := batchSize * f.features.width
	return &ridgeWorker{ridgeFit: f, encode: f.features.newEncoder(), vectors: make([]float32, size), whitened: make([]float32, size)}
}

// load sets the rows, at most batchSize, that the other methods evaluate.
func (w *ridgeWorker) load(rows []int) {
	w.vectors = w.vectors[:len(rows)*w.features.width]
	w.encode(w.vectors, rows)
}

// predict adds each row's prediction for each class to dst.
func (w *ridgeWorker) predict(dst []float32) {
	w.multiplier.AddProduct(dst, w.vectors, w.coefficients, w.features.width)
}

// computeLeverages returns φᵀA⁻¹φ for each row's vector φ, limited to less than 1. For a training row, that is the weight of its own
// target in its prediction.
func (w *ridgeWorker) computeLeverages() (leverages []float64) {
	const maxLeverage = 0.999
	whitened := w.whitened[:len(w.vectors)]
	clear(whitened)
	w.multiplier.AddProduct(whitened, w.vectors, w.inverseFactor, w.features.width)
	for vector := range slices.Chunk(whitened, w.features.width) {
		leverages = append(leverages, min(float64(sumSquares(vector)), maxLeverage))
	}
	return leverages
}
