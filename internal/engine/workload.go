package engine

import (
	"fmt"

	"github.com/mmdcritic/mmdcritic/internal/model"
)

// EstimateWorkload returns the approximate time and memory that workload needs on this machine.
func EstimateWorkload(workload model.Workload) model.Cost {
	switch w := workload.(type) {
	case model.SweepWorkload:
		cost := EstimateSweepCost(w.Dataset, w.Settings, w.CachedKernels...)
		if w.TestDataset != nil {
			cost.Memory += estimateFeatureMemory(*w.TestDataset, w.Settings[0].Scale)
		}
		return cost
	case model.AuditWorkload:
		return estimateAuditCost(w)
	case model.MapWorkload:
		return estimateMapCost(w.Dataset, w.Scale)
	case model.SeriesWorkload:
		return estimateSeriesCost(w)
	case model.TwoSampleWorkload:
		return EstimateTwoSampleCost(w.A, w.B, w.Settings)
	}
	panic(fmt.Sprintf("no cost model for workload type %T", workload))
}
