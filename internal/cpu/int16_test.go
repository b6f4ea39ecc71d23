package cpu

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/backend/backendtest"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

func forEachInt16InstructionSet(t *testing.T, test func(*testing.T, *instructionSet)) {
	t.Parallel()
	for _, set := range supportedInstructionSets() {
		if set.screenInt16.run != nil {
			t.Run(set.name, func(t *testing.T) {
				t.Parallel()
				test(t, set)
			})
		}
	}
}

func featuresFromFunc(rows, width int, value func(row, column int) float64) matrix.Features {
	f := matrix.Features{Matrix: matrix.NewMatrix(matrix.Float64, rows, width), Factor: 1}
	for i := range f.Float64 {
		f.Float64[i] = value(i/width, i%width)
	}
	return f
}

func TestInt16TileRoutine_MatchesQuantizedRows(t *testing.T) {
	forEachInt16InstructionSet(t, func(t *testing.T, set *instructionSet) {
		for i, width := range []int{1, 2, 3, 15, 16, 17, 127, 128, 129, 300} {
			rows := []int{23, 5, 6, 7, 12}[i%5]
			// Constant rows maximize a block's dot product, and one-hot blocks maximize its integers.
			extreme := featuresFromFunc(rows, width, func(row, column int) float64 { return []float64{1, -1, float64(1 / (1 + column%64))}[row%3] })
			for _, f := range []matrix.Features{gaussianFeatures(rows, width), extreme} {
				for _, metric := range []kernel.Metric{kernel.SquaredEuclidean, kernel.DotProduct} {
					w := newNormalizedMatrix(f.Matrix, metric).quantizeToInt16(8 << (i % 4))
					w.rows = withGuards(t, w.rows)
					out, panelRows := withGuards(t, make([]float32, roundUp(rows, stripRows)*portableGroupWidth)), slice.Range(rows)
					panel := w.distanceKernel(metric, set.screenInt16).newPanel(portableGroupWidth)
					panel.load(panelRows)
					panel.computeMetrics(out, 0, rows)
					decoded := w.newDecodedRow()
					quantized := featuresFromFunc(rows, width, func(row, column int) float64 {
						decoded.load(row)
						return decoded.quantized[column] * w.scale
					})
					for row, expected := range backendtest.PairwiseMetrics(quantized, metric) {
						assertClose(t, "int16", toFloat64s(out[row*portableGroupWidth:][:rows]), expected, 2e-6*slices.Max(w.norms)*w.scale*w.scale)
					}
				}
			}
		}
	})
}

// A fixedScreenBackend computes WeightedSums on one screen.
type fixedScreenBackend struct {
	*Backend
	screen screen
}

func (b fixedScreenBackend) WeightedSums(ctx context.Context, query backend.WeightedSumQuery, progress func(float64)) ([]backend.Sums, error) {
	return b.WeightedSumsWith(ctx, func(ctx context.Context, query backend.WeightedSumQuery, progress func(float64)) (ScreenedWeightedSums, error) {
		return b.runWeightedScreen(ctx, b.screen, query, progress)
	}, query, progress)
}

