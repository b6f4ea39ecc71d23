//go:build gpu

package cuda

import (
	"context"
	"slices"

	"gonum.org/v1/gonum/floats"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

const (
	// The subtile heights and widths of all metric routines divide these.
	subtileHeightMultiple, subtileWidthMultiple = 256, 384

	maxWeightedKernels = 8 // in one launch
)

// A workspace holds one launch's rows and sources. It is allocated once, because WeightedSums is called hundreds of times.
type workspace struct {
	rowCapacity, sourceCapacity int
	rows, sources               encodedRows
	indices                     deviceBuffer[int32]
	parameters                  deviceBuffer[kernelParameters]
	weights                     deviceBuffer[float32] // by kernel, and then by source
	totals                      deviceBuffer[float64] // for each kernel, every row's Σ w k and then every row's Σ |w| k
}

// loadWorkspace allocates the workspace on first use. No deferred Device.release may be pending.
func (b *deviceBackend) loadWorkspace() *workspace {
	if b.workspace != nil {
		return b.workspace
	}
	const otherBytesPerRow = 20*maxWeightedKernels + 20
	d := b.device
	capacity := min(b.pageRows, d.launchSide(b.codeBytes, 1)*backend.BlockRows, d.freeBytes()/2/(2*b.codeBytes+otherBytesPerRow))
	w := &workspace{
		rowCapacity:    max(1, capacity/subtileHeightMultiple) * subtileHeightMultiple,
		sourceCapacity: max(1, capacity/subtileWidthMultiple) * subtileWidthMultiple,
	}
	w.rows = encodedRows{allocate[byte](d, w.rowCapacity*b.codeBytes), allocate[rowMetadata](d, w.rowCapacity)}
	w.sources = encodedRows{allocate[byte](d, w.sourceCapacity*b.codeBytes), allocate[rowMetadata](d, w.sourceCapacity)}
	w.indices, w.parameters = allocate[int32](d, max(w.rowCapacity, w.sourceCapacity)), allocate[kernelParameters](d, maxWeightedKernels)
	w.weights, w.totals = allocate[float32](d, maxWeightedKernels*w.sourceCapacity), allocate[float64](d, 2*maxWeightedKernels*w.rowCapacity)
	b.workspace = w
	return w
}

// WeightedSums implements backend.Backend.
func (b *deviceBackend) WeightedSums(ctx context.Context, query backend.WeightedSumQuery, progress func(float64)) ([]backend.Sums, error) {
	if progress == nil {
		progress = func(float64) {}
	}
	// An exact launch takes only maxQueries rows, so the host is faster for many rows against fewer sources.
	if query.Exact && !query.IsEmpty() && query.Rows.Len() <= max(4*maxQueries, query.Sources.Len()) {
		return b.sumWeightedExactly(ctx, query, progress)
	}
	return b.host.WeightedSumsWith(ctx, b.screenWeighted, query, progress)
}

// screenWeighted is a cpu.WeightedScreenFunc.
func (b *deviceBackend) screenWeighted(ctx context.Context, query backend.WeightedSumQuery, progress func(float64)) (cpu.ScreenedWeightedSums, error) {
	s := b.selectScreen(ctx, slice.Map(query.Kernels, func(k backend.WeightedKernel) kernel.Kernel { return k.Kernel }))
	screened := cpu.ScreenedWeightedSums{ScreenAccuracy: s.ScreenAccuracy, Norms: s.norms, RoundingModel: s.roundingModel}
	done, total := 0, ceilDiv(len(query.Kernels), maxWeightedKernels)*query.Rows.Len()*query.Sources.Len()
	for query.Kernels = range slices.Chunk(query.Kernels, maxWeightedKernels) {
		screened.Totals = append(screened.Totals, b.runWeightedPass(ctx, s, query, func(pairCount int) {
			done += pairCount
			progress(float64(done) / float64(total))
		})...)
	}
	return screened, b.firstError(ctx)
}

// runWeightedPass launches each chunk of the rows against each chunk of the sources, and calls finished after each launch.
func (b *deviceBackend) runWeightedPass(ctx context.Context, s *screen, query backend.WeightedSumQuery, finished func(pairCount int)) (all []cpu.WeightedTotals) {
	w, rowCount, sourceCount := b.loadWorkspace(), query.Rows.Len(), query.Sources.Len()
	var parameters []kernelParameters
	var weightScales []float64
	for _, k := range query.Kernels {
		parameters = append(parameters, kernelParameters{int32(k.Kernel.Family.ID()), s.ScaleWeightedGamma(k.Kernel)})
		weightScales = append(weightScales, k.SumWeights(sourceCount).Float32Scale())
		all = append(all, cpu.WeightedTotals{Sums: make([]float64, rowCount), AbsSums: make([]float64, rowCount)})
	}
	w.parameters.write(parameters)
	totalBuffer := make([]float64, 2*len(all)*min(rowCount, w.rowCapacity))
	for firstSource := 0; firstSource < sourceCount && b.firstError(ctx) == nil; firstSource += w.sourceCapacity {
		sources := query.Sources.Slice(firstSource, min(firstSource+w.sourceCapacity, sourceCount))
		b.gatherEncoded(w.sources, s, sources, s.width, secondSwapSlot)
		paddedCount := roundUp(sources.Len(), int(s.width))
		weights := make([]float32, len(all)*paddedCount)
		for i, k := range query.Kernels {
			for j := range sources.Len() {
				weights[i*paddedCount+j] = float32(k.Weight(firstSource+j) * weightScales[i])
			}
		}
		w.weights.write(weights)
		for firstRow := 0; firstRow < rowCount && b.firstError(ctx) == nil; firstRow += w.rowCapacity {
			count := min(w.rowCapacity, rowCount-firstRow)
			if firstSource == 0 || count < rowCount {
				b.gatherEncoded(w.rows, s, query.Rows.Slice(firstRow, firstRow+count), s.height, firstSwapSlot)
			}
			totals := totalBuffer[:2*len(all)*count]
			w.totals.clear(len(totals))
			b.device.launch("weighted_sum_"+s.name, s.gridFor(count, sources.Len()), slices.Concat(w.rows.arguments(), w.sources.arguments(), []kernelArgument{
				intArgument(s.stride(b.features.Width)), intArgument(s.mode), intArgument(count),
				w.parameters.addressOf(0), intArgument(len(all)), w.weights.addressOf(0), w.totals.addressOf(0),
			})...)
			w.totals.read(totals)
			for i, t := range all {
				floats.AddScaled(t.Sums[firstRow:][:count], 1/weightScales[i], totals[2*i*count:][:count])
				floats.AddScaled(t.AbsSums[firstRow:][:count], 1/weightScales[i], totals[(2*i+1)*count:][:count])
			}
			finished(count * sources.Len())
		}
	}
	return all
}

// sumWeightedExactly makes the query's rows the queries of the exact kernels, and its sources their pages.
func (b *deviceBackend) sumWeightedExactly(ctx context.Context, query backend.WeightedSumQuery, progress func(float64)) ([]backend.Sums, error) {
	all, sourceCount := query.NewSums(), query.Sources.Len()
	rows := slice.Map(slice.Range(query.Rows.Len()), query.Rows.At)
	for first := 0; first < sourceCount && b.firstError(ctx) == nil; {
		sources := b.gatherValues(query.Sources.Slice(first, sourceCount))
		b.addExactSums(ctx, all, query, rows, sources, first)
		first += sources.rows
		progress(float64(first) / float64(sourceCount))
	}
	return all, b.firstError(ctx)
}

// addExactSums adds the terms of sources, which are the query's from the index firstSource on.
func (b *deviceBackend) addExactSums(ctx context.Context, all []backend.Sums, query backend.WeightedSumQuery, rows []int, sources *pageSlot, firstSource int) {
	partialSums, uploadedKernel := make([]float64, maxQueries*maxPartialSums), -1
	b.scanPage(ctx, sources, query.Metric(), rows, func(batch queryBatch) {
		g := launchGrid{blocksX: min(maxPartialSums, ceilDiv(batch.rows, threadsPerBlock)), blocksY: batch.queries}
		for i, k := range query.Kernels {
			var weights deviceBuffer[float64] // the address 0 stands for weights of 1
			if k.Weights != nil {
				if weights = b.squared; uploadedKernel != i {
					weights.write(k.Weights[firstSource:][:batch.rows])
					uploadedKernel = i
				}
			}
			b.device.launch("sum_kernel_rows", g, b.matrix.addressOf(0), intArgument(batch.rows),
				intArgument(k.Kernel.Family.ID()), floatArgument(b.exactGamma(k.Kernel)), weights.addressOf(0), b.partialSums.addressOf(0))
			b.partialSums.read(partialSums[:g.blocksX*g.blocksY])
			for q := range batch.queries {
				all[i].Value[batch.query+q] += floats.SumCompensated(partialSums[q*g.blocksX:][:g.blocksX])
			}
		}
	})
}
