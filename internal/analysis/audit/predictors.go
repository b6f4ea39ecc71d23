package audit

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// noClass is the class of a row that lacks its label or most of its values.
const noClass = -1

// targets are the labels as vectors with one non-zero element. For classes that element is 1. A continuous label has one class, and
// its value is the standardized label.
type targets struct {
	classes []int32
	values  []float32
	means   []float32 // of each element over the training rows: the classes' frequencies

	labelledRows []int
	trainingRows []int  // the labelled rows that are not duplicates, shuffled
	sample       []int  // a prefix of trainingRows, to which the models are fitted
	isSampled    []bool // for each row
}

func (t *targets) classCount() int { return len(t.means) }

func (a *auditor) newTargets(classes []int32, values []float32, classCount int) *targets {
	const maxSampleSize = 30_000
	t := &targets{classes: classes, values: values, means: make([]float32, classCount), isSampled: make([]bool, len(classes))}
	for row := range classes {
		if a.Train.completenessAt(row) != dataset.Complete { // imputed values are no evidence against a label
			classes[row] = noClass
		}
	}
	t.labelledRows = slice.Filter(slice.Range(len(classes)), func(row int) bool { return classes[row] != noClass })
	t.trainingRows = slice.Filter(t.labelledRows, func(row int) bool { return a.result.RowScores.Flags[row]&model.FlagDuplicate == 0 })
	sums := make([]float64, classCount)
	for _, row := range t.trainingRows {
		sums[classes[row]] += float64(values[row])
	}
	for class, sum := range sums {
		t.means[class] = float32(sum / float64(len(t.trainingRows)))
	}
	rand.New(rand.NewPCG(a.Seed, 0)).Shuffle(len(t.trainingRows), func(i, j int) { t.trainingRows[i], t.trainingRows[j] = t.trainingRows[j], t.trainingRows[i] })
	t.sample = t.trainingRows[:min(len(t.trainingRows), maxSampleSize)]
	for _, row := range t.sample {
		t.isSampled[row] = true
	}
	return t
}

// A scoreFunc adds the predicted target vector of each of at most batchSize training rows to dst. It does not use a row's own label.
type scoreFunc func(dst []float32, rows []int)

// A predictor is a model of the labels.
type predictor struct {
	newScorer func() scoreFunc // for one goroutine
	// transform, if set in place of newScorer, computes a batch's scores from those of the preceding predictor.
	transform func(dst, precedingScores []float32)
	isLinear  bool // its scores for classes are not probabilities, and may be negative
}

// fitPredictors returns the models that suit the data's shape.
func (a *auditor) fitPredictors(ctx context.Context, t *targets) ([]predictor, error) {
	const (
		maxRidgeClassCount, maxForestClassCount = 1000, 256
		maxForestArrayWidth                     = 64 // trees split on single columns, which mean little in an image or an embedding
	)
	predictors, landmarkCount := []predictor{a.newVotePredictor(t)}, 1000
	isTable := a.Dataset.Array == nil && a.Dataset.Image() == nil
	if (isTable || a.points.Width <= maxForestArrayWidth) && t.classCount() <= maxForestClassCount {
		f, err := growForest(ctx, a.Train.Features, t, a.Seed)
		if err != nil {
			return nil, err
		}
		predictors, landmarkCount = append(predictors, predictor{newScorer: func() scoreFunc { return f.predict }}), 400
	}
	if t.classCount() > maxRidgeClassCount {
		return predictors, nil
	}
	ridge, err := a.fitKernelRidge(ctx, t, landmarkCount)
	if err != nil {
		return nil, err
	}
	predictors = append(predictors, newRidgePredictor(ridge, t))
	if d := fitDiscriminant(ridge, t); d != nil {
		predictors = append(predictors, predictor{transform: d.transform})
	}
	return predictors, nil
}

// fitKernelRidge returns a Nyström kernel ridge regression.
func (a *auditor) fitKernelRidge(ctx context.Context, t *targets, landmarkCount int) (*ridgeFit, error) {
	const regularization = 0.2
	landmarks := a.Train.Features.FindDistinctRows(t.sample).FirstRows
	landmarks = landmarks[:min(len(landmarks), landmarkCount)]
	features, gram := newKernelFeatures(a.Train.Features, landmarks)
	return fitRidge(ctx, features, t.sample, t, func(_ float64, i, j int) float64 { return regularization * float64(gram[i*len(landmarks)+j]) })
}

// newRidgePredictor returns the predictions of fit, which for a row of the sample are leave-one-out in closed form.
func newRidgePredictor(fit *ridgeFit, t *targets) predictor {
	return predictor{isLinear: true, newScorer: func() scoreFunc {
		w := fit.newWorker()
		return func(dst []float32, rows []int) {
			w.load(rows)
			if w.predict(dst); !slices.ContainsFunc(rows, func(row int) bool { return t.isSampled[row] }) {
				return
			}
			for i, leverage := range w.computeLeverages() {
				if row, scores := rows[i], dst[i*t.classCount():][:t.classCount()]; t.isSampled[row] {
					scores[t.classes[row]] -= float32(leverage) * t.values[row]
					for class := range scores {
						scores[class] /= float32(1 - leverage)
					}
				}
			}
		}
	}}
}

