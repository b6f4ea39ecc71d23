// Package featureweights learns a weight for each column, so that rows that are similar under the kernel have similar labels or
// predictions.
//
// It implements neighbourhood components analysis (NCA; Goldberger et al. 2004) with a diagonal metric and a centered target. That
// equals kernel alignment with each row's kernel values normalized to sum to 1, so a row's neighbours count at any distance.
package featureweights

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// The size of the optimization, which is independent of the number of rows.
const (
	stepCount            = 200
	comparisonBatchCount = 8      // batches on which simplifyWeights compares its candidates
	maxQueryCount        = 128    // rows per batch whose neighbours are scored
	maxReferenceCount    = 256    // rows per batch that can be those neighbours
	maxSampleSize        = 16_384 // rows that batches are drawn from
)

// EstimateTime returns the approximate running time of Learn.
func EstimateTime(rowCount, featureCount int) time.Duration {
	const nanosecondsPerPair, nanosecondsPerFeature = 40, 0.25
	pairCount := min(maxQueryCount*maxReferenceCount, 2*rowCount*rowCount/9)
	return time.Duration(float64((stepCount+3*comparisonBatchCount)*pairCount) * (nanosecondsPerPair + nanosecondsPerFeature*float64(featureCount)))
}

// Learn returns the column weights for a scaler that was fitted to d at the learned scale. The largest is 1. cells holds each
// row's class or continuous value, and "" where it is missing.
func Learn(ctx context.Context, d *dataset.Dataset, scaler dataset.Scaler, cells []string, isContinuous bool, seed uint64) ([]float64, error) {
	random := rand.New(rand.NewPCG(seed, 0))
	if isContinuous { // a non-numeric cell, such as "unknown", is missing
		cells = dataset.Column{Numbers: dataset.ParseNumbers(cells)}.Cells()
	}
	rows := sampleLabelledRows(cells, random)
	agreement := newLabelKernel(slice.Map(rows, func(row int) string { return cells[row] }), isContinuous)
	if agreement == nil || len(rows) < 4 {
		return nil, model.ErrNoTarget
	}
	features, err := scaler.Features(d.Take(rows))
	if err != nil {
		return nil, err
	}
	p := newTrainingSample(features, scaler.FeatureSources(), agreement, chooseSharpness(len(rows), isContinuous))
	logWeights := make([]float64, len(p.columnVariances)) // of each column's squared weight
	if d.ExcludeColumn(scaler.ExcludedColumn).Image() != nil {
		// Pixels share a unit, and standardizing them would amplify those that are nearly always blank.
		for i, deviation := range scaler.Deviations {
			logWeights[i] = 2 * math.Log(deviation)
		}
	}
	if p.zeroConstantColumns(logWeights); math.IsInf(slices.Max(logWeights), -1) {
		return nil, errors.New("the rows with a label or prediction are all identical, so no weights can be learned: choose another scale")
	}
	c, err := newNCAObjective(p, random)
	if err != nil {
		return nil, err
	}
	defer c.close()
	if err := c.optimizeWeights(ctx, logWeights); err != nil {
		return nil, err
	}
	if logWeights, err = c.simplifyWeights(logWeights); err != nil {
		return nil, err
	}
	maxLogWeight := slices.Max(logWeights)
	return slice.Map(logWeights, func(log float64) float64 { return math.Exp((log - maxLogWeight) / 2) }), nil
}

// sampleLabelledRows returns the rows whose cell is not missing, or a random maxSampleSize of them.
func sampleLabelledRows(cells []string, random *rand.Rand) []int {
	var rows []int
	for row, cell := range cells {
		if cell != "" {
			rows = append(rows, row)
		}
	}
	if len(rows) <= maxSampleSize {
		return rows
	}
	return slices.Sorted(slices.Values(drawRows(rows, maxSampleSize, random)))
}

// drawRows moves count random elements of rows to the front, and returns them.
func drawRows(rows []int, count int, random *rand.Rand) []int {
	for i := range count {
		j := i + random.IntN(len(rows)-i)
		rows[i], rows[j] = rows[j], rows[i]
	}
	return rows[:count]
}

// A trainingSample is the rows that the weights are learned from.
type trainingSample struct {
	features        matrix.Features
	featureColumns  []int     // the column of each feature
	variances       []float64 // of each feature
	columnVariances []float64 // of each column: the sum of its features' variances
	labelAgreement  labelKernel
	sharpness       float64
}

func newTrainingSample(features matrix.Features, featureColumns []int, agreement labelKernel, sharpness float64) *trainingSample {
	p := &trainingSample{features: features, featureColumns: featureColumns, labelAgreement: agreement, sharpness: sharpness, variances: make([]float64, features.Width)}
	first, point, means := make([]float64, features.Width), make([]float64, features.Width), make([]float64, features.Width)
	features.CopyRow(first, 0)
	rows := float64(features.Len())
	for row := range features.Len() {
		features.CopyRow(point, row)
		for i, v := range point {
			v -= first[i] // makes the variance of a constant exactly 0
			means[i] += v / rows
			p.variances[i] += v * v / rows
		}
	}
	floats.Mul(means, means)
	floats.Sub(p.variances, means)
	p.columnVariances = make([]float64, slices.Max(featureColumns)+1)
	for i, column := range featureColumns {
		p.columnVariances[column] += p.variances[i]
	}
	return p
}

// zeroConstantColumns sets the weight of each column without variance to 0.
func (s *trainingSample) zeroConstantColumns(logWeights []float64) {
	for column, variance := range s.columnVariances {
		if variance <= 0 {
			logWeights[column] = math.Inf(-1)
		}
	}
}
