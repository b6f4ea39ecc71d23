//go:build gpu

package cuda

import (
	"context"
	"math"
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
)

// A kernelParameters mirrors KernelParameters in kernels/sums.cuh.
type kernelParameters struct {
	family int32
	gamma  float32
}

// Sums implements backend.Backend.
func (b *deviceBackend) Sums(ctx context.Context, kernels []kernel.Kernel, tiles backend.TileRange, progress func(float64)) ([]backend.Sums, error) {
	return b.host.SumsWith(ctx, b.sumPairs, kernels, tiles, progress)
}

// sumPairs is a cpu.PairSumFunc. All the kernels share one pass, unless their sums are too many for GPU memory.
func (b *deviceBackend) sumPairs(ctx context.Context, kernels []kernel.Kernel, tiles backend.TileRange, progress func(float64)) (cpu.ScreenedSums, error) {
	s := b.selectScreen(ctx, kernels)
	screened := cpu.ScreenedSums{ScreenAccuracy: s.ScreenAccuracy, Norms: s.norms, RoundingModel: s.roundingModel}
	perPass := max(1, b.device.freeBytes()/2/(8*b.rows))
	done, total := 0, ceilDiv(len(kernels), perPass)*(tiles.To-tiles.From)
	for group := range slices.Chunk(kernels, perPass) {
		values, err := b.runPass(ctx, s, group, tiles, func(finished int) {
			done += finished
			progress(float64(done) / float64(total))
		})
		if err != nil {
			return screened, err
		}
		screened.Values = slices.AppendSeq(screened.Values, slices.Chunk(values, b.rows))
	}
	return screened, nil
}

// runPass returns the sums of each kernel, concatenated. After each launch it calls finished with the launch's tile count.
func (b *deviceBackend) runPass(ctx context.Context, s *screen, kernels []kernel.Kernel, tiles backend.TileRange, finished func(tiles int)) ([]float64, error) {
	d := b.device
	defer d.release(len(d.allocated))
	parameters, values := make([]kernelParameters, len(kernels)), make([]float64, len(kernels)*b.rows)
	for i, k := range kernels {
		gamma, _ := s.ScaleGamma(k, s.norms)
		parameters[i] = kernelParameters{int32(k.Family.ID()), gamma}
	}
	deviceParameters, sums := upload(d, parameters), allocateZeros[float64](d, len(values))

	stride := s.stride(b.features.Width)
	half := ceilDiv(backend.BlockCount(b.rows), 2) // so that even the self-check takes several launches
	for _, r := range b.planLaunches(min(half, d.launchSide(stride, len(kernels)))) {
		tileCount := r.countTiles(tiles)
		if tileCount == 0 {
			continue
		}
		side := func(blocks blockRange, swapSlot int) []kernelArgument {
			first := blocks.from * backend.BlockRows
			return append(b.loadEncodedRows(s, first, swapSlot).arguments(), intArgument(first))
		}
		d.launch("sum_"+s.name, s.gridFor(r.rows.rows(), r.columns.rows()), slices.Concat(side(r.rows, firstSwapSlot), side(r.columns, secondSwapSlot), []kernelArgument{
			intArgument(stride), intArgument(s.mode), intArgument(b.rows), intArgument(tiles.From), intArgument(tiles.To),
			deviceParameters.addressOf(0), intArgument(len(parameters)), sums.addressOf(0),
		})...)
		d.synchronize()
		if err := b.firstError(ctx); err != nil {
			return nil, err
		}
		finished(tileCount)
	}
	sums.read(values)
	return values, b.firstError(ctx)
}

// launchSide returns the side, in blocks, of a launch that gives each multiprocessor some milliseconds of work. That amortizes
// launch overhead and the tail effect, yet for 784 uint8 columns on an H100 the rows still fit the L2 cache.
func (d *Device) launchSide(stride, kernels int) int {
	const tilesPerMultiprocessor, typicalCost, kernelCost = 6, 1000, 150 // costs are in bytes of a row's codes
	cost := max(typicalCost, stride+kernelCost*kernels)
	return max(1, int(math.Sqrt(float64(d.multiprocessors*tilesPerMultiprocessor*typicalCost)/float64(cost))))
}

// A blockRange is the blocks from to to-1.
type blockRange struct{ from, to int }

func (s blockRange) rows() int { return (s.to - s.from) * backend.BlockRows }

func (s blockRange) split(size int) (ranges []blockRange) {
	for from := s.from; from < s.to; from += size {
		ranges = append(ranges, blockRange{from, min(from+size, s.to)})
	}
	return ranges
}

// A launchRectangle is one launch: the tiles between two block ranges, each within a page.
type launchRectangle struct{ rows, columns blockRange }

// planLaunches covers the upper triangle one pair of pages at a time, which minimizes page swaps.
func (b *deviceBackend) planLaunches(side int) (all []launchRectangle) {
	pages := b.splitPages()
	for j, columnPage := range pages {
		for _, rowPage := range pages[:j+1] {
			for _, columns := range columnPage.split(side) {
				for _, rows := range (blockRange{rowPage.from, min(rowPage.to, columns.to)}).split(side) {
					all = append(all, launchRectangle{rows, columns})
				}
			}
		}
	}
	return all
}

// countTiles returns how many of the tiles lie in the rectangle.
func (r launchRectangle) countTiles(tiles backend.TileRange) (n int) {
	for j := r.columns.from; j < r.columns.to; j++ {
		firstTile := j * (j + 1) / 2
		n += max(0, min(firstTile+min(r.rows.to, j+1), tiles.To)-max(firstTile+r.rows.from, tiles.From))
	}
	return n
}
