package selection

import (
	"fmt"
	"math"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

// A CriticismRule defines how the criticisms selected so far change the scores of the other rows.
type CriticismRule struct {
	// EstimateCost returns the approximate cost of count criticisms among rowCount rows, beyond one Gram row for each.
	EstimateCost func(rowCount, count int) Cost

	// start configures the scorer before the first criticism.
	start func(scorer *criticismScorer, prototypes Prototypes, params CriticismParams) scoreUpdateFunc
}

// A scoreUpdateFunc updates a criticismScorer after row has been selected. It may overwrite gram, the Gram row of row.
type scoreUpdateFunc func(row int, gram []float64)

// criticismRules has an entry for each of model.CriticismRules.
var criticismRules = map[model.CriticismRule]CriticismRule{
	model.Diverse:   {estimateZeroCost, startDiverseRule},
	model.Witness:   {estimateZeroCost, startWitnessRule},
	model.LogDet:    {estimateLogDetCost, startLogDetRule},
	model.Iterative: {estimateZeroCost, startIterativeRule},
}

// LookupCriticismRule returns the implementation of a criticism rule, or an error if it has none.
func LookupCriticismRule(name model.CriticismRule) (CriticismRule, error) {
	rule, found := criticismRules[name]
	if !found {
		return CriticismRule{}, fmt.Errorf("criticism rule %q is not implemented", name)
	}
	return rule, nil
}

// startWitnessRule ignores earlier criticisms.
func startWitnessRule(*criticismScorer, Prototypes, CriticismParams) scoreUpdateFunc {
	return func(int, []float64) {}
}

// startDiverseRule multiplies the witness by 1 - k̂(z, c) for every earlier criticism c.
// The product falls below any absolute tolerance after a few dozen factors, so scores are compared as logarithms.
func startDiverseRule(scorer *criticismScorer, _ Prototypes, _ CriticismParams) scoreUpdateFunc {
	scorer.isLogarithmic = true
	return func(row int, gram []float64) {
		scorer.problem.normalizeGram(gram, row)
		for z, k := range gram {
			scorer.regularizer[z] += math.Log(max(kernel.TieTolerance, 1-k))
		}
	}
}

// startIterativeRule counts each criticism as one more prototype of average weight, and keeps the total weight constant.
func startIterativeRule(scorer *criticismScorer, prototypes Prototypes, _ CriticismParams) scoreUpdateFunc {
	scorer.similarity = slices.Clone(scorer.similarity)
	count, totalWeight := float64(len(prototypes.Rows)), 1.0
	if prototypes.Weights != nil {
		totalWeight = floats.Sum(prototypes.Weights)
	}
	return func(_ int, gram []float64) {
		count++
		floats.Scale((count-1)/count, scorer.similarity)
		floats.AddScaled(scorer.similarity, totalWeight/count, gram)
	}
}

// startLogDetRule adds params.Diversity times the increase in log det k̂(C, C) from adding z to the criticisms C.
// That increase is the logarithm of the residual of z, which each new column of a Cholesky factor updates.
// The factor holds one value per row and criticism.
func startLogDetRule(scorer *criticismScorer, _ Prototypes, params CriticismParams) scoreUpdateFunc {
	const minResidual = 1e-10
	var factorColumns [][]float64
	residuals := slices.Repeat([]float64{1}, len(scorer.regularizer))
	return func(row int, gram []float64) {
		if residuals[row] <= minResidual {
			return // row is in the span of C, and dividing by its residual would only amplify rounding error
		}
		scorer.problem.normalizeGram(gram, row)
		for _, column := range factorColumns {
			floats.AddScaled(gram, -column[row], column)
		}
		floats.Scale(1/math.Sqrt(residuals[row]), gram)
		factorColumns = append(factorColumns, slices.Clone(gram))
		for z, component := range gram {
			if component != 0 {
				residuals[z] -= component * component
				scorer.regularizer[z] = params.Diversity * math.Log(max(residuals[z], minResidual))
			}
		}
	}
}

// normalizeGram converts the Gram row of row to that of k̂, which is k scaled to a unit diagonal.
// A zero vector has no direction under the linear kernel, so its values stay 0.
func (p *Problem) normalizeGram(gram []float64, row int) {
	for z, diagonal := range p.Diagonal {
		if product := (diagonal / p.Unit) * (p.Diagonal[row] / p.Unit); product > 0 {
			gram[z] /= math.Sqrt(product) * p.Unit
		}
	}
}
