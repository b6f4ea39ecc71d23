package projection

import (
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/slice"
)

const (
	maxLeafSize       = 20  // points in a node that is not split, unless they coincide
	maxLoosenessRatio = 1.2 // the tree is rebuilt when its looseness has grown by this factor
)

// A barnesHutTree is a k-d tree over the points. They move little between steps, so its nodes are refitted, and it is rebuilt only
// when they have grown too large. Large nodes make it slower, but not less accurate.
type barnesHutTree struct {
	nodes            []treeNode // the root, and every parent before its children
	order            []int      // point indexes, such that those of each node are contiguous
	points           []Point    // in that order
	initialLooseness float32    // the result of refitNodes after the last build
}

// A treeNode is a range of points, with the moments that approximate them at a distance.
type treeNode struct {
	from, to   int32 // in the tree's order
	firstChild int32 // the second child follows it; 0 for a leaf
	center     Point // of mass
	radius     float32
	xx, xy, yy float32 // second moments about the center, summed over the points
	bounds     boundingBox
}

func (n *treeNode) mass() float32 { return float32(n.to - n.from) }

// A boundingBox is the smallest axis-aligned rectangle that contains some points.
type boundingBox struct{ low, high Point }

func computeBoundingBox(points []Point) boundingBox {
	b := boundingBox{points[0], points[0]}
	for _, p := range points[1:] {
		b = b.union(boundingBox{p, p})
	}
	return b
}

func (b boundingBox) union(c boundingBox) boundingBox {
	return boundingBox{Point{min(b.low.X, c.low.X), min(b.low.Y, c.low.Y)}, Point{max(b.high.X, c.high.X), max(b.high.Y, c.high.Y)}}
}

func newBarnesHutTree(points []Point) *barnesHutTree {
	t := &barnesHutTree{order: slice.Range(len(points)), points: slices.Clone(points)}
	t.build()
	return t
}

// updatePositions refits the tree to the current points, and rebuilds it if it is too loose.
func (t *barnesHutTree) updatePositions(points []Point) {
	for i, point := range t.order {
		t.points[i] = points[point]
	}
	if t.refitNodes() > maxLoosenessRatio*t.initialLooseness {
		t.build()
	}
}

func (t *barnesHutTree) build() {
	t.nodes = append(t.nodes[:0], treeNode{to: int32(len(t.points))})
	t.splitNode(0)
	t.initialLooseness = t.refitNodes()
}

// splitNode recursively splits the node at index at the midpoint of its longer side.
func (t *barnesHutTree) splitNode(index int32) {
	from, to := t.nodes[index].from, t.nodes[index].to
	if to-from <= maxLeafSize {
		return
	}
	b := computeBoundingBox(t.points[from:to])
	size := b.high.minus(b.low)
	middle, isWide := b.low.plus(size.times(0.5)), size.X > size.Y
	boundary := from
	for i := from; i < to; i++ {
		if p := t.points[i]; isWide && p.X < middle.X || !isWide && p.Y < middle.Y {
			t.points[i], t.points[boundary] = t.points[boundary], p
			t.order[i], t.order[boundary] = t.order[boundary], t.order[i]
			boundary++
		}
	}
	if boundary == from {
		return
	}
	first := int32(len(t.nodes))
	t.nodes[index].firstChild = first
	t.nodes = append(t.nodes, treeNode{from: from, to: boundary}, treeNode{from: boundary, to: to})
	t.splitNode(first)
	t.splitNode(first + 1)
}

// refitNodes recomputes every node from its points. It returns the looseness: the leaves' radii relative to the spread of all
// points.
func (t *barnesHutTree) refitNodes() float32 {
	var radii float32
	for i := len(t.nodes) - 1; i >= 0; i-- {
		if c := &t.nodes[i]; c.firstChild == 0 {
			c.refitLeaf(t.points[c.from:c.to])
			radii += c.radius * c.mass()
		} else {
			c.refitParent(&t.nodes[c.firstChild], &t.nodes[c.firstChild+1])
		}
	}
	return radii / max(sqrt(t.nodes[0].xx+t.nodes[0].yy), math.SmallestNonzeroFloat32)
}

func (n *treeNode) refitLeaf(points []Point) {
	var sum Point
	for _, p := range points {
		sum = sum.plus(p.minus(points[0]))
	}
	n.center, n.bounds = points[0].plus(sum.times(1/n.mass())), computeBoundingBox(points)
	var maxSquaredRadius, xx, xy, yy float32
	for _, p := range points {
		d := p.minus(n.center)
		maxSquaredRadius, xx, xy, yy = max(maxSquaredRadius, d.squaredNorm()), xx+d.X*d.X, xy+d.X*d.Y, yy+d.Y*d.Y
	}
	n.radius, n.xx, n.xy, n.yy = sqrt(maxSquaredRadius), xx, xy, yy
}

func (n *treeNode) refitParent(a, b *treeNode) {
	n.center, n.bounds = a.center.plus(b.center.minus(a.center).times(b.mass()/n.mass())), a.bounds.union(b.bounds)
	n.radius, n.xx, n.xy, n.yy = 0, 0, 0, 0
	for _, child := range [...]*treeNode{a, b} {
		d, mass := child.center.minus(n.center), child.mass()
		n.radius = max(n.radius, sqrt(d.squaredNorm())+child.radius)
		n.xx, n.xy, n.yy = n.xx+child.xx+mass*d.X*d.X, n.xy+child.xy+mass*d.X*d.Y, n.yy+child.yy+mass*d.Y*d.Y
	}
	before, after := n.center.minus(n.bounds.low), n.bounds.high.minus(n.center)
	n.radius = min(n.radius, sqrt(Point{max(before.X, after.X), max(before.Y, after.Y)}.squaredNorm()))
}

// appendSubtrees appends the highest nodes under index that have at most maxSize points or are leaves.
func (t *barnesHutTree) appendSubtrees(subtrees []int32, index, maxSize int32) []int32 {
	c := &t.nodes[index]
	if c.firstChild == 0 || c.to-c.from <= maxSize {
		return append(subtrees, index)
	}
	return t.appendSubtrees(t.appendSubtrees(subtrees, c.firstChild, maxSize), c.firstChild+1, maxSize)
}

func sqrt(v float32) float32 { return float32(math.Sqrt(float64(v))) }
