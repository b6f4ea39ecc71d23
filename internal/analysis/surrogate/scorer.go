package surrogate

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"strings"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A Scorer scores nearest-prototype predictions against the targets of some rows. The score is 1 minus the mean loss: accuracy for
// classes, and R² for a continuous target.
type Scorer struct {
	trainingTargets, targets []string
	isContinuous             bool
	scoredRows               []int // those with a target, which must be a number if the target is continuous
	loss                     func(row int, prototype int32) float64
}

// NewScorer returns a scorer that predicts targets from trainingTargets, or nil if either has no values.
func NewScorer(trainingTargets, targets []string, isContinuous bool) *Scorer {
	s := &Scorer{trainingTargets: trainingTargets, targets: targets, isContinuous: isContinuous}
	s.scoredRows = slices.DeleteFunc(slice.Range(len(targets)), func(row int) bool { return strings.TrimSpace(targets[row]) == "" })
	if trainingTargets == nil || len(s.scoredRows) == 0 {
		return nil
	}
	s.loss = s.computeZeroOneLoss
	if isContinuous {
		values := dataset.ParseNumbers(targets)
		s.scoredRows = slices.DeleteFunc(s.scoredRows, func(row int) bool { return math.IsNaN(values[row]) })
		s.loss = newSquaredLoss(dataset.ParseNumbers(trainingTargets), values)
	}
	return s
}

// IsContinuous reports whether the score is R².
func (s *Scorer) IsContinuous() bool { return s.isContinuous }

func (s *Scorer) computeZeroOneLoss(row int, prototype int32) float64 {
	if s.targets[row] == s.trainingTargets[prototype] {
		return 0
	}
	if target := dataset.Fold(s.targets[row]); target == "" || target == dataset.Fold(s.trainingTargets[prototype]) {
		return 0
	}
	return 1
}

// newSquaredLoss returns the squared error divided by the variance of targets. A prototype without a target predicts their mean.
func newSquaredLoss(trainingTargets, targets []float64) func(int, int32) float64 {
	mean, deviation := stat.PopMeanStdDev(slices.DeleteFunc(slices.Clone(targets), math.IsNaN), nil)
	return func(row int, prototype int32) float64 {
		prediction := trainingTargets[prototype]
		if math.IsNaN(prediction) {
			prediction = mean
		}
		switch residual := prediction - targets[row]; {
		case residual == 0 || math.IsNaN(residual):
			return 0
		case deviation > 0:
			return min((residual/deviation)*(residual/deviation), 1e100)
		default:
			return 1
		}
	}
}

// Score returns the score of predicting each row from its prototype in nearest. It is nil for a nil scorer.
func (s *Scorer) Score(nearest []int32) *float64 {
	if s == nil {
		return nil
	}
	total := 0.0
	for row, prototype := range nearest {
		total += s.loss(row, prototype)
	}
	return new(s.scoreFromLoss(total))
}

func (s *Scorer) scoreFromLoss(loss float64) float64 {
	rowCount := float64(len(s.scoredRows))
	return (rowCount - loss) / rowCount
}

// ComputeCurve returns the score on rows of the first prototype of m, of the first two, and so on, and each row's final nearest
// prototype.
func (s *Scorer) ComputeCurve(ctx context.Context, m Model, rows matrix.Features) (curve []float64, nearest []int32, err error) {
	losses := make([]float64, rows.Len())
	err = m.assignIncrementally(ctx, rows, func(currentNearest []int32, changed []int) {
		for _, row := range changed {
			losses[row] = s.loss(row, currentNearest[row])
		}
		curve, nearest = append(curve, s.scoreFromLoss(floats.Sum(losses))), currentNearest
	})
	return curve, nearest, err
}

// ComputeConfusions returns the nonzero cells of the confusion matrix, sorted by true class and then by predicted class. It
// returns nil for a continuous target.
func (s *Scorer) ComputeConfusions(nearest []int32) []model.ConfusionCell {
	if s.isContinuous {
		return nil
	}
	classes := slices.Concat(s.trainingTargets, s.targets)
	classes, _ = dataset.CanonicalizeCells(classes, classes)
	trainingTargets, targets := classes[:len(s.trainingTargets)], classes[len(s.trainingTargets):]
	counts := map[model.ConfusionCell]int{}
	for row, target := range targets {
		if target != "" {
			counts[model.ConfusionCell{Actual: target, Predicted: trainingTargets[nearest[row]]}]++
		}
	}
	cells := slices.SortedFunc(maps.Keys(counts), func(a, b model.ConfusionCell) int {
		return cmp.Or(dataset.CompareLabels(a.Actual, b.Actual), dataset.CompareLabels(a.Predicted, b.Predicted))
	})
	for i, cell := range cells {
		cells[i].RowCount = counts[cell]
	}
	return cells
}
