package projection

import (
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/cpu"
)

func BenchmarkComputePCA_WideRows(b *testing.B) {
	features := drawClusters(8000, 5000)
	for b.Loop() {
		must(ComputePCA(b.Context(), features, 0))
	}
}

func BenchmarkComputeTSNE(b *testing.B) {
	r := must(ComputePCA(b.Context(), drawClusters(20_000, 10), 0))
	for b.Loop() {
		must(r.ComputeTSNE(b.Context(), cpu.New(r.DistinctRows()), func(float64) {}))
	}
}
