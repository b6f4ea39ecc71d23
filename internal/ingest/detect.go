package ingest

import (
	"bytes"
	"context"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/ingest/arff"
	"github.com/mmdcritic/mmdcritic/internal/ingest/delimited"
	"github.com/mmdcritic/mmdcritic/internal/ingest/images"
	"github.com/mmdcritic/mmdcritic/internal/ingest/jsonl"
	"github.com/mmdcritic/mmdcritic/internal/ingest/libsvm"
	"github.com/mmdcritic/mmdcritic/internal/ingest/ndarray"
	"github.com/mmdcritic/mmdcritic/internal/ingest/parquet"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

var (
	// unsupportedExtensions are formats that would otherwise be misparsed as delimited text.
	unsupportedExtensions = []string{
		".arrow", ".feather", ".h5", ".hdf5", ".html", ".mat", ".ods", ".pdf", ".pickle", ".pkl", ".pt", ".safetensors", ".tar", ".tgz", ".xls", ".xml",
	}
	markupPattern = raw.LazyRegexp(`^\s*(<[!?]|<html|%PDF)`)
	// binaryExtensions are supported binary formats. Such a file without its magic number is corrupt, and is not parsed as text.
	binaryExtensions = []string{".npy", ".npz", ".parquet", ".xlsx", ".zip"}
)

func getExtension(name string) string {
	return path.Ext(strings.TrimSuffix(strings.ToLower(name), ".gz"))
}

func isContainerFormat(prefix []byte) bool {
	return bytes.HasPrefix(prefix, zipMagic) || bytes.HasPrefix(prefix, parquet.Magic)
}

// readRawTable detects the format of src, from its content and then from its extension, and calls that format's reader.
func readRawTable(ctx context.Context, src Source, opts Options) (*raw.Table, error) {
	if src.Directory != nil {
		return images.ReadDirectory(ctx, src.Directory, opts)
	}
	extension := getExtension(src.Name)
	if slices.Contains(unsupportedExtensions, extension) {
		return nil, raw.ErrUnsupportedFormat
	}
	s, err := raw.OpenStream(ctx, src, opts.Budget)
	if err != nil {
		return nil, err
	}
	switch open := ndarray.DetectFormat(s.Prefix); {
	case bytes.HasPrefix(s.Prefix, zipMagic):
		return readZip(ctx, s, src.IsZipEntry, opts)
	case bytes.HasPrefix(s.Prefix, parquet.Magic):
		return parquet.Read(ctx, s, opts)
	case open != nil:
		a, err := open(s)
		if err != nil {
			return nil, err
		}
		return a.ReadTable()
	case slices.Contains(binaryExtensions, extension):
		return nil, raw.NewCorruptFileError(fmt.Errorf("it does not start as a file named %s does", extension))
	}
	t, err := raw.ReadText(ctx, s, opts.Encoding)
	if err != nil {
		return nil, err
	}
	switch {
	case markupPattern().MatchString(t.Head):
		return nil, raw.ErrUnsupportedFormat
	case extension == ".jsonl" || extension == ".ndjson" || extension == ".json" || jsonl.StartPattern().MatchString(t.Head):
		return jsonl.Read(ctx, t, opts)
	case extension == ".arff" || arff.StartPattern().MatchString(t.Head):
		return arff.Read(ctx, t, opts)
	case extension == ".libsvm" || extension == ".svmlight" || libsvm.MatchesFormat(t.Head):
		return libsvm.Read(ctx, t, opts)
	default:
		return delimited.Read(ctx, t, opts)
	}
}
