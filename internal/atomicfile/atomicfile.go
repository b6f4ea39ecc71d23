// Package atomicfile writes a file atomically: to a temporary file that is then renamed.
package atomicfile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
)

// A File is a pending write to path.
type File struct {
	path, temporaryPath string
	replace             bool
}

// New returns an error if path exists, unless it is a regular file and replace is set. The caller must call Discard.
func New(path string, replace bool) (File, error) {
	f := File{path, filepath.Join(filepath.Dir(path), "."+rand.Text()+".part"), replace}
	return f, f.checkPath()
}

func (f File) checkPath() error {
	switch info, err := os.Lstat(f.path); {
	case errors.Is(err, fs.ErrNotExist):
	case err != nil:
		return f.wrapPathError(err)
	case !info.Mode().IsRegular():
		return fmt.Errorf("%s already exists, and is not a regular file: choose another name", f.path)
	case !f.replace:
		return fmt.Errorf("%s already exists: choose another name, or add --force to replace it", f.path)
	}
	return nil
}

// Write passes the temporary file to writeContent and syncs it. It creates the parent directory if necessary.
func (f File) Write(mode fs.FileMode, writeContent func(io.Writer) error) error {
	if err := os.MkdirAll(filepath.Dir(f.temporaryPath), 0o777); err != nil {
		return f.wrapPathError(err)
	}
	file, err := os.OpenFile(f.temporaryPath, os.O_WRONLY|os.O_CREATE|os.O_EXCL, mode)
	if err != nil {
		return f.wrapPathError(err)
	}
	defer file.Close()
	if err = writeContent(file); err == nil {
		err = file.Sync()
	}
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok && pathErr.Path == f.temporaryPath { // not an error from a file that writeContent read
		return f.wrapPathError(err)
	}
	return err
}

// Publish renames the temporary file to its final path, after repeating the check that New made.
func (f File) Publish() error {
	if err := f.checkPath(); err != nil {
		return err
	}
	return os.Rename(f.temporaryPath, f.path)
}

// Discard removes the temporary file. It does nothing after Publish.
func (f File) Discard() { _ = os.Remove(f.temporaryPath) }

// wrapPathError rewrites a file system error to name the final path instead of the temporary one. Other errors are unchanged.
func (f File) wrapPathError(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return fmt.Errorf("cannot write %s: %w: choose another path", f.path, pathErr.Err)
	}
	return err
}
