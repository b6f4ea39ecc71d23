package twosample

import (
	"time"

	"github.com/mmdcritic/mmdcritic/internal/analysis/twosample/columns"
	"github.com/mmdcritic/mmdcritic/internal/analysis/twosample/groups"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
)

// EstimateAllPairsTime returns the approximate CPU time of the all-pairs pass of a PermutationTest, which is 0 if it makes none.
func EstimateAllPairsTime(w cpu.Workload, permutationCount int) time.Duration {
	switch {
	case w.RowCount <= maxExactRows:
		return w.EstimateSubsetSums(permutationCount)
	case w.RowCount <= MaxAllPairsRows:
		return w.EstimateSubsetSums(0)
	}
	return 0
}

// EstimateLinearTime returns the approximate time of a DriftTest and of a PermutationTest, apart from the all-pairs pass.
func EstimateLinearTime(w cpu.Workload, permutationCount int) time.Duration {
	// Each figure is in nanoseconds on one core.
	const perCell, perLandmarkPair, perLandmarkTerm, perPermutation, perPermutedColumn = 60, 3, 0.07, 20_000, 150
	rows, width := float64(w.RowCount), float64(w.Width)
	perRow := width*perCell + float64(countLandmarks(w.Width))*(perLandmarkPair+width*perLandmarkTerm)
	return time.Duration((rows*perRow + float64(permutationCount)*(perPermutation+width*perPermutedColumn)) / float64(parallel.ThreadCount))
}

// EstimateScratchBytes returns the approximate memory of the splits, and of the statistics of the columns.
func EstimateScratchBytes(w cpu.Workload, permutationCount int) int64 {
	const bytesPerStatistic = 8 // by group
	statisticCount := 20*min(w.Width, columns.MaxDetailedCount) + 3*w.Width
	return int64(min(w.RowCount, maxExactRows))*int64(permutationCount)/8 + int64(statisticCount)*bytesPerStatistic*int64(min(w.RowCount, groups.MaxCount))
}
