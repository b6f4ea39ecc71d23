package cpu

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/backend/backendtest"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

func TestConformance(t *testing.T) {
	backendtest.Run(t, func(_ *testing.T, f matrix.Features) []backend.Backend { return NewForEachInstructionSet(f) })
}

func TestSums_OutlierLoosensOnlyItsOwnBound(t *testing.T) {
	const rows, width = 200, 100
	f := gaussianFeatures(rows, width)
	f.Float32[0] = 1e7
	for _, b := range NewForEachInstructionSet(f) {
		sums, err := b.Sums(t.Context(), []kernel.Kernel{{Family: kernel.RBF, Gamma: 0.25 / width}}, backend.AllTiles(rows), func(float64) {})
		if err != nil {
			t.Fatal(err)
		}
		if maxBound := slices.Max(sums[0].Bound[1:]) / rows; maxBound > 1.2e-5 {
			t.Errorf("%s: an ordinary row's mean has the error bound %g", b.Device(), maxBound)
		}
	}
}

func gaussianFeatures(rows, width int) matrix.Features {
	random := rand.New(rand.NewPCG(1, 1))
	f := matrix.Features{Matrix: matrix.NewMatrix(matrix.Float32, rows, width), Factor: 1}
	for i := range f.Float32 {
		f.Float32[i] = float32(random.NormFloat64())
	}
	return f
}

// A bound just above the witness tolerance would force float64 recomputation of every row, at several times the cost of the pass.
func TestSums_WideRowsMeetWitnessTolerance(t *testing.T) {
	const rows = 60
	for _, width := range []int{300, 768, 4096} {
		for _, b := range NewForEachInstructionSet(gaussianFeatures(rows, width)) {
			for _, family := range kernel.Families {
				k := kernel.Kernel{Family: family, Gamma: 0.25 / float64(width)}
				sums, err := b.Sums(t.Context(), []kernel.Kernel{k}, backend.AllTiles(rows), func(float64) {})
				if err != nil {
					t.Fatal(err)
				}
				if typical := slices.Sorted(slices.Values(sums[0].Bound))[rows*3/4] / rows / slices.Max(k.Diagonal(gaussianFeatures(rows, width))); typical > 9.9e-6 {
					t.Errorf("%s, %s, width %d: a typical mean has the error bound %g", b.Device(), family, width, typical)
				}
			}
		}
	}
}

func TestSums_LargeImagesUseExactIntegers(t *testing.T) {
	const rows, width = 8, 224 * 224 * 3
	for _, set := range vectorInstructionSets() {
		k := kernel.Kernel{Family: kernel.RBF, Gamma: 0.2 / width}
		sums, err := set.newBackend(randomUint8Features(rows, width)).Sums(t.Context(), []kernel.Kernel{k}, backend.AllTiles(rows), func(float64) {})
		if err != nil {
			t.Fatal(err)
		}
		if maxBound := slices.Max(sums[0].Bound) / rows; maxBound > 3e-6 {
			t.Errorf("%s: a mean has the error bound %g", set.name, maxBound)
		}
	}
}

// The conformance suite has few rows, so it uses the expansion only for the narrowest data.
func TestSums_ExpansionMatchesExactMeans(t *testing.T) {
	const rows, width = 8 * backend.BlockRows, 12
	f, all := gaussianFeatures(rows, width), backend.AllTiles(rows)
	b, sampleRows := New(f), []int{0, 1000, rows - 1}
	for _, k := range []kernel.Kernel{{Family: kernel.Linear}, {Family: kernel.Polynomial, Gamma: 0.5}} {
		means, err := b.Means(t.Context(), k, sampleRows)
		first, firstErr := b.Sums(t.Context(), []kernel.Kernel{k}, backend.TileRange{To: 13}, func(float64) {})
		rest, restErr := b.Sums(t.Context(), []kernel.Kernel{k}, backend.TileRange{From: 13, To: all.To}, func(float64) {})
		if err := errors.Join(err, firstErr, restErr); err != nil {
			t.Fatal(err)
		}
		diagonal := k.Diagonal(f)
		for i, row := range sampleRows {
			actual, bound := (first[0].Value[row]+rest[0].Value[row]+diagonal[row])/rows, (first[0].Bound[row]+rest[0].Bound[row])/rows
			if !(math.Abs(actual-means[i]) <= bound) || bound > 1e-11*diagonal[row] {
				t.Errorf("%s: the mean of row %d is %g ± %g, expected %g to float64", k.Family, row, actual, bound, means[i])
			}
		}
	}
}

func TestSelectScreen_CachesByKernels(t *testing.T) {
	b := New(gaussianFeatures(100, 40))
	smallGamma, largeGamma := []kernel.Kernel{{Family: kernel.RBF, Gamma: 0.005}}, []kernel.Kernel{{Family: kernel.RBF, Gamma: 50}}
	first, second := b.selectScreen(t.Context(), smallGamma, true), b.selectScreen(t.Context(), smallGamma, true)
	if &first.norms[0] != &second.norms[0] {
		t.Error("the screen was not cached")
	}
	if other := b.selectScreen(t.Context(), largeGamma, true); first.Cancellation == 0 || other.Cancellation != 0 {
		t.Errorf("the cancellation errors are %g and %g, expected non-zero and then 0", first.Cancellation, other.Cancellation)
	}
}

// Here the thresholds from rows with nearby indices are already final, and distinct rows tie.
func TestNeighbours_SortedRows(t *testing.T) {
	const rows, count = 1000, 4
	f := matrix.Features{Matrix: matrix.NewMatrix(matrix.Float64, rows, 1), Factor: 1}
	floats.Span(f.Float64, 0, rows-1)
	for _, b := range NewForEachInstructionSet(f) {
		found, err := b.Neighbours(t.Context(), count, func(float64) {})
		if err != nil {
			t.Fatal(err)
		}
		for row := int32(2); row < rows-2; row++ {
			if actual, expected := found.Rows[row*count:][:count], []int32{row - 1, row + 1, row - 2, row + 2}; !slices.Equal(actual, expected) {
				t.Fatalf("%s: got the neighbours %v, expected %v", b.Device(), actual, expected)
			}
		}
	}
}
