package twosample

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/mat"

	"github.com/mmdcritic/mmdcritic/internal/analysis/twosample/columns"
	"github.com/mmdcritic/mmdcritic/internal/analysis/twosample/groups"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// The weights divide the false alarm rate among the families of tests, and sum to 1. A family that does not apply wastes nothing,
// because the permutations calibrate the others together.
const (
	coarseKernelWeight = 0.32
	fineKernelsWeight  = 0.14
	columnsWeight      = 0.34
	commonTrendsWeight = 0.04
	labelWeight        = 0.10
	correlationsWeight = 0.06
)

// A finding is a group of statistics that would be reported together, such as those of one column.
type finding struct {
	model.Evidence                     // a column's Description is written only if it is needed
	column         *columns.Comparison // nil unless it concerns one column
	effect         float64
	score          float64 // the largest of its statistics
	logBound       float64 // the logarithm of a conservative p-value, adjusted for all findings
	pValue         float64 // adjusted for all findings
}

// A findingSet collects the findings of a DriftTest, and their statistics.
type findingSet struct {
	battery
	findings   []*finding
	pairs      []columns.Pair
	pairScores []float64
}

// add adds a finding, given a p-value for it alone.
func (s *findingSet) add(evidence model.Evidence, effect, logP, weight float64) *finding {
	f := &finding{Evidence: evidence, effect: effect, score: math.Inf(-1), logBound: logP - math.Log(weight)}
	s.findings = append(s.findings, f)
	return f
}

// addColumns adds a finding for each column, and for the trends that the numeric ones share.
func (s *findingSet) addColumns(comparisons []*columns.Comparison) {
	const maxJointTests, minJointStatistics = 64, 4 // a joint test costs as much as 256 of a level
	activeCount := max(1, slice.Count(comparisons, func(c *columns.Comparison) bool { return c.Statistics != nil && !c.IsLabel }))
	categoryCount := slice.Count(comparisons, func(c *columns.Comparison) bool { return c.IsCategory })
	trends := []*commonTrend{{test: model.LocationTest, comparatives: [2]string{"smaller", "larger"}}, {test: model.SpreadTest, comparatives: [2]string{"less spread out", "more spread out"}}}
	for _, c := range comparisons {
		kind, weight := model.ColumnEvidence, columnsWeight/float64(activeCount)
		if c.IsLabel {
			kind, weight = model.LabelEvidence, labelWeight
		}
		f := s.add(model.Evidence{Kind: kind, Column: c.Name}, c.Effect, c.LogBound, weight)
		f.column = c
		coefficients := slice.Map(c.Statistics, func(statistic columns.Statistic) []float64 { return s.standardize(statistic.GroupSums) })
		if c.IsCategory && len(coefficients) >= minJointStatistics && (categoryCount <= maxJointTests || c.IsLabel) {
			weight /= 2
			s.addJointTest(coefficients, weight, &f.score)
		}
		for i, statistic := range c.Statistics {
			s.addLinear(coefficients[i], weight*statistic.Weight, &f.score)
		}
		for _, trend := range trends {
			if index := slices.IndexFunc(c.Statistics, func(statistic columns.Statistic) bool { return statistic.Test == trend.test }); index >= 0 && !c.IsLabel {
				trend.include(coefficients[index], c.Effect)
			}
		}
		c.Statistics = nil // the battery has copied them
	}
	for _, trend := range trends {
		s.addTrend(trend, commonTrendsWeight/float64(len(trends)))
	}
}

// addJointTest adds the sum of the squares of standardised linear statistics. For a category's levels, that is a chi-squared test.
func (s *findingSet) addJointTest(coefficients [][]float64, weight float64, score *float64) {
	if values := slices.Concat(coefficients...); len(values) > 0 {
		var products mat.SymDense
		products.SymOuterK(1, mat.DenseCopyOf(mat.NewDense(len(values)/s.design.Count(), s.design.Count(), values).T()))
		s.addQuadratic(s.design.NewGram(&products), weight, score)
	}
}

// A commonTrend sums one statistic over the numeric columns. It detects a small change in which they all take the same direction.
type commonTrend struct {
	test         model.ColumnTest
	comparatives [2]string // for a decrease and for an increase
	groupSums    []float32
	effects      []float64
}

