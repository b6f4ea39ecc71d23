package cpu

import (
	"math"
	"math/rand/v2"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/backend/backendtest"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func TestProject_MatchesDefinition(t *testing.T) {
	t.Parallel()
	const rowCount, firstRow, landmarkCount = 170, 3, 13
	random := rand.New(rand.NewPCG(1, 2))
	landmarks, factor := random.Perm(rowCount)[:landmarkCount], make([]float64, landmarkCount*landmarkCount)
	for i := range factor {
		if i%landmarkCount <= i/landmarkCount {
			factor[i] = random.NormFloat64()
		}
	}
	bytes := backendtest.GeneratorNamed("bytes").Generate(random, rowCount, 9)
	for _, features := range []matrix.Features{bytes, {Matrix: bytes.Float64s(), Factor: 1}} {
		for _, family := range []kernel.Family{kernel.Matern32, kernel.Laplacian} {
			metrics := backendtest.PairwiseMetrics(features, family.Metric())
			bases := []ProjectionBasis{{kernel.Kernel{Family: family, Gamma: metrics.TypicalGamma()}, factor}, {kernel.Kernel{Family: family, Gamma: 3 * metrics.TypicalGamma()}, factor}}
			query := ProjectionQuery{Bases: bases, Landmarks: backend.ListRows(landmarks), Rows: backend.RowSet{Start: firstRow, End: rowCount}, KeepCoordinates: true}
			for _, set := range supportedInstructionSets() {
				projections, err := set.newBackend(features).Project(t.Context(), query)
				if err != nil {
					t.Fatal(err)
				}
				for i, actual := range projections {
					expectedSums := make([]float64, landmarkCount)
					for row, gram := range metrics.Gram(bases[i].Kernel)[firstRow:] {
						values := matrix.Take(gram, 1, landmarks)
						floats.Add(expectedSums, values)
						expected := slice.Map(slice.Range(landmarkCount), func(axis int) float64 { return floats.Dot(factor[axis*landmarkCount:][:landmarkCount], values) })
						if !floats.EqualApprox(actual.Coordinates[row*landmarkCount:][:landmarkCount], expected, 1e-12) || math.Abs(actual.SquaredNorms[row]-floats.Dot(expected, expected)) > 1e-11 {
							t.Fatalf("%s, %s: row %d has wrong coordinates", set.name, family, row)
						}
					}
					if !floats.EqualApprox(actual.LandmarkSums, expectedSums, 1e-12) {
						t.Errorf("%s, %s: the sums are %v, expected %v", set.name, family, actual.LandmarkSums, expectedSums)
					}
				}
			}
		}
	}
}
