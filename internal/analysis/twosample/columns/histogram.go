package columns

import (
	"cmp"
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/analysis/twosample/groups"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// missingWeight is the weight of the test of the missing share, relative to the 1 of a column's other tests together.
const missingWeight = 0.4

// A histogram counts one column's rows by bin. Its last bin holds the missing values. It is reused from column to column.
type histogram struct {
	design      *groups.Design
	binOf       []uint16  // by row
	groupCounts []float32 // by bin, then by group
	sideCounts  [][2]int  // by bin; includes the rows in no group
}

// count fills the counts of binCount bins from h.binOf.
func (h *histogram) count(binCount int) {
	groupCount := h.design.Count()
	h.groupCounts = slices.Grow(h.groupCounts[:0], binCount*groupCount)[:binCount*groupCount]
	clear(h.groupCounts)
	h.sideCounts = make([][2]int, binCount)
	for row, bin := range h.binOf {
		h.sideCounts[bin][sideOf(row, h.design.Sizes)]++
		if group := h.design.GroupOf[row]; group != groups.Unused {
			h.groupCounts[int(bin)*groupCount+int(group)]++
		}
	}
}

func sideOf(row int, sizes [2]int) model.Side {
	if row < sizes[model.SideA] {
		return model.SideA
	}
	return model.SideB
}

func (h *histogram) missingBin() int { return len(h.sideCounts) - 1 }

// countRange returns each side's rows in the bins from to to-1.
func (h *histogram) countRange(from, to int) (total [2]int) {
	for _, counts := range h.sideCounts[from:to] {
		total = addCounts(total, counts)
	}
	return total
}

func addCounts(a, b [2]int) [2]int { return [2]int{a[0] + b[0], a[1] + b[1]} }

func sumSides(counts [2]int) int { return counts[0] + counts[1] }

func computeShares(counts, sizes [2]int) [2]float64 {
	return [2]float64{float64(counts[0]) / float64(sizes[0]), float64(counts[1]) / float64(sizes[1])}
}

// computeShareGap returns the absolute difference between the sides' shares.
func computeShareGap(counts, sizes [2]int) float64 {
	shares := computeShares(counts, sizes)
	return math.Abs(shares[0] - shares[1])
}

// sumByGroup returns each group's sum of scores, which are those of the bins from firstBin on.
func (h *histogram) sumByGroup(firstBin int, scores []float64) []float32 {
	sums := make([]float32, h.design.Count())
	for i, score := range scores {
		for group, count := range h.groupCounts[(firstBin+i)*len(sums):][:len(sums)] {
			sums[group] += float32(score) * count
		}
	}
	return sums
}

// center subtracts from the scores of the non-missing bins their mean over rows. A missing value, whose score is 0, is then neutral.
func (h *histogram) center(scores []float64) []float64 {
	var total float64
	for bin, score := range scores {
		total += score * float64(sumSides(h.sideCounts[bin]))
	}
	mean := total / float64(sumSides(h.countRange(0, len(scores))))
	return slice.Map(scores, func(score float64) float64 { return score - mean })
}

// newScoreStatistic returns the statistic of centred scores, which are not all 0.
func (h *histogram) newScoreStatistic(test model.ColumnTest, weight float64, scores []float64) Statistic {
	var sumB, squareSum float64
	for bin, score := range scores {
		sumB += score * float64(h.sideCounts[bin][model.SideB])
		squareSum += score * score * float64(sumSides(h.sideCounts[bin]))
	}
	shareB := float64(h.design.Sizes[model.SideB]) / float64(len(h.binOf))
	return Statistic{test, weight, h.sumByGroup(0, scores), sumB * sumB / max(2*shareB*(1-shareB)*squareSum, math.SmallestNonzeroFloat64)}
}

// quantizeScores returns the score of each row's bin as a small integer. Scores are at most about 5 in magnitude.
func (h *histogram) quantizeScores(binScores []float64) []int8 {
	const unit = 24
	quantized := append(slice.Map(binScores, func(score float64) int8 { return int8(min(max(math.Round(unit*score), -127), 127)) }), 0)
	return slice.Map(h.binOf, func(bin uint16) int8 { return quantized[bin] })
}

// A condition is a predicate that holds for a range of bins, such as "is above 4200".
type condition struct {
	test     model.ColumnTest // "" if it describes a difference, but is not a statistic
	from, to int
	format   func() string

	rowCounts [2]int
	logP      float64
}

// finish tests the conditions and the missing share, and completes c. weights holds the total weight of each kind of condition.
func (c *Comparison) finish(h *histogram, conditions []condition, weights map[model.ColumnTest]float64) {
	missing := condition{test: model.MissingTest, from: h.missingBin(), to: h.missingBin() + 1, format: func() string { return "is missing" }}
	conditions, weights[model.MissingTest] = append([]condition{missing}, conditions...), missingWeight
	for i := range conditions {
		conditions[i].rowCounts = h.countRange(conditions[i].from, conditions[i].to)
		conditions[i].logP = groups.ComputeFisherLogP(conditions[i].rowCounts, c.sizes)
	}
	c.condition = conditions[0]
	c.IsEmpty = [2]bool{c.condition.rowCounts[0] == c.sizes[0], c.condition.rowCounts[1] == c.sizes[1]}
	conditions = slices.DeleteFunc(conditions, func(k condition) bool { return sumSides(k.rowCounts)%len(h.binOf) == 0 })
	if len(conditions) == 0 {
		c.Statistics, c.test = nil, model.MissingTest
		return
	}
	// The two levels of a binary category have equal p-values, and rounding error must not decide between them.
	c.condition = slices.MinFunc(conditions, func(a, b condition) int { return cmp.Compare(float32(a.logP), float32(b.logP)) })
	c.LogBound, c.Effect = c.condition.logP+math.Log(float64(len(conditions))), max(c.Effect, computeShareGap(c.condition.rowCounts, c.sizes))

	conditionCounts := map[model.ColumnTest]int{}
	for _, k := range conditions {
		conditionCounts[k.test]++
	}
	for _, k := range conditions {
		if weights[k.test] > 0 {
			sums := h.sumByGroup(k.from, slices.Repeat([]float64{1}, k.to-k.from))
			c.Statistics = append(c.Statistics, Statistic{k.test, weights[k.test] / float64(conditionCounts[k.test]), sums, -k.logP})
		}
	}
	c.normalizeWeights()
}

// normalizeWeights makes the weights of the statistics sum to 1, and sets c.test to that of the most significant.
func (c *Comparison) normalizeWeights() {
	totalWeight, maxSignificance := 0.0, math.Inf(-1)
	for _, s := range c.Statistics {
		totalWeight += s.Weight
		if significance := s.significance + math.Log(s.Weight); significance > maxSignificance {
			maxSignificance, c.test = significance, s.Test
		}
	}
	for i := range c.Statistics {
		c.Statistics[i].Weight /= totalWeight
	}
}
