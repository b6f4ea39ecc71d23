package cpu

import (
	"time"

	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
)

// A coreThroughput is the operations per second of one recent core.
type coreThroughput struct {
	uint8MultiplyAdds, floatMultiplyAdds float64
	uint8L1Terms                         float64 // an L1 term of floating-point data costs two multiply-adds
	kernelValues                         float64
	subsetAdds                           float64 // kernel values added to a subset's sum
}

// monomialsPerSecond is the throughput of a monomialExpansion, on any instruction set.
const monomialsPerSecond = 2e9

// A Workload is the size of a job.
type Workload struct {
	RowCount, Width int
	IsUint8         bool            // the features are uint8
	Kernels         []kernel.Family // summed over all pairs, one for each gamma
	ExactRowCount   int             // exact kernel rows, over all kernels
}

// Estimate returns the approximate time of the all-pairs sums, and of the exact rows that selection needs.
func (w Workload) Estimate() (sums, selection time.Duration) {
	throughput := supportedInstructionSets()[0].throughput
	var perPair, monomials float64
	counted := map[kernel.Metric]bool{}
	for _, family := range w.Kernels {
		if k := (kernel.Kernel{Family: family}); hasLinearTimeSums(k, w.RowCount, w.Width) {
			monomials += newExpansion(k).monomialCount(w.Width)
			continue
		}
		if perPair += 1 / throughput.kernelValues; !counted[family.Metric()] {
			perPair, counted[family.Metric()] = perPair+w.secondsPerSummedPair(supportedInstructionSets()[0], family.Metric()), true
		}
	}
	rows, threads := float64(w.RowCount), float64(parallel.ThreadCount)

	// An exact row streams the data through each core at bytesPerSecond; then one core ranks the rows.
	const bytesPerSecond, rankedRowsPerSecond = 15e9, 250e6
	elementBytes := 4
	if w.IsUint8 {
		elementBytes = 1
	}
	perExactValue := max(float64(w.Width*elementBytes)/bytesPerSecond, 8*w.secondsPerPair(throughput, kernel.SquaredEuclidean))/threads + 1/rankedRowsPerSecond
	return w.timeForAllPairs(perPair) + toDuration(rows*monomials/monomialsPerSecond/threads), toDuration(rows * float64(w.ExactRowCount) * perExactValue)
}

// EstimateSubsetSums returns the approximate time of Backend.EstimateSubsetSums for subsetCount subsets.
func (w Workload) EstimateSubsetSums(subsetCount int) time.Duration {
	const tableCost = 200 // the cost of evaluating a kernel and filling its lookup tables, in subsets
	throughput := supportedInstructionSets()[0].throughput
	return w.timeForAllPairs(w.secondsPerPair(throughput, kernel.SquaredEuclidean) + float64(subsetCount+tableCost)/throughput.subsetAdds)
}

// EstimateNeighbours returns the approximate time of Backend.Neighbours, which computes each distance twice and also maintains the
// candidate lists.
func (w Workload) EstimateNeighbours() time.Duration {
	return w.timeForAllPairs(3 * w.secondsPerPair(supportedInstructionSets()[0].throughput, kernel.SquaredEuclidean))
}

// secondsPerPair returns the time to compute the metric of one pair.
func (w Workload) secondsPerPair(throughput coreThroughput, metric kernel.Metric) float64 {
	uint8Rate, floatRate := throughput.uint8MultiplyAdds, throughput.floatMultiplyAdds
	if metric == kernel.Manhattan {
		uint8Rate, floatRate = throughput.uint8L1Terms, throughput.floatMultiplyAdds/2
	}
	if w.IsUint8 {
		return float64(w.Width) / uint8Rate
	}
	return float64(w.Width) / floatRate
}

// secondsPerSummedPair is secondsPerPair for Sums, which can usually use int16 quantization.
func (w Workload) secondsPerSummedPair(set *instructionSet, metric kernel.Metric) float64 {
	if !w.IsUint8 && metric != kernel.Manhattan && set.supportsInt16(w.RowCount, w.Width) {
		return w.secondsPerPair(set.throughput, metric) / float32Cost
	}
	return w.secondsPerPair(set.throughput, metric)
}

func (w Workload) timeForAllPairs(perPair float64) time.Duration {
	return toDuration(float64(w.RowCount) * float64(w.RowCount) / 2 * perPair / float64(parallel.ThreadCount))
}

func toDuration(seconds float64) time.Duration { return time.Duration(seconds * float64(time.Second)) }
