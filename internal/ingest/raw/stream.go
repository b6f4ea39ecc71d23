package raw

import (
	"bufio"
	"bytes"
	"context"
	"encoding/binary"
	"errors"
	"io"

	"github.com/klauspost/compress/gzip"
)

// BufferSize is the size in bytes of a read buffer.
const BufferSize = 64 << 10

// prefixLength is the length of the longest magic number, that of .npy.
const prefixLength = 6

var gzipMagic = []byte{0x1f, 0x8b}

// Stream reads the decompressed content of a file or of an archive entry.
type Stream struct {
	*bufio.Reader
	Budget        Budget
	Prefix        []byte                // first bytes, for format detection
	uncompressed  *Source               // random access to the same content; nil if the file is compressed
	StoredSize    int64                 // file size in bytes
	estimatedSize int64                 // estimated content size, for preallocation
	MaxSize       int64                 // upper bound on the content size, for validating a header
	measureSize   func() (int64, error) // decompresses the file to find the content size; nil if estimatedSize is exact
}

// OpenStream opens src, and decompresses it if it is a gzip file.
func OpenStream(ctx context.Context, src Source, budget Budget) (*Stream, error) {
	s := &Stream{Budget: budget, uncompressed: &src, StoredSize: src.Size, estimatedSize: src.Size, MaxSize: src.Size}
	if err := s.Open(ctx, io.NewSectionReader(src, 0, src.Size)); err != nil {
		return nil, err
	}
	if !bytes.HasPrefix(s.Prefix, gzipMagic) {
		return s, nil
	}
	content, err := gzip.NewReader(s.Reader)
	if err != nil {
		return nil, NewCorruptFileError(err)
	}
	var declaredSize uint32
	if err := binary.Read(io.NewSectionReader(src, src.Size-4, 4), binary.LittleEndian, &declaredSize); err != nil {
		return nil, NewCorruptFileError(err)
	}
	s = &Stream{Budget: budget, StoredSize: src.Size, estimatedSize: int64(declaredSize), MaxSize: MaxDeflateRatio * src.Size}
	s.measureSize = func() (int64, error) { return measureGzip(ctx, src, budget) }
	// The last 4 bytes of a truncated file are arbitrary, so a large declared size is verified.
	const maxTrustedRatio = 16
	if s.estimatedSize > maxTrustedRatio*src.Size {
		if s.estimatedSize, err = s.measureSize(); err != nil {
			return nil, err
		}
	}
	return s, s.Open(ctx, content)
}

// measureGzip returns the decompressed size, discarding the content. It fails as soon as the part read exceeds the expansion
// limit.
func measureGzip(ctx context.Context, src Source, budget Budget) (size int64, err error) {
	file := io.NewSectionReader(src, 0, src.Size)
	content, err := gzip.NewReader(contextReader{ctx, file})
	for err == nil {
		var n int64
		n, err = io.CopyN(io.Discard, content, 1<<20)
		size += n
		consumed, _ := file.Seek(0, io.SeekCurrent)
		if err := budget.CheckExpansion(float64(size), consumed); err != nil {
			return 0, err
		}
	}
	if !errors.Is(err, io.EOF) {
		return 0, NewCorruptFileError(err)
	}
	return size, nil
}

// Open starts reading content and sets s.Prefix. It returns ErrEmptyFile if content is empty.
func (s *Stream) Open(ctx context.Context, content io.Reader) error {
	s.Reader = bufio.NewReaderSize(contextReader{ctx, content}, BufferSize)
	prefix, err := s.Peek(prefixLength)
	if err != nil && !errors.Is(err, io.EOF) {
		return NewCorruptFileError(err)
	}
	if len(prefix) == 0 {
		return ErrEmptyFile
	}
	s.Prefix = bytes.Clone(prefix)
	return nil
}

// ReadFull reads exactly len(dst) bytes.
func (s *Stream) ReadFull(dst []byte) error {
	if _, err := io.ReadFull(s, dst); err != nil {
		return NewCorruptFileError(err)
	}
	return nil
}

// ExpectEOF returns an error if any content remains. Reaching EOF also verifies the checksum.
func (s *Stream) ExpectEOF() error {
	switch _, err := s.ReadByte(); {
	case err == nil:
		return NewCorruptFileError(errors.New("it contains more than its header describes"))
	case errors.Is(err, io.EOF):
		return nil
	default:
		return NewCorruptFileError(err)
	}
}

// readAll reads content to EOF. content is s or a decoder that reads from s.
func (s *Stream) readAll(content io.Reader) ([]byte, error) {
	if err := s.Budget.CheckExpansion(float64(s.estimatedSize), s.StoredSize); err != nil {
		return nil, err
	}
	buffer := bytes.NewBuffer(make([]byte, 0, s.estimatedSize+2*bytes.MinRead))
	if _, err := buffer.ReadFrom(io.LimitReader(content, s.estimatedSize+1)); err != nil {
		return nil, NewCorruptFileError(err)
	}
	// The gzip trailer gives the size of the last member only, and may be wrong.
	if int64(buffer.Len()) > s.estimatedSize && s.measureSize != nil {
		size, err := s.measureSize()
		if err != nil {
			return nil, err
		}
		buffer.Grow(int(max(size-s.estimatedSize, 0)) + bytes.MinRead)
	}
	if _, err := buffer.ReadFrom(content); err != nil {
		return nil, NewCorruptFileError(err)
	}
	return buffer.Bytes(), nil
}

// ToSource returns the content for random access, decompressing it into memory if necessary.
func (s *Stream) ToSource() (Source, error) {
	if s.uncompressed != nil {
		return *s.uncompressed, nil
	}
	content, err := s.readAll(s)
	return NewMemorySource("", content), err
}

// contextReader fails with the error of ctx once ctx is cancelled.
type contextReader struct {
	ctx context.Context
	io.Reader
}

func (c contextReader) Read(p []byte) (int, error) {
	if err := c.ctx.Err(); err != nil {
		return 0, err
	}
	return c.Reader.Read(p)
}

// NewContextReader returns a reader that fails with the error of ctx once ctx is cancelled.
func NewContextReader(ctx context.Context, r io.Reader) io.Reader { return contextReader{ctx, r} }
