// Package nnls solves non-negative least squares: it finds the weights w ≥ 0 that maximize w·μ - wᵀKw/2 for a Gram matrix K that
// grows by one row at a time. It uses Lawson and Hanson's active set method, warm-started from the previous solution and its
// Cholesky factor.
package nnls

import (
	"slices"

	"gonum.org/v1/gonum/floats"
)

// Ridge is the relative amount added to the diagonal of K. It makes the solution unique where K is singular, so that identical
// rows get equal weights.
const Ridge = 1e-10

// gradientTolerance is the gradient, relative to the diagonal, that rounding error alone can cause.
const gradientTolerance = 1e-14

// A Solution is a problem together with its optimal weights. The zero value has no rows.
type Solution struct {
	Weights []float64

	gram   [][]float64 // K's lower triangle
	means  []float64
	active []int    // the rows whose weight is above 0
	factor Cholesky // of the active rows
}

// Objective returns w·μ - wᵀKw/2, which equals w·μ/2 at the optimal weights.
func (s Solution) Objective() float64 { return floats.Dot(s.Weights, s.means) / 2 }

// RidgePenalty returns the ridge's contribution to wᵀKw.
func (s Solution) RidgePenalty() (penalty float64) {
	for i, weight := range s.Weights {
		penalty += Ridge * s.at(i, i) * weight * weight
	}
	return penalty
}

// Extend returns the solution with one more row, and does not modify s. It retains column, the new row of K, whose last element is
// on the diagonal.
func (s Solution) Extend(column []float64, mean float64) Solution {
	s.gram, s.means = append(slices.Clip(s.gram), column), append(slices.Clip(s.means), mean)
	s.Weights, s.active = append(slices.Clip(s.Weights), 0), slices.Clone(s.active)
	// Every step increases the objective, so only rounding error could cause a cycle.
	for range 3 * len(s.means) {
		row, found := s.findSteepestInactive()
		if !found {
			break
		}
		s.activate(row)
		for isConverged := false; !isConverged; {
			isConverged = s.stepTowardsUnconstrained()
		}
	}
	return s
}

func (s *Solution) at(i, j int) float64 { return s.gram[max(i, j)][min(i, j)] }

// findSteepestInactive returns the row with weight 0 that has the highest gradient, if that gradient is positive.
func (s *Solution) findSteepestInactive() (row int, found bool) {
	var maxGradient float64
	for i, weight := range s.Weights {
		if weight > 0 {
			continue
		}
		if gradient := s.gradient(i); gradient > max(maxGradient, gradientTolerance*s.at(i, i)) {
			row, maxGradient = i, gradient
		}
	}
	return row, maxGradient > 0
}

func (s *Solution) gradient(row int) float64 {
	gradient := s.means[row] - floats.Dot(s.gram[row], s.Weights[:row+1])
	for j := row + 1; j < len(s.gram); j++ {
		gradient -= s.gram[j][row] * s.Weights[j]
	}
	return gradient
}

// MaxFeasibleStep returns the largest multiple of the step from s to next, which has one more row, at which no row of s has a
// positive gradient. The result is from 1 to maxStep.
func (s Solution) MaxFeasibleStep(next Solution, maxStep float64) float64 {
	for row, weight := range s.Weights {
		if weight > 0 {
			continue // its gradient starts at 0, and cannot rise
		}
		if from, to := s.gradient(row), next.gradient(row); to > from {
			maxStep = min(maxStep, from/(from-to))
		}
	}
	return max(1, maxStep)
}

func (s *Solution) activate(row int) {
	s.active = append(s.active, row)
	column := make([]float64, len(s.active))
	for i, j := range s.active {
		column[i] = s.at(row, j)
	}
	s.factor = s.factor.Extend(column)
}

// stepTowardsUnconstrained moves the active weights towards their unconstrained optimum, and reports whether they reached it. If
// not, one weight has reached 0 and has left the active set.
func (s *Solution) stepTowardsUnconstrained() (isConverged bool) {
	unconstrained := make([]float64, len(s.active))
	for i, row := range s.active {
		unconstrained[i] = s.means[row]
	}
	s.factor.solveLower(unconstrained)
	s.factor.solveUpper(unconstrained)
	stepFraction, blockingIndex := 1.0, -1
	for i, row := range s.active {
		if weight := s.Weights[row]; unconstrained[i] <= 0 && weight <= stepFraction*(weight-unconstrained[i]) {
			stepFraction, blockingIndex = weight/max(weight-unconstrained[i], minPivot), i
		}
	}
	for i, row := range s.active {
		s.Weights[row] = max(0, (1-stepFraction)*s.Weights[row]+stepFraction*unconstrained[i])
	}
	if blockingIndex < 0 {
		return true
	}
	s.Weights[s.active[blockingIndex]] = 0
	s.active, s.factor = slices.Delete(s.active, blockingIndex, blockingIndex+1), s.factor.deleteIndex(blockingIndex)
	return false
}
