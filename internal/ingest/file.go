package ingest

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"

	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

// A File is a Source on disk.
type File struct {
	Source
	file          *os.File
	removeOnClose bool
}

// Open opens the file, directory or pipe at path.
func Open(ctx context.Context, path string) (*File, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	info, err := f.Stat()
	switch {
	case err != nil:
		return nil, errors.Join(err, f.Close())
	case info.IsDir():
		absolutePath, err := filepath.Abs(path) // so that "." has a name
		return &File{Name: filepath.Base(absolutePath), Directory: os.DirFS(path), file: f}, err
	case info.Mode().IsRegular():
		return &File{Name: filepath.Base(path), ReaderAt: f, Size: info.Size(), file: f}, nil
	}
	defer f.Close()
	return Spool(ctx, filepath.Base(path), f)
}

// Spool copies content, which can be read only once, to a temporary file.
func Spool(ctx context.Context, name string, content io.Reader) (*File, error) {
	budget, err := DefaultBudget()
	if err != nil {
		return nil, err
	}
	file, err := os.CreateTemp("", "mmdcritic-")
	if err != nil {
		return nil, err
	}
	// Unlink the open file where the OS allows it, so that a killed process leaves no temporary file.
	f := &File{Source{Name: name, ReaderAt: file}, file, os.Remove(file.Name()) != nil}
	// A read from a terminal or a pipe cannot be cancelled, so it runs in a goroutine that is abandoned on cancellation.
	copied := make(chan error, 1)
	go func() {
		size, err := io.Copy(file, io.LimitReader(content, budget.MaxDataSize()+1))
		f.Size = size
		copied <- errors.Join(err, budget.CheckSize(float64(size)))
	}()
	select {
	case err = <-copied:
	case <-ctx.Done():
		err = ctx.Err()
	}
	if err != nil {
		return nil, errors.Join(raw.WrapError(name, err), f.Close())
	}
	return f, nil
}

// Close closes the file, and deletes it if Spool made it.
func (f *File) Close() error {
	err := f.file.Close()
	if f.removeOnClose {
		return errors.Join(err, os.Remove(f.file.Name()))
	}
	return err
}
