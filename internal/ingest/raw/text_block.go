package raw

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"
	"unsafe"
)

// TextBlock is a range of complete lines of a TextFile, the unit of parallel parsing.
type TextBlock struct {
	offset, size int
	checksum     uint32 // detects a change to the file after its lines were counted for allocation
	firstLine    int    // the number of its first line
	lineCount    int
	quoteCount   int
}

const blockSize = 256 << 10

// splitBlocks splits src into blocks of about blockSize bytes, and checks that it is normalized UTF-8.
func splitBlocks(ctx context.Context, src Source) (blocks []TextBlock, err error) {
	buffer := make([]byte, min(blockSize, src.Size))
	for offset, line := 0, 1; offset < int(src.Size); {
		remaining := int(src.Size) - offset
		content := buffer[:min(len(buffer), remaining)]
		if err := errors.Join(ctx.Err(), src.ReadFullAt(content, offset)); err != nil {
			return nil, err
		}
		if len(content) < remaining {
			content = content[:bytes.LastIndexByte(content, '\n')+1]
		}
		if len(content) == 0 {
			buffer = make([]byte, min(2*len(buffer), remaining)) // the line is longer than the buffer
			continue
		}
		if err := validateLines(UnsafeString(content), line); err != nil {
			return nil, err
		}
		b := newBlock(content, offset, line)
		blocks, offset, line = append(blocks, b), offset+b.size, line+b.lineCount
	}
	return blocks, nil
}

func newBlock(content []byte, offset, line int) TextBlock {
	return TextBlock{
		offset: offset, size: len(content), checksum: crc32.ChecksumIEEE(content),
		firstLine: line, lineCount: bytes.Count(content[:len(content)-1], []byte("\n")) + 1, quoteCount: bytes.Count(content, []byte(`"`)),
	}
}

func validateLines(lines string, number int) error {
	if !IsNormalizedText(lines) {
		return errNotNormalized
	}
	if utf8.ValidString(lines) {
		return nil
	}
	for line := range strings.Lines(lines) {
		if !utf8.ValidString(line) {
			break
		}
		number++
	}
	return fmt.Errorf("line %d is not UTF-8 text: %s", number, encodingHint)
}

// ErrHeaderOnly reports a table with a header and no data rows.
var ErrHeaderOnly = errors.New("the data has no rows below its header: export it again")

// BlocksFrom returns the blocks from a byte offset on, which must be within t.Head.
func (t *TextFile) BlocksFrom(offset int) ([]TextBlock, error) {
	blocks := slices.DeleteFunc(slices.Clone(t.Blocks), func(b TextBlock) bool { return b.offset+b.size <= offset })
	if len(blocks) == 0 {
		return nil, ErrHeaderOnly
	}
	rest := make([]byte, blocks[0].offset+blocks[0].size-offset)
	err := t.ReadFullAt(rest, offset)
	blocks[0] = newBlock(rest, offset, 1+strings.Count(t.Head[:offset], "\n"))
	return blocks, err
}

// A BlockSpan is consecutive blocks that must be parsed as one.
type BlockSpan []TextBlock

var spanBufferPool = sync.Pool{New: func() any { return new([]byte) }}

// ParseSpans calls parse in parallel with the index and the content of each span. The content is overwritten after parse returns.
func (t *TextFile) ParseSpans(ctx context.Context, spans []BlockSpan, parse func(i int, content string) error) error {
	return RunParallel(ctx, len(spans), func(i int) error {
		buffer := spanBufferPool.Get().(*[]byte)
		defer spanBufferPool.Put(buffer)
		content := slices.Grow((*buffer)[:0], spans[i].size())
		for _, b := range spans[i] {
			part := content[len(content):][:b.size]
			if err := t.ReadFullAt(part, b.offset); err != nil {
				return err
			}
			if crc32.ChecksumIEEE(part) != b.checksum {
				return errors.New("the file changed while it was read: try again once it is written")
			}
			content = content[:len(content)+b.size]
		}
		*buffer = content
		return parse(i, UnsafeString(content))
	})
}

// MergeBlocks groups blocks into spans. A span continues while isInsideQuotes is true for the number of quotes so far.
func MergeBlocks(blocks []TextBlock, isInsideQuotes func(quotes int) bool) (spans []BlockSpan) {
	first, quotes := 0, 0
	for i, b := range blocks {
		if quotes += b.quoteCount; !isInsideQuotes(quotes) || i == len(blocks)-1 {
			spans, first = append(spans, blocks[first:i+1]), i+1
		}
	}
	return spans
}

// SplitSpans returns one span per block, for formats with one row per line.
func SplitSpans(blocks []TextBlock) []BlockSpan {
	return MergeBlocks(blocks, func(int) bool { return false })
}

// FirstLine returns the 1-based number of the span's first line.
func (s BlockSpan) FirstLine() int { return s[0].firstLine }

func (s BlockSpan) lineCount() int {
	return s[len(s)-1].firstLine + s[len(s)-1].lineCount - s.FirstLine()
}

func (s BlockSpan) size() int { return s[len(s)-1].offset + s[len(s)-1].size - s[0].offset }

// ForEachLine visits the trimmed lines that are not blank, and adds the line's number to an error.
func (s BlockSpan) ForEachLine(content string, visit func(number int, line string) error) error {
	number := s.FirstLine()
	for line := range strings.Lines(content) {
		if line = strings.TrimSpace(line); line != "" {
			if err := visit(number, line); err != nil {
				return fmt.Errorf("line %d: %w", number, err)
			}
		}
		number++
	}
	return nil
}

// UnsafeString returns bytes as a string without copying them.
func UnsafeString(content []byte) string {
	return unsafe.String(unsafe.SliceData(content), len(content))
}

// StringArena stores cells that must outlive the parse buffer, without one allocation per cell.
type StringArena struct{ strings.Builder }

// Store returns a copy of cell that the arena owns.
func (a *StringArena) Store(cell string) string {
	const minChunkSize, maxChunkSize = 256, 16 << 10
	if a.Cap()-a.Len() < len(cell) {
		size := max(len(cell), min(max(2*a.Cap(), minChunkSize), maxChunkSize))
		a.Reset()
		a.Grow(size)
	}
	a.WriteString(cell)
	return a.String()[a.Len()-len(cell):]
}
