package ingest

import (
	"slices"

	"github.com/mmdcritic/mmdcritic/internal/dataset"
	"github.com/mmdcritic/mmdcritic/internal/ingest/raw"
)

// pixelNamePattern matches column names that only encode a pixel position: pixel17, 3x5 or column17.
var pixelNamePattern = raw.LazyRegexp(`(?i)^(pixel|px|column)?[\d_x]+$`)

// packPixels converts a table of pixel columns to a uint8 array, an eighth of the size, unless their names carry other
// information.
func packPixels(d *raw.Table) {
	hasOnlyPixelNames := !slices.ContainsFunc(d.Columns, func(c dataset.Column) bool { return raw.IsFeature(c) && !pixelNamePattern().MatchString(c.Name) })
	if d.Array == nil && hasOnlyPixelNames && d.Image() != nil {
		m := d.Numbers()
		d.Array, d.Columns = &dataset.Array{Shape: []int{m.Width}, Matrix: m}, slices.DeleteFunc(d.Columns, raw.IsFeature)
	}
}
