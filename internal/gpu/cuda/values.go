//go:build gpu

package cuda

import (
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/backend"
)

// A valueMatrix holds the float32 kernel values of up to subtileWidthMultiple consecutive rows, the queries, against many others.
// It has a matrix row for each query.
type valueMatrix struct {
	deviceBuffer[float32]
	maxBlocks int // of the other rows
}

// allocateValueMatrix leaves room for otherBytesPerRow more for each of the matrix's columns.
func (b *deviceBackend) allocateValueMatrix(otherBytesPerRow int) valueMatrix {
	const maxBlocks = 340 // gives every thread of a large GPU a row, in 400 MB
	blockBytes := backend.BlockRows * (4*subtileWidthMultiple + otherBytesPerRow)
	blocks := min(maxBlocks, b.pageRows/backend.BlockRows, max(1, b.device.freeBytes()/2/blockBytes))
	return valueMatrix{allocate[float32](b.device, subtileWidthMultiple*min(blocks*backend.BlockRows, b.rows)), blocks}
}

// computeValues fills the matrix for the rows from to to-1, which start a block and lie in one page. It returns the query count.
func (b *deviceBackend) computeValues(matrix valueMatrix, s *screen, parameters deviceBuffer[kernelParameters], from, to, firstQuery int) (queryCount int) {
	queryCount = min(subtileWidthMultiple, b.rows-firstQuery)
	rows, queries := b.loadEncodedRows(s, from, firstSwapSlot), b.loadEncodedRows(s, firstQuery, secondSwapSlot)
	b.device.launch("write_values_"+s.name, s.gridFor(to-from, queryCount), slices.Concat(rows.arguments(), queries.arguments(), []kernelArgument{
		intArgument(s.stride(b.features.Width)), intArgument(s.mode), intArgument(to - from), intArgument(queryCount), parameters.addressOf(0), matrix.addressOf(0),
	})...)
	return queryCount
}

// splitPages returns the blocks of each page.
func (b *deviceBackend) splitPages() []blockRange {
	return blockRange{0, backend.BlockCount(b.rows)}.split(b.pageRows / backend.BlockRows)
}
