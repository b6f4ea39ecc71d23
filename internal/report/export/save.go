package export

import (
	"archive/zip"
	"io"
	"runtime"
	"time"

	"github.com/klauspost/compress/flate"
	"golang.org/x/sync/errgroup"

	"github.com/mmdcritic/mmdcritic/internal/atomicfile"
)

// Save writes files[i] to paths[i]. No file appears until all have been written, and an existing file is an error unless
// replace is set.
func Save(files []File, paths []string, replace bool) (err error) {
	pendingFiles := make([]atomicfile.File, len(files))
	for i, path := range paths {
		if pendingFiles[i], err = atomicfile.New(path, replace); err != nil {
			return err
		}
		defer pendingFiles[i].Discard()
	}
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, file := range files {
		group.Go(func() error { return pendingFiles[i].Write(0o666, file.Write) })
	}
	if err := group.Wait(); err != nil {
		return err
	}
	for _, file := range pendingFiles {
		if err := file.Publish(); err != nil {
			return err
		}
	}
	return nil
}

// WriteZip writes files as one ZIP archive, inside the named directory.
func WriteZip(w io.Writer, directory string, files []File) error {
	archive := zip.NewWriter(w)
	archive.RegisterCompressor(zip.Deflate, func(w io.Writer) (io.WriteCloser, error) { return flate.NewWriter(w, flate.BestSpeed) })
	for _, file := range files {
		entry, err := archive.CreateHeader(&zip.FileHeader{Name: directory + "/" + file.Name(), Method: zip.Deflate, Modified: time.Now()})
		if err != nil {
			return err
		}
		if err := file.Write(entry); err != nil {
			return err
		}
	}
	return archive.Close()
}
