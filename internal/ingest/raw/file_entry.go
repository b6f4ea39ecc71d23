package raw

import (
	"io"
	"strings"
)

// IsHidden reports whether a path element is a dotfile or the metadata directory that macOS adds to a zip.
func IsHidden(name string) bool { return strings.HasPrefix(name, ".") || name == "__MACOSX" }

// FileEntry is a file in a zip archive or a directory.
type FileEntry struct {
	Name       string // slash-separated path
	Size       int64
	StoredSize int64 // compressed size in bytes
	Open       func() (io.ReadCloser, error)
}

// ReadAll returns the file's content, or an error if it exceeds budget.
func (e FileEntry) ReadAll(budget Budget) ([]byte, error) {
	if err := budget.CheckExpansion(float64(e.Size), e.StoredSize); err != nil {
		return nil, err
	}
	file, err := e.Open()
	if err != nil {
		return nil, err
	}
	defer file.Close()
	s := &Stream{estimatedSize: e.Size, StoredSize: e.StoredSize, Budget: budget}
	return s.readAll(file)
}
