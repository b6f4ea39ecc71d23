package engine

import (
	"context"
	"slices"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/backend/fallback"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/landmark"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/version"
)

// minCachedPassTime is the duration below which recomputing a pass is as fast as caching it.
const minCachedPassTime = 5 * time.Millisecond

// A pendingPass is the part of a pass that the cache does not hold.
type pendingPass struct {
	allPairsPass                   // with only the kernels whose sums are missing
	destinations []*screenedKernel // for those kernels
	cpuTime      time.Duration     // estimated, for all pairs
	landmarkPlan *landmark.Plan    // replaces the all-pairs pass unless it is nil

	coordinator Coordinator // nil if the pass is too short to cache or distribute
	digest      backend.Digest
}

// loadCachedSums returns the cached all-pairs sums, and the passes that will fill in the missing ones. coordinator may be nil.
func (p *SweepPlan) loadCachedSums(ctx context.Context, coordinator Coordinator) (screened screenedPasses, pending []pendingPass, hasCacheHit bool, err error) {
	for _, pass := range p.listPasses() {
		features, kernelSums := pass.takeFeatures(p.features), make([]backend.Sums, len(pass.kernels))
		entries := make([]screenedKernel, len(pass.kernels))
		whole := pendingPass{allPairsPass: pass}
		if passTime := estimatePassTime(features, pass.kernels); coordinator != nil && (passTime > minCachedPassTime || coordinator.ShouldShard(passTime)) {
			whole.coordinator, whole.digest = coordinator, computeDigest(version.Get(), features)
		}
		if whole.coordinator != nil && p.sweep[0].Screen != model.LandmarkScreen {
			if kernelSums, err = coordinator.Get(ctx, whole.digest, pass.kernels, p.sweep[0].Backend); err != nil {
				return nil, nil, false, err
			}
		}
		for i := range entries {
			entries[i].sums, whole.destinations = kernelSums[i], append(whole.destinations, &entries[i])
		}
		missing := whole.filterKernels(features, func(k kernel.Kernel) bool { return kernelSums[slices.Index(pass.kernels, k)].Value == nil })
		if len(missing.kernels) > 0 {
			pending = append(pending, missing)
		}
		screened, hasCacheHit = append(screened, entries), hasCacheHit || len(missing.kernels) < len(pass.kernels)
	}
	return screened, pending, hasCacheHit, nil
}

// filterKernels returns the pass, whose rows have the given features, with only the kernels that keep accepts.
func (p pendingPass) filterKernels(features matrix.Features, keep func(kernel.Kernel) bool) pendingPass {
	filtered := p
	filtered.kernels, filtered.destinations = nil, nil
	for i, k := range p.kernels {
		if keep(k) {
			filtered.kernels, filtered.destinations = append(filtered.kernels, k), append(filtered.destinations, p.destinations[i])
		}
	}
	filtered.cpuTime = estimatePassTime(features, filtered.kernels)
	return filtered
}

// estimatedTime returns the time of the pass under its screen.
func (p pendingPass) estimatedTime() time.Duration {
	if p.landmarkPlan != nil {
		return toDuration(p.landmarkPlan.BuildSeconds())
	}
	return p.cpuTime
}

func sumPassTimes(passes []pendingPass) (total time.Duration) {
	for _, pass := range passes {
		total += pass.estimatedTime()
	}
	return total
}

// runPasses computes and caches the results of passes, and then loads the whole dataset into the back end. Together they advance the
// progress by timeFraction.
func (e *sweepExecution) runPasses(ctx context.Context, passes []pendingPass, timeFraction float64) error {
	totalTime := max(sumPassTimes(passes), 1)
	for _, pass := range passes {
		features, passFraction := pass.takeFeatures(e.features), timeFraction*float64(pass.estimatedTime())/float64(totalTime)
		reportStep := func(step string) func(float64) {
			return func(fraction float64) {
				e.progress(model.Progress{Step: step, Fraction: e.doneFraction + fraction*passFraction})
			}
		}
		err := e.backend.Load(ctx, features)
		switch {
		case err != nil:
		case pass.landmarkPlan != nil:
			err = e.buildScreens(ctx, pass, features, reportStep("comparing rows with landmarks"))
		default:
			err = pass.runAllPairs(ctx, e.backend, reportStep("comparing all pairs of rows"))
		}
		if err != nil {
			return err
		}
		e.doneFraction += passFraction
	}
	return e.backend.Load(ctx, e.features)
}

// runAllPairs computes and caches the sums of the pass, whose features b must hold.
func (p pendingPass) runAllPairs(ctx context.Context, b *fallback.Backend, progress func(fraction float64)) error {
	result, err := p.sumAllTiles(ctx, b, progress)
	if err == nil && p.coordinator != nil {
		err = p.coordinator.Put(ctx, p.digest, p.kernels, result)
	}
	for i, sums := range result.Sums {
		p.destinations[i].sums = sums
	}
	return err
}

// sumAllTiles computes the pass in shards if it is long, and otherwise in one call.
func (p pendingPass) sumAllTiles(ctx context.Context, b *fallback.Backend, progress func(fraction float64)) (backend.PartialSums, error) {
	allTiles, estimatedTime := backend.AllTiles(b.RowCount()), b.EstimateTime(p.cpuTime)
	if p.coordinator == nil || !p.coordinator.ShouldShard(estimatedTime) {
		return b.SumTiles(ctx, p.kernels, allTiles, progress)
	}
	b.HasExternalSums = true
	result, err := p.coordinator.RunSharded(ctx, ShardedPass{
		Digest: p.digest, RowCount: b.RowCount(), TileCount: allTiles.To, Kernels: p.kernels, EstimatedTime: estimatedTime, SumTiles: b.SumTiles,
	}, progress)
	if err != nil || !result.UsedGPU {
		return result, err
	}
	// A single shard cannot be audited, so the total is, whichever worker had the GPU.
	if auditErr := b.AuditSums(ctx, p.kernels, result.Sums); auditErr != nil {
		if err := b.SwitchToCPU(ctx, auditErr); err != nil {
			return backend.PartialSums{}, err
		}
		return b.SumTiles(ctx, p.kernels, allTiles, progress)
	}
	return result, nil
}
