package engine

import (
	"cmp"
	"slices"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/analysis/featureweights"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/landmark"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/selection"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// EstimateSweepCost returns the approximate cost of a sweep on this machine, from the shape of the data and the CPU's
// instruction set. The all-pairs passes of the cached kernels take no time.
func EstimateSweepCost(data dataset.Summary, sweep []model.Settings, cached ...model.RequestedKernel) model.Cost {
	if data.FilteredRowCount > 0 { // all rows are loaded, and those of the subset are copied
		cost := EstimateSweepCost(data.WithoutFilteredRows(), sweep, cached...)
		cost.Memory += int64(data.RowCount) * int64(data.FeatureCount*data.Precision.Size())
		return cost
	}
	scale := sweep[0].Scale
	isUnscaled := (scale == dataset.Pixel || scale == dataset.None) && data.MissingCount == 0
	isUint8 := isUnscaled && (data.Precision == matrix.Uint8 || data.DefaultScale == dataset.Pixel)
	passSizes, kernels := []int{data.RowCount}, listUncachedKernels(sweep, cached)
	if sweep[0].Scope() != model.Global {
		passSizes = model.ClassSizes(data)
	}
	var totalPassTime time.Duration
	if len(kernels) > 0 {
		for _, rowCount := range passSizes {
			totalPassTime += estimateScreenTime(cpu.Workload{RowCount: rowCount, Width: data.FeatureCount, IsUint8: isUint8, Kernels: kernels}, sweep[0])
		}
	}
	partitionSizes := []int{data.RowCount}
	if sweep[0].PerLabel {
		partitionSizes = passSizes
	}
	selectionCost := estimateSelectionCost(partitionSizes, data.FeatureCount, isUint8, sweep)

	// A value is held as read, as a feature if scaling copies it, and in the back end's packed form.
	bytesPerValue := data.Precision.Size()
	if !isUnscaled || data.Precision == "" {
		bytesPerValue += 8
	}
	if isUint8 {
		bytesPerValue += 2
	} else {
		bytesPerValue += 4
	}
	bytesPerRow := data.FeatureCount*bytesPerValue + 16*len(listUncachedKernels(sweep, nil)) + 80
	if scale == dataset.Learned && len(cached) == 0 { // otherwise the weights are cached too
		totalPassTime += featureweights.EstimateTime(data.RowCount, data.FeatureCount)
	}
	return model.Cost{Time: totalPassTime + selectionCost.Time, Memory: int64(data.RowCount)*int64(bytesPerRow) + selectionCost.Memory}
}

// estimateFeatureMemory returns the approximate bytes that a dataset's values and features take, with the sums of one kernel.
func estimateFeatureMemory(data dataset.Summary, scale dataset.Scale) int64 {
	return EstimateSweepCost(data, []model.Settings{{Kernel: kernel.RBF, Scale: scale}}).Memory
}

// estimatePassTime returns the approximate CPU time of an all-pairs pass.
func estimatePassTime(features matrix.Features, kernels []kernel.Kernel) time.Duration {
	passTime, _ := newWorkload(features, kernels...).Estimate()
	return passTime
}

func newWorkload(features matrix.Features, kernels ...kernel.Kernel) cpu.Workload {
	families := slice.Map(kernels, func(k kernel.Kernel) kernel.Family { return k.Family })
	return cpu.Workload{RowCount: features.Len(), Width: features.Width, IsUint8: features.Uint8 != nil, Kernels: families}
}

// estimateScreenTime returns the approximate CPU time of screening the means of workload for runs with the settings s, on typical data.
func estimateScreenTime(workload cpu.Workload, s model.Settings) time.Duration {
	allPairsTime, _ := workload.Estimate()
	if s.Screen == model.AllPairsScreen || slices.ContainsFunc(workload.Kernels, func(f kernel.Family) bool { return !landmark.SupportsKernel(f) }) {
		return allPairsTime
	}
	costs := landmark.NewCostModel(workload, workload.Kernels[0].Metric(), 1)
	return min(allPairsTime, toDuration(costs.EstimateSeconds(len(workload.Kernels), s.PrototypeCount)))
}

// estimateScreenTime returns the approximate CPU time of the plan's pending passes, before any probe.
func (p *SweepPlan) estimateScreenTime(pending []pendingPass) (total time.Duration) {
	for _, pass := range pending {
		workload := newWorkload(p.features, pass.kernels...)
		if pass.rows != nil {
			workload.RowCount = len(pass.rows)
		}
		total += estimateScreenTime(workload, p.sweep[0])
	}
	return total
}

func toDuration(seconds float64) time.Duration { return time.Duration(seconds * float64(time.Second)) }

// listUncachedKernels returns the family of each distinct kernel of the sweep that is not in cached.
func listUncachedKernels(sweep []model.Settings, cached []model.RequestedKernel) (families []kernel.Family) {
	distinct := map[model.RequestedKernel]bool{}
	for _, s := range sweep {
		distinct[model.RequestedKernel{Family: s.Kernel, Gamma: s.Gamma}] = true
		distinct[model.RequestedKernel{Family: cmp.Or(s.CriticismKernel, s.Kernel), Gamma: cmp.Or(s.CriticismGamma, s.Gamma)}] = true
	}
	for k := range distinct {
		if !slices.Contains(cached, k) {
			families = append(families, k.Family)
		}
	}
	return families
}

// listPartitionSizes returns the row count of each partition.
func (p *SweepPlan) listPartitionSizes() []int {
	if !p.sweep[0].PerLabel {
		return []int{p.features.Len()}
	}
	return slice.Map(p.classes, func(c labelClass) int { return len(c.rows) })
}

// countRowsToSelect returns the total number of prototypes and criticisms in the plan's runs.
func (p *SweepPlan) countRowsToSelect() (count int) {
	for _, rowCount := range p.listPartitionSizes() {
		for _, s := range p.sweep {
			prototypeCount, criticismCount := s.ClampCounts(rowCount)
			count += prototypeCount + criticismCount
		}
	}
	return count
}

// estimateSelectionCost returns the cost of a sweep's selections in partitions of the given sizes, one after another.
func estimateSelectionCost(partitionSizes []int, width int, isUint8 bool, sweep []model.Settings) (cost model.Cost) {
	for _, rowCount := range partitionSizes {
		workload := cpu.Workload{RowCount: rowCount, Width: width, IsUint8: isUint8}
		for _, s := range sweep {
			prototypeCount, criticismCount := s.ClampCounts(rowCount)
			// A method or rule without an implementation costs nothing: its run fails before selecting.
			var methodCost, ruleCost selection.Cost
			if method, err := selection.LookupMethod(s.Method); err == nil {
				methodCost = method.EstimateCost(rowCount, width, prototypeCount)
			}
			if rule, err := selection.LookupCriticismRule(s.CriticismRule); err == nil {
				ruleCost = rule.EstimateCost(rowCount, criticismCount)
			}
			workload.ExactRowCount += methodCost.GramRows + criticismCount
			cost.Time, cost.Memory = cost.Time+methodCost.Time+ruleCost.Time, max(cost.Memory, methodCost.Memory, ruleCost.Memory)
		}
		_, gramTime := workload.Estimate()
		cost.Time += gramTime
	}
	return cost
}
