package gpu_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/backend/backendtest"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/gpu"
	"github.com/mmdcritic/mmdcritic/internal/gpu/gputest"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/version"
)

func startHelper(t testing.TB) *gpu.Helper {
	t.Helper()
	helper, err := gpu.Start(t.Context(), version.Get())
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(helper.Close)
	return helper
}

func loadFeatures(t testing.TB, helper *gpu.Helper, f matrix.Features) *gpu.Helper {
	t.Helper()
	if err := helper.Load(t.Context(), f); err != nil {
		t.Fatal(err)
	}
	return helper
}

func generateFeatures(kind string, rows, width int) matrix.Features {
	return backendtest.GeneratorNamed(kind).Generate(rand.New(rand.NewPCG(1, 1)), rows, width)
}

func ignoreProgress(float64) {}

func TestConformance(t *testing.T) {
	gputest.Require(t)
	var helpers sync.Map // by test
	backendtest.Run(t, func(t *testing.T, f matrix.Features) []backend.Backend {
		if _, started := helpers.Load(t); !started {
			helpers.Store(t, startHelper(t))
		}
		helper, _ := helpers.Load(t)
		return []backend.Backend{loadFeatures(t, helper.(*gpu.Helper), f)}
	})
}

// assertMatchesCPU compares the helper with the CPU, on more rows than brute force could handle.
func assertMatchesCPU(t *testing.T, helper *gpu.Helper, f matrix.Features, kernels ...kernel.Kernel) {
	t.Helper()
	ctx, rows := t.Context(), f.Len()
	all := backend.AllTiles(rows)
	tiles, sampleRows := backend.TileRange{From: 1, To: all.To}, rand.New(rand.NewPCG(2, 2)).Perm(rows)[:19]
	var sums [2][]backend.Sums
	var exact [2][]float64
	var nearest [2][]int32
	for i, b := range []backend.Backend{loadFeatures(t, helper, f), cpu.New(f)} {
		var sumsErr, nearestErr error
		sums[i], sumsErr = b.Sums(ctx, kernels, tiles, ignoreProgress)
		nearest[i], exact[i], nearestErr = b.Nearest(ctx, sampleRows)
		means, meansErr := b.Means(ctx, kernels[0], sampleRows)
		gram := make([]float64, rows)
		if err := errors.Join(sumsErr, nearestErr, meansErr, b.Gram(ctx, kernels[0], sampleRows[:1], [][]float64{gram})); err != nil {
			t.Fatal(err)
		}
		exact[i] = slices.Concat(exact[i], means, gram)
	}
	random := rand.New(rand.NewPCG(3, 3))
	query := backendtest.DrawWeightedQuery(random, backend.ListRows(sampleRows[:5]), backend.ListRows(random.Perm(rows)[:min(rows, 900)]), kernels[:min(len(kernels), 10)]...)
	for _, query.Exact = range []bool{false, true} {
		backendtest.CheckWeightedSums(t, []backend.Backend{helper}, f, query)
	}
	for i, actual := range sums[0] {
		for row, expected := range sums[1][i].Value {
			if !(math.Abs(actual.Value[row]-expected) <= actual.Bound[row]+sums[1][i].Bound[row]) || actual.Bound[row] > 1e-5*float64(rows) {
				t.Fatalf("%v: the sum of row %d is %g ± %g, and on the CPU %g", kernels[i], row, actual.Value[row], actual.Bound[row], expected)
			}
		}
	}
	if !slices.Equal(nearest[0], nearest[1]) || !floats.EqualApprox(exact[0], exact[1], 1e-13) {
		t.Error("the exact results are not those of the CPU")
	}
}

func assertEveryRoutineMatchesCPU(t *testing.T, rows, width int) {
	helper, gamma := startHelper(t), 0.25/float64(width)
	assertMatchesCPU(t, helper, generateFeatures("bytes", rows, width), kernel.Kernel{Family: kernel.RBF, Gamma: 12 * gamma},
		kernel.Kernel{Family: kernel.Matern12, Gamma: 12 * gamma})
	assertMatchesCPU(t, helper, generateFeatures("float32", rows, width),
		kernel.Kernel{Family: kernel.RBF, Gamma: gamma}, kernel.Kernel{Family: kernel.IMQ, Gamma: gamma})
	assertMatchesCPU(t, helper, generateFeatures("float64", rows, width), kernel.Kernel{Family: kernel.Matern12, Gamma: gamma})
}

func TestHelper_SeveralLaunchesMatchCPU(t *testing.T) {
	if gputest.Require(t) == gputest.RealDevice {
		assertEveryRoutineMatchesCPU(t, 50_000, 400) // races between thread blocks appear only on a fully loaded GPU
	} else {
		assertEveryRoutineMatchesCPU(t, 3*backend.BlockRows+5, 9)
	}
}

