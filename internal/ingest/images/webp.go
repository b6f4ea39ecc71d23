package images

import (
	"image"
	"math"
)

// Lookup tables from BT.601's limited range (luma 16 to 235, chroma 16 to 240) to the full range.
var (
	fullRangeLuma   = newRangeTable(16, 0, 255.0/219)
	fullRangeChroma = newRangeTable(128, 128, 255.0/224)
)

// newRangeTable returns the linear map with the given slope that takes input to output, clamped to a byte.
func newRangeTable(input, output, slope float64) (table [256]uint8) {
	for i := range table {
		table[i] = uint8(min(max(math.Round(output+slope*(float64(i)-input)), 0), 255))
	}
	return table
}

// expandWebPRange converts a lossy WebP image to the full range, in place. The decoder returns VP8's limited-range samples
// in an image.YCbCr, which interprets them as JPEG's full-range ones. A lossless image is RGB, and is left unchanged.
func expandWebPRange(decoded image.Image) {
	switch planes := decoded.(type) {
	case *image.NYCbCrA:
		expandWebPRange(&planes.YCbCr)
	case *image.YCbCr:
		mapSamples(planes.Y, &fullRangeLuma)
		mapSamples(planes.Cb, &fullRangeChroma)
		mapSamples(planes.Cr, &fullRangeChroma)
	}
}

func mapSamples(samples []uint8, table *[256]uint8) {
	for i, sample := range samples {
		samples[i] = table[sample]
	}
}