// A classSum is the sum of the targets of one class over some rows.
type classSum struct {
	class int32
	sum   float32
}

// appendClassSums appends the sums of the classes that occur in rows, which it reorders.
func (t *targets) appendClassSums(dst []classSum, rows []int) []classSum {
	slices.SortFunc(rows, func(a, b int) int { return int(t.classes[a] - t.classes[b]) })
	for i, row := range rows {
		if i == 0 || t.classes[row] != t.classes[rows[i-1]] {
			dst = append(dst, classSum{class: t.classes[row]})
		}
		dst[len(dst)-1].sum += t.values[row]
	}
	return dst
}

// newVotePredictor returns the weighted mean of the neighbours' targets. A neighbour's weight is the inverse of its rank, and a
// row that is equal by chance counts as a neighbour of rank 1.
func (a *auditor) newVotePredictor(t *targets) predictor {
	var sums []classSum
	var voters []int
	sumStarts, voterCounts := make([]int32, a.pointCount()+1), make([]float32, a.pointCount())
	for point := range a.pointCount() {
		voters = slices.DeleteFunc(append(voters[:0], a.rowsAt(point)...), func(row int) bool {
			return t.classes[row] == noClass || a.result.RowScores.Flags[row]&model.FlagDuplicate != 0
		})
		sums = t.appendClassSums(sums, voters)
		sumStarts[point+1], voterCounts[point] = int32(len(sums)), float32(len(voters))
	}
	addVotes := func(scores []float32, point int32, weight float32) {
		for _, s := range sums[sumStarts[point]:sumStarts[point+1]] {
			scores[s.class] += weight * s.sum
		}
	}
	score := func(dst []float32, rows []int) {
		const priorWeight = 1e-3 // decides if no neighbour has a label
		for i, row := range rows {
			scores, point := dst[i*t.classCount():][:t.classCount()], a.pointOfRow[row]
			addVotes(scores, point, 1)
			scores[t.classes[row]] -= t.values[row]
			totalWeight := priorWeight + voterCounts[point] - 1
			for rank, neighbour := range a.neighboursAt(int(point)) {
				if count := voterCounts[neighbour]; count > 0 {
					addVotes(scores, neighbour, 1/(float32(rank+1)*count))
					totalWeight += 1 / float32(rank+1)
				}
			}
			for class, mean := range t.means {
				scores[class] = (scores[class] + priorWeight*mean) / totalWeight
			}
		}
	}
	return predictor{newScorer: func() scoreFunc { return score }}
}

// forEachPrediction calls visit, concurrently, with each predictor's scores for the element of rows at index. A duplicate gets the
// scores of its group's kept row, so that neither can vouch for the other.
func (a *auditor) forEachPrediction(ctx context.Context, t *targets, predictors []predictor, rows []int, progress func(float64), visit func(index int, scores [][]float32)) error {
	var progressMutex sync.Mutex
	doneCount := 0
	return parallel.For(ctx, (len(rows)+batchSize-1)/batchSize, func() func(int) {
		scorers := slice.Map(predictors, func(p predictor) scoreFunc {
			if p.transform != nil {
				return nil
			}
			return p.newScorer()
		})
		batchScores, rowScores := slice.Make2D[float32](len(scorers), batchSize*t.classCount()), make([][]float32, len(scorers))
		return func(task int) {
			first := task * batchSize
			sources := slice.Map(rows[first:min(first+batchSize, len(rows))], func(row int) int {
				if kept := int(a.result.RowScores.DuplicateGroup[row]); kept != model.NoRow && t.classes[kept] != noClass {
					return kept
				}
				return row
			})
			for p, score := range scorers {
				if dst := batchScores[p][:len(sources)*t.classCount()]; score == nil {
					predictors[p].transform(dst, batchScores[p-1])
				} else {
					clear(dst)
					score(dst, sources)
				}
			}
			for i := range sources {
				for p := range scorers {
					rowScores[p] = batchScores[p][i*t.classCount():][:t.classCount()]
				}
				visit(first+i, rowScores)
			}
			progressMutex.Lock()
			defer progressMutex.Unlock()
			doneCount += len(sources)
			progress(float64(doneCount) / float64(len(rows)))
		}
	})
}

// listUnsampledRows returns the labelled rows that are not in the sample.
func (t *targets) listUnsampledRows() []int {
	return slice.Filter(t.labelledRows, func(row int) bool { return !t.isSampled[row] })
}

func computeSigmoid(x float64) float64 { return 1 / (1 + math.Exp(-x)) }
