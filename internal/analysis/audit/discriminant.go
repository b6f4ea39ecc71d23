package audit

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A discriminant is a linear discriminant analysis of a ridge regression's scores. Those are near 0 for every unlikely class, so they
// do not tell a class that resembles the predicted one from a class that does not. The distance to each class's mean scores does.
type discriminant struct {
	weights [][]float64 // for each class, Σ⁻¹μ
	offsets []float64   // for each class, -μᵀΣ⁻¹μ / 2; -Inf for a class without rows
}

// fitDiscriminant returns nil if there are too few or too many classes for it to help, or if the covariance is singular.
func fitDiscriminant(ridge *ridgeFit, t *targets) *discriminant {
	const minClassCount, maxClassCount, rowsPerClass, shrinkage, minVariance = 3, 100, 200, 0.01, 1e-4
	classCount := t.classCount()
	if classCount < minClassCount || classCount > maxClassCount {
		return nil
	}
	rows, w := t.sample[:min(len(t.sample), rowsPerClass*classCount)], ridge.newWorker()
	var scores []float64
	for batch := range slices.Chunk(rows, batchSize) {
		batchScores := make([]float32, len(batch)*classCount)
		w.load(batch)
		w.predict(batchScores)
		scores = append(scores, slice.Map(batchScores, func(score float32) float64 { return float64(score) })...)
	}
	residuals, means, sizes := mat.NewDense(len(rows), classCount, scores), slice.Make2D[float64](classCount, classCount), make([]float64, classCount)
	for _, row := range rows {
		sizes[t.classes[row]]++
	}
	for i, row := range rows {
		floats.AddScaled(means[t.classes[row]], 1/sizes[t.classes[row]], residuals.RawRowView(i))
	}
	for i, row := range rows {
		floats.Sub(residuals.RawRowView(i), means[t.classes[row]])
	}
	var covariance mat.SymDense
	covariance.SymOuterK(1/float64(len(rows)), residuals.T())
	extraVariance := shrinkage*covariance.Trace()/float64(classCount) + minVariance
	for i := range classCount {
		covariance.SetSym(i, i, covariance.At(i, i)+extraVariance)
	}
	var cholesky mat.Cholesky
	if !cholesky.Factorize(&covariance) {
		return nil
	}
	d := &discriminant{weights: slice.Make2D[float64](classCount, classCount), offsets: make([]float64, classCount)}
	for class, mean := range means {
		if err := cholesky.SolveVecTo(mat.NewVecDense(classCount, d.weights[class]), mat.NewVecDense(classCount, mean)); err != nil {
			return nil
		}
		if d.offsets[class] = -floats.Dot(d.weights[class], mean) / 2; sizes[class] == 0 {
			d.offsets[class] = math.Inf(-1)
		}
	}
	return d
}

// transform sets dst to the classes' probabilities for each row of ridgeScores. They are flattened, so that unlikely classes still
// differ; the calibration sets their sharpness.
func (d *discriminant) transform(dst, ridgeScores []float32) {
	const temperature = 20
	classCount := len(d.offsets)
	scores, logits := make([]float64, classCount), make([]float64, classCount)
	for first := 0; first < len(dst); first += classCount {
		for class := range scores {
			scores[class] = float64(ridgeScores[first+class])
		}
		for class := range logits {
			logits[class] = (floats.Dot(d.weights[class], scores) + d.offsets[class]) / temperature
		}
		logSum := floats.LogSumExp(logits)
		for class, logit := range logits {
			dst[first+class] = float32(math.Exp(logit - logSum))
		}
	}
}
