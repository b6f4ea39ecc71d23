package raw

import (
	"bytes"
	"io"
	"io/fs"
)

// Source is the content of a file, or a directory. Name appears in messages and is never opened.
type Source struct {
	Name string
	io.ReaderAt
	Size int64

	// ColumnTypes holds, by key, the types of JSON Lines content that was exported from a typed source such as a query.
	ColumnTypes map[string]ColumnType

	Directory  fs.FS // if set, replaces the content
	IsZipEntry bool  // the source is the only file of a zip archive
}

// NewMemorySource returns a Source that reads content.
func NewMemorySource(name string, content []byte) Source {
	return Source{Name: name, ReaderAt: bytes.NewReader(content), Size: int64(len(content))}
}

// ReadFullAt reads exactly len(dst) bytes from an offset.
func (s Source) ReadFullAt(dst []byte, offset int) error {
	if _, err := io.ReadFull(io.NewSectionReader(s, int64(offset), int64(len(dst))), dst); err != nil {
		return NewCorruptFileError(err)
	}
	return nil
}
