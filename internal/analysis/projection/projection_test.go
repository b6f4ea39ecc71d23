package projection

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func panicOnError(err error) {
	if err != nil {
		panic(err)
	}
}

func must[T any](value T, err error) T {
	panicOnError(err)
	return value
}

const clusterCount = 4

// drawClusters returns rows in well-separated clusters. Row i is in cluster i % clusterCount.
func drawClusters(rows, width int) matrix.Features {
	random, m := rand.New(rand.NewPCG(1, 2)), matrix.NewMatrix(matrix.Float64, rows, width)
	for i := range m.Float64 {
		m.Float64[i] = random.NormFloat64()
	}
	for row := range rows {
		m.Float64[row*width+row%clusterCount%width] += 25 * float64(1+row%clusterCount)
	}
	return matrix.Features{Matrix: m, Factor: 1}
}

func computeLayout(t *testing.T, features matrix.Features, seed uint64) []Point {
	t.Helper()
	r := must(ComputePCA(t.Context(), features, seed))
	points := must(r.ComputeTSNE(t.Context(), cpu.New(r.DistinctRows()), func(float64) {}))
	for _, all := range [][]Point{r.ProjectToPlane(), points} {
		if len(all) != features.Len() || slices.ContainsFunc(all, func(p Point) bool { return !(p.squaredNorm() < 1e8) }) {
			t.Fatalf("the %d rows are at %v", features.Len(), all)
		}
	}
	return points
}

// findNearestOnMap returns the count other points that are nearest to points[row].
func findNearestOnMap(points []Point, row, count int) []int {
	squared := slice.Map(points, func(p Point) float64 { return float64(p.minus(points[row]).squaredNorm()) })
	squared[row] = math.Inf(1)
	return slice.Map(FindNearest(squared, count), func(n Neighbour) int { return n.Row })
}

func assertClustersSeparated(t *testing.T, points []Point) {
	t.Helper()
	for row := range points {
		if other := findNearestOnMap(points, row, 1)[0]; other%clusterCount != row%clusterCount || points[other] == points[row] {
			t.Fatalf("row %d at %v is nearest to row %d at %v", row, points[row], other, points[other])
		}
	}
}

func TestComputeTSNE_SeparatesClusters(t *testing.T) {
	t.Parallel()
	for _, shape := range [][2]int{{8, 4}, {40, 4}, {400, 1}, {400, 2}, {400, 80}, {12, 5000}} {
		t.Run(fmt.Sprint(shape), func(t *testing.T) {
			t.Parallel()
			features := drawClusters(shape[0], shape[1])
			for row := range features.Len() {
				features.Float64[row*features.Width] += float64(row % clusterCount * features.Width / 10) // to outweigh wide noise
			}
			assertClustersSeparated(t, computeLayout(t, features, 0))
		})
	}
}

func TestComputeTSNE_ToleratesOutlier(t *testing.T) {
	t.Parallel()
	for _, width := range []int{5, 60, 100} {
		features := drawClusters(201, width)
		features.Float64[len(features.Float64)-1] = 1e12
		points := computeLayout(t, features, 0)
		assertClustersSeparated(t, points[:200])
	}
}

func TestComputeTSNE_PreservesNeighbours(t *testing.T) {
	t.Parallel()
	const rows, count = 600, 10
	features := drawClusters(rows, 4)
	points, expected := computeLayout(t, features, 0), must(cpu.New(features).Neighbours(t.Context(), count, func(float64) {}))
	preservedCount := 0
	for row := range rows {
		for _, other := range findNearestOnMap(points, row, count) {
			if slices.Contains(expected.Rows[row*count:][:count], int32(other)) {
				preservedCount++
			}
		}
	}
	if preservedFraction := float64(preservedCount) / (rows * count); preservedFraction < 0.6 {
		t.Errorf("the map keeps %g of the nearest neighbours", preservedFraction)
	}
}

func TestComputeTSNE_OnlyDuplicatesCoincide(t *testing.T) {
	t.Parallel()
	for _, distinct := range []int{1, 2, 3, 4, 5, 7, 100} {
		for _, width := range []int{1, 3, 70} {
			for _, rows := range []int{distinct, 3000} {
				sourceRows := make([]int, rows)
				for row := range distinct {
					sourceRows[rows-distinct+row] = row
				}
				points := computeLayout(t, drawClusters(distinct, width).Take(sourceRows), 0)
				sourceByPosition := map[Point]int{}
				for row, p := range points {
					if sourceRow, found := sourceByPosition[p]; found && sourceRow != sourceRows[row] {
						t.Errorf("%d rows of width %d: rows like %d and %d are both at %v", rows, width, sourceRow, sourceRows[row], p)
					}
					sourceByPosition[p] = sourceRows[row]
				}
				if len(sourceByPosition) != distinct {
					t.Errorf("%d rows of width %d have %d positions, expected %d", rows, width, len(sourceByPosition), distinct)
				}
			}
		}
	}
}

// This test sets parallel.ThreadCount, so it is not parallel.
func TestComputeTSNE_DependsOnlyOnSeed(t *testing.T) {
	defer func(threads int) { parallel.ThreadCount = threads }(parallel.ThreadCount)
	features := drawClusters(600, 70)
	parallel.ThreadCount = 1
	expected := computeLayout(t, features, 1)
	parallel.ThreadCount = 5
	if !slices.Equal(computeLayout(t, features, 1), expected) {
		t.Error("five threads give another map than one")
	}
	if slices.Equal(computeLayout(t, features, 2), expected) {
		t.Error("another seed gives the same map")
	}
}

func TestComputeTSNE_StopsWhenCancelled(t *testing.T) {
	t.Parallel()
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	r, lastFraction := must(ComputePCA(ctx, drawClusters(100, 3), 0)), 0.0
	_, err := r.ComputeTSNE(ctx, cpu.New(r.DistinctRows()), func(fraction float64) {
		if lastFraction = fraction; fraction > 0.5 {
			cancel()
		}
	})
	if !errors.Is(err, context.Canceled) || lastFraction > 0.51 {
		t.Errorf("progress reached %g with error %v, expected context.Canceled just after 0.5", lastFraction, err)
	}
}

func TestPlaceNewRows_JoinsOwnCluster(t *testing.T) {
	t.Parallel()
	const mappedCount, newCount = 200, 40
	features := drawClusters(mappedCount+newCount, 6)
	copy(features.RawBytes(mappedCount, mappedCount+1), features.RawBytes(0, 1))
	part := features
	part.Float64 = features.Float64[:mappedCount*6]
	points := computeLayout(t, part, 0)
	positions := must(PlaceNewRows(t.Context(), cpu.New(features), points, newCount))
	if len(positions) != newCount || positions[0] != points[0] {
		t.Fatalf("a copy of the row at %v is the first of %v", points[0], positions)
	}
	positions[0] = positions[0].plus(Point{0.01, 0})
	assertClustersSeparated(t, slices.Concat(points, positions))
}
