package engine

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/backend/backendtest"
	"github.com/mmdcritic/mmdcritic/internal/backend/fallback"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/gpu"
	"github.com/mmdcritic/mmdcritic/internal/gpu/gputest"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/kernelmean"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/version"
)

const testRowCount = 2*backend.BlockRows + 9

func newTestPlan(width int) *SweepPlan {
	kernels := []kernel.Kernel{{Family: kernel.RBF, Gamma: 3 / float64(width)}}
	return &SweepPlan{
		sweep:   []model.Settings{{Method: model.MMDCritic, Kernel: kernel.RBF, CriticismRule: model.Diverse, PrototypeCount: 12, CriticismCount: 3}},
		kernels: kernels, criticismKernels: kernels,
		features: backendtest.GeneratorNamed("bytes").Generate(rand.New(rand.NewPCG(1, 1)), testRowCount, width),
		data:     SweepData{Dataset: &dataset.Dataset{RowCount: testRowCount}},
	}
}

// openCPUBackend opens the automatic back end for a job that is too short for the GPU.
func openCPUBackend(t *testing.T, p *SweepPlan) *fallback.Backend {
	t.Helper()
	b, err := fallback.Open(t.Context(), p.features, model.AutoBackend, 0)
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// executeOnBackend executes one run as if its all-pairs pass would take cpuTime on the CPU.
func executeOnBackend(t *testing.T, choice model.BackendChoice, cpuTime time.Duration, width int) (*model.RunResult, error) {
	t.Helper()
	p := newTestPlan(width)
	b, err := fallback.Open(t.Context(), p.features, choice, cpuTime)
	if err != nil {
		return nil, err
	}
	defer b.Close()
	if helper, isGPU := b.Backend.(*gpu.Helper); isGPU && os.Getenv("STANDIN_HANG") != "" {
		helper.IdleTimeout = time.Second
	}
	var fractions []float64
	sums, err := b.Sums(t.Context(), p.kernels, backend.AllTiles(testRowCount), func(fraction float64) { fractions = append(fractions, fraction) })
	if err != nil {
		return nil, err
	}
	if !slices.IsSorted(fractions) || math.Abs(slices.Max(fractions)-1) > 1e-12 {
		t.Errorf("progress was %v", fractions)
	}
	return p.computeResult(t.Context(), b, 0, screenedPasses{{{sums: sums[0]}}}, func() {})
}

// assertMatchesCPU executes a large run under AutoBackend, and expects the CPU's selection from expectedBackend.
func assertMatchesCPU(t *testing.T, width int, expectedBackend, expectedReason string) {
	t.Helper()
	summarizeRun := func(choice model.BackendChoice) (model.RunMetrics, string) {
		r, err := executeOnBackend(t, choice, time.Hour, width)
		if err != nil {
			t.Fatal(err)
		}
		var rows []int
		for _, p := range r.Prototypes {
			rows = append(rows, p.Row)
		}
		for _, c := range r.Criticisms {
			rows = append(rows, c.Row)
		}
		return r.RunMetrics, fmt.Sprint(rows, r.RowScores.Nearest)
	}
	got, gotRows := summarizeRun(model.AutoBackend)
	expected, expectedRows := summarizeRun(model.CPUBackend)
	if gotRows != expectedRows || math.Abs(got.MMD2/expected.MMD2-1) > 1e-3 {
		t.Errorf("got %.80s with MMD² %g, expected %.80s with %g", gotRows, got.MMD2, expectedRows, expected.MMD2)
	}
	if got.Backend != expectedBackend || !strings.Contains(got.Fallback, expectedReason) || (expectedReason == "") != (got.Fallback == "") || expected.Fallback != "" {
		t.Errorf("ran on %s because %q, expected %s because %q", got.Backend, got.Fallback, expectedBackend, expectedReason)
	}
}

func assertFallsBackOnlyUnderAuto(t *testing.T, width int, reason string) {
	t.Helper()
	assertMatchesCPU(t, width, "cpu", reason)
	if _, err := executeOnBackend(t, model.CUDABackend, 0, width); err == nil || !strings.Contains(err.Error(), reason) {
		t.Errorf("asking for cuda gave %v, expected %q", err, reason)
	}
}

func TestBackendChoice_IsRevisedForALongAllPairsPass(t *testing.T) {
	t.Setenv(gpu.PathVariable, filepath.Join(t.TempDir(), "absent"))
	for cpuTime, isGPUExpected := range map[time.Duration]bool{time.Millisecond: false, time.Hour: true} {
		p := newTestPlan(5)
		e := &sweepExecution{SweepPlan: p, backend: openCPUBackend(t, p), progress: func(model.Progress) {}}
		_, pending, _, err := p.loadCachedSums(t.Context(), nil)
		if err != nil {
			t.Fatal(err)
		}
		pending[0].cpuTime = cpuTime
		if err := e.screenMeans(t.Context(), pending); err != nil || (e.backend.FallbackReason() != "") != isGPUExpected {
			t.Errorf("a pass of %v gave the error %v and the fallback reason %q", cpuTime, err, e.backend.FallbackReason())
		}
	}
}

func TestBackendChoice_OnlyLargeJobsUseGPU(t *testing.T) {
	t.Setenv(gpu.PathVariable, filepath.Join(t.TempDir(), "absent"))
	if r, err := executeOnBackend(t, model.AutoBackend, time.Second, 5); err != nil || r.Fallback != "" {
		t.Errorf("a small job gave %+v, %v", r, err)
	}
	assertFallsBackOnlyUnderAuto(t, 5, "GPU helper")
	if ShouldReportFallback(gpu.ErrNoHelper.Error()) || ShouldReportFallback("") || !ShouldReportFallback("the GPU ran out of memory") {
		t.Error("ShouldReportFallback is wrong for a missing helper, no fallback or a GPU error")
	}
}

func TestComputeResult_GPUMatchesCPU(t *testing.T) {
	gputest.Require(t)
	assertMatchesCPU(t, 5, "cuda", "")
}

func TestComputeResult_DetectsBoundViolation(t *testing.T) {
	t.Parallel()
	for name, corrupt := range map[string]func(sums backend.Sums){
		"every sum, detected by selection": func(sums backend.Sums) {
			for row := range sums.Value {
				sums.Value[row] += 3 * sums.Bound[row]
				sums.Bound[row] = 0
			}
		},
		"one sum, detected by EnforceTolerance": func(sums backend.Sums) { sums.Value[7], sums.Bound[7] = sums.Value[7]-0.5, 0.1 },
	} {
		p := newTestPlan(5)
		b := openCPUBackend(t, p)
		sums, err := b.Sums(t.Context(), p.kernels, backend.AllTiles(testRowCount), func(float64) {})
		if err != nil {
			t.Fatal(err)
		}
		corrupt(sums[0])
		if _, err := p.computeResult(t.Context(), b, 0, screenedPasses{{{sums: sums[0]}}}, func() {}); !errors.Is(err, kernelmean.ErrBoundViolated) {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestComputeResultWithRetry_RecomputesWrongExternalSums(t *testing.T) {
	t.Parallel()
	expected, err := executeOnBackend(t, model.CPUBackend, 0, 5)
	if err != nil {
		t.Fatal(err)
	}
	p := newTestPlan(5)
	b := openCPUBackend(t, p)
	b.HasExternalSums = true
	zeros := []backend.Sums{{Value: make([]float64, testRowCount), Bound: make([]float64, testRowCount)}}
	execution := sweepExecution{SweepPlan: p, backend: b, screened: screenedPasses{{{sums: zeros[0]}}}}
	got, err := execution.computeResultWithRetry(t.Context(), 0, func() {})
	if err != nil || !slices.Equal(got.RowScores.Nearest, expected.RowScores.Nearest) || !strings.Contains(got.Fallback, kernelmean.ErrBoundViolated.Error()) {
		t.Errorf("got %v, after falling back because %q", err, b.FallbackReason())
	}
}

func TestComputeResult_FallsBackOnGPUError(t *testing.T) {
	// The launch counts include those of the self-test.
	for name, c := range map[string]struct {
		setting, value, reason string
		width                  int
	}{
		"no device":              {"STANDIN_FAULT", "no-device", "no usable device", 5},
		"wrong results":          {"STANDIN_FAULT", "wrong-products", "disagree", 5},
		"out of memory":          {"STANDIN_MEMORY", "2900000", "out of memory", 1000},
		"crash in the pass":      {"STANDIN_CRASH", "sum_uint8:8", "exited unexpectedly (signal: killed)", 5},
		"hang in the pass":       {"STANDIN_HANG", "sum_uint8:8", "timed out with no heartbeat", 5},
		"lost thread block":      {"STANDIN_SKIP", "sum_uint8:7", kernelmean.ErrBoundViolated.Error(), 5},
		"crash during selection": {"STANDIN_CRASH", "evaluate_kernel:36", "exited unexpectedly (signal: killed)", 5},
		"crash at the end":       {"STANDIN_CRASH", "update_nearest:10", "exited unexpectedly (signal: killed)", 5},
	} {
		t.Run(name, func(t *testing.T) {
			gputest.InjectFault(t, c.setting, c.value)
			if c.setting != "STANDIN_FAULT" {
				helper, err := gpu.Start(t.Context(), version.Get())
				if err != nil {
					t.Fatalf("the injected error occurred during the self-test: %v", err)
				}
				helper.Close()
			}
			assertFallsBackOnlyUnderAuto(t, c.width, c.reason)
		})
	}
}