// checkInt16Sums checks the int16 screen's weighted sums, and its sums in every tile range, against their bounds, whether or not
// selectQuantizationBlock would choose it. It returns the largest ratio of an error to its bound.
func checkInt16Sums(t *testing.T, set *instructionSet, name string, f matrix.Features, ranges ...backend.TileRange) (maxErrorRatio float64) {
	t.Helper()
	b, rows, random := set.newBackend(f), f.Len(), rand.New(rand.NewPCG(9, 0))
	for _, family := range slice.Filter(kernel.Families, hasQuantizationBound) {
		metric := family.Metric()
		s := b.newInt16Screen(newNormalizedMatrix(f.Matrix, metric), metric, 64)
		sumPairs := func(ctx context.Context, kernels []kernel.Kernel, tiles backend.TileRange, progress func(float64)) (ScreenedSums, error) {
			return b.newPairPass(s).sum(ctx, set, kernels, tiles, progress)
		}
		sampleRows, gram := slice.Map(slice.Range(40), func(i int) int { return i * rows / 40 }), slice.Make2D[float64](40, rows)
		typical := backendtest.PairwiseMetrics(f.Take(sampleRows), metric).TypicalGamma()
		for _, gamma := range []float64{1e-6, 0.5, 30, 1e9} {
			k := kernel.Kernel{Family: family, Gamma: gamma * typical}
			maxDiagonal := slices.Max(k.Diagonal(f))
			if maxDiagonal > 1e30 {
				continue
			}
			if err := b.Gram(t.Context(), k, sampleRows, gram); err != nil {
				t.Fatal(err)
			}
			query := backendtest.DrawWeightedQuery(random, backend.ListRows(sampleRows[:12]), backend.RowSet{End: rows}, k)
			backendtest.CheckWeightedSums(t, []backend.Backend{fixedScreenBackend{b, s}}, f, query)
			for _, tiles := range ranges {
				sums, err := b.SumsWith(t.Context(), sumPairs, []kernel.Kernel{k}, tiles, func(float64) {})
				if err != nil {
					t.Fatal(err)
				}
				for i, row := range sampleRows {
					var expected float64
					for other, value := range gram[i] {
						if other != row && tiles.Contains(row/backend.BlockRows, other/backend.BlockRows) {
							expected += value
						}
					}
					actual, bound := sums[0].Value[row], sums[0].Bound[row]+1e-13*float64(rows)*maxDiagonal
					if !(math.Abs(actual-expected) <= bound) {
						t.Fatalf("%s, %v, tiles %v: sum of row %d is %g ± %g, expected %g", name, k, tiles, row, actual, bound, expected)
					}
					maxErrorRatio = max(maxErrorRatio, math.Abs(actual-expected)/bound)
				}
			}
		}
	}
	return maxErrorRatio
}

func TestInt16Bounds_HoldForEveryGenerator(t *testing.T) {
	forEachInt16InstructionSet(t, func(t *testing.T, set *instructionSet) {
		random := rand.New(rand.NewPCG(7, 0))
		for _, kind := range backendtest.Generators {
			checkInt16Sums(t, set, kind.Name, kind.Generate(random, 90, 131), backend.AllTiles(90))
		}
	})
}

func TestInt16Bounds_HoldPerTileRangeOfSortedRows(t *testing.T) {
	forEachInt16InstructionSet(t, func(t *testing.T, set *instructionSet) {
		random := rand.New(rand.NewPCG(8, 0))
		f := featuresFromFunc(2*backend.BlockRows+1, 5, func(row, _ int) float64 { return float64(row/500) + random.NormFloat64() })
		f.Factor = 0.37
		checkInt16Sums(t, set, "sorted", f, backend.TileRange{To: 2}, backend.TileRange{From: 2, To: 5}, backend.TileRange{From: 5, To: 6})
	})
}

// Quantization errors usually cancel. Here a row's errors are aligned with the direction in which the other rows differ.
func TestInt16Bounds_HoldForAlignedErrors(t *testing.T) {
	const rows, width = 120, 128
	forEachInt16InstructionSet(t, func(t *testing.T, set *instructionSet) {
		f := featuresFromFunc(rows, width, func(row, column int) float64 {
			sign, isDiagonal := float64(1-row%2*2), row%6 < 2
			switch {
			case row%6 >= 4: // which makes the origin 0
				return 0
			case column < 4:
				return sign / 2
			case isDiagonal:
				return sign / math.Sqrt(width)
			}
			return sign * 0.49 / 46335 // just below the threshold for rounding up to 1
		})
		if maxErrorRatio := checkInt16Sums(t, set, "aligned errors", f, backend.AllTiles(rows)); maxErrorRatio < 0.1 {
			t.Errorf("no error is above %.2g of its bound, so the data does not test the bounds", maxErrorRatio)
		}
	})
}

