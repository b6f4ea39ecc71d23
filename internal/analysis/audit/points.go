package audit

import (
	"context"
	"iter"
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// noPoint is the point of an empty row.
const noPoint = -1

// A pointSet holds the distinct rows of a sample, in order of appearance, and their neighbours.
type pointSet struct {
	points     matrix.Features
	graph      model.NeighbourGraph
	pointOfRow []int32
	rowStarts  []int // for each point and one more, an index in sortedRows
	sortedRows []int // by point, then by row
}

func newPointSet(sample Sample) pointSet {
	features := sample.Features
	rows := slice.Filter(slice.Range(features.Len()), func(row int) bool { return sample.completenessAt(row) != dataset.Empty })
	distinct := features.FindDistinctRows(rows)
	s := pointSet{
		points: features, graph: model.NeighbourGraph{Recall: 1}, pointOfRow: slices.Repeat([]int32{noPoint}, features.Len()),
		rowStarts: make([]int, len(distinct.FirstRows)+1), sortedRows: make([]int, len(rows)),
	}
	if len(distinct.FirstRows) < features.Len() {
		s.points = features.Take(distinct.FirstRows)
	}
	for _, point := range distinct.Indexes {
		s.rowStarts[point+1]++
	}
	for point := range distinct.FirstRows {
		s.rowStarts[point+1] += s.rowStarts[point]
	}
	nextIndexes := slices.Clone(s.rowStarts)
	for i, point := range distinct.Indexes {
		s.pointOfRow[rows[i]], s.sortedRows[nextIndexes[point]] = int32(point), rows[i]
		nextIndexes[point]++
	}
	return s
}

func (s *pointSet) findNeighbours(ctx context.Context, searcher Searcher, progress func(float64)) (err error) {
	if s.pointCount() > 1 {
		s.graph, err = searcher.FindNeighbours(ctx, s.points, min(NeighbourCount, s.pointCount()-1), progress)
	}
	return err
}

func (s *pointSet) pointCount() int { return len(s.rowStarts) - 1 }

// rowsAt returns a point's rows in ascending order.
func (s *pointSet) rowsAt(point int) []int {
	return s.sortedRows[s.rowStarts[point]:s.rowStarts[point+1]]
}

// neighboursAt returns a point's nearest points, nearest first.
func (s *pointSet) neighboursAt(point int) []int32 {
	return s.graph.Rows[point*s.graph.Count:][:s.graph.Count]
}

// distancesAt returns the distances to neighboursAt(point).
func (s *pointSet) distancesAt(point int) []float32 {
	return s.graph.Distances[point*s.graph.Count:][:s.graph.Count]
}

// nearestRows yields the other rows of row's point and then the rows of its neighbours, each with its distance.
func (s *pointSet) nearestRows(row int) iter.Seq2[int, float64] {
	return func(yield func(int, float64) bool) {
		point := int(s.pointOfRow[row])
		for _, other := range s.rowsAt(point) {
			if other != row && !yield(other, 0) {
				return
			}
		}
		for rank, neighbour := range s.neighboursAt(point) {
			for _, other := range s.rowsAt(int(neighbour)) {
				if !yield(other, float64(s.distancesAt(point)[rank])) {
					return
				}
			}
		}
	}
}

// computeRadius returns the largest distance from the first of points to any other.
func (s *pointSet) computeRadius(points []int) float64 {
	centre, other, maxSquared := make([]float64, s.points.Width), make([]float64, s.points.Width), 0.0
	s.points.CopyRow(centre, points[0])
	for _, point := range points[1:] {
		s.points.CopyRow(other, point)
		maxSquared = max(maxSquared, kernel.SquaredEuclidean.Evaluate(centre, other))
	}
	return math.Sqrt(maxSquared) * s.points.Factor
}

// computeMedianReach returns the median distance from a point to its farthest listed neighbour. There must be two points.
func (s *pointSet) computeMedianReach() float64 {
	return slice.Median(slice.Map(sampleEvenly(s.pointCount(), maxStatisticsSample), func(point int) float64 {
		return float64(s.distancesAt(point)[s.graph.Count-1])
	}))
}

// maxStatisticsSample is the number of points from which a median or a frequency is estimated.
const maxStatisticsSample = 5000
