package projection

import (
	"context"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A Neighbour is a row, and its squared distance from another.
type Neighbour struct {
	Row     int
	Squared float64
}

// FindNearest returns the rows with the count smallest squared distances, in ascending order. The lowest index wins a tie.
func FindNearest(squared []float64, count int) []Neighbour {
	nearest := make([]Neighbour, 0, count+1)
	for row, r2 := range squared {
		index := len(nearest)
		for index > 0 && r2 < nearest[index-1].Squared {
			index--
		}
		if index < count {
			nearest = slices.Insert(nearest, index, Neighbour{row, r2})
			nearest = nearest[:min(len(nearest), count)]
		}
	}
	return nearest
}

// PlaceNewRows returns positions for newCount rows on a finished map, without moving its points. backend must hold the rows of
// those points, followed by the new rows.
func PlaceNewRows(ctx context.Context, backend backend.Backend, points []Point, newCount int) ([]Point, error) {
	const batchSize, neighbourCount = 16, 15
	positions, rows := make([]Point, 0, newCount), slice.Range(len(points) + newCount)[len(points):]
	distanceRows := slice.Make2D[float64](batchSize, len(points)+newCount)
	for batch := range slices.Chunk(rows, batchSize) {
		if err := backend.Distances(ctx, batch, distanceRows[:len(batch)]); err != nil {
			return nil, err
		}
		for _, squared := range distanceRows[:len(batch)] {
			positions = append(positions, estimatePosition(FindNearest(squared[:len(points)], neighbourCount), points))
		}
	}
	return positions, nil
}

// estimatePosition returns one mean-shift step from the neighbour with the highest density on the map. The mean of all neighbours
// could fall between two clusters.
func estimatePosition(nearest []Neighbour, points []Point) (position Point) {
	if nearest[0].Squared == 0 {
		return points[nearest[0].Row]
	}
	p := make([]float64, len(nearest))
	calibratePerplexity(p, slice.Map(nearest, func(n Neighbour) float64 { return n.Squared }), float64(len(nearest))/3)
	var maxDensity float32
	for _, candidate := range nearest {
		var density float32
		var shift Point
		for i, other := range nearest {
			d := points[other.Row].minus(points[candidate.Row])
			weight := float32(p[i]) / (1 + d.squaredNorm())
			density, shift = density+weight, shift.plus(d.times(weight))
		}
		if density > maxDensity {
			maxDensity, position = density, points[candidate.Row].plus(shift.times(1/density))
		}
	}
	return position
}
