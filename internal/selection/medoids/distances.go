package medoids

import (
	"cmp"
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// A distanceScanner computes squared distances between rows. Its back ends should be the CPU's: the search reads every distance,
// and downloading one from a GPU takes longer than computing it.
type distanceScanner struct {
	features     matrix.Features
	rowCount     int
	newBackend   func(matrix.Features) backend.Backend
	backend      backend.Backend
	distanceRows [][]float64 // buffer for the squared distances from a batch of candidates to every row

	scanCount int // distance rows computed so far
	onScan    func(scanCount int)
}

func newDistanceScanner(newBackend func(matrix.Features) backend.Backend, features matrix.Features, onScan func(scanCount int)) *distanceScanner {
	rowCount := features.Len()
	batchSize := min(max(1<<22/rowCount, 16), 64)
	return &distanceScanner{features: features, rowCount: rowCount, newBackend: newBackend, backend: newBackend(features), distanceRows: slice.Make2D[float64](batchSize, rowCount), onScan: onScan}
}

// computeDistances sets s.distanceRows[i] to the squared distances from rows[i] to every row.
func (s *distanceScanner) computeDistances(ctx context.Context, rows []int) error {
	s.scanCount += len(rows)
	s.onScan(s.scanCount)
	return s.backend.Distances(ctx, rows, s.distanceRows[:len(rows)])
}

// forEachMedoidDistance calls visit with the squared distance from each of rows to each medoid, in slot order.
func (s *distanceScanner) forEachMedoidDistance(ctx context.Context, rows, medoids []int, visit func(row, slot int, squaredDistance float64)) error {
	for chunk := range slices.Chunk(rows, 1024) {
		// A back end computes distances to all of its rows, so the shorter list is the queries.
		queries, targets, isTransposed := chunk, medoids, len(medoids) < len(chunk)
		if isTransposed {
			queries, targets = medoids, chunk
		}
		allRows := slices.Concat(queries, targets)
		distanceRows := slice.Make2D[float64](len(queries), len(allRows))
		if err := s.newBackend(s.features.Take(allRows)).Distances(ctx, slice.Range(len(queries)), distanceRows); err != nil {
			return err
		}
		for i, distances := range distanceRows {
			for j, squaredDistance := range distances[len(queries):] {
				if isTransposed {
					visit(chunk[j], i, squaredDistance)
				} else {
					visit(chunk[i], j, squaredDistance)
				}
			}
		}
	}
	return nil
}

// findCentralRows returns up to count rows of each cluster, those nearest to its centroid. They nearly always include its best
// medoid.
func (s *distanceScanner) findCentralRows(ctx context.Context, clusters [][]int, count int) ([]int, error) {
	centroidDistance := make([]float64, s.rowCount)
	err := parallel.For(ctx, len(clusters), func() func(int) {
		centroid, point := make([]float64, s.features.Width), make([]float64, s.features.Width)
		return func(i int) {
			members := clusters[i]
			clear(centroid)
			for _, row := range members {
				s.features.CopyRow(point, row)
				floats.AddScaled(centroid, 1/float64(len(members)), point)
			}
			for _, row := range members {
				s.features.CopyRow(point, row)
				floats.Sub(point, centroid)
				centroidDistance[row] = floats.Dot(point, point)
			}
			slices.SortFunc(members, func(a, b int) int { return cmp.Compare(centroidDistance[a], centroidDistance[b]) })
			clusters[i] = members[:min(count, len(members))]
		}
	})
	return slices.Concat(clusters...), err
}
