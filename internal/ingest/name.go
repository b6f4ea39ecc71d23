package ingest

import (
	"cmp"
	"strings"

	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

var formatSuffixPattern = raw.LazyRegexp(`(?i)([-.]idx\d-\w+|\.[a-z]\w*)?(\.gz)?$`)

// DefaultDatasetName derives a dataset name from filename: "mnist-5k" for "data/mnist-5k.npz".
func DefaultDatasetName(filename string) string {
	base := filename[strings.LastIndexAny(filename, `/\`)+1:] // an uploaded name may use the separator of another OS
	return cmp.Or(strings.TrimSpace(formatSuffixPattern().ReplaceAllString(base, "")), "dataset")
}
