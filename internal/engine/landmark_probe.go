package engine

import (
	"context"
	"math"
	"slices"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/kernelmean"
	"github.com/mmdcritic/mmdcritic/internal/landmark"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/selection"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

const (
	// screenFailureProbability bounds the probability that any landmark interval of a run is wrong.
	screenFailureProbability = 1e-9
	// minProbedPassTime is the estimated time of an all-pairs pass below which a probe would add too much to it.
	minProbedPassTime = 300 * time.Millisecond
	// maxLandmarkTimeRatio is the most that the landmark screen's predicted time may be, relative to the all-pairs pass, for
	// model.AutoScreen to choose it. The margin allows for an error in the prediction.
	maxLandmarkTimeRatio = 0.75
)

// planLandmarks returns the plan of the landmark screen for the features of one pass and kernels of one metric, or nil if they get
// the all-pairs pass, which would take allPairsTime.
func (p *SweepPlan) planLandmarks(ctx context.Context, features matrix.Features, kernels []kernel.Kernel, costs landmark.CostModel, allPairsTime time.Duration) (*landmark.Plan, error) {
	const minRowsPerPoolRow, minPoolRowsPerSelection = 6, 4
	runs, selectedCount := p.listProbeRuns(features.Len(), kernels), 0
	for _, run := range runs {
		selectedCount = max(selectedCount, run.settings.PrototypeCount+run.settings.CriticismCount)
	}
	poolSize, maxSeconds := landmark.CountPoolRows(features.Len(), selectedCount), math.Inf(1)
	if p.sweep[0].Screen != model.LandmarkScreen {
		poolSize, maxSeconds = min(poolSize, features.Len()/minRowsPerPoolRow), maxLandmarkTimeRatio*allPairsTime.Seconds()
		if p.sweep[0].Screen != model.AutoScreen || allPairsTime < minProbedPassTime || poolSize < max(minPoolRowsPerSelection*selectedCount, landmark.MinRowCount) {
			return nil, nil //nolint:nilnil // a nil plan selects the all-pairs pass
		}
		if !isProbeAffordable(newWorkload(features), poolSize, slice.Map(runs, func(run resolvedRun) model.Settings { return run.settings }), allPairsTime) {
			return nil, nil //nolint:nilnil // a nil plan selects the all-pairs pass
		}
	}
	if features.Len() < landmark.MinRowCount {
		return nil, nil //nolint:nilnil // a nil plan selects the all-pairs pass
	}
	probe, err := landmark.NewProbe(ctx, features, kernels, poolSize, p.sweep[0].Seed)
	if err != nil {
		return nil, err
	}
	for _, run := range runs {
		if _, err := run.selectIn(ctx, newProbePartition(probe, kernels), func() {}); err != nil {
			return nil, err
		}
	}
	const kernelsPerRun = 2 // the criticisms may have their own
	return probe.NewPlan(ctx, costs, screenFailureProbability/float64(kernelsPerRun*len(p.listPasses())), maxSeconds)
}

// isProbeAffordable reports whether the selections of sweep on a pool of poolSize rows add little to the time of the sweep on workload.
// Where they do not, selection takes much of that time under either screen.
func isProbeAffordable(workload cpu.Workload, poolSize int, sweep []model.Settings, allPairsTime time.Duration) bool {
	const maxTimeFraction = 0.05
	estimateSelectionTime := func(rowCount int) time.Duration {
		return estimateSelectionCost([]int{rowCount}, workload.Width, workload.IsUint8, sweep).Time
	}
	return estimateSelectionTime(poolSize).Seconds() <= maxTimeFraction*(allPairsTime+estimateSelectionTime(workload.RowCount)).Seconds()
}

// listProbeRuns returns, for the runs that use any of kernels, distinct selections that need means as accurate as theirs do in a
// pass over rowCount rows.
func (p *SweepPlan) listProbeRuns(rowCount int, kernels []kernel.Kernel) (runs []resolvedRun) {
	for index := range p.sweep {
		run := p.resolveRun(index)
		if method, err := selection.LookupMethod(run.settings.Method); err == nil {
			run.settings.Method = method.ProbeMethod
		}
		if run.settings.Local { // a class gets its share of the selection
			share := float64(rowCount) / float64(p.features.Len())
			run.settings.PrototypeCount = int(math.Ceil(share * float64(run.settings.PrototypeCount)))
			run.settings.CriticismCount = int(math.Ceil(share * float64(run.settings.CriticismCount)))
		}
		run.settings.PerLabel = true // clamps the counts to the size of the pool
		if (slices.Contains(kernels, run.kernel) || slices.Contains(kernels, run.criticismKernel)) && !slices.Contains(runs, run) {
			runs = append(runs, run)
		}
	}
	return runs
}

// newProbePartition returns the partition of the probe's pool. Only the means under probedKernels are recorded.
func newProbePartition(probe *landmark.Probe, probedKernels []kernel.Kernel) rowPartition {
	return rowPartition{
		source: kernelmean.Source{Features: probe.Features, Backend: probe.Backend()},
		screen: func(ctx context.Context, k kernel.Kernel) (backend.Sums, refinersByClass, error) {
			if !slices.Contains(probedKernels, k) {
				sums, err := sumOnCPU(ctx, probe.Features, k)
				return sums, nil, err
			}
			sums, refiner := probe.Sums(k)
			return sums, refinersByClass{0: refiner}, nil
		},
	}
}
