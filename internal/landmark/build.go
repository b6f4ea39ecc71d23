package landmark

import (
	"context"
	"math"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// BuildSeconds returns the predicted time of Build.
func (p *Plan) BuildSeconds() float64 {
	return p.costs.setupSeconds(len(p.landmarks), len(p.bases)) + p.firstLevelSeconds()
}

func (p *Plan) firstLevelSeconds() float64 {
	return p.costs.sumSeconds(p.costs.rowCount, p.firstSampleSize+len(p.landmarks))
}

// Build returns a screen for each of the plan's kernels, with every row at the first level. The kernels share all distances.
func (p *Plan) Build(ctx context.Context, b Backends, runTask TaskRunner, progress func(fraction float64)) ([]*Screen, error) {
	screens, rowCount := slice.Map(p.bases, p.newScreen), p.costs.rowCount
	kernels := slice.Map(p.bases, func(b basis) kernel.Kernel { return b.kernel })
	setupFraction := 1 - p.firstLevelSeconds()/p.BuildSeconds()

	projection := &Task{Kernels: kernels, Sources: p.landmarks, bases: p.bases}
	err := runTask(ctx, projection, p.costs.projectionSeconds(rowCount, len(p.landmarks), len(kernels)), func(result backend.PartialSums) {
		for i, s := range screens {
			floats.AddScaled(s.state.LandmarkMeans, 1/float64(rowCount), result.Totals[i])
			for j, norm := range result.Sums[i].Value {
				s.state.ResidualNorms[result.FirstRow+j] = roundUpToFloat32(norm + result.Sums[i].Bound[j])
			}
		}
	}, func(fraction float64) { progress(fraction * setupFraction) })
	if err != nil {
		return nil, err
	}
	shareSampler(screens)
	if err := certifyVariances(ctx, b.Features, b.Host, screens, countCertificateRows(rowCount)); err != nil {
		return nil, err
	}
	for _, s := range screens {
		s.initLevels()
	}
	if err := drawIncrements(ctx, b.Active, screens, 0); err != nil {
		return nil, err
	}

	firstLevel := &Task{Kernels: kernels, Sources: screens[0].increments[0].sources, Weights: slice.Map(screens, func(s *Screen) []float64 { return s.increments[0].weights })}
	return screens, runTask(ctx, firstLevel, p.firstLevelSeconds(), func(result backend.PartialSums) {
		for i, s := range screens {
			for j, sum := range result.Sums[i].Value {
				s.addIncrement(result.FirstRow+j, 0, sum, result.Sums[i].Bound[j])
			}
		}
	}, func(fraction float64) { progress(setupFraction + fraction*(1-setupFraction)) })
}

func (p *Plan) newScreen(b basis) *Screen {
	s := &Screen{MaxSeconds: math.Inf(1), basis: b, costs: p.costs, savedSeconds: -p.BuildSeconds()}
	s.state.screenParameters = screenParameters{
		Seed: p.seed, FailureProbability: p.failureProbability, FirstSampleSize: p.firstSampleSize,
		Landmarks: p.landmarks, LandmarkMeans: make([]float64, len(p.landmarks)), ExactMeans: map[int32]float64{},
	}
	s.state.rowArrays = newRowArrays(p.costs.rowCount)
	return s
}

func newRowArrays(rowCount int) rowArrays {
	return rowArrays{
		ResidualNorms: make([]float32, rowCount), Means: make([]float32, rowCount), RoundingBounds: make([]float32, rowCount), Levels: make([]uint8, rowCount),
	}
}

// shareSampler gives screens one sampler, and sets their Range. A row's density is its largest residual norm under any of their
// kernels, relative to that kernel's mean.
func shareSampler(screens []*Screen) {
	density := screens[0].state.ResidualNorms
	if len(screens) > 1 {
		density = make([]float32, len(density))
		for _, s := range screens {
			s.state.Density = density
			inverseMean := float64(len(density)) / newRowSampler(s.state.ResidualNorms).total()
			for row, norm := range s.state.ResidualNorms {
				density[row] = max(density[row], float32(float64(norm)*inverseMean))
			}
		}
	}
	sampler := newRowSampler(density)
	for _, s := range screens {
		s.sampler = sampler
		for row, norm := range s.state.ResidualNorms {
			if term := float64(norm) * sampler.inverseProbability(row); term > s.state.Range {
				s.state.Range = term
			}
		}
	}
}
