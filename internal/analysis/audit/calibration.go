package audit

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/optimize"
)

const (
	maxCandidateCount = 8 // classes that are considered separately for one row
	maxTermCount      = 6 // the class's frequency, and up to five predictors
)

// A candidate is one class that a row may have, or all the classes that are not considered separately.
type candidate struct {
	class  int32                 // noClass for the rest
	offset float32               // the logarithm of the number of classes
	terms  [maxTermCount]float32 // the logarithm of the class's frequency, then each predictor's score
}

// listCandidates returns the candidates of a row: its label, the other classes with the highest scores, and the rest.
func (t *targets) listCandidates(label int32, predictors []predictor, scores [][]float32) []candidate {
	const (
		smoothing    = 0.05 // the weight of the class's frequency, which keeps the logarithm of no votes finite
		linearFactor = 5    // gives linear scores about the range of the logarithms
	)
	type rankedClass struct {
		class int32
		total float32
	}
	best := make([]rankedClass, 0, maxCandidateCount)
	for class := range int32(t.classCount()) {
		ranked := rankedClass{class: class}
		for _, predictorScores := range scores {
			ranked.total += predictorScores[class]
		}
		if class == label || len(best) == maxCandidateCount-1 && ranked.total <= best[len(best)-1].total {
			continue
		}
		index := len(best)
		for index > 0 && best[index-1].total < ranked.total {
			index--
		}
		best = slices.Insert(best, index, ranked)[:min(len(best)+1, maxCandidateCount-1)]
	}

	candidates := make([]candidate, 0, len(best)+2)
	var restScores [maxTermCount]float32 // every term's scores sum to about 1 over the classes
	add := func(c candidate, termScores [maxTermCount]float32) {
		frequency := max(float64(termScores[0]), 1/float64(2*len(t.trainingRows)))
		c.terms[0] = float32(math.Log(frequency))
		for p := range predictors {
			if c.terms[p+1] = linearFactor * termScores[p+1]; !predictors[p].isLinear {
				c.terms[p+1] = float32(math.Log(max(float64(termScores[p+1]), 0) + smoothing*frequency))
			}
		}
		candidates = append(candidates, c)
	}
	for _, ranked := range slices.Insert(best, 0, rankedClass{class: label}) {
		termScores := [maxTermCount]float32{t.means[ranked.class]}
		for p := range predictors {
			termScores[p+1] = scores[p][ranked.class]
		}
		add(candidate{class: ranked.class}, termScores)
		for i, score := range termScores {
			restScores[i] += score
		}
	}
	if restCount := t.classCount() - len(candidates); restCount > 0 {
		for i, sum := range restScores {
			restScores[i] = (1 - sum) / float32(restCount)
		}
		add(candidate{class: noClass, offset: float32(math.Log(float64(restCount)))}, restScores)
	}
	return candidates
}

// A calibration combines the predictors. A row's true class has the probabilities softmax(weights · terms). Its label is the true
// class or, with probability noiseRate, a random draw from the classes' frequencies.
type calibration struct {
	weights   [maxTermCount]float64
	noiseRate float64
}

// computeProbabilities sets dst to the probability that each candidate is the true class, and returns it.
func (c calibration) computeProbabilities(dst []float64, candidates []candidate) []float64 {
	const minLogit = -300 // keeps every ratio of probabilities finite
	dst = dst[:len(candidates)]
	for i := range candidates {
		dst[i] = float64(candidates[i].offset)
		for j, weight := range c.weights {
			dst[i] += weight * float64(candidates[i].terms[j])
		}
	}
	maxLogit := floats.Max(dst)
	for i, logit := range dst {
		dst[i] = math.Exp(max(logit-maxLogit, minLogit))
	}
	floats.Scale(1/floats.Sum(dst), dst)
	return dst
}

// fitCalibration maximizes the likelihood of the labels, which are the first candidate of each row. It also returns by how much the
// log-likelihood exceeds that under the classes' frequencies alone.
func fitCalibration(rows [][]candidate) (_ calibration, gain float64) {
	const (
		minNoiseRate, noiseRateRange = 0.01, 0.7 // with no noise, a few wrong labels would flatten all probabilities
		// Without a prior on the predictors' weights, a small dataset's fit would favour whichever best excuses its wrong labels.
		priorWeight, priorPrecision = 0.6, 4
	)
	// The predictors' weights are squares. With a negative weight, a leave-one-out mean would reveal the label that it omits.
	decode := func(x []float64) (c calibration) {
		c.weights[0], c.noiseRate = x[0], minNoiseRate+noiseRateRange*computeSigmoid(x[maxTermCount])
		for j := 1; j < maxTermCount; j++ {
			c.weights[j] = x[j] * x[j]
		}
		return c
	}
	evaluate := func(gradient, x []float64) (loss float64) {
		c, buffer := decode(x), make([]float64, maxCandidateCount+1)
		clear(gradient)
		for _, candidates := range rows {
			probabilities, frequency := c.computeProbabilities(buffer, candidates), math.Exp(float64(candidates[0].terms[0]))
			likelihood := (1-c.noiseRate)*probabilities[0] + c.noiseRate*frequency
			loss -= math.Log(likelihood / frequency)
			responsibility := (1 - c.noiseRate) * probabilities[0] / likelihood
			for i := 1; i < len(candidates); i++ {
				for j := range maxTermCount {
					gradient[j] += responsibility * probabilities[i] * float64(candidates[i].terms[j]-candidates[0].terms[j])
				}
			}
			gradient[maxTermCount] += (probabilities[0] - frequency) / likelihood
		}
		for j := 1; j < maxTermCount; j++ {
			deviation := c.weights[j] - priorWeight
			loss += priorPrecision * deviation * deviation / 2
			gradient[j] = (gradient[j] + priorPrecision*deviation) * 2 * x[j]
		}
		gradient[maxTermCount] *= noiseRateRange * computeSigmoid(x[maxTermCount]) * computeSigmoid(-x[maxTermCount])
		floats.Scale(1/float64(len(rows)), gradient)
		return loss / float64(len(rows))
	}

	// The optimizer asks for the loss and the gradient separately, at the same points.
	var lastX []float64
	lastLoss, lastGradient := 0.0, make([]float64, maxTermCount+1)
	update := func(x []float64) float64 {
		if !slices.Equal(x, lastX) {
			lastX, lastLoss = slices.Clone(x), evaluate(lastGradient, x)
		}
		return lastLoss
	}
	problem := optimize.Problem{Func: update, Grad: func(gradient, x []float64) {
		update(x)
		copy(gradient, lastGradient)
	}}
	best := append(slices.Repeat([]float64{0.8}, maxTermCount), -3)
	// A failed line search leaves the best point so far, which is usable.
	if result, _ := optimize.Minimize(problem, best, &optimize.Settings{MajorIterations: 60, GradientThreshold: 1e-5}, &optimize.BFGS{}); result != nil && !math.IsInf(result.F, 0) {
		best = result.X
	}
	return decode(best), -update(best) * float64(len(rows))
}
