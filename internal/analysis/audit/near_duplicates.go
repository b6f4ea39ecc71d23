package audit

import (
	"cmp"
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// If the data has intrinsic dimension m around a point, the number of points within a distance r grows as r^m. So by chance, its
// nearest neighbour is nearer than a fraction f of the second with probability f^m. Near-duplicates must be improbably near both for
// the dataset as a whole and for their own neighbourhood.
const (
	chancePairCount       = 0.05 // expected pairs within the threshold, in a dataset of even density
	maxRelativeThreshold  = 0.4  // of the median distance to the farthest listed neighbour
	maxChanceShare        = 1e-3 // of the points
	localChanceLevel      = 1e-3 // the probability of the required gap, for each point
	maxGapRatio           = 0.6
	minDimensionDistances = 5 // the distances that an estimate of the dimension needs

	// A pair that is not flagged is still listed if its distance is below this fraction of that to any other point.
	maxListedGapRatio = 0.2
)

// A proximityRule decides whether points are near-duplicates. The zero value accepts none.
type proximityRule struct {
	threshold float64 // the largest distance
	dimension float64 // of the whole dataset
}

func (s *pointSet) newProximityRule() proximityRule {
	const skippedRankCount = 4 // these neighbours may be near-duplicates
	if s.graph.Count < skippedRankCount+minDimensionDistances {
		return proximityRule{}
	}
	sample, inverseDimension := sampleEvenly(s.pointCount(), maxStatisticsSample), 0.0
	for _, point := range sample {
		inverseDimension += min(estimateInverseDimension(s.distancesAt(point)[skippedRankCount:]), 1) / float64(len(sample))
	}
	relativeThreshold := math.Pow(chancePairCount/float64(s.pointCount()*s.graph.Count), inverseDimension)
	threshold := min(relativeThreshold, maxRelativeThreshold) * s.computeMedianReach()
	return proximityRule{threshold: s.lowerForUnevenDensity(threshold, sample), dimension: 1 / inverseDimension}
}

// lowerForUnevenDensity lowers threshold until at most maxChanceShare of the sampled points are expected to have a neighbour within it,
// by the density and the dimension around each. It omits the nearest neighbours, and points with several within threshold, since
// those may be near-duplicates.
func (s *pointSet) lowerForUnevenDensity(threshold float64, sample []int) float64 {
	const stepFactor, maxStepCount = 0.9, 200
	sample = slice.Filter(sample, func(point int) bool { return float64(s.distancesAt(point)[1]) > threshold })
	dimensions := slice.Map(sample, func(point int) float64 { return 1 / estimateInverseDimension(s.distancesAt(point)[1:]) })
	for range maxStepCount {
		expectedCount := 0.0
		for i, point := range sample {
			expectedCount += min(float64(s.graph.Count)*math.Pow(threshold/float64(s.distancesAt(point)[s.graph.Count-1]), dimensions[i]), 1)
		}
		if expectedCount <= maxChanceShare*float64(len(sample)) {
			break
		}
		threshold *= stepFactor
	}
	return threshold
}

// estimateInverseDimension returns Hill's estimate of 1/m from the ascending distances to consecutive neighbours. It is slightly too
// low if nearer neighbours are omitted.
func estimateInverseDimension(distances []float32) float64 {
	last, sum := len(distances)-1, 0.0
	if distances[0] == 0 {
		return 1
	}
	for _, distance := range distances[:last] {
		sum += math.Log(float64(distances[last]) / float64(distance))
	}
	return sum / float64(last)
}

// accepts reports whether points within radius of each other are near-duplicates. gap is their distance to the nearest other point,
// and outerDistances are those from one of them to its listed neighbours outside the group.
func (r proximityRule) accepts(radius, gap float64, outerDistances []float32) bool {
	inverseDimension := 1 / r.dimension
	if len(outerDistances) >= minDimensionDistances {
		inverseDimension = estimateInverseDimension(outerDistances)
	}
	return r.threshold > 0 && radius <= r.threshold && radius <= gap*min(math.Pow(localChanceLevel, inverseDimension), maxGapRatio)
}

// A cluster is a node of the single-linkage tree. The first nodes are the points.
type cluster struct {
	children [2]int32
	size     int32   // points
	height   float32 // the distance at which the children merge
	gap      float32 // the distance to the nearest point outside; +Inf if the graph has no such edge
}

// findNearDuplicates returns the largest clusters that rule accepts, as lists of points. No cluster has a point that isExcluded.
func (s *pointSet) findNearDuplicates(rule proximityRule, isExcluded []bool) (groups [][]int) {
	clusters, pending := s.buildClusterTree(rule.threshold)
	for len(pending) > 0 {
		node := pending[len(pending)-1]
		c := clusters[node]
		if pending = pending[:len(pending)-1]; c.size == 1 {
			continue
		}
		if float64(c.height) <= maxGapRatio*float64(c.gap) { // necessary, and much faster to test
			points := listClusterPoints(clusters, node)
			outerDistances := s.distancesAt(points[0])[min(len(points)-1, s.graph.Count):]
			if !slices.ContainsFunc(points, func(point int) bool { return isExcluded[point] }) && rule.accepts(s.computeRadius(points), float64(c.gap), outerDistances) {
				groups = append(groups, points)
				continue
			}
		}
		pending = append(pending, c.children[:]...)
	}
	return groups
}

// listClusterPoints returns the points under node in ascending order.
func listClusterPoints(clusters []cluster, node int32) (points []int) {
	for pending := []int32{node}; len(pending) > 0; pending = pending[1:] {
		if c := clusters[pending[0]]; c.size == 1 {
			points = append(points, int(pending[0]))
		} else {
			pending = append(pending, c.children[:]...)
		}
	}
	slices.Sort(points)
	return points
}

// buildClusterTree merges points along the graph's edges of at most maxDistance, by Kruskal's algorithm. It returns all nodes, and
// the roots that have children.
func (s *pointSet) buildClusterTree(maxDistance float64) (clusters []cluster, roots []int32) {
	var edges []int32 // indexes in the graph
	for edge, distance := range s.graph.Distances {
		if float64(distance) <= maxDistance && maxDistance > 0 {
			edges = append(edges, int32(edge))
		}
	}
	if edges == nil {
		return nil, nil
	}
	slices.SortFunc(edges, func(a, b int32) int {
		return cmp.Or(cmp.Compare(s.graph.Distances[a], s.graph.Distances[b]), cmp.Compare(a, b))
	})

	noGap := float32(math.Inf(1))
	var parents []int32 // a union-find forest over the nodes
	addNode := func(c cluster) { clusters, parents = append(clusters, c), append(parents, int32(len(parents))) }
	findRoot := func(node int32) int32 {
		for ; parents[node] != node; node = parents[node] {
			parents[node] = parents[parents[node]]
		}
		return node
	}
	// limitGaps records edge as a link between two clusters, and returns them.
	limitGaps := func(edge int) (a, b int32) {
		if a, b = findRoot(int32(edge/s.graph.Count)), findRoot(s.graph.Rows[edge]); a != b {
			clusters[a].gap, clusters[b].gap = min(clusters[a].gap, s.graph.Distances[edge]), min(clusters[b].gap, s.graph.Distances[edge])
		}
		return a, b
	}
	for range s.pointCount() {
		addNode(cluster{size: 1, gap: noGap})
	}
	for _, edge := range edges {
		if a, b := limitGaps(int(edge)); a != b {
			parents[a], parents[b] = int32(len(parents)), int32(len(parents))
			addNode(cluster{children: [2]int32{a, b}, size: clusters[a].size + clusters[b].size, height: s.graph.Distances[edge], gap: noGap})
		}
	}
	for edge := range s.graph.Rows {
		limitGaps(edge)
	}
	for node := int32(s.pointCount()); int(node) < len(parents); node++ {
		if parents[node] == node {
			roots = append(roots, node)
		}
	}
	return clusters, roots
}
