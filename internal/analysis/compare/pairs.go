package compare

import (
	"cmp"
	"context"
	"math"
	"slices"
	"sync"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// PairScores evaluates one run's prototypes against another run, the reference.
type PairScores struct {
	SharedCount int     // prototypes that the reference also selected
	Overlap     float64 // SharedCount as a fraction of the run's prototypes
	Distance    float64 // mean distance from a prototype to the reference's nearest, under the reference's scale
	CrossScore  float64 // their weighted MMD² under the reference's kernel and scale, divided by the reference's MMD²; finite and positive
}

// Descriptions of the matrices of PairScores, with Pairs[a][b] shown in row a and column b.
const (
	OverlapDescription    = "The share of the row's prototypes that the column's run also selected."
	DistanceDescription   = "The mean distance from each of the row's prototypes to the nearest of the column's; small when two runs select different but similar rows."
	CrossScoreDescription = "The MMD² of the row's prototypes under the column's kernel and gamma, relative to the column's own; 1 is as good, and lower is better."
)

// roundingNoise is the smallest MMD² that float64 can distinguish from 0, for kernel values of at most 1.
const roundingNoise = 1e-15

// A prototypeSet is one run's prototypes, sorted by index so that equal sets give bit-identical sums.
type prototypeSet []weightedRow

type weightedRow struct {
	index  int
	weight float64 // relative to the whole dataset, even for a per-label run
}

func newPrototypeSet(r Run, rows []indexedRow, classes rowClasses) prototypeSet {
	s := make(prototypeSet, len(rows))
	for i, p := range rows {
		s[i] = weightedRow{p.index, r.Prototypes[i].Weight}
		if r.Settings.PerLabel {
			s[i].weight *= classes.fractions[p.index]
		}
	}
	slices.SortFunc(s, func(a, b weightedRow) int { return cmp.Compare(a.index, b.index) })
	return s
}

// computePairs fills the columns of Pairs for the runs at referenceIndexes. Those runs must share the features in selected,
// whose squared distances are d.
func (c *Comparison) computePairs(ctx context.Context, referenceIndexes []int, sets []prototypeSet, classes rowClasses, selected matrix.Features, d distanceMatrix) (err error) {
	var wg sync.WaitGroup
	defer wg.Wait()
	metricValues := map[kernel.Metric]distanceMatrix{kernel.SquaredEuclidean: d}
	for _, b := range referenceIndexes {
		m := c.Runs[b].Settings.Kernel.Metric()
		if metricValues[m] == nil {
			if metricValues[m], err = computeDistances(ctx, selected, m); err != nil {
				return err
			}
		}
		k := c.Runs[b].kernelFunc(metricValues[m], classes)
		wg.Go(func() {
			e := newPairEvaluator(c.Runs[b], k, sets[b], d)
			for a, r := range c.Runs {
				c.Pairs[a][b] = e.evaluate(r, sets[a])
			}
		})
	}
	return nil
}

// kernelFunc returns the kernel between selected rows under which the run's MMD² is an MMD² over the whole dataset. Per-label
// MMD², the size-weighted mean over classes, equals the MMD² of the local kernel divided by the class's fraction.
func (r Run) kernelFunc(metricValues distanceMatrix, classes rowClasses) func(x, y int) float64 {
	k, local, perLabel := r.mmdDefinition().kernel, r.Settings.Local, r.Settings.PerLabel
	return func(x, y int) float64 {
		switch {
		case (local || perLabel) && classes.ids[x] != classes.ids[y]:
			return 0
		case perLabel:
			return k.At(metricValues[x][y]) / classes.fractions[x]
		default:
			return k.At(metricValues[x][y])
		}
	}
}

// A pairEvaluator evaluates prototype sets under the kernel and scale of a reference run.
type pairEvaluator struct {
	reference          Run
	kernel             func(x, y int) float64
	isPrototype        []bool    // per row: whether it is a prototype of the reference
	kernelMeans        []float64 // per row: the kernel mean μ
	nearestDistances   []float64 // per row: the squared distance to the reference's nearest prototype
	referenceObjective float64
}

// newPairEvaluator recovers μ without a pass over the data: witness(z) = μ(z) - Σ weight(p) k(z, p) over the prototypes p.
func newPairEvaluator(reference Run, k func(x, y int) float64, prototypes prototypeSet, d distanceMatrix) pairEvaluator {
	e := pairEvaluator{reference: reference, kernel: k, isPrototype: make([]bool, len(d)), kernelMeans: slices.Clone(reference.Witness), nearestDistances: slices.Clone(d[prototypes[0].index])}
	for _, p := range prototypes {
		e.isPrototype[p.index] = true
		for z, squared := range d[p.index] {
			e.kernelMeans[z] += p.weight * k(p.index, z)
			e.nearestDistances[z] = min(e.nearestDistances[z], squared)
		}
	}
	e.referenceObjective = e.objective(prototypes)
	return e
}

func (e pairEvaluator) evaluate(r Run, prototypes prototypeSet) PairScores {
	var p PairScores
	for _, z := range prototypes {
		if e.isPrototype[z.index] {
			p.SharedCount++
		}
		p.Distance += math.Sqrt(e.nearestDistances[z.index]) / float64(len(prototypes))
	}
	p.Overlap = float64(p.SharedCount) / float64(len(prototypes))

	referenceMMD2, mmd2 := e.reference.Metrics.MMD2, r.Metrics.MMD2
	if r.mmdDefinition() != e.reference.mmdDefinition() {
		mmd2 = referenceMMD2 + (e.objective(e.dropExcluded(prototypes)) - e.referenceObjective)
	}
	noise := max(roundingNoise*e.reference.Metrics.MeanDiagonal, math.SmallestNonzeroFloat64)
	p.CrossScore = max(mmd2, noise) / max(referenceMMD2, noise)
	return p
}

// dropExcluded removes the prototypes that the reference run excluded, and redistributes their weight among the others.
func (e pairEvaluator) dropExcluded(s prototypeSet) prototypeSet {
	included := prototypeSet(slice.Filter(s, func(p weightedRow) bool { return !math.IsNaN(e.kernelMeans[p.index]) }))
	if weight, includedWeight := s.totalWeight(), included.totalWeight(); includedWeight > 0 {
		for i := range included {
			included[i].weight *= weight / includedWeight
		}
	}
	return included
}

func (s prototypeSet) totalWeight() (total float64) {
	for _, p := range s {
		total += p.weight
	}
	return total
}

// objective returns a set's MMD² minus mean(μ), which is the same for every set. Only differences of objectives are used, so
// the error in mean(μ) cancels, as does the error in μ at shared rows.
func (e pairEvaluator) objective(s prototypeSet) (objective float64) {
	for i, p := range s {
		similarity := p.weight * e.kernel(p.index, p.index) / 2
		for _, q := range s[:i] {
			similarity += q.weight * e.kernel(p.index, q.index)
		}
		objective += 2 * p.weight * (similarity - e.kernelMeans[p.index])
	}
	return objective
}
