package ingest

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/klauspost/compress/zip"

	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/ingest/images"
	"github.com/mmdcritic/mmdcritic/internal/ingest/ndarray"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
	"github.com/mmdcritic/mmdcritic/internal/ingest/xlsx"

	"github.com/mmdcritic/mmdcritic/internal/slice"
)

var zipMagic = []byte("PK\x03\x04")

var dataExtensions = []string{".arff", ".csv", ".jsonl", ".npy", ".npz", ".parquet", ".tsv", ".xlsx"}

// readZip reads a workbook, images, an .npz archive, or the only file in a zip.
func readZip(ctx context.Context, s *raw.Stream, isNested bool, opts Options) (*raw.Table, error) {
	src, err := s.ToSource()
	if err != nil {
		return nil, err
	}
	archive, err := zip.NewReader(src, src.Size)
	if err != nil {
		return nil, raw.NewCorruptFileError(err)
	}
	if err := decodeZipNames(archive.File, opts.Encoding); err != nil {
		return nil, err
	}
	var entries []raw.FileEntry
	for _, f := range archive.File {
		name := strings.TrimPrefix(strings.ReplaceAll(f.Name, `\`, "/"), "./")
		if !strings.HasSuffix(name, "/") && !slices.ContainsFunc(strings.Split(name, "/"), raw.IsHidden) {
			size := int64(min(f.UncompressedSize64, raw.MaxDeflateRatio*uint64(src.Size)))
			entries = append(entries, raw.FileEntry{Name: name, Size: size, StoredSize: min(int64(f.CompressedSize64), s.StoredSize), Open: f.Open})
		}
	}
	has := func(matches func(name string) bool) bool {
		return slices.ContainsFunc(entries, func(entry raw.FileEntry) bool { return matches(entry.Name) })
	}
	switch {
	case has(func(name string) bool { return name == "xl/workbook.xml" }):
		return xlsx.Read(ctx, src, archive, s.StoredSize, opts)
	case has(images.HasImageExtension):
		if err := checkMixedArchive(entries, opts); err != nil {
			return nil, err
		}
		return images.ReadEntries(ctx, entries, opts)
	case has(func(name string) bool { return strings.HasSuffix(name, ".npy") }):
		return ndarray.ReadNPZ(ctx, entries, s.StoredSize, opts)
	case len(entries) == 0:
		return nil, raw.ErrEmptyFile
	case isNested:
		return nil, errors.New("the zip contains another zip: unzip it, and pass the file inside")
	case len(entries) > 1:
		return nil, fmt.Errorf("the zip contains no images, and several files, such as %s and %s: unzip it, and pass one file", raw.Quote(entries[0].Name), raw.Quote(entries[1].Name))
	}
	content, err := entries[0].ReadAll(opts.Budget)
	if err != nil {
		return nil, err
	}
	entrySource := raw.NewMemorySource(entries[0].Name, content)
	entrySource.IsZipEntry = true
	return readRawTable(ctx, entrySource, opts)
}

// checkMixedArchive rejects an archive with a data file and fewer than 100 images, which may be figures and not the dataset.
func checkMixedArchive(entries []raw.FileEntry, opts Options) error {
	const minImageCount = 100
	imageCount := slice.Count(entries, func(entry raw.FileEntry) bool { return images.HasImageExtension(entry.Name) })
	dataIndex := slices.IndexFunc(entries, func(entry raw.FileEntry) bool { return slices.Contains(dataExtensions, getExtension(entry.Name)) })
	if dataIndex < 0 || imageCount >= minImageCount || opts.RequiresJoin() {
		return nil
	}
	return fmt.Errorf("the zip contains both %s and %s: unzip it, and pass either that file or the images", raw.Quote(entries[dataIndex].Name), format.Plural(imageCount, "image"))
}
