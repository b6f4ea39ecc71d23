package fallback

import (
	"context"
	"errors"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/backend/backendtest"
	"github.com/mmdcritic/mmdcritic/internal/gpu/gputest"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/kernelmean"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

const testRowCount = 2*backend.BlockRows + 9

var testKernels = []kernel.Kernel{{Family: kernel.RBF, Gamma: 0.6}}

// openTestBackend opens a back end for a job that is large enough for the GPU.
func openTestBackend(t *testing.T, choice model.BackendChoice) *Backend {
	t.Helper()
	features := backendtest.GeneratorNamed("bytes").Generate(rand.New(rand.NewPCG(1, 1)), testRowCount, 5)
	b, err := Open(t.Context(), features, choice, time.Hour)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(b.Close)
	return b
}

func TestSums_FallsBackIfGPUHoldsOtherFeatures(t *testing.T) {
	gputest.Require(t)
	b := openTestBackend(t, model.AutoBackend)
	b.features.Factor *= 1 + 1e-6 // the GPU's sums and exact means still agree with each other
	_, err := b.Sums(t.Context(), testKernels, backend.AllTiles(testRowCount), func(float64) {})
	if err != nil || !strings.Contains(b.FallbackReason(), "disagree on these rows") {
		t.Errorf("got error %v and fallback reason %q, expected a failed audit", err, b.FallbackReason())
	}
}

func TestWeightedSums_FallsBackAfterFailedAudit(t *testing.T) {
	gputest.InjectFault(t, "STANDIN_SKIP", "weighted_sum_uint8:5") // the first launch after the self-check
	b, all := openTestBackend(t, model.AutoBackend), backend.RowSet{End: 800}
	query := backend.WeightedSumQuery{Kernels: []backend.WeightedKernel{{Kernel: testKernels[0]}}, Rows: all, Sources: all}
	backendtest.CheckWeightedSums(t, []backend.Backend{b}, b.features, query)
	if !strings.Contains(b.FallbackReason(), "the weighted sum of row") {
		t.Errorf("got the fallback reason %q, expected a failed audit", b.FallbackReason())
	}
}

func TestOpen_AutoRejectsSlowGPU(t *testing.T) {
	gputest.InjectFault(t, "STANDIN_FAULT", "slow-device")
	if b := openTestBackend(t, model.AutoBackend); b.Name() != "cpu" || !strings.Contains(b.FallbackReason(), "times as fast as this CPU") {
		t.Errorf("auto uses %s because %q, expected the CPU", b.Name(), b.FallbackReason())
	}
	if b := openTestBackend(t, model.CUDABackend); b.Name() != "cuda" || b.EstimateTime(time.Second) <= time.Second {
		t.Errorf("cuda uses %s, and estimates %s for 1 s on the CPU", b.Name(), b.EstimateTime(time.Second))
	}
}

func TestSums_RestartsGPUAfterCancellation(t *testing.T) {
	gputest.Require(t)
	b := openTestBackend(t, model.CUDABackend)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := b.Sums(ctx, testKernels, backend.AllTiles(testRowCount), func(float64) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Fatalf("got %v, expected context.Canceled", err)
	}
	if sums, err := b.SumTiles(t.Context(), testKernels, backend.TileRange{To: 1}, func(float64) {}); err != nil || !sums.UsedGPU {
		t.Errorf("the next call returned UsedGPU = %v and error %v", sums.UsedGPU, err)
	}
}

func TestAuditSums_RejectsMissingTile(t *testing.T) {
	b, tiles := openTestBackend(t, model.CPUBackend), backend.AllTiles(testRowCount)
	for firstTile, expected := range []error{nil, kernelmean.ErrBoundViolated} {
		tiles.From = firstTile
		sums, err := b.Sums(t.Context(), testKernels, tiles, func(float64) {})
		if err != nil {
			t.Fatal(err)
		}
		if err := b.AuditSums(t.Context(), testKernels, sums); !errors.Is(err, expected) {
			t.Errorf("from tile %d: got %v, expected %v", firstTile, err, expected)
		}
	}
}
