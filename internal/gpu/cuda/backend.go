//go:build gpu

package cuda

import (
	"cmp"
	"context"
	"iter"
	"math"

	"github.com/mmdcritic/mmdcritic/internal/backend"
	"github.com/mmdcritic/mmdcritic/internal/cpu"
	"github.com/mmdcritic/mmdcritic/internal/kernel"
	"github.com/mmdcritic/mmdcritic/internal/matrix"
)

const (
	maxUint8Columns = math.MaxInt32 / (255 * 255) // the most uint8 columns whose squared distance always fits an int32

	minPageCount  = 8    // a page takes at most 1/minPageCount of the memory, so that most of it can hold resident pages
	maxPageBlocks = 1400 // about a million rows, which keeps the launches on one page short
)

// A deviceBackend stores features on the GPU in pages of consecutive rows, each in a pageSlot. If there are too few slots, the
// first pages stay resident and the others are swapped through the last two slots.
type deviceBackend struct {
	device   *Device
	features matrix.Features
	rows     int
	host     *cpu.Backend // for the work that is linear in the rows

	pageRows, pages int
	slots           []pageSlot

	codeBytes int // the most that any screen's encoding of a row takes
	screens   map[kernel.Metric]*screenChoice
	workspace *workspace // nil until it is needed
	origin    deviceBuffer[float64]

	// Working buffers of the exact methods.
	queries, matrix, partialSums, squared deviceBuffer[float64]
	nearest                               deviceBuffer[int32]
}

type pageSlot struct {
	values     deviceBuffer[byte] // the original features
	codes      deviceBuffer[byte] // encoded for a metricRoutine, and zero-padded to full blocks
	metadata   deviceBuffer[rowMetadata]
	first      int     // the index of the first row
	rows       int     // 0 while the slot is empty
	encodedFor *screen // the screen that codes is encoded for, if any
}

// A rowMetadata has the size of RowMetadata in kernels/common.cuh.
type rowMetadata [2]float32

// Load implements gpu.Device.
func (d *Device) Load(f matrix.Features, heartbeat func()) (backend.Backend, error) {
	d.heartbeat = heartbeat
	d.release(0)
	b := &deviceBackend{device: d, features: f, rows: f.Len(), host: cpu.New(f), screens: map[kernel.Metric]*screenChoice{}}
	valueBytes, codeBytes := f.Width*f.Precision().Size(), d.uint8Routine.stride(f.Width)
	if !b.fitsInt32() {
		codeBytes = max(d.int24Routine.stride(f.Width), d.directRoutine.stride(f.Width))
	}

	// A quarter of the memory is left for the sums, and for the driver.
	budget := d.freeBytes() / 4 * 3
	slotRowBytes, workingRowBytes := valueBytes+codeBytes+8, 8*maxQueries+12
	blocks := min(backend.BlockCount(b.rows), maxPageBlocks, max(1, budget/minPageCount/(slotRowBytes+workingRowBytes)/backend.BlockRows))
	b.pageRows, b.codeBytes = blocks*backend.BlockRows, codeBytes
	b.pages = ceilDiv(b.rows, b.pageRows)
	b.slots = make([]pageSlot, min(b.pages, max(2, (budget/b.pageRows-workingRowBytes)/slotRowBytes)))
	residentRows := min(b.pageRows, b.rows)
	for i := range b.slots {
		b.slots[i] = pageSlot{values: allocate[byte](d, residentRows*valueBytes),
			codes: allocate[byte](d, b.pageRows*codeBytes), metadata: allocate[rowMetadata](d, b.pageRows)}
	}
	b.origin, b.queries, b.matrix = allocate[float64](d, f.Width), allocate[float64](d, maxQueries*f.Width), allocate[float64](d, maxQueries*residentRows)
	b.partialSums, b.squared, b.nearest = allocate[float64](d, maxQueries*maxPartialSums), allocate[float64](d, residentRows), allocate[int32](d, residentRows)
	return b, d.err
}

// Unload implements gpu.Device.
func (d *Device) Unload() error {
	d.release(0)
	return d.err
}

// Name implements backend.Backend.
func (b *deviceBackend) Name() string { return "cuda" }

// Device implements backend.Backend.
func (b *deviceBackend) Device() string { return b.device.name }

// fitsInt32 reports whether the features are uint8, and their squared distances fit an int32.
func (b *deviceBackend) fitsInt32() bool {
	return b.features.Uint8 != nil && b.features.Width <= maxUint8Columns
}

// Two pages that are needed together use different swap slots.
const (
	firstSwapSlot = iota
	secondSwapSlot
)

// loadPage returns the slot of a page, after copying the page there if necessary.
func (b *deviceBackend) loadPage(index, swapSlot int) *pageSlot {
	s, first := &b.slots[min(index, len(b.slots)-1)], index*b.pageRows
	if firstSwapIndex := len(b.slots) - 2; len(b.slots) < b.pages && index >= firstSwapIndex {
		s = &b.slots[firstSwapIndex+swapSlot]
	}
	if s.rows == 0 || s.first != first {
		s.first, s.rows, s.encodedFor = first, min(b.pageRows, b.rows-first), nil
		s.values.write(b.features.RawBytes(first, first+s.rows))
	}
	return s
}

// allPages yields the pages in order, until ctx is cancelled or the device fails.
func (b *deviceBackend) allPages(ctx context.Context) iter.Seq[*pageSlot] {
	return func(yield func(*pageSlot) bool) {
		for index := range b.pages {
			if b.firstError(ctx) != nil || !yield(b.loadPage(index, firstSwapSlot)) {
				return
			}
		}
	}
}

func (b *deviceBackend) firstError(ctx context.Context) error { return cmp.Or(b.device.err, ctx.Err()) }

// launchOnPage launches a CUDA kernel whose parameters start with PAGE_PARAMETERS.
func (b *deviceBackend) launchOnPage(s *pageSlot, name string, g launchGrid, rest ...kernelArgument) {
	page := []kernelArgument{s.values.addressOf(0), intArgument(b.features.Precision().Size()), intArgument(b.features.Width), intArgument(s.rows)}
	b.device.launch(name, g, append(page, rest...)...)
}
