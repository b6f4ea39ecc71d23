package parquet

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"unicode/utf8"

	"github.com/parquet-go/parquet-go"

	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

var (
	mediaContentTypePattern = raw.LazyRegexp(`^(image/|audio/|video/|application/ogg)`)
	mediaHeaderPattern      = raw.LazyRegexp(`^(II\*\x00|MM\x00\*|\x00\x00(?s:..)ftyp)`) // TIFF, HEIC and AVIF, which net/http does not detect
)

// isMediaStruct reports whether a group is the {bytes, path} struct in which Hugging Face stores images, audio and video.
func isMediaStruct(group *parquet.Column) bool {
	content := group.Column("bytes")
	return group.Depth() > 0 && len(group.Columns()) == 2 && group.Column("path") != nil &&
		content != nil && content.Leaf() && content.Type().Kind() == parquet.ByteArray
}

var errStopScan = errors.New("stop scanning the column")

// holdsMedia reports whether the leaf is a binary column whose first value is an encoded image, audio or video file.
func (l leafColumn) holdsMedia(ctx context.Context) (isMedia bool, err error) {
	if l.Type().Kind() != parquet.ByteArray || l.Type().LogicalType() != nil {
		return false, nil
	}
	err = l.forEachBatch(ctx, func(batch []parquet.Value) error {
		index := slices.IndexFunc(batch, func(v parquet.Value) bool { return len(v.ByteArray()) > 0 })
		if index < 0 {
			return nil
		}
		// Old writers store strings without an annotation, and "BMW" has the signature of a bitmap.
		content := batch[index].ByteArray()
		isMedia = !utf8.Valid(content) && (mediaContentTypePattern().MatchString(http.DetectContentType(content)) || mediaHeaderPattern().Match(content))
		return errStopScan
	})
	if errors.Is(err, errStopScan) {
		return isMedia, nil
	}
	return false, err
}
