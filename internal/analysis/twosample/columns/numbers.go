package columns

import (
	"math"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/stat/distuv"

	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A rankScore is a function of a value's pooled rank, given as a fraction from 0 to 1. No extreme value can dominate its sum.
type rankScore struct {
	test   model.ColumnTest
	weight float64
	at     func(rank float64) float64
}

// rankScores starts with van der Waerden's and Klotz's scores, which are as powerful as the t-test and the F-test on normal data.
// The cosines are the leading components of the Cramér-von Mises statistic.
var rankScores = []rankScore{
	{model.LocationTest, 0.45, distuv.UnitNormal.Quantile},
	{model.SpreadTest, 0.22, func(rank float64) float64 { return math.Pow(distuv.UnitNormal.Quantile(rank), 2) }},
	{model.LocationTest, 0.05, newCosine(1)},
	{model.SpreadTest, 0.05, newCosine(2)},
	{model.ShapeTest, 0.04, newCosine(3)},
	{model.ShapeTest, 0.04, newCosine(4)},
}

// basicScoreCount is the number of rankScores that very wide data uses.
const basicScoreCount = 2

// The total weights of a numeric column's conditions.
const (
	tailWeight          = 0.10
	frequentValueWeight = 0.05
)

func newCosine(halfPeriods float64) func(float64) float64 {
	return func(rank float64) float64 { return math.Cos(halfPeriods * math.Pi * rank) }
}

// A binning divides the number line. Bin i holds the values above edges[i-1] and up to edges[i].
type binning struct {
	edges          []float64
	thresholds     []float64 // the edges that conditions refer to
	frequentValues []float64 // each has a bin to itself
}

// newBinning fits bins to an ascending sample. They are finer in the tails, where the normal scores change fastest.
func newBinning(sample []float64) (b binning) {
	const maxScore, scoreStep, minFrequentShare, minFrequentCount = 3.5, 0.125, 0.02, 4
	if len(sample) == 0 {
		return b
	}
	getQuantile := func(fraction float64) float64 { return sample[int(fraction*float64(len(sample)-1)+0.5)] }
	b.thresholds = slice.Map([]float64{0.001, 0.005, 0.02, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 0.95, 0.98, 0.995, 0.999}, getQuantile)
	// Outliers can be too rare for the sample to have any, so the outermost thresholds lie beyond it.
	low, high := getQuantile(0.01), getQuantile(0.99)
	for _, fence := range []float64{low - (high - low), math.Nextafter(sample[0], math.Inf(-1)), sample[len(sample)-1], high + (high - low)} {
		if !math.IsInf(fence, 0) {
			b.thresholds = append(b.thresholds, fence)
		}
	}
	b.edges = slices.Clone(b.thresholds)
	for score := -maxScore; score <= maxScore; score += scoreStep {
		b.edges = append(b.edges, getQuantile(distuv.UnitNormal.CDF(score)))
	}
	for start, end := 0, 0; start < len(sample); start = end {
		for end < len(sample) && sample[end] == sample[start] {
			end++
		}
		if float64(end-start) >= max(minFrequentCount, minFrequentShare*float64(len(sample))) {
			b.frequentValues = append(b.frequentValues, sample[start])
			b.edges = append(b.edges, math.Nextafter(sample[start], math.Inf(-1)), sample[start])
		}
	}
	slices.Sort(b.edges)
	slices.Sort(b.thresholds)
	b.edges, b.thresholds = slices.Compact(b.edges), slices.Compact(b.thresholds)
	return b
}

// findBin returns the number of edges below value. Its loop compiles without a branch on the data.
func (b binning) findBin(value float64) int {
	bin := 0
	for length := len(b.edges) + 1; length > 1; length -= length / 2 {
		isAbove := 0
		if value > b.edges[bin+length/2-1] {
			isAbove = 1
		}
		bin += length / 2 & -isAbove
	}
	return bin
}

// compareNumbers completes c for a numeric column, and returns the location scores of its bins, or nil if it has only one value.
func (c *Comparison) compareNumbers(h *histogram, values []float64, sampleRows []int, isDetailed bool) (locationScores []float64) {
	sample := slices.DeleteFunc(slice.Map(sampleRows, func(row int) float64 { return values[row] }), math.IsNaN)
	slices.Sort(sample)
	b := newBinning(sample)
	for row, value := range values {
		bin := len(b.edges) + 1
		if !math.IsNaN(value) {
			bin = b.findBin(value)
		}
		h.binOf[row] = uint16(bin)
	}
	h.count(len(b.edges) + 2)

	scores, weights := rankScores[:basicScoreCount], map[model.ColumnTest]float64{}
	if isDetailed {
		scores, weights[model.TailTest], weights[model.LevelTest] = rankScores, tailWeight, frequentValueWeight
	}
	ranks, occupiedCount := c.rankBins(h)
	switch occupiedCount {
	case 0, 1:
		scores = nil
	case 2: // all tests of two values are the same test
		scores, weights = []rankScore{{model.LevelTest, 1, rankScores[0].at}}, map[model.ColumnTest]float64{}
	}
	for i, score := range scores {
		binScores := h.center(slice.Map(ranks, score.at))
		c.Statistics = append(c.Statistics, h.newScoreStatistic(score.test, score.weight, binScores))
		if i == 0 {
			locationScores, c.scoreName = binScores, strconv.Quote(c.Name)
		}
	}
	c.finish(h, b.listConditions(h), weights)
	// A large shift of a small side also moves its ranks into one tail, where the scores of spread are at their largest.
	if (c.test == model.SpreadTest || c.test == model.ShapeTest) && math.Abs(h.computeMeanGap(locationScores)) > 1 {
		c.test = model.LocationTest
	}
	return locationScores
}

// computeMeanGap returns the difference between the sides' mean scores.
func (h *histogram) computeMeanGap(scores []float64) (gap float64) {
	for bin, score := range scores {
		shares := computeShares(h.sideCounts[bin], h.design.Sizes)
		gap += score * (shares[model.SideB] - shares[model.SideA])
	}
	return gap
}

// rankBins returns the mid-rank of each non-missing bin as a fraction strictly between 0 and 1, and sets c.Effect to the
// Kolmogorov-Smirnov distance, with missing values placed at either end.
func (c *Comparison) rankBins(h *histogram) (ranks []float64, occupiedCount int) {
	var below [2]int
	presentCount := sumSides(h.countRange(0, h.missingBin()))
	for _, counts := range h.sideCounts[:h.missingBin()] {
		ranks = append(ranks, float64(2*sumSides(below)+sumSides(counts)+1)/float64(2*presentCount+2))
		below, occupiedCount = addCounts(below, counts), occupiedCount+min(1, sumSides(counts))
		c.Effect = max(c.Effect, computeShareGap(below, c.sizes), computeShareGap(addCounts(below, h.sideCounts[h.missingBin()]), c.sizes))
	}
	return ranks, occupiedCount
}

// listConditions returns a condition for each frequent value, and for each threshold one that holds for its smaller side.
func (b binning) listConditions(h *histogram) (conditions []condition) {
	const maxTailShare = 0.11
	newFormat := func(prefix string, value float64) func() string {
		return func() string { return prefix + format.Value(value) }
	}
	for _, value := range b.frequentValues {
		bin := b.findBin(value)
		conditions = append(conditions, condition{test: model.LevelTest, from: bin, to: bin + 1, format: newFormat("is ", value)})
	}
	presentCount, previousCount := sumSides(h.countRange(0, h.missingBin())), 0
	for _, threshold := range b.thresholds {
		end := b.findBin(threshold) + 1
		belowCount := sumSides(h.countRange(0, end))
		if belowCount == previousCount || belowCount == presentCount {
			continue
		}
		k := condition{to: end, format: newFormat("is at most ", threshold)}
		if 2*belowCount >= presentCount {
			k = condition{from: end, to: h.missingBin(), format: newFormat("is above ", threshold)}
		} else if next := math.Nextafter(threshold, math.Inf(1)); slices.Contains(b.edges, next) {
			k.format = newFormat("is below ", next)
		}
		if float64(min(belowCount, presentCount-belowCount)) <= maxTailShare*float64(presentCount) {
			k.test = model.TailTest
		}
		conditions, previousCount = append(conditions, k), belowCount
	}
	return conditions
}
