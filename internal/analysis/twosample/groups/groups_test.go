package groups

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mat"
	"gonum.org/v1/gonum/stat/combin"
)

func TestNewDesign_GroupsAreEqualAndWithinOneSide(t *testing.T) {
	t.Parallel()
	for _, sizes := range [][2]int{{2, 2}, {100, 156}, {300, 300}, {257, 1009}, {50_000, 7}, {101, 20_000}} {
		d, usedCounts := NewDesign(sizes, rand.New(rand.NewPCG(1, 2))), [2]int{}
		for group, rows := range d.Rows {
			side := int(d.Observed[group])
			usedCounts[side] += len(rows)
			if len(rows) != d.GroupSize() || slices.ContainsFunc(rows, func(row int) bool { return (row >= sizes[0]) != (side == 1) || int(d.GroupOf[row]) != group }) {
				t.Fatalf("sizes %v: group %d of side %d has the rows %v", sizes, group, side, rows)
			}
		}
		computeVariance := func(counts [2]int) float64 { return 1/float64(counts[0]) + 1/float64(counts[1]) }
		if d.Count() > MaxCount || computeVariance(usedCounts) > 1.1*computeVariance(sizes) {
			t.Errorf("sizes %v: %d groups use only %v rows", sizes, d.Count(), usedCounts)
		}
	}
}

func TestComputeFisherLogP_MatchesHypergeometricTail(t *testing.T) {
	t.Parallel()
	sizes := [2]int{12, 7}
	for a := range sizes[0] + 1 {
		for b := range sizes[1] + 1 {
			var tails [2]float64
			for i := max(0, a+b-sizes[1]); i <= min(a+b, sizes[0]); i++ {
				mass := float64(combin.Binomial(sizes[0], i)*combin.Binomial(sizes[1], a+b-i)) / float64(combin.Binomial(sizes[0]+sizes[1], a+b))
				if i <= a {
					tails[0] += mass
				}
				if i >= a {
					tails[1] += mass
				}
			}
			if got, expected := math.Exp(ComputeFisherLogP([2]int{a, b}, sizes)), min(1, 2*tails[0], 2*tails[1]); math.Abs(got-expected) > 1e-9*expected {
				t.Errorf("counts %d and %d: p is %g, expected %g", a, b, got, expected)
			}
		}
	}
}

func TestGram_MMD2MatchesDefinition(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(3, 4))
	d := NewDesign([2]int{9, 4}, random)
	means := mat.NewSymDense(d.Count(), nil)
	var sums, pairCounts [3]float64 // indexed by how many groups of the pair are in B
	for i := range d.Count() {
		for j := range i {
			means.SetSym(i, j, random.Float64())
			sums[int(d.Observed[i]+d.Observed[j])] += means.At(i, j)
			pairCounts[int(d.Observed[i]+d.Observed[j])]++
		}
	}
	if got, expected := d.NewGram(means).ComputeMMD2(d.Observed), sums[0]/pairCounts[0]+sums[2]/pairCounts[2]-2*sums[1]/pairCounts[1]; math.Abs(got-expected) > 1e-12 {
		t.Errorf("MMD² is %g, expected %g", got, expected)
	}
}

func TestGram_CrossPValueIsValid(t *testing.T) {
	t.Parallel()
	const trialCount = 400
	random, rejectedCount := rand.New(rand.NewPCG(5, 6)), 0
	for range trialCount {
		d, points := NewDesign([2]int{30, 30}, random), mat.NewDense(60, 40, nil)
		points.Apply(func(int, int, float64) float64 { return random.NormFloat64() }, points)
		var products mat.SymDense
		products.SymOuterK(1, points)
		if d.NewGram(&products).ComputeCrossLogP() <= math.Log(0.05) {
			rejectedCount++
		}
	}
	if rejectedCount > trialCount/20 {
		t.Errorf("%d of %d trials were rejected at the 5%% level", rejectedCount, trialCount)
	}
}
