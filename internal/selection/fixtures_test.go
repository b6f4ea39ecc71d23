package selection

import (
	"math/rand/v2"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/backend/backendtest"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/kernelmean"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

func drawFeatures(kind string, rowCount, width int) matrix.Features {
	return backendtest.GeneratorNamed(kind).Generate(rand.New(rand.NewPCG(8, 0)), rowCount, width)
}

// newProblem returns the problem with the given sums. classes is nil for the global kernel.
func newProblem(b backend.Backend, f matrix.Features, classes []int32, k kernel.Kernel, sums backend.Sums) *Problem {
	newBackend := func(f matrix.Features) backend.Backend { return cpu.New(f) }
	source := kernelmean.Source{Features: f, Kernel: k, Classes: classes, Backend: b, NewBackend: newBackend}
	return &Problem{Means: kernelmean.New(source, sums), Tolerances: kernelmean.DefaultTolerances()}
}

// newScreenedProblem returns the problem whose sums come from an all-pairs pass on b.
func newScreenedProblem(t *testing.T, b backend.Backend, f matrix.Features, k kernel.Kernel) *Problem {
	t.Helper()
	sums, err := b.Sums(t.Context(), []kernel.Kernel{k}, backend.AllTiles(f.Len()), func(float64) {})
	if err != nil {
		t.Fatal(err)
	}
	return newProblem(b, f, nil, k, sums[0])
}

func newMethodParams(count, seed int) MethodParams {
	return MethodParams{Count: count, Seed: uint64(seed), OnSelect: func() {}}
}

func newCriticismParams(count int, diversity float64) CriticismParams {
	return CriticismParams{Count: count, Diversity: diversity, OnSelect: func() {}}
}