func TestSelectQuantizationBlock_RequiresTightBounds(t *testing.T) {
	const rows, width = minInt16Rows, 100
	typical := kernel.Kernel{Family: kernel.RBF, Gamma: 0.25 / width}
	forEachInt16InstructionSet(t, func(t *testing.T, set *instructionSet) {
		normal, highVariance, withOutlier := gaussianFeatures(rows, width), gaussianFeatures(rows, width), gaussianFeatures(rows, width)
		for i := 0; i < len(highVariance.Float32); i += width / 2 {
			highVariance.Float32[i] *= 5
		}
		withOutlier.Float32[width] = 1e4
		for name, c := range map[string]struct {
			features    matrix.Features
			kernel      kernel.Kernel
			expectInt16 bool
		}{
			"standard normal":       {normal, typical, true},
			"high-variance columns": {highVariance, kernel.Kernel{Family: kernel.RBF, Gamma: typical.Gamma / 1.4}, true},
			"polynomial":            {normal, kernel.Kernel{Family: kernel.Polynomial, Gamma: typical.Gamma / width}, true},
			"unsampled row":         {withOutlier, typical, false},
			"large gamma":           {normal, kernel.Kernel{Family: kernel.RBF, Gamma: 30 * typical.Gamma}, false},
			"infinite slope":        {normal, kernel.Kernel{Family: kernel.Matern12, Gamma: typical.Gamma}, false},
		} {
			b, kernels := set.newBackend(c.features), []kernel.Kernel{c.kernel}
			if actual := b.selectQuantizationBlock(t.Context(), newNormalizedMatrix(c.features.Matrix, c.kernel.Family.Metric()), kernels) > 0; actual != c.expectInt16 {
				t.Errorf("%s: int16 selected: %t, expected %t", name, actual, c.expectInt16)
			} else if actual {
				sums, err := b.Sums(t.Context(), kernels, backend.AllTiles(rows), func(float64) {})
				if err != nil {
					t.Fatal(err)
				}
				if looseCount := floats.Count(func(bound float64) bool { return bound > 9.9e-6*rows }, sums[0].Bound); looseCount > rows/50 {
					t.Errorf("%s: %d rows would be recomputed", name, looseCount)
				}
			}
		}
	})
}

func TestQuantizationStats_MatchScreenErrors(t *testing.T) {
	const rows, width = 60, 200
	f := gaussianFeatures(rows, width)
	squared := backendtest.SquaredDistances(f)
	forEachInt16InstructionSet(t, func(t *testing.T, set *instructionSet) {
		s, out := set.newBackend(f).newInt16Screen(newNormalizedMatrix(f.Matrix, kernel.SquaredEuclidean), kernel.SquaredEuclidean, 64), make([]float32, rows*portableGroupWidth)
		panel := s.newPanel(portableGroupWidth)
		panel.load(slice.Range(rows))
		panel.computeMetrics(out, 0, rows)
		for row, d := range s.quantized.quantizationStats(backend.AllTiles(rows), 1) {
			screenDistances := toFloat64s(out[row*portableGroupWidth:][:rows])
			floats.Scale(s.Unit, screenDistances)
			screenDistances[row] = 0
			errors := floats.SubTo(make([]float64, rows), screenDistances, squared[row])
			assertClose(t, "totals", []float64{d.PairCount, d.DistanceSum, d.ErrorSum},
				[]float64{rows - 1, floats.Sum(screenDistances), floats.Sum(errors)}, d.SumErrorBound)
			if norm := floats.Norm(errors, 2); norm > d.ErrorNorm || d.SumErrorBound > 0.1 {
				t.Fatalf("row %d has errors of norm %g, and the statistics %+v", row, norm, d)
			}
		}
	})
}
