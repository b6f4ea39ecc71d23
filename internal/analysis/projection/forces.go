package projection

// laneCount is the SIMD width. The length of every list that a force is summed over is a multiple of it.
const laneCount = 8

// paddingPoint pads a list of points. It is too distant to repel measurably.
var paddingPoint = Point{1e8, 0}

// The two inner loops. They are replaced by SIMD versions where the CPU supports them.
var sumAttraction, sumRepulsion = sumAttractionPortable, sumRepulsionPortable

// sumAttractionPortable returns Σ weight q d over the edges of p, where d is p minus the edge's target and q = 1 / (1 + |d|²).
func sumAttractionPortable(p Point, edges []affinityEdge, points []Point) (attraction Point) {
	for _, edge := range edges {
		d := p.minus(points[edge.target])
		attraction = attraction.plus(d.times(edge.weight / (1 + d.squaredNorm())))
	}
	return attraction
}

// sumRepulsionPortable returns Σ q² d and Σ q over others.
func sumRepulsionPortable(p Point, others []Point) (repulsion Point, sum float32) {
	for _, other := range others {
		d := p.minus(other)
		q := 1 / (1 + d.squaredNorm())
		repulsion, sum = repulsion.plus(d.times(q*q)), sum+q
	}
	return repulsion, sum
}
