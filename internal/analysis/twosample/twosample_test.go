package twosample

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/backend/backendtest"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/kernelmean"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// newTest returns a test whose values are drawn one at a time.
func newTest(sizeA, sizeB, width int, draw func(*rand.Rand, model.Side) float64) PermutationTest {
	m, random := matrix.NewMatrix(matrix.Float64, sizeA+sizeB, width), rand.New(rand.NewPCG(1, 2))
	for i := range m.Float64 {
		m.Float64[i] = draw(random, sideOf(i/width, sizeA))
	}
	return PermutationTest{Features: matrix.Features{Matrix: m, Factor: 1}, SizeA: sizeA, Kernel: kernel.Kernel{Family: kernel.RBF, Gamma: 0.2}, PermutationCount: 40}
}

func newShiftedGaussian(shift float64) func(*rand.Rand, model.Side) float64 {
	return func(r *rand.Rand, side model.Side) float64 { return r.NormFloat64() + shift*float64(side) }
}

func (t PermutationTest) mustRun(tb testing.TB) *Result {
	tb.Helper()
	r, err := t.Run(tb.Context(), cpu.New(t.Features), func(float64) {})
	if err != nil {
		tb.Fatal(err)
	}
	return r
}

func (t PermutationTest) gram() [][]float64 {
	return backendtest.PairwiseMetrics(t.Features, t.Kernel.Family.Metric()).Gram(t.Kernel)
}

// computeReferenceMMD2 evaluates the definition of the unbiased MMD² for the split given by isInFirstSample.
func computeReferenceMMD2(gram [][]float64, isInFirstSample func(row int) bool) float64 {
	var sums, pairs [3]float64 // indexed by how many rows of the pair are in the first sample
	counts := slice.Map(slice.Range(len(gram)), func(row int) (count int) {
		if isInFirstSample(row) {
			count = 1
		}
		return count
	})
	for i, gramRow := range gram {
		for j, k := range gramRow[:i] {
			sums[counts[i]+counts[j]] += k
			pairs[counts[i]+counts[j]]++
		}
	}
	return sums[0]/pairs[0] + sums[2]/pairs[2] - 2*sums[1]/pairs[1]
}

func (t PermutationTest) isA(row int) bool { return row < t.SizeA }

func TestRun_MatchesDefinitions(t *testing.T) {
	t.Parallel()
	tests := map[string]PermutationTest{
		"no shift":     newTest(150, 130, 3, newShiftedGaussian(0)),
		"tiny A":       newTest(2, 800, 2, newShiftedGaussian(1)),
		"tiny B":       newTest(800, 5, 2, newShiftedGaussian(0)),
		"four rows":    newTest(2, 2, 1, newShiftedGaussian(3)),
		"large offset": newTest(60, 60, 2, func(r *rand.Rand, _ model.Side) float64 { return 1e7 + r.NormFloat64() }),
		"coins":        newTest(40, 40, 1, func(r *rand.Rand, _ model.Side) float64 { return float64(r.IntN(2)) }),
		"dice":         newTest(9, 200, 1, func(r *rand.Rand, _ model.Side) float64 { return 0.3 * float64(r.IntN(3)) }),
	}
	for _, family := range kernel.Families {
		test := newTest(70, 50, 4, newShiftedGaussian(0.2))
		test.Kernel.Family = family
		tests[string(family)] = test
	}
	for name, test := range tests {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r, gram := test.mustRun(t), test.gram()
			expected := computeReferenceMMD2(gram, test.isA)
			if math.Abs(r.MMD2-expected) > 1e-3*math.Abs(expected) {
				t.Errorf("MMD² is %g, expected %g", r.MMD2, expected)
			}

			splits, _ := test.drawSplits(t.Context())
			extremeCount := 0
			for split := range splits.Count {
				if computeReferenceMMD2(gram, func(row int) bool { return splits.Has(split, row) }) >= expected-1e-10 {
					extremeCount++
				}
			}
			if expected := float64(extremeCount) / float64(splits.Count); r.PValue != expected {
				t.Errorf("p is %g, expected %g", r.PValue, expected)
			}

			for _, side := range model.Sides {
				first, end := test.rowRange(side)
				witness := slice.Map(gram[first:end], func(gramRow []float64) float64 {
					return floats.Sum(gramRow[:test.SizeA])/float64(test.sideSize(model.SideA)) - floats.Sum(gramRow[test.SizeA:])/float64(test.sideSize(model.SideB))
				})
				if maxError := floats.Distance(r.Witness[side], witness, math.Inf(1)); maxError > 1e-5*slices.Max(test.Kernel.Diagonal(test.Features)) {
					t.Errorf("a witness of %s is off by %g", side, maxError)
				}
				ranked := slices.Compact(slices.Sorted(slices.Values(witness)))
				if side == model.SideA {
					slices.Reverse(ranked)
				}
				typical := slice.Map(ranked[:min(len(ranked), typicalRowCount)], func(w float64) int { return slices.Index(witness, w) })
				if got := model.TypicalRowIndexes(r.Typical[side]); !slices.Equal(got, typical) {
					t.Errorf("the rows typical of %s are %v, expected %v", side, got, typical)
				}
			}
		})
	}
}

