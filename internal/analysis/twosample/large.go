package twosample

import (
	"context"
	"math/rand/v2"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/analysis/twosample/groups"
	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/kernelmean"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
	"github.com/mmdcritic/mmdcritic/internal/model"
)

// MaxAllPairsRows is the number of pooled rows up to which MMD² and the witness are exact. Beyond it they are approximated.
const MaxAllPairsRows = 50_000

// newGroupPass returns the pass of the test's kernel over a random design, and the generator that drew that.
func (t PermutationTest) newGroupPass(b backend.Backend, progress func(float64)) (groupPass, *rand.Rand) {
	random := rand.New(rand.NewPCG(t.Seed, singleKernelStream))
	design := groups.NewDesign([2]int{t.sideSize(model.SideA), t.sideSize(model.SideB)}, random)
	return groupPass{design, t.Features, b, []kernel.Kernel{t.Kernel}, progress}, random
}

// EstimateMMD2 returns an estimate of the unbiased MMD², in time linear in the rows. b must hold t.Features.
func (t PermutationTest) EstimateMMD2(ctx context.Context, b backend.Backend) (float64, error) {
	pass, random := t.newGroupPass(b, func(float64) {})
	grams, err := pass.computeGrams(ctx, random)
	if err != nil {
		return 0, err
	}
	return grams[0].ComputeMMD2(pass.design.Observed), nil
}

// runOnGroups is Run for more than maxExactRows rows. It permutes groups, whose kernel means it approximates through landmarks.
func (t PermutationTest) runOnGroups(ctx context.Context, b backend.Backend, progress func(float64)) (*Result, error) {
	groupShare := 0.5 // of the time
	if t.Features.Len() <= MaxAllPairsRows {
		groupShare = 0.1
	}
	pass, random := t.newGroupPass(b, func(fraction float64) { progress(groupShare * fraction) })
	reportRest := func(fraction float64) { progress(groupShare + (1-groupShare)*fraction) }
	embeddings, err := pass.embedGroups(ctx, random)
	if err != nil {
		return nil, err
	}
	gram := embeddings[0].computeGram(pass.design)
	observed := gram.ComputeMMD2(pass.design.Observed)

	var r *Result
	if t.Features.Len() <= MaxAllPairsRows {
		unpermuted := t
		unpermuted.PermutationCount = 0
		r, err = unpermuted.runOnAllPairs(ctx, b, reportRest)
	} else if r, err = t.approximateWitness(ctx, b, embeddings[0], pass.design, reportRest); err == nil {
		r.MMD2 = observed
	}
	if err != nil {
		return nil, err
	}
	split := make([]float32, pass.design.Count())
	for range t.PermutationCount {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		pass.design.DrawSplit(split, random)
		r.Permuted = append(r.Permuted, gram.ComputeMMD2(split))
	}
	if r.PValue = 1; !gram.IsFlat {
		const relativeTieTolerance = 1e-6
		r.PValue = computePValue(observed, r.Permuted, relativeTieTolerance*(floats.Max(r.Permuted)-floats.Min(r.Permuted)))
	}
	return r, nil
}

// approximateWitness returns the witness and the typical rows that follow from an embedding.
func (t PermutationTest) approximateWitness(
	ctx context.Context, b backend.Backend, e groupEmbedding, design *groups.Design, progress func(float64),
) (*Result, error) {
	sums, err := b.WeightedSums(ctx, backend.WeightedSumQuery{
		Kernels: []backend.WeightedKernel{{Kernel: t.Kernel, Weights: e.computeWitnessWeights(design)}},
		Rows:    backend.RowSet{End: t.Features.Len()}, Sources: backend.ListRows(e.landmarks),
	}, progress)
	if err != nil {
		return nil, err
	}
	// These values are final: recomputing a few rows exactly would rank them against approximations.
	getWitnesses := func(_ context.Context, rows []int) ([]float64, error) {
		return matrix.Take(sums[0].Value, 1, rows), nil
	}
	rows := &rowSums{PermutationTest: t, maxDiagonal: floats.Max(t.Kernel.Diagonal(t.Features))}
	rows.witness = kernelmean.Intervals{Value: sums[0].Value, Bound: sums[0].Bound, ComputeExact: getWitnesses}
	return rows.buildResult(ctx)
}
