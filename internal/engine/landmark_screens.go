package engine

import (
	"context"
	"slices"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/backend/fallback"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/landmark"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

// divertToLandmarks splits pending into a pass for each metric whose kernels get the landmark screen, and an all-pairs pass for the
// other kernels. It omits the kernels whose screens it loads from the cache, and passes with no kernel.
func (e *sweepExecution) divertToLandmarks(ctx context.Context, pending pendingPass) (passes []pendingPass, err error) {
	features := pending.takeFeatures(e.features)
	for _, metric := range kernel.Metrics {
		isDiverted := func(k kernel.Kernel) bool { return k.Family.Metric() == metric && landmark.SupportsKernel(k.Family) }
		diverted := pending.filterKernels(features, isDiverted)
		if len(diverted.kernels) == 0 {
			continue
		}
		costs := landmark.NewCostModel(newWorkload(features), metric, float64(time.Hour)/float64(e.backend.EstimateTime(time.Hour)))
		plan, err := e.planLandmarks(ctx, features, diverted.kernels, costs, e.backend.EstimateTime(diverted.cpuTime))
		if err != nil {
			return nil, err
		}
		if plan == nil {
			continue
		}
		pending = pending.filterKernels(features, func(k kernel.Kernel) bool { return !isDiverted(k) })
		e.refinementTime += toDuration(plan.Seconds - plan.BuildSeconds())
		cached, err := e.loadCachedScreens(ctx, diverted, costs, plan.LandmarkCount())
		if err != nil {
			return nil, err
		}
		diverted = diverted.filterKernels(features, func(k kernel.Kernel) bool { return !slices.Contains(cached, k) })
		diverted.landmarkPlan = plan.Restrict(diverted.kernels)
		passes = append(passes, diverted)
	}
	return slices.DeleteFunc(append(passes, pending), func(pass pendingPass) bool { return len(pass.kernels) == 0 }), nil
}

// loadCachedScreens attaches the cached screens of pass, and returns their kernels. It skips a screen with under half of
// landmarkCount landmarks, since refining that would take longer than building another.
func (e *sweepExecution) loadCachedScreens(ctx context.Context, pass pendingPass, costs landmark.CostModel, landmarkCount int) (loaded []kernel.Kernel, err error) {
	if pass.coordinator == nil {
		return nil, nil
	}
	for _, k := range pass.kernels {
		encoded, err := pass.coordinator.GetScreen(ctx, pass.digest, k, e.sweep[0].Backend)
		if err != nil {
			return nil, err
		}
		if encoded == nil {
			continue
		}
		screen, err := landmark.DecodeScreen(ctx, encoded, pass.takeFeatures(e.features), k, costs)
		if err != nil {
			return nil, err
		}
		if 2*screen.LandmarkCount() >= landmarkCount {
			e.attachScreen(pass, screen)
			loaded, e.backend.HasExternalSums = append(loaded, k), true
		}
	}
	return loaded, nil
}

// buildScreens builds, attaches and caches the landmark screens of pass, whose features e.backend must hold.
func (e *sweepExecution) buildScreens(ctx context.Context, pass pendingPass, features matrix.Features, progress func(fraction float64)) error {
	backends := newLandmarkBackends(features, e.backend)
	runTask := func(ctx context.Context, task *landmark.Task, seconds float64, consume func(backend.PartialSums), progress func(float64)) error {
		if pass.coordinator == nil || !pass.coordinator.ShouldShard(toDuration(seconds)) {
			return backends.RunTask(ctx, task, seconds, consume, progress)
		}
		encoded, err := task.Encode()
		if err != nil {
			return err
		}
		e.backend.HasExternalSums = true
		result, err := pass.coordinator.RunSharded(ctx, ShardedPass{
			Digest: pass.digest, Task: encoded, RowCount: features.Len(), TileCount: backend.BlockCount(features.Len()), Kernels: task.Kernels,
			EstimatedTime: toDuration(seconds), SumTiles: newTaskShardFunc(task, backends),
		}, progress)
		if err == nil {
			consume(result)
		}
		return err
	}
	screens, err := pass.landmarkPlan.Build(ctx, backends, runTask, progress)
	if err != nil {
		return err
	}
	for _, screen := range screens {
		e.attachScreen(pass, screen)
		if screen.Checkpoint != nil && screen.IsCheckpointDue() {
			if err := screen.Checkpoint(ctx); err != nil {
				return err
			}
		}
	}
	return nil
}

// attachScreen makes screen the source of its kernel's means in pass, and connects it to the all-pairs pass and the cache.
func (e *sweepExecution) attachScreen(pass pendingPass, screen *landmark.Screen) {
	allPairs := pass.filterKernels(pass.takeFeatures(e.features), func(k kernel.Kernel) bool { return k == screen.Kernel() })
	destination := allPairs.destinations[0]
	destination.landmarks, allPairs.landmarkPlan = screen, nil
	if e.sweep[0].Screen == model.AutoScreen {
		screen.MaxSeconds = e.backend.EstimateTime(allPairs.cpuTime).Seconds()
	}
	screen.SumAllPairs = func(ctx context.Context) (backend.Sums, error) {
		err := e.runPasses(ctx, []pendingPass{allPairs}, 0)
		return destination.sums, err
	}
	if pass.coordinator == nil {
		return
	}
	screen.Checkpoint = func(ctx context.Context) error {
		encoded, err := screen.Encode()
		if err != nil {
			return err
		}
		return pass.coordinator.PutScreen(ctx, pass.digest, screen.Kernel(), encoded, model.BackendChoice(e.backend.Name()))
	}
}

// cacheScreens stores each landmark screen that has gained more work than storing it takes.
func (e *sweepExecution) cacheScreens(ctx context.Context) error {
	for _, k := range slices.Concat(e.screened...) {
		if k.landmarks != nil && k.landmarks.Checkpoint != nil && k.landmarks.IsWorthSaving() {
			if err := k.landmarks.Checkpoint(ctx); err != nil {
				return err
			}
		}
	}
	return nil
}

// newLandmarkBackends returns the back ends for features, which b must hold.
func newLandmarkBackends(features matrix.Features, b *fallback.Backend) landmark.Backends {
	host, isCPU := b.Backend.(*cpu.Backend)
	if !isCPU {
		host = cpu.New(features)
	}
	return landmark.Backends{Features: features, Active: b, Host: host}
}

// newTaskShardFunc returns the function that computes a shard of task, whose tiles are blocks of rows.
func newTaskShardFunc(task *landmark.Task, b landmark.Backends) TileSumFunc {
	return func(ctx context.Context, kernels []kernel.Kernel, blocks backend.TileRange, progress func(float64)) (backend.PartialSums, error) {
		result, err := task.Compute(ctx, b, kernels, blocks.From*backend.BlockRows, min(blocks.To*backend.BlockRows, b.Features.Len()), progress)
		result.UsedGPU = model.BackendChoice(b.Active.Name()) == model.CUDABackend
		return result, err
	}
}