func (t *commonTrend) include(coefficients []float64, effect float64) {
	if coefficients == nil {
		return
	}
	if t.groupSums == nil {
		t.groupSums = make([]float32, len(coefficients))
	}
	for group, v := range coefficients {
		t.groupSums[group] += float32(v)
	}
	t.effects = append(t.effects, effect)
}

func (s *findingSet) addTrend(t *commonTrend, weight float64) {
	const minColumnCount = 3
	if len(t.effects) < minColumnCount {
		return
	}
	comparative, effect := t.comparatives[0], floats.Sum(t.effects)/float64(len(t.effects))
	if computeDot(t.groupSums, s.design.Observed) > 0 {
		comparative = t.comparatives[1]
	}
	description := fmt.Sprintf("Taken together, the values of the %s are %s in B. The distributions of an average one differ in %s of the rows.",
		format.Plural(len(t.effects), "numeric column"), comparative, format.Percent(effect))
	s.addLinear(s.standardize(t.groupSums), weight, &s.add(model.Evidence{Kind: model.ColumnEvidence, Description: description}, effect, 0, weight).score)
}

// addPairs adds the statistics of the correlations. Their one finding follows from addLeadingPair.
func (s *findingSet) addPairs(pairs []columns.Pair) {
	s.pairs, s.pairScores = pairs, slices.Repeat([]float64{math.Inf(-1)}, len(pairs))
	for i, pair := range pairs {
		s.addLinear(s.standardize(pair.GroupSums), correlationsWeight/float64(len(pairs)), &s.pairScores[i])
	}
}

// addLeadingPair adds a finding for the pair with the highest observed score.
func (s *findingSet) addLeadingPair() {
	if len(s.pairs) == 0 {
		return
	}
	index := floats.MaxIdx(s.pairScores)
	description, effect, logP := s.pairs[index].Describe()
	evidence := model.Evidence{Kind: model.CorrelationEvidence, Column: s.pairs[index].First.Name, Description: description}
	s.add(evidence, effect, logP, correlationsWeight/float64(len(s.pairs))).score = s.pairScores[index]
}

// addKernels adds a finding for the MMD at each gamma.
func (s *findingSet) addKernels(ctx context.Context, t DriftTest, random *rand.Rand, progress func(float64)) error {
	sample := s.design.SampleRows(scaleSampleSize, random)
	scales, err := measureScales(ctx, t.Features.Take(sample))
	if err != nil || scales.median == 0 {
		return err
	}
	// A missing value counts as much as a typical difference in one feature.
	features := appendMissingIndicators(t.Features, t.Sides.Rows, math.Sqrt(scales.median/float64(t.Features.Width)))
	kernels := scales.listKernels()
	grams, err := groupPass{s.design, features, cpu.New(features), kernels, progress}.computeGrams(ctx, random)
	if err != nil {
		return err
	}
	for i, gram := range grams {
		weight := coarseKernelWeight
		if i > 0 {
			weight = fineKernelsWeight / float64(len(grams)-1)
		}
		evidence, effect := describeKernel(gram, s.design, kernels[i].Gamma/kernels[0].Gamma)
		s.addQuadratic(gram, weight, &s.add(evidence, effect, gram.ComputeCrossLogP(), weight).score)
	}
	return nil
}

// describeKernel returns the evidence of one gamma. Its effect is MMD / √2, which bounds the total variation distance from below for
// any kernel with values from 0 to 1.
func describeKernel(gram groups.Gram, design *groups.Design, gammaMultiple float64) (_ model.Evidence, effect float64) {
	effect = min(1, math.Sqrt(max(gram.ComputeMMD2(design.Observed), 0)/2))
	scale := "the typical distance between rows"
	if gammaMultiple > 1 {
		scale = fmt.Sprintf("%.2g times %s", 1/math.Sqrt(gammaMultiple), scale)
	}
	description := fmt.Sprintf("Whole rows differ on a scale of %s, by as much as if at least %s of them had changed.", scale, format.Percent(effect))
	return model.Evidence{Kind: model.KernelEvidence, GammaMultiple: gammaMultiple, Description: description}, effect
}
