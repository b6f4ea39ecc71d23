package images

import (
	"bytes"
	"image"

	"github.com/bep/imagemeta"
)

var metadataFormats = map[string]imagemeta.ImageFormat{"jpeg": imagemeta.JPEG, "png": imagemeta.PNG, "webp": imagemeta.WebP}

// readOrientation returns the EXIF orientation, from 1 to 8, or 0 if there is none.
func readOrientation(content []byte, format string) (orientation uint16) {
	// Corrupt metadata is ignored, as in image viewers.
	_, _ = imagemeta.Decode(imagemeta.Options{
		R: bytes.NewReader(content), ImageFormat: metadataFormats[format], Sources: imagemeta.EXIF,
		ShouldHandleTag: func(tag imagemeta.TagInfo) bool { return tag.Tag == "Orientation" && tag.Namespace == "IFD0" },
		HandleTag: func(tag imagemeta.TagInfo) error {
			orientation, _ = tag.Value.(uint16)
			return imagemeta.ErrStopWalking
		},
	})
	return orientation
}

// applyOrientation returns the image as displayed. Orientations 2 to 4 flip it horizontally, both ways and vertically; 5 to 8
// transpose it and then act as 1 to 4.
func applyOrientation(stored *image.RGBA, orientation uint16) *image.RGBA {
	if orientation < 2 || orientation > 8 {
		return stored
	}
	isTransposed, mirroring := orientation > 4, (orientation-1)%4
	size := stored.Rect.Size()
	if isTransposed {
		size.X, size.Y = size.Y, size.X
	}
	oriented := image.NewRGBA(image.Rectangle{Max: size})
	for i := range size.X * size.Y {
		x, y := i%size.X, i/size.X
		if mirroring == 1 || mirroring == 2 {
			x = size.X - 1 - x
		}
		if mirroring >= 2 {
			y = size.Y - 1 - y
		}
		if isTransposed {
			x, y = y, x
		}
		oriented.SetRGBA(i%size.X, i/size.X, stored.RGBAAt(x, y))
	}
	return oriented
}
