package gpu_test

import (
	"errors"
	"os"
	"slices"
	"testing"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/gpu"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

func TestProtocol_ForwardsSubsetSumsAndNeighbours(t *testing.T) {
	t.Setenv(gpu.PathVariable, os.Args[0])
	const rows, count = 301, 3
	f, subsets := generateFeatures("bytes", rows, 9), backend.NewSubsets(count, rows)
	for row := range rows {
		subsets.Add(row%count, row)
	}
	var values [2][]float64
	var others [2][]int32
	for i, b := range []backend.Backend{loadFeatures(t, startHelper(t), f), cpu.New(f)} {
		distances := make([]float64, rows)
		sums, sumsErr := b.SubsetSums(t.Context(), kernel.Kernel{Family: kernel.Laplacian, Gamma: 0.3}, subsets, backend.AllTiles(rows), ignoreProgress)
		found, foundErr := b.Neighbours(t.Context(), count, ignoreProgress)
		if err := errors.Join(sumsErr, foundErr, b.Manhattan(t.Context(), []int{7}, [][]float64{distances})); err != nil {
			t.Fatal(err)
		}
		values[i], others[i] = slices.Concat(sums.Within, sums.Rows, sums.First, found.Squared, distances), found.Rows
	}
	if !slices.Equal(others[0], others[1]) || !floats.EqualApprox(values[0], values[1], 1e-13) {
		t.Error("the helper's results are not those of the back end that it serves")
	}
}
