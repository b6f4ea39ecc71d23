package landmark

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/kernelmean"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// MinRowCount is the fewest rows that can be screened.
const MinRowCount = 16

// A Probe predicts the cost of the screen from a pool of random rows. The caller runs its selections on the pool, with the probe's
// Sums and Refiner, which record how narrow each row's interval had to be. NewPlan then chooses the landmarks from the pool.
type Probe struct {
	Features matrix.Features // of the pool
	Rows     []int           // the pool, as ascending rows of the data

	host      *cpu.Backend
	kernels   []kernel.Kernel
	recorders []*boundRecorder // by kernel
	seed      uint64
	random    *rand.Rand
}

// CountPoolRows returns the size of the pool for selecting selectedCount of rowCount rows.
func CountPoolRows(rowCount, selectedCount int) int {
	const minCount, maxCount = 2048, 16384
	return min(max(rowCount/64, 16*selectedCount, minCount), maxCount, rowCount)
}

// NewProbe draws a pool of poolSize rows, and computes its means under kernels, which share a metric.
func NewProbe(ctx context.Context, features matrix.Features, kernels []kernel.Kernel, poolSize int, seed uint64) (*Probe, error) {
	p := &Probe{kernels: kernels, seed: seed, random: newRandom(seed, poolStream)}
	for row := 0; len(p.Rows) < poolSize; row++ { // selection sampling, which needs no permutation of all rows
		if p.random.IntN(features.Len()-row) < poolSize-len(p.Rows) {
			p.Rows = append(p.Rows, row)
		}
	}
	p.Features = features.Take(p.Rows)
	p.host = cpu.New(p.Features)
	sums, err := p.host.Sums(ctx, kernels, backend.AllTiles(poolSize), func(float64) {})
	p.recorders = slice.Map(sums, func(sums backend.Sums) *boundRecorder {
		return &boundRecorder{sums: sums, bounds: slices.Repeat([]float64{initialProbeBound}, poolSize), averageTolerance: math.Inf(1)}
	})
	return p, err
}

// Backend returns a back end for the pool.
func (p *Probe) Backend() backend.Backend { return p.host }

// Sums returns the pool's sums under k, with the widest bounds that the selections so far have allowed, and their Refiner.
func (p *Probe) Sums(k kernel.Kernel) (backend.Sums, kernelmean.Refiner) {
	r := p.recorders[slices.Index(p.kernels, k)]
	return backend.Sums{Value: r.sums.Value, Bound: slice.Map(slice.Range(len(p.Rows)), r.getSumBound)}, r
}

// The range of the bounds that a boundRecorder tries.
const initialProbeBound, minProbeBound = 0.05, 1e-6

// A boundRecorder is a kernelmean.Refiner that already knows the means, and narrows each interval only as far as is needed.
type boundRecorder struct {
	sums             backend.Sums
	bounds           []float64
	averageTolerance float64 // the smallest that has been requested
}

// getSumBound returns the bound on a row's sum. From minProbeBound on it is that of the all-pairs pass, or a large gamma, which
// leaves the means closer together than that, would make the probe recompute the whole pool.
func (r *boundRecorder) getSumBound(row int) float64 {
	if r.bounds[row] <= minProbeBound {
		return r.sums.Bound[row]
	}
	return r.bounds[row]*float64(len(r.bounds)) + r.sums.Bound[row]
}

func (r *boundRecorder) Refine(_ context.Context, target kernelmean.RefinementTarget, rows []int, isResolved func(row int) bool) error {
	const shrinkFactor = 0.8
	n := float64(len(r.bounds))
	for _, row := range rows {
		for r.bounds[row] > minProbeBound && !isResolved(row) {
			r.bounds[row] *= shrinkFactor
			if err := target.Narrow(row, (r.sums.Value[row]+1)/n, r.getSumBound(row)/n); err != nil {
				return err
			}
		}
	}
	return nil
}

func (r *boundRecorder) Complete(ctx context.Context, target kernelmean.RefinementTarget) error {
	return r.Refine(ctx, target, slice.Range(len(r.bounds)), func(int) bool { return false })
}

func (*boundRecorder) IsComplete() bool { return false }

func (*boundRecorder) KeepExact(int, float64) {}

func (r *boundRecorder) NewAverageSampler(backend.Backend, []float64) kernelmean.AverageSampler {
	return r
}

// Draw returns the pool's average, which needs no sample.
func (r *boundRecorder) Draw(_ context.Context, _ int, tolerance float64) (float64, error) {
	r.averageTolerance = min(r.averageTolerance, tolerance)
	var total float64
	for _, sum := range r.sums.Value {
		total += sum + 1
	}
	return total / math.Pow(float64(len(r.bounds)), 2), nil
}

func (*boundRecorder) MaxPairEffect() float64 { return 0 }
