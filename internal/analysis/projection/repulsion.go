package projection

import (
	"context"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/parallel"
)

// openingAngle is the Barnes-Hut θ: two nodes are well separated if their combined radius is less than θ times their distance. The
// target's radius counts twice, because a point at its edge gets the whole error, while the source's errors average out. The
// distance is sqrt(1 + r²), because the kernel is smooth at 0. A small node is therefore well separated even from itself, which
// makes dense clusters cheap.
const openingAngle = 0.7

// computeRepulsion sets repulsion[i] to Σⱼ q² (yᵢ - yⱼ), where q = 1 / (1 + |yᵢ - yⱼ|²), and returns the sum of q over all pairs i
// ≠ j.
//
// It is a dual-tree Barnes-Hut traversal in linear time: well-separated nodes are added to a node's Taylor expansion, which its
// children inherit. The tasks depend only on the tree, so the result is the same for any number of cores.
func (t *barnesHutTree) computeRepulsion(ctx context.Context, repulsion []Point) (normalizer float64, err error) {
	subtrees := t.appendSubtrees(nil, 0, int32(max(len(repulsion)/128, 128)))
	sums := make([]float64, len(subtrees))
	err = parallel.For(ctx, len(subtrees), func() func(int) {
		w := &treeTraversal{barnesHutTree: t, repulsion: repulsion}
		return func(task int) {
			w.sources = append(w.sources[:0], 0)
			sums[task] = w.visitNode(&t.nodes[subtrees[task]], taylorExpansion{}, 0)
		}
	})
	return floats.Sum(sums), err
}

// A treeTraversal is one goroutine's depth-first traversal of a subtree.
type treeTraversal struct {
	*barnesHutTree
	repulsion  []Point
	sources    []int32 // a stack of lists: for each node on the current path, the nodes too near for its expansion
	nearPoints []Point
}

// visitNode computes the repulsion on the points of target, and returns their part of the normalizer. farField is expanded about
// the center of target, and includes all points except those of sources[first:].
func (traversal *treeTraversal) visitNode(target *treeNode, farField taylorExpansion, first int) (normalizer float64) {
	last := len(traversal.sources)
	for _, source := range traversal.sources[first:last] {
		traversal.addInteraction(target, &farField, source)
	}
	if target.firstChild == 0 {
		normalizer = traversal.finishLeaf(target, &farField, traversal.sources[last:])
	} else {
		for i := range int32(2) {
			child := &traversal.nodes[target.firstChild+i]
			normalizer += traversal.visitNode(child, farField.shiftCenter(child.center.minus(target.center)), last)
		}
	}
	traversal.sources = traversal.sources[:last]
	return normalizer
}

// addInteraction adds the node at index to farField if it is well separated from target. Otherwise the larger of the two is
// opened.
func (traversal *treeTraversal) addInteraction(target *treeNode, farField *taylorExpansion, index int32) {
	source := &traversal.nodes[index]
	d, combinedRadius := target.center.minus(source.center), 2*target.radius+source.radius
	switch {
	case combinedRadius*combinedRadius < openingAngle*openingAngle*(1+d.squaredNorm()):
		farField.addSource(source, d)
	case source.firstChild != 0 && (target.firstChild == 0 || source.radius > 2*target.radius):
		traversal.addInteraction(target, farField, source.firstChild)
		traversal.addInteraction(target, farField, source.firstChild+1)
	default:
		traversal.sources = append(traversal.sources, index)
	}
}

// finishLeaf evaluates farField at each point of leaf, and adds the exact repulsion of the points of the leaves in sources.
func (traversal *treeTraversal) finishLeaf(leaf *treeNode, farField *taylorExpansion, sources []int32) (normalizer float64) {
	nearPoints := traversal.nearPoints[:0]
	for _, source := range sources {
		nearPoints = append(nearPoints, traversal.points[traversal.nodes[source].from:traversal.nodes[source].to]...)
	}
	for len(nearPoints)%laneCount != 0 {
		nearPoints = append(nearPoints, paddingPoint)
	}
	traversal.nearPoints = nearPoints
	for i := leaf.from; i < leaf.to; i++ {
		p := traversal.points[i]
		value, gradient := farField.evaluate(p.minus(leaf.center))
		repulsion, sum := sumRepulsion(p, nearPoints)
		traversal.repulsion[traversal.order[i]] = repulsion.minus(gradient.times(0.5))
		normalizer += float64(value + sum - 1) // excludes the point's pair with itself
	}
	return normalizer
}
