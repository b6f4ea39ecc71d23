package engine

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/mmdcritic/mmdcritic/internal/analysis/surrogate"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A scorerSet scores one set of rows. A scorer is nil if the rows do not have its target, and at most one of accuracy and r2 is set.
type scorerSet struct {
	accuracy, r2, fidelity *surrogate.Scorer
}

// newScorerSet returns the scorers of rows with the given labels and predictions. The training label decides between accuracy and
// R².
func (data SweepData) newScorerSet(labels, predictions []string) scorerSet {
	scorers := scorerSet{fidelity: surrogate.NewScorer(data.Predictions.Cells(), predictions, data.hasContinuousPredictions())}
	if training := data.Dataset.Labels(); dataset.ParseIfContinuous(training) != nil {
		scorers.r2 = surrogate.NewScorer(training, labels, true)
	} else {
		scorers.accuracy = surrogate.NewScorer(training, labels, false)
	}
	return scorers
}

// primary returns the scorer of the labels, or else that of the predictions, or nil.
func (s scorerSet) primary() *surrogate.Scorer { return cmp.Or(s.accuracy, s.r2, s.fidelity) }

func (data SweepData) hasContinuousPredictions() bool {
	return data.Predictions != nil && data.Predictions.Kind == dataset.NumberOutputs
}

// evaluateSurrogate sets the model metrics of r, and its test evaluation if the plan has test data.
func (p *SweepPlan) evaluateSurrogate(ctx context.Context, index int, r *model.RunResult) error {
	s := p.sweep[index]
	surrogateModel := surrogate.Model{Training: p.features, Kernel: p.kernels[index], Prototypes: orderPrototypesForCurve(s, r.Prototypes)}
	listStrata := sync.OnceValue(func() []surrogate.Stratum { return p.listStrata(s, len(r.Prototypes)) })
	var baselineErr error
	scoreWithBaselines := func(scorer *surrogate.Scorer, rows matrix.Features, nearest []int32) (value, random, majority *float64) {
		if scorer == nil {
			return nil, nil, nil
		}
		random, err := scorer.RandomScore(ctx, surrogateModel, listStrata(), rows, s.Seed)
		baselineErr = cmp.Or(baselineErr, err)
		return scorer.Score(nearest), random, scorer.MajorityScore()
	}

	training := p.data.newScorerSet(p.labels, p.data.Predictions.Cells())
	r.FidelityIsR2 = p.data.hasContinuousPredictions()
	r.Accuracy, r.RandomAccuracy, r.MajorityAccuracy = scoreWithBaselines(training.accuracy, p.features, r.RowScores.Nearest)
	r.R2, r.RandomR2, _ = scoreWithBaselines(training.r2, p.features, r.RowScores.Nearest)
	r.Fidelity, r.RandomFidelity, r.MajorityFidelity = scoreWithBaselines(training.fidelity, p.features, r.RowScores.Nearest)
	if p.test == nil {
		return baselineErr
	}

	curve, nearest, err := p.test.primary().ComputeCurve(ctx, surrogateModel, p.test.features)
	if err != nil {
		return err
	}
	r.TestEvaluation = &model.TestEvaluation{Rows: p.test.RowCount, Curve: curve, ConfusionCells: p.test.primary().ComputeConfusions(nearest), Notes: p.test.Notes}
	r.TestAccuracy, r.RandomTestAccuracy, r.MajorityTestAccuracy = scoreWithBaselines(p.test.accuracy, p.test.features, nearest)
	r.TestR2, r.RandomTestR2, _ = scoreWithBaselines(p.test.r2, p.test.features, nearest)
	r.TestFidelity, r.RandomTestFidelity, r.MajorityTestFidelity = scoreWithBaselines(p.test.fidelity, p.test.features, nearest)
	return baselineErr
}

// listStrata returns the rows that random prototypes are drawn from: each class of a per-label run, or else all rows.
func (p *SweepPlan) listStrata(s model.Settings, prototypeCount int) []surrogate.Stratum {
	if !s.PerLabel {
		rows := slices.DeleteFunc(slice.Range(p.features.Len()), func(row int) bool { return !p.subset.isEligible(row) })
		return []surrogate.Stratum{{Rows: rows, PrototypeCount: prototypeCount}}
	}
	return slice.Map(p.classes, func(c labelClass) surrogate.Stratum {
		rows := slice.Filter(c.rows, p.subset.isEligible)
		count, _ := s.ClampCounts(len(rows))
		return surrogate.Stratum{Rows: rows, PrototypeCount: count}
	})
}