func TestRun_MMD2IsAccurateNearZero(t *testing.T) {
	t.Parallel()
	// Shifting B moves the statistic through 0, so bisection finds a shift at which it is nearly 0.
	lowShift, highShift := 0.0, 2.0
	for {
		test := newTest(110, 100, 1, newShiftedGaussian(0))
		copy(test.Features.Float64[110:], test.Features.Float64)
		floats.AddConst((lowShift+highShift)/2, test.Features.Float64[110:])
		switch expected := computeReferenceMMD2(test.gram(), test.isA); {
		case expected > 1e-10:
			highShift = (lowShift + highShift) / 2
		case expected < -1e-10:
			lowShift = (lowShift + highShift) / 2
		default:
			if got := test.mustRun(t).MMD2; math.Abs(got-expected) > 1e-3*math.Abs(expected)+1e-14 {
				t.Errorf("MMD² is %g, expected %g", got, expected)
			}
			return
		}
	}
}

func TestRun_IdenticalSidesDoNotDiffer(t *testing.T) {
	t.Parallel()
	test := newTest(300, 300, 3, newShiftedGaussian(0))
	copy(test.Features.Float64[900:], test.Features.Float64)
	if r := test.mustRun(t); r.PValue != 1 || r.MMD2 >= 0 || r.Typical[model.SideA] != nil || r.Typical[model.SideB] != nil {
		t.Errorf("got p %g, MMD² %g, typical rows %v", r.PValue, r.MMD2, r.Typical)
	}
}

func TestDrawSplits_SeededAndUniform(t *testing.T) {
	t.Parallel()
	test := newTest(45, 25, 1, newShiftedGaussian(0))
	test.PermutationCount = 4000
	splits, _ := test.drawSplits(t.Context())
	for split := range splits.Count {
		if size := len(slice.Filter(slice.Range(70), func(row int) bool { return splits.Has(split, row) })); size != 25 {
			t.Fatalf("split %d has %d rows", split, size)
		}
	}
	for row := range 70 {
		memberCount := len(slice.Filter(slice.Range(splits.Count), func(split int) bool { return splits.Has(split, row) }))
		if frequency := float64(memberCount) / float64(splits.Count); math.Abs(frequency-25.0/70) > 0.03 {
			t.Errorf("row %d is in %g of the splits", row, frequency)
		}
	}
	repeated, _ := test.drawSplits(t.Context())
	test.Seed++
	if other, _ := test.drawSplits(t.Context()); !slices.Equal(splits.Words, repeated.Words) || slices.Equal(splits.Words, other.Words) {
		t.Error("the seed does not decide the splits")
	}
}

// A biasedBackend returns every row's sum 0.1% too large.
type biasedBackend struct{ backend.Backend }

func (b biasedBackend) SubsetSums(ctx context.Context, k kernel.Kernel, s backend.Subsets, tiles backend.TileRange, progress func(float64)) (backend.SubsetSums, error) {
	sums, err := b.Backend.SubsetSums(ctx, k, s, tiles, progress)
	floats.Scale(1.001, sums.Rows)
	return sums, err
}

func TestRun_DetectsBoundViolation(t *testing.T) {
	t.Parallel()
	test := newTest(50, 50, 3, newShiftedGaussian(0))
	if _, err := test.Run(t.Context(), biasedBackend{cpu.New(test.Features)}, func(float64) {}); !errors.Is(err, kernelmean.ErrBoundViolated) {
		t.Errorf("got %v", err)
	}
}

func TestVerdict_DescribesSingleKernelTest(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		p            float64
		permutations int
		differ       bool
		start        string
	}{{0.001, 999, true, "None of 999"}, {0.05, 999, true, "Only 49 of 999"}, {0.051, 999, false, "50 of 999"}, {0.05, 19, true, "None"}, {0.1, 9, false, "A p-value"}} {
		if v := (model.TwoSampleSettings{Permutations: c.permutations, Alpha: 0.05}).Verdict(model.DriftSummary{PValue: c.p}); v.Differ != c.differ || v.Reason[:len(c.start)] != c.start {
			t.Errorf("%+v: got %+v", c, v)
		}
	}
}
