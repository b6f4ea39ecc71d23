//go:build gpu

package cuda

import (
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/backend"
)

// encodedRows are consecutive rows in the encoding of a screen.
type encodedRows struct {
	codes    deviceBuffer[byte]
	metadata deviceBuffer[rowMetadata]
}

func (e encodedRows) arguments() []kernelArgument {
	return []kernelArgument{e.codes.addressOf(0), e.metadata.addressOf(0)}
}

// loadEncodedRows returns the rows from first to the end of its page, which is zero-padded to full blocks.
func (b *deviceBackend) loadEncodedRows(s *screen, first, swapSlot int) encodedRows {
	page := b.loadEncodedPage(s, first/b.pageRows, swapSlot)
	return encodedRows{page.codes.sliceFrom((first - page.first) * s.stride(b.features.Width)), page.metadata.sliceFrom(first - page.first)}
}

// A rowSelection is a RowSet whose rows can be copied from their pages to consecutive addresses.
type rowSelection struct {
	backend.RowSet
	indices deviceBuffer[int32] // has the address 0 for a range
	pages   []int               // those that hold any of the rows
}

// selectRows uploads the indices of rows, which invalidates any earlier rowSelection.
func (b *deviceBackend) selectRows(rows backend.RowSet) rowSelection {
	selection := rowSelection{RowSet: rows}
	if rows.Indices == nil {
		for page := rows.Start / b.pageRows; page <= (rows.End-1)/b.pageRows; page++ {
			selection.pages = append(selection.pages, page)
		}
		return selection
	}
	selection.indices = b.workspace.indices
	selection.indices.write(rows.Indices)
	for _, row := range rows.Indices {
		if page := int(row) / b.pageRows; !slices.Contains(selection.pages, page) {
			selection.pages = append(selection.pages, page)
		}
	}
	return selection
}

// gather copies those of the rows that are in page from src, which has rowBytes for each row of the page, to dst.
func (b *deviceBackend) gather(dst, src kernelArgument, rowBytes int, rows rowSelection, page *pageSlot) {
	b.device.launch("gather_rows", gridForThreads(rows.Len()*warpSize), dst, src, intArgument(rowBytes),
		rows.indices.addressOf(0), intArgument(rows.Start), intArgument(rows.Len()), intArgument(page.first), intArgument(page.rows))
}

// gatherEncoded writes the encoding of rows to dst, followed by zeros up to a multiple of subtileSide rows.
func (b *deviceBackend) gatherEncoded(dst encodedRows, s *screen, rows backend.RowSet, subtileSide int32, swapSlot int) {
	stride, paddedCount := s.stride(b.features.Width), roundUp(rows.Len(), int(subtileSide))
	if paddedCount > rows.Len() {
		dst.codes.sliceFrom(rows.Len() * stride).clear((paddedCount - rows.Len()) * stride)
		dst.metadata.sliceFrom(rows.Len()).clear(paddedCount - rows.Len())
	}
	selection := b.selectRows(rows)
	for _, index := range selection.pages {
		page := b.loadEncodedPage(s, index, swapSlot)
		b.gather(dst.codes.addressOf(0), page.codes.addressOf(0), stride, selection, page)
		b.gather(dst.metadata.addressOf(0), page.metadata.addressOf(0), int(byteSize[rowMetadata](1)), selection, page)
	}
}

// gatherValues returns the original features of the first of rows, as many as it can hold at once. It does not copy a range.
func (b *deviceBackend) gatherValues(rows backend.RowSet) *pageSlot {
	if rows.Indices == nil {
		page := b.loadPage(rows.Start/b.pageRows, firstSwapSlot)
		return b.slicePage(page, rows.Start, min(rows.End, page.first+page.rows))
	}
	w, rowBytes := b.loadWorkspace(), b.features.Width*b.features.Precision().Size()
	count := min(rows.Len(), w.sourceCapacity, w.sourceCapacity*b.codeBytes/rowBytes, b.rows) // b.matrix has no more columns
	selection := b.selectRows(rows.Slice(0, count))
	for _, index := range selection.pages {
		page := b.loadPage(index, firstSwapSlot)
		b.gather(w.sources.codes.addressOf(0), page.values.addressOf(0), rowBytes, selection, page)
	}
	return &pageSlot{values: w.sources.codes, rows: count}
}

// slicePage returns a view of rows from to to-1 of a page, without their encoding.
func (b *deviceBackend) slicePage(page *pageSlot, from, to int) *pageSlot {
	return &pageSlot{values: page.values.sliceFrom(len(b.features.RawBytes(page.first, from))), first: from, rows: to - from}
}
