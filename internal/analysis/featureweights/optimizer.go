package featureweights

import (
	"context"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// optimizeWeights optimizes the columns' log squared weights with Adam (Kingma and Ba 2015). Its step size does not shrink with
// the gradient, so an irrelevant column's weight keeps falling, and a column that matters only in combination is still found.
//
// The columns that are found first would suppress those that take longer, so the early steps regularize towards the initial
// weights.
func (o *ncaObjective) optimizeWeights(ctx context.Context, logWeights []float64) error {
	const learningRate, beta1, beta2 = 0.15, 0.9, 0.99
	const initialRegularization, regularizedStepCount = 0.15, 0.7 * stepCount
	start, firstMoment, secondMoment := slices.Clone(logWeights), make([]float64, len(logWeights)), make([]float64, len(logWeights))
	for step := 1.0; step <= stepCount; step++ {
		if err := ctx.Err(); err != nil {
			return err
		}
		_, gradient, err := o.evaluate(logWeights, o.drawBatch())
		if err != nil {
			return err
		}
		floats.AddScaled(gradient, -initialRegularization*max(0, 1-step/regularizedStepCount)*o.maxValue, o.computeKLGradient(logWeights, start))
		stepSize := learningRate * min(1, 2*(1-step/stepCount)) / (1 - math.Pow(beta1, step)) * math.Sqrt(1-math.Pow(beta2, step))
		for i, g := range gradient {
			firstMoment[i] += (1 - beta1) * (g - firstMoment[i])
			secondMoment[i] += (1 - beta2) * (g*g - secondMoment[i])
			logWeights[i] += stepSize * firstMoment[i] / (math.Sqrt(secondMoment[i]) + 1e-12)
		}
	}
	return nil
}

// computeKLGradient returns the gradient of the Kullback-Leibler divergence of the columns' fractions of the weighted variance
// from their fractions at start.
func (s *trainingSample) computeKLGradient(logWeights, start []float64) []float64 {
	fractions, changes, maxLogWeight := make([]float64, len(logWeights)), make([]float64, len(logWeights)), slices.Max(logWeights)
	for i, logWeight := range logWeights {
		if !math.IsInf(logWeight, -1) {
			fractions[i], changes[i] = s.columnVariances[i]*math.Exp(logWeight-maxLogWeight), logWeight-start[i]
		}
	}
	floats.Scale(1/floats.Sum(fractions), fractions)
	floats.AddConst(-floats.Dot(fractions, changes), changes)
	floats.Mul(changes, fractions)
	return changes
}

// simplifyWeights returns the simplest weights that score about as well as logWeights, whose small differences are noise. It
// splits the columns at the largest gap in weight and sets the lower group to 0. It tries the upper group at 1, and then
// unchanged.
func (o *ncaObjective) simplifyWeights(logWeights []float64) ([]float64, error) {
	const tolerance = 0.01
	sorted := slices.Sorted(slices.Values(slice.Filter(logWeights, func(logWeight float64) bool { return !math.IsInf(logWeight, -1) })))
	threshold, maxGap := sorted[0], 2*math.Log(2) // a weight ratio below 2 is not a gap
	for i, logWeight := range sorted[1:] {
		if gap := logWeight - sorted[i]; gap > maxGap {
			threshold, maxGap = logWeight, gap
		}
	}
	binary, pruned := make([]float64, len(logWeights)), slices.Clone(logWeights)
	for i, logWeight := range logWeights {
		if logWeight < threshold {
			binary[i], pruned[i] = math.Inf(-1), math.Inf(-1)
		}
	}
	candidates := [][]float64{binary, pruned, logWeights}
	values := make([]float64, len(candidates))
	for range comparisonBatchCount {
		batch := o.drawBatch()
		for i, candidate := range candidates {
			value, _, err := o.evaluate(candidate, batch)
			if err != nil {
				return nil, err
			}
			values[i] += value
		}
	}
	learned := values[len(values)-1]
	return candidates[slices.IndexFunc(values, func(value float64) bool { return value >= learned-tolerance*math.Abs(learned) })], nil
}
