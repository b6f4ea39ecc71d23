package engine

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/analysis/twosample"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/model"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

const (
	// maxResolvedBatchCount is the length of a series up to which permutations resolve the corrected threshold. In a longer one,
	// a batch needs a somewhat larger difference.
	maxResolvedBatchCount = 200
	// A batch is compared with a random sample of a reference that exceeds both limits. More of its rows would add no power.
	minReferenceSampleSize, referenceRowsPerBatchRow = 20_000, 15
)

// A SeriesPlan tests batches against one reference. A batch's result depends only on the reference, the settings and that batch.
//
// Only MMD² uses the scale that is fitted to the reference. That scale treats the sides unequally, so the p-values, which must be
// exact, use one that is fitted to the reference and the batch together.
type SeriesPlan struct {
	reference *dataset.Dataset
	settings  model.TwoSampleSettings
	scale     fixedScale
}

// A fixedScale is a scaler and a kernel that were fitted to some columns of the reference.
type fixedScale struct {
	rows   *dataset.Dataset
	scaler dataset.Scaler
	kernel kernel.Kernel
}

// PrepareSeries fits the scale and gamma of a series to its reference, which has at least two rows.
func PrepareSeries(ctx context.Context, reference *dataset.Dataset, s model.TwoSampleSettings) (*SeriesPlan, error) {
	p := &SeriesPlan{reference: reference, settings: s}
	sides, err := model.PoolSides(reference.Take([]int{0}), reference.Take([]int{0}), s.Ignore)
	if err != nil {
		return nil, err
	}
	p.scale, err = p.fitScale(ctx, sides.Rows.Columns)
	return p, err
}

// fitScale fits the reference's array and those of its columns that are among compared.
func (p *SeriesPlan) fitScale(ctx context.Context, compared []dataset.Column) (fixedScale, error) {
	names := map[string]bool{}
	for _, c := range compared {
		names[c.Name] = true
	}
	rows := &dataset.Dataset{RowCount: p.reference.RowCount, Array: p.reference.Array}
	rows.Columns = slice.Filter(p.reference.Columns, func(c dataset.Column) bool { return names[c.Name] })
	scaler := p.settings.Scale.Fit(rows)
	features, err := scaler.Features(rows)
	if err != nil {
		return fixedScale{}, err
	}
	k, err := resolveTestKernel(ctx, features, p.settings)
	return fixedScale{rows, scaler, k}, err
}

// TestBatch tests a batch of at least two rows against the reference. It calls progress often, from one goroutine at a time.
func (p *SeriesPlan) TestBatch(ctx context.Context, batch *dataset.Dataset, progress func(model.Progress)) (*model.BatchResult, error) {
	const driftShare = 0.8 // of the time
	start := time.Now()
	test, err := prepareDriftTest(p.sampleReference(batch.RowCount), batch, p.settings, p.settings.Alpha/maxResolvedBatchCount)
	if err != nil {
		return nil, err
	}
	drift, err := test.Run(ctx, func(fraction float64) { progress(model.Progress{Step: driftStep, Fraction: driftShare * fraction}) })
	if err != nil {
		return nil, err
	}
	r := &model.BatchResult{DriftSummary: drift.DriftSummary, Schema: drift.Schema, Columns: drift.Columns, Notes: slices.Concat(test.Sides.Notes, drift.Notes)}
	if r.Gamma, r.MMD2, err = p.estimateMMD2(ctx, test); err != nil {
		return nil, err
	}
	r.Time = time.Since(start)
	return r, nil
}

func (p *SeriesPlan) sampleReference(batchSize int) *dataset.Dataset {
	size := max(minReferenceSampleSize, referenceRowsPerBatchRow*batchSize)
	if p.reference.RowCount <= size {
		return p.reference
	}
	rows := rand.New(rand.NewPCG(p.settings.Seed, 0)).Perm(p.reference.RowCount)[:size]
	slices.Sort(rows)
	return p.reference.Take(rows)
}

// estimateMMD2 returns the MMD² of a test's sides under the fixed scale, which it fits again if the batch lacks some of its columns.
func (p *SeriesPlan) estimateMMD2(ctx context.Context, test twosample.DriftTest) (gamma, mmd2 float64, err error) {
	scale, pooled := p.scale, test.Sides.Rows
	if len(pooled.Columns) != len(scale.rows.Columns) {
		if scale, err = p.fitScale(ctx, pooled.Columns); err != nil {
			return 0, 0, err
		}
	}
	matched, err := scale.rows.Match(pooled)
	if err != nil {
		return 0, 0, err
	}
	features, err := matched.Features(scale.scaler)
	if err != nil {
		return 0, 0, err
	}
	if err := checkNewRowOverflow(scale.kernel, features); err != nil {
		return 0, 0, err
	}
	single := newSingleKernelTest(features, test.Sides.SizeA, scale.kernel, p.settings)
	mmd2, err = single.EstimateMMD2(ctx, cpu.New(single.Features))
	return scale.kernel.Gamma, mmd2, err
}