// The exact kernel loads uint8 rows four values at a time where the width allows, in batches of 16 loads.
func TestHelper_UnalignedWidthsMatchCPU(t *testing.T) {
	gputest.Require(t)
	helper := startHelper(t)
	for _, width := range []int{1, 4, 17, 64, 68, 132} {
		for _, kind := range []string{"bytes", "float32", "float64"} {
			assertMatchesCPU(t, helper, generateFeatures(kind, 259, width), kernel.Kernel{Family: kernel.RBF, Gamma: 0.25 / float64(width)})
		}
	}
}

func TestHelper_OffsetsAboveTwoGigabytes(t *testing.T) {
	if gputest.Require(t) != gputest.RealDevice {
		t.Skip("it needs a real GPU")
	}
	const rows, width = 140_000, 32_000
	f := matrix.Features{Matrix: matrix.NewMatrix(matrix.Uint8, rows, width), Factor: 1.0 / 255}
	_, _ = rand.NewChaCha8([32]byte{}).Read(f.Uint8)
	k, last := kernel.Kernel{Family: kernel.RBF, Gamma: 3.0 / width}, f.Take([]int{rows - 1})
	helper := loadFeatures(t, startHelper(t), f)
	sums, err := helper.Sums(t.Context(), []kernel.Kernel{k}, backend.AllTiles(rows), ignoreProgress)
	means, meansErr := helper.Means(t.Context(), k, []int{rows - 1})
	if err := errors.Join(err, meansErr); err != nil {
		t.Fatal(err)
	}
	var expected float64
	for row := range slices.Chunk(f.Uint8, width) {
		squared := 0
		for i, v := range row {
			squared += (int(v) - int(last.Uint8[i])) * (int(v) - int(last.Uint8[i]))
		}
		expected += k.At(float64(squared) * f.Factor * f.Factor)
	}
	if actual := sums[0].Value[rows-1] + 1; !(math.Abs(actual-expected) <= sums[0].Bound[rows-1]) || !(math.Abs(means[0]*rows/expected-1) < 1e-10) {
		t.Errorf("the last row's sum is %g by screening and %g exactly, expected %g", actual, means[0]*rows, expected)
	}
}

func TestHelper_PagesDataLargerThanGPUMemory(t *testing.T) {
	// The first size fits two pages of one block, and the second fits four of the six pages.
	for _, memory := range []int{2_900_000, 5_600_000} {
		gputest.InjectFault(t, "STANDIN_MEMORY", fmt.Sprint(memory))
		helper := startHelper(t)
		assertMatchesCPU(t, helper, generateFeatures("bytes", 5*backend.BlockRows+7, 630), kernel.Kernel{Family: kernel.RBF, Gamma: 0.005})
		assertMatchesCPU(t, helper, generateFeatures("float64", 2*backend.BlockRows+7, 96), kernel.Kernel{Family: kernel.RBF, Gamma: 0.003})
	}
}

func TestHelper_AllPairsMethodsSpanPages(t *testing.T) {
	gputest.InjectFault(t, "STANDIN_MEMORY", "2900000") // a page has one block
	const rows = backend.BlockRows + 400
	f, subsets := generateFeatures("bytes", rows, 8), backend.NewSubsets(3, rows)
	for row := range rows {
		subsets.Add(row%subsets.Count, row)
	}
	var sums [2][]float64
	var neighbours [2]backend.Neighbours
	for i, b := range []backend.Backend{loadFeatures(t, startHelper(t), f), cpu.New(f)} {
		all, sumsErr := b.SubsetSums(t.Context(), kernel.Kernel{Family: kernel.RBF, Gamma: 0.4}, subsets, backend.AllTiles(rows), ignoreProgress)
		found, err := b.Neighbours(t.Context(), 3, ignoreProgress)
		if err := errors.Join(sumsErr, err); err != nil {
			t.Fatal(err)
		}
		sums[i], neighbours[i] = slices.Concat(all.Within, all.Rows, all.First), found
	}
	if !floats.EqualApprox(sums[0], sums[1], 1e-5) || !slices.Equal(neighbours[0].Rows, neighbours[1].Rows) {
		t.Error("the subset sums or the neighbours are not those of the CPU")
	}
}

func TestSums_SplitsLongSweepIntoPasses(t *testing.T) {
	gputest.InjectFault(t, "STANDIN_MEMORY", "2900000")
	kernels := make([]kernel.Kernel, model.MaxSweepSize)
	for i := range kernels {
		kernels[i] = kernel.Kernel{Family: kernel.Cauchy, Gamma: 1 + float64(i)}
	}
	assertMatchesCPU(t, startHelper(t), generateFeatures("bytes", backend.BlockRows+40, 2), kernels...)
}

