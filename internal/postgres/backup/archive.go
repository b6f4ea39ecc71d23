package backup

import (
	"archive/zip"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"

	"github.com/klauspost/compress/flate"

	"github.com/mmdcritic/mmdcritic/db"
)

// maxManifestBytes limits how much of the manifest is read. Real manifests are much smaller.
const maxManifestBytes = 1 << 20

// An Archive is an open backup file whose checksums and versions have been verified.
type Archive struct {
	Manifest
	zip *zip.ReadCloser
}

// Open opens the backup at path and reads every entry, so that corruption is detected before a database is modified.
func Open(ctx context.Context, path string) (*Archive, error) {
	if info, err := os.Stat(path); err == nil && !info.Mode().IsRegular() {
		return nil, fmt.Errorf("%s is not a regular file: specify a file written by mmdcritic backup", path)
	}
	reader, err := zip.OpenReader(path)
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok && pathErr.Op == "open" {
		return nil, fmt.Errorf("cannot read %s: %w: check the path", path, pathErr.Err)
	} else if err != nil {
		return nil, fmt.Errorf("%s is truncated, or is not a backup: specify a complete file written by mmdcritic backup", path)
	}
	reader.RegisterDecompressor(zip.Deflate, flate.NewReader)
	a := &Archive{zip: reader}
	if err := a.verify(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("%s %w", path, err), a.Close())
	}
	return a, nil
}

// Close closes the file.
func (a *Archive) Close() error { return a.zip.Close() }

// verify loads the manifest and checks its versions and every entry's CRC. Its error messages expect the file path as a prefix.
func (a *Archive) verify(ctx context.Context) error {
	err := a.readEntry(manifestEntryName, func(r io.Reader) error {
		text, err := io.ReadAll(io.LimitReader(r, maxManifestBytes))
		if err != nil {
			return err
		}
		return json.Unmarshal(text, &a.Manifest)
	})
	if errors.Is(err, fs.ErrNotExist) {
		return errors.New("is not a backup: specify a file written by mmdcritic backup")
	}
	latest, latestErr := db.LatestVersion()
	switch {
	case latestErr != nil:
		return latestErr
	case a.Format > archiveFormatVersion || a.Schema.App > latest.App || a.Schema.River > latest.River:
		return fmt.Errorf("was written by a newer mmdcritic (%s): install that version or a later one", a.Program)
	case err != nil:
		return newCorruptEntryError(manifestEntryName, err)
	case min(a.Format, a.Schema.App, a.Schema.River) < 1:
		return newCorruptEntryError(manifestEntryName, errors.New("no version"))
	}
	for _, t := range a.Tables {
		err := a.readEntry(t.entryName(), func(r io.Reader) error {
			_, err := io.Copy(io.Discard, r) // reading to EOF verifies the CRC
			return err
		})
		if err != nil {
			return newCorruptEntryError(t.entryName(), err)
		}
		if ctx.Err() != nil {
			return ctx.Err()
		}
	}
	return nil
}

func newCorruptEntryError(entry string, cause error) error {
	return fmt.Errorf("is corrupt (%s: %w): copy it again, or use another backup", entry, cause)
}

func (a *Archive) readEntry(name string, read func(io.Reader) error) error {
	entry, err := a.zip.Open(name)
	if err != nil {
		return err
	}
	defer entry.Close()
	return read(entry)
}
