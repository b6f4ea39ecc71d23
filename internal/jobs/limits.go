package jobs

import (
	"cmp"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/config"
)

// processLimits are the limits that environment variables set for every process that runs jobs.
type processLimits struct {
	memoryBudget     int64         // bytes, for all of the process's jobs together
	sumCacheBytes    int64         // the size limit of the database's cache of kernel sums
	longJobThreshold time.Duration // a longer job goes to the long queue, and a longer pass is split into shards
}

func readLimits() (processLimits, error) {
	memory, memoryErr := config.MemoryBudget()
	cacheSize, cacheErr := config.KernelMeanCacheSize()
	threshold, thresholdErr := config.LongJobThreshold()
	return processLimits{memory, cacheSize, threshold}, cmp.Or(memoryErr, cacheErr, thresholdErr)
}
