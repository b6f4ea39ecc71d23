package selection

import (
	"context"
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/kernelmean"
)

// Criticisms are rows whose witness is large in absolute value.
type Criticisms struct {
	Rows    []int     // in selection order
	Witness []float64 // of each row, with respect to the prototypes alone
}

// CriticismParams are the arguments of CriticismRule.Select.
type CriticismParams struct {
	Count     int
	Diversity float64 // the weight of the logdet rule's regularizer
	OnSelect  func()  // called after each criticism
}

// A criticismScorer scores each row z as g(|μ(z) - similarity(z)| / unit) + regularizer(z), where g is the logarithm or the
// identity. Only μ has an error bound.
type criticismScorer struct {
	problem                 *Problem
	similarity, regularizer []float64
	isLogarithmic           bool
}

// score is a kernelmean.ScoreFunc. A row whose witness is 0 within the tie tolerance is not a criticism, and scores -Inf.
func (s *criticismScorer) score(row int, mean, bound float64) (low, high float64) {
	scoreMagnitude := func(magnitude float64) float64 {
		switch magnitude /= s.problem.Unit; {
		case magnitude <= kernel.TieTolerance:
			return math.Inf(-1)
		case s.isLogarithmic:
			return math.Log(magnitude) + s.regularizer[row]
		}
		return magnitude + s.regularizer[row]
	}
	magnitude := math.Abs(mean - s.similarity[row])
	return scoreMagnitude(magnitude - bound), scoreMagnitude(magnitude + bound)
}

func (s *criticismScorer) tieTolerance() kernelmean.TieTolerance {
	if s.isLogarithmic {
		return kernelmean.TieTolerance{Relative: 1e-10, Unit: 1}
	}
	return kernelmean.TieTolerance{Relative: kernel.TieTolerance, Unit: 1}
}

// Select returns up to params.Count criticisms. None duplicates a prototype or another criticism, or has a witness of 0,
// so there are fewer when no such row remains.
func (r CriticismRule) Select(ctx context.Context, problem *Problem, prototypes Prototypes, params CriticismParams) (Criticisms, error) {
	scorer := &criticismScorer{problem: problem, similarity: prototypes.Similarity, regularizer: make([]float64, problem.RowCount())}
	updateScores, excluded, gram := r.start(scorer, prototypes, params), problem.newExclusionMask(), make([]float64, problem.RowCount())
	selected := slices.Clone(prototypes.Rows)
	for _, row := range prototypes.Rows {
		excluded[row] = true
	}
	var criticisms Criticisms
	for len(criticisms.Rows) < params.Count {
		row, err := problem.ArgMax(ctx, scorer.score, scorer.tieTolerance(), excluded)
		if err != nil || row == kernelmean.NoRow {
			return criticisms, err
		}
		if problem.excludeIfDuplicate(row, selected, excluded) {
			continue
		}
		if err := problem.ComputeGram(ctx, gram, row); err != nil {
			return criticisms, err
		}
		criticisms.Rows = append(criticisms.Rows, row)
		criticisms.Witness = append(criticisms.Witness, problem.Value[row]-prototypes.Similarity[row])
		selected, excluded[row] = append(selected, row), true
		updateScores(row, gram)
		params.OnSelect()
	}
	return criticisms, nil
}
