package cpu

import (
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
)

// ValueTimes are the approximate seconds that this machine, on all its threads, takes for one unit of work.
type ValueTimes struct {
	Screened    float64 // a kernel value in Sums or WeightedSums
	Exact       float64 // a kernel value in float64
	MultiplyAdd float64 // in float64, as Project does with a basis's factor
}

// EstimateValueTimes returns the ValueTimes of a kernel with the given metric. It ignores w.Kernels and w.ExactRowCount.
func (w Workload) EstimateValueTimes(metric kernel.Metric) ValueTimes {
	// A float64 distance has half the lanes of a float32 one, and subtracts as well as multiplies.
	const exactFloatCost, exactEvaluationCost = 3, 8
	set, threads := supportedInstructionSets()[0], float64(parallel.ThreadCount)
	exactMetric := w.secondsPerPair(set.throughput, metric)
	if !w.IsUint8 {
		exactMetric *= exactFloatCost
	}
	return ValueTimes{
		Screened:    (w.secondsPerSummedPair(set, metric) + 1/set.throughput.kernelValues) / threads,
		Exact:       (exactMetric + exactEvaluationCost/set.throughput.kernelValues) / threads,
		MultiplyAdd: 2 / set.throughput.floatMultiplyAdds / threads,
	}
}
