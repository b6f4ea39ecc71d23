package fallback

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/kernelmean"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// At this spacing, the rows of every CUDA thread block include a sampled row.
const rowSpacing = 32

// AuditSums returns an error if sums over all tiles, to which some GPU contributed, fail the audit.
// Sums audits its own results; this is for totals of shards, which cannot be audited separately.
func (b *Backend) AuditSums(ctx context.Context, kernels []kernel.Kernel, sums []backend.Sums) error {
	return b.RunWithFallback(ctx, func() error { return b.auditSums(ctx, kernels, sums) })
}

// auditSums tests a GPU on the job's own data, because a hardware or driver error may not show in the startup self-test.
// It compares sums with the exact means of a stratified sample of rows, which is divided among the kernels.
// If a GPU computed those means too, it also compares that GPU's float64 kernel values with the CPU's.
func (b *Backend) auditSums(ctx context.Context, kernels []kernel.Kernel, sums []backend.Sums) error {
	const maxSampleSize, minRowsPerKernel = 256, 4
	rowCount, random := b.features.Len(), rand.New(rand.NewPCG(1, 1))
	sampleSize := min(maxSampleSize, rowCount/rowSpacing+1)
	for i, k := range kernels {
		source := kernelmean.Source{Features: b.features, Kernel: k, Backend: b.Backend, NewBackend: NewCPU}
		rows := sampleStratified(rowCount, max(minRowsPerKernel, sampleSize/len(kernels)), random)
		if err := kernelmean.VerifySums(ctx, source, sums[i], rows); err != nil {
			return err
		}
	}
	if b.gpuHelper == nil {
		return nil
	}
	return b.compareGramWithCPU(ctx, kernels[0], sampleStratified(rowCount, sampleSize, random))
}

// auditWeightedSums is auditSums for the GPU's result for a query. A run makes hundreds of these, so the sample is smaller, and
// the GPU's float64 values are compared with the CPU's only once.
func (b *Backend) auditWeightedSums(ctx context.Context, query backend.WeightedSumQuery, sums []backend.Sums) error {
	const maxSampleSize = 64
	random := rand.New(rand.NewPCG(1, 1))
	if !b.isGramAudited {
		if err := b.compareGramWithCPU(ctx, query.Kernels[0].Kernel, sampleStratified(b.features.Len(), maxSampleSize, random)); err != nil {
			return err
		}
		b.isGramAudited = true
	}
	if query.Exact {
		return nil
	}
	indices := sampleStratified(query.Rows.Len(), min(maxSampleSize, query.Rows.Len()/rowSpacing+1), random)
	query.Rows, query.Exact = backend.ListRows(slice.Map(indices, query.Rows.At)), true
	exact, err := b.gpuHelper.WeightedSums(ctx, query, nil)
	if err != nil {
		return err
	}
	for i, screened := range sums {
		for sample, index := range indices {
			// The bound is doubled, because it is also the only bound at hand on the error of float64.
			if expected := exact[i].Value[sample]; !(math.Abs(screened.Value[index]-expected) <= 2*screened.Bound[index]) {
				return fmt.Errorf("the weighted sum of row %d is %.10g, outside the interval %.10g ± %.1g: %w",
					query.Rows.At(sample), expected, screened.Value[index], screened.Bound[index], kernelmean.ErrBoundViolated)
			}
		}
	}
	return nil
}

// compareGramWithCPU returns an error if the GPU and the CPU differ on the kernel values between rows[0] and rows.
func (b *Backend) compareGramWithCPU(ctx context.Context, k kernel.Kernel, rows []int) error {
	gram, gpuValues, cpuValues := make([]float64, b.features.Len()), make([]float64, len(rows)), make([]float64, len(rows))
	if err := b.gpuHelper.Gram(ctx, k, rows[:1], [][]float64{gram}); err != nil {
		return err
	}
	if err := NewCPU(b.features.Take(rows)).Gram(ctx, k, []int{0}, [][]float64{cpuValues}); err != nil {
		return err
	}
	for i, row := range rows {
		gpuValues[i] = gram[row]
	}
	if !floats.EqualApprox(gpuValues, cpuValues, 100*kernel.TieTolerance) {
		return fmt.Errorf("the %s and the CPU disagree on these rows' kernel values: update the driver, or report this bug", b.Device())
	}
	return nil
}

// sampleStratified divides the rows into min(count, rowCount) equal ranges, and draws one row from each.
func sampleStratified(rowCount, count int, random *rand.Rand) []int {
	sample := make([]int, min(count, rowCount))
	for i := range sample {
		from, to := i*rowCount/len(sample), (i+1)*rowCount/len(sample)
		sample[i] = from + random.IntN(to-from)
	}
	return sample
}
