package projection

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"
	"gonum.org/v1/gonum/stat"

	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func newTestAffinities(t *testing.T, rows int) [][]affinityEdge {
	t.Helper()
	neighbours := must(cpu.New(drawClusters(rows, 5)).Neighbours(t.Context(), 3*perplexity, func(float64) {}))
	return must(computeAffinities(t.Context(), rows, neighbours, perplexity))
}

func TestComputeAffinities_SymmetricAndNormalized(t *testing.T) {
	t.Parallel()
	edges, sum := newTestAffinities(t, 300), 0.0
	for row, rowEdges := range edges {
		for _, edge := range rowEdges {
			if sum += float64(edge.weight); edge.weight > 0 && !slices.Contains(edges[edge.target], affinityEdge{int32(row), edge.weight}) {
				t.Fatalf("row %d has the edge %v, which has no reverse edge", row, edge)
			}
		}
	}
	if math.Abs(sum-1) > 1e-6 {
		t.Errorf("the weights add up to %g", sum)
	}
}

func TestCalibratePerplexity(t *testing.T) {
	t.Parallel()
	for name, c := range map[string]struct {
		squared  func(rank float64) float64
		expected float64
	}{
		"even":            {func(i float64) float64 { return i }, 30},
		"all far":         {func(i float64) float64 { return 1e200 + i*1e190 }, 30},
		"a tight cluster": {func(i float64) float64 { return i*1e-20 + math.Floor(i/50) }, 30},
		"one outlier":     {func(i float64) float64 { return i + 1e30*math.Floor(i/89) }, 30},
		"45 ties":         {func(i float64) float64 { return math.Floor(i / 45) }, 45},
		"all ties":        {func(float64) float64 { return 2 }, 90},
	} {
		p, squared := make([]float64, 90), make([]float64, 90)
		for i := range squared {
			squared[i] = c.squared(float64(i))
		}
		calibratePerplexity(p, squared, 30)
		if got := math.Exp(stat.Entropy(p)); !(math.Abs(got-c.expected) < 0.01 && math.Abs(floats.Sum(p)-1) < 1e-9) {
			t.Errorf("%s: the perplexity is %g, expected %g", name, got, c.expected)
		}
	}
}

// computeExactForces returns the two terms of a quarter of t-SNE's gradient from all pairs, with x and y interleaved.
func computeExactForces(edges [][]affinityEdge, points []Point) (attractions, repulsions []float64) {
	attractions, repulsions = make([]float64, 2*len(points)), make([]float64, 2*len(points))
	var normalizer float64
	for i, a := range points {
		p := make([]float64, len(points))
		for _, edge := range edges[i] {
			p[edge.target] += float64(edge.weight)
		}
		for j, b := range points {
			if x, y := float64(a.X)-float64(b.X), float64(a.Y)-float64(b.Y); i != j {
				q := 1 / (1 + x*x + y*y)
				attractions[2*i], attractions[2*i+1] = attractions[2*i]+p[j]*q*x, attractions[2*i+1]+p[j]*q*y
				repulsions[2*i], repulsions[2*i+1], normalizer = repulsions[2*i]+q*q*x, repulsions[2*i+1]+q*q*y, normalizer+q
			}
		}
	}
	floats.Scale(1/normalizer, repulsions)
	return attractions, repulsions
}

func drawPoints(random *rand.Rand, count int, spread float32) []Point {
	points := make([]Point, count)
	for i := range points {
		points[i] = Point{float32(i%3) + 0.3*float32(random.NormFloat64()), 0.3 * float32(random.NormFloat64())}.times(spread)
	}
	return points
}

func TestForEachGradient_ApproximatesExactGradient(t *testing.T) {
	t.Parallel()
	const rows = 1500
	edges, random := newTestAffinities(t, rows), rand.New(rand.NewPCG(0, 0))
	for _, spread := range []float32{1e-4, 0.3, 3, 30, 300} {
		points := drawPoints(random, rows, spread)
		copy(points, slices.Repeat(points[:1], 100))
		attractions, repulsions := computeExactForces(edges, points)
		d, residual := newTSNEOptimizer(edges, slice.Map(points, func(p Point) Point { return Point{p.Y, -p.X} })), make([]float64, 2*rows)
		d.points = points // the tree must be refitted to these
		panicOnError(d.forEachGradient(t.Context(), 2, func(i int, gradient Point) { residual[2*i], residual[2*i+1] = float64(gradient.X), float64(gradient.Y) }))
		floats.AddScaled(residual, -2, attractions)
		floats.Add(residual, repulsions)
		if relativeError := floats.Norm(residual, 2) / floats.Norm(repulsions, 2); !(relativeError < 0.02) {
			t.Errorf("at a spread of %g the gradient is off by %g of the repulsion", spread, relativeError)
		}
	}
}

func TestForces_MatchPortableVersions(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(0, 0))
	for _, count := range []int{0, laneCount, 25 * laneCount} {
		points, edges, p := drawPoints(random, count, 2), make([]affinityEdge, count), Point{1, -1}
		for i := range edges {
			edges[i] = affinityEdge{random.Int32N(int32(count)), random.Float32()}
		}
		repulsion, sum := sumRepulsion(p, points)
		expectedRepulsion, expectedSum := sumRepulsionPortable(p, points)
		attraction, expectedAttraction := sumAttraction(p, edges, points), sumAttractionPortable(p, edges, points)
		if !(repulsion.minus(expectedRepulsion).squaredNorm()+(sum-expectedSum)*(sum-expectedSum)+attraction.minus(expectedAttraction).squaredNorm() < 1e-8) {
			t.Errorf("the forces of %d points are %v, %v and %v, expected %v, %v and %v", count, attraction, repulsion, sum, expectedAttraction, expectedRepulsion, expectedSum)
		}
	}
}
