package cpu

import (
	"math/rand/v2"
	"reflect"
	"runtime"
	"sync"
	"testing"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/backend/backendtest"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
)

func TestWeightedSums_DoNotDependOnThreads(t *testing.T) {
	const rowCount, width = minInt16Rows, minInt16Columns
	defer func(threadCount int) { parallel.ThreadCount = threadCount }(parallel.ThreadCount)
	random, f := rand.New(rand.NewPCG(1, 1)), gaussianFeatures(rowCount, width)
	query := backendtest.DrawWeightedQuery(random, backend.RowSet{End: 1100}, backend.ListRows(random.Perm(rowCount)[:900]),
		kernel.Kernel{Family: kernel.RBF, Gamma: 0.25 / width}, kernel.Kernel{Family: kernel.Cauchy, Gamma: 0.1 / width})
	for _, query.Exact = range []bool{false, true} {
		parallel.ThreadCount = 1
		expected, err := New(f).WeightedSums(t.Context(), query, nil)
		if err != nil {
			t.Fatal(err)
		}
		parallel.ThreadCount = 7
		b := New(f)
		var callers sync.WaitGroup
		for range 3 {
			callers.Go(func() {
				if actual, err := b.WeightedSums(t.Context(), query, nil); err != nil || !reflect.DeepEqual(actual, expected) {
					t.Errorf("Exact = %t: concurrent calls on 7 threads differ from a call on 1 thread, error %v", query.Exact, err)
				}
			})
		}
		callers.Wait()
	}
}

func TestWeightedSums_Int16BoundsAreTight(t *testing.T) {
	const rowCount, width = minInt16Rows, 100
	f, random := gaussianFeatures(rowCount, width), rand.New(rand.NewPCG(2, 2))
	k := backend.WeightedKernel{Kernel: kernel.Kernel{Family: kernel.RBF, Gamma: 0.25 / width}}
	for range 800 {
		k.Weights = append(k.Weights, 1e-3*(1+random.NormFloat64()))
	}
	query := backend.WeightedSumQuery{Kernels: []backend.WeightedKernel{k}, Rows: backend.RowSet{End: 700}, Sources: backend.RowSet{Start: 500, End: 1300}}
	forEachInt16InstructionSet(t, func(t *testing.T, set *instructionSet) {
		b := set.newBackend(f)
		if maxBound := backendtest.CheckWeightedSums(t, []backend.Backend{b}, f, query); maxBound > 1.5e-5 || b.selectWeightedScreen(query).quantized == nil {
			t.Errorf("the largest bound is %g, expected at most 1.5e-5 on the int16 screen", maxBound)
		}
	})
}

func TestWeightedSums_DoNotCopyFloat32Data(t *testing.T) {
	const rowCount, width = 200_000, 32
	b := New(gaussianFeatures(rowCount, width))
	query := backend.WeightedSumQuery{
		Kernels: []backend.WeightedKernel{{Kernel: kernel.Kernel{Family: kernel.RBF, Gamma: 0.25 / width}}},
		Rows:    backend.RowSet{End: 100}, Sources: backend.RowSet{End: 2000},
	}
	for call, maxBytesPerRow := range []uint64{4 * width / 2, 4} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		if _, err := b.WeightedSums(t.Context(), query, nil); err != nil {
			t.Fatal(err)
		}
		runtime.ReadMemStats(&after)
		if bytesPerRow := (after.TotalAlloc - before.TotalAlloc) / rowCount; bytesPerRow > maxBytesPerRow+uint64(min(parallel.ThreadCount, 9)) {
			t.Errorf("call %d allocated %d bytes per row of the data, expected about %d at most", call, bytesPerRow, maxBytesPerRow)
		}
	}
}
