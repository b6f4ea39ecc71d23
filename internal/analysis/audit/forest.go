package audit

import (
	"context"
	"math/bits"
	"math/rand/v2"
	"slices"
	"sort"

	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

const (
	treeCount     = 64 // one bit of forest.trainedTrees each
	minLeafSize   = 3
	maxBinCount   = 256
	maxSplitTries = 24 // features that are tried for one split
)

// A forest is a random forest whose trees are each grown on half of the sample. It predicts a row from the trees without it. Unlike
// distances, trees ignore irrelevant columns and find sharp thresholds.
type forest struct {
	features     matrix.Features
	targets      *targets
	trees        [treeCount]tree
	trainedTrees []uint64 // for each row, the trees that were grown on it
}

type tree struct {
	nodes []treeNode // the root is first
	means []classSum // of the targets in each leaf
}

// A treeNode sends a row to the node at index first if its feature is at most threshold, and otherwise to the next node. A leaf's
// feature is -1, and its means are at the indexes from first to end-1.
type treeNode struct {
	threshold           float64
	feature, first, end int32
}

// growForest minimizes the squared error of the target vectors, which for classes is the Gini impurity.
func growForest(ctx context.Context, features matrix.Features, t *targets, seed uint64) (*forest, error) {
	f, random := &forest{features: features, targets: t, trainedTrees: make([]uint64, features.Len())}, rand.New(rand.NewPCG(seed, 1))
	for _, row := range t.sample {
		for bits.OnesCount64(f.trainedTrees[row]) != treeCount/2 {
			f.trainedTrees[row] = random.Uint64()
		}
	}
	binned := make([]binnedFeature, features.Width)
	if err := parallel.ForRange(ctx, len(binned), 1, func(feature, _ int) { binned[feature] = f.binFeature(feature) }); err != nil {
		return nil, err
	}
	classes, values := slice.Map(t.sample, func(row int) int32 { return t.classes[row] }), slice.Map(t.sample, func(row int) float64 { return float64(t.values[row]) })
	return f, parallel.ForRange(ctx, treeCount, 1, func(index, _ int) {
		members := slice.Filter(slice.Range(len(t.sample)), func(i int) bool { return f.trainedTrees[t.sample[i]]>>index&1 == 1 })
		g := treeGrower{
			targets: t, binned: binned, classes: classes, values: values, random: rand.New(rand.NewPCG(seed, uint64(2+index))), featureOrder: slice.Range(len(binned)),
			totals: make([]float64, t.classCount()), leftSums: make([]float64, t.classCount()), sorted: make([]uint32, len(members)), nodes: make([]treeNode, 1),
		}
		g.grow(0, members)
		f.trees[index] = g.tree
	})
}

// predict is a scoreFunc.
func (f *forest) predict(dst []float32, rows []int) {
	width, classCount := f.features.Width, f.targets.classCount()
	values := f.features.Take(rows).Matrix
	for index := range f.trees {
		nodes := f.trees[index].nodes
		for i, row := range rows {
			if f.trainedTrees[row]>>index&1 == 1 {
				continue
			}
			node := &nodes[0]
			for node.feature >= 0 {
				next := node.first
				if valueAt(&values, i*width+int(node.feature)) > node.threshold {
					next++
				}
				node = &nodes[next]
			}
			weight := 1 / float32(treeCount-bits.OnesCount64(f.trainedTrees[row]))
			for _, mean := range f.trees[index].means[node.first:node.end] {
				dst[i*classCount+int(mean.class)] += weight * mean.sum
			}
		}
	}
}

func valueAt(m *matrix.Matrix, index int) float64 {
	switch {
	case m.Float64 != nil:
		return m.Float64[index]
	case m.Float32 != nil:
		return float64(m.Float32[index])
	default:
		return float64(m.Uint8[index])
	}
}

// A binnedFeature is one feature of the sample, quantized by its quantiles.
type binnedFeature struct {
	upperBounds []float64 // of each bin
	bins        []uint8   // for each index in the sample
}

func (f *forest) binFeature(feature int) binnedFeature {
	values := slice.Map(f.targets.sample, func(row int) float64 { return f.features.At(row, feature) })
	sorted := slices.Sorted(slices.Values(values))
	b := binnedFeature{upperBounds: slices.Compact(slice.Map(slice.Range(maxBinCount), func(bin int) float64 { return sorted[(bin+1)*(len(sorted)-1)/maxBinCount] }))}
	b.bins = slice.Map(values, func(v float64) uint8 { return uint8(sort.SearchFloat64s(b.upperBounds, v)) })
	return b
}

// A treeGrower grows one tree. Its members are indexes in the sample.
type treeGrower struct {
	tree
	targets          *targets
	binned           []binnedFeature
	classes          []int32 // for each index in the sample
	values           []float64
	random           *rand.Rand
	featureOrder     []int
	totals, leftSums []float64 // for each class, over the current node and over the left part of a split
	sorted           []uint32  // each is a bin in the top byte, and a member
}

// grow sets the node at index to a subtree over members, which it reorders.
func (g *treeGrower) grow(index int32, members []int) {
	feature, bin := g.findSplit(members)
	if feature < 0 {
		first := len(g.means)
		g.means = g.targets.appendClassSums(g.means, slice.Map(members, func(member int) int { return g.targets.sample[member] }))
		for i := range g.means[first:] {
			g.means[first+i].sum /= float32(len(members))
		}
		g.nodes[index] = treeNode{feature: -1, first: int32(first), end: int32(len(g.means))}
		return
	}
	leftCount := 0
	for i, member := range members {
		if g.binned[feature].bins[member] <= bin {
			members[i], members[leftCount] = members[leftCount], member
			leftCount++
		}
	}
	left := int32(len(g.nodes))
	g.nodes = append(g.nodes, treeNode{}, treeNode{})
	g.nodes[index] = treeNode{threshold: g.binned[feature].upperBounds[bin], feature: int32(feature), first: left}
	g.grow(left, members[:leftCount])
	g.grow(left+1, members[leftCount:])
}

// findSplit returns the best split of members on a random third of the features, or the feature -1 if none helps.
func (g *treeGrower) findSplit(members []int) (bestFeature int, bestBin uint8) {
	const minGain = 1e-9
	if len(members) < 2*minLeafSize {
		return -1, 0
	}
	clear(g.totals)
	var totalSquares, pureScore float64
	for _, member := range members {
		g.totals[g.classes[member]] += g.values[member]
		pureScore += g.values[member] * g.values[member]
	}
	for _, total := range g.totals {
		totalSquares += total * total
	}
	bestFeature = -1
	bestScore, tryCount := totalSquares/float64(len(members))+minGain, min(len(g.binned)/3+1, maxSplitTries)
	for i := 0; i < len(g.binned) && bestScore < pureScore && (i < tryCount || bestFeature < 0); i++ {
		j := i + g.random.IntN(len(g.binned)-i)
		g.featureOrder[i], g.featureOrder[j] = g.featureOrder[j], g.featureOrder[i]
		if score, bin := g.scoreFeature(members, g.binned[g.featureOrder[i]], totalSquares); score > bestScore {
			bestScore, bestFeature, bestBin = score, g.featureOrder[i], bin
		}
	}
	return bestFeature, bestBin
}

// scoreFeature returns the largest sum over both sides of |Σ targets|² / size, and the last bin on the left of that split.
func (g *treeGrower) scoreFeature(members []int, feature binnedFeature, totalSquares float64) (bestScore float64, bestBin uint8) {
	sorted := g.sortByBin(members, feature)
	clear(g.leftSums)
	leftSquares, rightSquares := 0.0, totalSquares
	for i := range len(sorted) - minLeafSize {
		member := sorted[i] & (1<<24 - 1)
		class, value := g.classes[member], g.values[member]
		leftSum := g.leftSums[class]
		leftSquares += value * (value + 2*leftSum)
		rightSquares += value * (value - 2*(g.totals[class]-leftSum))
		g.leftSums[class] = leftSum + value
		if bin := sorted[i] >> 24; bin != sorted[i+1]>>24 && i+1 >= minLeafSize {
			if score := leftSquares/float64(i+1) + rightSquares/float64(len(sorted)-i-1); score > bestScore {
				bestScore, bestBin = score, uint8(bin)
			}
		}
	}
	return bestScore, bestBin
}

// sortByBin returns the members with their bins in ascending order, or nothing if they are all in one bin.
func (g *treeGrower) sortByBin(members []int, feature binnedFeature) []uint32 {
	const minMembersPerBin = 0.1 // for a counting sort to be the faster
	sorted, bins := g.sorted[:len(members)], feature.bins
	if first := bins[members[0]]; !slices.ContainsFunc(members, func(member int) bool { return bins[member] != first }) {
		return nil
	}
	if float64(len(members)) < minMembersPerBin*float64(len(feature.upperBounds)) {
		for i, member := range members {
			sorted[i] = uint32(bins[member])<<24 | uint32(member)
		}
		slices.Sort(sorted)
		return sorted
	}
	var offsets [maxBinCount]uint32
	for _, member := range members {
		offsets[bins[member]]++
	}
	var total uint32
	for bin, count := range offsets[:len(feature.upperBounds)] {
		offsets[bin], total = total, total+count
	}
	for _, member := range members {
		bin := bins[member]
		sorted[offsets[bin]] = uint32(bin)<<24 | uint32(member)
		offsets[bin]++
	}
	return sorted
}
