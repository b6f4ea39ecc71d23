//go:build gpu

package cuda

import (
	"context"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// SubsetSums implements backend.Backend. It computes kernel values on a screen, except in tiles where both rows of a pair may have
// a loose bound, and sums them in fixed point.
func (b *deviceBackend) SubsetSums(
	ctx context.Context, k kernel.Kernel, subsets backend.Subsets, tiles backend.TileRange, progress func(float64),
) (backend.SubsetSums, error) {
	d, sums, s := b.device, backend.NewSubsetSums(subsets.Count, b.rows), b.selectScreen(ctx, []kernel.Kernel{k})
	defer d.release(len(d.allocated))
	words, within, rowSums, firstSums := upload(d, subsets.Words), upload(d, sums.Within), upload(d, sums.Rows), upload(d, sums.First)
	gamma, factor := s.ScaleGamma(k, s.norms)
	parameters, matrix := upload(d, []kernelParameters{{int32(k.Family.ID()), gamma}}), b.allocateValueMatrix(0)
	addValues := func(values kernelArgument, valueBytes int, factor float64, from, to, firstQuery, queryCount int) {
		g := launchGrid{blocksX: ceilDiv(to-from, threadsPerBlock), blocksY: ceilDiv(subsets.Count, threadsPerBlock)}
		d.launch("add_subsets", g, values, intArgument(valueBytes), floatArgument(factor), intArgument(from), intArgument(to-from),
			intArgument(firstQuery), intArgument(queryCount),
			words.addressOf(0), intArgument(subsets.Count), within.addressOf(0), rowSums.addressOf(0), firstSums.addressOf(0))
	}
	isLoose, done := s.findLooseBlocks(k, factor), 0
	for _, page := range b.splitPages() {
		for stack := range tiles.Stacks(len(isLoose)) {
			firstQuery, queryEnd := stack.Column*backend.BlockRows, min((stack.Column+1)*backend.BlockRows, b.rows)
			for _, blocks := range (blockRange{max(stack.From, page.from), min(stack.To, page.to)}).split(matrix.maxBlocks) {
				from, to := blocks.from*backend.BlockRows, min(blocks.to*backend.BlockRows, b.rows)
				if isLoose[stack.Column] && slices.Contains(isLoose[blocks.from:blocks.to], true) {
					queries := slice.Map(slice.Range(queryEnd-firstQuery), func(i int) int { return firstQuery + i })
					b.scanPage(ctx, b.gatherValues(backend.RowSet{Start: from, End: to}), k.Family.Metric(), queries, func(batch queryBatch) {
						b.evaluate(k, batch)
						addValues(b.matrix.addressOf(0), 8, 1, from, to, queries[batch.query], batch.queries)
					})
				} else {
					for first := firstQuery; first < queryEnd; first += subtileWidthMultiple {
						addValues(matrix.addressOf(0), 4, factor, from, to, first, b.computeValues(matrix, s, parameters, from, to, first))
					}
					d.synchronize()
				}
				if err := b.firstError(ctx); err != nil {
					return sums, err
				}
				done += blocks.to - blocks.from
				progress(float64(done) / float64(tiles.To-tiles.From))
			}
		}
	}
	within.read(sums.Within)
	rowSums.read(sums.Rows)
	firstSums.read(sums.First)
	return sums, b.firstError(ctx)
}

// findLooseBlocks reports, for each block, whether it has a row whose values of k may be too inaccurate for backend.SubsetSums.
// factor is from ScaleGamma.
func (s *screen) findLooseBlocks(k kernel.Kernel, factor float64) []bool {
	isLoose := make([]bool, backend.BlockCount(len(s.norms)))
	for row := range s.norms {
		if k.Family == kernel.Polynomial && factor != 1 ||
			s.metric != kernel.DotProduct && s.roundingModel(k, row).Bound(k.Family, 1, 1) > backend.MaxSubsetValueError {
			isLoose[row/backend.BlockRows] = true
		}
	}
	return isLoose
}
