package cpu

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
)

func randomUint8Features(rows, width int) matrix.Features {
	f := matrix.Features{Matrix: matrix.NewMatrix(matrix.Uint8, rows, width), Factor: 1.0 / 64}
	_, _ = rand.NewChaCha8([32]byte{}).Read(f.Uint8)
	return f
}

func forEachVectorInstructionSet(b *testing.B, rows int, runBenchmark func(*testing.B, *Backend)) {
	for _, f := range []matrix.Features{randomUint8Features(rows, 784), gaussianFeatures(rows, 16), gaussianFeatures(rows, 64), gaussianFeatures(rows, 384)} {
		for _, set := range vectorInstructionSets() {
			b.Run(fmt.Sprintf("%s/%s-%d", set.name, f.Precision(), f.Width), func(b *testing.B) { runBenchmark(b, set.newBackend(f)) })
		}
	}
}

func BenchmarkSums(b *testing.B) {
	const rows = 20_000
	forEachVectorInstructionSet(b, rows, func(b *testing.B, cpuBackend *Backend) {
		for _, family := range kernel.Families {
			b.Run(string(family), func(b *testing.B) {
				k := kernel.Kernel{Family: family, Gamma: 0.25 / float64(cpuBackend.features.Width)}
				for b.Loop() {
					if _, err := cpuBackend.Sums(b.Context(), []kernel.Kernel{k}, backend.AllTiles(rows), func(float64) {}); err != nil {
						b.Fatal(err)
					}
				}
				pairs := float64(b.N) * rows * rows / 2 / b.Elapsed().Seconds() / float64(parallel.ThreadCount) / 1e9
				b.ReportMetric(pairs, "Gpairs/s/core")
				b.ReportMetric(pairs*float64(cpuBackend.features.Width), "Gmacs/s/core")
			})
		}
	})
}

func BenchmarkWeightedSums(b *testing.B) {
	const rowCount = 70_000
	random := rand.New(rand.NewPCG(1, 1))
	drawRows := func(count int) backend.RowSet {
		if count == rowCount {
			return backend.RowSet{End: rowCount}
		}
		return backend.ListRows(random.Perm(rowCount)[:count])
	}
	forEachVectorInstructionSet(b, rowCount, func(b *testing.B, cpuBackend *Backend) {
		kernels := []backend.WeightedKernel{{Kernel: kernel.Kernel{Family: kernel.RBF, Gamma: 0.25 / float64(cpuBackend.features.Width)}}}
		for _, shape := range []struct {
			rows, sources int
			isExact       bool
		}{{rowCount, 2000, false}, {2000, 8000, false}, {32, 30_000, false}, {1, rowCount, true}, {64, rowCount, true}, {1000, 1000, true}} {
			query := backend.WeightedSumQuery{Kernels: kernels, Rows: drawRows(shape.rows), Sources: drawRows(shape.sources), Exact: shape.isExact}
			b.Run(fmt.Sprintf("%dx%d/exact=%t", shape.rows, shape.sources, shape.isExact), func(b *testing.B) {
				for b.Loop() {
					if _, err := cpuBackend.WeightedSums(b.Context(), query, nil); err != nil {
						b.Fatal(err)
					}
				}
				pairs := float64(b.N*shape.rows*shape.sources) / b.Elapsed().Seconds() / float64(parallel.ThreadCount) / 1e9
				b.ReportMetric(pairs, "Gpairs/s/core")
				b.ReportMetric(pairs*float64(cpuBackend.features.Width), "Gmacs/s/core")
			})
		}
	})
}

func BenchmarkGram(b *testing.B) {
	const rows = 70_000
	dst := [][]float64{make([]float64, rows)}
	forEachVectorInstructionSet(b, rows, func(b *testing.B, backend *Backend) {
		b.SetBytes(int64(rows * backend.metricKernels(kernel.SquaredEuclidean).exact.rowBytes))
		for b.Loop() {
			if err := backend.Gram(b.Context(), kernel.Kernel{Family: kernel.RBF, Gamma: 0.01}, []int{5}, dst); err != nil {
				b.Fatal(err)
			}
		}
	})
}

func BenchmarkSubsetSums(b *testing.B) {
	const rows = 10_000
	forEachVectorInstructionSet(b, rows, func(b *testing.B, cpuBackend *Backend) {
		k := kernel.Kernel{Family: kernel.RBF, Gamma: 0.25 / float64(cpuBackend.features.Width)}
		for _, count := range []int{200, 1000, 10_000} {
			b.Run(fmt.Sprint(count), func(b *testing.B) {
				subsets := backend.NewSubsets(count, rows)
				_, _ = rand.NewChaCha8([32]byte{}).Read(bytesOf(subsets.Words))
				for b.Loop() {
					if _, err := cpuBackend.SubsetSums(b.Context(), k, subsets, backend.AllTiles(rows), func(float64) {}); err != nil {
						b.Fatal(err)
					}
				}
				b.ReportMetric(float64(b.N*count)*rows*rows/2/b.Elapsed().Seconds()/float64(parallel.ThreadCount)/1e9, "Gmacs/s/core")
			})
		}
	})
}

func BenchmarkNeighbours(b *testing.B) {
	for _, rows := range []int{5000, 70_000} {
		for _, set := range vectorInstructionSets() {
			b.Run(fmt.Sprintf("%s/%d", set.name, rows), func(b *testing.B) {
				backend := set.newBackend(gaussianFeatures(rows, 50))
				for b.Loop() {
					if _, err := backend.Neighbours(b.Context(), 90, func(float64) {}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
