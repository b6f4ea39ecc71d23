package surrogate

import (
	"math/rand/v2"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/kernelmean"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

func BenchmarkMeans(b *testing.B) {
	const width = 384
	drawGaussianFeatures := func(rows int) matrix.Features {
		m, random := matrix.NewMatrix(matrix.Float32, rows, width), rand.New(rand.NewPCG(uint64(rows), 0))
		for i := range m.Float32 {
			m.Float32[i] = float32(random.NormFloat64())
		}
		return matrix.Features{Matrix: m, Factor: 1}
	}
	model, rows := Model{Training: drawGaussianFeatures(50_000), Kernel: kernel.Kernel{Family: kernel.RBF, Gamma: 0.25 / width}}, drawGaussianFeatures(20_000)
	for b.Loop() {
		if _, err := model.ComputeKernelMeans(b.Context(), rows, kernelmean.DefaultTolerances().Witness, func(float64) {}); err != nil {
			b.Fatal(err)
		}
	}
}
