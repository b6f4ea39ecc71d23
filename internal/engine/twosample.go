package engine

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/mmdcritic/mmdcritic/internal/analysis/twosample"
	"github.com/mmdcritic/mmdcritic/internal/backend/fallback"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

const driftStep = "testing columns and whole rows"

// A TwoSamplePlan is a two-sample test that is ready to execute: its rows are pooled and scaled, and its gamma is a number.
type TwoSamplePlan struct {
	drift           twosample.DriftTest
	singleKernel    twosample.PermutationTest
	preparationTime time.Duration
}

// PrepareTwoSample pools and scales the rows and resolves gamma. It reports input errors that validating the request cannot
// detect.
func PrepareTwoSample(ctx context.Context, a, b *dataset.Dataset, s model.TwoSampleSettings) (*TwoSamplePlan, error) {
	start := time.Now()
	drift, err := prepareDriftTest(a, b, s, s.Alpha)
	if err != nil {
		return nil, err
	}
	k, err := resolveTestKernel(ctx, drift.Features, s)
	if err != nil {
		return nil, err
	}
	return &TwoSamplePlan{drift, newSingleKernelTest(drift.Features, a.RowCount, k, s), time.Since(start)}, nil
}

func prepareDriftTest(a, b *dataset.Dataset, s model.TwoSampleSettings, resolution float64) (t twosample.DriftTest, err error) {
	t = twosample.DriftTest{Settings: s, Resolution: resolution}
	if t.Sides, err = model.PoolSides(a, b, s.Ignore); err != nil {
		return t, err
	}
	t.Features, err = s.Scale.Fit(t.Sides.Rows).Features(t.Sides.Rows)
	return t, err
}

// resolveTestKernel returns the kernel of s. Identical rows have no automatic gamma, but they are valid input for a test, whose
// label, schema or missing values can still differ. The automatic gamma is then 1.
func resolveTestKernel(ctx context.Context, features matrix.Features, s model.TwoSampleSettings) (kernel.Kernel, error) {
	k, err := newKernelResolver(features).resolveKernel(ctx, s.Kernel, s.Gamma)
	if errors.Is(err, model.ErrIdenticalRows) {
		return kernel.Kernel{Family: s.Kernel, Gamma: s.Gamma.Value}, nil
	}
	return k, err
}

func newSingleKernelTest(features matrix.Features, sizeA int, k kernel.Kernel, s model.TwoSampleSettings) twosample.PermutationTest {
	if k.Family == kernel.Linear { // centering does not change MMD², and rounding error far from the origin would hide any difference
		features = features.Centered()
	}
	return twosample.PermutationTest{Features: features, SizeA: sizeA, Kernel: k, PermutationCount: s.Permutations, Seed: s.Seed}
}

// Execute computes the verdict, and then the MMD² and the witness of the settings' kernel. It calls progress often, from one
// goroutine at a time.
func (p *TwoSamplePlan) Execute(ctx context.Context, progress func(model.Progress)) (*model.TwoSampleResult, error) {
	start, features, permutationCount := time.Now(), p.singleKernel.Features, p.singleKernel.PermutationCount
	workload := cpu.Workload{RowCount: features.Len(), Width: features.Width, IsUint8: features.Uint8 != nil}
	allPairsTime, linearTime := twosample.EstimateAllPairsTime(workload, permutationCount), twosample.EstimateLinearTime(workload, permutationCount)
	b, err := fallback.Open(ctx, features, p.drift.Settings.Backend, allPairsTime)
	if err != nil {
		return nil, err
	}
	defer b.Close()

	const driftShareOfLinearTime = 0.7
	driftShare := driftShareOfLinearTime * linearTime.Seconds() / (linearTime + allPairsTime).Seconds()
	drift, err := p.drift.Run(ctx, func(fraction float64) { progress(model.Progress{Step: driftStep, Fraction: driftShare * fraction}) })
	if err != nil {
		return nil, err
	}
	// The test itself checks the pass against exact sums, so after a GPU error the CPU repeats the whole test.
	var single *twosample.Result
	var reported float64
	err = b.RunWithFallback(ctx, func() (err error) {
		single, err = p.singleKernel.Run(ctx, b.Backend, func(fraction float64) {
			reported = max(reported, fraction)
			progress(model.Progress{Step: "computing MMD² and the witness", Fraction: min(1, driftShare+(1-driftShare)*reported)})
		})
		return err
	})
	if err != nil {
		return nil, err
	}
	r := &model.TwoSampleResult{
		DriftSummary: drift.DriftSummary, Schema: drift.Schema, Columns: drift.Columns, Notes: slices.Concat(p.drift.Sides.Notes, drift.Notes),
		Gamma: p.singleKernel.Kernel.Gamma, MMD2: single.MMD2, MMDPValue: single.PValue,
		PermutedMMD2: single.Permuted, Typical: single.Typical, Witness: single.Witness,
		Backend: b.Name(), Device: b.Device(), Fallback: b.FallbackReason(), Time: p.preparationTime + time.Since(start),
	}
	if features.Len() > twosample.MaxAllPairsRows {
		r.Notes = append(r.Notes, fmt.Sprintf("With over %s rows, MMD² and the witness are approximations. The p-values are exact.", format.Count(twosample.MaxAllPairsRows)))
	}
	return r, nil
}

// EstimateTwoSampleCost returns the approximate cost of a test on this machine.
func EstimateTwoSampleCost(a, b dataset.Summary, s model.TwoSampleSettings) model.Cost {
	pooled := a
	pooled.RowCount, pooled.MissingCount = a.RowCount+b.RowCount, a.MissingCount+b.MissingCount
	// In addition to the memory of a run, a test holds each side separately.
	bytesPerRow := a.FeatureCount * a.Precision.Size()
	workload := cpu.Workload{RowCount: pooled.RowCount, Width: a.FeatureCount, IsUint8: a.DefaultScale == dataset.Pixel && s.Scale == dataset.Pixel}
	if s.Kernel == kernel.Linear { // the rows are centered into a float64 copy
		bytesPerRow, workload.IsUint8 = bytesPerRow+8*a.FeatureCount, false
	}
	if pooled.MissingCount > 0 { // a float64 copy has an indicator for each column with missing values
		bytesPerRow += 8 * (a.FeatureCount + min(a.FeatureCount, pooled.MissingCount))
	}
	return model.Cost{
		Time:   twosample.EstimateAllPairsTime(workload, s.Permutations) + twosample.EstimateLinearTime(workload, s.Permutations),
		Memory: estimateFeatureMemory(pooled, s.Scale) + int64(pooled.RowCount)*int64(bytesPerRow) + twosample.EstimateScratchBytes(workload, s.Permutations),
	}
}
