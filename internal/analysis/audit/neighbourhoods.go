package audit

import (
	"math"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// neighbourhoods measures how isolated each point is from its listed neighbours. Every measure is positive and finite.
type neighbourhoods struct {
	*duplicateCheck
	medianReach float64
}

func (a *auditor) newNeighbourhoods(duplicates *duplicateCheck) neighbourhoods {
	return neighbourhoods{duplicates, max(a.computeMedianReach(), math.SmallestNonzeroFloat32)}
}

// distanceAt returns the distance from point to its neighbour at rank. Without its lower limits, any point beside a very dense region
// would be an outlier relative to it.
func (n neighbourhoods) distanceAt(point, rank int) float64 {
	const minRelativeDistance = 0.1
	if group := n.nearGroups[point]; len(group) > n.graph.Count {
		return n.medianReach // no other point is listed
	} else if group != nil {
		rank = max(rank, len(group)-1)
	}
	return max(float64(n.distancesAt(point)[rank]), minRelativeDistance*n.medianReach)
}

// average returns, for each point, the mean of measure over its first count neighbours.
func (n neighbourhoods) average(count int, measure func(point, neighbour int, distance float64) float64) []float64 {
	means := make([]float64, n.pointCount())
	for point := range means {
		for rank, neighbour := range n.neighboursAt(point)[:count] {
			means[point] += measure(point, int(neighbour), n.distanceAt(point, rank)) / float64(count)
		}
	}
	return means
}

func (n neighbourhoods) computeMeanDistances() []float64 {
	return n.average(n.graph.Count, func(_, _ int, distance float64) float64 { return distance })
}

// computeOutlierFactors returns the local outlier factors (Breunig et al. 2000).
func (n neighbourhoods) computeOutlierFactors() []float64 {
	reaches := slice.Map(slice.Range(n.pointCount()), func(point int) float64 { return n.distanceAt(point, n.graph.Count-1) })
	sparsities := n.average(n.graph.Count, func(_, neighbour int, distance float64) float64 { return max(distance, reaches[neighbour]) })
	return n.average(n.graph.Count, func(point, neighbour int, _ float64) float64 { return sparsities[point] / sparsities[neighbour] })
}

// computeMeanAngles returns the mean distance to the nearer half of the neighbours, after scaling all of them to unit length.
func (n neighbourhoods) computeMeanAngles() []float64 {
	const minSquaredChord, orthogonalSquaredChord = 1e-12, 2
	norms := slice.Map(kernel.SquaredNorms(n.points), math.Sqrt)
	return n.average((n.graph.Count+1)/2, func(point, neighbour int, distance float64) float64 {
		x, y := norms[point], norms[neighbour]
		if x*y == 0 {
			return math.Sqrt(orthogonalSquaredChord)
		}
		return math.Sqrt(min(max((distance*distance-(x-y)*(x-y))/(x*y), minSquaredChord), 2*orthogonalSquaredChord))
	})
}
