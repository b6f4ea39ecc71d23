package selection

import (
	"time"

	"github.com/mmdcritic/mmdcritic/internal/kernelmean"
	"github.com/mmdcritic/mmdcritic/internal/parallel"
	"github.com/mmdcritic/mmdcritic/internal/selection/exchange"
	"github.com/mmdcritic/mmdcritic/internal/selection/medoids"
)

// A Cost is the approximate cost of a method or criticism rule, after the all-pairs pass.
type Cost struct {
	GramRows int           // work on the data, in Gram rows computed one at a time; each step of the greedy method costs one
	Time     time.Duration // all other work
	Memory   int64         // bytes
}

// batchSpeedup is the number of Gram rows that cost as much as one when they are computed in a batch.
const batchSpeedup = 6

// cachedValuesPerNanosecond is the throughput of linear combinations of cached kernel values.
const cachedValuesPerNanosecond = 4

func estimateGreedyCost(_, _, count int) Cost { return Cost{GramRows: count} }

// estimateWeightedCost returns the cost of ProtoDash, which is also a lower bound for ProtoGreedy.
func estimateWeightedCost(rowCount, _, count int) Cost {
	cachedCount := min(count, gramCacheBytes/8/rowCount)
	combinedValues := float64(count) * float64(count) / 2 * float64(rowCount+count)
	return Cost{
		GramRows: count + (count-cachedCount)*(count-cachedCount)/2/batchSpeedup,
		Time:     time.Duration(combinedValues / cachedValuesPerNanosecond),
		Memory:   8*int64(cachedCount+max(cachedCount/2, kernelmean.MaxRank(rowCount)))*int64(rowCount) + 12*int64(count)*int64(count),
	}
}

func estimateRefinedCost(rowCount, _, count int) Cost {
	roundCount, poolSize := countExchangeRounds(rowCount, count), min(rowCount, maxPoolSize)
	return Cost{
		GramRows: 2*count + roundCount*(2*count+poolSize)/batchSpeedup,
		Time:     time.Duration(roundCount) * exchange.EstimateTime(poolSize),
		Memory:   4*int64(poolSize*poolSize) + 64*int64(rowCount),
	}
}

func estimateKMedoidsCost(rowCount, width, count int) Cost {
	scanCount := medoids.EstimateScanCount(rowCount, width, count)
	swapEvaluationTime := time.Duration(scanCount) * time.Duration(rowCount/parallel.ThreadCount) // one nanosecond per row
	return Cost{GramRows: scanCount / batchSpeedup, Time: swapEvaluationTime, Memory: 256 * int64(rowCount)}
}

// estimateLogDetCost returns the cost of the logdet rule's Cholesky factor.
func estimateLogDetCost(rowCount, count int) Cost {
	valueCount := int64(count) * int64(rowCount)
	return Cost{Time: time.Duration(valueCount * int64(count) / 2 / cachedValuesPerNanosecond), Memory: 8 * valueCount}
}

func estimateZeroCost(_, _ int) Cost { return Cost{} }
