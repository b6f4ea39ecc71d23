package engine

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/backend/fallback"
	"github.com/mmdcritic/mmdcritic/internal/kernelmean"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

// Execute screens the kernel means of the whole sweep, and then makes each run's selection in order, passing its result to onResult.
// It calls progress often, from one goroutine at a time.
func (p *SweepPlan) Execute(ctx context.Context, progress func(model.Progress), onResult func(index int, r *model.RunResult) error) error {
	return p.ExecuteWith(ctx, nil, progress, onResult)
}

// A sweepExecution is the state of one call of ExecuteWith.
type sweepExecution struct {
	*SweepPlan
	coordinator Coordinator // nil for none
	backend     *fallback.Backend
	screened    screenedPasses

	refinementTime time.Duration // predicted, for all landmark screens
	progress       func(model.Progress)
	doneFraction   float64 // of the estimated time: the steps that have finished
}

// ExecuteWith is Execute with the sum cache and the workers of coordinator, which may be nil. It skips cancelled runs.
func (p *SweepPlan) ExecuteWith(ctx context.Context, coordinator Coordinator, progress func(model.Progress), onResult func(index int, r *model.RunResult) error) error {
	start, e := time.Now(), &sweepExecution{SweepPlan: p, coordinator: coordinator, progress: progress}
	screened, pending, hasCacheHit, err := p.loadCachedSums(ctx, coordinator)
	if err != nil {
		return err
	}
	if e.backend, err = fallback.Open(ctx, p.features, p.sweep[0].Backend, p.estimateScreenTime(pending)); err != nil {
		return err
	}
	defer e.backend.Close()
	e.screened, e.backend.HasExternalSums = screened, hasCacheHit
	if err := e.screenMeans(ctx, pending); err != nil {
		return err
	}
	sharedTimings := model.Timings{Features: p.preparationTime, KernelMeans: time.Since(start)}

	rowFraction := (1 - e.doneFraction) / float64(p.countRowsToSelect())
	onSelect := func() {
		e.doneFraction = min(1, e.doneFraction+rowFraction)
		progress(model.Progress{Step: "selecting rows", Fraction: e.doneFraction})
	}
	for index := range p.sweep {
		executeRun := func(ctx context.Context) error {
			start := time.Now()
			// A run that was cancelled during the all-pairs pass of a class leaves that class loaded.
			if err := e.backend.Load(ctx, e.features); err != nil {
				return err
			}
			result, err := e.computeResultWithRetry(ctx, index, onSelect)
			if err != nil {
				return err
			}
			result.Timings = sharedTimings
			result.Timings.Selection = time.Since(start)
			return onResult(index, result)
		}
		if coordinator == nil {
			err = executeRun(ctx)
		} else {
			err = coordinator.RunCancellable(ctx, index, executeRun)
		}
		if err != nil && !errors.Is(err, model.ErrCancelled) {
			return err
		}
	}
	return e.cacheScreens(ctx)
}

// screenMeans chooses the screen of each pending kernel, and runs the passes that follow from that.
func (e *sweepExecution) screenMeans(ctx context.Context, pending []pendingPass) error {
	var passes []pendingPass
	for _, pass := range pending {
		parts, err := e.divertToLandmarks(ctx, pass)
		if err != nil {
			return err
		}
		passes = append(passes, parts...)
	}
	passTime := sumPassTimes(passes)
	// The back end was chosen before any probe, for the landmark screen's time on typical data.
	if err := e.backend.ReviseEstimate(ctx, passTime+e.refinementTime); err != nil {
		return err
	}
	selectionTime := e.refinementTime + estimateSelectionCost(e.listPartitionSizes(), e.features.Width, e.features.Uint8 != nil, e.sweep).Time
	return e.runPasses(ctx, passes, float64(passTime)/float64(passTime+selectionTime+1))
}

// computeResultWithRetry is computeResult, except that if sums from a GPU, another worker or the cache violate their bounds,
// it invalidates the cache, screens all means again on this CPU and tries again.
func (e *sweepExecution) computeResultWithRetry(ctx context.Context, index int, onSelect func()) (*model.RunResult, error) {
	result, selectionErr := e.computeResult(ctx, e.backend, index, e.screened, onSelect)
	if !errors.Is(selectionErr, kernelmean.ErrBoundViolated) || !e.backend.HasExternalSums {
		return result, selectionErr
	}
	var err error
	if e.coordinator != nil {
		err = e.coordinator.Invalidate(ctx)
	}
	if err := cmp.Or(err, e.backend.SwitchToCPU(ctx, selectionErr)); err != nil {
		return nil, err
	}
	retry := *e
	retry.progress, retry.backend.HasExternalSums = func(model.Progress) {}, false
	screened, pending, _, err := e.loadCachedSums(ctx, nil)
	if err == nil {
		err = retry.screenMeans(ctx, pending)
	}
	if err != nil {
		return nil, err
	}
	e.screened = screened
	return e.computeResult(ctx, e.backend, index, e.screened, onSelect)
}
