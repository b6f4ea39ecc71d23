package uncovered

import (
	"context"
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/parallel"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// Rows in the tail of a distribution, or between two prototypes, are also far from every prototype, but are not a group. What
// distinguishes a group is a drop in density around it. Each test therefore takes two nested regions around a candidate z, and asks
// whether the inner one holds a much larger share of the outer one's rows than it does for the average candidate.
//
// The regions are bounded in one of two coordinates of a row x, both relative to c(z):
//
//	radius  |x - z|² / c(z)             finds a group that is compact
//	margin  (|x - z|² - c(x)) / c(z)    finds one that differs in a few columns of many, because noise in the others cancels
const (
	radiusCoordinate = iota
	marginCoordinate
	coordinateCount
)

// Both coordinates are counted in binCount bins: the radius from 0 to 0.85, and the margin from -1.6 or less to 0.1.
const (
	binCount                       = 17
	radiusBinWidth, marginBinWidth = 0.05, 0.1
	minMargin                      = -1.6
	maxRadius, maxMargin           = binCount * radiusBinWidth, minMargin + binCount*marginBinWidth
)

// minEvidence is the log-likelihood ratio from which a candidate represents a group.
const minEvidence = 5.5

// These thresholds were tuned on planted groups and on smooth distributions; docs/uncovered.md has the resulting rates.
const (
	radiusOddsMultiple, marginOddsMultiple = 4, 7 // of the average candidate's odds, under the null hypothesis
	minNullShare                           = 0.1
	maxEvidenceRowCount                    = 40   // so that a slight drop is not significant on large data
	minInnerMemberShare                    = 0.8  // of the rows in the inner region
	minOuterMemberShare                    = 0.35 // of the rows in the outer region
)

// A candidate is a row of the sample, with the distribution of the other rows around it.
type candidate struct {
	index    int
	gain     float64                            // the reduction in its members' total cost if it were a prototype
	counts   [coordinateCount][binCount]binSums // cumulative
	evidence float64                            // of the most favourable test

	hasDuplicate bool
}

type binSums struct {
	rowCount             int
	weight, memberWeight float64
}

func (b *binSums) add(other binSums) {
	b.rowCount, b.weight, b.memberWeight = b.rowCount+other.rowCount, b.weight+other.weight, b.memberWeight+other.memberWeight
}

// measure returns the candidates at the given indexes, without their evidence.
func (s *sample) measure(ctx context.Context, indexes []int) (candidates []*candidate, err error) {
	const batchSize = 64
	squared := slice.Make2D[float64](min(batchSize, len(indexes)), len(s.rows))
	for batch := range slices.Chunk(indexes, batchSize) {
		if err := s.backend.Distances(ctx, batch, squared[:len(batch)]); err != nil {
			return nil, err
		}
		measured := make([]*candidate, len(batch))
		err := parallel.For(ctx, len(batch), func() func(int) {
			return func(i int) { measured[i] = s.newCandidate(batch[i], squared[i]) }
		})
		if err != nil {
			return nil, err
		}
		candidates = append(candidates, measured...)
	}
	return candidates, nil
}

func (s *sample) newCandidate(index int, squared []float64) *candidate {
	c, cost := &candidate{index: index, gain: s.costs[index]}, s.costs[index]
	radiusLimit, marginLimit, costs := maxRadius*cost, maxMargin*cost, s.costs[:len(squared)]
	for other, d := range squared {
		if d >= radiusLimit && d-costs[other] >= marginLimit || other == index {
			continue
		}
		c.hasDuplicate = c.hasDuplicate || d == 0
		row := binSums{rowCount: 1, weight: s.weights[other]}
		if d < memberRatio*costs[other] {
			row.memberWeight = row.weight
			c.gain += row.weight * (costs[other] - d)
		}
		for coordinate, bin := range [coordinateCount]float64{d / cost / radiusBinWidth, ((d-costs[other])/cost - minMargin) / marginBinWidth} {
			if bin < binCount {
				c.counts[coordinate][int(max(bin, 0))].add(row)
			}
		}
	}
	for coordinate := range c.counts {
		for bin := 1; bin < binCount; bin++ {
			c.counts[coordinate][bin].add(c.counts[coordinate][bin-1])
		}
	}
	return c
}

// A separationTest compares the rows in bins 0 to inner with those in bins 0 to outer.
type separationTest struct {
	coordinate, inner, outer int
	nullShare                float64 // the largest ratio of the two that is not evidence of a group
}

type separationTests []separationTest

// newSeparationTests calibrates the tests on candidates, which are a random sample of the far rows. That adapts them to the data's
// intrinsic dimension.
func newSeparationTests(candidates []*candidate) (tests separationTests) {
	const minBinGap = 2
	addTests := func(coordinate int, inners, outers []int, oddsMultiple float64) {
		for _, inner := range inners {
			for _, outer := range outers {
				if outer-inner < minBinGap {
					continue
				}
				var innerSums, outerSums binSums
				for _, c := range candidates {
					innerSums.add(c.counts[coordinate][inner])
					outerSums.add(c.counts[coordinate][outer])
				}
				odds := oddsMultiple * (innerSums.weight + 1) / (outerSums.weight - innerSums.weight + 1)
				tests = append(tests, separationTest{coordinate, inner, outer, max(odds/(1+odds), minNullShare)})
			}
		}
	}
	// On a lattice, such as a few ratings or categories, distances take few values, and only a wide gap between them means anything.
	isLattice := 2*slice.Count(candidates, func(c *candidate) bool { return c.hasDuplicate }) > len(candidates)
	addTests(radiusCoordinate, []int{0, 1, 3, 5}, []int{10, 13, 16}, radiusOddsMultiple)
	if !isLattice {
		addTests(radiusCoordinate, []int{7, 9, 11}, []int{10, 13, 16}, radiusOddsMultiple)
	}
	for i, t := range tests {
		// If most far rows are in groups, the average candidate is no baseline. No smooth density exceeds the share at the end of
		// a uniform line segment.
		innerRadius, outerRadius := math.Sqrt(float64(t.inner+1)), math.Sqrt(float64(t.outer+1))
		tests[i].nullShare = min(t.nullShare, 2*innerRadius/(innerRadius+outerRadius))
	}
	if !isLattice {
		addTests(marginCoordinate, []int{7, 9, 11, 12}, []int{13, 14, 15, 16}, marginOddsMultiple)
	}
	return tests
}

// score sets the evidence of each candidate.
func (tests separationTests) score(candidates []*candidate) {
	for _, c := range candidates {
		for _, t := range tests {
			inner, outer := c.counts[t.coordinate][t.inner], c.counts[t.coordinate][t.outer]
			if share := inner.weight / outer.weight; share > t.nullShare {
				evidence := float64(min(outer.rowCount, maxEvidenceRowCount)) * computeBernoulliDivergence(share, t.nullShare)
				if inner.memberWeight < minOuterMemberShare*outer.weight || inner.memberWeight < minInnerMemberShare*inner.weight {
					evidence = min(evidence, minEvidence/2) // promising, but mostly not a group
				}
				c.evidence = max(c.evidence, evidence)
			}
		}
	}
}

// computeBernoulliDivergence returns the Kullback-Leibler divergence of Bernoulli(p) from Bernoulli(q), for 0 < q < p.
func computeBernoulliDivergence(p, q float64) float64 {
	if p >= 1 {
		return -math.Log(q)
	}
	return p*math.Log(p/q) + (1-p)*math.Log((1-p)/(1-q))
}
