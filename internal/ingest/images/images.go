// Package images reads PNG, JPEG and WebP images from a directory or a zip archive.
package images

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/format"
	"github.com/mmdcritic/mmdcritic/internal/ingest/infer"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
	"github.com/mmdcritic/mmdcritic/internal/slice"
)

// fileColumnName is the name of the ID column, which holds the image paths.
const fileColumnName = "file"

var (
	supportedExtensions = []string{".jfif", ".jpe", ".jpeg", ".jpg", ".png", ".webp"}
	// unsupportedExtensions cause an error, because skipping such images would silently drop rows.
	unsupportedExtensions = []string{".avif", ".bmp", ".dcm", ".gif", ".heic", ".heif", ".jp2", ".jxl", ".pbm", ".pgm", ".pnm", ".ppm", ".tga", ".tif", ".tiff"}
)

// HasImageExtension reports whether name has the extension of an image format, supported or not.
func HasImageExtension(name string) bool {
	return slices.Contains(supportedExtensions, strings.ToLower(path.Ext(name))) || hasUnsupportedExtension(name)
}

func hasUnsupportedExtension(name string) bool {
	return slices.Contains(unsupportedExtensions, strings.ToLower(path.Ext(name)))
}

// ReadDirectory lists the images under directory recursively, as ReadEntries does.
func ReadDirectory(ctx context.Context, directory fs.FS, opts raw.Options) (*raw.Table, error) {
	files, err := appendEntries(ctx, nil, directory, ".")
	if err != nil {
		return nil, err
	}
	return ReadEntries(ctx, files, opts)
}

// appendEntries appends the files under parent recursively. It follows symbolic links, from which training sets are often built.
func appendEntries(ctx context.Context, files []raw.FileEntry, directory fs.FS, parent string) ([]raw.FileEntry, error) {
	children, err := fs.ReadDir(directory, parent)
	if err = errors.Join(err, ctx.Err()); err != nil {
		return nil, err
	}
	for _, child := range children {
		name := path.Join(parent, child.Name())
		if raw.IsHidden(child.Name()) {
			continue
		}
		if !utf8.ValidString(name) {
			return nil, fmt.Errorf("the file name %q is not UTF-8: rename it, or import the zip that it came from with --encoding", name)
		}
		info, err := fs.Stat(directory, name)
		switch {
		case errors.Is(err, fs.ErrNotExist) && HasImageExtension(name):
			files = append(files, raw.FileEntry{Name: name, Open: func() (io.ReadCloser, error) { return nil, errBrokenSymlink }})
		case errors.Is(err, fs.ErrNotExist) && path.Ext(name) != "":
			// A broken symbolic link to neither an image nor a directory drops no row.
		case err != nil:
			return nil, err
		case info.IsDir():
			if files, err = appendEntries(ctx, files, directory, name); err != nil {
				return nil, err
			}
		case info.Mode().IsRegular():
			files = append(files, raw.FileEntry{Name: name, Size: info.Size(), StoredSize: info.Size(), Open: func() (io.ReadCloser, error) { return directory.Open(name) }})
		}
	}
	return files, nil
}

// ReadEntries returns a table with the path and the directory label of each image among entries. DecodeAll decodes the images
// later, after sampling.
func ReadEntries(ctx context.Context, files []raw.FileEntry, opts raw.Options) (*raw.Table, error) {
	if nonImages := slice.Filter(files, func(file raw.FileEntry) bool { return !HasImageExtension(file.Name) }); len(nonImages) > 0 {
		names := slice.Map(nonImages, func(file raw.FileEntry) string { return file.Name })
		opts.Notifyf("Skipped %s without an image extension: %s.", format.Plural(len(nonImages), "file"), raw.QuoteList(names))
	}
	imageFiles := slices.DeleteFunc(files, func(file raw.FileEntry) bool { return !HasImageExtension(file.Name) })
	if len(imageFiles) == 0 {
		return nil, errors.New("the directory contains no PNG, JPEG or WebP images: pass a directory of images, or a data file")
	}
	// Sorting the slash first keeps a directory's files together, as Python's sorted(Path.rglob()) does.
	slices.SortStableFunc(imageFiles, func(a, b raw.FileEntry) int {
		return strings.Compare(strings.ReplaceAll(a.Name, "/", "\x00"), strings.ReplaceAll(b.Name, "/", "\x00"))
	})
	if opts.SkipUnreadable {
		var err error
		if imageFiles, err = filterReadable(ctx, imageFiles, opts); err != nil {
			return nil, err
		}
	}
	root := findCommonDirectory(imageFiles[0].Name, imageFiles[len(imageFiles)-1].Name)
	d := &raw.Table{RowCount: len(imageFiles), ImageFiles: imageFiles}
	paths := make([]string, d.RowCount)
	for row, file := range imageFiles {
		if hasUnsupportedExtension(file.Name) {
			return nil, newUnreadableError(file, errUnsupportedImage)
		}
		paths[row] = strings.TrimPrefix(file.Name, root)
	}
	d.Columns = []dataset.Column{{Name: fileColumnName, Role: dataset.ID, Text: paths}}
	if labels := infer.DirectoryLabels(paths); opts.Labels == nil && slices.Max(labels) != "" {
		d.SetLabels(labels)
		d.DeclareType(raw.DefaultLabelName, raw.TypeCategory) // a directory named NA is a class
	}
	return d, nil
}

// findCommonDirectory returns the longest directory prefix of paths a and b, with its trailing slash.
func findCommonDirectory(a, b string) string {
	commonLength := 0
	for commonLength < min(len(a), len(b)) && a[commonLength] == b[commonLength] {
		commonLength++
	}
	return a[:strings.LastIndex(a[:commonLength], "/")+1]
}
