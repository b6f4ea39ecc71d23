package audit

import (
	"context"
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A chanceModel estimates how many rows would equal a point if the rows were drawn independently. In a table with few possible rows,
// such as a survey, equal rows are then not duplicates. It is not safe for concurrent use.
type chanceModel struct {
	*auditor
	sample         []int                 // points
	frequencies    []map[cellKey]float64 // for each column; computed on demand
	adjacencyRates []float32             // for each point; NaN until computed
}

func (a *auditor) newChanceModel() *chanceModel {
	const sampleSize = 2000
	return &chanceModel{
		auditor: a, sample: sampleEvenly(a.pointCount(), sampleSize), frequencies: make([]map[cellKey]float64, len(a.columns)),
		adjacencyRates: slices.Repeat([]float32{float32(math.NaN())}, a.pointCount()),
	}
}

// findSignificant reports, for each of some points that a row repeats, whether chance does not explain that. trialCount rows were
// compared with the dataset. It accepts the points up to the highest rate at which chance explains a small share of the repeats.
func (m *chanceModel) findSignificant(ctx context.Context, points []int, trialCount int) ([]bool, error) {
	const maxRate, minRate, maxFalseDiscoveryRate = 0.1, 1e-6, 0.05
	if len(points) == 0 {
		return nil, nil
	}
	var rates []float64
	for _, point := range slices.Concat(m.sample, points) {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		rates = append(rates, m.estimateRate(point))
	}
	sampleRates, rates := rates[:len(m.sample)], rates[len(m.sample):]
	limit, trialsPerSample := maxRate, float64(trialCount)*float64(m.pointCount())/float64(len(m.sortedRows))/float64(len(m.sample))
	isWithinLimit := func(rate float64) bool { return rate <= limit }
	for ; limit > minRate; limit /= 10 {
		expectedCount := 0.0
		for _, rate := range slice.Filter(sampleRates, isWithinLimit) {
			expectedCount += rate * trialsPerSample
		}
		if expectedCount <= maxFalseDiscoveryRate*float64(slice.Count(rates, isWithinLimit)) {
			break
		}
	}
	return slice.Map(rates, isWithinLimit), nil
}

// estimateRate returns the expected number of other rows that equal point. Each of its estimates can be far too low, so it takes the
// largest.
func (m *chanceModel) estimateRate(point int) float64 {
	if m.Train.completenessAt(m.rowsAt(point)[0]) != dataset.Complete {
		return math.Inf(1) // such rows are equal mostly in what they lack
	}
	neighbourhoodRate := 0.0
	for _, neighbour := range m.neighboursAt(point) {
		neighbourhoodRate += m.estimateAdjacencyRate(int(neighbour)) / float64(m.graph.Count)
	}
	return max(m.estimateIndependenceRate(point), m.estimateAdjacencyRate(point), neighbourhoodRate)
}

// estimateIndependenceRate assumes that the columns are independent.
func (m *chanceModel) estimateIndependenceRate(point int) float64 {
	const negligibleRate = 1e-9
	rate := float64(len(m.sortedRows))
	for index := 0; index < len(m.columns) && rate > negligibleRate; index++ {
		rate *= m.estimateFrequency(index, m.rowsAt(point)[0])
	}
	return rate
}

// estimateAdjacencyRate counts the rows that differ from point in only one column, and assumes that only this column is independent
// of the others.
func (m *chanceModel) estimateAdjacencyRate(point int) float64 {
	const maxFrequency = 0.95
	if rate := float64(m.adjacencyRates[point]); !math.IsNaN(rate) {
		return rate
	}
	row, maxRate, rateByColumn := m.rowsAt(point)[0], 0.0, map[int]float64{}
	for _, neighbour := range m.neighboursAt(point) {
		others := m.rowsAt(int(neighbour))
		if index, found := m.findOnlyDifference(row, others[0]); found {
			frequency := min(m.estimateFrequency(index, row), maxFrequency)
			rateByColumn[index] += float64(len(others)) * frequency / (1 - frequency)
			maxRate = max(maxRate, rateByColumn[index])
		}
	}
	m.adjacencyRates[point] = float32(maxRate)
	return float64(m.adjacencyRates[point])
}

// findOnlyDifference returns the index of the column in which two rows differ, if there is exactly one.
func (m *chanceModel) findOnlyDifference(row, other int) (index int, found bool) {
	for i := range m.columns {
		if !m.columns[i].areEqual(row, other) {
			if found {
				return 0, false
			}
			index, found = i, true
		}
	}
	return index, found
}

// estimateFrequency returns the fraction of points that share row's cell in the column at index. Counting points and not rows keeps
// a large group of duplicates from explaining itself.
func (m *chanceModel) estimateFrequency(index, row int) float64 {
	if m.frequencies[index] == nil {
		m.frequencies[index] = m.estimateColumnFrequencies(&m.columns[index])
	}
	return m.frequencies[index][m.columns[index].keyAt(row)]
}

// estimateColumnFrequencies returns the frequency of each cell of the sample. A cell that only one point has gets the Good-Turing
// estimate, which is near 0 in a column of precise measurements.
func (m *chanceModel) estimateColumnFrequencies(c *column) map[cellKey]float64 {
	frequencies, rowCounts := map[cellKey]float64{}, map[cellKey]int{}
	for _, point := range m.sample {
		key := c.keyAt(m.rowsAt(point)[0])
		frequencies[key]++
		rowCounts[key] += len(m.rowsAt(point))
	}
	singletonCount, repeatedCount := 0.0, 0.0
	for _, rowCount := range rowCounts {
		if rowCount == 1 {
			singletonCount++
		} else {
			repeatedCount++
		}
	}
	discount := min((2*repeatedCount+1)/singletonCount, 1)
	for key, pointCount := range frequencies {
		if pointCount == 1 {
			pointCount = discount
		}
		frequencies[key] = pointCount / float64(len(m.sample))
	}
	return frequencies
}
