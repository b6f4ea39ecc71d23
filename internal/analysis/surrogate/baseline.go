package surrogate

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

// MajorityScore returns the score of always predicting the most frequent training class; the first in label order wins a tie. It
// is nil for a nil scorer and for a continuous target.
func (s *Scorer) MajorityScore() *float64 {
	if s == nil || s.isContinuous {
		return nil
	}
	classes := dataset.CountClasses(s.trainingTargets)
	if classes == nil {
		return nil
	}
	majority := dataset.Fold(slices.MaxFunc(classes, func(a, b dataset.Class) int { return a.RowCount - b.RowCount }).Label)
	majorityRow := slices.IndexFunc(s.trainingTargets, func(prediction string) bool { return dataset.Fold(prediction) == majority })
	return s.Score(slices.Repeat([]int32{int32(majorityRow)}, len(s.targets)))
}

// A Stratum is a set of training rows, and the number of random prototypes to draw from it.
type Stratum struct {
	Rows           []int
	PrototypeCount int
}

// RandomScore estimates the expected score on rows of prototypes that are drawn uniformly from each stratum, in place of
// model.Prototypes. It averages several draws, each on its own sample of rows. It is nil for a nil scorer.
func (s *Scorer) RandomScore(ctx context.Context, model Model, strata []Stratum, rows matrix.Features, seed uint64) (score *float64, err error) {
	if s == nil {
		return score, nil
	}
	random := rand.New(rand.NewPCG(seed, 0))
	drawCount, sampleSize := planDraws(model)
	rowSampler := indexSampler{indexes: slices.Clone(s.scoredRows), random: random}
	stratumSamplers := make([]indexSampler, len(strata))
	for i, stratum := range strata {
		stratumSamplers[i] = indexSampler{indexes: slices.Clone(stratum.Rows), random: random}
	}
	sampleSize = min(sampleSize, len(s.scoredRows))
	totalLoss := 0.0
	for range drawCount {
		model.Prototypes = nil
		for i, stratum := range strata {
			model.Prototypes = append(model.Prototypes, stratumSamplers[i].draw(stratum.PrototypeCount)...)
		}
		sample := rowSampler.draw(sampleSize)
		assignment, err := model.Assign(ctx, rows.Take(sample))
		if err != nil {
			return nil, err
		}
		for i, row := range sample {
			totalLoss += s.loss(row, assignment.Nearest[i])
		}
	}
	return new(1 - totalLoss/float64(drawCount*sampleSize)), nil
}

// planDraws bounds the cost of RandomScore. Its samples total 2% of the training rows, all of which a run assigns to its
// own prototypes, or more where that takes only about a millisecond. Scores of many prototypes vary little, and get few draws.
func planDraws(model Model) (drawCount, sampleSize int) {
	const (
		maxDraws, maxDrawnPrototypes = 20, 1000
		minRows, maxRows             = 200, 4000
		negligibleMultiplications    = 30e6
	)
	prototypeCount := len(model.Prototypes)
	drawCount = min(max(maxDrawnPrototypes/prototypeCount, 1), maxDraws)
	rowCount := max(model.Training.Len()/50, negligibleMultiplications/(prototypeCount*model.Training.Width))
	return drawCount, min(max(rowCount, minRows), maxRows) / drawCount
}

// An indexSampler draws indexes uniformly by an incremental Fisher-Yates shuffle. Successive draws are disjoint until too few
// indexes remain, which lowers the variance of a mean over them.
type indexSampler struct {
	indexes []int
	offset  int // of the first index that has not been drawn
	random  *rand.Rand
}

// draw returns count distinct indexes, which are valid until the next call.
func (s *indexSampler) draw(count int) []int {
	if s.offset+count > len(s.indexes) {
		s.offset = 0
	}
	remaining := s.indexes[s.offset:]
	for i := range count {
		other := i + s.random.IntN(len(remaining)-i)
		remaining[i], remaining[other] = remaining[other], remaining[i]
	}
	s.offset += count
	return remaining[:count]
}