// Typical embeddings must not need the slower direct routine. The stand-in crashes on its first launch after the self-check.
func TestSums_EmbeddingsUseTensorCores(t *testing.T) {
	gputest.InjectFault(t, "STANDIN_CRASH", "sum_direct:9")
	helper := startHelper(t)
	for _, width := range []int{16, 384, 4096} {
		for _, family := range []kernel.Family{kernel.RBF, kernel.Cauchy, kernel.IMQ} {
			k := kernel.Kernel{Family: family, Gamma: 0.25 / float64(width)}
			if _, err := loadFeatures(t, helper, generateFeatures("float32", 90, width)).Sums(t.Context(), []kernel.Kernel{k}, backend.AllTiles(90), ignoreProgress); err != nil {
				t.Fatalf("%s on %d columns: %v", family, width, err)
			}
		}
	}
}

// On random rows, the omitted digit products average out. On these two identical rows they all have one sign, and the zero rows,
// which set the origin, make the tensor-core routine pass the accuracy check.
func TestSums_BoundHoldsForWorstCaseDigits(t *testing.T) {
	gputest.Require(t)
	const rows, width, peak, worst = 24, 256, 127 << 16, 20<<16 + 127<<8 + 127
	f := matrix.Features{Matrix: matrix.NewMatrix(matrix.Float64, rows, width), Factor: 1}
	duplicate := append(slices.Repeat([]float64{worst}, width-1), peak)
	copy(f.Float64[width:], slices.Concat(duplicate, duplicate))
	k := kernel.Kernel{Family: kernel.RBF, Gamma: 10 / floats.Dot(duplicate, duplicate)}
	sums, err := loadFeatures(t, startHelper(t), f).Sums(t.Context(), []kernel.Kernel{k}, backend.AllTiles(rows), ignoreProgress)
	if err != nil {
		t.Fatal(err)
	}
	sumError, bound := math.Abs(sums[0].Value[1]-(1+(rows-2)*math.Exp(-10))), sums[0].Bound[1]
	if sumError > bound || sumError < bound/8 {
		t.Errorf("the sum is off by %g, expected that to be near its bound of %g", sumError, bound)
	}
}

func benchmarkRows(b *testing.B) int {
	return map[gputest.Driver]int{gputest.RealDevice: 300_000, gputest.StandIn: 300}[gputest.Require(b)]
}

// BenchmarkGram times one exact kernel row. Its rate is in feature bytes read, for comparison with the GPU's memory bandwidth.
func BenchmarkGram(b *testing.B) {
	rows, helper := benchmarkRows(b), startHelper(b)
	for _, c := range []struct {
		kind  string
		width int
	}{{"bytes", 784}, {"bytes", 783}, {"float32", 384}, {"float64", 192}} {
		b.Run(fmt.Sprintf("%s/%d", c.kind, c.width), func(b *testing.B) {
			f := generateFeatures(c.kind, rows, c.width)
			k := kernel.Kernel{Family: kernel.RBF, Gamma: 1 / float64(c.width)}
			dst := [][]float64{make([]float64, rows)}
			gram := func() {
				if err := helper.Gram(context.Background(), k, []int{0}, dst); err != nil {
					b.Fatal(err)
				}
			}
			loadFeatures(b, helper, f)
			gram() // the first call copies the rows to the GPU
			b.SetBytes(int64(len(f.RawBytes(0, rows))))
			for b.Loop() {
				gram()
			}
		})
	}
}

// BenchmarkSums times the pass alone, on rows that are already on the GPU.
func BenchmarkSums(b *testing.B) {
	rows, helper := benchmarkRows(b), startHelper(b)
	for _, c := range []struct {
		kind  string
		width int
		k     kernel.Kernel
	}{
		{"bytes", 784, kernel.Kernel{Family: kernel.RBF, Gamma: 3.0 / 784}},
		{"float32", 384, kernel.Kernel{Family: kernel.RBF, Gamma: 0.25 / 384}},
		{"float32", 384, kernel.Kernel{Family: kernel.Matern12, Gamma: 0.25 / 384}},
	} {
		b.Run(fmt.Sprintf("%s/%d/%s", c.kind, c.width, c.k.Family), func(b *testing.B) {
			loadFeatures(b, helper, generateFeatures(c.kind, rows, c.width))
			for b.Loop() {
				if _, err := helper.Sums(context.Background(), []kernel.Kernel{c.k}, backend.AllTiles(rows), ignoreProgress); err != nil {
					b.Fatal(err)
				}
			}
			b.ReportMetric(float64(b.N)*float64(rows)*float64(rows)/2/b.Elapsed().Seconds(), "pairs/s")
		})
	}
}
