package cpu

import (
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

const guardLength = 70

// withGuards copies values to an unaligned address between two guard regions of NaN. Reading a guard corrupts a routine's results,
// and writing one fails the test at cleanup.
func withGuards[T element](t *testing.T, values []T) []T {
	nan := math.NaN()
	sentinel := T(nan)
	guard := slices.Repeat([]T{sentinel}, guardLength+1)
	all := slices.Concat(guard, values, guard)
	t.Cleanup(func() {
		for _, v := range slices.Concat(all[:len(guard)], all[len(guard)+len(values):]) {
			if v != sentinel && !math.IsNaN(float64(v)) {
				t.Errorf("a routine wrote %v outside its slice", v)
			}
		}
	})
	return all[len(guard):][:len(values):len(values)]
}

func toFloat64s[T element](values []T) []float64 {
	wide := make([]float64, len(values))
	for i, v := range values {
		wide[i] = float64(v)
	}
	return wide
}

// computeWithGuards returns the metric between every row and the first 128, with guards around every buffer that the routine
// accesses.
func computeWithGuards[Row, Column element, Out floatingPoint](t *testing.T, e rowEncoding[Row, Column], tested tileRoutine[Row, Column, Out]) []float64 {
	const columns = portableGroupWidth
	rows := len(e.rows) / e.depth
	e.rows = withGuards(t, e.rows)
	p := newDistanceKernel(e, tested).newPanel(columns).(*packedPanel[Row, Column, Out])
	p.packed, p.tail = withGuards(t, p.packed), withGuards(t, p.tail)
	panelRows := make([]int, columns)
	for i := range panelRows {
		panelRows[i] = i % rows
	}
	p.load(panelRows)
	out := withGuards(t, make([]Out, roundUp(rows, stripRows)*columns))
	p.computeMetrics(out, 0, rows)
	return toFloat64s(out[:rows*columns])
}

func assertClose(t *testing.T, label string, actual, expected []float64, tolerance float64) {
	t.Helper()
	for i := range expected {
		if !(math.Abs(actual[i]-expected[i]) <= tolerance) {
			t.Fatalf("%s: value %d is %g, expected %g", label, i, actual[i], expected[i])
		}
	}
}

func TestTileRoutines_MatchPortable(t *testing.T) {
	portable := portableInstructionSet()
	for _, set := range vectorInstructionSets() {
		t.Run(set.name, func(t *testing.T) {
			for i, width := range []int{1, 2, 3, 4, 5, 31, 62, 63, 64, 65, 66, 67, 128, 129, 130, 131, 300} {
				rows := []int{1, 5, 6, 7, 12, 23}[i%6]
				f := gaussianFeatures(rows, width)
				screenRows, float32Rows := encodeFloats[float32](f.Float32, width), encodeFloats[float64](f.Float32, width)
				float64Rows := encodeFloats[float64](toFloat64s(f.Float32), width)
				for metric, tiles := range set.floats {
					expected := computeWithGuards(t, float64Rows, portable.floats[metric].exactFloat64)
					maxValue := slices.Max(expected)
					assertClose(t, "float64 rows", computeWithGuards(t, float64Rows, tiles.exactFloat64), expected, 1e-14*maxValue)
					assertClose(t, "float32 rows", computeWithGuards(t, float32Rows, tiles.exactFloat32), expected, 1e-14*maxValue)
					assertClose(t, "screen", computeWithGuards(t, screenRows, tiles.screen),
						computeWithGuards(t, screenRows, portable.floats[metric].screen), 1e-6*maxValue)
				}
				augmented := newNormalizedMatrix(f.Matrix, kernel.SquaredEuclidean).encodeExpandedL2()
				expected := computeWithGuards(t, augmented, portable.screenExpandedL2)
				assertClose(t, "expanded L2", computeWithGuards(t, augmented, set.screenExpandedL2), expected, 2e-6*slices.Max(expected))

				m := matrix.NewMatrix(matrix.Uint8, rows, width)
				_, _ = rand.NewChaCha8([32]byte{byte(i)}).Read(m.Uint8)
				expected = computeWithGuards(t, encodeUint8SquaredL2(m, portable.packing)[0], portable.exactUint8)
				assertClose(t, "exact uint8 L2", computeWithGuards(t, encodeUint8SquaredL2(m, set.packing)[0], set.exactUint8), expected, 0)
				assertClose(t, "screen uint8 L2", computeWithGuards(t, encodeUint8SquaredL2(m, set.packing)[0], set.screenUint8), expected, 0)
				expected = computeWithGuards(t, encodeUint8L1(m)[0], portable.exactUint8L1)
				assertClose(t, "exact uint8 L1", computeWithGuards(t, encodeUint8L1(m)[0], set.exactUint8L1), expected, 0)
				assertClose(t, "screen uint8 L1", computeWithGuards(t, encodeUint8L1(m)[0], set.screenUint8L1), expected, 0)
			}
		})
	}
}

func TestRowwiseRoutines_MatchPortable(t *testing.T) {
	const rows = 2 * stripRows
	for width := 1; width < 14; width++ {
		values, column := gaussianFeatures(rows, width).Float32, toFloat64s(gaussianFeatures(rows+1, width).Float32[rows*width:])
		for _, set := range vectorInstructionSets() {
			for metric, tiles := range set.rowwise {
				expected, fromFloat32, fromFloat64 := make([]float64, rows), withGuards(t, make([]float64, rows)), withGuards(t, make([]float64, rows))
				portableInstructionSet().floats[metric].exactFloat32.run(expected, values, column, width, 1)
				tiles.exactFloat32(fromFloat32, withGuards(t, values), withGuards(t, column), width, 1)
				tiles.exactFloat64(fromFloat64, withGuards(t, toFloat64s(values)), withGuards(t, column), width, 1)
				assertClose(t, "float32 rows", fromFloat32, expected, 1e-13)
				assertClose(t, "float64 rows", fromFloat64, expected, 1e-13)
			}
		}
		expected, narrow, wide := make([]float64, width), withGuards(t, make([]float32, width)), withGuards(t, make([]float64, width))
		centreAndScale(expected, values, column, 8)
		centreFloat32.toFloat32(narrow, withGuards(t, values[:width]), withGuards(t, column), 8)
		centreFloat32.toFloat64(wide, withGuards(t, values[:width]), withGuards(t, column), 8)
		assertClose(t, "centred float32", toFloat64s(narrow), expected, 4e-6)
		assertClose(t, "centred float64", wide, expected, 0)
	}
}

func TestRowwiseUint8_MatchesPortable(t *testing.T) {
	const rows = 2*stripRows + 1
	for _, width := range []int{16, 17, 19, 20, 31, 32, 47, 784, maxUint8Columns} {
		f := matrix.Features{Matrix: matrix.NewMatrix(matrix.Uint8, rows, width), Factor: 1}
		_, _ = rand.NewChaCha8([32]byte{}).Read(f.Uint8[2*width:])
		copy(f.Uint8, slices.Repeat([]uint8{255}, width)) // rows 0 and 1 are as far apart as possible
		computeDistancesAndMeans := func(set *instructionSet) []float64 {
			b, queries, distances := set.newBackend(f), []int{0, 7}, make([]float64, 2*rows)
			means, err := b.Means(t.Context(), kernel.Kernel{Family: kernel.RBF, Gamma: 1e-4 / float64(width)}, queries)
			if err := errors.Join(err, b.Distances(t.Context(), queries, [][]float64{distances[:rows], distances[rows:]})); err != nil {
				t.Fatal(err)
			}
			return append(distances, means...)
		}
		for _, set := range vectorInstructionSets() {
			assertClose(t, set.name, computeDistancesAndMeans(set), computeDistancesAndMeans(portableInstructionSet()), 1e-14)
		}
	}
}

func TestInstructionSets_HaveEveryFamilyAndMetric(t *testing.T) {
	for _, set := range supportedInstructionSets() {
		for _, name := range kernel.Families {
			routines := set.families[name]
			// Linear's sums come from its monomial expansion.
			if routines.evaluate == nil || routines.apply == nil || routines.sum == nil && name != kernel.Linear {
				t.Errorf("%s has no routine for the kernel %s", set.name, name)
			}
			if tiles := set.floats[name.Metric()]; tiles.screen.run == nil || tiles.exactFloat32.run == nil || tiles.exactFloat64.run == nil {
				t.Errorf("%s has no routine for the metric of the kernel %s", set.name, name)
			}
		}
	}
}

func TestFamilyRoutines_MatchPortable(t *testing.T) {
	const columns, gamma = 48, 0.375
	random := rand.New(rand.NewPCG(2, 2))
	for _, set := range vectorInstructionSets() {
		for _, name := range kernel.Families {
			t.Run(set.name+"/"+string(name), func(t *testing.T) {
				inputs := make([]float32, stripRows*columns)
				for i := range inputs {
					inputs[i] = float32(math.Exp(4 * random.NormFloat64()))
				}
				copy(inputs, []float32{0, math.SmallestNonzeroFloat32, 1e-20, 1e20, math.MaxFloat32, float32(math.Inf(1))})
				if name.Metric() == kernel.DotProduct {
					// Negative dot products keep |k| ≤ 1, for which the absolute tolerances hold.
					for i := range inputs {
						inputs[i] = -random.Float32()
					}
				}
				actual, reference := set.families[name], newPortableRoutines(name)
				values, float32s, expectedValues := withGuards(t, toFloat64s(inputs)), withGuards(t, inputs), toFloat64s(inputs)
				actual.apply(values, gamma)
				actual.evaluate(float32s, gamma)
				reference.apply(expectedValues, gamma)
				assertClose(t, "float64 values", values, expectedValues, 1e-15)
				assertClose(t, "float32 values", toFloat64s(float32s), expectedValues, 4e-7)
				if name == kernel.Linear {
					return
				}
				computeSums := func(f familyRoutines) (rowSums, columnSums []float64) {
					rowSums, columnSums = withGuards(t, slices.Repeat([]float64{3}, stripRows)), withGuards(t, slices.Repeat([]float64{7}, columns))
					f.sum(rowSums, columnSums, withGuards(t, inputs), gamma)
					return rowSums, columnSums
				}
				rowSums, columnSums := computeSums(actual)
				expectedRows, expectedColumns := computeSums(reference)
				assertClose(t, "row sums", rowSums, expectedRows, 2e-7*columns)
				assertClose(t, "column sums", columnSums, expectedColumns, 3e-7*stripRows)
			})
		}
	}
}

func TestSubsetRoutines_MultiplyExactly(t *testing.T) {
	const depth, columns, count, quantum = 2, 2 * backend.RowsPerWord, 128, 0.125
	random := rand.New(rand.NewPCG(3, 3))
	values, words := make([]float32, stripRows*columns), make([]uint32, depth*count)
	for i := range values {
		values[i] = float32(random.IntN(1<<23)-1<<22) * quantum
	}
	for i := range words {
		words[i] = random.Uint32()
	}
	for _, set := range supportedInstructionSets() {
		r := set.subsets
		for i := range values {
			withSpike := withGuards(t, values)
			if withSpike[i] = -1e9; r.maxAbs(withSpike) != 1e9 {
				t.Fatalf("%s: the largest value is not found at %d", set.name, i)
			}
		}
		integers, tables := withGuards(t, make([]int32, len(values))), withGuards(t, make([]int32, stripRows*depth*r.tableLengthPerWord()))
		lookupSums := withGuards(t, make([]int32, stripRows*count))
		r.round(integers, withGuards(t, values), 1/quantum)
		r.fill(tables, integers)
		r.lookUp(lookupSums, tables, withGuards(t, words), depth, count)
		actual, expected := withGuards(t, make([]float64, count)), make([]float64, count)
		for row := range stripRows {
			r.addMasked(actual, lookupSums[row*count:], withGuards(t, words[:count]), 6*row+1, quantum)
			for s := range expected {
				for column, value := range values[row*columns:][:columns] {
					word := words[(s-s%r.subsetGroupWidth)*depth+column/backend.RowsPerWord*r.subsetGroupWidth+s%r.subsetGroupWidth]
					expected[s] += float64(value) * float64(word>>(column%backend.RowsPerWord)&(words[s]>>(6*row+1))&1)
				}
			}
		}
		assertClose(t, set.name, actual, expected, 0)
	}
}

// Errors average out in a sum, so this checks individual values against the error model.
func TestFamilyRoutines_ValuesWithinErrorBound(t *testing.T) {
	const columns = 4096
	squared := slices.Repeat([]float32{float32(math.Inf(1))}, stripRows*columns)
	for i := range columns {
		squared[i] = float32(math.Pow(10, 11*float64(i)/columns-8))
	}
	for _, set := range vectorInstructionSets() {
		for _, name := range kernel.Families {
			if name.Metric() == kernel.DotProduct {
				continue // Rounding.Bound is for kernels of a distance
			}
			k := kernel.Kernel{Family: name, Gamma: 0.3}
			s, values := backend.ScreenAccuracy{Unit: 1, ArgumentRoundings: argumentRoundings, ValueRoundings: valueRoundings}, make([]float64, columns)
			gamma, _ := s.ScaleGamma(k, nil)
			set.families[name].sum(make([]float64, stripRows), values, squared, gamma)
			for i, actual := range values {
				if expected, bound := k.At(float64(squared[i])), s.RoundingModel(k, 0).Bound(name, actual, 1); !(math.Abs(actual-expected) <= bound) {
					t.Fatalf("%s, %s at %g: got %g ± %g, expected %g", set.name, name, squared[i], actual, bound, expected)
				}
			}
		}
	}
}
