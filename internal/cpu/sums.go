package cpu

import (
	"context"
	"math"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

// A kernelSum is one kernel of a pairPass, with its sums by row.
type kernelSum struct {
	familyRoutines
	gamma float32
	sums  []float64
}

// Sums implements backend.Backend.
func (b *Backend) Sums(ctx context.Context, kernels []kernel.Kernel, tiles backend.TileRange, progress func(float64)) ([]backend.Sums, error) {
	return b.SumsWith(ctx, b.sumPairs, kernels, tiles, progress)
}

func (b *Backend) sumPairs(ctx context.Context, kernels []kernel.Kernel, tiles backend.TileRange, progress func(float64)) (ScreenedSums, error) {
	return b.newPairPass(b.selectScreen(ctx, kernels, true)).sum(ctx, b.instructionSet, kernels, tiles, progress)
}

// sum computes each strip's metric values once, and sums every kernel over them while they are in the L1 cache.
func (p *pairPass) sum(ctx context.Context, set *instructionSet, kernels []kernel.Kernel, tiles backend.TileRange, progress func(float64)) (ScreenedSums, error) {
	screened, kernelSums := ScreenedSums{ScreenAccuracy: p.ScreenAccuracy, Norms: p.norms, RoundingModel: p.roundingModel}, make([]kernelSum, len(kernels))
	for i, k := range kernels {
		gamma, _ := p.ScaleGamma(k, p.norms)
		kernelSums[i] = kernelSum{set.families[k.Family], gamma, make([]float64, p.rowCount)}
		screened.Values = append(screened.Values, kernelSums[i].sums)
	}
	if p.quantized != nil {
		screened.QuantizationStats = p.quantized.quantizationStats(tiles, p.Unit*p.quantized.scale*p.quantized.scale)
	}
	return screened, p.run(ctx, tiles, progress, func() func(panelTask) { return p.newSumWorker(kernels[0].Family.Metric(), kernelSums).runTask })
}

// A sumWorker is one goroutine's state in pairPass.sum.
type sumWorker struct {
	stripBuffer
	kernelSums          []kernelSum
	maskValue           float32     // the metric value at which the sum routines add 0
	rowSums, columnSums [][]float64 // by kernel
}

func (p *pairPass) newSumWorker(metric kernel.Metric, kernelSums []kernelSum) *sumWorker {
	w := &sumWorker{stripBuffer: p.newStripBuffer(), kernelSums: kernelSums}
	if metric != kernel.DotProduct {
		w.maskValue = float32(math.Inf(1))
	}
	for range kernelSums {
		w.rowSums = append(w.rowSums, newAlignedSlice[float64](backend.BlockRows))
		w.columnSums = append(w.columnSums, newAlignedSlice[float64](p.columnCount))
	}
	return w
}

func (w *sumWorker) runTask(task panelTask) {
	w.load(task.column)
	for block := task.from; block < task.to; block += backend.BlockRows {
		for row := block; row < min(block+backend.BlockRows, task.to); row += stripRows {
			w.computeMetrics(row)
			w.mask(row, w.maskValue)
			for i, t := range w.kernelSums {
				t.sum(w.rowSums[i][row-block:][:stripRows], w.columnSums[i], w.values, t.gamma)
			}
		}
		for i, t := range w.kernelSums {
			w.flush(t.sums, w.rowSums[i], block)
		}
	}
	for i, t := range w.kernelSums {
		w.flush(t.sums, w.columnSums[i], task.column)
	}
}
