package report

import (
	"encoding/base64"
	"html/template"
	"net/http"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/thumbnail"
)

// The maximum width and height of a thumbnail and of a full-size image, in pixels.
const (
	maxThumbnailSide = 160
	MaxImageSide     = 1024
)

// EncodeImageURL returns a row as a data: URL, so that a gallery needs one request and one query instead of one per row.
// imageFormat may be nil if d has thumbnails.
func EncodeImageURL(imageFormat *dataset.ImageLayout, d *dataset.Dataset, row, side int) (url template.URL, err error) {
	var encoded []byte
	if d.Thumbnails != nil {
		encoded = d.Thumbnails[row]
	} else {
		encoded, err = thumbnail.Encode(thumbnail.Shrink(imageFormat.Draw(d, row), side))
	}
	return template.URL("data:" + http.DetectContentType(encoded) + ";base64," + base64.StdEncoding.EncodeToString(encoded)), err
}
